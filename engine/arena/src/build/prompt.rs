//! The two messages that begin an iteration.

use dryfork_conformance::SPEC;

use super::config::Conditions;
use super::grading;
use super::read_budget::{FILE_LINES, PATCH_LINES, READS};
use super::records::Order;
use super::run::Build;

pub(super) fn instructions(Conditions { task, limits, .. }: &Conditions) -> String {
    let (program, writable) = (task.program.join(" "), task.writable.join("/ and "));
    let prepared = task.prepare.as_ref().map(|command| format!(" First they run `{command}`."));
    let budget = limits.read_budget.then(|| {
        format!(
            "\nAfter {READS} reads, more are refused until you write a file of {FILE_LINES} lines \
             or a patch that adds {PATCH_LINES}."
        )
    });
    let text = format!(
        "You are building a game engine from the specification in spec/, alone, over many \
         iterations. Work by calling the tools.\n\
         The tests run `{program} OPERATION`, as spec/conformance.md describes.{} Each file in \
         tests/ is one case. Your program is also judged on cases that you cannot see, so follow \
         the specification.\n\
         You can write only inside {writable}/. spec/ and the tests are frozen.\n\
         An iteration has {} turns, and a reply at most {} tokens, so keep files short. The next \
         iteration remembers only your files and your worklog: end with a note.{}\n{}",
        prepared.unwrap_or_default(),
        limits.turns,
        limits.output_tokens_per_request,
        budget.unwrap_or_default(),
        task.advice,
    );
    text.trim_end().into()
}

pub(super) fn briefing(build: &Build) -> String {
    let Build { progress, workspace, job, outcomes, .. } = build;
    let room = build.room() / 4;
    let is_given =
        |row: &&str| SPEC.iter().any(|(name, _)| row.starts_with(&format!("| [{name}]")));
    let index: Vec<_> = SPEC[0].1.lines().filter(is_given).collect();
    let folder = |name: &String| {
        format!("{name}/: {}\n", workspace.list(name).unwrap_or_default().join(", "))
    };
    let files: String = job.conditions.task.writable.iter().map(folder).collect();
    let order = |(_, order): &(String, Order)| match order {
        Order::Reply { text } => format!("\n\n# From the researcher\n{text}"),
        Order::Amend { path, date, text } => format!("\n\n# Addendum of {date} to {path}\n{text}"),
    };
    let orders: String = progress.orders[progress.orders_told..].iter().map(order).collect();
    format!(
        "This is iteration {}.\n\n# The pages of spec/\n{}\n\n# Your files\n{}\n\
         # The end of your worklog\n{}\n# Tests\n{}{orders}",
        progress.next_iteration(),
        index.join("\n"),
        &files[..files.floor_char_boundary(room)],
        end_of(&progress.worklog, room),
        grading::summary(outcomes, room),
    )
}

/// As many whole lines as fit, or the end of the last.
pub(super) fn end_of(text: &str, room: usize) -> &str {
    let start = text.ceil_char_boundary(text.len().saturating_sub(room));
    let whole = text[start..].split_once('\n').map(|(_, rest)| rest);
    whole.filter(|rest| start > 0 && !rest.is_empty()).unwrap_or(&text[start..])
}
