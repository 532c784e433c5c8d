//! A copy of the 1988 game: its program if that is there, and the GAME file of each disk.

use dryfork_formats::block::Disk;
use dryfork_formats::map::Map;
use dryfork_formats::original::{
    Block, Content, Executable, FIRST_SHOP_LIST, GameFile, LOCATIONS, MASTERS, PROGRAM,
};
use dryfork_formats::{Dialect, FileSet, savegame, shop};

use super::map_part;
use crate::names::{GAMES, SHIPPED};
use crate::{Finding, SaveEntry, Severity, ShopEntry, Survey, counted};

impl Survey {
    pub(super) fn read_original(&mut self, files: &FileSet) {
        if let Some(program) = self.read_optional(files, PROGRAM, Executable::read) {
            self.add_program(program);
        }
        for disk in Disk::BOTH {
            let [game, master] = [GAMES, MASTERS].map(|names| {
                let name = names[disk as usize];
                Some((name, self.read_game_file(files, name, disk)?))
            });
            match (game, master) {
                (Some((name, game)), master) => {
                    self.add_blocks(name, game);
                    master.inspect(|(_, master)| self.compare(master));
                }
                (None, Some((name, master))) => self.add_blocks(name, master),
                (None, None) => {}
            }
        }
        if let [first, second] = &mut self.saves[..]
            && second.savegame.supersedes(&first.savegame)
        {
            std::mem::swap(first, second);
        }
    }

    fn add_program(&mut self, program: Executable) {
        if program.image_len != Executable::SHIPPED_LEN {
            let (found, shipped) = (program.image_len, Executable::SHIPPED_LEN);
            let doubt = "so its tables may be misread";
            self.note(PROGRAM, format!("it unpacks to {found} bytes and not {shipped}, {doubt}"));
        }
        for (name, table) in program.strings {
            if let Some(table) = self.ok_or_note(table, &format!("the {name} strings")) {
                self.add_texts(name, PROGRAM, table);
            }
        }
        self.skills = program.skills.into();
        self.pictures.text_font = program.font;
        self.tables = Some(program.tables);
    }

    /// Reads a file, and notes its damaged blocks.
    fn read_game_file(&mut self, files: &FileSet, name: &str, disk: Disk) -> Option<GameFile> {
        let game = GameFile::read(files.reader(name).ok()?, disk, self.tables.as_ref());
        let game = self.ok_or_note(game, "")?;
        if self.tables.is_some() && !game.fits_tables {
            self.note(
                name,
                format!("{PROGRAM} does not fit it, so its maps are numbered in order"),
            );
        }
        let before = self.findings.len();
        for Block { location, content, .. } in &game.blocks {
            if let Content::Damaged { error, bytes } = content {
                let part = match (location, bytes.len()) {
                    (Some(_), _) => &map_part(*location),
                    (None, savegame::SIZE) => "the savegame",
                    (None, shop::SIZE) => "a shop list",
                    _ => "",
                };
                self.findings.push(Finding::damage(error, part));
            }
        }
        // A file that is cut between two blocks has no damaged one to show for it.
        let has_savegame =
            game.blocks.iter().any(|block| matches!(block.content, Content::Savegame(_)));
        if game.blocks.is_empty() {
            self.findings.push(Finding::new(Severity::Damage, name, "the file is empty"));
        } else if !has_savegame && self.findings.len() == before {
            let problem = "it has no savegame, so it may be cut short";
            self.findings.push(Finding::new(Severity::Warning, name, problem));
        }
        Some(game)
    }

    fn add_blocks(&mut self, file: &'static str, game: GameFile) {
        let mut number = usize::from(FIRST_SHOP_LIST[game.disk as usize]);
        let blocks = game.blocks.iter();
        let maps = blocks.filter(|block| block.location.is_some()).count();
        let shipped = LOCATIONS[game.disk as usize].len();
        if maps != shipped && !game.fits_tables {
            let found = counted(maps, "map");
            self.note(
                file,
                format!("it has {found} and not {shipped}, so their numbers are a guess"),
            );
        }
        for Block { location, content, .. } in game.blocks {
            match content {
                Content::Map(stored) => self.add_map(location, file, stored.as_read),
                Content::Savegame(savegame) => {
                    self.saves.push(SaveEntry { file, savegame: *savegame })
                }
                Content::ShopList(list) => {
                    self.shops.push(ShopEntry { number, file, list: *list });
                    number += 1;
                }
                Content::Damaged { bytes, .. } if bytes.len() == shop::SIZE => number += 1,
                _ => {}
            }
        }
    }

    /// Counts the cells that play has changed since the `master` was made.
    fn compare(&mut self, master: &GameFile) {
        let changed = |now: &Map, then: &Map| {
            now.cells.iter().zip(&then.cells).filter(|(now, then)| now != then).count()
        };
        for block in master.blocks.iter().filter(|block| block.location.is_some()) {
            let own = self.maps.iter_mut().find(|map| map.location == block.location);
            if let (Some(own), Content::Map(twin)) = (own, &block.content) {
                own.changed_cells = Some(changed(&own.block.map, &twin.as_read.map));
            }
        }
    }

    /// Says how a copy of the 1988 game differs from the release that is described.
    pub(crate) fn note_gaps(&mut self, files: &FileSet) {
        let has_game = GAMES.iter().chain(&MASTERS).any(|name| files.get(name).is_some());
        if self.dialect != Dialect::Original || !has_game {
            return;
        }
        for (name, shipped) in SHIPPED {
            match files.get(name).map(<[u8]>::len) {
                None if name == PROGRAM => {
                    let lost = "items and skills have no names, and there is no text font";
                    self.note(name, format!("it is not here, so {lost}"));
                }
                None => self.note(name, "it is not here"),
                // An unpacked program is longer, and just as good.
                Some(size) if size != shipped && name != PROGRAM => {
                    self.note(
                        name,
                        format!("it has {size} bytes; the 1988 EGA release has {shipped}"),
                    );
                }
                Some(_) => {}
            }
        }
    }
}
