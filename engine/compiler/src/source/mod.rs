//! Reading a scenario in our own source form: TOML, with maps drawn in ASCII and things referred
//! to by name. docs/scenarios.md describes it.

pub(crate) mod art;
mod capacity;
mod catalogue;
mod changes;
mod conditions;
mod conversations;
mod document;
mod grid;
mod legend;
mod map;
mod map_files;
mod messages;
mod names;
mod node;
mod objectives;
mod people;
mod plot;
mod prose;
mod quests;
mod richer;
mod scene;
mod standard;
mod suggest;
mod syntax;
mod syntax_errors;
mod tactics;
mod talk;
mod tiles;
pub mod tree;
mod triggers;
mod yarn;

use crate::Code;
use std::mem::take;
use std::sync::Arc;

use dryfork_core::plot::file::{self as plot_file, Plot};
use dryfork_formats::character::MAX_RANK;
use dryfork_render::vocabulary::Subject;

use crate::Walkthrough;
use crate::diagnostic::{Diagnostic, Errors};
use crate::outline::{Drawing, Look, Outline};
use crate::parsed::{ATTRIBUTES, MAX_PARTY, ParsedScenario};
use crate::sources::Reader;
use crate::span::File;
use catalogue::Catalogue;
use conversations::Conversations;
use document::{Document, DocumentReader};
use grid::{Grids, LegendEntry};
use map_files::Maps;
use names::Names;
use node::Node;
use people::People;
use plot::PlotBuilder;
use quests::Quests;

pub use conversations::FOLDER as CONVERSATIONS_FOLDER;
pub use document::MAX_FILE;
pub use grid::MAX_SIDE;
pub use standard::skill_names as standard_skills;
pub(crate) use suggest::{guess_in, suggest};
pub use yarn::COMMANDS;

/// The file by which this form is known.
pub const FILE: &str = "scenario.toml";

/// The folder of the maps' files.
pub const MAPS_FOLDER: &str = "maps";

const WALKTHROUGH_FILE: &str = "walkthrough.keys";

/// The files besides skills.toml. Any of them may be left out.
const PARTS: [&str; 6] =
    ["items.toml", "shops.toml", "monsters.toml", "story.toml", "people.toml", "messages.toml"];

/// The newest version of the source form. From this one on, text is prose.
const FORMAT: u32 = 2;

/// The most letters in a title or a name.
pub const MAX_LABEL: usize = 60;

/// The rules use no more than these.
const MAX_RANKS: usize = 7;
const MAX_NATIONALITIES: usize = 5;

const MAX_OBJECTIVES: usize = 999;
const MAX_SPARE: usize = 999;

/// The other files that [`read`] will look for.
pub(crate) fn file_names(files: &Reader) -> Vec<String> {
    let Ok(index) = DocumentReader::new(files).read(FILE) else { return Vec::new() };
    let maps = map_files::listed(index.root().get("maps")).map(|(_, _, file)| file);
    let fixed = [standard::SKILL_FILE, WALKTHROUGH_FILE, art::FILE].into_iter().chain(PARTS);
    let of_plot = conversations::file_names(files).into_iter().chain([quests::FILE.to_owned()]);
    fixed
        .map(str::to_owned)
        .chain(maps)
        .chain(art::file_names(files))
        .chain(of_plot.filter(|_| has_prose(index.root())))
        .chain(
            [tactics::PERKS_FILE, tactics::ORDERS_FILE]
                .map(str::to_owned)
                .into_iter()
                .filter(|_| tactics::is_chosen(index.root())),
        )
        .collect()
}

pub(crate) fn read(files: &Reader, walkthrough: Walkthrough) -> Result<ParsedScenario, Errors> {
    let mut reader = DocumentReader::new(files);
    let index = reader.read(FILE)?;
    if is_too_new(index.root().need("format")) {
        // What the rest means cannot be known, so to judge it would be noise.
        return Err(Errors(index.mistakes()));
    }
    let has_own_skills = files.holds(standard::SKILL_FILE)?;
    let mut parts =
        vec![if has_own_skills { reader.read(standard::SKILL_FILE)? } else { standard::skills() }];
    for name in PARTS {
        parts.push(reader.read_if_there(name)?);
    }
    let maps = Maps::read(&mut reader, index.root().need("maps"))?;
    // A source of format 1 may have files of these names for some other purpose.
    let (quests, talks) = match has_prose(index.root()) {
        true => (reader.read_if_there(quests::FILE)?, conversations::read(&mut reader)?),
        false => (Document::parse(quests::FILE, String::new()), Vec::new()),
    };
    parts.push(quests);
    for (name, standard) in [
        (tactics::PERKS_FILE, standard::perks as fn() -> _),
        (tactics::ORDERS_FILE, standard::orders),
    ] {
        parts.push(match tactics::is_chosen(index.root()) {
            true if files.holds(name)? => reader.read(name)?,
            // The standard orders name standard skills.
            true if name == tactics::PERKS_FILE || !has_own_skills => standard(),
            _ => Document::parse(name, String::new()),
        });
    }

    parts.push(reader.read_if_there(art::FILE)?);

    let roots = std::array::from_fn(|part| parts[part].root());
    let mut parsed = read_documents(index.root(), roots, &maps, &talks, files);
    if !has_own_skills {
        standard::hide_unused_skills(&mut parsed);
    }
    parsed.outline.unlisted = maps.unlisted;
    let documents = [&index].into_iter().chain(&parts).chain(&maps.documents).chain(&talks);
    let mut mistakes: Vec<_> = documents.flat_map(Document::mistakes).collect();
    if files.holds(WALKTHROUGH_FILE)? {
        let file = files.text(WALKTHROUGH_FILE, document::MAX_FILE);
        let read = file.and_then(|file| read_walkthrough(file, &mut parsed));
        mistakes.extend(walkthrough.downgrade_error(read, &mut parsed.warnings).err());
    }
    if mistakes.is_empty() { Ok(parsed) } else { Err(Errors(mistakes)) }
}

