//! Instruments, each a few partials that swell and die away.

use crate::tape::RATE;
use std::f32::consts::TAU;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Instrument {
    pub(crate) name: &'static str,
    /// Each one's pitch, as a multiple of the note's, and its level.
    partials: &'static [(f32, f32)],
    /// In seconds: to swell, to die to a third, and to stop once it is let go.
    attack: f32,
    decay: f32,
    release: f32,
    /// How much faster each partial dies than the one below.
    dulling: f32,
    /// One that may take its tune when a part comes round again.
    understudy: &'static str,
}

const fn instrument(
    name: &'static str,
    partials: &'static [(f32, f32)],
    [attack, decay, release, dulling]: [f32; 4],
    understudy: &'static str,
) -> Instrument {
    Instrument { name, partials, attack, decay, release, dulling, understudy }
}

pub(crate) const INSTRUMENTS: [Instrument; 10] = [
    instrument(
        "guitar",
        &[(1.0, 0.8), (2.0, 0.55), (3.0, 0.4), (4.0, 0.2), (6.0, 0.1), (7.0, 0.07)],
        [0.004, 1.1, 0.5, 0.55],
        "harp",
    ),
    instrument(
        "harp",
        &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.12), (4.0, 0.05)],
        [0.005, 1.0, 1.2, 0.9],
        "piano",
    ),
    instrument(
        "bell",
        &[(1.0, 0.8), (2.76, 0.22), (4.0, 0.15), (5.4, 0.07)],
        [0.003, 1.3, 1.6, 0.9],
        "harp",
    ),
    instrument(
        "piano",
        &[(1.0, 0.85), (1.003, 0.25), (2.002, 0.4), (3.006, 0.2), (4.012, 0.12), (5.02, 0.06)],
        [0.004, 1.5, 0.25, 0.4],
        "guitar",
    ),
    instrument(
        "flute",
        &[(1.0, 0.55), (1.006, 0.07), (2.0, 0.13), (3.0, 0.05)],
        [0.07, 7.0, 0.15, 0.0],
        "fiddle",
    ),
    instrument(
        "reed",
        &[(1.0, 0.35), (1.008, 0.12), (2.0, 0.08), (3.0, 0.2), (5.0, 0.1), (7.0, 0.04)],
        [0.04, 6.0, 0.1, 0.1],
        "flute",
    ),
    instrument(
        "fiddle",
        &[(1.0, 0.38), (1.007, 0.1), (2.0, 0.22), (3.0, 0.15), (4.01, 0.1), (5.0, 0.07)],
        [0.06, 6.0, 0.14, 0.0],
        "reed",
    ),
    instrument(
        "strings",
        &[(0.997, 0.11), (1.003, 0.14), (1.996, 0.06), (2.005, 0.06), (3.003, 0.04)],
        [0.7, 20.0, 1.0, 0.0],
        "strings",
    ),
    instrument(
        "bass",
        &[(1.0, 0.75), (2.0, 0.5), (3.0, 0.22), (4.0, 0.1)],
        [0.008, 0.9, 0.1, 0.7],
        "bass",
    ),
    instrument(
        "drum",
        &[(1.0, 1.1), (1.59, 0.6), (2.14, 0.45), (2.65, 0.35), (3.9, 0.25), (5.7, 0.2)],
        [0.002, 0.11, 0.3, 0.5],
        "drum",
    ),
];

impl Instrument {
    pub(crate) fn understudy(self) -> Self {
        INSTRUMENTS.into_iter().find(|other| other.name == self.understudy).unwrap_or(self)
    }

    /// Adds a note to the start of some samples.
    pub(crate) fn play(&self, samples: &mut [f32], pitch: u8, seconds: f32, level: f32) {
        let hertz = 440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2();
        let [attack, held, release] =
            [self.attack, seconds, self.release].map(|seconds| seconds * RATE);
        for &(multiple, share) in
            self.partials.iter().filter(|partial| partial.0 * hertz < RATE * 0.45)
        {
            // A point that goes round a shrinking circle is a sine that dies away.
            let decay = self.decay * RATE / (1.0 + self.dulling * (multiple - 1.0));
            let (turn, shrink) = (TAU * hertz * multiple / RATE, (-1.0 / decay).exp());
            let ([cos, sin], [mut x, mut y]) =
                ([turn.cos() * shrink, turn.sin() * shrink], [share * level, 0.0]);
            let length = (held + release).min(decay * 7.0) as usize;
            for (index, sample) in samples.iter_mut().take(length).enumerate() {
                let fading = (1.0 - (index as f32 - held) / release).min(1.0);
                *sample += y * (index as f32 / attack).min(1.0) * fading * fading;
                [x, y] = [x * cos - y * sin, x * sin + y * cos];
            }
        }
    }
}
