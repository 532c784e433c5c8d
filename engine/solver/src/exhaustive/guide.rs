//! A way to win for a game that the planner cannot see through, as when it turns on a count or on
//! using an item.

use super::backward::{Backward, Ranks};
use super::machine::{Deed, Kind, Leeway, Machine};
use super::{rehearsal, route};
use crate::pilot::Pilot;
use crate::words;
use dryfork_core::Game;

const WORK: u64 = 40_000_000;

/// The most moves in one errand, with those that the dice spoil.
const MAX_MOVES: usize = 400;

pub(crate) struct Guide {
    search: Backward,
    ranks: Ranks,
}

impl Guide {
    /// There is none for a story that is too large to search.
    pub(crate) fn new(game: &Game, ending: Option<u16>) -> Option<Self> {
        let mut search = Backward::new(Machine::new(game, Leeway::Strict), WORK);
        let (_, ranks) = search.ranked(search.wins(ending), None).ok()?;
        Some(Self { search, ranks })
    }

    /// Plays until the party is back on the map having done something, and says what that was.
    pub(crate) fn run_errand(&self, pilot: &mut Pilot) -> Option<String> {
        let machine = &self.search.machine;
        let (start, mut caption) = (machine.state_of(&pilot.game)?, None);
        for _ in 0..MAX_MOVES {
            let Some(now) = machine.state_of(&pilot.game) else { return caption };
            if machine.nodes[now.node].kind == Kind::Map
                && machine.differences(&start, &now).next().is_some()
            {
                return caption;
            }
            let route = route::descend(&self.search, &self.ranks, &now)?;
            let first_move = rehearsal::first_move(machine, &route);
            let edge = &machine.edges[first_move.first()?.0];
            let name = |item| &machine.world.item(item).name;
            caption = match edge.deed {
                Some(Deed::Walk { .. }) => {
                    let at = machine.nodes[edge.to].origin.at;
                    let (label, map) =
                        (words::label(&machine.world, at), words::map_name(&machine.world, at));
                    Some(format!(
                        "Go to {} ({map}).",
                        label.map_or(format!("[{}, {}]", at.x, at.y), str::to_owned)
                    ))
                }
                Some(Deed::Use { item, .. } | Deed::UseUp(item)) => {
                    Some(format!("Use the {}.", name(item)))
                }
                Some(Deed::Buy(_, item)) => Some(format!("Buy the {}.", name(item))),
                _ => caption.or(Some(String::new())),
            };
            rehearsal::play(pilot, machine, first_move);
        }
        None
    }
}
