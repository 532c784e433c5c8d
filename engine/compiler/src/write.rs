//! Writing a parsed scenario in the 1988 formats, with the side files and the hashes.

use std::mem::take;

use dryfork_core::hook::{self, Hooks};
use dryfork_core::notes::{self, Book};
use dryfork_core::{Part, names, plot, scene, tactics};
use dryfork_formats::block::Disk;
use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::map::{Map, MapAddress, Monster};
use dryfork_formats::savegame::{Group, Savegame};
use dryfork_formats::shop::{self, ShopList};
use dryfork_formats::tables::{self, MAPS_ON_DISK, Tables};
use dryfork_formats::{FileSet, seal, skills, strings};
use serde::Serialize;

use crate::art;
use crate::blame::Rejection;
use crate::parsed::ParsedScenario;
use crate::sources::MAX_FILE;
use crate::text_encoder::TextEncoder;

const STRING_FILE: &str = "LABSTR.BIN";
const SKILL_FILE: &str = "LABSKILL.BIN";

/// The published engine keeps its place names here. We read it, and never write it.
const PUBLISHED_NAMES_FILE: &str = "LOCATIONS.JSON";

/// The published tables send every shared building to this location, and its JSON may rely on that.
const SHARED_LOCATION: u8 = 2;

/// Every file that a compiled set can have. Any other in its folder is a stray.
pub fn compiled_file_names() -> impl Iterator<Item = &'static str> + Clone {
    let data = [tables::FILE, STRING_FILE, SKILL_FILE, hook::FILE, notes::BOOK_FILE, notes::FILE];
    let pictures =
        [sprite::FILE, sprite::MASK_FILE, font::FILE, cursor::FILE, title::FILE, ending::FILE];
    let by_disk = [Disk::BOTH.map(Disk::game_file), tileset::FILES, portrait::FILES];
    data.into_iter()
        .chain(dryfork_core::media::RECORDINGS)
        .chain(pictures)
        .chain(by_disk.into_iter().flatten())
        .chain([
            scene::file::FILE,
            plot::file::FILE,
            plot::faces::FILE,
            tactics::file::FILE,
            dryfork_core::tiles::FILE,
            dryfork_render::art_set::FILE,
            dryfork_core::media::MUSIC,
            names::FILE,
            PUBLISHED_NAMES_FILE,
            seal::FILE,
        ])
}

pub(crate) fn write(
    mut parsed: ParsedScenario,
    pictures: art::Pictures,
    warnings: &mut Vec<crate::Diagnostic>,
) -> Result<FileSet, Rejection> {
    let mut files = FileSet::default();
    let mut tables = Tables { shared_locations: [SHARED_LOCATION; _], ..Tables::default() };
    art::write(&mut parsed, pictures, &mut tables, &mut files)?;
    warnings.append(&mut parsed.warnings);

    let mut encoder = TextEncoder::new();
    let mut disks = [Vec::new(), Vec::new()];
    for (index, (location, map)) in take(&mut parsed.maps).into_iter().enumerate() {
        let disk = if index < MAPS_ON_DISK[0] { Disk::One } else { Disk::Two };
        let (size, file) = (map.info.size, &mut disks[disk as usize]);
        let map = prepare(map, &mut encoder);
        let written = map.write(disk).map_err(|why| Rejection {
            is_too_large: fits_when_emptied(&map, disk),
            ..Rejection::of(
                Part::Map(location),
                format!("the map of {}: {why}", place_name(&parsed, location)),
            )
        })?;
        let address =
            MapAddress { disk, offset: file.len(), size, tile_map_offset: written.tile_map_offset };
        let no_room = || {
            Rejection::of(
                Part::Map(location),
                format!("the tables have no room for {}", place_name(&parsed, location)),
            )
        };
        tables.add_map(location, address).ok_or_else(no_room)?;
        file.extend(written.bytes);
    }
    for member in parsed.party.iter_mut() {
        encoder.person(member);
    }
    write_start_and_shops(&parsed, &mut tables, &mut disks)?;
    for (disk, bytes) in Disk::BOTH.into_iter().zip(disks).filter(|(_, bytes)| !bytes.is_empty()) {
        files.insert(disk.game_file(), bytes);
    }

    files.insert(tables::FILE, tables.write());
    files.insert(SKILL_FILE, skills::write(&parsed.skill_table())?);
    let names = skill_and_item_names(&parsed);
    let strings = [
        parsed.intro,
        parsed.messages,
        names,
        parsed.ranks,
        parsed.attributes,
        parsed.nationalities,
    ];
    files.insert(STRING_FILE, strings::write_file(&strings.map(|table| encoder.table(table)))?);
    files.insert(hook::FILE, json(&Hooks { hooks: parsed.hooks })?);
    if let Some(rules) = &parsed.rules {
        files.insert(scene::file::FILE, json(rules)?);
    }
    if let Some(plot) = &parsed.plot {
        files.insert(plot::file::FILE, json(plot)?);
    }
    if let Some(tactics) = &parsed.tactics {
        files.insert(tactics::file::FILE, json(tactics)?);
    }
    // The published JSON has no names of its own.
    if parsed.names != names::Names::default() {
        files.insert(names::FILE, json(&parsed.names)?);
    }
    files.insert(notes::BOOK_FILE, json(&Book { paragraphs: parsed.paragraphs })?);
    (parsed.notes.format, parsed.notes.texts) = (notes::FORMAT, encoder.into_texts());
    files.insert(notes::FILE, json(&parsed.notes)?);
    if let Some((name, _)) = files.iter().find(|(_, bytes)| bytes.len() as u64 > MAX_FILE) {
        return Err(Rejection::of(
            None,
            format!("{name} would be larger than the limit of {} MiB", MAX_FILE >> 20),
        ));
    }
    seal::seal(&mut files);
    Ok(files)
}

