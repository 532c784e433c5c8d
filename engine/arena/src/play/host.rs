//! The requests that an agent can make and their answers, whichever protocol carries them.

use dryfork_core::Key;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Ending, Observation, Share, Terms};
use super::catalogue::{Catalogue, Offer, Sources};
use super::snapshot;
use super::task::Level;
use crate::failure::Failure;

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    sources: Sources,
    /// The task of a reset that names none. Without either, it is free play
    #[arg(long, value_name = "ID")]
    task: Option<String>,
    /// The seed of a reset that names none. Without either, it is the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// One episode of --task, with no second start, no snapshots, and no reward until it ends
    #[arg(long, requires = "task")]
    scored: bool,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Reset { seed: Option<u32>, task: Option<String>, scenario: Option<String> },
    Step { key: String },
    Observe {},
    Snapshot {},
    Restore { snapshot: String },
    Describe {},
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Answer<'a> {
    Step(Step<'a>),
    Snapshot { snapshot: String },
    Description { tasks: Vec<Listing<'a>>, keys: Vec<Key> },
    Error { error: String },
}

#[derive(Debug, Serialize)]
pub struct Step<'a> {
    pub observation: Observation,
    /// The rise in progress.
    pub reward: Share,
    pub done: bool,
    pub info: Info<'a>,
}

#[derive(Debug, Serialize)]
pub struct Info<'a> {
    pub task: Option<&'a str>,
    pub objective: &'a str,
    pub progress: Option<Share>,
    pub actions: u32,
    pub actions_left: Option<u32>,
    pub ending: Option<Ending>,
    /// Whether this is a task, played without a restore.
    pub scored: bool,
    /// How many actions the solver takes, in a generated world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
}

#[derive(Debug, Serialize)]
pub struct Listing<'a> {
    id: &'a str,
    version: u32,
    level: Level,
    scenario: &'a str,
    objective: &'a str,
    actions: u32,
}

struct Episode {
    offer: Offer,
    attempt: Attempt,
    keys: Vec<Key>,
    is_restored: bool,
    /// The progress that has been paid out as reward.
    paid: u32,
}

pub struct Host {
    options: Options,
    catalogue: Catalogue,
    episode: Option<Episode>,
    /// Whether progress is held back until the end, as it tells which way the goal lies.
    is_blind: bool,
}

const NO_GAME: &str = "there is no game yet. Begin one with reset";
const ONE_TRY: &str = "a scored episode is played once, with no second start and no snapshots";

impl Host {
    pub(crate) fn open(options: Options) -> Result<Self, Failure> {
        let catalogue = Catalogue::open(&options.sources)?;
        if let Some(id) = &options.task {
            catalogue.task(id).map_err(Failure::arguments)?;
        }
        Ok(Self { is_blind: options.scored, options, catalogue, episode: None })
    }

    pub(crate) fn blind(self) -> Self {
        Self { is_blind: true, ..self }
    }

    /// For a program that has the arena inside it.
    pub fn embedded(sources: Sources, task: Option<String>) -> Result<Self, String> {
        Self::open(Options { sources, task, ..Options::default() }).map_err(|why| why.message)
    }

    pub fn answer(&mut self, request: Request) -> Answer<'_> {
        self.dispatch(request).unwrap_or_else(|error| Answer::Error { error })
    }

    fn dispatch(&mut self, request: Request) -> Result<Answer<'_>, String> {
        match request {
            Request::Describe {} => return Ok(self.description()),
            Request::Snapshot {} | Request::Restore { .. } if self.options.scored => {
                return Err(ONE_TRY.into());
            }
            Request::Snapshot {} => {
                let Episode { offer, attempt, keys, .. } = self.episode.as_ref().ok_or(NO_GAME)?;
                return Ok(Answer::Snapshot { snapshot: snapshot::take(offer, attempt, keys) });
            }
            Request::Restore { snapshot } => {
                let (offer, attempt, keys) = snapshot::restore(&snapshot, &self.catalogue)
                    .ok_or("this snapshot is damaged, or is of another scenario or task")?;
                let paid = attempt.progress();
                self.episode = Some(Episode { offer, attempt, keys, is_restored: true, paid });
            }
            Request::Reset { seed, task, scenario } => self.reset(seed, task, scenario)?,
            Request::Step { key } => {
                let key = key.parse::<Key>().map_err(|why| why.to_string())?;
                let episode = self.episode.as_mut().ok_or(NO_GAME)?;
                if episode.attempt.ending().is_none() {
                    episode.attempt.press(key);
                    episode.keys.push(key);
                }
            }
            Request::Observe {} => {}
        }
        Ok(Answer::Step(self.episode.as_mut().ok_or(NO_GAME)?.step(self.is_blind)))
    }

    fn reset(
        &mut self,
        seed: Option<u32>,
        task: Option<String>,
        scenario: Option<String>,
    ) -> Result<(), String> {
        let own = &self.options;
        if own.scored && self.episode.is_some() {
            return Err(ONE_TRY.into());
        }
        if own.scored && (seed.is_some() || (task.is_some() && task != own.task)) {
            return Err("a scored episode has its own task and seed. Reset with neither".into());
        }
        let (offer, terms) = match (task.as_ref().or(own.task.as_ref()), &scenario) {
            (Some(_), Some(_)) => return Err("a task has its own scenario. Name only one".into()),
            (Some(id), None) => {
                self.catalogue.task(id).map(|offer| (offer, Terms::Task(offer.task().actions)))?
            }
            (None, _) => (self.catalogue.whole_game(scenario.as_deref())?, Terms::FreePlay),
        };
        let seed = seed.or(own.seed).unwrap_or(offer.default_seed());
        let attempt = Attempt::begin(&offer.load(seed), seed, terms)?;
        let paid = attempt.progress();
        self.episode = Some(Episode {
            offer: offer.clone(),
            attempt,
            keys: Vec::new(),
            is_restored: false,
            paid,
        });
        Ok(())
    }

    fn description(&self) -> Answer<'_> {
        let tasks = self.catalogue.offers().iter().map(Offer::task).map(|task| Listing {
            id: &task.id,
            version: task.version,
            level: task.level,
            scenario: &task.scenario,
            objective: &task.objective,
            actions: task.actions,
        });
        Answer::Description { tasks: tasks.collect(), keys: keys_in_released_order() }
    }
}

/// Agents number their actions by this list, so a word that is newer than 0.1.0 goes at its end.
pub fn keys_in_released_order() -> Vec<Key> {
    const RELEASED_WORDS: usize = 12;
    let (mut words, characters): (Vec<_>, Vec<_>) =
        Key::all().partition(|key| key.name().len() > 1);
    let newer_words = words.split_off(RELEASED_WORDS);
    [words, characters, newer_words].concat()
}

impl Episode {
    fn step(&mut self, is_blind: bool) -> Step<'_> {
        let Self { attempt, is_restored, paid, .. } = self;
        let (ending, task) = (attempt.ending(), &attempt.loaded.task);
        let is_task = attempt.terms != Terms::FreePlay;
        let progress = (!is_blind || ending.is_some()).then(|| attempt.progress());
        let reward = progress.map_or(0, |now| now - std::mem::replace(paid, now));
        Step {
            observation: attempt.observation(),
            reward: Share::of(reward),
            done: ending.is_some(),
            info: Info {
                task: is_task.then_some(&task.id),
                objective: &task.objective,
                progress: progress.map(Share::of),
                actions: attempt.tally.actions,
                actions_left: is_task.then(|| attempt.actions_left()),
                ending,
                scored: is_task && !*is_restored,
                par: task.par,
            },
        }
    }
}
