//! Something to tell an author: what is wrong, where in their files, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// A longer line is not worth quoting.
const MAX_QUOTED: usize = 2000;

/// A file of a source, as it was read.
#[derive(Debug)]
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
}

/// Some of the text of a file.
#[derive(Debug, Clone)]
pub(crate) struct Spot {
    pub(crate) file: Arc<File>,
    pub(crate) span: Range<usize>,
}

impl Spot {
    /// The rest of the word at a line and a column, both counted from 1.
    pub(crate) fn word_at(file: &Arc<File>, line: usize, column: usize) -> Self {
        let lines = file.text.split_inclusive('\n');
        let line_start: usize = lines.take(line.saturating_sub(1)).map(str::len).sum();
        let before = file.text[line_start..].chars().take(column.saturating_sub(1));
        let start = line_start + before.map(char::len_utf8).sum::<usize>();
        let word = file.text[start..].split(char::is_whitespace).next().unwrap_or_default();
        Self { file: file.clone(), span: start..start + word.len() }
    }

    pub(crate) fn text(&self) -> &str {
        self.file.text.get(self.span.clone()).unwrap_or_default()
    }

    /// The first line of this spot with `label` under it, or failing that its address.
    fn quote<'a>(&'a self, group: Group<'a>, kind: AnnotationKind, label: &'a str) -> Group<'a> {
        let File { path, text } = &*self.file;
        let start = text.floor_char_boundary(self.span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line = text[line_start..].split('\n').next().unwrap_or_default();
        let number = text[..start].matches('\n').count() + 1;
        if line.len() > MAX_QUOTED {
            let column = text[line_start..start].chars().count() + 1;
            return group
                .element(Level::HELP.message(format!("{path}:{number}:{column}: {label}")));
        }
        let end = line.floor_char_boundary(self.span.end.max(start) - line_start);
        let mark = kind.span(start - line_start..end).label(label);
        group.element(Snippet::source(line).path(path).line_start(number).annotation(mark))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Problem {
    pub(crate) is_error: bool,
    pub(crate) what: String,
    /// Each with a few words about it. The first is the place to mend.
    marks: Vec<(Spot, String)>,
    /// What belongs to no place.
    help: Vec<String>,
}

impl Problem {
    pub(crate) fn error(what: impl Into<String>) -> Self {
        Self { is_error: true, what: what.into(), marks: Vec::new(), help: Vec::new() }
    }

    pub(crate) fn warning(what: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(what) }
    }

    /// Underlines a spot. A scenario with no source has none, and then the words stand alone.
    pub(crate) fn at(mut self, spot: Option<Spot>, words: impl Into<String>) -> Self {
        match spot {
            Some(spot) => self.marks.push((spot, words.into())),
            None => self.help.push(words.into()),
        }
        self
    }

    /// As text, for a caller that puts "warning: " before it.
    pub(crate) fn without_level(self) -> String {
        Self { is_error: false, ..self }.to_string().replacen("warning: ", "", 1)
    }

    pub(crate) fn spot(&self) -> Option<&Spot> {
        self.marks.first().map(|(spot, _)| spot)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(&self.what));
        for (index, (spot, label)) in self.marks.iter().enumerate() {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            group = spot.quote(group, kind, label);
        }
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        // A label may quote the author, control characters and all.
        let is_code = |letter: char| letter.is_control() && letter != '\n';
        formatter.write_str(&Renderer::plain().render(&[group]).replace(is_code, "\u{FFFD}"))
    }
}
