//! What is drawn over a fight: gunfire, numbers, health bars and pointers.

use super::actors::{Actor, between};
use super::layout::Layout;
use super::script::{Act, IMPACT};
use super::{FightScene, FightShot, Who};
use crate::brush::Point;
use crate::canvas::{Frame, Sprite};
use crate::noise::{ease, unit, wave};
use crate::palette::*;
use font8x8::legacy::BASIC_LEGACY;

/// The colour of the ring and the pointer of someone who is picked out.
fn highlight(actor: &Actor, shot: &FightShot) -> Option<Ramp> {
    match actor.who {
        _ if actor.fighter.fell_at.is_some() => None,
        Who::Member(index) => (shot.asking?.index() == index).then_some(GOLD),
        Who::Monster(group, _) => (usize::from(shot.target?) == group + 1).then_some(RED),
    }
}

pub(super) fn rings(frame: &mut Frame, actors: &[Actor], shot: &FightShot) {
    for actor in actors {
        let Some(ramp) = highlight(actor, shot) else { continue };
        for step in 0..120 {
            let turn = step as f32 / 120.0;
            let (x, y) = (
                actor.feet[0] + (wave(turn) * 18.5) as i32,
                actor.feet[1] - 1 + (wave(turn + 0.25) * 5.5) as i32,
            );
            frame.set(x, y + 1, ramp.at(1).rgb());
            frame.set(x, y, ramp.at(if ramp == GOLD { 5 } else { 3 }).rgb());
        }
    }
}

impl FightScene {
    /// The health bars that must not be hidden, the pointers, and the number in each crowd that is too great to draw.
    pub(super) fn show_marks(
        &self,
        frame: &mut Frame,
        actors: &[Actor],
        act: Option<Act>,
        shot: &FightShot,
    ) {
        let bob = if shot.still { 0 } else { (wave(shot.time * 1.3) * 1.9) as i32 };
        for actor in actors.iter().filter(|actor| !actor.fighter.dead) {
            let [x, y] = actor.feet;
            if let Some(act) = act.filter(|act| act.involves(actor.who)) {
                bar(frame, actor, act.hp_of(actor.who, 0, 0.0));
            }
            if let Some(ramp) = highlight(actor, shot) {
                emblem(
                    frame,
                    [x, y - actor.stature - 7 + bob],
                    "555555544 .4444443. ..44443.. ...443... ....3....",
                    ramp,
                );
            }
        }
        for (group, crowd) in self.groups.iter().enumerate() {
            let alive = crowd.fighters.iter().filter(|fighter| !fighter.dead).count();
            let hindmost =
                actors.iter().find(|actor| matches!(actor.who, Who::Monster(of, _) if of == group));
            if let Some(actor) = hindmost
                .filter(|_| self.ranks.is_none() && alive > Layout::crowd(self.groups.len()))
            {
                let above = [actor.feet[0], actor.feet[1] - actor.stature - 16];
                write(frame, above, &number(b'x', alive as u32), LINEN, 1);
            }
        }
    }
}

/// What has just been lost, from `before`, shows pale.
pub(super) fn bar(frame: &mut Frame, actor: &Actor, before: u32) {
    const LENGTH: u32 = 20;
    let full = actor.fighter.full_hp.max(1);
    let [now, was] = [actor.fighter.hp, before]
        .map(|hp| hp.min(full).saturating_mul(LENGTH).div_ceil(full) as i32);
    let ramp = match actor.who {
        Who::Monster(..) => RED,
        Who::Member(_) if now <= 5 => RED,
        Who::Member(_) if now <= 10 => GOLD,
        Who::Member(_) => LEAF,
    };
    for y in 0..4 {
        for x in -1..=LENGTH as i32 {
            let ink = match x {
                -1 | 20 if y % 3 == 0 => continue,
                _ if x == -1 || x == LENGTH as i32 || y % 3 == 0 => COAL.at(0),
                _ if x < now => ramp.at(5 - y),
                _ if x < was => LINEN.at(5),
                _ => COAL.at(3),
            };
            frame.set(actor.feet[0] - 10 + x, actor.feet[1] + 3 + y, ink.rgb());
        }
    }
}

