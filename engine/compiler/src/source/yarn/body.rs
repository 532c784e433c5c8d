//! The body of a node: its lines, its answers, and the blocks that `if` and `once` make.

use std::collections::HashMap;

use super::{MAX_DEPTH, Piece, Row, SyntaxError, Value, command, expression};

/// The commands that end a block.
const CLOSERS: [&str; 4] = ["elseif", "else", "endif", "endonce"];

pub(super) struct Body<'a, 'b> {
    title: &'a str,
    rows: &'b [Row<'a>],
    errors: &'b mut Vec<SyntaxError>,
    depth: usize,
    /// How often each name has been given to something that is played once.
    marks: HashMap<String, usize>,
}

/// What may follow the words of a line or an answer.
#[derive(Default)]
struct Trimmings {
    test: Option<Value>,
    once: Option<Value>,
    mood: Option<Value>,
}

impl<'a, 'b> Body<'a, 'b> {
    pub(super) fn read(
        title: &'a str,
        rows: &'b [Row<'a>],
        errors: &'b mut Vec<SyntaxError>,
    ) -> Vec<Value> {
        let mut body = Self { title, rows, errors, depth: 0, marks: HashMap::new() };
        let mut steps = body.block(None);
        while let Some(stray) = body.take() {
            let advice = "take it out, or indent it as far as its <<if>> or <<once>>";
            body.errors.push(stray.error("this closes nothing", advice));
            steps.extend(body.block(None));
        }
        steps
    }

    fn take(&mut self) -> Option<Piece<'a>> {
        Some(self.rows.split_off_first()?.piece)
    }

    /// The next row, if it is indented further than the answer that it is under.
    fn peek(&self, margin: Option<usize>) -> Option<Row<'a>> {
        self.rows.first().copied().filter(|row| Some(row.indent) > margin)
    }

    fn block(&mut self, margin: Option<usize>) -> Vec<Value> {
        if let Some(row) = self.peek(margin).filter(|_| self.depth == MAX_DEPTH) {
            let what = format!("answers and conditions nest more than {MAX_DEPTH} deep");
            self.errors
                .push(row.piece.error(what, "move this to a node of its own, and <<jump>> to it"));
            self.rows = &[];
        }
        self.depth += 1;
        let mut steps = Vec::new();
        while let Some(row) = self.peek(margin).filter(|row| closer(row.piece).is_none()) {
            let step = match row.piece.text.get(..2) {
                Some("->") => Ok(self.answers(row)),
                _ => self.statement(margin),
            };
            steps.extend(step.map_err(|error| self.errors.push(error)));
        }
        self.depth -= 1;
        steps
    }

    fn statement(&mut self, margin: Option<usize>) -> Result<Value, SyntaxError> {
        let piece = self.take().expect("the block has seen this row");
        if piece.text.starts_with("=>") {
            let advice = "choose between the lines with <<if chance(50)>>, or write \\=>";
            return Err(piece.error("there are no line groups here", advice));
        }
        if !piece.text.starts_with("<<") {
            return self.line(piece);
        }
        let (name, rest, after) = command::split(piece)?;
        if !after.text.is_empty() && !after.text.starts_with('#') {
            self.errors
                .push(after.error("a command stands alone", "put this on a line of its own"));
        }
        match name.text {
            "if" => self.condition(piece, rest, margin),
            "once" => self.once(piece, rest, margin),
            _ => command::read(piece, name, rest),
        }
    }

    /// The rest of an `if`, whose `endif` is looked for even if its test is wrong.
    fn condition(
        &mut self,
        head: Piece,
        test: Piece,
        margin: Option<usize>,
    ) -> Result<Value, SyntaxError> {
        let mut branches = vec![(head, expression::read(test), self.block(margin))];
        while let Some((head, test)) = self.close_with("elseif", margin) {
            branches.push((head, expression::read(test), self.block(margin)));
        }
        let mut otherwise = self.otherwise(head, "endif", margin);
        if let Some((extra, ..)) = branches.get(MAX_DEPTH) {
            let what = format!("an <<if>> has up to {MAX_DEPTH} branches");
            return Err(extra.error(what, "move the rest to a node of its own, and <<jump>> to it"));
        }
        for (head, test, steps) in branches.into_iter().rev() {
            otherwise =
                head.table([("check", test?), ("pass", head.list(steps)), ("fail", otherwise)]);
        }
        Ok(otherwise)
    }

    fn once(
        &mut self,
        head: Piece,
        rest: Piece,
        margin: Option<usize>,
    ) -> Result<Value, SyntaxError> {
        let mark = self.mark(self.rows.first().map_or(head, |row| row.piece), head);
        let (steps, otherwise) = (self.block(margin), self.otherwise(head, "endonce", margin));
        let mut step =
            head.table([("once", mark), ("pass", head.list(steps)), ("fail", otherwise)]);
        if let Some(test) = test_of_once(rest)? {
            step.set("if", test);
        }
        Ok(step)
    }

    /// The steps after `else`, if there is one, up to the command `end`.
    fn otherwise(&mut self, head: Piece, end: &str, margin: Option<usize>) -> Value {
        let steps = self.close_with("else", margin).map(|_| self.block(margin));
        if self.close_with(end, margin).is_none() {
            let advice = format!("add <<{end}>>, indented as far as this is");
            self.errors.push(head.error("this is never closed", advice));
        }
        head.list(steps.unwrap_or_default())
    }

    /// Takes the next row if it is this command, and gives it with its arguments.
    fn close_with(&mut self, name: &str, margin: Option<usize>) -> Option<(Piece<'a>, Piece<'a>)> {
        let (_, rest) = closer(self.peek(margin)?.piece).filter(|&(own, _)| own == name)?;
        if name != "elseif" && !rest.text.is_empty() {
            self.errors.push(rest.error(
                format!("<<{name}>> takes nothing"),
                "for a further test, write <<elseif ...>>",
            ));
        }
        Some((self.take()?, rest))
    }

    fn answers(&mut self, first: Row) -> Value {
        let mut answers = Vec::new();
        let is_sibling = |row: &Row| row.indent == first.indent && row.piece.text.starts_with("->");
        while let Some(row) = self.rows.first().copied().filter(is_sibling) {
            self.take();
            let (read, steps) = (self.trim(row.piece.from(2).trim()), self.block(Some(row.indent)));
            let Ok((words, trimmings)) = read.map_err(|error| self.errors.push(error)) else {
                continue;
            };
            if words.text.is_empty() {
                self.errors
                    .push(row.piece.error("this answer has no words", "write them after the ->"));
            }
            let mut answer =
                row.piece.table([("text", words.value()), ("do", row.piece.list(steps))]);
            for (name, value) in [("if", trimmings.test), ("once", trimmings.once)] {
                value.into_iter().for_each(|value| answer.set(name, value));
            }
            answers.push(answer);
        }
        first.piece.table([("choose", first.piece.list(answers))])
    }

    fn line(&mut self, piece: Piece) -> Result<Value, SyntaxError> {
        let (words, Trimmings { test, once, mood }) = self.trim(piece)?;
        let mut line = piece.table([("line", words.value())]);
        if let Some(colon) = words.find(": ").filter(|&colon| colon > 0) {
            line.set("speaker", words.until(colon).trim().value());
            line.set("words", words.from(colon + 1).trim().value());
        }
        mood.into_iter().for_each(|mood| line.set("mood", mood));
        Ok(match (once, test) {
            (None, None) => line,
            (None, Some(test)) => piece.table([("check", test), ("pass", line)]),
            (Some(mark), None) => piece.table([("once", mark), ("pass", line)]),
            (Some(mark), Some(test)) => piece.table([("once", mark), ("if", test), ("pass", line)]),
        })
    }

    /// Parts the words from the condition and the tags that may follow them.
    fn trim<'p>(&mut self, piece: Piece<'p>) -> Result<(Piece<'p>, Trimmings), SyntaxError> {
        let end = [piece.find("<<"), piece.find("#")].into_iter().flatten().min();
        let end = end.unwrap_or(piece.text.len());
        let (words, mut rest) = (piece.until(end).trim(), piece.from(end));
        let mut trimmings = Trimmings::default();
        while !rest.text.is_empty() {
            if rest.text.starts_with('#') {
                let tag =
                    rest.until(rest.text.find(char::is_whitespace).unwrap_or(rest.text.len()));
                // Yarn Spinner's own tags, such as `#line:a1`, mean nothing here.
                if !tag.text.contains(':') && tag.text != "#lastline" {
                    trimmings.mood = Some(tag.from(1).value());
                }
                rest = rest.from(tag.text.len()).trim();
                continue;
            }
            if !rest.text.starts_with("<<") {
                let advice = "tags and conditions come last. To show a # or a <, write \\# or \\<";
                return Err(rest.error("these words come after the end of the line", advice));
            }
            let (name, arguments, after) = command::split(rest)?;
            match name.text {
                "if" => trimmings.test = Some(expression::read(arguments)?),
                "once" => {
                    trimmings.test = test_of_once(arguments)?;
                    trimmings.once = Some(self.mark(words, name));
                }
                _ => {
                    let what = "only <<if>> and <<once>> can follow a line or an answer";
                    return Err(name.error(what, "put this on a line of its own"));
                }
            }
            rest = after;
        }
        Ok((words, trimmings))
    }

    /// The name by which a save knows that something has been played: its node and its first words.
    fn mark(&mut self, words: Piece, source: Piece) -> Value {
        let name = format!("{}: {}", self.title, words.text.chars().take(30).collect::<String>());
        let count = self.marks.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count > 1 { format!("{name} ({count})") } else { name };
        Value { content: super::Content::Text(name), ..source.value() }
    }
}

fn closer(piece: Piece<'_>) -> Option<(&str, Piece<'_>)> {
    let (name, rest, _) = command::split(piece).ok().filter(|_| piece.text.starts_with("<<"))?;
    CLOSERS.contains(&name.text).then_some((name.text, rest))
}

fn test_of_once(rest: Piece) -> Result<Option<Value>, SyntaxError> {
    match rest.after("if") {
        Some(test) => expression::read(test).map(Some),
        None if rest.text.is_empty() => Ok(None),
        None => Err(rest.error("<<once>> takes nothing but a condition", "write <<once if ...>>")),
    }
}
