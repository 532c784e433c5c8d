//! Opening the scenario that a command is given.

use std::path::Path;
use std::sync::Arc;

use dryfork_core::World;
use dryfork_scenario::{Scenario, Walkthrough};

use crate::files::Inputs;
use crate::site::{self, PACK, Site};
use crate::{Failure, terminal};

/// The scenario at `path` or else the built-in one, and the files that it was read from.
pub(crate) fn open(path: Option<&Path>, site: Site) -> Result<(Arc<World>, Inputs), Failure> {
    let Some(path) = path else {
        let pack = site::file(site, PACK)?;
        return Ok((World::from_pack(PACK, pack).map_err(Failure::data)?, Inputs::default()));
    };
    let scenario = open_path(path, Walkthrough::Checked)?;
    Ok((scenario.world, Inputs::new(scenario.paths)))
}

/// Also shows its warnings.
pub(crate) fn open_path(path: &Path, walkthrough: Walkthrough) -> Result<Scenario, Failure> {
    let scenario = Scenario::open_with(path, walkthrough).map_err(Failure::data)?;
    for warning in &scenario.compiled.warnings {
        terminal::warn(&warning.render(&scenario.root));
    }
    Ok(scenario)
}
