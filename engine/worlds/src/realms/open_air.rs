//! The worlds that have a sky.

use super::{Kit, World};
use crate::props::{built, plants};
use crate::title::Dusk;
use crate::{floors, grounds, skylines, walls};
use dryfork_render::art_set::{Motes, Role};
use dryfork_render::canvas::Sprite;
use dryfork_render::palette::*;

const FIREFLIES: Motes =
    Motes { ink: GLOW.at(4), count: 14, drift: [2, -2], sway: 12, size: [1, 1], opacity: [0, 100] };
const MIST: Motes =
    Motes { ink: SALT.at(4), count: 5, drift: [6, 0], sway: 5, size: [110, 12], opacity: [13, 9] };

pub(super) const SNOW_WORLD: World = World {
    words: &["snow", "ice", "winter"],
    tile_names: &[
        ("sand", "snow"),
        ("hardpan", "packed snow"),
        ("salt crust", "ice"),
        ("mesa rock", "crag"),
        ("cactus", "pine"),
        ("dead tree", "birch"),
        ("adobe wall", "wall"),
    ],
    creatures: ["bear", "yeti", "ghost"],
    furnish: snow,
    skyline: skylines::snow,
    dusk: Dusk {
        sky: [0x0c1030, 0x1e2c64, 0x58589c, 0xf0a890],
        light: 0x8c94d8,
        has_aurora: true,
        landmark: built::cabin,
        wings: plants::conifer,
    },
};

fn snow(kit: &mut Kit) {
    kit.recolour(SAND, [0x5a6494, 0x8494c0, 0xb0c2e0, 0xd4e0f0, 0xe6eef7, 0xfbfdff]);
    kit.recolour(CLAY, [0x3a3a58, 0x6a6a8a, 0x9c9cb6, 0xbcc0d2, 0xd2d8e6, 0xeaeff6]);
    kit.recolour(ROCK, [0x22233e, 0x383e5e, 0x535e7e, 0x7c8aa6, 0xdce6f2, 0xf6faff]);
    kit.recolour(WATER, [0x121a3c, 0x1a3058, 0x244a74, 0x5e96bc, 0x9ccae0, 0xc2e2ee]);
    kit.ground("mesa rock", grounds::drifts());
    kit.ground("salt crust", grounds::ice());
    kit.ground("plank floor", grounds::boards(WOOD));
    kit.ground("house wall", grounds::logs());
    kit.ground("roof", grounds::snowy_roof());
    kit.add(Role::Backdrop, "floor", vec![floors::snowfield()]);
    kit.wall("adobe wall", walls::stones(SNOW));
    kit.swap("cactus", &["pine"]);
    kit.swap("snag", &["birch"]);
    kit.swap("bush", &["sapling"]);
    kit.swap("boulder", &["rock"]);
    kit.swap("reeds", &["rushes"]);
    kit.swap("flowers", &["pebbles"]);
    let flakes = Motes {
        ink: SNOW.at(5),
        count: 70,
        drift: [14, 24],
        sway: 6,
        size: [1, 1],
        opacity: [95, 80],
    };
    kit.realm.weather = vec![flakes, Motes { count: 40, drift: [22, 38], size: [2, 2], ..flakes }];
    (kit.realm.haze, kit.realm.thicket, kit.realm.crust) =
        ((rgb(0xc4d0e4), 40), 12, Some((SNOW, 100)));
    kit.air("gale", "gale");
}

pub(super) const FOREST: World = World {
    words: &["forest", "woods"],
    tile_names: &[
        ("sand", "grass"),
        ("hardpan", "fallen leaves"),
        ("salt crust", "meadow"),
        ("mesa rock", "cliff"),
        ("cactus", "tree"),
        ("dead tree", "birch"),
        ("adobe wall", "wall"),
    ],
    creatures: ["stag", "spider", "treant"],
    furnish: forest,
    skyline: skylines::forest,
    dusk: Dusk {
        sky: [0x142040, 0x2c5870, 0x9ca880, 0xffdc88],
        light: 0xa0a8b4,
        has_aurora: false,
        landmark: built::cabin,
        wings: |height, take| plants::broadleaf(height * 2 / 5, LEAF, take),
    },
};

