//! Writes contact sheets of the classic art, the people, the monsters and the fights.
//!
//! `cargo run -p dryfork-render --example figures -- FOLDER`

use dryfork_core::view::Standing;
use dryfork_core::{Event, Game, ItemId, Script, Slot, Start, World, session::Replay};
use dryfork_formats::graphics::{EGA, Masked, Picture};
use dryfork_render::canvas::Frame;
use dryfork_render::classic;
use dryfork_render::fight::{FightScene, FightShot};
use dryfork_render::icons;
use dryfork_render::monsters::{self, Breed};
use dryfork_render::people::{self, Facing, Health, Look, Pose, Stance};
use std::sync::Arc;
use std::{error::Error, fs::File, path::Path};

const PACK: &[u8] = include_bytes!("../../../assets-generated/scenarios/dry-fork.pack");

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name a folder to write to")?;
    std::fs::create_dir_all(&folder)?;
    let world = World::from_pack("dry-fork.pack", PACK)?;
    let looks = looks(&world);
    let sheets = [
        ("classic", classic_sheet(&looks)),
        ("people", people_sheet(&looks)),
        ("icons", icon_sheet(&world)),
        ("fights", fight_sheet(&world, [640, 360], 110)),
        ("fights-upright", fight_sheet(&world, [292, 560], 240)),
        ("rounds", round_sheet(&world)),
        ("fighters", fighter_sheet(&looks)),
        ("monsters", monster_sheet()),
        ("portraits", portrait_sheet(&looks)),
    ];
    for (name, sheet) in sheets {
        write(&Path::new(&folder).join(format!("{name}.png")), &sheet)?;
    }
    Ok(())
}

fn write(path: &Path, frame: &Frame) -> Result<(), Box<dyn Error>> {
    let mut png =
        png::Encoder::new(File::create(path)?, frame.width() as u32, frame.height() as u32);
    png.set_color(png::ColorType::Rgba);
    Ok(png.write_header()?.write_image_data(frame.bytes())?)
}

/// Lays pictures out in rows, on a plain ground.
fn sheet(width: i32, gap: i32, pictures: &[Frame]) -> Frame {
    let (mut x, mut y, mut bottom) = (gap, gap, 0);
    let mut places = Vec::new();
    for picture in pictures {
        if x + picture.width() > width {
            (x, y) = (gap, bottom + gap);
        }
        places.push((x, y));
        (x, bottom) = (x + picture.width() + gap, bottom.max(y + picture.height()));
    }
    let mut sheet = Frame::new(width, bottom + gap);
    sheet.pixels_mut().fill([0xda, 0xb0, 0x72, 255]);
    for (picture, (x, y)) in pictures.iter().zip(places) {
        for (index, &[r, g, b, _]) in (0..).zip(picture.pixels()).filter(|(_, pixel)| pixel[3] > 0)
        {
            sheet.set(x + index % picture.width(), y + index / picture.width(), [r, g, b]);
        }
    }
    sheet
}

fn ega<const W: usize, const H: usize>(picture: &Picture<W, H>) -> Frame {
    let mut frame = Frame::new(W as i32, H as i32);
    for (index, &colour) in (0..).zip(picture.pixels()) {
        frame.set(index % W as i32, index / W as i32, EGA[usize::from(colour)]);
    }
    frame
}

fn masked(sprite: &Masked) -> Frame {
    let mut frame = ega(&sprite.picture);
    for (pixel, &visible) in frame.pixels_mut().iter_mut().zip(sprite.visible.as_flattened()) {
        pixel[3] = if visible { 255 } else { 0 };
    }
    frame
}

fn classic_sheet(looks: &[Look]) -> Frame {
    let mut all: Vec<Frame> = classic::tiles().iter().map(ega).collect();
    all.extend(classic::sprites().iter().chain(&classic::cursors()).map(masked));
    all.extend([ega(&classic::title("Dry Fork")), ega(&classic::ending().picture)]);
    all.extend(looks[..8].iter().map(|look| ega(&classic::portrait(look).picture)));
    sheet(584, 2, &all)
}

/// The scenario's recruits and party, and then people drawn by lot.
fn looks(world: &Arc<World>) -> Vec<Look> {
    let game = Game::new(world.clone(), Start { seed: 1, create: false });
    let named = world.areas().flat_map(|area| &area.npcs).chain(game.party().members());
    named.map(|member| Look::of_member(world, member)).chain((0..16).map(Look::from_seed)).collect()
}

