//! Scripts: keys to play, with repeats, checkpoints and captions between them.
//!
//! There are two forms, the published JSON and a short one of plain words; `spec/keys.md` has both.

mod json;
mod short;

use crate::{Event, Game, Key, Mode, Place, Session, text};
use std::sync::Arc;

/// The largest script file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// The most steps in a script. Each key inside a repeat counts as one.
pub const MAX_STEPS: usize = 2_000_000;

/// The most keys that a script's repeats could send, if each ran to its `max`.
pub const MAX_REPEATED_KEYS: u64 = 100_000_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    pub seed: Option<u32>,
    /// Whether the keys begin by making a party.
    pub create: bool,
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    Key(Key),
    Repeat(Box<Repeat>),
    /// Logs a snapshot under this name.
    Checkpoint(Arc<str>),
    /// Words for someone who watches, about the keys that follow.
    Caption(Arc<str>),
}

/// Sends `keys` again and again until a condition holds, but no more than `max` times.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Repeat {
    until: Until,
    keys: Vec<Key>,
    max: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Until {
    Mode(&'static str),
    /// `None` is a cell beyond any map, which never changes.
    Changed(Option<Place>),
}

/// A script that cannot be played. It prints as `walk.json:3:14: "UPP" is not a key`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}:{column}: {problem}")]
#[non_exhaustive]
pub struct ScriptError {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub problem: String,
}

/// A repeat reached its `max`, and its condition still did not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the repeat at entry {entry} of the script ran {max} times, and its condition never held")]
#[non_exhaustive]
pub struct RanOut {
    /// From 1.
    pub entry: usize,
    pub max: u64,
}

/// Something that a script can be played on: a bare [`Game`], or a [`Session`].
pub trait Player {
    fn press(&mut self, key: Key) -> &[Event];
    fn game(&self) -> &Game;
    /// Called as the script passes a caption.
    fn caption(&mut self, _text: &Arc<str>) {}
}

impl Player for Game {
    fn press(&mut self, key: Key) -> &[Event] {
        self.press(key)
    }

    fn game(&self) -> &Game {
        self
    }
}

impl Player for Session {
    fn press(&mut self, key: Key) -> &[Event] {
        self.press(key)
    }

    fn game(&self) -> &Game {
        self.game()
    }
}

/// A problem, with its line and column.
type Located = (usize, usize, String);

impl Script {
    /// Reads either form, and checks the whole of it. `file` is for error messages.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, ScriptError> {
        Self::read(bytes).map_err(|(line, column, problem)| ScriptError {
            file: text::plain(file),
            line: line.max(1),
            column: column.max(1),
            problem: text::plain(&problem),
        })
    }

    fn read(bytes: &[u8]) -> Result<Self, Located> {
        if bytes.len() > MAX_BYTES {
            return Err((
                1,
                1,
                format!("the script is larger than the limit of {MAX_BYTES} bytes"),
            ));
        }
        let text = text::decode(bytes).map_err(|error| (error.line, 1, error.to_string()))?;
        if text.trim_start().starts_with(['{', '[']) {
            json::parse(&text)
        } else {
            short::parse(&text)
        }
    }

    /// Plays every step, and hands the events to `log` as they happen. A new game's own opening
    /// events are not among them: see [`Game::events`].
    pub fn play(
        &self,
        player: &mut impl Player,
        mut log: impl FnMut(&[Event]),
    ) -> Result<(), RanOut> {
        for (index, step) in self.steps.iter().enumerate() {
            match step {
                Step::Key(key) => log(player.press(*key)),
                Step::Caption(text) => player.caption(text),
                Step::Checkpoint(name) => {
                    log(&[Event::Checkpoint {
                        name: name.clone(),
                        state: Box::new(player.game().snapshot()),
                    }]);
                }
                Step::Repeat(repeat) => {
                    let mut rounds = 0;
                    while !repeat.until.holds(player.game()) {
                        if rounds == repeat.max || repeat.keys.is_empty() {
                            return Err(RanOut { entry: index + 1, max: repeat.max });
                        }
                        repeat.keys.iter().for_each(|&key| log(player.press(key)));
                        rounds += 1;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Until {
    fn parse(condition: &str) -> Result<Self, String> {
        let until = match condition.split_once(':') {
            Some(("mode", name)) => {
                Mode::NAMES.split(' ').find(|&known| known == name).map(Self::Mode)
            }
            Some(("cell", numbers)) => {
                let numbers: Option<Vec<u32>> =
                    numbers.split(',').map(|number| number.trim().parse().ok()).collect();
                numbers.and_then(|numbers| <[u32; 3]>::try_from(numbers).ok()).map(|numbers| {
                    let fits = numbers.iter().all(|&number| number <= u8::MAX.into());
                    Self::Changed(fits.then(|| numbers.map(|number| number as u8).into()))
                })
            }
            _ => None,
        };
        let condition = text::excerpt(condition);
        until.ok_or_else(|| {
            format!("\"{condition}\" is not a condition. Write one like mode:map or cell:2,26,14")
        })
    }

    /// Once the game is over, nothing more can come true, so every wait is over too.
    fn holds(self, game: &Game) -> bool {
        game.mode().is_over()
            || match self {
                Self::Mode(name) => game.mode().name() == name,
                Self::Changed(place) => place.is_some_and(|place| game.has_changed(place)),
            }
    }
}

/// Gathers steps, and keeps them within the limits.
#[derive(Default)]
struct Steps {
    list: Vec<Step>,
    length: usize,
    repeated_keys: u64,
}

impl Steps {
    fn push(&mut self, step: Step) -> Result<(), String> {
        self.length += 1;
        if let Step::Repeat(repeat) = &step {
            self.length += repeat.keys.len();
            self.repeated_keys = self
                .repeated_keys
                .saturating_add(repeat.max.saturating_mul(repeat.keys.len() as u64));
        }
        if self.repeated_keys > MAX_REPEATED_KEYS {
            return Err(format!(
                "the repeats could send more than the limit of {MAX_REPEATED_KEYS} keys. Lower `max`"
            ));
        }
        if self.length > MAX_STEPS {
            return Err(format!("the script is longer than the limit of {MAX_STEPS} steps"));
        }
        self.list.push(step);
        Ok(())
    }
}
