//! Maps: a grid of cells, the records that say what cells do, and the map's people, monsters and
//! strings.

mod info;
mod monster;
mod on_demand;
mod read;
mod record;
mod write;

pub use info::MapInfo;
pub use monster::Monster;
pub(crate) use read::decrypt_to_strings;
pub use record::{
    Alter, Amount, Answer, Building, Change, Check, Condition, Door, Encounter, Find, Loot,
    MonsterGroup, Penalty, Question, Radiation, Record, Service, Step, Tail, Transition,
};
pub use write::WrittenMap;

use crate::block::Disk;
use crate::character::Character;
use crate::strings::StringTable;
use crate::{Dialect, Error};

/// The numbers of the action classes that have a meaning.
pub mod class {
    pub const OPEN: u8 = 0;
    pub const PRINT: u8 = 1;
    pub const CHECK: u8 = 2;
    pub const ENCOUNTER: u8 = 3;
    pub const DOOR: u8 = 4;
    pub const LOOT: u8 = 5;
    /// Shops, buildings and script steps.
    pub const SHOP: u8 = 6;
    pub const QUESTION: u8 = 8;
    pub const RADIATION: u8 = 9;
    pub const TRANSITION: u8 = 10;
    pub const BLOCKED: u8 = 11;
    pub const ALTER: u8 = 12;
    pub const RANDOM_ENCOUNTER: u8 = 15;
}

/// The two lengths that a map's side can have.
pub const SIZES: [u8; 2] = [32, 64];

/// Images below this are sprites; from here on they are tiles.
pub const FIRST_TILE: u8 = 10;

const DIRECTORY_SIZE: usize = 42;
const INFO_SIZE: usize = 50;

/// Records and people are counted with one byte.
const MAX_POINTERS: usize = 256;

/// Where the directory of a map of `size` starts: after a class and an action for each cell.
fn directory_offset(size: u8) -> usize {
    usize::from(size).pow(2) * 3 / 2
}

/// Where its settings start.
pub(crate) fn info_offset(size: u8) -> usize {
    directory_offset(size) + DIRECTORY_SIZE
}

/// Where the sections that the directory points to can start.
pub(crate) fn sections_offset(size: u8) -> usize {
    info_offset(size) + INFO_SIZE
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    pub info: MapInfo,
    /// Row by row, `info.size` to a side.
    pub cells: Vec<Cell>,
    /// For each class, the records that its cells' action bytes count through.
    pub records: [Vec<Option<Record>>; 16],
    pub npcs: Vec<Character>,
    pub monsters: Vec<Monster>,
    pub strings: StringTable,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub class: u8,
    pub action: u8,
    pub image: u8,
}

impl Map {
    /// The cell at a position, if that is on the map.
    #[inline]
    pub fn cell(&self, x: u8, y: u8) -> Option<Cell> {
        let size = self.info.size;
        let index =
            (x < size && y < size).then(|| usize::from(y) * usize::from(size) + usize::from(x))?;
        self.cells.get(index).copied()
    }

    #[inline]
    pub fn record(&self, class: u8, action: u8) -> Option<&Record> {
        self.records.get(usize::from(class))?.get(usize::from(action))?.as_ref()
    }

    /// The monster that a [`MonsterGroup`] names.
    pub fn monster(&self, number: u8, dialect: Dialect) -> Option<&Monster> {
        // In the 1988 game, a placeholder stands where monster 0 would.
        let index = usize::from(number.checked_sub(1)?) + usize::from(dialect == Dialect::Original);
        self.monsters.get(index)
    }
}

/// What must be known to read a map, none of which its block states.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MapAddress {
    pub disk: Disk,
    /// Of the block, in its GAME file.
    pub offset: usize,
    pub size: u8,
    /// From the start of the block.
    pub tile_map_offset: usize,
}

/// A map, with how it lay in its file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapBlock {
    pub map: Map,
    pub address: MapAddress,
    pub directory: Directory,
    pub body_len: usize,
    pub encrypted_len: usize,
    /// Only the original dialect has any. In the others, each would be an error.
    pub warnings: Vec<Warning>,
}

/// Something amiss in a map that was read all the same.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    pub error: Error,
    /// The class and action of the record at fault. `None` if a whole section is lost.
    pub record: Option<Tail>,
    /// That record as it lies in the body, up to whatever comes next.
    pub bytes: Vec<u8>,
}

/// Where each section starts in a map's body. 0 is a section that is not there.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Directory {
    pub strings: u16,
    pub monster_names: u16,
    pub monster_data: u16,
    pub records: [u16; 16],
    pub specials: u16,
    pub npcs: u16,
}
