//! Each placed fight by itself, played many times in each way, by the party that a careful player brings to it.

use super::{Habit, Simulation};
use crate::tactics::Policy;
use dryfork_core::event::Outcome;
use dryfork_core::probe::{self, map};
use dryfork_core::scene::Act;
use dryfork_core::tactics::{BASIC_ORDERS, Difficulty};
use dryfork_core::{Action, Area, Event, Game, Mode, Place, Start, World};
use map::{Encounter, Record};
use std::collections::{BTreeMap, BTreeSet};

/// How many careful games supply the parties. They differ in their perks, their luck and their routes.
const PARTIES: u32 = 12;

/// A fight that lasts longer than this counts as lost.
const MAX_ROUNDS: u64 = 100;

pub struct PlacedFight {
    /// Its cell's name, or else its first monster's.
    pub name: String,
    pub place: Place,
    pub is_boss: bool,
    encounter: Encounter,
    parties: Vec<Game>,
}

/// Sums over some plays of one fight.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bouts {
    pub fought: u64,
    pub won: u64,
    pub rounds: u64,
    /// How often each tactical order was given, by its name.
    pub orders: BTreeMap<String, u64>,
}

/// The fight in which one perk did best against the others of its level.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PerkTrial {
    pub perk: String,
    pub fight: String,
    pub member: String,
    /// How many hit points more the party kept than with the next best, in the mean, and the standard error of that.
    pub lead: f64,
    pub error: f64,
}

impl Simulation {
    /// Every fight that has a cell of its own, in the order of the maps.
    pub fn placed_fights(&self, first_seed: u32) -> Vec<PlacedFight> {
        let (world, mut fights) = (&self.graph.world, Vec::new());
        for area in world.areas() {
            let mut seen = BTreeSet::new();
            for (index, &cell) in area
                .map
                .cells
                .iter()
                .enumerate()
                .filter(|(_, it)| seen.insert((it.class, it.action)))
            {
                let [x, y] = [index % usize::from(area.size()), index / usize::from(area.size())]
                    .map(|it| it as u8);
                let place = Place { location: area.location, x, y };
                fights.extend(
                    encounters(area, cell)
                        .into_iter()
                        .map(|it| PlacedFight::new(world, area, place, it)),
                );
            }
        }
        for seed in (0..PARTIES).map(|index| first_seed.wrapping_add(index)) {
            self.bring_parties(&mut fights, seed);
        }
        fights
    }

    /// A fight that this player never meets gets the party as it last was on that map, or else at the end.
    fn bring_parties(&self, fights: &mut [PlacedFight], seed: u32) {
        let (mut met, mut on_map) = (BTreeMap::new(), BTreeMap::new());
        let mut last = Game::new(self.graph.world.clone(), Start { seed, create: false });
        let mut watcher = |game: &Game| {
            let starts = game.events().iter().find_map(|event| match event {
                Event::EncounterStart { groups } => {
                    Some(groups.iter().map(|group| group.kind + 1).collect::<Vec<_>>())
                }
                _ => None,
            });
            if let Some(kinds) = starts {
                met.entry((game.place().location, kinds)).or_insert_with(|| last.clone());
            } else if *game.mode() == Mode::Map {
                last = game.clone();
                on_map.insert(game.place().location, game.clone());
            }
        };
        self.play_one(Habit::Careful, seed, &mut self.planner(Habit::Careful, seed), &mut watcher);
        for fight in fights {
            let kinds =
                fight.encounter.groups.iter().map(|group| group.monster).filter(|&kind| kind != 0);
            let location = fight.place.location;
            fight.parties.push(
                met.get(&(location, kinds.collect()))
                    .or(on_map.get(&location))
                    .unwrap_or(&last)
                    .clone(),
            );
        }
    }
}

fn encounters(area: &Area, cell: map::Cell) -> Vec<&Encounter> {
    let of_records = probe::chain(area, cell).filter_map(|record| match record {
        Record::Encounter(encounter) if !encounter.friendly => Some(encounter),
        _ => None,
    });
    let steps = area.scene(cell).map(|scene| area.steps_from(scene.first)).unwrap_or_default();
    let of_steps = steps
        .into_iter()
        .filter_map(|step| if let Act::Fight(it) = step.act { Some(it) } else { None });
    let mut all = Vec::<&Encounter>::new();
    for encounter in of_records.chain(of_steps) {
        all.extend(all.iter().all(|known| known.groups != encounter.groups).then_some(encounter));
    }
    all
}

