//! Warnings of what a source has, and makes no use of.

use std::collections::HashSet;

use dryfork_core::scene::{Act, Test};
use dryfork_core::{Place, World};
use dryfork_formats::map::Record;

use crate::diagnostic::Diagnostic;
use crate::outline::{Drawing, Outline, Thing};
use crate::parsed::RULE_SKILLS;
use crate::span::Spot;
use crate::{Code, Compiled};

const OR_SPARE: &str = "if that is meant, list it under `spare` in scenario.toml";

pub(super) fn find(Compiled { world, outline, .. }: &Compiled) -> Vec<Diagnostic> {
    let in_loot = loot_of(world);
    let things = outline.things.iter().filter(|thing| !outline.is_marked_spare(&thing.name));
    let mut warnings: Vec<_> = unlisted(outline).collect();
    warnings.extend(outline.maps.iter().flat_map(undrawn));
    warnings.extend(things.filter_map(|thing| unused(thing, &in_loot)));
    warnings.extend(unread_flags(world).filter(|name| !outline.is_marked_spare(name)).map(
        |name| {
            Diagnostic::warning(
                Code::Unused,
                format!("the flag {name:?} is set, and nothing asks about it"),
            )
            .at(None, "ask with { check = { flag = ... } }, or look for a slip in its name")
            .at(None, OR_SPARE)
        },
    ));
    warnings
}

fn unread_flags(world: &World) -> impl Iterator<Item = &String> {
    let reads = times_read(world);
    let flags = (1..=u8::MAX).zip(world.flags());
    flags.filter(move |&(flag, _)| reads[usize::from(flag)] == 0).map(|(_, name)| name)
}

fn unlisted(outline: &Outline) -> impl Iterator<Item = Diagnostic> {
    outline.unlisted.iter().filter(|name| !outline.is_marked_spare(name)).map(|name| {
        Diagnostic::warning(Code::Unused, format!("maps/{name}.toml is not part of the game"))
            .at(outline.map_list.clone(), format!("add \"{name}\" to this list"))
    })
}

fn undrawn(map: &Drawing) -> impl Iterator<Item = Diagnostic> {
    map.legend.iter().filter(|entry| entry.cells.is_empty() && !entry.is_named_elsewhere).map(
        |entry| {
            Diagnostic::warning(
                Code::Unused,
                format!("`{}` is in the legend, and is never drawn", entry.glyph),
            )
            .at(Some(entry.spot.clone()), "put it in the grid, or remove this entry")
        },
    )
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

fn unused(thing: &Thing, in_loot: &HashSet<usize>) -> Option<Diagnostic> {
    let is_in = |spot: &Spot, file: &str| spot.file.path.to_lowercase().ends_with(file);
    let mentioned_in = |file| thing.mentions.iter().any(|spot| is_in(spot, file));
    let (fate, advice) = match thing.kind {
        "item" if in_loot.contains(&thing.number) => return None,
        "node" if thing.mentions.is_empty() => {
            ("is never played", "give a cell `talk` with this title, or <<jump>> to it")
        }
        "item" if mentioned_in("people.toml") || mentioned_in("shops.toml") => return None,
        "item" => ("can never be had", "put it in some `loot`, a shop or a person's `items`"),
        "skill" if RULE_SKILLS.iter().any(|&id| usize::from(id) == thing.number) => return None,
        "skill" if thing.mentions.iter().all(|spot| is_in(spot, "people.toml")) => {
            ("is on offer, and nothing calls for it", "ask for it in a lock, a test or a weapon")
        }
        // The search says which stages are never reached.
        _ if !thing.mentions.is_empty() || thing.kind == "quest" => return None,
        "paragraph" => ("is never shown", "have a cell `say` it"),
        "monster" => ("is never met", "put it in a `fight`"),
        "shop" => ("is on no map", "give a cell `shop` with this name"),
        "person" => ("never appears", "add them to the `party`, or to a cell's `recruit`"),
        _ => ("is never used", "use it, or remove it"),
    };
    let warning =
        Diagnostic::warning(Code::Unused, format!("the {} {:?} {fate}", thing.kind, thing.name));
    let mut warning = warning.at(Some(thing.spot.clone()), advice);
    if let Some(wanted) = thing.mentions.first().filter(|_| thing.kind == "item") {
        warning = warning.at(Some(wanted.clone()), "it is asked for here");
    }
    Some(warning.at(None, OR_SPARE))
}

/// For each flag, how many tests, objectives and deadlines ask about it.
pub(super) fn times_read(world: &World) -> [usize; 256] {
    let tested = world.steps().filter_map(|(_, step)| match step.act {
        Act::Test(Test::Flag(flag)) => Some(flag),
        _ => None,
    });
    let awaited = world.notes().objectives.iter().filter_map(|objective| {
        let place = Place::from(objective.until_changed?);
        (1..=u8::MAX).find(|&flag| Place::of_flag(flag) == place)
    });
    let mut counts = [0; 256];
    for flag in tested.chain(awaited).chain(world.deadline().map(|deadline| deadline.unless)) {
        counts[usize::from(flag)] += 1;
    }
    counts
}
