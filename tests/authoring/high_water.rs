//! What High Water promises a player.

use crate::support::*;
use dryfork_core::{Event, ItemId, Mode};
use dryfork_render::art_set::{ArtSet, Role};
use dryfork_solver::simulation::{Habit, Simulation};
use std::collections::BTreeSet;

const SOURCE: &str = "scenario/high-water";
const PACK: &str = "assets-generated/scenarios/high-water.pack";

fn all_text() -> String {
    let files = ["maps", "conversations"]
        .map(|folder| contents(&std::path::Path::new(SOURCE).join(folder)));
    let texts = files.into_iter().flatten().map(|(_, bytes)| String::from_utf8(bytes).unwrap());
    texts.collect::<String>() + &std::fs::read_to_string(format!("{SOURCE}/orders.toml")).unwrap()
}

#[test]
fn nobody_can_get_stuck_and_every_outcome_can_be_reached() {
    let outcome = Scratch::copy_of(SOURCE).run("check --strict");
    assert_says(&outcome.out, "no errors, no warnings");
    assert_says(&outcome.out, "A complete search found no dead end");
}

#[test]
fn planning_wins_it_and_auto_mostly_does_not() {
    let simulation = Simulation::new(&world(PACK));
    let [planned, auto] =
        [Habit::Careful, Habit::Auto].map(|it| simulation.play(it, 1..=40).wins());
    assert!(planned >= 35 && auto <= 22, "{planned} and {auto} of 40");
}

#[test]
fn it_has_three_bosses_among_a_dozen_fights_and_each_place_has_its_own_air() {
    let world = world(PACK);
    let (fights, art) = (Simulation::new(&world).placed_fights(1), ArtSet::try_of(&world).unwrap());
    assert!(fights.len() >= 12);
    assert_eq!(fights.iter().filter(|fight| fight.is_boss).count(), 3);
    for fight in fights {
        let place = &world.area(fight.place.location).unwrap().name;
        assert!(art.get(Role::Skyline, place, "").is_some(), "{place}");
    }
    let airs: BTreeSet<_> = art.airs.iter().map(|air| &air.1).collect();
    assert_eq!(airs.len(), world.areas().count());
}

#[test]
fn every_skill_on_offer_works_in_each_fight_or_shop_or_is_called_for_three_times() {
    const ALWAYS: [&str; 5] = ["Grappling", "Evasion", "First aid", "Bonesetting", "Salvage"];
    let (world, text) = (world(PACK), all_text());
    for skill in world.skills().filter(|skill| skill.is_used) {
        let name = &*skill.name;
        let uses = ["roll(\"{}\"", "skill(\"{}\"", "skill = \"{}\""]
            .map(|form| text.matches(&form.replace("{}", name)).count());
        let is_a_weapons = (1..95)
            .map(|id| world.item(ItemId(id)))
            .any(|item| item.kind.is_weapon() && item.skill == skill.id);
        assert!(
            is_a_weapons || ALWAYS.contains(&name) || uses.iter().sum::<usize>() >= 3,
            "{name}"
        );
    }
}

#[test]
fn each_companion_has_six_remarks_and_a_line_at_the_end() {
    let (world, text) = (world(PACK), all_text());
    let art = ArtSet::try_of(&world).unwrap();
    assert_eq!(world.notes().people.len(), 8);
    for person in &world.notes().people {
        assert!(
            text.matches(&format!("companion: {}", person.name)).count() >= 6,
            "{}",
            person.name
        );
        assert!(art.sitters.iter().any(|sitter| sitter.name == person.name), "{}", person.name);
    }
}

/// Each is made by the player, so these also show that such a party is not mute.
#[test]
fn three_parties_win_by_three_routes() {
    let world = world(PACK);
    let routes = ["brawlers", "gunhands", "talkers"].map(|name| {
        let keys = std::fs::read_to_string(format!("tests/parties/{name}.keys")).unwrap();
        let (mut places, mut lines, mut fights) = (BTreeSet::new(), 0, 0);
        let whole = dryfork_core::session::Replay::of(world.clone(), &script(&keys)).unwrap().session;
        let mut game = whole.after(0).game().clone();
        for &key in whole.keys() {
            let events = game.press(key).to_vec();
            fights += events.iter().filter(|it| matches!(it, Event::EncounterStart { .. })).count();
            let leads = |it: &&Event| matches!(it, Event::Line { speech, .. } if game.speaker_name(speech.speaker) == Some(&game.party().members()[0].name));
            lines += events.iter().filter(leads).count();
            places.insert(game.place().location);
        }
        assert_eq!(*game.mode(), Mode::Won, "{name}");
        assert!(lines >= 4, "{name}");
        (places, fights, game.ending())
    });
    assert_eq!(BTreeSet::from_iter(routes.iter().map(|route| &route.0)).len(), 3);
    assert_eq!(BTreeSet::from_iter(routes.iter().map(|route| route.2)).len(), 2);
    assert!(routes[2].1 < routes[0].1, "talk spares fights");
}
