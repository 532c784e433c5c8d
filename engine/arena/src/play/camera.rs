//! A moment of a game, drawn as the main page draws it.

use dryfork_core::{Game, Place};
use dryfork_render::canvas::Frame;
use dryfork_render::fight::{FightScene, FightShot};
use dryfork_render::people::Facing;
use dryfork_render::world::{Shot, Walker, WorldView};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 180;

/// It keeps the art of the last map, which takes far longer to make than a picture does.
#[derive(Default)]
pub struct Camera(WorldView);

impl Camera {
    /// Red, green and blue, row by row. `trail` is where the party has walked, up to where it is.
    pub(crate) fn shoot(&mut self, game: &Game, trail: &[Place]) -> Vec<u8> {
        let mut frame = Frame::new(WIDTH as i32, HEIGHT as i32);
        if let Some(mut fight) = FightScene::new(game) {
            fight.draw(
                &mut frame,
                &FightShot { progress: 1.0, still: true, ..FightShot::default() },
            );
        } else {
            let (walkers, Place { x, y, .. }) = (single_file(game, trail), game.place());
            let centre = [x.into(), y.into()];
            let shot = Shot { centre, walkers: &walkers, still: true, ..Shot::default() };
            self.0.draw(&mut frame, game, &shot);
        }
        frame.pixels().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }
}

/// The party, strung out along its last steps on this map.
fn single_file(game: &Game, trail: &[Place]) -> Vec<Walker> {
    let here = game.place();
    let steps = trail.iter().rev().take_while(|place| place.location == here.location);
    let steps: Vec<_> = steps.take(game.party().members().len() + 1).collect();
    let back = |count: usize| *steps.get(count).or(steps.last()).copied().unwrap_or(&here);
    let walker = |index| {
        let (at, before) = (back(index), back(index + 1));
        let facing = if at.x > before.x {
            Facing::East
        } else if at.x < before.x {
            Facing::West
        } else if at.y < before.y {
            Facing::North
        } else {
            Facing::South
        };
        Walker { at: [at.x.into(), at.y.into()], facing, stride: None }
    };
    (0..game.party().members().len()).map(walker).collect()
}
