//! The Python environments beside NetHack's, and the generated worlds. `arena/python/bench.py` measures.

use super::{Table, printed_rows};
use crate::shell::{self, Run, cargo};
use crate::{checks, tools};
use anyhow::Result;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    cargo().args(["build", "--release", "--package", "dryfork-python"]).run()?;
    let mut python = shell::command(tools::python_with("python-bench", "requirements-bench.txt")?);
    python
        .arg(format!("{}/bench.py", tools::PYTHON_PACKAGE))
        .env("PYTHONPATH", checks::python_package("release")?)
        .env_remove("DRYFORK_ARENA");
    printed_rows(table, "bench.py", &mut python)
}
