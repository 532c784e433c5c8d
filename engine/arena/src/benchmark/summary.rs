//! Rows added up into cells: counts of outcomes, means with 95% intervals, and ranks last of all.

use schemars::JsonSchema;
use serde::Serialize;

use super::outcome::Outcome;
use super::plan::{Plan, Row};
use super::record::{Cost, Figures};
use super::verdict::Verdict;

/// The 97.5th percentile of the normal distribution, and of Student's from 1 degree of freedom.
const Z: f64 = 1.96;
const T: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

#[derive(Debug, Clone, Copy, Default, Serialize, JsonSchema)]
pub(crate) struct Outcomes {
    pub(crate) valid_pass: u32,
    pub(crate) valid_fail: u32,
    pub(crate) invalid: u32,
    pub(crate) blocked: u32,
    pub(crate) failed: u32,
}

impl Outcomes {
    fn add(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::ValidPass => &mut self.valid_pass,
            Outcome::ValidFail => &mut self.valid_fail,
            Outcome::Invalid => &mut self.invalid,
            Outcome::Blocked => &mut self.blocked,
            Outcome::Failed => &mut self.failed,
        } += 1;
    }

    pub(crate) fn all(&self) -> u32 {
        self.valid_pass + self.valid_fail + self.invalid + self.blocked + self.failed
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// At 95%. One value has none.
    pub(crate) interval: Option<[f64; 2]>,
}

/// A running mean and variance, by Welford's method.
#[derive(Debug, Clone, Copy, Default)]
struct Series {
    count: u32,
    mean: f64,
    squares: f64,
}

impl Series {
    fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        let before = value - self.mean;
        self.count += 1;
        self.mean += before / f64::from(self.count);
        self.squares += before * (value - self.mean);
    }

    fn estimate(&self, interval: impl Fn(f64) -> [f64; 2]) -> Option<Estimate> {
        let round = |value: f64| (value.max(0.0) * 1000.0).round() / 1000.0;
        let interval = (self.count > 1).then(|| interval(self.count.into()).map(round));
        (self.count > 0).then(|| Estimate { mean: round(self.mean), interval })
    }

    /// Student's interval.
    fn of_amounts(&self) -> Option<Estimate> {
        self.estimate(|n| {
            let freedom = n - 1.0;
            let approximation = Z + 2.372 / freedom + 3.1 / freedom.powi(2);
            let t = T.get(self.count as usize - 2).copied().unwrap_or(approximation);
            let half = t * (self.squares / freedom / n).sqrt();
            [self.mean - half, self.mean + half]
        })
    }

    /// Wilson's interval. A share cannot vary more than a coin does, so it is safe for any, and it
    /// does not shrink to nothing when a few repetitions happen to agree.
    fn of_shares(&self) -> Option<Estimate> {
        self.estimate(|n| {
            let (p, z2) = (self.mean, Z * Z);
            let half = Z * ((p * (1.0 - p)).max(0.0) / n + z2 / (4.0 * n * n)).sqrt();
            [-half, half].map(|side| (p + z2 / (2.0 * n) + side) / (1.0 + z2 / n))
        })
    }
}

/// All are over the valid repetitions. The pass rate also counts, as not passed, those whose record
/// is missing or changed, so that losing a record cannot raise it.
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Dimensions {
    pub(crate) pass_rate: Option<Estimate>,
    pub(crate) progress: Option<Estimate>,
    pub(crate) survival: Option<Estimate>,
    pub(crate) fights_won: Option<Estimate>,
    pub(crate) money: Option<Estimate>,
    pub(crate) exploration: Option<Estimate>,
    pub(crate) actions: Option<Estimate>,
    pub(crate) wasted_actions: Option<Estimate>,
    /// Over the repetitions in which every reply counted its tokens.
    pub(crate) input_tokens: Option<Estimate>,
    pub(crate) output_tokens: Option<Estimate>,
    pub(crate) seconds: Option<Estimate>,
}

/// The repetitions of one model with one harness, or of one reference player.
#[derive(Debug, Clone, Default)]
pub(crate) struct Cell {
    pub(crate) outcomes: Outcomes,
    passes: Series,
    progress: Series,
    survival: Series,
    fights_won: Series,
    money: Series,
    exploration: Series,
    actions: Series,
    wasted_actions: Series,
    input_tokens: Series,
    output_tokens: Series,
    seconds: Series,
}

