//! PLOT.JSON, as `spec/plot.md` has it.

use crate::notes::{Entry, Objective};
use crate::scene::file::SideStep;
use serde::{Deserialize, Serialize};

/// The name of the file.
pub const FILE: &str = "PLOT.JSON";

/// The version that this engine writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plot {
    pub format: u32,
    /// Whether the scenario's texts have paragraphs, emphasis and substitutions.
    pub has_prose: bool,
    /// From counter 1. The quests are the first of them.
    pub counters: Vec<Counter>,
    /// From stage 1. Those of one quest are together, in their order.
    pub stages: Vec<Stage>,
    /// From speaker 1.
    pub speakers: Vec<Entry>,
    /// From text 1: what is spoken, and the answers to it.
    pub texts: Vec<String>,
    /// Each shop's items and prices, by turns. With any, the 1988 lists are not used.
    pub shops: Vec<Vec<u16>>,
    /// By location: the scenes that belong to no cell, and the cells that are meant to be dead ends.
    pub triggers: Vec<Vec<SideStep>>,
}

/// A name, and the least, the most and the first value.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter(pub String, pub [i16; 3]);

/// The counter of its quest, its name, the number of its [`Progress`](super::Progress), and what the
/// player is told.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage(pub u16, pub String, pub u16, pub Objective);
