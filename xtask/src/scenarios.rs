//! Packs every scenario in scenario/, and lists them for the title screen. Their earlier editions go
//! beside them, for old saves and links.

use crate::assets::empty_folder;
use crate::shell::{self, Run};
use anyhow::Result;
use dryfork_core::World;
use dryfork_formats::graphics::{self, cursor, ending, portrait, sprite, tileset, title};
use dryfork_formats::{FileSet, seal};
use std::fs;

/// The one that plays when no other is chosen.
const BUILT_IN: &str = "dry-fork";
const LIST: &str = "assets-generated/adventures.json";

/// The built-in one for the main page, which draws its own pictures and has no use for the set's.
const PAGE_PACK: &str = "assets-generated/page/scenario.pack";
const PICTURE_FILES: [&str; 8] = [
    tileset::FILES[0],
    portrait::FILES[0],
    sprite::FILE,
    sprite::MASK_FILE,
    graphics::font::FILE,
    cursor::FILE,
    title::FILE,
    ending::FILE,
];

/// The folder of each scenario but the built-in one. A folder is named by its scenario's id.
fn others() -> Result<Vec<String>> {
    let id = |file: &String| {
        Some(file.strip_prefix("scenario/")?.strip_suffix("/scenario.toml")?.to_owned())
    };
    Ok(shell::files_under("scenario")?.iter().filter_map(id).filter(|id| id != BUILT_IN).collect())
}

fn pack_of(id: &str) -> String {
    format!("assets-generated/scenarios/{id}.pack")
}

pub(crate) fn pack_all() -> Result<()> {
    let mut entries = Vec::new();
    for id in [BUILT_IN.to_owned()].into_iter().chain(others()?) {
        let files = compile(&id)?;
        shell::write(pack_of(&id), &files.to_pack())?;
        if id == BUILT_IN {
            shell::write(PAGE_PACK, &without_pictures(&files).to_pack())?;
        }
        let world = World::load(files)?;
        for edition in 1..world.edition() {
            let kept = format!("editions/{id}-{edition}.pack");
            shell::write(format!("assets-generated/{kept}"), &shell::read(&kept)?)?;
        }
        let title = world.title();
        entries.push(format!("  {{ \"id\": {id:?}, \"title\": {title:?} }}"));
    }
    shell::write(LIST, format!("[\n{}\n]\n", entries.join(",\n")).as_bytes())
}

fn compile(id: &str) -> Result<FileSet> {
    let compiled = empty_folder("compiled")?;
    shell::cargo()
        .args(["run", "--quiet", "--package", "dryfork", "--", "compile"])
        .args([&format!("scenario/{id}"), "--out"])
        .arg(&compiled)
        .run()?;
    let mut files = FileSet::default();
    for entry in fs::read_dir(&compiled)? {
        let entry = entry?;
        files.insert(&entry.file_name().to_string_lossy(), shell::read(entry.path())?);
    }
    Ok(files)
}

fn without_pictures(files: &FileSet) -> FileSet {
    let mut kept = FileSet::default();
    for (name, bytes) in files.iter().filter(|(name, _)| !PICTURE_FILES.contains(name)) {
        kept.insert(name, bytes.to_vec());
    }
    seal::seal(&mut kept);
    kept
}
