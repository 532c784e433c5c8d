//! Reading a map that Tiled has saved, as Tiled shows it.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use dryfork_compiler::limits::MAX_SIDE;
use dryfork_core::text;
use serde_json::Value as Json;

use super::load::Loader;
use super::model::{Data, ID_BITS, Layer, Map, Point, Property, Template, Tileset};
use super::object::Shown;
use super::sheet::{Part, Sheet, Value};
use super::write::{GLYPH, LEGEND_PICTURE, LEGEND_TILESET};
use crate::Error;

pub(super) struct Drawn {
    pub(super) sheet: Sheet,
    /// Each layer or object that was skipped, as it is hidden.
    pub(super) hidden: Vec<String>,
}

/// A layer, with what the groups round it do to it.
struct Placed<'a> {
    layer: &'a Layer,
    offset: Point,
    is_visible: bool,
}

/// People hide the scenery to paint under it, so what is hidden is kept if the `source` has it.
pub(super) fn drawn(path: &Path, source: &Sheet) -> Result<Drawn, Error> {
    let mut loader = Loader::new(path);
    let map = loader.map()?;
    map.read(&mut loader, source).map_err(|why| Error::in_file(path, text::plain(&why)))
}

fn flatten<'a>(layers: &'a [Layer], origin: Point, is_visible: bool, all: &mut Vec<Placed<'a>>) {
    for layer in layers {
        let offset = Point { x: origin.x + layer.offsetx, y: origin.y + layer.offsety };
        let is_visible = is_visible && layer.visible != Some(false);
        all.push(Placed { layer, offset, is_visible });
        flatten(&layer.layers, offset, is_visible, all);
    }
}

impl Map {
    fn read(&self, loader: &mut Loader, source: &Sheet) -> Result<Drawn, String> {
        self.check_shape()?;
        let mut sheet = Sheet::default();
        for property in &self.properties {
            sheet.parts.insert(Part::Field(property.name.clone()), property.read()?);
        }
        let mut glyphs = HashMap::new();
        self.tilesets.iter().try_for_each(|tileset| tileset.read(&mut sheet, &mut glyphs))?;
        let mut layers = Vec::new();
        flatten(&self.layers, Point::default(), true, &mut layers);
        sheet.parts.insert(Part::Grid, Value::Text(self.grid(&layers, &glyphs)?));

        let hidden = layers.iter().filter(|placed| placed.layer.visible == Some(false));
        let hidden = hidden.map(|placed| format!("layer {:?}", placed.layer.name)).collect();
        let mut drawn = Drawn { sheet, hidden };
        layers.iter().try_for_each(|layer| self.read_scenery(layer, loader, source, &mut drawn))?;
        Ok(drawn)
    }

