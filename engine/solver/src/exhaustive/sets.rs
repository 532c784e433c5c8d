//! Sets of states, as decision diagrams over ranges of whole numbers. Each state has a weight from
//! [`NONE`] to [`ALL`], so the same diagrams hold the odds of winning.
//!
//! The libraries of this kind branch on bits. Coins and counters need ranges, which a sum only shifts.

use super::machine::{Op, VarId};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A weight, or past [`ALL`] the number of a branch. Equal sets have equal numbers.
pub(super) type Set = u32;

pub(super) const NONE: Set = 0;
pub(super) const ALL: Set = 1 << 24;

/// More than these would pass the budget of memory.
const MAX_ARMS: usize = 16_000_000;
const MAX_REMEMBERED: usize = 2_000_000;

/// The search has used up the work that it was allowed.
#[derive(Debug, Clone, Copy)]
pub(super) struct TooLarge;

pub(super) type Bounded<T> = Result<T, TooLarge>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Blend {
    Either,
    Both,
    /// The first, wherever the second has nothing.
    Without,
    /// So many hundredths of the first, and the rest of the second.
    Mix(u8),
}

/// A variable, and for each run of its values the last of them and what follows.
type Branch = (VarId, Rc<[(i32, Set)]>);

pub(super) struct Sets {
    /// The least and the most of each variable.
    ranges: Vec<[i32; 2]>,
    branches: Vec<Branch>,
    numbers: FxHashMap<Branch, Set>,
    blends: FxHashMap<(Blend, Set, Set), Set>,
    origins: FxHashMap<(Op, Set), Set>,
    arms: usize,
    work_left: u64,
}

impl Sets {
    pub(super) fn new(ranges: Vec<[i32; 2]>) -> Self {
        let (branches, numbers, blends, origins) = Default::default();
        Self { ranges, branches, numbers, blends, origins, arms: 0, work_left: 0 }
    }

    /// Work is counted, and not timed, so that every machine gives the same answer.
    pub(super) fn allow(&mut self, work: u64) {
        self.work_left = work;
    }

    pub(super) fn spend(&mut self, work: usize) -> Bounded<()> {
        crate::pulse::beat();
        self.work_left = self.work_left.saturating_sub(work as u64);
        if self.work_left == 0 || self.arms > MAX_ARMS { Err(TooLarge) } else { Ok(()) }
    }

    fn branch(&self, set: Set) -> Option<&Branch> {
        self.branches.get(set.checked_sub(ALL + 1)? as usize)
    }

    pub(super) fn weight(&self, mut set: Set, values: &[i32]) -> u32 {
        while let Some((var, arms)) = self.branch(set) {
            set = arms[arms.partition_point(|&(last, _)| last < values[*var])].1;
        }
        set
    }

    pub(super) fn has(&self, set: Set, values: &[i32]) -> bool {
        self.weight(set, values) != NONE
    }

    /// The one set that has these arms, of which the last reaches past the variable's range.
    fn make(&mut self, var: VarId, arms: impl IntoIterator<Item = (i32, Set)>) -> Bounded<Set> {
        let ([least, most], mut kept) = (self.ranges[var], Vec::<(i32, Set)>::new());
        for (last, set) in arms.into_iter().filter(|&(last, _)| last >= least) {
            kept.pop_if(|before| before.1 == set);
            kept.push((if last >= most { i32::MAX } else { last }, set));
            if last >= most {
                break;
            }
        }
        self.spend(4 + kept.len())?;
        if let [(_, only)] = kept[..] {
            return Ok(only);
        }
        Ok(*self.numbers.entry((var, kept.into())).or_insert_with_key(|branch| {
            self.arms += 4 + branch.1.len();
            self.branches.push(branch.clone());
            ALL + self.branches.len() as Set
        }))
    }

