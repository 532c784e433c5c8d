//! What is counted of many games. All of it is sums, so tallies add up in any order.

use dryfork_core::event::Outcome;
use dryfork_core::tactics::Who;
use dryfork_core::{Event, Game, Mode, Place};
use std::collections::BTreeMap;

pub const STEPS_TO_A_SAMPLE: u32 = 10;

/// Games that go on past this many samples are not sampled further.
const MAX_SAMPLES: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub games: u64,
    /// How many games ended each way, and the least of their seeds.
    pub fates: BTreeMap<Fate, (u64, u32)>,
    /// Over the games that were won.
    pub steps_to_win: u64,
    /// By the fight's cell, and its first monster. Random encounters have their map's `[255, 255]`.
    pub fights: BTreeMap<(Place, u8), FightTally>,
    /// One for each [`STEPS_TO_A_SAMPLE`] steps.
    pub samples: Vec<Sample>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fate {
    /// With the ending's paragraph, if the scenario has the richer rules.
    Won(Option<u16>),
    /// The party fell, in the fight that has this key in [`Tally::fights`].
    Beaten(Place, u8),
    /// To a hazard at this place.
    Fell(Place),
    /// By an ending that loses, such as the deadline's.
    Lost(u16),
    /// The player saw no way on, on this map.
    GaveUp(u8),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FightTally {
    pub fought: u64,
    pub fled: u64,
    pub lost: u64,
    pub rounds: u64,
    /// The hit points that the monsters dealt.
    pub damage: u64,
    /// The members who fell, dead or unconscious.
    pub felled: u64,
}

/// Sums over the games that got so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    pub games: u64,
    pub coins: u64,
    pub members: u64,
    pub levels: u64,
}

impl Tally {
    /// The `x` and `y` of a fight that has no cell of its own.
    pub const ANYWHERE: u8 = u8::MAX;

    pub fn wins(&self) -> u64 {
        let wins = self.fates.iter().filter(|(fate, _)| matches!(fate, Fate::Won(_)));
        wins.map(|(_, &(count, _))| count).sum()
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.steps_to_win += other.steps_to_win;
        for (&fate, &(count, seed)) in other.fates.iter() {
            self.count(fate, count, seed);
        }
        for (&key, fight) in other.fights.iter() {
            self.fights.entry(key).or_default().add(fight);
        }
        for (index, sample) in other.samples.iter().enumerate() {
            self.sample(index, sample);
        }
    }

    fn count(&mut self, fate: Fate, games: u64, seed: u32) {
        let (count, least) = self.fates.entry(fate).or_insert((0, seed));
        (*count, *least) = (*count + games, seed.min(*least));
    }

    fn sample(&mut self, index: usize, more: &Sample) {
        self.samples.resize(self.samples.len().max(index + 1), Sample::default());
        let sample = &mut self.samples[index];
        sample.games += more.games;
        sample.coins += more.coins;
        sample.members += more.members;
        sample.levels += more.levels;
    }
}

impl FightTally {
    fn add(&mut self, other: &Self) {
        self.fought += other.fought;
        self.fled += other.fled;
        self.lost += other.lost;
        self.rounds += other.rounds;
        self.damage += other.damage;
        self.felled += other.felled;
    }
}

/// Follows one game, key by key.
pub(super) struct GameRecorder<'t> {
    tally: &'t mut Tally,
    samples: usize,
    /// The cell that the party last walked into, if a fight there would be that cell's own.
    scene: Option<Place>,
    fight: Option<((Place, u8), FightTally)>,
    defeat: Option<Fate>,
}

impl<'t> GameRecorder<'t> {
    pub(super) fn new(tally: &'t mut Tally) -> Self {
        Self { tally, samples: 0, scene: None, fight: None, defeat: None }
    }

    pub(super) fn note(&mut self, game: &Game) {
        for event in game.events().iter() {
            self.note_event(event, game);
        }
        if self.samples < MAX_SAMPLES && game.steps() >= self.samples as u32 * STEPS_TO_A_SAMPLE {
            let members = game.party().members();
            let levels = members.iter().map(|member| u64::from(member.level)).sum();
            let coins = game.party().money().into();
            self.tally.sample(
                self.samples,
                &Sample { games: 1, coins, members: members.len() as u64, levels },
            );
            self.samples += 1;
        }
    }

    fn note_event(&mut self, event: &Event, game: &Game) {
        let location = game.place().location;
        match (event, &mut self.fight) {
            (&Event::Move { location, x, y, .. }, _) => self.scene = Some(Place { location, x, y }),
            (&Event::Bump { x, y, .. }, _) => self.scene = Some(Place { location, x, y }),
            (Event::RandomEncounter, _) => self.scene = None,
            (Event::EncounterStart { groups }, _) => {
                let is_plain = |at: &Place| {
                    game.area().map.cell(at.x, at.y).is_some_and(|cell| cell.class == 0)
                };
                let place = self.scene.filter(|at| !is_plain(at)).unwrap_or(Place {
                    location,
                    x: Tally::ANYWHERE,
                    y: Tally::ANYWHERE,
                });
                let fight = FightTally { fought: 1, ..FightTally::default() };
                self.fight = groups.first().map(|group| ((place, group.kind), fight));
            }
            (Event::RoundStart { .. }, Some((_, fight))) => fight.rounds += 1,
            (&Event::MonsterAttack { damage: Some(damage), .. }, Some((_, fight))) => {
                fight.damage += u64::from(damage)
            }
            (&Event::Deed { deed, on: Who::Member { .. }, amount, .. }, Some((_, fight)))
                if deed.hurts() =>
            {
                fight.damage += u64::from(amount)
            }
            (Event::Unconscious { .. } | Event::Death { .. }, Some((_, fight))) => {
                fight.felled += 1
            }
            (&Event::CombatEnd { result, .. }, Some(((place, monster), fight))) => {
                fight.fled = (result == Outcome::Fled).into();
                fight.lost = (result == Outcome::Defeat).into();
                self.defeat = (fight.lost > 0).then_some(Fate::Beaten(*place, *monster));
                if result != Outcome::Friendly {
                    self.tally.fights.entry((*place, *monster)).or_default().add(fight);
                }
                self.fight = None;
            }
            _ => {}
        }
    }

    pub(super) fn close(self, game: &Game, seed: u32) {
        let fate = match (game.mode(), game.ending()) {
            (Mode::Won, ending) => Fate::Won(ending),
            (Mode::GameOver, Some(ending)) => Fate::Lost(ending),
            (Mode::GameOver, None) => {
                self.defeat.unwrap_or(Fate::Fell(self.scene.unwrap_or(game.place())))
            }
            _ => Fate::GaveUp(game.place().location),
        };
        self.tally.games += 1;
        self.tally.steps_to_win += if *game.mode() == Mode::Won { game.steps().into() } else { 0 };
        self.tally.count(fate, 1, seed);
    }
}
