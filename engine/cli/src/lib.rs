//! The `dryfork` program: one module to a command, and what they share.

mod arguments;
mod catalogue;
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
mod open;
mod pack;
mod play;
mod run;
mod save_file;
mod saves;
mod serve;
mod shelf;
mod simulate;
mod site;
mod solve;
mod studio;
mod terminal;
mod tiled;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use failure::Failure;
use open::{open, open_path};
pub use site::Site;

/// Does what the process's arguments ask.
pub fn main(site: Site) -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => dispatch(arguments, site),
        Err(help) if !help.use_stderr() => terminal::print(help.to_string().trim_end()),
        Err(error) => {
            Err(Failure::arguments(error.to_string().trim_start_matches("error: ").trim_end()))
        }
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    terminal::warn(&format!("dryfork: {}", failure.message));
    failure.code.into()
}

fn dispatch(arguments: Arguments, site: Site) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Serve(options)) => serve::serve(&options, site),
        Some(Command::Run(options)) => run::run(options, site),
        Some(Command::Compile { path, out }) => compile::compile(&path, &out),
        Some(Command::New(options)) => new::new(&options),
        Some(Command::Studio(options)) => studio::studio(&options, site),
        Some(Command::Catalogue(options)) => catalogue::catalogue(&options),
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
