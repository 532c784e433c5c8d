//! `dryfork-arena build`: iterations, one after another, until there is a reason to stop.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use dryfork_conformance::{Outcome, PROTOCOL, SEEN_SEED, Suite};
use ring::rand::{SystemRandom, generate};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::config::{self, Job};
use super::frozen::Frozen;
use super::progress::Progress;
use super::records::{Ended, Ending, Event, FORMAT, Plan, RECORDS, Records, total};
use super::sandbox::Sandbox;
use super::workspace::{WORKLOG, Workspace};
use super::{grading, iteration, review, steer};
use crate::benchmark::preflight;
use crate::failure::{Failure, print, warn};

const LOCK: &str = "lock";

/// After a request has used all of its retries, before the first of a new conversation.
const REST: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The TOML file that names the model, the task and the limits
    config: PathBuf,
    /// The build's folder. A build that is there already is resumed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(super) struct Build {
    pub(super) job: Job,
    pub(super) folder: PathBuf,
    pub(super) records: Records,
    pub(super) progress: Progress,
    pub(super) workspace: Workspace,
    pub(super) sandbox: Sandbox,
    pub(super) frozen: Frozen,
    pub(super) seen: Suite,
    unseen: Suite,
    /// Of the seen tests, as the last iteration left them.
    pub(super) outcomes: Vec<Outcome>,
    signalled: Arc<AtomicBool>,
}

pub(crate) fn build(Options { config, out }: &Options) -> Result<(), Failure> {
    let job = config::read(config)?;
    job.conditions.limits.warnings().for_each(|warning| warn(&warning));
    let _lock = lock(out)?;
    let mut build = Build::open(job, out)?;
    let why = build.go_on()?;
    let [(seen, all), (unseen, others)] = [&build.progress.seen, &build.progress.unseen].map(total);
    print(&format!(
        "{why}. {seen} of {all} seen tests pass, and {unseen} of {others} unseen.\n\
         For the report: dryfork-arena report {}",
        out.display()
    ))
}

fn lock(folder: &Path) -> Result<File, Failure> {
    let path = folder.join(LOCK);
    let is_in_use = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some());
    if is_in_use && !path.exists() && !folder.join(RECORDS).exists() {
        return Err(Failure::in_file(
            folder,
            "it holds something else. Name a new folder with --out",
        ));
    }
    dryfork_disk::create_folder(folder)?;
    let lock = dryfork_disk::try_lock(&path).map_err(|why| Failure::unwritable(&path, why))?;
    lock.ok_or(Failure::other(format!("a build is running in {} already", folder.display())))
}

/// The first signal asks for a clean stop, and the second ends the process.
fn watch_signals() -> Result<Arc<AtomicBool>, Failure> {
    let flag = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, flag.clone())
            .and_then(|_| signal_hook::flag::register(signal, flag.clone()))
            .map_err(Failure::other)?;
    }
    Ok(flag)
}

impl Build {
    fn open(job: Job, out: &Path) -> Result<Self, Failure> {
        let folder = out.canonicalize().map_err(|why| Failure::unwritable(out, why))?;
        steer::forget_stop(&folder);
        let (conditions, mut progress) = (&job.conditions, Progress::default());
        let mut records = Records::open(&folder, |entry| progress.take(entry))?;
        let seen = Suite::new(SEEN_SEED, &conditions.task.milestones);
        let frozen = Frozen::new(&seen);
        let plan = match progress.plan.clone() {
            Some(plan) if plan.conditions == *conditions && plan.frozen == frozen.digests() => plan,
            Some(_) => {
                let why = "it is the record of another build: the model, the task, the limits or \
                           this program's tests have changed. Name a new folder with --out";
                return Err(Failure::in_file(&out.join(RECORDS), why));
            }
            None => {
                let random = generate(&SystemRandom::new()).map_err(Failure::other)?;
                let (unseen_seed, frozen) = (u32::from_le_bytes(random.expose()), frozen.digests());
                let conditions = conditions.clone();
                Plan { format: FORMAT, protocol: PROTOCOL, conditions, unseen_seed, frozen }
            }
        };
        let workspace = Workspace { root: folder.join("work") };
        let sandbox = Sandbox::new(&job, &folder, &workspace)?;
        let unseen = Suite::new(plan.unseen_seed.into(), &conditions.task.milestones);
        if progress.plan.is_none() {
            let before = records.active();
            preflight::check(&job.endpoint, &conditions.model, &conditions.limits.for_trial())
                .map_err(|why| Failure::other(why.replace("[budgets]", "[limits]")))?;
            records.leave_out(records.active().saturating_sub(before));
            frozen.restore(&workspace)?;
            progress.take(&records.append(0, Event::Planned(Box::new(plan)))?);
        }
        let (outcomes, signalled) = (Vec::new(), watch_signals()?);
        Ok(Self {
            job,
            folder,
            records,
            progress,
            workspace,
            sandbox,
            frozen,
            seen,
            unseen,
            outcomes,
            signalled,
        })
    }

