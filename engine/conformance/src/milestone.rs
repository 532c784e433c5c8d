//! The six stages in which an engine can be built.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Milestone {
    Codecs,
    Containers,
    Maps,
    Compiler,
    Rules,
    Walkthrough,
}

impl Milestone {
    pub const ALL: [Self; 6] = [
        Self::Codecs,
        Self::Containers,
        Self::Maps,
        Self::Compiler,
        Self::Rules,
        Self::Walkthrough,
    ];

    pub fn name(self) -> &'static str {
        ["codecs", "containers", "maps", "compiler", "rules", "walkthrough"][self as usize]
    }
}

impl fmt::Display for Milestone {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Milestone {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let unknown = || format!("the milestones are {}", Self::ALL.map(Self::name).join(", "));
        Self::ALL.into_iter().find(|milestone| milestone.name() == name).ok_or_else(unknown)
    }
}
