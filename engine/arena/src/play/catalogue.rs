//! The tasks on offer: the built-in ones, or those of someone's own scenario or task file.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use dryfork_core::World;
use dryfork_scenario::Scenario;
use serde::Deserialize;

use super::generated::Family;
use super::task::{LoadedTask, Task};
use crate::digest::Digest;
use crate::failure::{Failure, excerpt};
use crate::files;

const PACKS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));
const PROVING_GROUND: &[u8] = include_bytes!("../../../../arena/proving-ground-1.pack");
pub(crate) const TASKS: &str = include_str!("../../../../arena/tasks.toml");
const TASKS_NAME: &str = "the built-in tasks";

const FORMAT: u32 = 1;

#[derive(Debug, Default, clap::Args)]
pub struct Sources {
    /// Play this scenario (a source folder, a compiled folder or a pack) instead of the built-in ones
    #[arg(long, value_name = "PATH")]
    pub scenario: Option<PathBuf>,
    /// Offer the tasks of this TOML file instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    pub task_file: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TaskFile {
    format: u32,
    tasks: Vec<Task>,
}

/// A task with one scenario for all its seeds, or with one for each.
#[derive(Debug, Clone)]
pub(crate) enum Offer {
    Fixed(Arc<LoadedTask>),
    Generated(Arc<Family>),
}

impl Offer {
    pub(crate) fn task(&self) -> &Task {
        match self {
            Self::Fixed(loaded) => &loaded.task,
            Self::Generated(family) => &family.task,
        }
    }

    pub(crate) fn load(&self, seed: u32) -> Arc<LoadedTask> {
        match self {
            Self::Fixed(loaded) => loaded.clone(),
            Self::Generated(family) => family.load(seed),
        }
    }

    pub(crate) fn default_seed(&self) -> u32 {
        match self {
            Self::Fixed(loaded) => loaded.world.notes().seed,
            Self::Generated(_) => 1,
        }
    }
}

/// Never empty: each scenario has at least the task of winning it.
pub(crate) struct Catalogue(Vec<Offer>);

impl Catalogue {
    pub(crate) fn open(sources: &Sources) -> Result<Self, Failure> {
        let worlds = match &sources.scenario {
            Some(path) => vec![Scenario::open(path).map_err(Failure::data)?.world],
            None => built_in_worlds()?,
        };
        if let Some(path) = &sources.task_file {
            return Self::of(files::read_toml(path)?, &worlds)
                .map_err(|why| Failure::in_file(path, why));
        }
        let name = Path::new(TASKS_NAME);
        let mut file: TaskFile = files::parse_toml(name, TASKS.as_bytes())?;
        // Someone's own edition of a built-in scenario keeps the tasks that still fit it.
        let fits = |task: &Task| {
            let its_world = worlds.iter().find(|world| world.id() == task.scenario);
            its_world.is_some_and(|world| LoadedTask::new(task.clone(), world.clone()).is_ok())
        };
        if sources.scenario.is_some() {
            file.tasks.retain(fits);
        }
        let Self(mut offers) =
            Self::of(file, &worlds).map_err(|why| Failure::in_file(name, why))?;
        if sources.scenario.is_none() {
            offers.extend(Family::all().map(Arc::new).map(Offer::Generated));
        }
        Ok(Self(offers))
    }

    pub(crate) fn of(file: TaskFile, worlds: &[Arc<World>]) -> Result<Self, String> {
        if file.format != FORMAT {
            return Err(format!("it has format {}, and this program reads {FORMAT}", file.format));
        }
        let mut tasks = file.tasks;
        for world in worlds {
            if !tasks.iter().any(|task| task.scenario == world.id() && task.is_whole_game()) {
                tasks.push(Task::whole_game(world));
            }
        }
        let mut loaded_tasks: Vec<Arc<LoadedTask>> = Vec::new();
        for task in tasks {
            let Some(world) = worlds.iter().find(|world| world.id() == task.scenario) else {
                let ids: Vec<_> = worlds.iter().map(|world| world.id()).collect();
                let (id, wanted, ids) = (&task.id, &task.scenario, ids.join(", "));
                return Err(format!(
                    "task \"{id}\": its scenario \"{wanted}\" is not one of {ids}"
                ));
            };
            if loaded_tasks.iter().any(|loaded| loaded.task.id == task.id) {
                return Err(format!("two tasks have the id \"{}\"", task.id));
            }
            loaded_tasks.push(LoadedTask::new(task, world.clone())?);
        }
        Ok(Self(loaded_tasks.into_iter().map(Offer::Fixed).collect()))
    }

    pub(crate) fn offers(&self) -> &[Offer] {
        &self.0
    }

    pub(crate) fn task(&self, id: &str) -> Result<&Offer, String> {
        self.0.iter().find(|offer| offer.task().id == id).ok_or_else(|| {
            let ids: Vec<_> = self.0.iter().map(|offer| offer.task().id.as_str()).collect();
            format!("there is no task \"{}\". Choose from {}", excerpt(id, 40), ids.join(", "))
        })
    }

    /// The whole game of a scenario, by default that of the first task.
    pub(crate) fn whole_game(&self, scenario: Option<&str>) -> Result<&Offer, String> {
        let id = scenario.unwrap_or(&self.0[0].task().scenario);
        let is_game = |offer: &&Offer| matches!(offer, Offer::Fixed(it) if it.task.is_whole_game());
        let games = || self.0.iter().filter(is_game);
        games().find(|offer| offer.task().scenario == id).ok_or_else(|| {
            let ids: Vec<_> = games().map(|offer| offer.task().scenario.as_str()).collect();
            format!("there is no scenario \"{}\". Choose from {}", excerpt(id, 40), ids.join(", "))
        })
    }
}

/// Whether a pack is of an adventure that the pages can fetch for themselves.
pub(crate) fn is_on_the_site(digest: Digest) -> bool {
    static DIGESTS: LazyLock<Vec<Digest>> =
        LazyLock::new(|| PACKS.iter().map(|pack| Digest::of(pack)).collect());
    DIGESTS.contains(&digest)
}

pub(crate) fn built_in_worlds() -> Result<Vec<Arc<World>>, Failure> {
    let open = |pack| World::from_pack("a built-in scenario", pack).map_err(Failure::data);
    PACKS.iter().copied().chain([PROVING_GROUND]).map(open).collect()
}
