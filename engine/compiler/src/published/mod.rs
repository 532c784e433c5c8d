//! Reading a scenario in the published JSON. It is taken as it is, with every number kept.
//!
//! That form says some things twice, in fields and files that it calls derived. Those are not read.

mod map;
mod person;

use std::collections::BTreeMap;
use std::fmt::Display;

use dryfork_core::hook::Hooks;
use dryfork_core::notes::{Book, Entry, PlaceNotes};
use dryfork_formats::character::MAX_RANK;
use dryfork_formats::savegame::Position;
use dryfork_formats::tables::LOCATIONS;
use dryfork_formats::{shop, skills};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::diagnostic::Diagnostic;
use crate::parsed::{
    ITEM_KINDS, MAX_PARTY, MAX_SHOPS, NAME_CODE, NUMBER_CODE, ParsedScenario, kind_of,
};
use crate::sources::{MAX_FILE, Reader};
use crate::span::Spot;
use crate::{Code, Walkthrough};

/// The file by which this form is known.
pub const FILE: &str = "scenario.json";

const WALKTHROUGH_FILE: &str = "walkthrough.json";

const PARTS: [&str; 8] = [
    "hooks.json",
    "strings.json",
    "paragraphs.json",
    "skills.json",
    "items.json",
    "shops.json",
    "party.json",
    WALKTHROUGH_FILE,
];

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

/// The other files that [`read`] will look for.
pub(crate) fn file_names(files: &Reader) -> Vec<String> {
    let Ok((_, Index { locations, .. })) = parse(files, FILE) else { return Vec::new() };
    let maps = locations.into_iter().take(LOCATIONS).map(|location| location.file);
    PARTS.map(str::to_owned).into_iter().chain(maps).collect()
}

/// The name of a file as it is spelt, and what it holds.
fn parse<T: DeserializeOwned>(files: &Reader, name: &str) -> Result<(String, T), Diagnostic> {
    let file = files.text(name, MAX_FILE)?;
    let value = serde_json::from_str(&file.text).map_err(|why| {
        let code = if why.is_data() { Code::BadData } else { Code::Syntax };
        let spot = Spot::word_at(&file, why.line(), why.column());
        Diagnostic::in_file(code, &file.path, why).pointing_to(spot)
    })?;
    Ok((file.path.clone(), value))
}

