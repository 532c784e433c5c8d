//! Hair and beards, painted lock by lock.

use super::{CHIN, CROWN, MIDDLE, Person, about_the_head};
use crate::canvas::Sprite;
use crate::noise::pick;
use crate::palette::{Ink, SALT};
use crate::people::look::{Beard, Hair, Hat, Mark};

/// Which lock a pixel lies in. Locks spring from the parting and curve down over the skull.
fn lock(person: &Person, x: i32, y: i32) -> i32 {
    let parting = person.nose.min(MIDDLE + 6) - 3;
    ((x - parting) * 44 / (y.min(26) + y.min(16) / 2 - 4).max(2) + 4000) / 4
}

fn strand(person: &Person, x: i32, y: i32) -> Ink {
    let (look, lock) = (person.look, lock(person, x, y));
    let luck = pick(lock, 0, look.seed, 6);
    let down = y - (x - MIDDLE).pow(2) / 40 - luck / 2;
    let sheen =
        i32::from((9..15).contains(&down)) + i32::from((10..12).contains(&down) && x < MIDDLE);
    let furrow = lock % 3 == 0 && (y + luck * 3) % 13 < 9;
    let shade = 2 + sheen - i32::from(furrow) - i32::from(x > MIDDLE + 6 + luck);
    let grey = look.has(Mark::Streaked) && lock % 5 == 1;
    if grey { SALT.at(shade - 1) } else { look.hair_colour.at(shade) }
}

/// How far outside the skull's dome a pixel lies, roughly in pixels.
fn beyond(person: &Person, x: i32, y: i32) -> f32 {
    let across = (x as f32 + 0.5 - MIDDLE as f32) / person.half as f32;
    let up = (CROWN + 11 - y).max(0) as f32 / 11.0;
    ((across * across + up * up).sqrt() - 1.0) * 12.0
}

/// Under a hat, hair shows only from the brim down.
fn first_row(person: &Person) -> i32 {
    if person.look.hat == Hat::None { 0 } else { 17 }
}

pub(super) fn behind(bust: &mut Sprite, person: &Person) {
    let colour = person.look.hair_colour;
    match person.look.hair_shown() {
        Hair::Long => about_the_head(bust, 20..57, &|x, y, old| {
            let falls =
                (20..52 + pick(x / 2, 0, 3, 5)).contains(&y) && x < MIDDLE + 24 - person.turn;
            let inside = falls && beyond(person, x, y) < 3.0 + (y - 20) as f32 / 14.0;
            if inside {
                strand(person, x, y).shifted(-i32::from(beyond(person, x, y) < 0.0))
            } else {
                old
            }
        }),
        Hair::Bun => {
            let x = MIDDLE - 7 - person.turn;
            bust.ball(x, 1, 13, 11, colour, 2);
            bust.art(x + 2, 3, "..44.1 .4..1..1 3..1..1 ..1..1", &[colour]);
        }
        _ => {}
    }
}

