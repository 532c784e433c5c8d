//! The map, seen from above and to the south, in the light of the game's clock.

pub(crate) mod art;
mod cast;
mod chart;
mod dress;
mod enclosure;
mod ground;
mod life;
mod lighting;
mod plan;
mod stage;
#[cfg(test)]
mod tests;

pub use art::scenery_words;
pub use chart::chart;
pub(crate) use plan::PLACE_WORDS;

use crate::canvas::Frame;
use crate::people::Facing;
use dryfork_core::{Game, World};
use plan::Plan;
use stage::Stage;
use std::sync::Arc;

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
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Walker {
    pub at: [f32; 2],
    pub facing: Facing,
    /// How many cells they have walked, if they are walking. Each cell is one pace.
    pub stride: Option<f32>,
}

/// Draws the map, and keeps what it can from one frame to the next.
#[derive(Default)]
pub struct WorldView {
    /// The place last drawn, with the world and the location that it is of.
    shown: Option<(Arc<World>, u8, Stage)>,
    looks: cast::Looks,
}

impl WorldView {
    pub fn new() -> WorldView {
        WorldView::default()
    }

    /// Fills the frame with the place that the party is in.
    pub fn draw(&mut self, frame: &mut Frame, game: &Game, shot: &Shot) {
        let (world, location) = (game.world(), game.place().location);
        self.shown.take_if(|shown| !Arc::ptr_eq(&shown.0, world) || shown.1 != location);
        let (_, _, stage) = self.shown.get_or_insert_with(|| {
            self.looks = cast::Looks::default();
            (world.clone(), location, Stage::new(Plan::of(game), Some(game)))
        });
        // What stands a few cells out of sight can still reach into it.
        let (size, margin) = ([frame.width(), frame.height()], 4 * CELL);
        let first = cell_at(size, shot.centre, [-margin; 2]);
        let last = cell_at(size, shot.centre, size.map(|side| side + margin));
        if !stage.plan.is_current(game, first, last) {
            stage.revise(Plan::of(game), game);
        }
        stage.draw(
            frame,
            game.clock().minute_of_day().into(),
            &cast::party(game, shot, &mut self.looks),
            shot,
        );
    }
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
fn origin(frame_size: [i32; 2], centre: [f32; 2]) -> [i32; 2] {
    let centre = in_pixels(centre);
    [centre[0] - frame_size[0] / 2, centre[1] - frame_size[1] / 2]
}

fn in_pixels(at: [f32; 2]) -> [i32; 2] {
    const FARTHEST: f32 = 1000.0;
    at.map(|cells| (cells.clamp(-FARTHEST, FARTHEST) * CELL as f32 + 0.5).floor() as i32 + CELL / 2)
}

/// The middle of a cell, in pixels.
fn middle(x: i32, y: i32) -> [i32; 2] {
    [x * CELL + CELL / 2, y * CELL + CELL / 2]
}

#[inline(always)]
fn cell_of(pixel: i32) -> i32 {
    pixel >> CELL.ilog2()
}
