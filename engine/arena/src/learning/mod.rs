//! `DryFork-v2`: many games of one task, stepped together and seen as numbers.
//! `docs/learning.md` is its manual.

pub mod observation;

mod crew;
mod rows;
mod seat;
mod worlds;

use dryfork_core::Key;

use crate::play::camera::Camera;
use crate::play::catalogue::{Catalogue, Sources};
use crate::play::host::keys_in_released_order;
use crew::Crew;
use observation::ACTIONS;
pub use rows::Rows;
use seat::Seat;
use worlds::Worlds;

const MAX_GAMES: usize = 1 << 20;

/// How many games a thread takes at a time.
const SHARE: usize = 16;

pub struct Settings {
    pub sources: Sources,
    pub task: String,
    pub games: usize,
    pub threads: usize,
    /// How many generated worlds an episode with no seed is drawn from. None is all of them.
    pub worlds: Option<usize>,
}

pub struct Batch {
    worlds: Worlds,
    seats: Vec<Seat>,
    crew: Crew,
    /// By action.
    keys: [Key; ACTIONS],
}

impl Batch {
    pub fn new(
        Settings { sources, task, games, threads, worlds }: Settings,
    ) -> Result<Self, String> {
        if !(1..=MAX_GAMES).contains(&games) {
            return Err(format!("there must be from 1 to {MAX_GAMES} games"));
        }
        let catalogue = Catalogue::open(&sources).map_err(|why| why.message)?;
        let keys = keys_in_released_order();
        Ok(Self {
            worlds: Worlds::new(catalogue.task(&task)?, worlds)?,
            seats: (0..games).map(|_| Seat::default()).collect(),
            crew: Crew::new(threads, games.div_ceil(SHARE))?,
            keys: std::array::from_fn(|action| keys[action]),
        })
    }

    /// Begins the games that are `chosen`, each with its seed or else with its next, and shows all.
    pub fn reset(
        &mut self,
        seeds: &[Option<u32>],
        chosen: &[bool],
        rows: Rows,
    ) -> Result<(), String> {
        self.expect_one_each("seeds", seeds.len())?;
        self.expect_one_each("entries of the reset mask", chosen.len())?;
        self.each(rows, |index, seat, worlds| {
            if chosen[index] { seat.reset(seeds[index], worlds).map(|()| 0) } else { Ok(0) }
        })
    }

    /// A game that is over begins again if `restarts`, and otherwise stays as it is.
    pub fn step(&mut self, actions: &[i64], restarts: bool, rows: Rows) -> Result<(), String> {
        self.expect_one_each("actions", actions.len())?;
        if let Some(action) = actions.iter().find(|&action| !(0..ACTIONS as i64).contains(action)) {
            return Err(format!("an action is from 0 to {}, not {action}", ACTIONS - 1));
        }
        let keys = self.keys;
        self.each(rows, |index, seat, worlds| {
            if restarts && seat.is_over() {
                return seat.reset(None, worlds).map(|()| 0);
            }
            seat.press(keys[actions[index] as usize])
        })
    }

    /// The solver's actions for a game as it stands. There are none if they would not pass.
    pub fn solution(&self, index: usize) -> Result<Vec<usize>, String> {
        let keys = self.seat(index)?.solution()?;
        Ok(keys.iter().filter_map(|key| self.keys.iter().position(|own| own == key)).collect())
    }

    pub fn picture(&self, index: usize, camera: &mut Camera) -> Result<Vec<u8>, String> {
        let game = self.seat(index)?.game()?;
        Ok(camera.shoot(game, &[game.place()]))
    }

    fn seat(&self, index: usize) -> Result<&Seat, String> {
        self.seats.get(index).ok_or_else(|| format!("there is no game {index}"))
    }

    fn expect_one_each(&self, what: &str, count: usize) -> Result<(), String> {
        match self.seats.len() {
            games if games == count => Ok(()),
            games => Err(format!("there are {games} games, and {count} {what}")),
        }
    }

    /// Does something to each game, which gives a rise in progress, and then shows it.
    fn each(
        &mut self,
        mut rows: Rows,
        act: impl Fn(usize, &mut Seat, &Worlds) -> Result<u32, String> + Sync,
    ) -> Result<(), String> {
        if !rows.are(self.seats.len()) {
            return Err("the arrays do not have one row for each game".into());
        }
        let shares = self.seats.chunks_mut(SHARE).enumerate();
        let shares =
            shares.map(|(number, seats)| (number * SHARE, rows.split_off(seats.len()), seats));
        self.crew.share_out(shares.collect(), |(first, mut rows, seats)| {
            seats.iter_mut().enumerate().try_for_each(|(row, seat)| {
                let rise = act(first + row, seat, &self.worlds)?;
                seat.show(rise, &mut rows, row)
            })
        })
    }
}
