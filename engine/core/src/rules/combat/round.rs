//! Playing a round. First every gun fires at once; then all else happens in order of speed.

use super::{Progress, Turn, odds};
use crate::event::Side;
use crate::member::JAMMED;
use crate::{Attribute, Condition, Event, Fight, Group, GroupId, Item, Member, Order, Party, Slot};
use arrayvec::ArrayVec;
use std::cmp::Reverse;

/// A blow that goes this far past 0 hit points kills.
const FATAL_EXCESS: u32 = 5;

/// Ties in speed go in this order. A group's monsters share a speed, so they act together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Actor {
    Member(Slot),
    Monsters(GroupId),
}

impl Turn<'_> {
    pub(super) fn play_round(&mut self, fight: &mut Fight) -> Progress {
        let orders = std::mem::take(&mut fight.orders);
        self.emit(Event::RoundStart { round: fight.round });
        self.exchange_fire(fight, &orders);
        for (_, actor) in self.speed_order(fight, &orders) {
            match (actor, self.is_decided(fight)) {
                (_, true) => break,
                (Actor::Member(slot), _) => self.carry_out(fight, slot, orders[slot.index()]),
                (Actor::Monsters(id), _) => self.monsters_strike(id, fight.group(id)),
            }
        }
        if self.is_decided(fight) {
            return Progress::Ended(self.finish(fight));
        }
        for (index, group) in fight.groups.iter_mut().enumerate() {
            if group.band > 1 && group.alive() > 0 && !self.area.monster(group.monster).ranged {
                group.band -= 1;
                self.emit(Event::GroupCloses {
                    group: GroupId::at(index),
                    band: group.band,
                    monster: group.monster,
                });
            }
        }
        fight.round = fight.round.saturating_add(1);
        Progress::Continues
    }

    /// Wounds wait until everyone has fired, so whoever stood at the start still shoots.
    fn exchange_fire(&mut self, fight: &mut Fight, orders: &[Option<Order>]) {
        // One bit for each monster; a group has at most 127.
        let mut stood = [0u128; 3];
        for (bits, group) in stood.iter_mut().zip(&fight.groups) {
            *bits = group.hp.iter().rev().fold(0, |bits, &hp| bits << 1 | u128::from(hp > 0));
        }
        for (index, order) in orders.iter().enumerate() {
            if let Some(Order::Fire(id)) = *order {
                let first_standing = stood[id.index()].trailing_zeros() as usize;
                self.shoot(Slot::at(index), id, &mut fight.groups[id.index()], first_standing);
            }
        }

        let standing = || {
            let groups = fight.groups.iter().zip(stood).enumerate();
            groups.flat_map(|(index, (group, bits))| {
                (0..group.hp.len())
                    .filter(move |at| bits >> at & 1 == 1)
                    .map(move |at| (GroupId::at(index), group, at))
            })
        };
        let mut wounds = [0; Party::MAX];
        for (id, group, at) in standing() {
            if self.area.monster(group.monster).ranged {
                let (slot, damage) = self.monster_attack(id, group, at);
                wounds[slot.index()] += damage;
            }
        }
        for (id, group, at) in standing() {
            self.report_if_dead(id, group, at);
        }
        for (index, damage) in wounds.into_iter().enumerate() {
            self.wound(Slot::at(index), damage);
        }
    }

    fn shoot(&mut self, member: Slot, id: GroupId, group: &mut Group, first_standing: usize) {
        let Some((gun, held)) = self.state.party[member].gun(self.world) else { return };
        let mut load = if held.is_jammed() { 0 } else { held.load() };
        let attack = odds::attack(&self.state.party[member], Some(gun));
        for _ in 0..attack.tries {
            if load == 0 {
                return self.emit(Event::Click { member });
            }
            let (roll, chance) = (self.state.dice.percent(), odds::jam(&self.state.party[member]));
            if roll <= chance {
                self.set_load(member, JAMMED);
                return self.emit(Event::Jam { member, roll, chance });
            }
            load -= 1;
            self.set_load(member, load);
            // Shots pass over those already doomed, unless all of them are.
            self.party_attack(
                member,
                &attack,
                id,
                group,
                group.first_alive().unwrap_or(first_standing),
            );
        }
    }

    fn speed_order(
        &self,
        fight: &Fight,
        orders: &[Option<Order>],
    ) -> ArrayVec<(Reverse<u8>, Actor), 10> {
        let members = self.state.party.iter().filter(|(slot, _)| orders[slot.index()].is_some());
        let members = members.map(|(slot, member)| {
            (Reverse(member.attribute(Attribute::Speed)), Actor::Member(slot))
        });
        let monsters =
            fight.living_groups().map(|(id, group)| (id, self.area.monster(group.monster)));
        let brawlers = monsters.filter(|(_, monster)| !monster.ranged);
        let mut actors = ArrayVec::new();
        for actor in members
            .chain(brawlers.map(|(id, monster)| (Reverse(monster.rating), Actor::Monsters(id))))
        {
            actors.insert(actors.partition_point(|earlier| *earlier < actor), actor);
        }
        actors
    }

    fn carry_out(&mut self, fight: &mut Fight, member: Slot, order: Option<Order>) {
        let fighter = &self.state.party[member];
        match order.filter(|_| fighter.is_conscious()) {
            None | Some(Order::Fire(_)) => {}
            Some(Order::Melee(id)) => {
                self.strike(fight, member, fighter.wielded(self.world).map(|(item, _)| item), id)
            }
            Some(Order::Unarmed(id)) => self.strike(fight, member, None, id),
            Some(Order::Advance(group)) => {
                let band = &mut fight.groups[group.index()].band;
                *band = (*band - 1).max(1);
                self.emit(Event::Advance { member, group, band: *band });
            }
            Some(Order::Reload) => self.reload(member),
            Some(Order::Unjam) => self.unjam(member),
            Some(Order::Use(remedy, target)) => self.treat(member, remedy, target),
            Some(Order::Wait) => self.emit(Event::Wait { member }),
        }
    }

    fn strike(&mut self, fight: &mut Fight, member: Slot, weapon: Option<&Item>, ordered: GroupId) {
        let Some(id) = fight.melee_target(ordered) else {
            return self.emit(Event::NoTarget { member });
        };
        let group = &mut fight.groups[id.index()];
        let attack = odds::attack(&self.state.party[member], weapon);
        for _ in 0..attack.tries {
            let Some(target) = group.first_alive() else { break };
            self.party_attack(member, &attack, id, group, target);
            self.report_if_dead(id, group, target);
        }
    }

    fn party_attack(
        &mut self,
        member: Slot,
        attack: &odds::Attack,
        id: GroupId,
        group: &mut Group,
        target: usize,
    ) {
        let odds::Attack { dice: (count, sides), bonus, ranged, .. } = *attack;
        let need = attack.chance_against(self.area.monster(group.monster), group.band);
        let roll = self.state.dice.percent();
        let hit = roll <= need;
        let damage = hit.then(|| self.state.dice.sum(count, sides) + bonus);
        group.hp[target] = group.hp[target].saturating_sub(damage.unwrap_or(0));
        let (side, target, monster) = (Side::Party, target as u8 + 1, group.monster);
        self.emit(Event::PartyAttack {
            side,
            member,
            group: id,
            target,
            need,
            roll,
            hit,
            damage,
            ranged,
            monster,
        });
    }

    fn report_if_dead(&mut self, id: GroupId, group: &Group, at: usize) {
        if group.hp[at] == 0 {
            self.emit(Event::MonsterDies {
                group: id,
                index: at as u8 + 1,
                monster: group.monster,
            });
        }
    }

    /// The turns of a group that fights hand to hand.
    fn monsters_strike(&mut self, id: GroupId, group: &Group) {
        for (at, &hp) in group.hp.iter().enumerate() {
            if hp > 0 && group.band == 1 && !self.state.party.is_down() {
                let (slot, damage) = self.monster_attack(id, group, at);
                self.wound(slot, damage);
            }
        }
    }

    /// Gives who was attacked and the damage, which is 0 for a miss and is not yet dealt.
    fn monster_attack(&mut self, id: GroupId, group: &Group, at: usize) -> (Slot, u32) {
        let (kind, dice) = (self.area.monster(group.monster), &mut self.state.dice);
        let targets = self.state.party.slots(Member::is_conscious);
        let member = targets[dice.roll(targets.len() as u32) as usize - 1];
        let need =
            odds::monster_hits(kind, self.state.party[member].armour_class(self.world), group.band);
        let roll = dice.percent();
        let hit = roll <= need;
        let damage = hit.then(|| dice.sum(kind.damage_dice, 6) + u32::from(kind.fixed_damage));
        let (side, attacker, ranged, monster) =
            (Side::Monsters, at as u8 + 1, kind.ranged, group.monster);
        self.emit(Event::MonsterAttack {
            side,
            group: id,
            attacker,
            member,
            need,
            roll,
            hit,
            damage,
            ranged,
            monster,
        });
        (member, damage.unwrap_or(0))
    }

    pub(in crate::rules) fn wound(&mut self, slot: Slot, damage: u32) {
        if damage == 0 {
            return;
        }
        let member = self.member(slot);
        let Some(excess) = damage.checked_sub(member.hp.into()) else {
            member.hp -= damage as u16;
            return;
        };
        member.last_hp = std::mem::take(&mut member.hp);
        let (condition, event) = match excess {
            FATAL_EXCESS.. => (Condition::Dead, Event::Death { member: slot }),
            _ => (Condition::Unconscious, Event::Unconscious { member: slot }),
        };
        member.condition = condition;
        self.emit(event);
    }
}
