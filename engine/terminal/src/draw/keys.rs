//! The key line, under the game.

use dryfork_core::view::Choice;
use dryfork_core::{Game, Key, Mode};
use ratatui::text::Span;

use super::KEY;
use super::text::Row;
use crate::app::GameView;

pub(super) fn entry(cap: &str, label: &str) -> Row {
    Row::from(vec![Span::styled(cap.to_owned(), KEY), Span::raw(format!(" {label}"))])
}

/// The game's choices in two parts: the people and things that a menu lists, and the commands.
pub(super) fn choices(game: &Game) -> (Vec<Choice>, Vec<Choice>) {
    game.choices().into_iter().partition(Choice::is_entry)
}

/// The game's commands, and then the terminal's own.
pub(super) fn line(view: &GameView) -> Vec<Row> {
    let game = view.session.game();
    let (_, commands) = choices(game);
    let is_typing = game.mode().is_typing();
    let commands = commands.iter().filter_map(|Choice { key, label, .. }| match key.direction() {
        Some(_) => (*key == Key::UP).then(|| entry("Arrows", walk_or_point(game.mode()))),
        None => Some(entry(key.cap(), label)),
    });
    let (is_over, is_on_map) = (game.mode().is_over(), *game.mode() == Mode::Map);
    let own = [
        (view.can_go_back(), "B", "Go back to before"),
        (is_over, "N", "New game"),
        (is_over || is_on_map, "J", "Journal"),
        (is_on_map, "H", "Hint"),
        (is_over || is_on_map, "Q", "Quit"),
        (true, if is_typing { "F1" } else { "?" }, "Help"),
    ];
    let own = own.into_iter().filter(|&(is_open, ..)| is_open);
    commands.chain(own.map(|(_, cap, label)| entry(cap, label))).collect()
}

fn walk_or_point(mode: &Mode) -> &'static str {
    if *mode == Mode::Map { "Walk" } else { "Point" }
}
