//! Fighting: by automatic orders, with an eye on the way out, or by trying the dice beforehand.

use super::Pilot;
use crate::tactics::Policy;
use dryfork_core::event::Outcome;
use dryfork_core::{Action, Event, Fight, Game, Key, Member, Menu, Mode, probe};
use std::cmp::Reverse;

/// A fight in which nobody can be hurt would never end.
const MAX_ROUNDS: u32 = 1000;
const MAX_ROUNDS_FORESEEN: usize = 60;

/// In the units of [`Pilot::work`].
const WORK_OF_A_PLAN: u64 = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// Automatic orders, to the end.
    Reckless,
    /// The same, but it runs from a fight that it expects to lose. In a tactical fight, it plans.
    Wary,
    /// As wary, but it never plans.
    WaryAuto,
    /// If automatic orders would fell someone, it keeps this many other lines of play in mind, and
    /// takes the luckiest. No player could.
    Foresight(usize),
}

impl Pilot<'_> {
    /// Gives whether the fight came to an end.
    pub(crate) fn fight(&mut self) -> bool {
        while let Mode::Combat(fight) = self.game.mode()
            && fight.has_orders()
        {
            self.act(Action::Back);
        }
        let is_tactical = self.game.world().is_tactical();
        if let Tactic::Foresight(width) = self.style.tactic {
            for key in if is_tactical { self.winning_line() } else { self.luckiest_line(width) } {
                self.press(key);
            }
        }
        for round in 0..MAX_ROUNDS + 100 {
            let Mode::Combat(fight) = self.game.mode() else {
                let is_flight =
                    |event: &Event| matches!(event, Event::CombatEnd { result: Outcome::Fled, .. });
                self.has_fled = self.game.events().iter().any(is_flight);
                self.visits += 1;
                return true;
            };
            let is_wary = matches!(self.style.tactic, Tactic::Wary | Tactic::WaryAuto);
            let flees = round >= MAX_ROUNDS || is_wary && is_losing(&self.game, fight);
            if flees
                || !is_tactical
                || matches!(self.style.tactic, Tactic::Reckless | Tactic::WaryAuto)
            {
                self.act(if flees { Action::Flee } else { Action::Auto });
            } else {
                self.work += WORK_OF_A_PLAN;
                Policy::Planner.round(&self.game).into_iter().for_each(|action| self.act(action));
            }
        }
        false
    }

    /// The keys with which the planner wins a tactical fight. If it would lose, another first round shifts the dice.
    fn winning_line(&mut self) -> Vec<Key> {
        let others = Policy::ALL.into_iter().filter(|&policy| policy != Policy::Planner);
        for first in [Policy::Planner].into_iter().chain(others) {
            let (mut game, mut keys) = (self.game.clone(), Vec::new());
            for policy in [first].into_iter().chain([Policy::Planner; MAX_ROUNDS_FORESEEN]) {
                self.work += WORK_OF_A_PLAN;
                for action in policy.round(&game) {
                    let own = game.keys_for(action).unwrap_or_default();
                    own.iter().for_each(|&key| _ = game.press(key));
                    keys.extend(own);
                }
                match game.mode() {
                    Mode::Combat(_) => {}
                    Mode::GameOver => break,
                    _ => return keys,
                }
            }
        }
        Vec::new()
    }

    /// Any perk will do, so the dice as they lie choose it. Games of other seeds then try other parties.
    pub(super) fn take_perks(&mut self) {
        while self.game.keys_for(Action::Open(Menu::Perks)).is_some() {
            self.act(Action::Open(Menu::Perks));
            let (offers, luck) = (self.game.offers(), self.game.snapshot().rng_state as usize);
            self.act(offers[(luck >> (self.keys.len() % 16)) % offers.len()].action);
        }
    }

    /// A beam search over the rounds. A member who waits shifts the dice for all who come after.
    fn luckiest_line(&mut self, width: usize) -> Vec<Key> {
        let standing = |game: &Game| fighters(game).count();
        let mut plain = self.game.clone();
        for _ in 0..MAX_ROUNDS {
            self.work += 2 * give(&mut plain, Order::Auto, &mut Vec::new());
        }
        let mut best = (fight_score(&plain), Vec::new());
        if standing(&plain) == standing(&self.game) {
            return best.1;
        }
        let mut lines = vec![(self.game.clone(), Vec::new())];
        for _ in 0..MAX_ROUNDS_FORESEEN {
            let mut longer = Vec::new();
            for (game, keys) in &lines {
                for orders in rounds(standing(game)) {
                    let mut game = game.clone();
                    let mut keys = Vec::clone(keys);
                    let events: u64 = orders.map(|order| give(&mut game, order, &mut keys)).sum();
                    self.work += 60 + 2 * events;
                    if matches!(game.mode(), Mode::Combat(_)) {
                        longer.push((game, keys));
                    } else if fight_score(&game) > best.0 {
                        best = (fight_score(&game), keys);
                    }
                }
            }
            longer.sort_by_cached_key(|(game, _)| Reverse(fight_score(game)));
            longer.truncate(width);
            lines = longer;
        }
        best.1
    }
}

