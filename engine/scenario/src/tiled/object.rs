//! Where Tiled shows an object.

use super::model::{ID_BITS, Object, Point, Template, Tileset};

/// An object, with what its template gives it.
pub(super) struct Shown {
    pub(super) name: String,
    pub(super) is_visible: bool,
    /// In pixels, from the top left of its layer.
    pub(super) middle: Point,
}

impl Shown {
    pub(super) fn of(own: &Object, template: &Template, tilesets: &[Tileset]) -> Self {
        let base = &template.object;
        let tileset = match (own.gid, base.gid) {
            (Some(gid), _) => tilesets.iter().rfind(|set| set.firstgid <= gid & ID_BITS),
            (None, Some(_)) => template.tileset.as_ref(),
            (None, None) => None,
        };
        let [width, height] = [own.width.or(base.width), own.height.or(base.height)]
            .map(|side| side.filter(|&side| side != 0.0));
        let Point { x, y } = match (tileset, own.polygon.as_ref().or(base.polygon.as_ref())) {
            (Some(tileset), _) => middle_of_tile(tileset, width, height),
            (None, Some(points)) => middle_of_points(points),
            (None, None) => Point { x: width.unwrap_or(0.0) / 2.0, y: height.unwrap_or(0.0) / 2.0 },
        };
        // It turns clockwise about its own x and y.
        let (sin, cos) = own.rotation.or(base.rotation).unwrap_or(0.0).to_radians().sin_cos();
        Self {
            name: own.name.as_ref().or(base.name.as_ref()).cloned().unwrap_or_default(),
            is_visible: own.visible.or(base.visible) != Some(false),
            middle: Point { x: own.x + x * cos - y * sin, y: own.y + x * sin + y * cos },
        }
    }
}

/// A tile hangs by its bottom left corner, unless its tileset names another point.
fn middle_of_tile(tileset: &Tileset, width: Option<f64>, height: Option<f64>) -> Point {
    let [across, down] = match tileset.objectalignment.as_str() {
        "topleft" => [0.5, 0.5],
        "top" => [0.0, 0.5],
        "topright" => [-0.5, 0.5],
        "left" => [0.5, 0.0],
        "center" => [0.0, 0.0],
        "right" => [-0.5, 0.0],
        "bottom" => [0.0, -0.5],
        "bottomright" => [-0.5, -0.5],
        _ => [0.5, -0.5],
    };
    // The tileset's offset is stretched with the tile.
    let along = |side: Option<f64>, usual: f64, share: f64, offset: f64| {
        side.unwrap_or(usual) * (share + offset / usual.max(1.0))
    };
    Point {
        x: along(width, tileset.tilewidth, across, tileset.tileoffset.x),
        y: along(height, tileset.tileheight, down, tileset.tileoffset.y),
    }
}

fn middle_of_points(points: &[Point]) -> Point {
    let along = |axis: fn(&Point) -> f64| {
        let ends = [f64::min, f64::max].map(|end| points.iter().map(axis).reduce(end));
        ends.into_iter().flatten().sum::<f64>() / 2.0
    };
    Point { x: along(|point| point.x), y: along(|point| point.y) }
}
