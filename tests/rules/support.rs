//! Short ways to set a game up and play it.

use crate::trials::sources::{compile, read_folder};
use crate::trials::worlds::{DRY_FORK, GULCH_SOURCE, WALKTHROUGH, in_project, unsealed};
use dryfork_core::{Event, Game, Key, Script, Session, Start, World};
use dryfork_formats::savegame::Savegame;
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{FileSet, block::Disk};
use serde_json::Value;
use std::path::Path;
use std::sync::Arc;

pub(crate) const START: Start = Start { seed: 20_261_021, create: false };

pub(crate) fn key(token: &str) -> Key {
    token.parse().unwrap()
}

pub(crate) fn new_game() -> Session {
    Session::new(DRY_FORK.clone(), START)
}

/// Plays a script in the short form, and gives the events of its last key, without the `input`.
pub(crate) fn play(session: &mut Session, script: &str) -> Value {
    Script::parse("test", script.as_bytes()).unwrap().play(session, |_| {}).unwrap();
    serde_json::to_value(&session.game().events()[1..]).unwrap()
}

/// How many keys of the walkthrough come before the first that gives such an event.
pub(crate) fn keys_before(is_wanted: impl Fn(&Event) -> bool) -> usize {
    let mut game = Game::new(DRY_FORK.clone(), START);
    WALKTHROUGH.keys().iter().position(|&key| game.press(key).iter().any(&is_wanted)).unwrap()
}

/// Walks the route to a cell of this map.
pub(crate) fn walk_to(session: &mut Session, cell: [i16; 2]) {
    let route = session.game().route(cell);
    assert!(route.arrives, "there is no way to {cell:?}");
    for (key, _) in route.steps {
        session.press(key);
    }
}

/// The Gulch, compiled after each of `edits`: a file, some text in it, and what replaces that.
pub(crate) fn gulch_with(edits: &[(&str, &str, &str)]) -> Arc<World> {
    let mut files = read_folder(&in_project(GULCH_SOURCE));
    for &(file, old, new) in edits {
        let (_, bytes) = files.iter_mut().find(|(path, _)| path == Path::new(file)).unwrap();
        let text = String::from_utf8(bytes.clone()).unwrap();
        assert!(text.contains(old), "{file} does not have {old:?}");
        *bytes = text.replace(old, new).into();
    }
    compile(&files).unwrap().world
}

/// Dry Fork with another start or another party.
pub(crate) fn dry_fork_starting(change: impl FnOnce(&mut Savegame)) -> Arc<World> {
    let mut files = unsealed(&DRY_FORK);
    let tables = Tables::read(files.reader(tables::FILE).unwrap()).unwrap();
    let mut savegame = tables.read_savegame(&files, Disk::One).unwrap();
    change(&mut savegame);
    let (mut game, block) =
        (files.get("GAME1").unwrap().to_vec(), savegame.write(Disk::One).unwrap());
    game[tables.savegame_offsets[0] as usize..][..block.len()].copy_from_slice(&block);
    files.insert("GAME1", game);
    World::load(files).unwrap()
}

/// A world's files, with a change to one of the JSON ones.
pub(crate) fn with_json(world: &World, file: &str, change: impl FnOnce(&mut Value)) -> FileSet {
    let mut files = unsealed(world);
    let mut document = serde_json::from_slice(files.get(file).unwrap()).unwrap();
    change(&mut document);
    files.insert(file, document.to_string().into());
    files
}
