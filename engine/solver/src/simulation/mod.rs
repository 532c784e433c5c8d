//! Many seeded games by players who react to what happens, and what became of them.

mod fights;
mod tally;

pub use crate::tactics::Policy;
pub use fights::{Bouts, PerkTrial, PlacedFight};
pub use tally::{Fate, FightTally, STEPS_TO_A_SAMPLE, Sample, Tally};

use crate::graph::Graph;
use crate::pilot::{Pilot, PlayStyle, Tactic};
use crate::plan::{Planner, Preferences};
use crate::player::Player;
use dryfork_core::{Game, Start, World};
use std::sync::Arc;
use tally::GameRecorder;

/// Players of one habit differ in which way past an obstacle they prefer. The seed picks the variation.
const VARIATIONS: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Habit {
    /// Shops, recruits, looks about, rests, and runs from a fight that looks lost.
    Careful,
    /// Does only what the story needs, and fights to the end with what is in hand.
    Careless,
    /// As careful in all else, but leaves its orders to Auto. It differs only under the tactical rules.
    Auto,
}

impl Habit {
    pub const ALL: [Self; 2] = [Self::Careful, Self::Careless];

    pub fn name(self) -> &'static str {
        match self {
            Self::Careful => "careful",
            Self::Careless => "careless",
            Self::Auto => "auto",
        }
    }

    /// Also how far it roams, and how much it fears a fight.
    fn style(self) -> (PlayStyle, u32, u32) {
        match self {
            Self::Careful => (PlayStyle::CAREFUL, 45, 2),
            Self::Careless => (PlayStyle::CARELESS, 0, 0),
            Self::Auto => (PlayStyle { tactic: Tactic::WaryAuto, ..PlayStyle::CAREFUL }, 45, 2),
        }
    }
}

/// A world, made ready for many games. Threads can share one.
pub struct Simulation {
    graph: Graph,
}

impl Simulation {
    pub fn new(world: &Arc<World>) -> Self {
        Self { graph: Graph::new(world) }
    }

    /// Plays a game for each seed. A game depends on its habit and its seed alone.
    pub fn play(&self, habit: Habit, seeds: impl Iterator<Item = u32>) -> Tally {
        let mut planners: Vec<Planner> =
            (0..VARIATIONS).map(|variation| self.planner(habit, variation)).collect();
        let mut tally = Tally::default();
        for seed in seeds {
            let mut recorder = GameRecorder::new(&mut tally);
            let planner = &mut planners[(seed % VARIATIONS) as usize];
            let game = self.play_one(habit, seed, planner, &mut |game| recorder.note(game));
            recorder.close(&game, seed);
        }
        tally
    }

    fn planner(&self, habit: Habit, seed: u32) -> Planner<'_> {
        let preferences = Preferences { impatience: 4, fear: habit.style().2, ending: None };
        Planner::new(&self.graph, preferences).with_variation(seed % VARIATIONS)
    }

    fn play_one(
        &self,
        habit: Habit,
        seed: u32,
        planner: &mut Planner,
        watcher: &mut dyn FnMut(&Game),
    ) -> Game {
        let (style, roams, _) = habit.style();
        let game = Game::new(self.graph.world.clone(), Start { seed, create: false });
        let (mut pilot, mut player) = (Pilot::new(&self.graph, game, style), Player::new(roams));
        pilot.watcher = Some(watcher);
        while player.turn(&mut pilot, planner).is_some() {}
        pilot.game
    }
}
