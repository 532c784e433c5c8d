//! Keys: the one way into a game. Clicks, taps, scripts and agents all turn into these.

use serde::{Serialize, Serializer};
use std::{fmt, str::FromStr};

/// An arrow, `ESC`, `ENTER`, a word such as `GIVE`, or one printable ASCII character.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub(crate) u8);

/// A word's place in this list is its code in saves and links, so the list only ever grows.
const WORDS: [&str; 16] = [
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
    "ESC",
    "ENTER",
    "GIVE",
    "DROP",
    "UNEQUIP",
    "RELOAD",
    "ORDER",
    "ERASE",
    "QUESTS",
    "ITEMS",
    "PERKS",
    "DIFFICULTY",
];

/// The key for each word. A letter here is free in every mode that offers its word.
const CAPS: [&str; WORDS.len()] =
    ["↑", "↓", "←", "→", "Esc", "Enter", "G", "P", "N", "R", "O", "Backspace", "K", "F", "Z", "X"];

const CHARACTERS: &str = r##" !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;

impl Key {
    pub const UP: Self = Self(0);
    pub const DOWN: Self = Self(1);
    pub const LEFT: Self = Self(2);
    pub const RIGHT: Self = Self(3);
    pub const ESC: Self = Self(4);
    pub const ENTER: Self = Self(5);
    pub const GIVE: Self = Self(6);
    pub const DROP: Self = Self(7);
    pub const UNEQUIP: Self = Self(8);
    pub const RELOAD: Self = Self(9);
    pub const ORDER: Self = Self(10);
    pub const ERASE: Self = Self(11);
    pub const QUESTS: Self = Self(12);
    pub const ITEMS: Self = Self(13);
    pub const PERKS: Self = Self(14);
    pub const DIFFICULTY: Self = Self(15);

    pub const ARROWS: [Self; 4] = [Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT];

    /// The key of a character from space to `~`.
    pub fn from_char(letter: char) -> Option<Self> {
        matches!(letter, ' '..='~').then_some(Self(letter as u8))
    }

    /// Every key there is.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..0x80).filter_map(Self::from_code)
    }

    /// The token, as scripts and logs spell it.
    pub fn name(self) -> &'static str {
        let code = usize::from(self.0);
        WORDS.get(code).copied().unwrap_or_else(|| &CHARACTERS[code - 0x20..][..1])
    }

    /// What to press for this token, as it is printed on a keyboard.
    pub fn cap(self) -> &'static str {
        CAPS.get(usize::from(self.0)).copied().unwrap_or(self.name())
    }

    /// How an arrow changes `x` and `y`.
    pub fn direction(self) -> Option<[i16; 2]> {
        [[0, -1], [0, 1], [-1, 0], [1, 0]].get(usize::from(self.0)).copied()
    }

    pub(crate) fn from_code(code: u8) -> Option<Self> {
        if usize::from(code) < WORDS.len() {
            Some(Self(code))
        } else {
            Self::from_char(code.into())
        }
    }

    /// Lists are keyed `a` to `z`, and then on from `A`.
    pub(crate) fn for_entry(index: usize) -> Self {
        Self(if index < 26 { b'a' + index as u8 } else { b'A' + (index - 26).min(25) as u8 })
    }

    pub(crate) fn entry(self) -> Option<usize> {
        match self.0 {
            b'a'..=b'z' => Some(usize::from(self.0 - b'a')),
            b'A'..=b'Z' => Some(usize::from(self.0 - b'A') + 26),
            _ => None,
        }
    }

    pub(crate) fn digit(self) -> Option<u8> {
        self.0.is_ascii_digit().then(|| self.0 - b'0')
    }
}

/// A token that is no key.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a key. Use one character from space to ~, or one of {words}", words = WORDS.join(", "))]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(token: &str) -> Result<Self, UnknownKey> {
        let key = match token.as_bytes() {
            &[byte] => Self::from_char(byte.into()),
            _ => WORDS.iter().position(|&word| word == token).map(|code| Self(code as u8)),
        };
        key.ok_or_else(|| UnknownKey(crate::text::excerpt(token)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
