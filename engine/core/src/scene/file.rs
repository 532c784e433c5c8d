//! RULES.JSON. A scenario asks for the richer rules by having this file, which holds the part of
//! them that the 1988 record classes cannot.

use super::Cue;
use serde::{Deserialize, Serialize};

/// The name of the file.
pub const FILE: &str = "RULES.JSON";

/// The version of a file that has no step of the plot.
pub const FORMAT: u32 = 1;

/// The version of one that may have, and the newest that this engine reads.
pub const PLOT_FORMAT: u32 = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub format: u32,
    /// Names, from flag 1.
    pub flags: Vec<String>,
    /// The day, the hour, the paragraph and the flag that lifts it; or nothing.
    pub deadline: Vec<u16>,
    /// By location.
    pub maps: Vec<MapRules>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapRules {
    /// From scene 1: the class and action of its first step, and the number of its mark.
    pub scenes: Vec<[u8; 3]>,
    /// What is played after each step onto a cell that does nothing.
    pub wandering: Cue,
    /// From step 1.
    pub steps: Vec<SideStep>,
}

/// A step's kind and its numbers, the next step, and the step after a failure.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideStep(pub String, pub Vec<u16>, pub Cue, pub Cue);
