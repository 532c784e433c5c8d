//! Looking up a world's things by name, and their names by number.
//!
//! Saves hold [`Thing`] and [`Name`], so a change to either needs a new version of the save.

use super::World;
use super::cell_directory::CellDirectory;
use crate::Area;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// The most letters of a name that tell it from another.
const MAX_NAME: usize = 80;

/// Something that has a number, which an edit of the scenario may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Thing(pub(crate) Kind, pub(crate) u16);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Kind {
    Map,
    Item,
    Skill,
    Paragraph,
    Flag,
    Shop,
    /// Each location numbers its own monsters and people.
    Monster(u8),
    Person(u8),
    Counter,
    Stage,
    Perk,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Name {
    /// What the source calls it, if that is known and is not what players see.
    pub(crate) key: String,
    pub(crate) shown: String,
}

/// Made when a game is first saved or opened, as play has no use for it.
pub(crate) struct Directory {
    names: BTreeMap<Thing, Name>,
    by_key: BTreeMap<(Kind, String), u16>,
    by_shown: BTreeMap<(Kind, String), u16>,
    /// By location.
    cells: Vec<OnceLock<CellDirectory>>,
}

impl World {
    pub(crate) fn directory(&self) -> &Directory {
        self.directory.get_or_init(|| Directory::new(self))
    }

    pub(crate) fn cell_directory(&self, area: &Area) -> &CellDirectory {
        let cells = &self.directory().cells[usize::from(area.location)];
        cells.get_or_init(|| CellDirectory::new(self, area))
    }
}

impl Directory {
    fn new(world: &World) -> Self {
        let mut directory = Self {
            names: BTreeMap::new(),
            by_key: BTreeMap::new(),
            by_shown: BTreeMap::new(),
            cells: world.areas.iter().map(|_| OnceLock::new()).collect(),
        };
        let source = &world.names;
        let key = |keys: &[String], index: usize| keys.get(index).cloned().unwrap_or_default();
        let maps = world.areas().map(|area| {
            (area.location.into(), key(&source.maps, area.location.into()), &*area.name)
        });
        directory.add(Kind::Map, maps.collect());
        let paragraphs = world.book.iter().flatten().map(|paragraph| {
            let key = key(&source.paragraphs, usize::from(paragraph.n).wrapping_sub(1));
            (paragraph.n, key, super::or(&paragraph.title, &paragraph.text))
        });
        directory.add(Kind::Paragraph, paragraphs.collect());

        directory.add(Kind::Item, numbered(1, world.items[1..].iter().map(|item| &*item.name)));
        directory.add(Kind::Skill, numbered(1, world.skills[1..].iter().map(|skill| &*skill.name)));
        directory.add(Kind::Flag, numbered(1, world.flags.iter().map(String::as_str)));
        let counters = world.plot.counters.iter().map(|counter| counter.0.as_str());
        directory.add(Kind::Counter, numbered(1, counters));
        let stages = world.plot.stages.iter().map(|stage| stage.1.as_str());
        directory.add(Kind::Stage, numbered(1, stages));
        directory.add(Kind::Perk, numbered(0, world.perks().iter().map(|perk| &*perk.file.name)));
        let shops = (0..world.shops.len() as u8).map(|list| world.shop_name(list));
        directory.add(Kind::Shop, numbered(0, shops));
        for area in world.areas() {
            let monsters = area.monsters.iter().map(|monster| &*monster.name);
            directory.add(Kind::Monster(area.location), numbered(0, monsters));
            let people = area.npcs.iter().map(|person| &*person.name);
            directory.add(Kind::Person(area.location), numbered(0, people));
        }

        for (kind, former) in
            [(Kind::Item, &source.former_items), (Kind::Skill, &source.former_skills)]
        {
            for (name, id) in former {
                directory.by_shown.entry((kind, folded(name))).or_insert((*id).into());
            }
        }
        directory
    }

    /// Adds each number, key and shown name of one kind.
    fn add(&mut self, kind: Kind, things: Vec<(u16, String, &str)>) {
        let mut counts = BTreeMap::<(Kind, String), u16>::new();
        for (_, _, shown) in &things {
            *counts.entry((kind, folded(shown))).or_default() += 1;
        }
        for (number, key, shown) in things {
            // Things that share a name must never be taken for each other.
            let is_shared = counts[&(kind, folded(shown))] > 1;
            let shown = if is_shared { format!("#{number} {shown}") } else { shown.to_owned() };
            if !key.is_empty() {
                self.by_key.insert((kind, folded(&key)), number);
            }
            self.by_shown.insert((kind, folded(&shown)), number);
            let name = Name { key: shortened(&key), shown: shortened(&shown) };
            self.names.insert(Thing(kind, number), name);
        }
    }

    pub(crate) fn name(&self, thing: Thing) -> Option<&Name> {
        self.names.get(&thing)
    }

    /// The number of the thing that has this name's key, or else its shown name.
    pub(crate) fn find(&self, kind: Kind, name: &Name) -> Option<u16> {
        let by_key = self.by_key.get(&(kind, folded(&name.key)));
        by_key.or_else(|| self.by_shown.get(&(kind, folded(&name.shown)))).copied()
    }
}

fn numbered<'a>(first: u16, names: impl Iterator<Item = &'a str>) -> Vec<(u16, String, &'a str)> {
    (first..=u16::MAX).zip(names).map(|(number, name)| (number, String::new(), name)).collect()
}

pub(super) fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME).collect()
}

/// The case of A to Z does not matter. The tables for other letters would add 7 KB to each page.
pub(super) fn folded(name: &str) -> String {
    shortened(name).to_ascii_lowercase()
}
