//! The automatic orders. They treat the badly hurt and fell one monster at a time, and answer no intent.

use super::{Effects, Field, Given, Luck, Plan};

impl Field<'_> {
    /// Gives an order to each member who stands and has none.
    pub fn complete(&self, plan: &mut Plan) {
        for who in self.standing_allies() {
            if plan[who].is_none() {
                plan[who] = self.auto_order(who, plan);
            }
        }
    }

    fn auto_order(&self, who: usize, plan: &Plan) -> Option<Given> {
        let basic = |effect| {
            let number = super::BASIC_ORDERS.iter().position(|&(.., own)| own == effect);
            self.targets(who, number.unwrap_or(0) as u8)
        };
        // The party's earlier orders are counted on to work.
        let mut then = self.clone();
        then.play(plan, &mut Luck::best(), &mut |_| {});
        let is_in_need = |given: &Given| {
            let patient = usize::from(given.target);
            3 * self.allies[patient].hp < self.roster.kits[patient].max_hp
                && !plan.contains(&Some(*given))
        };
        let worth = |given: &Given| {
            let (order, foe) = (self.order(who, given.order), self.shield_of(given.target.into()));
            let (left, damage) = (
                then.foes[foe].hp,
                self.damage(who, order, foe) * u32::from(self.roster.kits[who].tries),
            );
            u32::from(self.chance(who, order, foe))
                * (100 * damage.min(left)).checked_div(left).unwrap_or(0)
        };
        let attack = || basic(Effects::ATTACK).min_by_key(|given| !worth(given));
        let last = || basic(Effects::RELOAD).chain(basic(Effects::COVER)).next();
        basic(Effects::HEAL).find(is_in_need).or_else(attack).or_else(last)
    }
}
