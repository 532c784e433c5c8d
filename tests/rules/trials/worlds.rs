//! The scenarios that tests play in.

use dryfork_core::session::Replay;
use dryfork_core::{Script, Session, World};
use dryfork_formats::{FileSet, seal};
use dryfork_scenario::Scenario;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

pub(crate) static DRY_FORK: LazyLock<Arc<World>> = LazyLock::new(|| {
    let pack = std::fs::read(in_project("assets-generated/scenarios/dry-fork.pack")).unwrap();
    World::from_pack("dry-fork.pack", &pack).unwrap()
});

pub(crate) static HIGH_WATER: LazyLock<Arc<World>> = LazyLock::new(|| {
    let pack = std::fs::read(in_project("assets-generated/scenarios/high-water.pack")).unwrap();
    World::from_pack("high-water.pack", &pack).unwrap()
});

/// A dozen cells, with one of nearly everything.
pub(crate) static GULCH: LazyLock<Arc<World>> =
    LazyLock::new(|| Scenario::open(&in_project(GULCH_SOURCE)).unwrap().world);

pub(crate) const GULCH_SOURCE: &str = "tests/samples/source-1";

/// Two small maps, with each of the richer rules.
pub(crate) static TOLL_BRIDGE: LazyLock<Arc<World>> =
    LazyLock::new(|| Scenario::open(&in_project(TOLL_BRIDGE_SOURCE)).unwrap().world);

pub(crate) const TOLL_BRIDGE_SOURCE: &str = "tests/samples/richer-1";

/// A small game with each part of a plot.
pub(crate) static LAST_FERRY: LazyLock<Arc<World>> =
    LazyLock::new(|| Scenario::open(&in_project(LAST_FERRY_SOURCE)).unwrap().world);

pub(crate) const LAST_FERRY_SOURCE: &str = "tests/samples/story-2";

/// Eight tactical fights.
pub(crate) static PROVING_GROUND: LazyLock<Arc<World>> =
    LazyLock::new(|| Scenario::open(&in_project("examples/proving-ground")).unwrap().world);

/// Dry Fork, played to the win.
pub(crate) static WALKTHROUGH: LazyLock<Session> = LazyLock::new(|| {
    let script = Script::parse("walkthrough", DRY_FORK.notes().walkthrough.as_bytes()).unwrap();
    Replay::of(DRY_FORK.clone(), &script).unwrap().session
});

/// A path from the top of the project, whether that or `fuzz/` is being built.
pub(crate) fn in_project(path: &str) -> PathBuf {
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.map(|folder| folder.join(path)).find(|path| path.exists()).expect("a project file")
}

/// A world's files without their hashes, so that they can be changed.
pub(crate) fn unsealed(world: &World) -> FileSet {
    let mut files = FileSet::default();
    for (name, bytes) in world.files().iter().filter(|&(name, _)| name != seal::FILE) {
        files.insert(name, bytes.to_vec());
    }
    files
}
