//! `dryfork_gym._native`: the arena inside Python's own process. `_native.pyi` has its types.

mod batch;
mod host;

use dryfork_arena::embedded::{self, observation};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// A text frame takes about a hundred small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pyo3::import_exception!(dryfork_gym.client, ArenaError);

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<host::Host>()?;
    module.add_class::<batch::Batch>()?;
    let keys = embedded::keys_in_released_order();
    let keys: Vec<_> = keys[..observation::ACTIONS].iter().map(|key| key.name()).collect();
    let modes: Vec<_> = observation::MODES.split(' ').collect();
    let lists: [(&str, &[&str]); 7] = [
        ("KEYS", &keys),
        ("MODES", &modes),
        ("CELL_KINDS", &observation::CELL_KINDS),
        ("PARTY_FIELDS", &observation::PARTY_FIELDS),
        ("FOE_FIELDS", &observation::FOE_FIELDS),
        ("MENU_FIELDS", &observation::MENU_FIELDS),
        ("STATUS_FIELDS", &observation::STATUS_FIELDS),
    ];
    for (name, list) in lists {
        module.add(name, PyTuple::new(module.py(), list)?)?;
    }
    module.add("NO_TILE", observation::NO_TILE)
}
