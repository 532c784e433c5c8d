//! Class 6, from `0x80` up: a building that the party does business in.

use super::{END, MAX_LIST, Tail, WHAT, read_list};
use crate::writer::{at_most, latin1};
use crate::{Error, Reader, WriteError};

pub(super) const FIRST: u8 = DOCTOR;

const DOCTOR: u8 = 0x80;
const STORE: u8 = 0x81;
const LIBRARY: u8 = 0x82;
const RANGER_CENTER: u8 = 0x83;
const ENDING: u8 = 0x84;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Building {
    /// The ending has none.
    pub name: String,
    pub service: Service,
    pub tail: Tail,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Service {
    /// `heal_price` is for each point healed.
    Doctor {
        message: u8,
        heal_price: u8,
        exam_price: u8,
        cure_price: u8,
    },
    /// See [`Building::price`] for the shifts.
    Store {
        buy_shift: u8,
        sell_shift: u8,
        message: u8,
        list: u8,
        item_types: Vec<u8>,
    },
    Library {
        message: u8,
        skills: Vec<u8>,
    },
    RangerCenter,
    Ending,
}

impl Building {
    /// The most letters in a name.
    pub const MAX_NAME: usize = 13;

    /// What a store asks or pays for an item whose listed price is `base`.
    ///
    /// ```
    /// # use dryfork_formats::map::Building;
    /// assert_eq!([0, 1, 2].map(|shift| Building::price(100, shift)), [100, 50, 75]);
    /// ```
    pub fn price(base: u16, shift: u8) -> u16 {
        base - base.checked_shr(shift.into()).filter(|_| shift != 0).unwrap_or(0)
    }

    /// The greeting, for the kinds that have one.
    pub fn message(&self) -> Option<u8> {
        match self.service {
            Service::Doctor { message, .. }
            | Service::Store { message, .. }
            | Service::Library { message, .. } => Some(message),
            Service::RangerCenter | Service::Ending => None,
        }
    }

    /// Reads what follows the first byte, `kind`.
    pub(super) fn read(reader: &mut Reader, kind: u8) -> Result<Self, Error> {
        let name = |reader: &mut Reader| reader.padded_text(Self::MAX_NAME, WHAT);
        let numbers = |reader: &mut Reader| read_list(reader, &[END], |reader| reader.u8(WHAT));
        let tail = Tail::read_pair(reader)?;
        let (name, service) = match kind {
            DOCTOR => {
                let [message, heal_price, exam_price, cure_price] = reader.array(WHAT)?;
                (name(reader)?, Service::Doctor { message, heal_price, exam_price, cure_price })
            }
            STORE => {
                let [buy_shift, sell_shift, message, list] = reader.array(WHAT)?;
                let (name, item_types) = (name(reader)?, numbers(reader)?);
                (name, Service::Store { buy_shift, sell_shift, message, list, item_types })
            }
            LIBRARY => {
                let message = reader.u8(WHAT)?;
                (name(reader)?, Service::Library { message, skills: numbers(reader)? })
            }
            RANGER_CENTER => (name(reader)?, Service::RangerCenter),
            _ => (String::new(), Service::Ending),
        };
        Ok(Self { name, service, tail })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        let (kind, figures, list) = match self.service {
            Service::Doctor { message, heal_price, exam_price, cure_price } => {
                (DOCTOR, vec![message, heal_price, exam_price, cure_price], None)
            }
            Service::Store { buy_shift, sell_shift, message, list, ref item_types } => {
                (STORE, vec![buy_shift, sell_shift, message, list], Some(item_types))
            }
            Service::Library { message, ref skills } => (LIBRARY, vec![message], Some(skills)),
            Service::RangerCenter => (RANGER_CENTER, Vec::new(), None),
            Service::Ending => (ENDING, Vec::new(), None),
        };
        out.push(kind);
        out.extend(self.tail.pair());
        out.extend(figures);

        let (mut name, room) =
            (latin1(&self.name)?, if kind == ENDING { 0 } else { Self::MAX_NAME });
        at_most(name.len(), room, &format!("the length of the name {:?}", self.name))?;
        name.resize(room, 0);
        out.extend(name);

        if let Some(list) = list {
            at_most(list.len(), MAX_LIST, "the length of a building's list")?;
            if list.contains(&END) {
                return Err(WriteError("255 would end a building's list".into()));
            }
            out.extend(list.iter().chain([&END]));
        }
        Ok(())
    }
}
