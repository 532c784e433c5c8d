//! Which kind of thing each field names.

use super::Kind;

/// The same in every file, and in the commands of a conversation.
pub const FIELDS: [(Kind, &[&str]); 13] = [
    (Kind::Item, &["item", "items", "take", "key", "tool", "ammo", "weapon", "armour", "sells"]),
    (Kind::Monster, &["monster", "monsters", "fight"]),
    (Kind::Person, &["person", "party", "recruit", "companion", "face", "speaker"]),
    (Kind::Shop, &["shop"]),
    (Kind::Paragraph, &["paragraph", "not_yet", "win", "lose", "slides", "show", "else"]),
    (Kind::Quest, &["quest"]),
    (Kind::Stage, &["stage"]),
    (Kind::Skill, &["skill", "skills"]),
    (Kind::Map, &["map", "place"]),
    (Kind::Cell, &["at", "to"]),
    (Kind::Node, &["talk", "jump", "detour", "visited"]),
    (Kind::Flag, &["set", "clear", "flag", "unless"]),
    (Kind::Counter, &["counter", "declare"]),
];

/// The files whose top tables are each one thing.
pub(super) const CATALOGUES: [(&str, Kind); 7] = [
    ("items.toml", Kind::Item),
    ("monsters.toml", Kind::Monster),
    ("people.toml", Kind::Person),
    ("shops.toml", Kind::Shop),
    ("story.toml", Kind::Paragraph),
    ("quests.toml", Kind::Quest),
    ("skills.toml", Kind::Skill),
];

/// The tables whose keys are names: of art.toml, of scenario.toml, and of a person.
pub(super) fn of_keys(field: &str) -> Option<Kind> {
    Some(match field {
        "figure" | "fighter" | "portrait" => Kind::Any,
        "monster" => Kind::Monster,
        "icon" => Kind::Item,
        "backdrop" | "skyline" | "music" | "air" => Kind::Map,
        "slide" => Kind::Paragraph,
        "counters" => Kind::Counter,
        "speakers" => Kind::Person,
        "skills" => Kind::Skill,
        _ => return None,
    })
}

/// `holder` is the field that holds this one's table.
pub(super) fn of_value(field: &str, holder: &str) -> Option<Kind> {
    match (holder, field) {
        ("until", "visited") => Some(Kind::Map),
        (_, "spare") => Some(Kind::Any),
        _ => FIELDS.iter().find(|(_, fields)| fields.contains(&field)).map(|&(kind, _)| kind),
    }
}
