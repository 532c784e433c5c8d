//! The games of `DryFork-v2`. They are played with the GIL released, into arrays that Python makes.

use std::cell::RefCell;
use std::path::PathBuf;

use dryfork_arena::embedded::{self, Camera, HEIGHT, Rows, Settings, Sources, WIDTH};
use numpy::{Element, PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::ArenaError;

thread_local! {
    /// Art cannot pass between threads, and an environment may.
    static CAMERA: RefCell<Camera> = RefCell::default();
}

#[pyclass(module = "dryfork_gym._native")]
pub(crate) struct Batch(embedded::Batch);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Arrays<'py> {
    cells: PyReadwriteArrayDyn<'py, u8>,
    tiles: PyReadwriteArrayDyn<'py, u8>,
    party: PyReadwriteArrayDyn<'py, i16>,
    foes: PyReadwriteArrayDyn<'py, i16>,
    menu: PyReadwriteArrayDyn<'py, i16>,
    status: PyReadwriteArrayDyn<'py, i16>,
    action_mask: PyReadwriteArrayDyn<'py, i8>,
    reward: PyReadwriteArrayDyn<'py, f64>,
    terminated: PyReadwriteArrayDyn<'py, bool>,
    truncated: PyReadwriteArrayDyn<'py, bool>,
    is_success: PyReadwriteArrayDyn<'py, bool>,
    seed: PyReadwriteArrayDyn<'py, i64>,
    par: PyReadwriteArrayDyn<'py, i64>,
    sample: PyReadwriteArrayDyn<'py, i64>,
}

fn tables<'a, T: Element, const ROWS: usize, const COLUMNS: usize>(
    array: &'a mut PyReadwriteArrayDyn<'_, T>,
) -> PyResult<&'a mut [[[T; COLUMNS]; ROWS]]> {
    Ok(array.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0)
}

impl Arrays<'_> {
    fn rows(&mut self) -> PyResult<Rows<'_>> {
        Ok(Rows {
            cells: tables(&mut self.cells)?,
            tiles: tables(&mut self.tiles)?,
            party: tables(&mut self.party)?,
            foes: tables(&mut self.foes)?,
            menu: tables(&mut self.menu)?,
            status: self.status.as_slice_mut()?.as_chunks_mut().0,
            action_mask: self.action_mask.as_slice_mut()?.as_chunks_mut().0,
            reward: self.reward.as_slice_mut()?,
            terminated: self.terminated.as_slice_mut()?,
            truncated: self.truncated.as_slice_mut()?,
            is_success: self.is_success.as_slice_mut()?,
            seed: self.seed.as_slice_mut()?,
            par: self.par.as_slice_mut()?,
            sample: self.sample.as_slice_mut()?,
        })
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        task: String,
        scenario: Option<PathBuf>,
        task_file: Option<PathBuf>,
        games: usize,
        threads: usize,
        worlds: Option<usize>,
    ) -> PyResult<Self> {
        let settings =
            Settings { sources: Sources { scenario, task_file }, task, games, threads, worlds };
        embedded::Batch::new(settings).map(Self).map_err(ArenaError::new_err)
    }

    fn reset(
        &mut self,
        python: Python<'_>,
        seeds: Vec<Option<u32>>,
        chosen: Vec<bool>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        let rows = arrays.rows()?;
        python.detach(|| self.0.reset(&seeds, &chosen, rows)).map_err(ArenaError::new_err)
    }

    fn step(
        &mut self,
        python: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        restarts: bool,
        mut arrays: Arrays<'_>,
    ) -> PyResult<()> {
        // Another thread could change the caller's array once the GIL is released.
        let (actions, rows) = (actions.as_array().to_vec(), arrays.rows()?);
        python.detach(|| self.0.step(&actions, restarts, rows)).map_err(ArenaError::new_err)
    }

    fn solution(&self, python: Python<'_>, index: usize) -> PyResult<Vec<usize>> {
        python.detach(|| self.0.solution(index)).map_err(ArenaError::new_err)
    }

    fn picture<'py>(
        &self,
        python: Python<'py>,
        index: usize,
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let colours =
            python.detach(|| CAMERA.with_borrow_mut(|camera| self.0.picture(index, camera)));
        PyArray1::from_vec(python, colours.map_err(ArenaError::new_err)?)
            .reshape([HEIGHT, WIDTH, 3])
    }
}
