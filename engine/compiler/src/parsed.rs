//! A scenario between reading and writing. Everything has its number, and text is still Unicode.

use dryfork_core::hook::Hook;
use dryfork_core::names::Names;
use dryfork_core::notes::{Notes, Paragraph};
use dryfork_core::plot::file::Plot;
use dryfork_core::scene::file::Rules;
use dryfork_core::{Member, SkillId};
use dryfork_formats::character::Character;
use dryfork_formats::map::Map;
use dryfork_formats::savegame::Position;
use dryfork_formats::shop::Item;
use dryfork_formats::skills::{self, Skill};

use crate::Diagnostic;
use crate::blame::Origins;
use crate::outline::Outline;

/// The kinds of item. The first has the number 1.
pub(crate) const ITEM_KINDS: [&str; 8] =
    ["melee", "ranged", "ammo", "armour", "medical", "tool", "quest", "burst"];

/// The attributes, in the order of a character record.
pub(crate) const ATTRIBUTES: [&str; 7] =
    ["Strength", "IQ", "Luck", "Speed", "Agility", "Dexterity", "Charisma"];

/// Where a message has a member's name, and where it has a number.
pub(crate) const NAME_CODE: &str = "\x0B";
pub(crate) const NUMBER_CODE: &str = "\x0F";

/// The most members that a party can have.
pub(crate) const MAX_PARTY: usize = 7;

/// Four shop lists fit the first disk, and one the second.
pub(crate) const MAX_SHOPS: usize = 5;

/// The skills that the rules know by their numbers, whatever they are called.
pub(crate) const RULE_SKILLS: [u8; 11] = [3, 11, 12, 13, 18, 20, 21, 22, 26, 28, 35];

/// What fills a place in the skill table that the scenario leaves empty. Nobody can learn it.
pub(crate) const NO_SKILL: Skill =
    Skill { minimum_iq: 31, cost: 7, attribute: dryfork_formats::character::FIRST_ATTRIBUTE };

#[derive(Default)]
pub(crate) struct ParsedScenario {
    /// An empty string, the title, the tagline, and an invitation to start.
    pub(crate) intro: Vec<String>,
    /// By number, from 0.
    pub(crate) messages: Vec<String>,
    pub(crate) ranks: Vec<String>,
    pub(crate) attributes: Vec<String>,
    pub(crate) nationalities: Vec<String>,
    /// Each with its name. Skill `n` and item `n` are entry `n - 1`.
    pub(crate) skills: Vec<(String, Skill)>,
    pub(crate) items: Vec<(String, Item)>,
    /// For each shop, how many it has of each entry of `items`.
    pub(crate) stock: Vec<Vec<u8>>,
    /// Each with its location.
    pub(crate) maps: Vec<(u8, Map)>,
    pub(crate) hooks: Vec<Hook>,
    /// Only if the scenario asks for the richer rules.
    pub(crate) rules: Option<Rules>,
    /// Only if it has any of the plot.
    pub(crate) plot: Option<Plot>,
    /// Only if it has chosen the tactical rules.
    pub(crate) tactics: Option<dryfork_core::tactics::file::Tactics>,
    /// All that art.toml has.
    pub(crate) gallery: crate::art::Gallery,
    pub(crate) paragraphs: Vec<Paragraph>,
    pub(crate) party: Vec<Character>,
    pub(crate) start: Position,
    pub(crate) hour: u8,
    pub(crate) notes: Notes,
    pub(crate) names: Names,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) origins: Origins,
    pub(crate) outline: Outline,
}

impl ParsedScenario {
    pub(crate) fn item(&self, id: u8) -> Option<&Item> {
        self.items.get(usize::from(id).checked_sub(1)?).map(|(_, item)| item)
    }

    pub(crate) fn skill_table(&self) -> [Skill; skills::COUNT] {
        std::array::from_fn(|index| self.skills.get(index).map_or(NO_SKILL, |&(_, skill)| skill))
    }

    /// Fills in the hit points, armour class and rank that follow from the rest of a record.
    pub(crate) fn finish(&self, person: Character) -> Character {
        let [strength, _, _, _, agility, ..] = person.attributes;
        let hit_points = Member::max_hp_at(strength, person.level);
        let worn =
            usize::from(person.armour_slot).checked_sub(1).and_then(|slot| person.items.get(slot));
        let armour = worn.and_then(|&[id, _]| self.item(id)).map_or(0, |item| item.damage);
        let evasion = person
            .skills
            .iter()
            .find(|[id, _]| SkillId(*id) == SkillId::EVASION)
            .map_or(0, |&[_, level]| level);
        let rank =
            self.ranks.get(usize::from(person.level.saturating_sub(1))).or(self.ranks.last());
        Character {
            max_constitution: hit_points,
            constitution: hit_points,
            armour_class: Member::armour_class_of(agility, armour, evasion)
                .try_into()
                .unwrap_or(u8::MAX),
            rank: rank.cloned().unwrap_or_default(),
            ..person
        }
    }
}

/// The name of an item's kind, or nothing for a number that has no meaning.
pub(crate) fn kind_of(item: &Item) -> &'static str {
    usize::from(item.kind).checked_sub(1).and_then(|index| ITEM_KINDS.get(index)).unwrap_or(&"")
}

/// A monster's name as a map holds it: what both forms share, and then each ending.
pub(crate) fn monster_name(singular: &str, plural: &str) -> String {
    let shared = singular.chars().zip(plural.chars()).take_while(|(one, other)| one == other);
    let (stem, ending) = singular.split_at(shared.map(|(letter, _)| letter.len_utf8()).sum());
    format!("{stem}\n{ending}\n{}\n", &plural[stem.len()..])
}