pub(super) fn play(frame: &mut Frame, actors: &[Actor], act: Act, shot: &FightShot) -> Option<()> {
    let find = |who| actors.iter().find(|actor| actor.who == who);
    let progress = shot.progress;
    let since = (progress - IMPACT) / (1.0 - IMPACT);
    // It starts on the figure itself, or it would seem to belong to whoever stands behind.
    let over = |actor: &Actor, age: f32| {
        [actor.feet[0], actor.feet[1] - actor.stature / 2 - 13 - (ease(age * 3.0) * 12.0) as i32]
    };
    let members = || {
        actors
            .iter()
            .filter(|actor| matches!(actor.who, Who::Member(_)) && actor.fighter.fell_at.is_none())
    };
    match act {
        Act::Attack { by, on, ranged, damage, .. } => {
            let (by, on) = (find(by)?, find(on)?);
            let end = if damage.is_some() {
                on.chest()
            } else {
                [on.feet[0] - 15 * by.facing, on.feet[1]]
            };
            if ranged {
                gunfire(frame, by, end, shot);
            }
            match damage {
                _ if since < 0.0 => {}
                Some(damage) => {
                    burst(frame, end, since, FIRE, 18.0);
                    let ramp = if on.facing > 0 { RED } else { GOLD };
                    write(frame, over(on, since), &number(b'-', damage), ramp, 2);
                }
                None => {
                    burst(frame, end, since, SALT, if ranged { 12.0 } else { 0.0 });
                    write(frame, over(on, since), b"MISS", SALT, 1);
                }
            }
        }
        Act::Hurt { on, damage, .. } => {
            let on = find(on)?;
            burst(frame, on.chest(), progress, FIRE, 40.0);
            let ramp = if on.facing > 0 { RED } else { GOLD };
            write(frame, over(on, progress), &number(b'-', damage), ramp, 2);
        }
        Act::Cure { on, gain: Some(gain), .. } if since >= 0.0 => {
            burst(frame, find(on)?.chest(), since * 0.7, GLOW, 20.0);
            write(frame, over(find(on)?, since), &number(b'+', gain), LEAF, 2);
        }
        Act::Cure { on, .. } if since >= 0.0 => {
            write(frame, find(on)?.chest(), b"FAILED", SALT, 1);
        }
        Act::Say { by, word, bad, .. } => {
            write(
                frame,
                over(find(by)?, progress),
                word.as_bytes(),
                if bad { RUST } else { LINEN },
                1,
            );
        }
        Act::Fall(who) => {
            let fallen = find(who)?;
            burst(frame, [fallen.feet[0], fallen.feet[1] - 4], progress * 2.0 - 1.0, CLAY, 26.0);
            if matches!(who, Who::Member(_)) {
                write(
                    frame,
                    fallen.chest(),
                    if fallen.fighter.dead { b"DEAD" } else { b"DOWN" },
                    RED,
                    1,
                );
            }
        }
        Act::Surprise => {
            for actor in members() {
                write(frame, over(actor, progress), b"!", GOLD, 2);
            }
        }
        Act::Flee { away: false } if progress > 0.4 => {
            write(frame, over(members().next()?, 1.0), b"NO ESCAPE", RUST, 1);
        }
        _ => {}
    }
    Some(())
}

