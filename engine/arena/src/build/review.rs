//! Asking the researcher to look: at intervals, at each milestone, and at a stall.

use super::frozen::test_file;
use super::records::{Event, total};
use super::run::Build;
use super::steer::MAX_WORDS;
use super::{grading, prompt, workspace};
use crate::failure::{Failure, warn};

const ROOM: usize = 6_000;

pub(super) fn ask_if_due(build: &mut Build) -> Result<(), Failure> {
    let (progress, limits) = (&build.progress, build.job.conditions.limits);
    let iteration = progress.ended.unwrap_or_default();
    let is_due = |count: u64, every| count > 0 && count.is_multiple_of(every);
    let (iterations, mut reasons) = (progress.without_gain, Vec::new());
    if is_due(iteration, limits.review_every) {
        reasons.push(format!("{iteration} iterations have run"));
    }
    reasons.extend(progress.just_reached.iter().map(|it| format!("the milestone {it} is reached")));
    let is_stalled = is_due(iterations, limits.stall_after);
    if is_stalled {
        reasons.push(format!("STALLED, with no gain in {iterations} iterations"));
    }
    if reasons.is_empty() || progress.last_review == Some(iteration) {
        return Ok(());
    }
    let path = build.folder.join(format!("reviews/{iteration:04}.md"));
    workspace::write_whole(&path, &request(build, iteration, &reasons))?;
    warn(&format!("A review is asked for ({}): {}", reasons.join("; "), path.display()));
    if is_stalled {
        build.record(Event::Stalled { iterations })?;
    }
    build.record(Event::AskedForReview { reasons })
}

fn request(build: &Build, iteration: u64, reasons: &[String]) -> String {
    let progress = &build.progress;
    let dispute = |(test, reason): &(String, String)| format!("{}: {reason}\n", test_file(test));
    let disputes: String = progress.disputes.iter().map(dispute).collect();
    let (passed, all) = total(&progress.unseen);
    // What the model wrote is indented, so that it stays text in a Markdown viewer.
    let quoted = |text: &str| -> String {
        let lines = if text.is_empty() { "None." } else { text }.lines();
        lines.map(|line| format!("    {}\n", dryfork_core::text::plain(line))).collect()
    };
    format!(
        "# Review after iteration {iteration}\n\nWhy: {}.\n\nThe loop goes on meanwhile. To put up \
         to {MAX_WORDS} words before the next iteration:\n\n    dryfork-arena steer DIR reply \"...\"\n\n\
         ## Seen tests\n\n{}\nOf the unseen tests, {passed} of {all} pass.\n\n## Disputes\n\n{}\n\
         ## The end of the worklog\n\n{}",
        reasons.join("; "),
        quoted(&grading::summary(&build.outcomes, ROOM)),
        quoted(&disputes),
        quoted(prompt::end_of(&progress.worklog, ROOM)),
    )
}