fn has_prose(index: Node) -> bool {
    index.get("format").number::<u32>(1..=u32::MAX.into()) >= 2
}

fn is_too_new(node: Node) -> bool {
    let format: u32 = node.number(1..=u32::MAX.into());
    if format > FORMAT {
        node.report(
            Code::NewerFormat,
            format!("this scenario has format {format}, which needs a newer Dry Fork"),
            format!("this one reads up to format {FORMAT}"),
        );
    }
    format > FORMAT
}

fn read_walkthrough(file: Arc<File>, parsed: &mut ParsedScenario) -> Result<(), Diagnostic> {
    if !file.text.trim().is_empty() {
        crate::walkthrough::parse(&file)?;
        parsed.notes.walkthrough.clone_from(&file.text);
        parsed.outline.walkthrough = Some(file);
    }
    Ok(())
}

fn read_documents(
    index: Node,
    [catalogue @ .., people, messages, quests, perks, orders, art]: [Node; 11],
    maps: &Maps,
    talks: &[Document],
    reader: &Reader,
) -> ParsedScenario {
    let index = index.fields(&[
        "format",
        "id",
        "edition",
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
        "counters",
        "speakers",
        "fights",
        "tuned_for",
        "spare",
    ]);
    let mut nationalities = Names::new(
        "nationality",
        some_of(index.get("nationalities"), MAX_NATIONALITIES, "nationalities"),
    );
    nationalities.has_gap |= nationalities.all().is_empty() && index.may_mean("nationalities");
    nationalities.remedy = format!("add it to `nationalities` in {FILE}");
    let title = index.need("title").name(MAX_LABEL);
    let mut parsed = ParsedScenario {
        intro: vec![String::new(), title, index.get("tagline").text(), "Press any key.".to_owned()],
        messages: messages::read(messages),
        ranks: some_of(index.get("ranks"), MAX_RANKS, "ranks")
            .map(|rank| rank.name(MAX_RANK))
            .collect(),
        attributes: ATTRIBUTES.map(str::to_owned).into(),
        nationalities: nationalities.all().into(),
        ..ParsedScenario::default()
    };
    standard::fill_in(&mut parsed);
    parsed.notes.id = index.need("id").name(MAX_LABEL);
    parsed.names.edition = index.get("edition").given().map_or(1, |node| node.number(1..=65_535));
    parsed.names.maps.clone_from(&maps.stems);
    parsed.notes.seed = index.get("seed").number(0..=u32::MAX.into());

    parsed.tactics = tactics::is_chosen(index).then(Default::default);

    let [_, items, _, monsters, story] = catalogue;
    let maps_roots = maps.documents.iter().map(Document::root).collect();
    let of_fights =
        tactics::Files { index, perks, orders, items, monsters, people, maps: maps_roots };
    let grids = maps.grids(tiles::Tiles::read(art.get("tile")));
    let looks = looks([items, monsters, people, index.get("speakers")], maps, &grids);
    let plot = PlotBuilder::new(index, Quests::read(quests), has_prose(index));
    let catalogue = Catalogue::read(catalogue, &plot, &mut parsed);
    let people = People::read(people, &nationalities, &catalogue, &mut parsed);
    let party = some_of(index.need("party"), MAX_PARTY, "members of the party");
    parsed.party = party.filter_map(|member| people.find(member)).collect();

    match &mut parsed.tactics {
        Some(own) => *own = tactics::read(&of_fights, &catalogue, &people, &grids),
        None => tactics::refuse(&of_fights, &grids),
    }

    let talks = Conversations::new(talks);
    add_talkers(&plot, &grids, &talks, &people);
    let files = maps.documents.iter().map(Document::root);
    let scenes =
        files.clone().flat_map(richer::scenes_of).chain([items]).chain(talks.nodes.clone());
    let flags = richer::flags(scenes);
    let context = map::Context {
        catalogue: &catalogue,
        people: &people,
        grids: &grids,
        flags: &flags,
        plot: &plot,
        talks: &talks,
        shared: [items, story],
        parsed: &parsed,
    };
    let mut built: Vec<_> =
        (0..).zip(files).map(|(location, file)| map::read(file, location, context)).collect();
    let objectives = index.get("objectives").list_up_to(MAX_OBJECTIVES, "objectives");
    parsed.notes.objectives = objectives.map(|table| objectives::read(table, context)).collect();
    let drawings = grids.grids.iter().zip(&mut built).map(|(grid, map)| Drawing {
        demands: take(&mut map.demands),
        steps: take(&mut map.spots),
        ..grid.outline()
    });
    let drawings = drawings.collect();

    let (stages, stage_spots) = plot.quests.stages(quests, &plot, &grids).into_iter().unzip();
    let triggers: Vec<_> = built.iter_mut().map(|map| take(&mut map.triggers)).collect();
    let triggers = if triggers.iter().all(Vec::is_empty) { Vec::new() } else { triggers };
    let (rest, warnings) = plot.finish();
    let whole = Plot { stages, triggers, shops: catalogue.plot_shops(&parsed), ..rest };
    parsed.plot = (whole != Plot::default()).then_some(Plot { format: plot_file::FORMAT, ..whole });
    parsed.warnings = warnings;

    let start = index.need("start").fields(&["map", "at", "hour", "paragraph"]);
    parsed.start = grids.position(start);
    parsed.hour = start.get("hour").given().map_or(standard::HOUR, |hour| hour.number(0..=23));
    let deadline = richer::deadline(index.get("deadline"), parsed.hour, &catalogue, &flags);
    let targets = richer::gather(built, &grids.grids, (&flags, deadline), &mut parsed);
    parsed.notes.opening_paragraph = Some(catalogue.paragraphs.id(start.need("paragraph")));

    let Catalogue { skills, items, shops, monsters, paragraphs, .. } = &catalogue;
    let named =
        [skills, items, shops, monsters, paragraphs, &people.names, &plot.counters, &talks.titles];
    parsed.outline = Outline {
        start: Some(start.get("at").spot()),
        spare: index
            .get("spare")
            .list_up_to(MAX_SPARE, "spare names")
            .map(|name| name.text().to_lowercase())
            .collect(),
        maps: drawings,
        stages: stage_spots,
        looks,
        objectives: index.get("objectives").list().map(|table| table.get("text").spot()).collect(),
        things: named.into_iter().flat_map(Names::things).collect(),
        map_list: Some(index.get("maps").spot()),
        ..Outline::default()
    };
    parsed.gallery.sitters = art::sitters(story, &catalogue, &parsed.notes.people);
    art::read(art, reader, &grids, &catalogue, &mut parsed);
    for (location, entry) in targets {
        parsed.outline.maps[location].legend[entry].is_named_elsewhere = true;
    }
    parsed
}

