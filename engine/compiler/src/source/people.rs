//! people.toml: the party that the game starts with, and whoever can join it.

use dryfork_formats::character::{Character, MAX_NAME, SLOTS};

use super::catalogue::{Catalogue, entry, named};
use super::names::Names;
use super::node::Node;
use crate::Code;
use crate::parsed::ParsedScenario;

const MAX_PEOPLE: usize = 999;

const USUAL_ATTRIBUTE: u8 = 12;

/// Money and experience are three bytes each.
const MAX_TOTAL: i64 = 0xFF_FFFF;

pub(super) struct People {
    pub(super) names: Names,
    records: Vec<Character>,
    looks: Vec<String>,
}

impl People {
    pub(super) fn read(
        file: Node,
        nationalities: &Names,
        catalogue: &Catalogue,
        parsed: &mut ParsedScenario,
    ) -> Self {
        let names = Names::of_table("person", file, MAX_PEOPLE, "people");
        let mut records = Vec::new();
        for ((name, table), (key, _)) in named(&names, file).into_iter().zip(file.entries()) {
            if name.chars().count() > MAX_NAME {
                let what = format!(
                    "in the 1988 formats, a person's name has from 1 to {MAX_NAME} letters"
                );
                key.report(Code::OverLimit, what, "shorten it, and give it in full under `about`");
            }
            records.push(Character {
                name: key.name(MAX_NAME),
                ..person(table, nationalities, catalogue, parsed)
            });
            parsed.notes.people.push(entry(name, table));
        }
        let looks = parsed.notes.people.iter().map(|entry| entry.look.clone()).collect();
        Self { names, records, looks }
    }

    /// A person's name, and a look that gives a speaker their face.
    pub(super) fn speaker(&self, node: Node) -> Option<(String, String)> {
        let index = self.names.find(node)?;
        let Character { name, gender, .. } = &self.records[index];
        let gender = if *gender == 1 { "woman" } else { "man" };
        Some((name.clone(), format!("{gender}, {}", self.looks[index])))
    }

    pub(super) fn find(&self, node: Node) -> Option<Character> {
        self.names.find(node).map(|index| self.records[index].clone())
    }
}

fn person(
    table: Node,
    nationalities: &Names,
    catalogue: &Catalogue,
    parsed: &ParsedScenario,
) -> Character {
    let table = table.fields(&[
        "gender",
        "nationality",
        "attributes",
        "level",
        "experience",
        "money",
        "skills",
        "items",
        "weapon",
        "armour",
        "perks",
        "about",
        "look",
    ]);
    let mut person = Character {
        gender: table.get("gender").choice("gender", &["male", "female"]).unwrap_or(0) as u8,
        nationality: nationalities.find(table.get("nationality")).unwrap_or(0) as u8,
        attributes: attributes(table.get("attributes")),
        level: table.get("level").given().map_or(1, |level| level.number(1..=99)),
        experience: table.get("experience").number(0..=MAX_TOTAL),
        money: table.get("money").number(0..=MAX_TOTAL),
        ..Character::default()
    };
    for (slot, (skill, level)) in
        table.get("skills").entries_up_to(SLOTS, "skills to a person").enumerate()
    {
        person.skills[slot] = [catalogue.skills.id(skill), level.number(1..=10)];
    }
    for (slot, item) in table.get("items").list_up_to(SLOTS, "items to a person").enumerate() {
        let (id, status) = catalogue.carried(item, &["item", "count"], parsed);
        person.items[slot] = [id, status.value];
    }
    let equipped = |field, kinds| {
        let node = table.get(field);
        let id = Some(catalogue.item_of_kind(node, kinds, parsed)).filter(|&id| id != 0)?;
        let slot = person.items.iter().position(|&[carried, _]| carried == id);
        let is_any_unknown =
            person.items.iter().take(table.get("items").list().len()).any(|&[id, _]| id == 0);
        let is_list_unread = table.get("items").given().is_none() && table.may_mean("items");
        if slot.is_none() && !is_any_unknown && !is_list_unread {
            node.report(
                Code::UnknownName,
                "this is not among the person's items",
                "add it to `items`",
            );
        }
        slot.map(|slot| slot as u8 + 1)
    };
    person.weapon_slot = equipped("weapon", &["melee", "ranged", "burst"]).unwrap_or(0);
    person.armour_slot = equipped("armour", &["armour"]).unwrap_or(0);
    parsed.finish(person)
}

fn attributes(table: Node) -> [u8; 7] {
    const FIELDS: [&str; 6] = ["strength", "iq", "luck", "speed", "agility", "charisma"];
    let table = table.fields(&FIELDS);
    let [strength, iq, luck, speed, agility, charisma] = FIELDS
        .map(|name| table.get(name).given().map_or(USUAL_ATTRIBUTE, |node| node.number(1..=99)));
    // The rules have no use for dexterity.
    [strength, iq, luck, speed, agility, 0, charisma]
}
