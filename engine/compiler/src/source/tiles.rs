//! The standard tiles, by which maps are drawn.

use dryfork_core::view::TILES;
use dryfork_formats::map::FIRST_TILE;

use super::node::Node;

/// The glyphs of the tiles that stop the party, unless a legend says otherwise.
const SOLID: &str = "~^bTY%#+nhPp|wXGK";

#[derive(Clone, Copy, Default)]
pub(super) struct Tile(usize);

impl Tile {
    pub(super) fn named(node: Node) -> Self {
        Self(node.choice("tile", &TILES.map(|(_, name)| name)).unwrap_or_default())
    }

    pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
        TILES.iter().map(|&(_, name)| name)
    }

    pub(super) fn drawn_as(glyph: char) -> Option<Self> {
        TILES.iter().position(|&(own, _)| own == glyph).map(Self)
    }

    pub(super) fn image(self) -> u8 {
        FIRST_TILE + self.0 as u8
    }

    pub(super) fn is_person(self) -> bool {
        TILES[self.0].0 == 'p'
    }

    pub(super) fn is_solid(self) -> bool {
        SOLID.contains(TILES[self.0].0)
    }
}
