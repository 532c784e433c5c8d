//! What the party can see of the map: each cell's picture, and what kind of thing is there.

use crate::hook::HookKind;
use crate::rules::odds;
use crate::scene::Mark;
use crate::{Area, Game, ItemId, Member, Place, Skill, SkillId};
use dryfork_formats::map::{Cell, FIRST_TILE, Record, Transition, class};
use serde::Serialize;

/// The glyph and the name of each standard tile.
pub const TILES: [(char, &str); 32] = [
    ('.', "sand"),
    (':', "hardpan"),
    ('"', "scrub"),
    ('=', "road"),
    (',', "gravel bed"),
    ('s', "salt crust"),
    ('o', "ford stones"),
    ('~', "deep water"),
    ('^', "mesa rock"),
    ('b', "boulder"),
    ('T', "dead tree"),
    ('Y', "cactus"),
    ('H', "plank bridge"),
    ('*', "town marker"),
    ('O', "cave mouth"),
    ('%', "rubble"),
    ('#', "adobe wall"),
    ('_', "plank floor"),
    (';', "street"),
    ('/', "doorway"),
    ('+', "locked door"),
    ('n', "counter"),
    ('h', "healer's cot"),
    ('P', "pump head"),
    ('p', "townsperson"),
    ('|', "fence"),
    ('w', "well"),
    ('`', "concrete floor"),
    ('X', "concrete wall"),
    ('G', "steel gate"),
    ('K', "console"),
    ('>', "stairs"),
];

/// One cell of the current map, or of the border around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sight {
    pub x: i16,
    pub y: i16,
    pub image: u8,
    pub action_class: u8,
    pub inside: bool,
    pub passable: bool,
    /// As the text frame shows it.
    pub glyph: char,
    pub feature: Option<Feature>,
    #[serde(skip)]
    like: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Feature {
    /// Something to read.
    Note,
    /// `monster` is an index into the area's monsters; `count` is the most there can be.
    Fight {
        monster: u8,
        count: u8,
        sprite: u8,
        friendly: bool,
    },
    Loot,
    Shop {
        list: u8,
    },
    Exit {
        location: u8,
    },
    /// Shut, and opened from somewhere else, if at all.
    Barrier,
    Lock,
    /// `npc` is an index into the area's people.
    Recruit {
        npc: u8,
    },
    Healer {
        price: u32,
    },
    /// Where the game is won.
    Goal,
    /// Someone to talk to, or something to try.
    Scene,
    Hazard,
}

/// The cells around the party, row by row. `left` and `top` are those of the first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MapWindow {
    pub location: u8,
    pub name: String,
    pub left: i16,
    pub top: i16,
    pub width: u8,
    pub height: u8,
    pub cells: Vec<Sight>,
}

impl Sight {
    /// The name of the cell's tile, if it is a standard one.
    pub fn tile_name(&self) -> Option<&'static str> {
        standard_tile(self.image).map(|(_, name)| name)
    }

    /// The place in [`TILES`] of the cell's tile, or of the one that the scenario says it is like.
    pub fn likeness(&self) -> Option<usize> {
        Some(self.like.into()).filter(|&index| index < TILES.len())
    }
}

#[inline]
pub(super) fn likeness(area: &Area, image: u8) -> u8 {
    match image.wrapping_sub(FIRST_TILE) {
        standard @ ..32 => standard,
        _ => area.own_tile(image).map_or(u8::MAX, |tile| tile.like),
    }
}

fn standard_tile(image: u8) -> Option<(char, &'static str)> {
    TILES.get(usize::from(image.checked_sub(FIRST_TILE)?)).copied()
}

