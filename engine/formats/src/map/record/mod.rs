//! Action records: what a cell of each class does. Messages are indices into the map's strings.

mod alter;
mod building;
mod check;
mod encounter;
mod loot;
mod question;
mod step;

pub use alter::{Alter, Change};
pub use building::{Building, Service};
pub use check::{Check, Condition, Penalty};
pub use encounter::{Encounter, MonsterGroup};
pub use loot::{Amount, Find, Loot};
pub use question::{Answer, Question};
pub use step::Step;

use super::class;
use crate::writer::bits;
use crate::{Dialect, Error, Reader, WriteError};

const WHAT: &str = "an action record";
const LIST: &str = "the length of a record's list";
const HIGH_BIT: u8 = 0x80;
const END: u8 = 0xFF;

/// The most entries that a list inside a record may have. Records may overlap, so without a
/// bound one long list could be read thousands of times.
const MAX_LIST: usize = 255;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    Print { messages: Vec<u8>, tail: Tail },
    Check(Check),
    Encounter(Encounter),
    Door(Door),
    Loot(Loot),
    Shop { list: u8, message: u8, tail: Tail },
    Transition(Transition),
    Blocked { message: u8, tail: Tail },
    Building(Building),
    Step(Step),
    Question(Question),
    Radiation(Radiation),
    Alter(Alter),
}

