//! The worlds that a batch plays in, each made when it is first wanted and then shared.

use std::sync::{Arc, OnceLock};

use dryfork_core::view::glance::Charts;
use dryfork_core::{Action, Game, Key, Start};

use crate::play::catalogue::Offer;
use crate::play::task::LoadedTask;

const MAX_KEPT: usize = 1_000_000;

pub(super) struct Stage {
    pub(super) loaded: Arc<LoadedTask>,
    pub(super) charts: Charts,
    /// The key that would load a save on the map, which a task does not allow.
    pub(super) load_key: Option<Key>,
}

pub(super) struct Worlds {
    offer: Offer,
    /// By seed. Any other is made for its episode alone.
    kept: Vec<OnceLock<Arc<Stage>>>,
}

impl Worlds {
    pub(super) fn new(offer: &Offer, count: Option<usize>) -> Result<Self, String> {
        if count.is_some_and(|count| !(1..=MAX_KEPT).contains(&count)) {
            return Err(format!(
                "`worlds` is from 1 to {MAX_KEPT}, or None for a new one each time"
            ));
        }
        let count = match offer {
            Offer::Fixed(_) => 1,
            Offer::Generated(_) => count.unwrap_or(0),
        };
        Ok(Self { offer: offer.clone(), kept: (0..count).map(|_| OnceLock::new()).collect() })
    }

    /// The seed of an episode that was given none.
    pub(super) fn draw(&self, lot: u32) -> u32 {
        match self.offer {
            Offer::Fixed(_) => lot,
            Offer::Generated(_) => lot.checked_rem(self.kept.len() as u32).unwrap_or(lot),
        }
    }

    pub(super) fn of(&self, seed: u32) -> Arc<Stage> {
        let index = if matches!(self.offer, Offer::Fixed(_)) { 0 } else { seed as usize };
        match self.kept.get(index) {
            Some(kept) => kept.get_or_init(|| self.make(seed)).clone(),
            None => self.make(seed),
        }
    }

    fn make(&self, seed: u32) -> Arc<Stage> {
        let loaded = self.offer.load(seed);
        let game = Game::new(loaded.world.clone(), Start { seed, create: false });
        let load_key = game.keys_for(Action::QuickLoad).and_then(|keys| keys.last().copied());
        Arc::new(Stage { loaded, charts: Charts::of(&game), load_key })
    }
}
