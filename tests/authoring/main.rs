//! The author's tools, used as an author uses them: `new`, `check`, `solve`, `simulate`, `tiled` and the tutorial.

mod checks;
mod languages;
mod mistakes;
mod solving;
mod starting;
#[allow(dead_code)]
#[path = "../engine/support.rs"]
mod support;
mod tiled;
mod tiled_as_shown;
mod tutorial;

use support::Scratch;

/// A folder in which `dryfork new .` has been run.
fn new_game() -> Scratch {
    let folder = Scratch::new();
    dryfork_scenario::create(folder.path()).unwrap();
    folder
}
