//! The author's tools, used as an author uses them: `new`, `check`, `solve`, `simulate`, `tiled` and the tutorial.

mod archives;
mod checks;
mod doubts;
mod editing;
mod high_water;
mod hints;
mod languages;
mod mistakes;
mod paintings;
mod pictures;
mod renaming;
mod solving;
mod starting;
#[allow(dead_code)]
#[path = "../engine/support.rs"]
mod support;
mod tiled;
mod tiled_as_shown;
mod tutorial;

use dryfork_editor::{Edit, Files, Project};
use support::Scratch;

/// A game of one map, with Ada at [1, 1]. `W` wins it. `map` is the rest of the map's file.
fn small_game(row: &str, map: &str) -> Scratch {
    let (folder, wall) = (Scratch::new(), "^".repeat(row.chars().count() + 2));
    let start = "start = { map = 'M', at = [1, 1], paragraph = 'p' }";
    let top = format!("name = 'M'\nborder = 'mesa rock'\ngrid = '''\n{wall}\n^{row}^\n{wall}\n'''");
    folder
        .write(
            "scenario.toml",
            format!("format = 1\nid = 'x'\ntitle = 'X'\nparty = 'Ada'\nmaps = 'm'\n{start}\n"),
        )
        .write("maps/m.toml", format!("{top}\n{map}\n[legend.W]\ntile = 'well'\ndo.win = 'p'\n"))
        .write("story.toml", "p.text = 'So.'\n")
        .write("people.toml", "[Ada]\nmoney = 30\n");
    folder
}

/// A folder in which `dryfork new .` has been run.
fn new_game() -> Scratch {
    let folder = Scratch::new();
    dryfork_scenario::create(folder.path()).unwrap();
    folder
}

fn files_of(folder: &str) -> Files {
    let mut files = Files::default();
    for (name, bytes) in support::contents(folder.as_ref()) {
        files.insert(&name, bytes).unwrap();
    }
    files
}

/// Makes one of the studio's edits, as its page writes them.
fn edit(project: &mut Project, edit: serde_json::Value) -> Result<(), String> {
    let edit: Edit = serde_json::from_value(edit).unwrap();
    project.apply("", None, &[edit]).map_err(|why| why.to_string())
}