fn bad_data(file: &str, why: impl Display) -> Diagnostic {
    Diagnostic::in_file(Code::BadData, file, why)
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

pub(crate) fn read(files: &Reader, need: Walkthrough) -> Result<ParsedScenario, Diagnostic> {
    let (path, mut index): (_, Index) = parse(files, FILE)?;
    let mut table = |number| {
        let missing = || bad_data(&path, format!("labstr_tables has no table {number}"));
        index.labstr_tables.remove(&number).map(|table| table.strings).ok_or_else(missing)
    };
    let Start { location, x, y, hour, paragraph, seed } = index.start;
    let (hook_path, Hooks { hooks }) = parse(files, "hooks.json")?;
    let mut parsed = ParsedScenario {
        intro: table(0)?,
        messages: messages(files)?,
        ranks: table(3)?,
        attributes: table(4)?,
        nationalities: table(5)?,
        hooks,
        paragraphs: parse::<Book>(files, "paragraphs.json")?.1.paragraphs,
        start: Position { x, y, location },
        hour,
        ..ParsedScenario::default()
    };
    if parsed.ranks.iter().any(|rank| rank.chars().count() > MAX_RANK) {
        return Err(bad_data(
            &path,
            format!("a rank is longer than the {MAX_RANK} letters that a record holds"),
        ));
    }
    (parsed.origins.hooks, parsed.origins.start) = (hook_path, path.clone());
    parsed.intro.resize(parsed.intro.len().max(2), index.scenario);
    (parsed.notes.seed, parsed.notes.opening_paragraph) = (seed, Some(paragraph));
    let script = walkthrough(files).map(|script| parsed.notes.walkthrough = script);
    need.downgrade_error(script, &mut parsed.warnings)?;
    read_skills(files, &mut parsed)?;
    read_items(files, &mut parsed)?;
    read_shops(files, &mut parsed)?;
    read_party(files, &mut parsed)?;

    let range = [0, LOCATIONS - 1];
    let locations = by_number(index.locations, "location", range, |place| place.location);
    for Location { location, name, file } in
        locations.map_err(|why| bad_data(&path, why))?.into_iter().flatten()
    {
        let (path, map): (_, map::Map) = parse(files, &file)?;
        let map = map.convert(&parsed).map_err(|why| bad_data(&path, why))?;
        parsed.maps.push((location, map));
        parsed.origins.maps.insert(location, path);
        parsed.notes.locations.push(PlaceNotes { location, name, ..PlaceNotes::default() });
    }
    Ok(parsed)
}

fn messages(files: &Reader) -> Result<Vec<String>, Diagnostic> {
    #[derive(Deserialize)]
    struct File {
        strings: Vec<Message>,
    }
    #[derive(Deserialize)]
    struct Message {
        id: u8,
        text: String,
    }
    let (path, File { strings }) = parse(files, "strings.json")?;
    let rows =
        by_number(strings, "string", [0, 255], |row| row.id).map_err(|why| bad_data(&path, why))?;
    let coded = |row: Message| row.text.replace("{name}", NAME_CODE).replace("{num}", NUMBER_CODE);
    Ok(rows.into_iter().map(|row| row.map(coded).unwrap_or_default()).collect())
}

/// The script alone, without the expected results that make up most of its file.
fn walkthrough(files: &Reader) -> Result<String, Diagnostic> {
    if !files.holds(WALKTHROUGH_FILE)? {
        return Ok(String::new());
    }
    let file = files.text(WALKTHROUGH_FILE, MAX_FILE)?;
    crate::walkthrough::parse(&file)?;
    let bad = |why| bad_data(&file.path, why);
    let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(&file.text).map_err(bad)?;
    fields.retain(|name, _| ["seed", "start", "script"].contains(&name.as_str()));
    let script = serde_json::to_string(&fields).map_err(bad)?;
    // No JSON string holds a line feed, so the space around each one is only layout.
    Ok(script.lines().map(str::trim_ascii).collect())
}

fn read_skills(files: &Reader, parsed: &mut ParsedScenario) -> Result<(), Diagnostic> {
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
    let (path, File { skills }) = parse(files, "skills.json")?;
    let rows = by_number(skills, "skill", [1, skills::COUNT], |row| row.id)
        .map_err(|why| bad_data(&path, why))?;
    for (index, row) in rows.into_iter().enumerate() {
        let row = row.ok_or_else(|| bad_data(&path, format!("skill {} is missing", index + 1)))?;
        let skill =
            skills::Skill { minimum_iq: row.iq_req, cost: row.cost, attribute: row.attr_offset };
        parsed.skills.push((row.name, skill));
    }
    skills::write(&parsed.skill_table()).map(drop).map_err(|why| bad_data(&path, why))
}

fn read_items(files: &Reader, parsed: &mut ParsedScenario) -> Result<(), Diagnostic> {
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
    let (path, File { items }) = parse(files, "items.json")?;
    let rows = by_number(items, "item", [1, shop::ITEMS], |row| row.id)
        .map_err(|why| bad_data(&path, why))?;
    for row in rows {
        let row = row.unwrap_or(Item { type_byte: Some(0), ..Item::default() });
        let Item { id, name, price, capacity, skill, damage, ammo, .. } = row;
        let named = ITEM_KINDS.iter().position(|&kind| Some(kind) == row.class.as_deref());
        let no_kind = || bad_data(&path, format!("item {id} needs a type_byte or a known class"));
        let type_byte =
            row.type_byte.or(named.map(|index| (index as u8 + 1) << 3)).ok_or_else(no_kind)?;
        let (kind, flags) = (type_byte >> 3, type_byte & 7);
        let item = shop::Item { price, stock: 0, kind, flags, capacity, skill, damage, ammo };
        if let Some(index) = named.filter(|&index| ITEM_KINDS[index] != kind_of(&item)) {
            let (class, wanted) = (ITEM_KINDS[index], (index + 1) << 3);
            let why = format!(
                "item {id} has the class {class}, but its type_byte of {type_byte} is what counts. For {class}, make that {wanted}"
            );
            parsed.warnings.push(Diagnostic::in_file(Code::Conflict, &path, why).into_warning());
        }
        parsed.items.push((name, item));
        parsed.notes.items.push(Entry { about: row.description, ..Entry::default() });
    }
    Ok(())
}

fn read_shops(files: &Reader, parsed: &mut ParsedScenario) -> Result<(), Diagnostic> {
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
    let (path, File { shops }) = parse(files, "shops.json")?;
    let rows = by_number(shops, "shop", [0, MAX_SHOPS - 1], |row| row.number)
        .map_err(|why| bad_data(&path, why))?;
    for Shop { number, name, stock } in rows.into_iter().map(Option::unwrap_or_default) {
        if let Some(id) = stock.keys().find(|&&id| parsed.item(id).is_none()) {
            return Err(bad_data(
                &path,
                format!("shop {number} sells item {id}, which items.json does not have"),
            ));
        }
        parsed.stock.push(
            (1..=parsed.items.len() as u8).map(|id| stock.get(&id).copied().unwrap_or(0)).collect(),
        );
        parsed.notes.shops.push(name);
    }
    Ok(())
}

fn read_party(files: &Reader, parsed: &mut ParsedScenario) -> Result<(), Diagnostic> {
    #[derive(Deserialize)]
    struct File {
        party: Vec<person::Person>,
    }
    let (path, File { party }) = parse(files, "party.json")?;
    if !(1..=MAX_PARTY).contains(&party.len()) {
        return Err(bad_data(&path, format!("a party has from 1 to {MAX_PARTY} members")));
    }
    parsed.origins.party.clone_from(&path);
    let members = party.into_iter().map(|member| member.convert(parsed, false));
    parsed.party = members.collect::<Result<_, _>>().map_err(|why| bad_data(&path, why))?;
    Ok(())
}
