//! Warnings of what a source has, and makes no use of.

use std::collections::HashSet;

use dryfork_core::scene::{Act, Test};
use dryfork_core::{Place, World};
use dryfork_formats::map::Record;

use crate::Scenario;
use crate::draft::RULE_SKILLS;
use crate::outline::{Drawing, Outline, Thing};
use crate::problem::{Problem, Spot};
use crate::source::suggest;

const OR_SPARE: &str = "if that is meant, list it under `spare` in scenario.toml";

pub(super) fn find(Scenario { world, outline, .. }: &Scenario) -> Vec<Problem> {
    let in_loot = loot_of(world);
    let things = outline.things.iter().filter(|thing| !outline.is_spare(&thing.name));
    let mut warnings: Vec<_> = unlisted(outline).collect();
    warnings.extend(outline.maps.iter().flat_map(|map| undrawn(map).chain(unknown_scenery(map))));
    warnings.extend(things.filter_map(|thing| unused(thing, &in_loot)));
    warnings.extend(unheeded_flags(world).filter(|name| !outline.is_spare(name)).map(|name| {
        Problem::warning(format!("the flag {name:?} is set, and nothing asks about it"))
            .at(None, "ask with { check = { flag = ... } }, or look for a slip in its name")
            .at(None, OR_SPARE)
    }));
    warnings
}

fn unheeded_flags(world: &World) -> impl Iterator<Item = &String> {
    let tested = world.steps().filter_map(|(_, step)| match step.act {
        Act::Test(Test::Flag(flag)) => Some(flag),
        _ => None,
    });
    let heeded: HashSet<u8> =
        tested.chain(world.deadline().map(|deadline| deadline.unless)).collect();
    let is_awaited = |flag| {
        let mut awaited =
            world.notes().objectives.iter().filter_map(|objective| objective.until_changed);
        awaited.any(|place| Place::from(place) == Place::of_flag(flag))
    };
    let flags = (1..=u8::MAX).zip(world.flags());
    flags
        .filter(move |&(flag, _)| !heeded.contains(&flag) && !is_awaited(flag))
        .map(|(_, name)| name)
}

fn unlisted(outline: &Outline) -> impl Iterator<Item = Problem> {
    outline.unlisted.iter().filter(|name| !outline.is_spare(name)).map(|name| {
        Problem::warning(format!("maps/{name}.toml is not part of the game"))
            .at(outline.map_list.clone(), format!("add \"{name}\" to this list"))
    })
}

fn undrawn(map: &Drawing) -> impl Iterator<Item = Problem> {
    map.legend.iter().filter(|entry| entry.cells.is_empty() && !entry.is_named_elsewhere).map(
        |entry| {
            Problem::warning(format!("`{}` is in the legend, and is never drawn", entry.glyph))
                .at(Some(entry.spot.clone()), "put it in the grid, or remove this entry")
        },
    )
}

/// Several words describe a person, and the art passes over those that it does not know.
fn unknown_scenery(map: &Drawing) -> impl Iterator<Item = Problem> {
    let known = dryfork_render::world::scenery_words;
    let is_known =
        move |words: &str| words.contains([' ', ',']) || known().any(|word| word == words);
    map.scenery.iter().filter(move |(words, _)| !is_known(words)).map(move |(words, spot)| {
        Problem::warning(format!("the art has no {words:?}, so nothing is drawn"))
            .at(Some(spot.clone()), suggest(words, known()))
    })
}

/// The ids of the items that lie on some map, or that some scene gives.
fn loot_of(world: &World) -> HashSet<usize> {
    let records = world.areas().flat_map(|area| area.map.records.iter().flatten().flatten());
    let items = records.flat_map(|record| match record {
        Record::Loot(loot) => &loot.items[..],
        _ => &[],
    });
    items.map(|&(id, _)| id.into()).collect()
}

fn unused(thing: &Thing, in_loot: &HashSet<usize>) -> Option<Problem> {
    let is_in = |spot: &Spot, file: &str| spot.file.path.to_lowercase().ends_with(file);
    let mentioned_in = |file| thing.mentions.iter().any(|spot| is_in(spot, file));
    let (fate, cure) = match thing.kind {
        "item" if in_loot.contains(&thing.number) => return None,
        "item" if mentioned_in("people.toml") || mentioned_in("shops.toml") => return None,
        "item" => ("can never be had", "put it in some `loot`, a shop or a person's `items`"),
        "skill" if RULE_SKILLS.iter().any(|&id| usize::from(id) == thing.number) => return None,
        "skill" if thing.mentions.iter().all(|spot| is_in(spot, "people.toml")) => {
            ("is on offer, and nothing calls for it", "ask for it in a lock, a test or a weapon")
        }
        _ if !thing.mentions.is_empty() => return None,
        "paragraph" => ("is never shown", "have a cell `say` it"),
        "monster" => ("is never met", "put it in a `fight`"),
        "shop" => ("is on no map", "give a cell `shop` with this name"),
        "person" => ("never appears", "add them to the `party`, or to a cell's `recruit`"),
        _ => ("is never used", "use it, or remove it"),
    };
    let warning = Problem::warning(format!("the {} {:?} {fate}", thing.kind, thing.name));
    let mut warning = warning.at(Some(thing.spot.clone()), cure);
    if let Some(wanted) = thing.mentions.first().filter(|_| thing.kind == "item") {
        warning = warning.at(Some(wanted.clone()), "it is asked for here");
    }
    Some(warning.at(None, OR_SPARE))
}
