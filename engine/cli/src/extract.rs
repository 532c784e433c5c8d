//! `dryfork extract`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;
use dryfork_disk::Batch;
use dryfork_inspect::Part;

use crate::inspect::Data;
use crate::{Failure, terminal};

#[derive(Args)]
pub(crate) struct Extract {
    #[command(flatten)]
    data: Data,
    /// The folder to write. It need not exist
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn extract(Extract { data, out }: &Extract) -> Result<(), Failure> {
    let survey = data.survey()?;
    data.protect_from(out)?;
    let batch = Batch::new(out, "extract")?.pruning();
    let count = add_on_every_core(&survey.parts(), &batch)?;
    batch.finish()?;
    terminal::print(&format!("wrote {count} files to {}. {}", out.display(), survey.verdict()))?;
    data.verdict(&survey)
}

/// Gives the number of files.
fn add_on_every_core(parts: &[Part], batch: &Batch) -> Result<usize, Failure> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<usize, Failure> {
        let mut count = 0;
        while let Some(part) = parts.get(next.fetch_add(1, Ordering::Relaxed)) {
            for (name, bytes) in part.files() {
                batch.add(&name, &bytes)?;
                count += 1;
            }
        }
        Ok(count)
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let counts = workers.into_iter().map(|worker| worker.join());
        counts.map(|count| count.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).sum()
    })
}