#[derive(Clone, Copy)]
enum Order {
    AttackTheFirst,
    Wait,
    Auto,
}

/// Plays an order if the fight goes on, notes its keys, and gives how many events it made.
fn give(game: &mut Game, order: Order, keys: &mut Vec<Key>) -> u64 {
    let Mode::Combat(fight) = game.mode() else { return 0 };
    let action = match (order, fight.living_groups().next()) {
        (Order::AttackTheFirst, Some((first, _))) => Action::Attack(first),
        (Order::Auto, _) => Action::Auto,
        _ => Action::Wait,
    };
    let own = game.keys_for(action).unwrap_or_default();
    keys.extend(&own);
    own.into_iter().map(|key| game.press(key).len() as u64).sum()
}

/// The ways to give one round's orders that are tried: all fight, or some of the first three wait.
fn rounds(fighters: usize) -> impl Iterator<Item = impl Iterator<Item = Order>> {
    let choosers = fighters.min(3);
    (0..1usize << choosers).map(move |waiters| {
        let named = (usize::BITS - waiters.leading_zeros()) as usize;
        let order = move |index| {
            if waiters >> index & 1 == 1 { Order::Wait } else { Order::AttackTheFirst }
        };
        (0..named).map(order).chain((named < fighters).then_some(Order::Auto))
    })
}

fn fighters(game: &Game) -> impl Iterator<Item = &Member> {
    game.party().members().iter().filter(|member| member.is_conscious())
}

/// How well a fight is going, or has gone.
fn fight_score(game: &Game) -> i64 {
    let worth = |member: &Member| match member.is_conscious() {
        true => 30 + 2 * i64::from(member.hp),
        false => -60 * i64::from(member.is_dead()),
    };
    let party: i64 = game.party().members().iter().map(worth).sum();
    match game.mode() {
        Mode::GameOver => i64::MIN,
        Mode::Combat(fight) => party - hit_points(fight) as i64,
        _ => party,
    }
}

fn hit_points(fight: &Fight) -> u64 {
    fight.groups.iter().flat_map(|group| &group.hp).map(|&hp| u64::from(hp)).sum()
}

/// Whether the party should expect to lose most of its hit points before it has won.
pub(crate) fn is_losing(game: &Game, fight: &Fight) -> bool {
    let (world, monsters) = (game.world(), &game.area().monsters);
    if world.is_tactical() {
        return false;
    }
    let count = fighters(game).count().max(1) as u16;
    let armour = fighters(game).map(|member| member.armour_class(world)).sum::<u16>() / count;
    // Groups fall in order, and each goes on hurting until its turn has come and gone.
    let (mut rounds, mut wounds) = (0, 0);
    for (_, group) in fight.living_groups() {
        let monster = &monsters[usize::from(group.monster)];
        let blow = |member| {
            probe::attack_worth_against(member, super::gear::in_use(member, world), monster)
        };
        let ours = fighters(game).map(blow).map(u64::from).sum::<u64>().max(1);
        for &hp in group.hp.iter().filter(|&&hp| hp > 0) {
            // In 200ths. Some of the last blow is wasted.
            rounds += (u64::from(hp) + 2) * 200 * 200 / ours;
            wounds += rounds * u64::from(probe::monster_worth(monster, armour)) / (200 * 200);
        }
    }
    wounds * 4 > fighters(game).map(|member| u64::from(member.hp)).sum::<u64>() * 3
}
