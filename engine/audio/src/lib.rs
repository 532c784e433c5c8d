//! Makes the main page's music and sounds, in a worker.

use dryfork_sound::{THEMES, Tune};
use wasm_bindgen::prelude::*;

/// Samples a second.
#[wasm_bindgen]
pub fn rate() -> f32 {
    dryfork_sound::RATE
}

/// The samples of the first of some words that has a sound. There are none if none has.
#[wasm_bindgen]
pub fn sound(words: &str) -> Vec<f32> {
    dryfork_sound::sound(words).unwrap_or_default()
}

/// One passage of a tune, or of the theme of that name: the seconds until the next, and then its samples.
#[wasm_bindgen]
pub fn passage(tune: &str, number: u32) -> Vec<f32> {
    let text = THEMES.iter().find(|(name, _)| *name == tune).map_or(tune, |(_, text)| text);
    let passage = Tune::parse(text).map(|tune| tune.passage(number));
    passage.map_or(Vec::new(), |passage| [vec![passage.seconds], passage.samples].concat())
}
