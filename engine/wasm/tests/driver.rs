//! The driver in a browser. `cargo xtask test wasm` runs these in headless Chrome.
#![cfg(target_arch = "wasm32")]

use dryfork_wasm::Driver;
use js_sys::{Function, JSON, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const PACK: &[u8] = include_bytes!("../../../assets-generated/scenarios/dry-fork.pack");

/// The value of a JavaScript expression, in which `it` is the second argument.
fn js_of(expression: &str, it: &JsValue) -> JsValue {
    Function::new_with_args("it", &format!("return {expression}")).call1(it, it).unwrap()
}

fn js(expression: &str) -> JsValue {
    js_of(expression, &JsValue::NULL)
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

fn start(options: &str) -> Driver {
    Driver::new(js(options)).unwrap()
}

#[track_caller]
fn assert_refused<T>(result: Result<T, JsError>, words: &str) {
    let error: js_sys::Error = JsValue::from(result.err().unwrap()).dyn_into().unwrap();
    let message = String::from(error.message());
    assert!(message.contains(words), "{message}");
}

fn walked_to(step: u32) -> Driver {
    let walkthrough = start("undefined").walkthrough().unwrap();
    let keys = walkthrough.keys_to_step(&step.into()).unwrap();
    walkthrough.game().after(&keys.into()).unwrap()
}

#[wasm_bindgen_test]
fn a_key_moves_the_party() {
    let mut game = start("{ seed: 1 }");
    let y = js_of("it.y - 1", &game.state());
    let events = game.send(&"UP".into()).unwrap();
    assert_eq!(json(&js_of("it[0]", &events)), r#"{"type":"input","key":"UP"}"#);
    assert_eq!(js_of("it[1].y", &events), y);
    assert_eq!(js_of("it.y", &game.state()), y);
}

#[wasm_bindgen_test]
fn the_walkthrough_wins() {
    let won = start("undefined").walkthrough().unwrap().game();
    let end = js_of("[it.mode, it.steps, it.day, it.hour, it.minute]", &won.state());
    assert_eq!(json(&end), r#"["won",358,2,7,8]"#);
}

#[wasm_bindgen_test]
fn the_views_describe_a_fight() {
    assert!(start("{}").combat().is_null());
    let game = walked_to(79);
    assert_eq!(js_of("it.groups[0].monster", &game.combat()), "raider");
    assert_eq!(js_of("it.length", &game.party()), 5);
    assert_eq!(js_of("it.find(({ key }) => key === 'A').label", &game.choices()), "Auto");
    let window = game.map_window(&5.into(), &3.into()).unwrap();
    assert_eq!(json(&js_of("[it.cells.length, it.cells[7].glyph]", &window)), r#"[15,"!"]"#);
    let widths: Vec<usize> = game.text_frame().lines().map(|line| line.chars().count()).collect();
    assert_eq!(widths, [80; 24]);
}

#[wasm_bindgen_test]
fn a_save_opens_in_the_middle_of_an_order() {
    let mut game = walked_to(79);
    game.send(&"F".into()).unwrap();
    let options = js_of("{ scenario: it.buffer }", &bytes(PACK));
    let mut loaded = Driver::load(&bytes(&game.save()), options).unwrap();
    for key in ["a", "A", "A"] {
        assert_eq!(
            json(&loaded.send(&key.into()).unwrap()),
            json(&game.send(&key.into()).unwrap())
        );
    }
    assert_eq!(loaded.text_frame(), game.text_frame());
}

#[wasm_bindgen_test]
fn a_first_script_settles_what_the_constructor_left_open() {
    let script = js("{ seed: 9, start: 'create', script: ['x'] }");
    for (options, seed, mode) in [("{}", 9, "create"), ("{ seed: 4, start: 'new' }", 4, "map")] {
        let mut game = start(options);
        assert_eq!(js_of("it[0].seed", &game.run_script(&script).unwrap()), seed);
        assert_eq!(js_of("it.mode", &game.state()), mode);
        assert_eq!(js_of("it[0].type", &game.run_script(&"UP".into()).unwrap()), "input");
    }
}

#[wasm_bindgen_test]
fn a_seed_is_never_cut_short() {
    assert_eq!(js_of("it[0].seed", &start("{ seed: 2 ** 32 - 1 }").events()), u32::MAX);
    for seed in ["2 ** 32", "-1", "1.5", "NaN", "Infinity", "'7'", "7n", "null"] {
        let refused = Driver::new(js(&format!("{{ seed: {seed} }}")));
        assert_refused(refused, "seed must be a whole number from 0 to 4294967295");
    }
}

#[wasm_bindgen_test]
fn bad_options_and_saves_are_refused() {
    assert_refused(Driver::new(js("7")), "must be an object");
    assert_refused(Driver::new(js("{ sede: 7 }")), "no fields but seed, start, scenario");
    assert_refused(Driver::new(js("{ start: 'old' }")), r#""new" or "create", but it is "old""#);
    assert_refused(Driver::new(js("{ scenario: 'a.pack' }")), "a Uint8Array");
    let cut_pack = js_of("{ scenario: it }", &bytes(&PACK[..999]));
    assert_refused(Driver::new(cut_pack), "scenario at 0x3e7: too short");

    let mut save = start("{}").save();
    save[40] ^= 1;
    assert_refused(Driver::load(&bytes(&save), JsValue::UNDEFINED), "checksum");
    assert_refused(Driver::load(&JsValue::UNDEFINED, JsValue::UNDEFINED), "it is missing");
}

#[wasm_bindgen_test]
fn a_bad_argument_leaves_the_game_as_it_was() {
    let mut game = walked_to(10);
    let before = game.save();
    assert_refused(game.send(&"up".into()), r#""up" is not a key"#);
    assert_refused(game.send(&1.into()), "must be a string");
    assert_refused(game.map_window(&0.into(), &3.into()), "width must be");
    assert_refused(game.map_window(&3.into(), &js("1e9")), "height must be");
    assert_refused(game.after(&11.into()), "from 0 to 10");
    for (script, words) in [
        ("undefined", "a script must be"),
        ("{ script: ['UP', 'UPP'] }", r#""UPP" is not a key"#),
        ("{ script: [{ repeat_until: 'mode:shop', keys: ['R'], max: 3 }] }", "never held"),
        ("{ script: [{ repeat_until: 'mode:shop', keys: ['?'], max: 9e5 }] }", "limit of"),
    ] {
        assert_refused(game.run_script(&js(script)), words);
    }
    assert_eq!(game.save(), before);
    assert_eq!(js_of("it.steps", &game.state()), 10);
}

#[wasm_bindgen_test]
fn pictures_are_whole() {
    let game = start("{}");
    let images = game.images().unwrap();
    assert_eq!(images.len(), 10 + 32);
    let screens = [game.title_picture().unwrap(), game.ending_picture().unwrap()];
    for picture in images.iter().chain(&screens) {
        assert_eq!(js_of("it.rgba.length === it.width * it.height * 4", picture), true);
        assert_eq!(js_of("new Set(it.rgba).size > 1", picture), true);
    }
}
