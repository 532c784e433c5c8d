//! Runs of keys that a host can offer as one command.

use crate::{Game, Key, Member, Mode, World};

/// A try at a jam is free, but a clumsy hand may need many.
const TRIES_AT_A_JAM: usize = 20;

impl Game {
    /// The keys that clear every jammed gun and fill every nearly empty one, from the map and back
    /// to it. Empty if there is nothing to do.
    pub fn keys_to_ready_guns(&self) -> Vec<Key> {
        let world = self.world();
        let mut keys = Vec::new();
        let mut untended = self.party().conscious().filter(|(_, member)| {
            *self.mode() == Mode::Map && (member.has_jam(world) || runs_low(member, world))
        });
        let Some(first) = untended.next() else { return keys };
        let mut game = self.clone();
        let mut press = |game: &mut Self, key| {
            game.press(key);
            keys.push(key);
        };
        for (slot, _) in [first].into_iter().chain(untended) {
            press(&mut game, Key(b'C'));
            press(&mut game, slot.key());
            for _ in 0..TRIES_AT_A_JAM {
                if game.party()[slot].has_jam(world) {
                    press(&mut game, Key(b'J'));
                }
            }
            if runs_low(&game.party()[slot], world) {
                press(&mut game, Key::RELOAD);
            }
            press(&mut game, Key(b'X'));
        }
        keys
    }
}

/// A reload takes a whole box, so a gun that is more than a third full is left alone.
fn runs_low(member: &Member, world: &World) -> bool {
    member.can_reload(world)
        && member.gun(world).is_some_and(|(gun, held)| held.load() <= gun.capacity / 3)
}
