//! The worlds that are shut in.

use super::{Kit, World};
use crate::props::{furniture, stones};
use crate::title::Dusk;
use crate::{floors, grounds, skylines, walls};
use dryfork_render::art_set::{Motes, Role};
use dryfork_render::canvas::Sprite;
use dryfork_render::palette::*;

/// Standard tiles, by their numbers.
const SAND_TILE: u8 = 0;
const MESA: u8 = 8;
const ADOBE_WALL: u8 = 16;
const PLANKS: u8 = 17;
const CONCRETE_FLOOR: u8 = 27;
const CONCRETE_WALL: u8 = 28;

pub(super) const CAVE: World = World {
    words: &["cave", "caves", "mine"],
    tile_names: &[
        ("sand", "cave floor"),
        ("concrete floor", "cave floor"),
        ("mesa rock", "rock"),
        ("concrete wall", "rock"),
        ("cactus", "crystal"),
        ("dead tree", "stalagmite"),
    ],
    creatures: ["bat", "slime", "troll"],
    furnish: cave,
    skyline: skylines::cave,
    dusk: Dusk {
        sky: [0x140f1f; 4],
        light: 0x8890c8,
        has_aurora: false,
        landmark: crate::props::built::timbers,
        wings: |height, _| {
            let mut sprite = Sprite::new(height / 2, height);
            stones::spire(&mut sprite, [height / 4, height - 1], height - 2, height / 6);
            sprite
        },
    },
};

fn cave(kit: &mut Kit) {
    kit.recolour(SAND, [0x2c2030, 0x54404a, 0x806860, 0xa08874, 0xb8a080, 0xd8c49c]);
    kit.recolour(CLAY, [0x1e1a2c, 0x382e3e, 0x544650, 0x6c5a5c, 0x84706a, 0xa08c7c]);
    kit.recolour(ROCK, [0x1a1428, 0x342c48, 0x544868, 0x786890, 0x504468, 0xa898b8]);
    kit.ground("sand", grounds::bedrock());
    kit.ground("mesa rock", grounds::darkness());
    kit.ground("plank floor", grounds::boards(WOOD));
    kit.add(Role::Backdrop, "floor", vec![floors::cavern()]);
    kit.wall("adobe wall", walls::stones(STONE));
    kit.swap("cactus", &["crystal"]);
    kit.swap("snag", &["stalagmite"]);
    kit.swap("bush", &["glowcaps"]);
    kit.swap("boulder", &["rock"]);
    for plant in ["grass", "reeds", "flowers"] {
        kit.swap(plant, &["pebbles"]);
    }
    kit.realm.likenesses = vec![(CONCRETE_FLOOR, SAND_TILE), (CONCRETE_WALL, MESA)];
    kit.realm.shut_in = Some((MESA, [rgb(0xa4a8dc), rgb(0x7478b0)]));
    let drips = Motes {
        ink: WATER.at(4),
        count: 3,
        drift: [0, 120],
        sway: 0,
        size: [1, 3],
        opacity: [60; 2],
    };
    kit.realm.weather = vec![
        drips,
        Motes {
            ink: GLOW.at(3),
            count: 6,
            drift: [2, -4],
            sway: 9,
            size: [1, 1],
            opacity: [80; 2],
        },
    ];
    kit.air("drips hollow", "drips hollow");
}

pub(super) const INDOORS: World = World {
    words: &["indoors", "room", "rooms"],
    tile_names: &[
        ("sand", "floor"),
        ("hardpan", "tiled floor"),
        ("road", "carpet"),
        ("street", "carpet"),
        ("salt crust", "carpet"),
        ("adobe wall", "wall"),
        ("mesa rock", "wall"),
        ("concrete wall", "wall"),
        ("cactus", "bookcase"),
        ("dead tree", "clock"),
        ("boulder", "table"),
        ("rubble", "armchair"),
        ("scrub", "floor"),
    ],
    creatures: ["cat", "mimic", "moth"],
    furnish: indoors,
    skyline: skylines::room,
    dusk: Dusk {
        sky: [0x140f1f; 4],
        light: 0xa090b0,
        has_aurora: false,
        landmark: |take| skylines::doubled(&furniture::table(take)),
        wings: |_, _| Sprite::default(),
    },
};

fn indoors(kit: &mut Kit) {
    const HARDPAN: u8 = 1;
    const SCRUB: u8 = 2;
    const ROAD: u8 = 3;
    const SALT_CRUST: u8 = 5;
    const STREET: u8 = 18;
    kit.realm.likenesses = vec![
        (MESA, ADOBE_WALL),
        (CONCRETE_WALL, ADOBE_WALL),
        (SAND_TILE, PLANKS),
        (SCRUB, PLANKS),
        (HARDPAN, CONCRETE_FLOOR),
        (ROAD, STREET),
        (SALT_CRUST, STREET),
    ];
    kit.ground("plank floor", grounds::boards(WOOD));
    kit.ground("sand", grounds::boards(WOOD));
    kit.ground("concrete floor", grounds::chequers());
    kit.ground("street", grounds::carpet());
    kit.ground("adobe wall", grounds::slates());
    kit.add(Role::Backdrop, "floor", vec![floors::parlour()]);
    kit.wall("adobe wall", walls::papered());
    kit.swap("cactus", &["bookcase"]);
    kit.swap("snag", &["clock"]);
    kit.swap("boulder", &["table"]);
    kit.swap("rubble", &["chair"]);
    kit.swap("lamp", &["candles"]);
    kit.swap("campfire", &["hearth"]);
    kit.swap("bush", &["aspidistra"]);
    kit.realm.shut_in = Some((ADOBE_WALL, [rgb(0x8c84b4), rgb(0x646098)]));
    kit.realm.haze = (rgb(0xfff4e4), 80);
    kit.realm.weather = vec![Motes {
        ink: LINEN.at(5),
        count: 10,
        drift: [2, 2],
        sway: 8,
        size: [1, 1],
        opacity: [45; 2],
    }];
    kit.air("clock creaks", "clock creaks");
}
