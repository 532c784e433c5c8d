//! Working back from some states to all that can lead to them.

use super::machine::{EdgeId, Kind, Machine, NodeId, State};
use super::sets::{ALL, Blend, Bounded, NONE, Set, Sets};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// A set of states for each node.
pub(super) type Table = Vec<Set>;

/// How to take the nodes at which the player does not choose.
#[derive(Clone, Copy)]
enum Rule<'a> {
    /// Anything that may happen can.
    Hopeful,
    /// Any roll can go either way, but where the machine is vague, every way must do.
    Doubtful,
    /// A roll counts only if neither way of it leaves this table.
    Safe(&'a Table),
    Weighed,
    /// Only as far back as the last wait for a key, and not through what the author meant.
    OneMove,
}

/// For each node, each set that it has had, with the count of changes to any node by then. A state
/// that came in early is near the goal.
#[derive(Default)]
pub(super) struct Ranks(Vec<Vec<(u32, Set)>>);

pub(super) struct Backward {
    pub(super) machine: Machine,
    pub(super) sets: Sets,
    /// For each node, the edges that lead to it.
    entries: Vec<Vec<EdgeId>>,
    order: Vec<Option<usize>>,
}

impl Backward {
    pub(super) fn new(machine: Machine, work: u64) -> Self {
        let mut entries = vec![Vec::new(); machine.nodes.len()];
        for (id, edge) in machine.edges.iter().enumerate() {
            entries[edge.to].push(id);
        }
        let mut sets = Sets::new(machine.variables.iter().map(|variable| variable.range).collect());
        sets.allow(work);
        Self { order: from_the_ends(&machine), machine, sets, entries }
    }

    pub(super) fn has(&self, table: &Table, state: &State) -> bool {
        self.sets.has(table[state.node], &state.values)
    }

    /// Every state of the nodes that `is_wanted` picks.
    pub(super) fn nodes(&self, is_wanted: impl Fn(NodeId) -> bool) -> Table {
        (0..self.machine.nodes.len()).map(|node| if is_wanted(node) { ALL } else { NONE }).collect()
    }

    pub(super) fn wins(&self, ending: Option<u16>) -> Table {
        self.nodes(|node| {
            matches!(self.machine.nodes[node].kind, Kind::Win(own) if ending.is_none_or(|it| it == own))
        })
    }

    /// All that may lead to `goal`. With `until`, it stops as soon as that state is among them.
    pub(super) fn ranked(&mut self, goal: Table, until: Option<&State>) -> Bounded<(Table, Ranks)> {
        self.settle(goal, Rule::Hopeful, until)
    }

    pub(super) fn may_reach(&mut self, goal: Table, from: &State) -> Bounded<bool> {
        let (table, _) = self.ranked(goal, Some(from))?;
        Ok(self.has(&table, from))
    }

    pub(super) fn may_win(&mut self) -> Bounded<Table> {
        Ok(self.ranked(self.wins(None), None)?.0)
    }

    /// The states that can be won whatever the machine has left vague.
    pub(super) fn can_win(&mut self) -> Bounded<Table> {
        Ok(self.settle(self.wins(None), Rule::Doubtful, None)?.0)
    }

    /// The states from which the game goes on, in a way that the author has not marked as meant.
    pub(super) fn goes_on(&mut self) -> Bounded<Table> {
        let nodes = &self.machine.nodes;
        let waiting = self.nodes(|node| nodes[node].kind.waits() && !nodes[node].is_meant);
        Ok(self.settle(waiting, Rule::OneMove, None)?.0)
    }

    /// The states of `winnable` that need no luck: any roll on the way can be tried until it is passed.
    pub(super) fn sure_to_win(&mut self, mut winnable: Table) -> Bounded<Table> {
        loop {
            let (smaller, _) = self.settle(self.wins(None), Rule::Safe(&winnable), None)?;
            if smaller == winnable {
                return Ok(smaller);
            }
            winnable = smaller;
        }
    }

    /// Each state's chance of a win, by the best play.
    pub(super) fn odds(&mut self, sure: Table) -> Bounded<Table> {
        Ok(self.settle(sure, Rule::Weighed, None)?.0)
    }

    fn settle(
        &mut self,
        mut table: Table,
        rule: Rule,
        until: Option<&State>,
    ) -> Bounded<(Table, Ranks)> {
        let first = |&set: &Set| if set == NONE { Vec::new() } else { vec![(0, set)] };
        let (mut ranks, mut changes) = (Ranks(table.iter().map(first).collect()), 0);
        let is_listed = vec![false; self.machine.edges.len()];
        let mut agenda = Agenda { is_listed, ..Agenda::default() };
        self.sets.spend(table.len() / 8)?;
        for node in (0..table.len()).filter(|&node| table[node] != NONE) {
            agenda.add(&self.entries[node], self.order[node]);
        }
        while let Some(edge) =
            agenda.next().filter(|_| until.is_none_or(|it| !self.has(&table, it)))
        {
            let node = self.machine.edges[edge].from;
            if table[node] == ALL {
                continue;
            }
            let gained = self.gained_by(edge, &table, rule)?;
            let set = self.sets.blend(Blend::Either, table[node], gained)?;
            if set != table[node] {
                (table[node], changes) = (set, changes + 1);
                if matches!(rule, Rule::Hopeful) {
                    ranks.0[node].push((changes, set));
                }
                agenda.add(&self.entries[node], self.order[node]);
            }
        }
        Ok((table, ranks))
    }