#[inline]
fn glyph_of(area: &Area, cell: Cell) -> char {
    match (cell.class, TILES.get(usize::from(likeness(area, cell.image))).copied()) {
        (class::OPEN, Some((glyph, _))) => glyph,
        _ if matches!(area.record(cell), Some(Record::Encounter(_))) => '!',
        _ if area.scene(cell).is_some_and(|scene| scene.mark == Mark::Hazard) => '&',
        (_, Some((glyph, _))) => glyph,
        (_, None) => char::from_digit(cell.image.into(), 10).unwrap_or('?'),
    }
}

impl Game {
    /// The glyphs of a row's cells from `left` on. It is much quicker than a [`Sight`] of each.
    pub(super) fn glyphs<const WIDTH: usize>(&self, left: i16, y: i16) -> [char; WIDTH] {
        let (area, location) = (self.area(), self.place().location);
        let mut row = [glyph_of(area, area.border()); WIDTH];
        let mut draw = |x: i16, cell| {
            if let Some(glyph) = row.get_mut((x - left) as usize) {
                *glyph = glyph_of(area, cell);
            }
        };
        let mut rows = area.map.cells.chunks(area.size().into());
        for (x, &cell) in (0..).zip(rows.nth(y as usize).unwrap_or_default()) {
            draw(x, cell);
        }
        for &(at, [class, action, image]) in &self.play.state.changes {
            if (at.location, at.y.into()) == (location, y) {
                draw(at.x.into(), Cell { class, action, image });
            }
        }
        row
    }

    /// A cell of the current map, as it now is.
    pub fn sight(&self, x: i16, y: i16) -> Sight {
        let area = self.area();
        let found = self.play.state.cell_here(self.world(), [x, y]);
        let cell = found.map_or(area.border(), |(_, cell)| cell);
        let feature = found.and_then(|(at, cell)| self.feature(at, cell));
        let glyph = glyph_of(area, cell);
        let (inside, passable) = (found.is_some(), !area.blocks(cell));
        Sight {
            x,
            y,
            image: cell.image,
            action_class: cell.class,
            inside,
            passable,
            glyph,
            feature,
            like: likeness(area, cell.image),
        }
    }

    /// The cells around the party, which stands in the middle.
    pub fn map_window(&self, width: u8, height: u8) -> MapWindow {
        let [left, top] = self.play.state.ahead([-i16::from(width / 2), -i16::from(height / 2)]);
        let rows = (top..).take(height.into());
        let cells =
            rows.flat_map(|y| (left..).take(width.into()).map(move |x| self.sight(x, y))).collect();
        MapWindow {
            location: self.place().location,
            name: self.area().name.clone(),
            left,
            top,
            width,
            height,
            cells,
        }
    }

    pub(super) fn feature(&self, at: Place, cell: Cell) -> Option<Feature> {
        let area = self.world().area_of(at);
        if let Some(scene) = area.scene(cell) {
            return match scene.mark {
                Mark::Hidden => None,
                Mark::Note => Some(Feature::Note),
                Mark::Scene => Some(Feature::Scene),
                Mark::Hazard => Some(Feature::Hazard),
            };
        }
        let record = area.record(cell);
        let hook = area.blocks(cell).then(|| area.hook(at)).flatten();
        Some(match (hook, record) {
            (Some(HookKind::Lock(_)), Some(Record::Door(_))) => Feature::Lock,
            (Some(HookKind::Recruit(recruit)), _) => Feature::Recruit { npc: recruit.npc },
            (Some(&HookKind::Healer { price }), _) => Feature::Healer { price },
            (Some(HookKind::Win { .. }), _) => Feature::Goal,
            (_, Some(Record::Encounter(encounter))) => {
                let group = encounter.groups.iter().find(|group| group.monster != 0)?;
                let monster = area.monster(group.monster - 1);
                let count = if group.size == 0 { monster.max_group } else { group.size };
                let sprite = self.world().sprite_of(monster);
                Feature::Fight {
                    monster: group.monster - 1,
                    count,
                    sprite,
                    friendly: encounter.friendly,
                }
            }
            (_, Some(Record::Transition(Transition { location: Transition::PREVIOUS, .. }))) => {
                Feature::Exit { location: self.play.state.previous.location }
            }
            (_, Some(Record::Transition(exit))) => {
                Feature::Exit { location: self.world().destination(exit, at)?.location }
            }
            (_, Some(&Record::Shop { list, .. })) => Feature::Shop { list },
            (_, Some(Record::Loot(_))) => Feature::Loot,
            (_, Some(Record::Door(door))) if door.impassable => Feature::Barrier,
            (_, Some(Record::Print { .. } | Record::Blocked { .. })) => Feature::Note,
            _ => return None,
        })
    }

