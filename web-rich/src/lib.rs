//! The main page. The world is a canvas that `dryfork-render` fills; text and controls are HTML
//! over it. Every click, tap and key press becomes a [`command::Command`], and those for the game
//! end as keys for the engine. No rule is worked out here.
//!
//! This file is what `boot.js` calls.

mod address;
mod app;
mod command;
mod dom;
mod editions;
mod face;
mod frame_loop;
mod game_view;
mod host;
mod html;
mod keyboard;
mod navigation;
mod panel;
mod pictures;
mod pointer;
mod saves;
mod screen;
mod settings;
mod shell;
mod solver;
mod sound;
mod timings;
mod viewport;

use app::App;
use command::Command;
use dryfork_core::{Key, Session, World};
use dryfork_wasm::{Driver, plain};
use screen::Screen;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        host::crash(&panic.to_string());
    }));
}

/// A world whose art is known to be whole.
fn open_pack(name: &str, pack: &[u8]) -> Result<std::sync::Arc<World>, JsError> {
    let world = World::from_pack(name, pack)?;
    dryfork_render::art_set::ArtSet::try_of(&world)
        .map_err(|why| JsError::new(&[name, &why].join(": ")))?;
    Ok(world)
}

/// Takes over the page, and opens what its address asks for.
#[wasm_bindgen]
pub fn start(name: &str, pack: &[u8]) -> Result<(), JsError> {
    App::install(open_pack(name, pack)?);
    keyboard::listen();
    pointer::listen();
    listen_to_the_window();
    App::update(|app| {
        app.follow_address();
        app.shell.timings.ready = dom::now();
    });
    Ok(())
}

fn listen_to_the_window() {
    App::on_window("blur", |app, _: &Event| {
        if let Screen::Play(play) = &mut app.screen {
            play.walking.stop();
        }
    });
    App::on_window("resize", |_, _: &Event| ());
    App::on_window("fullscreenchange", |_, _: &Event| ());
    App::on_window("hashchange", |app, _: &Event| app.follow_link());
    App::on_window("visibilitychange", |_, _: &Event| {
        host::set_sound_awake(!dom::document().hidden());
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
    Ok(dryfork_wasm::describe_scenario(&*open_pack(name, pack)?))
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
    let world = open_pack("scenario.pack", pack)?;
    let opened = save.map(|save| Session::load(world.clone(), &save)).transpose()?;
    App::update(|app| app.change_world(world, opened.map(|opened| opened.session)));
    Ok(())
}

#[wasm_bindgen(js_name = openSave)]
pub fn open_save(name: &str, save: &[u8]) {
    App::update(|app| app.open_save(name, save, None));
}

/// Shows a line of trouble over the game.
#[wasm_bindgen]
pub fn tell(text: &str) {
    App::update(|app| app.shell.tell(text));
}

#[wasm_bindgen(js_name = isPlaying)]
pub fn is_playing() -> bool {
    App::with(|app| app.screen.view().is_some()).unwrap_or(false)
}

/// A copy of the game on screen, to read.
#[wasm_bindgen]
pub fn driver() -> Result<Driver, JsError> {
    App::with(|app| Some(app.screen.view()?.session.clone().into())).flatten().ok_or_else(stopped)
}

/// Closes whatever is open over the game, plays a key, and gives its events.
#[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
pub fn send(
    #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
) -> Result<JsValue, JsError> {
    let key: Key = key.as_string().ok_or_else(|| JsError::new("a key is a string"))?.parse()?;
    let events = App::update(|app| {
        app.obey(Command::TakeOver);
        let Screen::Play(play) = &mut app.screen else { return None };
        app.shell.panel = None;
        play.view.cards.clear();
        play.press(key, &mut app.shell);
        Some(plain(play.view.game().events()))
    });
    events.flatten().ok_or_else(stopped)
}

/// Shows the replay, or the player's own timeline, after `count` keys.
#[wasm_bindgen]
pub fn seek(count: usize) {
    App::update(|app| {
        app.open_timeline();
        app.obey(Command::Seek(count));
    });
}

/// How long recent work took, in milliseconds, for `cargo xtask bench`.
#[wasm_bindgen(
    unchecked_return_type = "{ ready: number, draws: number[], autosaves: number[], seeks: number[] }"
)]
pub fn timings() -> Result<JsValue, JsError> {
    App::with(|app| plain(&app.shell.timings)).ok_or_else(stopped)
}

fn stopped() -> JsError {
    JsError::new("the game has stopped")
}
