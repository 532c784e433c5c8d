//! Journal cards: paragraphs, finds, and the spoils of a fight. A card never holds a key back.

use crate::shell::Shell;
use crate::sound;
use dryfork_core::notes::Paragraph;
use dryfork_core::plot::Speech;
use dryfork_core::view::{Line, Prose};
use dryfork_core::{Item, ItemId, World};
use std::collections::VecDeque;

const LETTERS_A_SECOND: f32 = 110.0;

/// A card outlasts the keys of someone who was still tapping when it came up.
const SECONDS_OF_GRACE: f32 = 1.2;

pub(crate) struct Card {
    pub(crate) heading: String,
    pub(crate) prose: Prose,
    /// Whose face goes with it.
    pub(crate) speech: Option<Speech>,
    /// The paragraph that it shows, which may have a face too.
    pub(crate) paragraph: Option<u16>,
    pub(crate) lines: Vec<Line>,
    /// The find that the card is about.
    pub(crate) item: Option<ItemId>,
    /// How many of the text's letters show.
    typed: f32,
    /// Seconds on screen.
    age: f32,
}

impl Card {
    pub(crate) fn new(heading: String, prose: impl Into<Prose>, lines: Vec<Line>) -> Self {
        Self {
            heading,
            prose: prose.into(),
            speech: None,
            paragraph: None,
            lines,
            item: None,
            typed: 0.0,
            age: 0.0,
        }
    }

    pub(crate) fn spoken_by(self, speech: Option<Speech>) -> Self {
        Self { speech, ..self }
    }

    pub(crate) fn of_paragraph(paragraph: &Paragraph, prose: Prose) -> Self {
        Self { paragraph: Some(paragraph.n), ..Self::new(paragraph.heading(), prose, Vec::new()) }
    }

    pub(crate) fn of_find(item: &Item, finding: &Line) -> Self {
        let text = [&finding.text, " ", &item.about].concat();
        Self { item: Some(item.id), ..Self::new(item.name.clone(), text, Vec::new()) }
    }

    /// For each run of its prose, the text so far and the rest.
    pub(crate) fn halves(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut left = self.typed as usize;
        self.prose.runs().map(move |(run, _)| {
            let end = run.char_indices().nth(left).map_or(run.len(), |(end, _)| end);
            left = left.saturating_sub(run.chars().count());
            run.split_at(end)
        })
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.halves().any(|(_, rest)| !rest.is_empty())
    }

    fn finish_typing(&mut self) {
        self.typed = f32::MAX;
    }

    /// Gives whether the typing has just ended.
    pub(super) fn grow(&mut self, seconds: f32, pace: f32) -> bool {
        let was_typing = self.is_typing();
        self.age += seconds;
        self.typed += seconds * pace * LETTERS_A_SECOND;
        was_typing && !self.is_typing()
    }
}

/// The card on screen, and those that wait their turn.
#[derive(Default)]
pub(crate) struct Cards(VecDeque<Card>);

impl Cards {
    pub(crate) fn front(&self) -> Option<&Card> {
        self.0.front()
    }

    pub(super) fn front_mut(&mut self) -> Option<&mut Card> {
        self.0.front_mut()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn add(&mut self, mut card: Card, shell: &mut Shell) {
        if shell.settings.is_still() {
            card.finish_typing();
        }
        if !shell.is_text_view {
            shell.sound.play(sound::PAPER);
            self.0.push_back(card);
        }
    }

    /// Adds a card in place of older ones. A scene may show several with one key, and those stay.
    pub(super) fn replace(&mut self, card: Card, world: &World, shell: &mut Shell) {
        self.0.retain(|card| world.is_richer() && card.age == 0.0);
        self.add(card, shell);
    }

    pub(crate) fn finish_typing(&mut self) {
        if let Some(card) = self.0.front_mut() {
            card.finish_typing();
        }
    }

    /// What Enter or a click does: finishes the typing, and after that closes the card.
    pub(super) fn advance(&mut self) {
        if self.0.pop_front_if(|card| !card.is_typing()).is_none() {
            self.finish_typing();
        }
    }

    /// What any key for the game does to a card, before it is played.
    pub(crate) fn close_if_read(&mut self) {
        if self.0.pop_front_if(|card| !card.is_typing() && card.age >= SECONDS_OF_GRACE).is_none() {
            self.finish_typing();
        }
    }

    /// Gives whether it did.
    pub(crate) fn close_if_older(&mut self, seconds: f32) -> bool {
        self.0.pop_front_if(|card| card.age > seconds).is_some()
    }
}