    pub(super) fn blend(&mut self, how: Blend, one: Set, other: Set) -> Bounded<Set> {
        match (how, one, other) {
            (Blend::Without, ..) if one == other => return Ok(NONE),
            _ if one == other => return Ok(one),
            (Blend::Either, NONE, set) | (Blend::Either | Blend::Without, set, NONE) => {
                return Ok(set);
            }
            (Blend::Both, ALL, set) | (Blend::Both, set, ALL) => return Ok(set),
            (Blend::Either, ALL, _) | (Blend::Either, _, ALL) => return Ok(ALL),
            (Blend::Both | Blend::Without, NONE, _) | (Blend::Both, _, NONE) => return Ok(NONE),
            (Blend::Without, _, ..=ALL) => return Ok(NONE),
            (Blend::Either, ..=ALL, ..=ALL) => return Ok(one.max(other)),
            (Blend::Both, ..=ALL, ..=ALL) => return Ok(one.min(other)),
            (Blend::Mix(share), ..=ALL, ..=ALL) => {
                return Ok((one * u32::from(share) + other * u32::from(100 - share)) / 100);
            }
            _ => {}
        }
        if let Some(&known) = self.blends.get(&(how, one, other)) {
            return Ok(known);
        }
        let branches = [one, other].map(|set| self.branch(set).cloned());
        let var = branches.iter().flatten().map(|&(var, _)| var).min().unwrap_or_default();
        let wholes = [[(i32::MAX, one)], [(i32::MAX, other)]];
        let [mut ours, mut theirs] = [0, 1].map(|side| match &branches[side] {
            Some((own, arms)) if *own == var => &arms[..],
            _ => &wholes[side],
        });
        let mut arms = Vec::with_capacity(ours.len() + theirs.len());
        while let ([(our_last, one), ..], [(their_last, other), ..]) = (ours, theirs) {
            let last = *our_last.min(their_last);
            arms.push((last, self.blend(how, *one, *other)?));
            ours = &ours[usize::from(*our_last == last)..];
            theirs = &theirs[usize::from(*their_last == last)..];
        }
        let set = self.make(var, arms)?;
        if self.blends.len() == MAX_REMEMBERED {
            self.blends.clear();
        }
        self.blends.insert((how, one, other), set);
        Ok(set)
    }

    /// The states that `ops` lead into `set`.
    pub(super) fn before(&mut self, ops: &[Op], set: Set) -> Bounded<Set> {
        ops.iter().rev().try_fold(set, |set, &op| match op {
            _ if set == NONE => Ok(NONE),
            Op::Within(var, least, most) => self.bound(set, var, [least, most], [ALL, NONE]),
            Op::Outside(var, least, most) => self.bound(set, var, [least, most], [NONE, ALL]),
            Op::Set(..) | Op::Add(..) => self.before_change(op, set),
        })
    }

    fn bound(
        &mut self,
        set: Set,
        var: VarId,
        [least, most]: [i32; 2],
        [inside, outside]: [Set; 2],
    ) -> Bounded<Set> {
        let test = match least <= most {
            true => self.make(var, [(least - 1, outside), (most, inside), (i32::MAX, outside)])?,
            false => outside,
        };
        self.blend(Blend::Both, set, test)
    }

    fn before_change(&mut self, op: Op, set: Set) -> Bounded<Set> {
        let Some((var, arms)) = self.branch(set).filter(|(var, _)| *var <= op.var()).cloned()
        else {
            return Ok(set);
        };
        if let Some(&known) = self.origins.get(&(op, set)) {
            return Ok(known);
        }
        let before = match op {
            Op::Set(own, value) if own == var => arms[arms.partition_point(|arm| arm.0 < value)].1,
            Op::Add(own, amount) if own == var => {
                let shifted = |last: i32| if last == i32::MAX { last } else { last - amount };
                self.make(var, arms.iter().map(|&(last, set)| (shifted(last), set)))?
            }
            _ => {
                let deeper =
                    arms.iter().map(|&(last, set)| Ok((last, self.before_change(op, set)?)));
                let arms = deeper.collect::<Bounded<Vec<_>>>()?;
                self.make(var, arms)?
            }
        };
        if self.origins.len() == MAX_REMEMBERED {
            self.origins.clear();
        }
        self.origins.insert((op, set), before);
        Ok(before)
    }
}