    /// Who would be fought at a cell's scene: an index into the area's monsters, and how many there are.
    #[doc(hidden)]
    pub fn guards_at(&self, sight: &Sight) -> Option<(u8, u8)> {
        let at = Place { x: sight.x as u8, y: sight.y as u8, ..self.place() };
        let steps = self.area().steps_from(self.area().scene(self.cell_at(at)?)?.first);
        let group = steps.into_iter().find_map(|step| match step.act {
            crate::scene::Act::Fight(encounter) => encounter.groups.first(),
            _ => None,
        })?;
        Some((group.monster.checked_sub(1)?, group.size))
    }

    /// What to call a cell, such as "Saltwell Dry Goods" or "Sand".
    pub fn name_of(&self, sight: &Sight) -> String {
        let (world, area) = (self.world(), self.area());
        let label =
            area.labels.iter().find(|mark| [mark.0, mark.1].map(i16::from) == [sight.x, sight.y]);
        let name = match (sight.feature, label) {
            (Some(_), Some(label)) => &label.2,
            (Some(Feature::Fight { monster, count: 1, .. }), _) => &area.monster(monster).name,
            (Some(Feature::Fight { monster, .. }), _) => &area.monster(monster).plural,
            (Some(Feature::Exit { location }), _) => {
                return format!("To {}", world.area(location).map_or("nowhere", |area| &area.name));
            }
            (Some(Feature::Shop { list }), _) => world.shop_name(list),
            (Some(Feature::Recruit { npc }), _) => &area.npcs[usize::from(npc)].name,
            (Some(Feature::Healer { .. }), _) => "Healer",
            (Some(Feature::Loot), _) => "Something to take",
            _ if !sight.inside => "The edge of the map",
            _ if let Some(own) = area.own_tile(sight.image) => &own.name,
            _ => sight.tile_name().unwrap_or("Something strange"),
        };
        crate::text::capitalised(&crate::text::plain(name))
    }

    /// How the party would go about a lock or a scene, such as "Maro Quill, Tumblers: 50%".
    pub fn lock_prospect(&self, sight: &Sight) -> Option<String> {
        let (world, party) = (self.world(), self.party());
        let (at, cell) = self.play.state.cell_here(world, [sight.x, sight.y])?;
        if let Some(scene) = self.area().scene(cell) {
            return sight.feature.and(self.prospect(scene.first, false));
        }
        let (Some(Feature::Lock), Some(HookKind::Lock(lock))) =
            (sight.feature, self.area().hook(at))
        else {
            return None;
        };
        if party.living_carrier(ItemId(lock.key_item)).is_some() {
            return Some(format!("The {} opens it", world.item(ItemId(lock.key_item)).name));
        }
        let Some(picker) = odds::lock_picker(lock, party, world) else {
            return Some("It needs a key".into());
        };
        let (member, skill) = (&party[picker], world.skill(SkillId(lock.skill)));
        Some(member.prospect(skill, odds::lock_difficulty(lock, member)) + " a try")
    }
}

impl Member {
    /// Such as "Maro Quill, Tumblers: 50%".
    pub(super) fn prospect(&self, skill: &Skill, difficulty: i32) -> String {
        let chance = odds::check(self, skill, difficulty).clamp(0, 100);
        format!("{}, {}: {chance}%", self.name, skill.name)
    }
}
