//! Carrying a game across an edit of its scenario for its author, who would rather lose a thing that
//! is gone than be refused.

use super::save::{Names, Translation};
use super::{Session, Stop};
use crate::game::Play;
use crate::world::{Kind, Thing};
use crate::{Game, Mode, Place, World};
use std::sync::Arc;

impl Session {
    /// This game in another version of its scenario, with the party where it stands now.
    ///
    /// If the same keys still lead here, they are played again, so all that happened on the way
    /// follows the edit. If not, the party is put down here, or on the nearest open cell, with
    /// whatever it has and has done that still exists.
    pub fn carried_to(&self, world: &Arc<World>) -> Self {
        let first = self.after(0);
        let mut replayed = if first.is_new_game() {
            Self::new(world.clone(), self.start)
        } else {
            first.put_down_in(world)
        };
        for &key in &self.keys {
            replayed.press(key);
        }
        let (was, is) = (&self.game, &replayed.game);
        // An author who has not moved yet wants to see the start that they have just edited.
        let is_here = self.keys.is_empty()
            || same_cell_in(world, was) == Some(is.place())
                && (was.steps(), was.mode().name()) == (is.steps(), is.mode().name());
        if is_here { replayed } else { self.put_down_in(world) }
    }

    fn is_new_game(&self) -> bool {
        self.game == Game::new(self.game.world().clone(), self.start)
    }

    fn put_down_in(&self, world: &Arc<World>) -> Self {
        let Self { game, story, .. } = self.after(self.last_calm());
        let play = Play { state: game.play.state.clone(), mode: Mode::Map, saved: None };
        let names = Names::of(game.world(), &[(&play, &story)]);
        let mut translation = Translation::new(&names, game.world().play_checksum(), world);
        match translation.stop(Stop { play, story }).reopen(world, self.start) {
            Ok(session) => session.without_history(),
            Err(_) => Self::new(world.clone(), self.start),
        }
    }
}

/// The party's `x` and `y`, on the map of `world` that has the name of its own.
fn same_cell_in(world: &World, game: &Game) -> Option<Place> {
    let place = game.place();
    let name = game.world().directory().name(Thing(Kind::Map, place.location.into()))?;
    Some(Place { location: world.directory().find(Kind::Map, name)? as u8, ..place })
}
