//! Reading a scenario in the published JSON. It is taken as it is, with every number kept.
//!
//! That form says some things twice, in fields and files that it calls derived. Those are not read.

mod map;
mod person;

use std::collections::BTreeMap;
use std::path::PathBuf;

use dryfork_core::hook::{self, Hooks};
use dryfork_core::notes::{Book, Entry, PlaceNotes};
use dryfork_formats::character::MAX_RANK;
use dryfork_formats::savegame::Position;
use dryfork_formats::{shop, skills};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::draft::{Draft, ITEM_KINDS, MAX_PARTY, MAX_SHOPS, NAME_CODE, NUMBER_CODE, kind_of};
use crate::folder::{Folder, MAX_FILE};
use crate::{Error, Walkthrough};

/// The file by which this form is known.
pub(crate) const FILE: &str = "scenario.json";

const WALKTHROUGH_FILE: &str = "walkthrough.json";

#[derive(Deserialize)]
struct Index {
    scenario: String,
    locations: Vec<Location>,
    start: Start,
    labstr_tables: BTreeMap<u8, Table>,
}

#[derive(Deserialize)]
struct Location {
    location: u8,
    name: String,
    file: String,
}

#[derive(Deserialize)]
struct Start {
    location: u8,
    x: u8,
    y: u8,
    hour: u8,
    paragraph: u16,
    seed: u32,
}

#[derive(Deserialize)]
struct Table {
    #[serde(default)]
    strings: Vec<String>,
}

fn parse<T: DeserializeOwned>(folder: &Folder, name: &str) -> Result<(PathBuf, T), Error> {
    let (path, text) = folder.text(name, MAX_FILE)?;
    let value = serde_json::from_str(&text).map_err(|why| Error::in_file(&path, why))?;
    Ok((path, value))
}

/// Puts `rows` in the order of their numbers, which run from `first` to `last` at most. A number
/// that is left out gets `None`.
fn by_number<T>(
    rows: Vec<T>,
    what: &str,
    [first, last]: [usize; 2],
    number: fn(&T) -> u8,
) -> Result<Vec<Option<T>>, String> {
    let mut ordered = Vec::new();
    for row in rows {
        let number = usize::from(number(&row));
        if !(first..=last).contains(&number) {
            return Err(format!(
                "{what} {number} is out of range: the formats hold {first} to {last}"
            ));
        }
        ordered.resize_with(ordered.len().max(number - first + 1), || None);
        if ordered[number - first].replace(row).is_some() {
            return Err(format!("{what} {number} is there twice"));
        }
    }
    Ok(ordered)
}

pub(crate) fn read(folder: &Folder, need: Walkthrough) -> Result<Draft, Error> {
    let (path, mut index): (_, Index) = parse(folder, FILE)?;
    let mut table = |number| {
        let missing = || Error::in_file(&path, format!("labstr_tables has no table {number}"));
        index.labstr_tables.remove(&number).map(|table| table.strings).ok_or_else(missing)
    };
    let Start { location, x, y, hour, paragraph, seed } = index.start;
    let (hook_path, Hooks { hooks }) = parse(folder, "hooks.json")?;
    let mut draft = Draft {
        intro: table(0)?,
        messages: messages(folder)?,
        ranks: table(3)?,
        attributes: table(4)?,
        nationalities: table(5)?,
        hooks,
        paragraphs: parse::<Book>(folder, "paragraphs.json")?.1.paragraphs,
        start: Position { x, y, location },
        hour,
        ..Draft::default()
    };
    if draft.ranks.iter().any(|rank| rank.chars().count() > MAX_RANK) {
        return Err(Error::in_file(
            &path,
            format!("a rank is longer than the {MAX_RANK} letters that a record holds"),
        ));
    }
    draft.origins.add(hook::FILE, &hook_path);
    draft.origins.add("does not stand on any map", &path);
    draft.intro.resize(draft.intro.len().max(2), index.scenario);
    (draft.notes.seed, draft.notes.opening_paragraph) = (seed, Some(paragraph));
    match (walkthrough(folder), need) {
        (Err(why), Walkthrough::Optional) => {
            draft.warnings.push(format!("{why}: {}", Walkthrough::LEFT_OUT))
        }
        (text, _) => draft.notes.walkthrough = text?,
    }
    read_skills(folder, &mut draft)?;
    read_items(folder, &mut draft)?;
    read_shops(folder, &mut draft)?;
    read_party(folder, &mut draft)?;

    let range = [0, dryfork_formats::tables::LOCATIONS - 1];
    let locations = by_number(index.locations, "location", range, |place| place.location);
    for Location { location, name, file } in
        locations.map_err(|why| Error::in_file(&path, why))?.into_iter().flatten()
    {
        let (path, map): (_, map::Map) = parse(folder, &file)?;
        let map = map.convert(&draft).map_err(|why| Error::in_file(&path, why))?;
        draft.maps.push((location, map));
        draft.origins.add_map(location, &path);
        draft.notes.locations.push(PlaceNotes { location, name, ..PlaceNotes::default() });
    }
    Ok(draft)
}

fn messages(folder: &Folder) -> Result<Vec<String>, Error> {
    #[derive(Deserialize)]
    struct File {
        strings: Vec<Message>,
    }
    #[derive(Deserialize)]
    struct Message {
        id: u8,
        text: String,
    }
    let (path, File { strings }) = parse(folder, "strings.json")?;
    let rows = by_number(strings, "string", [0, 255], |row| row.id)
        .map_err(|why| Error::in_file(&path, why))?;
    let coded = |row: Message| row.text.replace("{name}", NAME_CODE).replace("{num}", NUMBER_CODE);
    Ok(rows.into_iter().map(|row| row.map(coded).unwrap_or_default()).collect())
}

