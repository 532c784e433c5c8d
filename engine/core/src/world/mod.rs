//! The world: a scenario's files, read and checked once, and shared by every game played in it.

pub mod hook;
pub mod names;
pub mod notes;

mod area;
mod catalogue;
mod cell_directory;
mod check;
mod directory;
mod glossary;
mod load;
mod located;
mod play_checksum;
mod plot;
mod scenes;
mod side_files;
mod signature;
mod tactics;
#[doc(hidden)]
pub mod tiles;

pub use area::Area;
pub(crate) use area::RoleSet;
pub use catalogue::{Item, ItemKind, Monster, Skill};
pub(crate) use cell_directory::{Landmark, Outcome, StepName};
pub(crate) use directory::{Kind, Name, Thing};
pub use load::DataError;
pub use located::{LocatedError, Part};
pub(crate) use tactics::{Knack, Phase};

use crate::plot::file::Plot;
use crate::scene::Deadline;
use crate::state::State;
use crate::text::{Subject, expand};
use crate::{Attribute, ItemId, Key, Member, Place, SkillId};
use directory::Directory;
use dryfork_formats::{FileSet, map::Transition, tables::Tables};
use names::Names;
use notes::{Notes, Paragraph};
use std::fmt;
use std::sync::{Arc, OnceLock};

pub struct World {
    files: FileSet,
    notes: Notes,
    names: Names,
    /// By number.
    book: Vec<Option<Paragraph>>,
    tables: Tables,
    /// By location.
    areas: Vec<Option<Area>>,
    /// By id. Row 0 is blank, and stands in for any id that has no row.
    items: Vec<Item>,
    skills: Vec<Skill>,
    shops: Vec<Arc<[ItemId]>>,
    /// The tables of LABSTR.BIN.
    strings: Vec<Vec<String>>,
    ranks: Vec<Arc<str>>,
    is_richer: bool,
    flags: Vec<String>,
    deadline: Option<Deadline>,
    plot: Plot,
    tactics: Option<tactics::Tables>,
    monster_images: Vec<(String, u8)>,
    pub(crate) start: State,
    pub(crate) identity: Identity,
    directory: OnceLock<Directory>,
    play_checksum: OnceLock<u32>,
}

/// What a link, or a save of version 1, must share with a world to open in it.
/// Prose, art and figures may change.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) name: String,
    /// A hash of every cell's class and action, which is what a save's changes refer to. Under
    /// the richer rules they also refer to scenes and flags, so it covers those too.
    pub(crate) layout: u32,
}

/// The tables of LABSTR.BIN.
#[derive(Clone, Copy)]
enum Table {
    Title,
    Messages,
    Inventory,
    Ranks,
    Attributes,
    Nationalities,
}

impl World {
    /// The files that this world was read from, pictures included.
    pub fn files(&self) -> &FileSet {
        &self.files
    }

