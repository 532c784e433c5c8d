//! Random walks through a machine. Whatever one of them comes to can be reached, and that is far
//! cheaper to learn this way than by working back from it.

use super::machine::{Kind, Machine, Milestone, State};
use std::collections::BTreeSet;

const WALKS: usize = 300;
const STEPS: usize = 20_000;

/// Well-mixed bits, the same on every machine.
fn luck(of: [usize; 3]) -> usize {
    let stir = |bits: u64, part: &usize| {
        (bits ^ bits >> 29 ^ *part as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    };
    (of.iter().fold(1, stir) >> 40) as usize
}

/// Those of `wanted` that no walk came to.
pub(super) fn not_met(
    machine: &Machine,
    start: &State,
    mut wanted: BTreeSet<Milestone>,
) -> BTreeSet<Milestone> {
    for walk in 0..WALKS {
        let (mut state, mut on_map) = (start.clone(), start.clone());
        for step in 0..STEPS {
            let node = &machine.nodes[state.node];
            wanted.retain(|&milestone| node.milestone != Some(milestone));
            if wanted.is_empty() {
                return wanted;
            } else if node.kind == Kind::Map {
                on_map.clone_from(&state);
            }
            // Some outcomes are for what was left undone, so each walk shuns some cells.
            let shuns = |edge: &usize| {
                let at = machine.nodes[machine.edges[*edge].to].origin.at;
                let cell = u32::from_le_bytes([at.location, at.x, at.y, 0]) as usize;
                node.kind == Kind::Map && luck([walk, cell, 0]) % 16 < walk % 3
            };
            let count = node.edges.len();
            let first = luck([walk, step, 1]);
            let edges = (0..count).map(|index| node.edges.start + (first + index) % count);
            let next =
                edges.filter(|edge| !shuns(edge)).find_map(|edge| machine.after(&state, edge));
            // After an ending, it goes on as if it had not taken that turn.
            state = next.unwrap_or_else(|| on_map.clone());
        }
    }
    wanted
}
