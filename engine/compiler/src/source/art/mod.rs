//! art.toml: a scenario's own pictures, tiles, colours, face and music. docs/own-art.md describes it.

mod music;
mod paintings;
mod pictures;
mod sheets;
mod tileset;

use dryfork_core::notes::Entry;
use dryfork_core::view::TILES;
use dryfork_render::art_set::{Face, Role, Sitter};
use dryfork_render::palette::{Ink, RAMPS, Rgb, mix, rgb};
use dryfork_render::world::scenery_words;

use super::catalogue::{Catalogue, named};
use super::document::DocumentReader;
use super::grid::Grids;
use super::node::Node;
use crate::art::{Drawing, words};
use crate::parsed::ParsedScenario;
use crate::sources::Reader;
use crate::{Code, Diagnostic};
use sheets::Sheets;

pub(crate) const FILE: &str = "art.toml";

/// The looks of the page, and of its headings. The first of each is the usual one.
pub const THEMES: [&str; 4] = ["field kit", "frost", "grove", "terminal"];
pub const LETTERINGS: [&str; 4] = ["western", "book", "typewriter", "plain"];

const MAX_PICTURES: usize = 2000;
const MAX_CREDITS: usize = 99;

/// The tables of pictures. A monster is a fighter that is also seen on the map.
const TABLES: [(&str, Role); 11] = [
    ("ground", Role::Ground),
    ("wall", Role::Wall),
    ("prop", Role::Prop),
    ("figure", Role::Figure),
    ("fighter", Role::Fighter),
    ("monster", Role::Fighter),
    ("portrait", Role::Portrait),
    ("icon", Role::Icon),
    ("backdrop", Role::Backdrop),
    ("skyline", Role::Skyline),
    ("slide", Role::Slide),
];

/// Each picture's role, the key that names it, and its table.
fn entries(root: Node<'_>) -> impl Iterator<Item = (Role, Node<'_>, Node<'_>)> {
    let named = TABLES.into_iter().flat_map(move |(table, role)| {
        root.get(table).entries().map(move |(key, table)| (role, key, table))
    });
    named.chain(root.get("title").given().map(|title| (Role::Title, title, title)))
}

/// The files that art.toml names, and those that its tilesets do if they are at hand.
pub(super) fn file_names(files: &Reader) -> Vec<String> {
    let Ok(document) = DocumentReader::new(files).read_if_there(FILE) else { return Vec::new() };
    let mut names = music::file_names(document.root().get("music"));
    for (.., table) in entries(document.root()).take(MAX_PICTURES) {
        let named = if table.is_table() {
            vec![table.get("file"), table.get("tileset")]
        } else {
            vec![table]
        };
        names.extend(
            named
                .into_iter()
                .filter(|node| node.is_text())
                .filter_map(|node| sheets::path_from("", node.raw_text())),
        );
    }
    names.sort();
    names.dedup();
    let of_tilesets: Vec<_> =
        names.iter().flat_map(|name| tileset::images_of(files, name)).collect();
    [names, of_tilesets].concat()
}

pub(super) fn read(
    root: Node,
    files: &Reader,
    grids: &Grids,
    catalogue: &Catalogue,
    parsed: &mut ParsedScenario,
) {
    const OTHERS: [&str; 11] = [
        "title",
        "tile",
        "palette",
        "theme",
        "lettering",
        "author",
        "credits",
        "length",
        "music",
        "air",
        "classic_ending",
    ];
    let root = root.fields(&[&TABLES.map(|(table, _)| table)[..], &OTHERS].concat());
    let (mut sheets, mut drawings) = (Sheets::new(files), Vec::<Drawing>::new());
    parsed.gallery.monsters = catalogue.monsters.all().into();
    let names = names_in_use(parsed, grids);
    let mut painted = 0;
    for (count, (role, key, table)) in entries(root).enumerate() {
        if count == MAX_PICTURES {
            key.one_too_many(MAX_PICTURES, "pictures");
            break;
        }
        painted += usize::from(pictures::is_painted(role, table));
        if painted > paintings::MAX_PAINTINGS {
            key.one_too_many(paintings::MAX_PAINTINGS, "paintings");
            break;
        }
        let name = match role {
            Role::Title => String::new(),
            Role::Slide => {
                let paragraphs: Vec<_> =
                    catalogue.paragraphs.all().iter().map(String::as_str).collect();
                key.choice("paragraph", &paragraphs).map_or(0, |index| index + 1).to_string()
            }
            _ => key.name(super::MAX_LABEL),
        };
        let is_used = matches!(role, Role::Title | Role::Slide)
            || names.binary_search(&name.to_lowercase()).is_ok();
        if !is_used && !parsed.outline.is_marked_spare(&name) {
            let warning = Diagnostic::warning(
                Code::Unused,
                format!("nothing is drawn with the picture {name:?}"),
            );
            parsed.warnings.push(warning.at(Some(key.spot()), "give it the name of what it stands for, or use this word in a `look` or as scenery"));
        }
        drawings.extend(pictures::read(role, name, table, &mut sheets));
    }
    parsed.outline.pictures = drawings.iter().map(|drawing| drawing.picture.name.clone()).collect();
    let choice = |field, names: &[&str]| {
        root.get(field).choice(field, names).map_or(String::new(), |index| names[index].into())
    };
    let label =
        |field| root.get(field).given().map_or(String::new(), |node| node.name(super::MAX_LABEL));
    let gallery = &mut parsed.gallery;
    gallery.keeps_classic_ending = root.get("classic_ending").flag();
    gallery.airs = music::airs(root.get("air"), &grids.names);
    gallery.face = Face {
        theme: choice("theme", &THEMES),
        lettering: choice("lettering", &LETTERINGS),
        author: label("author"),
        length: label("length"),
        credits: root
            .get("credits")
            .list_up_to(MAX_CREDITS, "lines of credits")
            .map(Node::text)
            .collect(),
    };
    (gallery.drawings, gallery.tiles, gallery.palette) =
        (drawings, grids.tiles.own(), palette(root.get("palette")));
    gallery.music = music::read(root.get("music"), files, &grids.names);
}

