//! The `dryfork-arena` program, run as its users run it. Every endpoint is a mock on loopback.

mod budgets;
#[cfg(target_os = "linux")]
mod build;
mod conform;
mod export;
mod faults;
mod glance;
mod matrix;
mod mock;
mod providers;
mod released;
mod resuming;
mod serve;
mod support;
mod tampering;
mod worlds;
