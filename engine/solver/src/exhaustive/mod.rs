//! The search of a whole story. `docs/dead-ends.md` says what it takes for granted.
//!
//! A world is turned into a [`machine`]: a graph whose edges test and change a few numbers, such as
//! flags, items and coins. Its states are far too many to list, so [`backward`] works on [`sets`] of
//! them, from the wins back. What nothing on the way asks about never enters a set, which is why
//! side quests that do not touch each other add to the cost and do not multiply it.
//! A [`route`] is one way through the machine, and a [`rehearsal`] plays it with real keys.

mod backward;
mod cause;
mod guard;
mod guide;
mod machine;
mod rehearsal;
mod report;
mod route;
mod sets;
mod shortfall;
mod wander;

pub use guard::Guard;
pub(crate) use guide::Guide;
pub use machine::Milestone;
pub use report::{DeadEnd, Findings, Odds, Prospect, search};
pub(crate) use shortfall::{proof_of_no_win, shortfall};
