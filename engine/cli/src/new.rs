//! `dryfork new`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use dryfork_worlds::{WORLDS, world_of};

use crate::{Failure, terminal};

#[derive(Args)]
pub(crate) struct New {
    /// A new or empty folder. The game is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Where it is set
    #[arg(long, default_value = "desert", ignore_case = true, value_parser = worlds())]
    world: String,
}

fn worlds() -> PossibleValuesParser {
    let others =
        WORLDS.iter().map(|world| PossibleValue::new(world.name()).aliases(&world.words[1..]));
    PossibleValuesParser::new([PossibleValue::new("desert")].into_iter().chain(others))
}

pub(crate) fn new(New { folder, world }: &New) -> Result<(), Failure> {
    let title = dryfork_scenario::create_in(folder, world_of(world)).map_err(Failure::other)?;
    let path = folder.display().to_string();
    let typed =
        if path.contains([' ', '\'', '&', '(']) { format!("\"{path}\"") } else { path.clone() };
    terminal::print(&format!(
        "{title} is in {path}. Start with scenario.toml and maps/town.toml.\n\n\
         Play it, and see each change as you save:\n    dryfork serve --scenario {typed} --watch\n\
         Find its mistakes, and learn whether it can be won:\n    dryfork check {typed}"
    ))
}
