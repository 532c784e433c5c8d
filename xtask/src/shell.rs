//! Running other programs, and finding the project's folders and files.

use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// The top of the checkout. Cargo names it when it runs us; a copied checkout may reuse our binary.
pub(crate) fn root() -> PathBuf {
    let mut folder = variable("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    folder.pop();
    folder
}

pub(crate) fn target_dir() -> PathBuf {
    let chosen = variable("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.unwrap_or_else(|| root().join("target"))
}

/// The path in an environment variable, unless that is unset or empty.
pub(crate) fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// A command that runs at the top of the checkout.
pub(crate) fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

pub(crate) fn cargo() -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.env("CARGO_TARGET_DIR", target_dir());
    cargo
}

/// The first of these programs that is on `PATH`.
pub(crate) fn find(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    let files = names.iter().flat_map(|name| endings.iter().map(move |end| format!("{name}{end}")));
    files.into_iter().find_map(|file| {
        folders.iter().map(|folder| folder.join(&file)).find(|path| path.is_file())
    })
}

/// The files at or under a path of the checkout, sorted, with forward slashes. Hidden ones are
/// left out, as they belong to editors and file managers.
pub(crate) fn files_under(path: &str) -> Result<Vec<String>> {
    let full = root().join(path);
    if !full.is_dir() {
        return Ok(full.exists().then(|| path.to_owned()).into_iter().collect());
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(full)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            files.extend(files_under(&format!("{path}/{name}"))?);
        }
    }
    files.sort();
    Ok(files)
}

pub(crate) fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = root().join(path);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file only if it would change, so that Cargo does not rebuild what embeds it.
pub(crate) fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = root().join(path);
    if fs::read(&path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Ways to run a command in which its failure is an error that names it.
pub(crate) trait Run {
    fn run(&mut self) -> Result<()>;
    /// Gives what it printed.
    fn text(&mut self) -> Result<String>;
    /// Runs it silently, and ends it if it is not done in time.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", name(self)))?;
        ensure!(status.success(), "{} failed ({status})", name(self));
        Ok(())
    }

    fn text(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot start {}", name(self)))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {}", name(self), complaint.trim());
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let mut child = self.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let start = Instant::now();
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "{} failed ({status})", name(self));
                return Ok(());
            }
            thread::sleep(Duration::from_millis(100));
        }
        child.kill()?;
        child.wait()?;
        bail!("{} was not done after {limit:?}", name(self))
    }
}

fn name(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args().take(2));
    format!("`{}`", words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "))
}
