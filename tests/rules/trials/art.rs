//! A source with pictures and music, one of whose files is damaged.

use super::sources::{compile, read_folder};
use super::worlds::in_project;
use super::{numbered, part_of};
use dryfork_core::{Game, Key, Start};
use dryfork_render::art_set::ArtSet;
use dryfork_render::canvas::Frame;
use dryfork_render::fight::{FightScene, FightShot};
use dryfork_render::world::{Shot, WorldView};
use std::path::PathBuf;
use std::sync::LazyLock;

static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> =
    LazyLock::new(|| read_folder(&in_project("tests/samples/art-1")));

pub(super) fn samples() -> Vec<Vec<u8>> {
    numbered(FILES.iter().map(|(_, bytes)| bytes.clone()))
}

pub(super) fn compile_and_draw(input: &[u8]) -> bool {
    let Some(((path, _), bytes)) = part_of(&FILES, input) else { return false };
    let mut files = FILES.clone();
    files.iter_mut().filter(|file| file.0 == *path).for_each(|file| file.1 = bytes.into());
    let Ok(compiled) = compile(&files) else { return false };
    ArtSet::try_of(&compiled.world).unwrap();
    let (mut game, mut frame) =
        (Game::new(compiled.world, Start { seed: 1, create: false }), Frame::new(96, 64));
    WorldView::new().draw(&mut frame, &game, &Shot { centre: [4.0, 3.0], ..Shot::default() });
    game.press("RIGHT".parse::<Key>().unwrap());
    FightScene::new(&game)
        .into_iter()
        .for_each(|mut fight| fight.draw(&mut frame, &FightShot::default()));
    true
}
