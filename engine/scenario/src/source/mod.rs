//! Reading a scenario in our own source form: TOML, with maps drawn in ASCII and things referred
//! to by name. docs/scenarios.md describes it.

mod catalogue;
mod changes;
mod conditions;
mod document;
mod grid;
mod guess;
mod legend;
mod map;
mod map_files;
mod messages;
mod names;
mod node;
mod people;
mod richer;
mod room;
mod scene;
mod slips;
mod standard;
mod syntax;
mod tiles;

use std::sync::Arc;

use dryfork_core::notes::Objective;
use dryfork_core::{Place, Script};
use dryfork_formats::character::MAX_RANK;
use dryfork_formats::savegame::Position;
use dryfork_render::vocabulary::Subject;

use crate::draft::{ATTRIBUTES, Draft, MAX_PARTY};
use crate::folder::Folder;
use crate::outline::{Drawing, Look, Outline};
use crate::problem::{File, Problem, Spot};
use crate::{Error, Walkthrough};
use catalogue::Catalogue;
use document::{Document, Library};
use grid::Atlas;
use map_files::Maps;
use names::Names;
use node::Node;
use people::People;

pub(crate) use document::MAX_FILE;
pub(crate) use grid::MAX_SIDE;
pub(crate) use guess::suggest;

/// The file by which this form is known.
pub(crate) const FILE: &str = "scenario.toml";

const WALKTHROUGH_FILE: &str = "walkthrough.keys";

/// The files besides skills.toml. Any of them may be left out.
const PARTS: [&str; 6] =
    ["items.toml", "shops.toml", "monsters.toml", "story.toml", "people.toml", "messages.toml"];

/// The version of the source form that this compiler reads.
const FORMAT: u32 = 1;

/// The most letters in a title or a name.
pub(crate) const MAX_LABEL: usize = 60;

/// The rules use no more than these.
const MAX_RANKS: usize = 7;
const MAX_NATIONALITIES: usize = 5;

const MAX_OBJECTIVES: usize = 999;
const MAX_SPARE: usize = 999;

pub(crate) fn read(folder: &Folder, walkthrough: Walkthrough) -> Result<Draft, Error> {
    let mut library = Library::new(folder);
    let index = library.read(FILE)?;
    if is_too_new(index.root().need("format")) {
        // What the rest means cannot be known, so to judge it would be noise.
        return Err(Error::of_mistakes(index.mistakes()));
    }
    let has_own_skills = folder.holds(standard::SKILL_FILE)?;
    let mut parts =
        vec![if has_own_skills { library.read(standard::SKILL_FILE)? } else { standard::skills() }];
    for name in PARTS {
        parts.push(library.read_if_there(name)?);
    }
    let maps = Maps::read(&mut library, index.root().need("maps"))?;

    let mut draft = understand(index.root(), std::array::from_fn(|part| parts[part].root()), &maps);
    if !has_own_skills {
        standard::withdraw_idle_skills(&mut draft);
    }
    draft.outline.unlisted = maps.unlisted;
    let documents = [&index].into_iter().chain(&parts).chain(&maps.documents);
    let mut mistakes: Vec<_> = documents.flat_map(Document::mistakes).collect();
    if folder.holds(WALKTHROUGH_FILE)? {
        let text = folder.text(WALKTHROUGH_FILE, document::MAX_FILE);
        let file =
            text.map(|(path, text)| Arc::new(File { path: path.display().to_string(), text }));
        let flaw = match file {
            Ok(file) => read_walkthrough(file, &mut draft),
            Err(why) => Some(Problem::error(why.text)),
        };
        match (flaw, walkthrough) {
            (Some(flaw), Walkthrough::Optional) => {
                draft.warnings.push(flaw.at(None, Walkthrough::LEFT_OUT).without_level())
            }
            (flaw, _) => mistakes.extend(flaw),
        }
    }
    if mistakes.is_empty() { Ok(draft) } else { Err(Error::of_mistakes(mistakes)) }
}

fn is_too_new(node: Node) -> bool {
    let format: u32 = node.number(1..=u32::MAX.into());
    if format > FORMAT {
        node.complain(
            format!("this scenario has format {format}, which needs a newer Dry Fork"),
            format!("this one reads format {FORMAT}"),
        );
    }
    format > FORMAT
}

/// Gives what is wrong with it, if anything is.
fn read_walkthrough(file: Arc<File>, draft: &mut Draft) -> Option<Problem> {
    if file.text.trim().is_empty() {
        return None;
    }
    let Err(error) = Script::parse(&file.path, file.text.as_bytes()) else {
        draft.notes.walkthrough.clone_from(&file.text);
        draft.outline.walkthrough = Some(file);
        return None;
    };
    let spot = Spot::word_at(&file, error.line, error.column);
    Some(Problem::error("the walkthrough cannot be read").at(Some(spot), error.problem))
}

