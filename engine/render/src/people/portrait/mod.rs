//! Head and shoulders before a backdrop, 64 pixels square.

mod backdrop;
mod clothes;
mod face;
mod hair;
mod hats;

use super::look::{Build, Gaze, Look};
use crate::canvas::{Frame, Sprite};
use crate::noise::pick;
use crate::palette::{Ink, STEEL, STONE};
use dryfork_core::plot::Mood;
use std::ops::Range;

pub(crate) use backdrop::backdrop;

const SIZE: i32 = 64;

/// How a person is faring.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Health {
    Well,
    Hurt,
    Unconscious,
    Dead,
}

/// What moves in a portrait.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Moment {
    pub(crate) blink: bool,
    /// How far a habit has gone, from 0 to 2: a scarf lifts, spectacles drop, a smile widens or a
    /// head turns.
    pub(crate) habit: i32,
}

fn moment_at(look: &Look, health: Health, seconds: f32) -> Moment {
    let tick = (seconds * 8.0) as i32 % 0x10000 + pick(0, 9, look.seed, 24);
    match tick % 80 {
        _ if matches!(health, Health::Unconscious | Health::Dead) => {
            Moment { blink: true, habit: 0 }
        }
        31 | 58 | 79 => Moment { blink: true, habit: 0 },
        38 | 52 => Moment { blink: false, habit: 1 },
        39..52 => Moment { blink: false, habit: 2 },
        _ => Moment::default(),
    }
}

/// Whether a portrait differs between two times. It seldom does, and is slow to draw.
pub fn portrait_moves(look: &Look, health: Health, from: f32, to: f32) -> bool {
    moment_at(look, health, from) != moment_at(look, health, to)
}

/// A person's portrait so many `seconds` into its animation. It changes at most 8 times a second.
pub fn portrait(look: &Look, health: Health, seconds: f32) -> Frame {
    let moment = moment_at(look, health, seconds);
    let bust = bust(look, health, moment);
    let slump = if matches!(health, Health::Well | Health::Hurt) { 0 } else { 3 };
    let mut picture = backdrop(look, [SIZE, SIZE], &bust, [0, slump]);
    picture.stamp(&bust, 0, slump);
    wash(&mut picture, &|_, _, ink| match health {
        Health::Unconscious => ink.shifted(-1),
        Health::Dead if ink.ramp() == look.skin => STONE.at(ink.shade()),
        Health::Dead => STEEL.at(i32::from(ink.rgb()[1]) / 64),
        _ => ink,
    });
    Frame::from_sprite(&picture)
}

/// The person alone.
pub(crate) fn bust(look: &Look, health: Health, moment: Moment) -> Sprite {
    let person = Person::new(look, health, moment);
    let mut bust = Sprite::new(SIZE, SIZE);
    hats::behind(&mut bust, &person);
    hair::behind(&mut bust, &person);
    clothes::draw(&mut bust, &person);
    face::head(&mut bust, &person);
    hair::beard(&mut bust, &person);
    face::features(&mut bust, &person);
    hair::draw(&mut bust, &person);
    face::accessories(&mut bust, &person);
    hats::draw(&mut bust, &person);
    bust.outline();
    if look.gaze == Gaze::Left { bust.flipped() } else { bust }
}

/// A person as they sit for the portrait, turned to the right if at all.
struct Person<'a> {
    look: &'a Look,
    health: Health,
    moment: Moment,
    /// Half the width of the skull.
    half: i32,
    /// How far the features lie to the right of the skull's middle.
    turn: i32,
    /// The column just right of the line of the nose.
    nose: i32,
    /// For each row, the head's first column and the column after its last.
    spans: [[i32; 2]; SIZE as usize],
}

/// The column just right of the skull's middle.
const MIDDLE: i32 = SIZE / 2;
const CROWN: i32 = 10;
const CHIN: i32 = 47;

impl<'a> Person<'a> {
    fn new(look: &'a Look, health: Health, moment: Moment) -> Self {
        let turn = match look.gaze {
            Gaze::Front => 0,
            Gaze::Left | Gaze::Right => 3,
            // An expression needs the whole face.
            Gaze::Profile if look.mood != Mood::Calm => 3,
            Gaze::Profile => [12, 4, 2][moment.habit as usize],
        };
        let half = match look.build {
            Build::Slim => 12,
            Build::Medium if look.woman => 12,
            Build::Medium => 13,
            Build::Broad => 15,
        };
        let mut person =
            Person { look, health, moment, half, turn, nose: MIDDLE + turn, spans: [[0; 2]; _] };
        person.spans = std::array::from_fn(|y| person.span(y as i32));
        person
    }

    fn in_profile(&self) -> bool {
        self.turn > 6
    }

    /// One of a few variants of a feature, the same each time.
    fn variant(&self, feature: i32, count: i32) -> usize {
        pick(feature, 7, self.look.seed, count) as usize
    }

    fn span(&self, y: i32) -> [i32; 2] {
        const DOME: [i32; 10] = [9, 6, 4, 3, 2, 2, 1, 1, 0, 0];
        const SQUARE_JAW: [i32; 14] = [1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6, 8];
        const FINE_JAW: [i32; 14] = [1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 20];
        /// Forehead, nose, lips and chin, from the row of the brows.
        const OUTLINE: [i32; 23] =
            [0, 0, -1, -1, 0, 0, 1, 1, 2, 3, 3, 2, 0, 0, 1, 0, 1, 0, -1, -1, -1, -2, -4];
        let jaw = if self.look.woman { FINE_JAW } else { SQUARE_JAW };
        let low = y - (CHIN - 14);
        let inset = match y {
            ..CROWN | CHIN.. => return [0, 0],
            _ if low >= 0 => jaw[low as usize],
            _ => DOME.get((y - CROWN) as usize).copied().unwrap_or(0),
        };
        let drift = self.turn * low.max(0) / 13;
        if self.in_profile() && y >= 24 {
            return [
                MIDDLE - self.half + inset.min(6) + drift / 3 + (y - 26).clamp(0, 12) / 2,
                MIDDLE + self.half + OUTLINE[(y - 24) as usize],
            ];
        }
        let socket = i32::from(self.turn > 0 && (25..29).contains(&y));
        [
            MIDDLE - self.half + inset + drift,
            MIDDLE + self.half - inset + drift.min(inset * 2 / 3) - socket,
        ]
    }

    fn on_head(&self, x: i32, y: i32) -> bool {
        self.spans.get(y as usize).is_some_and(|&[left, right]| (left..right).contains(&x))
    }

    fn is_skin(&self, ink: Ink) -> bool {
        ink.ramp() == self.look.skin
    }

    /// The first column of the ear that is nearer to us.
    fn ear(&self) -> i32 {
        MIDDLE - self.half - 3 + self.turn.min(10)
    }
}

/// Paints the columns that a head and its hair can reach, in some rows.
fn about_the_head(sprite: &mut Sprite, rows: Range<i32>, paint: &dyn Fn(i32, i32, Ink) -> Ink) {
    sprite.paint(MIDDLE - 22, rows.start, 44, rows.end - rows.start, paint);
}

/// Paints the whole picture.
fn wash(sprite: &mut Sprite, paint: &dyn Fn(i32, i32, Ink) -> Ink) {
    sprite.paint(0, 0, sprite.width(), sprite.height(), paint);
}