/// Whether a map that cannot be written could be without its texts and people, which take the room.
fn fits_when_emptied(map: &Map, disk: Disk) -> bool {
    let strings = TextEncoder::new().table(vec![String::new()]);
    Map { strings, npcs: Vec::new(), ..map.clone() }.write(disk).is_ok()
}

fn json(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    serde_json::to_string(value).map(|text| (text + "\n").into_bytes())
}

fn place_name(parsed: &ParsedScenario, location: u8) -> String {
    let place = parsed.notes.locations.iter().find(|place| place.location == location);
    format!("{} (location {location})", place.map_or("", |place| &place.name))
}

/// Makes a map one that the format can hold.
fn prepare(mut map: Map, encoder: &mut TextEncoder) -> Map {
    // The last monster's portrait ends the encrypted part, so there must be one, and not 0.
    if map.monsters.is_empty() {
        map.monsters.push(Monster { name: "nobody".to_owned(), ..Monster::default() });
    }
    for monster in &mut map.monsters {
        monster.portrait = monster.portrait.max(1);
        encoder.name(&mut monster.name);
    }
    for person in map.npcs.iter_mut() {
        encoder.person(person);
    }
    Map { strings: encoder.table(map.strings.strings), ..map }
}

fn write_start_and_shops(
    parsed: &ParsedScenario,
    tables: &mut Tables,
    disks: &mut [Vec<u8>; 2],
) -> Result<(), Rejection> {
    tables.shop_list_offsets = std::array::from_fn(|index| (index * shop::SIZE) as u16);
    // The first list is also the catalogue of items, so a scenario with no shop still has one.
    let lists: Vec<_> =
        (0..parsed.stock.len().max(1)).map(|number| shop_list(parsed, number)).collect();
    // Lists are found from the end of their disk's savegame, so each such disk has a copy.
    for (disk, lists) in Disk::BOTH.into_iter().zip(lists.chunks(tables.shop_list_offsets.len())) {
        let file = &mut disks[disk as usize];
        tables.savegame_offsets[disk as usize] = file.len() as u32;
        tables.shop_list_counts[disk as usize] = lists.len() as u8;
        file.extend(
            savegame(parsed)
                .write(disk)
                .map_err(|why| Rejection::of(Part::Party, format!("the starting party: {why}")))?,
        );
        for list in lists {
            file.extend(list.write(disk)?);
        }
    }
    Ok(())
}

fn shop_list(parsed: &ParsedScenario, number: usize) -> ShopList {
    let mut list = ShopList::default();
    for (index, (record, &(_, item))) in list.items.iter_mut().zip(&parsed.items).enumerate() {
        let stock = parsed.stock.get(number).map_or(0, |stock| stock[index]);
        *record = shop::Item { stock, ..item };
    }
    list
}

fn savegame(parsed: &ParsedScenario) -> Savegame {
    let members = parsed.party.len() as u8;
    let order = std::array::from_fn(|index| index as u8 + 1)
        .map(|slot| if slot <= members { slot } else { 0 });
    let mut savegame = Savegame {
        viewport: [parsed.start.x, parsed.start.y],
        current_members: members,
        total_members: members,
        location: parsed.start.location,
        hour: parsed.hour,
        characters: std::array::from_fn(|index| {
            parsed.party.get(index).cloned().unwrap_or_default()
        }),
        ..Savegame::default()
    };
    savegame.groups[0] = Group { order, position: parsed.start, ..Group::default() };
    savegame
}

fn skill_and_item_names(parsed: &ParsedScenario) -> Vec<String> {
    let mut names = vec![String::new()];
    names.extend(parsed.skills.iter().map(|(name, _)| name.clone()));
    names.resize(1 + skills::COUNT, String::new());
    names.extend(parsed.items.iter().map(|(name, _)| name.clone()));
    names
}
