//! The picture of a whole map.

use dryfork_formats::map::{Cell, FIRST_TILE, Map};

use super::bitmap::Bitmap;
use crate::Survey;

const CELL: usize = 16;

/// By class, the colour of a cell whose tileset is not at hand.
const PLAN_COLOURS: [u8; 16] = [6, 15, 14, 12, 7, 10, 11, 13, 9, 2, 3, 8, 5, 13, 13, 4];

impl Survey {
    /// Each cell's own image. What is see-through, or is not in the tileset, is black.
    pub(super) fn chart(&self, map: &Map) -> Bitmap {
        let (size, pictures) = (usize::from(map.info.size), &self.pictures);
        let tileset =
            pictures.tilesets.iter().find(|own| own.number == usize::from(map.info.tileset));
        let image = |cell: Cell| match (tileset, cell.image.checked_sub(FIRST_TILE)) {
            (None, _) => Some(vec![PLAN_COLOURS[usize::from(cell.class)]; CELL * CELL]),
            (Some(tileset), Some(tile)) => {
                Some(tileset.value.tiles.get(usize::from(tile))?.pixels().to_vec())
            }
            (Some(_), None) => {
                let sprite = pictures.sprites.get(usize::from(cell.image))?;
                let pixels = sprite.picture.pixels().iter().zip(sprite.visible.as_flattened());
                Some(pixels.map(|(&colour, &is_visible)| colour * u8::from(is_visible)).collect())
            }
        };
        let width = size * CELL;
        let mut pixels = vec![0; width * width];
        for (index, &cell) in map.cells.iter().enumerate() {
            let corner = index / size * CELL * width + index % size * CELL;
            for (y, row) in image(cell).unwrap_or_default().chunks(CELL).enumerate() {
                pixels[corner + y * width..][..CELL].copy_from_slice(row);
            }
        }
        Bitmap { width, pixels }
    }
}
