//! The placed fights, each played by itself in every way.

use dryfork_core::World;
use dryfork_core::tactics::Difficulty;
use dryfork_solver::simulation::{Bouts, PerkTrial, PlacedFight, Policy};
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use std::ops::Range;

use super::report::mean;

pub(super) struct Results {
    pub(super) fight: PlacedFight,
    pub(super) bouts: Vec<(Policy, Bouts)>,
}

pub(super) fn play(
    world: &World,
    fights: Vec<PlacedFight>,
    difficulty: Difficulty,
    seeds: &Range<u32>,
) -> Vec<Results> {
    // The published rules have no orders for the habits to differ by.
    let policies = &Policy::ALL[..if world.is_tactical() { Policy::ALL.len() } else { 2 }];
    let of_fight = |fight: PlacedFight| {
        let bouts = policies.par_iter().map(|&policy| {
            let each =
                seeds.clone().into_par_iter().map(|seed| fight.play(policy, difficulty, seed));
            (policy, each.reduce(Bouts::default, Bouts::and))
        });
        Results { bouts: bouts.collect(), fight }
    };
    fights.into_par_iter().map(of_fight).collect()
}

/// For each perk that was the best of its level anywhere, where that was surest.
pub(super) fn try_perks(results: &[Results], seeds: &Range<u32>) -> Vec<PerkTrial> {
    let mut trials: Vec<_> =
        results.par_iter().flat_map(|results| results.fight.try_perks(seeds.clone())).collect();
    let sure_lead = |trial: &PerkTrial| trial.lead - 2.0 * trial.error;
    trials.sort_by(|one, other| {
        one.perk.cmp(&other.perk).then(sure_lead(other).total_cmp(&sure_lead(one)))
    });
    trials.dedup_by(|later, first| later.perk == first.perk);
    trials
}

pub(super) fn fight_json(world: &World, Results { fight, bouts }: &Results) -> Value {
    let each = |figure: fn(&Bouts) -> u64| -> Map<_, _> {
        bouts
            .iter()
            .map(|(policy, bouts)| (policy.name().into(), json!(mean(figure(bouts), bouts.fought))))
            .collect()
    };
    let planned = bouts.iter().find(|(policy, _)| *policy == Policy::Planner);
    json!({
        "name": fight.name,
        "map": world.area(fight.place.location).map(|area| &area.name),
        "at": [fight.place.x, fight.place.y],
        "boss": fight.is_boss,
        "won": each(|bouts| bouts.won),
        "rounds": each(|bouts| bouts.rounds),
        "orders": planned.map(|(_, bouts)| &bouts.orders),
    })
}

pub(super) fn perk_json(PerkTrial { perk, fight, member, lead, error, .. }: &PerkTrial) -> Value {
    json!({ "name": perk, "fight": fight, "member": member, "lead": lead, "error": error })
}
