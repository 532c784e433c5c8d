//! The main page. The world is a canvas that `dryfork-render` fills; text and controls are HTML
//! over it. Every click, tap and key press becomes either a key for the engine or a
//! [`command::Command`] for the page. No rule is worked out here.

mod address;
mod app;
mod back;
mod bearings;
mod card;
mod command;
mod dom;
mod frame_loop;
mod hint;
mod host;
mod keeping;
mod keyboard;
mod pictures;
mod play;
mod playback;
mod pointer;
mod revise;
mod screens;
mod settings;
mod sound;
mod stage;
mod troupe;
mod walk;
mod watch;

use app::App;
use dryfork_core::{Key, Session, World};
use dryfork_wasm::Driver;
use wasm_bindgen::prelude::*;
use web_sys::Event;

/// Takes over the page, and opens what its address asks for.
#[wasm_bindgen]
pub fn start(name: &str, pack: &[u8]) -> Result<(), JsError> {
    App::install(World::from_pack(name, pack)?);
    keyboard::listen();
    pointer::listen();
    listen_to_the_window();
    App::update(|app| {
        app.follow_address();
        app.timings.ready = dom::now();
    });
    Ok(())
}

fn listen_to_the_window() {
    App::on_window("blur", |app, _: &Event| (app.held, app.walk) = (None, None));
    App::on_window("resize", |_, _: &Event| ());
    App::on_window("fullscreenchange", |_, _: &Event| ());
    App::on_window("hashchange", |app, _: &Event| app.follow_link());
    App::on_window("visibilitychange", |app, _: &Event| {
        app.sound.set_awake(!dom::document().hidden());
    });
}

#[wasm_bindgen(js_name = followAddress)]
pub fn follow_address() {
    App::update(App::follow_address);
}

/// Shows what has changed outside the page's own state, such as the shelf.
#[wasm_bindgen]
pub fn refresh() {
    App::update(|_| ());
}

/// What the shelf keeps about a pack. Fails if the pack cannot be played.
#[wasm_bindgen(
    js_name = describePack,
    unchecked_return_type = "{ id: string, title: string, checksum: string }"
)]
pub fn describe_pack(name: &str, pack: &[u8]) -> Result<JsValue, JsError> {
    Ok(dryfork_wasm::describe_scenario(&*World::from_pack(name, pack)?))
}

/// What the browser's Back does. Gives whether anything was open.
#[wasm_bindgen(js_name = closeWhatIsOpen)]
pub fn close_what_is_open() -> bool {
    App::update(App::close_what_is_open).unwrap_or(false)
}

/// Whether an arrow would now walk, look or talk.
#[wasm_bindgen(js_name = isWalking)]
pub fn is_walking() -> bool {
    App::with(|app| app.is_walking()).unwrap_or(false)
}

/// Swaps the scenario for another, and the game for one saved in that, if there is one.
#[wasm_bindgen]
pub fn reopen(pack: &[u8], save: Option<Vec<u8>>) -> Result<(), JsError> {
    let world = World::from_pack("scenario.pack", pack)?;
    let opened = save.map(|save| Session::load(world.clone(), &save)).transpose()?;
    App::update(|app| app.change_world(world, opened.map(|opened| opened.session)));
    Ok(())
}

#[wasm_bindgen(js_name = openSave)]
pub fn open_save(name: &str, save: &[u8]) {
    App::update(|app| app.open_file(name, save));
}

/// Shows a line of trouble over the game.
#[wasm_bindgen]
pub fn tell(text: &str) {
    App::update(|app| app.tell(text));
}

#[wasm_bindgen(js_name = isPlaying)]
pub fn is_playing() -> bool {
    App::with(|app| !app.is_at_title).unwrap_or(false)
}

/// A copy of the game on screen, to read.
#[wasm_bindgen]
pub fn driver() -> Result<Driver, JsError> {
    App::with(|app| app.session.clone().into()).ok_or_else(stopped)
}

/// Closes whatever is open over the game, plays a key, and gives its events.
#[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
pub fn send(
    #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
) -> Result<JsValue, JsError> {
    let key: Key = key.as_string().ok_or_else(|| JsError::new("a key is a string"))?.parse()?;
    let events = App::update(|app| {
        app.take_over();
        app.panel = None;
        app.cards.clear();
        app.walk = None;
        app.press(key);
        dryfork_json::to_string(app.session.game().events())
    });
    js_sys::JSON::parse(&events.ok_or_else(stopped)?).map_err(|_| stopped())
}

/// Shows the replay, or the player's own timeline, after `count` keys.
#[wasm_bindgen]
pub fn seek(count: usize) {
    App::update(|app| {
        if app.watch.is_none() {
            app.open_timeline();
        }
        app.seek(count);
    });
}

/// How long recent work took, in milliseconds, for `cargo xtask bench`.
#[wasm_bindgen(
    unchecked_return_type = "{ ready: number, draws: number[], autosaves: number[], seeks: number[] }"
)]
pub fn timings() -> Result<JsValue, JsError> {
    App::with(|app| app.timings.to_js()).ok_or_else(stopped)
}

fn stopped() -> JsError {
    JsError::new("the game has stopped")
}
