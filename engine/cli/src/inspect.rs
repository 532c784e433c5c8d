//! `dryfork inspect`, and finding the data files that it and `extract` read.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use dryfork_formats::{FileSet, Reader};
use dryfork_inspect::names::{self, LAST_SAVE, MAX_FILE, MAX_PACK};
use dryfork_inspect::{Severity, Survey};

use crate::files::Inputs;
use crate::{Failure, files, terminal};

/// The files that show a folder to be a scenario that is yet to be compiled.
const SOURCES: [&str; 2] = ["scenario.toml", "scenario.json"];

#[derive(Args)]
pub(crate) struct Inspect {
    #[command(flatten)]
    data: Data,
    /// Print JSON, for programs
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub(crate) struct Data {
    /// A data folder, one data file, or a scenario in any form
    path: PathBuf,
    /// Take the files that PATH lacks from this folder, such as the one that has WL.EXE
    #[arg(long, value_name = "DIR")]
    with: Vec<PathBuf>,
}

pub(crate) fn inspect(options: &Inspect) -> Result<(), Failure> {
    let survey = options.data.survey()?;
    terminal::print(if options.json { survey.index() } else { survey.summary() }.trim_end())?;
    options.data.verdict(&survey)
}

impl Data {
    pub(crate) fn survey(&self) -> Result<Survey, Failure> {
        let (path, mut files) = (&self.path, FileSet::default());
        let is_one_file = path.is_file();
        if is_one_file {
            let bytes = read(path, MAX_PACK)?;
            if FileSet::is_pack(&bytes) {
                let pack = FileSet::from_pack(Reader::new(&path.to_string_lossy(), &bytes));
                return Ok(Survey::new(&pack.map_err(Failure::data)?));
            }
            let name = add_file(&mut files, path)?;
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            let is_companion = |other: &str| names::companions(name).contains(&other);
            add_folder(&mut files, folder.unwrap_or(Path::new(".")), is_companion)?;
        } else if entries(path)?
            .iter()
            .any(|entry| SOURCES.iter().any(|name| is_named(entry, name)))
        {
            return Ok(Survey::new(&dryfork_scenario::open(path).map_err(Failure::data)?));
        } else {
            for folder in active_slot(path)?.iter().chain([path]) {
                add_folder(&mut files, folder, |_| true)?;
            }
        }
        self.with.iter().try_for_each(|folder| add_folder(&mut files, folder, |_| true))?;
        if files.iter().next().is_none() {
            let advice = "there are no data files here. Give the folder that has GAME1 in it";
            return Err(Failure::data(format!("{}: {advice}", path.display())));
        }
        Ok(if is_one_file { Survey::of_one_file(&files) } else { Survey::new(&files) })
    }

    /// Fails if `out` is the folder that is read, or a scenario's own folder of maps.
    pub(crate) fn protect_from(&self, out: &Path) -> Result<(), Failure> {
        let own = [self.path.clone(), self.path.join("maps")];
        own.into_iter().try_for_each(|input| Inputs::new(vec![input]).protect_from("--out", out))
    }

    /// Fails if anything is damaged.
    pub(crate) fn verdict(&self, survey: &Survey) -> Result<(), Failure> {
        match survey.findings().first().filter(|worst| worst.severity == Severity::Damage) {
            Some(first) => {
                Err(Failure::data(format!("{} is damaged: {first}", self.path.display())))
            }
            None => Ok(()),
        }
    }
}

fn unreadable(path: &Path, why: std::io::Error) -> Failure {
    Failure::data(format!("{}: it cannot be read: {why}", path.display()))
}

fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let bytes = files::read(path, limit).map_err(|why| unreadable(path, why))?;
    if bytes.len() > limit {
        let (path, limit) = (path.display(), limit >> 20);
        return Err(Failure::data(format!("{path}: it is past the limit of {limit} MiB")));
    }
    Ok(bytes)
}

/// In order, so that of two spellings of a name the same one is always read.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).map_err(|why| unreadable(folder, why))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)) && path.is_file()
}

/// Gives the name that the file goes by.
fn add_file(files: &mut FileSet, path: &Path) -> Result<&'static str, Failure> {
    let bytes = read(path, MAX_FILE)?;
    let name = names::recognise(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
    let advice = "this is not a data file that is known by its name or its first bytes";
    let name = name.ok_or_else(|| Failure::data(format!("{}: {advice}", path.display())))?;
    files.insert(name, bytes);
    Ok(name)
}

fn add_folder(
    files: &mut FileSet,
    folder: &Path,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<(), Failure> {
    for path in entries(folder)?.into_iter().filter(|path| path.is_file()) {
        let name = names::known(&path.file_name().unwrap_or_default().to_string_lossy());
        if name.is_some_and(|name| is_wanted(name) && files.get(name).is_none()) {
            add_file(files, &path)?;
        }
    }
    Ok(())
}

/// The Steam release keeps each game in a folder of its own, and notes which is being played.
fn active_slot(folder: &Path) -> Result<Option<PathBuf>, Failure> {
    let Some(note) = entries(folder)?.into_iter().find(|path| is_named(path, LAST_SAVE)) else {
        return Ok(None);
    };
    let slot = names::last_save_folder(&read(&note, MAX_FILE)?).map(|name| folder.join(name));
    Ok(slot.filter(|slot| slot.is_dir()))
}
