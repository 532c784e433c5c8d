//! The tiles by which maps are drawn: the standard ones, and those of art.toml.

use dryfork_core::view::TILES;
use dryfork_formats::map::FIRST_TILE;

use super::node::Node;
use crate::Code;

/// The glyphs of the tiles that stop the party, unless a legend says otherwise.
const SOLID: &str = "~^bTY%#+nhPp|wXGK";

/// The most tiles that a scenario can add. The images after them mark its monsters.
const MAX_OWN: usize = 150;

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    index: u8,
    /// The standard tile that it is, or is like.
    like: u8,
    is_solid: bool,
}

impl Tile {
    fn standard(index: usize) -> Self {
        Self { index: index as u8, like: index as u8, is_solid: SOLID.contains(TILES[index].0) }
    }

    pub(super) fn drawn_as(glyph: char) -> Option<Self> {
        TILES.iter().position(|&(own, _)| own == glyph).map(Self::standard)
    }

    pub(super) fn image(self) -> u8 {
        FIRST_TILE + self.index
    }

    pub(super) fn is_person(self) -> bool {
        TILES[usize::from(self.like)].0 == 'p'
    }

    pub(super) fn is_solid(self) -> bool {
        self.is_solid
    }
}

/// Every tile of a scenario, after its name.
pub(super) struct Tiles(Vec<(String, Tile)>);

impl Tiles {
    pub(super) fn read(own: Node) -> Self {
        let names = TILES.map(|(_, name)| name);
        let mut tiles = Self(
            (0..).zip(names).map(|(index, name)| (name.into(), Tile::standard(index))).collect(),
        );
        for (key, table) in own.entries_up_to(MAX_OWN, "tiles of a scenario's own") {
            let (name, table) = (key.name(super::MAX_LABEL), table.fields(&["like", "solid"]));
            if tiles.names().any(|other| other.eq_ignore_ascii_case(&name)) {
                let advice =
                    "choose another name. To change how that one looks, give its name to a picture";
                key.report(
                    Code::Duplicate,
                    format!("there is a tile called {name:?} already"),
                    advice,
                );
            }
            let like =
                Tile::standard(table.need("like").choice("standard tile", &names).unwrap_or(0));
            let is_solid = table.get("solid").given().map_or(like.is_solid, Node::flag);
            tiles.0.push((name, Tile { index: tiles.0.len() as u8, is_solid, ..like }));
        }
        tiles
    }

    pub(super) fn named(&self, node: Node) -> Tile {
        self.0[node.choice("tile", &self.names().collect::<Vec<_>>()).unwrap_or(0)].1
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The name of each that is not standard, and the standard one that it is like.
    pub(super) fn own(&self) -> Vec<(String, u8)> {
        self.0[TILES.len()..].iter().map(|(name, tile)| (name.clone(), tile.like)).collect()
    }
}
