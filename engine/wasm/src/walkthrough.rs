//! The scenario's own winning game, for watching.

use crate::Driver;
use crate::arguments::whole;
use dryfork_core::{Script, session::Replay};
use wasm_bindgen::prelude::*;

/// A scenario's walkthrough, played through.
#[wasm_bindgen]
pub struct Walkthrough(Replay);

#[wasm_bindgen]
impl Driver {
    /// Plays the scenario's walkthrough as a separate game. Throws if there is none.
    pub fn walkthrough(&self) -> Result<Walkthrough, JsError> {
        let world = self.session.game().world();
        if world.notes().walkthrough.is_empty() {
            return Err(JsError::new("this scenario has no walkthrough"));
        }
        let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes())?;
        Ok(Walkthrough(Replay::of(world.clone(), &script)?))
    }
}

#[wasm_bindgen]
impl Walkthrough {
    /// The game at its end. Its `keys` and `after` give all that came before.
    pub fn game(&self) -> Driver {
        self.0.session.clone().into()
    }

    /// The caption that goes with the game after `count` keys.
    #[wasm_bindgen(js_name = captionAfter)]
    pub fn caption_after(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(self.0.caption_after(whole("count", count, 0..=u32::MAX)? as usize).map(String::from))
    }

    /// How many keys it takes to make a step, or all of them if it is never made.
    #[wasm_bindgen(js_name = keysToStep)]
    pub fn keys_to_step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: &JsValue,
    ) -> Result<usize, JsError> {
        Ok(self.0.keys_to_step(whole("step", step, 0..=u32::MAX)?))
    }
}
