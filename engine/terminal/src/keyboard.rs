//! From a key on the keyboard to one of the game's tokens.

use dryfork_core::{Game, Key, Mode};
use ratatui::crossterm::event::KeyCode;

/// The token that a press stands for now, if any.
pub(crate) fn token(press: KeyCode, game: &Game) -> Option<Key> {
    let key = match press {
        KeyCode::Char(letter) => {
            return Key::from_char(letter).map(|typed| game.meaning_of(typed).unwrap_or(typed));
        }
        KeyCode::Up => Key::UP,
        KeyCode::Down => Key::DOWN,
        KeyCode::Left => Key::LEFT,
        KeyCode::Right => Key::RIGHT,
        KeyCode::Esc => return (*game.mode() != Mode::Map).then_some(Key::ESC),
        KeyCode::Enter => Key::ENTER,
        KeyCode::Backspace => Key::ERASE,
        _ => return None,
    };
    // An arrow that is still held down must not answer the question that it walked into.
    game.meaning_of(key)
}
