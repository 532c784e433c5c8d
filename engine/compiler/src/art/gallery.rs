//! Putting a scenario's [`ArtSet`] together, from its own pictures and the worlds that it asks for.

use std::collections::{BTreeMap, BTreeSet};

use dryfork_render::art_set::{ArtSet, Face, Picture, Role, Sitter};
use dryfork_render::canvas::Frame;
use dryfork_render::palette::{Ink, Rgb};
use dryfork_render::people::colour_named;
use dryfork_render::vocabulary;
use dryfork_worlds::{Layer, World, world_of};
use serde::Serialize;

use super::{PictureCache, colours, derived};
use crate::parsed::ParsedScenario;
use crate::{Code, Diagnostic};

/// The most audio files in a scenario.
pub(crate) const MAX_RECORDINGS: usize = dryfork_core::media::RECORDINGS.len();

/// All that art.toml has.
#[derive(Default)]
pub(crate) struct Gallery {
    pub(crate) drawings: Vec<Drawing>,
    /// The scenario's own tiles, each with the standard one that it is like.
    pub(crate) tiles: Vec<(String, u8)>,
    /// The name of each monster.
    pub(crate) monsters: Vec<String>,
    pub(crate) palette: Vec<(Ink, Rgb)>,
    pub(crate) face: Face,
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) airs: Vec<(u8, String)>,
    pub(crate) music: Music,
    pub(crate) keeps_classic_ending: bool,
}

/// A picture as its author drew it, before its colours have inks.
#[derive(Default)]
pub(crate) struct Drawing {
    pub(crate) picture: Picture,
    pub(crate) rows: Vec<Vec<Frame>>,
    /// The words of one that is still to be painted.
    pub(crate) layers: Option<Vec<Layer>>,
    /// The colours of it that darkness does not dim.
    pub(crate) glow: Vec<Rgb>,
}

#[derive(Default)]
pub(crate) struct Music {
    /// By occasion, or by the number of a location.
    pub(crate) cues: BTreeMap<String, Cue>,
    pub(crate) recordings: Vec<Vec<u8>>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cue {
    Theme(String),
    Tune(String),
    Recording(usize),
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn world_in(look: &str) -> Option<&'static World> {
    words(look).find_map(world_of)
}

/// Also puts each world's name first in the looks that ask for it, as that is the one word that a page knows.
pub(super) fn assemble(parsed: &mut ParsedScenario, cache: &mut PictureCache) -> ArtSet {
    let gallery = &mut parsed.gallery;
    let mut art = ArtSet {
        palette: gallery.palette.clone(),
        face: gallery.face.clone(),
        sitters: gallery.sitters.clone(),
        airs: gallery.airs.clone(),
        ..ArtSet::default()
    };
    for drawing in &mut gallery.drawings {
        cache.finish(drawing);
    }
    let merged = colours::ink(std::mem::take(&mut gallery.drawings), &mut art);
    if let Some((found, room)) = merged {
        let what = format!(
            "the pictures for maps and fights have {found} colours beyond the palette's, so they are brought down to {room}. Draw them all from one palette"
        );
        parsed.warnings.push(
            Diagnostic::in_file(Code::OverLimit, crate::source::art::FILE, what).into_warning(),
        );
    }
    derived::complete(&mut art.pictures);

    // In this order a world's own version of a prop comes before the one for anywhere, and so is found first.
    let mut props = BTreeSet::new();
    for place in &mut parsed.notes.locations {
        let world = world_in(&place.look);
        if let Some(world) = world {
            place.look = format!("{}, {}", world.name(), place.look);
            add_world(&mut art, world, place.location == parsed.start.location, cache);
        }
        let wanted = place.scenery.iter().flat_map(|mark| mark.2.split_ascii_whitespace());
        props.extend(
            wanted.map(|word| (std::cmp::Reverse(world.map(World::name)), word.to_owned())),
        );
    }
    for (world, word) in props {
        let [own, common] = cache.props.get((world.0, word.clone()), || {
            let own = world.0.and_then(world_of).and_then(|world| world.prop(&word));
            let common = own.is_none().then(|| dryfork_worlds::prop(&word)).flatten();
            [own, common]
        });
        let is_new = art.find(Role::Prop, &word, "").is_none();
        art.pictures.extend(own.or(common.filter(|_| is_new)));
    }
    for name in &parsed.gallery.monsters {
        let look = look_of_monster(parsed, name);
        if art.find(Role::Fighter, name, look).is_none() {
            art.pictures.extend(
                cache
                    .creatures
                    .get((name.clone(), look.into()), || creature(name, look))
                    .into_iter()
                    .flatten()
                    .map(|picture| Picture { name: name.clone(), ..picture }),
            );
        }
    }
    art
}

fn add_world(art: &mut ArtSet, world: &World, is_first: bool, cache: &mut PictureCache) {
    if is_first && art.pictures.iter().all(|picture| picture.role != Role::Title) {
        art.pictures.push(cache.title(world));
    }
    if art.realms.iter().all(|realm| realm.name != world.name()) {
        let kit = cache.kit(world);
        art.pictures.extend(kit.pictures);
        art.realms.push(kit.realm);
    }
}

/// The look outranks the name, and in either the first word that is a figure of any kind decides.
fn creature(name: &str, look: &str) -> Option<[Picture; 2]> {
    let (standard, told) = (vocabulary::figures(), || words(look).chain(words(name)));
    let others =
        told().take_while(|word| !standard.iter().any(|own| own.eq_ignore_ascii_case(word)));
    // A name may mention a creature on its way to a standard figure, as a "ghost crab" does.
    let is_standard =
        |text| words(text).any(|word| standard.iter().any(|own| own.eq_ignore_ascii_case(word)));
    let count = if is_standard(name) { words(look).count() } else { usize::MAX };
    others
        .take(count)
        .find_map(|word| dryfork_worlds::creature(word, told().find_map(colour_named)))
}

pub(super) fn look_of_monster<'a>(parsed: &'a ParsedScenario, name: &str) -> &'a str {
    let entry = parsed.notes.monsters.iter().find(|entry| entry.name == name);
    entry.map_or("", |entry| &entry.look)
}