/// The script alone, without the expected results that make up most of its file.
fn walkthrough(folder: &Folder) -> Result<String, Error> {
    if !folder.holds(WALKTHROUGH_FILE)? {
        return Ok(String::new());
    }
    let (path, text) = folder.text(WALKTHROUGH_FILE, MAX_FILE)?;
    crate::check_script(&path, &text)?;
    let mut fields: BTreeMap<String, &RawValue> =
        serde_json::from_str(&text).map_err(|why| Error::in_file(&path, why))?;
    fields.retain(|name, _| ["seed", "start", "script"].contains(&name.as_str()));
    let script = serde_json::to_string(&fields).map_err(|why| Error::in_file(&path, why))?;
    // No JSON string holds a line feed, so the space around each one is only layout.
    Ok(script.lines().map(str::trim_ascii).collect())
}

fn read_skills(folder: &Folder, draft: &mut Draft) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct File {
        skills: Vec<Skill>,
    }
    #[derive(Deserialize)]
    struct Skill {
        id: u8,
        name: String,
        iq_req: u8,
        cost: u8,
        attr_offset: u8,
    }
    let (path, File { skills }) = parse(folder, "skills.json")?;
    let rows = by_number(skills, "skill", [1, skills::COUNT], |row| row.id)
        .map_err(|why| Error::in_file(&path, why))?;
    for (index, row) in rows.into_iter().enumerate() {
        let row =
            row.ok_or_else(|| Error::in_file(&path, format!("skill {} is missing", index + 1)))?;
        let skill =
            skills::Skill { minimum_iq: row.iq_req, cost: row.cost, attribute: row.attr_offset };
        draft.skills.push((row.name, skill));
    }
    skills::write(&draft.skill_table()).map(drop).map_err(|why| Error::in_file(&path, why))
}

fn read_items(folder: &Folder, draft: &mut Draft) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct File {
        items: Vec<Item>,
    }
    #[derive(Deserialize, Default)]
    struct Item {
        id: u8,
        name: String,
        price: u16,
        class: Option<String>,
        type_byte: Option<u8>,
        capacity: u8,
        skill: u8,
        damage: u8,
        ammo: u8,
        #[serde(default)]
        description: String,
    }
    let (path, File { items }) = parse(folder, "items.json")?;
    let rows = by_number(items, "item", [1, shop::ITEMS], |row| row.id)
        .map_err(|why| Error::in_file(&path, why))?;
    for row in rows {
        let row = row.unwrap_or(Item { type_byte: Some(0), ..Item::default() });
        let Item { id, name, price, capacity, skill, damage, ammo, .. } = row;
        let named = ITEM_KINDS.iter().position(|&kind| Some(kind) == row.class.as_deref());
        let no_kind =
            || Error::in_file(&path, format!("item {id} needs a type_byte or a known class"));
        let type_byte =
            row.type_byte.or(named.map(|index| (index as u8 + 1) << 3)).ok_or_else(no_kind)?;
        let (kind, flags) = (type_byte >> 3, type_byte & 7);
        let item = shop::Item { price, stock: 0, kind, flags, capacity, skill, damage, ammo };
        if let Some(index) = named.filter(|&index| ITEM_KINDS[index] != kind_of(&item)) {
            let (class, wanted) = (ITEM_KINDS[index], (index + 1) << 3);
            let why = format!(
                "item {id} has the class {class}, but its type_byte of {type_byte} is what counts. For {class}, make that {wanted}"
            );
            draft.warnings.push(Error::in_file(&path, why).text);
        }
        draft.items.push((name, item));
        draft.notes.items.push(Entry { about: row.description, ..Entry::default() });
    }
    Ok(())
}

fn read_shops(folder: &Folder, draft: &mut Draft) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct File {
        shops: Vec<Shop>,
    }
    #[derive(Deserialize, Default)]
    struct Shop {
        number: u8,
        name: String,
        stock: BTreeMap<u8, u8>,
    }
    let (path, File { shops }) = parse(folder, "shops.json")?;
    let rows = by_number(shops, "shop", [0, MAX_SHOPS - 1], |row| row.number)
        .map_err(|why| Error::in_file(&path, why))?;
    for Shop { number, name, stock } in rows.into_iter().map(Option::unwrap_or_default) {
        if let Some(id) = stock.keys().find(|&&id| draft.item(id).is_none()) {
            return Err(Error::in_file(
                &path,
                format!("shop {number} sells item {id}, which items.json does not have"),
            ));
        }
        draft.stock.push(
            (1..=draft.items.len() as u8).map(|id| stock.get(&id).copied().unwrap_or(0)).collect(),
        );
        draft.notes.shops.push(name);
    }
    Ok(())
}

fn read_party(folder: &Folder, draft: &mut Draft) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct File {
        party: Vec<person::Person>,
    }
    let (path, File { party }) = parse(folder, "party.json")?;
    if !(1..=MAX_PARTY).contains(&party.len()) {
        return Err(Error::in_file(&path, format!("a party has from 1 to {MAX_PARTY} members")));
    }
    draft.origins.add("the starting party", &path);
    let members = party.into_iter().map(|member| member.convert(draft, false));
    draft.party = members.collect::<Result<_, _>>().map_err(|why| Error::in_file(&path, why))?;
    Ok(())
}
