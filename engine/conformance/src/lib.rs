//! A conformance suite: it tests any program, in any language, against `spec/`.
//!
//! A [`Suite`] is made from a seed, so a second seed gives cases that a program cannot have been
//! fitted to. `spec/conformance.md` has the protocol, and [`adapt`] is our engine's side of it.

mod adapter;
mod case;
mod cases;
mod difference;
mod draw;
mod fields;
mod forms;
mod headings;
mod made;
mod milestone;
mod process;
mod spec;
mod suite;

pub use adapter::{adapt, operations};
pub use case::{Case, Outcome};
pub use milestone::Milestone;
pub use process::{Finished, run_limited};
pub use spec::SPEC;
pub use suite::{Ran, Suite};

/// The version of the protocol. It grows when a request or an answer changes its meaning.
pub const PROTOCOL: u32 = 1;

/// The seed of the cases that an implementer may look at.
pub const SEEN_SEED: u64 = 1;
