//! A game that an author has set up, to try one part of a scenario without playing to it.

use super::Session;
use crate::game::Play;
use crate::{Clock, Game, ItemId, Mode, Place, Start, World};
use dryfork_formats::map::{Cell, class};
use std::sync::Arc;

/// How a game differs from a new one. Whatever the world does not have is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Staging {
    pub place: Option<Place>,
    pub hour: Option<u8>,
    pub flags: Vec<u8>,
    pub items: Vec<ItemId>,
    /// Numbers among the stages of all quests, from 1.
    pub stages: Vec<i16>,
}

impl Staging {
    pub fn game(&self, world: &Arc<World>) -> Game {
        let mut state = Game::new(world.clone(), start(world)).play.state;
        if let Some(place) = self.place.filter(|&place| world.has_cell(place)) {
            (state.place, state.previous) = (place, place);
        }
        if let Some(hour) = self.hour {
            state.clock = Clock::first_day(hour % 24, 0);
        }
        for &flag in self.flags.iter().filter(|&&it| (1..=world.flags().len()).contains(&it.into()))
        {
            state.flags.set(flag, true);
        }
        for &value in &self.stages {
            if let Some(stage) = world.stage(value) {
                state.counters[usize::from(stage.0) - 1] = value;
            }
        }
        for &id in self.items.iter().filter(|&&id| world.has_item(id)) {
            let gain = world.item(id).as_bought();
            let mut members = state.party.members.iter_mut();
            let room = members.find_map(|member| Some((member.room_for(gain, world)?, member)));
            if let Some(((pocket, held), member)) = room {
                member.put(pocket, held);
            }
        }
        Game::resume(world.clone(), Play { state, mode: Mode::Map, saved: None })
    }

    pub fn session(&self, world: &Arc<World>) -> Session {
        if *self == Self::default() {
            return Session::new(world.clone(), start(world));
        }
        Session::opening(self.game(world), start(world))
    }
}

fn start(world: &World) -> Start {
    Start { seed: world.notes().seed, create: false }
}

/// Gives a cell another image, to be drawn before the scenario is compiled with it.
pub fn sketch(game: &mut Game, place: Place, image: u8) {
    let world = game.world().clone();
    if game.play.state.cell(&world, place).is_some_and(|cell| cell.image != image) {
        game.play.state.set_cell(place, Cell { class: class::OPEN, action: 0, image });
    }
}
