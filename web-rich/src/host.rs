//! The JavaScript that this page uses. Saving and reading the keyboard are shared with the classic
//! page. `site` is the checkout's root, to the bundler.

use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

#[wasm_bindgen(raw_module = "site/web-rich/host.js")]
extern "C" {
    pub(crate) fn download(name: &str, content: &[u8]);
    pub(crate) fn copy(text: &str);
    #[wasm_bindgen(js_name = noteKeys)]
    pub(crate) fn note_keys(text: &str, is_whole: bool);
    #[wasm_bindgen(js_name = findHints)]
    pub(crate) fn find_hints(pack: &[u8], save: &[u8], then: &JsValue);
}

#[wasm_bindgen(raw_module = "site/web-rich/scenarios.js")]
extern "C" {
    /// The page's address with nothing in it but the choice of scenario.
    #[wasm_bindgen(js_name = scenarioAddress)]
    pub(crate) fn scenario_address() -> String;

    pub(crate) type Adventure;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn title(this: &Adventure) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn address(this: &Adventure) -> String;
    #[wasm_bindgen(js_name = otherAdventures)]
    pub(crate) fn other_adventures(playing: &str) -> Vec<Adventure>;
}

#[wasm_bindgen(raw_module = "site/web/keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = tokenFor)]
    pub(crate) fn token_for(event: &KeyboardEvent, valid: Vec<String>) -> Option<String>;
    #[wasm_bindgen(js_name = belongsToControl)]
    pub(crate) fn belongs_to_control(event: &KeyboardEvent) -> bool;
}

#[wasm_bindgen(raw_module = "site/web/autosave.js")]
extern "C" {
    /// A game in the browser's storage.
    #[derive(Clone)]
    pub(crate) type Kept;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn label(this: &Kept) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &Kept) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn time(this: &Kept) -> f64;

    #[wasm_bindgen(js_name = keptGames)]
    pub(crate) fn kept_games(scenario: &str) -> Vec<Kept>;
    #[wasm_bindgen(js_name = bytesOf, catch)]
    pub(crate) fn bytes_of(game: &Kept) -> Result<Vec<u8>, JsValue>;
    pub(crate) fn forget(game: &Kept);

    pub(crate) type Autosave;
    #[wasm_bindgen(constructor)]
    pub(crate) fn new(origin: Option<Kept>, name: &str) -> Autosave;
    /// Gives the trouble in words, if there is new trouble.
    #[wasm_bindgen(method)]
    pub(crate) fn write(
        this: &Autosave,
        scenario: &str,
        label: &str,
        bytes: &[u8],
    ) -> Option<String>;
}
