//! The loop that lets a model build an engine from `spec/`. `docs/build-it-yourself.md` is its
//! manual. Whatever happens is an event in [`records`]. [`progress`] adds those up, so a run that
//! is resumed knows just what one that never stopped would.

mod config;
mod frozen;
mod grading;
mod iteration;
mod progress;
mod prompt;
mod read_budget;
mod records;
pub(crate) mod report;
mod review;
pub(crate) mod run;
mod sandbox;
pub(crate) mod steer;
mod tools;
mod workspace;
