//! `dryfork-arena report`: one page about a build, from its records alone.

mod history;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use dryfork_charts::{bar, lines, page};
use dryfork_conformance::Milestone;
use maud::{Markup, html};

use super::records::{self, Plan, RECORDS, Shares, total};
use super::steer::open_records;
use crate::failure::{Failure, print};
use history::{History, Iteration, Review, Work};

const STYLE: &str = "
.seen, .all, .output { color: var(--first); }
.unseen, .substantive { color: var(--second); }
polyline.unseen, polyline.substantive { stroke-dasharray: 7 4; }
figure { max-width: 36rem; }
td:first-child { overflow-wrap: anywhere; }";

const LONGEST_FAILING: usize = 15;
/// The iterations on each side of a review that are compared.
const ROUND_A_REVIEW: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The build's folder. It may still be running
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn report(Options { folder }: &Options) -> Result<(), Failure> {
    let (path, mut history) = (folder.join(RECORDS), History::default());
    records::read(&path, open_records(folder)?, |entry| history.take(entry))?;
    let (Some(plan), Some(last)) = (&history.plan, history.iterations.last()) else {
        return Err(Failure::in_file(&path, "the tests have not yet been run in this build"));
    };
    let title = format!("{} builds Dry Fork", plan.conditions.model.label);
    let body = html! {
        h1 { (title) }
        (overview(&history, plan, last))
        (milestones(&history, plan))
        (effort(&history))
        (failing(&history))
        (reviews(&history))
        h2 { "Disputes, addenda, frozen files and stalls" }
        @if history.incidents.is_empty() { p { "None." } }
        ul { @for (iteration, words) in &history.incidents { li { "Iteration " (iteration) ". " (words) } } }
    };
    let out = folder.join("report.html");
    dryfork_disk::write(&out, page(&title, STYLE, body).as_bytes())?;
    let row = |(milestone, &(passed, all)): (&Milestone, _)| {
        let (unseen, others) = last.unseen.get(milestone).copied().unwrap_or_default();
        format!("{milestone:12} seen {passed} of {all}, unseen {unseen} of {others}\n")
    };
    print(&format!("{}{}", last.seen.iter().map(row).collect::<String>(), out.display()))
}

fn part((passed, all): (usize, usize)) -> f64 {
    passed as f64 / all.max(1) as f64
}

fn hours(milliseconds: u64) -> f64 {
    milliseconds as f64 / 3_600_000.0
}

fn overview(history: &History, plan: &Plan, last: &Iteration) -> Markup {
    let (limits, all) = (plan.conditions.limits, history.all);
    let mut endings = BTreeMap::<_, u64>::new();
    for iteration in &history.iterations[1..] {
        *endings.entry(iteration.why).or_default() += 1;
    }
    let endings = endings.iter().map(|(why, count)| format!("{count} {}", why.in_words()));
    let time = |milliseconds| format!("{:.2} hours", hours(milliseconds));
    let rows = [
        (
            "Iterations",
            format!("{} ({})", history.iterations.len() - 1, Vec::from_iter(endings).join(", ")),
        ),
        ("Active time", time(history.active_milliseconds)),
        ("Waits for the endpoint", time(history.waited_milliseconds)),
        ("Turns", format!("{}, of which {} were cut off", all.turns, all.cut_off)),
        ("Tokens", format!("{} in, {} out", all.input_tokens, all.output_tokens)),
        ("Reads", format!("{}, and {} refused", all.reads, all.reads_refused)),
        ("Writes", format!("{}, of which {} were substantive", all.writes, all.substantive_writes)),
        ("Read budget", if limits.read_budget { "on" } else { "off" }.into()),
        ("Program", plan.conditions.task.program.join(" ")),
    ];
    html! {
        div.pair {
            @for (class, shares) in [("seen", &last.seen), ("unseen", &last.unseen)] {
                @let (passed, all) = total(shares);
                p class=(class) { span.headline { (passed) " of " (all) } " " (class) " tests pass" }
            }
        }
        table { @for (name, value) in rows { tr { th scope="row" { (name) } td { (value) } } } }
    }
}

