//! `dryfork new`.

use std::path::PathBuf;

use clap::Args;

use crate::{Failure, terminal};

#[derive(Args)]
pub(crate) struct New {
    /// A new or empty folder. The game is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn new(New { folder }: &New) -> Result<(), Failure> {
    let title = dryfork_scenario::create(folder).map_err(Failure::other)?;
    let path = folder.display().to_string();
    let typed =
        if path.contains([' ', '\'', '&', '(']) { format!("\"{path}\"") } else { path.clone() };
    terminal::print(&format!(
        "{title} is in {path}. Start with scenario.toml and maps/town.toml.\n\n\
         Play it, and see each change as you save:\n    dryfork serve --scenario {typed} --watch\n\
         Find its mistakes, and learn whether it can be won:\n    dryfork check {typed}"
    ))
}
