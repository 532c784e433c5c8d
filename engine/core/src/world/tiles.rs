//! TILES.JSON, as `spec/art.md` has it: what a scenario's own images are, as far as words go.

use super::side_files;
use crate::text::plain;
use crate::{DataError, World};
use dryfork_formats::map::FIRST_TILE;
use serde::{Deserialize, Serialize};

/// The name of the file.
pub const FILE: &str = "TILES.JSON";

/// The version that this engine writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tiles {
    pub format: u32,
    /// A name; and a location, an image, and the standard tile that it is like, from 0.
    pub tiles: Vec<(String, [u8; 3])>,
    /// A monster's name, and the image that marks it.
    pub monsters: Vec<(String, u8)>,
}

/// A tile that a scenario has added to a map, or has given another name there.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnTile {
    pub image: u8,
    pub name: String,
    pub(crate) like: u8,
}

impl OwnTile {
    /// Whether only its name is new.
    pub fn is_standard(&self) -> bool {
        self.image == FIRST_TILE + self.like
    }
}

impl World {
    pub(super) fn read_tiles(&mut self) -> Result<(), DataError> {
        let file: Tiles = side_files::read_json(&self.files, FILE)?;
        let fault = |problem: &str| DataError::Content { file: FILE, problem: problem.into() };
        if file.format > FORMAT {
            return Err(fault("this scenario needs a newer Dry Fork"));
        }
        for (name, [location, image, like]) in file.tiles {
            let area = self.areas.get_mut(usize::from(location)).and_then(Option::as_mut);
            let area = area.filter(|area| {
                usize::from(like) < crate::view::TILES.len() && area.tiles.len() < 256
            });
            let area = area.ok_or(fault(
                "a tile is on no map, is like no standard one, or is one of over 256",
            ))?;
            area.tiles.push(OwnTile { image, name: plain(&name), like });
        }
        self.monster_images = file.monsters;
        Ok(())
    }
}
