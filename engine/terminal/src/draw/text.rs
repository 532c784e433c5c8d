//! Laying out text by the columns that it takes, which is not the number of its letters.

use dryfork_core::view::Prose;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, StyledGrapheme};

pub(super) type Row = Line<'static>;

const GAP: usize = 2;

/// Draws what fits of `rows`. Control codes never reach the buffer.
pub(super) fn put(rows: &[Row], area: Rect, buffer: &mut Buffer) {
    for (row, place) in rows.iter().zip(area.rows()) {
        buffer.set_line(place.x, place.y, row, place.width);
    }
}

/// Breaks text after a space or a wide letter, or anywhere in a word that is wider than a row.
pub(super) fn wrap<'a>(text: impl Into<Span<'a>>, width: u16) -> Vec<Row> {
    wrap_spans(&[text.into()], width)
}

/// The same for prose, with its emphasis in italics and an empty row between its paragraphs.
pub(super) fn prose(prose: &Prose, style: Style, width: u16) -> Vec<Row> {
    let mut paragraphs = vec![Vec::new()];
    for (run, is_emphasised) in prose.runs() {
        for (index, piece) in run.split('\n').enumerate() {
            paragraphs.extend((index > 0).then(Vec::new));
            let last = paragraphs.len() - 1;
            paragraphs[last]
                .push(Span::styled(piece, if is_emphasised { style.italic() } else { style }));
        }
    }
    paragraphs
        .iter()
        .map(|spans| wrap_spans(spans, width))
        .collect::<Vec<_>>()
        .join(&Row::default())
}

fn wrap_spans(spans: &[Span], width: u16) -> Vec<Row> {
    let (mut rows, mut row, mut used, mut last_break) = (Vec::new(), Vec::new(), 0, None);
    for letter in spans.iter().flat_map(|span| span.styled_graphemes(Style::new())) {
        let (columns, is_space) = (Span::raw(letter.symbol).width(), letter.symbol == " ");
        if used + columns > width.into() && !is_space && used > 0 {
            let (letters, columns) = last_break.take().unwrap_or((row.len(), used));
            rows.push(joined(row.drain(..letters).as_slice()));
            used -= columns;
        }
        row.push(letter);
        used += columns;
        if is_space || columns > 1 {
            last_break = Some((row.len(), used));
        }
    }
    rows.extend((!row.is_empty()).then(|| joined(&row)));
    rows
}

fn joined(letters: &[StyledGrapheme]) -> Row {
    let length = letters
        .iter()
        .rposition(|letter| !letter.symbol.trim().is_empty())
        .map_or(0, |last| last + 1);
    let runs = letters[..length].chunk_by(|one, next| one.style == next.style);
    runs.map(|run| {
        Span::styled(run.iter().map(|letter| letter.symbol).collect::<String>(), run[0].style)
    })
    .collect()
}

/// `text` in exactly `width` columns.
pub(super) fn fitted(text: &str, width: usize) -> String {
    let start = wrap(text.replace(' ', "\u{A0}"), width as u16).into_iter().next();
    let start = start.unwrap_or_default();
    start.to_string().replace('\u{A0}', " ") + &" ".repeat(width.saturating_sub(start.width()))
}

/// Sets entries side by side, and starts a new row rather than break one.
pub(super) fn flow(entries: impl IntoIterator<Item = Row>, width: u16) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries {
        match rows.last_mut() {
            Some(row) if row.width() + GAP + entry.width() <= width.into() => {
                row.push_span(" ".repeat(GAP));
                row.extend(entry);
            }
            _ => rows.push(entry),
        }
    }
    rows
}

/// Lists entries down and then across, in as few columns as keep them within `height` rows.
/// Where that would cut an entry short, the list grows longer instead.
pub(super) fn columns(entries: &[Row], width: u16, height: usize) -> Vec<Row> {
    let pitch = entries.iter().map(Row::width).max().unwrap_or(0) + GAP;
    let count = entries.len().div_ceil(height.max(1)).min((usize::from(width) + GAP) / pitch);
    let height = entries.len().div_ceil(count.max(1));
    let padded = |entry: &Row| entry.clone() + Span::raw(" ".repeat(pitch - entry.width()));
    (0..height)
        .map(|row| entries[row..].iter().step_by(height).flat_map(padded).collect())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: u16) -> Vec<String> {
        wrap(text, width).iter().map(Row::to_string).collect()
    }

    #[test]
    fn rows_break_at_spaces_and_inside_long_words() {
        assert_eq!(wrapped("one two three abcdefghij", 7), ["one two", "three", "abcdefg", "hij"]);
    }

    #[test]
    fn wide_letters_take_two_columns_and_accents_none() {
        assert_eq!(wrapped("a 井戸は涸れた", 7), ["a 井戸", "は涸れ", "た"]);
        assert_eq!(wrapped("e\u{301}e\u{301}e\u{301}", 2), ["e\u{301}e\u{301}", "e\u{301}"]);
        assert_eq!(fitted("井戸 は", 6), "井戸  ");
    }
}
