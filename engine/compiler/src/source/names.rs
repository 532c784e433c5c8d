//! Finding things by name.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use super::node::Node;
use super::suggest::{self, Letters};
use crate::Code;
use crate::outline::Thing;
use crate::span::Spot;

/// The things of one kind, numbered from 0 in the order of their file.
pub(super) struct Names {
    what: &'static str,
    names: Vec<String>,
    by_lower_case: HashMap<String, usize>,
    /// Those of each name, counted at the first slip.
    letters: OnceCell<Vec<Letters>>,
    /// Where each is defined, and then wherever it is asked for.
    spots: RefCell<Vec<Vec<Spot>>>,
    /// In lower case, text that may define more of them and has a complaint of its own.
    lost: String,
    /// Whether one of them has no name that could be read.
    pub(super) has_gap: bool,
    /// How to add one.
    pub(super) remedy: String,
    /// Whether a conversation can name them with a `$`, and so with `_` for a space.
    pub(super) is_variable: bool,
}

impl Names {
    pub(super) fn new<'a>(what: &'static str, nodes: impl Iterator<Item = Node<'a>>) -> Self {
        let mut new = Self {
            what,
            names: Vec::new(),
            by_lower_case: HashMap::new(),
            letters: OnceCell::new(),
            spots: RefCell::default(),
            lost: String::new(),
            has_gap: false,
            remedy: String::new(),
            is_variable: false,
        };
        for (index, node) in nodes.enumerate() {
            let (name, whole_name) = (node.name(super::MAX_LABEL), node.text().to_lowercase());
            if *new.by_lower_case.entry(whole_name).or_insert(index) != index && node.is_text() {
                node.report(
                    Code::Duplicate,
                    format!("another {what} is called {name:?}"),
                    "give each a name of its own",
                );
                new.has_gap = true;
            }
            new.has_gap |= name.is_empty();
            new.names.push(name);
            new.spots.get_mut().push(vec![node.spot()]);
        }
        new
    }

    /// The names of a table's first `limit` entries.
    pub(super) fn of_table(what: &'static str, table: Node, limit: usize, things: &str) -> Self {
        let mut names = Self::new(what, table.entries_up_to(limit, things).map(|(key, _)| key));
        names.lost = table.lost_text().unwrap_or_default().to_owned();
        names.lost.extend(table.entries().skip(limit).map(|(key, _)| key.text().to_lowercase()));
        let path = table.spot().file.path.clone();
        let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
        if file.contains('.') {
            names.remedy = format!("add it to {file}");
        }
        names
    }

    /// Each of them, with its place and its mentions.
    pub(super) fn things(&self) -> impl Iterator<Item = Thing> {
        (1..).zip(&self.names).zip(self.spots.take()).map(|((number, name), mut mentions)| Thing {
            number,
            kind: self.what,
            name: name.clone(),
            spot: mentions.remove(0),
            mentions,
        })
    }

    pub(super) fn all(&self) -> &[String] {
        &self.names
    }

    fn look_up(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        let others = || [name.replace('_', " "), name.replace(' ', "_")];
        let respelt = || others().iter().find_map(|other| self.by_lower_case.get(other));
        self.by_lower_case.get(&name).or_else(|| self.is_variable.then(respelt)?).copied()
    }

    /// The number of the thing that `node` names, with no complaint and no mention.
    pub(super) fn position(&self, node: Node) -> Option<usize> {
        node.is_text().then(|| self.look_up(&node.text()))?
    }

    /// The number of a thing whose name is part of the text of `node`.
    pub(super) fn mention(&self, name: &str, node: Node) -> Option<usize> {
        self.look_up(name).inspect(|&index| self.spots.borrow_mut()[index].push(node.spot()))
    }

    /// The number of the thing that `node` names. Letter case does not matter.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        let name = node.text();
        let lower_case = name.to_lowercase();
        let found = self.look_up(&name).filter(|_| node.is_text());
        match found {
            Some(index) => self.spots.borrow_mut()[index].push(node.spot()),
            None if node.is_text() => {
                let is_explained =
                    self.has_gap || !name.is_empty() && self.lost.contains(&lower_case);
                if !is_explained {
                    let what = format!("there is no {} called {name:?}", self.what);
                    node.report_with(Code::UnknownName, what, || self.advice(&name));
                }
            }
            None => {}
        }
        found
    }

    fn advice(&self, wrong: &str) -> String {
        let names = self.names.iter().map(String::as_str);
        let counts = self.letters.get_or_init(|| names.clone().map(suggest::letters).collect());
        let nearest = suggest::nearest_counted(wrong, names.clone().zip(counts.iter().copied()));
        let advice = suggest::advise(nearest, wrong, names);
        if advice.ends_with('?') || self.remedy.is_empty() {
            advice
        } else if self.names.is_empty() {
            self.remedy.clone()
        } else {
            format!("{}, or {advice}", self.remedy)
        }
    }

    /// The same, counted from 1, with 0 for nothing.
    pub(super) fn id<T: TryFrom<usize> + Default>(&self, node: Node) -> T {
        self.find(node).and_then(|index| T::try_from(index + 1).ok()).unwrap_or_default()
    }
}
