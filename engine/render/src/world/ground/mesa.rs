//! Mesas: a lit top, and a fluted face that takes up the south of the rock's own cells.

use super::{CHUNK, Patch, share};
use crate::canvas::Sprite;
use crate::noise::{pick, plate, rough, smooth};
use crate::palette::{Ink, ROCK, SAGE};
use crate::world::plan::Plan;
use crate::world::tile::Tile;

/// The height of the face of each tier, in pixels.
const FACES: [i32; 3] = [0, 40, 20];

/// How wide the east and west faces are, which are seen aslant.
const FLANK: i32 = 12;

pub(super) fn paint(chunk: &mut Sprite, plan: &Plan, origin: [i32; 2]) {
    if plan.wardrobe.standard(Tile::Mesa).wall.is_some() {
        return;
    }
    let [left, top] = origin;
    let rock = Patch::of_cells(origin, 6, &|x, y| u8::from(plan.tile(x, y) == Tile::Mesa));
    let (column, row) = (left / 16, top / 16);
    if !(0..36).any(|i| rock.get(column - 1 + i % 6, row - 1 + i / 6) == 1) {
        return;
    }
    let size = [CHUNK + 2 * FLANK, CHUNK + FACES[1] + 8];
    // The rock round a cave has no top to stand caprock on.
    let highest = if plan.is_shut_in() { 1 } else { 2 };
    let tiers =
        Patch::of_areas([left - FLANK, top - 4], size, &|x, y| tier_at(&rock, x, y).min(highest));
    for x in left..left + CHUNK {
        // Going up a column, count the pixels since each tier began.
        let mut risen = [CHUNK; 3];
        for y in (top..top + size[1] - 4).rev() {
            let tier = usize::from(tiers.get(x, y));
            for (level, pixels) in risen.iter_mut().enumerate().skip(1) {
                *pixels = if tier >= level { *pixels + 1 } else { 0 };
            }
            if y >= top + CHUNK {
                continue;
            }
            let lower = |dx, dy| usize::from(tiers.get(x + dx, y + dy)) < tier;
            let higher = |dx, dy| usize::from(tiers.get(x + dx, y + dy)) > tier;
            let below_rim = FACES[tier] - risen[tier] - pick(x / 3, 0, 31, 2);
            let ink = if tier == 0 && higher(0, -3) && pick(x / 2, y, 32, 3) == 0 {
                ROCK.at(3)
            } else if tier == 0 {
                continue;
            } else if lower(1, 0) || lower(0, 1) {
                ROCK.at(1)
            } else if lower(-1, 0) || lower(0, -1) {
                ROCK.at(2)
            } else if below_rim >= 0 {
                face(x, y, below_rim, risen[tier])
            } else if lower(FLANK - 2, 0) {
                face(y * 3, x * 5, FLANK, FLANK).shifted(-1)
            } else if lower(3 - FLANK, 0) {
                face(y * 3, x * 5, FLANK, FLANK).shifted(1)
            } else if below_rim > -3 || lower(1 - FLANK, 0) || lower(FLANK - 1, 0) || lower(0, -2) {
                ROCK.at(5)
            } else if higher(-2, -3) {
                ROCK.at(3)
            } else if let Some(index) = plan.wardrobe.standard(Tile::Mesa).ground {
                super::pictured::texel(plan.picture(index), x, y, 0.0)
            } else {
                summit(x, y)
            };
            chunk.set(x - left, y - top, ink);
        }
    }
}

/// 0 off the rock, 1 on it, and 2 on the caprock that stands on a broad top.
fn tier_at(rock: &Patch<u8>, x: i32, y: i32) -> u8 {
    let (fx, fy) = (x as f32, y as f32);
    let share = |x, y| share(&rock.around(x, y), 1);
    let buttress = (rough(fx / 13.0, fy / 90.0, 33) - 0.5) * 15.0;
    let bay =
        (smooth(fx / 60.0, fy / 19.0, 34) - 0.5) * 12.0 + (smooth(0.0, fy / 4.0, 42) - 0.5) * 2.5;
    let (wx, wy) = (fx + bay, fy + buttress);
    let rounded = (share(wx - 10.0, wy + 3.0)
        + share(wx + 10.0, wy + 3.0)
        + share(wx, wy - 7.0)
        + share(wx, wy + 13.0))
        / 4.0;
    if rounded < 0.58 && share(wx, wy) < 0.88 {
        return 0;
    }
    let inland = [[-44.0, 0.0], [44.0, 0.0], [0.0, 52.0], [0.0, -30.0]]
        .iter()
        .all(|[east, south]| share(wx + east, wy + south) > 0.6);
    1 + u8::from(inland && smooth(wx / 110.0, wy / 90.0, 35) > 0.5)
}

fn face(x: i32, y: i32, below_rim: i32, above_foot: i32) -> Ink {
    let (fx, fy) = (x as f32, y as f32);
    let bed = (y + (smooth(fx / 17.0, 0.0, 36) * 4.0) as i32).rem_euclid(11 * 64);
    let ledge = bed / 11;
    let flute = |x: f32| smooth(x / 4.5, fy / 40.0 + ledge as f32 * 0.35, 37);
    let slope = flute(fx + 1.0) - flute(fx);
    let shade = match slope {
        _ if flute(fx) < 0.17 => 1,
        0.03.. => 3,
        ..-0.11 => 1,
        _ => 2,
    };
    ROCK.at(match bed % 11 {
        _ if above_foot < 5 && (x + y) & 1 == 0 => shade.min(2),
        0 if slope > -0.08 => shade + 1,
        10 => (shade - 1).max(1),
        _ if below_rim < 7 + pick(x / 2, 0, 43, 4) => shade + 1,
        _ => shade,
    })
}

/// Slickrock, worn into thin steps.
fn summit(x: i32, y: i32) -> Ink {
    let step = |y: i32| (rough(x as f32 / 38.0, y as f32 / 24.0, 39) * 5.5) as i32;
    let (slab, here, above) = (plate(x, y, 21, 38), step(y), step(y - 2));
    match slab.edge {
        _ if above > here => ROCK.at(2 + pick(x / 2, y, 46, 2)),
        _ if step(y + 1) < here => ROCK.at(5),
        9.0.. if slab.id.is_multiple_of(5) && pick(x, y, 40, 4) > 0 => {
            SAGE.at(2 + i32::from(slab.upper) + pick(x, y, 41, 2))
        }
        ..1.0 if !slab.id.is_multiple_of(3) => ROCK.at(3),
        _ if here > 3 || (here == 3 && slab.upper && slab.edge < 3.0) => ROCK.at(5),
        _ => ROCK.at(4),
    }
}
