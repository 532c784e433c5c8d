//! Loading a map of Tiled's, and the tilesets and templates that it keeps in other files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use dryfork_compiler::limits::{MAX_FILE, MAX_SCENARIO};
use dryfork_core::text;
use roxmltree::Node;
use serde::de::DeserializeOwned;

use super::model::{Map, Template, Tileset};
use super::tmx;
use crate::{Error, folder};

/// The most tilesets and templates that one map may keep in other files.
const MAX_OTHER_FILES: usize = 256;

/// Loads the files of one map.
pub(super) struct Loader<'a> {
    map: &'a Path,
    templates: HashMap<PathBuf, Template>,
    files_read: usize,
    bytes_read: u64,
}

impl<'a> Loader<'a> {
    pub(super) fn new(map: &'a Path) -> Self {
        Self { map, templates: HashMap::new(), files_read: 0, bytes_read: 0 }
    }

    /// The map, with all its tilesets in it.
    pub(super) fn map(&mut self) -> Result<Map, Error> {
        let mut map = self.parse(self.map, "map", tmx::map)?;
        for tileset in &mut map.tilesets {
            self.embed(tileset, self.map).map_err(|why| {
                let cure = "Put the file back, or use Embed Tileset, under the tilesets";
                Error::in_file(self.map, format!("its tileset {why}. {cure}"))
            })?;
        }
        Ok(map)
    }

    /// The template that the map calls `name`, with its tileset in it.
    pub(super) fn template(&mut self, name: &str) -> Result<&Template, Error> {
        let path = self.map.with_file_name(name);
        if !self.templates.contains_key(&path) {
            let mut template = self.parse(&path, "template", tmx::template)?;
            template.tileset.iter_mut().try_for_each(|tileset| self.embed(tileset, &path))?;
            self.templates.insert(path.clone(), template);
        }
        Ok(&self.templates[&path])
    }

    fn embed(&mut self, tileset: &mut Tileset, owner: &Path) -> Result<(), Error> {
        if !tileset.source.is_empty() {
            let own =
                self.parse(&owner.with_file_name(&tileset.source), "tileset", tmx::tileset)?;
            *tileset = Tileset { firstgid: tileset.firstgid, ..own };
        }
        Ok(())
    }

    /// Reads XML or JSON.
    fn parse<T: DeserializeOwned>(
        &mut self,
        path: &Path,
        what: &str,
        from_xml: fn(Node) -> T,
    ) -> Result<T, Error> {
        let bytes = folder::read_file(path, MAX_FILE)?;
        self.bytes_read += bytes.len() as u64;
        if self.files_read > MAX_OTHER_FILES || self.bytes_read > MAX_SCENARIO {
            let mebibytes = MAX_SCENARIO >> 20;
            let why = format!(
                "this is past a map's limit of {MAX_OTHER_FILES} other files and {mebibytes} MiB"
            );
            return Err(Error::in_file(path, why));
        }
        self.files_read += 1;
        let text = text::decode(&bytes).map_err(|why| Error::in_file(path, why))?;
        let parsed = if text.trim_start().starts_with('<') {
            tmx::read(text.trim_start(), what, from_xml)
        } else {
            serde_json::from_str(&text)
                .map_err(|why| format!("this is not a {what} of Tiled's: {why}"))
        };
        parsed.map_err(|why| Error::in_file(path, text::plain(&why)))
    }
}
