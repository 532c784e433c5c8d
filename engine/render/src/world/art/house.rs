//! A house from the street: its front, its roof and its sign.
//!
//! The front takes up the south of the house's own cells, so that it hides little behind it.

use super::{Kind, PropState, block, column, flat, outlined, yard};
use crate::art_set;
use crate::canvas::Sprite;
use crate::noise::{hash, pick, rough, smooth};
use crate::palette::*;
use crate::world::camera::CELL;
use crate::world::plan::{House, Plan};
use crate::world::tile::{Role, Style, Tile};

/// The height of the front wall.
pub(in crate::world) const FRONT: i32 = 38;

/// Room in the sprite for the eaves at each side, and for whatever stands on the roof.
const EAVES: i32 = 4;
const SKY: i32 = 24;

/// What a house is for, which decides its sign and its furniture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trade {
    Home,
    Goods,
    Guns,
    Clothes,
    Food,
    Healing,
}

/// The choices that make one house differ from the next.
pub(in crate::world) struct Design {
    pub(in crate::world) house: House,
    pub(super) trade: Trade,
    pub(super) timber: bool,
    pub(super) walls: Ramp,
    pub(super) paint: Ramp,
    /// The middle of each door, in pixels from the west wall, and whether it is open.
    pub(in crate::world) doors: Vec<(i32, bool)>,
    pub(super) state: PropState,
    /// What its wall and its roof are made of, if the scenario has pictures of them.
    facing: Option<Sprite>,
    roofing: Option<Sprite>,
}

impl Design {
    pub(in crate::world) fn of(plan: &Plan, house: House) -> Design {
        let hinted = |kind| {
            plan.scenery
                .iter()
                .any(|&([x, y], ref words)| house.holds(x, y) && Kind::named(words) == Some(kind))
        };
        let (trade, paint) = if plan.house_has(house, Role::Healer) {
            (Trade::Healing, TEAL)
        } else if hinted(Kind::Guns) {
            (Trade::Guns, RED)
        } else if hinted(Kind::Clothes) {
            (Trade::Clothes, BLUE)
        } else if hinted(Kind::Food) {
            (Trade::Food, PLUM)
        } else if plan.house_has(house, Role::Shop) {
            (Trade::Goods, RED)
        } else {
            (Trade::Home, TEAL)
        };
        let variant = (hash(house.x, house.y, 95) >> 20) as usize;
        let [facing, roofing] = ["house wall", "roof"].map(|name| {
            Some(plan.skin.get(art_set::Role::Ground, name)?.frame(variant, 0).clone())
        });
        let timber = plan.style == Style::Salt || roofing.is_some();
        let door = |x| match plan.tile(house.x + x, house.front()) {
            Tile::Adobe => None,
            tile => Some((x * CELL + CELL / 2, tile == Tile::Doorway)),
        };
        let walls = match trade {
            Trade::Healing => LINEN,
            _ if timber => WOOD,
            Trade::Clothes => SKIN_FAIR,
            _ => ADOBE,
        };
        Design {
            house,
            trade,
            timber,
            walls,
            paint,
            doors: (0..house.w).filter_map(door).collect(),
            state: PropState { variant: variant as i32, phase: 0 },
            facing,
            roofing,
        }
    }

    /// The middle of each window, in pixels from the west wall.
    pub(in crate::world) fn windows(&self) -> impl Iterator<Item = i32> {
        let width = self.house.w * CELL;
        let first = self.doors.first().map_or(width / 2, |door| door.0);
        let clear = move |x: &i32| self.doors.iter().all(|door| (door.0 - x).abs() > 24);
        (-8..8)
            .map(move |i| first + i * 38)
            .filter(move |x| (14..width - 13).contains(x))
            .filter(clear)
    }

    /// The top of the chimney, in pixels from the north-west corner.
    fn chimney(&self) -> [i32; 2] {
        [self.house.w * CELL - 18, -12]
    }

    pub(in crate::world) fn chimney_on_map(&self) -> [i32; 2] {
        let [x, y] = self.chimney();
        [self.house.x * CELL + x, self.house.y * CELL + y]
    }

