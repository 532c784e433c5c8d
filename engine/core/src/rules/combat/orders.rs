//! Giving orders. The round is played as soon as every conscious member has one.

use super::{Progress, Turn};
use crate::event::Orders;
use crate::{Event, Fight, GroupId, Key, Member, Order, Typing, World, letters};

impl Turn<'_> {
    pub(in crate::rules) fn combat_key(&mut self, fight: &mut Fight, key: Key) -> Option<Progress> {
        if fight.standoff.is_some() {
            return self.tactical_key(fight, key);
        }
        let who = fight.asking(&self.state.party)?;
        let group = || fight.living_groups().nth(key.entry()?).map(|(id, _)| id);
        let (order, typing) = match (fight.typing, key) {
            (Some(_), Key::ESC) => self.cancel((None, None)),
            (None, Key::ESC) => {
                fight.orders = self.cancel(Default::default());
                (None, None)
            }
            (None, letters::FLEE) if fight.may_flee() => return Some(self.flee(fight)),
            (None, letters::AUTO) => {
                while let Some(slot) = fight.asking(&self.state.party) {
                    fight.orders[slot.index()] =
                        Some(auto_order(&self.state.party[slot], fight, self.world));
                }
                (fight.orders[who.index()], None)
            }
            (None, letters::ATTACK) => (None, Some(Typing::Attack)),
            (None, letters::ADVANCE) => (None, Some(Typing::Advance)),
            (None, letters::TREAT) => (None, Some(Typing::Remedy)),
            (None, letters::RELOAD) => (Some(Order::Reload), None),
            (None, letters::UNJAM) => (Some(Order::Unjam), None),
            (None, letters::WAIT) => (Some(Order::Wait), None),
            (None, _) => return None,
            (Some(Typing::Attack), _) => {
                (Some(attack(&self.state.party[who], group()?, self.world)), None)
            }
            (Some(Typing::Advance), _) => (Some(Order::Advance(group()?)), None),
            (Some(Typing::Remedy), _) => (None, self.choose_remedy(who, key)?.map(Typing::Patient)),
            (Some(Typing::Patient(remedy)), _) => {
                (Some(Order::Use(remedy, self.state.party.named_by(key)?)), None)
            }
        };
        fight.orders[who.index()] = order;
        fight.typing = typing;
        if fight.asking(&self.state.party).is_some() {
            return Some(Progress::Continues);
        }
        self.emit(Event::RoundOrders { round: fight.round, orders: Orders(fight.orders) });
        Some(self.play_round(fight))
    }
}

fn attack(member: &Member, group: GroupId, world: &World) -> Order {
    match member.wielded(world) {
        Some((weapon, _)) if weapon.kind.is_gun() => Order::Fire(group),
        Some(_) => Order::Melee(group),
        None => Order::Unarmed(group),
    }
}

/// The order that Auto gives a member.
pub(crate) fn auto_order(member: &Member, fight: &Fight, world: &World) -> Order {
    let Some((first, _)) = fight.living_groups().next() else { return Order::Wait };
    match (member.gun(world), fight.first_within_reach()) {
        (Some((_, held)), _) if held.is_jammed() => Order::Unjam,
        (Some((_, held)), _) if held.load() > 0 => Order::Fire(first),
        (Some((gun, _)), _) if member.ammunition_for(gun).is_some() => Order::Reload,
        (_, None) => Order::Advance(first),
        (Some(_), Some(near)) => Order::Unarmed(near),
        (None, Some(near)) => attack(member, near, world),
    }
}
