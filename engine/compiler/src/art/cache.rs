//! The pictures that are slow to draw, kept from one compile to the next.

use std::collections::VecDeque;

use dryfork_render::art_set::{ArtSet, Picture, Role};
use dryfork_render::canvas::Frame;
use dryfork_worlds::{Kit, Layer, World, painting, skyline};

use super::{Drawing, colours};

/// Of each kind. It is more than a scenario has, so that an undo finds them still here.
const MOST_KEPT: usize = 400;

/// What [`compile_draft`](crate::compile_draft) remembers. It never changes a result.
#[derive(Default)]
pub struct PictureCache {
    paintings: Memo<(Role, Vec<Layer>), Picture>,
    /// By the size and the checksum of each frame.
    inked: Memo<Vec<Vec<(i32, u32)>>, Picture>,
    kits: Memo<&'static str, Kit>,
    titles: Memo<&'static str, Picture>,
    /// By their world and their word; by their name and their look.
    pub(super) props: Memo<(Option<&'static str>, String), [Option<Picture>; 2]>,
    pub(super) creatures: Memo<(String, String), Option<[Picture; 2]>>,
    written: Option<(ArtSet, Option<Vec<u8>>)>,
}

pub(super) struct Memo<K, V>(VecDeque<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub(super) fn get(&mut self, key: K, make: impl FnOnce() -> V) -> V {
        let known = self.0.iter().position(|(own, _)| *own == key);
        let entry = known.and_then(|index| self.0.remove(index)).unwrap_or_else(|| (key, make()));
        self.0.truncate(MOST_KEPT);
        self.0.push_front(entry);
        self.0[0].1.clone()
    }
}

fn alone(frame: Frame) -> Picture {
    colours::with_own_colours(Drawing { rows: vec![vec![frame]], ..Drawing::default() })
}

impl PictureCache {
    /// Finishes a drawing that is painted from words, or has colours of its own. The others share
    /// the palette, and must be inked together.
    pub(super) fn finish(&mut self, drawing: &mut Drawing) {
        let role = drawing.picture.role;
        let Picture { rows, colours, .. } = if let Some(layers) = drawing.layers.take() {
            self.paintings.get((role, layers.clone()), || match role {
                Role::Skyline => {
                    Picture { rows: vec![vec![skyline(&layers)]], ..Picture::default() }
                }
                Role::Title => alone(painting(&layers, [768, 432])),
                _ => alone(painting(&layers, [448, 196])),
            })
        } else if colours::shares_the_palette(role) {
            return;
        } else {
            let rows = std::mem::take(&mut drawing.rows);
            let mark = |frame: &Frame| (frame.width(), dryfork_formats::crc32(frame.bytes()));
            let marks = rows.iter().map(|row| row.iter().map(mark).collect()).collect();
            self.inked
                .get(marks, || colours::with_own_colours(Drawing { rows, ..Drawing::default() }))
        };
        (drawing.picture.rows, drawing.picture.colours) = (rows, colours);
    }

    pub(super) fn kit(&mut self, world: &World) -> Kit {
        self.kits.get(world.name(), || world.kit())
    }

    pub(super) fn title(&mut self, world: &World) -> Picture {
        let kit = self.kit(world);
        let picture = self.titles.get(world.name(), || alone(world.title(&kit)));
        Picture { role: Role::Title, realm: world.name().into(), ..picture }
    }

    pub(super) fn bytes_of(&mut self, art: &ArtSet) -> Option<Vec<u8>> {
        self.written.take_if(|(known, _)| known != art);
        self.written.get_or_insert_with(|| (art.clone(), art.to_draft_bytes())).1.clone()
    }
}
