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
use super::plan::{Cohort, Conditions};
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
    let Conditions { task, seeds, budgets, .. } = &cohort.conditions;
    let play = |player, actions| {
        let (mut cell, mut first) = (Cell::default(), None);
        for (index, &seed) in seeds.iter().enumerate().take(MOST_SEEDS) {
            let loaded = cohort.loaded_for(index)?;
            let keys = match player {
                Player::Walkthrough if task.par.is_some() => Vec::new(),
                Player::Walkthrough => walkthrough(loaded, seed),
                Player::Solver => solution(loaded, seed),
                Player::RandomKeys => random_keys(loaded, seed, actions),
            };
            let mut run = Run::begin(loaded, seed, actions)?;
            for key in keys {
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
        play(Player::Walkthrough, task.actions),
        play(Player::Solver, task.actions),
        play(Player::RandomKeys, budgets.actions),
    ];
    references.into_iter().flatten().collect()
}

/// The solver sees the maps and the dice. It aims at a win, so it plays a part of a game only if
/// that has no solution of its own.
fn solution(loaded: &Arc<LoadedTask>, seed: u32) -> Vec<Key> {
    if loaded.task.par.is_some() {
        return walkthrough(loaded, seed);
    }
    let is_wanted = loaded.task.is_whole_game() || loaded.task.solution.is_empty();
    let run = Run::begin(loaded, seed, loaded.task.actions).filter(|_| is_wanted);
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
