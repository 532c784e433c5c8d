//! The part of a fight that a round changes, and what can be done in it.

use super::{Aim, Effects, Ground, MAX_FOES, MAX_ORDERS, Move, Order, Roster, Stance, Traits};
use crate::Party;
use crate::dice::Dice;
use arrayvec::ArrayVec;

const FURY: u32 = 2;

#[derive(Clone)]
pub struct Field<'r> {
    pub roster: &'r Roster<'r>,
    pub allies: ArrayVec<Ally, { Party::MAX }>,
    pub foes: ArrayVec<Foe, MAX_FOES>,
}

#[derive(Clone, Copy, Default)]
pub struct Ally {
    /// 0 for one who is down.
    pub hp: u32,
    pub is_front: bool,
    pub load: u8,
    pub boxes: u8,
    /// How often each order can still be given.
    pub left: [u8; MAX_ORDERS],
    pub(super) is_dead: bool,
    /// The rest last for one round. Each number is the damage that is taken off.
    pub(super) cover: Option<i32>,
    pub(super) guard: Option<(u8, i32)>,
    pub(super) taunt: Option<i32>,
    pub(super) is_in_smoke: bool,
}

#[derive(Clone, Copy)]
pub struct Foe {
    pub hp: u32,
    pub(crate) stance: Stance,
    /// The rest last for one round.
    pub(super) has_no_turn: bool,
    pub(super) is_turned: bool,
    pub(super) is_open: bool,
    pub(super) is_hurt: bool,
    /// What it adds to each hit.
    pub(super) mark: Option<i32>,
}

/// An order by its number, and a monster or a member by its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Given {
    pub order: u8,
    pub target: u8,
}

/// Each member's order, by the index of their slot.
pub type Plan = [Option<Given>; Party::MAX];

/// How the rolls of a round fall.
pub enum Luck<'d> {
    #[expect(private_interfaces, reason = "only the rules can give the dice")]
    Dice(&'d mut Dice),
    /// A bit for each roll that fails, from the first; and the chance of each that has been made.
    Foretold(u32, ArrayVec<u8, 32>),
}

impl Luck<'_> {
    /// Every roll succeeds.
    pub(crate) fn best() -> Self {
        Self::foretold(0)
    }

    pub fn foretold(misses: u32) -> Self {
        Self::Foretold(misses, ArrayVec::new())
    }

    pub fn chances(&self) -> &[u8] {
        if let Self::Foretold(_, chances) = self { chances } else { &[] }
    }

    pub(super) fn passes(&mut self, chance: u8) -> bool {
        match self {
            _ if chance >= 100 => true,
            Self::Dice(dice) => dice.percent() <= chance,
            Self::Foretold(misses, chances) => {
                chances.try_push(chance).is_err() || *misses >> (chances.len() - 1) & 1 == 0
            }
        }
    }
}

impl Foe {
    pub(super) fn new(hp: u32, stance: Stance) -> Self {
        Self {
            hp,
            stance,
            has_no_turn: false,
            is_turned: false,
            is_open: false,
            is_hurt: false,
            mark: None,
        }
    }

    pub fn is_wary(&self) -> bool {
        self.stance.is_wary
    }

    /// What its wounds have added to its attacks.
    pub fn fury(&self) -> u32 {
        FURY * u32::from(self.stance.fury)
    }
}

impl<'r> Field<'r> {
    pub fn order(&self, who: usize, number: u8) -> &'r Order<'r> {
        &self.roster.kits[who].orders[usize::from(number)]
    }

    pub fn traits(&self, foe: usize) -> Traits {
        self.roster.breeds[foe].phases[usize::from(self.foes[foe].stance.phase)].traits
    }

    pub(super) fn is(&self, foe: usize, traits: Traits) -> bool {
        self.traits(foe).intersects(traits)
    }

    /// The first monster that stands and has a trait.
    pub(super) fn first_that_is(&self, traits: Traits) -> Option<usize> {
        self.standing_foes().find(|&foe| self.is(foe, traits))
    }

    pub fn standing_foes(&self) -> impl Iterator<Item = usize> {
        (0..self.foes.len()).filter(|&foe| self.foes[foe].hp > 0)
    }

    pub fn standing_allies(&self) -> impl Iterator<Item = usize> {
        (0..self.allies.len()).filter(|&who| self.allies[who].hp > 0)
    }

    pub fn is_decided(&self) -> bool {
        self.standing_foes().next().is_none() || self.standing_allies().next().is_none()
    }

    pub(crate) fn is_front(&self, foe: usize) -> bool {
        self.roster.breeds[foe].is_front
    }

    /// A back rank is within reach only once the front has fallen.
    fn is_in_reach(&self, foe: usize) -> bool {
        self.is_front(foe) || !self.standing_foes().any(|other| self.is_front(other))
    }

    pub(super) fn is_exposed(&self, who: usize) -> bool {
        self.allies[who].is_front
            || !self.standing_allies().any(|other| self.allies[other].is_front)
    }

    /// Every order that a member can be given, with each of its targets.
    pub fn options(&self, who: usize) -> impl Iterator<Item = Given> {
        (0..self.roster.kits[who].orders.len() as u8)
            .flat_map(move |order| self.targets(who, order))
    }

    pub fn targets(&self, who: usize, order: u8) -> impl Iterator<Item = Given> {
        let all = (0..Party::MAX as u8).map(move |target| Given { order, target });
        all.filter(move |&given| self.allows(who, given))
    }

