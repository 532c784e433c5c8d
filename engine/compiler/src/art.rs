//! The picture files of a compiled set. They are drawn in code, so a scenario brings none.

use dryfork_formats::FileSet;
use dryfork_formats::character::Character;
use dryfork_formats::graphics::tileset::Tileset;
use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::tables::Tables;
use dryfork_render::classic;
use dryfork_render::people::Look;

use crate::blame::Rejection;
use crate::parsed::ParsedScenario;

/// As many as the first disk's table has room for.
const MAX_PORTRAITS: usize = 33;

pub(crate) fn write(
    parsed: &ParsedScenario,
    tables: &mut Tables,
    files: &mut FileSet,
) -> Result<(), Rejection> {
    let tiles = Tileset { disk: 0, tiles: classic::tiles() }.write()?;
    tables.tileset_sizes[0] = tiles.len().try_into()?;
    files.insert(tileset::FILES[0], tiles);

    let mut portraits = Vec::new();
    for (index, look) in portrait_looks(parsed).iter().enumerate() {
        tables.portrait_indices[0][index + 1] = index as u8;
        tables.portrait_offsets_1[index] = portraits.len() as u32;
        portraits.extend(classic::portrait(look).write()?);
    }
    files.insert(portrait::FILES[0], portraits);

    let (sprites, masks) = sprite::write(&classic::sprites());
    files.insert(sprite::FILE, sprites);
    files.insert(sprite::MASK_FILE, masks);
    files.insert(font::FILE, font::write(&classic::font()));
    files.insert(cursor::FILE, cursor::write(&classic::cursors()));
    files.insert(title::FILE, title::write(&classic::title(&parsed.intro[1])));
    files.insert(ending::FILE, classic::ending().write()?);
    Ok(())
}

/// Who gets a portrait: the people on the maps, in order. Monsters point at the first portrait, so
/// with nobody on any map that one is the leader's.
fn portrait_looks(parsed: &ParsedScenario) -> Vec<Look> {
    let look = |person: &Character| {
        let entry = parsed.notes.people.iter().find(|entry| entry.name == person.name);
        Look::of(&person.name, person.gender, entry.map_or("", |entry| &entry.look))
    };
    let people = parsed.maps.iter().flat_map(|(_, map)| &map.npcs);
    let leader = parsed.party.first().filter(|_| people.clone().next().is_none());
    people.chain(leader).take(MAX_PORTRAITS).map(look).collect()
}