fn forest(kit: &mut Kit) {
    kit.recolour(SAND, [0x22383a, 0x3c5238, 0x4e7c44, 0x629448, 0x78a850, 0xa4c46a]);
    kit.recolour(CLAY, [0x34262e, 0x54392f, 0x7c5a3c, 0x9a7648, 0xb08e58, 0xc8aa70]);
    kit.recolour(ROCK, [0x20222f, 0x3a3c48, 0x5a5c60, 0x7c8072, 0x568846, 0x7cac56]);
    kit.ground("sand", grounds::grass());
    kit.ground("mesa rock", grounds::grass());
    kit.ground("hardpan", grounds::leaf_litter());
    kit.ground("salt crust", grounds::meadow());
    kit.ground("plank floor", grounds::boards(WOOD));
    kit.ground("house wall", grounds::half_timber());
    kit.ground("roof", grounds::shingles(RUST));
    kit.wall("adobe wall", walls::stones(LEAF));
    kit.swap("cactus", &["oak", "pine"]);
    kit.swap("snag", &["birch"]);
    kit.swap("bush", &["shrub"]);
    kit.swap("grass", &["fern"]);
    kit.swap("boulder", &["rock"]);
    kit.swap("rubble", &["log", "stump"]);
    let leaves = Motes {
        ink: GOLD.at(4),
        count: 7,
        drift: [16, 14],
        sway: 10,
        size: [2, 1],
        opacity: [95, 30],
    };
    kit.realm.weather = vec![leaves, FIREFLIES];
    (kit.realm.haze, kit.realm.thicket, kit.realm.crust) =
        ((rgb(0xc8e0c0), 15), 22, Some((LEAF, 30)));
    kit.air("leaves birds", "leaves owl insects");
}

pub(super) const MARSH: World = World {
    words: &["marsh", "swamp", "fen"],
    tile_names: &[
        ("sand", "bog"),
        ("hardpan", "mud"),
        ("salt crust", "mudflat"),
        ("mesa rock", "bank"),
        ("cactus", "willow"),
        ("adobe wall", "wall"),
    ],
    creatures: ["alligator", "heron", "wisp"],
    furnish: marsh,
    skyline: skylines::marsh,
    dusk: Dusk {
        sky: [0x1a1834, 0x3c4460, 0x7c8c7c, 0xe0cc8c],
        light: 0x909cac,
        has_aurora: false,
        landmark: built::cabin,
        wings: |height, take| plants::weeping(height * 2 / 5, take),
    },
};

fn marsh(kit: &mut Kit) {
    kit.recolour(SAND, [0x2c3430, 0x50603c, 0x78884a, 0x94a054, 0xb0b862, 0xd4d488]);
    kit.recolour(CLAY, [0x26222c, 0x483c34, 0x6c5a40, 0x8a7450, 0xa08c60, 0xbca878]);
    kit.recolour(ROCK, [0x1e1e28, 0x342e2e, 0x4c4236, 0x665a40, 0x66763e, 0x8a9650]);
    kit.recolour(WATER, [0x101c28, 0x183440, 0x244c54, 0x386c68, 0x588c7c, 0x88b098]);
    kit.ground("sand", grounds::bog());
    kit.ground("mesa rock", grounds::grass());
    kit.ground("hardpan", grounds::mud());
    kit.ground("salt crust", grounds::mud());
    kit.ground("gravel bed", grounds::mud());
    kit.add(Role::Backdrop, "floor", vec![floors::fen()]);
    waterside(kit, LINEN, grounds::thatch());
    kit.swap("cactus", &["willow"]);
    kit.swap("bush", &["rushes"]);
    kit.swap("reeds", &["rushes"]);
    kit.swap("rubble", &["log", "stump"]);
    kit.realm.weather = vec![MIST, Motes { count: 30, size: [2, 2], ..FIREFLIES }];
    (kit.realm.haze, kit.realm.thicket, kit.realm.crust) =
        ((rgb(0xc4d4bc), 45), 7, Some((SAGE, 40)));
    kit.air("frogs leaves", "frogs insects");
}

/// Huts of tarred or painted boards.
fn waterside(kit: &mut Kit, boards: Ramp, roof: Sprite) {
    kit.ground("plank floor", grounds::boards(WOOD));
    kit.ground("house wall", grounds::boards(boards));
    kit.ground("roof", roof);
    kit.wall("adobe wall", walls::stones(SAGE));
    kit.swap("boulder", &["rock"]);
}

pub(super) const COAST: World = World {
    words: &["coast", "beach"],
    tile_names: &[
        ("hardpan", "wet sand"),
        ("mesa rock", "cliff"),
        ("cactus", "palm"),
        ("deep water", "the sea"),
        ("adobe wall", "wall"),
    ],
    creatures: ["gull", "alligator", "jelly"],
    furnish: coast,
    skyline: skylines::coast,
    dusk: Dusk {
        sky: [0x18204c, 0x3c5490, 0xc8809c, 0xffd090],
        light: 0xc0a0bc,
        has_aurora: false,
        landmark: built::lighthouse,
        wings: |_, _| Sprite::default(),
    },
};

