//! Any picture, brought down to a size and to the sixteen colours of the classic page.

use dryfork_formats::graphics::{EGA, Picture};
use dryfork_render::canvas::Frame;
use dryfork_render::palette::{Rgb, mix};

use super::colours::distance;

/// The colour of one square of a chequer that looks most like this one.
fn chequered(colour: Rgb, x: usize, y: usize) -> u8 {
    let pairs = (0..16).flat_map(|one| (one..16).map(move |other| [one, other]));
    // Two colours that are far apart glitter, whatever they come to.
    let fault = |&[one, other]: &[usize; 2]| {
        distance(mix(EGA[one], EGA[other], 0.5), colour) + distance(EGA[one], EGA[other]) / 14
    };
    pairs.min_by_key(fault).map_or(0, |pair| pair[(x + y) % 2] as u8)
}

/// A colour for each pixel, or none where the picture is clear. With `fills` the picture is cropped
/// to fill the size. Without, it is all there, at the foot, and is never enlarged.
pub(super) fn fitted(frame: &Frame, [width, height]: [usize; 2], fills: bool) -> Vec<Option<u8>> {
    let [across, down] =
        [frame.width() as f32 / width as f32, frame.height() as f32 / height as f32];
    let step = if fills { across.min(down) } else { across.max(down).max(1.0) };
    let corner = [
        (across - step) * width as f32 / 2.0,
        (down - step) * height as f32 * if fills { 0.7 } else { 1.0 },
    ];
    let mut known = std::collections::HashMap::new();
    let mut colour = |x: usize, y: usize| {
        let [left, top] =
            [corner[0] + (x as f32 + 0.5) * step, corner[1] + (y as f32 + 0.5) * step]
                .map(|at| at.floor() as i32);
        let is_inside = (0..frame.width()).contains(&left) && (0..frame.height()).contains(&top);
        let &[red, green, blue, alpha] =
            frame.pixels().get((top * frame.width() + left) as usize).filter(|_| is_inside)?;
        (alpha > 0).then(|| {
            *known
                .entry(([red, green, blue], (x + y) % 2))
                .or_insert_with(|| chequered([red, green, blue], x, y))
        })
    };
    (0..width * height).map(|at| colour(at % width, at / width)).collect()
}

pub(super) fn filling<const W: usize, const H: usize>(frame: &Frame) -> Picture<W, H> {
    let colours = fitted(frame, [W, H], true);
    Picture::from_fn(|x, y| colours[y * W + x].unwrap_or(0))
}

/// A picture, standing on another.
pub(super) fn standing(frame: &Frame, ground: &Picture<16, 16>) -> Picture<16, 16> {
    let colours = fitted(&trimmed(frame), [16; 2], false);
    Picture::from_fn(|x, y| colours[y * 16 + x].unwrap_or(ground.pixels()[y * 16 + x]))
}

/// Without its clear margins.
pub(super) fn trimmed(frame: &Frame) -> Frame {
    let drawn = (0..)
        .zip(frame.pixels())
        .filter(|(_, pixel)| pixel[3] > 0)
        .map(|(at, _)| [at % frame.width(), at / frame.width()]);
    let [first, last] = drawn.fold([[i32::MAX; 2], [0; 2]], |[first, last], [x, y]| {
        [[first[0].min(x), first[1].min(y)], [last[0].max(x), last[1].max(y)]]
    });
    cropped(
        frame,
        [first[0].min(last[0]), first[1].min(last[1])],
        [0, 1].map(|axis| (last[axis] - first[axis]).max(0) + 1),
    )
}

/// A part of a picture that is repeated in every direction.
pub(super) fn cropped(frame: &Frame, [left, top]: [i32; 2], [width, height]: [i32; 2]) -> Frame {
    let mut part = Frame::new(width, height);
    for (at, pixel) in (0..).zip(part.pixels_mut()) {
        let [x, y] = [(left + at % width) % frame.width(), (top + at / width) % frame.height()];
        *pixel = frame.pixels()[(y * frame.width() + x) as usize];
    }
    part
}
