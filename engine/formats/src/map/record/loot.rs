//! Class 5: items and cash to pick up.

use super::{END, MAX_LIST, Tail, WHAT, join_flag, read_list, split_flag};
use crate::writer::Put;
use crate::{Dialect, Error, Reader, WriteError};

/// In a loot list, this stands where an item's id would.
const CASH: u8 = 0x5E;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loot {
    /// Each item's id and status. The 1988 game reads them otherwise: see [`Self::finds`].
    pub items: Vec<(u8, Amount<u8>)>,
    pub cash: Option<Amount<u16>>,
    pub tail: Tail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amount<T> {
    /// If not, `value` is the most that can be rolled.
    pub fixed: bool,
    pub value: T,
}

/// One entry of a loot list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Find {
    /// An item's id, or its type.
    pub number: u8,
    /// Whether the game picks any item of type `number`.
    pub is_type: bool,
    pub amount: Amount<u8>,
}

impl Loot {
    /// What the entries of `items` mean.
    pub fn finds(&self, dialect: Dialect) -> impl Iterator<Item = Find> {
        self.items.iter().map(move |&(number, amount)| {
            if dialect != Dialect::Original {
                return Find { number, is_type: false, amount };
            }
            let (rolled, value) = split_flag(amount.value);
            Find { number, is_type: !amount.fixed, amount: Amount { fixed: !rolled, value } }
        })
    }

    pub(super) fn read(reader: &mut Reader, dialect: Dialect) -> Result<Self, Error> {
        let start = *reader;
        let mut loot = Self { items: Vec::new(), cash: None, tail: Tail::read_pair(reader)? };
        let ends: &[u8] = if dialect == Dialect::Original { &[END, 0] } else { &[END] };
        let entries = read_list(reader, ends, |reader| {
            let (fixed, id) = split_flag(reader.u8(WHAT)?);
            let value = if id == CASH { reader.u16(WHAT)? } else { reader.u8(WHAT)?.into() };
            Ok((id, Amount { fixed, value }))
        })?;
        for (id, amount @ Amount { fixed, value }) in entries {
            if id != CASH {
                loot.items.push((id, Amount { fixed, value: value as u8 }));
            } else if loot.cash.replace(amount).is_some() {
                return Err(start.invalid("a loot record has two amounts of cash"));
            }
        }
        Ok(loot)
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        crate::writer::at_most(self.items.len(), MAX_LIST - 1, "the number of items in one find")?;
        out.extend(self.tail.pair());
        for &(id, amount) in &self.items {
            let byte = join_flag(amount.fixed, id, "an item's id")?;
            if id == CASH || byte == END {
                return Err(WriteError(format!(
                    "item {id} cannot be loot, as its id has another meaning there"
                )));
            }
            out.extend([byte, amount.value]);
        }
        if let Some(cash) = self.cash {
            out.push(u8::from(cash.fixed) << 7 | CASH);
            out.put_u16(cash.value);
        }
        out.push(END);
        Ok(())
    }
}
