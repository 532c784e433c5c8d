//! `dryfork play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use dryfork_core::{Session, Start};

use crate::shelf::Saves;
use crate::{Failure, Site, terminal};

#[derive(Args)]
pub(crate) struct Play {
    /// The scenario to play [default: Dry Fork]
    #[arg(long, value_name = "PATH")]
    scenario: Option<PathBuf>,
    /// Start a new game at once, without the title
    #[arg(long)]
    new: bool,
    /// Start a new game at once, with this seed of the dice
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Keep the game in this file, and continue it if it is there [default: a file in your data
    /// folder, or in $DRYFORK_HOME]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(crate) fn play(options: &Play, site: Site) -> Result<(), Failure> {
    let (world, inputs) = crate::open(options.scenario.as_deref(), site)?;
    let is_new = options.new || options.seed.is_some();
    let (mut saves, kept) = match &options.save {
        Some(path) if is_new && path.exists() => {
            return Err(Failure::arguments(format!(
                "a new game would write over {}. Name another file, or continue that game",
                path.display()
            )));
        }
        Some(path) => {
            inputs.protect_from("--save", path)?;
            Saves::starting_with(path, &world, site)?
        }
        None => (Saves::in_data_folder(&world, site)?, None),
    };
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Failure::other(
            "play needs a terminal to draw in and read from. For keys in a file or a pipe, use \
             `dryfork run --script`",
        ));
    }
    let start = Start { seed: options.seed.unwrap_or(world.notes().seed), create: false };
    let first = kept.or_else(|| is_new.then(|| Session::new(world.clone(), start)));
    let last = dryfork_terminal::play(world, first, &mut saves)
        .map_err(|why| Failure::other(format!("the terminal cannot be used: {why}")))?;
    let Some(session) = last else { return Ok(()) };
    if let Some(path) = saves.finish()? {
        terminal::print(&format!("saved in {}", path.display()))?;
    }
    terminal::print(&crate::run::ending(session.game()))
}
