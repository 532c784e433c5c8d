//! The chance from which cases are made.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub(crate) struct Draw(Pcg32);

impl Draw {
    /// Each case has a stream of its own, so it is the same whichever others are made.
    pub(crate) fn new(seed: u64, case: &str) -> Self {
        let state = Pcg32::seed_from_u64(seed).next_u64();
        Self(Pcg32::seed_from_u64(state ^ u64::from(dryfork_formats::crc32(case.as_bytes()))))
    }

    pub(crate) fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub(crate) fn byte(&mut self) -> u8 {
        self.word() as u8
    }

    pub(crate) fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.word() as usize % (range.end() - range.start() + 1)
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        self.count((*range.start()).into()..=(*range.end()).into()) as u8
    }

    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.count(1..=times) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.count(0..=choices.len() - 1)]
    }

    pub(crate) fn several<T>(
        &mut self,
        count: RangeInclusive<usize>,
        mut make: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        (0..self.count(count)).map(|_| make(self)).collect()
    }

    pub(crate) fn bytes(&mut self, count: RangeInclusive<usize>) -> Vec<u8> {
        self.several(count, Self::byte)
    }

    /// Bytes of which a few are far more common than the rest, as in data worth packing.
    pub(crate) fn uneven_bytes(&mut self, count: RangeInclusive<usize>) -> Vec<u8> {
        let symbols = self.bytes(3..=40);
        self.several(count, |draw| {
            let commonest = draw.count(1..=symbols.len());
            draw.pick(&symbols[..commonest])
        })
    }

    pub(crate) fn shuffle<T>(&mut self, list: &mut [T]) {
        for index in 1..list.len() {
            list.swap(index, self.count(0..=index));
        }
    }
}
