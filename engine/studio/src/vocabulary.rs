//! The words that the forms and the editor offer.

use dryfork_core::tactics::TRAITS;
use dryfork_core::view::TILES;
use dryfork_render::vocabulary::{self, Subject};
use dryfork_worlds::WORLDS;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn vocabulary() -> String {
    let creatures = dryfork_worlds::creature_words().map(|words| words[0]);
    let props = dryfork_render::world::scenery_words().chain(dryfork_worlds::prop_words());
    let worlds = WORLDS.iter().map(|it| json!({ "words": it.words, "tiles": it.tile_names }));
    json!({
        "tiles": TILES,
        "worlds": worlds.collect::<Vec<_>>(),
        "props": props.collect::<Vec<_>>(),
        "creatures": vocabulary::figures().into_iter().chain(creatures).collect::<Vec<_>>(),
        "places": Subject::Place.words(),
        "people": vocabulary::parts_of_a_person(),
        "icons": vocabulary::icons(),
        "painting": dryfork_worlds::painting_words().collect::<Vec<_>>(),
        "traits": TRAITS.map(|(_, name, about)| [name, about]),
        "skills": dryfork_compiler::standard_skills(),
        "commands": dryfork_compiler::COMMANDS,
        "fields": dryfork_editor::uses::FIELDS,
        "themes": dryfork_compiler::THEMES,
        "letterings": dryfork_compiler::LETTERINGS,
        "music": dryfork_sound::THEMES.map(|(name, _)| name),
        "occasions": dryfork_sound::OCCASIONS,
        "site": dryfork_editor::single_page::parts().collect::<Vec<_>>(),
    })
    .to_string()
}
