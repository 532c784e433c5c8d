//! The solver, which the pages fetch when they first need it: for hints, and to keep a player out
//! of dead ends.

use dryfork_core::{Session, World};
use dryfork_solver::Guard;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// The solver for one scenario. It keeps what it has worked out from one question to the next.
#[wasm_bindgen]
pub struct Solver {
    world: Arc<World>,
    guard: Guard,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8]) -> Result<Self, JsError> {
        Ok(Self { world: World::from_pack("the scenario", pack)?, guard: Guard::default() })
    }

    /// What to do next in a saved game, the gentlest hint first.
    pub fn hints(&self, save: &[u8]) -> Result<Vec<String>, JsError> {
        Ok(dryfork_solver::hints(Session::load(self.world.clone(), save)?.session.game()))
    }

    /// What would seal a saved game, and whether it is lost already, for that game's `heed`.
    pub fn outlook(&mut self, save: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(self.guard.outlook(&Session::load(self.world.clone(), save)?.session).to_bytes())
    }
}

/// The same as [`Solver::hints`], with no solver to keep.
#[wasm_bindgen]
pub fn hints(pack: &[u8], save: &[u8]) -> Result<Vec<String>, JsError> {
    Solver::new(pack)?.hints(save)
}
