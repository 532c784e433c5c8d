//! The kinds of diagnostic. Programs rely on their names, which docs/checking.md lists.

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// A file that is needed is not there.
    MissingFile,
    /// A file cannot be read, is not text, or has a name that cannot be used.
    UnreadableFile,
    /// A file is not TOML or JSON.
    Syntax,
    /// The source needs a newer Dry Fork.
    NewerFormat,
    /// A field that is needed is left out.
    MissingField,
    /// There is no such field.
    UnknownField,
    /// A value is of the wrong kind, or out of range.
    BadValue,
    /// Nothing has this name.
    UnknownName,
    /// A name or an answer is there twice.
    Duplicate,
    /// Two things do not go together.
    Conflict,
    /// A field or a step would do nothing.
    NoEffect,
    /// A cell is outside its map.
    OutsideMap,
    /// Something is too large, or there are too many.
    OverLimit,
    /// The walkthrough cannot be read.
    BadWalkthrough,
    /// The published JSON or the compiled files make no game.
    BadData,
    /// This keeps the game from being won.
    Unwinnable,
    /// The solver gave up here.
    Unproven,
    /// The walkthrough no longer wins.
    StaleWalkthrough,
    /// No party can get here, or an exit leads into a wall.
    Unreachable,
    /// The game makes no use of this.
    Unused,
    /// The art does not know this word.
    UnknownLook,
    /// A `say` is shown before the step beside it can fail.
    EarlySay,
    /// A party that fails this step walks on all the same.
    StopsNobody,
    /// An objective is never shown, or hides others.
    HiddenObjective,
    /// After this, the game goes on and can no longer be won.
    DeadEnd,
    /// However well the game is played, it can be lost to the dice.
    NeedsLuck,
}
