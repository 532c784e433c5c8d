//! What input costs: past the limits of docs/limits.md, and as it grows below them.

use super::{Budget, Table, measure, measure_to_exit, median_of, released};
use crate::assets::{self, PACK, SCENARIO};
use crate::shell;
use anyhow::Result;
use dryfork_core::{Key, Session, Start, World};
use std::path::{Path, PathBuf};
use std::process::Stdio;

const MIB: usize = 1 << 20;

/// Ten times the input should cost about ten times as much.
const MOST_GROWTH: f64 = 15.0;

/// Writes an input of some size in a folder, and gives its path.
type Maker = fn(&Path, usize) -> Result<PathBuf>;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let dryfork = released()?;
    let run = |option: &str, make: Maker, size| {
        let path = make(&assets::empty_folder("bench")?, size)?;
        let mut command = dryfork(&["run", option]);
        command.arg(path).stderr(Stdio::null());
        anyhow::Ok(command)
    };

    let past_limits: [(&str, Maker, usize, i32); 8] = [
        ("--script", zeros, 200 * MIB, 4),
        ("--scenario", zeros, 200 * MIB, 3),
        ("--save", zeros, 200 * MIB, 3),
        ("--script", short_script, 2_000_001, 4),
        ("--script", json_script, 2_000_001, 4),
        ("--script", nested_script, MIB, 4),
        ("--scenario", long_story, 10_000, 3),
        ("--scenario", nested_story, MIB / 4, 3),
    ];
    let (mut slowest, mut largest) = (0f64, 0f64);
    for (option, make, size, code) in past_limits {
        let refusal = measure_to_exit(&mut run(option, make, size)?, code)?;
        slowest = slowest.max(refusal.milliseconds);
        largest = largest.max(refusal.megabytes);
    }
    table.row("Refusing input past a limit, the slowest of 8", slowest, Budget::AtMost(1e3), "ms");
    table.row("The most memory that took", largest, Budget::AtMost(256.0), "MB");

    let growing: [(&str, Maker, usize); 4] = [
        ("--script", short_script, 190_000),
        ("--script", json_script, 190_000),
        ("--save", long_save, 190_000),
        ("--scenario", long_story, 900),
    ];
    let (mut time, mut memory) = (0f64, 0f64);
    for (option, make, size) in growing {
        let cost = |size| median_of(3, || measure(&mut run(option, make, size)?));
        let (small, large) = (cost(size)?, cost(10 * size)?);
        time = time.max(large.milliseconds / small.milliseconds);
        memory = memory.max(large.megabytes / small.megabytes);
    }
    let most = || Budget::AtMost(MOST_GROWTH);
    table.row("Time for ten times the input, the worst of 4 kinds", time, most(), "times");
    table.row("Memory for the same", memory, most(), "times");
    Ok(())
}

fn written(folder: &Path, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
    let path = folder.join("input");
    shell::write(&path, bytes.as_ref())?;
    Ok(path)
}

fn zeros(folder: &Path, length: usize) -> Result<PathBuf> {
    let path = folder.join("input");
    std::fs::File::create(&path)?.set_len(length as u64)?;
    Ok(path)
}

fn short_script(folder: &Path, keys: usize) -> Result<PathBuf> {
    written(folder, "R ".repeat(keys))
}

fn json_script(folder: &Path, keys: usize) -> Result<PathBuf> {
    written(folder, format!(r#"{{"script":[{}"R"]}}"#, r#""R","#.repeat(keys - 1)))
}

fn nested_script(folder: &Path, depth: usize) -> Result<PathBuf> {
    written(folder, format!(r#"{{"script":{}"#, "[".repeat(depth)))
}

fn long_save(folder: &Path, keys: usize) -> Result<PathBuf> {
    let world = World::from_pack(PACK, &shell::read(PACK)?)?;
    let mut session = Session::new(world, Start { seed: 1, create: false });
    let rest: Key = "R".parse()?;
    for _ in 0..keys {
        session.press(rest);
    }
    written(folder, session.save())
}

fn long_story(folder: &Path, paragraphs: usize) -> Result<PathBuf> {
    let paragraph = |number| format!("[p{number}]\ntext = \"The wind got up, and went down.\"\n");
    source_with_story(folder, &(0..paragraphs).map(paragraph).collect::<String>())
}

fn nested_story(folder: &Path, depth: usize) -> Result<PathBuf> {
    source_with_story(folder, &format!("deep = {}", "[".repeat(depth)))
}

/// Dry Fork, with more at the end of its story.
fn source_with_story(folder: &Path, more: &str) -> Result<PathBuf> {
    for file in shell::files_under(SCENARIO)? {
        let mut bytes = shell::read(&file)?;
        if file.ends_with("story.toml") {
            bytes.extend(more.bytes());
        }
        shell::write(folder.join(Path::new(&file).strip_prefix(SCENARIO)?), &bytes)?;
    }
    Ok(folder.to_owned())
}
