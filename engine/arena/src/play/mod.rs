//! Playing: tasks, a game under a task, and the two protocols through which agents play.

pub(crate) mod attempt;
pub(crate) mod camera;
pub(crate) mod catalogue;
pub(crate) mod generated;
pub(crate) mod host;
pub(crate) mod mcp;
pub(crate) mod progress;
pub(crate) mod serve;
pub(crate) mod tally;
pub(crate) mod task;

mod approach;
mod snapshot;
