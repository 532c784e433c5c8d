//! Shop lists. Each describes all 94 items, and says how many of each are in stock.

use crate::block::{self, Disk};
use crate::writer::{Put, bits};
use crate::{Error, Reader, WriteError};

/// The length of the whole block.
pub const SIZE: usize = block::ENCRYPTED_HEADER + PAYLOAD;

/// How many items a list describes. The first has the id [`Dialect::first_item`](crate::Dialect::first_item).
pub const ITEMS: usize = 94;

pub(crate) const PAYLOAD: usize = 8 + ITEMS * 8;
const WHAT: &str = "a shop list";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShopList {
    /// The game never reads these bytes, so any value is accepted and kept.
    pub header: [u8; 8],
    pub items: [Item; ITEMS],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Item {
    pub price: u16,
    /// 0 is not on sale.
    pub stock: u8,
    pub kind: u8,
    pub flags: u8,
    pub capacity: u8,
    pub skill: u8,
    pub damage: u8,
    pub ammo: u8,
}

impl Default for ShopList {
    fn default() -> Self {
        Self {
            header: [0x60, 0x60, 0x60, 0x00, 0x37, 0x08, 0xF8, 0x39],
            items: [Item::default(); ITEMS],
        }
    }
}

impl ShopList {
    pub fn read(reader: &mut Reader, disk: Disk) -> Result<Self, Error> {
        block::read_encrypted(reader, disk, PAYLOAD, |reader| {
            Ok(Self { header: reader.array(WHAT)?, items: reader.several(Item::read)? })
        })
    }

    pub fn write(&self, disk: Disk) -> Result<Vec<u8>, WriteError> {
        let mut payload = self.header.to_vec();
        for item in &self.items {
            let kind = bits(item.kind, 5, "an item's type")? << 3
                | bits(item.flags, 3, "an item's flags")?;
            payload.put_u16(item.price);
            payload.extend([item.stock, kind, item.capacity, item.skill, item.damage, item.ammo]);
        }
        Ok(block::write_encrypted(disk, &payload))
    }
}

impl Item {
    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let price = reader.u16(WHAT)?;
        let [stock, kind, capacity, skill, damage, ammo] = reader.array(WHAT)?;
        Ok(Self { price, stock, kind: kind >> 3, flags: kind & 7, capacity, skill, damage, ammo })
    }
}
