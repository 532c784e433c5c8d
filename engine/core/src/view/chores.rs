//! Runs of keys that a host can offer as one command.

use crate::{Action, DraftStep, Game, Key, Member, Mode, World};

/// A try at a jam is free, but a clumsy hand may need many.
const TRIES_AT_A_JAM: usize = 20;

impl Game {
    /// The keys that clear every jammed gun and fill every nearly empty one, from the map and back
    /// to it. Empty if there is nothing to do.
    pub fn keys_to_ready_guns(&self) -> Vec<Key> {
        let world = self.world();
        let is_untended = |member: &Member| member.has_jam(world) || runs_low(member, world);
        let untended = self.party().conscious().filter(|(_, member)| is_untended(member));
        let (mut game, mut keys) = (self.clone(), Vec::new());
        let mut act = |game: &mut Self, action| {
            for key in game.keys_for(action).unwrap_or_default() {
                game.press(key);
                keys.push(key);
            }
        };
        for (who, _) in untended.filter(|_| *self.mode() == Mode::Map) {
            for _ in 0..TRIES_AT_A_JAM {
                if game.party()[who].has_jam(world) {
                    act(&mut game, Action::Unjam(who));
                }
            }
            if runs_low(&game.party()[who], world) {
                act(&mut game, Action::Reload(who));
            }
            act(&mut game, Action::Leave);
        }
        keys
    }

    /// The keys that close whatever is open, or else take back one choice. With nothing to close or
    /// take back, there are none.
    pub fn keys_to_back_out(&self) -> Vec<Key> {
        let action = match self.mode() {
            Mode::Combat(fight) if fight.may_flee() => return Vec::new(),
            Mode::Create(draft) if draft.step == DraftStep::Name => return Vec::new(),
            Mode::Combat(_) | Mode::Create(_) | Mode::Confirm(_) | Mode::Ask(_) => Action::Back,
            _ => Action::Leave,
        };
        self.keys_for(action).unwrap_or_default()
    }
}

/// A reload takes a whole box, so a gun that is more than a third full is left alone.
fn runs_low(member: &Member, world: &World) -> bool {
    !world.is_tactical()
        && member.can_reload(world)
        && member.gun(world).is_some_and(|(gun, held)| held.load() <= gun.capacity / 3)
}
