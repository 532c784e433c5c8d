//! The fifth milestone: the published rules, played in small made-up scenarios.

use std::sync::Arc;

use dryfork_core::{Game, Start, World};
use dryfork_formats::map::class::{BLOCKED, CHECK, DOOR, ENCOUNTER, LOOT, PRINT, SHOP, TRANSITION};
use serde_json::json;

use super::{Family, Requests, exact};
use crate::adapter;
use crate::draw::Draw;
use crate::fields::Fields;
use crate::forms::CLASSES;
use crate::made::keys::Habits;
use crate::made::scenario::Recipe;

const MAP: &str = "rules.md#the-map";
const ITEMS: &str = "rules.md#items";
const FIGHTS: &str = "rules.md#fights";

pub(super) const FAMILIES: &[Family] = &[
    Family("new-game", "play", "keys.md#modes", 2, |draw, _| {
        play(draw, Recipe::SMALL, Habits::only(""), 0)
    }),
    Family("walking", "play", MAP, 5, |draw, n| {
        play(draw, with(&[PRINT, BLOCKED, CHECK]), Habits::only(""), 12 * n)
    }),
    Family("looking-and-resting", "play", MAP, 4, |draw, n| {
        play(draw, with(&[PRINT, BLOCKED]), Habits::only("LTR"), 25 * n)
    }),
    Family("saving", "play", MAP, 3, |draw, n| {
        play(draw, with(&[PRINT]), Habits::only("SOO"), 30 * n)
    }),
    Family("doors-and-loot", "play", MAP, 5, |draw, n| {
        play(draw, with(&[DOOR, LOOT]), Habits::only(""), 20 * n)
    }),
    Family("exits", "play", MAP, 5, |draw, n| {
        play(draw, Recipe { maps: 3, ..with(&[TRANSITION]) }, Habits::only(""), 25 * n)
    }),
    Family("hooks", "play", "rules.md#hooks", 8, |draw, n| {
        let recipe = Recipe { has_hooks: true, ..with(&[DOOR, BLOCKED]) };
        play(draw, recipe, Habits::only("T"), 60 + 20 * n)
    }),
    Family("shops", "play", ITEMS, 6, |draw, n| {
        play(draw, with(&[SHOP]), Habits::only(""), 40 * n)
    }),
    Family("full-packs", "play", ITEMS, 2, |draw, _| {
        play(draw, Recipe { is_laden: true, ..with(&[LOOT, SHOP]) }, Habits::only(""), 150)
    }),
    Family("character-screen", "play", ITEMS, 5, |draw, n| {
        play(draw, Recipe::SMALL, Habits::only("CCU"), 40 * n)
    }),
    Family("six-words", "play", "keys.md#the-six-words", 5, |draw, n| {
        play(draw, Recipe::SMALL, Habits { uses_words: true, ..Habits::only("C") }, 50 * n)
    }),
    Family("creation", "play", "keys.md#create", 5, |draw, n| {
        let (world, seed) = (world(draw, Recipe::SMALL), draw.word());
        let habits = Habits { uses_words: true, ..Habits::only("") };
        requests(draw, world, Start { seed, create: true }, habits, 30 * n + 30)
    }),
    Family("fights", "play", FIGHTS, 10, |draw, n| {
        play(draw, with(&[ENCOUNTER]), Habits::only(""), 15 * n)
    }),
    Family("after-fights", "play", FIGHTS, 6, |draw, _| {
        play(draw, with(&[ENCOUNTER, LOOT, PRINT]), Habits::only("UUCCR"), 300)
    }),
    Family("everything", "play", "keys.md#modes", 8, |draw, _| {
        play(draw, Recipe { maps: 3, has_hooks: true, ..with(&CLASSES) }, Habits::ALL, 400)
    }),
    Family("seed-zero", "play", "rules.md#dice", 1, |draw, _| {
        let world = world(draw, with(&[LOOT]));
        requests(draw, world, Start { seed: 0, create: false }, Habits::only(""), 30)
    }),
];

const fn with(classes: &[u8]) -> Recipe<'_> {
    Recipe { classes, ..Recipe::SMALL }
}

pub(super) fn world(draw: &mut Draw, recipe: Recipe) -> Arc<World> {
    let compiled = adapter::answer("compile", &json!({ "sources": recipe.make(draw) }));
    let files =
        compiled.files("files").unwrap_or_else(|_| panic!("a made-up scenario: {compiled}"));
    World::load(files).expect("what compiles can be loaded")
}

fn play(draw: &mut Draw, recipe: Recipe, habits: Habits, keys: usize) -> Requests {
    let (world, seed) = (world(draw, recipe), draw.word());
    requests(draw, world, Start { seed, create: false }, habits, keys)
}

fn requests(
    draw: &mut Draw,
    world: Arc<World>,
    start: Start,
    habits: Habits,
    keys: usize,
) -> Requests {
    let pack = hex::encode(world.files().to_pack());
    let keys = habits.play(draw, &mut Game::new(world, start), keys);
    exact(json!({ "pack": pack, "seed": start.seed, "create": start.create, "keys": keys }))
}
