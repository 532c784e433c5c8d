//! What a player sees, as numbers and with no words, for hosts that look millions of times a second.
//! A test holds it to the views that have words.

mod cells;
mod fight;
mod menu;

pub use cells::{CellKind, Charts, NO_TILE, WINDOW_HEIGHT, WINDOW_WIDTH, Window};
pub use fight::{AllyGlance, FoeGlance};
pub use menu::EntryGlance;

use crate::notes::Objective;
use crate::tactics::MAX_FOES;
use crate::{Game, ItemId, Key, Mode, Party, Place, Slot};
use arrayvec::ArrayVec;

/// How many entries of a lettered list are described.
pub const ENTRIES: usize = 16;

/// The menu or the fight.
#[derive(Debug, Default)]
pub struct Glance {
    /// The keys of [`Game::choices`].
    pub keys: Keys,
    /// Whose sheet is open, or whose order is wanted.
    pub who: Option<Slot>,
    /// What the letters from `a` stand for.
    pub entries: [EntryGlance; ENTRIES],
    /// By their letters. Under the published rules each is a group.
    pub foes: ArrayVec<FoeGlance, MAX_FOES>,
    pub allies: [AllyGlance; Party::MAX],
    /// The key of the order whose target is wanted.
    pub order: Option<Key>,
}

/// A set of keys: a bit for each word from the lowest, and for each character at its ASCII code.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Keys(pub u128);

impl Keys {
    pub fn contains(self, key: Key) -> bool {
        self.0 >> key.0 & 1 == 1
    }

    pub fn add(&mut self, key: Key) {
        self.add_if(true, key);
    }

    pub fn remove(&mut self, key: Key) {
        self.0 &= !(1 << key.0);
    }

    fn add_if(&mut self, is_open: bool, key: Key) {
        self.0 |= u128::from(is_open) << key.0;
    }
}

impl Extend<Key> for Keys {
    fn extend<I: IntoIterator<Item = Key>>(&mut self, keys: I) {
        for key in keys {
            self.add(key);
        }
    }
}

impl Game {
    #[doc(hidden)]
    pub fn glance(&self) -> Glance {
        let mut glance = Glance::default();
        match self.mode() {
            Mode::Combat(fight) => self.glance_at_fight(fight, &mut glance),
            _ => self.glance_at_menu(&mut glance),
        }
        glance
    }

    /// Each cell that play has written to. Games of one world with the same have the same maps.
    #[doc(hidden)]
    pub fn changed_cells(&self) -> &[(Place, [u8; 3])] {
        &self.play.state.changes
    }

    /// How many of the main story's objectives lie behind a player who has read these paragraphs
    /// and been to these locations.
    #[doc(hidden)]
    pub fn objectives_done(&self, read: &[u16], has_visited: impl Fn(u8) -> bool) -> usize {
        let carries = |item| self.party().members().iter().any(|it| it.carries(ItemId(item)));
        let is_done = |objective: &Objective| {
            objective.until_item.is_some_and(carries)
                || objective.until_changed.is_some_and(|place| self.has_changed(place.into()))
                || objective.until_paragraph.is_some_and(|n| read.contains(&n))
                || objective.until_visited.is_some_and(&has_visited)
        };
        self.world().notes().objectives.iter().rposition(is_done).map_or(0, |done| done + 1)
    }
}
