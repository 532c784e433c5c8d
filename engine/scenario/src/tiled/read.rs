//! Reading a map that Tiled has saved. These types follow its JSON; TMX is read into them too.

use std::collections::HashMap;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::Value as Json;

use super::sheet::{Part, Sheet, Value};
use super::write::{GLYPH, LEGEND_TILESET};
use crate::source::MAX_SIDE;

/// The high bits of a tile's id say how it is flipped, which the game has no use for.
const ID_BITS: u32 = 0x0FFF_FFFF;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) tilewidth: f64,
    pub(super) tileheight: f64,
    pub(super) infinite: bool,
    pub(super) properties: Vec<Property>,
    pub(super) tilesets: Vec<Tileset>,
    pub(super) layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct Property {
    pub(super) name: String,
    pub(super) value: Json,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub(super) firstgid: u32,
    pub(super) name: String,
    /// Its file, if it has one of its own.
    pub(super) source: String,
    pub(super) tiles: Vec<Tile>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub(super) id: u32,
    pub(super) properties: Vec<Property>,
}

/// Tiles, objects, or a group of other layers.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub(super) name: String,
    pub(super) data: Option<Data>,
    pub(super) compression: String,
    pub(super) objects: Vec<Object>,
    pub(super) layers: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Data {
    Ids(Vec<u32>),
    Base64(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

/// Reads TMX or JSON.
pub(super) fn sheet(text: &str) -> Result<Sheet, String> {
    let map: Map = if text.trim_start().starts_with('<') {
        super::tmx::read(text)?
    } else {
        serde_json::from_str(text).map_err(|why| format!("this is not a map of Tiled's: {why}"))?
    };
    if map.infinite {
        return Err("the map is infinite. Turn that off, in Map > Map Properties".into());
    }
    if ![map.width, map.height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        let (width, height) = (map.width, map.height);
        return Err(format!(
            "the map is {width} by {height}, and must be from 1 to {MAX_SIDE} cells each way"
        ));
    }
    let mut sheet = Sheet::default();
    for property in &map.properties {
        sheet.parts.insert(Part::Field(property.name.clone()), property.read()?);
    }
    let glyphs = map.read_tilesets(&mut sheet)?;
    let mut layers = Vec::new();
    flatten(&map.layers, &mut layers);
    sheet.parts.insert(Part::Grid, Value::Text(map.grid(&layers, &glyphs)?));
    for object in layers.iter().flat_map(|layer| &layer.objects) {
        let (part, cell) = (Part::Scenery(object.name.clone()), map.cell_of(object)?);
        if let Value::Cells(cells) = sheet.parts.entry(part).or_insert(Value::Cells(Vec::new())) {
            cells.push(cell);
        }
    }
    Ok(sheet)
}

fn flatten<'a>(layers: &'a [Layer], all: &mut Vec<&'a Layer>) {
    for layer in layers {
        all.push(layer);
        flatten(&layer.layers, all);
    }
}

impl Map {
    /// Puts the legend in `sheet`, and gives the character of each tile that has one.
    fn read_tilesets(&self, sheet: &mut Sheet) -> Result<HashMap<u32, char>, String> {
        let mut glyphs = HashMap::new();
        for tileset in &self.tilesets {
            if !tileset.source.is_empty() {
                let file = &tileset.source;
                return Err(format!(
                    "the tileset {file} is a file of its own. Use Embed Tileset, under the tilesets"
                ));
            }
            for tile in &tileset.tiles {
                let (own, fields): (Vec<_>, Vec<_>) =
                    tile.properties.iter().partition(|one| one.name == GLYPH);
                let Some(own) = own.first() else { continue };
                let glyph = own.value.as_str().and_then(|text| text.parse().ok());
                let glyph =
                    glyph.filter(|glyph: &char| !glyph.is_whitespace() && !glyph.is_control());
                let glyph = glyph.ok_or_else(|| {
                    format!(
                        "the `{GLYPH}` of tile {} of {:?} must be one character",
                        tile.id, tileset.name
                    )
                })?;
                glyphs.insert(tileset.firstgid.saturating_add(tile.id), glyph);
                if tileset.name == LEGEND_TILESET {
                    sheet.legend.push(glyph);
                    for field in fields {
                        sheet.parts.insert(Part::Legend(glyph, field.name.clone()), field.read()?);
                    }
                }
            }
        }
        Ok(glyphs)
    }

    /// Where layers overlap, the top one counts.
    fn grid(&self, layers: &[&Layer], glyphs: &HashMap<u32, char>) -> Result<String, String> {
        let mut ids = vec![0; self.width * self.height];
        for layer in layers {
            let own =
                layer.ids(ids.len()).map_err(|why| format!("the layer {:?} {why}", layer.name))?;
            ids.iter_mut().zip(own).filter(|(_, own)| *own != 0).for_each(|(id, own)| *id = own);
        }
        let mut grid = String::new();
        for (index, id) in ids.into_iter().enumerate() {
            let (x, y) = (index % self.width, index / self.width);
            grid.extend((x == 0 && y > 0).then_some('\n'));
            grid.push(*glyphs.get(&(id & ID_BITS)).ok_or_else(|| match id {
                0 => format!("the cell [{x}, {y}] is empty. Paint every cell"),
                _ => format!("the tile at [{x}, {y}] has no `{GLYPH}`. Paint with the tilesets that were exported"),
            })?);
        }
        Ok(grid)
    }

    /// The cell that holds the middle of an object.
    fn cell_of(&self, object: &Object) -> Result<[u8; 2], String> {
        let x = ((object.x + object.width / 2.0) / self.tilewidth).floor();
        let y = ((object.y + object.height / 2.0) / self.tileheight).floor();
        let Object { id, name, .. } = object;
        if name.is_empty() {
            return Err(format!(
                "the object with ID {id} has no name. Name it for its scenery, such as lamp"
            ));
        }
        if !(0.0..self.width as f64).contains(&x) || !(0.0..self.height as f64).contains(&y) {
            return Err(format!("the {name:?} with ID {id} is outside the map. Move it in"));
        }
        Ok([x as u8, y as u8])
    }
}

impl Layer {
    /// The ids of its `count` cells, or none if it is not a layer of tiles.
    fn ids(&self, count: usize) -> Result<Vec<u32>, &'static str> {
        const DAMAGED: &str = "is damaged, or is not the size of the map";
        let ids = match &self.data {
            None => return Ok(Vec::new()),
            Some(Data::Ids(ids)) => ids.clone(),
            Some(Data::Base64(text)) => {
                let packed = BASE64_STANDARD.decode(text.trim()).map_err(|_| DAMAGED)?;
                let unpacked: Box<dyn Read> = match self.compression.as_str() {
                    "" => Box::new(&packed[..]),
                    "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                    "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                    _ => {
                        return Err(
                            "is packed another way. In Map > Map Properties, set Tile Layer Format to CSV",
                        );
                    }
                };
                let mut bytes = Vec::new();
                unpacked
                    .take(4 * (count as u64 + 1))
                    .read_to_end(&mut bytes)
                    .map_err(|_| DAMAGED)?;
                bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
            }
        };
        if ids.len() == count { Ok(ids) } else { Err(DAMAGED) }
    }
}

impl Property {
    fn read(&self) -> Result<Value, String> {
        let value = match &self.value {
            Json::String(text) => Some(Value::Text(text.clone())),
            Json::Number(number) => number.as_i64().map(Value::Number),
            &Json::Bool(flag) => Some(Value::Flag(flag)),
            _ => None,
        };
        value.ok_or_else(|| {
            format!("the property {:?} must be a string, an int or a bool", self.name)
        })
    }
}
