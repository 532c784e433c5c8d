//! What a search of the story knows of a session: which moves would seal the game, and whether it
//! is lost already. The solver does the search, so that a page can leave it to a worker.

use super::Session;
use crate::scene::Cue;
use crate::{Event, Game, ItemId, Key, Mode, Place, Pocket, Question, Remedy, SheetStep};
use crate::{ShopStep, SkillId, TrainerStep, UseStep, letters};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The solver's findings about one point of a session. It is no part of a save, and its bytes are
/// only for the same release.
#[doc(hidden)]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// How many keys had been played, and their [mark](Session::mark).
    pub keys: u32,
    pub mark: u32,
    /// Each move that would seal the game, with the warning to give.
    pub perils: Vec<(Move, String)>,
    /// Why the game is lost, and how many keys to keep. An empty sentence is none.
    pub dead_end: (String, u32),
}

/// Something that a player can do to the story, in numbers that are the same however it is keyed.
#[doc(hidden)]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move(Place, [u8; 3]);

impl Move {
    /// The number of the answer that is `ESC`, and of a password that matches none.
    pub const NO_ANSWER: u8 = 254;
    pub const WRONG_ANSWER: u8 = 255;

    pub fn walk(from: Place, arrow: Key) -> Self {
        Self(from, [128, arrow.0, 0])
    }

    pub fn answer(scene: Place, Cue(class, action): Cue, index: u8) -> Self {
        Self(scene, [class, action, index])
    }

    /// An answer to a scene that an item began, which is the same anywhere on its map.
    pub fn answer_on(location: u8, cue: Cue, index: u8) -> Self {
        Self::answer(Place { location, x: u8::MAX, y: 0 }, cue, index)
    }

    pub fn yes(at: Place) -> Self {
        Self(at, [129, 0, 0])
    }

    pub fn buy(list: u8, item: ItemId) -> Self {
        Self(Place::default(), [130, list, item.0])
    }

    pub fn lesson(skill: SkillId) -> Self {
        Self(Place::default(), [131, skill.0, 0])
    }

    pub fn use_item(item: ItemId) -> Self {
        Self(Place::default(), [132, item.0, 0])
    }

    /// Selling, dropping or spending one.
    pub fn part_with(item: ItemId) -> Self {
        Self(Place::default(), [133, item.0, 0])
    }

    pub fn dismiss(slot: crate::Slot) -> Self {
        Self(Place::default(), [134, slot.0, 0])
    }

    pub fn heal(price: u32) -> Self {
        let [low, high, ..] = price.to_le_bytes();
        Self(Place::default(), [135, low, high])
    }
}

/// A game that can no longer be won.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DeadEnd {
    pub sentence: String,
    /// How many keys to keep, to be at the last point from which it can.
    pub before: u32,
}

/// An outlook, and how much of it still holds.
#[derive(Debug, Clone, Default)]
pub(super) struct Foresight {
    outlook: Option<Arc<Outlook>>,
    /// How many keys had been played when the story last changed.
    story_changed: usize,
    /// The same for a new hour or a menu, after which the last outlook serves until the next comes.
    grew_stale: usize,
    /// The same for the last quick load, which may have undone a dead end.
    loaded: usize,
    hour: u8,
}

impl Foresight {
    pub(super) fn follow(&mut self, game: &Game, key: usize) {
        for event in game.events() {
            use Event::*;
            match event {
                Load { .. } => (self.loaded, self.story_changed) = (key, key),
                MapChange { .. }
                | CellChange { .. }
                | Flag { .. }
                | Counter { .. }
                | Quest { .. }
                | Money { .. }
                | ItemGain { .. }
                | ItemTaken { .. }
                | ItemsTaken { .. }
                | Buy { .. }
                | Sell { .. }
                | Drop { .. }
                | UseItem { .. }
                | Recruit { .. }
                | Dismiss { .. }
                | Death { .. }
                | Train { .. }
                | Check { .. }
                | CombatEnd { .. }
                | GameOver
                | Paragraph { .. } => self.story_changed = key,
                Question { .. }
                | ShopOpen { .. }
                | Prompt { prompt: crate::event::Prompt::Item, .. } => self.grew_stale = key,
                _ => {}
            }
        }
        if game.world().is_richer() && self.hour != game.clock().hour() {
            (self.hour, self.grew_stale) = (game.clock().hour(), key);
        }
    }

    fn since(&self, key: usize) -> Option<&Outlook> {
        self.outlook.as_deref().filter(|outlook| outlook.keys as usize >= key)
    }
}

impl Session {
    /// Tells the first `count` keys of this game from those of another.
    #[doc(hidden)]
    pub fn mark(&self, count: usize) -> Option<u32> {
        let keys: Vec<u8> = self.keys.get(..count)?.iter().map(|key| key.0).collect();
        Some(dryfork_formats::crc32(&keys) ^ self.start.seed ^ self.game.world().play_checksum())
    }

