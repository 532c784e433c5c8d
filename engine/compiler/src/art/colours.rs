//! Giving the colours of an author's pictures their inks.

use std::collections::{BTreeSet, HashMap};

use color_quant::NeuQuant;
use dryfork_render::art_set::{ArtSet, Picture, Role};
use dryfork_render::canvas::{Frame, Sprite};
use dryfork_render::palette::{Ink, Rgb};

use super::Drawing;

/// A pixel is drawn whole or not at all.
fn colour_of(&[red, green, blue, alpha]: &[u8; 4]) -> Option<Rgb> {
    (alpha >= 128).then_some([red, green, blue])
}

fn pixels(drawing: &Drawing) -> impl Iterator<Item = Rgb> {
    drawing.rows.iter().flatten().flat_map(Frame::pixels).filter_map(colour_of)
}

/// As the eye would judge it, roughly.
pub(super) fn distance(one: Rgb, other: Rgb) -> u32 {
    (0..3)
        .map(|channel| [3, 4, 2][channel] * u32::from(one[channel].abs_diff(other[channel])).pow(2))
        .sum()
}

/// The colours themselves if there is room for them, or else so many that stand for them best.
fn reduced(colours: &BTreeSet<Rgb>, room: usize) -> Vec<Rgb> {
    const MOST_SAMPLES: usize = 20_000;
    if colours.len() <= room {
        return colours.iter().copied().collect();
    }
    let count = (colours.len() * 4).clamp(room * 12, MOST_SAMPLES);
    let thinned = colours.iter().step_by(colours.len().div_ceil(count)).cycle().take(count);
    let samples: Vec<_> = thinned.flat_map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    NeuQuant::new(1, room, &samples).color_map_rgb().as_chunks().0.to_vec()
}

/// Finds the nearest of some inks, and remembers it.
struct Matcher {
    inks: Vec<(Ink, Rgb)>,
    found: HashMap<Rgb, Ink>,
}

impl Matcher {
    fn new(inks: impl Iterator<Item = (Ink, Rgb)>) -> Self {
        Self { inks: inks.collect(), found: HashMap::new() }
    }

    fn nearest(&mut self, colour: Rgb) -> Ink {
        let nearest = || {
            self.inks
                .iter()
                .min_by_key(|(_, own)| distance(*own, colour))
                .map_or(Ink::CLEAR, |own| own.0)
        };
        *self.found.entry(colour).or_insert_with(nearest)
    }
}

fn inked(drawing: Drawing, ink_of: &mut dyn FnMut(Rgb) -> Ink) -> Picture {
    let mut sprite = |frame: &Frame| {
        let (mut sprite, mut last) =
            (Sprite::new(frame.width(), frame.height()), (None, Ink::CLEAR));
        for (ink, colour) in sprite.inks_mut().iter_mut().zip(frame.pixels().iter().map(colour_of))
        {
            if colour != last.0 {
                last = (colour, colour.map_or(Ink::CLEAR, &mut *ink_of));
            }
            *ink = last.1;
        }
        sprite
    };
    Picture {
        rows: drawing.rows.iter().map(|row| row.iter().map(&mut sprite).collect()).collect(),
        ..drawing.picture
    }
}

fn distinct(pixels: impl Iterator<Item = Rgb>) -> BTreeSet<Rgb> {
    let (mut colours, mut last) = (BTreeSet::new(), None);
    colours.extend(pixels.filter(|&colour| last.replace(colour) != Some(colour)));
    colours
}

/// A picture that is shown by itself has up to 255 colours that no other shares.
pub(super) fn with_own_colours(drawing: Drawing) -> Picture {
    let colours = reduced(&distinct(pixels(&drawing)), 255);
    let mut matcher = Matcher::new((1..=u8::MAX).map(Ink::numbered).zip(colours.iter().copied()));
    Picture {
        colours: [vec![[0; 3]], colours].concat(),
        ..inked(drawing, &mut |colour| matcher.nearest(colour))
    }
}

/// Pictures that stand on a map or in a fight share the palette's spare inks.
pub(super) fn shares_the_palette(role: Role) -> bool {
    use Role::*;
    matches!(role, Ground | Wall | Prop | Figure | Fighter | Skyline)
}

/// Adds the drawings to a set, and inks those that are not finished. If they have more colours
/// than there is room for, it gives both numbers.
pub(super) fn ink(drawings: Vec<Drawing>, art: &mut ArtSet) -> Option<(usize, usize)> {
    let (palette, mut merged) = (art.colours(), None);
    let mut matchers = [false, true].map(|shines| {
        let standard: Vec<_> = Ink::all()
            .filter(|ink| ink.shines() == shines)
            .map(|ink| (ink, palette.rgb(ink)))
            .collect();
        let mut colours = distinct(drawings.iter().flat_map(|drawing| {
            pixels(drawing).filter(|colour| drawing.glow.contains(colour) == shines)
        }));
        let room = Ink::spare(shines).count();
        // A world may recolour a standard ink, so one is borrowed only where it must be.
        let borrows = colours.len() > room;
        colours.retain(|colour| !borrows || standard.iter().all(|(_, own)| own != colour));
        merged = merged.or((colours.len() > room).then_some((colours.len(), room)));
        let own: Vec<_> = Ink::spare(shines).zip(reduced(&colours, room)).collect();
        art.palette.extend(&own);
        Matcher::new(own.into_iter().chain(standard))
    });
    for drawing in drawings {
        let glow = drawing.glow.clone();
        let mut ink_of = |colour| matchers[usize::from(glow.contains(&colour))].nearest(colour);
        let is_finished = drawing.rows.is_empty();
        art.pictures.push(if is_finished { drawing.picture } else { inked(drawing, &mut ink_of) });
    }
    merged
}
