//! Maps, crowded enough that a short walk meets all that they have. Each can be played.

use dryfork_formats::map::{
    Amount, Cell, Door, Encounter, Loot, Map, MapInfo, Monster, MonsterGroup, Record, Tail,
    Transition, class,
};
use dryfork_formats::strings::StringTable;

use super::{ITEMS, PARAGRAPHS, people, text};
use crate::draw::Draw;

/// How many strings a map has, the silent one among them.
const STRINGS: u8 = 10;
const MONSTERS: u8 = 3;
const RECORDS: u8 = 4;

/// The farthest that a relative exit leads.
const LEAP: u8 = 2;

/// The exit target that stands for [`SHARED_LOCATION`] in a compiled set, like all above it.
const FIRST_SHARED: u8 = 128;
const SHARED_LOCATION: u8 = 2;

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a> {
    pub(crate) size: u8,
    /// Only the square of this side in the top left corner is furnished. A wall closes it off.
    pub(crate) span: u8,
    /// The classes that it has cells of.
    pub(crate) classes: &'a [u8],
    pub(crate) people: usize,
    pub(crate) shops: u8,
    pub(crate) location: u8,
    /// Where its exits may lead.
    pub(crate) locations: &'a [u8],
}

impl Plan<'_> {
    pub(crate) const BARE: Self = Self {
        size: 32,
        span: 32,
        classes: &[],
        people: 0,
        shops: 4,
        location: 0,
        locations: &[0, 1, 2],
    };

    pub(crate) fn make(&self, draw: &mut Draw) -> Map {
        let mut strings = vec![String::new()];
        strings.push(format!("Read paragraph {}.", draw.within(1..=PARAGRAPHS)));
        strings.resize_with(STRINGS.into(), || text::sentence(draw));
        let mut map = Map {
            info: MapInfo {
                encounter_frequency: draw.byte(),
                tileset: draw.within(0..=8),
                random_monster_types: draw.within(0..=MONSTERS),
                border_image: image(draw),
                time_per_step: u16::from_le_bytes([draw.within(0..=59), draw.within(0..=40)]),
                heal_rate: draw.byte(),
                ..MapInfo::new(self.size)
            },
            cells: Vec::new(),
            records: Default::default(),
            npcs: draw.several(self.people..=self.people, people::person),
            monsters: (0..MONSTERS).map(|_| monster(draw)).collect(),
            strings: StringTable::new(strings),
        };
        self.add_records(draw, &mut map);
        for (x, y) in (0..self.size).flat_map(|y| (0..self.size).map(move |x| (x, y))) {
            let cell = self.cell(draw, &map, x, y);
            map.cells.push(cell);
        }
        map
    }

    fn add_records(&self, draw: &mut Draw, map: &mut Map) {
        // A tail leads only to a record that was made before, so no chain is endless. None leads
        // to an exit, since a relative one does not fit every cell.
        let mut tails = vec![Tail { class: class::OPEN, action: 0 }];
        for action in 1..=RECORDS {
            for &class in self.classes {
                let tail = if draw.one_in(2) { Tail::KEEP } else { draw.pick(&tails) };
                let Some(record) = self.record(draw, class, action, tail) else { continue };
                let table = &mut map.records[usize::from(class)];
                table.resize(action.into(), None);
                table.push(Some(record));
                tails.extend((class != class::TRANSITION).then_some(Tail { class, action }));
            }
        }
    }

    fn record(&self, draw: &mut Draw, class: u8, action: u8, tail: Tail) -> Option<Record> {
        let message = any_message(draw);
        Some(match class {
            class::PRINT => Record::Print { messages: draw.several(1..=3, any_message), tail },
            class::ENCOUNTER => Record::Encounter(encounter(draw, message, tail)),
            class::DOOR => {
                let impassable = action.is_multiple_of(2);
                // A locked door becomes the open one before it.
                let tail = if impassable { Tail { class, action: action - 1 } } else { tail };
                Record::Door(Door { message, impassable, image: image(draw), tail })
            }
            class::LOOT => Record::Loot(loot(draw, tail)),
            class::SHOP => Record::Shop { list: draw.within(0..=self.shops - 1), message, tail },
            class::TRANSITION => Record::Transition(self.exit(draw, action, message, tail)),
            class::BLOCKED => Record::Blocked { message, tail },
            _ => return None,
        })
    }

    fn exit(&self, draw: &mut Draw, action: u8, message: u8, tail: Tail) -> Transition {
        let relative = action == 1;
        let [x, y] = [(); 2].map(|()| match relative {
            true => draw.within(0..=2 * LEAP).wrapping_sub(LEAP),
            false => draw.within(0..=self.span - 1),
        });
        let location = match action {
            1 => self.location,
            2 => Transition::PREVIOUS,
            3 if self.locations.contains(&SHARED_LOCATION) => draw.within(FIRST_SHARED..=252),
            _ => draw.pick(self.locations),
        };
        Transition { relative, confirm: draw.one_in(3), message, x, y, location, tail }
    }

    fn cell(&self, draw: &mut Draw, map: &Map, x: u8, y: u8) -> Cell {
        if x.max(y) >= self.span {
            return Cell { class: class::BLOCKED, action: 0, image: 26 };
        }
        let open = Cell { class: class::OPEN, action: 0, image: image(draw) };
        if self.classes.is_empty() || !draw.one_in(2) {
            return open;
        }
        let (class, action) = (draw.pick(self.classes), draw.within(1..=RECORDS));
        let has_room = x.min(y) >= LEAP && x.max(y) < self.span - LEAP;
        match map.record(class, action) {
            Some(Record::Transition(exit)) if exit.relative && !has_room => open,
            Some(_) => Cell { class, action, ..open },
            None => Cell { class, ..open },
        }
    }
}

