//! Market stalls. Each has one of five trades, under one of three kinds of shade.

use super::landmark::DYES;
use super::{PropState, block, column, flat, house, outlined, picture, yard};
use crate::canvas::Sprite;
use crate::palette::*;

/// There is room to walk under it.
pub(super) fn stall(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(40, 44);
    let dye = DYES[state.variant as usize % 4];
    let mut shade = Sprite::new(40, 20);
    let poles: &[_] = match state.variant % 3 {
        0 => {
            house::awning(&mut shade, [1, 3, 38, 15], dye);
            &[[2, 44], [36, 44], [5, 28], [33, 28]]
        }
        1 => {
            parasol(&mut shade, dye);
            &[[19, 33]]
        }
        _ => {
            thatch(&mut shade, state);
            &[[3, 43], [34, 41]]
        }
    };
    for &[x, foot] in poles {
        column(&mut sprite, [x, 10, 2, foot - 10], WOOD, 2);
    }
    wares(&mut sprite, state);
    sprite.stamp(&outlined(shade), 0, 0);
    sprite
}

fn parasol(sprite: &mut Sprite, dye: Ramp) {
    for (gore, x) in (0..).zip([2, 8, 16, 24, 32]) {
        let cloth = if gore % 2 == 0 { dye.at(4 - gore / 2) } else { LINEN.at(5 - gore / 2) };
        let droop = |x: i32| 17 - (x - 20) * (x - 20) / 60;
        let next = (x + if gore == 0 { 6 } else { 8 }).min(38);
        sprite.polygon(&[[20, 2], [x, droop(x)], [next, droop(next)]], cloth);
    }
    sprite.art(19, 1, "43 32", &[GOLD]);
}

fn thatch(sprite: &mut Sprite, state: PropState) {
    for x in 1..39 {
        let (top, length) = (5 - x / 13 + state.pick(x, 2), 10 + state.pick(x + 40, 4));
        sprite.paint(x, top, 1, length, &|_, y, _| match y - top {
            2 | 7 => WOOD.at(2),
            down => GOLD.at(2 + state.pick(x + down / 5 * 80, 3)),
        });
    }
}

fn wares(sprite: &mut Sprite, state: PropState) {
    let other = |by: i32| PropState { variant: state.variant + by, ..state };
    let table = |sprite: &mut Sprite| {
        let mut table = Sprite::new(32, 17);
        block(&mut table, [1, 1, 30, 8], WOOD, 4);
        table.art(2, 9, "32........................32 ".repeat(7).as_str(), &[WOOD]);
        sprite.stamp(&outlined(table), 4, 26);
    };
    match state.variant % 5 {
        0 => {
            table(sprite);
            for (i, x) in (0..).zip([6, 15, 24]) {
                let fruit = [RED, GOLD, LEAF, PLUM][(state.variant + i) as usize % 4];
                let rows = "..43... .43243. 4324324 ededddc .ccccb.";
                sprite.stamp(&picture(rows, &[fruit, WOOD]), x, 25 + i % 2);
            }
        }
        1 => {
            sprite.stamp(&yard::pots(state), 5, 22);
            sprite.stamp(&yard::pots(other(3)), 20, 26);
            sprite.stamp(&yard::pots(other(1)), 8, 32);
        }
        2 => {
            sprite.stamp(&flat::rug(state), 5, 27);
            for (i, x) in (1..).zip([7, 12, 28]) {
                let mut bolt = Sprite::new(7, 17);
                column(&mut bolt, [1, 1, 5, 15], DYES[(state.variant + i) as usize % 4], 3);
                bolt.art(1, 1, ".444. 42124 .333.", &[LINEN]);
                sprite.stamp(&outlined(bolt), x, 18 + i % 2 * 2);
            }
        }
        3 => {
            sprite.stamp(&yard::barrel(other(1)), 24, 22);
            sprite.stamp(&yard::sacks(state), 6, 24);
            sprite.stamp(&yard::sacks(state).flipped(), 15, 31);
        }
        _ => {
            table(sprite);
            let irons = "..........3443......... 4444443ccb42.3.44444433 ....2.ccbb3443.....2.cb";
            sprite.stamp(&picture(irons, &[STEEL, WOOD]), 7, 28);
            for x in [9, 26] {
                yard::lantern(sprite, x, 17, false);
            }
        }
    }
}
