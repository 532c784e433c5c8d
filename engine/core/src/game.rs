//! The game as a value: it clones, compares and saves whole, dice included.

use crate::dice::Dice;
use crate::rules::Turn;
use crate::state::State;
use crate::{Area, Clock, Event, Key, Mode, Party, Place, World};
use dryfork_formats::map::Encounter;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How a game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub seed: u32,
    /// Whether the player makes a party, and does not take the scenario's.
    pub create: bool,
}

#[derive(Debug, Clone)]
pub struct Game {
    world: Arc<World>,
    pub(crate) play: Play,
    /// Reused, so that most keys allocate nothing.
    events: Vec<Event>,
    /// Where the last key began. Its fight was there, though a scene may have led away since.
    pub(crate) began_at: Place,
}

/// All of a game that keys can change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) state: State,
    pub(crate) mode: Mode,
    /// What `S` wrote and `O` reads.
    pub(crate) saved: Option<Arc<State>>,
}

impl Game {
    /// A new game. [`Self::events`] has its opening events.
    pub fn new(world: Arc<World>, start: Start) -> Self {
        let state = State { dice: Dice::new(start.seed), ..world.start.clone() };
        let mut game = Self::resume(world, Play { state, mode: Mode::Map, saved: None });
        game.play.mode = game.turn().begin(start);
        game
    }

    pub(crate) fn resume(world: Arc<World>, play: Play) -> Self {
        Self { world, began_at: play.state.place, play, events: Vec::new() }
    }

    /// Plays one key, and gives its events. Every key is safe in every mode.
    pub fn press(&mut self, key: Key) -> &[Event] {
        self.events.clear();
        self.began_at = self.place();
        let mode = std::mem::take(&mut self.play.mode);
        self.play.mode = self.turn().press(mode, key);
        &self.events
    }

    /// The same game with other dice, in a fight that begins at `place`.
    pub(crate) fn in_fight(&self, place: Place, encounter: &Encounter, seed: u32) -> Self {
        let state = State { dice: Dice::new(seed), place, ..self.play.state.clone() };
        let mut game =
            Self::resume(self.world.clone(), Play { state, mode: Mode::Map, saved: None });
        game.play.mode = game.turn().start_fight(encounter, place, None);
        game
    }

    fn turn(&mut self) -> Turn<'_> {
        let Play { state, saved, .. } = &mut self.play;
        Turn {
            area: self.world.area_of(state.place),
            world: &self.world,
            state,
            saved,
            events: &mut self.events,
        }
    }

    /// The events of the last key, or those that opened the game.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// The map that the party is on.
    pub fn area(&self) -> &Area {
        self.world.area_of(self.place())
    }

    pub fn mode(&self) -> &Mode {
        &self.play.mode
    }

    pub fn party(&self) -> &Party {
        &self.play.state.party
    }

    pub fn place(&self) -> Place {
        self.play.state.place
    }

    pub fn steps(&self) -> u32 {
        self.play.state.steps
    }

    pub fn clock(&self) -> Clock {
        self.play.state.clock
    }

    /// Whether play has written to a cell, or has set the flag that [a place stands for](Place::of_flag).
    pub fn has_changed(&self, place: Place) -> bool {
        let state = &self.play.state;
        state.has_changed(place)
            || place == Place::of_flag(place.x) && state.flags.contains(place.x)
    }

    /// Whether `O` has a save to load.
    pub fn has_save(&self) -> bool {
        self.play.saved.is_some()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.play == other.play && self.world.identity == other.world.identity
    }
}
