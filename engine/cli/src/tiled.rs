//! `dryfork tiled`.

use std::path::PathBuf;

use clap::Subcommand;
use dryfork_scenario::tiled::{self, Imported};

use crate::{Failure, terminal};

#[derive(Subcommand)]
pub(crate) enum Tiled {
    /// Write each map of a source as a .tmx, with the pictures of its tiles
    Export {
        /// The source folder
        path: PathBuf,
        /// The folder to write. It need not exist
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Write over maps whose changes were never imported
        #[arg(long)]
        force: bool,
    },
    /// Put what was changed in Tiled into a source's maps, keeping their comments
    Import {
        /// A .tmx, .tmj or .json map, or a folder of them
        #[arg(value_name = "MAPS")]
        from: PathBuf,
        /// The source folder whose maps/ is written
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Take Tiled's version even of what has been changed in the source since
        #[arg(long)]
        force: bool,
    },
}

pub(crate) fn tiled(command: &Tiled) -> Result<(), Failure> {
    let lines: Vec<_> = match command {
        Tiled::Export { path, out, force } => {
            let maps = tiled::export(path, out, *force).map_err(failure)?;
            maps.iter().map(|map| format!("wrote {}", map.display())).collect()
        }
        Tiled::Import { from, out, force } => {
            tiled::import(from, out, *force).map_err(failure)?.iter().map(describe).collect()
        }
    };
    terminal::print(&lines.join("\n"))
}

fn failure(error: dryfork_scenario::Error) -> Failure {
    match error {
        dryfork_scenario::Error::Write(_) => Failure::other(error),
        _ => Failure::data(error),
    }
}

fn describe(Imported { path, taken, kept, hidden, .. }: &Imported) -> String {
    let taken = if taken.is_empty() {
        "unchanged".to_owned()
    } else {
        format!("took {}", taken.join(", "))
    };
    let kept = if kept.is_empty() {
        String::new()
    } else {
        format!("; kept its newer {}", kept.join(", "))
    };
    let hidden: String = hidden.iter().map(|what| format!("; skipped the hidden {what}")).collect();
    format!("{}: {taken}{kept}{hidden}", path.display())
}
