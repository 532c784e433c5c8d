//! Proving that the packs never fill, so that the search need not count pockets. In most stories they
//! never do, and counting them would cost more than all the rest.

use super::builder::TOP;
use super::{Machine, Meaning, NodeId, Op, Origin, VarId};
use dryfork_core::ItemId;
use std::collections::BTreeSet;

/// A variable is followed only through so many values. The last stands for any more.
const VALUES: usize = 8;

/// One thing that fills pockets, with its node for each way that the party can come to it.
pub(super) struct Find {
    pub(super) origin: Origin,
    pub(super) items: Vec<ItemId>,
    pub(super) nodes: Vec<NodeId>,
}

/// For each node, one bit for each value that one variable may have there.
type Reach = Vec<u8>;

/// Takes out every test of the free pockets, if all that can be found fits in `room`.
pub(super) fn assume_if_proved(
    machine: &mut Machine,
    finds: &[Find],
    room: i32,
    start: (NodeId, &[i32]),
) {
    let Some(pockets) = machine.variables.iter().position(|it| it.meaning == Meaning::FreePockets)
    else {
        return;
    };
    let needed: usize = finds.iter().map(|find| find.items.len()).sum();
    if needed < room as usize && finds.iter().all(|find| never_piles_up(machine, find, start)) {
        for edge in &mut machine.edges {
            edge.ops.retain(|op| op.var() != pockets || matches!(op, Op::Outside(..)));
        }
        machine.edges.retain(|edge| edge.ops.iter().all(|op| op.var() != pockets));
    }
}

/// Whether one variable of its cell shows that it is found once, or only by a party that has none.
fn never_piles_up(machine: &Machine, find: &Find, (start, values): (NodeId, &[i32])) -> bool {
    let is_near = |node: NodeId| machine.nodes[node].origin.at == find.origin.at;
    let edges = machine.edges.iter().filter(|edge| is_near(edge.from) || is_near(edge.to));
    let tested: BTreeSet<VarId> =
        edges.flat_map(|edge| &edge.ops).filter(|op| op.is_test()).map(|op| op.var()).collect();
    tested.into_iter().any(|var| {
        let variable = machine.variables[var];
        let is_own_item = matches!((variable.meaning, &find.items[..]), (Meaning::Item(own), &[item]) if own == item);
        let is_small = variable.range[0] == 0 && variable.range[1] < VALUES as i32 - 1;
        if !is_own_item && !is_small {
            return false;
        }
        let before = spread(machine, var, vec![(start, values[var].min(VALUES as i32 - 1))]);
        let arrivals = find.nodes.iter().flat_map(|&node| (0..VALUES as i32).map(move |value| (node, value)));
        let arrivals: Vec<_> = arrivals.filter(|&(node, value)| before[node] >> value & 1 == 1).collect();
        if is_own_item {
            return arrivals.iter().all(|&(_, value)| value == 0);
        }
        let onward = arrivals.into_iter().map(|(node, value)| (machine.edges[machine.nodes[node].edges.start].to, value));
        let after = spread(machine, var, onward.collect());
        find.nodes.iter().all(|&node| after[node] == 0)
    })
}

/// Where play can lead from some nodes and values, if no other variable ever stood in the way.
fn spread(machine: &Machine, var: VarId, mut waiting: Vec<(NodeId, i32)>) -> Reach {
    let (mut reach, top) =
        (vec![0; machine.nodes.len()], machine.variables[var].range[1].min(VALUES as i32 - 1));
    let is_open_ended = machine.variables[var].range[1] > top;
    while let Some((node, value)) = waiting.pop() {
        if reach[node] >> value & 1 == 1 {
            continue;
        }
        reach[node] |= 1 << value;
        for edge in &machine.edges[machine.nodes[node].edges.clone()] {
            // The least and the most that it may now be.
            let first = [value, if value == top && is_open_ended { TOP } else { value }];
            let last =
                edge.ops.iter().filter(|op| op.var() == var).try_fold(first, |[low, high], &op| {
                    match op {
                        Op::Within(_, least, most) => {
                            (low <= most && high >= least).then_some([low, high])
                        }
                        Op::Outside(_, least, most) => {
                            (low < least || high > most).then_some([low, high])
                        }
                        Op::Set(_, value) => Some([value; 2]),
                        Op::Add(_, amount) => Some(
                            [low, high].map(|value| value.saturating_add(amount).clamp(0, TOP)),
                        ),
                    }
                });
            waiting.extend(
                last.into_iter()
                    .flat_map(|[low, high]| low.min(top)..=high.min(top))
                    .map(|value| (edge.to, value)),
            );
        }
    }
    reach
}
