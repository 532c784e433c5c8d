//! The title: a new game, or one to go back to.

use dryfork_core::{Mode, Session, World};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text::{self, Row, put, wrap};
use super::{BAD, FAINT, STORY, centred, keys};

const WIDEST: u16 = 64;

const SKYLINE: [&str; 6] = [
    r"                                          \ | /",
    r"       __________                       -- (_) --",
    r"      /          \___                     / | \       _____",
    r"   __/               \        _|_|                 __/     \_",
    r"__/                   \___     |            ______/          \__",
    r" .   :    .      .   :     .   |  .    :   .     .    :    .   .",
];

pub(super) fn draw(
    world: &World,
    games: &[Result<Session, String>],
    area: Rect,
    buffer: &mut Buffer,
) {
    let width = WIDEST.min(area.width);
    let can_continue = games.iter().any(Result::is_ok);
    let commands = [("C", "Continue"), ("N", "New game"), ("P", "Make a party"), ("Q", "Quit")];
    let commands = commands.into_iter().skip(usize::from(!can_continue));
    let parts = [
        wrap(Span::styled(world.title().to_uppercase(), STORY.bold()), width),
        wrap(world.tagline(), width),
        vec![Row::default()],
        text::flow(commands.map(|(cap, label)| keys::entry(cap, label)), width),
        vec![Row::default()],
        (1..=9).zip(games).map(|(number, game)| entry(number, game)).collect(),
    ];
    let mut rows = parts.concat();
    if width == WIDEST && rows.len() + SKYLINE.len() < area.height.into() {
        let skyline = SKYLINE.into_iter().chain([""]).map(|row| Row::styled(row, STORY));
        rows.splice(..0, skyline);
    }
    put(&rows, centred(area, width, rows.len().try_into().unwrap_or(u16::MAX)), buffer);
}

fn entry(number: u8, game: &Result<Session, String>) -> Row {
    let entry = |label: &str| keys::entry(&format!("{number})"), label);
    let Ok(game) = game.as_ref().map(Session::game) else {
        return entry("") + Span::styled("A game that cannot be opened", BAD);
    };
    let standing = match game.mode() {
        Mode::Won => "won".into(),
        Mode::GameOver => "lost".into(),
        _ => game.party().members().first().map_or("".into(), |leader| leader.name.clone()),
    };
    entry(&format!("{}, {}", game.area().name, game.clock()))
        + Span::styled(format!("  {standing}"), FAINT)
}
