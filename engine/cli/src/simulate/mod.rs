//! `dryfork simulate`.

mod fights;
mod report;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use clap::Args;
use dryfork_core::World;
use dryfork_core::tactics::Difficulty;
use dryfork_scenario::{Scenario, Walkthrough};
use dryfork_solver::simulation::{Habit, Simulation, Tally};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use crate::{Failure, files, terminal};

const MAX_GAMES: i64 = 100_000_000;
const USUAL_FIGHTS: u32 = 500;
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
    /// Print the figures as one JSON object. The report is then written only with --out
    #[arg(long)]
    json: bool,
    /// How often each placed fight is played by itself, in each way [default: half of --games, up to 500]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    fights: Option<u32>,
    /// The difficulty of those fights, under the tactical rules
    #[arg(long, default_value = "normal", value_parser = ["easy", "normal", "hard"])]
    difficulty: String,
    /// Also try each perk against the others of its level, in each of those fights
    #[arg(long, requires = "json")]
    perks: bool,
}

pub(crate) fn simulate(options: &Simulate) -> Result<(), Failure> {
    let Scenario { world, paths, .. } = crate::open_path(&options.path, Walkthrough::Optional)?;
    let out = match options.out.as_deref() {
        None if !options.json => Some(default_report_path()?),
        named => named,
    };
    let inputs = files::Inputs::new(paths);
    out.map_or(Ok(()), |out| inputs.protect_from("--out", out))?;
    let simulation = Simulation::new(&world);
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left");
    let [careful, careless] = Habit::ALL;
    let mut shares = vec![(careful, options.games.div_ceil(2)), (careless, options.games / 2)];
    shares.extend(world.is_tactical().then_some((Habit::Auto, options.games.div_ceil(2))));
    let progress = ProgressBar::new(shares.iter().map(|share| u64::from(share.1)).sum())
        .with_style(style.map_err(Failure::other)?);
    let results: Vec<_> = shares
        .into_iter()
        .map(|(habit, games)| (habit, play(&simulation, habit, options.seed, games, &progress)))
        .collect();
    let count = options.fights.unwrap_or(options.games.div_ceil(2).min(USUAL_FIGHTS));
    let seeds = options.seed..options.seed.saturating_add(count);
    let difficulty = Difficulty::ALL
        .iter()
        .find(|own| own.name() == options.difficulty)
        .copied()
        .unwrap_or_default();
    let is_wanted = options.json || options.fights.is_some() || world.is_tactical();
    let placed = if is_wanted { simulation.placed_fights(options.seed) } else { Vec::new() };
    let placed = fights::play(&world, placed, difficulty, &seeds);
    progress.finish_and_clear();

    if let Some(out) = out {
        dryfork_disk::write(out, report::page(&world, &results, &placed, options.seed).as_bytes())?;
    }
    let (Some(out), false) = (out, options.json) else {
        let perks = options.perks.then(|| fights::try_perks(&placed, &seeds));
        let figures = json!({
            "format": 1,
            "players": results.iter().map(|(habit, tally)| (habit.name().into(), player_json(&world, tally))).collect::<Map<_, _>>(),
            "fights": placed.iter().map(|results| fights::fight_json(&world, results)).collect::<Value>(),
            "perks": perks.map(|trials| trials.iter().map(fights::perk_json).collect::<Value>()),
        });
        return terminal::print(&figures.to_string());
    };
    for (habit, tally) in &results {
        let (wins, games) = (tally.wins(), tally.games);
        terminal::print_beside(
            out,
            &format!("{}: {wins} of {games} won ({})", habit.name(), report::share(wins, games)),
        )?;
    }
    terminal::print_beside(out, &format!("the report is in {}", out.display()))
}

fn player_json(world: &World, tally: &Tally) -> Value {
    let ends = tally.fates.iter().map(|(&fate, &(games, seed))| {
        json!({ "end": report::fate_in_words(world, fate), "games": games, "first_seed": seed })
    });
    json!({
        "games": tally.games,
        "won": report::mean(tally.wins(), tally.games),
        "steps_to_win": tally.steps_to_win.checked_div(tally.wins()),
        "ends": ends.collect::<Value>(),
    })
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
    let workers = (0..rayon::current_num_threads()).into_par_iter();
    let tallies = workers.map(|_| simulation.play(habit, std::iter::from_fn(next_seed)));
    tallies.reduce(Tally::default, |mut all, own| {
        all.add(&own);
        all
    })
}
