//! Hats in a portrait, and the shade that they throw on the face.

use super::{MIDDLE, Person, SIZE};
use crate::canvas::Sprite;
use crate::palette::{COAL, GOLD, Ink, RED};
use crate::people::look::Hat;

/// A brim: half its width, how much its ends curl up, and how much of its underside shows.
fn brim(hat: Hat) -> Option<[i32; 3]> {
    match hat {
        Hat::Stetson => Some([13, 9, 7]),
        Hat::Flat => Some([13, -3, 7]),
        Hat::Sombrero => Some([17, -4, 9]),
        Hat::Bowler => Some([5, 3, 4]),
        _ => None,
    }
}

/// The rows of a brim's front edge and back edge in one column.
fn edges(person: &Person, x: i32) -> Option<[i32; 2]> {
    let [reach, curl, depth] = brim(person.look.hat)?;
    let out = (x as f32 + 0.5 - MIDDLE as f32) / (person.half + reach) as f32;
    let front = 18.5 - curl as f32 * out * out * out.abs() - out * 1.5 + curl.min(0) as f32;
    let back = front + depth as f32 * (1.0 - out * out).max(0.0).sqrt();
    (out.abs() < 1.0).then_some([front as i32, back as i32])
}

pub(super) fn behind(bust: &mut Sprite, person: &Person) {
    let felt = person.look.hat_colour;
    for x in 0..SIZE {
        let Some([front, back]) = edges(person, x) else { continue };
        bust.rect(x, front, 1, back - front, felt.at(1));
        bust.set(x, back, felt.at(2));
    }
    if person.look.hat == Hat::Hood {
        bust.ellipse(MIDDLE - person.half - 5, 8, person.half * 2 + 10, 48, felt.at(0));
    }
}

pub(super) fn draw(bust: &mut Sprite, person: &Person) {
    let Person { look, half, .. } = *person;
    let felt = look.hat_colour;
    let ribbon = if felt == COAL { RED } else { COAL };
    let peak = person.nose.min(MIDDLE + 6);
    let hatted = |x: i32, y: i32| {
        let across = (2 * (x - MIDDLE) + 1).abs() / 2;
        let round = |width: i32| {
            let side = (x - MIDDLE) * 10 / width.max(1);
            3 + i32::from((-7..-2).contains(&side)) - i32::from(side > 3)
        };
        let dome = |top: i32, width: i32, rows: i32| {
            let short = (top + rows - y).max(0);
            y >= top
                && across * across * rows * rows + short * short * width * width
                    <= (width * rows).pow(2) + 200
        };
        if let Some([front, _]) = edges(person, x) {
            let crown = match look.hat {
                Hat::Stetson => {
                    across < half - (17 - y) / 5 - i32::from(y < 4)
                        && y >= 2 + (4 - (x - peak).abs()).max(0) / 2
                }
                Hat::Flat => across < half - i32::from(y < 5) && y >= 4 + across / 9,
                Hat::Sombrero => dome(1, half - 1, 17),
                _ => dome(3, half, 9),
            };
            let crease = look.hat == Hat::Stetson && y < 10 && (x - peak + y / 4).abs() < 2;
            return match front - y {
                ..0 => None,
                0 => Some(felt.at(2)),
                1 => Some(felt.at(4 - i32::from(x > MIDDLE + 9))),
                2 if across < half + 6 => Some(felt.at(3 - i32::from(x > MIDDLE + 9))),
                3..=5 if crown => Some(ribbon.at(round(half) - 1)),
                _ => crown.then(|| felt.at(round(half) - i32::from(crease))),
            };
        }
        match look.hat {
            Hat::Cap => {
                let visor = y >= 18 && (x - peak).pow(2) + (y - 18).pow(2) * 12 < half * half + 20;
                match y {
                    _ if visor => Some(COAL.at(if y == 19 && x < peak { 4 } else { 2 })),
                    15..19 if across <= half => Some(felt.at(round(half) - 1 - i32::from(y == 15))),
                    ..15 => dome(5, half + 2, 7).then(|| felt.at(round(half))),
                    _ => None,
                }
            }
            Hat::Bandana => {
                let hem = 19 + (MIDDLE - x) / 7 + across * across / 90;
                let spot = (x + y / 3 * 2) % 5 == 0 && y % 3 == 0 && y < hem - 3;
                let shade =
                    if spot { 5 } else { round(half) - i32::from(y == hem - 3 || y == hem) };
                (y <= hem && dome(7, half + 1, 11)).then(|| felt.at(shade))
            }
            Hat::Hood => {
                let opening = ((x - peak) * 19).pow(2) + ((y - 34) * (half - 1)).pow(2);
                let rim = opening * 10 / (19 * (half - 1)).pow(2);
                let drapes = dome(4, half + 5 - (y - 40).max(0) / 3, 20) && y < 56 - across / 4;
                let shade = if rim < 13 { 4 } else { round(half + 5) - 1 + i32::from(y < 12) };
                (drapes && rim >= 10).then(|| felt.at(shade - i32::from(rim / 3 == 7)))
            }
            _ => None,
        }
    };
    if look.hat == Hat::None {
        return;
    }
    let shadow = if look.hat == Hat::Bandana { 1 } else { 4 };
    let rows = if look.hat == Hat::Hood { 56 } else { 28 };
    let mut hat = Sprite::new(SIZE, rows);
    hat.paint(0, 0, SIZE, rows, &|x, y, old| hatted(x, y).unwrap_or(old));
    bust.paint(0, 0, SIZE, rows, &|x, y, old| match hat.get(x, y) {
        Ink::CLEAR
            if person.on_head(x, y) && old.shade() > 1 && !hat.get(x, y - shadow).is_clear() =>
        {
            old.ramp().at((old.shade() - 1).min(2 + i32::from(hat.get(x, y - 2).is_clear())))
        }
        Ink::CLEAR => old,
        ink => ink,
    });
    match look.hat {
        Hat::Bandana => {
            bust.art(MIDDLE - half - 6, 20, "...343 .34332 3432.2 32.32. 2..32. ...2..", &[felt])
        }
        Hat::Cap => bust.art(peak - 1, 11, ".4. 453 .2.", &[GOLD]),
        _ => {}
    }
}
