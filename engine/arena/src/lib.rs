//! The `dryfork-arena` program: agents play as players do, and a benchmark of models and harnesses
//! that anyone can verify. `docs/arena.md` is its manual.

mod benchmark;
mod build;
mod conform;
mod digest;
mod failure;
mod files;
mod learning;
mod meter;
mod play;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod trial;

/// What the Python module is built on. It is no part of any promise.
#[doc(hidden)]
pub mod embedded {
    pub use crate::learning::{Batch, Rows, Settings, observation};
    pub use crate::play::attempt::{Ending, Observation, Share};
    pub use crate::play::camera::{Camera, HEIGHT, WIDTH};
    pub use crate::play::catalogue::Sources;
    pub use crate::play::host::{
        Answer, Host, Info, Listing, Request, Step, keys_in_released_order,
    };
}

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use benchmark::{export, run, verify};
use failure::{Failure, print};
use play::catalogue::{Catalogue, Sources};
use play::{generated, host, mcp, serve};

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
    /// Write one of the generated worlds as a scenario that a person can play
    World(generated::Options),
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
    /// Let a model build an engine from the specification, or resume such a build
    Build(build::run::Options),
    /// Stop a build, answer its request for a review, or amend a frozen file
    Steer(build::steer::Options),
    /// Write a page about a build, from its records
    Report(build::report::Options),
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
        Command::World(options) => generated::write_world(&options),
        Command::Run(options) => run::run(&options),
        Command::Verify(options) => verify::verify(&options),
        Command::Export(options) => export::export(&options),
        Command::Schema => print(&export::schema()),
        Command::Conform(options) => conform::conform(&options),
        Command::Adapt(operation) => conform::adapt(&operation),
        Command::Build(options) => build::run::build(&options),
        Command::Steer(options) => build::steer::steer(options),
        Command::Report(options) => build::report::report(&options),
    }
}

fn list_tasks(sources: &Sources) -> Result<(), Failure> {
    Catalogue::open(sources)?.offers().iter().try_for_each(|offer| {
        let play::task::Task { id, version, level, actions, objective, .. } = offer.task();
        print(&format!("{id} (version {version}, {level}, {actions} actions)\n    {objective}"))
    })
}
