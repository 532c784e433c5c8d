//! The truth of a small game, found by playing every key in every state. It shares nothing with the solver.

use dryfork_core::{Game, Key, Mode, ShopStep, probe};
use std::collections::{HashMap, VecDeque};

pub(super) struct Truth {
    numbers: HashMap<String, usize>,
    /// For each state, the fewest keys that lead to it.
    distances: Vec<usize>,
    goes_on: Vec<bool>,
    can_be_won: Vec<bool>,
}

/// All of a game that the story can tell apart.
fn state_of(game: &Game) -> String {
    let seen = game.snapshot();
    let mut items: Vec<_> =
        seen.party.iter().flat_map(|member| &member.items).filter(|it| it[0] != 0).collect();
    items.sort();
    let places = [game.place(), probe::previous(game)];
    let party = (seen.party.len(), game.party().money(), items);
    format!("{:?}", (game.mode(), places, party, seen.cell_changes, seen.flags, seen.counters))
}

/// Walking, answering, using and buying.
fn keys_in(game: &Game) -> Vec<Key> {
    let offered = game.choices().into_iter().map(|choice| choice.key);
    match game.mode() {
        Mode::Won | Mode::GameOver => Vec::new(),
        Mode::Map => Key::ARROWS.into_iter().chain([Key::ITEMS]).collect(),
        Mode::Shop { step: ShopStep::Counter, .. } => vec!["B".parse().unwrap(), Key::ESC],
        _ => offered.chain([Key::ESC]).collect(),
    }
}

impl Truth {
    pub(super) fn of(start: Game) -> Self {
        let mut numbers = HashMap::from([(state_of(&start), 0)]);
        let (mut distances, mut entries) = (vec![0], vec![Vec::new()]);
        let (mut waiting, mut goes_on, mut wins) =
            (VecDeque::from([start]), Vec::new(), Vec::new());
        while let Some(game) = waiting.pop_front() {
            let from = goes_on.len();
            goes_on.push(!game.mode().is_over());
            wins.extend((*game.mode() == Mode::Won).then_some(from));
            for key in keys_in(&game) {
                let mut next = game.clone();
                next.press(key);
                let to = *numbers.entry(state_of(&next)).or_insert(distances.len());
                if to == distances.len() {
                    distances.push(distances[from] + 1);
                    entries.push(Vec::new());
                    waiting.push_back(next);
                }
                entries[to].push(from);
            }
        }
        let mut can_be_won = vec![false; distances.len()];
        while let Some(state) = wins.pop() {
            if !std::mem::replace(&mut can_be_won[state], true) {
                wins.extend(&entries[state]);
            }
        }
        Self { numbers, distances, goes_on, can_be_won }
    }

    pub(super) fn can_be_won(&self, game: &Game) -> bool {
        self.can_be_won[self.numbers[&state_of(game)]]
    }

    /// The fewest keys to a game that goes on and cannot be won.
    pub(super) fn nearest_dead_end(&self) -> Option<usize> {
        let is_dead_end = |&state: &usize| self.goes_on[state] && !self.can_be_won[state];
        (0..self.distances.len()).find(is_dead_end).map(|state| self.distances[state])
    }
}
