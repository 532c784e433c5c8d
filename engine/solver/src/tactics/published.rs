//! The planner under the published rules, where there is little to choose but whom to attack.

use dryfork_core::{Action, Game, Mode, probe};

/// How many fights it imagines for each choice.
const TRIES: u32 = 8;
const MAX_ROUNDS: usize = 100;

pub(super) fn round(game: &Game) -> Vec<Action> {
    let Mode::Combat(fight) = game.mode() else { return Vec::new() };
    let fighters = game.party().members().iter().filter(|member| member.is_conscious()).count();
    let at_one = fight.living_groups().map(|(group, _)| vec![Action::Attack(group); fighters]);
    let choices = [vec![Action::Auto]].into_iter().chain(at_one);
    choices
        .min_by_key(|orders| {
            std::cmp::Reverse((1..=TRIES).map(|seed| imagine(game, orders, seed)).sum::<u32>())
        })
        .unwrap_or_default()
}

/// The hit points that are left after this round and then automatic ones, with dice of its own.
fn imagine(game: &Game, orders: &[Action], seed: u32) -> u32 {
    let mut game = probe::with_dice(game, seed);
    for &action in orders.iter().chain(&[Action::Auto; MAX_ROUNDS]) {
        let Some(keys) = game.keys_for(action) else { break };
        for key in keys {
            game.press(key);
        }
    }
    game.party().members().iter().map(|member| u32::from(member.hp)).sum()
}
