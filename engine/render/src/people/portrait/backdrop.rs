//! What stands behind a portrait.

use super::wash;
use crate::canvas::Sprite;
use crate::noise::{pick, smooth};
use crate::palette::*;
use crate::people::look::{Look, Setting};

/// `corner` is where the `bust` will go, for its shadow to fall on a wall.
pub(crate) fn backdrop(
    look: &Look,
    [width, height]: [i32; 2],
    bust: &Sprite,
    corner: [i32; 2],
) -> Sprite {
    let mut picture = Sprite::new(width, height);
    let rise = |x| ((smooth(x as f32 / 11.0, 0.5, look.seed) - 0.45) * 40.0).clamp(0.0, 7.0) as i32;
    let skyline: Vec<i32> = (0..width).map(rise).collect();
    wash(&mut picture, &|x, y, _| {
        let low = y as f32 / height as f32;
        let mesa = skyline[x as usize];
        let land = y - (height * 2 / 3 - mesa);
        let shadowed = !bust.get(x - corner[0] - 6, y - corner[1] - 1).is_clear();
        match look.setting {
            Setting::Sky if land >= 0 => PLUM.at(if land > mesa + 1 { 1 } else { 2 }),
            Setting::Sky if low > 0.52 => LINEN.at(4),
            Setting::Sky => BLUE.dithered(stepped(3.0 + low * 4.4), x, y),
            Setting::Dusk if land >= 0 => PLUM.at(i32::from(land <= mesa + 1)),
            Setting::Dusk if low > 0.5 => RED.dithered(stepped(low * 8.0), x, y),
            Setting::Dusk => PLUM.dithered(stepped(1.2 + low * 6.0), x, y),
            Setting::Wall => {
                let pitted = pick(x / 2, y, look.seed, 40) == 0;
                SAND.dithered(stepped(2.4 - low * 0.9), x, y)
                    .shifted(-i32::from(shadowed || pitted))
            }
            Setting::Workshop => STONE.at(2 - i32::from(x % 11 == 0 || y == 7 || shadowed)),
            Setting::Cage if y / 3 == 3 => STEEL.at(3 - y % 3),
            Setting::Cage => STEEL.at([2, 3, 1, 0, 0, 0, 0, 0, 0][x as usize % 9]),
        }
    });
    if look.setting == Setting::Workshop {
        for (x, length) in [(2, 16), (9, 10), (width - 8, 19)] {
            picture.art(x, 9, ".000. 00.00 00.00 .000.", &[STEEL]);
            picture.rect(x + 1, 13, 3, length, STEEL.at(0));
            picture.art(x, 12 + length, "00000 00000 00.00 0...0", &[STEEL]);
        }
    }
    picture
}

/// Flattens a gradient into bands, with a narrow dithered seam between them.
fn stepped(shade: f32) -> f32 {
    let band = shade as i32 as f32;
    band + ((shade - band) * 3.0 - 1.0).clamp(0.0, 1.0)
}
