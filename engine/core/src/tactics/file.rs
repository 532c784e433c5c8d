//! TACTICS.JSON, as `spec/tactics.md` has it. A scenario chooses the tactical rules by having it.

use serde::{Deserialize, Serialize};

/// The name of the file.
pub const FILE: &str = "TACTICS.JSON";

/// The version that this engine writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tactics {
    pub format: u32,
    /// Each monster's are together, and the first is how it begins.
    pub phases: Vec<Phase>,
    pub knacks: Vec<Knack>,
    /// A location and its ground; or a location, a ground, `x` and `y`.
    pub grounds: Vec<Vec<u16>>,
    /// A person's name, and a perk that they begin with, from 0.
    pub people: Vec<(String, u8)>,
    /// The size of party for which the monsters' figures are written. With 0, they are for any.
    pub tuned_for: u8,
}

/// A monster's name; the share of its hit points, in 100, at which the phase begins; the names of
/// its traits; and what is said as it begins.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phase(pub String, pub u8, pub Vec<String>, pub String);

/// Something that changes an order or adds one. It comes with a perk, an item or a skill.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Knack {
    /// A perk's name, and its line for the player.
    pub name: String,
    pub about: String,
    /// Of the order that it adds.
    pub label: String,
    /// One of these three is not 0: the first level at which it is offered, an item, or a skill.
    pub level: u8,
    pub item: u8,
    pub skill: u8,
    /// The name of a basic order. With none, it adds one.
    pub changes: String,
    pub effects: Vec<String>,
    pub power: i16,
    pub chance: i16,
    /// Whether an order that it adds can be given only once in a fight.
    pub once: bool,
    /// "gun" or "melee", if a perk is offered only to those who hold one.
    pub weapon: String,
    /// The only person to whom a perk is offered, if there is one.
    pub person: String,
    /// A bit for each kind of monster that it works on, from bit 1. With none, it works on all.
    pub kinds: u8,
}
