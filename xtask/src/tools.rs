//! Finding the tools, and getting those that are missing: by the ordinary installer, then from
//! conda-forge into the user's cache folder, then by `apt-get` when we are root.

use crate::shell::{self, Run, command, find, root, variable};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

pub(crate) const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const PYTHON_PACKAGE: &str = "arena/python";

/// conda-forge has no wasm32 library for Rust 1.95, so this is the nearest that it has.
const CONDA_RUST: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// Without a route to its server, rustup retries for minutes.
const RUSTUP_LIMIT: Duration = Duration::from_secs(25);

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

pub(crate) fn home() -> Option<PathBuf> {
    variable("HOME").or_else(|| variable("USERPROFILE"))
}

fn cache_dir() -> Result<PathBuf> {
    let cache = variable("XDG_CACHE_HOME").or_else(|| Some(home()?.join(".cache")));
    Ok(cache.context("set HOME, so that tools have somewhere to go")?.join("dryfork"))
}

/// A Rust toolchain that can build for the browser.
pub(crate) struct WasmRust {
    /// The folder of its programs, unless it is the ordinary toolchain.
    programs: Option<PathBuf>,
}

impl WasmRust {
    pub(crate) fn get() -> Result<Self> {
        let prefix = cache_dir()?.join("wasm-rust");
        let (ordinary, conda) =
            (Self { programs: None }, Self { programs: Some(prefix.join("bin")) });
        if ordinary.has_target() {
            return Ok(ordinary);
        }
        if conda.has_target() {
            return Ok(conda);
        }
        eprintln!("xtask: getting Rust's {WASM_TARGET} library");
        let added = command("rustup").args(["target", "add", WASM_TARGET]).run_within(RUSTUP_LIMIT);
        if added.is_ok() && ordinary.has_target() {
            return Ok(ordinary);
        }
        from_conda(&prefix, &CONDA_RUST)
            .with_context(|| format!("run `rustup target add {WASM_TARGET}`, and try again"))?;
        Ok(conda)
    }

    fn rustc(&self) -> Command {
        command(self.programs.as_deref().unwrap_or(Path::new("")).join("rustc"))
    }

    fn has_target(&self) -> bool {
        let folder =
            self.rustc().args(["--print", "target-libdir", "--target", WASM_TARGET]).text();
        folder.is_ok_and(|folder| Path::new(&folder).is_dir())
    }

    pub(crate) fn sysroot(&self) -> Result<PathBuf> {
        self.rustc().args(["--print", "sysroot"]).text().map(PathBuf::from)
    }

    /// A folder of its own, as two compilers that share one rebuild each other's work.
    pub(crate) fn target_dir(&self) -> PathBuf {
        shell::target_dir().join("browser")
    }

    pub(crate) fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = shell::cargo();
        if let Some(programs) = &self.programs {
            cargo = command(programs.join("cargo"));
            put_first_on_path(&mut cargo, programs)?;
            cargo.env_remove("CARGO").env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
        }
        cargo.env("CARGO_TARGET_DIR", self.target_dir()).args([
            subcommand,
            "--target",
            WASM_TARGET,
        ]);
        Ok(cargo)
    }
}

/// The program that is both `wasm-bindgen` and its test runner. Checkouts share one build of it.
pub(crate) fn bindgen() -> Result<PathBuf> {
    let target_dir = cache_dir()?.join("bindgen");
    shell::cargo()
        .args(["build", "--package", "xtask-bindgen"])
        .env("CARGO_TARGET_DIR", &target_dir)
        .run()?;
    Ok(target_dir.join(format!("debug/xtask-bindgen{}", env::consts::EXE_SUFFIX)))
}

/// Makes sure that `cargo fmt` or `cargo clippy` is there.
pub(crate) fn cargo_component(subcommand: &str, component: &str) -> Result<()> {
    if shell::cargo().args([subcommand, "--version"]).text().is_ok() {
        return Ok(());
    }
    command("rustup")
        .args(["component", "add", component])
        .run_within(RUSTUP_LIMIT)
        .with_context(|| format!("run `rustup component add {component}`, and try again"))
}

/// Node, with the packages of package-lock.json installed.
pub(crate) fn node() -> Result<Command> {
    let programs = node_programs().context("install Node.js 20 or later, and try again")?;
    let program = |name: &str| -> Result<Command> {
        let mut program = command(find(&[name]).unwrap_or_else(|| programs.join(name)));
        put_first_on_path(&mut program, &programs)?;
        Ok(program)
    };
    let (lock, installed) = (shell::read("package-lock.json")?, "node_modules/.installed-lock");
    if shell::read(installed).ok().as_ref() != Some(&lock) {
        eprintln!("xtask: installing the npm packages");
        program("npm")?.args(["ci", "--no-audit", "--no-fund"]).run()?;
        shell::write(installed, &lock)?;
    }
    program("node")
}

