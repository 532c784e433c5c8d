//! The command line. The comments here are its help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::run::{Published, Run};
use crate::serve::Serve;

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
    /// Make a game in your browser, in a folder on this computer
    Studio(crate::studio::Studio),
    /// Start a game of your own, from a small one that can be won
    New(crate::new::New),
    /// Write a page with a picture of every world, tile, prop, creature and word of a look
    Catalogue(crate::catalogue::Catalogue),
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