    /// Whether the solver should be asked about this game again.
    #[doc(hidden)]
    pub fn wants_outlook(&self) -> bool {
        let Foresight { story_changed, grew_stale, .. } = self.foresight;
        let is_busy = matches!(self.game.mode(), Mode::Create(_) | Mode::Combat(_) | Mode::Won);
        // A player who only glances at a game of the published rules is spared the download.
        let is_untouched = self.keys.is_empty() && !self.game.world().is_richer();
        !is_busy && !is_untouched && self.foresight.since(story_changed.max(grew_stale)).is_none()
    }

    /// Takes in what the solver has found, unless it is about another game.
    #[doc(hidden)]
    pub fn heed(&mut self, outlook: Outlook) {
        if self.mark(outlook.keys as usize) == Some(outlook.mark) {
            self.foresight.outlook = Some(Arc::new(outlook));
        }
    }

    /// [`Game::warning`], or else the solver's: the key would leave a game that cannot be won.
    pub fn warning(&self, key: Key) -> Option<String> {
        let foreseen = || {
            let perils = &self.foresight.since(self.foresight.story_changed)?.perils;
            let moves = self.game.moves_of(key)?;
            Some(perils.iter().find(|(peril, _)| moves.contains(peril))?.1.clone())
        };
        self.game.warning(key).or_else(foreseen)
    }

    /// Why the game can no longer be won, if that is known, and the way back.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        let of_loss = self.loss().map(|loss| (loss.sentence(self.game.world()), loss.before));
        let foreseen = || Some(self.foresight.since(self.foresight.loaded)?.dead_end.clone());
        let (sentence, before) = of_loss.or_else(foreseen)?;
        (!sentence.is_empty()).then_some(DeadEnd { sentence, before })
    }

    /// After a defeat, how many keys to keep: up to the last point that can still be won, or failing
    /// word of that, to the last that was calm.
    pub fn way_back(&self) -> usize {
        self.dead_end().map_or(self.last_calm(), |dead_end| dead_end.before as usize)
    }
}

impl Outlook {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("a vector always has room")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::take_from_bytes(bytes).ok().map(|(outlook, _)| outlook)
    }
}

impl Game {
    /// What a key would do to the story. An answer has two names: with its cell, and without.
    fn moves_of(&self, key: Key) -> Option<[Move; 2]> {
        let item_of = |who, pocket| Some(Move::part_with(self.party()[who].held(pocket)?.item));
        let one = match *self.mode() {
            Mode::Map => Move::walk(self.place(), key),
            Mode::Talk => {
                let state = &self.play.state;
                let (at, _) = state.cell_here(self.world(), state.ahead(key.direction()?))?;
                state.is_blocked(self.world(), at).then(|| Move::walk(self.place(), key))?
            }
            Mode::Ask(ref asking) => {
                let (at, cue, index) = (asking.stage.at, asking.cue, self.answer_of(key)?);
                return Some([
                    Move::answer(at, cue, index),
                    Move::answer_on(at.location, cue, index),
                ]);
            }
            Mode::Confirm(Question::Recruit { at, .. } | Question::Transition { at })
                if key == letters::YES =>
            {
                Move::yes(at)
            }
            Mode::Confirm(Question::Heal { price }) if key == letters::YES => Move::heal(price),
            Mode::Shop { list, step: ShopStep::BuyFor(item) } => {
                self.party().named_by(key).map(|_| Move::buy(list, item))?
            }
            Mode::Trainer { step: TrainerStep::Skill(_), .. } => {
                Move::lesson(self.world().skill_named_by(key)?.id)
            }
            Mode::Items => Move::use_item(self.usable_items().get(key.entry()?)?.item.id),
            Mode::Sheet { who, step: SheetStep::Dismiss } if key == letters::YES => {
                Move::dismiss(who)
            }
            Mode::Sheet { who, step: SheetStep::Drop }
            | Mode::Shop { step: ShopStep::SellFrom(who), .. } => {
                item_of(who, Pocket::at(key.entry()?))?
            }
            Mode::Use(UseStep::OnWhom(who, Remedy::Item(pocket))) => {
                let is_last_dose = self.party()[who].held(pocket)?.status <= 1;
                item_of(who, pocket).filter(|_| is_last_dose && key.digit().is_some())?
            }
            _ => return None,
        };
        Some([one; 2])
    }

    fn answer_of(&self, key: Key) -> Option<u8> {
        match self.mode().typed() {
            _ if key == Key::ESC => Some(Move::NO_ANSWER),
            None => key.entry().map(|index| index as u8),
            Some(typed) if key == Key::ENTER && !typed.is_empty() => {
                let answers = self.world().answers(self.area(), &self.open_step()?);
                let is_it = |(word, _): &(&str, Cue)| word.eq_ignore_ascii_case(typed.trim_ascii());
                Some(answers.iter().position(is_it).map_or(Move::WRONG_ANSWER, |index| index as u8))
            }
            Some(_) => None,
        }
    }
}
