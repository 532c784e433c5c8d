//! What sounds are made of: seeded noise, filters and ringing.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub(crate) fn wave(turns: f32) -> f32 {
    (turns.fract() * std::f32::consts::TAU).sin()
}

/// Samples a second.
pub const RATE: f32 = 22_050.0;

pub(crate) struct Tape {
    pub(crate) samples: Vec<f32>,
    noise: Pcg32,
}

/// A low-pass filter of one pole.
#[derive(Default)]
struct Filter(f32);

impl Filter {
    fn pass(&mut self, sample: f32, hertz: f32) -> f32 {
        self.0 += (sample - self.0) * (hertz / (hertz + RATE / std::f32::consts::TAU));
        self.0
    }
}

impl Tape {
    /// The noise is seeded by the name, so a sound is always the same.
    pub(crate) fn new(name: &str, seconds: f32) -> Self {
        let seed = name.bytes().fold(0u64, |seed, byte| seed.wrapping_mul(31) + u64::from(byte));
        Self { samples: vec![0.0; (seconds * RATE) as usize], noise: Pcg32::new(seed, 1) }
    }

    /// A voice that slides from one pitch to another, with a `rasp` of so many shakes a second.
    pub(crate) fn cry(
        &mut self,
        start: f32,
        length: f32,
        level: f32,
        [from, to]: [f32; 2],
        rasp: f32,
    ) {
        let mut throat = Filter::default();
        self.add(start, length, level, |time, hiss| {
            let turns = time * (from + (to - from) * time / length / 2.0) + wave(time * rasp) * 0.3;
            let saw = turns.fract() * 2.0 - 1.0;
            throat.pass(saw + hiss * 0.3, from * 4.0)
                * (time / length * 6.0).min(1.0)
                * (1.3 + wave(time * rasp) * 0.5)
        });
    }

    /// From -1 to 1.
    pub(crate) fn hiss(&mut self) -> f32 {
        self.noise.next_u32() as i32 as f32 / i32::MAX as f32
    }

    /// Adds a sound that starts at once and dies away over `length`. `voice` is given the seconds.
    fn add(&mut self, start: f32, length: f32, level: f32, mut voice: impl FnMut(f32, f32) -> f32) {
        let count = (length * RATE) as usize;
        for index in 0..count {
            let (hiss, left) = (self.hiss(), 1.0 - index as f32 / count as f32);
            let attack = (index as f32 / 24.0).min(1.0);
            let Some(sample) = self.samples.get_mut((start * RATE) as usize + index) else {
                return;
            };
            *sample += voice(index as f32 / RATE, hiss) * level * attack * left * left * left;
        }
    }

    /// A burst of the noise between two pitches.
    pub(crate) fn burst(&mut self, start: f32, length: f32, level: f32, [low, high]: [f32; 2]) {
        let [mut first, mut second, mut floor] = Default::default();
        self.add(start, length, level, |_, hiss| {
            let dulled = Filter::pass(&mut second, Filter::pass(&mut first, hiss, high), high);
            dulled - Filter::pass(&mut floor, dulled, low)
        });
    }

    /// Something struck. Its pitch slides by `bend` times itself each second.
    pub(crate) fn ring(&mut self, start: f32, length: f32, level: f32, hertz: f32, bend: f32) {
        self.add(start, length, level, |time, _| wave(time * hertz * (1.0 + bend * time)));
    }

    /// Noise between two pitches that swells so many times, and is as loud at its end as at its start.
    pub(crate) fn gusts(&mut self, level: f32, [low, high]: [f32; 2], swells: f32, depth: f32) {
        let ([mut first, mut second, mut floor], count) = (Default::default(), self.samples.len());
        for index in 0..count {
            let turn = index as f32 / count as f32;
            let swell = 0.6
                + depth * (0.25 * wave(turn * swells) + 0.15 * wave(turn * (2.0 * swells + 1.0)));
            let dulled = Filter::pass(
                &mut second,
                Filter::pass(&mut first, self.hiss(), high * swell),
                high * swell,
            );
            self.samples[index] += (dulled - Filter::pass(&mut floor, dulled, low)) * swell * level;
        }
    }
}
