//! One map, ready to play: its cells, with the people, monsters and hooks that belong to it.

use super::cell_directory::Role;
use super::hook::{Hook, HookKind, Lock};
use super::notes::Mark;
use super::tiles::OwnTile;
use crate::plot::Trigger;
use crate::scene::file::SideStep;
use crate::scene::{Cue, Step};
use crate::{Member, Monster, Place};
use dryfork_formats::map::{Cell, Door, Map, Record, Tail, class};

#[derive(Debug)]
#[non_exhaustive]
pub struct Area {
    pub location: u8,
    pub name: String,
    /// Advice to the art.
    pub look: String,
    pub scenery: Vec<Mark>,
    /// As it is when a game begins.
    pub map: Map,
    pub monsters: Vec<Monster>,
    pub npcs: Vec<Member>,
    pub(crate) labels: Vec<Mark>,
    pub(crate) tiles: Vec<OwnTile>,
    /// Sorted by `x`, then `y`.
    pub(crate) hooks: Vec<Hook>,
    /// The cells that hold loot, or may come to.
    pub(crate) loot_cells: Vec<Place>,
    /// For each string, the paragraph that it stands for.
    pub(crate) paragraphs: Vec<Option<u16>>,
    /// As the side file has them.
    pub(crate) scenes: Vec<[u8; 3]>,
    pub(super) side_step_entries: Vec<SideStep>,
    /// What those entries mean.
    pub(crate) side_steps: Vec<Step<'static>>,
    pub(crate) wandering: Cue,
    pub(crate) triggers: Vec<(Trigger, Cue)>,
    /// The steps that a scene can reach, which are those that have been checked.
    pub(crate) reachable: RoleSet,
}

impl Area {
    /// How many cells there are to a side.
    pub fn size(&self) -> u8 {
        self.map.info.size
    }

    /// The tiles that the scenario has added here, or renamed.
    pub fn own_tiles(&self) -> &[OwnTile] {
        &self.tiles
    }

    pub(crate) fn own_tile(&self, image: u8) -> Option<&OwnTile> {
        self.tiles.iter().find(|tile| tile.image == image)
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (location, size) = (self.location, self.size());
        (0..size).flat_map(move |y| (0..size).map(move |x| Place { location, x, y }))
    }

    pub(crate) fn monster(&self, index: u8) -> &Monster {
        &self.monsters[usize::from(index)]
    }

    /// What lies beyond the edge.
    pub(crate) fn border(&self) -> Cell {
        Cell { class: class::BLOCKED, action: 0, image: self.map.info.border_image }
    }

    /// A cell's record. Action 0 has none, and nor has a class that these rules do not play.
    #[inline]
    pub(crate) fn record(&self, cell: Cell) -> Option<&Record> {
        if cell.action == 0 || matches!(cell.class, class::CHECK | class::RANDOM_ENCOUNTER) {
            return None;
        }
        self.map.record(cell.class, cell.action)
    }

    /// A cell's record, and those that its tails turn it into, in order.
    pub(crate) fn chain(&self, cell: Cell) -> impl Iterator<Item = &Record> {
        let (mut next, mut seen) = (cell, RoleSet::default());
        std::iter::from_fn(move || {
            let record = self.record(next).filter(|_| seen.insert(next.class, next.action))?;
            let Tail { class, action } = record.tail();
            next = Cell { class, action, ..cell };
            Some(record)
        })
    }

    /// A class and an action, and each that its tails turn it into.
    pub(super) fn stages(&self, first @ [class, action]: Role) -> Vec<Role> {
        let tails = self.chain(Cell { class, action, image: 0 }).map(Record::tail);
        [first].into_iter().chain(tails.map(|tail| [tail.class, tail.action])).collect()
    }

    pub(super) fn door_image(&self, [class, action]: Role) -> Option<u8> {
        match self.map.record(class, action)? {
            Record::Door(door) => Some(door.image),
            _ => None,
        }
    }

    pub(super) fn find_loot_cells(&mut self) {
        let is_loot = |record| matches!(record, &Record::Loot(_));
        let cells = self.places().zip(&self.map.cells);
        let with_loot = cells.filter(|&(_, &cell)| self.chain(cell).any(is_loot)).map(|(at, _)| at);
        let remotes = self.hooks.iter().filter_map(|hook| match hook.kind {
            HookKind::Lock(Lock { remote: Some(remote), .. }) => {
                Some(Place { location: self.location, x: remote.x, y: remote.y })
            }
            _ => None,
        });
        self.loot_cells = with_loot.chain(remotes).collect();
    }

    #[inline]
    pub(crate) fn blocks(&self, cell: Cell) -> bool {
        cell.class == class::BLOCKED
            || matches!(self.record(cell), Some(Record::Door(Door { impassable: true, .. })))
            || self.scene(cell).is_some_and(|scene| scene.solid)
    }

    pub(crate) fn hook(&self, at: Place) -> Option<&HookKind> {
        let index = self.hooks.binary_search_by_key(&(at.x, at.y), |hook| (hook.x, hook.y)).ok()?;
        Some(&self.hooks[index].kind)
    }

    /// One of the map's strings, with its control codes.
    pub fn string(&self, index: u8) -> &str {
        self.map.strings.strings.get(usize::from(index)).map_or("", String::as_str)
    }

    /// Whether a member of the party is this map's person number `npc`.
    pub(crate) fn is_person(&self, npc: u8, member: &Member) -> bool {
        self.npcs.get(usize::from(npc)).is_some_and(|person| person.name == member.name)
    }

    pub(crate) fn paragraph_in(&self, string: u8) -> Option<u16> {
        *self.paragraphs.get(usize::from(string))?
    }
}

/// A set of [roles](Role) or cues: one bit for each class and action.
#[derive(Debug, Clone, Default)]
pub(crate) struct RoleSet([[u64; 4]; 32]);

impl RoleSet {
    pub(crate) fn contains(&self, class: u8, action: u8) -> bool {
        class < 32 && self.0[usize::from(class)][usize::from(action / 64)] >> (action % 64) & 1 == 1
    }

    /// Adds a role, and gives whether it is new.
    pub(crate) fn insert(&mut self, class: u8, action: u8) -> bool {
        let bits = &mut self.0[usize::from(class & 0x1F)][usize::from(action / 64)];
        let before = *bits;
        *bits |= 1 << (action % 64);
        *bits != before
    }
}

/// The number in a string that says exactly `Read paragraph N.`
pub(super) fn paragraph_number(text: &str) -> Option<u16> {
    let digits = text.strip_prefix("Read paragraph ")?.strip_suffix('.')?;
    digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}
