//! The letter of each command. The rules read them from here, and so does [`crate::Action`].
//! `spec/keys.md` and `spec/tactics.md` list them.

use crate::Key;

// The map
pub(crate) const LOOK: Key = Key(b'L');
pub(crate) const TALK: Key = Key(b'T');
pub(crate) const TREAT: Key = Key(b'U');
pub(crate) const SHEET: Key = Key(b'C');
pub(crate) const REST: Key = Key(b'R');
pub(crate) const SAVE: Key = Key(b'S');
pub(crate) const LOAD: Key = Key(b'O');

// The quest log
pub(crate) const MAIN_STORY: Key = Key(b'0');

// Questions
pub(crate) const YES: Key = Key(b'Y');
pub(crate) const NO: Key = Key(b'N');

// A shop, and a sheet
pub(crate) const BUY: Key = Key(b'B');
pub(crate) const SELL: Key = Key(b'S');
pub(crate) const LEAVE: Key = Key(b'X');
pub(crate) const EQUIP: Key = Key(b'E');
pub(crate) const TRAIN: Key = Key(b'K');
pub(crate) const DISMISS: Key = Key(b'D');
pub(crate) const UNJAM: Key = Key(b'J');

// A fight
pub(crate) const AUTO: Key = Key(b'A');
pub(crate) const ATTACK: Key = Key(b'F');
pub(crate) const ADVANCE: Key = Key(b'M');
pub(crate) const RELOAD: Key = Key(b'R');
pub(crate) const WAIT: Key = Key(b'W');
pub(crate) const FLEE: Key = Key(b'X');

// A tactical fight
pub(crate) const INTERRUPT: Key = Key(b'I');
pub(crate) const PIN: Key = Key(b'P');
pub(crate) const COVER: Key = Key(b'C');
pub(crate) const GUARD: Key = Key(b'G');
pub(crate) const AUTO_UNTIL_HURT: Key = Key(b'Z');

// Making a party
pub(crate) const MAN: Key = Key(b'M');
pub(crate) const WOMAN: Key = Key(b'F');
pub(crate) const GENDERS: [Key; 2] = [MAN, WOMAN];
pub(crate) const KEEP_ATTRIBUTES: Key = Key(b'A');
pub(crate) const ROLL_AGAIN: Key = Key(b'R');
