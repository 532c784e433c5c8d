//! The fourth milestone: compiling the published JSON.
//!
//! Each family reads back one part of the compiled set, so a compiler can be built a file at a time.

use anyhow::{Context, Result};
use dryfork_core::hook::{self, Hooks};
use dryfork_core::notes::{self, Book, Notes};
use dryfork_core::{Game, Start, World};
use dryfork_formats::block::Disk;
use dryfork_formats::map::class;
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{FileSet, seal, skills, strings};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Family, Requests, through, with_refusal};
use crate::case::Reading;
use crate::draw::Draw;
use crate::fields::Fields;
use crate::forms::{self, CLASSES, trimmed};
use crate::made::scenario::Recipe;

const SMALL_FILES: &str = "published-json.md#the-small-files";
const GAME_FILES: &str = "published-json.md#the-game-files";
const MAP: &str = "published-json.md#a-map";

pub(super) const FAMILIES: &[Family] = &[
    Family("skills", "compile", SMALL_FILES, 3, |draw, _| case(draw, Recipe::SMALL, skill_table)),
    Family("strings", "compile", SMALL_FILES, 4, |draw, _| case(draw, Recipe::SMALL, string_file)),
    Family("side-files", "compile", SMALL_FILES, 4, |draw, _| case(draw, WHOLE, side_files)),
    Family("party", "compile", "published-json.md#a-person", 5, |draw, _| {
        case(draw, Recipe::SMALL, start)
    }),
    Family("shops", "compile", GAME_FILES, 5, |draw, number| {
        case(draw, Recipe { shops: number as u8, ..Recipe::SMALL }, shop_lists)
    }),
    Family("cells", "compile", MAP, 3, |draw, _| case(draw, Recipe::SMALL, maps)),
    Family("records", "compile", "formats.md#records", CLASSES.len(), |draw, number| {
        case(draw, Recipe { classes: &CLASSES[number - 1..number], ..Recipe::SMALL }, maps)
    }),
    Family("maps", "compile", GAME_FILES, 3, |draw, number| {
        case(draw, Recipe { maps: number, ..WHOLE }, maps)
    }),
    Family("opens", "compile", "published-json.md#what-is-compiled", 4, |draw, _| {
        case(draw, Recipe { maps: 2, ..WHOLE }, opening)
    }),
    Family("unplayable", "compile", "rules.md#data-that-cannot-be-played", 3, unplayable),
];

const WHOLE: Recipe = Recipe { classes: &CLASSES, has_hooks: true, ..Recipe::SMALL };

fn case(draw: &mut Draw, recipe: Recipe, reading: Reading) -> Requests {
    through(json!({ "sources": recipe.make(draw) }), reading)
}

fn unplayable(draw: &mut Draw, number: usize) -> Requests {
    with_refusal(case(draw, WHOLE, opening), |request| {
        let sources = &mut request["sources"];
        let file = format!("map{}.json", sources["scenario.json"]["start"]["location"]);
        let map = &mut sources[file];
        map["action_class"][0][0] = class::PRINT.into();
        map["action_value"][0][0] = 1.into();
        match number {
            1 => map["action_value"][0][0] = draw.within(20..=200).into(),
            2 => map["records"]["1"][0]["messages"][0] = draw.within(20..=120).into(),
            _ => sources["party.json"]["party"][0]["items"][2][0] = draw.within(95..=120).into(),
        }
    })
}

fn with_tables(answer: &Value) -> Result<(FileSet, Tables)> {
    let files = answer.files("files")?;
    let tables = Tables::read(files.reader(tables::FILE)?)?;
    Ok((files, tables))
}

fn skill_table(_: &Value, answer: &Value) -> Result<Value> {
    let table = skills::read(answer.files("files")?.reader("LABSKILL.BIN")?)?;
    Ok(json!({ "LABSKILL.BIN": forms::skills(&table) }))
}

fn string_file(_: &Value, answer: &Value) -> Result<Value> {
    let tables = strings::read_file(answer.files("files")?.reader("LABSTR.BIN")?)?;
    let tables: Vec<_> = tables.iter().map(|table| trimmed(&table.strings)).collect();
    Ok(json!({ "LABSTR.BIN": tables }))
}

fn side_file<T: DeserializeOwned>(files: &FileSet, name: &'static str) -> Result<T> {
    serde_json::from_slice(files.reader(name)?.rest()).context(name)
}

/// The order of a list is the compiler's own affair wherever its entries are found by a number.
fn side_files(_: &Value, answer: &Value) -> Result<Value> {
    let files = answer.files("files")?;
    let Hooks { mut hooks } = side_file(&files, hook::FILE)?;
    hooks.sort_by_key(|hook| (hook.location, hook.y, hook.x));
    let Book { mut paragraphs } = side_file(&files, notes::BOOK_FILE)?;
    paragraphs.sort_by_key(|paragraph| paragraph.n);
    let notes: Notes = side_file(&files, notes::FILE)?;
    let places = notes.locations.iter().map(|place| (place.location.to_string(), &*place.name));
    Ok(json!({
        hook::FILE: hooks,
        notes::BOOK_FILE: paragraphs,
        notes::FILE: {
            "seed": notes.seed,
            "opening_paragraph": notes.opening_paragraph.unwrap_or(1),
            "locations": places.collect::<Value>(),
            "shops": notes.shops,
        },
    }))
}

fn start(_: &Value, answer: &Value) -> Result<Value> {
    let (files, tables) = with_tables(answer)?;
    Ok(json!({ "savegame": forms::savegame(&tables.read_savegame(&files, Disk::One)?) }))
}

fn shop_lists(_: &Value, answer: &Value) -> Result<Value> {
    let (files, tables) = with_tables(answer)?;
    let lists = tables.read_shop_lists(&files)?;
    Ok(json!({ "shop_lists": lists.iter().map(forms::shop_list).collect::<Value>() }))
}

fn maps(_: &Value, answer: &Value) -> Result<Value> {
    let (files, tables) = with_tables(answer)?;
    let mut maps = json!({});
    for location in 0..tables::LOCATIONS as u8 {
        if let Some(block) = tables.read_map(&files, location)? {
            let mut map = forms::map(&block.map);
            map["npcs"] = block.map.npcs.iter().map(forms::character).collect();
            maps[format!("map {location}")] = map;
        }
    }
    Ok(maps)
}

/// The set must open in our engine, and begin the same game.
fn opening(_: &Value, answer: &Value) -> Result<Value> {
    let (files, tables) = with_tables(answer)?;
    let world = World::load(files.clone())?;
    let summed = seal::unchanged(&files);
    let unlisted = files.iter().map(|(name, _)| name).filter(|name| !summed.contains(name));
    let start = Start { seed: world.notes().seed, create: false };
    let game = Game::new(world, start);
    Ok(json!({
        "files that DRYFORK.SUM does not list": unlisted.collect::<Value>(),
        "shared_locations": &tables.shared_locations[..],
        "opening events": game.events(),
        "opening state": game.snapshot(),
    }))
}
