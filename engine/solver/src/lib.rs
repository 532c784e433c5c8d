//! Plays any scenario from its data alone: to win it, to say why it cannot be won, to give a
//! player a hint, and to see how players of different habits fare. `docs/solving.md` is its manual.
//!
//! The *graph* holds all that can happen in a world. The *planner* reads it for the *errands* that
//! a party could run now, each one walk and what is done at its end, and the *pilot* turns one
//! errand into keys. The *exhaustive* search is apart from those: it plays badly, and misses nothing.

pub mod simulation;

mod exhaustive;
mod graph;
mod hint;
mod left_out;
mod pathfinder;
mod pilot;
mod plan;
mod player;
mod proof;
mod pulse;
mod requirement;
mod search;
mod solution;
mod tactics;
mod words;

use dryfork_core::{Game, Place, World};
use std::collections::BTreeSet;
use std::sync::Arc;

pub use exhaustive::{DeadEnd, Findings, Guard, Milestone, Odds, Prospect, search as search_story};
pub use hint::hints;
pub use pulse::on_pulse;
pub use solution::Solution;

use graph::Graph;

/// What is wanted of a solution.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// The paragraph of the only ending that will do.
    pub ending: Option<u16>,
    /// Whether to do all that can be done on the way, and not make straight for the end.
    pub thorough: bool,
}

#[derive(Debug, Clone)]
pub enum Verdict {
    /// These keys were played, and won.
    Won(Box<Solution>),
    /// No party could win, with any luck.
    Unwinnable(Vec<Finding>),
    /// The search gave up.
    Unknown(Finding),
}

/// Something to tell an author.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    pub what: String,
    /// Cells, each with a few words about it. The first is the place to mend.
    pub marks: Vec<(Place, String)>,
}

/// Finds keys that win from where a game stands. It does a bounded amount of work, so that one game
/// gives one verdict on every machine.
pub fn solve(game: &Game, options: SolveOptions) -> Verdict {
    let graph = Graph::new(game.world());
    let obstacles = proof::obstacles(&graph, game, options.ending);
    if !obstacles.is_empty() {
        return Verdict::Unwinnable(obstacles);
    }
    if let Some(shortfall) = exhaustive::proof_of_no_win(game, options.ending) {
        return Verdict::Unwinnable(vec![shortfall]);
    }
    let mut verdict = search::run(&graph, game, options);
    if let (Verdict::Won(solution), true) = (&mut verdict, options.thorough) {
        solution.left_out = left_out::places(&graph, game, solution);
    }
    verdict
}

/// What proves that a game cannot be won, if anything does. Unlike [`solve`], it plays nothing.
pub fn obstacles(game: &Game) -> Vec<Finding> {
    let plain = proof::obstacles(&Graph::new(game.world()), game, None);
    if plain.is_empty() {
        exhaustive::proof_of_no_win(game, None).into_iter().collect()
    } else {
        plain
    }
}

/// What stands in the way, in a game that [`search_story`] has found hopeless.
pub fn explain_hopeless(game: &Game) -> Vec<Finding> {
    let plain = proof::obstacles(&Graph::new(game.world()), game, None);
    if plain.is_empty() { vec![exhaustive::shortfall(game, None)] } else { plain }
}

/// Such as "Trading post at [7, 4] of Tin Cup".
pub fn describe_cell(world: &World, place: Place) -> String {
    words::cell(world, place)
}

/// What no party can reach from where a game stands, and the exits that lead into walls.
pub fn survey(game: &Game) -> Vec<Finding> {
    proof::survey(&Graph::new(game.world()), game)
}

/// The paragraph of each way to win.
pub fn endings(world: &Arc<World>) -> BTreeSet<u16> {
    Graph::new(world).wins().map(|(_, paragraph)| paragraph).collect()
}

impl Finding {
    fn new(what: impl Into<String>) -> Self {
        Self { what: what.into(), marks: Vec::new() }
    }

    fn at(mut self, place: Place, words: impl Into<String>) -> Self {
        self.marks.push((place, words.into()));
        self
    }
}
