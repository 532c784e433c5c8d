//! Playing a route with real keys, in a real game.

use super::machine::{Deed, EdgeId, Kind, Machine, Origin, State};
use super::route::Route;
use crate::graph::neighbours;
use crate::pilot::Pilot;
use dryfork_core::scene::{Act, MAX_TYPED};
use dryfork_core::session::Move;
use dryfork_core::{Action, ItemId, ItemKind, Key, Mode, Place, Remedy, Slot, probe};

/// How many moves one rehearsal may take, with those that the dice spoil.
const MAX_MOVES: usize = 3000;

/// How often a walk may be turned aside.
const MAX_STEPS: usize = 10_000;

const MAX_TRIES_AT_FLIGHT: usize = 100;

/// The keys of one answer to the question at `origin`.
pub(super) fn answer_keys(machine: &Machine, origin: Origin, index: u8) -> Vec<Key> {
    let area = machine.world.area(origin.at.location);
    let Some((area, step)) = area.and_then(|area| Some((area, area.step(origin.cue)?))) else {
        return Vec::new();
    };
    if index == Move::NO_ANSWER {
        return vec![Key::ESC];
    } else if !matches!(step.act, Act::Ask(question) if !question.single_key) {
        return vec![probe::answer_key(index.into())];
    }
    let answers = machine.world.answers(area, &step);
    let is_wrong =
        |guess: &String| answers.iter().all(|(word, _)| !word.eq_ignore_ascii_case(guess));
    let word = match answers.get(usize::from(index)) {
        Some(&(word, _)) => word.to_owned(),
        None => (1..=MAX_TYPED).map(|length| "x".repeat(length)).find(is_wrong).unwrap_or_default(),
    };
    word.chars().filter_map(Key::from_char).chain([Key::ENTER]).collect()
}

/// The edges of a route from its start to where it next waits for a key.
pub(super) fn first_move<'r>(
    machine: &Machine,
    route: &'r [(EdgeId, State)],
) -> &'r [(EdgeId, State)] {
    let end = route.iter().position(|(_, state)| machine.nodes[state.node].kind.waits());
    &route[..end.map_or(route.len(), |end| end + 1)]
}

/// Plays `route`. Where the dice lead elsewhere, `replan` gives another from there. It gives the last
/// move, and the state before it, once a route has been played to its end.
pub(super) fn follow(
    pilot: &mut Pilot,
    machine: &Machine,
    mut route: Route,
    replan: &dyn Fn(&State) -> Option<Route>,
) -> Option<(State, Route)> {
    let mut before = machine.state_of(&pilot.game)?;
    for _ in 0..MAX_MOVES {
        let played: Route = route.drain(..first_move(machine, &route).len()).collect();
        let expected = &played.last()?.1;
        play(pilot, machine, &played);
        let Some(now) = machine.state_of(&pilot.game) else {
            return (*pilot.game.mode() == Mode::Won).then_some((before, played));
        };
        if !machine.is_same(&now, expected) {
            match replan(&now) {
                Some(other) => route = other,
                None => return route.is_empty().then_some((before, played)),
            }
        } else if route.is_empty() {
            return Some((before, played));
        }
        before = now;
    }
    None
}

