//! `dryfork-arena run`: plays every row that has no outcome yet, writing each line as it happens.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::answer::no_reply;
use super::chat::{Endpoint, MAX_PARALLEL};
use super::config::{self, Job};
use super::episode::Next;
use super::outcome::{Reason, Trouble};
use super::plan::{Row, Shard};
use super::record::{Entry, Line, Start};
use super::replay::{Replayed, replay};
use super::reply::{CUT_EARLY, Reply};
use super::summary::Outcomes;
use super::verdict::Verdict;
use super::{folder, preflight, report, verify};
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
    let job = config::read(&options.config, folder::format(&options.out)?)?;
    folder::refuse_another_run(&options.out, &job.plan)?;
    try_models(&job, options)?;
    folder::prepare(&options.out, &job.plan)?;
    let not_begun = play_all(&job, options)?;
    if not_begun > 0 {
        return Err(Failure::other(format!(
            "stopped, as an endpoint does not answer. Rows left waiting: {not_begun}. \
             Run the same command again to go on"
        )));
    }

    let folders = std::slice::from_ref(&options.out);
    let totals = verify::summarise(&job.plan, folders, options.shard, |_, _| Ok(()))?;
    report::print(&job.plan, &totals, options.shard)?;
    let Outcomes { blocked, failed, .. } = totals.outcomes;
    let advice = if job.plan.excuses_faults() {
        "Mend the cause, and run the same command again to go on from where they stopped. \
         If that changes a budget or a model's settings, it is another run, and needs a new folder"
    } else {
        "In a run of format 1 that is final, so mend the cause and run into a new folder"
    };
    match blocked + failed {
        0 => Ok(()),
        _ => Err(Failure::other(format!("{blocked} blocked and {failed} failed. {advice}"))),
    }
}

fn is_open(row: Row, out: &Path) -> bool {
    match File::open(folder::record_path(out, row)) {
        Ok(file) => {
            replay(row, BufReader::new(file), |_| {}).is_ok_and(|so_far| so_far.may_go_on())
        }
        Err(_) => true,
    }
}

/// Sends a trial request for each model that has a row left to play.
fn try_models(job: &Job, options: &Options) -> Result<(), Failure> {
    let mut complaints = Vec::new();
    for (index, endpoint) in job.endpoints.iter().enumerate() {
        let mut rows = options.shard.rows(&job.plan).filter(|row| row.model_index() == index);
        if let Some(row) = rows.find(|&row| is_open(row, &options.out)) {
            complaints.extend(preflight::check(endpoint, row.model, row.budgets()).err());
        }
    }
    if complaints.is_empty() {
        return Ok(());
    }
    Err(Failure::other(format!("{}: {}", options.config.display(), complaints.join("\n"))))
}

/// Gives how many rows were left alone because their endpoint was down.
fn play_all(job: &Job, options: &Options) -> Result<usize, Failure> {
    let display = Display::new(options.shard.rows(&job.plan).count());
    let queue = Mutex::new(Some(options.shard.rows(&job.plan)));
    let next = || queue.lock().ok()?.as_mut()?.next();
    let down: Vec<_> = job.endpoints.iter().map(|_| AtomicBool::new(false)).collect();
    let work = || {
        let mut left_alone = 0;
        while let Some(row) = next() {
            let (endpoint, is_down) = (&job.endpoints[row.model_index()], &down[row.model_index()]);
            if is_down.load(Relaxed) {
                left_alone += usize::from(is_open(row, &options.out));
                continue;
            }
            let path = folder::record_path(&options.out, row);
            let verdict = play(row, &path, endpoint, &display).map_err(|why| {
                // With nowhere to write, further replies would be paid for and lost.
                queue.lock().map(|mut rows| rows.take()).ok();
                Failure::unwritable(&path, why)
            })?;
            display.finish(row, &verdict);
            // The fault may be this row's alone, such as a prompt that is too long for the server.
            if matches!(verdict.reason, Reason::Endpoint(_))
                && !preflight::is_up(endpoint, row.model, row.budgets())
            {
                is_down.store(true, Relaxed);
            }
        }
        Ok(left_alone)
    };
    let parallel = options.parallel.map_or(job.parallel, usize::from);
    let left_alone = thread::scope(|scope| {
        let workers: Vec<_> = (0..parallel).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).sum()
    });
    display.bar.finish_and_clear();
    left_alone
}

/// Plays a row on from wherever its record stops. A record with a flaw is left as it is.
fn play(row: Row, path: &Path, endpoint: &Endpoint, display: &Display) -> io::Result<Verdict> {
    let mut file = dryfork_disk::Journal::open(path)?;
    let mut so_far = match replay(row, BufReader::new(file.reader()), |_| {}) {
        Ok(so_far) if so_far.may_go_on() => so_far,
        settled => return Ok(Verdict::of(settled)),
    };
    file.resume_after(so_far.bytes)?;
    let mut journal = Journal { file, chain: so_far.chain };
    journal.add(match so_far.bytes {
        0 => Entry::Start(Start::of(row)),
        _ => so_far.resume(),
    })?;
    let episode = &mut so_far.episode;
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
        let tries = episode.faults_in_a_row;
        let (mut exchange, mut words) =
            endpoint.ask(&request.body, request.timeout_milliseconds, tries);
        let is_cut_early = |reply: &Reply| reply.is_cut_early(request.max_output_tokens());
        if row.plan.excuses_faults() && exchange.answer.as_ref().is_ok_and(is_cut_early) {
            exchange.answer = Err(no_reply(Trouble::ServerError, Some(tries)));
            words = Some(CUT_EARLY.into());
        }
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

/// A line for each episode, fault and cut reply, and in a terminal a bar that moves with every turn.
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
        let tell = |turn, words: &str| {
            self.bar.suspend(|| warn(&format!("{}: turn {turn}: {words}", row.file_name())));
        };
        match entry {
            Entry::Fault(fault) => {
                let fallback = Reason::Endpoint(fault.error.trouble).in_words();
                tell(fault.turn, words.as_deref().unwrap_or(fallback));
            }
            Entry::Turn(turn) => {
                if turn.reply.is_cut() {
                    let limit = turn.request.max_output_tokens;
                    let words = format!(
                        "the reply was cut off, under a limit of {limit} tokens. If the model \
                         needs more, raise `output_tokens_per_request`"
                    );
                    tell(turn.turn, &words);
                }
                self.bar.set_message(format!("{} turns,", self.turns.fetch_add(1, Relaxed) + 1));
            }
            _ => {}
        }
    }

    fn finish(&self, row: Row, verdict: &Verdict) {
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or_default());
        self.bar.suspend(|| warn(&format!("[{done}/{all}] {}: {verdict}", row.file_name())));
    }
}