    /// A pixel of wall, `down` from the top of one `height` high.
    pub(super) fn wall(&self, x: i32, down: i32, height: i32) -> Ink {
        if let Some(facing) = &self.facing {
            return facing.tiled(x, down).shifted(-i32::from(down > height - 3));
        } else if !self.timber {
            let ink = plaster(self.walls, x + self.state.variant, down, height);
            // A shop paints a band along the foot of its wall.
            let painted = self.trade != Trade::Home && height >= FRONT && height - down < 9;
            return if painted && ink.shade() > 1 {
                self.paint.at(2 + i32::from(height - down > 3 && ink.shade() > 2))
            } else {
                ink
            };
        }
        let along = x + pick(0, down / 4, 96, 40);
        let bleached = pick(along / 40, down / 4, 97, 4) == 0 || self.walls == LINEN;
        match down % 4 {
            _ if down > height - 4 => {
                STONE.at(3 - i32::from(x % 7 == 0) - i32::from(down == height - 1))
            }
            3 => self.walls.at(2 + i32::from(self.walls == LINEN)),
            _ if along % 40 == 0 || pick(x / 4, down, 98, 17) == 0 => {
                self.walls.at(2 + i32::from(bleached))
            }
            _ => self.walls.at(3 + i32::from(bleached)),
        }
    }
}

/// A pixel of mud wall, `down` from the top of one `height` high. Bricks show where it has flaked.
pub(super) fn plaster(ramp: Ramp, x: i32, down: i32, height: i32) -> Ink {
    let flaked = |down: i32| {
        rough(x as f32 / 15.0, down as f32 / 8.0, 99) + down as f32 / height as f32 * 0.1 > 0.78
    };
    let damp = height - down - (smooth(x as f32 / 6.0, 0.0, 100) * 5.0) as i32;
    let base = 3 + i32::from(ramp == LINEN);
    if down == height - 1 {
        ramp.at(1)
    } else if flaked(down) && !flaked(down - 1) {
        ADOBE.at(1)
    } else if flaked(down) {
        ADOBE.at(if down % 3 == 0 || (x + down / 3 * 3) % 7 == 0 { 1 } else { 2 })
    } else if flaked(down - 1) {
        ramp.at(base + 1)
    } else if damp < 2 || (damp < 4 && (x + down) & 1 == 0) {
        ramp.at(base - 1)
    } else if pick(x / 3, down, 101, 23) == 0 {
        ramp.at(base + 1)
    } else {
        ramp.at(base)
    }
}

/// A door that stands on `x`, `foot`. If it is open, `inside` shows through it.
pub(super) fn doorway(sprite: &mut Sprite, x: i32, foot: i32, frame: Ramp, inside: Option<Ink>) {
    block(sprite, [x - 8, foot - 25, 16, 25], frame, 2);
    block(sprite, [x - 10, foot - 28, 20, 3], WOOD, 2);
    sprite.paint(x - 6, foot - 24, 12, 24, &|px, y, _| match inside {
        Some(ink) if ink.shines() => FIRE.dithered(2.0 + (y + 24 - foot) as f32 / 10.0, px, y),
        Some(ink) if y > foot - 5 && !ink.is_clear() => WOOD.at(1 + i32::from(y > foot - 3)),
        Some(ink) => ink,
        None if (foot - y) % 14 / 2 == 2 => STEEL.at(1 + i32::from(px % 3 == 0)),
        None => WOOD.at(3 - i32::from((px - x) % 3 == 0) - i32::from(y < foot - 21)),
    });
    if inside.is_none() {
        sprite.art(x - 1, foot - 15, ".ddd. .d.d. 44443 43032 33322", &[GOLD, STEEL]);
    }
}

/// Striped canvas with a scalloped edge, and its shadow on whatever is behind.
pub(super) fn awning(sprite: &mut Sprite, [x, y, w, h]: [i32; 4], dye: Ramp) {
    sprite.shift(x + 1, y + h - 2, w - 1, 5, -1);
    sprite.paint(x, y, w, h, &|px, py, old| {
        let (across, down) = (px - x, py - y);
        let stripe = if across / 4 % 2 == 0 { dye.at(3) } else { LINEN.at(4) };
        match h - down {
            _ if across.min(w - 1 - across) < (h - 4 - down) / 4 => old,
            1 if matches!(across % 4, 0 | 3) => old,
            ..4 => stripe.shifted(-1),
            4 => stripe.shifted(1),
            _ => stripe.shifted(-i32::from(down < 2)),
        }
    });
}

