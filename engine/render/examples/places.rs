//! Writes the title and slides of a scenario, and for each map that its walkthrough enters: the place by day
//! and by night, and its first fight.
//!
//! `cargo run -p dryfork-render --example places -- PACK FOLDER 640x360`

use dryfork_core::{Game, Key, Mode, Script, World, session::Replay};
use dryfork_render::fight::{FightScene, FightShot};
use dryfork_render::people::Facing;
use dryfork_render::world::{Shot, Walker, WorldView};
use dryfork_render::{
    art_set::{ArtSet, Role},
    canvas::Frame,
    title::TitleView,
};
use std::{collections::BTreeSet, error::Error, fs::File, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [pack, folder, size] = arguments.as_slice() else {
        return Err("give a pack, a folder to write to, and a size such as 640x360".into());
    };
    let (width, height) = size.split_once('x').ok_or("give the size as WIDTHxHEIGHT")?;
    let mut frame = Frame::new(width.parse()?, height.parse()?);
    std::fs::create_dir_all(folder)?;
    let write = |name: &str, frame: &Frame| -> Result<(), Box<dyn Error>> {
        let file = File::create(Path::new(folder).join(name).with_extension("png"))?;
        let mut png = png::Encoder::new(file, frame.width() as u32, frame.height() as u32);
        png.set_color(png::ColorType::Rgba);
        Ok(png.write_header()?.write_image_data(frame.bytes())?)
    };

    let world = World::from_pack(pack, &std::fs::read(pack)?)?;
    let art = ArtSet::try_of(&world)?;
    TitleView::default().draw(&mut frame, &art, 5.0, false);
    write("title", &frame)?;
    for slide in art.pictures.iter().filter(|picture| picture.role == Role::Slide) {
        write(&format!("slide-{}", slide.name), &slide.show(&art.colours(), 0, 0.0))?;
    }
    let script = Script::parse("the walkthrough", world.notes().walkthrough.as_bytes())?;
    let replay = Replay::of(world, &script)?;
    let (mut game, mut drawn) = (replay.session.after(0).game().clone(), BTreeSet::new());
    for &key in replay.session.keys() {
        let location = game.place().location;
        if *game.mode() == Mode::Map && drawn.insert((location, false)) {
            for (name, hour) in [("day", 10), ("night", 22)] {
                draw_at(&mut frame, game.clone(), hour)?;
                write(&format!("{location}-{name}"), &frame)?;
            }
        } else if let Some(mut fight) =
            FightScene::new(&game).filter(|_| drawn.insert((location, true)))
        {
            fight.draw(
                &mut frame,
                &FightShot { time: 5.0, progress: 1.0, floor: 30, ..FightShot::default() },
            );
            write(&format!("{location}-fight"), &frame)?;
        }
        game.press(key);
    }
    Ok(())
}

/// The party rests until that hour.
fn draw_at(frame: &mut Frame, mut game: Game, hour: u32) -> Result<(), Box<dyn Error>> {
    let rest: Key = "R".parse()?;
    for _ in 0..(hour + 24 - u32::from(game.clock().minute_of_day()) / 60) % 24 {
        game.press(rest);
    }
    let [x, y] = [game.place().x, game.place().y].map(f32::from);
    let walkers = [0.0, 1.0, 2.0].map(|behind| Walker {
        at: [x - behind, y],
        facing: Facing::East,
        stride: None,
    });
    WorldView::new().draw(
        frame,
        &game,
        &Shot { time: 5.0, centre: [x + 2.0, y - 2.0], walkers: &walkers, ..Shot::default() },
    );
    Ok(())
}
