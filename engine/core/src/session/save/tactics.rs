//! What version 3 adds to a save for the tactical rules. These types are the file format.

use super::layout::Stop;
use crate::tactics::{self, Difficulty, GROUNDS, Given, MAX_FOES, Move, Stance};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Tactics {
    /// For each state: the difficulty, and then each member's perks, a bit for each.
    states: Vec<Vec<u64>>,
    /// For each stop.
    standoffs: [Option<Standoff>; 2],
}

/// The ground; the order whose target is asked for; and a row of numbers for each member and each monster.
#[derive(Serialize, Deserialize)]
pub(super) struct Standoff(u8, Option<u8>, Vec<Vec<u64>>, Vec<Vec<u64>>);

pub(super) fn of(mut stops: [&mut Stop; 2]) -> Tactics {
    let standoffs = stops.each_mut().map(|stop| stop.standoff.take());
    let of_state = |state: &mut super::layout::State| {
        [state.difficulty as u64]
            .into_iter()
            .chain(state.party.iter().map(|member| member.perks))
            .collect()
    };
    Tactics { states: super::plot::states(stops).map(of_state).collect(), standoffs }
}

pub(super) fn put_back(mut stops: [&mut Stop; 2], Tactics { states, standoffs }: Tactics) {
    for (stop, standoff) in stops.iter_mut().zip(standoffs) {
        stop.standoff = standoff;
    }
    for (state, numbers) in super::plot::states(stops).zip(states) {
        let Some((&difficulty, perks)) = numbers.split_first() else { continue };
        state.difficulty = Difficulty::ALL.get(difficulty as usize).copied().unwrap_or_default();
        for (member, &perks) in state.party.iter_mut().zip(perks) {
            member.perks = perks;
        }
    }
}

impl From<&tactics::Standoff> for Standoff {
    fn from(live: &tactics::Standoff) -> Self {
        let member = |who: usize| {
            let order = live.plan[who]
                .into_iter()
                .flat_map(|given| [given.order.into(), given.target.into()]);
            [live.is_front[who].into(), live.spent[who].into()].into_iter().chain(order).collect()
        };
        let foe = |&Stance { intent, phase, turn, fury, is_wary, has_left }: &Stance| {
            let bytes = [
                intent.kind as u8,
                intent.target,
                phase,
                turn,
                fury,
                is_wary.into(),
                has_left.into(),
            ];
            bytes.into_iter().map(u64::from).chain([intent.rolled.into()]).collect()
        };
        Self(
            live.ground as u8,
            live.picking,
            (0..live.plan.len()).map(member).collect(),
            live.foes.iter().map(foe).collect(),
        )
    }
}

impl Standoff {
    pub(super) fn into_live(self) -> Option<tactics::Standoff> {
        let Self(ground, picking, members, foes) = self;
        let mut live = tactics::Standoff {
            ground: GROUNDS.get(usize::from(ground))?.0,
            picking,
            ..Default::default()
        };
        for (who, numbers) in (0..live.plan.len()).zip(&members) {
            let (&[is_front, spent], order) = numbers.split_first_chunk()?;
            (live.is_front[who], live.spent[who]) = (is_front != 0, spent as u32);
            live.plan[who] = order
                .first_chunk()
                .map(|&[order, target]| Given { order: order as u8, target: target as u8 });
        }
        for numbers in foes.iter().take(MAX_FOES) {
            let (bytes, rolled) = numbers.split_first_chunk()?;
            let [kind, target, phase, turn, fury, is_wary, has_left] =
                bytes.map(|number| number as u8);
            let intent = tactics::Intent {
                kind: *Move::ALL.get(usize::from(kind))?,
                target,
                rolled: *rolled.first()? as u16,
            };
            live.foes.push(Stance {
                intent,
                phase,
                turn,
                fury,
                is_wary: is_wary != 0,
                has_left: has_left != 0,
            });
        }
        Some(live)
    }
}
