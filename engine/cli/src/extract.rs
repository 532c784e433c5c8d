//! `dryfork extract`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io, thread};

use clap::Args;
use dryfork_inspect::names::MAX_PACK;
use dryfork_inspect::{INDEX, Part};

use crate::inspect::Data;
use crate::{Failure, files, terminal};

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
    let is_new = !out.exists();
    let written = write(&survey.parts(), out);
    if written.is_err() && is_new {
        fs::remove_dir(out).ok();
    }
    let count = written.map_err(|why| files::unwritable(out, why))?;
    terminal::print(&format!("wrote {count} files to {}. {}", out.display(), survey.verdict()))?;
    data.verdict(&survey)
}

/// Nothing takes its place until all is written. Gives the number of files.
fn write(parts: &[Part], out: &Path) -> io::Result<usize> {
    fs::create_dir_all(out)?;
    let stage = tempfile::Builder::new().prefix(".dryfork-").tempdir_in(out)?;
    let new = stage.path().join("new");
    let count = write_on_every_core(parts, &new)?;

    let names = fs::read_dir(&new)?.map(|entry| Ok(entry?.file_name()));
    let names = names.collect::<io::Result<BTreeSet<_>>>()?;
    let taken = names.iter().filter(|name| out.join(name).symlink_metadata().is_ok());
    let taken: Vec<_> = taken.collect();
    let is_ours =
        files::read(&out.join(INDEX), MAX_PACK).is_ok_and(|old| dryfork_inspect::is_index(&old));
    if let Some(name) = taken.first().filter(|_| !is_ours) {
        let why = format!("{} is there already, and `extract` did not write it", name.display());
        return Err(io::Error::other(why));
    }
    taken.iter().try_for_each(|name| fs::rename(out.join(name), stage.path().join(name)))?;
    names.iter().try_for_each(|name| fs::rename(new.join(name), out.join(name)))?;
    Ok(count)
}

fn write_on_every_core(parts: &[Part], folder: &Path) -> io::Result<usize> {
    let next = AtomicUsize::new(0);
    let work = || -> io::Result<usize> {
        let (mut count, mut made) = (0, PathBuf::new());
        while let Some(part) = parts.get(next.fetch_add(1, Ordering::Relaxed)) {
            for (name, bytes) in part.files() {
                let path = folder.join(name);
                if let Some(parent) = path.parent().filter(|&parent| parent != made) {
                    fs::create_dir_all(parent)?;
                    made = parent.to_owned();
                }
                fs::write(path, bytes)?;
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
