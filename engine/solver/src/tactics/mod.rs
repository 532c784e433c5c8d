//! Ways to give a round's orders: by a fixed habit, or by looking ahead. None of them sees the dice.

mod planner;
mod published;

use dryfork_core::tactics::{Effects, Field, Given, Plan};
use dryfork_core::{Action, Game};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Policy {
    Auto,
    /// Weighs each order by all that can come of the round.
    Planner,
    /// The rest are Auto, but for one thing that they always do.
    Weakest,
    Strongest,
    Cover,
    Heal,
    Answer,
    Spend,
}

impl Policy {
    pub const ALL: [Self; 8] = {
        use Policy::*;
        [Auto, Planner, Weakest, Strongest, Cover, Heal, Answer, Spend]
    };

    pub fn name(self) -> &'static str {
        ["auto", "planner", "weakest", "strongest", "cover", "heal", "answer", "spend"]
            [self as usize]
    }

    /// What plays one round of a game's fight, in which no order has been given.
    pub(crate) fn round(self, game: &Game) -> Vec<Action> {
        crate::pulse::beat();
        let Some(roster) = game.roster() else {
            return if self == Self::Planner { published::round(game) } else { vec![Action::Auto] };
        };
        let plan = self.plan(&roster.field());
        let orders = plan
            .into_iter()
            .flatten()
            .map(|Given { order, target }| Action::Order { order, target });
        orders.chain([Action::Done]).collect()
    }

    pub(crate) fn plan(self, field: &Field) -> Plan {
        if self == Self::Planner {
            return planner::plan(field);
        }
        let mut plan = Plan::default();
        for who in field.standing_allies() {
            plan[who] = self.habit(field, who, &plan);
        }
        field.complete(&mut plan);
        plan
    }

    fn habit(self, field: &Field, who: usize, plan: &Plan) -> Option<Given> {
        let order = |given: &Given| field.order(who, given.order);
        let doing =
            |effects| field.options(who).filter(move |given| order(given).main.intersects(effects));
        let attacks = || doing(Effects::ATTACK).filter(|given| given.order == 0);
        let hp = |given: &Given| field.foes[usize::from(given.target)].hp;
        let is_new = |given: &Given| {
            let others = field.standing_allies().filter_map(|other| Some((other, plan[other]?)));
            { others }.all(|(other, own)| {
                own.target != given.target || field.order(other, own.order).main == Effects::ATTACK
            })
        };
        match self {
            Self::Auto | Self::Planner => None,
            Self::Weakest => attacks().min_by_key(hp),
            Self::Strongest => attacks().max_by_key(hp),
            Self::Cover => {
                doing(Effects::COVER).find(|_| 4 * field.threat_to(who) >= field.allies[who].hp)
            }
            Self::Heal => doing(Effects::HEAL).filter(is_new).find(|given| {
                let patient = usize::from(given.target);
                5 * field.allies[patient].hp < 3 * field.roster.kits[patient].max_hp
            }),
            Self::Answer => doing(Effects::PIN | Effects::INTERRUPT | Effects::TURN)
                .filter(is_new)
                .max_by_key(|given| field.power(given.target.into())),
            Self::Spend => doing(Effects::BLAST | Effects::ROUT | Effects::SMOKE).next(),
        }
    }
}
