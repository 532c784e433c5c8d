//! The air of a place, or its weather: long sounds that loop. Their lengths differ, so that two
//! together take minutes to come round.

use crate::effects::repeated;
use crate::tape::Tape;

/// A word, a length in seconds, and how it is made.
type Air = (&'static str, f32, fn(&mut Tape));

pub(crate) const AIRS: &[Air] = &[
    ("wind", 13.0, |tape| tape.gusts(0.4, [20.0, 480.0], 3.0, 1.0)),
    ("gale", 17.0, |tape| {
        tape.gusts(0.5, [20.0, 520.0], 3.0, 1.2);
        tape.gusts(0.35, [900.0, 1300.0], 4.0, 1.3);
    }),
    ("leaves", 14.0, |tape| tape.gusts(0.06, [1500.0, 5200.0], 2.0, 1.2)),
    ("rain", 9.0, |tape| {
        tape.gusts(0.1, [700.0, 6500.0], 1.0, 0.2);
        scattered(tape, 160, |tape, start, luck| {
            tape.ring(start, 0.02, 0.03, 1800.0 + luck * 700.0, 4.0)
        });
    }),
    ("surf", 19.0, |tape| {
        tape.gusts(0.45, [30.0, 700.0], 3.0, 1.4);
        tape.gusts(0.08, [1200.0, 5000.0], 3.0, 1.45);
    }),
    ("hollow", 11.0, |tape| tape.gusts(0.8, [30.0, 130.0], 1.0, 0.6)),
    ("murmur", 15.0, |tape| {
        scattered(tape, 90, |tape, start, luck| {
            tape.cry(start, 0.3, 0.016, [140.0 + luck * 45.0, 125.0], 5.0)
        })
    }),
    ("insects", 12.0, |tape| {
        scattered(tape, 17, |tape, start, luck| {
            repeated(4, 0.04, |pulse, _| {
                tape.ring(start + pulse, 0.05, 0.025, 4050.0 + luck.signum() * 250.0, 0.0)
            })
        })
    }),
    ("drips", 16.0, |tape| {
        scattered(tape, 9, |tape, start, luck| {
            repeated(4, 0.19, |echo, step| {
                tape.ring(
                    start + echo,
                    0.09,
                    0.12 / (1 + step * step * 2) as f32,
                    960.0 + luck * 190.0,
                    5.0,
                )
            })
        })
    }),
    ("birds", 23.0, |tape| {
        scattered(tape, 12, |tape, start, luck| {
            repeated(3 + (luck.abs() * 4.0) as usize, 0.11, |note, step| {
                tape.ring(
                    start + note,
                    0.1,
                    0.035,
                    2900.0 + luck * 600.0 + (step % 2) as f32 * 420.0,
                    luck * 1.6,
                )
            })
        })
    }),
    ("owl", 29.0, |tape| {
        scattered(tape, 3, |tape, start, _| {
            repeated(2, 0.45, |hoot, step| {
                tape.ring(start + hoot, 0.4 + step as f32 * 0.4, 0.07, 390.0, -0.06)
            })
        })
    }),
    ("frogs", 18.0, |tape| {
        scattered(tape, 22, |tape, start, luck| {
            repeated(2, 0.16, |croak, _| {
                tape.cry(start + croak, 0.14, 0.05, [210.0 + luck * 70.0, 280.0], 48.0)
            })
        })
    }),
    ("gulls", 27.0, |tape| {
        scattered(tape, 5, |tape, start, luck| {
            repeated(3, 0.3, |call, _| {
                tape.cry(start + call, 0.28, 0.035, [1150.0 + luck * 150.0, 760.0], 12.0)
            })
        })
    }),
    ("creaks", 31.0, |tape| {
        scattered(tape, 4, |tape, start, luck| {
            tape.cry(start, 0.9, 0.04, [70.0 + luck * 20.0, 130.0], 17.0)
        })
    }),
    ("bees", 21.0, |tape| {
        scattered(tape, 46, |tape, start, luck| {
            tape.cry(start, 1.3, 0.009, [225.0 + luck * 25.0, 235.0], 3.0)
        })
    }),
    ("bubbles", 14.5, |tape| {
        scattered(tape, 26, |tape, start, luck| {
            tape.ring(start, 0.14, 0.1, 130.0 + luck * 45.0, 6.0)
        })
    }),
    ("wires", 25.0, |tape| {
        scattered(tape, 20, |tape, start, luck| {
            tape.cry(start, 1.3, 0.007, [660.0 + luck.signum() * 110.0; 2], 1.0)
        })
    }),
    ("roar", 10.0, |tape| tape.gusts(0.4, [40.0, 900.0], 1.0, 0.15)),
    ("clock", 8.0, |tape| {
        repeated(8, 1.0, |start, step| {
            tape.burst(start + 0.3, 0.02, 0.16, [700.0, 2400.0 - (step % 2) as f32 * 700.0])
        })
    }),
];

/// Makes a sound so many times, each with its start and a luck from -1 to 1. None runs over the loop's end.
fn scattered(tape: &mut Tape, count: usize, make: impl Fn(&mut Tape, f32, f32)) {
    let room = tape.samples.len() as f32 / crate::RATE - 1.4;
    for _ in 0..count {
        let (start, luck) = (tape.hiss().abs() * room, tape.hiss());
        make(tape, start, luck);
    }
}

pub(crate) fn samples(word: &str) -> Option<Vec<f32>> {
    let &(word, seconds, make) = AIRS.iter().find(|air| air.0 == word)?;
    let mut tape = Tape::new(word, seconds);
    make(&mut tape);
    Some(tape.samples)
}

pub fn air_words() -> impl Iterator<Item = &'static str> {
    AIRS.iter().map(|air| air.0)
}
