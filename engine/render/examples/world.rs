//! Writes pictures of the title, of every map that a scenario's walkthrough enters, and of the
//! party at some of its steps.
//!
//! `cargo run -p dryfork-render --example world -- PACK FOLDER 640x360 17 76 213`

use dryfork_core::{Game, Script, World, session::Replay};
use dryfork_render::people::Facing;
use dryfork_render::world::{self, Shot, Walker, WorldView};
use dryfork_render::{art_set::ArtSet, canvas::Frame, title::TitleView};
use std::{error::Error, fs::File, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [pack, folder, size, steps @ ..] = arguments.as_slice() else {
        return Err("give a pack, a folder to write to, a size such as 640x360, and steps".into());
    };
    let (width, height) = size.split_once('x').ok_or("give the size as WIDTHxHEIGHT")?;
    let mut frame = Frame::new(width.parse()?, height.parse()?);
    std::fs::create_dir_all(folder)?;
    let path = |name: &str| Path::new(folder).join(name).with_extension("png");

    let world = World::from_pack(pack, &std::fs::read(pack)?)?;
    TitleView::default().draw(&mut frame, &ArtSet::try_of(&world)?, 5.0, false);
    write(&path("title"), &frame)?;

    let script = Script::parse("the walkthrough", world.notes().walkthrough.as_bytes())?;
    let replay = Replay::of(world, &script)?;
    let (mut game, mut drawn) = (replay.session.after(0).game().clone(), Vec::new());
    for &key in replay.session.keys() {
        if !drawn.contains(&game.place().location) {
            drawn.push(game.place().location);
            write(&path(&format!("map-{}", game.place().location)), &whole_map(&game))?;
        }
        game.press(key);
    }
    for step in steps {
        let session = replay.session.after(replay.keys_to_step(step.parse()?));
        let game = session.game();
        let walkers = file(&replay, game);
        let shot = Shot { time: 5.0, centre: walkers[0].at, walkers: &walkers, ..Shot::default() };
        WorldView::new().draw(&mut frame, game, &shot);
        write(&path(step), &frame)?;
        let location = game.place().location;
        let seen = |x, y| session.has_seen(dryfork_core::Place { location, x, y });
        write(&path(&format!("{step}-chart")), &world::chart(game, seen))?;
    }
    Ok(())
}

fn whole_map(game: &Game) -> Frame {
    let side = i32::from(game.area().size());
    let mut frame = Frame::new(side * world::CELL, side * world::CELL);
    let shot = Shot { time: 5.0, centre: [(side - 1) as f32 / 2.0; 2], ..Shot::default() };
    WorldView::new().draw(&mut frame, game, &shot);
    frame
}

/// The party, strung out along the leader's last steps.
fn file(replay: &Replay, game: &Game) -> Vec<Walker> {
    let place = |back: u32| {
        let keys = replay.keys_to_step(game.steps().saturating_sub(back));
        Some(replay.session.after(keys).game().place())
            .filter(|p| p.location == game.place().location)
    };
    let walker = |back: u32| {
        let here = place(back).unwrap_or(game.place());
        let before = place(back + 1).unwrap_or(here);
        let facing = if here.x > before.x {
            Facing::East
        } else if here.x < before.x {
            Facing::West
        } else if here.y < before.y {
            Facing::North
        } else {
            Facing::South
        };
        Walker { at: [here.x.into(), here.y.into()], facing, stride: None }
    };
    (0..game.party().members().len() as u32).map(walker).collect()
}

fn write(path: &Path, frame: &Frame) -> Result<(), Box<dyn Error>> {
    let mut png =
        png::Encoder::new(File::create(path)?, frame.width() as u32, frame.height() as u32);
    png.set_color(png::ColorType::Rgba);
    Ok(png.write_header()?.write_image_data(frame.bytes())?)
}
