//! A survey as text for a person.

use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::original::{MASTERS, PROGRAM};
use dryfork_formats::savegame::Position;
use dryfork_formats::{Dialect, lab_state, seal, tables};

use crate::json::members;
use crate::lexicon::short;
use crate::names::{GAMES, PLACE_NAMES, SKILLS, STRINGS};
use crate::{MapEntry, Severity, Survey, counted};
use dryfork_core::{hook, notes, scene};

impl Survey {
    /// What the set holds and what is wrong with it. The verdict comes last.
    pub fn summary(&self) -> String {
        let files = self.files.iter();
        let files =
            files.map(|(name, size)| vec![name.clone(), size.to_string(), self.contents_of(name)]);
        let columns =
            ["Map", "Name", "Size", "Tileset", "Records", "Monsters", "People", "Strings", ""];
        let mut sections = vec![
            self.heading(),
            table(&["File", "Bytes", "Holds"], files.collect()),
            table(&columns, self.maps.iter().map(|map| self.map_row(map)).collect()),
            self.party(),
        ];
        for (severity, heading) in [
            (Severity::Note, "Notes"),
            (Severity::Warning, "Warnings"),
            (Severity::Damage, "Damage"),
        ] {
            let own = self.findings.iter().filter(|finding| finding.severity == severity);
            let lines: String =
                own.map(|finding| format!("\n  {}", short(&finding.to_string(), 500))).collect();
            sections.extend((!lines.is_empty()).then(|| format!("{heading}{lines}")));
        }
        sections.push(self.verdict());
        sections.retain(|section| !section.is_empty());
        sections.join("\n\n")
    }

    /// Such as "No damage, 2 warnings."
    pub fn verdict(&self) -> String {
        let damage = match self.count(Severity::Damage) {
            0 => "No damage".to_owned(),
            count => format!("Damage in {}", counted(count, "place")),
        };
        match self.count(Severity::Warning) {
            0 => format!("{damage}."),
            count => format!("{damage}, {}.", counted(count, "warning")),
        }
    }

    pub(crate) fn heading(&self) -> String {
        match (&self.world, self.dialect) {
            (Some(world), _) => format!("{}, a compiled scenario", short(world.title(), 80)),
            (None, Dialect::Original) => "Files in the formats of the 1988 game".to_owned(),
            (None, _) => "Files of a compiled scenario".to_owned(),
        }
    }

    /// What could be read of a file, in a few words.
    pub(crate) fn contents_of(&self, name: &str) -> String {
        let pictures = &self.pictures;
        let strings = self.texts.iter().filter(|table| table.file == name);
        let strings = counted(strings.map(|table| table.strings.len()).sum::<usize>(), "string");
        let is_from = |files: [&str; 2], disk| files[disk] == name;
        match name {
            _ if MASTERS.contains(&name) && self.maps.iter().all(|map| map.file != name) => {
                "the disk as it was before play".to_owned()
            }
            _ if GAMES.contains(&name) || MASTERS.contains(&name) => [
                counted(self.maps.iter().filter(|map| map.file == name).count(), "map"),
                counted(self.saves.iter().filter(|save| save.file == name).count(), "savegame"),
                counted(self.shops.iter().filter(|shop| shop.file == name).count(), "shop list"),
            ]
            .join(", "),
            _ if tileset::FILES.contains(&name) => {
                let own = pictures
                    .tilesets
                    .iter()
                    .filter(|own| is_from(tileset::FILES, own.disk as usize));
                let tiles: usize = own.clone().map(|own| own.value.tiles.len()).sum();
                format!("{}, {}", counted(own.count(), "tileset"), counted(tiles, "tile"))
            }
            _ if portrait::FILES.contains(&name) => {
                let own = pictures
                    .portraits
                    .iter()
                    .filter(|own| is_from(portrait::FILES, own.disk as usize));
                counted(own.count(), "portrait")
            }
            PROGRAM if self.dialect == Dialect::Original && self.tables.is_some() => {
                format!("tables, skills, the text font, {strings}")
            }
            STRINGS => strings,
            sprite::FILE => counted(pictures.sprites.len(), "sprite"),
            font::FILE => counted(pictures.font.len(), "glyph"),
            cursor::FILE => counted(pictures.cursors.len(), "cursor"),
            ending::FILE => match &pictures.ending {
                Some(ending) => format!("the ending, {}", counted(ending.updates.len(), "update")),
                None => "nothing that can be read".to_owned(),
            },
            hook::FILE => counted(self.hooks.len(), "hook"),
            notes::BOOK_FILE => counted(self.paragraphs.len(), "paragraph"),
            _ => purpose(name).to_owned(),
        }
    }

