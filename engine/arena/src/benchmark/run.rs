//! `dryfork-arena run`: plays every row that has no outcome yet, writing each line as it happens.

use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::chat::{Endpoint, MAX_PARALLEL};
use super::config;
use super::episode::Next;
use super::outcome::Reason;
use super::plan::{Row, Shard};
use super::record::{Entry, Line, Start};
use super::replay::{Replayed, replay};
use super::verdict::Verdict;
use super::{folder, report, verify};
use crate::digest::{Digest, json};
use crate::failure::{Failure, warn};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The TOML file that lists the tasks, models, harnesses and budgets
    config: PathBuf,
    /// The run's folder. If the run was begun there, it is resumed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Play only part I of N, counting from 1
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// How many episodes to play at once, in place of the configuration's number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_PARALLEL as i64))]
    parallel: Option<u16>,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let job = config::read(&options.config)?;
    folder::prepare(&options.out, &job.plan)?;
    let display = Display::new(options.shard.rows(&job.plan).count());
    let queue = Mutex::new(Some(options.shard.rows(&job.plan)));
    let next = || queue.lock().ok()?.as_mut()?.next();
    let work = || {
        while let Some(row) = next() {
            let path = folder::record_path(&options.out, row);
            match play(row, &path, &job.endpoints[row.model_index()], &display) {
                Ok(verdict) => display.finish(row, &verdict),
                Err(why) => {
                    // With nowhere to write, further replies would be paid for and lost.
                    queue.lock().map(|mut rows| rows.take()).ok();
                    return Err(Failure::unwritable(&path, why));
                }
            }
        }
        Ok(())
    };
    let parallel = options.parallel.map_or(job.parallel, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..parallel).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
    })?;
    display.bar.finish_and_clear();

    let folders = std::slice::from_ref(&options.out);
    let totals = verify::summarise(&job.plan, folders, options.shard, |_, _| Ok(()))?;
    report::print(&job.plan, &totals, options.shard)?;
    match totals.outcomes.blocked {
        0 => Ok(()),
        blocked => Err(Failure::other(format!(
            "{blocked} blocked. An outcome is final, so mend the cause and run into a new folder"
        ))),
    }
}

/// Plays a row on from wherever its record stops. A record with a flaw is left as it is.
fn play(row: Row, path: &Path, endpoint: &Endpoint, display: &Display) -> io::Result<Verdict> {
    let mut file = dryfork_disk::Journal::open(path)?;
    let mut so_far = match replay(row, BufReader::new(file.reader()), |_| {}) {
        Ok(so_far @ Replayed { end: None, .. }) => so_far,
        settled => return Ok(Verdict::of(settled)),
    };
    file.resume_after(so_far.bytes)?;
    let mut journal = Journal { file, chain: so_far.chain };
    let episode = &mut so_far.episode;
    journal.add(match so_far.bytes {
        0 => Entry::Start(Start::of(row)),
        _ => Entry::Resumed { turn: episode.turn() },
    })?;
    loop {
        let request = match episode.next() {
            Next::Ask(request) => request,
            Next::End(end) => {
                journal.add(Entry::End(end))?;
                journal.file.finish()?;
                return Ok(Verdict::of(Ok(Replayed { end: Some(end), ..so_far })));
            }
        };
        thread::sleep(Duration::from_millis(episode.wait_milliseconds));
        let (exchange, words) = endpoint.ask(&request, episode.faults_in_a_row);
        let entry = episode.take(request, exchange);
        display.show(row, &entry, words);
        journal.add(entry)?;
    }
}

struct Journal {
    file: dryfork_disk::Journal,
    chain: Digest,
}

impl Journal {
    fn add(&mut self, entry: Entry) -> io::Result<()> {
        let line = Line::after(self.chain, entry);
        self.chain = line.chain;
        self.file.append(&[json(&line), vec![b'\n']].concat())
    }
}

/// A line for each episode and each fault, and in a terminal a bar that moves with every turn.
struct Display {
    bar: ProgressBar,
    turns: AtomicU64,
}

impl Display {
    fn new(rows: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} episodes, {msg} {elapsed}");
        let bar = ProgressBar::new(rows as u64).with_style(style.expect("the template is sound"));
        bar.enable_steady_tick(Duration::from_millis(500));
        Self { bar, turns: AtomicU64::new(0) }
    }

    fn show(&self, row: Row, entry: &Entry, words: Option<String>) {
        if let Entry::Fault(fault) = entry {
            let words = words.unwrap_or(Reason::Endpoint(fault.error.trouble).in_words().into());
            self.bar
                .suspend(|| warn(&format!("{}: turn {}: {words}", row.file_name(), fault.turn)));
        } else {
            self.bar.set_message(format!("{} turns,", self.turns.fetch_add(1, Relaxed) + 1));
        }
    }

    fn finish(&self, row: Row, verdict: &Verdict) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or_default());
        self.bar.suspend(|| warn(&format!("[{done}/{all}] {}: {verdict}", row.file_name())));
    }
}