fn coast(kit: &mut Kit) {
    kit.recolour(SAND, [0x6c5c5c, 0xa08c74, 0xd0bc94, 0xe4d4a8, 0xeee0b8, 0xfaf2d4]);
    kit.recolour(CLAY, [0x484050, 0x786c64, 0xa8987c, 0xc0b08c, 0xd0c09c, 0xe4d8b4]);
    kit.recolour(ROCK, [0x30304c, 0x5c5470, 0x948884, 0xc8b8a0, 0x74a058, 0x9cc070]);
    kit.recolour(WATER, [0x183c6c, 0x1e6494, 0x2884ac, 0x48b0bc, 0xc4ece4, 0xf4fffa]);
    waterside(kit, BLUE, grounds::shingles(RUST));
    kit.ground("hardpan", grounds::drifts());
    kit.ground("mesa rock", grounds::turf());
    kit.swap("cactus", &["palm"]);
    kit.swap("bush", &["rushes"]);
    kit.swap("reeds", &["pebbles"]);
    kit.swap("snag", &["log"]);
    kit.realm.weather = vec![Motes {
        ink: SALT.at(5),
        count: 9,
        drift: [60, -4],
        sway: 3,
        size: [4, 1],
        opacity: [55, 20],
    }];
    (kit.realm.haze, kit.realm.thicket) = ((rgb(0xd0ecf4), 15), 2);
    kit.air("surf gulls", "surf");
}

pub(super) const CITY: World = World {
    words: &["city", "ruins"],
    tile_names: &[
        ("sand", "pavement"),
        ("hardpan", "waste ground"),
        ("mesa rock", "fallen block"),
        ("cactus", "ruin"),
        ("rubble", "wreck"),
        ("adobe wall", "brick wall"),
    ],
    creatures: ["rat", "crow", "ghoul"],
    furnish: city,
    skyline: skylines::city,
    dusk: Dusk {
        sky: [0x1c142c, 0x4c2c4c, 0xa85c54, 0xf4b468],
        light: 0xa08098,
        has_aurora: false,
        landmark: built::brazier,
        wings: skylines::tower,
    },
};

fn city(kit: &mut Kit) {
    kit.recolour(SAND, [0x26243a, 0x3c3c54, 0x545470, 0xb0a494, 0xc4b8a0, 0xe0d4b8]);
    kit.recolour(CLAY, [0x2a2634, 0x443e48, 0x625a5a, 0x787068, 0x8c8478, 0xa8a090]);
    kit.recolour(ADOBE, [0x2e1e2c, 0x4e3036, 0x76403c, 0x945444, 0xb07054, 0xc8a888]);
    kit.recolour(WATER, [0x161e2c, 0x20343c, 0x30504c, 0x4c7060, 0x80a07c, 0xc0d4a8]);
    kit.ground("sand", grounds::pavement());
    kit.ground("road", grounds::asphalt());
    kit.ground("plank floor", grounds::chequers());
    kit.ground("house wall", grounds::bricks());
    kit.add(Role::Backdrop, "floor", vec![floors::street()]);
    kit.wall("adobe wall", walls::bricks());
    kit.ground("mesa rock", grounds::debris());
    kit.wall("mesa rock", walls::slabs());
    kit.ground("roof", grounds::shingles(STEEL));
    kit.swap("cactus", &["ruin", "girders", "hoarding"]);
    kit.swap("outskirts", &["flats"]);
    kit.swap("rubble", &["wreck"]);
    kit.swap("bush", &["shrub"]);
    kit.swap("lamp", &["streetlight"]);
    kit.swap("campfire", &["brazier"]);
    let ash = Motes {
        ink: STONE.at(4),
        count: 22,
        drift: [18, 9],
        sway: 9,
        size: [2, 1],
        opacity: [80, 40],
    };
    kit.realm.weather =
        vec![ash, Motes { ink: FIRE.at(2), count: 4, drift: [12, -14], ..FIREFLIES }];
    (kit.realm.haze, kit.realm.thicket, kit.realm.crust) =
        ((rgb(0xc8b4a4), 55), 0, Some((LEAF, 22)));
    kit.air("wind creaks", "wind creaks");
}