    /// The states of an edge's own node that belong in the table by way of it.
    fn gained_by(&mut self, edge: EdgeId, table: &Table, rule: Rule) -> Bounded<Set> {
        self.sets.spend(4)?;
        let node = &self.machine.nodes[self.machine.edges[edge].from];
        let (kind, edges) = (node.kind, node.edges.clone());
        match (rule, kind) {
            (Rule::OneMove, _) if kind.waits() || node.is_meant => Ok(NONE),
            (Rule::Doubtful, Kind::Vague) => self.blended(Blend::Both, edges, table),
            (Rule::Weighed, Kind::Roll(chance)) => self.blended(Blend::Mix(chance), edges, table),
            (Rule::Safe(bounds), Kind::Roll(_)) => {
                let (safe, gained) =
                    (self.blended(Blend::Both, edges, bounds)?, self.before(edge, table)?);
                self.sets.blend(Blend::Both, safe, gained)
            }
            _ => self.before(edge, table),
        }
    }

    fn blended(
        &mut self,
        how: Blend,
        mut edges: std::ops::Range<EdgeId>,
        table: &Table,
    ) -> Bounded<Set> {
        let first = edges.next().map_or(Ok(NONE), |edge| self.before(edge, table))?;
        edges.try_fold(first, |so_far, edge| {
            let set = self.before(edge, table)?;
            self.sets.blend(how, so_far, set)
        })
    }

    /// The states that an edge takes into `table`.
    pub(super) fn before(&mut self, edge: EdgeId, table: &Table) -> Bounded<Set> {
        let edge = &self.machine.edges[edge];
        self.sets.before(&edge.ops, table[edge.to])
    }

    pub(super) fn without(&mut self, one: &Table, other: &Table) -> Bounded<Table> {
        let pairs = one.iter().zip(other);
        pairs.map(|(&one, &other)| self.sets.blend(Blend::Without, one, other)).collect()
    }

    /// When a state came into the table that `ranks` goes with, if it did.
    pub(super) fn rank(&self, ranks: &Ranks, state: &State) -> Option<u32> {
        let history = &ranks.0[state.node];
        let first = history.partition_point(|&(_, set)| !self.sets.has(set, &state.values));
        history.get(first).map(|&(rank, _)| rank)
    }
}

/// The edges whose ends have changed. One errand is followed all the way back before the next is
/// begun. Taken side by side, twenty would pass through every set of "no more than so many are left".
#[derive(Default)]
struct Agenda {
    /// Those that lead to the map.
    errands: VecDeque<EdgeId>,
    /// Those within scenes, from their ends back, so that branches which meet again are joined before
    /// they are passed on. Otherwise a row of them would be followed in every combination.
    steps: BinaryHeap<Reverse<(usize, EdgeId)>>,
    is_listed: Vec<bool>,
}

impl Agenda {
    /// `order` is that of the node that they lead to.
    fn add(&mut self, edges: &[EdgeId], order: Option<usize>) {
        for &edge in
            edges.iter().filter(|&&edge| !std::mem::replace(&mut self.is_listed[edge], true))
        {
            match order {
                Some(order) => self.steps.push(Reverse((order, edge))),
                None => self.errands.push_back(edge),
            }
        }
    }

    fn next(&mut self) -> Option<EdgeId> {
        let edge = self.steps.pop().map(|step| step.0.1).or_else(|| self.errands.pop_front());
        edge.inspect(|&edge| self.is_listed[edge] = false)
    }
}

/// Numbers the nodes of scenes so that, loops apart, each comes after all that it leads to.
fn from_the_ends(machine: &Machine) -> Vec<Option<usize>> {
    let (mut numbers, mut count) = (vec![None; machine.nodes.len()], 0);
    let mut is_seen: Vec<_> = machine.nodes.iter().map(|node| node.kind == Kind::Map).collect();
    let mut waiting: Vec<_> = (0..machine.nodes.len()).map(|node| (node, false)).collect();
    while let Some((node, is_done)) = waiting.pop() {
        if is_done {
            (numbers[node], count) = (Some(count), count + 1);
        } else if !std::mem::replace(&mut is_seen[node], true) {
            waiting.push((node, true));
            waiting.extend(
                machine.nodes[node].edges.clone().map(|edge| (machine.edges[edge].to, false)),
            );
        }
    }
    numbers
}
