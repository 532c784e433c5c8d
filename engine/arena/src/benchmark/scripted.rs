//! Playing a task with no model: by its own solution, or by any other keys.

use std::sync::Arc;

use dryfork_core::script::Player as ScriptPlayer;
use dryfork_core::{Event, Game, Key};

use crate::play::attempt::{Attempt, Terms};
use crate::play::task::LoadedTask;

/// The keys that the task's own solution presses.
pub(crate) fn walkthrough(loaded: &Arc<LoadedTask>, seed: u32) -> Vec<Key> {
    let Some(mut run) = Run::begin(loaded, seed, loaded.task.actions) else { return Vec::new() };
    // A repeat that runs out has still pressed its keys.
    let _ = loaded.solution.play(&mut run, |_| {});
    run.keys
}

/// An attempt that keeps its keys, and takes none once it is over.
pub(crate) struct Run {
    pub(crate) attempt: Attempt,
    pub(crate) keys: Vec<Key>,
}

impl Run {
    pub(crate) fn begin(loaded: &Arc<LoadedTask>, seed: u32, actions: u32) -> Option<Self> {
        let attempt = Attempt::begin(loaded, seed, Terms::Task(actions)).ok()?;
        Some(Self { attempt, keys: Vec::new() })
    }

    pub(crate) fn play(&mut self, key: Key) {
        if self.attempt.ending().is_none() {
            self.attempt.press(key);
            self.keys.push(key);
        }
    }
}

impl ScriptPlayer for Run {
    fn press(&mut self, key: Key) -> &[Event] {
        self.play(key);
        self.attempt.game().events()
    }

    fn game(&self) -> &Game {
        self.attempt.game()
    }
}