    fn check_shape(&self) -> Result<(), String> {
        let Self { width, height, orientation, .. } = self;
        if self.infinite {
            return Err("the map is infinite. Turn that off, in Map > Map Properties".into());
        }
        if !["", "orthogonal"].contains(&orientation.as_str()) {
            return Err(format!(
                "the map is {orientation}. Make it orthogonal, in Map > Map Properties"
            ));
        }
        if ![width, height].into_iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(format!(
                "the map is {width} by {height}, and must be from 1 to {MAX_SIDE} cells each way"
            ));
        }
        Ok(())
    }

    /// Where layers overlap, the top one counts.
    fn grid(&self, layers: &[Placed], glyphs: &HashMap<u32, char>) -> Result<String, String> {
        let mut ids = vec![0; self.width * self.height];
        for Placed { layer, offset, .. } in layers.iter().filter(|placed| placed.is_visible) {
            let flaw = |why: &str| format!("the layer {:?} {why}", layer.name);
            let own = layer.ids(ids.len()).map_err(flaw)?;
            // Some maps give no size for a tile, and need none.
            let cells = |pixels: f64, side: f64| (pixels / side.max(1.0) + 0.5).floor();
            let [east, south] = [cells(offset.x, self.tilewidth), cells(offset.y, self.tileheight)];
            for (index, id) in own.into_iter().enumerate().filter(|&(_, id)| id != 0) {
                let (x, y) = ((index % self.width) as f64, (index / self.width) as f64);
                let [x, y] = self
                    .cell(x + east, y + south)
                    .map(|cell| cell.map(usize::from))
                    .ok_or_else(|| {
                        flaw("has an offset that puts tiles outside the map. Set its offset to 0")
                    })?;
                ids[y * self.width + x] = id;
            }
        }
        let hidden = layers.iter().find(|placed| !placed.is_visible && placed.layer.data.is_some());
        let or_show =
            hidden.map(|placed| format!(", or show the hidden layer {:?}", placed.layer.name));
        let or_show = or_show.unwrap_or_default();
        let mut grid = String::new();
        for (index, id) in ids.into_iter().enumerate() {
            let (x, y) = (index % self.width, index / self.width);
            grid.extend((x == 0 && y > 0).then_some('\n'));
            grid.push(*glyphs.get(&(id & ID_BITS)).ok_or_else(|| match id {
                0 => format!("the cell [{x}, {y}] is empty. Paint every cell{or_show}"),
                _ => format!("the tile at [{x}, {y}] has no `{GLYPH}`. Paint with the tilesets that were exported"),
            })?);
        }
        Ok(grid)
    }

    /// Each object stands on the cell that holds its middle.
    fn read_scenery(
        &self,
        placed: &Placed,
        loader: &mut Loader,
        source: &Sheet,
        drawn: &mut Drawn,
    ) -> Result<(), String> {
        let none = Template::default();
        for object in &placed.layer.objects {
            let id = object.id;
            let template = match object.template.as_str() {
                "" => &none,
                name => loader
                    .template(name)
                    .map_err(|why| format!("the object with ID {id} has the template {why}"))?,
            };
            let Shown { name, is_visible, middle } = Shown::of(object, template, &self.tilesets);
            let (x, y) = (placed.offset.x + middle.x, placed.offset.y + middle.y);
            let (part, cell) =
                (Part::Scenery(name.clone()), self.cell(x / self.tilewidth, y / self.tileheight));
            if !(is_visible && placed.is_visible) {
                drawn.hidden.extend(placed.is_visible.then(|| format!("object with ID {id}")));
                let is_known = |cell| matches!(source.get(&part), Some(Value::Cells(all)) if all.contains(&cell));
                if !cell.is_some_and(is_known) {
                    continue;
                }
            }
            if name.is_empty() {
                return Err(format!(
                    "the object with ID {id} has no name. Name it for its scenery, such as lamp"
                ));
            }
            let cell = cell.ok_or_else(|| {
                format!("the {name:?} with ID {id} is outside the map. Move it in")
            })?;
            if let Value::Cells(cells) =
                drawn.sheet.parts.entry(part).or_insert(Value::Cells(Vec::new()))
            {
                cells.push(cell);
            }
        }
        Ok(())
    }

    /// The cell that holds a point, which is measured in cells.
    fn cell(&self, x: f64, y: f64) -> Option<[u8; 2]> {
        // A quarter turn can leave a point that is on an edge a hair short of it.
        let [x, y] = [x, y].map(|along| along + 1e-9);
        let is_inside =
            (0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y);
        is_inside.then_some([x as u8, y as u8])
    }
}

impl Tileset {
    /// Puts its entries of the legend in `sheet`, and the character of each tile in `glyphs`.
    fn read(&self, sheet: &mut Sheet, glyphs: &mut HashMap<u32, char>) -> Result<(), String> {
        let is_legend = self.name == LEGEND_TILESET || self.image.ends_with(LEGEND_PICTURE);
        for tile in &self.tiles {
            let (own, fields): (Vec<_>, Vec<_>) =
                tile.properties.iter().partition(|one| one.name == GLYPH);
            if own.is_empty() && (fields.is_empty() || !is_legend) {
                continue;
            }
            let which = || format!("tile {} of {:?}", tile.id, self.name);
            let glyph = own.first().and_then(|own| own.value.as_str()?.parse().ok());
            let glyph = glyph.filter(|glyph: &char| !glyph.is_whitespace() && !glyph.is_control());
            let glyph = glyph
                .ok_or_else(|| format!("the `{GLYPH}` of {} must be one character", which()))?;
            glyphs.insert(self.firstgid.saturating_add(tile.id), glyph);
            // A tile that has been given fields is an entry, whatever tileset it is in.
            if is_legend || !fields.is_empty() {
                sheet.legend.push(glyph);
            }
            for field in fields {
                let (part, value) = (Part::Legend(glyph, field.name.clone()), field.read()?);
                if sheet.parts.insert(part, value.clone()).is_some_and(|other| other != value) {
                    let name = &field.name;
                    return Err(format!(
                        "{} and another tile both give `{glyph}` a `{name}`. Keep one",
                        which()
                    ));
                }
            }
        }
        Ok(())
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
