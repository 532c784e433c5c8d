//! Reading a compiled set into a [`World`].

use super::area::paragraph_number;
use super::glossary::Glossary;
use super::hook::{self, Hook, HookKind};
use super::notes::Notes;
use super::{Area, Identity, Item, Monster, Skill, Table, World, side_files};
use crate::state::State;
use crate::text::plain;
use crate::{Clock, ItemId, Member, Party, Place, SkillId};
use dryfork_formats::character::Character;
use dryfork_formats::map::Map;
use dryfork_formats::savegame::Position;
use dryfork_formats::shop::ShopList;
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{Dialect, FileSet, Reader, block::Disk, seal, skills, strings};
use std::sync::Arc;

/// Strings and monsters are named by one byte, so play can reach no more of a list than this.
const MAX_ADDRESSABLE: usize = 256;

/// Data that cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    /// A file cannot be read.
    #[error(transparent)]
    Format(#[from] dryfork_formats::Error),
    /// A file can be read, but what it says makes no game.
    #[error("{file}: {problem}")]
    Content { file: &'static str, problem: String },
}

impl World {
    /// Reads a compiled set, and checks all that play relies on, so that no key can fail later.
    pub fn load(files: FileSet) -> Result<Arc<Self>, DataError> {
        Self::load_located(files).map_err(|located| located.error)
    }

    /// The same, but a failure also says which part of the scenario it is about.
    pub fn load_located(files: FileSet) -> Result<Arc<Self>, super::LocatedError> {
        seal::verify(&files)?;
        let tables = Tables::read(files.reader(tables::FILE)?)?;
        let notes = side_files::read_notes(&files)?;
        let book = side_files::read_book(&files)?;
        let names = side_files::read_names(&files)?;
        let is_richer = files.get(crate::scene::file::FILE).is_some();
        let mut world = Self { files, tables, book, names, is_richer, ..Self::empty() };

        let glossary = Glossary::new(&notes);
        world.read_strings(&glossary)?;
        world.read_items(&notes)?;
        world.read_areas(&notes, &glossary)?;
        world.read_hooks()?;
        world.read_skills(&notes)?;
        world.read_start(&glossary)?;
        glossary.check_limit()?;

        world.notes = notes;
        if world.is_richer() {
            if world.files.get(crate::plot::file::FILE).is_some() {
                world.read_plot()?;
            }
            world.read_scenes()?;
            world.check_scenes()?;
            world.note_tested_skills();
        }
        if world.files.get(super::tiles::FILE).is_some() {
            world.read_tiles()?;
        }
        if world.files.get(crate::tactics::file::FILE).is_some() {
            world.read_tactics()?;
        }
        world.check()?;
        for area in world.areas.iter_mut().flatten() {
            area.find_loot_cells();
        }
        world.identity = world.identify();
        Ok(Arc::new(world))
    }

    /// Reads a pack: a compiled set as one file. `name` is for error messages.
    pub fn from_pack(name: &str, bytes: &[u8]) -> Result<Arc<Self>, DataError> {
        Self::load(FileSet::from_pack(Reader::new(name, bytes))?)
    }

    fn empty() -> Self {
        Self {
            files: FileSet::default(),
            notes: Notes::default(),
            names: Default::default(),
            book: Vec::new(),
            tables: Tables::default(),
            areas: Vec::new(),
            items: Vec::new(),
            skills: Vec::new(),
            shops: Vec::new(),
            strings: Vec::new(),
            ranks: Vec::new(),
            is_richer: false,
            flags: Vec::new(),
            deadline: None,
            plot: Default::default(),
            tactics: None,
            monster_images: Vec::new(),
            start: State::default(),
            identity: Identity::default(),
            directory: Default::default(),
            play_checksum: Default::default(),
        }
    }

    fn read_strings(&mut self, glossary: &Glossary) -> Result<(), DataError> {
        let tables = strings::read_file(self.files.reader("LABSTR.BIN")?)?;
        for (index, table) in tables.into_iter().enumerate() {
            // Only messages have a use for control codes.
            let tidy = if index == Table::Messages as usize { str::to_owned } else { plain };
            let strings = table.strings.iter().take(MAX_ADDRESSABLE);
            self.strings.push(strings.map(|text| tidy(glossary.spell(text))).collect());
        }
        let ranks = (0..7).map(|index| self.string(Table::Ranks, index));
        self.ranks = ranks.take_while(|rank| !rank.is_empty()).map(Arc::from).collect();
        Ok(())
    }

    fn read_items(&mut self, notes: &Notes) -> Result<(), DataError> {
        let lists = self.tables.read_shop_lists(&self.files)?;
        let in_stock = |list: &ShopList| {
            let stocked = list.items.iter().enumerate().filter(|(_, item)| item.stock > 0);
            stocked.map(|(index, _)| ItemId::at(index)).collect()
        };
        self.shops = lists.iter().map(in_stock).collect();
        // The first list is the catalogue. The others only say what is in stock.
        let catalogue = lists.into_iter().next().unwrap_or_default();
        self.items.push(Item::new(ItemId(0), &Default::default(), "", Default::default()));
        for (id, record) in (1..).map(ItemId).zip(&catalogue.items) {
            let name = self.string(Table::Inventory, skills::COUNT + usize::from(id.0));
            let entry = notes.items.get(id.index()).cloned().unwrap_or_default();
            self.items.push(Item::new(id, record, name, entry));
        }
        Ok(())
    }

    fn read_skills(&mut self, notes: &Notes) -> Result<(), DataError> {
        let records = skills::read(self.files.reader("LABSKILL.BIN")?)?;
        self.skills.push(Skill::new(SkillId(0), &Default::default(), "", ""));
        for (id, record) in (1..).map(SkillId).zip(&records) {
            let name = self.string(Table::Inventory, id.0.into());
            let about = notes.skills.get(id.index()).map_or("", |entry| &entry.about);
            let skill = Skill::new(id, record, name, about);
            self.skills.push(Skill { is_used: self.asks_for(id), ..skill });
        }
        Ok(())
    }

    fn asks_for(&self, skill: SkillId) -> bool {
        let opens =
            |hook: &Hook| matches!(hook.kind, HookKind::Lock(lock) if lock.skill == skill.0);
        SkillId::BUILT_IN.contains(&skill)
            || self.items.iter().any(|item| item.kind.is_weapon() && item.skill == skill)
            || self.areas().any(|area| area.hooks.iter().any(opens))
    }

    fn read_areas(&mut self, notes: &Notes, glossary: &Glossary) -> Result<(), DataError> {
        let dialect = if self.is_richer() { Dialect::Richer } else { Dialect::Published };
        for location in 0..tables::LOCATIONS as u8 {
            let block = self.tables.read_map_as(&self.files, location, dialect)?;
            self.areas
                .push(block.map(|block| self.build_area(location, block.map, notes, glossary)));
            glossary.check_limit()?;
        }
        Ok(())
    }

    fn read_hooks(&mut self) -> Result<(), DataError> {
        for hook @ Hook { location, x, y, .. } in side_files::read_hooks(&self.files)? {
            let misplaced = |why| DataError::Content {
                file: hook::FILE,
                problem: format!("the hook at ({x},{y}) of location {location} {why}"),
            };
            let area = self.areas.get_mut(usize::from(location)).and_then(Option::as_mut);
            let Some(area) = area.filter(|area| area.map.cell(x, y).is_some()) else {
                return Err(misplaced("is not on any map"));
            };
            match area.hooks.binary_search_by_key(&(x, y), |hook| (hook.x, hook.y)) {
                Ok(_) => return Err(misplaced("shares its cell with another")),
                Err(index) => area.hooks.insert(index, hook),
            }
        }
        Ok(())
    }

    fn build_area(&self, location: u8, mut map: Map, notes: &Notes, glossary: &Glossary) -> Area {
        let notes = notes.locations.iter().find(|place| place.location == location);
        let notes = notes.cloned().unwrap_or_default();
        let strings = map.strings.strings.iter().take(MAX_ADDRESSABLE);
        map.strings.strings = strings.map(|text| glossary.spell(text).into()).collect();
        let monsters = map.monsters.iter().take(MAX_ADDRESSABLE).map(|record| {
            let monster = Monster::new(record, glossary.spell(&record.name));
            Monster { look: glossary.look_of(&monster.name).into(), ..monster }
        });
        Area {
            location,
            name: super::or(&plain(&notes.name), &format!("Location {location}")).into(),
            look: notes.look,
            scenery: notes.scenery,
            labels: notes.labels,
            tiles: Vec::new(),
            monsters: monsters.collect(),
            npcs: map.npcs.iter().map(|record| self.member_from(record, glossary)).collect(),
            hooks: Vec::new(),
            loot_cells: Vec::new(),
            scenes: Vec::new(),
            side_step_entries: Vec::new(),
            side_steps: Vec::new(),
            wandering: Default::default(),
            triggers: Vec::new(),
            reachable: Default::default(),
            paragraphs: map.strings.strings.iter().map(|text| paragraph_number(text)).collect(),
            map,
        }
    }

    fn member_from(&self, record: &Character, glossary: &Glossary) -> Member {
        let rank: Arc<str> = plain(glossary.spell(&record.rank)).into();
        Member {
            name: plain(glossary.spell(&record.name)).into(),
            own_rank: (rank != self.rank(record.level)).then_some(rank),
            ..Member::from_record(record)
        }
    }

    fn read_start(&mut self, glossary: &Glossary) -> Result<(), DataError> {
        let savegame = self.tables.read_savegame(&self.files, Disk::One)?;
        let group = savegame.groups[0];
        let place = |Position { x, y, location }| Place { location, x, y };
        let record = |&number: &u8| savegame.characters.get(usize::from(number).checked_sub(1)?);
        let members = group.order.iter().filter_map(record);
        self.start = State {
            party: Party {
                members: members.map(|record| self.member_from(record, glossary)).collect(),
            },
            place: place(group.position),
            previous: place(group.previous),
            clock: Clock::first_day(savegame.hour, savegame.minute),
            ..State::default()
        };
        Ok(())
    }

    fn identify(&self) -> Identity {
        let mut layout = Vec::new();
        for area in self.areas() {
            layout.push(area.location);
            layout.extend(area.map.cells.iter().flat_map(|cell| [cell.class, cell.action]));
            layout.extend(self.is_richer().then_some(area.scenes.len() as u8));
        }
        layout.extend(self.flags.concat().bytes());
        layout.extend(self.plot.counters.iter().map(|counter| counter.1[1] as u8));
        layout.extend(self.is_tactical().then_some(1));
        let name = plain(super::or(&self.notes.id, self.title()));
        Identity { name, layout: dryfork_formats::crc32(&layout) }
    }
}
