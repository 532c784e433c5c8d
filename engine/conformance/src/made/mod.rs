//! Made-up data for the cases, from single words to whole scenarios.

pub(crate) mod keys;
pub(crate) mod map;
pub(crate) mod people;
pub(crate) mod scenario;
pub(crate) mod text;

/// Why writing what is made here cannot fail.
pub(crate) const FITS: &str = "made-up data is within the formats' limits";

/// How many items a made-up scenario has: three of each type.
pub(crate) const ITEMS: u8 = 24;

/// How many paragraphs it has.
pub(crate) const PARAGRAPHS: u8 = 5;

/// The types of item, as `spec/rules.md` numbers them.
pub(crate) mod kind {
    pub(crate) const MELEE: u8 = 1;
    pub(crate) const GUN: u8 = 2;
    pub(crate) const AMMO: u8 = 3;
    pub(crate) const ARMOUR: u8 = 4;
    pub(crate) const MEDICAL: u8 = 5;
    pub(crate) const TOOL: u8 = 6;
    pub(crate) const QUEST: u8 = 7;
    pub(crate) const BURST: u8 = 8;

    /// The items go through the types in turn.
    pub(crate) fn of(item: u8) -> u8 {
        (item - 1) % BURST + 1
    }

    pub(crate) fn any_item(draw: &mut crate::draw::Draw, kind: u8) -> u8 {
        kind + BURST * draw.within(0..=super::ITEMS / BURST - 1)
    }
}
