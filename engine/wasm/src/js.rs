//! The few built-in things of JavaScript that the driver uses. `js-sys` has them all, but merely
//! linking it adds its closure machinery to the download.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    pub(crate) fn parse(json: &str) -> JsValue;

    /// Gives `None` for what JSON leaves out, such as a function.
    #[wasm_bindgen(js_namespace = JSON, catch)]
    pub(crate) fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;
}

#[cfg(feature = "standalone")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Object, catch)]
    pub(crate) fn keys(object: &JsValue) -> Result<Vec<JsValue>, JsValue>;

    #[wasm_bindgen(js_namespace = Reflect, catch)]
    pub(crate) fn get(object: &JsValue, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = Reflect)]
    pub(crate) fn set(object: &JsValue, name: &str, value: &JsValue);

    pub(crate) type ArrayBuffer;

    pub(crate) type Uint8Array;

    /// Fails if the buffer has been handed to another thread.
    #[wasm_bindgen(constructor, catch)]
    pub(crate) fn new(bytes: &JsValue) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn length(this: &Uint8Array) -> f64;

    #[wasm_bindgen(method, js_name = slice)]
    pub(crate) fn to_vec(this: &Uint8Array) -> Vec<u8>;

    pub(crate) type Uint8ClampedArray;

    #[wasm_bindgen(constructor)]
    pub(crate) fn new(bytes: &[u8]) -> Uint8ClampedArray;
}
