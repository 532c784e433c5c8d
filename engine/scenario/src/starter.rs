//! The scenario that a new author starts from.

use std::fs;
use std::path::{Path, PathBuf};

use dryfork_compiler::SOURCE_INDEX;
use dryfork_compiler::limits::MAX_LABEL;
use dryfork_core::text::capitalised;
use dryfork_disk::Batch;
use dryfork_worlds::World;

use crate::Error;

macro_rules! starter {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../starter/", $name)))),*] };
}

const FILES: [(&str, &str); 9] = starter![
    "scenario.toml",
    "maps/town.toml",
    "maps/bunker.toml",
    "story.toml",
    "items.toml",
    "shops.toml",
    "monsters.toml",
    "people.toml",
    "walkthrough.keys"
];

/// What the files call the game, where the folder's name will go.
const ID: &str = "my-game";
const TITLE: &str = "My Game";

/// Writes a small scenario that can be won into `folder`, which must be new or empty, and names
/// the game after it. Gives its title.
pub fn create(folder: &Path) -> Result<String, Error> {
    create_in(folder, None)
}

/// The files of that scenario, in a world or else in the desert.
pub fn starter_files(world: Option<&World>) -> Vec<(&'static str, String)> {
    let mut files: Vec<_> = FILES.iter().map(|&(name, text)| (name, text.to_owned())).collect();
    let Some(world) = world else { return files };
    let ([landmark, shelter], theme) = match world.name() {
        "snow" => (["headframe", "snowman"], "frost"),
        "forest" => (["oak", "cabin"], "grove"),
        "marsh" => (["willow", "nets"], "grove"),
        "coast" => (["lighthouse", "nets"], "frost"),
        "city" => (["ruin", "wreck"], "terminal"),
        "cave" => (["timbers", "minecart"], "terminal"),
        _ => (["clock", "bed"], "field kit"),
    };
    let swaps = [
        ("\"salt, spring\"", format!("\"{}, town\"", world.name())),
        ("windmill =", format!("{landmark} =")),
        ("tent =", format!("{shelter} =")),
        ("wild dog", world.creatures[0].into()),
        ("\"hound\"", format!("\"{}\"", world.creatures[0])),
        ("DOGS", "KEEP OUT".into()),
        ("Somebody's pet, three generations back.", "It was here first.".into()),
    ];
    for (_, text) in &mut files {
        *text = swaps.iter().fold(std::mem::take(text), |text, (old, new)| text.replace(old, new));
    }
    let art = format!(
        "# Your own pictures, colours and music go here. `dryfork catalogue` shows ours.\ntheme = \"{theme}\"\nlettering = \"book\"\n"
    );
    [files, vec![("art.toml", art)]].concat()
}

/// The same as [`create`], in one of the worlds.
pub fn create_in(folder: &Path, world: Option<&World>) -> Result<String, Error> {
    let taken = || {
        let why = "something is here already, and nothing is written over. Name a new folder";
        Error::write(folder, why)
    };
    if folder.exists() && !folder.is_dir() {
        return Err(taken());
    }
    let batch = Batch::new(folder, "new")?.without_ledger();
    if folder.exists() && !is_empty(folder, &batch) {
        return Err(taken());
    }
    let words = words_of(folder);
    let title = words.iter().map(|word| capitalised(word)).collect::<Vec<_>>().join(" ");
    // Saves are kept by id, and many authors will call their first folder the same.
    let id = format!("{}-{:010x}", words.join("-").to_lowercase(), fastrand::u64(..1 << 40));
    for (name, text) in starter_files(world) {
        let text = match name {
            SOURCE_INDEX => text.replacen(ID, &id, 1).replacen(TITLE, &title, 1),
            _ => text,
        };
        batch.add(name, text.as_bytes())?;
    }
    batch.finish()?;
    Ok(title)
}

/// Hidden files do not count, so that a new repository will do. Nor does what a killed run left.
fn is_empty(folder: &Path, batch: &Batch) -> bool {
    let is_no_bar = |entry: fs::DirEntry| {
        let name = entry.file_name();
        name.as_encoded_bytes().starts_with(b".") || batch.has_written(name.as_ref())
    };
    fs::read_dir(folder).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_no_bar)))
}

/// The words of a folder's name, as far as a title has room for them.
fn words_of(folder: &Path) -> Vec<String> {
    let path = folder.canonicalize().unwrap_or_else(|_| PathBuf::from(folder));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().take(MAX_LABEL / 2).collect();
    let is_gap = |letter: char| match letter {
        '\'' => false,
        _ if letter.is_ascii() => !letter.is_ascii_alphanumeric(),
        _ => letter.is_control() || letter.is_whitespace(),
    };
    let words: Vec<_> =
        name.split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect();
    if words.is_empty() { ID.split('-').map(Into::into).collect() } else { words }
}
