//! Which part of a move it is that seals the game, in words.

use super::backward::{Backward, Table};
use super::machine::{EdgeId, Kind, Machine, Meaning, State, VarId};
use super::route::Route;
use crate::words;

/// The variable whose change alone seals the game, or else any that has changed. There is none if it
/// is enough that the party has moved.
pub(super) fn culprit(
    search: &Backward,
    winnable: &Table,
    before: &State,
    after: &State,
) -> Option<VarId> {
    let is_cure = |&var: &VarId| {
        let mut undone = after.clone();
        undone.values[var] = before.values[var];
        search.has(winnable, &undone)
    };
    let only_moved = State { values: before.values.clone(), ..after.clone() };
    let changed = || search.machine.differences(before, after);
    let is_place = after.node != before.node && !search.has(winnable, &only_moved);
    changed().find(is_cure).or_else(|| changed().next().filter(|_| !is_place))
}

/// What has happened, such as "the party no longer has the Key".
pub(super) fn in_words(
    machine: &Machine,
    culprit: Option<VarId>,
    before: &State,
    after: &State,
) -> String {
    let world = &machine.world;
    let Some(var) = culprit else {
        return match machine.nodes[after.node].kind {
            Kind::Map => {
                format!("there is no way back from {}", words::address(world, after.place))
            }
            _ => "no answer leads on to a win".into(),
        };
    };
    let (is_less, now) = (after.values[var] < before.values[var], after.values[var]);
    match machine.variables[var].meaning {
        Meaning::Coins => {
            format!("the party has too {} coins", if is_less { "few" } else { "many" })
        }
        Meaning::FreePockets => "the packs have too little room".into(),
        Meaning::Members | Meaning::Person(_) => "the party has other members than it needs".into(),
        Meaning::Item(item) if !is_less => format!("the party has the {}", world.item(item).name),
        Meaning::Item(item) if now == 0 => {
            format!("the party no longer has the {}", world.item(item).name)
        }
        Meaning::Item(item) => format!("the party has too few of the {}", world.item(item).name),
        Meaning::Flag(flag) => {
            let name = &world.flags()[usize::from(flag) - 1];
            format!("the flag {name:?} is {}", if is_less { "cleared" } else { "set" })
        }
        Meaning::Counter(counter) => {
            let (plot, name) = (world.plot(), &world.plot().counters[usize::from(counter) - 1].0);
            match plot.stages.get((now as usize).wrapping_sub(1)).filter(|stage| stage.0 == counter)
            {
                Some(stage) => format!("the quest is at {:?}", stage.1),
                None if name.starts_with('[') => format!("{name} has had its one turn"),
                None => format!("the counter {name:?} is {now}"),
            }
        }
        Meaning::Cell(at) => format!("{} has changed", words::cell(world, at)),
        Meaning::Previous => "the way back leads elsewhere".into(),
        Meaning::Level(..) | Meaning::Hour => "the party has changed".into(),
    }
}

/// The same before it happens, and for a player, to whom the names of flags would be noise.
pub(super) fn as_warning(
    machine: &Machine,
    culprit: Option<VarId>,
    before: &State,
    after: &State,
) -> String {
    let lost = culprit.filter(|&var| after.values[var] < before.values[var]);
    let why = match (lost.map(|var| machine.variables[var].meaning), culprit) {
        (Some(Meaning::Item(item)), _) => {
            format!("The party still needs the {}.", machine.world.item(item).name)
        }
        (Some(Meaning::Coins), _) => "The party still needs those coins.".into(),
        (_, None) => "There is no way back from there.".into(),
        _ => "That cannot be undone.".into(),
    };
    format!("{why} After this, the game could no longer be won.")
}

/// One way in which a move goes on from `state` to its next wait, within `table`.
pub(super) fn rest_of_move(search: &Backward, table: &Table, state: &State) -> Route {
    let (machine, mut route) = (&search.machine, Route::new());
    loop {
        let state = route.last().map_or(state, |(_, state)| state);
        let node = &machine.nodes[state.node];
        let stays = |edge: EdgeId| {
            Some((edge, machine.after(state, edge).filter(|it| search.has(table, it))?))
        };
        match node.edges.clone().filter(|_| !node.kind.waits()).find_map(stays) {
            Some(next) => route.push(next),
            None => return route,
        }
    }
}