impl PlacedFight {
    fn new(world: &World, area: &Area, place: Place, encounter: &Encounter) -> Self {
        let monsters = || {
            encounter
                .groups
                .iter()
                .filter_map(|group| area.monsters.get(usize::from(group.monster).checked_sub(1)?))
        };
        let name = probe::label(area, place).or(monsters().next().map(|monster| &*monster.name));
        let (is_boss, encounter) = (monsters().any(|monster| world.is_boss(monster)), *encounter);
        Self {
            name: name.unwrap_or_default().into(),
            place,
            is_boss,
            encounter,
            parties: Vec::new(),
        }
    }

    fn party(&self, seed: u32) -> &Game {
        &self.parties[seed as usize % self.parties.len()]
    }

    /// Plays it once.
    pub fn play(&self, policy: Policy, difficulty: Difficulty, seed: u32) -> Bouts {
        let (mut party, mut bouts) = (self.party(seed).clone(), Bouts::default());
        for key in party.keys_for(Action::SetDifficulty(difficulty)).unwrap_or_default() {
            party.press(key);
        }
        self.bout(&party, policy, seed, &mut bouts);
        bouts
    }

    /// Gives the hit points that a party which wins has left when the last round is over.
    fn bout(&self, party: &Game, policy: Policy, seed: u32, bouts: &mut Bouts) -> u32 {
        let (mut game, mut rounds) =
            (probe::staged_fight(party, self.place, &self.encounter, seed), 0);
        let mut before = game.clone();
        while matches!(game.mode(), Mode::Combat(_)) && rounds < MAX_ROUNDS {
            for action in policy.round(&game) {
                if let Some(name) = order_name(&game, action) {
                    *bouts.orders.entry(name).or_default() += 1;
                }
                before = game.clone();
                for key in game.keys_for(action).unwrap_or_default() {
                    game.press(key);
                }
            }
            rounds += 1;
        }
        let is_victory =
            |event: &Event| matches!(event, Event::CombatEnd { result: Outcome::Victory, .. });
        let end = game.events().iter().position(is_victory);
        (bouts.fought, bouts.won, bouts.rounds) =
            (bouts.fought + 1, bouts.won + u64::from(end.is_some()), bouts.rounds + rounds);
        end.map_or(0, |end| {
            game.standings_since(&before)[end].party.iter().map(|member| u32::from(member.hp)).sum()
        })
    }

    /// For each member and each level: the perk with which the planner does best here, on the same seeds.
    pub fn try_perks(&self, seeds: std::ops::Range<u32>) -> Vec<PerkTrial> {
        let (party, mut trials) = (self.party(seeds.start), Vec::new());
        let perks: Vec<_> = probe::perks(party.world()).collect();
        for (who, member) in party.party().iter() {
            for level in perks.iter().map(|&(_, level)| level).collect::<BTreeSet<_>>() {
                let play = |(perk, game): (usize, Game)| {
                    let kept = seeds.clone().map(|seed| {
                        f64::from(self.bout(&game, Policy::Planner, seed, &mut Bouts::default()))
                    });
                    (perk, kept.collect::<Vec<_>>())
                };
                let mut results: Vec<_> =
                    probe::with_each_perk(party, who, level).into_iter().map(play).collect();
                results.sort_by(|one, other| mean(&other.1).total_cmp(&mean(&one.1)));
                let [(best, kept), (_, rival), ..] = &results[..] else { continue };
                let gains: Vec<_> =
                    kept.iter().zip(rival).map(|(own, other)| own - other).collect();
                let lead = mean(&gains);
                let spread =
                    mean(&gains.iter().map(|gain| (gain - lead).powi(2)).collect::<Vec<_>>());
                let (perk, fight, member) =
                    (perks[*best].0.into(), self.name.clone(), member.name.to_string());
                trials.push(PerkTrial {
                    perk,
                    fight,
                    member,
                    lead,
                    error: (spread / gains.len() as f64).sqrt(),
                });
            }
        }
        trials
    }
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len().max(1) as f64
}

fn order_name(game: &Game, action: Action) -> Option<String> {
    let (Action::Order { order, .. }, Mode::Combat(fight)) = (action, game.mode()) else {
        return None;
    };
    let name = match BASIC_ORDERS.get(usize::from(order)) {
        Some(&(_, name, _)) => name.into(),
        None => game.roster()?.kits[fight.asking(game.party())?.index()].orders[usize::from(order)]
            .name
            .into(),
    };
    Some(name)
}

impl Bouts {
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        for (name, count) in other.orders {
            *self.orders.entry(name).or_default() += count;
        }
        Self {
            fought: self.fought + other.fought,
            won: self.won + other.won,
            rounds: self.rounds + other.rounds,
            ..self
        }
    }
}
