//! The art that a pack carries: an author's pictures, the worlds that it uses, and the game's own face.
//!
//! These types are the format of [`FILE`], which `spec/art.md` describes. Whatever the set has no
//! picture for is drawn by the rest of this crate, as the desert is.

mod picture;
mod realm;

pub use picture::{Manner, Picture, Role};
pub(crate) use realm::Skin;
pub use realm::{Motes, Realm};

use crate::palette::{Ink, Palette, Rgb};
use crate::people::look::words;
use dryfork_core::World;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

/// The name of the file.
pub const FILE: &str = dryfork_core::media::ART;

/// The version that this engine writes, and the newest that it reads.
const FORMAT: u8 = 1;

/// The most bytes that the file may unpack to.
pub const MAX_BYTES: usize = 32 << 20;

/// The most pictures in a set.
pub const MAX_PICTURES: usize = 4000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArtSet {
    /// The scenario's own colours, and the shades that it has changed.
    pub palette: Vec<(Ink, Rgb)>,
    /// Where two could stand for one thing, the first does.
    pub pictures: Vec<Picture>,
    pub realms: Vec<Realm>,
    pub face: Face,
    pub sitters: Vec<Sitter>,
    /// A location, and the words of what is heard there.
    pub airs: Vec<(u8, String)>,
}

/// Whose face goes with a paragraph.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    pub paragraph: u16,
    pub name: String,
    pub look: String,
}

/// How a game presents itself. Any of it may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    pub theme: String,
    pub lettering: String,
    pub author: String,
    /// How long it takes to play, in words.
    pub length: String,
    pub credits: Vec<String>,
}

thread_local! {
    /// The set last asked for. Every view of a game wants it, and it is too large to read for each.
    static LATEST: RefCell<(Weak<World>, Rc<ArtSet>)> = RefCell::default();
}

impl ArtSet {
    /// The set that a world carries, or what is wrong with its file. With no file it is empty.
    pub fn try_of(world: &Arc<World>) -> Result<Rc<Self>, String> {
        LATEST.with_borrow_mut(|latest| {
            if !std::ptr::eq(latest.0.as_ptr(), Arc::as_ptr(world)) {
                let file = world.files().get(FILE);
                // Most edits of a scenario leave its art as it was.
                if latest.0.upgrade().is_none_or(|last| last.files().get(FILE) != file) {
                    let art = file.map_or(Ok(Self::default()), Self::read);
                    latest.1 = Rc::new(art.map_err(|why| [FILE, why].join(": "))?);
                }
                latest.0 = Arc::downgrade(world);
            }
            Ok(latest.1.clone())
        })
    }

    /// The same for a view, which draws the desert in place of a set that is damaged.
    pub fn of(world: &Arc<World>) -> Rc<Self> {
        Self::try_of(world).unwrap_or_default()
    }

    fn read(file: &[u8]) -> Result<Self, &'static str> {
        const DAMAGED: &str = "it is damaged, or past the limit of 32 MiB of pictures";
        let packed = file.strip_prefix(&[FORMAT]).ok_or("this scenario needs a newer Dry Fork")?;
        let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BYTES)
            .or(Err(DAMAGED))?;
        let art: Self = postcard::from_bytes(&bytes).or(Err(DAMAGED))?;
        let is_sound = art.pictures.len() <= MAX_PICTURES
            && art.pictures.iter().all(Picture::is_sound)
            && art.realms.iter().all(Realm::is_sound);
        is_sound.then_some(art).ok_or(DAMAGED)
    }

    /// There are no bytes for a set that is past [`MAX_BYTES`].
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        self.packed(3)
    }

    /// The same, but larger and sooner.
    pub fn to_draft_bytes(&self) -> Option<Vec<u8>> {
        self.packed(1)
    }

    fn packed(&self, effort: u8) -> Option<Vec<u8>> {
        let bytes = postcard::to_allocvec(self).ok().filter(|bytes| bytes.len() <= MAX_BYTES)?;
        Some([vec![FORMAT], miniz_oxide::deflate::compress_to_vec(&bytes, effort)].concat())
    }

    /// The colours that hold in any place.
    pub fn colours(&self) -> Palette {
        Palette::default().with(&self.palette)
    }

    /// The place in `pictures` of the one that has a thing's name, or else a word of its look.
    pub fn find(&self, role: Role, name: &str, look: &str) -> Option<usize> {
        let named = |name: &str| {
            self.pictures.iter().position(|it| it.realm.is_empty() && it.is(role, name))
        };
        named(name).or_else(|| words(look).find_map(named))
    }

    /// The same, as the picture itself.
    pub fn get(&self, role: Role, name: &str, look: &str) -> Option<&Picture> {
        Some(&self.pictures[self.find(role, name, look)?])
    }

    pub fn sitter(&self, paragraph: u16) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.paragraph == paragraph)
    }

    /// The world that a place's look names.
    pub fn realm(&self, look: &str) -> Option<&Realm> {
        words(look)
            .find_map(|word| self.realms.iter().find(|realm| realm.name.eq_ignore_ascii_case(word)))
    }
}
