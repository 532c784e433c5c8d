//! `dryfork save import` and `dryfork save export`.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use dryfork_core::Session;
use dryfork_core::session::MAX_SAVE;

use crate::files::{self, Inputs};
use crate::run::ending;
use crate::{Failure, Site, saves, terminal};

#[derive(Subcommand)]
pub(crate) enum Exchange {
    /// Make one of our saves from a data folder that the published engine has saved in
    Import {
        /// The folder, with GAME1 and LABSTATE.BIN in it
        dir: PathBuf,
        /// The save to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Write a copy of the scenario's data with a game saved in it, for the published engine
    Export {
        /// One of our saves
        file: PathBuf,
        /// The folder to write. It need not exist
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// The scenario that the game was played in [default: Dry Fork]
        #[arg(long, value_name = "PATH")]
        scenario: Option<PathBuf>,
    },
}

pub(crate) fn exchange(command: &Exchange, site: Site) -> Result<(), Failure> {
    match command {
        Exchange::Import { dir, out } => import(dir, out),
        Exchange::Export { file, out, scenario } => export(file, out, scenario.as_deref(), site),
    }
}

fn import(folder: &Path, out: &Path) -> Result<(), Failure> {
    let (files, paths) = dryfork_scenario::saved::read(folder).map_err(Failure::data)?;
    Inputs::new(paths).protect_from("--out", out)?;
    let session = Session::import(&files).map_err(|why| bad(folder, why))?;
    dryfork_disk::write(out, &session.save())?;
    terminal::print_beside(
        out,
        &format!("imported into {}: {}", out.display(), ending(session.game())),
    )
}

fn export(file: &Path, out: &Path, scenario: Option<&Path>, site: Site) -> Result<(), Failure> {
    let (world, inputs) = crate::open(scenario, site)?;
    inputs.protect_from("--out", out)?;
    let bytes = files::read(file, MAX_SAVE)
        .map_err(|why| bad(file, format!("it cannot be read: {why}")))?;
    let opened = saves::open(&world, &bytes, site).map_err(|why| bad(file, why))?;
    let session = saves::with_warning_shown(opened, file);
    let files =
        session.export().map_err(|why| bad(file, format!("this game does not fit {why}")))?;
    for (name, _) in files.iter() {
        Inputs::new(vec![file.to_owned()]).protect_from("--out", &out.join(name))?;
    }
    dryfork_scenario::saved::install(&files, out).map_err(Failure::other)?;
    let calm = session.after(session.last_calm());
    terminal::print(&format!("exported into {}: {}", out.display(), ending(calm.game())))
}

fn bad(path: &Path, why: impl std::fmt::Display) -> Failure {
    Failure::data(format!("{}: {why}", path.display()))
}