pub(super) fn draw(bust: &mut Sprite, person: &Person) {
    let (look, style) = (person.look, person.look.hair_shown());
    let parting = person.nose.min(MIDDLE + 8) - 3;
    let covers = |x: i32, y: i32| {
        let ragged = [0, 2, 1][(lock(person, x, y) % 3) as usize];
        let from_parting = (x - parting).abs();
        let (volume, fringe, sides) = match style {
            Hair::Cropped => (0.9, 16, 28 + person.turn / 3),
            Hair::Short => {
                (2.2 + ragged as f32 * 0.5, 15 + ragged + (from_parting / 3).min(3), 29 + ragged)
            }
            Hair::Long => (3.0, 14 + from_parting * 2 / 3 + ragged / 2, 46 + ragged * 2),
            Hair::Braid | Hair::Bun => (2.0, 14 + from_parting * 3 / 5, 27),
            _ => return false,
        };
        let temple = person.ear() + 5 + i32::from(person.in_profile()) * 2 - (y - 22).max(0) / 4;
        let beside = x < temple || x >= MIDDLE + person.half - 1 + person.turn / 3;
        let on_ear = style != Hair::Long && y > 25 && (person.ear()..person.ear() + 4).contains(&x);
        let low = if x > MIDDLE && style != Hair::Long { 25 - person.turn / 2 } else { sides };
        let thinning = if style == Hair::Long { 0.0 } else { (y - 21).max(0) as f32 / 3.0 };
        beyond(person, x, y) < volume - thinning.min(volume - 0.3)
            && (y < fringe || beside && y < low && !on_ear && !(person.in_profile() && x > MIDDLE))
    };
    let mut hair = Sprite::new(bust.width(), bust.height());
    let rows = first_row(person).max(5)..if style == Hair::Long { 52 } else { 34 };
    about_the_head(&mut hair, rows.clone(), &|x, y, old| match covers(x, y) {
        true if style == Hair::Cropped => look.hair_colour.dithered(
            2.6 - (y - CROWN) as f32 / 12.0 - (x - MIDDLE) as f32 / 20.0,
            x,
            y,
        ),
        true => strand(person, x, y),
        false => old,
    });
    about_the_head(bust, rows, &|x, y, old| {
        let shaded = || !hair.get(x, y - 1).is_clear() || !hair.get(x - 1, y).is_clear();
        match hair.get(x, y) {
            Ink::CLEAR if person.is_skin(old) && shaded() => old.shifted(-1),
            Ink::CLEAR => old,
            ink => ink,
        }
    });
    match style {
        Hair::Curly => curls(bust, person),
        Hair::Braid => {
            for link in (0..8).rev() {
                let x = MIDDLE - person.half - 2 + link % 2 * 2 + link / 4;
                bust.art(x, 34 + link * 4, ".232. 23421 23321 12210 .110.", &[look.hair_colour]);
            }
        }
        Hair::Crest => about_the_head(bust, 0..18, &|x, y, old| {
            let across = x - MIDDLE - person.turn.min(4) * (y - 6) / 10;
            let inside = (-4..4 - y / 14).contains(&across)
                && (1 + x % 3 * 2..18 - across.abs() / 2).contains(&y);
            if inside { look.hair_colour.at(4 - y / 7 - i32::from(x % 3 == 2)) } else { old }
        }),
        _ => {}
    }
}

fn curls(bust: &mut Sprite, person: &Person) {
    for row in (0..8).rev() {
        for column in 0..12 {
            let jog = pick(column, row, person.look.seed, 4);
            let (x, y) = (8 + column * 4 + row % 2 * 2 + jog % 2, 6 + row * 3 + jog / 2);
            let on_face =
                y > 16 && x > person.ear() + 2 && x < MIDDLE + person.half + person.turn / 2 - 1;
            if beyond(person, x, y) < 3.0 && !on_face && y >= first_row(person) {
                let curl = usize::from(x + y > MIDDLE + 14);
                let rows = [".232. 23432 23221 12211 .111.", ".221. 22321 22211 11110 .100."][curl];
                bust.art(x - 2, y - 2, rows, &[person.look.hair_colour]);
            }
        }
    }
}

pub(super) fn beard(bust: &mut Sprite, person: &Person) {
    let look = person.look;
    if look.beard == Beard::None {
        return;
    }
    about_the_head(bust, 29..CHIN + 7, &|x, y, old| {
        let across = (2 * (x - person.nose) + 1).abs() / 2;
        let tuft = pick(x, (y + x * 2) / 4, look.seed, 5);
        let jowl = y >= 37 - (across - 4).max(0) * 2 / 3 && y > 28;
        let whisker = look.hair_colour.at(2 + tuft / 4
            - i32::from(tuft == 0)
            - i32::from(x > person.nose + 3 || y > CHIN + 1));
        let hangs =
            |length: i32| person.on_head(x, y) || y > 36 && person.on_head(x, y - length - x % 2);
        match look.beard {
            Beard::Stubble if jowl && person.on_head(x, y) && (x + y) % 2 == 0 => old.shifted(-1),
            Beard::Goatee if y > 41 && across < 5 - (y - 44).max(0) / 2 && hangs(3) => whisker,
            Beard::Full if jowl && hangs(6) => whisker,
            _ => old,
        }
    });
}
