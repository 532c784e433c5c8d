//! A person's portrait, brought down to the EGA colours.

use super::painter::colour_of;
use crate::canvas::Sprite;
use crate::palette::{self, Ink};
use crate::people::{Health, Look, Moment, backdrop, bust};
use dryfork_formats::graphics::portrait::{Cue, Face, Portrait, Update};

const CORNER: [i32; 2] = [4, -1];

/// The portrait of the main page, which blinks and has its habit here too.
pub fn portrait(look: &Look) -> Portrait {
    let sitting = |blink, habit| bust(look, Health::Well, Moment { blink, habit });
    let still = sitting(false, 0);
    let behind = backdrop(look, [72, 63], &still, CORNER);
    let colours = colours();
    let face = |bust: &Sprite| {
        let mut whole = behind.clone();
        whole.stamp(bust, CORNER[0], CORNER[1]);
        // It is enlarged by a third, to fill the picture.
        Face::from_fn(|x, y| {
            colours[whole.get(x as i32 * 3 / 4, y as i32 * 3 / 4).index()][(x + y) % 2]
        })
    };
    let picture = face(&still);
    let updates =
        [sitting(true, 0), sitting(false, 2)].map(|other| Update::between(&picture, &face(&other)));
    let script = [(40, 0), (2, 0), (30, 1), (24, 1)].map(|(delay, update)| Cue { delay, update });
    Portrait { disk: 0, picture, scripts: vec![script.into()], updates: updates.into() }
}

/// A speaker's face, a colour for each of its 64 by 64 pixels.
pub fn face(look: &Look) -> Vec<u8> {
    const SIZE: i32 = 64;
    let (still, colours) = (bust(look, Health::Well, Moment::default()), colours());
    let mut whole = backdrop(look, [SIZE; 2], &still, [0; 2]);
    whole.stamp(&still, 0, 0);
    let pixels = (0..SIZE).flat_map(|y| (0..SIZE).map(move |x| (x, y)));
    pixels.map(|(x, y)| colours[whole.get(x, y).index()][(x + y) as usize % 2]).collect()
}

/// For each ink, the colours of the even and the odd squares.
fn colours() -> [[u8; 2]; 256] {
    let mut colours = [[0; 2]; 256];
    for ink in Ink::all() {
        colours[ink.index()] = [0, 1]
            .map(|square| colour_of(shades(ink).as_bytes()[ink.shade() as usize * 3 + square]));
    }
    colours
}

/// For each shade of an ink's ramp, the two colours that are chequered to stand for it.
fn shades(ink: Ink) -> &'static str {
    use palette::{
        ADOBE, CLAY, COAL, FIRE, GOLD, LEAF, LINEN, OLIVE, PLUM, ROCK, RUST, SAGE, SALT, TEAL,
        WATER, WOOD,
    };
    match ink.ramp() {
        palette::SKIN_FAIR => "## rr RR R+ RW WW",
        palette::SKIN_TAN | ADOBE => "## rr oo oR RR RY",
        palette::SKIN_BROWN => "## #r ro oo oo oR",
        palette::SKIN_DARK => "## ## #o ro oo oR",
        palette::RED => "## #r rr rr RR RW",
        palette::BLUE => "## #b bb BB BC CC",
        TEAL | WATER => "## #c cc cc CC CW",
        PLUM => "## #b #m mm mM MM",
        OLIVE | SAGE | LEAF => "## #g -g gg gG GG",
        GOLD | FIRE => "## oo oo oY YY YW",
        RUST | ROCK => "## #r rr oR RR YY",
        WOOD => "## #o oo oo oY YY",
        palette::SAND => "## oo oY oY YY YW",
        CLAY => "## -o oo o+ +Y YW",
        LINEN | SALT => "## -- ++ +W WW WW",
        COAL => "## ## #- -- -- ++",
        _ => "## #- -- -+ ++ WW",
    }
}