/// Plays one move, and any fights that it brings.
pub(super) fn play(pilot: &mut Pilot, machine: &Machine, edges: &[(EdgeId, State)]) {
    let edges = || edges.iter().map(|&(edge, _)| &machine.edges[edge]);
    let Some((first, deed)) = edges().next().and_then(|first| Some((first, first.deed?))) else {
        return;
    };
    let mut fights = edges().filter(|edge| machine.nodes[edge.from].kind == Kind::Fight).peekable();
    if fights.peek().is_some() {
        pilot.get_ready_to_fight();
    }
    match deed {
        Deed::Walk { from, arrow, hour } => {
            if walk(pilot, machine, from) {
                let ahead = neighbours(from).into_iter().find(|&(own, _)| own == arrow);
                ahead.into_iter().for_each(|(_, at)| pilot.get_ready_for_hook(at));
                rest_until(pilot, machine, hour);
                pilot.press(arrow);
            }
        }
        Deed::Use { item, hour } => {
            rest_until(pilot, machine, hour);
            pilot.act(Action::Use(item));
        }
        Deed::Answer(index) => {
            for key in answer_keys(machine, machine.nodes[first.from].origin, index) {
                pilot.press(key);
            }
        }
        Deed::Yes | Deed::Heal(_) => pilot.act(Action::Yes),
        Deed::Leave if matches!(pilot.game.mode(), Mode::Confirm(_)) => pilot.act(Action::No),
        Deed::Leave => pilot.act(Action::Leave),
        Deed::Buy(_, item) => buy(pilot, item),
        Deed::Lesson(person, skill) => {
            let name = &machine.people[person].name;
            let pupil = pilot
                .game
                .party()
                .iter()
                .find(|(_, member)| member.name == *name)
                .map(|(who, _)| who);
            if let Some(who) = pupil {
                pilot.act(Action::Lesson { who, skill });
            }
        }
        Deed::UseUp(item) => use_up(pilot, machine, item),
        Deed::Flee | Deed::PartWith(_) | Deed::Dismiss(_) => {}
    }
    finish_fights(pilot, fights.map(|edge| edge.deed == Some(Deed::Flee)));
}

/// Each fight is fled if `flights` says so in its turn, and otherwise fought.
fn finish_fights(pilot: &mut Pilot, mut flights: impl Iterator<Item = bool>) {
    while matches!(pilot.game.mode(), Mode::Combat(_)) {
        for _ in 0..if flights.next() == Some(true) { MAX_TRIES_AT_FLIGHT } else { 0 } {
            pilot.act(Action::Flee);
        }
        if !pilot.fight() {
            return;
        }
        pilot.get_ready_to_fight();
    }
}

/// Gives whether the party got there, with nothing open.
fn walk(pilot: &mut Pilot, machine: &Machine, goal: Place) -> bool {
    let distances = machine.terrain.distances(goal);
    for _ in 0..MAX_STEPS {
        let place = pilot.game.place();
        let Some(&distance) = distances.get(&place).filter(|_| *pilot.game.mode() == Mode::Map)
        else {
            break;
        };
        let nearer = neighbours(place)
            .into_iter()
            .find(|(_, next)| distances.get(next).is_some_and(|&it| it < distance));
        let Some((arrow, _)) = nearer else { return true };
        pilot.press(arrow);
        finish_fights(pilot, std::iter::empty());
    }
    false
}

fn rest_until(pilot: &mut Pilot, machine: &Machine, hour: Option<u8>) {
    for _ in 0..24 {
        if hour.is_some_and(|hour| hour != machine.hour_like(pilot.game.clock().hour())) {
            pilot.act(Action::Rest);
        }
    }
}

fn buy(pilot: &mut Pilot, id: ItemId) {
    let (game, item) = (&pilot.game, pilot.game.world().item(id));
    let takers = game
        .party()
        .iter()
        .filter(|(_, member)| !member.is_dead() && game.fit(member, item).has_room);
    let taker =
        takers.min_by_key(|(_, member)| item.kind != ItemKind::Ammunition || !member.carries(id));
    if let Some((who, _)) = taker {
        pilot.act(Action::Buy { item: id, who });
    }
}

/// Gives doses until the machine sees that one is gone.
fn use_up(pilot: &mut Pilot, machine: &Machine, item: ItemId) {
    let before = machine.state_of(&pilot.game);
    for _ in 0..u8::MAX {
        let kit = pilot.game.party().iter().find_map(|(who, member): (Slot, _)| {
            member.items().find(|(_, held)| held.item == item).map(|(pocket, _)| (who, pocket))
        });
        let Some((who, pocket)) = kit.filter(|_| machine.state_of(&pilot.game) == before) else {
            return;
        };
        pilot.act(Action::Treat { who, remedy: Remedy::Item(pocket), patient: who });
    }
}
