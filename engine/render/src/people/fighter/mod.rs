//! A person in a fight, facing right: drawn heads and coats on jointed limbs.

mod parts;

use super::look::{Armour, Build, Coat, Hat, Look, Mark, Weapon};
use crate::brush::{Brush, Point};
use crate::canvas::Sprite;
use crate::palette::*;

/// Every fighter, human or not, is drawn on a sprite of this size, centred and feet down.
pub(crate) const FIGHTER_SIZE: Point = [72, 56];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Ready,
    /// Ready, at the bottom of a breath.
    Breathe,
    /// Taking aim, or drawing back for a blow.
    Aim,
    /// The kick of the gun, or the blow itself.
    Strike,
    /// Busy with the weapon.
    Tend,
    Hurt,
    Run,
    Stride,
    Kneel,
    Down,
}

/// A fighter's height, and where the muzzle of their gun is from the point between their feet.
pub(crate) fn measure(look: &Look) -> (i32, Point) {
    (if look.hat == Hat::None { 48 } else { 51 }, [if look.has_long_gun() { 23 } else { 22 }, -32])
}

/// The near elbow and hand, and the way that the weapon points.
fn grip(look: &Look, pose: Pose) -> [Point; 3] {
    let armed = match look.weapon {
        Weapon::Pistol => 0,
        Weapon::Rifle | Weapon::Carbine => 1,
        _ => 2,
    };
    match (pose, armed) {
        (Pose::Aim, 0) => [[40, 26], [46, 25], [8, 0]],
        (Pose::Strike, 0) => [[39, 26], [44, 23], [8, -4]],
        (Pose::Aim, 1) => [[34, 30], [40, 26], [8, 0]],
        (Pose::Strike, 1) => [[32, 30], [38, 26], [8, -2]],
        (Pose::Aim, _) => [[27, 23], [27, 16], [-5, -7]],
        (Pose::Strike, _) => [[40, 28], [47, 29], [8, 1]],
        (Pose::Tend | Pose::Kneel, _) => [[35, 32], [42, 30], [8, -8]],
        (Pose::Hurt, _) => [[33, 32], [40, 29], [8, 8]],
        (Pose::Down, _) => [[33, 31], [34, 37], [0, 8]],
        (_, 0) => [[33, 32], [40, 32], [8, 0]],
        (_, 1) => [[30, 31], [36, 34], [8, -4]],
        _ => [[32, 32], [39, 33], [6, -5]],
    }
}

/// The far knee and ankle, and then the near ones.
fn footing(pose: Pose) -> [Point; 4] {
    match pose {
        Pose::Run => [[44, 43], [45, 51], [31, 45], [24, 46]],
        Pose::Stride => [[35, 45], [34, 52], [40, 43], [34, 47]],
        Pose::Kneel => [[45, 44], [44, 52], [33, 52], [25, 52]],
        Pose::Down => [[42, 44], [36, 51], [34, 45], [33, 52]],
        Pose::Aim | Pose::Strike => [[43, 44], [43, 52], [31, 45], [27, 52]],
        _ => [[41, 45], [41, 52], [32, 45], [30, 52]],
    }
}

/// A person in one pose, on a sprite of 72 by 56.
pub fn fighter(look: &Look, pose: Pose) -> Sprite {
    let melee = matches!(look.weapon, Weapon::None | Weapon::Club | Weapon::Knife);
    let (drop, lean) = match pose {
        Pose::Breathe => (1, 0),
        Pose::Aim => (1, -i32::from(melee)),
        Pose::Strike => (1, if melee { 2 } else { 0 }),
        Pose::Hurt => (1, -2),
        Pose::Run | Pose::Stride => (i32::from(pose == Pose::Run), 1),
        Pose::Kneel => (8, 1),
        _ => (0, 0),
    };
    let mut sprite = Sprite::new(FIGHTER_SIZE[0], FIGHTER_SIZE[1]);
    legs(&mut sprite, look, pose, drop);
    sprite.stamp(&upper_body(look, pose), 0, drop);
    sprite.lean(36 + drop, lean);
    if pose == Pose::Down {
        let fallen = sprite.toppled();
        sprite = Sprite::new(FIGHTER_SIZE[0], FIGHTER_SIZE[1]);
        if look.hat != Hat::Hood {
            sprite.art(1, 45, parts::hat(look.hat), &[look.hat_colour, COAL]);
        }
        sprite.part(&|body| body.stamp(&fallen, 14, FIGHTER_SIZE[1] + 1 - fallen.height()));
    }
    sprite.outline();
    sprite
}

