//! Finding things by name, and guessing which name a misspelt one stands for.

use std::cell::RefCell;
use std::collections::HashMap;

use super::node::Node;
use crate::outline::Thing;
use crate::problem::Spot;

/// Names longer than this are not compared, as the time for that grows with the square.
const MAX_COMPARED: usize = 80;

/// The most names that advice lists.
const MAX_LISTED: usize = 14;

/// The things of one kind, numbered from 0 in the order of their file.
pub(super) struct Names {
    what: &'static str,
    names: Vec<String>,
    by_lower_case: HashMap<String, usize>,
    /// Where each is defined, and then wherever it is asked for.
    spots: RefCell<Vec<Vec<Spot>>>,
    /// In lower case, text that may define more of them and has a complaint of its own.
    lost: String,
    /// Whether one of them has no name that could be read.
    pub(super) has_gap: bool,
    /// How to add one.
    pub(super) remedy: String,
}

impl Names {
    pub(super) fn new<'a>(what: &'static str, nodes: impl Iterator<Item = Node<'a>>) -> Self {
        let mut new = Self {
            what,
            names: Vec::new(),
            by_lower_case: HashMap::new(),
            spots: RefCell::default(),
            lost: String::new(),
            has_gap: false,
            remedy: String::new(),
        };
        for (index, node) in nodes.enumerate() {
            let (name, whole_name) = (node.name(super::MAX_LABEL), node.text().to_lowercase());
            if *new.by_lower_case.entry(whole_name).or_insert(index) != index && node.is_text() {
                node.complain(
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

    /// The number of the thing that `node` names. Letter case does not matter.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        let name = node.text();
        let lower_case = name.to_lowercase();
        let found = self.by_lower_case.get(&lower_case).copied().filter(|_| node.is_text());
        match found {
            Some(index) => self.spots.borrow_mut()[index].push(node.spot()),
            None if node.is_text() => {
                let is_explained =
                    self.has_gap || !name.is_empty() && self.lost.contains(&lower_case);
                if !is_explained {
                    let what = format!("there is no {} called {name:?}", self.what);
                    node.complain_with(what, || self.advice(&name));
                }
            }
            None => {}
        }
        found
    }

    fn advice(&self, wrong: &str) -> String {
        let advice = suggest(wrong, self.names.iter().map(String::as_str));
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

/// The name that `wrong` is most likely a slip for.
pub(super) fn nearest<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = Some(wrong).filter(|wrong| wrong.len() <= MAX_COMPARED)?.to_lowercase();
    let allowed = (wrong.chars().count() / 3).max(1);
    let close_in_length = names.filter(|name| name.len().abs_diff(wrong.len()) <= allowed * 2);
    let distances =
        close_in_length.map(|name| (strsim::osa_distance(&wrong, &name.to_lowercase()), name));
    distances.filter(|&(distance, _)| distance <= allowed).min().map(|(_, name)| name)
}

/// What to tell an author who wrote `wrong` in place of one of `names`.
pub(crate) fn suggest<'a>(wrong: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let part = wrong.to_lowercase();
    let longer =
        || names.clone().find(|name| part.len() > 2 && name.to_lowercase().contains(&part));
    if let Some(name) = nearest(wrong, names.clone()).or_else(longer) {
        return format!("did you mean `{name}`?");
    }
    let listed: Vec<_> = names.clone().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    match names.count() {
        0 => "none has been defined".to_owned(),
        1..=MAX_LISTED => format!("use one of {}", listed.join(", ")),
        count => format!("use one of {}, or {} others", listed.join(", "), count - MAX_LISTED),
    }
}
