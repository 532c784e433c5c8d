//! Scenes as the main page draws them. Each is a PNG in `tests/pictures`, and any pixel that differs fails.

use std::fs;
use std::path::Path;

use dryfork_core::Game;
use dryfork_core::session::Replay;
use dryfork_render::art_set::ArtSet;
use dryfork_render::canvas::Frame;
use dryfork_render::fight::{FightScene, FightShot};
use dryfork_render::people::Facing;
use dryfork_render::title::TitleView;
use dryfork_render::world::{Shot, Walker, WorldView};

use crate::support::{walkthrough, world};

const SIZE: [i32; 2] = [480, 270];

fn scene(game: &Game) -> Frame {
    let (mut frame, at) =
        (Frame::new(SIZE[0], SIZE[1]), [game.place().x, game.place().y].map(f32::from));
    let walkers = [Walker { at, facing: Facing::South, stride: None }];
    match FightScene::new(game) {
        Some(mut fight) => {
            fight.draw(&mut frame, &FightShot { time: 5.0, progress: 1.0, ..FightShot::default() })
        }
        None => WorldView::new().draw(
            &mut frame,
            game,
            &Shot { time: 5.0, centre: at, walkers: &walkers, ..Shot::default() },
        ),
    }
    frame
}

/// Gives the name if the picture differs. `cargo xtask refresh` writes it instead.
fn compare(name: String, frame: &Frame) -> Option<String> {
    let path = Path::new("tests/pictures").join(&name).with_extension("png");
    let kept = fs::read(&path).ok().and_then(|bytes| {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().ok()?;
        let mut pixels = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut pixels).ok().map(|_| pixels)
    });
    if kept.as_deref() == Some(frame.bytes()) {
        return None;
    } else if std::env::var_os("UPDATE_EXPECT").is_none() {
        return Some(name);
    }
    let mut encoder =
        png::Encoder::new(fs::File::create(path).unwrap(), SIZE[0] as u32, SIZE[1] as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().unwrap().write_image_data(frame.bytes()).unwrap();
    None
}

#[test]
fn every_scene_is_as_its_picture() {
    let mut changed = Vec::new();
    let worlds = [0, 8, 19, 27, 38, 46, 57, 65, 76, 84, 95, 103, 114, 122];
    let scenarios: [(_, _, &[u32]); 3] = [
        ("dry-fork", "scenario/dry-fork", &[17, 76, 79, 161, 213, 259, 358]),
        ("worlds", "examples/worlds", &worlds),
        ("own-art", "tests/samples/art-1.pack", &[0, 1]),
    ];
    for (name, path, steps) in scenarios {
        let (world, mut title) = (world(path), Frame::new(SIZE[0], SIZE[1]));
        TitleView::default().draw(&mut title, &ArtSet::try_of(&world).unwrap(), 5.0, false);
        changed.extend(compare(format!("{name}-title"), &title));
        let replay = Replay::of(world.clone(), &walkthrough(&world)).unwrap();
        for &step in steps {
            let session = replay.session.after(replay.keys_to_step(step));
            changed.extend(compare(format!("{name}-{step:03}"), &scene(session.game())));
        }
    }
    assert!(changed.is_empty(), "{changed:?} differ. Run `cargo xtask refresh`, and look at them");
}
