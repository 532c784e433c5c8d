//! Tidying a machine once it is drawn. Above all, its variables are put in an order in which those
//! that go together stand together: a set over twenty errands is small only then.

use super::builder::TOP;
use super::{Kind, Machine, Meaning, Op, VarId};
use std::collections::BTreeMap;

/// How far back from a change its causes are looked for.
const MAX_CAUSES: usize = 12;

pub(super) fn tidy(mut machine: Machine) -> Machine {
    index_edges(&mut machine);
    skip_empty_steps(&mut machine);
    renumber(&mut machine);
    machine
}

/// Tells each node which edges are its own.
pub(super) fn index_edges(machine: &mut Machine) {
    machine.edges.sort_by_key(|edge| edge.from);
    for node in &mut machine.nodes {
        node.edges = 0..0;
    }
    for (id, edge) in machine.edges.iter().enumerate() {
        let edges = &mut machine.nodes[edge.from].edges;
        *edges = if edges.start == edges.end { id } else { edges.start }..id + 1;
    }
}

fn skip_empty_steps(machine: &mut Machine) {
    for id in 0..machine.edges.len() {
        loop {
            let node = &machine.nodes[machine.edges[id].to];
            let is_plain = node.kind == Kind::Step && node.milestone.is_none() && !node.is_meant;
            match &machine.edges[node.edges.clone()] {
                [only]
                    if is_plain
                        && only.ops.is_empty()
                        && only.lands.is_none()
                        && only.seconds == 0 =>
                {
                    machine.edges[id].to = only.to;
                }
                _ => break,
            }
        }
    }
}

/// Leaves out the variables that nothing tests, and numbers the rest in their order.
fn renumber(machine: &mut Machine) {
    let lifts_deadline = machine.world.deadline().map(|deadline| Meaning::Flag(deadline.unless));
    let mut is_tested: Vec<_> =
        machine.variables.iter().map(|it| Some(it.meaning) == lifts_deadline).collect();
    for op in machine.edges.iter().flat_map(|edge| &edge.ops).filter(|op| op.is_test()) {
        is_tested[op.var()] = true;
    }
    for edge in &mut machine.edges {
        edge.ops.retain(|op| is_tested[op.var()]);
    }
    let order: Vec<VarId> = order_of(machine).into_iter().filter(|&var| is_tested[var]).collect();
    let mut numbers = vec![0; is_tested.len()];
    for (new, &old) in order.iter().enumerate() {
        numbers[old] = new;
    }
    for op in machine.edges.iter_mut().flat_map(|edge| &mut edge.ops) {
        let (var, top) = (numbers[op.var()], machine.variables[op.var()].range[1]);
        let known = |bound| if bound == TOP { top } else { bound };
        *op = match *op {
            Op::Within(_, least, most) => Op::Within(var, known(least), known(most)),
            Op::Outside(_, least, most) => Op::Outside(var, known(least), known(most)),
            Op::Set(_, value) => Op::Set(var, value),
            Op::Add(_, amount) => Op::Add(var, amount),
        };
    }
    machine.variables = order.iter().map(|&old| machine.variables[old]).collect();
}

/// What everything touches comes first. The rest are joined into runs, the closest ties first.
fn order_of(machine: &Machine) -> Vec<VarId> {
    use Meaning::*;
    let is_common = |var: &VarId| {
        matches!(machine.variables[*var].meaning, Coins | FreePockets | Members | Previous | Hour)
    };
    let (mut order, rest): (Vec<_>, Vec<_>) = (0..machine.variables.len()).partition(is_common);
    let mut runs: Vec<Vec<VarId>> = (0..machine.variables.len()).map(|var| vec![var]).collect();
    let mut run_of: Vec<usize> = (0..runs.len()).collect();
    for mut tie in ties(machine) {
        tie.retain(|var| !is_common(var));
        for pair in tie.windows(2) {
            let (one, other) = (run_of[pair[0]], run_of[pair[1]]);
            if one != other {
                let moved = std::mem::take(&mut runs[other]);
                moved.iter().for_each(|&var| run_of[var] = one);
                runs[one].extend(moved);
            }
        }
    }
    order.extend(rest.into_iter().flat_map(|var| std::mem::take(&mut runs[var])));
    order
}

/// Variables that go together: each change with the tests just before it, and then each cell's own.
fn ties(machine: &Machine) -> Vec<Vec<VarId>> {
    let (mut entry, mut of_cells) =
        (vec![None; machine.nodes.len()], BTreeMap::<_, Vec<VarId>>::new());
    for edge in &machine.edges {
        entry[edge.to].get_or_insert(edge);
        let own = if machine.nodes[edge.from].kind == Kind::Map { edge.to } else { edge.from };
        of_cells
            .entry(machine.nodes[own].origin.at)
            .or_default()
            .extend(edge.ops.iter().map(|op| op.var()));
    }
    let changes = machine.edges.iter().filter(|edge| edge.ops.iter().any(|op| !op.is_test()));
    let with_causes = changes.map(|change| {
        let before = |edge: &&super::Edge| {
            entry[edge.from].filter(|_| machine.nodes[edge.from].kind != Kind::Map)
        };
        let way = std::iter::successors(Some(change), before).take(MAX_CAUSES);
        way.flat_map(|edge| &edge.ops).map(|op| op.var()).collect()
    });
    let sorted = |ties: &mut dyn Iterator<Item = Vec<VarId>>| {
        let mut ties: Vec<_> = ties.map(without_repeats).collect();
        ties.sort_by_key(Vec::len);
        ties
    };
    [sorted(&mut { with_causes }), sorted(&mut of_cells.into_values())].concat()
}

fn without_repeats(mut vars: Vec<VarId>) -> Vec<VarId> {
    let mut seen = rustc_hash::FxHashSet::default();
    vars.retain(|&var| seen.insert(var));
    vars
}