pub(super) fn window(sprite: &mut Sprite, x: i32, y: i32, paint: Ramp, lit: bool) {
    block(sprite, [x - 5, y, 11, 12], WOOD, 1);
    for (dx, dy) in [(-4, 1), (1, 1), (-4, 6), (1, 6)] {
        let (pane, ramp) =
            if lit { ("3443 4554 4454 3443", FIRE) } else { ("1111 1241 2412 2122", BLUE) };
        sprite.art(x + dx, y + dy, pane, &[ramp]);
    }
    for side in [-9, 6] {
        block(sprite, [x + side, y, 4, 12], paint, 3);
        for slat in (2..11).step_by(2) {
            sprite.rect(x + side + 1, y + slat, 2, 1, paint.at(2));
        }
    }
    sprite.rect(x - 7, y + 11, 15, 2, WOOD.at(4));
    sprite.shift(x - 7, y + 12, 16, 3, -1);
}

fn sign(trade: Trade) -> Sprite {
    let (emblem, ramp) = match trade {
        Trade::Home => return Sprite::default(),
        Trade::Goods => (
            "........1........ ..1111111111111.. ...1....1....1... ..1.1...1...1.1.. .1...1..1..1...1. \
             .33333..1..33333. ..222...1...222.. ........1........ ......11111......",
            GOLD,
        ),
        Trade::Guns => (
            "................. ...1...........1. ...12222222222221 ...1133311111111. ..c112221........ \
             .ccc1.1.......... .ccb11........... cccb............. ccb..............",
            STEEL,
        ),
        Trade::Clothes => (
            "................. ......33.32...... .....3333322..... .....3333322..... .....3333322..... \
             3....ccccccb....2 33.33333333222.22 .333333333322222. ...11111111111...",
            BLUE,
        ),
        Trade::Food => (
            ".....c..c..c..... ......c..c..c.... .....c..c..c..... ................. ..3333333333322.. \
             ..3433333333221.. ...33333333221... ....333332221.... ......22211......",
            RUST,
        ),
        Trade::Healing => (
            ".......333....... .......333....... .......333....... ....333333333.... ....333333333.... \
             ....222333222.... .......333....... .......333....... .......222.......",
            RED,
        ),
    };
    let mut sprite = Sprite::new(27, 17);
    block(&mut sprite, [1, 1, 25, 15], GOLD, 2);
    sprite.rect(3, 3, 21, 11, LINEN.at(5));
    sprite.art(5, 4, emblem, &[ramp, WOOD]);
    outlined(sprite)
}

/// The house with its roof on. Its lamps burn if it is `lit`.
pub(in crate::world) fn outside(design: &Design, lit: bool) -> Sprite {
    let (w, h) = (design.house.w * CELL, design.house.h * CELL + SKY);
    let eave = h - FRONT;
    let mut sprite = Sprite::new(w + 2 * EAVES, h);
    sprite.paint(EAVES, eave, w, FRONT, &|x, y, _| design.wall(x, y - eave, FRONT));
    sprite.shift(EAVES + w - 2, eave, 2, FRONT, -1);
    let lived_in = lit && design.doors.iter().any(|door| door.1);
    for x in design.windows() {
        window(&mut sprite, EAVES + x, h - 24, design.paint, lived_in);
    }
    if let Some(roofing) = &design.roofing {
        pitched_roof(&mut sprite, design, roofing, eave);
    } else if design.timber {
        tin_roof(&mut sprite, design, eave);
    } else {
        flat_roof(&mut sprite, design, eave, lived_in);
    }
    for &(x, open) in &design.doors {
        let x = EAVES + x;
        let inside = if lit { FIRE.at(3) } else { COAL.at(1) };
        doorway(&mut sprite, x, h, design.paint, open.then_some(inside));
        if design.trade != Trade::Home {
            if design.timber && design.roofing.is_none() {
                false_front(&mut sprite, design, x, eave);
            }
            awning(&mut sprite, [x - 22, eave + 3, 44, 12], design.paint);
            sprite.stamp(&sign(design.trade), x - 13, eave - 15);
        }
        yard::lantern(&mut sprite, x + 11, h - 21, lit);
        if !design.timber && design.facing.is_none() {
            sprite.art(x - 16, h - 22, ".c. 343 232 342 232 343 .32 .2.", &[RED, GOLD]);
        }
    }
    outlined(sprite)
}

