//! Places, requirements and errands, in words.

use crate::graph::{Effect, Fact, Graph};
use crate::plan::Errand;
use crate::requirement::Requirement;
use dryfork_core::{Attribute, Game, Place, World, probe};

pub(crate) fn map_name(world: &World, place: Place) -> &str {
    world.area(place.location).map_or("", |area| &area.name)
}

pub(crate) fn label(world: &World, place: Place) -> Option<&str> {
    probe::label(world.area(place.location)?, place)
}

/// Such as "[7, 4] of Tin Cup".
pub(crate) fn address(world: &World, place: Place) -> String {
    format!("[{}, {}] of {}", place.x, place.y, map_name(world, place))
}

/// Such as "Trading post at [7, 4] of Tin Cup".
pub(crate) fn cell(world: &World, place: Place) -> String {
    format!("{} at {}", label(world, place).unwrap_or("the cell"), address(world, place))
}

/// What a requirement asks for.
pub(crate) fn demand(game: &Game, requirement: Requirement) -> String {
    let world = game.world();
    match requirement {
        Requirement::Roll { skill, .. } => format!("skill in {}", world.skill(skill).name),
        Requirement::Level(skill, level) => format!("{} {level}", world.skill(skill).name),
        Requirement::Attribute(index, least) => {
            let attribute = Attribute::USED.into_iter().find(|&one| one as usize == index);
            format!("{} {least}", world.attribute_name(attribute.unwrap_or(Attribute::Dexterity)))
        }
        Requirement::Charm(_) => "a leader with charm".into(),
        Requirement::Coins(_) | Requirement::Price(..) => {
            format!("{} coins", requirement.coins(game))
        }
        Requirement::Hours(from, until) => format!("an hour from {from:02}:00 to {until:02}:00"),
        Requirement::Luck(_) => "luck".into(),
    }
}

/// Such as "Get the Bunker key (Old pack, Tin Cup)."
pub(crate) fn errand(graph: &Graph, errand: &Errand) -> String {
    let (world, place) = (&graph.world, graph.place_of(errand.goal()));
    let (aim, map) = (aim(graph, errand), map_name(world, place));
    match label(world, place).filter(|&label| !aim.contains(label)) {
        Some(label) => format!("{aim} ({label}, {map})."),
        None => format!("{aim} ({map})."),
    }
}

fn aim(graph: &Graph, errand: &Errand) -> String {
    let (world, place) = (&graph.world, graph.place_of(errand.goal()));
    let gains = errand.goals.iter().rev().flat_map(|&node| &graph.nodes[node].gains);
    let prize = gains.into_iter().find_map(|&fact| match graph.facts[fact] {
        Fact::Item(item, true) => Some(&world.item(item).name),
        _ => None,
    });
    let person = |npc: u8| Some(&world.area(place.location)?.npcs.get(usize::from(npc))?.name);
    match (errand.purpose(graph), prize) {
        (Effect::Win { .. }, _) => "Finish it".into(),
        (Effect::Join { npc }, _) => {
            format!("Take on {}", person(npc).map_or("a hand", |name| name))
        }
        (Effect::Shop { .. }, Some(prize)) => format!("Buy the {prize}"),
        (_, Some(prize)) => format!("Get the {prize}"),
        (Effect::Shop { list }, _) => format!("Trade at {}", world.shop_name(list)),
        (Effect::Train { .. }, _) => "Take lessons".into(),
        (Effect::Heal { .. }, _) => "Have the party healed".into(),
        (Effect::Fight { .. }, _) => "Win a fight".into(),
        (Effect::Find { .. }, _) => "Take what is there".into(),
        (Effect::Unlock, _) => "Open the lock".into(),
        (Effect::Move | Effect::GoBack, _) => "Get past".into(),
        _ => format!("Go to {}", label(world, place).unwrap_or("the spot")),
    }
}
