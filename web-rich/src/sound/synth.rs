//! Every sound, made from seeded noise, filters and ringing.

use super::Effect;
use dryfork_render::noise::wave;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Samples a second.
pub(super) const RATE: f32 = 22_050.0;

struct Tape {
    samples: Vec<f32>,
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
    fn hiss(&mut self) -> f32 {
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
    fn burst(&mut self, start: f32, length: f32, level: f32, [low, high]: [f32; 2]) {
        let [mut first, mut second, mut floor] = Default::default();
        self.add(start, length, level, |_, hiss| {
            let dulled = Filter::pass(&mut second, Filter::pass(&mut first, hiss, high), high);
            dulled - Filter::pass(&mut floor, dulled, low)
        });
    }

    /// Something struck. Its pitch slides by `bend` times itself each second.
    fn ring(&mut self, start: f32, length: f32, level: f32, hertz: f32, bend: f32) {
        self.add(start, length, level, |time, _| wave(time * hertz * (1.0 + bend * time)));
    }

    /// Noise that swells twice and never stops, so that it can loop.
    fn gusts(&mut self, level: f32, hertz: f32) {
        let (mut first, mut second, count) =
            (Filter::default(), Filter::default(), self.samples.len());
        for index in 0..count {
            let turn = index as f32 / count as f32;
            let swell = 0.6 + 0.25 * wave(turn * 2.0) + 0.15 * wave(turn * 5.0);
            let hiss = self.hiss();
            self.samples[index] +=
                second.pass(first.pass(hiss, hertz * swell), hertz * swell) * swell * level;
        }
    }

    /// A plucked string, by Karplus and Strong: noise, averaged with itself one period on.
    fn pluck(&mut self, hertz: f32, level: f32) {
        let mut thumb = Filter::default();
        let mut string: Vec<f32> =
            (0..(RATE / hertz) as usize).map(|_| thumb.pass(self.hiss(), 1500.0)).collect();
        let (mut at, length) = (0, self.samples.len() as f32 / RATE);
        self.add(0.0, length, level, |_, _| {
            let (sample, next) = (string[at], (at + 1) % string.len());
            string[at] = (sample + string[next]) * 0.4995;
            at = next;
            sample
        });
    }
}

pub(super) fn samples(effect: Effect) -> Vec<f32> {
    let seconds = match effect {
        Effect::Wind | Effect::Drips => 7.0,
        Effect::Insects | Effect::Pluck | Effect::Water => 4.0,
        _ => 0.9,
    };
    let mut tape =
        Tape { samples: vec![0.0; (seconds * RATE) as usize], noise: Pcg32::new(effect as u64, 1) };
    match effect {
        Effect::StepOnSand => tape.burst(0.0, 0.13, 0.22, [500.0, 2200.0]),
        Effect::StepOnStone => tape.burst(0.0, 0.06, 0.3, [900.0, 4500.0]),
        Effect::StepOnWood => {
            tape.ring(0.0, 0.1, 0.16, 150.0, -1.0);
            tape.burst(0.0, 0.05, 0.25, [200.0, 1200.0]);
        }
        Effect::Thud => {
            tape.ring(0.0, 0.2, 0.4, 90.0, -1.5);
            tape.burst(0.0, 0.12, 0.7, [40.0, 600.0]);
        }
        Effect::Shot => {
            tape.burst(0.0, 0.09, 0.7, [300.0, 7000.0]);
            tape.burst(0.0, 0.55, 1.1, [40.0, 600.0]);
            tape.burst(0.22, 0.6, 0.25, [80.0, 800.0]);
        }
        Effect::Swing => (0..4u8).for_each(|part| {
            tape.burst(f32::from(part) * 0.03, 0.16, 0.2, [300.0, 700.0 + f32::from(part) * 500.0])
        }),
        Effect::Clack => {
            for (start, hertz) in [(0.0, 1900.0), (0.09, 1350.0)] {
                tape.burst(start, 0.03, 0.6, [1200.0, 6000.0]);
                tape.ring(start, 0.04, 0.1, hertz, 0.0);
            }
        }
        Effect::Coins => {
            for (start, hertz) in [(0.0, 3300.0), (0.06, 4100.0), (0.15, 3650.0), (0.19, 4500.0)] {
                tape.ring(start, 0.3, 0.06, hertz, 0.0);
                tape.ring(start, 0.14, 0.04, hertz * 1.59, 0.0);
                tape.burst(start, 0.015, 0.25, [2500.0, 8000.0]);
            }
        }
        Effect::Paper => [0.0, 0.05, 0.13]
            .into_iter()
            .for_each(|start| tape.burst(start, 0.14, 0.2, [1800.0, 6000.0])),
        Effect::Water => {
            tape.burst(0.0, 4.0, 0.45, [400.0, 2600.0]);
            for _ in 0..60 {
                let (start, hertz) = (tape.hiss().abs() * 3.0, 750.0 + tape.hiss() * 350.0);
                tape.ring(start, 0.07, 0.06, hertz, 6.0);
            }
        }
        Effect::Pluck => tape.pluck(220.0, 0.42),
        Effect::Wind => tape.gusts(0.4, 480.0),
        Effect::Insects => {
            for (start, hertz) in [
                (0.1, 4300.0),
                (0.9, 4300.0),
                (1.3, 3800.0),
                (1.75, 4300.0),
                (2.6, 4300.0),
                (3.2, 3800.0),
            ] {
                (0..4u8).for_each(|pulse| {
                    tape.ring(start + f32::from(pulse) * 0.04, 0.05, 0.025, hertz, 0.0)
                });
            }
        }
        Effect::Drips => {
            for (start, hertz) in [(0.4, 900.0), (2.3, 1150.0), (3.1, 780.0), (5.2, 1020.0)] {
                (0..4u8).for_each(|echo| {
                    tape.ring(
                        start + f32::from(echo) * 0.19,
                        0.09,
                        0.12 / f32::from(1 + echo * echo * 2),
                        hertz,
                        5.0,
                    )
                });
            }
        }
    }
    tape.samples
}

#[cfg(test)]
mod tests {
    use super::{Effect::*, samples};

    #[test]
    fn every_sound_is_heard_and_none_clips() {
        let effects = [
            StepOnSand,
            StepOnWood,
            StepOnStone,
            Thud,
            Shot,
            Swing,
            Clack,
            Coins,
            Paper,
            Water,
            Pluck,
            Wind,
            Insects,
            Drips,
        ];
        for effect in effects {
            let peak = samples(effect).into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.01..0.9).contains(&peak), "{effect:?} peaks at {peak}");
        }
    }
}