/// The tall board front of a frontier shop, with a stepped top.
fn false_front(sprite: &mut Sprite, design: &Design, x: i32, eave: i32) {
    sprite.shift(x - 26, eave - 16, 58, 16, -1);
    for (half, rise) in [(28, 15), (18, 23)] {
        sprite.paint(x - half, eave - rise, half * 2, rise + 3, &|px, y, _| {
            design.wall(px, y, i32::MAX).shifted(-i32::from(px == x + half - 1 || px == x - half))
        });
        sprite.rect(x - half - 2, eave - rise - 3, half * 2 + 4, 5, WOOD.at(1));
        block(sprite, [x - half - 1, eave - rise - 2, half * 2 + 2, 3], LINEN, 4);
    }
}

/// Sheets of corrugated iron, no two of the same age.
fn tin_roof(sprite: &mut Sprite, design: &Design, eave: i32) {
    let (w, top) = (sprite.width(), SKY - 8);
    let ridge = top + (eave - top) / 4;
    let painted = if design.trade == Trade::Healing { TEAL } else { RUST };
    for x in [EAVES, w - EAVES - 3] {
        column(sprite, [x, eave, 3, FRONT - 3], WOOD, 3);
    }
    sprite.shift(0, eave, w, 6, -1);
    sprite.paint(1, top, w - 2, eave - top + 3, &|x, y, old| {
        let (course, down) = ((y - ridge).div_euclid(17), (y - ridge).rem_euclid(17));
        let sheet = pick((x + course * 6 + 6) / 15, course, design.state.variant as u32, 12);
        let rust = rough(x as f32 / 14.0, y as f32 / 12.0, 102)
            + down as f32 * 0.008
            + pick(x, y / 3, 108, 3) as f32 * 0.035;
        let ramp = match sheet {
            _ if rust > 0.86 => WOOD,
            0 | 1 => STONE,
            3 | 4 if painted == RUST => ADOBE,
            _ => painted,
        };
        let rib = [1, 0, 0, -1][x as usize % 4];
        if y > eave + sheet % 3 || x.min(w - 1 - x) < (ridge - y) / 3 {
            old
        } else if y < ridge {
            ramp.at(2 + rib.min(0))
        } else if y < ridge + 3 {
            STONE.at([5, 4, 1][(y - ridge) as usize])
        } else if x < 3 || x > w - 4 {
            WOOD.at(if x < 3 { 4 } else { 2 })
        } else if down == 0 {
            ramp.at(1 + rib.max(0))
        } else if down == 3 && x % 6 == 0 {
            ramp.at(5)
        } else if rust > 0.86 || sheet == 2 {
            ramp.at(2 + rib.max(0))
        } else {
            ramp.at(3 + if course == 0 || down > 13 { rib } else { rib.min(0) })
        }
    });
    stone_chimney(sprite, design);
}

/// Hipped at both ends, with a ragged eave.
fn pitched_roof(sprite: &mut Sprite, design: &Design, roofing: &Sprite, eave: i32) {
    let (w, top) = (sprite.width(), SKY - 10);
    let ridge = top + (eave - top) / 4;
    sprite.shift(0, eave, w, 8, -1);
    sprite.paint(1, top, w - 2, eave - top + 6, &|x, y, old| {
        let foot = eave + 2 + (smooth(x as f32 / 5.0, 0.0, 109) * 3.0) as i32;
        let (from_end, hip) = (x.min(w - 1 - x), 14 * (foot - y) / (foot - ridge).max(1));
        let hip = if y < ridge { 14 * (y - top) / (ridge - top).max(1) } else { hip };
        let ink = roofing.tiled(x, y - ridge);
        match foot - y {
            ..0 => old,
            _ if from_end < (top + 3 - y) => old,
            0 => ink.shifted(-3),
            1 => ink.shifted(-1),
            _ if from_end == hip || y == ridge && from_end > hip => ink.shifted(1),
            _ if from_end < hip => ink.shifted(if x < w / 2 { 0 } else { -2 }),
            _ => ink.shifted(-i32::from(y < ridge || y == ridge + 1)),
        }
    });
    stone_chimney(sprite, design);
}

fn stone_chimney(sprite: &mut Sprite, design: &Design) {
    let [x, y] = design.chimney();
    sprite.shift(EAVES + x, SKY + y + 12, 9, 13, -1);
    block(sprite, [EAVES + x - 4, SKY + y + 2, 9, 20], STONE, 3);
    sprite.paint(EAVES + x - 4, SKY + y + 4, 9, 18, &|x, y, ink| {
        ink.shifted(-i32::from(y % 3 == 0 || (x + y / 3 * 2) % 4 == 0))
    });
    sprite.art(EAVES + x - 5, SKY + y, "55555555554 54000000043 44444444443 22222222221", &[STONE]);
}

