//! The generator's own random numbers, which never touch a game's dice.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub(crate) fn new(level: u8, seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(u64::from(level) << 32 | u64::from(seed)))
    }

    pub(crate) fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }

    pub(crate) fn pick<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        Some(all[self.roll(0..=all.len().checked_sub(1)?)])
    }

    pub(crate) fn one_of<T: Copy, const N: usize>(&mut self, all: [T; N]) -> T {
        all[self.roll(0..=N - 1)]
    }

    pub(crate) fn shuffle<T>(&mut self, all: &mut [T]) {
        for last in (1..all.len()).rev() {
            all.swap(last, self.roll(0..=last));
        }
    }
}
