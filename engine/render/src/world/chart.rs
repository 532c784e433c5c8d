//! A ranger's chart of a place, in ink on paper.

use super::plan::Plan;
use super::tile::{Role, Tile};
use crate::canvas::{Frame, Sprite};
use crate::noise::{bayer, pick, smooth};
use crate::palette::*;
use dryfork_core::Game;

/// The side of a cell on the chart, in pixels.
const SIDE: i32 = 8;

/// The cells of the current place that have been `seen`, with no border, so that the width over
/// the place's size is the pixels to a cell. The page marks the party.
pub fn chart(game: &Game, seen: impl Fn(u8, u8) -> bool) -> Frame {
    Frame::from_sprite(&draw(&Plan::of(game), &|x, y| seen(x as u8, y as u8)))
}

pub(super) fn draw(plan: &Plan, seen: &dyn Fn(i32, i32) -> bool) -> Sprite {
    let (w, h) = (plan.width * SIDE, plan.height * SIDE);
    let seen: Vec<bool> =
        (0..plan.width * plan.height).map(|i| seen(i % plan.width, i / plan.width)).collect();
    let tile_at = |x: i32, y: i32| {
        let at = (y.clamp(0, h - 1) / SIDE * plan.width + x.clamp(0, w - 1) / SIDE) as usize;
        seen[at].then(|| plan.spots[at].tile)
    };
    let near_seen: Vec<bool> = (0..plan.width * plan.height)
        .map(|i| {
            let (x, y) = (i % plan.width - 1, i / plan.width - 1);
            (0..9).any(|j| tile_at((x + j % 3) * SIDE, (y + j / 3) * SIDE).is_some())
        })
        .collect();
    let mut sheet = Sprite::new(w, h);
    sheet.paint(0, 0, w, h, &|x, y, _| {
        let folded = (x == w / 2 || y == h / 2) && (x + y) & 1 == 0;
        let blank = LINEN.at(3 - i32::from(folded || pick(x / 2, y, 140, 160) == 0));
        if !near_seen[(y / SIDE * plan.width + x / SIDE) as usize] {
            return blank;
        }
        // The pen wavers, and what is known fades out rather than ending at a cell's edge.
        let waver = (smooth(x as f32 / 9.0, y as f32 / 9.0, 142) * 4.0 - 2.0) as i32;
        let tile_at = |x, y| tile_at(x + waver, y - waver);
        let fringe = (bayer(x, y) * 7.0) as i32;
        let known = || {
            [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .any(|(dx, dy)| tile_at(x + dx * fringe, y + dy * fringe).is_some())
        };
        let Some(tile) = tile_at(x, y) else {
            return blank.shifted(known().into());
        };
        let edge = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .any(|(dx, dy)| tile_at(x + dx, y + dy).is_some_and(|other| other != tile));
        wash(tile, edge, x, y).unwrap_or(LINEN.at(4 - i32::from(folded)))
    });
    for (i, spot) in (0..).zip(&plan.spots).filter(|(i, _)| seen[*i as usize]) {
        let (rows, ramp) = symbol(spot.role, spot.tile);
        sheet.art(i % plan.width * SIDE, i / plan.width * SIDE, rows, &[ramp, LINEN]);
    }
    sheet
}

/// The hatching or colour that covers a tile, at one pixel of it.
fn wash(tile: Tile, edge: bool, x: i32, y: i32) -> Option<Ink> {
    let pen = WOOD.at(1);
    match tile {
        Tile::Mesa | Tile::Adobe | Tile::Bulkhead if edge => Some(pen),
        Tile::Mesa => Some(if (x + y) % 3 == 0 { ADOBE.at(2) } else { ADOBE.at(4) }),
        Tile::Adobe => Some(if (x - y) % 3 == 0 { pen } else { LINEN.at(2) }),
        Tile::Bulkhead => Some(LINEN.at(if (x + y) % 4 == 0 { 1 } else { 3 })),
        Tile::Water | Tile::Ford => {
            Some(BLUE.at(if edge { 2 } else { 4 + i32::from((x / 2 + y) % 4 == 0) }))
        }
        Tile::Road | Tile::Street | Tile::Bridge if edge => ((x + y) % 4 < 3).then_some(WOOD.at(3)),
        Tile::Road | Tile::Street | Tile::Bridge => Some(SAND.at(4)),
        Tile::Planks | Tile::Counter | Tile::Cot => Some(SAND.at(4 + i32::from(y % 2 == 0))),
        Tile::Gravel => (pick(x, y, 141, 6) == 0).then_some(LINEN.at(2)),
        Tile::Hardpan => (x % 4 < 2 && (y + x / 4) % 4 == 0).then_some(LINEN.at(3)),
        Tile::Salt | Tile::Concrete => Some(LINEN.at(5)),
        _ => None,
    }
}

fn symbol(role: Role, tile: Tile) -> (&'static str, Ramp) {
    match (role, tile) {
        (_, Tile::Town) => {
            ("...11... ..1221.. .122221. 11111111 .1ffff1. .1f11f1. .1f11f1. .111111.", RED)
        }
        (_, Tile::Cave) => ("..2222.. .222222. 22200222 22000022 22000022 22000022 22000022", RED),
        (Role::Shop, _) => {
            ("..1111.. .144331. 14411331 14314321 13314221 13311221 .132221. ..1111..", GOLD)
        }
        (Role::Healer, _) => {
            ("..2222.. ..2332.. 22233222 23333332 23333332 22233222 ..2332.. ..2222..", RED)
        }
        (Role::Scene, _) if tile != Tile::Person => {
            ("..2222.. .22..22. .....22. ....22.. ...22... ........ ...22...", BLUE)
        }
        (Role::Recruit | Role::Scene, _) => {
            ("...22... ..2222.. ...22... .222222. 2.2222.2 ..2222.. ..2..2.. ..2..2..", BLUE)
        }
        (Role::Fight, _) => {
            (".111111. 11111111 1ff11ff1 1ff11ff1 11111111 .11ff11. .111111. .1.11.1.", RED)
        }
        (Role::Loot, _) => ("22....22 222..222 .222222. ..2222.. .222222. 222..222 22....22", RED),
        (Role::Exit, _) => {
            ("...22... ..2332.. .233332. 233ff332 233ff332 .233332. ..2332.. ...22...", TEAL)
        }
        (Role::Goal, _) => {
            ("...22... ...22... ..2332.. .234332. 23453332 23433332 .233332. ..2222..", WATER)
        }
        (Role::Lock, _) | (_, Tile::Door | Tile::Gate) => {
            ("..1111.. .1....1. .1....1. 11111111 111ff111 111ff111 11111111", STEEL)
        }
        (_, Tile::Cactus) => (". ...2 .2.2 .222.2 ...222 ...2 ...2", LEAF),
        (_, Tile::DeadTree) => (". .2.2.2 ..222 ...2 ...2 ..222", WOOD),
        (_, Tile::Scrub) => (". . . .3.3.3 ..333", SAGE),
        (_, Tile::Fence) => (". . ...22 ..2222 ..2222 ...22", WOOD),
        (_, Tile::Boulder | Tile::Rubble) => (". . ..222 .2dd22 .2d222 .22222", WOOD),
        (_, Tile::Well | Tile::Pump | Tile::Counter | Tile::Cot | Tile::Person | Tile::Console) => {
            (". ..2222 .2....2 .2.22.2 .2....2 ..2222", WOOD)
        }
        _ => ("", WOOD),
    }
}
