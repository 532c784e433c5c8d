//! The words that the art knows in a `look`, for telling an author of the others.

use crate::fight::backdrop::Ground;
use crate::icons::Shape;
use crate::land::Trait;
use crate::monsters::{Body, GIANT, TRADES};
use crate::people::look::*;
use crate::world::PLACE_WORDS;

/// What a look describes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Place,
    Person,
    Monster,
    Item,
}

const OF_A_PERSON: [&str; 13] = [
    Coat::WORDS,
    Hat::WORDS,
    Hair::WORDS,
    Beard::WORDS,
    Build::WORDS,
    GENDERS,
    DYED_PARTS,
    COLOURS,
    Mark::WORDS,
    Weapon::WORDS,
    Armour::WORDS,
    Gaze::WORDS,
    Setting::WORDS,
];

impl Subject {
    /// In lower case.
    pub fn words(self) -> Vec<&'static str> {
        let lists = match self {
            Self::Place => vec![PLACE_WORDS, Trait::WORDS, Ground::WORDS],
            Self::Person => OF_A_PERSON.into(),
            Self::Monster => [&[Body::WORDS, TRADES, GIANT][..], &OF_A_PERSON].concat(),
            Self::Item => vec![Shape::WORDS, COLOURS],
        };
        split(&lists)
    }
}

/// The words that choose a monster's figure.
pub fn figures() -> Vec<&'static str> {
    split(&[Body::WORDS, TRADES])
}

fn split(lists: &[&'static str]) -> Vec<&'static str> {
    let mut seen = std::collections::BTreeSet::new();
    lists.iter().flat_map(|list| list.split([' ', '/'])).filter(|word| seen.insert(*word)).collect()
}
