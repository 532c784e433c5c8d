//! Journal cards: paragraphs, finds, and the spoils of a fight. A card never holds a key back.

use crate::app::App;
use crate::sound::Effect;
use dryfork_core::view::Line;
use dryfork_core::{Item, ItemId};

const LETTERS_A_SECOND: f32 = 110.0;

/// A card outlasts the keys of someone who was still tapping when it came up.
const SECONDS_OF_GRACE: f32 = 1.2;

pub(crate) struct Card {
    pub(crate) heading: String,
    pub(crate) text: String,
    pub(crate) lines: Vec<Line>,
    /// The find that the card is about.
    pub(crate) item: Option<ItemId>,
    /// How many of the text's letters show.
    typed: f32,
    /// Seconds on screen.
    pub(crate) age: f32,
}

impl Card {
    pub(crate) fn new(heading: String, text: String, lines: Vec<Line>) -> Self {
        Self { heading, text, lines, item: None, typed: 0.0, age: 0.0 }
    }

    pub(crate) fn of_find(item: &Item, finding: &Line) -> Self {
        let text = [&finding.text, " ", &item.about].concat();
        Self { item: Some(item.id), ..Self::new(item.name.clone(), text, Vec::new()) }
    }

    /// The text so far, and the rest.
    pub(crate) fn halves(&self) -> (&str, &str) {
        let end = self
            .text
            .char_indices()
            .nth(self.typed as usize)
            .map_or(self.text.len(), |(end, _)| end);
        self.text.split_at(end)
    }

    pub(crate) fn is_typing(&self) -> bool {
        !self.halves().1.is_empty()
    }

    pub(crate) fn finish_typing(&mut self) {
        self.typed = f32::MAX;
    }

    pub(crate) fn grow(&mut self, seconds: f32, pace: f32) {
        self.age += seconds;
        self.typed += seconds * pace * LETTERS_A_SECOND;
    }
}

impl App {
    pub(crate) fn deal(&mut self, mut card: Card) {
        if self.settings.is_still() {
            card.finish_typing();
        }
        if !self.is_text_view {
            self.sound.play(Effect::Paper);
            self.cards.push_back(card);
        }
    }

    /// A scene may deal several cards with one key, and those wait their turn.
    pub(crate) fn drop_old_cards(&mut self) {
        let keeps_new = self.world().is_richer();
        self.cards.retain(|card| keeps_new && card.age == 0.0);
    }

    /// What Enter or a click does: finishes the typing, and after that closes the card.
    pub(crate) fn advance_card(&mut self) {
        match self.cards.front_mut() {
            Some(card) if card.is_typing() => card.finish_typing(),
            _ => drop(self.cards.pop_front()),
        }
    }

    /// What any key for the game does to a card, before it is played.
    pub(crate) fn brush_card(&mut self) {
        match self.cards.front_mut() {
            Some(card) if card.is_typing() || card.age < SECONDS_OF_GRACE => card.finish_typing(),
            _ => drop(self.cards.pop_front()),
        }
    }
}
