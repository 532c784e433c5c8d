//! The side files: the paragraph book, and all else that the 1988 formats have no room for.
//!
//! Nothing here but the seed and the opening paragraph changes a game's events. A `look` is a few
//! words of advice to the art; words that it does not know are passed over.

use serde::{Deserialize, Serialize};

/// The name of the file that holds the [`Notes`].
pub const FILE: &str = "DRYFORK.JSON";

/// The name of the file that holds the [`Book`].
pub const BOOK_FILE: &str = "PARAGRAPHS.JSON";

/// The version of the notes that this engine writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paragraph {
    pub n: u16,
    /// A heading for the journal.
    #[serde(default)]
    pub title: String,
    pub text: String,
}

impl Paragraph {
    /// The title, or failing that the number.
    pub fn heading(&self) -> String {
        if self.title.is_empty() { format!("Paragraph {}", self.n) } else { self.title.clone() }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub format: u32,
    /// Saves name the scenario by this. Without it, the title serves.
    pub id: String,
    pub seed: u32,
    /// Without it, paragraph 1.
    pub opening_paragraph: Option<u16>,
    pub locations: Vec<PlaceNotes>,
    /// Shop names, by the number of their list.
    pub shops: Vec<String>,
    /// Item `n` is entry `n - 1`.
    pub items: Vec<Entry>,
    /// Skill `n` is entry `n - 1`.
    pub skills: Vec<Entry>,
    /// Found by name.
    pub people: Vec<Entry>,
    /// Found by singular name.
    pub monsters: Vec<Entry>,
    /// In story order. The current one is the first after the last that is done.
    pub objectives: Vec<Objective>,
    /// Text that the 1988 formats cannot spell: the stand-in that they hold, and the real text.
    /// It applies to strings, and to the names of monsters, people and ranks.
    pub texts: Vec<(String, String)>,
    /// A script that wins, in either form.
    pub walkthrough: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlaceNotes {
    pub location: u8,
    pub name: String,
    pub look: String,
    /// What to call cells that do something, such as "Storehouse door".
    pub labels: Vec<Mark>,
    /// Props that are only drawn, such as "signpost".
    pub scenery: Vec<Mark>,
}

/// A cell's `x` and `y`, and some words about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark(pub u8, pub u8, pub String);

/// Words about an item, a skill, a person or a monster.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub look: String,
}

/// Something for the player to do next. It is done once any of its conditions holds, and one with
/// no condition lasts until the game is won.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Objective {
    pub text: String,
    /// The location, `x` and `y` that the pages point to.
    pub at: Option<[u8; 3]>,
    /// Done while the party carries this item.
    pub until_item: Option<u8>,
    /// Done once this cell has changed.
    pub until_changed: Option<[u8; 3]>,
    /// Done once this paragraph has been shown.
    pub until_paragraph: Option<u16>,
    /// Done once the party has set foot in this location.
    pub until_visited: Option<u8>,
}