    pub fn allows(&self, who: usize, Given { order: number, target }: Given) -> bool {
        let (ally, kit, target) = (&self.allies[who], &self.roster.kits[who], usize::from(target));
        let Some(order) = kit.orders.get(usize::from(number)) else { return false };
        let is_loaded = kit.is_gun && ally.load > 0;
        ally.hp > 0
            && ally.left[usize::from(number)] > 0
            && match (order.aim(), order.main) {
                (Aim::Foe, Effects::PIN) if !is_loaded => false,
                (Aim::Foe, Effects::ATTACK) if kit.is_gun && !is_loaded => false,
                (Aim::Foe, main) => {
                    target < self.foes.len() && self.works_on(who, order, main, target)
                }
                (Aim::Ally, _) if target >= self.allies.len() => false,
                (Aim::Ally, Effects::GUARD) => target != who && self.is_singled_out(target),
                (Aim::Ally, _) => self.can_heal(who, target),
                (Aim::Own, _) if target != who => false,
                (Aim::Own, Effects::MOVE) => !ally.is_front || self.roster.ground != Ground::Mire,
                (Aim::Own, Effects::RELOAD) => self.can_reload(who),
                (Aim::Own, _) => true,
            }
    }

    pub(super) fn can_reload(&self, who: usize) -> bool {
        self.allies[who].boxes > 0 && self.allies[who].load < self.roster.kits[who].capacity
    }

    pub(super) fn can_heal(&self, who: usize, patient: usize) -> bool {
        let Ally { hp, is_dead, .. } = self.allies[patient];
        hp < self.roster.kits[patient].max_hp
            && !is_dead
            && (hp > 0 || self.roster.kits[who].can_revive)
    }

    /// Whether some monster means to attack this member alone.
    fn is_singled_out(&self, who: usize) -> bool {
        let is_at = |foe: usize| {
            let intent = self.foes[foe].stance.intent;
            intent.kind.is_at_one() && usize::from(intent.target) == who
        };
        self.allies[who].hp > 0 && self.standing_foes().any(is_at)
    }

    /// Whether one effect of an order can do anything to a monster.
    pub(super) fn works_on(&self, who: usize, order: &Order, effect: Effects, foe: usize) -> bool {
        let Stance { intent, is_wary, .. } = self.foes[foe].stance;
        let can_lose_turn = !is_wary && !self.foes[foe].has_no_turn && !self.is(foe, Traits::QUICK);
        let can_be_stopped = can_lose_turn && !self.is(foe, Traits::STEADY);
        let is_in_reach = self.is_in_reach(foe) || order.has(Effects::LONG);
        let kind = self.roster.breeds[foe].monster.kind.min(7);
        self.foes[foe].hp > 0
            && (order.kinds == 0 || order.kinds >> kind & 1 == 1)
            && match effect {
                Effects::ATTACK => is_in_reach || self.roster.kits[who].is_gun,
                Effects::PIN => can_be_stopped && intent.kind.is_from_afar(),
                Effects::INTERRUPT => can_be_stopped && is_in_reach,
                Effects::TURN => can_lose_turn && !matches!(intent.kind, Move::Mend | Move::Call),
                Effects::ROUT => !self.is(foe, Traits::BOSS),
                _ => true,
            }
    }

    /// The chance in 100 that an order works on a monster.
    pub fn chance(&self, who: usize, order: &Order, foe: usize) -> u8 {
        let (ground, is_marked) = (self.roster.ground, self.foes[foe].mark.is_some());
        let when = |holds: bool, points: i32| if holds { points } else { 0 };
        let change = match order.main {
            Effects::ATTACK if is_marked => 100,
            Effects::ATTACK if self.roster.kits[who].is_gun => {
                let is_behind = !self.is_in_reach(foe) && !order.has(Effects::LONG);
                when(is_behind && !self.allies[who].is_front, -15)
                    + when(is_behind && ground == Ground::Rocks, -15)
                    + when(ground == Ground::Dark, -20)
                    + when(self.is(foe, Traits::EVASIVE), -50)
            }
            Effects::ATTACK => when(ground == Ground::Mire, -15),
            Effects::ROUT => {
                let is_led = self.first_that_is(Traits::LEADER).is_some_and(|leader| leader != foe);
                when(self.is(foe, Traits::CRAVEN), 35)
                    + when(2 * self.foes[foe].hp <= self.roster.breeds[foe].full_hp, 35)
                    + when(is_led, -25)
            }
            _ => 0,
        };
        (order.chance + change).clamp(5, 100) as u8
    }

    /// What one hit with a member's weapon does to a monster.
    pub fn damage(&self, who: usize, order: &Order, foe: usize) -> u32 {
        let (kit, target) = (&self.roster.kits[who], &self.foes[foe]);
        let is_high =
            self.roster.ground == Ground::Ridge && kit.is_gun && !self.allies[who].is_front;
        let raw = kit.damage as i32
            + order.power_of(Effects::ATTACK)
            + 2 * i32::from(is_high)
            + target.mark.unwrap_or(0);
        let armour = match order.has(Effects::PIERCE) || target.is_open {
            true => 0,
            false if self.is(foe, Traits::SHELLED) => raw,
            false => self.roster.breeds[foe].monster.armour_class.into(),
        };
        (raw - armour).max(1) as u32
    }

    /// The monster that an attack on this one lands on.
    pub fn shield_of(&self, foe: usize) -> usize {
        let shields = |&other: &usize| {
            self.is(other, Traits::SHIELDING) && self.is_front(other) && !self.foes[other].is_open
        };
        self.standing_foes().find(shields).filter(|_| !self.is_front(foe)).unwrap_or(foe)
    }
}