pub(crate) fn any_message(draw: &mut Draw) -> u8 {
    draw.within(0..=STRINGS - 1)
}

/// One of the tiles that the text frame has a glyph for.
pub(crate) fn image(draw: &mut Draw) -> u8 {
    draw.within(10..=41)
}

fn monster(draw: &mut Draw) -> Monster {
    let is_giant = draw.one_in(20);
    Monster {
        name: format!("{}\n\n{}\n", text::word(draw), draw.pick(&["s", "es", ""])),
        // Hit points are rolled a byte at a time, which shows only in a giant.
        sturdiness: draw.count(if is_giant { 256..=800 } else { 4..=16 }) as u16,
        combat_rating: draw.within(2..=12),
        random_damage: draw.within(1..=3),
        max_group: draw.within(1..=3),
        armour_class: draw.within(0..=3),
        fixed_damage: draw.within(0..=5),
        weapon_type: draw.within(1..=4),
        kind: draw.within(1..=5),
        portrait: draw.within(1..=40),
    }
}

fn encounter(draw: &mut Draw, message: u8, tail: Tail) -> Encounter {
    let groups = [1, 2, 3].map(|odds| match draw.one_in(odds) {
        true => {
            let (monster, size) = (draw.within(1..=MONSTERS), draw.within(0..=3));
            MonsterGroup { monster, random: size > 0 && draw.one_in(2), size }
        }
        false => MonsterGroup::default(),
    });
    Encounter {
        visible_distance: draw.within(0..=30),
        hit_distance: draw.within(0..=30),
        message,
        groups,
        proper_name: draw.one_in(3),
        friendly: draw.one_in(8),
        immobile: draw.one_in(3),
        unknown_flag: false,
        npc: 0,
        tail,
    }
}

fn loot(draw: &mut Draw, tail: Tail) -> Loot {
    let items = draw.several(0..=3, |draw| {
        let item = draw.within(1..=ITEMS);
        let [_, status] = people::held(draw, item);
        (item, Amount { fixed: draw.one_in(2), value: status.min(3) })
    });
    let cash = Amount { fixed: draw.one_in(2), value: draw.count(0..=600) as u16 };
    Loot { items, cash: draw.one_in(2).then_some(cash), tail }
}
