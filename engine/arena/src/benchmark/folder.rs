//! A run's folder. It keeps the plan and each scenario beside the records, so that it can still be
//! verified when the built-in scenarios and tasks have moved on.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dryfork_core::World;
use dryfork_disk::{is_same, resolve};
use serde::Deserialize;

use super::formats::{FIRST_FORMAT, FORMAT};
use super::plan::{Cohort, Contracts, Plan, Row};
use crate::digest::Digest;
use crate::failure::{Failure, excerpt};
use crate::files;
use crate::play::task::{LoadedTask, Task};

const PLAN: &str = "plan.json";
const SCENARIOS: &str = "scenarios";
const EPISODES: &str = "episodes";

const MAX_FILE: u64 = 16 << 20;

pub(crate) fn record_path(folder: &Path, row: Row) -> PathBuf {
    folder.join(EPISODES).join(row.file_name())
}

/// Whether writing `path` would change the run in `folder`.
pub(crate) fn owns(folder: &Path, path: &Path) -> bool {
    let folders = [EPISODES, SCENARIOS].map(|part| folder.join(part));
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut files = entries.map(|entry| entry.path()).chain([folder.join(PLAN)]);
    let is_inside = |path: PathBuf| {
        path.parent().is_some_and(|parent| folders.iter().any(|own| is_same(own, parent)))
    };
    resolve(path).is_ok_and(is_inside) || path.exists() && files.any(|own| is_same(&own, path))
}

fn pack_name(scenario_digest: Digest) -> String {
    format!("{SCENARIOS}/{scenario_digest:.16}.pack")
}

/// The format of the run that was begun in the folder, or else that of a new run.
pub(crate) fn format(folder: &Path) -> Result<u32, Failure> {
    if folder.join(PLAN).exists() { Ok(read_plan(folder)?.format) } else { Ok(FORMAT) }
}

pub(crate) fn refuse_another_run(folder: &Path, plan: &Plan) -> Result<(), Failure> {
    let path = folder.join(PLAN);
    if path.exists() && read_plan(folder)?.digest != plan.digest {
        let why = "it is the plan of another run: the configuration, the scenario or this program \
                   has changed. Name a new folder with --out";
        return Err(Failure::in_file(&path, why));
    }
    Ok(())
}

/// Makes the folder, unless it is there already with the same plan. Shards may do so at once.
pub(crate) fn prepare(folder: &Path, plan: &Plan) -> Result<(), Failure> {
    refuse_another_run(folder, plan)?;
    let path = folder.join(PLAN);
    for part in [SCENARIOS, EPISODES].map(|part| folder.join(part)) {
        dryfork_disk::create_folder(&part)?;
    }
    for loaded in plan.cohorts.iter().flat_map(|cohort| &cohort.loaded) {
        let pack = folder.join(pack_name(loaded.scenario_digest));
        if !pack.exists() {
            dryfork_disk::write(&pack, &loaded.world.files().to_pack())?;
        }
    }
    if path.exists() {
        return Ok(());
    }
    files::write_json(&path, |file| serde_json::to_writer_pretty(file, plan))
}

/// The plan that some folders share, ready to be replayed.
pub(crate) fn open(folders: &[PathBuf]) -> Result<Plan, Failure> {
    let (first, others) = folders.split_first().ok_or(Failure::arguments("name a run's folder"))?;
    let mut plan = read_plan(first)?;
    for other in others {
        if read_plan(other)?.digest != plan.digest {
            let why = format!("it is not a shard of the same run as {}", first.display());
            return Err(Failure::in_file(other, why));
        }
    }
    for cohort in &mut plan.cohorts {
        match loaded(first, cohort) {
            Ok(loaded) => cohort.loaded = loaded,
            Err(why) => cohort.flaw = Some(why),
        }
    }
    Ok(plan)
}

fn read_plan(folder: &Path) -> Result<Plan, Failure> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let path = folder.join(PLAN);
    if !path.exists() {
        let why = format!("there is no run here. Give the folder that holds {PLAN}");
        return Err(Failure::in_file(folder, why));
    }
    let bytes = files::read(&path, MAX_FILE)?;
    let (bytes, damaged) = (files::without_bom(&bytes), |why| Failure::in_file(&path, why));
    let unreadable = |why: serde_json::Error| damaged(excerpt(&why.to_string(), 300));
    let Header { format } = serde_json::from_slice(bytes).map_err(unreadable)?;
    if !(FIRST_FORMAT..=FORMAT).contains(&format) {
        return Err(damaged(format!(
            "it has format {format}, and this program reads up to {FORMAT}"
        )));
    }
    serde_json::from_slice::<Plan>(bytes).map_err(unreadable)?.sealed().map_err(damaged)
}

/// What goes wrong here names no folder, as it may be exported.
fn loaded(folder: &Path, cohort: &Cohort) -> Result<Vec<Arc<LoadedTask>>, String> {
    let conditions = &cohort.conditions;
    if Digest::of_json(conditions) != cohort.fingerprint {
        return Err("the cohort's task, seeds, scenario, contracts or budgets have been changed, \
                    and no longer give its fingerprint"
            .into());
    }
    conditions.budgets.check()?;
    let load = |(task, digest): (&Task, Digest)| {
        let pack = files::read(&folder.join(pack_name(digest)), MAX_FILE)
            .map_err(|_| "the cohort's scenario is missing from the run's folder")?;
        if Digest::of(&pack) != digest {
            return Err("the scenario in the run's folder does not have the cohort's digest".into());
        }
        let world = World::from_pack("the scenario", &pack).map_err(|why| why.to_string())?;
        LoadedTask::new(task.clone(), world)
    };
    let loaded = conditions.variants().map(load).collect::<Result<Vec<_>, String>>()?;
    // Other wording is no flaw in itself, as an episode may never have met the words that differ.
    let ours = Contracts::of(&loaded[0], conditions.seeds[0], &conditions.budgets)?;
    if conditions.contracts != (Contracts { wording: conditions.contracts.wording, ..ours }) {
        return Err("this program has other contracts than the one that made the run".into());
    }
    Ok(loaded)
}

/// How many records are in the folder, beyond those that the plan calls for.
pub(crate) fn strays(folder: &Path, plan: &Plan) -> usize {
    let entries = fs::read_dir(folder.join(EPISODES)).into_iter().flatten().flatten();
    let records = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.ends_with(".jsonl") && !name.starts_with('.')
    });
    let planned = plan.rows().filter(|&row| record_path(folder, row).exists());
    records.count().saturating_sub(planned.count())
}
