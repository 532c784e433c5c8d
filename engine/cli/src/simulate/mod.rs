//! `dryfork simulate`.

mod chart;
mod report;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use clap::Args;
use dryfork_solver::simulation::{Habit, Simulation, Tally};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Failure, Site, files, terminal};

const MAX_GAMES: i64 = 100_000_000;

#[derive(Args)]
pub(crate) struct Simulate {
    /// The scenario
    #[arg(default_value = ".")]
    path: PathBuf,
    /// How many games in all. The two players take half each, with the same seeds
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..=MAX_GAMES))]
    games: u32,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// The report to write
    #[arg(long, value_name = "FILE", default_value = "simulation.html")]
    out: PathBuf,
}

pub(crate) fn simulate(options: &Simulate, site: Site) -> Result<(), Failure> {
    let (world, inputs) = crate::open(Some(&options.path), site)?;
    inputs.protect_from("--out", &options.out)?;
    let simulation = Simulation::new(&world);
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left");
    let progress =
        ProgressBar::new(options.games.into()).with_style(style.map_err(Failure::other)?);
    let [careful, careless] = Habit::ALL;
    let shares = [(careful, options.games.div_ceil(2)), (careless, options.games / 2)];
    let results = shares
        .map(|(habit, games)| (habit, play(&simulation, habit, options.seed, games, &progress)));
    progress.finish_and_clear();

    let page = report::page(&world, &results, options.seed);
    files::replace(&options.out, page.as_bytes())
        .map_err(|why| files::unwritable(&options.out, why))?;
    for (habit, tally) in &results {
        let (wins, games) = (tally.wins(), tally.games);
        terminal::print(&format!(
            "{}: {wins} of {games} won ({})",
            habit.name(),
            report::share(wins, games)
        ))?;
    }
    terminal::print(&format!("the report is in {}", options.out.display()))
}

/// On every core.
fn play(
    simulation: &Simulation,
    habit: Habit,
    first: u32,
    games: u32,
    progress: &ProgressBar,
) -> Tally {
    let taken = AtomicU32::new(0);
    let next_seed = || {
        let index = taken.fetch_add(1, Ordering::Relaxed);
        (index < games).then(|| first.wrapping_add(index)).inspect(|_| progress.inc(1))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let worker = |_| scope.spawn(|| simulation.play(habit, std::iter::from_fn(next_seed)));
        let mut tally = Tally::default();
        for worker in (0..cores).map(worker).collect::<Vec<_>>() {
            tally.add(&worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        tally
    })
}
