//! The neck and shoulders of a portrait.

use super::{MIDDLE, Person, SIZE};
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::palette::*;
use crate::people::look::{Armour, Coat, Mark};

pub(super) fn draw(bust: &mut Sprite, person: &Person) {
    let Person { look, half, .. } = *person;
    let neck = half - 6 - i32::from(look.woman);
    let breadth = half * 3 - 12;
    let front = MIDDLE + person.turn.min(4) / 2;
    let coat = look.coat_colour;
    bust.paint(0, 35, SIZE, SIZE, &|x, y, old| {
        let (across, side) = ((2 * (x - MIDDLE) + 1).abs() / 2, i32::from(x > front + 4));
        let opening = (2 * (x - front) + 1).abs() / 2;
        let down = y - 46 - across / 3 - (across - breadth + 6).max(0).pow(2) / 6;
        if across < neck && y < 55 - opening * 3 / 4 {
            return look.skin.at(3 - i32::from(x > front));
        }
        if down < 0 {
            return old;
        }
        let seam = across == breadth - 6 - (y - 52) / 5;
        let shade = 3 + i32::from(down < 2) - side - i32::from(seam);
        let lapel = neck + 2 - (y - 48) / 3;
        match look.coat {
            Coat::Poncho if y > 56 - opening * 3 / 4 => match (y + opening / 2) % 11 {
                6 => look.shirt.at(shade + 1),
                7 | 8 if (x + y) % 4 < 2 => look.shirt.at(shade),
                _ => coat.at(3 + i32::from(down < 2) - side),
            },
            Coat::Apron if y > 59 && opening < 14 || (10..14).contains(&opening) => {
                coat.at(shade - i32::from(opening == 13))
            }
            Coat::Vest if opening >= lapel && across < breadth - 7 => {
                coat.at(shade - i32::from(opening == lapel))
            }
            Coat::Jacket | Coat::Duster if opening >= lapel => {
                let edge = lapel + 6 - (y - 55).abs() / 3;
                coat.at(shade + i32::from(opening < edge) - 2 * i32::from(opening == edge))
            }
            _ if x == front && y % 4 == 2 => WOOD.at(1),
            _ => look.shirt.at(shade - i32::from(x == front + 1)),
        }
    });
    armour(bust, person, breadth);
    if look.coat == Coat::Duster {
        bust.part(&|collar| {
            for (side, shade) in [(-1, 4), (1, 2)] {
                let at =
                    |across: i32, y| [MIDDLE + side * (neck + across) - i32::from(side < 0), y];
                collar.polygon(&[at(0, 44), at(7, 39), at(6, 49), at(-1, 55)], coat.at(shade));
                collar.polygon(&[at(0, 43), at(5, 40), at(0, 50)], coat.at(shade - 1));
            }
        });
    }
    if look.has(Mark::Sling) || look.has_long_gun() {
        bust.part(&|sling| {
            sling.limb([MIDDLE + 14, 51], [MIDDLE + 3, 66], [4, 4], WOOD.at(2));
            sling.art(MIDDLE + 7, 56, "443 4.2 322", &[GOLD]);
        });
    }
    if look.has(Mark::Coil) {
        for turn in 0..4 {
            let x = MIDDLE - 24 + turn * 3;
            bust.part(&|wire| {
                wire.limb([x + 3, 52 - turn], [x, 57], [2, 2], RUST.at(4));
                wire.limb([x, 57], [x + 1, 64], [2, 2], RUST.at(3));
            });
        }
        if person.moment.habit == 1 {
            bust.art(MIDDLE - 20, 52, "..4.. ..5.. 45554 ..5.. ..4..", &[FIRE]);
        }
    }
    if look.has(Mark::Medic) {
        bust.art(MIDDLE - 21, 56, ".44444. 444d443 44ddd43 444c433 .33333.", &[SALT, RED]);
    }
    if let Some(cloth) = look.scarf {
        let lift = person.moment.habit * 2;
        bust.part(&|scarf| {
            let (knot, tip) = ([MIDDLE - neck - 1, 47], [MIDDLE - neck - 8 - lift, 56 - lift * 2]);
            scarf.polygon(
                &[knot, [tip[0] + 1, 49 - lift], tip, [knot[0] - 2, 53 - lift / 2]],
                cloth.at(3),
            );
            scarf.line(knot[0], knot[1] + 1, tip[0] + 2, tip[1] - 2, cloth.at(2));
            scarf
                .polygon(&[[MIDDLE - neck, 49], [MIDDLE + neck, 49], [front + 1, 60]], cloth.at(2));
            scarf.line(MIDDLE - neck + 2, 52, front, 57, cloth.at(3));
            scarf.limb([MIDDLE + neck, 46], [front + 1, 51], [4, 5], cloth.at(2));
            scarf.limb([MIDDLE - neck - 1, 46], [front, 51], [4, 5], cloth.at(3));
        });
    }
}

fn armour(bust: &mut Sprite, person: &Person, breadth: i32) {
    let rows = match person.look.armour {
        Armour::None => return,
        Armour::Hide => {
            "......44443 ..444433332 44333e33e32 333e3333322 3e333322221 3332222111. 22211......"
        }
        Armour::Plate => {
            "......EFFED ..EFFEEDDDC EFEDDBDDBDC DDDDDCCCCBB BBBBBBBBBAA EEDBEDDBDC. DDCBDCCBCB. BBBABBBA..."
        }
    };
    bust.part(&|pads| {
        pads.art(MIDDLE - breadth + 1, 51, rows, &[WOOD, LINEN, STEEL]);
        let mut other = pads.flipped();
        other.shift(0, 0, SIZE, SIZE, -1);
        pads.stamp(&other, 0, 0);
    });
}
