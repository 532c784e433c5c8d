//! Taking a source's maps out to the [Tiled](https://www.mapeditor.org) editor, and back.
//!
//! Beside the exported maps, `.synced/` keeps each one's TOML as it was when the two last agreed.
//! So each side's changes since then are known, and neither is written over unasked.

mod load;
mod model;
mod object;
mod picture;
mod read;
mod sheet;
mod source_map;
mod tmx;
mod write;

use std::path::{Path, PathBuf};

use dryfork_compiler::SOURCE_INDEX;
use dryfork_compiler::limits::{MAX_FILE, MAX_SOURCE_FILE};
use dryfork_core::text;
use dryfork_disk::Batch;

use crate::folder::{self, Folder};
use crate::{Error, Scenario, Walkthrough};
use read::Drawn;
use sheet::{Part, Sheet};
use source_map::SourceMap;

const SYNCED: &str = ".synced";
const ENDINGS: [&str; 3] = ["tmx", "tmj", "json"];

/// Writes each map of the source at `path` into the folder `out`, with its pictures, and gives the
/// maps' files. One there with changes that were never imported is replaced only if `force`.
pub fn export(path: &Path, out: &Path, force: bool) -> Result<Vec<PathBuf>, Error> {
    let scenario = Scenario::open_with(path, Walkthrough::Optional)?;
    if scenario.compiled.map_files().len() == 0 {
        let why = format!("only the maps of a source, with a {SOURCE_INDEX}, go out to Tiled");
        return Err(Error::in_file(path, why));
    }
    let mut batch = Batch::new(out, "tiled-export")?;
    batch.add(picture::STANDARD_FILE, &picture::standard())?;
    let mut maps = Vec::new();
    for (file, text) in scenario.compiled.map_files() {
        let name = stem(file.as_ref());
        let sheet = SourceMap::parse(&scenario.root.join(file), text)?.sheet();
        let (map_file, legend_file) =
            (format!("{name}.tmx"), format!("{name}{}", write::LEGEND_PICTURE));
        let (target, synced_file) = (out.join(&map_file), format!("{SYNCED}/{name}.toml"));
        if !force && target.exists() && holds_unsaved_work(&target, &sheet) {
            let why = "this has changes that were never imported, or something hidden. Import it first, or add --force to lose them";
            return Err(Error::write(&target, why));
        }
        batch.claim(&map_file);
        batch.claim(&synced_file);
        if force || has_exported_legend(&target, &out.join(&legend_file)) {
            batch.claim(&legend_file);
        }
        let legend = sheet.legend_with_spares();
        batch.add(&map_file, write::tmx(&sheet, &legend, &legend_file).as_bytes())?;
        batch.add(&legend_file, &picture::legend(&sheet, &legend))?;
        batch.add(&synced_file, text.as_bytes())?;
        maps.push(target);
    }
    if force {
        batch.claim(picture::STANDARD_FILE);
    }
    batch.finish()?;
    Ok(maps)
}

/// Whether a picture is the one that the map's last export drew. Version 0.1.0 kept no ledger.
fn has_exported_legend(map: &Path, picture: &Path) -> bool {
    let Ok(Some(synced)) = read_source(&synced_path(map)) else { return false };
    let sheet = synced.sheet();
    let found = folder::read_file(picture, MAX_FILE);
    found.is_ok_and(|bytes| bytes == picture::legend(&sheet, &sheet.legend_with_spares()))
}

fn holds_unsaved_work(target: &Path, source: &Sheet) -> bool {
    let Ok(Drawn { sheet: drawn, hidden }) = read::drawn(target, source) else { return true };
    let synced = read_source(&synced_path(target)).ok().flatten();
    let is_known = |known: &Sheet| drawn.changes_from(known).is_empty();
    !hidden.is_empty()
        || !is_known(source) && !synced.is_some_and(|synced| is_known(&synced.sheet()))
}

/// What an import did to one map.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    pub path: PathBuf,
    /// The parts that were changed in it, such as `grid` and `legend.P.say`.
    pub taken: Vec<String>,
    /// The parts that differ from Tiled's and were kept, as they are newer.
    pub kept: Vec<String>,
    /// What is hidden in Tiled and was skipped, such as `layer "sketch"`.
    pub hidden: Vec<String>,
}

