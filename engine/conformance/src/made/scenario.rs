//! Whole scenarios, in the published JSON.

use dryfork_formats::map::{Map, Record, class};
use dryfork_formats::skills;
use serde_json::{Value, json};

use super::map::{Plan, any_message, image};
use super::people::{self, SKILLS};
use super::{ITEMS, PARAGRAPHS, kind, text};
use crate::draw::Draw;
use crate::forms::{self, joined};

/// The side of the part of each map that is played in.
const SPAN: u8 = 6;

/// The attributes that characters have, by their offsets. Nobody has any dexterity.
const ATTRIBUTES: [u8; 6] = [0x0E, 0x0F, 0x10, 0x11, 0x12, 0x14];

#[derive(Clone, Copy)]
pub(crate) struct Recipe<'a> {
    pub(crate) maps: usize,
    pub(crate) classes: &'a [u8],
    pub(crate) has_hooks: bool,
    pub(crate) shops: u8,
    /// Whether the party starts with no free slot.
    pub(crate) is_laden: bool,
}

impl Recipe<'_> {
    pub(crate) const SMALL: Self =
        Self { maps: 1, classes: &[], has_hooks: false, shops: 2, is_laden: false };

    /// The files of a source, by name.
    pub(crate) fn make(&self, draw: &mut Draw) -> Value {
        // Location 2 is the one that shared exits lead to.
        let locations = &[draw.within(3..=20), 2, draw.within(21..=49)][..self.maps];
        let mut sources = json!({
            "strings.json": { "strings": messages(draw) },
            "paragraphs.json": { "paragraphs": paragraphs(draw) },
            "skills.json": { "skills": skills(draw) },
            "items.json": { "items": (1..=ITEMS).map(|id| item(draw, id)).collect::<Value>() },
            "shops.json": { "shops": (0..self.shops).map(|n| shop(draw, n)).collect::<Value>() },
            "party.json": { "party": draw.several(2..=5, |draw| self.member(draw)) },
        });
        let (mut listed, mut hooks) = (Vec::new(), Vec::new());
        let [x, y] = [(); 2].map(|()| draw.within(1..=SPAN - 2));
        for &location in locations {
            let Self { classes, shops, .. } = *self;
            let people = if self.has_hooks { 2 } else { 0 };
            let plan = Plan { size: 32, span: SPAN, classes, people, shops, location, locations };
            let mut map = plan.make(draw);
            // The row of the start is kept passable, so that the party is never walled in.
            for cell in &mut map.cells[usize::from(y) * 32..][..SPAN.into()] {
                if [class::BLOCKED, class::DOOR].contains(&cell.class) {
                    (cell.class, cell.action) = (class::OPEN, 0);
                }
            }
            if self.has_hooks {
                hooks.extend(hooks_of(draw, &map, location));
            }
            let file = format!("map{location}.json");
            listed.push(json!({ "location": location, "name": text::name(draw), "file": file }));
            sources[file] = forms::map(&map);
        }
        sources["hooks.json"] = json!({ "hooks": hooks });
        let title = text::name(draw);
        sources["scenario.json"] = json!({
            "scenario": title,
            "locations": listed,
            "start": {
                "location": locations[0],
                "x": x,
                "y": y,
                "hour": draw.within(0..=23),
                "paragraph": draw.within(1..=PARAGRAPHS),
                "seed": draw.word(),
            },
            "labstr_tables": {
                "0": { "strings": ["", title, text::sentence(draw)] },
                "3": { "strings": draw.several(7..=7, text::name) },
                "4": { "strings": draw.several(7..=7, text::name) },
                "5": { "strings": draw.several(5..=5, text::name) },
            },
        });
        sources
    }

    fn member(&self, draw: &mut Draw) -> Value {
        let mut person = people::person(draw);
        for slot in person.items.iter_mut().filter(|slot| self.is_laden && slot[0] == 0) {
            let item = draw.within(1..=ITEMS);
            *slot = people::held(draw, item);
        }
        forms::person(&person)
    }
}

fn messages(draw: &mut Draw) -> Value {
    json!([
        { "id": 1, "text": text::sentence(draw) },
        { "id": 3, "text": format!("{{name}} {}.", text::word(draw)) },
        { "id": draw.within(4..=40), "text": format!("{} {{num}}.", text::name(draw)) },
    ])
}

