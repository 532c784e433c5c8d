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

/// The words that choose an item's icon, one for each.
pub fn icons() -> Vec<&'static str> {
    first_words(Shape::WORDS)
}

/// What a form offers for each part of a person.
pub fn parts_of_a_person() -> [(&'static str, Vec<&'static str>); 8] {
    let parts = [
        ("build", Build::WORDS),
        ("hair", Hair::WORDS),
        ("beard", Beard::WORDS),
        ("hat", Hat::WORDS),
        ("coat", Coat::WORDS),
        ("mark", Mark::WORDS),
        ("setting", Setting::WORDS),
        ("colour", COLOURS),
    ];
    parts.map(|(part, list)| (part, first_words(list)))
}

fn first_words(list: &'static str) -> Vec<&'static str> {
    list.split(' ').filter_map(|alike| alike.split('/').next()).collect()
}

fn split(lists: &[&'static str]) -> Vec<&'static str> {
    let mut seen = std::collections::BTreeSet::new();
    lists.iter().flat_map(|list| list.split([' ', '/'])).filter(|word| seen.insert(*word)).collect()
}
