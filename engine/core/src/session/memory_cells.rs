//! What scenes remember, as two older formats hold it: a save of version 1, and LABSTATE.BIN. They
//! have room only for changed cells, so they use cells of locations that no map can have.

use crate::Place;
use crate::flags::{self, Flags};
use crate::scene::Cue;
use crate::state::State;

/// Its class and action are the paragraph that ended the game.
const ENDING: Place = Place { location: 253, x: 0, y: 0 };
/// Its `x` and `y` are a scene's own cell, and its class and action the step that waits.
const WAITING: u8 = 255;

#[derive(Default)]
pub(super) struct Memory {
    pub(super) flags: Flags,
    pub(super) ending: Option<u16>,
    pub(super) waiting_scene: Option<(Cue, [u8; 2])>,
}

impl Memory {
    /// Takes out of `changes` those that are no cells of a map.
    pub(super) fn take_from(changes: &mut Vec<(Place, [u8; 3])>) -> Self {
        let mut memory = Self::default();
        changes.retain(|&(at, [class, action, _])| {
            match at {
                ENDING => memory.ending = Some(u16::from_le_bytes([class, action])),
                Place { location: flags::LOCATION, x, y: 0 } => memory.flags.set(x, true),
                Place { location: WAITING, x, y } => {
                    memory.waiting_scene = Some((Cue(class, action), [x, y]));
                }
                _ => return true,
            }
            false
        });
        memory
    }
}

/// The changed cells of a party that stands on the map, with its flags.
pub(super) fn with_flags(state: &State) -> impl Iterator<Item = (Place, [u8; 3])> {
    let flags = state.flags.iter().map(|flag| (Place::of_flag(flag), [0; 3]));
    state.changes.iter().copied().chain(flags)
}
