//! Finding things by name, and guessing which name a misspelt one stands for.

use std::collections::HashMap;

use super::node::Node;

/// Names longer than this are not compared, as the time for that grows with the square.
const MAX_COMPARED: usize = 80;

/// The most names that advice lists.
const MAX_LISTED: usize = 14;

/// The things of one kind, numbered from 0 in the order of their file.
pub(super) struct Names {
    what: &'static str,
    names: Vec<String>,
    by_lower_case: HashMap<String, usize>,
}

impl Names {
    pub(super) fn new<'a>(what: &'static str, nodes: impl Iterator<Item = Node<'a>>) -> Self {
        let (mut names, mut by_lower_case) = (Vec::new(), HashMap::new());
        for (index, node) in nodes.enumerate() {
            let name = node.name(super::MAX_LABEL);
            if *by_lower_case.entry(name.to_lowercase()).or_insert(index) != index && node.is_text()
            {
                node.complain(
                    format!("another {what} is called {name:?}"),
                    "give each a name of its own",
                );
            }
            names.push(name);
        }
        Self { what, names, by_lower_case }
    }

    /// The names of a table's first `limit` entries.
    pub(super) fn of_table(what: &'static str, table: Node, limit: usize, things: &str) -> Self {
        Self::new(what, table.entries_up_to(limit, things).map(|(key, _)| key))
    }

    pub(super) fn all(&self) -> &[String] {
        &self.names
    }

    /// The number of the thing that `node` names. Letter case does not matter.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        let name = node.text();
        let found = self.by_lower_case.get(&name.to_lowercase()).copied();
        if found.is_none() && node.is_text() {
            let advice = || suggest(&name, self.names.iter().map(String::as_str));
            node.complain_with(format!("there is no {} called {name:?}", self.what), advice);
        }
        found.filter(|_| node.is_text())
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
pub(super) fn suggest<'a>(wrong: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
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
