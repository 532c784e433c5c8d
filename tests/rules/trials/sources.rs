//! Trials of the compiler: one file of a sound folder is replaced, and the folder is opened.

use super::worlds::{
    GULCH_SOURCE, LAST_FERRY, LAST_FERRY_SOURCE, PROVING_GROUND, TOLL_BRIDGE, TOLL_BRIDGE_SOURCE,
    in_project, unsealed,
};
use super::{accepted, data, numbered, part_of};
use dryfork_core::{Game, Session, Start, World, plot, scene, tactics};
use dryfork_scenario::Scenario;
use dryfork_solver::simulation::{Habit, Simulation};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

/// Each file's path inside its folder, and its content.
pub(crate) type Files = Vec<(PathBuf, Vec<u8>)>;

static SOURCE: LazyLock<Files> = LazyLock::new(|| read_folder(&in_project(GULCH_SOURCE)));

static SCENES: LazyLock<Files> = LazyLock::new(|| read_folder(&in_project(TOLL_BRIDGE_SOURCE)));

static STORY: LazyLock<Files> = LazyLock::new(|| read_folder(&in_project(LAST_FERRY_SOURCE)));

static PUBLISHED: LazyLock<Files> = LazyLock::new(|| {
    const NEVER_READ: [&str; 4] =
        ["encounters", "npcs", "rng-vectors", "walkthrough-reference-log"];
    let shared = env::var_os("DRYFORK_SHARED").expect("DRYFORK_SHARED names the published data");
    let mut files = read_folder(&Path::new(&shared).join("published/scenario"));
    files
        .retain(|(path, _)| !NEVER_READ.iter().any(|stem| path.file_stem() == Some(stem.as_ref())));
    files
});

pub(crate) fn read_folder(root: &Path) -> Files {
    let (mut files, mut paths) = (Vec::new(), vec![root.to_owned()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            files.push((path.strip_prefix(root).unwrap().to_owned(), fs::read(path).unwrap()));
        }
    }
    files.sort();
    files
}

pub(crate) fn compile(files: &Files) -> Result<Scenario, dryfork_scenario::Error> {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Scenario::open(folder.path())
}

fn world_with(sound: &Files, input: &[u8]) -> Option<Arc<World>> {
    let ((path, _), bytes) = part_of(sound, input)?;
    let mut files = sound.clone();
    files.push((path.clone(), bytes.to_vec()));
    Some(accepted(compile(&files))?.world)
}

fn open(sound: &Files, input: &[u8]) -> bool {
    world_with(sound, input).map(|world| data::play(world, input)).is_some()
}

pub(super) fn source_samples() -> Vec<Vec<u8>> {
    numbered(SOURCE.iter().map(|(_, bytes)| bytes.clone()))
}

pub(super) fn source(input: &[u8]) -> bool {
    open(&SOURCE, input)
}

pub(super) fn published_samples() -> Vec<Vec<u8>> {
    // Without the indentation, more of the damage falls on something that matters.
    let tight = |bytes: &[u8]| {
        bytes.split(|&byte| byte == b'\n').flat_map(<[u8]>::trim_ascii).copied().collect()
    };
    numbered(PUBLISHED.iter().map(|(_, bytes)| tight(bytes)))
}

pub(super) fn published(input: &[u8]) -> bool {
    open(&PUBLISHED, input)
}

pub(super) fn scene_samples() -> Vec<Vec<u8>> {
    numbered(SCENES.iter().map(|(_, bytes)| bytes.clone()))
}

pub(super) fn scenes(input: &[u8]) -> bool {
    world_with(&SCENES, input).map(|world| study(world, input)).is_some()
}

pub(super) fn rule_samples() -> Vec<Vec<u8>> {
    vec![TOLL_BRIDGE.files().get(scene::file::FILE).unwrap().to_vec()]
}

pub(super) fn rules(input: &[u8]) -> bool {
    let mut files = unsealed(&TOLL_BRIDGE);
    files.insert(scene::file::FILE, input.to_vec());
    accepted(World::load(files)).map(|world| study(world, input)).is_some()
}

pub(super) fn story_samples() -> Vec<Vec<u8>> {
    numbered(STORY.iter().map(|(_, bytes)| bytes.clone()))
}

pub(super) fn story(input: &[u8]) -> bool {
    world_with(&STORY, input).map(|world| study(world, input)).is_some()
}

pub(super) fn plot_samples() -> Vec<Vec<u8>> {
    numbered(PLOT_FILES.map(|name| LAST_FERRY.files().get(name).unwrap().to_vec()))
}

const PLOT_FILES: [&str; 2] = [plot::file::FILE, scene::file::FILE];

pub(super) fn plot(input: &[u8]) -> bool {
    let Some((name, bytes)) = part_of(&PLOT_FILES, input) else { return false };
    let mut files = unsealed(&LAST_FERRY);
    files.insert(name, bytes.to_vec());
    accepted(World::load(files)).map(|world| study(world, input)).is_some()
}

pub(super) fn tactics_samples() -> Vec<Vec<u8>> {
    vec![PROVING_GROUND.files().get(tactics::file::FILE).unwrap().to_vec()]
}

pub(super) fn tactics(input: &[u8]) -> bool {
    let mut files = unsealed(&PROVING_GROUND);
    files.insert(tactics::file::FILE, input.to_vec());
    accepted(World::load(files)).map(|world| study(world, input)).is_some()
}

/// The solver must make what it can of any world that loads.
fn study(world: Arc<World>, input: &[u8]) {
    let seed = crc32fast::hash(input);
    let game = Game::new(world.clone(), Start { seed, create: false });
    dryfork_solver::survey(&game);
    dryfork_solver::search_story(&world);
    dryfork_solver::Guard::default()
        .outlook(&Session::new(world.clone(), Start { seed, create: false }));
    assert!(!dryfork_solver::hints(&game).is_empty());
    let habit = Habit::ALL[seed as usize % 2];
    assert_eq!(Simulation::new(&world).play(habit, [seed].into_iter()).games, 1);
    data::play(world, input);
}