fn legs(sprite: &mut Sprite, look: &Look, pose: Pose, drop: i32) {
    let [far_knee, far_ankle, knee, ankle] = footing(pose);
    let thigh = if look.build == Build::Broad { 7 } else { 6 };
    let hem = (48 + drop).min(53);
    let flap = match pose {
        Pose::Run | Pose::Stride => 6,
        Pose::Down => -4,
        _ => drop.min(2),
    };
    let coat = look.coat_colour;
    if look.coat == Coat::Duster {
        sprite.polygon(
            &[[32, 36 + drop], [41, 36 + drop], [42 - flap.abs() / 2, hem - 1], [30, hem]],
            coat.at(1),
        );
    }
    for (hip, knee, ankle, shade) in [(38, far_knee, far_ankle, 2), (34, knee, ankle, 3)] {
        sprite.part(&|leg| {
            let shin = [(knee[0] + ankle[0]) / 2, (knee[1] + ankle[1] + 1) / 2];
            leg.limb([hip, 37 + drop], knee, [thigh, 5], look.trousers.at(shade));
            leg.limb(knee, shin, [5, 4], look.trousers.at(shade));
            leg.limb(shin, ankle, [4, 4], WOOD.at(2));
            leg.art(ankle[0] - 2, ankle[1], "2321 222233 11.1111", &[WOOD]);
        });
    }
    sprite.part(&|skirt| match look.coat {
        Coat::Duster => {
            let top = 35 + drop;
            skirt.polygon(
                &[[31, top], [36, top], [34 - flap / 2, hem], [26 - flap, hem - flap.max(0)]],
                coat.at(3),
            );
            skirt.line(33, top + 2, 30 - flap, hem - 1 - flap.max(0) / 2, coat.at(2));
            skirt.line(36, top, 34 - flap / 2, hem, coat.at(2));
            skirt.line(31, top, 26 - flap, hem - flap.max(0), coat.at(4));
        }
        Coat::Apron => skirt
            .polygon(&[[35, 35 + drop], [42, 35 + drop], [43, hem - 3], [35, hem - 2]], coat.at(3)),
        _ => {}
    });
}

fn upper_body(look: &Look, pose: Pose) -> Sprite {
    let [elbow, hand, aim] = grip(look, pose);
    let girth = 4 + i32::from(look.build == Build::Broad);
    let arm = |sprite: &mut Sprite, [shoulder, elbow, hand]: [Point; 3], shade| {
        sprite.limb(shoulder, elbow, [girth + 1, girth], look.sleeves().at(shade));
        sprite.limb(elbow, hand, [girth, 3], look.sleeves().at(shade));
        sprite.art(hand[0] - 1, hand[1] - 1, "454 443 332", &[look.skin]);
    };
    let far_hand = match pose {
        Pose::Down => [39, 35],
        _ if look.has_long_gun() => [hand[0] + 9, hand[1] + aim[1]],
        Pose::Tend | Pose::Kneel => [46, 30],
        Pose::Hurt => [47, 22],
        _ => [42, 37],
    };
    let mut sprite = Sprite::new(FIGHTER_SIZE[0], FIGHTER_SIZE[1]);
    arm(&mut sprite, [[39, 26], [42, 31], far_hand], 2);
    sprite.part(&|torso| {
        let ramps = [look.coat_colour, look.shirt, WOOD];
        torso.panel(27, 22, parts::COATS, look.coat as usize, &ramps);
        if look.coat != Coat::Poncho && look.armour != Armour::None {
            let plate = look.armour == Armour::Plate;
            torso.panel(
                33,
                25,
                parts::ARMOUR,
                usize::from(plate),
                &[if plate { STEEL } else { WOOD }],
            );
        }
        match look.build {
            Build::Slim => {}
            Build::Medium => torso.widen(34, -1),
            Build::Broad => {
                torso.widen(34, -2);
                torso.widen(37, 1);
            }
        }
        if look.has(Mark::Coil) {
            torso.limb([39, 23], [33, 35], [3, 3], RUST.at(4));
        }
        if look.has(Mark::Medic) {
            torso.art(28, 34, "44444 44d43 4ddd3 44d43 33332", &[LINEN, RED]);
        }
    });
    if let Some(scarf) = look.scarf {
        sprite.panel(26, 21, parts::SCARF, usize::from(pose != Pose::Ready), &[scarf]);
    }
    sprite.part(&|sprite| head(sprite, look, pose));
    if pose != Pose::Down {
        sprite.part(&|sprite| weapon(sprite, look.weapon, hand, aim));
    }
    sprite.part(&|sprite| arm(sprite, [[33, 26], elbow, hand], 3));
    if look.coat == Coat::Poncho {
        sprite.art(27, 22, parts::PONCHO_SHOULDER, &[look.coat_colour, look.shirt]);
    }
    sprite
}

