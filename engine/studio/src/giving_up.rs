//! Ending a search that nobody waits for. Chromium lets a busy worker run on for two seconds after
//! it is terminated, and on two cores that halves the speed of the compile that has replaced it.

use std::cell::{Cell, OnceCell};

use js_sys::Function;
use wasm_bindgen::prelude::*;

/// A call into JavaScript takes longer than most of the solver's beats.
const BEATS_BETWEEN_QUESTIONS: u32 = 32;

thread_local! {
    static IS_WANTED: OnceCell<Function> = const { OnceCell::new() };
    static BEATS: Cell<u32> = const { Cell::new(0) };
}

/// A search throws once `is_wanted` gives `false`. The engine is then unfit for more work.
#[wasm_bindgen(js_name = searchWhile)]
pub fn search_while(#[wasm_bindgen(unchecked_param_type = "() => boolean")] is_wanted: Function) {
    IS_WANTED.with(|own| _ = own.set(is_wanted));
    dryfork_solver::on_pulse(|| {
        BEATS.set((BEATS.get() + 1) % BEATS_BETWEEN_QUESTIONS);
        let ask = |own: &OnceCell<Function>| own.get()?.call0(&JsValue::NULL).ok()?.as_bool();
        if BEATS.get() == 0 && IS_WANTED.with(ask) == Some(false) {
            wasm_bindgen::throw_str("the search is no longer wanted");
        }
    });
}
