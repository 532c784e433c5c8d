//! Reading a scenario in our own source form: TOML, with maps drawn in ASCII and things referred
//! to by name. docs/scenarios.md describes it.

mod catalogue;
mod document;
mod grid;
mod legend;
mod map;
mod messages;
mod names;
mod node;
mod people;
mod tiles;

use dryfork_core::notes::Objective;
use dryfork_formats::character::MAX_RANK;
use dryfork_formats::savegame::Position;
use dryfork_formats::tables::MAPS_ON_DISK;

use crate::Error;
use crate::draft::{ATTRIBUTES, Draft, MAX_PARTY};
use crate::folder::Folder;
use catalogue::Catalogue;
use document::{Document, Library, report};
use grid::Atlas;
use names::Names;
use node::Node;
use people::People;

/// The file by which this form is known.
pub(crate) const FILE: &str = "scenario.toml";

const WALKTHROUGH_FILE: &str = "walkthrough.keys";
const PARTS: [&str; 7] = [
    "skills.toml",
    "items.toml",
    "shops.toml",
    "monsters.toml",
    "story.toml",
    "people.toml",
    "messages.toml",
];

/// The version of the source form that this compiler reads.
const FORMAT: u32 = 1;

/// The most letters in a title or a name.
const MAX_LABEL: usize = 60;

/// The rules use no more than these.
const MAX_RANKS: usize = 7;
const MAX_NATIONALITIES: usize = 5;

const MAX_OBJECTIVES: usize = 999;

pub(crate) fn read(folder: &Folder) -> Result<Draft, Error> {
    let mut library = Library::new(folder);
    let index = library.read(FILE)?;
    // What a file means is not judged until it is TOML of a known format, as that would be noise.
    report([&index])?;
    check_format(index.root().need("format"));
    report([&index])?;
    let parts = PARTS.iter().map(|name| library.read(name)).collect::<Result<Vec<_>, _>>()?;
    let maps = read_maps(&mut library, index.root().need("maps"))?;
    let documents = || [&index].into_iter().chain(&parts).chain(&maps);
    report(documents())?;

    let map_roots: Vec<_> = maps.iter().map(Document::root).collect();
    let mut draft =
        understand(index.root(), std::array::from_fn(|part| parts[part].root()), &map_roots);
    report(documents())?;
    for (location, map) in (0..).zip(&maps) {
        draft.origins.add_map(location, map.path.as_ref());
    }
    if folder.holds(WALKTHROUGH_FILE)? {
        let (path, text) = folder.text(WALKTHROUGH_FILE, document::MAX_FILE)?;
        if !text.trim().is_empty() {
            crate::check_script(&path, &text)?;
            draft.notes.walkthrough = text;
        }
    }
    Ok(draft)
}

fn check_format(node: Node) {
    let format: u32 = node.number(1..=u32::MAX.into());
    if format > FORMAT {
        node.complain(
            format!("this scenario has format {format}, which needs a newer Dry Fork"),
            format!("this one reads format {FORMAT}"),
        );
    }
}

fn read_maps(library: &mut Library, list: Node) -> Result<Vec<Document>, Error> {
    let mut maps = Vec::new();
    for node in list
        .list_up_to(MAPS_ON_DISK.iter().sum(), "maps")
        .filter(|node| !node.name(MAX_LABEL).is_empty())
    {
        let stem = node.raw_text();
        let file = format!("maps/{}.toml", stem.strip_suffix(".toml").unwrap_or(stem));
        if library.folder.holds(&file)? {
            maps.push(library.read(&file)?);
        } else {
            node.complain(format!("there is no file {file}"), "add it, or mend this name");
        }
    }
    Ok(maps)
}

fn understand(index: Node, [catalogue @ .., people, messages]: [Node; 7], maps: &[Node]) -> Draft {
    let index = index.fields(&[
        "format",
        "id",
        "title",
        "tagline",
        "seed",
        "ranks",
        "nationalities",
        "party",
        "maps",
        "start",
        "objectives",
    ]);
    let nationalities = Names::new(
        "nationality",
        some_of(index.need("nationalities"), MAX_NATIONALITIES, "nationalities"),
    );
    let title = index.need("title").name(MAX_LABEL);
    let mut draft = Draft {
        intro: vec![String::new(), title, index.get("tagline").text(), "Press any key.".to_owned()],
        messages: messages::read(messages),
        ranks: some_of(index.need("ranks"), MAX_RANKS, "ranks")
            .map(|rank| rank.name(MAX_RANK))
            .collect(),
        attributes: ATTRIBUTES.map(str::to_owned).into(),
        nationalities: nationalities.all().into(),
        ..Draft::default()
    };
    draft.notes.id = index.need("id").name(MAX_LABEL);
    draft.notes.seed = index.get("seed").number(0..=u32::MAX.into());

    let catalogue = Catalogue::read(catalogue, &mut draft);
    let people = People::read(people, &nationalities, &catalogue, &mut draft);
    let party = some_of(index.need("party"), MAX_PARTY, "members of the party");
    draft.party = party.filter_map(|member| people.find(member)).collect();

    let atlas = Atlas::read(maps);
    for (location, &file) in (0..).zip(maps) {
        let context =
            map::Context { catalogue: &catalogue, people: &people, atlas: &atlas, draft: &draft };
        let (map, hooks, notes) = map::read(file, location, context);
        draft.maps.push((location, map));
        draft.hooks.extend(hooks);
        draft.notes.locations.push(notes);
    }

    let start = index.need("start").fields(&["map", "at", "hour", "paragraph"]);
    draft.start = atlas.position(start);
    draft.hour = start.need("hour").number(0..=23);
    draft.notes.opening_paragraph = Some(catalogue.paragraphs.id(start.need("paragraph")));
    let objectives = index.get("objectives").list_up_to(MAX_OBJECTIVES, "objectives");
    draft.notes.objectives = objectives.map(|table| objective(table, &catalogue, &atlas)).collect();
    draft
}

/// A list of from 1 to `limit` things.
fn some_of<'a>(list: Node<'a>, limit: usize, things: &str) -> impl Iterator<Item = Node<'a>> {
    if list.given().is_some() && list.list().len() == 0 {
        list.complain(format!("there are no {things}"), "add at least one");
    }
    list.list_up_to(limit, things)
}

fn objective(table: Node, catalogue: &Catalogue, atlas: &Atlas) -> Objective {
    let table = table.fields(&["text", "where", "until"]);
    let until = table.get("until").fields(&["item", "paragraph", "changed", "visited"]);
    let place = |node: Node| {
        let Position { x, y, location } = atlas.position(node.given()?.fields(&["map", "at"]));
        Some([location, x, y])
    };
    Objective {
        text: table.need("text").text(),
        at: place(table.get("where")),
        until_item: until.get("item").given().map(|item| catalogue.items.id(item)),
        until_changed: place(until.get("changed")),
        until_paragraph: until.get("paragraph").given().map(|name| catalogue.paragraphs.id(name)),
        until_visited: until
            .get("visited")
            .given()
            .and_then(|map| atlas.names.find(map))
            .map(|location| location as u8),
    }
}