impl Cell {
    pub(crate) fn add(&mut self, outcome: Outcome, figures: Option<Figures>, cost: Option<Cost>) {
        self.outcomes.add(outcome);
        // A sound record that is not valid tells of an endpoint or a setting, and not of the model.
        if outcome.is_valid() || figures.is_none() {
            self.passes.add(outcome == Outcome::ValidPass);
        }
        let Some(figures) = figures.filter(|_| outcome.is_valid()) else { return };
        self.progress.add(figures.progress.0);
        self.survival.add(figures.survival.0);
        self.fights_won.add(figures.fights_won);
        self.money.add(figures.money);
        self.exploration.add(figures.exploration);
        self.actions.add(figures.actions);
        self.wasted_actions.add(figures.wasted_actions);
        let Some(cost) = cost else { return };
        self.seconds.add(cost.milliseconds as f64 / 1000.0);
        if cost.replies_without_usage == 0 {
            self.input_tokens.add(cost.input_tokens as f64);
            self.output_tokens.add(cost.output_tokens as f64);
        }
    }

    pub(crate) fn dimensions(&self) -> Dimensions {
        Dimensions {
            pass_rate: self.passes.of_shares(),
            progress: self.progress.of_shares(),
            survival: self.survival.of_shares(),
            fights_won: self.fights_won.of_amounts(),
            money: self.money.of_amounts(),
            exploration: self.exploration.of_amounts(),
            actions: self.actions.of_amounts(),
            wasted_actions: self.wasted_actions.of_amounts(),
            input_tokens: self.input_tokens.of_amounts(),
            output_tokens: self.output_tokens.of_amounts(),
            seconds: self.seconds.of_amounts(),
        }
    }
}

/// A rank for each of a cohort's cells, where one can be given, and a sentence about them.
pub(crate) fn ranking(cells: &[Cell]) -> (Vec<Option<usize>>, &'static str) {
    let interval = |cell: &Cell| {
        cell.progress.of_shares()?.interval.filter(|_| cell.progress.count == cell.outcomes.all())
    };
    let intervals: Vec<_> = cells.iter().map(interval).collect();
    let rank = |[_, high]: [f64; 2]| {
        1 + intervals.iter().flatten().filter(|&&[low, _]| low > high).count()
    };
    let ranks: Vec<_> = intervals.iter().map(|interval| interval.map(rank)).collect();
    let why_not = if cells.iter().all(|cell| cell.outcomes.all() < 2) {
        "No ranking: one repetition."
    } else if ranks.iter().flatten().count() < 2 {
        "No ranking: it takes two cells in which every repetition is valid."
    } else if ranks.iter().flatten().all(|&rank| rank == 1) {
        "No ranking: the intervals of progress overlap."
    } else {
        return (
            ranks,
            "Ranked by progress. A cell is behind only those whose interval is above its own.",
        );
    };
    (vec![None; cells.len()], why_not)
}

/// A whole plan's cells. Its size does not depend on the number of repetitions.
pub(crate) struct Summary {
    pub(crate) outcomes: Outcomes,
    /// For each cohort, model by model and then harness by harness.
    pub(crate) cohorts: Vec<Vec<Cell>>,
}

impl Summary {
    pub(crate) fn of(plan: &Plan) -> Self {
        let cells = vec![Cell::default(); plan.models.len() * plan.harnesses.len()];
        Self { outcomes: Outcomes::default(), cohorts: vec![cells; plan.cohorts.len()] }
    }

    pub(crate) fn add(&mut self, row: Row, verdict: &Verdict) {
        self.outcomes.add(verdict.outcome);
        self.cohorts[row.cohort_index][row.cell].add(
            verdict.outcome,
            verdict.figures,
            verdict.cost,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series(values: impl IntoIterator<Item = f64>) -> Series {
        let mut series = Series::default();
        for value in values {
            series.add(value);
        }
        series
    }

    #[test]
    fn intervals_are_the_textbook_ones() {
        let interval = |estimate: Option<Estimate>| estimate.unwrap().interval;
        assert_eq!(interval(series([4.0, 5.0, 6.0]).of_amounts()), Some([2.516, 7.484]));
        assert_eq!(interval(series((1..=21).map(f64::from)).of_amounts()), Some([8.175, 13.825]));
        let eight_of_ten = series((0..10).map(|n| f64::from(n < 8)));
        assert_eq!(interval(eight_of_ten.of_shares()), Some([0.49, 0.943]));
        assert_eq!(interval(series([1.0]).of_shares()), None);
    }
}
