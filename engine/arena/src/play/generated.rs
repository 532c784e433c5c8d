//! Tasks whose seed makes a world, and `dryfork-arena world`, which writes one out.

use std::path::PathBuf;
use std::sync::Arc;

use dryfork_core::Place;
use dryfork_generator::{Adventure, LEVELS, Split, generate};

use super::task::{Level, LoadedTask, Milestone, Task, Until};
use crate::failure::{Failure, excerpt, print};

/// Raise it when a seed gives another world, or another par.
const VERSION: u32 = 1;

const OBJECTIVE: &str = "Reach the pump (P) in the last room, and walk into it.";
const OBSTACLES: [&str; LEVELS.len()] = [
    "A key (_) opens the locked door (+).",
    "A key (_) opens the locked door (+), a purse (,) pays the toll (n), and the warden (p) can open the gate (G).",
    "A key (_) opens the locked door (+), a purse (,) pays the toll (n), the warden (p) can open the gate (G), and guards (!) must be beaten.",
    "A key (_) opens the locked door (+), a purse (,) pays the toll (n), the warden (p) can open the gate (G), and guards (!) must be beaten. What you need may lie some rooms back.",
];

/// The worlds of one level, for training or for testing.
#[derive(Debug, Clone)]
pub(crate) struct Family {
    /// What all of its worlds have in common.
    pub(crate) task: Task,
    level: dryfork_generator::Level,
    split: Split,
}

impl Family {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        LEVELS.into_iter().zip(OBSTACLES).flat_map(|(level, obstacles)| {
            Split::BOTH.map(|split| {
                let task = Task {
                    id: format!("world-{}-{}", level.number, split.name()),
                    version: VERSION,
                    level: Level::Game,
                    scenario: "generated".into(),
                    objective: format!("{OBJECTIVE} {obstacles}"),
                    actions: level.actions,
                    setup: String::new(),
                    solution: String::new(),
                    milestones: Vec::new(),
                    par: None,
                };
                Self { task, level, split }
            })
        })
    }

    /// The world of a seed, which is to be played with that seed for its dice.
    pub(crate) fn load(&self, seed: u32) -> Arc<LoadedTask> {
        let Adventure { world, errands, route, par, .. } = generate(self.level, self.split, seed);
        let cell = |Place { location, x, y }| [location, x, y];
        let milestones = errands.iter().map(|errand| Milestone {
            until: errand.changes.map_or(Until::Won, |place| Until::Changed(cell(place))),
            at: Some(cell(errand.at)),
            optional: false,
        });
        let task = Task {
            scenario: world.id().into(),
            solution: route,
            milestones: milestones.collect(),
            par: Some(par),
            ..self.task.clone()
        };
        LoadedTask::new(task, world).expect("the errands are in their own world")
    }
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A task of generated worlds, such as world-2-test
    task: String,
    #[arg(long, value_name = "N")]
    seed: u32,
    /// The folder to write its source in
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn write_world(Options { task, seed, out }: &Options) -> Result<(), Failure> {
    let family = Family::all().find(|family| family.task.id == *task).ok_or_else(|| {
        let ids: Vec<_> = Family::all().map(|family| family.task.id).collect();
        let task = excerpt(task, 40);
        Failure::arguments(format!(
            "\"{task}\" has no generated worlds. Choose from {}",
            ids.join(", ")
        ))
    })?;
    if out.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::arguments(format!(
            "{} is not empty. Name a new folder",
            out.display()
        )));
    }
    let adventure = generate(family.level, family.split, *seed);
    let batch = dryfork_disk::Batch::new(out, "world")?.without_ledger();
    for (name, text) in &adventure.files {
        batch.add(name, text.as_bytes())?;
    }
    batch.finish()?;
    let (out, par) = (out.display(), adventure.par);
    print(&format!(
        "Written to {out}. Its par is {par}. Play it with: dryfork serve --scenario {out}"
    ))
}