/// The paragraphs that have a `face`: the name of one of the people, or the words of a look.
pub(super) fn sitters(story: Node, catalogue: &Catalogue, people: &[Entry]) -> Vec<Sitter> {
    let sitter = |(paragraph, (title, table)): (u16, (String, Node))| {
        let face = table.is_table().then(|| table.get("face").given())??.text();
        Some(match people.iter().find(|person| person.name.eq_ignore_ascii_case(&face)) {
            Some(it) => Sitter { paragraph, name: it.name.clone(), look: it.look.clone() },
            None => Sitter { paragraph, name: title, look: face },
        })
    };
    (1..).zip(named(&catalogue.paragraphs, story)).filter_map(sitter).collect()
}

/// In lower case and in order, every name and word by which a picture could be asked for.
fn names_in_use(parsed: &ParsedScenario, grids: &Grids) -> Vec<String> {
    let notes = &parsed.notes;
    let speakers = parsed.plot.iter().flat_map(|plot| &plot.speakers);
    let things = notes.items.iter().chain(&notes.people).chain(&notes.monsters).chain(speakers);
    let places = notes.locations.iter().flat_map(|place| {
        place.scenery.iter().map(|mark| &mark.2).chain([&place.name, &place.look])
    });
    let monsters = parsed
        .gallery
        .monsters
        .iter()
        .chain(parsed.maps.iter().flat_map(|(_, map)| &map.npcs).map(|it| &it.name));
    let others = parsed
        .items
        .iter()
        .map(|(name, _)| name)
        .chain(parsed.party.iter().map(|member| &member.name));
    let names = things
        .flat_map(|entry| [&entry.name, &entry.look])
        .chain(places)
        .chain(monsters)
        .chain(others)
        .map(String::as_str);
    let fixed = TILES.iter().map(|&(_, name)| name).chain(scenery_words()).chain([
        "roof",
        "house wall",
        "game",
    ]);
    let mut all: Vec<_> =
        names.flat_map(|name| words(name).chain([name])).map(str::to_lowercase).collect();
    all.extend(fixed.map(str::to_owned).chain(grids.tiles.names().map(str::to_lowercase)));
    all.sort();
    all
}

/// Each ramp is given its six shades, or the one that it has in plain light.
fn palette(table: Node) -> Vec<(Ink, Rgb)> {
    let names: Vec<_> =
        RAMPS.iter().map(|(name, _)| name.to_lowercase().replace('_', " ")).collect();
    let mut changes = Vec::new();
    for (key, value) in table.entries() {
        let Some(index) = key.choice("ramp", &names.iter().map(String::as_str).collect::<Vec<_>>())
        else {
            continue;
        };
        let shades = match value.list().map(colour).collect::<Vec<_>>()[..] {
            [plain] => {
                let [shadow, light] = [0x1c1430, 0xfff4d8].map(rgb);
                vec![
                    mix(plain, shadow, 0.8),
                    mix(plain, shadow, 0.55),
                    mix(plain, shadow, 0.27),
                    plain,
                    mix(plain, light, 0.3),
                    mix(plain, light, 0.62),
                ]
            }
            ref shades => shades.to_vec(),
        };
        if shades.len() != 6 {
            value.report(
                Code::BadValue,
                "a ramp has six shades",
                "give all six from the darkest, or one colour for the rest to be made from",
            );
        }
        changes
            .extend((0..6).zip(shades).map(|(shade, colour)| (RAMPS[index].1.at(shade), colour)));
    }
    changes
}

fn colour(node: Node) -> Rgb {
    let digits = node.raw_text().strip_prefix('#').filter(|digits| digits.len() == 6);
    let hex = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    if hex.is_none() && node.is_text() {
        node.report(Code::BadValue, "this is not a colour", "write one such as \"#c4935f\"");
    }
    rgb(hex.unwrap_or(0))
}
