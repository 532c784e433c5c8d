//! Fuzzes the trial of the same name in `tests/rules/trials`.

#![no_main]

dryfork_fuzz::target!("project");
