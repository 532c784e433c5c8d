//! Where things are on the current map. Finding out takes a search, so it is done once for each
//! state of the game, and not for each thing that shows it.

use dryfork_core::Session;
use dryfork_core::view::Sight;

pub(crate) struct Bearings {
    /// The nearest first.
    pub(crate) landmarks: Vec<Sight>,
    /// What the objective points to, or else whatever must be got past first.
    pub(crate) destination: Option<Sight>,
}

impl Bearings {
    pub(crate) fn of(session: &Session) -> Self {
        let game = session.game();
        Self {
            landmarks: game.landmarks(),
            destination: session.shown_objective().and_then(|objective| game.lead_to(objective)),
        }
    }
}
