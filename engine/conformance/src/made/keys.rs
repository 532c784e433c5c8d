//! Keys that a restless player might press: most do something, and a few mean nothing.

use dryfork_core::{Condition, DraftStep, Game, Key, Mode, SheetStep, UseStep};

use crate::draw::Draw;

const SIX_WORDS: [Key; 6] =
    [Key::GIVE, Key::DROP, Key::UNEQUIP, Key::ORDER, Key::RELOAD, Key::ERASE];

/// These belong to rules that the suite does not test.
const RICHER_WORDS: [Key; 4] = [Key::QUESTS, Key::ITEMS, Key::PERKS, Key::DIFFICULTY];

#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// What is pressed on the map besides the arrows. A letter given twice is twice as likely.
    pub(crate) letters: &'static str,
    pub(crate) uses_words: bool,
    /// Whether a stray key can be any key, and so may open a menu that the case is not about.
    pub(crate) is_wild: bool,
}

impl Habits {
    pub(crate) const ALL: Self = Self { letters: "LTRSOUUCC", uses_words: true, is_wild: true };

    pub(crate) const fn only(letters: &'static str) -> Self {
        Self { letters, uses_words: false, is_wild: false }
    }

    /// Plays `count` keys, or a few past the game's end, and gives them.
    pub(crate) fn play(&self, draw: &mut Draw, game: &mut Game, count: usize) -> Vec<Key> {
        let mut keys = Vec::new();
        while keys.len() < count && !(game.mode().is_over() && draw.one_in(2)) {
            let key = self.next(draw, game);
            game.press(key);
            keys.push(key);
        }
        keys
    }

    fn allows(&self, key: &Key) -> bool {
        !RICHER_WORDS.contains(key) && (self.uses_words || !SIX_WORDS.contains(key))
    }

    fn next(&self, draw: &mut Draw, game: &Game) -> Key {
        match game.mode() {
            _ if draw.one_in(25) => self.stray(draw),
            Mode::Map if !self.letters.is_empty() && draw.one_in(3) => one_of(draw, self.letters),
            Mode::Map => draw.pick(&Key::ARROWS),
            Mode::Combat(_) if draw.one_in(4) => one_of(draw, "AAF"),
            Mode::Create(draft) if draft.step == DraftStep::Name && !draw.one_in(4) => {
                one_of(draw, "AbcDeo r-1")
            }
            Mode::Create(draft) if draft.step == DraftStep::Skills && draw.one_in(4) => Key::ENTER,
            // A menu offers only what will work, and the refusals have rules too.
            Mode::Sheet { step: SheetStep::Open, .. } if self.uses_words && draw.one_in(6) => {
                Key::RELOAD
            }
            Mode::Sheet { .. } | Mode::Shop { .. } if draw.one_in(5) => one_of(draw, "cdefgJD"),
            Mode::Use(UseStep::What(_)) if draw.one_in(2) => one_of(draw, "##a"),
            Mode::Use(UseStep::OnWhom(..)) if let Some(key) = fallen(game) => key,
            _ => self.choice(draw, game),
        }
    }

    fn choice(&self, draw: &mut Draw, game: &Game) -> Key {
        let mut keys: Vec<_> = game.choices().iter().map(|choice| choice.key).collect();
        // Backing out as often as going on would get nowhere.
        let may_escape = draw.one_in(3);
        keys.retain(|key| self.allows(key) && (may_escape || *key != Key::ESC));
        if keys.is_empty() { Key::ESC } else { draw.pick(&keys) }
    }

    fn stray(&self, draw: &mut Draw) -> Key {
        match self.is_wild {
            true => draw.pick(&Key::all().filter(|key| self.allows(key)).collect::<Vec<_>>()),
            false => one_of(draw, "?9~"),
        }
    }
}

/// The key of a member who is unconscious, if one is.
fn fallen(game: &Game) -> Option<Key> {
    let mut party = game.party().iter();
    party.find(|(_, member)| member.condition == Condition::Unconscious).map(|(slot, _)| slot.key())
}

fn one_of(draw: &mut Draw, letters: &str) -> Key {
    Key::from_char(draw.pick(letters.as_bytes()).into()).expect("the letter is a key")
}
