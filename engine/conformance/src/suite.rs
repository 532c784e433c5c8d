//! Putting a set of cases to a program, one operation at a time.

use serde_json::Value;

use crate::case::{Fault, Question};
use crate::difference::excerpt;
use crate::{Case, Finished, Milestone, Outcome, cases};

/// How much of the end of a program's standard error is quoted.
const LAST_WORDS: usize = 240;

#[derive(Debug, Clone)]
pub struct Suite {
    cases: Vec<Case>,
}

/// What came of running a program for one operation.
#[derive(Debug, Clone, Default)]
pub struct Ran {
    pub stdout: Vec<u8>,
    /// How the program ended, if badly, with the end of its standard error.
    pub trouble: Option<String>,
}

impl From<Finished> for Ran {
    fn from(Finished { stdout, stderr, status, timed_out, cut }: Finished) -> Self {
        let ending = match status {
            _ if timed_out => Some("it was stopped at the time limit".to_owned()),
            _ if cut => Some("it was stopped at the limit on output".to_owned()),
            Some(0) => None,
            Some(code) => Some(format!("it exited with status {code}")),
            None => Some("it was killed by a signal".to_owned()),
        };
        let said = stderr.trim_ascii_end();
        let said = String::from_utf8_lossy(&said[said.len().saturating_sub(LAST_WORDS)..]);
        let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
        let in_full = |ending| if said.is_empty() { ending } else { format!("{ending}: {said}") };
        Self { stdout, trouble: ending.map(in_full) }
    }
}

impl Suite {
    pub fn new(seed: u64, milestones: &[Milestone]) -> Self {
        let wanted = Milestone::ALL.into_iter().filter(|milestone| milestones.contains(milestone));
        Self { cases: wanted.flat_map(|milestone| cases::make(seed, milestone)).collect() }
    }

    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub fn retain(&mut self, keep: impl Fn(&Case) -> bool) {
        self.cases.retain(keep);
    }

    /// Calls `program` once for each operation, with its name and all of its requests. The outcomes
    /// are in the order of [`Self::cases`].
    pub fn run(&self, program: &mut dyn FnMut(&str, &[u8]) -> Ran) -> Vec<Outcome> {
        let mut outcomes = vec![None; self.cases.len()];
        while let Some(next) = outcomes.iter().position(Option::is_none) {
            let operation = self.cases[next].operation;
            let batch =
                || self.cases.iter().enumerate().filter(|(_, case)| case.operation == operation);
            let questions = batch().flat_map(|(_, case)| &case.questions);
            let input: String = questions.map(|each| format!("{}\n", each.request)).collect();
            let Ran { stdout, trouble } = program(operation, input.as_bytes());
            let lines = stdout.split(|&byte| byte == b'\n');
            let mut lines = lines.filter(|line| !line.trim_ascii().is_empty());
            for (index, case) in batch() {
                let answers: Vec<_> = lines.by_ref().take(case.questions.len()).collect();
                outcomes[index] = Some(outcome(case, &answers, trouble.as_deref()));
            }
        }
        outcomes.into_iter().flatten().collect()
    }
}

fn outcome(case: &Case, answers: &[&[u8]], trouble: Option<&str>) -> Outcome {
    let fault = case.questions.iter().enumerate().find_map(|(index, question)| {
        let mut fault = judge(question, answers.get(index).copied(), trouble).err()?;
        if case.questions.len() > 1 {
            fault.what = format!("request {}: {}", index + 1, fault.what);
        }
        Some(fault)
    });
    let closer = fault.as_ref().and_then(|fault| fault.spec);
    Outcome {
        name: case.name.clone(),
        milestone: case.milestone,
        spec: closer.unwrap_or(&case.spec).to_owned(),
        failure: fault.map(|fault| fault.what),
    }
}

fn judge(question: &Question, line: Option<&[u8]>, trouble: Option<&str>) -> Result<(), Fault> {
    let answer = parse(line).map_err(|why| match trouble {
        Some(trouble) => format!("{why}; {}", excerpt(trouble, 2 * LAST_WORDS)),
        None => why,
    })?;
    question.judge(&answer)
}

fn parse(line: Option<&[u8]>) -> Result<Value, String> {
    let line = line.ok_or("the program gave no answer")?;
    let line = str::from_utf8(line).map_err(|_| "the answer is not UTF-8")?;
    let answer = serde_json::from_str(line).ok().filter(Value::is_object);
    answer.ok_or_else(|| format!("the answer is not a JSON object: {}", excerpt(line, 60)))
}
