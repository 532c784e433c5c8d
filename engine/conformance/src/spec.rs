//! The specification, as an implementer is given it.

macro_rules! pages {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../spec/", $name)))),*]
    };
}

/// The name and text of each page that says what an engine does. The first is the index.
pub const SPEC: &[(&str, &str)] = pages![
    "README.md",
    "conformance.md",
    "formats.md",
    "side-files.md",
    "published-json.md",
    "rules.md",
    "keys.md",
    "events.md",
    "frame.md",
    "scenes.md",
    "plot.md",
    "tactics.md",
    "saves.md",
    "art.md",
    "flaws.md",
];