    /// Tells two packs apart, though they have one id.
    pub fn checksum(&self) -> u32 {
        let sums = self.files.iter().map(|(_, bytes)| dryfork_formats::crc32(bytes));
        dryfork_formats::crc32(&sums.flat_map(u32::to_le_bytes).collect::<Vec<_>>())
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Whether the scenario asks for the richer rules.
    pub fn is_richer(&self) -> bool {
        self.is_richer
    }

    /// The names of the flags, from flag 1.
    pub fn flags(&self) -> &[String] {
        &self.flags
    }

    pub fn deadline(&self) -> Option<Deadline> {
        self.deadline
    }

    /// A name that stays the same while the scenario's prose, art and figures change.
    pub fn id(&self) -> &str {
        &self.identity.name
    }

    /// From 1. It goes up when a released scenario changes how it plays.
    pub fn edition(&self) -> u16 {
        self.names.edition
    }

    pub fn title(&self) -> &str {
        self.string(Table::Title, 1)
    }

    pub fn tagline(&self) -> &str {
        self.string(Table::Title, 2)
    }

    pub fn paragraph(&self, n: u16) -> Option<&Paragraph> {
        self.book.get(usize::from(n))?.as_ref()
    }

    pub fn area(&self, location: u8) -> Option<&Area> {
        self.areas.get(usize::from(location))?.as_ref()
    }

    pub fn areas(&self) -> impl Iterator<Item = &Area> {
        self.areas.iter().flatten()
    }

    pub fn item(&self, id: ItemId) -> &Item {
        self.items.get(usize::from(id.0)).unwrap_or(&self.items[0])
    }

    pub fn skill(&self, id: SkillId) -> &Skill {
        self.skills.get(usize::from(id.0)).unwrap_or(&self.skills[0])
    }

    /// The skills on offer.
    pub fn skills(&self) -> impl Iterator<Item = &Skill> {
        self.skills.iter().filter(|skill| !skill.name.is_empty())
    }

    pub fn shop_name(&self, list: u8) -> &str {
        self.notes.shops.get(usize::from(list)).map_or("Shop", String::as_str)
    }

    pub fn attribute_name(&self, attribute: Attribute) -> &str {
        let usual = ["Strength", "IQ", "Luck", "Speed", "Agility", "Dexterity", "Charisma"]
            [attribute as usize];
        or(self.string(Table::Attributes, attribute as usize), usual)
    }

    pub fn nationality_name(&self, nationality: u8) -> &str {
        or(self.string(Table::Nationalities, nationality.into()), "Elsewhere")
    }

    /// The scenario's advice on how to draw someone.
    pub fn look_of(&self, member: &Member) -> &str {
        self.notes
            .people
            .iter()
            .find(|person| person.name == *member.name)
            .map_or("", |person| &person.look)
    }

    /// The sprite that marks a monster on the map.
    pub fn sprite_of(&self, monster: &Monster) -> u8 {
        let own =
            self.monster_images.iter().find(|(name, _)| *name == monster.name).map(|own| &own.1);
        own.or(self.tables.monster_sprites.get(usize::from(monster.kind))).copied().unwrap_or(0)
    }

    pub(crate) fn area_of(&self, place: Place) -> &Area {
        self.area(place.location).expect("a party only ever stands on a map")
    }

    pub(crate) fn has_cell(&self, place: Place) -> bool {
        self.area(place.location).is_some_and(|area| place.x < area.size() && place.y < area.size())
    }

    pub(crate) fn has_item(&self, id: ItemId) -> bool {
        (1..self.items.len()).contains(&id.0.into())
    }

    pub(crate) fn has_skill(&self, id: SkillId) -> bool {
        (1..self.skills.len()).contains(&id.0.into())
    }

    /// Where an exit at `from` leads, unless it leads back or off the map.
    pub(crate) fn destination(&self, exit: &Transition, from: Place) -> Option<Place> {
        let along = |from: u8, to: u8| {
            if exit.relative { from.checked_add_signed(to as i8) } else { Some(to) }
        };
        let location = self.tables.resolve_location(exit.location);
        Some(Place { location, x: along(from.x, exit.x)?, y: along(from.y, exit.y)? })
            .filter(|&to| self.has_cell(to))
    }

    pub(crate) fn shops(&self) -> &[Arc<[ItemId]>] {
        &self.shops
    }

    pub(crate) fn wares(&self, list: u8) -> &Arc<[ItemId]> {
        &self.shops[usize::from(list)]
    }

    pub(crate) fn skill_named_by(&self, key: Key) -> Option<&Skill> {
        Some(self.skill(SkillId::at(key.entry()?))).filter(|skill| !skill.name.is_empty())
    }

    /// Levels past the last rank keep that one.
    pub(crate) fn rank(&self, level: u8) -> Arc<str> {
        let rank = self.ranks.get(usize::from(level.clamp(1, 7)) - 1).or(self.ranks.last());
        rank.cloned().unwrap_or_default()
    }

    /// One of the scenario's general messages, or `usual` if it has none of that number.
    pub(crate) fn message(&self, number: u8, usual: &str, subject: Subject) -> String {
        expand(or(self.string(Table::Messages, number.into()), usual), subject)
    }

    fn string(&self, table: Table, index: usize) -> &str {
        self.strings
            .get(table as usize)
            .and_then(|strings| strings.get(index))
            .map_or("", String::as_str)
    }
}

fn or<'a>(text: &'a str, usual: &'a str) -> &'a str {
    if text.is_empty() { usual } else { text }
}

impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "World({})", self.id())
    }
}
