//! NAMES.JSON: what a scenario's source calls the things that its compiled files only number.
//! Saves go by these names. A set without the file is read by the names that players see.

use serde::{Deserialize, Serialize};

/// The name of the file.
pub const FILE: &str = "NAMES.JSON";

/// The version that this engine writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Names {
    pub format: u32,
    /// From 1. It goes up when a released scenario changes how it plays.
    pub edition: u16,
    /// The name of each map's file, by location.
    pub maps: Vec<String>,
    /// The key of each paragraph, from paragraph 1.
    pub paragraphs: Vec<String>,
    /// A name that an item once had, and its id now.
    pub former_items: Vec<(String, u8)>,
    /// The same for a skill.
    pub former_skills: Vec<(String, u8)>,
    /// By location: the class, action and name of each entry of the legend that has a name.
    pub legends: Vec<Vec<(u8, u8, String)>>,
}

impl Default for Names {
    fn default() -> Self {
        Self {
            format: FORMAT,
            edition: 1,
            maps: Vec::new(),
            paragraphs: Vec::new(),
            former_items: Vec::new(),
            former_skills: Vec::new(),
            legends: Vec::new(),
        }
    }
}