fn node_programs() -> Result<PathBuf> {
    let prefix = cache_dir()?.join("node");
    let folder = || find(&["npm"]).and_then(|npm| Some(npm.parent()?.to_owned()));
    if let Some(folder) = folder() {
        return Ok(folder);
    }
    if prefix.join("bin/npm").exists() || from_conda(&prefix, &["nodejs>=20"]).is_ok() {
        return Ok(prefix.join("bin"));
    }
    from_apt(&["nodejs", "npm"])?;
    folder().context("npm is not on PATH")
}

/// Runs one of the npm packages' programs, named by its path in node_modules.
pub(crate) fn npm_program(path: &str) -> Result<Command> {
    let mut node = node()?;
    node.arg(root().join("node_modules").join(path));
    Ok(node)
}

/// Node, told where the browser is.
pub(crate) fn node_with_browser() -> Result<Command> {
    let mut node = node()?;
    node.env("CHROMIUM", chromium()?);
    Ok(node)
}

/// Python, in an environment of its own that has the Gymnasium package's needs and tools.
pub(crate) fn python() -> Result<PathBuf> {
    python_with("python", "requirements-dev.txt")
}

/// A virtual environment of this name in the target folder, with the packages of a list.
pub(crate) fn python_with(name: &str, list: &str) -> Result<PathBuf> {
    let folder = shell::target_dir().join(name);
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let list = format!("{PYTHON_PACKAGE}/{list}");
    let (wanted, installed) = (shell::read(&list)?, folder.join("installed.txt"));
    if shell::read(&installed).ok().as_ref() != Some(&wanted) {
        eprintln!("xtask: installing the Python packages");
        let make = || {
            command(find(&["python3", "python"]).unwrap_or("python3".into()))
                .args(["-m", "venv"])
                .arg(&folder)
                .run()
        };
        make()
            .or_else(|_| from_apt(&["python3", "python3-venv"]).and_then(|()| make()))
            .context("install Python 3.11 or later, with venv, and try again")?;
        command(&python).args(["-m", "pip", "install", "--quiet", "--requirement", &list]).run()?;
        shell::write(installed, &wanted)?;
    }
    Ok(python)
}

pub(crate) fn chromium() -> Result<PathBuf> {
    debian_program("CHROMIUM", &BROWSERS, "chromium")
}

pub(crate) fn chromedriver() -> Result<PathBuf> {
    debian_program("CHROMEDRIVER", &["chromedriver"], "chromium-driver")
}

pub(crate) fn firefox() -> Result<PathBuf> {
    debian_program("FIREFOX", &["firefox-esr", "firefox"], "firefox-esr")
}

/// WebKit's driver. Its browser needs a display, which the tests get from `xvfb-run`.
pub(crate) fn webkit() -> Result<PathBuf> {
    debian_program("XAUTH_PROGRAM", &["xauth"], "xauth")?;
    debian_program("XVFB_RUN", &["xvfb-run"], "xvfb")?;
    debian_program("WEBKIT_DRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")
}

pub(crate) fn unzip() -> Result<PathBuf> {
    debian_program("UNZIP_PROGRAM", &["unzip"], "unzip")
}

pub(crate) fn bubblewrap() -> Result<PathBuf> {
    debian_program("BWRAP", &["bwrap"], "bubblewrap")
}

pub(crate) fn tiled() -> Result<PathBuf> {
    debian_program("TILED", &["tiled"], "tiled")
}

pub(crate) fn actionlint() -> Result<PathBuf> {
    let prefix = cache_dir()?.join("actionlint");
    let own = prefix.join("bin/actionlint");
    let program = find(&["actionlint"]).unwrap_or(own);
    if !program.exists() {
        from_conda(&prefix, &["actionlint"]).context("install actionlint, and try again")?;
    }
    Ok(program)
}

fn debian_program(setting: &str, names: &[&str], package: &str) -> Result<PathBuf> {
    variable(setting)
        .or_else(|| find(names))
        .or_else(|| from_apt(&[package]).ok().and_then(|()| find(names)))
        .with_context(|| format!("install {package}, or set {setting} to its path"))
}

pub(crate) fn is_root() -> bool {
    command("id").arg("-u").text().is_ok_and(|id| id == "0")
}

fn from_conda(prefix: &Path, packages: &[&str]) -> Result<()> {
    eprintln!("xtask: installing {} from conda-forge", packages.join(" and "));
    prefix.parent().map(fs::create_dir_all).transpose()?;
    command("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages)
        .run()
}

fn from_apt(packages: &[&str]) -> Result<()> {
    anyhow::ensure!(is_root(), "only root may run apt-get");
    eprintln!("xtask: installing {}", packages.join(" and "));
    command("apt-get").args(["update", "-qq"]).run()?;
    command("apt-get")
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

fn put_first_on_path(command: &mut Command, folder: &Path) -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [folder.to_owned()].into_iter().chain(env::split_paths(&path));
    command.env("PATH", env::join_paths(folders)?);
    Ok(())
}
