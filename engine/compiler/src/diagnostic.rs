//! Something to tell an author: what is wrong, where in their files, and what to do about it.

use std::fmt::Display;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer};
use serde::Serialize;

use crate::Code;
use crate::span::{Span, Spot};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

/// An error or a warning. Programs tell them apart by `code`; `message` is for people.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    places: Box<Places>,
}

#[derive(Debug, Clone, Default)]
struct Places {
    /// The file that the message is about as a whole. It is empty for the whole scenario.
    whole_file: Option<String>,
    /// A place that the message itself names, and so is not quoted.
    named: Option<Spot>,
    /// Each with a few words about it. The first is the place to mend.
    marks: Vec<(Spot, String)>,
    /// What belongs to no place.
    help: Vec<String>,
}

/// The errors that keep a scenario from compiling. There is at least one.
pub(crate) struct Errors(pub(crate) Vec<Diagnostic>);

impl From<Diagnostic> for Errors {
    fn from(error: Diagnostic) -> Self {
        Self(vec![error])
    }
}

impl Diagnostic {
    /// An error with no place.
    pub fn error(code: Code, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, code, message: message.into(), places: Box::default() }
    }

    /// An error about a whole file, or with an empty name about the whole scenario.
    pub fn in_file(code: Code, name: &str, why: impl Display) -> Self {
        let mut error = Self::error(code, why.to_string());
        error.places.whole_file = Some(name.to_owned());
        error
    }

    /// The name, among the sources, of the file to mend.
    pub fn file(&self) -> Option<&str> {
        let name = self.spot().map(|spot| &spot.file.path).or(self.places.whole_file.as_ref());
        name.map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The part of that file to mend.
    pub fn span(&self) -> Option<Span> {
        self.spot().map(Spot::locate)
    }

    /// What to do, or what was found there: the words under the place, and then each line of help.
    pub fn fix(&self) -> Option<String> {
        let label = self.places.marks.first().map(|(_, label)| label);
        let lines: Vec<_> =
            label.into_iter().chain(&self.places.help).map(String::as_str).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The name that was probably meant, to be written in place of the one in its span.
    pub fn replacement(&self) -> Option<&str> {
        crate::source::guess_in(&self.places.marks.first()?.1)
    }

    /// Whether it is one sentence about a file, with nothing to quote.
    pub fn is_about_whole_file(&self) -> bool {
        self.places.whole_file.is_some()
    }

    /// As plain text that quotes the source, with each file's name put after `folder`.
    pub fn render(&self, folder: &Path) -> String {
        match self.severity {
            Severity::Error => self.render_as(Level::ERROR, folder),
            Severity::Warning => self.render_as(Level::WARNING, folder),
        }
    }

    /// The same, without "error: " or "warning: " before it.
    pub fn render_without_severity(&self, folder: &Path) -> String {
        self.render_as(Level::ERROR.no_name(), folder)
    }

    fn render_as(&self, level: Level, folder: &Path) -> String {
        let title = match self.places.whole_file.as_deref() {
            None => self.message.clone(),
            Some("") => format!("{}: {}", folder.display(), self.message),
            Some(name) => format!("{}: {}", folder.join(name).display(), self.message),
        };
        let mut group = Group::with_title(level.primary_title(title));
        for (index, (spot, label)) in self.places.marks.iter().enumerate() {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            group = spot.quote(folder, group, kind, label);
        }
        let group = group.elements(self.places.help.iter().map(|help| Level::HELP.message(help)));
        // A label may quote the author, control characters and all.
        let is_code = |letter: char| letter.is_control() && letter != '\n';
        Renderer::plain().render(&[group]).replace(is_code, "\u{FFFD}")
    }

    pub(crate) fn warning(code: Code, message: impl Into<String>) -> Self {
        Self::error(code, message).into_warning()
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Underlines a spot. A scenario with no source has none, and then the words stand alone.
    pub(crate) fn at(mut self, spot: Option<Spot>, words: impl Into<String>) -> Self {
        match spot {
            Some(spot) => self.places.marks.push((spot, words.into())),
            None => self.places.help.push(words.into()),
        }
        self
    }

    /// Gives a place to a message that names it already.
    pub(crate) fn pointing_to(mut self, spot: Spot) -> Self {
        self.places.named = Some(spot);
        self
    }

    pub(crate) fn spot(&self) -> Option<&Spot> {
        self.places.marks.first().map(|(spot, _)| spot).or(self.places.named.as_ref())
    }
}
