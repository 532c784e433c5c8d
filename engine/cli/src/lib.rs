//! The `dryfork` program: one module to a command, and what they share.

mod arguments;
mod check;
mod compile;
mod completions;
mod exchange;
mod extract;
mod failure;
mod files;
mod http;
mod inspect;
mod log;
mod new;
mod pack;
mod play;
mod run;
mod save_file;
mod saves;
mod serve;
mod shelf;
mod simulate;
mod single_page;
mod site;
mod solve;
mod terminal;
mod tiled;
mod watch;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use dryfork_core::World;
use dryfork_scenario::{Scenario, Walkthrough};

use arguments::{Arguments, Command};
use failure::Failure;
use files::Inputs;

/// The files of the web site, each with its path from the site's root.
pub type Site = &'static [(&'static str, &'static [u8])];

/// Where the pages fetch their scenario. The site's own is the built-in one.
const PACK: &str = "assets-generated/scenarios/dry-fork.pack";

/// Does what the process's arguments ask.
pub fn main(site: Site) -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => obey(arguments, site),
        Err(help) if !help.use_stderr() => terminal::print(help.to_string().trim_end()),
        Err(error) => {
            Err(Failure::arguments(error.to_string().trim_start_matches("error: ").trim_end()))
        }
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn obey(arguments: Arguments, site: Site) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Serve(options)) => serve::serve(&options, site),
        Some(Command::Run(options)) => run::run(options, site),
        Some(Command::Compile { path, out }) => compile::compile(&path, &out),
        Some(Command::New(options)) => new::new(&options),
        Some(Command::Check(options)) => check::check(&options),
        Some(Command::Solve(options)) => solve::solve(&options),
        Some(Command::Simulate(options)) => simulate::simulate(&options),
        Some(Command::Tiled(command)) => tiled::tiled(&command),
        Some(Command::Play(options)) => play::play(&options, site),
        Some(Command::Pack(options)) => pack::pack(&options, site),
        Some(Command::Inspect(options)) => inspect::inspect(&options),
        Some(Command::Extract(options)) => extract::extract(&options),
        Some(Command::Save(command)) => exchange::exchange(&command, site),
        Some(Command::Completions { shell }) => completions::completions(shell),
        None => match &arguments.published.data {
            Some(data) => run::published(data, &arguments.published, site),
            None => serve::serve(&arguments.serve, site),
        },
    }
}

/// The scenario at `path` or else the built-in one, and the files that it was read from.
fn open(path: Option<&Path>, site: Site) -> Result<(Arc<World>, Inputs), Failure> {
    let Some(path) = path else {
        let pack = site::file(site, PACK)?;
        return Ok((World::from_pack(PACK, pack).map_err(Failure::data)?, Inputs::default()));
    };
    let scenario = open_path(path, Walkthrough::Checked)?;
    Ok((scenario.world, Inputs::new(scenario.paths)))
}

/// Also shows its warnings.
fn open_path(path: &Path, walkthrough: Walkthrough) -> Result<Scenario, Failure> {
    let scenario = Scenario::open_with(path, walkthrough).map_err(Failure::data)?;
    for warning in &scenario.compiled.warnings {
        terminal::warn(&warning.render(&scenario.root));
    }
    Ok(scenario)
}
