//! The pictures and the music of a compiled set: the 1988 files, which the classic page shows, and
//! the art set, which the main page does.

mod cache;
mod colours;
mod derived;
mod ega;
mod gallery;
mod tilesets;

pub use cache::PictureCache;
pub(crate) use gallery::{Cue, Drawing, Gallery, MAX_RECORDINGS, Music, words};

use std::collections::BTreeSet;

use dryfork_core::plot::{Mood, faces};
use dryfork_core::{media, tiles};
use dryfork_formats::FileSet;
use dryfork_formats::character::Character;
use dryfork_formats::graphics::ending::Ending;
use dryfork_formats::graphics::tileset::Tileset;
use dryfork_formats::graphics::{Masked, Picture};
use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::tables::Tables;
use dryfork_render::art_set::{self, ArtSet, Role};
use dryfork_render::classic;
use dryfork_render::people::Look;

use crate::blame::Rejection;
use crate::parsed::ParsedScenario;

/// As many as the first disk's table has room for.
const MAX_PORTRAITS: usize = 33;

/// These take 2 MiB. Past them, a line is shown on the classic page with no face.
const MAX_FACES: usize = 1000;

/// Which of a scenario's pictures are drawn.
pub(crate) enum Pictures<'a> {
    All,
    ForMainPage(&'a mut PictureCache),
    None,
}

pub(crate) fn write(
    parsed: &mut ParsedScenario,
    pictures: Pictures,
    tables: &mut Tables,
    files: &mut FileSet,
) -> Result<(), Rejection> {
    let has_classic = matches!(pictures, Pictures::All);
    let (art, bytes) = match pictures {
        Pictures::All => {
            let art = gallery::assemble(parsed, &mut PictureCache::default());
            let bytes = art.to_bytes();
            (art, bytes)
        }
        Pictures::ForMainPage(cache) => {
            let art = gallery::assemble(parsed, cache);
            let bytes = cache.bytes_of(&art);
            (art, bytes)
        }
        Pictures::None => Default::default(),
    };
    if art != ArtSet::default() {
        let limit = art_set::MAX_BYTES >> 20;
        let too_large = || {
            Rejection::of(None, format!("the pictures are past the limit of {limit} MiB in all"))
        };
        files.insert(art_set::FILE, bytes.ok_or_else(too_large)?);
    }
    write_music(&parsed.gallery.music, files)?;
    let (names, monsters) = tilesets::assign(parsed, &art);
    if !names.tiles.is_empty() || !names.monsters.is_empty() {
        files.insert(tiles::FILE, serde_json::to_vec(&names)?);
    }
    if has_classic { write_classic(parsed, &art, &monsters, tables, files) } else { Ok(()) }
}

fn write_classic(
    parsed: &ParsedScenario,
    art: &ArtSet,
    monsters: &[&art_set::Picture],
    tables: &mut Tables,
    files: &mut FileSet,
) -> Result<(), Rejection> {
    let (sets, mut bytes) = (tilesets::draw(art, &parsed.gallery.tiles, monsters), Vec::new());
    for (index, tiles) in sets.into_iter().enumerate() {
        let set = Tileset { disk: 0, tiles }.write()?;
        (tables.tileset_offsets[index], tables.tileset_sizes[index]) =
            (bytes.len() as u32, set.len().try_into()?);
        bytes.extend(set);
    }
    files.insert(tileset::FILES[0], bytes);

    let mut portraits = Vec::new();
    for (index, look) in portrait_looks(parsed).iter().enumerate() {
        tables.portrait_indices[0][index + 1] = index as u8;
        tables.portrait_offsets_1[index] = portraits.len() as u32;
        portraits.extend(classic::portrait(look).write()?);
    }
    files.insert(portrait::FILES[0], portraits);

    let (sprites, masks) = sprite::write(&sprites(parsed, art));
    files.insert(sprite::FILE, sprites);
    files.insert(sprite::MASK_FILE, masks);
    let first = |role| {
        art.pictures
            .iter()
            .find(|it| it.role == role)
            .map(|it| ega::filling(&it.show(&art.colours(), 0, 0.0)))
    };
    let scene = first(Role::Title);
    let title = scene.as_ref().map_or_else(
        || classic::title(&parsed.intro[1]),
        |scene| classic::titled(scene, &parsed.intro[1]),
    );
    let still = |picture| Ending { picture, updates: Vec::new() };
    files.insert(font::FILE, font::write(&classic::font()));
    files.insert(cursor::FILE, cursor::write(&classic::cursors()));
    files.insert(title::FILE, title::write(&title));
    files.insert(
        ending::FILE,
        first(Role::Slide)
            .or(scene)
            .filter(|_| !parsed.gallery.keeps_classic_ending)
            .map_or_else(classic::ending, still)
            .write()?,
    );
    if let Some(faces) = speakers_faces(parsed, art) {
        files.insert(faces::FILE, faces);
    }
    Ok(())
}

fn write_music(music: &Music, files: &mut FileSet) -> Result<(), Rejection> {
    if !music.cues.is_empty() {
        files.insert(
            media::MUSIC,
            serde_json::to_vec(&serde_json::json!({ "format": 1, "cues": music.cues }))?,
        );
    }
    for (name, bytes) in media::RECORDINGS.iter().zip(&music.recordings) {
        files.insert(name, bytes.clone());
    }
    Ok(())
}

/// The party is marked by its first leader's figure, if the scenario has one.
fn sprites(parsed: &ParsedScenario, art: &ArtSet) -> Vec<Masked> {
    const PARTY: usize = 7;
    let mut sprites = classic::sprites();
    let leader = parsed.party.first().map_or("", |member| &member.name);
    let look = parsed
        .notes
        .people
        .iter()
        .find(|entry| entry.name == leader)
        .map_or("", |entry| &entry.look);
    if let Some(figure) = art.get(Role::Figure, leader, look) {
        let colours =
            ega::fitted(&ega::trimmed(&figure.show(&art.colours(), 0, 0.0)), [16; 2], false);
        sprites[PARTY] = Masked {
            picture: Picture::from_fn(|x, y| colours[y * 16 + x].unwrap_or(0)),
            visible: std::array::from_fn(|y| {
                std::array::from_fn(|x| colours[y * 16 + x].is_some())
            }),
        };
    }
    sprites
}

/// Each speaker calm, and in each mood that some line has.
fn speakers_faces(parsed: &ParsedScenario, art: &ArtSet) -> Option<Vec<u8>> {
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
            let face = match art.get(Role::Portrait, &speaker.name, &speaker.look) {
                Some(own) => ega::filling::<64, 64>(&own.show(
                    &art.colours(),
                    own.row_or_first(mood as usize),
                    0.0,
                ))
                .pixels()
                .into(),
                None => classic::face(&Look::of_speaker(speaker).feeling(mood)),
            };
            bytes.extend(faces::entry(number, mood, &face));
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
