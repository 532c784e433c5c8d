//! `dryfork-arena export`: a run, verified again, as one file that is fit to publish.

mod matrix;
mod picture;
mod scenes;
mod scrub;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::plan::{self, Plan, Shard};
use super::summary::{self, ranking};
use super::{folder, reference, verify};
use crate::failure::{Failure, print, warn};
use crate::files;
use crate::meter::Meter;
use crate::play::camera::Camera;
use crate::play::catalogue::is_on_the_site;
use crate::play::task::LoadedTask;
use matrix::{Cell, Cohort, FORMAT, Lazy, Matrix, Named, Reference, Row, Scenario, Task};
use scenes::{Move, Replay};
use scrub::scrub;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The run's folder, or the folders of its shards
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// The JSON file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Some sentences on how the run was made, for the results page
    #[arg(long, value_name = "TEXT")]
    method: Option<String>,
    /// Leave out the frames, the pictures and the models' words
    #[arg(long)]
    no_replays: bool,
}

pub(crate) fn schema() -> String {
    let settings = schemars::generate::SchemaSettings::draft2020_12().for_serialize();
    let mut schema = settings.into_generator().into_root_schema_for::<Matrix>().to_value();
    schema.sort_all_objects();
    format!("{schema:#}")
}

pub(crate) fn export(options: &Options) -> Result<(), Failure> {
    let plan = &folder::open(&options.folders)?;
    if options.folders.iter().any(|run| folder::owns(run, &options.out)) {
        let why = "would write over the run's own files. Name another place";
        return Err(Failure::arguments(format!("--out {} {why}", options.out.display())));
    }
    let totals = &verify::summarise(plan, &options.folders, Shard::WHOLE, |row, verdict| {
        if !verdict.outcome.is_valid() {
            warn(&format!("{}: {verdict}", row.file_name()));
        }
        Ok(())
    })?;
    let (camera, meter) =
        (&RefCell::default(), &Meter::new(totals.outcomes.all().into(), "rows exported"));
    let exporter = Exporter { plan, options, camera, meter };
    let matrix = Matrix {
        format: FORMAT,
        engine: scrub(&plan.engine),
        plan: plan.digest,
        method: options.method.as_deref().map(scrub),
        outcomes: totals.outcomes,
        packs: if options.no_replays { BTreeMap::new() } else { packs(plan) },
        cohorts: Lazy(Box::new(move || {
            let cohorts = totals.cohorts.iter().enumerate();
            Box::new(cohorts.map(move |(index, cells)| exporter.cohort(index, cells)))
        })),
    };
    files::write_json(&options.out, |file| serde_json::to_writer(file, &matrix))?;
    let words = format!("Rows written to {}: {}", options.out.display(), totals.outcomes.all());
    if dryfork_disk::is_standard_output(&options.out) {
        warn(&words);
        return Ok(());
    }
    print(&words)
}

/// Those that the site does not have.
fn packs(plan: &Plan) -> BTreeMap<String, String> {
    let all = plan.cohorts.iter().flat_map(|cohort| &cohort.loaded);
    let entry = |loaded: &Arc<LoadedTask>| {
        (loaded.scenario_digest.to_string(), BASE64_STANDARD.encode(loaded.world.files().to_pack()))
    };
    all.filter(|loaded| !is_on_the_site(loaded.scenario_digest)).map(entry).collect()
}

#[derive(Clone, Copy)]
struct Exporter<'a> {
    plan: &'a Plan,
    options: &'a Options,
    camera: &'a RefCell<Camera>,
    meter: &'a Meter,
}

impl<'a> Exporter<'a> {
    fn cohort(self, index: usize, cells: &[summary::Cell]) -> Cohort<'a> {
        let cohort = &self.plan.cohorts[index];
        let plan::Conditions { task, seeds, scenario_digest, contracts, budgets, .. } =
            &cohort.conditions;
        let (ranks, sentence) = ranking(cells);
        let named = |name, revision| Named { name: scrub(name), revision: scrub(revision) };
        let cells = self.plan.cells().zip(cells).zip(ranks).enumerate();
        let cells = cells.map(|(at, (((model, harness), cell), rank))| {
            let mut parameters = model.parameters.clone();
            parameters.retain(|_, value| value.is_number() || value.is_boolean());
            Cell {
                provider: named(&model.provider, &model.provider_revision),
                model: named(&model.name, &model.revision),
                label: scrub(&model.label),
                parameters,
                hold_to_keys: model.hold_to_keys,
                harness: harness.clone(),
                outcomes: cell.outcomes,
                dimensions: cell.dimensions(),
                rank,
                rows: Lazy(Box::new(move || {
                    let rows = self.plan.rows();
                    let rows = rows.filter(move |row| (row.cohort_index, row.cell) == (index, at));
                    Box::new(rows.map(move |row| self.row(row)))
                })),
            }
        });
        let references = reference::all(cohort).into_iter().map(|reference| Reference {
            player: reference.player,
            actions: reference.actions,
            outcomes: reference.cell.outcomes,
            dimensions: reference.cell.dimensions(),
            replay: {
                let moves = reference.keys.into_iter().map(Move::pressing).collect();
                self.replay(cohort.loaded.first(), seeds[0], reference.actions, moves)
            },
        });
        Cohort {
            fingerprint: cohort.fingerprint,
            task: Task {
                id: task.id.clone(),
                version: task.version,
                level: task.level,
                objective: scrub(&task.objective),
            },
            scenario: Scenario { id: scrub(&task.scenario), digest: *scenario_digest },
            seeds: seeds.clone(),
            contracts: contracts.clone(),
            budgets: *budgets,
            ranking: sentence,
            cells: cells.collect(),
            references: references.collect(),
        }
    }

    fn row(self, row: plan::Row) -> Row {
        let mut moves = Vec::new();
        let mut verdict =
            verify::judge(row, &self.options.folders, |turn| moves.push(Move::of(turn)));
        verdict.detail = scrub(&verdict.detail);
        verdict.served_as = verdict.served_as.as_deref().map(scrub);
        let actions = row.cohort.conditions.budgets.actions;
        let replay =
            verdict.outcome.is_valid().then(|| self.replay(row.loaded(), row.seed, actions, moves));
        self.meter.advance();
        Row { repetition: row.repetition, seed: row.seed, verdict, replay: replay.flatten() }
    }

    fn replay(
        self,
        loaded: Option<&Arc<LoadedTask>>,
        seed: u32,
        actions: u32,
        moves: Vec<Move>,
    ) -> Option<Replay> {
        let loaded = loaded.filter(|_| !self.options.no_replays)?;
        Replay::of(loaded, seed, actions, moves, &mut self.camera.borrow_mut())
    }
}
