//! Places in a source's files, and how they are quoted.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Snippet};

/// A longer line is not worth quoting.
const MAX_QUOTED: usize = 2000;

/// A file of a source, as it was read.
#[derive(Debug)]
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
}

/// A place in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// In the file's text, once that is UTF-8 with no byte order mark and plain line feeds.
    pub bytes: Range<usize>,
    /// Where it starts. Both count from 1, and the column counts characters.
    pub line: usize,
    pub column: usize,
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

    pub(crate) fn locate(&self) -> Span {
        let before = &self.file.text[..self.file.text.floor_char_boundary(self.span.start)];
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        Span { bytes: self.span.clone(), line: before.matches('\n').count() + 1, column }
    }

    pub(crate) fn text(&self) -> &str {
        self.file.text.get(self.span.clone()).unwrap_or_default()
    }

    /// The first line of this spot with `label` under it, or failing that its address.
    pub(crate) fn quote<'a>(
        &'a self,
        folder: &Path,
        group: Group<'a>,
        kind: AnnotationKind,
        label: &'a str,
    ) -> Group<'a> {
        let (path, text) = (folder.join(&self.file.path).display().to_string(), &self.file.text);
        let start = text.floor_char_boundary(self.span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line = text[line_start..].split('\n').next().unwrap_or_default();
        let Span { line: number, column, .. } = self.locate();
        if line.len() > MAX_QUOTED {
            return group
                .element(Level::HELP.message(format!("{path}:{number}:{column}: {label}")));
        }
        let end = line.floor_char_boundary(self.span.end.max(start) - line_start);
        let mark = kind.span(start - line_start..end).label(label);
        group.element(Snippet::source(line).path(path).line_start(number).annotation(mark))
    }
}
