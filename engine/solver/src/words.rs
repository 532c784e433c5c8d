//! Places, trials and errands, in words.

use crate::atlas::{Atlas, Deed, Fact};
use crate::plan::Errand;
use crate::trial::Trial;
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

/// What a trial asks for.
pub(crate) fn demand(game: &Game, trial: Trial) -> String {
    let world = game.world();
    match trial {
        Trial::Roll { skill, .. } => format!("skill in {}", world.skill(skill).name),
        Trial::Level(skill, level) => format!("{} {level}", world.skill(skill).name),
        Trial::Attribute(index, least) => {
            let attribute = Attribute::USED.into_iter().find(|&one| one as usize == index);
            format!("{} {least}", world.attribute_name(attribute.unwrap_or(Attribute::Dexterity)))
        }
        Trial::Charm(_) => "a leader with charm".into(),
        Trial::Coins(_) | Trial::Price(_) => format!("{} coins", trial.coins(game)),
        Trial::Hours(from, until) => format!("an hour from {from:02}:00 to {until:02}:00"),
        Trial::Luck(_) => "luck".into(),
    }
}

/// Such as "Get the Bunker key (Old pack, Tin Cup)."
pub(crate) fn errand(atlas: &Atlas, errand: &Errand) -> String {
    let (world, place) = (&atlas.world, atlas.place_of(errand.goal()));
    let (aim, map) = (aim(atlas, errand), map_name(world, place));
    match label(world, place).filter(|&label| !aim.contains(label)) {
        Some(label) => format!("{aim} ({label}, {map})."),
        None => format!("{aim} ({map})."),
    }
}

fn aim(atlas: &Atlas, errand: &Errand) -> String {
    let (world, place) = (&atlas.world, atlas.place_of(errand.goal()));
    let gains = errand.goals.iter().rev().flat_map(|&node| &atlas.nodes[node].gains);
    let prize = gains.into_iter().find_map(|&fact| match atlas.facts[fact] {
        Fact::Item(item, true) => Some(&world.item(item).name),
        _ => None,
    });
    let person = |npc: u8| Some(&world.area(place.location)?.npcs.get(usize::from(npc))?.name);
    match (errand.purpose(atlas), prize) {
        (Deed::Win { .. }, _) => "Finish it".into(),
        (Deed::Join { npc }, _) => format!("Take on {}", person(npc).map_or("a hand", |name| name)),
        (Deed::Shop { .. }, Some(prize)) => format!("Buy the {prize}"),
        (_, Some(prize)) => format!("Get the {prize}"),
        (Deed::Shop { list }, _) => format!("Trade at {}", world.shop_name(list)),
        (Deed::Train { .. }, _) => "Take lessons".into(),
        (Deed::Heal { .. }, _) => "Have the party healed".into(),
        (Deed::Fight { .. }, _) => "Win a fight".into(),
        (Deed::Find { .. }, _) => "Take what is there".into(),
        (Deed::Unlock, _) => "Open the lock".into(),
        (Deed::Move | Deed::GoBack, _) => "Get past".into(),
        _ => format!("Go to {}", label(world, place).unwrap_or("the spot")),
    }
}
