//! A compiled scenario: what LABTABLES.BIN points to, and the side files.

use dryfork_core::hook::{self, Hooks};
use dryfork_core::notes::{self, Book};
use dryfork_core::scene::file::{self as rules, Rules};
use dryfork_core::{DataError, World, text};
use dryfork_formats::block::Disk;
use dryfork_formats::lab_state::{self, LabState};
use dryfork_formats::shop::ShopList;
use dryfork_formats::tables::{self, LOCATIONS, NO_SAVEGAME, Tables};
use dryfork_formats::{Dialect, FileSet, seal, skills, strings};
use serde::de::DeserializeOwned;

use super::map_part;
use crate::lexicon::{INVENTORY, short};
use crate::names::{GAMES, PLACE_NAMES, SKILLS, STRINGS};
use crate::{Finding, SaveEntry, Severity, ShopEntry, Survey};

const TABLE_NAMES: [&str; 6] =
    ["intro", "messages", INVENTORY, "ranks", "attributes", "nationalities"];

/// The most entries of a side file's list that are looked at. A scenario with more does not open.
const MAX_ENTRIES: usize = 10_000;

impl Survey {
    pub(super) fn read_side_files(&mut self, files: &FileSet) {
        let notes = self.json(files, notes::FILE).or_else(|| self.json(files, PLACE_NAMES));
        self.notes = notes.unwrap_or_default();
        self.notes.texts.sort();
        self.notes.locations.truncate(LOCATIONS);
        self.paragraphs = self.json::<Book>(files, notes::BOOK_FILE).unwrap_or_default().paragraphs;
        self.paragraphs.sort_by_key(|paragraph| paragraph.n);
        self.hooks = self.json::<Hooks>(files, hook::FILE).unwrap_or_default().hooks;
        self.hooks.truncate(MAX_ENTRIES);
        self.json::<Rules>(files, rules::FILE);
        self.read_optional(files, lab_state::FILE, LabState::read);

        self.skills =
            self.read_optional(files, SKILLS, skills::read).map_or_else(Vec::new, Vec::from);
        let tables = self.read_optional(files, STRINGS, strings::read_file).unwrap_or_default();
        for (index, table) in tables.into_iter().enumerate() {
            let name = TABLE_NAMES.get(index).map_or(format!("table {index}"), |&name| name.into());
            self.add_texts(&name, STRINGS, table);
        }
    }

    fn json<T: DeserializeOwned>(&mut self, files: &FileSet, name: &str) -> Option<T> {
        let text = text::decode(files.get(name)?).map_err(|why| why.to_string());
        let value =
            text.and_then(|text| serde_json::from_str(&text).map_err(|why| why.to_string()));
        let damage = |why: String| Finding::new(Severity::Damage, name, short(&why, 300));
        value.map_err(|why| self.findings.push(damage(why))).ok()
    }

    pub(super) fn read_compiled(&mut self, files: &FileSet) {
        let Some(tables) = self.read_optional(files, tables::FILE, Tables::read) else { return };
        for location in 0..LOCATIONS as u8 {
            let block = tables.read_map_as(files, location, self.dialect);
            if let Some(block) = self.ok_or_note(block, &map_part(Some(location))).flatten() {
                self.add_map(Some(location), block.address.disk.game_file(), block);
            }
        }
        let mut number = 0;
        for disk in Disk::BOTH {
            let (file, start) = (disk.game_file(), tables.savegame_offsets[disk as usize]);
            if start == NO_SAVEGAME {
                continue;
            }
            let savegame = self.ok_or_note(tables.read_savegame(files, disk), "the savegame");
            self.saves.extend(savegame.map(|savegame| SaveEntry { file, savegame }));

            let offsets = [&tables.shop_list_offsets[..], &[0]][disk as usize];
            for &offset in offsets.iter().take(tables.shop_list_counts[disk as usize].into()) {
                let offset =
                    start.saturating_add(u32::from(tables.savegame_size) + u32::from(offset));
                let block =
                    files.reader(file).and_then(|file| file.at(offset as usize, "a shop list"));
                let list = block.and_then(|mut block| ShopList::read(&mut block, disk));
                let list = self.ok_or_note(list, &format!("shop list {number}"));
                self.shops.extend(list.map(|list| ShopEntry { number, file, list }));
                number += 1;
            }
        }
        self.tables = Some(tables);
    }

    /// Holds the files to their hashes, and a whole scenario to all that play relies on.
    pub(super) fn check_scenario(&mut self, files: &FileSet) {
        let mismatches = seal::mismatches(files);
        for error in &mismatches {
            // The published form of a save is a change to GAME1.
            if error.file() == GAMES[0] && files.get(lab_state::FILE).is_some() {
                self.note(GAMES[0], "it holds a saved game, so its hash is not checked");
            } else {
                self.findings.push(Finding { offset: None, ..Finding::damage(error, "") });
            }
        }
        let is_scenario = self.dialect != Dialect::Original && files.get(hook::FILE).is_some();
        if !is_scenario || !mismatches.is_empty() || self.count(Severity::Damage) > 0 {
            return;
        }
        match World::load(files.clone()) {
            Ok(world) => self.world = Some(world),
            Err(DataError::Format(error)) => self.findings.push(Finding::damage(&error, "")),
            Err(DataError::Content { file, problem }) => {
                self.findings.push(Finding::new(Severity::Damage, file, problem));
            }
            Err(other) => self.findings.push(Finding::new(Severity::Damage, tables::FILE, other)),
        }
    }
}