/// Brings a map of Tiled's, or a folder of them, into `maps/` of the folder `out`. Only what was
/// changed in Tiled is rewritten, unless `force` makes Tiled's word count for all. After an error
/// nothing has been written.
pub fn import(from: &Path, out: &Path, force: bool) -> Result<Vec<Imported>, Error> {
    let out = crate::root(out);
    let (mut files, mut imports) = (Vec::new(), Vec::new());
    for file in tiled_files(from)? {
        let name = format!("maps/{}.toml", stem(&file));
        let found = if out.exists() { Folder::new(out).find(&name)? } else { None };
        let path = found.unwrap_or_else(|| out.join(name));
        let (current, synced) = (read_source(&path)?, read_source(&synced_path(&file))?);
        let is_new = current.is_none();
        let mut map = current.or(synced.clone()).unwrap_or_default();
        let Drawn { sheet: drawn, hidden } = read::drawn(&file, &map.sheet())?;

        let differing = drawn.changes_from(&map.sheet());
        let (taken, kept) = match synced.as_ref().filter(|_| !force) {
            Some(synced) => sort_changes(differing, &drawn, &map.sheet(), &synced.sheet()).map_err(|part| {
                let why = format!(
                    "`{part}` was changed both here and in {}. Add --force to take this one, or export with --force to take that",
                    path.display()
                );
                Error::write(&file, why)
            })?,
            None => (differing, Vec::new()),
        };
        map.take(&taken, &drawn).map_err(|why| Error::in_file(&file, why))?;
        if is_new || !taken.is_empty() {
            files.push((path.clone(), map.to_text().into_bytes()));
        }
        if let Some(mut synced) = synced {
            let parts = drawn.changes_from(&synced.sheet());
            synced.take(&parts, &drawn).map_err(|why| Error::in_file(&file, why))?;
            files
                .extend((!parts.is_empty()).then(|| (synced_path(&file), synced.to_text().into())));
        }
        let names = |parts: Vec<Part>| parts.iter().map(Part::to_string).collect();
        let taken = if is_new { vec!["the whole map".to_owned()] } else { names(taken) };
        imports.push(Imported { path, taken, kept: names(kept), hidden });
    }
    dryfork_disk::write_together(&files)?;
    Ok(imports)
}

/// Sorts the parts in which the two sides differ into those that Tiled changed and those that the
/// source did. Fails with one that both did.
fn sort_changes(
    parts: Vec<Part>,
    drawn: &Sheet,
    source: &Sheet,
    synced: &Sheet,
) -> Result<(Vec<Part>, Vec<Part>), Part> {
    let (taken, kept): (Vec<_>, _) =
        parts.into_iter().partition(|part| drawn.get(part) != synced.get(part));
    match taken.iter().find(|part| source.get(part) != synced.get(part)) {
        Some(part) => Err(part.clone()),
        None => Ok((taken, kept)),
    }
}

fn tiled_files(from: &Path) -> Result<Vec<PathBuf>, Error> {
    if !from.is_dir() {
        return Ok(vec![from.to_owned()]);
    }
    let is_map = |path: &PathBuf| {
        path.extension().is_some_and(|own| ENDINGS.iter().any(|end| own.eq_ignore_ascii_case(end)))
    };
    let names = Folder::new(from).names_in(".");
    let files: Vec<_> = names.iter().map(|name| from.join(name)).filter(is_map).collect();
    if files.is_empty() {
        return Err(Error::in_file(
            from,
            "there are no maps of Tiled's here (.tmx, .tmj or .json)",
        ));
    }
    match files.windows(2).find(|pair| stem(&pair[0]).eq_ignore_ascii_case(&stem(&pair[1]))) {
        Some(pair) => {
            let why = format!("{} is the same map. Import one of them by name", pair[1].display());
            Err(Error::in_file(&pair[0], why))
        }
        None => Ok(files),
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn synced_path(tiled_file: &Path) -> PathBuf {
    tiled_file.with_file_name(SYNCED).join(format!("{}.toml", stem(tiled_file)))
}

fn read_source(path: &Path) -> Result<Option<SourceMap>, Error> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = folder::read_file(path, MAX_SOURCE_FILE)?;
    let text = text::decode(&bytes).map_err(|why| Error::in_file(path, why))?;
    SourceMap::parse(path, &text).map(|map| Some(map.saved_like(&bytes)))
}
