//! `cargo xtask test`: every check and test, the quickest first. A failure does not hide the rest.

use crate::shell::{self, Run, cargo};
use crate::tools::{self, WasmRust};
use crate::{assets, dist, freshness};
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;
use std::time::Instant;

type Stage = (&'static str, fn() -> Result<()>);

const STAGES: [Stage; 12] = [
    ("format", format),
    ("fresh", freshness::check),
    ("biome", biome),
    ("types", types),
    ("workflows", workflows),
    ("clippy", clippy),
    ("rust", rust),
    ("crates", crates),
    ("wasm", wasm),
    ("node", node),
    ("python", python),
    ("browser", browser),
];

pub(crate) fn run(chosen: &[&str]) -> Result<()> {
    let names = STAGES.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(name)) {
        bail!("there is no stage called {unknown}; choose from {}", names.join(", "));
    }
    let (mut report, mut failed) = (String::new(), Vec::new());
    for (name, stage) in STAGES {
        if !chosen.is_empty() && !chosen.contains(&name) {
            continue;
        }
        eprintln!("\n== {name}");
        let start = Instant::now();
        let verdict = stage().map_or_else(
            |error| {
                failed.push(name);
                format!("FAILED: {error:#}")
            },
            |()| "passed".to_owned(),
        );
        report += &format!("{name:9} {:4} s  {verdict}\n", start.elapsed().as_secs());
    }
    eprintln!("\n{report}");
    if shell::variable("DRYFORK_SHARED").is_none() {
        eprintln!("DRYFORK_SHARED is not set, so tests against the published data were skipped.");
    }
    ensure!(failed.is_empty(), "try again with `cargo xtask test {}`", failed.join(" "));
    Ok(())
}

fn format() -> Result<()> {
    tools::cargo_component("fmt", "rustfmt")?;
    cargo().args(["fmt", "--all", "--check"]).run()
}

fn biome() -> Result<()> {
    tools::npm_program("@biomejs/biome/bin/biome")?.args(["ci", "--error-on-warnings"]).run()
}

fn types() -> Result<()> {
    // A service worker's globals clash with a page's, so it is checked by itself.
    for project in ["tsconfig.json", "tsconfig.worker.json"] {
        tools::npm_program("typescript/bin/tsc")?.args(["--project", project]).run()?;
    }
    Ok(())
}

fn workflows() -> Result<()> {
    shell::command(tools::actionlint()?).args(shell::files_under(".github/workflows")?).run()
}

fn clippy() -> Result<()> {
    tools::cargo_component("clippy", "clippy")?;
    cargo().args(["clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings"]).run()
}

fn rust() -> Result<()> {
    cargo()
        .args(["test", "--locked", "--no-fail-fast", "--workspace", "--exclude", "xtask-bindgen"])
        // Without Tiled, only the tests that need it fail.
        .envs(tools::tiled().map(|tiled| ("TILED", tiled)))
        .run()
}

/// The libraries must build from their packages alone, as they would from a registry.
fn crates() -> Result<()> {
    let libraries = ["formats", "core"].map(|name| format!("--package=dryfork-{name}"));
    cargo().args(["package", "--locked", "--allow-dirty"]).args(libraries).run()
}

fn wasm() -> Result<()> {
    let sandbox = if tools::is_root() { r#", "--no-sandbox""# } else { "" };
    let settings = assets::empty_folder("webdriver")?.join("webdriver.json");
    let options = format!(
        r#"{{"binary": {:?}, "args": ["--disable-background-networking"{sandbox}]}}"#,
        tools::chromium()?
    );
    shell::write(&settings, format!(r#"{{"goog:chromeOptions": {options}}}"#).as_bytes())?;
    WasmRust::get()?
        .cargo("test")?
        .args(["--locked", "--package", "dryfork-wasm", "--test", "driver"])
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", tools::bindgen()?)
        .env("CHROMEDRIVER", tools::chromedriver()?)
        .env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", settings)
        .env("WASM_BINDGEN_TEST_TIMEOUT", "120")
        .run()
}

fn node() -> Result<()> {
    let mut tests = shell::files_under("tests/node")?;
    tests.retain(|file| file.ends_with(".test.js"));
    tools::node()?
        .arg("--test")
        .args(tests)
        .env("DRYFORK_BIN", binary("dev")?)
        .env("DRYFORK_ARENA", arena("dev")?)
        .run()
}

fn python() -> Result<()> {
    let (python, arena) = (tools::python()?, arena("dev")?);
    ["ruff check", "ruff format --check", "mypy", "unittest discover tests"].iter().try_for_each(
        |tool| {
            let mut command = shell::command(&python);
            command
                .current_dir(shell::root().join(tools::PYTHON_PACKAGE))
                .arg("-m")
                .args(tool.split(' '));
            command.env("PYTHONPATH", "src").env("DRYFORK_ARENA", &arena).run()
        },
    )
}

fn browser() -> Result<()> {
    tools::npm_program("@playwright/test/cli.js")?
        .args(["test", "--config", "tests/browser"])
        .env("CHROMIUM", tools::chromium()?)
        .env("FIREFOX", tools::firefox()?)
        .env("WEBKIT_DRIVER", tools::webkit()?)
        .env("UNZIP_PROGRAM", tools::unzip()?)
        .env("DRYFORK_DIST", dist::make()?)
        .env("DRYFORK_BIN", binary("dev")?)
        .run()
}

/// Builds the `dryfork` command, and gives its path.
pub(crate) fn binary(profile: &str) -> Result<PathBuf> {
    program("dryfork", profile)
}

pub(crate) fn arena(profile: &str) -> Result<PathBuf> {
    program("dryfork-arena", profile)
}

fn program(name: &str, profile: &str) -> Result<PathBuf> {
    cargo().args(["build", "--package", name, "--profile", profile]).run()?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(shell::target_dir().join(format!("{folder}/{name}{}", std::env::consts::EXE_SUFFIX)))
}
