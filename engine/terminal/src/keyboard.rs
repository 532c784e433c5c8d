//! From a key on the keyboard to one of the game's tokens, and back to a name for it.

use dryfork_core::{Game, Key, Mode};
use ratatui::crossterm::event::KeyCode;

/// The letter for each word, as on the pages. It is free in every mode that offers the word.
const WORD_LETTERS: [(Key, char); 5] = [
    (Key::GIVE, 'G'),
    (Key::DROP, 'P'),
    (Key::UNEQUIP, 'N'),
    (Key::RELOAD, 'R'),
    (Key::ORDER, 'O'),
];

const NAMED: [(KeyCode, Key, &str); 7] = [
    (KeyCode::Up, Key::UP, "↑"),
    (KeyCode::Down, Key::DOWN, "↓"),
    (KeyCode::Left, Key::LEFT, "←"),
    (KeyCode::Right, Key::RIGHT, "→"),
    (KeyCode::Esc, Key::ESC, "Esc"),
    (KeyCode::Enter, Key::ENTER, "Enter"),
    (KeyCode::Backspace, Key::ERASE, "Backspace"),
];

/// The token that a press stands for now, if any.
pub(crate) fn token(press: KeyCode, game: &Game) -> Option<Key> {
    let reserved = game.reserved_keys();
    let is_valid = |key: &Key| reserved.contains(key);
    let KeyCode::Char(letter) = press else {
        // An arrow that is still held down must not answer the question that it walked into.
        let &(_, key, _) = NAMED.iter().find(|&&(code, ..)| code == press)?;
        return (is_valid(&key) || key == Key::ESC && *game.mode() != Mode::Map).then_some(key);
    };
    // Commands work in either case, but the case that was typed comes first.
    let cases = [letter, letter.to_ascii_uppercase(), letter.to_ascii_lowercase()];
    let words = WORD_LETTERS.into_iter().filter(|(_, own)| own.eq_ignore_ascii_case(&letter));
    let meanings = cases.into_iter().filter_map(Key::from_char);
    meanings.chain(words.map(|(word, _)| word)).find(is_valid).or(Key::from_char(letter))
}

/// What to press for a token.
pub(crate) fn cap(key: Key) -> String {
    let word = WORD_LETTERS.iter().find(|&&(word, _)| word == key);
    let named = NAMED.iter().find(|&&(_, own, _)| own == key);
    match (word, named) {
        (Some((_, letter)), _) => letter.to_string(),
        (_, Some((.., name))) => name.to_string(),
        _ => key.name().into(),
    }
}
