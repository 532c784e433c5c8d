//! For the page in `viewer/`. It shows the very files that `dryfork extract` writes, and has each
//! made only when it is looked at.

use dryfork_formats::{FileSet, Reader};
use dryfork_inspect::{Survey, names};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Files on their way to a [`Viewer`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Gathering(FileSet);

#[wasm_bindgen]
pub struct Viewer(Survey);

/// Whether a file in a folder is worth reading.
#[wasm_bindgen(js_name = isDataFile)]
pub fn is_data_file(name: &str) -> bool {
    names::known(name).is_some()
}

/// How many bytes of a file to read. It is one past the limit, so that more can be refused.
#[wasm_bindgen(js_name = bytesToRead)]
pub fn bytes_to_read() -> usize {
    names::MAX_PACK + 1
}

#[wasm_bindgen]
impl Gathering {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a data file or a pack. Of two files with one name, the first is kept.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), JsError> {
        let is_pack = FileSet::is_pack(&bytes);
        let limit = if is_pack { names::MAX_PACK } else { names::MAX_FILE };
        if bytes.len() > limit {
            return Err(JsError::new(&format!("{name} is past the limit of {} MiB.", limit >> 20)));
        }
        if is_pack {
            self.0 = FileSet::from_pack(Reader::new(name, &bytes))?;
            return Ok(());
        }
        let unknown = || JsError::new(&format!("{name} is not a data file or a pack."));
        let name = names::recognise(name, &bytes).ok_or_else(unknown)?;
        if self.0.get(name).is_none() {
            self.0.insert(name, bytes);
        }
        Ok(())
    }

    pub fn open(self) -> Viewer {
        let is_one_file = self.0.iter().count() == 1;
        Viewer(if is_one_file { Survey::of_one_file(&self.0) } else { Survey::new(&self.0) })
    }
}

#[wasm_bindgen]
impl Viewer {
    pub fn verdict(&self) -> String {
        self.0.verdict()
    }

    /// The content of each file of a part, in order. An animation's frames come before the whole.
    pub fn files(&self, part: &str) -> Vec<JsValue> {
        let parts = self.0.parts();
        let files = parts.iter().filter(|own| own.name() == part).flat_map(|own| own.files());
        files.map(|(_, bytes)| bytes.into_boxed_slice().into()).collect()
    }
}
