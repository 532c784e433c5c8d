//! `dryfork simulate`.

mod chart;
mod report;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use clap::Args;
use dryfork_scenario::{Scenario, Walkthrough};
use dryfork_solver::simulation::{Habit, Simulation, Tally};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Failure, files, terminal};

const MAX_GAMES: i64 = 100_000_000;
const MAX_REPORT: usize = 16 << 20;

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
    /// The report to write [default: simulation.html]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn simulate(options: &Simulate) -> Result<(), Failure> {
    let Scenario { world, paths, .. } = crate::open_path(&options.path, Walkthrough::Optional)?;
    let out = options.out.as_deref().map_or_else(default_report_path, Ok)?;
    files::Inputs::new(paths).protect_from("--out", out)?;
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
    dryfork_disk::write(out, page.as_bytes())?;
    for (habit, tally) in &results {
        let (wins, games) = (tally.wins(), tally.games);
        terminal::print_beside(
            out,
            &format!("{}: {wins} of {games} won ({})", habit.name(), report::share(wins, games)),
        )?;
    }
    terminal::print_beside(out, &format!("the report is in {}", out.display()))
}

/// Nobody has named it, so only an earlier report may be replaced there.
fn default_report_path<'a>() -> Result<&'a Path, Failure> {
    let path = Path::new("simulation.html");
    let is_report = || files::read(path, MAX_REPORT).is_ok_and(|page| report::is_page(&page));
    if path.exists() && !(path.is_file() && is_report()) {
        let why = "is there already, and is not a report. Name a file with --out";
        return Err(Failure::other(format!("{} {why}", path.display())));
    }
    Ok(path)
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
