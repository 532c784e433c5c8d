//! Playing a round: the party takes its places, quick monsters act, the party acts, and then the rest do.

use super::{Deed, Effects, Field, Foe, Given, Luck, Order, Plan, Supply, Traits};

const GUARD: i32 = 2;
const MARK: i32 = 2;
const SPINES: u32 = 3;

/// A member or a monster, by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum At {
    Ally(usize),
    Foe(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Beat {
    pub deed: Deed,
    pub by: At,
    pub on: At,
    pub amount: u32,
    /// In 100, of the roll that it came of.
    pub chance: u8,
}

pub(super) struct Round<'a, 'r, 'd> {
    pub(super) field: &'a mut Field<'r>,
    luck: &'a mut Luck<'d>,
    teller: &'a mut dyn FnMut(Beat),
    /// Of the roll whose results are being told.
    chance: u8,
}

impl Field<'_> {
    /// Every order of `plan` must be one that is allowed. A member with none does nothing.
    pub fn play(&mut self, plan: &Plan, luck: &mut Luck, teller: &mut dyn FnMut(Beat)) {
        let mut round = Round { field: self, luck, teller, chance: 100 };
        let given = || plan.iter().enumerate().filter_map(|(who, given)| Some((who, (*given)?)));
        for (who, given) in given() {
            round.take_place(who, given);
        }
        round.foes_act(true);
        // So that a mark or an opened shell serves everyone, whatever the marching order.
        for is_control in [true, false] {
            for (who, Given { order, target }) in given() {
                let order = round.field.order(who, order);
                if order.has(Effects::ON_FOE) && order.has(Effects::CONTROL) == is_control {
                    round.act(who, order, target.into());
                }
            }
        }
        round.foes_act(false);
        round.end();
    }
}

