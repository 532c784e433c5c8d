//! The solver's hints, which the main page fetches when they are first asked for.

use dryfork_core::{Session, World};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// What to do next in a saved game, the gentlest hint first.
#[wasm_bindgen]
pub fn hints(pack: &[u8], save: &[u8]) -> Result<Vec<String>, JsError> {
    let opened = Session::load(World::from_pack("the scenario", pack)?, save)?;
    Ok(dryfork_solver::hints(opened.session.game()))
}
