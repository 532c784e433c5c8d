//! `extract` and the viewer, on a made-up set as large as the 1988 game.

#[path = "../../../engine/formats/tests/original/layout/mod.rs"]
mod layout;

use super::{Budget, Table, measure, median_of, released, script_rows};
use crate::{assets, shell};
use anyhow::Result;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let (dryfork, folder) = (released()?, assets::empty_folder("bench-original")?);
    for (name, bytes) in layout::set(layout::Scale::Full) {
        shell::write(folder.join(name), &bytes)?;
    }
    let extract = median_of(5, || {
        measure(dryfork(&["extract"]).arg(&folder).arg("--out").arg(assets::empty_folder("bench")?))
    })?;
    table.row(
        "`dryfork extract`, a set as large as the original",
        extract.milliseconds,
        Budget::AtMost(2000.0),
        "ms",
    );
    script_rows(table, "bench-viewer.js", &[folder.as_ref()])
}
