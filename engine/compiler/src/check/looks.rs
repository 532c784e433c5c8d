//! Warnings of words that the art does not know, and so passes over.

use dryfork_render::vocabulary::{self, Subject};
use dryfork_render::world::scenery_words;

use super::MAX_WARNINGS;
use crate::Code;
use crate::diagnostic::Diagnostic;
use crate::outline::Outline;
use crate::source::suggest;
use crate::span::Spot;

pub(super) fn find(outline: &Outline) -> Vec<Diagnostic> {
    let mut finder = Finder { outline, warnings: Vec::new() };
    let own = || outline.pictures.iter().map(String::as_str);
    let creatures = || dryfork_worlds::creature_words().flatten().map(|&word| word as &str);
    let mut figures: Vec<&str> = vocabulary::figures();
    figures.extend(creatures().chain(own()));
    for look in &outline.looks {
        let mut known: Vec<&str> = look.subject.words();
        known.extend(own());
        match look.subject {
            Subject::Place => {
                known.extend(dryfork_worlds::WORLDS.iter().flat_map(|world| world.words))
            }
            Subject::Monster => known.extend(creatures()),
            _ => {}
        }
        // A monster's look that names no figure is most likely trying to.
        let lacks_figure =
            look.subject == Subject::Monster && !words(&look.text).any(|word| has(&figures, word));
        finder.judge(&look.text, &look.spot, &known, if lacks_figure { &figures } else { &known });
    }
    let props: Vec<_> = scenery_words()
        .chain(dryfork_worlds::prop_words())
        .map(|word| word as &str)
        .chain(own())
        .collect();
    let of_people = Subject::Person.words();
    for (text, spot) in outline.maps.iter().flat_map(|map| &map.scenery) {
        // Scenery that names no prop is the look of the person on its cell.
        let is_prop = text.split_ascii_whitespace().any(|word| props.contains(&word));
        let is_person = words(text).any(|word| has(&of_people, word));
        if own().any(|name| name.eq_ignore_ascii_case(text)) {
            continue;
        } else if is_prop {
            finder.judge(text, spot, &props, &props);
        } else if is_person {
            finder.judge(text, spot, &of_people, &of_people);
        } else if !outline.is_marked_spare(text) {
            finder.warn(text, spot.clone(), &props, "so nothing is drawn");
        }
    }
    finder.warnings
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

fn has(known: &[&str], word: &str) -> bool {
    known.iter().any(|one| one.eq_ignore_ascii_case(word))
}

struct Finder<'a> {
    outline: &'a Outline,
    warnings: Vec<Diagnostic>,
}

impl Finder<'_> {
    /// Warns of each word that is not `known`, and suggests one of the `likely`.
    fn judge(&mut self, text: &str, spot: &Spot, known: &[&str], likely: &[&str]) {
        for word in
            words(text).filter(|word| !has(known, word) && !self.outline.is_marked_spare(word))
        {
            self.warn(word, spot.clone(), likely, "so it changes nothing");
        }
    }

    fn warn(&mut self, word: &str, mut spot: Spot, known: &[&str], outcome: &str) {
        let mut warning =
            Diagnostic::warning(Code::UnknownLook, format!("the art has no {word:?}, {outcome}"));
        // Advice takes time to find, and the later ones are only counted.
        if self.warnings.len() < MAX_WARNINGS {
            if let Some(offset) = spot.text().find(word) {
                spot.span = spot.span.start + offset..spot.span.start + offset + word.len();
            }
            warning = warning.at(Some(spot), suggest(word, known.iter().copied()));
        }
        self.warnings.push(warning);
    }
}
