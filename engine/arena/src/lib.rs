//! The `dryfork-arena` program: agents play as players do, and a benchmark of models and harnesses
//! that anyone can verify. `docs/arena.md` is its manual.

mod benchmark;
mod conform;
mod digest;
mod failure;
mod files;
mod meter;
mod play;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod trial;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use benchmark::{export, run, verify};
use failure::{Failure, print};
use play::catalogue::{Catalogue, Sources};
use play::{host, mcp, serve};

/// Agents play as players do, in a benchmark that anyone can verify.
#[derive(Parser)]
#[command(name = "dryfork-arena", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play by JSON Lines on standard input and output
    Serve(host::Options),
    /// Play by the Model Context Protocol on standard input and output
    Mcp(host::Options),
    /// List the tasks
    Tasks(Sources),
    /// Play a matrix of models, harnesses and repetitions, or resume one
    Run(run::Options),
    /// Replay every episode of a run, and recompute its hashes, budgets and figures
    Verify(verify::Options),
    /// Verify a run, and write it as one file that is fit to publish
    Export(export::Options),
    /// Print the JSON Schema of an export
    Schema,
    /// Test a program in any language against the specification
    Conform(conform::Options),
    /// Answer the conformance suite's requests with our own engine
    Adapt(conform::Operation),
}

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => dispatch(arguments.command),
        Err(help) if !help.use_stderr() => print(help.to_string().trim_end()),
        Err(error) => {
            Err(Failure::arguments(error.to_string().trim_start_matches("error: ").trim_end()))
        }
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(command: Command) -> Result<(), Failure> {
    match command {
        Command::Serve(options) => serve::serve(options),
        Command::Mcp(options) => mcp::serve(options),
        Command::Tasks(sources) => list_tasks(&sources),
        Command::Run(options) => run::run(&options),
        Command::Verify(options) => verify::verify(&options),
        Command::Export(options) => export::export(&options),
        Command::Schema => print(&export::schema()),
        Command::Conform(options) => conform::conform(&options),
        Command::Adapt(operation) => conform::adapt(&operation),
    }
}

fn list_tasks(sources: &Sources) -> Result<(), Failure> {
    Catalogue::open(sources)?.loaded_tasks().iter().try_for_each(|loaded| {
        let play::task::Task { id, version, level, actions, objective, .. } = &loaded.task;
        print(&format!("{id} (version {version}, {level}, {actions} actions)\n    {objective}"))
    })
}
