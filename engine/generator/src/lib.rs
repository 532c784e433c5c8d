//! Small adventures from a seed: a chain of rooms, with a key, a toll, a talk or a fight between
//! each and the next. `docs/generated-worlds.md` is its manual.
//!
//! A *layout* is drawn at random, written as an ordinary source, compiled, and given to the solver.
//! One that the solver does not win in good time is thrown away, and the next is drawn.

mod dice;
mod layout;
mod source;

use std::sync::Arc;

use dryfork_core::{Game, Place, Start, World};
use dryfork_solver::{SolveOptions, Verdict};

use dice::Dice;
use layout::{Gate, Layout};

/// Nearly every layout is kept, so to get this far is a bug.
const MOST_DRAFTS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level {
    /// From 1.
    pub number: u8,
    /// How many keys an agent is allowed. A world's par is at most half of it.
    pub actions: u32,
    /// In any order.
    gates: &'static [Gate],
    /// Whether what opens a gate may lie some rooms before it.
    scatters: bool,
}

pub const LEVELS: [Level; 4] = {
    use Gate::*;
    [
        Level { number: 1, actions: 100, gates: &[Key], scatters: false },
        Level { number: 2, actions: 200, gates: &[Key, Toll, Talk], scatters: false },
        Level { number: 3, actions: 300, gates: &[Key, Toll, Talk, Fight], scatters: false },
        Level { number: 4, actions: 500, gates: &[Key, Toll, Talk, Fight, Boss], scatters: true },
    ]
};

/// No map is in both, whatever the seeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Train,
    Test,
}

impl Split {
    pub const BOTH: [Self; 2] = [Self::Train, Self::Test];

    pub fn name(self) -> &'static str {
        ["train", "test"][self as usize]
    }

    fn of(layout: &Layout) -> Self {
        Self::BOTH[crc32fast::hash(layout.grid().as_bytes()) as usize % 2]
    }
}

/// One thing to do on the way to the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Errand {
    /// Where it is done.
    pub at: Place,
    /// The cell that has changed once it is. The last errand has none, and wins.
    pub changes: Option<Place>,
}

#[derive(Debug)]
pub struct Adventure {
    /// The source, each file by its path, with the solver's route as its walkthrough.
    pub files: Vec<(&'static str, String)>,
    /// It has no pictures for the classic page. Compile the source for those.
    pub world: Arc<World>,
    pub errands: Vec<Errand>,
    /// The solver's route as a script. It has been played and has won, with `seed` for the dice.
    pub route: String,
    /// How many keys that is.
    pub par: u32,
}

/// One level, split and seed always give the same adventure.
pub fn generate(level: Level, split: Split, seed: u32) -> Adventure {
    let mut dice = Dice::new(level.number, seed);
    let id = format!("world-{}-{}-{seed}", level.number, split.name());
    let drafts = (0..MOST_DRAFTS).filter_map(|_| {
        let layout = Layout::draw(level, &mut dice).filter(|layout| Split::of(layout) == split)?;
        prove(&layout, source::write(&layout, &id, seed, &mut dice), seed)
    });
    let mut short_enough = drafts.filter(|adventure| adventure.par <= level.actions / 2);
    short_enough.next().expect("most layouts can be won")
}

fn prove(layout: &Layout, mut files: Vec<(&'static str, String)>, seed: u32) -> Option<Adventure> {
    let compiled = dryfork_compiler::compile_draft(&files.iter().cloned().collect(), None);
    let world = compiled.expect("the generator writes sound sources").world;
    let game = Game::new(world.clone(), Start { seed, create: false });
    let Verdict::Won(solution) = dryfork_solver::solve(&game, SolveOptions::default()) else {
        return None;
    };
    let (route, par) = (solution.script(), solution.keys().count() as u32);
    files.push(("walkthrough.keys", format!("seed {seed}\n\n{route}")));
    Some(Adventure { files, world, errands: layout.errands(), route, par })
}