fn milestones(history: &History, plan: &Plan) -> Markup {
    // The chart's ticks are whole numbers.
    let is_short = hours(history.active_milliseconds) < 3.0;
    let (unit, scale) = if is_short { ("active minutes", 60.0) } else { ("active hours", 1.0) };
    let curve = |milestone, shares: fn(&Iteration) -> &Shares| {
        let point = |iteration: &Iteration| {
            let share = *shares(iteration).get(milestone)?;
            Some((hours(iteration.active_milliseconds) * scale, 100.0 * part(share)))
        };
        history.iterations.iter().filter_map(point).collect()
    };
    html! {
        h2 { "Milestones" }
        p { "The share that passed, of " span.seen { "the seen cases (solid)" } " and of "
            span.unseen { "the unseen (dashed)" } ". A gap shows a program that is fitted to what it saw." }
        div.pair {
            @for milestone in &plan.conditions.task.milestones {
                @let series = [("seen", curve(milestone, |it| &it.seen)), ("unseen", curve(milestone, |it| &it.unseen))];
                (lines(&format!("{milestone}, %"), unit, 100.0, &series))
            }
        }
    }
}

fn effort(history: &History) -> Markup {
    let numbered =
        |values: &mut dyn Iterator<Item = f64>| (1..).map(f64::from).zip(values).collect();
    let each = |count: fn(Work) -> u64| {
        numbered(&mut history.iterations[1..].iter().map(|it| count(it.work) as f64))
    };
    let seconds = |pair: &[Iteration]| {
        pair[1].active_milliseconds.saturating_sub(pair[0].active_milliseconds) as f64 / 1000.0
    };
    let charts = [
        (
            "Writes, and the substantive ones (dashed)",
            vec![("all", each(|it| it.writes)), ("substantive", each(|it| it.substantive_writes))],
        ),
        ("Reads", vec![("all", each(|it| it.reads))]),
        ("Tokens written", vec![("output", each(|it| it.output_tokens))]),
        (
            "Active seconds",
            vec![("all", numbered(&mut history.iterations.windows(2).map(seconds)))],
        ),
    ];
    html! {
        h2 { "Each iteration" }
        div.pair { @for (title, series) in charts { (lines(title, "iteration", 1.0, &series)) } }
    }
}

fn failing(history: &History) -> Markup {
    let mut tests: Vec<_> = history.failures.iter().filter(|(_, (count, _))| *count > 0).collect();
    tests.sort_by_key(|&(_, &failure)| Reverse(failure));
    let iterations = history.iterations.len() - 1;
    html! {
        h2 { "The tests that failed longest" }
        @if tests.is_empty() { p { "No iteration ended with a failure." } } @else {
            table {
                tr { th { "Test" } th { "Iterations" } th { "At the end" } }
                @for (name, &(count, fails)) in tests.into_iter().take(LONGEST_FAILING) {
                    tr {
                        td { (name) }
                        td { (bar("all", part((count as usize, iterations)), &count.to_string())) }
                        td { @if fails { "fails" } @else { "no longer fails" } }
                    }
                }
            }
        }
    }
}

fn reviews(history: &History) -> Markup {
    let last = history.iterations.len() - 1;
    let change = |from: usize, to: usize| {
        let [from, to] = [from, to].map(|at| at.min(last));
        let passed = |at: usize| total(&history.iterations[at].seen).0 as i64;
        let writes: u64 = history.iterations[from + 1..=to].iter().map(|it| it.work.writes).sum();
        html! { td { (format!("{:+}", passed(to) - passed(from))) " tests" br; (writes) " writes in " (to - from) } }
    };
    html! {
        h2 { "Reviews" }
        @if history.reviews.is_empty() { p { "None." } } @else {
            p { "The change in the seen tests over up to " (ROUND_A_REVIEW) " iterations on each side." }
            table {
                tr { th { "Review" } th { "Before" } th { "After" } }
                @for Review { after, words } in &history.reviews {
                    @let at = *after as usize;
                    tr {
                        td { b { "After iteration " (at) ". " } (words) }
                        (change(at.saturating_sub(ROUND_A_REVIEW), at))
                        (change(at, at.saturating_add(ROUND_A_REVIEW)))
                    }
                }
            }
        }
    }
}
