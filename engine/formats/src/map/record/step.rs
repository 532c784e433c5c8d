//! Class 6, below `0x80`: one step of a script, which the 1988 game runs as code of its own.

use super::{END, HIGH_BIT, LIST, MAX_LIST, Tail, WHAT};
use crate::{Error, Reader, WriteError};

/// From here up, the first byte less this is the opcode itself.
pub(super) const FIRST_DIRECT: u8 = 0x85;

/// How many arguments come before a list.
const BEFORE_LIST: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// From 0 to 43.
    pub opcode: u8,
    pub next: Tail,
    /// The opcode decides how many. For 0 and 43 there are four, and then a list.
    pub arguments: Vec<u8>,
}

/// What follows a step's first byte.
enum Shape {
    /// Only the class of the next step.
    Class,
    Tail,
    /// A pair, then this many arguments.
    Fixed(usize),
    /// A pair, some arguments, then a list with entries of this many bytes.
    List(usize),
}

fn shape(opcode: u16) -> Option<Shape> {
    Some(match opcode {
        14 | 33 | 41 | 42 => Shape::Class,
        18 | 19 | 21 | 24 => Shape::Tail,
        // Nobody has published a length for 5, 8, 13 and 31, so only their pair is read.
        5 | 8 | 13 | 31 | 16 | 20 | 22 | 23 | 25..=28 | 35 | 36 | 40 => Shape::Fixed(0),
        4 | 9..=12 | 17 | 29 | 30 | 38 => Shape::Fixed(1),
        2 | 6 | 32 | 34 | 37 => Shape::Fixed(2),
        1 | 3 | 7 => Shape::Fixed(4),
        15 => Shape::Fixed(6),
        39 => Shape::Fixed(7),
        0 => Shape::List(2),
        43 => Shape::List(1),
        _ => return None,
    })
}

impl Step {
    /// Reads what follows the byte `first`, which counts through the opcodes at `specials`.
    pub(super) fn read(reader: &mut Reader, first: u8, specials: u16) -> Result<Self, Error> {
        const TABLE: &str = "the table of script steps";
        let opcode = if first >= HIGH_BIT {
            first.wrapping_sub(FIRST_DIRECT).into()
        } else if specials == 0 {
            return Err(reader.invalid("a script step is on a map with no table of them"));
        } else {
            reader.at(usize::from(specials) + 2 * usize::from(first), TABLE)?.u16(TABLE)?
        };
        let unknown = || reader.invalid(format!("a script step has the unknown opcode {opcode}"));
        let (next, arguments) = match shape(opcode).ok_or_else(unknown)? {
            Shape::Class => (Tail { class: reader.u8(WHAT)?, action: 0 }, Vec::new()),
            Shape::Tail => (Tail::read(reader)?, Vec::new()),
            Shape::Fixed(len) => (Tail::read_pair(reader)?, reader.take(len, WHAT)?.to_vec()),
            Shape::List(width) => {
                let next = Tail::read_pair(reader)?;
                let mut arguments = reader.take(BEFORE_LIST, WHAT)?.to_vec();
                while !reader.rest().starts_with(&[END]) {
                    arguments.extend(reader.take(width, WHAT)?);
                    reader.limit(LIST, (arguments.len() - BEFORE_LIST) / width, MAX_LIST)?;
                }
                reader.u8(WHAT)?;
                (next, arguments)
            }
        };
        Ok(Self { opcode: opcode as u8, next, arguments })
    }

    /// The first byte is the opcode: in the maps that we write, each stands at its own number.
    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        let Self { opcode, next, ref arguments } = *self;
        let is_list = |width| {
            let Some(list) = arguments.get(BEFORE_LIST..) else { return false };
            list.len() <= MAX_LIST * width
                && list.chunks(width).all(|entry| entry.len() == width && entry[0] != END)
        };
        out.push(opcode);
        match shape(opcode.into()) {
            Some(Shape::Class) if arguments.is_empty() && next.action == 0 => out.push(next.class),
            Some(Shape::Tail) if arguments.is_empty() => next.write(out),
            Some(Shape::Fixed(len)) if arguments.len() == len => {
                out.extend(next.pair().iter().chain(arguments));
            }
            Some(Shape::List(width)) if is_list(width) => {
                out.extend(next.pair().iter().chain(arguments).chain([&END]));
            }
            _ => {
                return Err(WriteError(format!(
                    "no script step has opcode {opcode} and these {} arguments",
                    arguments.len()
                )));
            }
        }
        Ok(())
    }
}
