//! The matrix as text: for each cohort its cells' dimensions, then any ranking, then the references.

use super::plan::{Cohort, Plan, Shard};
use super::reference;
use super::summary::{Cell, Estimate, Outcomes, Summary, ranking};
use crate::failure::{self, Failure};

const DIMENSIONS_IN_A_LINE: usize = 3;

pub(crate) fn print(plan: &Plan, totals: &Summary, shard: Shard) -> Result<(), Failure> {
    let total = format!("Rows: {}. {}", totals.outcomes.all(), counts(&totals.outcomes));
    if !shard.is_whole() {
        return failure::print(&format!("Shard {shard}. {total}"));
    }
    for (cohort, cells) in plan.cohorts.iter().zip(&totals.cohorts) {
        failure::print(&lines(plan, cohort, cells).join("\n"))?;
    }
    failure::print(&format!("\n{total}"))
}

fn lines(plan: &Plan, cohort: &Cohort, cells: &[Cell]) -> Vec<String> {
    let (task, fingerprint) = (&cohort.conditions.task, cohort.fingerprint);
    let mut lines =
        vec![format!("\n{} version {}, cohort {fingerprint:.12}", task.id, task.version)];
    let names: Vec<_> = plan
        .cells()
        .map(|(model, harness)| format!("{} x {}", model.label, harness.name))
        .collect();
    for (name, cell) in names.iter().zip(cells) {
        lines.extend(describe(name, cell));
    }
    let (ranks, sentence) = ranking(cells);
    let mut ranked: Vec<_> =
        ranks.iter().zip(&names).flat_map(|(at, name)| at.zip(Some(name))).collect();
    ranked.sort();
    lines.push(format!("  {sentence}"));
    lines.extend(ranked.iter().map(|(rank, name)| format!("    {rank}. {name}")));
    for reference in reference::all(cohort) {
        let (outcomes, dimensions) = (reference.cell.outcomes, reference.cell.dimensions());
        let figures = [("progress", dimensions.progress), ("actions", dimensions.actions)];
        let figures: Vec<_> = figures.into_iter().flat_map(figure).collect();
        let (player, passed, all) = (reference.player, outcomes.valid_pass, outcomes.all());
        lines.push(format!(
            "  Reference, {player}: passed {passed} of {all}, {}",
            figures.join(", ")
        ));
    }
    lines
}

fn describe(name: &str, cell: &Cell) -> Vec<String> {
    let all = cell.dimensions();
    let dimensions = [
        ("progress", all.progress),
        ("pass rate", all.pass_rate),
        ("survival", all.survival),
        ("fights won", all.fights_won),
        ("money", all.money),
        ("cells explored", all.exploration),
        ("actions", all.actions),
        ("wasted actions", all.wasted_actions),
        ("seconds", all.seconds),
        ("tokens in", all.input_tokens),
        ("tokens out", all.output_tokens),
    ];
    let figures: Vec<_> = dimensions.into_iter().flat_map(figure).collect();
    let rows = figures.chunks(DIMENSIONS_IN_A_LINE).map(|row| {
        let columns: String = row.iter().map(|figure| format!("{figure:33} ")).collect();
        format!("    {}", columns.trim_end())
    });
    [format!("  {name}: {}", counts(&cell.outcomes))].into_iter().chain(rows).collect()
}

fn figure((name, estimate): (&str, Option<Estimate>)) -> Option<String> {
    let Estimate { mean, interval } = estimate?;
    let short =
        |value: f64| if value < 10.0 { (value * 100.0).round() / 100.0 } else { value.round() };
    let interval = interval.map(|[low, high]| format!(" [{}, {}]", short(low), short(high)));
    Some(format!("{name} {}{}", short(mean), interval.unwrap_or_default()))
}

fn counts(&Outcomes { valid_pass, valid_fail, invalid, blocked, failed }: &Outcomes) -> String {
    format!(
        "{valid_pass} valid pass, {valid_fail} valid fail, {invalid} invalid, {blocked} blocked, \
         {failed} failed"
    )
}
