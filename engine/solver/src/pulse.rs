//! A host's chance to look up from a long search, which it may end by unwinding or throwing.

use std::cell::Cell;

thread_local! {
    static LISTENER: Cell<Option<fn()>> = const { Cell::new(None) };
}

/// Has this thread call `listener` all through any search or simulation, many times a millisecond.
pub fn on_pulse(listener: fn()) {
    LISTENER.set(Some(listener));
}

pub(crate) fn beat() {
    if let Some(listener) = LISTENER.get() {
        listener();
    }
}
