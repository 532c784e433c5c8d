//! Renaming a thing, or throwing it away, wherever it is named.

use dryfork_compiler::limits::MAX_LABEL;

use crate::uses::{self, Form, Kind, Mention, is_same};
use crate::{Files, Refusal, Step, edit, refuse, toml_file};

/// A name with no quotes round it would end at any of these.
const ENDS_A_BARE_NAME: [&str; 9] = [":", ",", "#", "<<", ">>", "//", "\\", "\"", "->"];

const ENDS_OF_A_QUEST: [&str; 2] = ["done", "failed"];

/// The fields that hold a test.
const TESTS: [&str; 4] = ["if", "check", "need", "when"];

/// The fields that a thing can do without.
const OPTIONAL: [&str; 4] = ["weapon", "armour", "face", "tool"];

/// One thing, as it is told from the others.
struct Subject<'a> {
    kind: Kind,
    within: Option<&'a str>,
    name: &'a str,
    /// A line knows its speaker by name alone, so a person and each cell of that name are one.
    is_somebody: bool,
    /// Whether a name under `spare` or in art.toml can be of nothing else.
    is_the_only_one: bool,
}

impl<'a> Subject<'a> {
    fn new(all: &[Mention], kind: Kind, within: Option<&'a str>, name: &'a str) -> Self {
        let namesakes = || all.iter().filter(|it| is_same(&it.name, name));
        let is_somebody = kind == Kind::Person
            || kind == Kind::Cell && namesakes().any(|it| it.kind == Kind::Person);
        let mut subject = Self { kind, within, name, is_somebody, is_the_only_one: false };
        subject.is_the_only_one = namesakes().all(|it| !it.defines || subject.is(it));
        subject
    }

    fn is(&self, mention: &Mention) -> bool {
        is_same(&mention.name, self.name) && self.is_of_its_kind(mention)
    }

    fn is_of_its_kind(&self, mention: &Mention) -> bool {
        let has_a_figure = self.is_somebody || self.kind == Kind::Monster;
        match mention.kind {
            Kind::Any if mention.field == "spare" => self.is_the_only_one,
            Kind::Any => has_a_figure,
            Kind::Person | Kind::Cell if self.is_somebody => true,
            kind => {
                let both = self.within.zip(mention.within.as_deref());
                kind == self.kind && both.is_none_or(|(one, other)| is_same(one, other))
            }
        }
    }
}

pub(crate) fn rename(
    files: &mut Files,
    kind: Kind,
    within: Option<&str>,
    from: &str,
    to: &str,
) -> Result<(), Refusal> {
    if matches!(kind, Kind::Flag | Kind::Counter | Kind::Any) {
        return refuse("flags and counters are renamed under Files");
    }
    if !(1..=MAX_LABEL).contains(&to.chars().count()) || to.contains(char::is_control) {
        return refuse(format!("a name has from 1 to {MAX_LABEL} letters, on one line"));
    }
    let all = uses::all(files);
    let subject = Subject::new(&all, kind, within, from);
    let is_rival = |it: &Mention| it.defines && is_same(&it.name, to) && subject.is_of_its_kind(it);
    if !is_same(from, to) && all.iter().any(is_rival) {
        return refuse(format!("something else is called \"{to}\" already"));
    }
    for file in all.iter().filter(|it| subject.is(it) && it.form == Form::Key).map(|it| &it.file) {
        // What cannot be read of it may have the name too.
        toml_file::read(files, file)?;
    }
    // A stage called "done" ends its quest by that name, and a test for "done" passes at any that does.
    let end = ENDS_OF_A_QUEST.into_iter().find(|end| kind == Kind::Stage && is_same(end, from));
    if let Some((end, own)) = end.zip(all.iter().find(|it| it.defines && subject.is(it))) {
        let path = [&own.path[..own.path.len() - 1], &[Step::Key("ends".into())]].concat();
        edit::set(files, &own.file, &path, Some(end.into()))?;
    }
    let is_test = |it: &Mention| {
        it.path.iter().any(|step| matches!(step, Step::Key(key) if TESTS.contains(&&**key)))
    };
    let changes = |it: &Mention| subject.is(it) && it.name != to && !(end.is_some() && is_test(it));
    let new = |it: &Mention| changes(it).then(|| spelt(to, it.form)).transpose();
    // A key is found only where it first stands, and it may head several tables.
    while uses::respell(files, new)? {}
    Ok(())
}

fn spelt(name: &str, form: Form) -> Result<String, Refusal> {
    let unfit: &[&str] = if form == Form::Bare { &ENDS_A_BARE_NAME } else { &["\\"] };
    match (form, unfit.iter().find(|mark| name.contains(**mark))) {
        (Form::Key, _) => Ok(toml_file::key(name)),
        (Form::Text, _) => Ok(toml_file::quoted(name)),
        (_, Some(mark)) => {
            refuse(format!("a conversation has this name, so it cannot hold {mark}"))
        }
        (Form::Argument, None) => Ok(format!("\"{}\"", name.replace('"', "\\\""))),
        (Form::Bare, None) => Ok(name.to_owned()),
    }
}

/// A mention that is needed stays, and the compiler then points to it.
pub(crate) fn discard(files: &mut Files, kind: Kind, name: &str) -> Result<(), Refusal> {
    let all = uses::all(files);
    let subject = Subject { is_somebody: false, ..Subject::new(&all, kind, None, name) };
    let can_go = |it: &&Mention| match it.form {
        Form::Key => true,
        Form::Text => {
            matches!(it.path.last(), Some(Step::Index(_))) || OPTIONAL.contains(&&*it.field)
        }
        Form::Argument | Form::Bare => false,
    };
    // From the last, so that each place in a list still holds what it did.
    for mention in all.iter().rev().filter(|it| subject.is(it)).filter(can_go) {
        edit::set(files, &mention.file, &mention.path, None)?;
    }
    if kind == Kind::Node {
        crate::conversations::remove(files, name)?;
    }
    Ok(())
}
