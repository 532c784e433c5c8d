//! The files of conversations, and the nodes in them.

use super::document::{Document, DocumentReader};
use super::names::Names;
use super::node::Node;
use crate::Diagnostic;
use crate::sources::Reader;

/// The folder of conversations. They may lie beside scenario.toml too.
pub const FOLDER: &str = "conversations";

const MAX_FILES: usize = 500;
const MAX_NODES: usize = 9999;

/// The headers that make a node a companion's remark.
const OF_REMARKS: [&str; 3] = ["companion", "on", "place"];

pub(super) fn file_names(files: &Reader) -> Vec<String> {
    let inside = files.names_in(FOLDER).into_iter().map(|name| format!("{FOLDER}/{name}"));
    let all = files.names_at_top().into_iter().map(str::to_owned).chain(inside);
    all.filter(|name| name.to_ascii_lowercase().ends_with(".yarn")).collect()
}

pub(super) fn read(reader: &mut DocumentReader) -> Result<Vec<Document>, Diagnostic> {
    let names = file_names(reader.files);
    if let Some(extra) = names.get(MAX_FILES) {
        let why = format!("the limit is {MAX_FILES} files of conversations. Join some of them");
        return Err(Diagnostic::in_file(crate::Code::OverLimit, extra, why));
    }
    names.iter().map(|name| reader.read_conversations(name)).collect()
}

pub(super) struct Conversations<'a> {
    pub(super) titles: Names,
    /// In the order of `titles`.
    pub(super) nodes: Vec<Node<'a>>,
    /// For each node, whether anything asks if it has been visited.
    pub(super) is_watched: Vec<bool>,
}

impl<'a> Conversations<'a> {
    pub(super) fn new(files: &'a [Document]) -> Self {
        let entries = || files.iter().flat_map(|file| file.root().entries());
        if let Some((extra, _)) = entries().nth(MAX_NODES) {
            extra.one_too_many(MAX_NODES, "nodes");
        }
        let mut titles = Names::new("node", entries().take(MAX_NODES).map(|(title, _)| title));
        titles.remedy = format!("write it in a .yarn file, in the folder {FOLDER}");
        let nodes: Vec<_> = entries().take(MAX_NODES).map(|(_, node)| node).collect();
        let mut is_watched = vec![false; nodes.len()];
        for &asker in &nodes {
            super::richer::each_field(vec![asker], &mut |field, title| {
                let Some(index) = (field == "visited").then(|| titles.position(title)).flatten()
                else {
                    return;
                };
                is_watched[index] = true;
                if is_remark(nodes[index]) && !is_remark(asker) {
                    let what = "the story cannot turn on whether a remark was made";
                    title.report(crate::Code::Conflict, what, "only another remark can ask this");
                }
            });
        }
        for (node, (title, _)) in nodes.iter().zip(entries()) {
            if is_remark(*node) {
                // Nothing names a remark, and yet it is used.
                titles.find(title);
            } else if let Some(when) = node.get("when").given() {
                let advice = "for a companion's remark, add `companion:`. Otherwise use <<if>>";
                when.report(crate::Code::NoEffect, "`when` would have no effect here", advice);
            }
        }
        Self { titles, nodes, is_watched }
    }

    pub(super) fn remarks(&self) -> impl DoubleEndedIterator<Item = (&str, Node<'a>)> {
        let all = self.titles.all().iter().map(String::as_str).zip(self.nodes.iter().copied());
        all.filter(|&(_, node)| is_remark(node))
    }
}

pub(super) fn is_remark(node: Node) -> bool {
    OF_REMARKS.iter().any(|header| node.get(header).given().is_some())
}
