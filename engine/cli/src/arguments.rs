//! The command line. The comments here are its help.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand};

const EPILOGUE: &str = "\
A scenario's PATH is a source folder, a folder of the published JSON, a folder of compiled files, \
or a pack.

Exit codes: 0 done, 1 failed, 2 a repeat ran out, 3 bad data, 4 a bad script, 64 bad arguments.";

/// Dry Fork, a desert role-playing game. With no command, it opens in your browser.
#[derive(Parser)]
#[command(name = "dryfork", version, after_help = EPILOGUE, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) serve: Serve,
    #[command(flatten, next_help_heading = "The published engine's forms")]
    pub(crate) published: Published,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serve the game on 127.0.0.1, and open it in a browser
    Serve(Serve),
    /// Play in this terminal
    Play(crate::play::Play),
    /// Play a script, and say how it ended
    Run(Run),
    /// Write a scenario in the 1988 formats: all of its files, or none
    Compile {
        /// The scenario
        path: PathBuf,
        /// The folder to write. It need not exist
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Start a game of your own, from a small one that can be won
    New(crate::new::New),
    /// Find a scenario's mistakes, and say whether it can be won
    Check(crate::check::Check),
    /// Find a script that wins, from the scenario's data alone
    Solve(crate::solve::Solve),
    /// Play many games as a careful and a careless player would, and write a report
    Simulate(crate::simulate::Simulate),
    /// Take a source's maps out to the Tiled editor, and back
    #[command(subcommand)]
    Tiled(crate::tiled::Tiled),
    /// Write a scenario as one file to share: a pack, or a page that plays alone
    Pack(crate::pack::Pack),
    /// Say what a data folder or one data file holds, and what is damaged
    Inspect(crate::inspect::Inspect),
    /// Write a data folder's pictures as PNG, and all else as JSON
    Extract(crate::extract::Extract),
    /// Move a saved game from or to the published engine
    #[command(subcommand)]
    Save(crate::exchange::Exchange),
    /// Print a script that makes a shell complete these commands
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub(crate) struct Serve {
    /// The scenario to play [default: Dry Fork]
    #[arg(long, value_name = "PATH")]
    pub(crate) scenario: Option<PathBuf>,
    /// 0 picks a free one [default: 1988, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    pub(crate) port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    pub(crate) no_open: bool,
    /// Show each change to the scenario's files in the open pages, with the party where it stands
    #[arg(long)]
    pub(crate) watch: bool,
}

#[derive(Args)]
pub(crate) struct Run {
    /// The scenario to play [default: Dry Fork]
    #[arg(long, value_name = "PATH")]
    pub(crate) scenario: Option<PathBuf>,
    /// The keys, as JSON or in the short form; - is standard input [default: the walkthrough]
    #[arg(long, value_name = "FILE")]
    pub(crate) script: Option<PathBuf>,
    /// The seed of the dice [default: the script's, or else the scenario's]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u32>,
    /// Play once for each seed, both ends included, and count the wins
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with_all = ["seed", "log", "save"])]
    pub(crate) seeds: Option<RangeInclusive<u32>>,
    /// Write every event as a line of JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) log: Option<PathBuf>,
    /// Keep what the key S saves in this file, for the key O to load in a later run
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
}

#[derive(Args)]
#[group(conflicts_with = "Serve")]
#[command(group = ArgGroup::new("form").args(["headless", "render_frame"]).requires("data"))]
pub(crate) struct Published {
    /// Play a script, and keep the game's save in DIR
    #[arg(long, requires_all = ["script", "log"])]
    pub(crate) headless: bool,
    /// Print the first text frame and its key line
    #[arg(long, conflicts_with_all = ["script", "log"])]
    pub(crate) render_frame: bool,
    /// The scenario
    #[arg(long, value_name = "DIR", requires = "form")]
    pub(crate) data: Option<PathBuf>,
    /// The keys to play
    #[arg(long, value_name = "FILE", requires = "form")]
    pub(crate) script: Option<PathBuf>,
    /// The seed of the dice
    #[arg(long, value_name = "N", requires = "form")]
    pub(crate) seed: Option<u32>,
    /// Where the events go
    #[arg(long, value_name = "FILE", requires = "form")]
    pub(crate) log: Option<PathBuf>,
}

fn seeds(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some((first.parse().ok()?, last.strip_prefix('=').unwrap_or(last).parse().ok()?))
    });
    match ends {
        Some((first, last)) if first <= last => Ok(first..=last),
        _ => Err(format!("give two seeds from 0 to {}, the lower first, as in 1..5000", u32::MAX)),
    }
}