/// What a cell becomes once its record has acted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tail {
    pub class: u8,
    pub action: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Door {
    pub message: u8,
    pub impassable: bool,
    pub image: u8,
    pub tail: Tail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Transition {
    /// Whether `x` and `y` are signed distances from the cell.
    pub relative: bool,
    pub confirm: bool,
    pub message: u8,
    pub x: u8,
    pub y: u8,
    pub location: u8,
    pub tail: Tail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Radiation {
    pub message: u8,
    /// How many six-sided dice of damage.
    pub dice: u8,
    pub tail: Tail,
}

impl Radiation {
    /// The lowest bit of the message's number does double duty.
    pub fn ignores_armour(self) -> bool {
        self.message & 1 == 1
    }
}

impl Transition {
    /// The `location` that means "back to where the party came from".
    pub const PREVIOUS: u8 = 255;
}

impl Tail {
    /// Leaves the cell as it is.
    pub const KEEP: Self = Self { class: 255, action: 0 };

    /// In the 1988 game, puts back what the last replacement overwrote.
    pub const RESTORE: Self = Self { class: 254, action: 0 };

    /// The same as [`Self::RESTORE`], but the game reports the cell as unchanged.
    pub const RESTORE_QUIETLY: Self = Self { class: 253, action: 0 };

    /// From this class on, the action byte is left out.
    const FIRST_SHORT: u8 = 253;

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let class = reader.u8(WHAT)?;
        Ok(Self { class, action: if class < Self::FIRST_SHORT { reader.u8(WHAT)? } else { 0 } })
    }

    /// Some records always store both bytes.
    fn read_pair(reader: &mut Reader) -> Result<Self, Error> {
        reader.array(WHAT).map(|[class, action]| Self { class, action })
    }

    fn write(self, out: &mut Vec<u8>) {
        out.push(self.class);
        out.extend((self.class < Self::FIRST_SHORT).then_some(self.action));
    }

    fn pair(self) -> [u8; 2] {
        [self.class, self.action]
    }
}

fn split_flag(byte: u8) -> (bool, u8) {
    (byte & HIGH_BIT != 0, byte & !HIGH_BIT)
}

fn join_flag(flag: bool, value: u8, what: &str) -> Result<u8, WriteError> {
    Ok(u8::from(flag) << 7 | bits(value, 7, what)?)
}

/// Reads entries up to one of the bytes that end a list, and passes over that.
fn read_list<T>(
    reader: &mut Reader,
    ends: &[u8],
    read: fn(&mut Reader) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut entries = Vec::new();
    while !reader.rest().first().is_some_and(|byte| ends.contains(byte)) {
        reader.limit(LIST, entries.len() + 1, MAX_LIST)?;
        entries.push(read(reader)?);
    }
    reader.u8(WHAT)?;
    Ok(entries)
}

/// Reads seven-bit numbers, of which the last has its high bit set.
fn read_marked(reader: &mut Reader) -> Result<Vec<u8>, Error> {
    let mut numbers = Vec::new();
    loop {
        let (is_last, number) = split_flag(reader.u8(WHAT)?);
        numbers.push(number);
        reader.limit(LIST, numbers.len(), MAX_LIST)?;
        if is_last {
            return Ok(numbers);
        }
    }
}

fn write_marked(messages: &[u8], what: &str, out: &mut Vec<u8>) -> Result<(), WriteError> {
    if !(1..=MAX_LIST).contains(&messages.len()) {
        return Err(WriteError(format!("{what} holds from 1 to {MAX_LIST} messages")));
    }
    for (count, &message) in (1..).zip(messages) {
        out.push(join_flag(count == messages.len(), message, "the number of a message")?);
    }
    Ok(())
}

impl Record {
    /// What the cell becomes afterwards. For a check, that is when it is passed; for a question,
    /// when the reply is none of its answers.
    pub fn tail(&self) -> Tail {
        match *self {
            Self::Print { tail, .. }
            | Self::Check(Check { pass: tail, .. })
            | Self::Encounter(Encounter { tail, .. })
            | Self::Door(Door { tail, .. })
            | Self::Loot(Loot { tail, .. })
            | Self::Shop { tail, .. }
            | Self::Transition(Transition { tail, .. })
            | Self::Blocked { tail, .. }
            | Self::Building(Building { tail, .. })
            | Self::Step(Step { next: tail, .. })
            | Self::Question(Question { otherwise: tail, .. })
            | Self::Radiation(Radiation { tail, .. })
            | Self::Alter(Alter { tail, .. }) => tail,
        }
    }

    /// Everything that the record can turn a cell into: its own cell, or another that it alters.
    pub fn tails(&self) -> Vec<Tail> {
        let mut tails = vec![self.tail()];
        match self {
            Self::Check(check) => tails.extend([&[check.fail], &check.tails[..]].concat()),
            Self::Question(question) => {
                tails.push(question.cancel);
                tails.extend(question.answers.iter().map(|answer| answer.tail));
            }
            Self::Alter(alter) => tails.extend(alter.changes.iter().map(|change| change.tail)),
            _ => {}
        }
        tails
    }

    /// Every string that the record can show.
    pub fn messages(&self) -> Vec<u8> {
        match *self {
            Self::Print { ref messages, .. } => messages.clone(),
            Self::Check(ref check) => {
                vec![check.start_message, check.pass_message, check.fail_message]
            }
            Self::Loot(_) | Self::Step(_) => Vec::new(),
            Self::Building(ref building) => building.message().into_iter().collect(),
            Self::Question(ref question) => question.strings(),
            Self::Encounter(Encounter { message, .. })
            | Self::Door(Door { message, .. })
            | Self::Shop { message, .. }
            | Self::Transition(Transition { message, .. })
            | Self::Blocked { message, .. }
            | Self::Radiation(Radiation { message, .. })
            | Self::Alter(Alter { message, .. }) => vec![message],
        }
    }

    /// The class whose cells use this kind of record. Random encounters share a fixed one's layout.
    pub fn class(&self) -> u8 {
        match self {
            Self::Print { .. } => class::PRINT,
            Self::Check(_) => class::CHECK,
            Self::Encounter(_) => class::ENCOUNTER,
            Self::Door(_) => class::DOOR,
            Self::Loot(_) => class::LOOT,
            Self::Shop { .. } | Self::Building(_) | Self::Step(_) => class::SHOP,
            Self::Transition(_) => class::TRANSITION,
            Self::Blocked { .. } => class::BLOCKED,
            Self::Question(_) => class::QUESTION,
            Self::Radiation(_) => class::RADIATION,
            Self::Alter(_) => class::ALTER,
        }
    }

    /// Reads a record of a class that [has them](Dialect::has_records). `reader` is over the map's
    /// whole body, in which `specials` is the offset of the table of opcodes.
    pub(super) fn read(
        reader: &mut Reader,
        class: u8,
        dialect: Dialect,
        specials: u16,
    ) -> Result<Self, Error> {
        let is_richer = dialect != Dialect::Published;
        Ok(match class {
            class::PRINT => {
                Self::Print { messages: read_marked(reader)?, tail: Tail::read(reader)? }
            }
            class::CHECK => Self::Check(Check::read(reader)?),
            class::DOOR => {
                let message = reader.u8(WHAT)?;
                let (impassable, image) = split_flag(reader.u8(WHAT)?);
                Self::Door(Door { message, impassable, image, tail: Tail::read(reader)? })
            }
            class::LOOT => Self::Loot(Loot::read(reader, dialect)?),
            class::SHOP => match reader.u8(WHAT)? {
                kind @ building::FIRST..step::FIRST_DIRECT if is_richer => {
                    Self::Building(Building::read(reader, kind)?)
                }
                first if dialect == Dialect::Original || is_richer && specials != 0 => {
                    Self::Step(Step::read(reader, first, specials)?)
                }
                list => Self::Shop { list, message: reader.u8(WHAT)?, tail: Tail::read(reader)? },
            },
            class::TRANSITION => {
                let [flags, x, y, location] = reader.array(WHAT)?;
                let (relative, confirm, message) =
                    (flags & 0x80 != 0, flags & 0x40 != 0, flags & 0x3F);
                let tail = Tail::read(reader)?;
                Self::Transition(Transition { relative, confirm, message, x, y, location, tail })
            }
            class::BLOCKED => {
                Self::Blocked { message: reader.u8(WHAT)?, tail: Tail::read(reader)? }
            }
            class::QUESTION if is_richer => Self::Question(Question::read(reader)?),
            class::RADIATION if is_richer => {
                let [message, dice] = reader.array(WHAT)?;
                Self::Radiation(Radiation { message, dice, tail: Tail::read(reader)? })
            }
            class::ALTER if is_richer => Self::Alter(Alter::read(reader)?),
            _ => Self::Encounter(Encounter::read(reader)?),
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        match self {
            Self::Check(check) => return check.write(out),
            Self::Loot(loot) => return loot.write(out),
            Self::Building(building) => return building.write(out),
            Self::Step(step) => return step.write(out),
            Self::Print { messages, .. } => write_marked(messages, "a message record", out)?,
            Self::Encounter(encounter) => encounter.write(out)?,
            Self::Door(door) => out
                .extend([door.message, join_flag(door.impassable, door.image, "a door's image")?]),
            Self::Shop { list, message, .. } => out.extend([list, message]),
            Self::Transition(exit) => {
                let flags = u8::from(exit.relative) << 7 | u8::from(exit.confirm) << 6;
                let message = bits(exit.message, 6, "the number of an exit's message")?;
                out.extend([flags | message, exit.x, exit.y, exit.location]);
            }
            Self::Blocked { message, .. } => out.push(*message),
            Self::Question(question) => question.write(out)?,
            Self::Radiation(radiation) => out.extend([radiation.message, radiation.dice]),
            Self::Alter(alter) => alter.write(out)?,
        }
        self.tail().write(out);
        Ok(())
    }
}
