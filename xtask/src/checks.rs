//! `cargo xtask test`: every check and test, the quickest first. A failure does not hide the rest.

use crate::shell::{self, Run, cargo};
use crate::tools::{self, WasmRust};
use crate::{assets, dist, freshness, semver};
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;
use std::time::Instant;

type Stage = (&'static str, fn() -> Result<()>);

const STAGES: [Stage; 13] = [
    ("format", format),
    ("fresh", freshness::check),
    ("biome", biome),
    ("types", types),
    ("workflows", workflows),
    ("clippy", clippy),
    ("semver", semver::check),
    ("rust", rust),
    ("crates", crates),
    ("wasm", wasm),
    ("node", node),
    ("python", python),
    ("browser", browser),
];

/// Cargo chooses each dependency's features by the packages that a command names. Every command that
/// builds for the tests names these, so that no crate is compiled twice.
const TESTED: [&str; 4] = ["--locked", "--workspace", "--exclude", "xtask-bindgen"];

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

/// The fuzz targets are a workspace of their own.
const FUZZ: &str = "--manifest-path=fuzz/Cargo.toml";

fn format() -> Result<()> {
    tools::cargo_component("fmt", "rustfmt")?;
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["fmt", FUZZ, "--check"]).run()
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
    cargo()
        .args(["clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings"])
        .run()?;
    cargo()
        .args(["clippy", "--locked", FUZZ, "--no-default-features", "--", "-Dwarnings"])
        // As `cargo fuzz` sets it. The arena's trial is behind it.
        .env("RUSTFLAGS", "--cfg fuzzing")
        .run()
}

fn rust() -> Result<()> {
    if cfg!(target_os = "linux")
        && let Err(why) = tools::bubblewrap()
    {
        eprintln!("The tests of `dryfork-arena build` will fail: {why}");
    }
    cargo()
        .args(["test", "--no-fail-fast"])
        .args(TESTED)
        // Without Tiled, only the tests that need it fail.
        .envs(tools::tiled().map(|tiled| ("TILED", tiled)))
        .run()
}

/// `cargo xtask refresh`: writes the transcripts and the expected diagnostics as they now come out.
pub(crate) fn refresh() -> Result<()> {
    cargo().args(["test", "--test", "snapshots"]).args(TESTED).env("UPDATE_EXPECT", "1").run()
}

/// The libraries must build from their packages alone, as they would from a registry.
fn crates() -> Result<()> {
    let libraries = ["formats", "core"].map(|name| format!("--package=dryfork-{name}"));
    cargo()
        .args(["package", "--locked", "--allow-dirty"])
        .args(libraries)
        // Nothing that it builds is run.
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()
}

fn wasm() -> Result<()> {
    let rust = WasmRust::get()?;
    rust.cargo("check")?.args(["--locked", "--package", "dryfork-compiler"]).run()?;

    let sandbox = if tools::is_root() { r#", "--no-sandbox""# } else { "" };
    let settings = assets::empty_folder("webdriver")?.join("webdriver.json");
    let options = format!(
        r#"{{"binary": {:?}, "args": ["--disable-background-networking"{sandbox}]}}"#,
        tools::chromium()?
    );
    shell::write(&settings, format!(r#"{{"goog:chromeOptions": {options}}}"#).as_bytes())?;
    rust.cargo("test")?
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
        .env("DRYFORK_BIN", tested_program("dryfork")?)
        .env("DRYFORK_ARENA", tested_program("dryfork-arena")?)
        .run()
}

fn python() -> Result<()> {
    let (python, arena) = (tools::python()?, tested_program("dryfork-arena")?);
    cargo().args(["build", "--lib", "--test", "formats"]).args(TESTED).run()?;
    let package = python_package("dev")?;
    ["ruff check", "ruff format --check", "mypy", "unittest discover tests"].iter().try_for_each(
        |tool| {
            let mut command = shell::command(&python);
            command
                .current_dir(shell::root().join(tools::PYTHON_PACKAGE))
                .arg("-m")
                .args(tool.split(' '));
            let path = tool.starts_with("unittest").then_some(("PYTHONPATH", &package));
            command.envs(path).env("DRYFORK_ARENA", &arena).run()
        },
    )
}

/// A folder for `PYTHONPATH`, with the package and the module that Cargo has built. Building by
/// maturin would compile every crate once more.
pub(crate) fn python_package(profile: &str) -> Result<PathBuf> {
    use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};

    let folder = assets::empty_folder(&format!("python-{profile}"))?;
    let sources = format!("{}/src/", tools::PYTHON_PACKAGE);
    for path in shell::files_under(&format!("{sources}dryfork_gym"))? {
        shell::write(folder.join(&path[sources.len()..]), &shell::read(&path)?)?;
    }
    let library = format!("{DLL_PREFIX}dryfork_python{DLL_SUFFIX}");
    let module = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    let built = program_path("dryfork", profile).with_file_name(library);
    std::fs::copy(built, folder.join("dryfork_gym").join(module))?;
    Ok(folder)
}

fn browser() -> Result<()> {
    let dryfork = tested_program("dryfork")?;
    tools::npm_program("@playwright/test/cli.js")?
        .args(["test", "--config", "tests/browser"])
        .env("CHROMIUM", tools::chromium()?)
        .env("FIREFOX", tools::firefox()?)
        .env("WEBKIT_DRIVER", tools::webkit()?)
        .env("UNZIP_PROGRAM", tools::unzip()?)
        .env("DRYFORK_DIST", dist::make(&dryfork)?)
        .env("DRYFORK_BIN", dryfork)
        .run()
}

/// A program as the `rust` stage builds it. Naming one test brings in the features of them all.
fn tested_program(name: &str) -> Result<PathBuf> {
    cargo().args(["build", "--bin", name, "--test", "formats"]).args(TESTED).run()?;
    Ok(program_path(name, "dev"))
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
    Ok(program_path(name, profile))
}

fn program_path(name: &str, profile: &str) -> PathBuf {
    let folder = if profile == "dev" { "debug" } else { profile };
    shell::target_dir().join(format!("{folder}/{name}{}", std::env::consts::EXE_SUFFIX))
}

#[cfg(test)]
mod tests {
    #[test]
    fn github_runs_each_stage_once() {
        let workflow = include_str!("../../.github/workflows/tests.yml");
        let jobs = workflow.lines().filter_map(|line| line.trim().strip_prefix("stages: "));
        let mut run: Vec<_> = jobs.flat_map(str::split_whitespace).collect();
        let mut all = super::STAGES.map(|(name, _)| name);
        run.sort_unstable();
        all.sort_unstable();
        assert_eq!(run, all);
    }
}
