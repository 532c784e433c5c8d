//! The `dryfork-arena` program, run as its users run it. Every endpoint is a mock on loopback.

mod budgets;
mod conform;
mod export;
mod faults;
mod matrix;
mod mock;
mod providers;
mod released;
mod resuming;
mod serve;
mod support;
mod tampering;
