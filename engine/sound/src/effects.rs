//! Short sounds: steps, things, weapons and voices.

use crate::tape::{RATE, Tape};

/// The words that ask for a sound, and how it is made.
type Effect = (&'static str, fn(&mut Tape));

/// Each kind of sound, after the word that comes first when one is asked for.
pub(crate) const KINDS: [(&str, &[Effect]); 4] =
    [("step", STEPS), ("thing", THINGS), ("weapon", WEAPONS), ("voice", VOICES)];

const STEPS: &[Effect] = &[
    ("sand", |tape| tape.burst(0.0, 0.13, 0.22, [500.0, 2200.0])),
    ("stone city cave", |tape| tape.burst(0.0, 0.06, 0.3, [900.0, 4500.0])),
    ("wood indoors", |tape| {
        tape.ring(0.0, 0.1, 0.16, 150.0, -1.0);
        tape.burst(0.0, 0.05, 0.25, [200.0, 1200.0]);
    }),
    ("snow", |tape| repeated(4, 0.022, |start, _| tape.burst(start, 0.04, 0.24, [700.0, 3200.0]))),
    ("forest", |tape| tape.burst(0.0, 0.17, 0.1, [1800.0, 6000.0])),
    ("marsh", |tape| {
        tape.burst(0.0, 0.14, 0.3, [200.0, 900.0]);
        tape.ring(0.06, 0.07, 0.07, 320.0, 9.0);
    }),
];

const THINGS: &[Effect] = &[
    ("thud", thud),
    ("swing", swing),
    ("clack", |tape| {
        for (start, hertz) in [(0.0, 1900.0), (0.09, 1350.0)] {
            tape.burst(start, 0.03, 0.6, [1200.0, 6000.0]);
            tape.ring(start, 0.04, 0.1, hertz, 0.0);
        }
    }),
    ("coins", |tape| {
        for (start, hertz) in [(0.0, 3300.0), (0.06, 4100.0), (0.15, 3650.0), (0.19, 4500.0)] {
            tape.ring(start, 0.3, 0.06, hertz, 0.0);
            tape.ring(start, 0.14, 0.04, hertz * 1.59, 0.0);
            tape.burst(start, 0.015, 0.25, [2500.0, 8000.0]);
        }
    }),
    ("paper", |tape| repeated(3, 0.06, |start, _| tape.burst(start, 0.14, 0.2, [1800.0, 6000.0]))),
    ("water", |tape| {
        tape.burst(0.0, 4.0, 0.45, [400.0, 2600.0]);
        for _ in 0..60 {
            let (start, hertz) = (tape.hiss().abs() * 3.0, 750.0 + tape.hiss() * 350.0);
            tape.ring(start, 0.07, 0.06, hertz, 6.0);
        }
    }),
    ("chime", |tape| {
        repeated(3, 0.09, |start, step| {
            tape.ring(start, 1.1, 0.12, [440.0, 554.4, 659.3][step], 0.0)
        })
    }),
];

const WEAPONS: &[Effect] = &[
    ("fist", thud),
    ("pistol revolver gun", |tape| shot(tape, 0.0, 0.07, 0.35, 900.0)),
    ("rifle shotgun", |tape| {
        shot(tape, 0.0, 0.1, 0.7, 520.0);
        tape.burst(0.26, 0.7, 0.25, [80.0, 800.0]);
    }),
    ("carbine", |tape| repeated(3, 0.085, |start, _| shot(tape, start, 0.04, 0.13, 1100.0))),
    ("crossbow", |tape| {
        tape.ring(0.0, 0.22, 0.3, 130.0, -0.6);
        tape.burst(0.02, 0.2, 0.2, [1500.0, 5000.0]);
    }),
    ("launcher blast", |tape| {
        tape.burst(0.0, 1.4, 1.9, [25.0, 320.0]);
        tape.burst(0.0, 0.2, 0.4, [300.0, 3000.0]);
    }),
    ("beam", |tape| {
        repeated(2, 0.01, |start, step| {
            tape.ring(start, 0.4, 0.15, 1800.0 + 130.0 * step as f32, -1.1)
        })
    }),
    ("knife blade", |tape| {
        tape.burst(0.0, 0.12, 0.3, [2500.0, 8000.0]);
        tape.ring(0.05, 0.3, 0.05, 2900.0, 0.0);
    }),
    ("club", |tape| {
        thud(tape);
        tape.ring(0.0, 0.07, 0.2, 410.0, -2.0);
    }),
];

const VOICES: &[Effect] = &[
    ("hound wolf coyote dog animal", |tape| {
        repeated(2, 0.2, |start, _| tape.cry(start, 0.16, 0.45, [330.0, 190.0], 45.0))
    }),
    ("bear boar alligator yeti troll brute mutant", |tape| {
        tape.cry(0.0, 0.9, 0.5, [95.0, 62.0], 27.0)
    }),
    ("stag deer elk", |tape| tape.cry(0.0, 0.8, 0.35, [170.0, 290.0], 9.0)),
    ("cat", |tape| tape.cry(0.0, 0.6, 0.25, [720.0, 480.0], 6.0)),
    ("rat bat", |tape| repeated(3, 0.08, |start, _| tape.ring(start, 0.06, 0.12, 3100.0, 3.0))),
    ("snake", |tape| repeated(14, 0.04, |start, _| tape.burst(start, 0.04, 0.2, [3500.0, 9000.0]))),
    ("beetle scorpion crayfish crab roach spider crawler", |tape| {
        repeated(7, 0.045, |start, _| tape.burst(start, 0.015, 0.6, [1500.0, 4500.0]))
    }),
    ("wasp moth drone", |tape| tape.cry(0.0, 0.7, 0.22, [190.0, 230.0], 70.0)),
    ("buzzard vulture crow raven gull heron", |tape| {
        repeated(2, 0.24, |start, _| tape.cry(start, 0.22, 0.28, [880.0, 610.0], 55.0))
    }),
    ("toad slime jelly", |tape| {
        repeated(4, 0.06, |start, step| {
            tape.ring(start, 0.09, 0.25, 140.0 + 45.0 * step as f32, 7.0)
        })
    }),
    ("ghost wisp ghoul", |tape| {
        repeated(2, 0.05, |start, step| {
            tape.cry(start, 1.3, 0.13, [430.0 + 14.0 * step as f32, 300.0], 5.0)
        })
    }),
    ("treant mimic", |tape| tape.cry(0.0, 0.6, 0.4, [48.0, 80.0], 13.0)),
    ("robot walker cyborg", |tape| {
        repeated(3, 0.1, |start, step| {
            tape.cry(start, 0.1, 0.22, [[620.0, 410.0, 830.0][step]; 2], 0.0)
        })
    }),
    ("person humanoid", |tape| tape.cry(0.0, 0.2, 0.25, [165.0, 120.0], 11.0)),
];

pub(crate) fn repeated(count: usize, gap: f32, mut make: impl FnMut(f32, usize)) {
    (0..count).for_each(|step| make(step as f32 * gap, step));
}

fn thud(tape: &mut Tape) {
    tape.ring(0.0, 0.2, 0.4, 90.0, -1.5);
    tape.burst(0.0, 0.12, 0.7, [40.0, 600.0]);
}

fn swing(tape: &mut Tape) {
    repeated(4, 0.03, |start, step| {
        tape.burst(start, 0.16, 0.2, [300.0, 700.0 + step as f32 * 500.0])
    });
}

/// A crack, and a boom that reaches up to a pitch.
fn shot(tape: &mut Tape, start: f32, crack: f32, boom: f32, hertz: f32) {
    tape.burst(start, crack, 0.6, [300.0, 7000.0]);
    tape.burst(start, boom, 0.9, [40.0, hertz]);
}

pub(crate) fn samples(kind: &str, word: &str) -> Option<Vec<f32>> {
    let (words, make) = KINDS
        .iter()
        .find(|own| own.0 == kind)?
        .1
        .iter()
        .find(|(words, _)| words.split(' ').any(|own| own.eq_ignore_ascii_case(word)))?;
    let mut tape = Tape::new(words, 4.0);
    make(&mut tape);
    let length = tape.samples.iter().rposition(|&sample| sample != 0.0).unwrap_or(RATE as usize);
    tape.samples.truncate(length + 1);
    Some(tape.samples)
}
