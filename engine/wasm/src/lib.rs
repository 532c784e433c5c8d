//! The [`Driver`] that JavaScript sees. It has no rules of its own: it checks arguments, asks a
//! [`Session`], and hands back plain objects. `docs/driver.md` is its manual.
//!
//! Arguments arrive as raw `JsValue`s, because the usual conversions would turn a seed of 2^32
//! into 0, and `undefined` into a crash.

mod arguments;
#[cfg(feature = "standalone")]
mod host;
#[cfg(feature = "standalone")]
mod pictures;
#[cfg(feature = "standalone")]
mod play;
#[cfg(feature = "standalone")]
mod plot;
#[cfg(feature = "standalone")]
mod walkthrough;

#[cfg(feature = "standalone")]
pub use walkthrough::Walkthrough;

use dryfork_core::{Session, World};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const EVENT_TYPES: &str = include_str!("events.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const VIEW_TYPES: &str = include_str!("views.d.ts");

/// Gives a panic a message, in the console.
#[cfg(feature = "standalone")]
#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// One game. A bad argument throws an `Error`, and leaves the game as it was.
#[wasm_bindgen]
pub struct Driver {
    session: Session,
    /// What the constructor was asked for, until the first key.
    #[cfg(feature = "standalone")]
    unplayed: Option<play::Wishes>,
    #[cfg(feature = "standalone")]
    load_warning: Option<String>,
}

impl From<Session> for Driver {
    fn from(session: Session) -> Self {
        Self {
            session,
            #[cfg(feature = "standalone")]
            unplayed: None,
            #[cfg(feature = "standalone")]
            load_warning: None,
        }
    }
}

#[wasm_bindgen]
impl Driver {
    /// The snapshot that a checkpoint would log now.
    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        plain(&self.session.game().snapshot())
    }

    /// The cells around the party, which stands in the middle. Each side is from 1 to 255.
    #[wasm_bindgen(js_name = mapWindow, unchecked_return_type = "MapWindow")]
    pub fn map_window(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<JsValue, JsError> {
        let side = |name, value| arguments::whole(name, value, 1..=u8::MAX.into());
        let (width, height) = (side("width", width)?, side("height", height)?);
        Ok(plain(&self.session.game().map_window(width as u8, height as u8)))
    }

    /// The full record of each member, in marching order.
    #[wasm_bindgen(unchecked_return_type = "Member[]")]
    pub fn party(&self) -> JsValue {
        plain(&self.session.game().party_records())
    }

    /// The fight, or `null`.
    #[wasm_bindgen(unchecked_return_type = "Combat | null")]
    pub fn combat(&self) -> JsValue {
        plain(&self.session.game().combat())
    }

    /// The keys that do something now, each with a label.
    #[wasm_bindgen(unchecked_return_type = "Choice[]")]
    pub fn choices(&self) -> JsValue {
        plain(&self.session.game().choices())
    }

    /// The whole game as 24 lines of 80 columns.
    #[wasm_bindgen(js_name = textFrame)]
    pub fn text_frame(&self) -> String {
        self.session.text_frame()
    }

    /// The whole game as bytes, in any mode, with the keys that led to it.
    pub fn save(&self) -> Vec<u8> {
        self.session.save()
    }
}

#[derive(Serialize)]
struct Scenario<'a> {
    id: &'a str,
    edition: u16,
    title: &'a str,
    tagline: &'a str,
    has_walkthrough: bool,
    checksum: String,
}

/// What `Driver.scenario` gives.
pub fn describe_scenario(world: &World) -> JsValue {
    plain(&Scenario {
        id: world.id(),
        edition: world.edition(),
        title: world.title(),
        tagline: world.tagline(),
        has_walkthrough: !world.notes().walkthrough.is_empty(),
        checksum: format!("{:08x}", world.checksum()),
    })
}

/// A value as plain objects and arrays, as `JSON.parse` would give it.
pub fn plain(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("a view is plain data")
}
