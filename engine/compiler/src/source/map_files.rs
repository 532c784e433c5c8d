//! The files of maps/, and the list of them in scenario.toml.

use dryfork_formats::tables::MAPS_ON_DISK;

use super::document::{Document, DocumentReader};
use super::grid::Grids;
use super::node::Node;
use super::suggest::nearest;
use super::{FILE, MAPS_FOLDER, MAX_LABEL, some_of};
use crate::Code;
use crate::Diagnostic;

fn stem(name: &str) -> Option<&str> {
    name.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case("toml")).map(|(stem, _)| stem)
}

/// The names in the list of maps, each with its place in the list and the name of its file.
pub(super) fn listed(list: Node<'_>) -> impl Iterator<Item = (Node<'_>, &str, String)> {
    let nodes = some_of(list, MAPS_ON_DISK.iter().sum(), "maps");
    nodes.filter(|node| !node.name(MAX_LABEL).is_empty()).map(|node| {
        let name = stem(node.raw_text()).unwrap_or(node.raw_text());
        (node, name, format!("{MAPS_FOLDER}/{name}.toml"))
    })
}

pub(super) struct Maps {
    pub(super) documents: Vec<Document>,
    /// The name of each one's file, without its ending.
    pub(super) stems: Vec<String>,
    /// Whether the list names a file that was not read.
    has_gap: bool,
    /// The names of those that the list leaves out, without their endings.
    pub(super) unlisted: Vec<String>,
}

impl Maps {
    pub(super) fn read(reader: &mut DocumentReader, list: Node) -> Result<Self, Diagnostic> {
        let files = reader.files.names_in(MAPS_FOLDER);
        let mut unlisted: Vec<_> = files.iter().filter_map(|name| stem(name)).collect();
        let (mut documents, mut stems) = (Vec::new(), Vec::new());
        for (node, name, file) in listed(list) {
            unlisted.retain(|other| !other.eq_ignore_ascii_case(name));
            if reader.files.holds(&file)? {
                documents.push(reader.read(&file)?);
                stems.push(name.to_owned());
                continue;
            }
            let with_more = files.iter().find(|other| other.starts_with(&format!("{name}.")));
            let advice =
                match (with_more, nearest(name, files.iter().filter_map(|name| stem(name)))) {
                    (Some(other), _) => format!("rename maps/{other} to that"),
                    (None, Some(other)) => format!("did you mean `{other}`?"),
                    (None, None) => {
                        "add it, or mend this. It is the file's name, not the map's".into()
                    }
                };
            node.report(Code::MissingFile, format!("there is no file {file}"), advice);
        }
        let has_gap = documents.is_empty() || documents.len() < list.list().len();
        Ok(Self {
            documents,
            stems,
            has_gap,
            unlisted: unlisted.into_iter().map(str::to_owned).collect(),
        })
    }

    pub(super) fn grids(&self, tiles: super::tiles::Tiles) -> Grids<'_> {
        let mut grids =
            Grids::read(&self.documents.iter().map(Document::root).collect::<Vec<_>>(), tiles);
        grids.names.has_gap |= self.has_gap;
        if let Some(name) = self.unlisted.first() {
            grids.names.remedy =
                format!("if it is maps/{name}.toml, add \"{name}\" to `maps` in {FILE}");
        }
        grids
    }
}
