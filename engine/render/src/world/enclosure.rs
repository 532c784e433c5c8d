//! A small map whose border is a wall.
//!
//! A map is stored 32 or 64 cells square, and a smaller grid is filled out to the east and south
//! with its border. That filling is no part of the place, so the art puts one wall round what was
//! drawn, and the same country on all four sides.

use super::tile::{Role, Spot, Tile};

pub(super) struct Enclosure {
    wall: Tile,
    /// The corners of the wall.
    first: [i32; 2],
    last: [i32; 2],
}

impl Enclosure {
    pub(super) fn of(spots: &[Spot], width: i32, height: i32) -> Option<Enclosure> {
        let wall = spots.last()?.tile;
        if !matches!(wall, Tile::Adobe | Tile::Fence | Tile::Bulkhead) {
            return None;
        }
        let (mut first, mut last) = ([i32::MAX; 2], [i32::MIN; 2]);
        for (i, spot) in (0..).zip(spots) {
            if spot.tile != wall && !spot.tile.is_wall() {
                let [x, y] = [i % width, i / width];
                first = [first[0].min(x - 1), first[1].min(y - 1)];
                last = [last[0].max(x + 1), last[1].max(y + 1)];
            }
        }
        let is_filled_out = last[0] < width - 1 || last[1] < height - 1;
        (first < last && is_filled_out).then_some(Enclosure { wall, first, last })
    }

    /// The tile to show for a cell that has this `spot`, or `None` for the country outside.
    pub(super) fn tile(&self, x: i32, y: i32, spot: Option<Spot>) -> Option<Tile> {
        let Enclosure { wall, first, last } = *self;
        let is_within = (first[0]..=last[0]).contains(&x) && (first[1]..=last[1]).contains(&y);
        let drawn = spot.filter(|spot| spot.tile != wall || spot.role != Role::Plain);
        drawn.map(|spot| spot.tile).or(is_within.then_some(wall))
    }
}