fn gunfire(frame: &mut Frame, by: &Actor, end: Point, shot: &FightShot) {
    const FLASH: &str = "
        ...3....2...... ..343..33...... .34554443332... 455555555444332 .34554443332...
        ..343..33...... ...3....2......";
    const FIRED: f32 = IMPACT - 0.14;
    let (muzzle, flown) = (by.muzzle(), (shot.progress - FIRED) / (IMPACT - FIRED));
    if flown < 0.0 {
        return;
    }
    let steps = (end[0] - muzzle[0]).abs().max((end[1] - muzzle[1]).abs());
    for step in 0..steps {
        let along = step as f32 / steps as f32;
        let [x, y] = between(muzzle, end, along);
        match flown - along {
            ..0.0 => break,
            ..0.3 => {
                for row in 0..2 {
                    frame.set(x, y + row, FIRE.at(5 - row * 2).rgb());
                }
            }
            age => frame.blend(x, y, FIRE.at(5).rgb(), (0.9 - age * 0.25).max(0.0)),
        }
    }
    if flown < 1.0 && !shot.still {
        let mut flash = Sprite::new(15, 7);
        flash.art(0, 0, FLASH, &[FIRE]);
        let (flash, left) =
            if by.facing > 0 { (flash, muzzle[0]) } else { (flash.flipped(), muzzle[0] - 14) };
        frame.stamp(&flash, left, muzzle[1] - 3, [255; 3]);
    } else {
        burst(frame, [muzzle[0] + 3 * by.facing, muzzle[1] - flown as i32], flown / 6.0, SALT, 6.0);
    }
}

/// Specks thrown out from a point, which dwindle as `age` goes from 0 to 1.
fn burst(frame: &mut Frame, [x, y]: Point, age: f32, ramp: Ramp, reach: f32) {
    for speck in 0..reach as i32 {
        let (turn, luck) = (unit(speck, 0, 5), unit(speck, 1, 5));
        let out = (0.25 + age * (2.0 - age)) * reach * (0.3 + luck * 0.7);
        let size = if (0.0..0.5 + luck * 0.5).contains(&age) {
            3 - (age * 2.0 + luck * 1.5) as i32
        } else {
            0
        };
        let (left, top) =
            (x + (wave(turn) * out) as i32, y + (wave(turn + 0.25) * out * 0.6 - age * 4.0) as i32);
        for pixel in 0..size * size {
            frame.set(
                left + pixel % size,
                top + pixel / size,
                ramp.at(5 - pixel / size - (age * 2.0) as i32).rgb(),
            );
        }
    }
}

fn emblem(frame: &mut Frame, [x, y]: Point, rows: &str, ramp: Ramp) {
    let mut sprite = Sprite::new(11, 7);
    sprite.art(1, 1, rows, &[ramp]);
    sprite.outline();
    frame.stamp(&sprite, x - 5, y, [255; 3]);
}

pub(super) fn number(sign: u8, mut value: u32) -> Vec<u8> {
    let mut text = vec![sign];
    loop {
        text.insert(1, b'0' + (value % 10) as u8);
        value /= 10;
        if value == 0 {
            return text;
        }
    }
}

/// Outlined letters, centred above a point and kept within the frame. Gives their corner.
pub(super) fn write(
    frame: &mut Frame,
    [x, y]: Point,
    text: &[u8],
    ramp: Ramp,
    scale: i32,
) -> Point {
    let (size, width) = (8 * scale, 8 * scale * text.len() as i32);
    let mut sprite = Sprite::new(width + 2 * scale, size + 2 * scale);
    sprite.paint(scale, scale, width, size, &|x, y, old| {
        let (across, down) = (x / scale - 1, y / scale - 1);
        let glyph = BASIC_LEGACY[usize::from(text[across as usize / 8] & 0x7F)];
        if glyph[down as usize] >> (across % 8) & 1 == 1 { ramp.at(5 - down / 4) } else { old }
    });
    for _ in 0..scale {
        sprite.outline();
    }
    sprite.paint(0, 0, width + 4, size + 4, &|_, _, ink| {
        // Small letters need a plaque behind them.
        if ink.shade() == 0 && (scale == 1 || !ink.is_clear()) { COAL.at(0) } else { ink }
    });
    let corner = [(x - width / 2).min(frame.width() - sprite.width()).max(0), (y - size).max(0)];
    frame.stamp(&sprite, corner[0], corner[1], [255; 3]);
    corner
}
