//! A game's own face: what the page around it looks like, and what it is called.

use crate::{dom, host, viewport};
use dryfork_core::World;
use dryfork_render::art_set::{ArtSet, Role};
use std::rc::Rc;
use std::sync::Arc;
use wasm_bindgen::JsCast;

/// Making an icon is slow, and most edits of a scenario leave its face as it was.
pub(crate) fn change(old: &Arc<World>, new: &Arc<World>) {
    let has_same_art = Rc::ptr_eq(&ArtSet::of(old), &ArtSet::of(new));
    if !has_same_art || old.id() != new.id() || old.title() != new.title() {
        wear(new);
    }
}

pub(crate) fn wear(world: &Arc<World>) {
    let art = ArtSet::of(world);
    let picture =
        art.get(Role::Icon, "game", "").or(art.pictures.iter().find(|it| it.role == Role::Title));
    let icon = picture.and_then(|picture| {
        let canvas = dom::document().create_element("canvas").ok()?.unchecked_into();
        viewport::paint(&canvas, &picture.show(&art.colours(), 0, 0.0));
        Some(canvas)
    });
    host::wear_face(world.id(), world.title(), &art.face.theme, &art.face.lettering, icon);
}
