//! The game's screen, in the order of the text frame: status, map or menu, party, messages,
//! question and keys.

use dryfork_core::view::Tone;
use dryfork_core::{Game, Mode, Session};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::text::{self, Row, put, wrap};
use super::{BAD, FAINT, GOOD, HEADING, STORY, cut_bottom, cut_top, keys, map, menu, party};
use crate::app::GameView;

/// The messages keep this many rows however tall the map could be, and a menu leaves them one.
const USUAL_LOG: usize = 9;

const BAR: Style = Style::new().yellow().reversed();

pub(super) fn draw(view: &mut GameView, mut area: Rect, buffer: &mut Buffer) {
    let keys = text::flow(keys::line(view), area.width);
    put(&keys, cut_bottom(&mut area, keys.len()), buffer);
    let frame = view.session.text_frame();
    let mut frame = frame.lines().map(|row| Row::raw(row.to_owned()));
    if view.shows_frame {
        return draw_frame(frame.collect(), area, buffer);
    }
    let status = cut_top(&mut area, 1);
    put(frame.next().as_slice(), status, buffer);
    buffer.set_style(status, BAR);

    let question = wrap(question(view), area.width);
    put(&question, cut_bottom(&mut area, question.len().min(3)), buffer);
    let rows_hidden = draw_panel(view, &mut area, buffer);
    draw_log(view, rows_hidden, area, buffer);
}

/// The engine's own frame. A short window loses the oldest messages first.
fn draw_frame(mut rows: Vec<Row>, area: Rect, buffer: &mut Buffer) {
    const FIRST_MESSAGE: usize = 12;
    let excess = rows.len().saturating_sub(area.height.into());
    rows.drain(FIRST_MESSAGE..(FIRST_MESSAGE + excess).min(rows.len() - 1));
    put(&rows, area, buffer);
}

/// What the game asks. When it asks nothing, what matters most.
fn question(view: &GameView) -> Span<'static> {
    let game = view.session.game();
    if *game.mode() != Mode::Map {
        let outcomes = view.outcomes.filter(|&[_, all]| all > 1);
        let found =
            outcomes.map(|[found, all]| format!(" Found in all your games: {found} of {all}."));
        return Span::styled(game.prompt() + &found.unwrap_or_default(), HEADING);
    }
    let trouble = view.trouble.as_ref().map(|why| format!("The game is not saved. {why}"));
    let dead_end = || view.session.dead_end().map(|dead_end| dead_end.sentence);
    match trouble.or_else(dead_end).or_else(|| game.notices().into_iter().next()) {
        Some(notice) => Span::styled(notice, BAD),
        None => Span::styled(objective(&view.session).unwrap_or_default(), HEADING),
    }
}

fn objective(session: &Session) -> Option<String> {
    let (objective, here) = (session.shown_objective()?, session.game().place());
    let way = objective.at.filter(|&[location, ..]| location == here.location).map(|[_, x, y]| {
        let leg = |to: u8, from: u8, less, more| {
            let way = if to < from { less } else { more };
            (to != from).then(|| format!("{} {way}", to.abs_diff(from)))
        };
        [leg(y, here.y, "north", "south"), leg(x, here.x, "west", "east")]
    });
    let legs: Vec<_> = way.into_iter().flatten().flatten().collect();
    let way = if legs.is_empty() { String::new() } else { format!(" ({})", legs.join(", ")) };
    Some(format!("Next: {}{way}", session.game().prose(&objective.text).line()))
}

/// Draws the map or the menu at the top of `area`, with the party beside it if there is room.
/// Gives how many rows of the menu are still below.
fn draw_panel(view: &mut GameView, area: &mut Rect, buffer: &mut Buffer) -> usize {
    let game = view.session.game();
    let party = party::rows(game, area.width);
    let party_width = party.iter().map(Row::width).max().unwrap_or(0) as u16;
    let narrow = area.width.saturating_sub(party_width + 2);
    let room = usize::from(area.height);
    let tallest = room.saturating_sub(2);
    let usual = room.saturating_sub(USUAL_LOG + 1).clamp(room / 2, room * 2 / 3).max(party.len());

    let wide = menu::rows(game, area.width, usual);
    let fits = |rows: &Vec<Row>| rows.iter().all(|row| row.width() <= usize::from(narrow) + 2);
    let is_fight = game.combat().is_some();
    let has_party = is_fight || game.open_sheet().is_none() && wide.as_ref().is_none_or(fits);
    let menu = if is_fight { menu::rows(game, narrow, usual) } else { wide };
    let needed = menu.as_ref().map_or(0, Vec::len);
    let panel = cut_top(area, usual.max(needed).min(tallest));

    let hidden = needed.saturating_sub(panel.height.into());
    view.menu_scroll = view.menu_scroll.min(hidden);
    match menu {
        Some(rows) => put(&rows[view.menu_scroll..], panel, buffer),
        None => map::draw(game, Rect { width: narrow, ..panel }, buffer),
    }
    if has_party {
        put(&party, Rect { x: panel.right() - party_width, width: party_width, ..panel }, buffer);
    }
    hidden - view.menu_scroll
}

/// A rule, and under it the messages, with the newest at the bottom.
fn draw_log(view: &mut GameView, menu_rows_hidden: usize, mut area: Rect, buffer: &mut Buffer) {
    let rule = cut_top(&mut area, 1);
    let (rows, news) = log_rows(&view.session, area.width);
    let height = usize::from(area.height);
    view.log_scroll = view.log_scroll.min(rows.len().saturating_sub(height));
    let end = rows.len() - view.log_scroll;
    let start = end.saturating_sub(height);
    put(&rows[start..end], cut_bottom(&mut area, end - start), buffer);

    let mut line = Row::from(Span::styled("──", FAINT));
    if menu_rows_hidden > 0 {
        line.extend(keys::entry(" PgDn", "More choices "));
    } else if start > rows.len() - news || view.log_scroll > 0 && start > 0 {
        line.extend(keys::entry(" PgUp", "Earlier "));
    }
    if view.log_scroll > 0 {
        line.extend(keys::entry(" PgDn", "Later "));
    }
    put(&[line + Span::styled("─".repeat(rule.width.into()), FAINT)], rule, buffer);
}

/// The messages, oldest first, and how many of the rows are news of the last key.
fn log_rows(session: &Session, width: u16) -> (Vec<Row>, usize) {
    let fresh = fresh_messages(session.game());
    let (mut rows, mut news) = (Vec::new(), 0);
    for (age, message) in session.messages().rev().enumerate() {
        let style = match message.tone {
            Tone::Story | Tone::Paragraph => STORY,
            Tone::Good => GOOD,
            Tone::Bad => BAD,
            _ => Style::new(),
        };
        // The newest message stays bright while the party walks on in silence.
        let style = if age < fresh.max(1) { style } else { style.dim() };
        rows.extend(text::prose(&message.with_speaker(), style, width).into_iter().rev());
        if age < fresh.max(1) {
            news = rows.len();
        }
    }
    rows.reverse();
    (rows, news)
}

fn fresh_messages(game: &Game) -> usize {
    game.events().iter().filter_map(|event| game.narrate(event)).count()
}