fn paragraphs(draw: &mut Draw) -> Value {
    let paragraph = |n| json!({ "n": n, "text": draw.several(2..=6, text::sentence).join(" ") });
    (1..=PARAGRAPHS).map(paragraph).collect()
}

fn skills(draw: &mut Draw) -> Value {
    let skill = |id| {
        json!({
            "id": id,
            "name": text::name(draw),
            "iq_req": draw.within(3..=14),
            "cost": draw.within(1..=3),
            "attr_offset": draw.pick(&ATTRIBUTES),
        })
    };
    (1..=skills::COUNT).map(skill).collect()
}

fn item(draw: &mut Draw, id: u8) -> Value {
    let dice = draw.within(1..=2) << 4 | draw.within(3..=8);
    let [capacity, skill, damage, ammo] = match kind::of(id) {
        kind::MELEE => [0, draw.within(1..=2), dice, 0],
        kind::GUN | kind::BURST => {
            [draw.within(3..=8), draw.within(1..=2), dice, kind::any_item(draw, kind::AMMO)]
        }
        kind::ARMOUR => [0, 0, draw.within(1..=3), 0],
        kind::MEDICAL => [draw.within(1..=3), 0, dice, 0],
        _ => [0; 4],
    };
    json!({
        "id": id,
        "name": text::name(draw),
        "price": draw.count(1..=320),
        "type_byte": kind::of(id) << 3,
        "capacity": capacity,
        "skill": skill,
        "damage": damage,
        "ammo": ammo,
    })
}

fn shop(draw: &mut Draw, number: u8) -> Value {
    let stock =
        draw.several(4..=10, |draw| (draw.within(1..=ITEMS).to_string(), draw.within(1..=255)));
    json!({ "number": number, "name": text::name(draw), "stock": Value::from_iter(stock) })
}

/// A lock on each shut door, and something else on most cells that are blocked.
fn hooks_of(draw: &mut Draw, map: &Map, location: u8) -> Vec<Value> {
    let mut hooks = Vec::new();
    for (x, y) in (0..SPAN).flat_map(|y| (0..SPAN).map(move |x| (x, y))) {
        let hook = match map.cell(x, y).and_then(|cell| map.record(cell.class, cell.action)) {
            Some(Record::Door(door)) if door.impassable => lock(draw, [x, y]),
            Some(Record::Blocked { .. }) => match draw.within(1..=8) {
                1..=4 => json!({
                    "kind": "recruit",
                    "npc": draw.within(0..=1),
                    "cleared_image": image(draw),
                    "min_leader_cha": draw.within(0..=18),
                    "refuse_message": any_message(draw),
                }),
                5 | 6 => json!({ "kind": "healer", "price": draw.within(1..=255) }),
                7 => json!({
                    "kind": "win",
                    "item": kind::any_item(draw, kind::QUEST),
                    "win_paragraph": 1,
                    "not_yet_paragraph": draw.within(2..=PARAGRAPHS),
                }),
                _ => continue,
            },
            _ => continue,
        };
        hooks.push(joined(json!({ "location": location, "x": x, "y": y }), hook));
    }
    hooks
}

fn lock(draw: &mut Draw, [x, y]: [u8; 2]) -> Value {
    let mut lock = json!({
        "kind": "lock",
        "skill": if draw.one_in(6) { 0 } else { draw.pick(&SKILLS) },
        "difficulty": draw.within(0..=70),
        "key_item": if draw.one_in(2) { 0 } else { kind::any_item(draw, kind::QUEST) },
        "tool_item": if draw.one_in(3) { 0 } else { kind::any_item(draw, kind::TOOL) },
        "success_message": any_message(draw),
        "fail_message": any_message(draw),
    });
    if draw.one_in(3) {
        let (class, action) = draw.pick(&[(class::OPEN, 0), (class::DOOR, 1)]);
        let x = (x + draw.within(1..=SPAN - 1)) % SPAN;
        lock["remote"] = json!({ "x": x, "y": y, "new_class": class, "new_action": action });
    }
    lock
}
