//! Reading a save of version 1. It has numbers and no names, so it opens only on the same maps.

use super::layout::{self, Member, Mode, Story};
use super::{Contents, SaveError};
use crate::session::memory_cells::Memory;
use crate::{Place, World};
use arrayvec::ArrayVec;
use serde::Deserialize;

/// The [play checksums](World::play_checksum) of Dry Fork and High Water as they were released
/// with this version. Their saves need no history to show what their numbers mean.
const FIRST_EDITIONS: [u32; 2] = [0x4EB9_2B27, 0x1904_FDD7];

#[derive(Deserialize)]
pub(super) struct OldContents {
    seed: u32,
    create: bool,
    first: Stop,
    last: Stop,
    key_count: u32,
}

#[derive(Deserialize)]
struct Stop {
    state: State,
    mode: Mode,
    quick_save: Option<State>,
    story: Story,
}

#[derive(Deserialize)]
struct State {
    dice: u32,
    place: Place,
    previous: Place,
    steps: u32,
    seconds: u64,
    party: ArrayVec<Member, 7>,
    /// Flags, the ending and a waiting scene are among these.
    changes: Vec<(Place, [u8; 3])>,
    serial: u32,
}

pub(super) fn is_first_edition(world: &World) -> bool {
    FIRST_EDITIONS.contains(&world.play_checksum())
}

impl OldContents {
    pub(super) fn migrate(self) -> Result<Contents, SaveError> {
        let Self { seed, create, first, last, key_count } = self;
        Ok(Contents { seed, create, first: first.migrate()?, last: last.migrate()?, key_count })
    }
}

impl Stop {
    fn migrate(self) -> Result<layout::Stop, SaveError> {
        let (state, memory) = self.state.migrate();
        let waiting_scene =
            memory.waiting_scene.map(|(cue, [x, y])| (cue, Place { x, y, ..state.place }));
        let quick_save = self.quick_save.map(State::migrate);
        if quick_save.as_ref().is_some_and(|(_, memory)| memory.waiting_scene.is_some()) {
            return Err(SaveError::Damaged("a scene waits for a fight that is not there"));
        }
        let quick_save = quick_save.map(|(state, _)| state);
        Ok(layout::Stop {
            state,
            mode: self.mode,
            waiting_scene,
            quick_save,
            story: self.story,
            standoff: None,
        })
    }
}

impl State {
    fn migrate(self) -> (layout::State, Memory) {
        let Self { dice, place, previous, steps, seconds, party, mut changes, serial } = self;
        let memory = Memory::take_from(&mut changes);
        let (flags, ending) = (memory.flags.iter().collect(), memory.ending);
        let state = layout::State {
            dice,
            place,
            previous,
            steps,
            seconds,
            party,
            changes,
            serial,
            flags,
            ending,
            counters: Vec::new(),
            followed: 0,
            difficulty: Default::default(),
        };
        (state, memory)
    }
}
