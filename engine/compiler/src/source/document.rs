//! A file of TOML or of conversations, and the mistakes found in it.
//!
//! A mistake is noted and reading goes on, so that an author hears of them all in one run.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::sync::Arc;

use toml_parser::lexer::TokenKind;

use super::node::Node;
use super::syntax;
use super::syntax_errors::SyntaxError;
pub(super) use super::tree::{Content, Value};
use crate::Code;
use crate::diagnostic::Diagnostic;
use crate::sources::Reader;
use crate::span::{File, Spot};

/// The most bytes in one source file, and in all of them together.
pub const MAX_FILE: u64 = 1 << 20;
const MAX_SOURCE: u64 = 4 << 20;

/// The most names, values and marks of punctuation in a whole source. Two bytes of TOML can open a
/// table, which takes hundreds to hold, so size alone is no bound on memory.
const MAX_TOKENS: usize = 300_000;

/// Past this many in one file, the rest would only bury the first.
const MAX_MISTAKES: usize = 30;

pub(super) struct Document {
    pub(super) file: Arc<File>,
    root: Value,
    /// The text that could not be read, in lower case. Nothing is missed that may be in it.
    lost: Option<String>,
    /// The fields that belong above the first heading.
    pub(super) top_fields: OnceCell<Vec<String>>,
    pub(super) is_conversation: bool,
    mistakes: RefCell<Vec<Diagnostic>>,
}

/// Reads the documents of one source, and keeps them together within the limits.
pub(super) struct DocumentReader<'a> {
    pub(super) files: &'a Reader<'a>,
    tokens: usize,
}

impl<'a> DocumentReader<'a> {
    pub(super) fn new(files: &'a Reader<'a>) -> Self {
        Self { files, tokens: 0 }
    }

    pub(super) fn read(&mut self, name: &str) -> Result<Document, Diagnostic> {
        let (path, bytes) = self.files.needed(name, MAX_FILE)?;
        self.files.check_total(MAX_SOURCE)?;
        let text = match dryfork_core::text::decode(bytes) {
            Ok(text) => text.into_owned(),
            Err(why) => return Ok(Document::not_text(path, bytes, why.line)),
        };
        let is_layout =
            |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment);
        let tokens = toml_parser::Source::new(&text).lex().filter(|token| !is_layout(token.kind()));
        self.count(path, tokens.count())?;
        Ok(Document::parse(path, text))
    }

    pub(super) fn read_conversations(&mut self, name: &str) -> Result<Document, Diagnostic> {
        let file = self.files.text(name, MAX_FILE)?;
        self.files.check_total(MAX_SOURCE)?;
        // Only its lines and the signs of its commands become values.
        self.count(
            &file.path,
            file.text.matches(['\n', '(', '[', '{', '=', '$', ',', '"']).count(),
        )?;
        let (content, syntax_errors) = super::yarn::parse(&file.text);
        Ok(Document { is_conversation: true, ..Document::new(file, content, None, syntax_errors) })
    }

    fn count(&mut self, path: &str, tokens: usize) -> Result<(), Diagnostic> {
        self.tokens += tokens;
        if self.tokens > MAX_TOKENS {
            let why = format!(
                "with this file, the source passes the limit of {MAX_TOKENS} names, values and marks of punctuation"
            );
            return Err(Diagnostic::in_file(Code::OverLimit, path, why));
        }
        Ok(())
    }

    /// A file that may be left out, and then reads as an empty one.
    pub(super) fn read_if_there(&mut self, name: &str) -> Result<Document, Diagnostic> {
        if self.files.holds(name)? {
            return self.read(name);
        }
        Ok(Document::parse(name, String::new()))
    }
}

impl Document {
    pub(super) fn parse(path: &str, text: String) -> Self {
        let syntax::Parsed { content, syntax_errors, lost } = syntax::parse(&text, MAX_MISTAKES);
        let lost = (!lost.is_empty())
            .then(|| lost.into_iter().map(|part| text[part].to_lowercase()).collect());
        Self::new(Arc::new(File { path: path.to_owned(), text }), content, lost, syntax_errors)
    }

    fn new(
        file: Arc<File>,
        content: Content,
        lost: Option<String>,
        syntax_errors: Vec<SyntaxError>,
    ) -> Self {
        let document = Self {
            file,
            is_conversation: false,
            root: Value { span: 0..0, content },
            lost,
            top_fields: OnceCell::new(),
            mistakes: RefCell::default(),
        };
        for SyntaxError { span, what, advice } in syntax_errors {
            document.report(Code::Syntax, span, what, || advice);
        }
        document
    }

    /// A file in an old encoding. All but its odd letters can still be judged.
    fn not_text(path: &str, bytes: &[u8], line: usize) -> Self {
        let document = Self::parse(path, String::from_utf8_lossy(bytes).replace("\r\n", "\n"));
        let at = document.file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let spot = document.spot(at..at + char::REPLACEMENT_CHARACTER.len_utf8());
        let problem = Diagnostic::error(
            Code::UnreadableFile,
            format!("line {line} is not UTF-8 or UTF-16 text"),
        );
        document.mistakes.replace(vec![problem.at(Some(spot), "save the file as UTF-8")]);
        document
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node::new(self, &self.root)
    }

    pub(super) fn spot(&self, span: Range<usize>) -> Spot {
        Spot { file: self.file.clone(), span }
    }

    pub(super) fn lost(&self) -> Option<&str> {
        self.lost.as_deref()
    }

    /// Notes a mistake. `advice` may be slow to find, so it is only asked for if it will be shown.
    pub(super) fn report(
        &self,
        code: Code,
        span: Range<usize>,
        what: String,
        advice: impl FnOnce() -> String,
    ) {
        let mut mistakes = self.mistakes.borrow_mut();
        // A wrong value reads as an absent one, so a second complaint of it would be an echo. One
        // table may lack several fields, though.
        let is_known = |known: &Diagnostic| {
            known.spot().is_some_and(|spot| spot.span == span)
                && (known.message == what || code != Code::MissingField)
        };
        if mistakes.len() < MAX_MISTAKES && !mistakes.iter().any(is_known) {
            mistakes.push(Diagnostic::error(code, what).at(Some(self.spot(span)), advice()));
        }
    }

    /// Every mistake that has been noted, from the top of the file.
    pub(super) fn mistakes(&self) -> Vec<Diagnostic> {
        let mut mistakes = self.mistakes.borrow().clone();
        mistakes.sort_by_key(|mistake| mistake.spot().map(|spot| spot.span.start));
        if mistakes.len() == MAX_MISTAKES {
            let more = format!("this file may have more mistakes than these {MAX_MISTAKES}");
            let last = mistakes.pop().map(|last| last.at(None, more));
            mistakes.extend(last);
        }
        mistakes
    }
}
