//! Packs every scenario in scenario/, and lists them for the title screen. Their earlier editions go
//! beside them, for old saves and links.

use crate::assets::empty_folder;
use crate::dist;
use crate::shell::{self, Run};
use anyhow::Result;
use dryfork_core::World;
use dryfork_formats::graphics::{self, cursor, ending, portrait, sprite, tileset, title};
use dryfork_formats::{FileSet, seal};
use dryfork_render::art_set::ArtSet;
use dryfork_render::canvas::Frame;
use dryfork_render::title::TitleView;
use serde_json::json;
use std::fs;
use std::rc::Rc;
use std::sync::Arc;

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
        let world = Arc::new(World::load(files)?);
        for edition in 1..world.edition() {
            let kept = format!("editions/{id}-{edition}.pack");
            shell::write(format!("assets-generated/{kept}"), &shell::read(&kept)?)?;
        }
        let art = ArtSet::try_of(&world).map_err(anyhow::Error::msg)?;
        shell::write(format!("assets-generated/scenarios/{id}.png"), &thumbnail(&art)?)?;
        let (title, about, length) = (world.title(), world.tagline(), &art.face.length);
        entries.push(json!({ "id": id, "title": title, "about": about, "length": length }));
    }
    shell::write(LIST, (serde_json::to_string_pretty(&entries)? + "\n").as_bytes())
}

/// Each adventure's source, for the studio to start a copy of.
pub(crate) fn zip_sources() -> Result<()> {
    for id in [BUILT_IN.to_owned()].into_iter().chain(others()?) {
        let folder = format!("scenario/{id}");
        let read = |path: String| Ok((path[folder.len() + 1..].to_owned(), shell::read(&path)?));
        let files = shell::files_under(&folder)?.into_iter().map(read).collect::<Result<_>>()?;
        shell::write(format!("assets-generated/studio/{id}.zip"), &dist::zipped(&files)?)?;
    }
    Ok(())
}

/// The title's picture at a quarter of the size, without its upper sky.
fn thumbnail(art: &Rc<ArtSet>) -> Result<Vec<u8>> {
    const SIZE: [usize; 2] = [128, 72];
    let mut title = Frame::new(512, 360);
    TitleView::default().draw(&mut title, art, 0.0, true);
    let mean = |index: usize| {
        let (x, y, channel) = (index / 3 % SIZE[0] * 4, 72 + index / 3 / SIZE[0] * 4, index % 3);
        let part = |at: usize| title.pixels()[(y + at / 4) * 512 + x + at % 4][channel];
        // Fewer shades make a smaller file.
        ((0..16).map(|at| u32::from(part(at))).sum::<u32>() / 16) as u8 & 0xf8
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE[0] as u32, SIZE[1] as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let pixels: Vec<_> = (0..SIZE[0] * SIZE[1] * 3).map(mean).collect();
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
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