    /// Works until there is a reason not to, and gives that.
    fn go_on(&mut self) -> Result<&'static str, Failure> {
        for (_, order) in &self.progress.orders {
            self.frozen.amend(order);
        }
        self.withdraw_tests();
        match (self.progress.ended, self.progress.is_under_way) {
            (None, _) => self.close(Ending::Start)?,
            (_, true) => self.close(Ending::Killed)?,
            (_, false) => self.outcomes = self.grade()?.0,
        }
        loop {
            review::ask_if_due(self)?;
            self.take_orders()?;
            if let Some(why) = self.reason_to_stop() {
                steer::forget_stop(&self.folder);
                return Ok(why);
            }
            match iteration::converse(self)? {
                why if self.progress.is_under_way => self.close(why)?,
                Ending::Context => {
                    return Err(Failure::other("the first message fills all of `context_tokens`"));
                }
                Ending::Endpoint if !self.is_asked_to_stop() => {
                    warn("STALLED: the endpoint does not answer. The loop goes on trying");
                    thread::sleep(REST);
                    self.wait(REST)?;
                }
                _ => {}
            }
        }
    }

    fn reason_to_stop(&self) -> Option<&'static str> {
        let most = self.job.stop_after.iterations;
        let reasons = [
            (self.progress.is_finished(), "The build is finished"),
            (self.is_asked_to_stop(), "Stopped on request; the same command goes on"),
            (self.is_out_of_hours(), "Its active hours are spent"),
            (most.is_some() && self.progress.ended >= most, "Its iterations are spent"),
        ];
        reasons.into_iter().find_map(|(holds, why)| holds.then_some(why))
    }

    pub(super) fn is_asked_to_stop(&self) -> bool {
        self.signalled.load(Ordering::Relaxed) || steer::asks_to_stop(&self.folder)
    }

    pub(super) fn is_out_of_hours(&self) -> bool {
        self.records.active().as_secs_f64() / 3600.0 >= self.job.stop_after.active_hours
    }

    /// The bytes that a tool may answer with.
    pub(super) fn room(&self) -> usize {
        self.job.conditions.limits.output_bytes as usize
    }

    pub(super) fn record(&mut self, event: Event) -> Result<(), Failure> {
        let is_of_next =
            self.progress.is_under_way || matches!(event, Event::Replied { .. } | Event::Ended(_));
        let iteration = self.progress.next_iteration().saturating_sub((!is_of_next).into());
        self.progress.take(&self.records.append(iteration, event)?);
        Ok(())
    }

    /// Takes time that was spent waiting for the endpoint off the clock.
    pub(super) fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.records.leave_out(time);
        self.record(Event::Waited { milliseconds: time.as_millis() as u64 })
    }

    fn take_orders(&mut self) -> Result<(), Failure> {
        for (id, order) in steer::waiting(&self.folder)? {
            if self.progress.orders.iter().all(|(taken, _)| *taken != id) {
                self.record(Event::Steered { id: id.clone(), order: order.clone() })?;
                let amended = self.frozen.amend(&order);
                self.restore_frozen(amended)?;
            }
            steer::clear(&self.folder, &id)?;
        }
        self.withdraw_tests();
        Ok(())
    }

    fn withdraw_tests(&mut self) {
        let counts = |name: &str| !self.progress.is_withdrawn(name);
        self.seen.retain(|case| counts(&case.name));
        self.unseen.retain(|case| counts(&case.name));
        self.outcomes.retain(|outcome| counts(&outcome.name));
    }

    fn restore_frozen(&mut self, amended: Option<&str>) -> Result<(), Failure> {
        for path in self.frozen.restore(&self.workspace)? {
            if amended != Some(&path) {
                warn(&format!("{path} is frozen, and has been restored"));
                self.record(Event::Restored { path })?;
            }
        }
        Ok(())
    }

    /// The seen tests, and what `prepare` had to say.
    fn grade(&mut self) -> Result<(Vec<Outcome>, Option<String>), Failure> {
        let unprepared = grading::prepare(&self.sandbox, &self.job.conditions)?;
        self.restore_frozen(None)?;
        let seen =
            grading::grade(&self.seen, &self.sandbox, &self.job.conditions, unprepared.as_deref());
        Ok((seen?, unprepared))
    }

    /// Ends an iteration with the loop's own run of the tests, and a commit.
    fn close(&mut self, why: Ending) -> Result<(), Failure> {
        let (outcomes, unprepared) = self.grade()?;
        let Self { job, sandbox, progress, .. } = &*self;
        let unseen = grading::grade(&self.unseen, sandbox, &job.conditions, unprepared.as_deref())?;
        let [seen, unseen] = [&outcomes, &unseen].map(|it| grading::shares(it));
        let failing = outcomes.iter().filter(|it| it.failure.is_some());
        let failing = failing.map(|it| it.name.clone()).collect();
        let now_passing = progress.failing.difference(&failing).cloned().collect();
        let now_failing = failing.difference(&progress.failing).cloned().collect();

        let subject = format!("Iteration {}", progress.next_iteration());
        self.workspace.put(WORKLOG, &progress.worklog)?;
        let committed = sandbox.commit(&subject, &job.conditions.model.label)?;
        if let Some(trouble) = &committed.trouble {
            warn(&format!("{subject} could not be committed: {trouble}"));
        }
        let commit = String::from_utf8_lossy(committed.stdout.trim_ascii()).into_owned();
        let commit = committed.trouble.is_none().then_some(commit);

        let [(passed, all), (unseen_passed, _)] = [&seen, &unseen].map(total);
        let ended = Ended { why, seen, unseen, now_failing, now_passing, commit };
        self.record(Event::Ended(Box::new(ended)))?;
        self.outcomes = outcomes;
        let words = why.in_words();
        warn(&format!(
            "{subject}, {words}: {passed} of {all} seen tests pass, {unseen_passed} unseen"
        ));
        Ok(())
    }
}
