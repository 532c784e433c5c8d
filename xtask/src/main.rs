//! The project's chores. Run `cargo xtask` for the list.

mod assets;
mod bench;
mod checks;
mod dist;
mod font;
mod freshness;
mod icons;
mod scenarios;
mod semver;
mod shell;
mod tools;

use shell::Run;
use std::process::ExitCode;

const USAGE: &str = "\
cargo xtask test [STAGE...]       Every check and test, or only these stages:
                                  format fresh biome types workflows clippy semver rust crates wasm node python browser
cargo xtask refresh               Rewrites tests/transcripts/ and tests/diagnostics/ to match the code
cargo xtask build [PART...]       Rebuilds assets-generated/, or only these parts:
                                  scenario driver page hints audio viewer site
          --quick                 Builds in seconds, for trying a change; not for committing
cargo xtask bench [AREA...]       Prints each budget beside its measured figure
cargo xtask shots [SCENE...]      Takes screenshots of the standard scenes
cargo xtask dist [web]            Makes the site, its zip, the single file, the npm tarball and the wheel";

const BAD_ARGUMENTS: u8 = 64;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments[..] {
        ["test", ref stages @ ..] => checks::run(stages),
        ["refresh"] => checks::refresh(),
        ["build", ref options @ ..] => assets::build(options),
        ["bench", ref areas @ ..] => bench::run(areas),
        ["shots", ref scenes @ ..] => shots(scenes),
        ["dist"] => dist::run(true),
        ["dist", "web"] => dist::run(false),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(BAD_ARGUMENTS);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn shots(scenes: &[&str]) -> anyhow::Result<()> {
    tools::node_with_browser()?
        .arg("xtask/scripts/shots.js")
        .env("SHOTS_DIR", shell::target_dir().join("shots"))
        .args(scenes)
        .run()
}
