//! A solution, and its form as a script.

use dryfork_core::{Game, Key, Place};

/// A line of a script is broken before it is longer than this.
const LINE: usize = 100;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Solution {
    /// As it is once the keys have been played.
    pub game: Game,
    /// Each errand in words, with its keys.
    pub legs: Vec<(String, Vec<Key>)>,
    /// If it was to be thorough, the cells with something to do that it never goes to.
    pub left_out: Vec<Place>,
}

impl Solution {
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.legs.iter().flat_map(|(_, keys)| keys).copied()
    }

    /// The lines of a script in the short form, with a caption over each errand.
    pub fn script(&self) -> String {
        let mut script = String::new();
        for (caption, keys) in self.legs.iter().filter(|(_, keys)| !keys.is_empty()) {
            if !caption.is_empty() {
                script += &format!("> {}\n", dryfork_core::text::plain(caption));
            }
            let mut line = String::new();
            for word in keys.chunk_by(|one, other| one == other).map(word) {
                if line.len() + word.len() > LINE {
                    script += &format!("{}\n", std::mem::take(&mut line).trim_end());
                }
                line += &format!("{word} ");
            }
            script += &format!("{}\n", line.trim_end());
        }
        script
    }
}

/// A run of one key. A bare `>` could begin a caption.
fn word(run: &[Key]) -> String {
    match (run[0].name(), run.len()) {
        (" ", count) => format!("SPACE*{count}"),
        (name, 1) if name != ">" => name.into(),
        (name, count) => format!("{name}*{count}"),
    }
}
