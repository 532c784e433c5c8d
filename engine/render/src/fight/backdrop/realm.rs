//! A world's skyline, which is strips that repeat from side to side.

use super::{Layout, sky};
use crate::art_set::{Role, Skin};
use crate::canvas::{Frame, Sprite};
use crate::light::Daylight;
use crate::noise::pick;
use crate::palette::mix;

/// Paints what stands on the horizon: into the sky, through the haze; or, where the world is shut
/// in, into the land, as a wall that reaches the top.
pub(super) fn far(
    frame: &mut Frame,
    land: &mut Sprite,
    skin: &Skin,
    layout: Layout,
    light: Daylight,
    seed: u32,
) {
    let Some(strips) = skin.get(Role::Backdrop, "skyline") else {
        return sky::ranges(frame, layout, light, seed);
    };
    let (air, count) = (mix(light.sky[1], light.sky[2], 0.6), strips.rows.len());
    for row in 0..count {
        let (strip, shift) = (strips.frame(row, 0), pick(row as i32, 0, seed, 4096));
        let (top, haze) =
            (layout.horizon - strip.height(), 0.62 - 0.5 * (row + 1) as f32 / count as f32);
        if skin.realm.shut_in.is_some() {
            land.paint(0, 0, layout.width, layout.horizon, &|x, y, old| {
                // The first rows of the furthest strip go on up to the top.
                let ink = if y < top && row > 0 {
                    old
                } else {
                    strip.tiled(x + shift, if y < top { y & 3 } else { y - top })
                };
                if ink.is_clear() { old } else { ink }
            });
            continue;
        }
        for pixel in 0..layout.width * strip.height() {
            let (x, y) = (pixel % layout.width, pixel / layout.width);
            let ink = strip.tiled(x + shift, y);
            if !ink.is_clear() {
                frame.set(x, top + y, mix(skin.palette.lit(ink, light.sun), air, haze));
            }
        }
    }
}