    fn map_row(&self, entry: &MapEntry) -> Vec<String> {
        let map = &entry.block.map;
        let records = map.records.iter().flatten().flatten().count();
        let (size, tileset) = (map.info.size.into(), map.info.tileset.into());
        let figures =
            [size, tileset, records, map.monsters.len(), map.npcs.len(), entry.readable.len()];
        let changed = entry.changed_cells.filter(|&cells| cells > 0);
        let mut row =
            vec![entry.location.map_or("?".into(), |own| own.to_string()), self.map_name(entry)];
        row.extend(figures.iter().map(usize::to_string));
        row.push(changed.map_or(String::new(), |cells| counted(cells, "changed cell")));
        row
    }

    fn party(&self) -> String {
        let Some(live) = self.saves.first() else { return String::new() };
        let (savegame, file) = (&live.savegame, live.file);
        let Position { x, y, location } = savegame.position(self.dialect);
        let (place, hour, minute) =
            (self.place_name(self.resolve(location)), savegame.hour, savegame.minute);
        let all = savegame.groups.iter().flat_map(|group| members(savegame, &group.order));
        let rows = all.map(|member| {
            let health = format!("{} of {}", member.health(self.dialect), member.max_constitution);
            let (level, money) = (member.level.to_string(), member.money.to_string());
            vec![self.name(&member.name), self.name(&member.rank), level, health, money]
        });
        let members = table(&["Member", "Rank", "Level", "Constitution", "Money"], rows.collect());
        let heading =
            format!("The party is saved in {file}: {place} ({x}, {y}) at {hour:02}:{minute:02}");
        format!("{heading}\n{members}").trim_end().to_owned()
    }
}

fn purpose(name: &str) -> &'static str {
    match name {
        sprite::MASK_FILE => "the sprites' masks",
        title::FILE => "the title picture",
        tables::FILE => "where everything is",
        SKILLS => "the skill table",
        notes::FILE => "notes: names, objectives, the walkthrough",
        PLACE_NAMES => "place names",
        scene::file::FILE => "scenes and flags",
        dryfork_core::names::FILE => "the names that saves go by",
        lab_state::FILE => "a saved game",
        seal::FILE => "a hash of each file",
        _ if let Some(kind) = crate::names::UNOPENED.iter().find(|kind| kind.0.contains(&name)) => {
            kind.1
        }
        _ => "nothing that can be read",
    }
}

/// Rows under their headings, with columns of numbers set to the right. No rows give no text.
fn table(headings: &[&str], rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let columns = headings.iter().enumerate().map(|(index, heading)| {
        let width =
            rows.iter().map(|row| row[index].chars().count()).fold(heading.len(), usize::max);
        (width, rows.iter().all(|row| row[index].parse::<u32>().is_ok()))
    });
    let columns: Vec<_> = columns.collect();
    let line = |row: Vec<String>| {
        let cells = row.iter().zip(&columns).map(|(cell, &(width, is_number))| match is_number {
            true => format!("  {cell:>width$}"),
            false => format!("  {cell:width$}"),
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
    [headings].into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}
