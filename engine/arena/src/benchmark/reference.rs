//! Reference runs: players that are no model, to show the floor and the ceiling of a task.

use std::fmt;
use std::sync::Arc;

use dryfork_core::Key;
use dryfork_solver::{SolveOptions, Verdict};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use schemars::JsonSchema;
use serde::Serialize;

use super::outcome::Outcome;
use super::plan::Cohort;
use super::record::Figures;
use super::scripted::{Run, walkthrough};
use super::summary::Cell;
use crate::play::attempt::Ending;
use crate::play::task::LoadedTask;

/// References play this many of a cohort's seeds, from the first.
const MOST_SEEDS: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    Walkthrough,
    Solver,
    RandomKeys,
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["the walkthrough", "the solver", "random keys"][*self as usize])
    }
}

pub(crate) struct Reference {
    pub(crate) player: Player,
    /// Random keys have the models' budget, and the others the task's own.
    pub(crate) actions: u32,
    pub(crate) cell: Cell,
    /// Those played on the first seed.
    pub(crate) keys: Vec<Key>,
}

pub(crate) fn all(cohort: &Cohort) -> Vec<Reference> {
    let Some(loaded) = &cohort.loaded else { return Vec::new() };
    let seeds = &cohort.conditions.seeds;
    let seeds = &seeds[..seeds.len().min(MOST_SEEDS)];
    let budget = cohort.conditions.budgets.actions;
    let play = |player, actions, seeds: &[u32], keys_for: &dyn Fn(u32) -> Vec<Key>| {
        let (mut cell, mut first) = (Cell::default(), None);
        for &seed in seeds {
            let mut run = Run::begin(loaded, seed, actions)?;
            for key in keys_for(seed) {
                run.play(key);
            }
            let passed = run.attempt.ending() == Some(Ending::Passed);
            let outcome = if passed { Outcome::ValidPass } else { Outcome::ValidFail };
            cell.add(outcome, Some(Figures::of(&run.attempt)), None);
            first.get_or_insert(run.keys);
        }
        Some(Reference { player, actions, cell, keys: first.filter(|keys| !keys.is_empty())? })
    };
    let references = [
        play(Player::Walkthrough, loaded.task.actions, seeds, &|seed| walkthrough(loaded, seed)),
        play(Player::Solver, loaded.task.actions, seeds, &|seed| solution(loaded, seed)),
        play(Player::RandomKeys, budget, seeds, &|seed| random_keys(loaded, seed, budget)),
    ];
    references.into_iter().flatten().collect()
}

/// The solver aims at a win, so it plays only whole games. It sees the maps and the dice.
fn solution(loaded: &Arc<LoadedTask>, seed: u32) -> Vec<Key> {
    let run = Run::begin(loaded, seed, loaded.task.actions).filter(|_| loaded.task.is_whole_game());
    match run.map(|run| dryfork_solver::solve(run.attempt.game(), SolveOptions::default())) {
        Some(Verdict::Won(solution)) => solution.keys().collect(),
        _ => Vec::new(),
    }
}

fn random_keys(loaded: &Arc<LoadedTask>, seed: u32, actions: u32) -> Vec<Key> {
    let Some(mut run) = Run::begin(loaded, seed, actions) else { return Vec::new() };
    let mut random = Pcg32::seed_from_u64(seed.into());
    while run.attempt.ending().is_none() {
        let choices = run.attempt.choices();
        let choice = choices.get(random.next_u32() as usize % choices.len().max(1));
        run.play(choice.map_or(Key::ENTER, |choice| choice.key));
    }
    run.keys
}
