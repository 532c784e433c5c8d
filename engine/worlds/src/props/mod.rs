//! Props, which any map may ask for by their words.

pub(crate) mod built;
pub(crate) mod furniture;
pub(crate) mod plants;
pub(crate) mod stones;

use dryfork_render::art_set::{Manner, Picture, Role};
use dryfork_render::canvas::Sprite;

/// Which picture of a prop is wanted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Take {
    pub(crate) variant: i32,
    pub(crate) frame: i32,
    pub(crate) is_snowy: bool,
}

impl Take {
    /// One of `count` choices, fixed for this variant and `question`.
    pub(crate) fn pick(self, question: i32, count: i32) -> i32 {
        dryfork_render::noise::pick(self.variant, question, 60, count)
    }
}

/// A word, a drawing, its manner, its numbers of variants and of frames, and how far it gives light.
type Entry = (&'static str, fn(Take) -> Sprite, Manner, [i32; 2], u8);

const PROPS: &[Entry] = {
    use Manner::*;
    &[
        ("pine", plants::pine, Stands, [6, 1], 0),
        ("oak", plants::oak, Stands, [6, 1], 0),
        ("birch", plants::birch, Stands, [4, 1], 0),
        ("willow", plants::willow, Sways, [4, 1], 0),
        ("palm", plants::palm, Sways, [4, 1], 0),
        ("shrub", plants::shrub, Stands, [6, 1], 0),
        ("fern", plants::fern, Sways, [5, 1], 0),
        ("rushes", plants::rushes, Sways, [6, 1], 0),
        ("stump", plants::stump, Stands, [3, 1], 0),
        ("log", plants::log, Stands, [3, 1], 0),
        ("toadstools", plants::toadstools, Stands, [4, 1], 0),
        ("glowcaps", plants::glowcaps, Stands, [4, 1], 20),
        ("lilies", plants::lilies, Lies, [4, 1], 0),
        ("sapling", plants::sapling, Stands, [4, 1], 0),
        ("rock", stones::rock, Stands, [6, 1], 0),
        ("stalagmite", stones::stalagmite, Stands, [6, 1], 0),
        ("crystal", stones::crystal, Stands, [4, 1], 34),
        ("pebbles", stones::pebbles, Lies, [6, 1], 0),
        ("ruin", stones::ruin, Stands, [6, 1], 0),
        ("snowman", stones::snowman, Stands, [1, 1], 0),
        ("cabin", built::cabin, Stands, [1, 1], 50),
        ("lighthouse", built::lighthouse, Stands, [1, 2], 70),
        ("boiler", built::boiler, Stands, [1, 3], 54),
        ("headframe", built::headframe, Stands, [1, 1], 0),
        ("minecart", built::minecart, Stands, [2, 1], 0),
        ("timbers", built::timbers, Stands, [1, 1], 44),
        ("sled", built::sled, Stands, [1, 1], 0),
        ("woodpile", built::woodpile, Stands, [2, 1], 0),
        ("nets", built::nets, Stands, [1, 1], 0),
        ("wreck", built::wreck, Stands, [6, 1], 0),
        ("streetlight", built::streetlight, Stands, [2, 1], 60),
        ("brazier", built::brazier, Stands, [1, 3], 58),
        ("siren", built::siren, Stands, [1, 1], 0),
        ("pegs", built::pegs, Stands, [3, 1], 0),
        ("facade", built::facade, Stands, [1, 1], 0),
        ("hands", built::hands, Stands, [1, 1], 0),
        ("flats", built::flats, Stands, [12, 1], 0),
        ("markings", built::markings, Lies, [4, 1], 0),
        ("girders", built::girders, Stands, [5, 1], 0),
        ("hoarding", built::hoarding, Stands, [3, 1], 0),
        ("skiff", built::skiff, Hangs, [2, 1], 0),
        ("stove", furniture::stove, Stands, [1, 3], 50),
        ("dresser", furniture::dresser, Stands, [2, 1], 0),
        ("wardrobe", furniture::wardrobe, Stands, [1, 1], 0),
        ("table", furniture::table, Stands, [3, 1], 0),
        ("chair", furniture::chair, Stands, [2, 1], 0),
        ("bed", furniture::bed, Stands, [3, 1], 0),
        ("bookcase", furniture::bookcase, Stands, [4, 1], 0),
        ("hearth", furniture::hearth, Stands, [1, 3], 80),
        ("clock", furniture::clock, Stands, [1, 2], 0),
        ("candles", furniture::candles, Stands, [1, 3], 56),
        ("aspidistra", furniture::aspidistra, Stands, [3, 1], 0),
        ("window", furniture::window, Hangs, [1, 1], 0),
        ("painting", furniture::painting, Hangs, [3, 1], 0),
    ]
};

pub fn prop_words() -> impl Iterator<Item = &'static str> + Clone {
    PROPS.iter().map(|entry| entry.0)
}

/// The prop of this word, as it is in any world but the snow.
pub fn prop(word: &str) -> Option<Picture> {
    prop_in(word, false)
}

pub(crate) fn prop_in(word: &str, is_snowy: bool) -> Option<Picture> {
    let &(name, draw, manner, [variants, frames], light) =
        PROPS.iter().find(|entry| entry.0 == word)?;
    let row = |variant| (0..frames).map(|frame| draw(Take { variant, frame, is_snowy })).collect();
    let (rows, pace) = ((0..variants).map(row).collect(), if frames == 2 { 900 } else { 150 });
    Some(Picture {
        role: Role::Prop,
        name: name.into(),
        rows,
        pace,
        manner,
        light,
        ..Picture::default()
    })
}

/// Outlines a prop, under snow if it is to have any.
fn finished(mut sprite: Sprite, take: Take) -> Sprite {
    if take.is_snowy {
        let bare = sprite.clone();
        sprite.paint(0, 0, bare.width(), bare.height() - 3, &|x, y, ink| {
            let depth = (1..4).find(|up| bare.get(x, y - up).is_clear());
            let lies = depth.filter(|&depth| {
                !ink.is_clear() && !ink.shines() && depth <= 2 + take.pick(x / 2, 2)
            });
            lies.map_or(ink, |depth| dryfork_render::palette::SNOW.at(6 - depth))
        });
    }
    dryfork_render::world::outlined(sprite)
}
