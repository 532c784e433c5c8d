//! The planner of tactical rounds. It is given a [`Field`], which has what a player sees and no dice.
//! It plays each likely outcome of a plan, and judges where that leaves the party.

use dryfork_core::tactics::{Effects, Field, Given, Luck, MAX_FOES, Move, Plan, Traits};

/// An outcome that is less likely than this is passed over.
const UNLIKELY: f32 = 0.02;

/// In hit points: what it is worth that a member stands, and what a dose or a charge is.
const STANDING: f32 = 20.0;
const DEAR: f32 = 7.0;

/// The share of the monsters' harm that good play will not be able to prevent.
const UNANSWERED: f32 = 0.7;

const MAX_PASSES: usize = 3;

/// How many first plans are improved.
const STARTS: usize = 2;

pub(super) fn plan(field: &Field) -> Plan {
    // One order at a time cannot move the whole party to another target, so each gets a start.
    let mut starts: Vec<_> = field
        .standing_foes()
        .flat_map(|foe| [false, true].map(|opens| focused(field, foe, opens)))
        .collect();
    starts.dedup();
    let mut starts: Vec<_> =
        starts.into_iter().map(|plan| (expected(field, &plan), plan)).collect();
    starts.sort_by(|one, other| other.0.total_cmp(&one.0));
    let improved = starts.into_iter().take(STARTS).map(|start| improve(field, start));
    improved
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, plan)| plan)
        .unwrap_or_default()
}

/// All who can attack one monster do. With `opens`, the first who can interrupts it.
fn focused(field: &Field, foe: usize, mut opens: bool) -> Plan {
    let mut plan = Plan::default();
    for who in field.standing_allies() {
        let [attack, interrupt] = [0, 1].map(|order| {
            Some(Given { order, target: foe as u8 }).filter(|&it| field.allows(who, it))
        });
        plan[who] = interrupt.filter(|_| std::mem::take(&mut opens)).or(attack);
    }
    field.complete(&mut plan);
    plan
}

fn improve(field: &Field, (mut best, mut plan): (f32, Plan)) -> (f32, Plan) {
    for _ in 0..MAX_PASSES {
        let before = plan;
        for who in field.standing_allies() {
            for given in field.options(who).filter(|&given| Some(given) != before[who]) {
                let mut other = plan;
                other[who] = Some(given);
                let value = expected(field, &other);
                // A tie goes to the plainer order, which comes first.
                if value > best + 0.01 {
                    (best, plan) = (value, other);
                }
            }
        }
        if plan == before {
            break;
        }
    }
    (best, plan)
}

/// The mean worth of what a plan leads to, over the rolls that may fail.
fn expected(field: &Field, plan: &Plan) -> f32 {
    let (mut sum, mut weight, mut waiting) = (0.0, 0.0, vec![0u32]);
    while let Some(misses) = waiting.pop() {
        let (mut after, mut luck) = (field.clone(), Luck::foretold(misses));
        after.play(plan, &mut luck, &mut |_| {});
        let mut likelihood = 1.0;
        for (roll, &chance) in luck.chances().iter().enumerate() {
            let chance = f32::from(chance) / 100.0;
            if misses >> roll == 0 && likelihood * (1.0 - chance) > UNLIKELY {
                waiting.push(misses | 1 << roll);
            }
            likelihood *= if misses >> roll & 1 == 1 { 1.0 - chance } else { chance };
        }
        (sum, weight) = (sum + likelihood * worth(&after), weight + likelihood);
    }
    let spent = field.standing_allies().filter_map(|who| Some(field.order(who, plan[who]?.order)));
    sum / weight - DEAR * spent.filter(|order| order.is_dear()).count() as f32
}

/// In hit points: the party's own, less those that the rest of the fight will take.
fn worth(field: &Field) -> f32 {
    let of_member = |who: usize| {
        let (hp, most) = (field.allies[who].hp as f32, field.roster.kits[who].max_hp as f32);
        // The last hit points are worth more than the first.
        STANDING + hp + hp.min(most / 2.0)
    };
    match field.standing_allies().map(of_member).sum() {
        _ if field.standing_foes().next().is_none() => {
            10.0 + field.standing_allies().map(of_member).sum::<f32>()
        }
        0.0 => -10_000.0,
        health => health - 1.5 * (UNANSWERED * attrition(field) + coming(field)),
    }
}

/// What the monsters will do while they are felled, in the best order.
fn attrition(field: &Field) -> f32 {
    let mut foes = arrayvec::ArrayVec::<_, MAX_FOES>::new();
    for foe in field.standing_foes() {
        let a_round: f32 = field.standing_allies().map(|who| blow(field, who, foe)).sum();
        // Some of the last blow is wasted.
        let rounds = (field.foes[foe].hp as f32 + 3.0) / a_round.max(0.5);
        foes.push((rounds, menace(field, foe)));
    }
    foes.sort_by(|one, other| (one.0 * other.1).total_cmp(&(other.0 * one.1)));
    let party = field.standing_allies().count() as f32;
    let reloads = field.standing_allies().filter(|&who| field.roster.kits[who].is_gun);
    let mut rounds = reloads
        .map(|who| [1.0, 0.4].get(usize::from(field.allies[who].load)).unwrap_or(&0.0) / party)
        .sum::<f32>();
    let harm = foes.into_iter().map(|(more, menace)| {
        rounds += more;
        rounds * menace
    });
    harm.sum()
}

/// The damage to expect from one member's attack.
fn blow(field: &Field, who: usize, foe: usize) -> f32 {
    let (order, kit) = (field.order(who, 0), &field.roster.kits[who]);
    let mut damage = field.damage(who, order, foe) as f32;
    if field.traits(foe).contains(Traits::SHELLED) && !order.effects.contains(Effects::PIERCE) {
        // It can be opened every other round.
        damage = (damage + kit.damage as f32) * 0.4;
    }
    damage * f32::from(kit.tries) * f32::from(field.chance(who, order, foe)) / 100.0
}

/// How many plain attacks a move is as bad as.
fn weight_of(field: &Field, kind: Move) -> f32 {
    let in_front = field.standing_allies().filter(|&who| field.allies[who].is_front).count();
    let all = field.standing_allies().count();
    match kind {
        Move::Crush => 3.0,
        Move::Snipe | Move::Mend | Move::Call => 2.0,
        Move::Sweep => (if in_front == 0 { all } else { in_front }) as f32,
        Move::Lob => in_front.max(all - in_front) as f32,
        _ => 1.0,
    }
}

/// What a monster costs the party in each round that it stands.
fn menace(field: &Field, foe: usize) -> f32 {
    const ROUNDS: u8 = 4;
    let moves: f32 = (0..ROUNDS).map(|round| weight_of(field, field.move_in(foe, round))).sum();
    let led = if field.traits(foe).contains(Traits::LEADER) {
        2 * (field.standing_foes().count() - 1)
    } else {
        0
    };
    (field.usual_harm(foe) + field.foes[foe].fury()) as f32 * moves / f32::from(ROUNDS) + led as f32
}

/// What it costs that a monster is wary just as a dangerous move of its comes round.
fn coming(field: &Field) -> f32 {
    let wary = field.standing_foes().filter(|&foe| field.foes[foe].is_wary());
    wary.map(|foe| {
        0.5 * field.usual_harm(foe) as f32 * (weight_of(field, field.move_in(foe, 0)) - 0.7)
    })
    .sum()
}
