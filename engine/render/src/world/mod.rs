//! The map, seen from above and to the south, in the light of the game's clock.

pub(crate) mod art;
mod camera;
mod chart;
mod compositor;
mod dress;
mod effects;
mod enclosure;
mod figures;
mod ground;
mod lighting;
mod plan;
#[cfg(test)]
mod tests;
mod tile;
mod wardrobe;

pub use art::{block, column, outlined, scenery, scenery_words};
pub use camera::{CELL, Shot, Walker, cell_at, pixel_of};
pub use chart::chart;
pub(crate) use tile::PLACE_WORDS;

use crate::canvas::Frame;
use compositor::Compositor;
use dryfork_core::{Game, World};
use plan::Plan;
use std::rc::Rc;
use std::sync::Arc;

/// Draws the map, and keeps what it can from one frame to the next.
#[derive(Default)]
pub struct WorldView {
    /// The place last drawn, with the world and the location that it is of.
    shown: Option<(Arc<World>, u8, Compositor)>,
    looks: figures::Looks,
}

impl WorldView {
    pub fn new() -> WorldView {
        WorldView::default()
    }

    /// Takes up a game in an edited world, and keeps the pictures that the edit leaves true.
    pub fn follow_edit(&mut self, game: &Game) {
        let (area, plan) = (game.area(), Plan::of(game));
        self.shown.take_if(|(world, location, compositor)| {
            let is_alike = world.area(*location).is_some_and(|old| {
                (old.location, old.size(), &old.look) == (area.location, area.size(), &area.look)
            });
            !is_alike || !Rc::ptr_eq(&compositor.plan.skin.art, &plan.skin.art)
        });
        if let Some((world, _, compositor)) = &mut self.shown {
            (*world, self.looks) = (game.world().clone(), figures::Looks::default());
            compositor.follow_edit(plan, game);
        }
    }

    /// Fills the frame with the place that the party is in.
    pub fn draw(&mut self, frame: &mut Frame, game: &Game, shot: &Shot) {
        let (world, location) = (game.world(), game.place().location);
        self.shown.take_if(|shown| !Arc::ptr_eq(&shown.0, world) || shown.1 != location);
        let (_, _, compositor) = self.shown.get_or_insert_with(|| {
            self.looks = figures::Looks::default();
            (world.clone(), location, Compositor::new(Plan::of(game), Some(game)))
        });
        // What stands a few cells out of sight can still reach into it.
        let (size, margin) = ([frame.width(), frame.height()], 4 * CELL);
        let first = cell_at(size, shot.centre, [-margin; 2]);
        let last = cell_at(size, shot.centre, size.map(|side| side + margin));
        if !compositor.plan.is_current(game, first, last) {
            compositor.revise(Plan::of(game), game);
        }
        compositor.draw(
            frame,
            game.clock().minute_of_day().into(),
            &figures::party(game, shot, &mut self.looks),
            shot,
        );
    }
}
