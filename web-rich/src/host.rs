//! The JavaScript that this page uses. What is in `web/` is shared with the classic
//! page. `site` is the checkout's root, to the bundler.

use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

#[wasm_bindgen(raw_module = "site/web-rich/host.js")]
extern "C" {
    pub(crate) fn download(name: &str, content: &[u8]);
    pub(crate) fn crash(detail: &str);
    pub(crate) fn copy(text: &str);
    #[wasm_bindgen(js_name = noteKeys)]
    pub(crate) fn note_keys(text: &str, is_whole: bool);
}

#[wasm_bindgen(raw_module = "site/web-rich/sound.js")]
extern "C" {
    /// Call this in a gesture: only there does a browser let sound begin, or begin again.
    #[wasm_bindgen(js_name = startSound)]
    pub(crate) fn start_sound();
    #[wasm_bindgen(js_name = setAwake)]
    pub(crate) fn set_sound_awake(is_awake: bool);
    #[wasm_bindgen(js_name = setVolumes)]
    pub(crate) fn set_volumes(sounds: u8, music: u8);
    #[wasm_bindgen(js_name = setScore)]
    pub(crate) fn set_score(file: &[u8]);
    #[wasm_bindgen(js_name = addRecording)]
    pub(crate) fn add_recording(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = setScene)]
    pub(crate) fn set_scene(occasion: &str, location: Option<u8>, airs: &str);
    pub(crate) fn hear(words: &str);
}

#[wasm_bindgen(raw_module = "site/web-rich/face.js")]
extern "C" {
    #[wasm_bindgen(js_name = wearFace)]
    pub(crate) fn wear_face(
        id: &str,
        title: &str,
        theme: &str,
        lettering: &str,
        icon: Option<web_sys::HtmlCanvasElement>,
    );
}

#[wasm_bindgen(raw_module = "site/web/solver.js")]
extern "C" {
    #[wasm_bindgen(js_name = solverHas)]
    pub(crate) fn solver_has(id: &str) -> bool;
    #[wasm_bindgen(js_name = giveSolver)]
    pub(crate) fn give_solver(id: &str, pack: &[u8]);
    #[wasm_bindgen(js_name = findHints)]
    pub(crate) fn find_hints(save: &[u8], then: &JsValue);
    #[wasm_bindgen(js_name = findOutlook)]
    pub(crate) fn find_outlook(save: &[u8], then: &JsValue);
}

#[wasm_bindgen(raw_module = "site/web/outcomes.js")]
extern "C" {
    #[wasm_bindgen(js_name = countOutcomes)]
    pub(crate) fn count_outcomes(scenario: &str, all: Vec<String>, shown: Vec<String>) -> usize;
}

#[wasm_bindgen(raw_module = "site/web-rich/scenarios.js")]
extern "C" {
    /// The page's address with nothing in it but the choice of scenario.
    #[wasm_bindgen(js_name = scenarioAddress)]
    pub(crate) fn scenario_address() -> String;

    #[wasm_bindgen(js_name = isPlayingPack)]
    pub(crate) fn is_playing_pack() -> bool;

    #[wasm_bindgen(js_name = fetchEdition)]
    pub(crate) fn fetch_edition(id: &str, latest: u16, edition: u16, then: &JsValue);

    /// An adventure of the site's, or a pack on the shelf.
    pub(crate) type Adventure;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn title(this: &Adventure) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn address(this: &Adventure) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn about(this: &Adventure) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn saves(this: &Adventure) -> String;
    /// Only a pack has one.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn checksum(this: &Adventure) -> Option<String>;
    /// The address of an adventure's picture, and its length in words. Either may be empty.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn picture(this: &Adventure) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn length(this: &Adventure) -> String;
    #[wasm_bindgen(method, getter, js_name = isOpen)]
    pub(crate) fn is_open(this: &Adventure) -> bool;
    pub(crate) fn adventures(playing: &str) -> Vec<Adventure>;
    #[wasm_bindgen(js_name = nextAdventure)]
    pub(crate) fn next_adventure(playing: &str) -> Option<Adventure>;
    #[wasm_bindgen(js_name = shelvedGames)]
    pub(crate) fn shelved_games() -> Vec<Adventure>;
    #[wasm_bindgen(js_name = removePack)]
    pub(crate) fn remove_pack(checksum: &str);
}

#[wasm_bindgen(raw_module = "site/web-rich/layout.js")]
extern "C" {
    #[wasm_bindgen(js_name = spreadSigns)]
    pub(crate) fn spread_signs();
    #[wasm_bindgen(js_name = spreadChartNames)]
    pub(crate) fn spread_chart_names();
    #[wasm_bindgen(js_name = markOverflow)]
    pub(crate) fn mark_overflow();
}

#[wasm_bindgen(raw_module = "site/web/back.js")]
extern "C" {
    #[wasm_bindgen(js_name = setAddress)]
    pub(crate) fn set_address(url: &str);
    #[wasm_bindgen(js_name = noteTextView)]
    pub(crate) fn note_text_view(is_shown: bool);
    #[wasm_bindgen(js_name = catchBack)]
    pub(crate) fn catch_back();
}

#[wasm_bindgen(raw_module = "site/web/full-screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub(crate) fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(crate) fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub(crate) fn toggle_full_screen();
}

#[wasm_bindgen(raw_module = "site/web/bindings.js")]
extern "C" {
    /// A command, and the key that the player has for it.
    pub(crate) type Binding;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn context(this: &Binding) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn label(this: &Binding) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn key(this: &Binding) -> String;

    pub(crate) fn bindings() -> Vec<Binding>;
    pub(crate) fn bind(index: usize, name: &str) -> bool;
    #[wasm_bindgen(js_name = keyFor)]
    pub(crate) fn key_for(context: &str, token: &str) -> String;
    #[wasm_bindgen(js_name = usePreset)]
    pub(crate) fn use_preset(name: &str);
    #[wasm_bindgen(js_name = isPreset)]
    pub(crate) fn is_preset(name: &str) -> bool;
}

#[wasm_bindgen(raw_module = "site/web/keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = tokensFor)]
    pub(crate) fn tokens_for(event: &KeyboardEvent, key_set: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = nameOf)]
    pub(crate) fn name_of(event: &KeyboardEvent) -> String;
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
    pub(crate) fn source(this: &Kept) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn time(this: &Kept) -> f64;

    #[wasm_bindgen(js_name = keptGames)]
    pub(crate) fn kept_games(scenario: &str) -> Vec<Kept>;
    #[wasm_bindgen(js_name = bytesOf, catch)]
    pub(crate) fn bytes_of(game: &Kept) -> Result<Vec<u8>, JsValue>;
    pub(crate) fn forget(game: &Kept);
    #[wasm_bindgen(js_name = fileName)]
    pub(crate) fn file_name(scenario: &str, name: &str) -> String;
    #[wasm_bindgen(thread_local_v2)]
    pub(crate) static ABANDONED: String;

    #[derive(Clone)]
    pub(crate) type Autosave;
    #[wasm_bindgen(constructor)]
    pub(crate) fn new(origin: Option<Kept>, name: &str, source: &str) -> Autosave;
    /// Gives the trouble in words, if there is new trouble.
    #[wasm_bindgen(method)]
    pub(crate) fn write(
        this: &Autosave,
        scenario: &str,
        label: &str,
        bytes: &[u8],
    ) -> Option<String>;
}
