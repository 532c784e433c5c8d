//! A moment of a game, drawn as the main page draws it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use dryfork_core::{Game, Place};
use dryfork_render::canvas::Frame;
use dryfork_render::fight::{FightScene, FightShot};
use dryfork_render::people::Facing;
use dryfork_render::world::{Shot, Walker, WorldView};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 180;

/// A PNG as a `data:` address. `trail` is where the party has walked, ending where it stands.
pub(super) fn draw(game: &Game, trail: &[Place]) -> String {
    let mut frame = Frame::new(WIDTH, HEIGHT);
    if let Some(mut fight) = FightScene::new(game) {
        fight.draw(&mut frame, &FightShot { progress: 1.0, still: true, ..FightShot::default() });
    } else {
        let (walkers, Place { x, y, .. }) = (single_file(game, trail), game.place());
        let centre = [x.into(), y.into()];
        let shot = Shot { centre, walkers: &walkers, still: true, ..Shot::default() };
        WorldView::new().draw(&mut frame, game, &shot);
    }
    let png = encode(&frame).expect("a vector has room for a picture of this size");
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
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

fn encode(frame: &Frame) -> Result<Vec<u8>, png::EncodingError> {
    let colours: Vec<u8> = frame.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Pixel art repeats its colours exactly, and a filter would hide that from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&colours)?;
    writer.finish()?;
    Ok(bytes)
}
