//! Games to watch: the scenario's own winning one, and those of links.

use crate::Driver;
use crate::arguments::{refuse, whole};
use dryfork_core::{Script, Session, session::Replay};
use wasm_bindgen::prelude::*;

/// A scenario's walkthrough, or a link's game, played through.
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

    /// Plays what follows `#game=` in a link to a game of this scenario, as far as it still replays.
    #[wasm_bindgen(js_name = replayLink)]
    pub fn replay_link(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    ) -> Result<Walkthrough, JsError> {
        let text = link.as_string().ok_or_else(|| refuse("a link", "a string", link))?;
        let opened = Session::from_link(self.session.game().world().clone(), &text)?;
        Ok(Walkthrough(opened.session.into()))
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
