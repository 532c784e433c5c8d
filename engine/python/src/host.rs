//! The requests of `dryfork-arena serve`, for `DryFork-v1`.

use std::path::PathBuf;
use std::sync::LazyLock;

use dryfork_arena::embedded::{self, Answer, Ending, Request, Sources, Step};
use dryfork_core::Key;
use numpy::{PyArray1, PyArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::ArenaError;

const FRAME: [usize; 2] = [24, 80];

/// `DryFork-v1` has the keys of the first release, whatever the game gains.
const ACTIONS: usize = 107;
static KEYS: LazyLock<Vec<Key>> = LazyLock::new(embedded::keys_in_released_order);

#[pyclass(module = "dryfork_gym._native")]
pub(crate) struct Host {
    host: embedded::Host,
    choices: Choices,
}

/// For each action, its last label and that choice as a dict. A copy is quicker than a new one.
struct Choices([Option<(String, Py<PyDict>)>; ACTIONS]);

#[pymethods]
impl Host {
    #[new]
    fn new(
        task: Option<String>,
        scenario: Option<PathBuf>,
        task_file: Option<PathBuf>,
    ) -> PyResult<Self> {
        let host = embedded::Host::embedded(Sources { scenario, task_file }, task);
        Ok(Self {
            host: host.map_err(ArenaError::new_err)?,
            choices: Choices([const { None }; ACTIONS]),
        })
    }

    /// Any request, in JSON.
    fn ask(&mut self, python: Python<'_>, request: &str) -> PyResult<String> {
        let answer = python
            .detach(|| serde_json::to_string(&self.host.answer(serde_json::from_str(request)?)));
        answer.map_err(|why| ArenaError::new_err(why.to_string()))
    }

    fn reset<'py>(
        &mut self,
        python: Python<'py>,
        seed: u32,
        task: Option<String>,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.play(python, Request::Reset { seed: Some(seed), task, scenario: None })
    }

    fn step<'py>(&mut self, python: Python<'py>, key: String) -> PyResult<Bound<'py, PyDict>> {
        self.play(python, Request::Step { key })
    }
}

impl Host {
    /// The answer without the cost of JSON. If the frame is ASCII, its observation has `chars` and
    /// `action_mask` already.
    fn play<'py>(&mut self, python: Python<'py>, request: Request) -> PyResult<Bound<'py, PyDict>> {
        match self.host.answer(request) {
            Answer::Step(step) => to_dict(python, step, &mut self.choices),
            Answer::Error { error } => Err(ArenaError::new_err(error)),
            _ => unreachable!("a reset or a step is answered with a step"),
        }
    }
}

macro_rules! dict {
    ($python:ident, $($name:literal: $value:expr),* $(,)?) => {{
        let dict = PyDict::new($python);
        $(dict.set_item(intern!($python, $name), $value)?;)*
        dict
    }};
}

impl Choices {
    fn dict<'py>(
        &mut self,
        python: Python<'py>,
        action: usize,
        label: String,
    ) -> PyResult<Bound<'py, PyDict>> {
        match &self.0[action] {
            Some((last, dict)) if *last == label => dict.bind(python).copy(),
            _ => {
                let dict = dict!(python, "key": KEYS[action].name(), "label": &label);
                self.0[action].insert((label, dict.unbind())).1.bind(python).copy()
            }
        }
    }
}

fn to_dict<'py>(
    python: Python<'py>,
    step: Step,
    known: &mut Choices,
) -> PyResult<Bound<'py, PyDict>> {
    let (Step { observation, reward, done, info }, choices) = (step, PyList::empty(python));
    let mut mask = [0_i8; ACTIONS];
    for choice in observation.choices {
        if let Some(action) = KEYS[..ACTIONS].iter().position(|&key| key == choice.key) {
            mask[action] = 1;
            choices.append(known.dict(python, action, choice.label)?)?;
        }
    }
    let frame = &observation.frame;
    let seen = dict!(python, "frame": frame, "messages": observation.messages, "choices": choices);
    if frame.is_ascii() {
        let rows: Vec<_> =
            frame.as_bytes().chunks(FRAME[1] + 1).map(|row| &row[..FRAME[1]]).collect();
        let chars = PyArray1::from_slice(python, &rows.concat()).reshape(FRAME)?;
        seen.set_item(intern!(python, "chars"), chars)?;
        seen.set_item(intern!(python, "action_mask"), PyArray1::from_slice(python, &mask))?;
    }
    let facts = dict!(
        python,
        "task": info.task,
        "objective": info.objective,
        "progress": info.progress.map(|share| share.0),
        "actions": info.actions,
        "actions_left": info.actions_left,
        "ending": info.ending.map(Ending::name),
        "scored": info.scored,
    );
    if let Some(par) = info.par {
        facts.set_item(intern!(python, "par"), par)?;
    }
    Ok(dict!(python, "observation": seen, "reward": reward.0, "done": done, "info": facts))
}
