//! A survey as JSON. docs/original-files.md describes each document.

mod map;
mod party;
mod pretty;
mod record;

use dryfork_formats::Dialect;
use serde_json::{Value, json};

use crate::extract::{map_path, portrait_path, tileset_path};
use crate::lexicon::class_name;
use crate::{MapEntry, Survey};
pub(crate) use party::members;
pub(crate) use pretty::pretty;

/// The version of all these documents.
const FORMAT: u32 = 1;

const GENERATOR: &str = "dryfork";

impl Survey {
    /// What the set holds and what is wrong with it, as JSON.
    pub fn index(&self) -> String {
        let files = self.files.iter().map(
            |(name, size)| json!({ "name": name, "size": size, "holds": self.contents_of(name) }),
        );
        let texts = self.texts.iter().map(|table| {
            json!({ "name": table.name, "file": table.file, "strings": table.strings.len() })
        });
        let shops = self.shops.iter().map(|shop| {
            json!({ "number": shop.number, "name": self.shop_name(shop.number), "file": shop.file })
        });
        pretty(&json!({
            "format": FORMAT,
            "generator": GENERATOR,
            "dialect": match self.dialect {
                Dialect::Original => "original",
                Dialect::Richer => "richer",
                _ => "published",
            },
            "title": self.heading(),
            "playable": self.world.is_some(),
            "files": files.collect::<Value>(),
            "findings": self.findings,
            "classes": (0..16).map(|class| class_name(class, self.dialect)).collect::<Value>(),
            "maps": self.maps.iter().map(|map| self.map_outline(map)).collect::<Value>(),
            "savegames": self.savegames_json(false),
            "shops": shops.collect::<Value>(),
            "string_tables": texts.collect::<Value>(),
            "pictures": self.pictures_json(),
        }))
    }

    fn map_outline(&self, entry: &MapEntry) -> Value {
        let map = &entry.block.map;
        json!({
            "path": map_path(entry),
            "location": entry.location,
            "name": self.map_name(entry),
            "file": entry.file,
            "offset": entry.block.address.offset,
            "size": map.info.size,
            "tileset": map.info.tileset,
            "records": map.records.iter().flatten().flatten().count(),
            "monsters": map.monsters.len(),
            "people": map.npcs.len(),
            "strings": map.strings.strings.len(),
            "warnings": entry.block.warnings.len(),
            "changed_cells": entry.changed_cells,
        })
    }

    fn pictures_json(&self) -> Value {
        let pictures = &self.pictures;
        let tilesets = pictures.tilesets.iter().map(|tileset| {
            let tiles = tileset.value.tiles.len();
            json!({ "path": tileset_path(tileset), "id": tileset.number, "tiles": tiles })
        });
        let portraits = pictures.portraits.iter().map(|portrait| {
            let is_its_id = |&id: &u8| {
                let tables = self.tables.as_ref();
                tables.and_then(|tables| tables.portrait_offset(portrait.disk, id))
                    == Some(portrait.offset)
            };
            json!({
                "path": portrait_path(portrait),
                "disk": portrait.disk as u8 + 1,
                "number": portrait.number,
                "ids": (0..=u8::MAX).filter(is_its_id).collect::<Value>(),
                "scripts": portrait.value.scripts.len(),
                "updates": portrait.value.updates.len(),
            })
        });
        json!({
            "tilesets": tilesets.collect::<Value>(),
            "portraits": portraits.collect::<Value>(),
            "sprites": pictures.sprites.len(),
            "cursors": pictures.cursors.len(),
            "font": pictures.font.len(),
            "text_font": pictures.text_font.len(),
            "title": pictures.title.is_some(),
            "ending_updates": pictures.ending.as_ref().map(|ending| ending.updates.len()),
        })
    }

    /// Every string of the set: as it is stored, and as a person would read it.
    pub(crate) fn strings_json(&self) -> Value {
        let table = |name: &str, file: &str, stored: &[String], readable: &[String]| json!({ "name": name, "file": file, "stored": stored, "readable": readable });
        let global =
            self.texts.iter().map(|own| table(&own.name, own.file, &own.strings, &own.readable));
        let maps = self.maps.iter().map(|map| {
            table(&self.map_name(map), map.file, &map.block.map.strings.strings, &map.readable)
        });
        json!({
            "format": FORMAT,
            "tables": global.collect::<Value>(),
            "maps": maps.collect::<Value>(),
            "paragraphs": self.paragraphs,
        })
    }
}
