//! `dryfork compile`.

use std::path::Path;

use crate::{Failure, terminal};

pub(crate) fn compile(path: &Path, out: &Path) -> Result<(), Failure> {
    let (world, inputs) = crate::open(Some(path), &[])?;
    inputs.protect_from("--out", out)?;
    dryfork_scenario::install(world.files(), out).map_err(Failure::other)?;
    terminal::print(&format!("compiled {} into {}", world.title(), out.display()))
}
