//! What only an owner's copy of the 1988 game needs: its packed program, and finding the blocks of
//! its GAME files. All that is in those blocks has the usual readers, in [`Dialect::Original`].
//!
//! This follows public descriptions, and has not been tried on the game's own files.
//!
//! ```no_run
//! use dryfork_formats::original::{Content, Executable, GameFile};
//! use dryfork_formats::{Reader, block::Disk};
//!
//! let (program, bytes) = (std::fs::read("wl.exe")?, std::fs::read("game1")?);
//! let program = Executable::read(Reader::new("wl.exe", &program))?;
//! let game = GameFile::read(Reader::new("game1", &bytes), Disk::One, Some(&program.tables))?;
//! for block in &game.blocks {
//!     if let Content::Map(stored) = &block.content {
//!         println!("{:?} has {} people", block.location, stored.as_read.map.npcs.len());
//!     }
//! }
//! assert_eq!(game.write()?, bytes);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Dialect::Original`]: crate::Dialect::Original

mod executable;
mod exepack;
mod game_file;
mod scan;

pub use executable::Executable;
pub use exepack::load_image;
pub use game_file::{Block, Content, GameFile, StoredMap};

/// The name of the program.
pub const PROGRAM: &str = "WL.EXE";

/// The untouched twins of GAME1 and GAME2 that the Steam release keeps.
pub const MASTERS: [&str; 2] = ["MASTER1", "MASTER2"];

/// The number by which stores know the first shop list of each disk. There is no list 3.
pub const FIRST_SHOP_LIST: [u8; 2] = [0, 4];

/// The id of the first tileset in each disk's file.
pub const FIRST_TILESET: [u8; 2] = [0, 4];

/// The location of each map of each disk, in the order of their blocks.
pub const LOCATIONS: [&[u8]; 2] = [
    &[0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 26, 27, 28, 29, 31, 32, 33, 34, 43, 49],
    &[7, 11, 12, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 35, 36, 38, 39, 40, 41, 42],
];

/// The location that an exit's target stands for, for a copy that has no program to say so.
pub fn resolve_location(target: u8) -> u8 {
    match target {
        128..=191 => 5,
        192..=252 => 11,
        _ => target,
    }
}
