//! One game of a batch, from episode to episode. It keeps no history and makes no words.

use std::sync::Arc;

use dryfork_core::view::glance::Keys;
use dryfork_core::{Game, Key, Mode, Start};
use dryfork_solver::{SolveOptions, Verdict};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::observation::{self, Carried};
use super::rows::Rows;
use super::worlds::{Stage, Worlds};
use crate::play::attempt::{Ending, Share};
use crate::play::progress::{Progress, is_quiet};
use crate::play::tally::Fights;

const NO_GAME: &str = "there is no game yet. Begin one with reset";

/// A task's setup may lose a fight by bad luck, and then the next seed is tried.
const MOST_SEEDS_TRIED: usize = 100;

pub(super) struct Seat {
    episode: Option<Episode>,
    /// Gives the seeds of the episodes after the first.
    seeds: Pcg32,
    lots: Pcg32,
}

#[derive(Clone)]
struct Episode {
    stage: Arc<Stage>,
    seed: u32,
    game: Game,
    progress: Progress,
    fights: Fights,
    carried: Carried,
    actions_left: u32,
}

impl Default for Seat {
    fn default() -> Self {
        Self::seeded(0)
    }
}

impl Seat {
    fn seeded(seed: u32) -> Self {
        let [seeds, lots] =
            [0, 1].map(|stream| Pcg32::seed_from_u64(stream << 32 | u64::from(seed)));
        Self { episode: None, seeds, lots }
    }

    pub(super) fn reset(&mut self, mut seed: Option<u32>, worlds: &Worlds) -> Result<(), String> {
        if let Some(seed) = seed {
            *self = Self::seeded(seed);
        }
        let mut complaint = String::new();
        for _ in 0..MOST_SEEDS_TRIED {
            let seed = seed.take().unwrap_or_else(|| worlds.draw(self.seeds.next_u32()));
            match Episode::begin(worlds.of(seed), seed) {
                Ok(episode) => {
                    self.episode = Some(episode);
                    return Ok(());
                }
                Err(why) => complaint = why,
            }
        }
        Err(complaint)
    }

    pub(super) fn game(&self) -> Result<&Game, String> {
        Ok(&self.episode.as_ref().ok_or(NO_GAME)?.game)
    }

    pub(super) fn is_over(&self) -> bool {
        self.episode.as_ref().is_some_and(|episode| episode.ending().is_some())
    }

    /// Gives the rise in progress.
    pub(super) fn press(&mut self, key: Key) -> Result<u32, String> {
        let episode = self.episode.as_mut().ok_or(NO_GAME)?;
        let before = episode.progress.best;
        if episode.ending().is_none() {
            episode.press(key);
        }
        Ok(episode.progress.best - before)
    }

    pub(super) fn show(&mut self, rise: u32, rows: &mut Rows, row: usize) -> Result<(), String> {
        let episode = self.episode.as_ref().ok_or(NO_GAME)?;
        let (Episode { game, carried, .. }, ending) = (episode, episode.ending());
        let glance = game.glance();
        let valid = observation::actions(episode.allowed(glance.keys));
        episode.stage.charts.look(game, &mut rows.cells[row], &mut rows.tiles[row]);
        debug_assert_eq!(*carried, Carried::of(game));
        observation::party(game, &glance, carried, &mut rows.party[row]);
        observation::foes(&glance, &mut rows.foes[row]);
        observation::menu(&glance, &mut rows.menu[row]);
        rows.status[row] = observation::status(game, &glance, carried, episode.actions_left);
        rows.sample[row] =
            observation::mask(valid, self.lots.next_u32(), &mut rows.action_mask[row]).into();
        rows.reward[row] = Share::of(rise).0;
        rows.terminated[row] = matches!(ending, Some(Ending::Passed | Ending::GameOver));
        rows.truncated[row] = ending == Some(Ending::OutOfActions);
        rows.is_success[row] = ending == Some(Ending::Passed);
        rows.seed[row] = episode.seed.into();
        rows.par[row] = episode.stage.loaded.task.par.unwrap_or(0).into();
        Ok(())
    }

    /// The solver makes for the game's end, which may or may not lead past the task's objective.
    pub(super) fn solution(&self) -> Result<Vec<Key>, String> {
        let mut trial = self.episode.clone().ok_or(NO_GAME)?;
        let Verdict::Won(win) = dryfork_solver::solve(&trial.game, SolveOptions::default()) else {
            return Ok(Vec::new());
        };
        let mut keys = Vec::new();
        for key in win.keys() {
            if trial.ending().is_none() {
                trial.press(key);
                keys.push(key);
            }
        }
        Ok(if trial.ending() == Some(Ending::Passed) { keys } else { Vec::new() })
    }
}

impl Episode {
    fn begin(stage: Arc<Stage>, seed: u32) -> Result<Self, String> {
        let loaded = &stage.loaded;
        let mut game = Game::new(loaded.world.clone(), Start { seed, create: loaded.setup.create });
        let progress =
            Progress::set_up(loaded, &mut game).ok_or_else(|| loaded.is_over_at_once(seed))?;
        let (fights, actions_left) = (Fights::default(), loaded.task.actions);
        Ok(Self { carried: Carried::of(&game), stage, seed, game, progress, fights, actions_left })
    }

    fn ending(&self) -> Option<Ending> {
        self.progress.ending(&self.game, self.actions_left)
    }

    fn forbidden(&self) -> Option<Key> {
        self.stage.load_key.filter(|_| matches!(self.game.mode(), Mode::Map))
    }

    fn press(&mut self, key: Key) {
        self.actions_left -= 1;
        if Some(key) != self.forbidden() {
            self.game.press(key);
            self.fights.follow(&self.game);
            self.progress.follow(&self.stage.loaded, &self.game, &self.fights);
            if !is_quiet(&self.game) {
                self.carried = Carried::of(&self.game);
            }
        }
    }

    /// Never empty, as a policy cannot choose from nothing.
    fn allowed(&self, mut keys: Keys) -> Keys {
        if let Some(key) = self.forbidden() {
            keys.remove(key);
        }
        if self.game.mode().is_typing() {
            keys.extend((' '..='~').filter_map(Key::from_char));
        }
        if keys == Keys::default() {
            keys.add(Key::ESC);
        }
        keys
    }
}
