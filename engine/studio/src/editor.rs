//! The open project, and the ways in and out of one.

use dryfork_editor::{Edit, Files, Project, Step, archive, conversations, starter, uses};
use js_sys::Map;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::json::{Json, offset_of};
use crate::{change, changes, files_of, map_of, units};

#[wasm_bindgen]
pub struct Editor {
    project: Project,
    /// As the page last heard of them.
    told: Files,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Map) -> Result<Self, JsError> {
        let files = files_of(files)?;
        Ok(Self { told: files.clone(), project: Project::new(files) })
    }

    /// Takes whole `files` and then a list of `edits`, as one step to undo.
    pub fn apply(
        &mut self,
        label: &str,
        group: Option<String>,
        files: &Map,
        edits: &str,
    ) -> Result<(), JsError> {
        let edits: Vec<Edit> = serde_json::from_str(edits)?;
        Ok(self.project.change(label, group.as_deref(), |own| {
            change(own, files)?;
            edits.iter().try_for_each(|edit| edit.apply(own))
        })?)
    }

    pub fn undo(&mut self) {
        self.project.undo();
    }

    pub fn redo(&mut self) {
        self.project.redo();
    }

    /// What undo and redo would do. Either may be empty.
    pub fn labels(&self) -> Vec<String> {
        self.project.labels().map(|label| label.unwrap_or_default().to_owned()).into()
    }

    /// What has changed since this was last asked.
    pub fn changes(&mut self) -> Map {
        let earlier = std::mem::replace(&mut self.told, self.project.files().clone());
        changes(&self.told, &earlier)
    }

    /// There is none for a file that is not text.
    pub fn text(&self, file: &str) -> Option<String> {
        self.project.files().text(file).ok()
    }

    pub fn data(&self, file: &str) -> Option<String> {
        serde_json::to_string(&Json(&self.project.files().tree(file)?)).ok()
    }

    pub fn mentions(&self, file: &str) -> String {
        json!(uses::in_file(self.project.files(), file)).to_string()
    }

    /// The file of a conversation's node, and where its lines are in that.
    pub fn node(&self, title: &str) -> Option<String> {
        let node = conversations::find(self.project.files(), title)?;
        let text = self.text(&node.file)?;
        let [from, to] = [node.lines.start, node.lines.end].map(|at| units(&text, at));
        Some(json!({ "file": node.file, "from": from, "to": to }).to_string())
    }

    /// Where a value is in its file's text.
    #[wasm_bindgen(js_name = offsetOf)]
    pub fn offset_of(&self, file: &str, path: &str) -> Option<usize> {
        let path: Vec<Step> = serde_json::from_str(path).ok()?;
        Some(units(&self.text(file)?, offset_of(&self.project.files().tree(file)?, &path)?))
    }
}

/// The small game or the bare one, set in a world.
#[wasm_bindgen]
pub fn starter(world: &str, id: &str, title: &str, is_bare: bool) -> Result<Map, JsError> {
    let (world, mut files) = (dryfork_worlds::world_of(world), Files::default());
    let sources = if is_bare { starter::bare(world) } else { starter::small(world) };
    // The first stroke could spoil a walkthrough, and the studio has the solver's verdict in its place.
    for (name, text) in
        starter::named(sources, id, title).iter().filter(|it| it.0 != "walkthrough.keys")
    {
        files.write(name, text)?;
    }
    Ok(map_of(&files))
}

#[wasm_bindgen]
pub fn merge(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    dryfork_editor::merge(base, ours, theirs)
}

/// Whether a project can have a file of this name and size.
#[wasm_bindgen(js_name = canHold)]
pub fn can_hold(name: &str, size: f64) -> bool {
    dryfork_editor::check_name(name).is_ok() && size <= dryfork_editor::MAX_FILE as f64
}

#[wasm_bindgen]
pub fn zip(files: &Map) -> Result<Vec<u8>, JsError> {
    Ok(archive::zipped(files_of(files)?.iter())?)
}

#[wasm_bindgen]
pub fn unzip(bytes: &[u8]) -> Result<Map, JsError> {
    Ok(map_of(&archive::unzipped(bytes)?))
}

#[wasm_bindgen(js_name = toLink)]
pub fn to_link(files: &Map) -> Result<String, JsError> {
    Ok(archive::link(&files_of(files)?)?)
}

#[wasm_bindgen(js_name = fromLink)]
pub fn from_link(link: &str) -> Result<Map, JsError> {
    Ok(map_of(&archive::from_link(link)?))
}
