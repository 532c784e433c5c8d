//! Flat ground. Textures come from world coordinates and borders wander, so no grid shows.

use super::{CHUNK, Patch, pictured, share};
use crate::canvas::Sprite;
use crate::noise::{hash, pick, plate, rough, smooth, wave};
use crate::palette::*;
use crate::world::camera::{CELL, cell_of};
use crate::world::plan::Plan;
use crate::world::tile::{Style, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Soil {
    Sand,
    Hardpan,
    Salt,
    Track,
    Gravel,
    Water,
    Planks,
    Concrete,
    /// Hidden under a bunker's walls.
    Solid,
}

/// The tile whose picture stands for each kind of soil, in their order; and the street, which is paved as the road is.
pub(super) const TILES: [Tile; 9] = {
    use Tile::*;
    [Sand, Hardpan, Salt, Road, Gravel, Water, Planks, Concrete, Street]
};

impl Soil {
    fn picture(self, plan: &Plan) -> Option<u16> {
        let of = |tile| plan.wardrobe.standard(tile).ground;
        match self {
            Soil::Solid => None,
            Soil::Track => of(Tile::Road).or(of(Tile::Street)),
            _ => of(TILES[self as usize]),
        }
    }

    fn of(plan: &Plan, x: i32, y: i32) -> Soil {
        let beside = |tile| plan.tile(x - 1, y) == tile || plan.tile(x, y + 1) == tile;
        match plan.tile(x, y) {
            _ if plan.house_at(x, y).is_some() => Soil::Planks,
            _ if plan.style != Style::Bunker
                && plan.own_outfit(x, y).is_some_and(|own| own.ground.is_some()) =>
            {
                Soil::Sand
            }
            // A carpet is laid on the floor, cell by cell.
            Tile::Street
                if plan.skin.realm.shut_in.is_some() && plan.outfit(x, y).ground.is_some() =>
            {
                Soil::Planks
            }
            Tile::Hardpan => Soil::Hardpan,
            Tile::Salt => Soil::Salt,
            Tile::Road | Tile::Street => Soil::Track,
            Tile::Gravel => Soil::Gravel,
            Tile::Water | Tile::Ford | Tile::Bridge => Soil::Water,
            Tile::Planks => Soil::Planks,
            Tile::Concrete => Soil::Concrete,
            Tile::Bulkhead if plan.style == Style::Bunker => Soil::Solid,
            _ if plan.style == Style::Bunker => Soil::Concrete,
            Tile::Pump | Tile::Well | Tile::Person if beside(Tile::Street) => Soil::Track,
            Tile::Counter | Tile::Cot | Tile::Person if beside(Tile::Planks) => Soil::Planks,
            _ if plan.drawn_as(Tile::Sand) == Tile::Planks => Soil::Planks,
            _ => Soil::Sand,
        }
    }

    /// A floor has straight edges.
    fn is_floor(self) -> bool {
        matches!(self, Soil::Planks | Soil::Concrete | Soil::Solid)
    }
}

/// Pixels from the crest of one dune to the next.
const DUNE: f32 = 58.0;

/// Small things that lie about, in the ground's own ramp, a stone's and a plant's.
const LITTER: [&str; 12] = [
    "45. 332",
    ".ee. eddc 2cb2",
    "ed 22",
    "2.... .22.2 ...2.",
    "D.E.. .DD.D .CDC. 22222",
    "..E.. D.D.E .CDC. .222.",
    "E.D .C. 222",
    "5..... ...5.. .2...2",
    ".de... dccb.e 2222.2",
    "55. .22",
    "2..2 ..2.",
    ".E...E. .D.E.D. ..CDC.. .22C22.",
];

/// Gives the pixels that move, each with its picture.
pub(super) fn paint(chunk: &mut Sprite, plan: &Plan, origin: [i32; 2]) -> Vec<([u8; 2], u16)> {
    let [left, top] = origin;
    let cells = Patch::of_cells(origin, 3, &|x, y| Soil::of(plan, x, y));
    let style = plan.style;
    let soils = Patch::of_areas([left - 8, top - 8], [CHUNK + 16, CHUNK + 12], &|x, y| {
        soil_at(&cells, style, x, y)
    });
    let dunes = Patch::coarse(origin, [CHUNK; 2], &dunes);
    let watery = soils.values.contains(&Soil::Water);
    chunk.paint(0, 0, CHUNK, CHUNK, &|x, y, _| {
        let (x, y) = (left + x, top + y);
        let soil = soils.get(x, y);
        let ink = match soil {
            _ if let Some(index) = soil.picture(plan).filter(|_| soil != Soil::Water) => {
                let ink = pictured::texel(plan.picture(index), x, y, 0.0);
                if soil.is_floor() { return ink } else { ink }
            }
            Soil::Sand => sand(dunes.blended(x, y), x, y, style),
            Soil::Hardpan => cracked(x, y, CLAY, 11),
            Soil::Salt => cracked(x, y, SALT, 17),
            Soil::Track => track(&cells, x, y, style),
            Soil::Gravel => gravel(x, y),
            Soil::Water if plan.skin.is_desert() => return river(&soils, x, y),
            Soil::Water => return mere(&cells, &soils, x, y),
            Soil::Planks => return planks(x, y),
            Soil::Concrete => return concrete(x, y),
            Soil::Solid => return Ink::CLEAR,
        };
        let wet = |dx, dy| watery && soils.get(x + dx, y + dy) == Soil::Water;
        // A salt crust stands a little proud of the ground, and a riverbed lies below it.
        match (soils.get(x, y - 1), soil) {
            _ if wet(-2, 0) || wet(2, 0) || wet(0, 2) => STONE.at(ink.shade() - 2),
            (Soil::Salt, below) if below != Soil::Salt => ink.shifted(-1),
            (above, Soil::Salt) if above != Soil::Salt => SALT.at(5),
            (above, Soil::Gravel) if above != Soil::Gravel => SAND.at(1),
            (_, Soil::Gravel) if soils.get(x - 1, y - 2) != Soil::Gravel => SAND.at(2),
            (_, Soil::Gravel) if wet(-6, 0) || wet(0, -5) => ink.shifted(-1),
            (Soil::Sand, Soil::Track) if pick(x / 3, y, 30, 4) > 0 => CLAY.at(2),
            (Soil::Track, Soil::Sand) => ink.shifted(1),
            _ => ink,
        }
    });
    scatter_litter(chunk, &soils, origin, style);
    // A world's soil takes our banks and litter. An author's is shown as it was drawn.
    let mut moving = Vec::new();
    for pixel in 0..if plan.skin.art.pictures.is_empty() { 0 } else { CHUNK * CHUNK } {
        let at = [left + pixel % CHUNK, top + pixel / CHUNK];
        let own = soils.get(at[0], at[1]).picture(plan);
        if let Some(index) = own.filter(|&index| plan.picture(index).realm.is_empty()) {
            pictured::put(chunk, plan, index, at, &mut moving);
        }
    }
    moving
}

fn soil_at(cells: &Patch<Soil>, style: Style, x: i32, y: i32) -> Soil {
    let own = cells.get(cell_of(x), cell_of(y));
    if own.is_floor() {
        return own;
    }
    let (fx, fy) = (x as f32, y as f32);
    let fray = smooth(fx / 3.5, fy / 2.0, 3) - 0.5;
    let [east, south] = [1, 2].map(|seed| smooth(fx / 29.0, fy / 27.0, seed) - 0.5);
    let meander = wave(fy / 150.0);
    // Roads and water keep close to their cells, as it matters where they are. The rest may stray.
    let close =
        cells.around(fx + east * 8.0 + meander * 3.0 + fray * 3.0, fy + south * 8.0 + fray * 3.0);
    let road = share(&close, Soil::Track);
    if share(&close, Soil::Water) > 0.22 {
        return Soil::Water;
    } else if road > 0.28 {
        return Soil::Track;
    }
    let loose =
        cells.around(fx + east * 30.0 + meander * 9.0 + fray * 5.0, fy + south * 26.0 + fray * 4.0);
    let patch = [Soil::Salt, Soil::Hardpan].into_iter().find(|&soil| share(&loose, soil) > 0.5);
    if share(&loose, Soil::Gravel) + share(&loose, Soil::Water) > 0.3 {
        return Soil::Gravel;
    } else if patch.is_some() || style == Style::Desert {
        return patch.unwrap_or(Soil::Sand);
    }
    match rough(fx / 84.0, fy / 52.0, 4) + fray * 0.05 {
        drift if style == Style::Salt && drift - road - share(&loose, Soil::Track) * 0.3 > 0.47 => {
            Soil::Salt
        }
        ..0.27 => Soil::Hardpan,
        _ => Soil::Sand,
    }
}

/// The lie of the sand: its height, the phase of its ripples, its count of crests, and how wide
/// their lee slopes are.
fn dunes(x: i32, y: i32) -> [f32; 4] {
    let (x, y) = (x as f32, y as f32);
    let crests = (y - x * 0.25 + smooth(x / 46.0, y / 130.0, 44) * 36.0) / DUNE;
    [
        rough((x + y * 0.6) / 120.0, y / 56.0, 5),
        (y + x * 0.22) / 6.0 + smooth(x / 17.0, y / 15.0, 6) * 1.5,
        crests,
        (smooth(x / 64.0, (crests + 0.5).floor() * 3.0, 45) - 0.55) * 44.0,
    ]
}

/// Long low dunes, which break into ripples where one shade gives way to the next.
fn sand([height, phase, crests, lee]: [f32; 4], x: i32, y: i32, style: Style) -> Ink {
    let ripple = wave(phase);
    let past_crest = (crests - (crests + 0.5).floor()) * DUNE;
    let steep = style == Style::Desert && (past_crest < lee * 0.3 || (x + y) & 1 == 0);
    let shade = match past_crest {
        0.0.. if steep && past_crest < lee * 0.5 + ripple - 1.0 => 2,
        0.0.. if lee > 0.0 && past_crest < lee + ripple * 1.5 => 3,
        -1.0..0.0 if lee > 4.0 => 5,
        ..0.0 if lee > 2.0 && past_crest > ripple * 2.0 - lee * 0.9 => 4,
        _ if height > 0.62 && ripple > 0.86 && pick(x / 5, y / 3, 7, 4) > 0 => 5,
        _ if height < 0.27 && ripple < -0.88 && pick(x / 4, y / 3, 7, 3) > 0 => 2,
        _ if height + ripple * 0.06 < 0.4 => 3,
        _ => 4,
    };
    if style == Style::Salt { CLAY.at(shade + 1) } else { SAND.at(shade) }
}

fn cracked(x: i32, y: i32, ramp: Ramp, size: i32) -> Ink {
    let plate = plate(x + pick(x / 3, y / 2, 8, 2), y, size, 9);
    let depth = if plate.edge < 3.0 { smooth(x as f32 / 23.0, y as f32 / 17.0, 10) } else { 0.0 };
    ramp.at(match plate.edge {
        ..1.2 if depth > 0.66 => 2,
        ..1.2 if depth > 0.25 => 3,
        ..3.0 if plate.upper && depth > 0.45 => 5,
        _ => 4,
    })
}

fn track(cells: &Patch<Soil>, x: i32, y: i32, style: Style) -> Ink {
    let (fx, fy) = (x as f32, y as f32);
    let wear = rough(fx / 15.0, fy / 10.0, 11);
    if style == Style::Adobe && wear + smooth(fx / 50.0, fy / 50.0, 12) > 0.55 {
        let stone = plate(x, y, 8, 13);
        let ramp = [CLAY, STONE, CLAY, LINEN, CLAY, CLAY, ADOBE][stone.id as usize % 7];
        let shade = if stone.id.is_multiple_of(3) { 4 } else { 3 };
        return match stone.edge {
            ..1.1 => CLAY.at(2),
            ..2.6 if stone.upper => ramp.at(shade + 1),
            _ => ramp.at(shade),
        };
    }
    let sway = |along: f32| ((smooth(along / 26.0, 0.5, 14) - 0.5) * 4.0) as i32;
    let rut = from_middle(cells, x + sway(fy) + (wave(fy / 150.0) * 3.0) as i32, y + sway(fx));
    let ramp = if style == Style::Desert { SAND } else { CLAY };
    match rut {
        4 if wear > 0.3 => ramp.at(if style == Style::Desert && wear > 0.55 { 1 } else { 2 }),
        5 if wear > 0.55 => ramp.at(2),
        3 | 6 if wear > 0.45 => CLAY.at(4),
        0 if wear < 0.36 && pick(x, y, 15, 3) == 0 => SAGE.at(3),
        _ if wear < 0.27 && (x + y) & 1 == 0 => CLAY.at(4),
        _ => CLAY.at(3),
    }
}

/// Pixels from the middle line of a road one cell wide. A square has no middle line.
fn from_middle(cells: &Patch<Soil>, x: i32, y: i32) -> i32 {
    let (column, row) = (cell_of(x), cell_of(y));
    let road = |dx, dy| cells.get(column + dx, row + dy) == Soil::Track;
    let (dx, dy) = (x - column * CELL - CELL / 2, y - row * CELL - CELL / 2);
    let (east, south) = (if dx < 0 { -1 } else { 1 }, if dy < 0 { -1 } else { 1 });
    let square = |e, s| road(e, 0) && road(0, s) && road(e, s);
    if !road(0, 0) || square(1, 1) || square(-1, 1) || square(1, -1) || square(-1, -1) {
        return CELL;
    }
    match (road(east, 0), road(0, south)) {
        (true, true) => dx.abs().min(dy.abs()),
        (true, false) => dy.abs(),
        (false, true) => dx.abs(),
        (false, false) => ((dx * dx + dy * dy) as f32).sqrt() as i32,
    }
}

/// Round stones in bars, large in the middle of each and small at its edge.
fn gravel(x: i32, y: i32) -> Ink {
    let bar = smooth(x as f32 / 14.0, y as f32 / 22.0, 17);
    let stone_at = |y| {
        Some(plate(x, y, 8, 16)).filter(|stone| {
            stone.edge > 0.7 && (stone.out as f32) < bar * (4 + stone.id % 22) as f32 - 1.0
        })
    };
    match stone_at(y) {
        Some(stone) => {
            let (ramp, shade) =
                [(STONE, 3), (LINEN, 4), (STONE, 4), (SALT, 2)][(stone.id >> 8) as usize % 4];
            ramp.at(shade + i32::from(stone.upper))
        }
        None if stone_at(y - 1).is_some() => CLAY.at(2 - i32::from(bar > 0.6)),
        None => CLAY.at(if bar > 0.55 {
            3
        } else if bar > 0.22 {
            4
        } else {
            5
        }),
    }
}

/// Water that does not run: foam at its edge, shallows, and ripples that lie across it.
fn mere(cells: &Patch<Soil>, soils: &Patch<Soil>, x: i32, y: i32) -> Ink {
    let dry = |dx, dy| soils.get(x + dx, y + dy) != Soil::Water;
    let wet = |[dx, dy]: [f32; 2]| share(&cells.around(x as f32 + dx, y as f32 + dy), Soil::Water);
    let depth: f32 =
        [[0.0, -20.0], [0.0, 0.0], [0.0, 14.0], [-18.0, -6.0], [18.0, -6.0]].map(wet).iter().sum();
    let ripple = smooth(x as f32 / 15.0, y as f32 / 2.2, 18);
    WATER.at(match depth + ripple * 0.7 {
        _ if dry(0, -2) || dry(-2, 0) || dry(2, 0) || dry(0, 1) => 5 - i32::from(ripple < 0.45),
        ..3.3 if ripple > 0.6 => 4,
        ..4.5 => 3,
        _ => 2 + i32::from(ripple > 0.83) - i32::from(ripple < 0.12),
    })
}

fn river(soils: &Patch<Soil>, x: i32, y: i32) -> Ink {
    let dry = |dx, dy| soils.get(x + dx, y + dy) != Soil::Water;
    let streak = smooth(x as f32 / 4.0, y as f32 / 9.0, 18);
    WATER.at(if dry(-1, 0) || dry(0, -2) {
        1
    } else if dry(1, 0) || dry(0, 1) {
        4
    } else if dry(4, 0) || dry(-4, 0) || streak > 0.8 {
        3
    } else if streak < 0.25 && !dry(-7, 0) && (x + y) & 1 == 0 {
        1
    } else {
        2
    })
}

fn planks(x: i32, y: i32) -> Ink {
    let column = x.div_euclid(5);
    let along = y + pick(column, 0, 19, 34);
    let board = hash(column, along.div_euclid(34), 20);
    match (x.rem_euclid(5), along.rem_euclid(34)) {
        (0, _) | (_, 0) | (2, 2) => CLAY.at(1),
        (1, _) if board.is_multiple_of(3) => CLAY.at(3),
        _ if pick(x, y / 5, 21, 9) == 0 => WOOD.at(3),
        _ => CLAY.at(2),
    }
}

fn concrete(x: i32, y: i32) -> Ink {
    let damp = rough(x as f32 / 19.0, y as f32 / 10.0, 22);
    let (across, down) = ((x + 5).rem_euclid(24), (y + 3).rem_euclid(20));
    match damp {
        0.73.. => WATER.at(2),
        0.66.. => CONCRETE.at(2),
        _ if across == 0 || down == 0 => CONCRETE.at(2),
        _ if damp < 0.4 && plate(x, y, 23, 23).edge < 0.9 => CONCRETE.at(3),
        _ => CONCRETE.dithered((12.4 - damp * 14.0).clamp(3.0, 4.0), x, y),
    }
}

/// Scatters [`LITTER`], thick in some places and thin in others.
fn scatter_litter(chunk: &mut Sprite, soils: &Patch<Soil>, [left, top]: [i32; 2], style: Style) {
    const STEP: i32 = 8;
    for row in top / STEP - 1..(top + CHUNK) / STEP {
        for column in left / STEP - 1..(left + CHUNK) / STEP {
            let thickness = smooth(column as f32 / 5.0, row as f32 / 4.0, 24);
            if pick(column, row, 25, 100) as f32 > thickness * thickness * 55.0 {
                continue;
            }
            let (x, y) =
                (column * STEP + pick(column, row, 26, 3), row * STEP + pick(column, row, 27, 5));
            let (ground, choices) = match soils.get(x, y) {
                Soil::Sand if style != Style::Salt => (SAND, LITTER.len()),
                Soil::Sand | Soil::Hardpan => (CLAY, LITTER.len()),
                Soil::Track => (CLAY, 3),
                _ => continue,
            };
            let plant = if pick(column, row, 28, 3) == 0 { SAGE } else { OLIVE };
            let litter = LITTER[pick(column, row, 29, choices as i32) as usize];
            chunk.art(x - left, y - top, litter, &[ground, STONE, plant]);
        }
    }
}
