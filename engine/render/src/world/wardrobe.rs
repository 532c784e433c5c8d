//! Which of a set's pictures stand for the tiles and the props of one place.

use super::tile::Tile;
use crate::art_set::{Role, Skin};
use dryfork_core::view::{OwnTile, TILES};

/// The pictures that have one tile's name, by their places in the set.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Outfit {
    pub(super) ground: Option<u16>,
    pub(super) wall: Option<u16>,
    pub(super) prop: Option<u16>,
}

#[derive(Default)]
pub(super) struct Wardrobe {
    standard: [Outfit; 32],
    /// Those of the scenario's own tiles, each after its image.
    own: Vec<(u8, Outfit)>,
    /// The props that have pictures, each after its name in lower case.
    pub(super) props: Vec<(String, u16)>,
}

impl Wardrobe {
    pub(super) fn new(skin: &Skin, tiles: &[OwnTile]) -> Self {
        let find = |role, name: &str| skin.find(role, name).map(|index| index as u16);
        let outfit = |name: &str| Outfit {
            ground: find(Role::Ground, name),
            wall: find(Role::Wall, name),
            prop: find(Role::Prop, name),
        };
        let own = tiles
            .iter()
            .filter(|tile| !tile.is_standard())
            .map(|tile| (tile.image, outfit(&tile.name)));
        Self {
            standard: TILES.map(|(_, name)| outfit(name)),
            own: own.filter(|(_, outfit)| *outfit != Outfit::default()).collect(),
            props: skin
                .art
                .pictures
                .iter()
                .filter(|it| it.role == Role::Prop)
                .filter_map(|it| Some((it.name.to_ascii_lowercase(), find(Role::Prop, &it.name)?)))
                .collect(),
        }
    }

    pub(super) fn standard(&self, tile: Tile) -> Outfit {
        self.standard[tile as usize]
    }

    /// There is none for a tile that is standard, or that has no picture and so looks like one.
    pub(super) fn own(&self, image: u8) -> Option<Outfit> {
        self.own.iter().find(|own| own.0 == image).map(|own| own.1)
    }
}
