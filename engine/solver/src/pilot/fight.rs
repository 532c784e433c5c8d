//! Fighting: by automatic orders, with an eye on the way out, or by trying the dice beforehand.

use super::Pilot;
use dryfork_core::event::Outcome;
use dryfork_core::{Action, Event, Fight, Game, Key, Member, Mode, probe};
use std::cmp::Reverse;

/// A fight in which nobody can be hurt would never end.
const MAX_ROUNDS: u32 = 1000;
const MAX_ROUNDS_FORESEEN: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// Automatic orders, to the end.
    Reckless,
    /// The same, but it runs from a fight that it expects to lose.
    Wary,
    /// If automatic orders would fell someone, it keeps this many other lines of play in mind, and
    /// takes the luckiest. No player could.
    Foresight(usize),
}

impl Pilot<'_> {
    /// Gives whether the fight came to an end.
    pub(crate) fn fight(&mut self) -> bool {
        while let Mode::Combat(fight) = self.game.mode()
            && (fight.typing.is_some() || fight.orders.iter().any(Option::is_some))
        {
            self.act(Action::Back);
        }
        if let Tactic::Foresight(width) = self.style.tactic {
            for key in self.luckiest_line(width) {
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
            let is_wary = self.style.tactic == Tactic::Wary;
            let flees = round >= MAX_ROUNDS || is_wary && is_losing(&self.game, fight);
            self.act(if flees { Action::Flee } else { Action::Auto });
        }
        false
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