fn people_sheet(looks: &[Look]) -> Frame {
    let mut all = Vec::new();
    for look in &looks[..16] {
        for facing in [Facing::South, Facing::East, Facing::North] {
            for stance in [Stance::Stand, Stance::Walk(0), Stance::Walk(2)] {
                all.push(Frame::from_sprite(&people::figure(look, facing, stance)));
            }
        }
        all.push(Frame::from_sprite(&people::figure(look, Facing::South, Stance::Lie)));
    }
    sheet(418, 0, &all)
}

fn portrait_sheet(looks: &[Look]) -> Frame {
    let mut all: Vec<Frame> =
        looks.iter().map(|look| people::portrait(look, Health::Well, 0.0)).collect();
    all.extend(
        [Health::Hurt, Health::Unconscious, Health::Dead]
            .map(|health| people::portrait(&looks[4], health, 0.0)),
    );
    all.extend(looks[..3].iter().map(|look| people::portrait(look, Health::Well, 4.0)));
    sheet(398, 2, &all)
}

const POSES: [Pose; 8] = [
    Pose::Ready,
    Pose::Aim,
    Pose::Strike,
    Pose::Hurt,
    Pose::Run,
    Pose::Stride,
    Pose::Kneel,
    Pose::Down,
];

fn fighter_sheet(looks: &[Look]) -> Frame {
    let poses = |look| POSES.map(|pose| Frame::from_sprite(&people::fighter(look, pose)));
    sheet(576, 0, &looks[..8].iter().flat_map(poses).collect::<Vec<_>>())
}

fn monster_sheet() -> Frame {
    let hints = "raider,scavenger,hound,brown dog,glass beetle,white crawler,rust drone,scorpion,snake,brute,robot,\
                 grey boar,gold wasp,black buzzard,olive toad,red crayfish,gold walker";
    let mut all = Vec::new();
    for breed in hints.split(',').map(|hint| Breed::of(hint, 3, 3, hint)) {
        all.push(Frame::from_sprite(&monsters::map_figure(&breed, 0)));
        let poses = POSES.iter().filter(|pose| !matches!(pose, Pose::Stride | Pose::Kneel));
        all.extend(poses.map(|&pose| Frame::from_sprite(&monsters::fighter(&breed, pose))));
    }
    sheet(456, 0, &all)
}

fn icon_sheet(world: &World) -> Frame {
    let ids = (1..=world.notes().items.len() as u8).map(ItemId);
    sheet(160, 2, &ids.map(|id| icons::item(world, id)).collect::<Vec<_>>())
}

/// Each fight of the walkthrough as it opens, and its events.
fn fights(world: &Arc<World>) -> Vec<(FightScene, Vec<(Event, Standing)>)> {
    let script =
        Script::parse("walkthrough", world.notes().walkthrough.as_bytes()).expect("it compiled");
    let whole = Replay::of(world.clone(), &script).expect("it wins").session;
    let mut game = whole.after(0).game().clone();
    let mut fights = Vec::new();
    for &key in whole.keys() {
        let before = game.clone();
        game.press(key);
        for (event, after) in game.events().iter().zip(game.standings_since(&before)) {
            fights.extend(FightScene::opening(&before, event).map(|scene| (scene, Vec::new())));
            if let Some((_, events)) = fights.last_mut() {
                events.push((event.clone(), after));
            }
        }
    }
    fights
}

fn shoot(scene: &mut FightScene, [width, height]: [i32; 2], shot: FightShot) -> Frame {
    let mut frame = Frame::new(width, height);
    scene.draw(&mut frame, &shot);
    frame
}

fn fight_sheet(world: &Arc<World>, size: [i32; 2], floor: u32) -> Frame {
    let shot = FightShot {
        progress: 1.0,
        floor,
        asking: Some(Slot(2)),
        target: Some(1),
        ..FightShot::default()
    };
    let all: Vec<Frame> =
        fights(world).iter_mut().map(|(scene, _)| shoot(scene, size, shot)).collect();
    sheet(1290, 2, &all)
}

/// The first events of each fight, each caught just after it lands.
fn round_sheet(world: &Arc<World>) -> Frame {
    let mut all = Vec::new();
    for (mut scene, events) in fights(world) {
        let shown = events.iter().filter_map(|(event, after)| {
            let shot = FightShot { progress: 0.47, ..FightShot::default() };
            (scene.begin(event, after) > 0.0).then(|| shoot(&mut scene, [420, 190], shot))
        });
        all.extend(shown.step_by(2).take(9));
    }
    sheet(1270, 2, &all)
}