/// A mud roof sunk behind a rounded parapet, with the ends of its beams showing below.
fn terrace(sprite: &mut Sprite, [x, y, w, h]: [i32; 4], walls: Ramp) {
    block(sprite, [x, y, w, h], walls, 5);
    sprite.rect(x + 3, y + 3, w - 6, h - 7, walls.at(2));
    sprite.paint(x + 5, y + 8, w - 8, h - 12, &|x, y, _| {
        let wear = rough(x as f32 / 17.0, y as f32 / 7.0, 103);
        let seam = y % 6 == 0 && pick(x / 7, y, 104, 3) == 0;
        CLAY.at(2
            + i32::from(wear + ((x + y) & 1) as f32 * 0.05 > 0.3 && !seam)
            + i32::from(wear > 0.75))
    });
    sprite.rect(x + 4, y + 3, w - 7, 4, walls.at(3));
    // Mud has no sharp corners, and no two stretches of it are the same height.
    for (side, corner) in [(1, x), (-1, x + w - 1)] {
        for [east, south] in [[0, 0], [1, 0], [0, 1]].iter() {
            sprite.set(corner + side * east, y + south, Ink::CLEAR);
        }
    }
    sprite.paint(x + 1, y + h - 6, w - 2, 8, &|px, py, old| {
        let swell = i32::from(smooth(px as f32 / 11.0, 0.0, 105) > 0.5)
            + i32::from((px - x).min(x + w - px) < 12);
        match py - (y + h - 4) + swell {
            0..2 => walls.at(5),
            2..4 => walls.at(4),
            4.. => walls.at(3 + i32::from(walls == LINEN || (px + py) & 1 == 0)),
            _ => old,
        }
    });
    for beam in (x + 5..x + w - 5).step_by(12) {
        sprite.shift(beam + 1, y + h + 5, 3, 4, -1);
        sprite.art(beam, y + h + 2, ".43. 4532 3321 .11.", &[WOOD]);
    }
}

fn flat_roof(sprite: &mut Sprite, design: &Design, eave: i32, lit: bool) {
    let (w, top, state) = (sprite.width() - 2 * EAVES, SKY - 8, design.state);
    terrace(sprite, [EAVES, top, w, eave - top], design.walls);
    let mut free = EAVES + 8;
    if w > 8 * CELL {
        let (loft, foot) = (56 + state.pick(0, 3) * 8, eave - 20);
        sprite.shift(free + 3, top + 3, loft + 3, foot - top + 1, -1);
        let mut storey = Sprite::new(loft + 2, foot + 1);
        storey.paint(1, foot - 22, loft, 22, &|x, y, _| design.wall(x + 300, y + 22 - foot, 22));
        terrace(&mut storey, [1, 1, loft, foot - 23], design.walls);
        window(&mut storey, 18, foot - 15, design.paint, lit);
        block(&mut storey, [loft - 19, foot - 14, 9, 14], design.paint, 2);
        sprite.stamp(&outlined(storey), free - 1, 0);
        free += loft + 3;
        for y in (foot - 28..foot + 2).step_by(3) {
            sprite.art(free - 9, y, "4....3 444443 411113", &[WOOD]);
        }
    }
    let things: [fn(PropState) -> Sprite; 5] =
        [flat::rug, yard::pots, yard::barrel, yard::sacks, yard::packing_case];
    for i in 0.. {
        let thing = things[(state.variant + i) as usize % things.len()](PropState {
            variant: state.variant + i,
            ..state
        });
        if free + thing.width() > w - 16 || eave - top < 36 {
            break;
        }
        let foot = top + 26 + state.pick(i + 5, (eave - top - 44).max(1));
        sprite.shift(free + 3, foot - 4, thing.width() - 1, 5, -1);
        sprite.stamp(&thing, free, foot - thing.height());
        free += thing.width() + 3 + state.pick(i + 15, 14);
    }
    let [x, y] = design.chimney();
    sprite.shift(EAVES + x, SKY + y + 10, 8, 9, -1);
    block(sprite, [EAVES + x - 4, SKY + y + 3, 9, 14], design.walls, 3);
    sprite.art(EAVES + x - 4, SKY + y, "555555554 540000043 555555554 222222221", &[design.walls]);
}
