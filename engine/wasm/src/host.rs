//! What a host needs beyond the rules: words for the screen, warnings, and ways back.

use crate::arguments::whole;
use crate::play::key_of;
use crate::{Driver, plain};
use dryfork_core::session::{DeadEnd, Revision};
use dryfork_core::view::{Choice, Prose};
use dryfork_core::{Game, Key, Mode, ShopStep};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST_TYPES: &str = include_str!("host.d.ts");

#[derive(Serialize)]
struct Status<'a> {
    place: &'a str,
    prompt: String,
    key_line: String,
    key_set: &'static str,
    objective: Option<String>,
    notices: Vec<String>,
    shop: Option<&'a str>,
    typed_name: Option<&'a str>,
    question: Option<String>,
    time_left: Option<String>,
    loss: Option<Loss<'a>>,
    dead_end: Option<DeadEnd>,
    keys_played: usize,
    last_calm: usize,
    label: String,
}

#[derive(Serialize)]
struct Loss<'a> {
    item: &'a str,
    before: u32,
    sentence: String,
}

#[derive(Serialize)]
struct Control {
    key: Key,
    label: String,
    cap: &'static str,
    detail: Option<String>,
    repeats: bool,
}

#[derive(Serialize)]
struct Paragraph {
    n: u16,
    title: String,
    text: String,
    prose: Prose,
}

#[wasm_bindgen]
impl Driver {
    /// Which scenario this is.
    #[wasm_bindgen(unchecked_return_type = "Scenario")]
    pub fn scenario(&self) -> JsValue {
        crate::describe_scenario(self.session.game().world())
    }

    /// How things stand, in words.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        let (session, game) = (&self.session, self.session.game());
        let world = game.world();
        plain(&Status {
            place: &game.area().name,
            prompt: game.prompt(),
            key_line: game.key_line(),
            key_set: game.mode().key_set().name(),
            objective: session
                .shown_objective()
                .map(|objective| game.prose(&objective.text).line()),
            notices: game.notices(),
            shop: match *game.mode() {
                Mode::Shop { list, .. } => Some(world.shop_name(list)),
                _ => None,
            },
            typed_name: game.mode().typed(),
            question: game.question(),
            time_left: game.time_left(),
            loss: session.loss().map(|loss| Loss {
                item: &world.item(loss.item).name,
                before: loss.before,
                sentence: loss.sentence(world),
            }),
            dead_end: session.dead_end(),
            keys_played: session.keys().len(),
            last_calm: session.last_calm(),
            label: session.label(),
        })
    }

    /// The events of the last key, or those that opened the game.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn events(&self) -> JsValue {
        plain(self.session.game().events())
    }

    /// The latest messages, oldest first.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn messages(&self) -> JsValue {
        plain(&self.session.messages().collect::<Vec<_>>())
    }

    /// The last 500 messages, oldest first. It is slower than `messages`.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn history(&self) -> JsValue {
        plain(&self.session.history().into_iter().map(|(_, line)| line).collect::<Vec<_>>())
    }

    /// The paragraphs that have been shown, in the order they first were.
    #[wasm_bindgen(unchecked_return_type = "Paragraph[]")]
    pub fn journal(&self) -> JsValue {
        let game = self.session.game();
        let read = self.session.journal().iter().filter_map(|&n| game.world().paragraph(n));
        let read = read.map(|entry| {
            let prose = game.prose(&entry.text);
            Paragraph { n: entry.n, title: entry.heading(), text: prose.line(), prose }
        });
        plain(&read.collect::<Vec<_>>())
    }

    /// The member whose character screen is open, or the character being made; otherwise `null`.
    #[wasm_bindgen(unchecked_return_type = "Member | null")]
    pub fn sheet(&self) -> JsValue {
        plain(&self.session.game().open_sheet())
    }

    /// More about one of the choices in a shop: a ware's figures, or what it would change.
    pub fn describe(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(describe(self.session.game(), key_of(key)?))
    }

    /// Why to ask the player before sending a key: it would lose more than they expect.
    pub fn warning(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(self.session.warning(key_of(key)?))
    }

    /// Why to hold a key back and say this instead: it would do nothing, or the wrong thing.
    pub fn objection(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(self.session.game().objection(key_of(key)?))
    }

    /// `choices`, with what a host needs to make a button of each.
    #[wasm_bindgen(unchecked_return_type = "Control[]")]
    pub fn controls(&self) -> JsValue {
        let game = self.session.game();
        let control = |choice: Choice| Control {
            key: choice.key,
            cap: choice.key.cap(),
            detail: describe(game, choice.key),
            repeats: choice.action.repeats(),
            label: choice.label,
        };
        plain(&game.choices().into_iter().map(control).collect::<Vec<_>>())
    }

    /// What a player means by a key, if anything: itself, its other case, or the word on its cap.
    #[wasm_bindgen(js_name = meaningOf, unchecked_return_type = "Key | null")]
    pub fn meaning_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(plain(&self.session.game().meaning_of(key_of(key)?)))
    }

    /// The keys that close whatever is open, or else take back one choice. There may be none.
    #[wasm_bindgen(js_name = keysToBackOut, unchecked_return_type = "Key[]")]
    pub fn keys_to_back_out(&self) -> JsValue {
        plain(&self.session.game().keys_to_back_out())
    }

    /// While a party is made: a separate game, with the last choice taken back and no other.
    #[wasm_bindgen(js_name = withoutLastChoice)]
    pub fn without_last_choice(&self) -> Option<Driver> {
        let index = self.session.game().party().members().len();
        self.session.revised(index, &Revision::Back).map(Driver::from)
    }

    /// Every key that has been played.
    #[wasm_bindgen(unchecked_return_type = "Key[]")]
    pub fn keys(&self) -> JsValue {
        plain(self.session.keys())
    }

    /// A separate game: this one as it was after its first `count` keys.
    pub fn after(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    ) -> Result<Driver, JsError> {
        let count = whole("count", count, 0..=self.session.keys().len() as u32)?;
        Ok(self.session.after(count as usize).into())
    }
}

fn describe(game: &Game, key: Key) -> Option<String> {
    match *game.mode() {
        Mode::Shop { list, step: ShopStep::Buy } => {
            Some(game.wares(list).find(|ware| ware.key == key)?.item.summary(game.world()))
        }
        Mode::Shop { step: ShopStep::BuyFor(item), .. } => {
            let (_, member) = game.party().iter().find(|(slot, _)| slot.key() == key)?;
            Some(game.fit(member, game.world().item(item)).text)
        }
        _ => None,
    }
}
