//! Music and sounds, made in code as samples. The page has a worker do it, and only plays the results.

mod airs;
mod band;
mod effects;
mod instruments;
mod tape;
mod tune;

pub use airs::air_words;
pub use band::Passage;
pub use tape::RATE;
pub use tune::{Mistake, Tune};

/// When music is heard. Each has the theme of the same name, unless a scenario chooses another.
pub const OCCASIONS: [&str; 7] =
    ["title", "town", "wilds", "underground", "fight", "boss", "ending"];

macro_rules! themes {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../themes/", $name, ".tune")))),*] };
}

/// Each of our themes: its name, and its tune.
pub const THEMES: [(&str, &str); 10] = themes![
    "title",
    "town",
    "wilds",
    "underground",
    "fight",
    "boss",
    "ending",
    "frost",
    "river",
    "parlour"
];

/// The first word is `step`, `thing`, `weapon`, `voice` or `air`, and the first of the rest that has
/// such a sound decides. An air can be looped.
pub fn sound(words: &str) -> Option<Vec<f32>> {
    let mut words = words.split(|letter: char| !letter.is_ascii_alphabetic());
    let kind = words.next()?;
    words.find_map(
        |word| if kind == "air" { airs::samples(word) } else { effects::samples(kind, word) },
    )
}

#[cfg(test)]
mod tests;