fn head(sprite: &mut Sprite, look: &Look, pose: Pose) {
    let hat = if pose == Pose::Down && look.hat != Hat::Hood { Hat::None } else { look.hat };
    let shut = matches!(pose, Pose::Hurt | Pose::Down);
    let face = if shut { 2 } else { usize::from(look.woman) };
    sprite.panel(31, 11, parts::HEADS, face, &[look.skin, COAL, SALT]);
    sprite.panel(31, 17, parts::BEARDS, look.beard as usize, &[look.hair_colour, look.skin]);
    sprite.panel(28, 7, parts::HAIR, look.hair_shown() as usize, &[look.hair_colour]);
    let marks = [Mark::Spectacles, Mark::Goggles, Mark::Eyepatch, Mark::Mask, Mark::Cyborg];
    let ramps = [GOLD, RUST, COAL, look.scarf.unwrap_or(RED), STEEL];
    for (which, (mark, ramp)) in marks.into_iter().zip(ramps).enumerate() {
        if look.has(mark) {
            sprite.panel(31, 12, parts::TRAPPINGS, which, &[ramp, WATER, FIRE]);
        }
    }
    if hat != Hat::None {
        sprite.shift(31, 14, 12, 2, -1);
        let band = if look.hat_colour == COAL { RED } else { COAL };
        sprite.art(24, 5, parts::hat(hat), &[look.hat_colour, band]);
    }
}

fn weapon(sprite: &mut Sprite, weapon: Weapon, [x, y]: Point, [dx, dy]: Point) {
    let along = |eighths: i32| [x + dx * eighths / 8, y + dy * eighths / 8];
    let (butt, rows) = match weapon {
        Weapon::None => return,
        Weapon::Club => {
            sprite.limb(along(-3), along(14), [2, 3], STEEL.at(3));
            return sprite.limb(along(13), along(15), [4, 4], STEEL.at(2));
        }
        Weapon::Knife => return sprite.limb(along(1), along(10), [3, 1], STEEL.at(4)),
        Weapon::Pistol => (1, ".3.........3 ..4545555444 .c3432222222 cc.22 cb"),
        Weapon::Rifle => (
            7,
            "........3................3 .......EE44455555444444444 ddddddcDDCdddddddc22222 cccccb.2.2bbbbbbb bbb.....22",
        ),
        Weapon::Carbine => (
            7,
            "........33.........3 .......344444444344444 3333333222222222222 22...2.cc.22 2......cb.22 ..........221",
        ),
    };
    let mut level = Sprite::new(26, 6);
    level.art(0, 0, rows, &[STEEL, WOOD, GOLD]);
    // Shearing keeps the pixels crisp, as turning would not.
    let squeeze = 8 + dy.abs() / 3;
    sprite.paint(x - butt, y - 24, 26, 48, &|px, py, _| {
        level.get((px - x) * squeeze / 8 + butt, py - y + 3 - ((px - x) * dy + 4).div_euclid(8))
    });
}
