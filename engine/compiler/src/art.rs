//! The picture files of a compiled set. They are drawn in code, so a scenario brings none.

use std::collections::BTreeSet;

use dryfork_core::plot::{Mood, faces};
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

/// These take 2 MiB. Past them, a line is shown on the classic page with no face.
const MAX_FACES: usize = 1000;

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
    if let Some(faces) = speakers_faces(parsed) {
        files.insert(faces::FILE, faces);
    }
    Ok(())
}

/// Each speaker calm, and in each mood that some line has.
fn speakers_faces(parsed: &ParsedScenario) -> Option<Vec<u8>> {
    let speakers = &parsed.plot.as_ref().filter(|plot| !plot.speakers.is_empty())?.speakers;
    let steps = parsed.rules.iter().flat_map(|rules| &rules.maps).flat_map(|map| &map.steps);
    let spoken = steps
        .filter(|step| step.0 == "line" || step.0 == "choose")
        .map(|step| (step.1[2], step.1[1]));
    let wanted: BTreeSet<_> =
        (1..=speakers.len() as u16).map(|speaker| (0, speaker)).chain(spoken).collect();
    let mut bytes = vec![faces::FORMAT];
    for (mood, number) in wanted.into_iter().take(MAX_FACES) {
        let mood = Mood::ALL[usize::from(mood)];
        // The narrator has no face, and the leader's is not known yet.
        if let Some(speaker) =
            speakers.get(usize::from(number).wrapping_sub(1)).filter(|it| !it.name.is_empty())
        {
            bytes.extend(faces::entry(
                number,
                mood,
                &classic::face(&Look::of_speaker(speaker).feeling(mood)),
            ));
        }
    }
    Some(bytes)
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
