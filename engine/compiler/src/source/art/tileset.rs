//! A tileset as Tiled saves it, in XML (`.tsx`) or in JSON (`.tsj`).

use dryfork_core::text;
use dryfork_render::canvas::Frame;
use serde::Deserialize;

use super::Node;
use super::sheets::{Sheets, Trouble, bytes_of, path_from};
use crate::Code;
use crate::sources::Reader;

/// Its fields have the names that Tiled gives them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    image: String,
    transparentcolor: String,
    tilewidth: u16,
    tileheight: u16,
    margin: u16,
    spacing: u16,
    tiles: Vec<Tile>,
    wangsets: Vec<Terrain>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tile {
    id: u16,
    #[serde(rename = "type", alias = "class")]
    class: String,
    /// In a collection, each tile has its own.
    image: String,
    animation: Vec<Step>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Step {
    tileid: u16,
    duration: u16,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Terrain {
    name: String,
    wangtiles: Vec<Piece>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Piece {
    tileid: u16,
    /// Its edges and corners, clockwise from the top. 0 is none of the terrain.
    wangid: Vec<u8>,
}

/// The pictures that a file names, if it is a tileset and is at hand.
pub(super) fn images_of(files: &Reader, name: &str) -> Vec<String> {
    let is_tileset = [".tsx", ".tsj"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    let Some(Ok(tileset)) = is_tileset.then(|| Tileset::read(files, name)) else {
        return Vec::new();
    };
    let images = tileset.tiles.iter().map(|tile| &tile.image).chain([&tileset.image]);
    images.filter(|image| !image.is_empty()).filter_map(|image| path_from(name, image)).collect()
}

impl Tileset {
    pub(super) fn read(files: &Reader, name: &str) -> Result<Self, Trouble> {
        let damaged = |why: &dyn std::fmt::Display| {
            (
                Code::UnreadableFile,
                format!("{name} cannot be read as a tileset: {why}"),
                "save it again from Tiled, as .tsx or .tsj".into(),
            )
        };
        let text = text::decode(bytes_of(files, "", name)?).map_err(|why| damaged(&why))?;
        match text.trim_start().starts_with('{') {
            true => serde_json::from_str(&text).map_err(|why| damaged(&why)),
            false => roxmltree::Document::parse(&text)
                .map(|xml| Self::of_xml(xml.root_element()))
                .map_err(|why| damaged(&why)),
        }
    }

    fn of_xml(root: roxmltree::Node) -> Self {
        fn all<'a, 'x>(
            node: roxmltree::Node<'a, 'x>,
            tag: &'static str,
        ) -> impl Iterator<Item = roxmltree::Node<'a, 'x>> {
            node.descendants().filter(move |node| node.has_tag_name(tag))
        }
        let text =
            |node: roxmltree::Node, name| node.attribute(name).unwrap_or_default().to_owned();
        let number = |node: roxmltree::Node, name| text(node, name).parse().unwrap_or(0);
        let of_image = |node: roxmltree::Node, name| {
            node.children()
                .find(|it| it.has_tag_name("image"))
                .map_or(String::new(), |it| text(it, name))
        };
        let tile = |node| Tile {
            id: number(node, "id"),
            class: text(node, "type") + &text(node, "class"),
            image: of_image(node, "source"),
            animation: all(node, "frame")
                .map(|it| Step { tileid: number(it, "tileid"), duration: number(it, "duration") })
                .collect(),
        };
        let piece = |node| Piece {
            tileid: number(node, "tileid"),
            wangid: text(node, "wangid").split(',').filter_map(|it| it.parse().ok()).collect(),
        };
        Self {
            image: of_image(root, "source"),
            transparentcolor: of_image(root, "trans"),
            tilewidth: number(root, "tilewidth"),
            tileheight: number(root, "tileheight"),
            margin: number(root, "margin"),
            spacing: number(root, "spacing"),
            tiles: all(root, "tile").map(tile).collect(),
            wangsets: all(root, "wangset")
                .map(|it| Terrain {
                    name: text(it, "name"),
                    wangtiles: all(it, "wangtile").map(piece).collect(),
                })
                .collect(),
        }
    }

    /// The tile that a node gives by its number, or by its class.
    pub(super) fn id(&self, node: Node) -> Option<u16> {
        if !node.is_text() {
            return Some(node.number(0..=65_535));
        }
        let classes: Vec<_> = self.tiles.iter().map(|tile| tile.class.as_str()).collect();
        node.choice("class of tile in that tileset", &classes).map(|index| self.tiles[index].id)
    }

    /// For each way of joining, the piece of a terrain whose edges are most like it.
    pub(super) fn terrain(&self, node: Node) -> Option<Vec<u16>> {
        let names: Vec<_> = self.wangsets.iter().map(|terrain| terrain.name.as_str()).collect();
        let pieces = &self.wangsets[node.choice("terrain set in that tileset", &names)?].wangtiles;
        let edges = |piece: &Piece| {
            (0..)
                .zip(piece.wangid.iter().step_by(2).take(4))
                .map(|(bit, &edge)| u8::from(edge != 0) << bit)
                .sum::<u8>()
        };
        if pieces.iter().all(|piece| edges(piece) == 0) {
            node.report(
                Code::BadValue,
                "no tile of this set has an edge marked",
                "in Tiled, make it an Edge Set or a Mixed Set",
            );
        }
        // Of those with the same edges, the one with the most corners is for the thick of a wall.
        let corners = |piece: &Piece| piece.wangid.iter().filter(|&&corner| corner == 0).count();
        (0..16)
            .map(|joins| {
                Some(
                    pieces
                        .iter()
                        .min_by_key(|piece| ((edges(piece) ^ joins).count_ones(), corners(piece)))?
                        .tileid,
                )
            })
            .collect()
    }

    /// A tile's frames, and how long the first shows. `name` is the tileset's own.
    pub(super) fn frames(
        &self,
        name: &str,
        id: u16,
        sheets: &mut Sheets,
        node: Node,
    ) -> Option<(Vec<Frame>, Option<u16>)> {
        let steps =
            self.tiles.iter().find(|tile| tile.id == id).map_or(&[][..], |tile| &tile.animation);
        let ids = steps.iter().map(|step| step.tileid).chain(steps.is_empty().then_some(id));
        let frames = ids
            .take(super::pictures::MAX_FRAMES)
            .map(|id| self.picture(name, id, sheets, node))
            .collect::<Option<_>>()?;
        Some((frames, steps.first().map(|step| step.duration)))
    }

    fn picture(&self, name: &str, id: u16, sheets: &mut Sheets, node: Node) -> Option<Frame> {
        let own = self.tiles.iter().find(|tile| tile.id == id && !tile.image.is_empty());
        let [width, height, margin, spacing] =
            [self.tilewidth, self.tileheight, self.margin, self.spacing]
                .map(|it| i32::from(it).min(4096));
        if own.is_none() && (self.image.is_empty() || width == 0 || height == 0) {
            node.report(
                Code::UnknownName,
                format!("{name} has no tile {id}"),
                "Tiled shows a tile's ID among its properties",
            );
            return None;
        }
        let sheet = sheets.get(name, own.map_or(&self.image, |tile| &tile.image), node)?;
        let columns = ((sheet.width() - margin + spacing) / (width + spacing).max(1)).max(1);
        let [column, row] = [i32::from(id) % columns, i32::from(id) / columns];
        let place =
            [margin + column * (width + spacing), margin + row * (height + spacing), width, height];
        let mut frame = sheets.cut(
            &sheet,
            if own.is_some() { [0, 0, sheet.width(), sheet.height()] } else { place },
            node,
        )?;
        if let Ok(key) = u32::from_str_radix(self.transparentcolor.trim_start_matches('#'), 16) {
            frame
                .pixels_mut()
                .iter_mut()
                .filter(|pixel| pixel[..3] == key.to_be_bytes()[1..])
                .for_each(|pixel| pixel[3] = 0);
        }
        Some(frame)
    }
}
