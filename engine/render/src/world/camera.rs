//! What a frame shows, and where each cell of the map falls in it.

use crate::people::Facing;

/// The side of a cell, in pixels.
pub const CELL: i32 = 16;

/// What the page decides about one frame. Places are in cells: a whole number is a cell's middle.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shot<'a> {
    /// Seconds, for whatever moves.
    pub time: f32,
    /// The place that is drawn in the middle of the frame.
    pub centre: [f32; 2],
    /// One for each member of the party, the leader first.
    pub walkers: &'a [Walker],
    /// The cells that the party is about to walk.
    pub route: &'a [[u8; 2]],
    pub hover: Option<[u8; 2]>,
    /// Nothing moves of its own accord.
    pub still: bool,
    /// Every house is shown from inside.
    pub roofless: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Walker {
    pub at: [f32; 2],
    pub facing: Facing,
    /// How many cells they have walked, if they are walking. Each cell is one pace.
    pub stride: Option<f32>,
}

/// What all the steps of drawing a frame share.
pub(super) struct Moment {
    /// The pixel of the map at the top left of the view.
    pub(super) origin: [i32; 2],
    pub(super) size: [i32; 2],
    pub(super) time: f32,
    /// How strongly lamps show, from 0 by day to 1.
    pub(super) dark: f32,
}

impl Moment {
    pub(super) fn in_view(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        [x - self.origin[0], y - self.origin[1]]
    }

    pub(super) fn is_near(&self, at: [i32; 2], reach: i32) -> bool {
        let [x, y] = self.in_view(at);
        (-reach..self.size[0] + reach).contains(&x) && (-reach..self.size[1] + reach).contains(&y)
    }
}

/// The time by which things move. It wraps, so that it never grows too large to work with.
pub(super) fn seconds(shot: &Shot) -> f32 {
    const WRAP: f32 = 7200.0;
    let wrapped = shot.time - (shot.time / WRAP).floor() * WRAP;
    if shot.still || !(0.0..=WRAP).contains(&wrapped) { 0.0 } else { wrapped }
}

/// The cell under a pixel of a frame whose camera is on `centre`. It may be off the map.
pub fn cell_at(frame_size: [i32; 2], centre: [f32; 2], pixel: [i32; 2]) -> [i32; 2] {
    let origin = origin(frame_size, centre);
    [0, 1].map(|i| cell_of(origin[i].saturating_add(pixel[i])))
}

/// The pixel at which a place is drawn, in a frame whose camera is on `centre`.
pub fn pixel_of(frame_size: [i32; 2], centre: [f32; 2], at: [f32; 2]) -> [i32; 2] {
    let (origin, at) = (origin(frame_size, centre), in_pixels(at));
    [at[0] - origin[0], at[1] - origin[1]]
}

/// The pixel of the map that is at the top left of the frame.
pub(super) fn origin(frame_size: [i32; 2], centre: [f32; 2]) -> [i32; 2] {
    let centre = in_pixels(centre);
    [centre[0] - frame_size[0] / 2, centre[1] - frame_size[1] / 2]
}

pub(super) fn in_pixels(at: [f32; 2]) -> [i32; 2] {
    const FARTHEST: f32 = 1000.0;
    at.map(|cells| (cells.clamp(-FARTHEST, FARTHEST) * CELL as f32 + 0.5).floor() as i32 + CELL / 2)
}

/// The middle of a cell, in pixels.
pub(super) fn middle(x: i32, y: i32) -> [i32; 2] {
    [x * CELL + CELL / 2, y * CELL + CELL / 2]
}

#[inline(always)]
pub(super) fn cell_of(pixel: i32) -> i32 {
    pixel >> CELL.ilog2()
}
