//! Drawing the game: its map, or its fight.

use super::GameView;
use crate::viewport::Viewport;
use dryfork_core::Mode;
use dryfork_render::fight::FightShot;
use dryfork_render::world::{CELL, Shot};

impl GameView {
    /// `route` is the cells still to be walked, and `hover` the one under the mouse.
    pub(crate) fn draw(
        &mut self,
        viewport: &mut Viewport,
        time: f32,
        still: bool,
        route: &[[u8; 2]],
        hover: Option<[i16; 2]>,
    ) {
        let game = self.session.game();
        viewport.fit(self.playback.is_some());
        if let Some(playback) = &mut self.playback {
            let (asking, progress, floor) =
                (playback.asking, playback.progress(), viewport.floor());
            playback.scene.draw(
                &mut viewport.frame,
                &FightShot { time, progress, asking, target: None, still, floor },
            );
        } else {
            let hover = hover.and_then(|[x, y]| Some([x.try_into().ok()?, y.try_into().ok()?]));
            let (centre, walkers) =
                (self.party_walk.camera, &self.party_walk.walkers(game.party().members().len()));
            viewport.world.draw(
                &mut viewport.frame,
                game,
                &Shot { time, centre, walkers, route, hover, still, roofless: false },
            );
            viewport.place_signs(centre);
        }
    }

    /// The ending covers part of the picture, so the party moves into the rest. Behind the opening
    /// card the camera leans towards the first objective, to show where the game is going.
    pub(super) fn camera_offset(&self, size: [i32; 2]) -> [f32; 2] {
        let [width, height] = size.map(|side| side as f32 / CELL as f32);
        match self.game().mode() {
            Mode::Won if width > height => [width * 0.19, -1.0],
            Mode::Won => [0.0, height * 0.22],
            Mode::Map if width > height && self.game().steps() == 0 && !self.cards.is_empty() => {
                let goal = self.markers().destination;
                let south =
                    f32::from(goal.map_or(0, |goal| goal.y - i16::from(self.game().place().y)));
                // `clamp` would bring the printing of floats into the page, for its panic.
                [width * -0.04, south.max(height * -0.33).min(height * 0.33)]
            }
            _ => [0.0, 0.0],
        }
    }
}
