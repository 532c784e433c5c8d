//! What Tiled saves. These types follow its JSON, and TMX is read into them too.

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Map {
    pub(super) orientation: String,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) tilewidth: f64,
    pub(super) tileheight: f64,
    pub(super) infinite: bool,
    pub(super) properties: Vec<Property>,
    pub(super) tilesets: Vec<Tileset>,
    pub(super) layers: Vec<Layer>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Property {
    pub(super) name: String,
    pub(super) value: Json,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub(super) firstgid: u32,
    pub(super) name: String,
    /// Its file, if it has one of its own. Only `firstgid` is then beside this.
    pub(super) source: String,
    pub(super) image: String,
    pub(super) tilewidth: f64,
    pub(super) tileheight: f64,
    pub(super) tileoffset: Point,
    pub(super) objectalignment: String,
    pub(super) tiles: Vec<Tile>,
}

#[derive(Clone, Default, Deserialize)]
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
    pub(super) visible: Option<bool>,
    pub(super) offsetx: f64,
    pub(super) offsety: f64,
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

/// What is `None` here comes from its template, if it has one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub(super) id: u32,
    pub(super) template: String,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) name: Option<String>,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    pub(super) rotation: Option<f64>,
    pub(super) visible: Option<bool>,
    pub(super) gid: Option<u32>,
    #[serde(alias = "polyline")]
    pub(super) polygon: Option<Vec<Point>>,
}

#[derive(Default, Deserialize)]
pub(super) struct Template {
    pub(super) object: Object,
    pub(super) tileset: Option<Tileset>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

/// The high bits of a tile's id say how it is flipped, which the game has no use for.
pub(super) const ID_BITS: u32 = 0x0FFF_FFFF;
