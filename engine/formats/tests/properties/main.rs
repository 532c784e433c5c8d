//! Seeded property tests. For every format, what is written reads back the same, and a damaged
//! copy is read or refused, but never panics.

mod codecs;
mod containers;
mod further;
mod maps;
mod pictures;

use dryfork_formats::{Error, Reader};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use std::fmt::Debug;

const FILE: &str = "SAMPLE";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1988), failure_persistence: None, ..Config::default() }
}

/// One way for a file to go bad.
#[derive(Debug, Clone, Copy)]
enum Damage {
    Flip(Index, u8),
    Overwrite(Index, u8),
    Cut(Index),
}

impl Damage {
    fn apply(self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        let len = bytes.len();
        match self {
            _ if bytes.is_empty() => bytes.push(0),
            Self::Flip(at, bit) => bytes[at.index(len)] ^= 1 << bit,
            Self::Overwrite(at, byte) => bytes[at.index(len)] = byte,
            Self::Cut(at) => bytes.truncate(at.index(len)),
        }
        bytes
    }
}

fn damages() -> impl Strategy<Value = Vec<Damage>> {
    let extreme = prop_oneof![Just(0), Just(0xFF), any::<u8>()];
    let damage = prop_oneof![
        (any::<Index>(), 0..8u8).prop_map(|(at, bit)| Damage::Flip(at, bit)),
        (any::<Index>(), extreme).prop_map(|(at, byte)| Damage::Overwrite(at, byte)),
        any::<Index>().prop_map(Damage::Cut),
    ];
    prop::collection::vec(damage, 48)
}

/// `bytes` must read as `value`. Each damaged copy must be read, or refused at a place in the file.
fn check<T: PartialEq + Debug>(
    value: &T,
    bytes: &[u8],
    damages: &[Damage],
    read: impl Fn(Reader) -> Result<T, Error>,
) {
    assert_eq!(read(Reader::new(FILE, bytes)).as_ref(), Ok(value));
    for damage in damages {
        let damaged = damage.apply(bytes);
        if let Err(error) = read(Reader::new(FILE, &damaged)) {
            assert_eq!(error.file(), FILE);
            assert!(error.offset() <= damaged.len(), "{error} is past the end, after {damage:?}");
        }
    }
}

fn bytes(len: impl Into<prop::collection::SizeRange>) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), len)
}