fn understand(index: Node, [catalogue @ .., people, messages]: [Node; 7], maps: &Maps) -> Draft {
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
        "deadline",
        "spare",
    ]);
    let mut nationalities = Names::new(
        "nationality",
        some_of(index.get("nationalities"), MAX_NATIONALITIES, "nationalities"),
    );
    nationalities.has_gap |= nationalities.all().is_empty() && index.may_mean("nationalities");
    nationalities.remedy = format!("add it to `nationalities` in {FILE}");
    let title = index.need("title").name(MAX_LABEL);
    let mut draft = Draft {
        intro: vec![String::new(), title, index.get("tagline").text(), "Press any key.".to_owned()],
        messages: messages::read(messages),
        ranks: some_of(index.get("ranks"), MAX_RANKS, "ranks")
            .map(|rank| rank.name(MAX_RANK))
            .collect(),
        attributes: ATTRIBUTES.map(str::to_owned).into(),
        nationalities: nationalities.all().into(),
        ..Draft::default()
    };
    standard::fill_in(&mut draft);
    draft.notes.id = index.need("id").name(MAX_LABEL);
    draft.notes.seed = index.get("seed").number(0..=u32::MAX.into());

    let looks = looks([catalogue[1], catalogue[3], people], maps);
    let catalogue = Catalogue::read(catalogue, &mut draft);
    let people = People::read(people, &nationalities, &catalogue, &mut draft);
    let party = some_of(index.need("party"), MAX_PARTY, "members of the party");
    draft.party = party.filter_map(|member| people.find(member)).collect();

    let atlas = maps.atlas();
    let files = maps.documents.iter().map(Document::root);
    let flags = richer::flags(files.clone());
    let context = map::Context {
        catalogue: &catalogue,
        people: &people,
        atlas: &atlas,
        flags: &flags,
        draft: &draft,
    };
    let mut built: Vec<_> =
        (0..).zip(files).map(|(location, file)| map::read(file, location, context)).collect();
    let demands: Vec<_> = built.iter_mut().map(|map| std::mem::take(&mut map.demands)).collect();

    let start = index.need("start").fields(&["map", "at", "hour", "paragraph"]);
    draft.start = atlas.position(start);
    draft.hour = start.get("hour").given().map_or(standard::HOUR, |hour| hour.number(0..=23));
    let deadline = richer::deadline(index.get("deadline"), draft.hour, &catalogue, &flags);
    let targets = richer::gather(built, &atlas.grids, (&flags, deadline), &mut draft);
    draft.notes.opening_paragraph = Some(catalogue.paragraphs.id(start.need("paragraph")));
    let objectives = index.get("objectives").list_up_to(MAX_OBJECTIVES, "objectives");
    draft.notes.objectives =
        objectives.map(|table| objective(table, &catalogue, &atlas, &flags)).collect();

    let Catalogue { skills, items, shops, monsters, paragraphs, .. } = &catalogue;
    let named = [skills, items, shops, monsters, paragraphs, &people.names];
    draft.outline = Outline {
        start: Some(start.get("at").spot()),
        spare: index
            .get("spare")
            .list_up_to(MAX_SPARE, "spare names")
            .map(|name| name.text().to_lowercase())
            .collect(),
        maps: atlas
            .grids
            .iter()
            .zip(demands)
            .map(|(grid, demands)| Drawing { demands, ..grid.outline() })
            .collect(),
        looks,
        objectives: index.get("objectives").list().map(|table| table.get("text").spot()).collect(),
        things: named.into_iter().flat_map(Names::things).collect(),
        map_list: Some(index.get("maps").spot()),
        ..Outline::default()
    };
    for (location, entry) in targets {
        draft.outline.maps[location].legend[entry].is_named_elsewhere = true;
    }
    draft
}

fn looks([items, monsters, people]: [Node; 3], maps: &Maps) -> Vec<Look> {
    let files = [(Subject::Item, items), (Subject::Monster, monsters), (Subject::Person, people)];
    let things = files
        .into_iter()
        .flat_map(|(subject, file)| file.entries().map(move |(_, table)| (subject, table)));
    let places = maps.documents.iter().map(|map| (Subject::Place, map.root()));
    let look = |(subject, table): (Subject, Node)| {
        let look = table.is_table().then(|| table.get("look")).filter(|look| look.is_text())?;
        Some(Look { subject, text: look.text(), spot: look.spot() })
    };
    places.chain(things).filter_map(look).collect()
}

/// A list of from 1 to `limit` things.
fn some_of<'a>(list: Node<'a>, limit: usize, things: &str) -> impl Iterator<Item = Node<'a>> {
    if list.given().is_some() && list.list().len() == 0 {
        list.complain(format!("there are no {things}"), "add at least one");
    }
    list.list_up_to(limit, things)
}

fn objective(table: Node, catalogue: &Catalogue, atlas: &Atlas, flags: &Names) -> Objective {
    let table = table.fields(&["text", "where", "until"]);
    let until = table.get("until").fields(&["item", "paragraph", "changed", "visited", "flag"]);
    let place = |node: Node| {
        let Position { x, y, location } = atlas.position(node.given()?.fields(&["map", "at"]));
        Some([location, x, y])
    };
    let flag = until.get("flag").given().map(|name| {
        if let Some(changed) = until.get("changed").given() {
            changed.complain("an objective cannot wait for both `changed` and `flag`", "keep one");
        }
        let Place { location, x, y } = Place::of_flag(flags.id(name));
        [location, x, y]
    });
    Objective {
        text: table.need("text").text(),
        at: place(table.get("where")),
        until_item: until.get("item").given().map(|item| catalogue.items.id(item)),
        until_changed: flag.or(place(until.get("changed"))),
        until_paragraph: until.get("paragraph").given().map(|name| catalogue.paragraphs.id(name)),
        until_visited: until
            .get("visited")
            .given()
            .and_then(|map| atlas.names.find(map))
            .map(|location| location as u8),
    }
}
