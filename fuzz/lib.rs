//! Puts the trials of `tests/rules/trials` under libFuzzer.

#[path = "../tests/rules/trials/mod.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod trials;

use std::{fs, path::Path};

/// Defines the fuzz target for the trial of this name.
#[macro_export]
macro_rules! target {
    ($name:literal) => {
        libfuzzer_sys::fuzz_target!(init: $crate::sow($name, $crate::samples($name)), |input: &[u8]| $crate::run($name, input));
    };
}

/// Writes a trial's sound samples where `cargo fuzz` looks for its corpus.
pub fn sow(name: &str, samples: Vec<Vec<u8>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(name);
    fs::create_dir_all(&corpus).unwrap();
    for (number, sample) in samples.into_iter().enumerate() {
        fs::write(corpus.join(format!("sample-{number}")), sample).unwrap();
    }
}

pub fn samples(name: &str) -> Vec<Vec<u8>> {
    (trials::named(name).samples)()
}

pub fn run(name: &str, input: &[u8]) {
    (trials::named(name).run)(input);
}
