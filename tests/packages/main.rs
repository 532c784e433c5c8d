//! The game beyond its pages: in a terminal, as packs, and in the published engine's saves.

mod carry;
mod exchange;
mod inspect;
mod pack;
#[cfg(unix)]
mod pty;
mod release;
#[expect(dead_code, reason = "these tests use a part of it")]
#[path = "../engine/support.rs"]
mod support;
#[cfg(unix)]
mod terminal;
mod tidy;
mod writing;
