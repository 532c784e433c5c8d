//! What version 3 adds to a save: the counters and the followed quest of each of its states.

use super::layout::{State, Stop};

/// For each state, the followed quest, and then the value of each counter.
pub(super) type Counts = Vec<Vec<u16>>;

pub(super) fn states(stops: [&mut Stop; 2]) -> impl Iterator<Item = &mut State> {
    stops.into_iter().flat_map(|stop| [&mut stop.state].into_iter().chain(&mut stop.quick_save))
}

pub(super) fn counts_of(stops: [&mut Stop; 2]) -> Counts {
    let of_state = |state: &mut State| {
        let values = state.counters.iter().map(|value| value.cast_unsigned());
        [state.followed].into_iter().chain(values).collect()
    };
    states(stops).map(of_state).collect()
}

pub(super) fn put_back(stops: [&mut Stop; 2], counts: &Counts) {
    for (state, counts) in states(stops).zip(counts) {
        if let Some((&followed, values)) = counts.split_first() {
            state.followed = followed;
            state.counters = values.iter().map(|value| value.cast_signed()).collect();
        }
    }
}
