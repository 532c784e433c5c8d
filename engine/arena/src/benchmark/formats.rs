//! The formats of a run.

/// The format of a new run.
pub(crate) const FORMAT: u32 = 2;
/// In this one an endpoint's faults use up an episode's budgets, and can end it for good.
pub(crate) const FIRST_FORMAT: u32 = 1;
