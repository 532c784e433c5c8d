//! An author's own pictures, tiles and music, the worlds, and the catalogue.

use crate::small_game;
use crate::support::*;
use dryfork_core::{Game, Start};
use dryfork_render::art_set::{ArtSet, Role};
use dryfork_render::canvas::Frame;
use dryfork_render::world::{Shot, WorldView};
use png::{BitDepth, ColorType};

const PINK: [u8; 4] = [250, 10, 200, 255];
const LIME: [u8; 4] = [120, 250, 10, 255];

fn encoded(size: [u32; 2], kind: (ColorType, BitDepth), samples: &[u8], palette: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if !palette.is_empty() {
        encoder.set_palette(palette);
        encoder.set_trns(&[0][..]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

fn drawn([width, height]: [u32; 2], colour: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let samples: Vec<_> =
        (0..width * height).flat_map(|at| colour(at % width, at / width)).collect();
    encoded([width, height], (ColorType::Rgba, BitDepth::Eight), &samples, &[])
}

/// `i` is of the tile "ice", and there is a "thing" two cells on.
fn with_art(art: &str) -> Scratch {
    let source = small_game("..ii....W", "legend.i.tile = 'ice'\nscenery.thing = [[6, 1]]");
    source.write("art.toml", format!("{art}\n[tile.ice]\nlike = 'salt crust'"));
    source
}

/// The map, after resting so many hours from eight in the morning.
fn view(source: &Scratch, hours: usize, time: f32) -> Frame {
    let (mut game, mut frame) =
        (Game::new(source.world(), Start { seed: 1, create: false }), Frame::new(200, 100));
    for _ in 0..hours {
        game.press("R".parse().unwrap());
    }
    WorldView::new().draw(&mut frame, &game, &Shot { centre: [5.0, 1.0], time, ..Shot::default() });
    frame
}

fn count(frame: &Frame, is_wanted: impl Fn([u8; 4]) -> bool) -> usize {
    frame.pixels().iter().filter(|&&pixel| is_wanted(pixel)).count()
}

fn is_pink([red, green, blue, _]: [u8; 4]) -> bool {
    red > 150 && green < 50 && blue > 120
}

#[test]
fn a_prop_takes_the_light_of_the_hour_but_its_glow_does_not() {
    let source = with_art("prop.thing = { file = 'Art/Thing.png', glow = '#78fa0a' }");
    source.write("art/thing.PNG", drawn([10, 20], |_, y| if y < 4 { LIME } else { PINK }));
    let [noon, night] = [4, 16].map(|hours| view(&source, hours, 0.0));
    assert_eq!([&noon, &night].map(|frame| count(frame, is_pink)), [160, 0]);
    assert_eq!([&noon, &night].map(|frame| count(frame, |pixel| pixel == LIME)), [40, 40]);

    source.edit("art.toml", "glow", "light = 60, glow");
    assert!(count(&view(&source, 16, 0.0), is_pink) > 50, "it stands in its own lamp");
}

#[test]
fn a_tile_of_the_scenario_s_own_has_its_name_its_ground_and_its_frames() {
    let source = with_art("ground.ice = { file = 'ice.png', frames = 2, pace = 500 }");
    source.write("ice.png", drawn([32, 16], |x, _| if x < 16 { PINK } else { LIME }));
    let [first, second] = [0.1, 0.6].map(|time| count(&view(&source, 4, time), is_pink));
    assert!(first > 100 && second == 0, "{first}, {second}");

    let game = Game::new(source.world(), Start { seed: 1, create: false });
    let sight = game.sight(3, 1);
    assert_eq!((&*game.name_of(&sight), sight.glyph, sight.passable), ("Ice", 's', true));
    source.edit("art.toml", "like", "solid = true\nlike");
    assert!(!Game::new(source.world(), Start { seed: 1, create: false }).sight(3, 1).passable);
}

#[test]
fn every_kind_of_png_gives_the_same_picture() {
    use {BitDepth::*, ColorType::*};
    let kinds: [(_, &[u8], &[u8]); 4] = [
        ((Rgba, Eight), &[0, 0, 0, 0, 90, 90, 90, 255], &[]),
        ((GrayscaleAlpha, Eight), &[9, 20, 90, 200], &[]),
        ((GrayscaleAlpha, Sixteen), &[0, 0, 0, 0, 90, 90, 255, 255], &[]),
        ((Indexed, One), &[0b0100_0000], &[255, 0, 255, 90, 90, 90]),
    ];
    for (kind, samples, palette) in kinds {
        let source = with_art("prop.thing = 'a.png'");
        source.write("a.png", encoded([2, 1], kind, samples, palette));
        let art = ArtSet::of(&source.world());
        let shown = art.get(Role::Prop, "thing", "").unwrap().show(&art.colours(), 0, 0.0);
        assert_eq!(shown.pixels(), [[0; 4], [90, 90, 90, 255]], "{kind:?}");
    }
}

#[test]
fn a_tileset_gives_its_tiles_its_animations_and_its_terrain_in_either_form() {
    let xml = r#"<tileset tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="../sheet.png"/>
        <tile id="1" type="torch"><animation><frame tileid="1" duration="250"/><frame tileid="0" duration="250"/></animation></tile>
        <wangsets><wangset name="Hedge"><wangtile tileid="0" wangid="0,0,0,0,0,0,0,0"/><wangtile tileid="1" wangid="1,0,1,0,1,0,1,0"/></wangset></wangsets></tileset>"#;
    let json = r#"{"tilewidth":16,"tileheight":16,"margin":1,"spacing":2,"image":"../sheet.png",
        "tiles":[{"id":1,"type":"torch","animation":[{"tileid":1,"duration":250},{"tileid":0,"duration":250}]}],
        "wangsets":[{"name":"Hedge","wangtiles":[{"tileid":0,"wangid":[0,0,0,0,0,0,0,0]},{"tileid":1,"wangid":[1,0,1,0,1,0,1,0]}]}]}"#;
    for (name, text) in [("sets/a.tsx", xml), ("sets/a.tsj", json)] {
        let source = with_art(&format!(
            "prop.thing = {{ tileset = '{name}', tile = 'torch' }}\nwall.ice = {{ tileset = '{name}', terrain = 'hedge' }}"
        ));
        source.write(name, text).write(
            "sheet.png",
            drawn([36, 18], |x, _| match x {
                1..17 => PINK,
                19..35 => LIME,
                _ => [0, 0, 0, 255],
            }),
        );
        let art = ArtSet::of(&source.world());
        let colours = |role, name, row, time| {
            art.get(role, name, "").unwrap().show(&art.colours(), row, time).pixels().to_vec()
        };
        assert_eq!(
            [0.1, 0.3].map(|time| colours(Role::Prop, "thing", 0, time)),
            [[LIME; 256], [PINK; 256]]
        );
        assert_eq!(
            [0, 15].map(|joins| colours(Role::Wall, "ice", joins, 0.0)),
            [[PINK; 256], [LIME; 256]]
        );
    }
}

#[test]
fn a_file_that_will_not_do_is_named_with_its_cure() {
    let whole = drawn([20, 20], |_, _| PINK);
    let claiming = |side: u32| {
        let mut bytes = whole.clone();
        bytes[16..24].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        let checksum = crc32fast::hash(&bytes[12..29]);
        bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
        bytes
    };
    let cases: [(&str, &str, Vec<u8>, [&str; 2]); 11] = [
        ("prop.thing = 'b.png'", "a.png", whole.clone(), ["there is no file b.png", "add it"]),
        (
            "prop.thing = '../a.png'",
            "a.png",
            whole.clone(),
            ["outside the scenario's folder", "move it"],
        ),
        (
            "prop.thing = 'a.png'",
            "a.png",
            whole[..60].into(),
            ["a.png cannot be read as a PNG", "export it again"],
        ),
        (
            "prop.thing = 'a.png'",
            "a.png",
            claiming(60_000),
            ["a.png is 60000 by 60000", "true size"],
        ),
        (
            "prop.thing = 'a.png'",
            "a.png",
            claiming(4000),
            ["claims to be 4000 by 4000", "export it again"],
        ),
        (
            "wall.ice = 'a.png'",
            "a.png",
            whole.clone(),
            ["a frame of a.png is 20 by 20", "no enlargement"],
        ),
        (
            "prop.thing = { file = 'a.png', frames = 3 }",
            "a.png",
            whole.clone(),
            ["not 3 equal frames", "mend `frames`"],
        ),
        (
            "prop.thing = { file = 'a.png', at = [8, 0], size = [16, 16] }",
            "a.png",
            whole.clone(),
            ["reaches to 24 by 16", "one frame"],
        ),
        (
            "music.fight = 'a.ogg'",
            "a.ogg",
            whole.clone(),
            ["a.ogg cannot be read as sound", "export it again"],
        ),
        (
            "music.fight = 'a.tune'",
            "a.tune",
            "tempo 90\nharp: a3 h4".into(),
            ["a.tune, line 2", "write such as"],
        ),
        ("music.fihgt = 'boss'", "a.tune", Vec::new(), ["no occasion or map called", "`fight`"]),
    ];
    for (art, name, bytes, said) in cases {
        let source = with_art(art);
        let refusal = source.write(name, bytes).refusal();
        said.into_iter().chain(["art.toml:1:"]).for_each(|words| assert_says(&refusal, words));
    }
}

#[test]
fn too_many_colours_and_a_picture_of_nothing_are_warned_of() {
    let source = with_art("prop.thing = 'a.png'\nprop.thign = 'a.png'");
    source.write("a.png", drawn([20, 20], |x, y| [x as u8 * 12, y as u8 * 12, 99, 255]));
    let said = source.run("check .");
    for words in ["400 colours", "nothing is drawn with the picture \"thign\""] {
        assert_says(&(said.out.clone() + &said.errors), words);
    }
}

#[test]
fn a_new_game_in_each_world_is_sound_and_carries_that_world_alone() {
    for name in ["snow", "forest", "marsh", "coast", "city", "cave", "indoors"] {
        let source = Scratch::new();
        source.run(&format!("new . --world {name}")).last_line();
        assert_says(source.run("check .").last_line(), "no errors, no warnings");
        let art = ArtSet::of(&source.world());
        assert!(art.realms.iter().map(|realm| &realm.name).eq([name]));
        assert!(
            [Role::Title, Role::Fighter]
                .iter()
                .all(|&role| art.pictures.iter().any(|it| it.role == role))
        );
    }
    assert!(crate::new_game().world().files().get(dryfork_render::art_set::FILE).is_none());
}

#[test]
fn the_catalogue_has_a_picture_for_each_kind_of_word_and_replaces_only_itself() {
    let folder = Scratch::new();
    folder.run("catalogue").last_line();
    let page = folder.read("catalogue.html");
    for caption in [
        "snow, ice, winter",
        "orchard",
        "Y cactus: pine",
        "windmill",
        "boiler",
        "bear",
        "wolf",
        "sombrero",
        "valve",
    ] {
        assert_says(&page, &format!("\"><figcaption>{caption}<"));
    }
    folder.write("catalogue.html", "Mine.").run("catalogue").assert_fails(64, "is no catalogue");
}
