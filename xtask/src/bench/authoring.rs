//! The author's tools: `solve`, `simulate`, and how compiling grows with a scenario.

use super::{Budget, Table, measure, median_of, released};
use crate::assets::{self, SCENARIO};
use crate::shell;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const COPIES: usize = 10;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let dryfork = released()?;
    let out = assets::empty_folder("bench-out")?.join("out");
    let solve = median_of(5, || measure(dryfork(&["solve", SCENARIO, "--out"]).arg(&out)))?;
    let steps = solve.output.split([' ', ',']).nth(3).context("`solve` did not count its steps")?;
    table.row("`dryfork solve` on Dry Fork", solve.milliseconds, Budget::AtMost(5000.0), "ms");
    table.row("Its solution", steps.parse()?, Budget::AtMost(357.0), "steps");
    let simulate = median_of(5, || {
        measure(dryfork(&["simulate", SCENARIO, "--games", "10000", "--out"]).arg(&out))
    })?;
    table.row(
        "`dryfork simulate`, 10,000 games of Dry Fork",
        simulate.milliseconds,
        Budget::AtMost(2000.0),
        "ms",
    );

    let large = enlarged()?;
    let compile = |source: &Path| {
        median_of(21, || {
            measure(
                dryfork(&["compile"]).arg(source).arg("--out").arg(assets::empty_folder("bench")?),
            )
        })
    };
    let (small, large) = (compile(SCENARIO.as_ref())?, compile(&large)?);
    let (time, memory) =
        (large.milliseconds / small.milliseconds, large.megabytes / small.megabytes);
    table.row("Compiling 40 maps: time, against Dry Fork's", time, Budget::AtMost(15.0), "times");
    table.row(
        "Compiling 40 maps: memory, against Dry Fork's",
        memory,
        Budget::AtMost(15.0),
        "times",
    );
    Ok(())
}

pub(super) fn copy(source: &str, to: &str, is_wanted: fn(&str) -> bool) -> Result<PathBuf> {
    let folder = assets::empty_folder(to)?;
    for path in shell::files_under(source)? {
        let name = path[source.len()..].trim_start_matches('/');
        if is_wanted(name) {
            shell::write(folder.join(name), &shell::read(&path)?)?;
        }
    }
    Ok(folder)
}

/// Dry Fork with its maps, paragraphs, monsters and people ten times over.
fn enlarged() -> Result<PathBuf> {
    let folder = copy(SCENARIO, "bench-large", |_| true)?;
    let read = |name: &str| anyhow::Ok(String::from_utf8(shell::read(folder.join(name))?)?);
    for name in ["story.toml", "monsters.toml", "people.toml"] {
        let text = read(name)?;
        let copies: String = (1..COPIES).map(|number| renamed(&text, number)).collect();
        shell::write(folder.join(name), (text + &copies).as_bytes())?;
    }
    let mut added = String::new();
    for path in shell::files_under(&format!("{SCENARIO}/maps"))? {
        let stem = Path::new(&path).file_stem().context("a map's name")?.display();
        let text = read(&format!("maps/{stem}.toml"))?;
        for number in 1..COPIES {
            let text = text.replacen("name = \"", &format!("name = \"{number} "), 1);
            let text = text.replace("map = \"", &format!("map = \"{number} "));
            shell::write(folder.join(format!("maps/{stem}-{number}.toml")), text.as_bytes())?;
            added += &format!(", \"{stem}-{number}\"");
        }
    }
    let index = read("scenario.toml")?;
    let (before, list) = index.split_once("\nmaps = ").context("the list of maps")?;
    let index = format!("{before}\nmaps = {}", list.replacen(']', &format!("{added}]"), 1));
    shell::write(folder.join("scenario.toml"), index.as_bytes())?;
    Ok(folder)
}

/// A file of tables, with `number` after the name of each.
fn renamed(text: &str, number: usize) -> String {
    let line = |line: &str| match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(name) => format!("\n[\"{}{number}\"]", name.trim_matches('"')),
        None => format!("\n{line}"),
    };
    text.lines().map(line).collect()
}