/// Makes a speaker of each talker who has a look, and of any other cell whose name a line has.
fn add_talkers(plot: &PlotBuilder, grids: &Grids, talks: &Conversations, people: &People) {
    let entries = grids.grids.iter().flat_map(|grid| &grid.legend);
    let named = entries.filter(|entry| !entry.name.is_empty());
    for entry in named.clone() {
        if let Some(look) = entry.look() {
            plot.add_speaker(entry.name.clone(), look.text());
        }
    }
    let is_stranger =
        |entry: &&LegendEntry| people.names.position(entry.table.get("name")).is_none();
    plot.add_speakers_among(
        named.filter(is_stranger).map(|entry| entry.name.clone()),
        &talks.nodes,
    );
}

fn looks([items, monsters, people, speakers]: [Node; 4], maps: &Maps, grids: &Grids) -> Vec<Look> {
    let files = [
        (Subject::Item, items),
        (Subject::Monster, monsters),
        (Subject::Person, people),
        (Subject::Person, speakers),
    ];
    let talkers =
        grids.grids.iter().flat_map(|grid| &grid.legend).filter(|entry| entry.look().is_some());
    let things = files
        .into_iter()
        .flat_map(|(subject, file)| file.entries().map(move |(_, table)| (subject, table)));
    let places = maps.documents.iter().map(|map| (Subject::Place, map.root()));
    let look = |(subject, table): (Subject, Node)| {
        let look = table.is_table().then(|| table.get("look")).filter(|look| look.is_text())?;
        Some(Look { subject, text: look.text(), spot: look.spot() })
    };
    places
        .chain(things)
        .chain(talkers.map(|entry| (Subject::Person, entry.table)))
        .filter_map(look)
        .collect()
}

/// A list of from 1 to `limit` things.
fn some_of<'a>(list: Node<'a>, limit: usize, things: &str) -> impl Iterator<Item = Node<'a>> {
    if list.given().is_some() && list.list().len() == 0 {
        list.report(Code::BadValue, format!("there are no {things}"), "add at least one");
    }
    list.list_up_to(limit, things)
}
