//! `check`, with its search of the whole story.

use super::{Budget, Table, authoring, measure, median_of, released};
use crate::assets::{self, SCENARIO};
use crate::shell;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

const ADVENTURE: &str = "scenario/high-water";
const QUESTS: usize = 20;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let dryfork = released()?;
    let check = |source: &Path, runs| {
        let check = median_of(runs, || measure(dryfork(&["check"]).arg(source)))?;
        let is_proved = check.output.contains("A complete search found no dead end");
        ensure!(is_proved, "{}: {}", source.display(), check.output);
        Ok(check)
    };
    let time = check(SCENARIO.as_ref(), 5)?.milliseconds;
    table.row("`dryfork check`: a complete search of Dry Fork", time, Budget::AtMost(2000.0), "ms");

    // With no walkthrough to prove the win, the solver has to find one as well.
    let unproved = authoring::copy(ADVENTURE, "bench-unproved", |name| name != "walkthrough.keys")?;
    let search = check(&unproved, 3)?;
    table.row("The same of High Water", search.milliseconds, Budget::AtMost(30_000.0), "ms");
    table.row("Its memory", search.megabytes, Budget::AtMost(1000.0), "MB");

    for (what, are_needed) in
        [("Twenty side quests, against one", false), ("The same, if the win needs them all", true)]
    {
        let [one, all] = [1, QUESTS].map(|count| check(&with_quests(count, are_needed)?, 11));
        table.row(what, all?.milliseconds / one?.milliseconds, Budget::AtMost(20.0), "times");
    }
    Ok(())
}

/// A street in which each of `count` people wants back a thing that lies across from them.
fn with_quests(count: usize, are_needed: bool) -> Result<PathBuf> {
    let each = |write: &dyn Fn(usize) -> String| (0..count).map(write).collect::<String>();
    let [people, things] = ['А', 'а'].map(|first| (first..).take(count).collect::<Vec<_>>());
    let legend = each(&|n| {
        format!(
            "legend.'{}' = {{ tile = 'sand', loot.items = 'Thing {n}' }}\n\
             legend.'{}' = {{ tile = 'townsperson', once = true, do = [{{ quest = 'Q{n}', stage = 'asked' }}, \
             {{ take = 'Thing {n}' }}, {{ give.coins = 5 }}, {{ quest = 'Q{n}', stage = 'done' }}] }}\n",
            things[n], people[n]
        )
    });
    let needs = each(&|n| format!("{{ need = {{ quest = 'Q{n}', stage = 'done' }} }}, "));
    let needs = if are_needed { &needs } else { "" };
    let [north, south] =
        [people, things].map(|row| row.iter().map(|cell| format!("^{cell}")).collect::<String>());
    let grid = format!("{north}^\n{}W\n{south}^", ".".repeat(2 * count));
    let index = "format = 2\nid = 'x'\ntitle = 'X'\nparty = 'Ada'\nmaps = 'm'\n\
        start = { map = 'M', at = [0, 1], paragraph = 'p' }";
    let map = format!(
        "name = 'M'\nborder = 'mesa rock'\ngrid = '''\n{grid}\n'''\n\
         {legend}legend.W = {{ tile = 'well', do = [{needs}{{ win = 'p' }}] }}"
    );
    let stages = "[{ name = 'asked', text = 'Go.' }, { name = 'done', text = 'So.' }]";
    let files = [
        ("scenario.toml", index.into()),
        ("maps/m.toml", map),
        ("story.toml", "p.text = 'So.'".into()),
        ("people.toml", "[Ada]".into()),
        ("items.toml", each(&|n| format!("'Thing {n}'.kind = 'quest'\n"))),
        ("quests.toml", each(&|n| format!("Q{n}.stages = {stages}\n"))),
    ];
    let folder = assets::empty_folder("bench-quests")?;
    for (name, text) in files {
        shell::write(folder.join(name), text.as_bytes())?;
    }
    Ok(folder)
}
