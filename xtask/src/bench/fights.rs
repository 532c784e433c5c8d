//! The tactical fights of the proving ground and of High Water: how they play, and what the planner costs.

use super::{Budget, Table, authoring, measure, released};
use crate::{assets, shell};
use anyhow::{Context, Result};
use serde_json::Value;
use std::path::PathBuf;

const PROVING_GROUND: &str = "examples/proving-ground";
const ADVENTURE: &str = "scenario/high-water";
const SEEDS: f64 = 500.0;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let dryfork = released()?;
    let simulate = |options: &[&str]| {
        let mut command = dryfork(&["simulate", PROVING_GROUND, "--json", "--games", "2"]);
        command.args(["--fights", &SEEDS.to_string()]).args(options);
        // One core, unless it is only the results that count.
        let run =
            measure(command.env("RAYON_NUM_THREADS", if options.is_empty() { "1" } else { "0" }))?;
        anyhow::Ok((run.milliseconds, serde_json::from_str::<Value>(&run.output)?))
    };
    let (time, normal) = simulate(&[])?;
    let fights = normal["fights"].as_array().context("no fights")?;

    // The time is that of all the policies in all the fights, so each of these is an upper bound.
    let rounds: f64 = fights.iter().map(|fight| SEEDS * figure(fight, "rounds", "planner")).sum();
    table.row("The planner's round, at most", time / rounds, Budget::AtMost(5.0), "ms");
    let bosses = fights.iter().filter(|fight| fight["boss"] == true).count() as f64;
    table.row(
        "1,000 boss fights with it, at most",
        time / (SEEDS * bosses),
        Budget::AtMost(60.0),
        "s",
    );

    fights.iter().for_each(|fight| fight_rows(table, fight));

    let (_, easy) = simulate(&["--difficulty", "easy"])?;
    let won = easy["fights"]
        .as_array()
        .context("no fights")?
        .iter()
        .map(|fight| figure(fight, "won", "auto"));
    table.row(
        "On easy, Auto's worst fight",
        100.0 * won.fold(1.0, f64::min),
        Budget::AtLeast(90.0),
        "%",
    );

    let (_, trials) = simulate(&["--perks"])?;
    let is_sure =
        |trial: &&Value| trial["lead"].as_f64() > trial["error"].as_f64().map(|error| 2.0 * error);
    let best = trials["perks"].as_array().context("no perks")?.iter().filter(is_sure).count();
    let perks = String::from_utf8(shell::read("engine/compiler/standard/perks.toml")?)?
        .matches("\nlevel = ")
        .count();
    table.row(
        "Perks that are surely the best somewhere",
        best as f64,
        Budget::AtLeast(perks as f64),
        "",
    );
    Ok(())
}

/// The same figures for the second adventure's bosses, and for the whole game.
pub(super) fn high_water_rows(table: &mut Table) -> Result<()> {
    let dryfork = released()?;
    let options = ["simulate", ADVENTURE, "--json", "--games", "400", "--fights", "500"];
    let report: Value = serde_json::from_str(&measure(&mut dryfork(&options))?.output)?;
    let won = |player: &str| 100.0 * report["players"][player]["won"].as_f64().unwrap_or(f64::NAN);
    table.row("High Water: games won by the planner", won("careful"), Budget::AtLeast(90.0), "%");
    table.row("  By Auto, as well prepared", won("auto"), Budget::AtMost(55.0), "%");
    let fights = report["fights"].as_array().context("no fights")?;
    fights.iter().filter(|fight| fight["boss"] == true).for_each(|fight| fight_rows(table, fight));

    let script = measure(&mut dryfork(&["solve", ADVENTURE, "--thorough"]))?.output;
    let path = assets::empty_folder("bench-thorough")?.join("thorough.keys");
    shell::write(&path, script.as_bytes())?;
    let run = measure(dryfork(&["run", "--scenario", ADVENTURE, "--script"]).arg(path))?.output;
    let steps = run.split(|letter: char| !letter.is_ascii_digit()).find_map(|it| it.parse().ok());
    table.row(
        "Its thorough solution",
        steps.context("no steps")?,
        Budget::AtLeast(2000.0),
        "steps",
    );
    Ok(())
}

fn figure(fight: &Value, what: &str, policy: &str) -> f64 {
    fight[what][policy].as_f64().unwrap_or(f64::NAN)
}

fn fight_rows(table: &mut Table, fight: &Value) {
    let (name, is_boss) = (fight["name"].as_str().unwrap_or_default(), fight["boss"] == true);
    let [least, most] = if is_boss { [5.0, 8.0] } else { [2.0, 4.0] };
    let rounds = figure(fight, "rounds", "planner");
    let budget = if rounds < least { Budget::AtLeast(least) } else { Budget::AtMost(most) };
    table.row(&format!("{name}: the planner's rounds"), rounds, budget, "");
    if is_boss {
        let won = |policy: &str| 100.0 * figure(fight, "won", policy);
        let habits = fight["won"]
            .as_object()
            .into_iter()
            .flat_map(|wins| wins.keys())
            .filter(|name| *name != "planner");
        let lead = won("planner") - habits.map(|habit| won(habit)).fold(0.0, f64::max);
        table.row("  Won by Auto", won("auto"), Budget::AtMost(55.0), "%");
        table.row("  Won by the planner", won("planner"), Budget::AtLeast(90.0), "%");
        table.row("  Its lead over the best habit", lead, Budget::AtLeast(20.0), "points");
    }
}

/// A pack in which seven members meet six monsters, four steps to the right of the start.
pub(super) fn largest() -> Result<PathBuf> {
    let folder = authoring::copy(PROVING_GROUND, "bench-fight", |name| name != "walkthrough.keys")?;
    let edits = [
        ("scenario.toml", "\"Dov\"]", "\"Dov\", \"Eve\", \"Fay\", \"Gil\"]"),
        ("people.toml", "[Ada]", "[Eve]\n[Fay]\n[Gil]\n[Ada]"),
        ("maps/yard.toml", "\"yard dog\", count = 3", "\"The Foreman\", count = 6"),
    ];
    for (name, old, new) in edits {
        let text = String::from_utf8(shell::read(folder.join(name))?)?;
        anyhow::ensure!(text.contains(old), "{name} has no {old}");
        shell::write(folder.join(name), text.replace(old, new).as_bytes())?;
    }
    let pack = folder.join("largest.pack");
    measure(released()?(&["pack"]).arg(&folder).arg("--out").arg(&pack))?;
    Ok(pack)
}