impl Round<'_, '_, '_> {
    pub(super) fn tell(&mut self, deed: Deed, by: At, on: At, amount: u32) {
        (self.teller)(Beat { deed, by, on, amount, chance: self.chance });
    }

    /// All that an order does to the party's own side.
    fn take_place(&mut self, who: usize, Given { order: number, target }: Given) {
        let (order, kit, own) =
            (self.field.order(who, number), &self.field.roster.kits[who], At::Ally(who));
        let other = if order.main.intersects(Effects::ON_ALLY) { target.into() } else { who };
        self.field.allies[who].left[usize::from(number)] -=
            u8::from(order.supply != Supply::Endless);

        let closes =
            order.main == Effects::INTERRUPT || order.main == Effects::ATTACK && !kit.is_gun;
        let joins = order.has(Effects::GUARD) && self.field.allies[other].is_front;
        if closes && !order.has(Effects::LONG) || joins {
            self.step(who, true);
        } else if order.has(Effects::MOVE) {
            self.step(who, !self.field.allies[who].is_front);
        }
        if order.has(Effects::RELOAD) && self.field.can_reload(who) {
            let ally = &mut self.field.allies[who];
            (ally.load, ally.boxes) = (kit.capacity, ally.boxes - 1);
            self.tell(Deed::Reload, own, own, kit.capacity.into());
        }
        if order.has(Effects::HEAL) && self.field.can_heal(who, other) {
            let (room, hp) =
                (self.field.roster.kits[other].max_hp, &mut self.field.allies[other].hp);
            let power = if order.main == Effects::HEAL { order.power.max(1) as u32 } else { 3 };
            let gain = power.min(room - *hp);
            *hp += gain;
            self.tell(Deed::Heal, own, At::Ally(other), gain);
        }
        if order.has(Effects::GUARD) && other != who {
            self.field.allies[other].guard =
                Some((who as u8, GUARD + order.power_of(Effects::GUARD)));
            self.tell(Deed::Guard, own, At::Ally(other), 0);
        }
        if order.has(Effects::COVER) {
            let covered = if order.main == Effects::HEAL { other } else { who };
            self.field.allies[covered].cover = Some(order.power_of(Effects::COVER));
            self.tell(Deed::Cover, At::Ally(covered), At::Ally(covered), 0);
        }
        if order.has(Effects::TAUNT) {
            self.field.allies[who].taunt = Some(order.power_of(Effects::TAUNT));
            self.tell(Deed::Taunt, own, own, 0);
        }
        if order.has(Effects::SMOKE) {
            self.field.allies.iter_mut().for_each(|ally| ally.is_in_smoke = true);
            self.tell(Deed::Smoke, own, own, 0);
        }
    }

    pub(super) fn step(&mut self, who: usize, to_front: bool) {
        let is_stuck = !to_front && self.field.roster.ground == super::Ground::Mire;
        if !is_stuck
            && std::mem::replace(&mut self.field.allies[who].is_front, to_front) != to_front
        {
            self.tell(
                if to_front { Deed::StepUp } else { Deed::StepBack },
                At::Ally(who),
                At::Ally(who),
                0,
            );
        }
    }

    /// All that an order does to the monsters. If its target is gone, an attack goes to the next.
    fn act(&mut self, who: usize, order: &Order, ordered: usize) {
        let kit = &self.field.roster.kits[who];
        let fires = kit.is_gun && order.has(Effects::ATTACK | Effects::PIN);
        for _ in 0..if order.has(Effects::ATTACK) { kit.tries } else { 1 } {
            let field = &*self.field;
            let others =
                field.standing_foes().filter(|_| order.has(Effects::ATTACK | Effects::BLAST));
            let target = [ordered]
                .into_iter()
                .chain(others)
                .find(|&foe| field.works_on(who, order, order.main, foe));
            let is_able = field.allies[who].hp > 0 && (!fires || field.allies[who].load > 0);
            let Some(foe) = target.filter(|_| is_able) else { return };
            let foe = if order.main == Effects::ATTACK { field.shield_of(foe) } else { foe };
            self.chance = field.chance(who, order, foe);
            self.field.allies[who].load -= u8::from(fires);
            if self.luck.passes(self.chance) {
                self.land(who, order, foe);
            } else {
                let miss = if kit.is_gun { Deed::Stray } else { Deed::Swing };
                self.tell(
                    if order.main == Effects::ATTACK { miss } else { Deed::Fail },
                    At::Ally(who),
                    At::Foe(foe),
                    self.chance.into(),
                );
            }
            self.chance = 100;
        }
    }

    fn land(&mut self, who: usize, order: &Order, target: usize) {
        let is_beside = |foe| {
            foe != target
                && order.has(Effects::SPREAD)
                && self.field.is_front(foe) == self.field.is_front(target)
        };
        let beside: arrayvec::ArrayVec<_, { super::MAX_FOES }> =
            self.field.standing_foes().filter(|&foe| is_beside(foe)).collect();
        for foe in [target].into_iter().chain(beside) {
            self.control(who, order, foe);
            let (by, is_gun) = (At::Ally(who), self.field.roster.kits[who].is_gun);
            if order.has(Effects::BLAST) {
                self.hurt_foe(
                    Deed::Blast,
                    by,
                    foe,
                    if order.main == Effects::BLAST { order.power.max(1) as u32 } else { 3 },
                );
            }
            if order.has(Effects::ATTACK) && self.field.foes[foe].hp > 0 {
                let damage =
                    self.field.damage(who, order, foe).div_ceil(if foe == target { 1 } else { 2 });
                self.hurt_foe(if is_gun { Deed::Shot } else { Deed::Strike }, by, foe, damage);
                if !is_gun && !order.has(Effects::LONG) && self.field.is(foe, Traits::SPINY) {
                    self.hurt_ally(Deed::Prick, At::Foe(foe), who, SPINES);
                }
            }
        }
    }

    fn control(&mut self, who: usize, order: &Order, foe: usize) {
        use Effects as Does;
        let deeds = [
            (Does::MARK, Deed::Mark),
            (Does::PIN, Deed::Pin),
            (Does::INTERRUPT, Deed::Interrupt),
            (Does::TURN, Deed::Turn),
            (Does::ROUT, Deed::Leave),
        ];
        for (effect, deed) in deeds {
            if !order.has(effect) || !self.field.works_on(who, order, effect, foe) {
                continue;
            }
            let target = &mut self.field.foes[foe];
            match deed {
                Deed::Mark => target.mark = Some(MARK + order.power_of(effect)),
                Deed::Leave => (target.hp, target.stance.has_left) = (0, true),
                _ => target.has_no_turn = true,
            }
            target.is_open |= deed == Deed::Interrupt;
            target.is_turned |= deed == Deed::Turn;
            self.tell(deed, At::Ally(who), At::Foe(foe), 0);
            if deed == Deed::Leave {
                self.lose_heart(foe);
            }
        }
    }

    pub(super) fn hurt_foe(&mut self, deed: Deed, by: At, foe: usize, damage: u32) {
        let target = &mut self.field.foes[foe];
        if target.hp == 0 {
            return;
        }
        (target.hp, target.is_hurt) = (target.hp.saturating_sub(damage), true);
        self.tell(deed, by, At::Foe(foe), damage);
        if self.field.foes[foe].hp > 0 {
            return;
        }
        self.tell(Deed::Fall, by, At::Foe(foe), 0);
        if self.field.is(foe, Traits::VOLATILE) {
            let burst = 2 * self.field.usual_harm(foe);
            for other in 0..self.field.foes.len() {
                if self.field.is_front(other) == self.field.is_front(foe) {
                    self.hurt_foe(Deed::Blast, At::Foe(foe), other, burst);
                }
            }
            if let (At::Ally(who), Deed::Strike) = (by, deed) {
                self.hurt_ally(Deed::Blast, At::Foe(foe), who, burst);
            }
        }
        self.lose_heart(foe);
    }

    /// The craven leave once their last leader is gone.
    fn lose_heart(&mut self, gone: usize) {
        let is_leaderless = self.field.is(gone, Traits::LEADER)
            && self.field.first_that_is(Traits::LEADER).is_none();
        while let Some(foe) = self.field.first_that_is(Traits::CRAVEN).filter(|_| is_leaderless) {
            (self.field.foes[foe].hp, self.field.foes[foe].stance.has_left) = (0, true);
            self.tell(Deed::Leave, At::Foe(foe), At::Foe(foe), 0);
        }
    }

    pub(super) fn hurt_ally(&mut self, deed: Deed, by: At, who: usize, damage: u32) {
        let hp = self.field.allies[who].hp;
        if hp > 0 {
            self.field.allies[who].hp = hp.saturating_sub(damage);
            self.tell(deed, by, At::Ally(who), damage);
            if damage >= hp {
                self.tell(Deed::Fall, by, At::Ally(who), 0);
            }
        }
    }

    fn end(&mut self) {
        for ally in &mut self.field.allies {
            (ally.cover, ally.guard, ally.taunt, ally.is_in_smoke) = (None, None, None, false);
        }
        for index in 0..self.field.foes.len() {
            let (Foe { hp, mut stance, has_no_turn, is_hurt, .. }, breed) =
                (self.field.foes[index], &self.field.roster.breeds[index]);
            stance.is_wary = has_no_turn;
            stance.turn = stance.turn.wrapping_add(1);
            stance.fury = stance
                .fury
                .saturating_add(u8::from(is_hurt && self.field.is(index, Traits::FURIOUS)));
            let has_begun =
                |phase: &crate::world::Phase| 100 * hp <= u32::from(phase.at) * breed.full_hp;
            let phase = breed.phases.iter().rposition(has_begun).unwrap_or(0) as u8;
            if hp > 0 && phase > stance.phase && !self.field.is_decided() {
                (stance.phase, stance.turn) = (phase, 0);
                self.tell(Deed::Phase, At::Foe(index), At::Foe(index), phase.into());
            }
            self.field.foes[index] = Foe::new(hp, stance);
        }
    }
}
