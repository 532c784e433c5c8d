//! Characters.

use dryfork_formats::character::{Character, SLOTS};

use super::{ITEMS, kind, text};
use crate::draw::Draw;

/// The skills that the rules know by number, and two that they do not.
pub(crate) const SKILLS: [u8; 13] = [1, 2, 3, 11, 12, 13, 18, 20, 21, 22, 26, 28, 35];

/// An item with a status that play could have given it.
pub(crate) fn held(draw: &mut Draw, item: u8) -> [u8; 2] {
    let status = match kind::of(item) {
        kind::GUN | kind::BURST => draw.pick(&[0, 1, 2, 3, 3, 3, 0x80]),
        kind::AMMO | kind::MEDICAL => draw.within(1..=3),
        _ => 0,
    };
    [item, status]
}

/// Someone fit to play, with only the fields that the published JSON has.
pub(crate) fn person(draw: &mut Draw) -> Character {
    let level = draw.within(1..=3);
    let next_level = 50 * u32::from(level) * (u32::from(level) + 1);
    let mut person = Character {
        name: text::name(draw),
        attributes: [1, 1, 1, 1, 1, 0, 1].map(|is_used| is_used * draw.within(7..=18)),
        money: draw.word() % 300,
        gender: draw.within(0..=1),
        nationality: draw.within(0..=4),
        level,
        experience: next_level - 1 - draw.word() % 40,
        ..Character::default()
    };
    let mut skills = SKILLS;
    draw.shuffle(&mut skills);
    for (slot, id) in person.skills.iter_mut().zip(skills).take(draw.count(3..=8)) {
        *slot = [id, draw.within(1..=3)];
    }
    let weapon = draw.pick(&[kind::MELEE, kind::GUN, kind::BURST]);
    let kit = [weapon, kind::ARMOUR, kind::MEDICAL, kind::AMMO];
    let mut items = kit.map(|kind| kind::any_item(draw, kind)).to_vec();
    let more = if draw.one_in(6) { SLOTS - kit.len() } else { draw.count(0..=3) };
    items.extend(draw.several(more..=more, |draw| draw.within(1..=ITEMS)));
    for (slot, item) in person.items.iter_mut().zip(items) {
        *slot = held(draw, item);
    }
    person.weapon_slot = draw.pick(&[0, 1, 1, 1]);
    person.armour_slot = draw.pick(&[0, 2]);
    person
}

/// A record that uses the whole width of each number, and has a gap among its items.
pub(crate) fn any_record(draw: &mut Draw) -> Character {
    let mut record = Character {
        attributes: std::array::from_fn(|_| draw.byte()),
        money: draw.word() >> 8,
        experience: draw.word() >> 8,
        armour_class: draw.byte(),
        max_constitution: draw.word() as u16,
        constitution: draw.word() as u16,
        last_constitution: draw.word() as u16,
        skill_points: draw.byte(),
        afflictions: draw.byte(),
        npc: draw.within(0..=1),
        willingness: draw.byte(),
        rank: format!("{} {}", text::name(draw), text::word(draw)),
        ..person(draw)
    };
    record.name.push(draw.pick(&['a', 'é', 'ñ']));
    record.items[2] = [0, 0];
    record
}
