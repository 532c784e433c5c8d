//! Fuzzes the arena's parsers, through the trial in `engine/arena/src/trial.rs`.

#![no_main]

use dryfork_arena::trial;

libfuzzer_sys::fuzz_target!(init: dryfork_fuzz::sow("arena", trial::samples()), |input: &[u8]| {
    trial::run(input);
});
