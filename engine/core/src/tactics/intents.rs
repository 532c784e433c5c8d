//! What each monster means to do, which is shown before the party is given its orders, and its doing it.

use super::round::{At, Round};
use super::{Deed, Field, Foe, Ground, Stance, Traits};
use crate::dice::Dice;
use serde::Serialize;

const LEADERSHIP: u32 = 2;

/// The kind of thing that a monster does with its turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    #[default]
    Strike,
    Shoot,
    Crush,
    Snipe,
    Sweep,
    Lob,
    Hook,
    Mend,
    Call,
}

impl Move {
    /// In the order of their numbers.
    pub const ALL: &[Self] = {
        use Move::*;
        &[Strike, Shoot, Crush, Snipe, Sweep, Lob, Hook, Mend, Call]
    };

    /// Whether it is aimed at one member.
    pub(crate) fn is_at_one(self) -> bool {
        matches!(self, Self::Strike | Self::Shoot | Self::Crush | Self::Snipe | Self::Hook)
    }

    pub(crate) fn is_from_afar(self) -> bool {
        !matches!(self, Self::Strike | Self::Crush | Self::Sweep)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Intent {
    pub(crate) kind: Move,
    /// A member's index; for a mend or a call, a monster's; for a lob, 1 if it is at the front rank.
    pub(crate) target: u8,
    /// What its dice have rolled.
    pub(crate) rolled: u16,
}

impl Field<'_> {
    /// The move that a monster's traits have for it in so many rounds.
    pub fn move_in(&self, foe: usize, rounds: u8) -> Move {
        let Stance { phase, turn, .. } = self.foes[foe].stance;
        let moves = &self.roster.breeds[foe].phases[usize::from(phase)].moves;
        moves
            .get(usize::from(turn.wrapping_add(rounds)) % (moves.len() + 1))
            .copied()
            .unwrap_or(self.plain_move(foe))
    }

    fn plain_move(&self, foe: usize) -> Move {
        if self.roster.breeds[foe].monster.ranged { Move::Shoot } else { Move::Strike }
    }

    /// What a monster's dice come to in the mean.
    pub fn usual_harm(&self, foe: usize) -> u32 {
        let monster = self.roster.breeds[foe].monster;
        self.roster
            .stiffness
            .harm(u32::from(monster.damage_dice) * 7 / 2 + u32::from(monster.fixed_damage))
    }

    /// Gives each monster its intent for the coming round.
    pub(crate) fn declare(&mut self, dice: &mut Dice) {
        let mut prey = None;
        for foe in 0..self.foes.len() {
            if self.foes[foe].hp == 0 || self.is_decided() {
                self.foes[foe].stance.intent = Intent::default();
                continue;
            }
            let (wanted, monster) = (self.move_in(foe, 0), self.roster.breeds[foe].monster);
            let plain = self.plain_move(foe);
            let (kind, mut target) = match self.target_of(wanted, dice) {
                Some(target) => (wanted, target),
                None => (plain, self.target_of(plain, dice).unwrap_or(0)),
            };
            if kind == plain && self.is(foe, Traits::PACK) {
                target = *prey.get_or_insert(target);
            }
            let rolled = dice.sum(monster.damage_dice, 6) + u32::from(monster.fixed_damage);
            let rolled = self.roster.stiffness.harm(rolled) as u16;
            self.foes[foe].stance.intent = Intent { kind, target: target as u8, rolled };
        }
    }

    /// There is none for a move that would do nothing.
    fn target_of(&self, kind: Move, dice: &mut Dice) -> Option<usize> {
        let mut any = |is_wanted: &dyn Fn(usize) -> bool| {
            let all = || self.standing_allies().filter(|&who| is_wanted(who));
            all().nth((dice.up_to(all().count() as u32) as usize).checked_sub(1)?)
        };
        let in_front = self.standing_allies().filter(|&who| self.allies[who].is_front).count();
        let wounds = |foe: usize| self.roster.breeds[foe].full_hp - self.foes[foe].hp;
        match kind {
            Move::Strike | Move::Crush => any(&|who| self.is_exposed(who)),
            Move::Shoot => any(&|_| true),
            Move::Hook => any(&|who| !self.is_exposed(who)),
            Move::Snipe => self.standing_allies().min_by_key(|&who| self.allies[who].hp),
            Move::Sweep => Some(0),
            Move::Lob => Some((2 * in_front > self.standing_allies().count()).into()),
            Move::Mend => {
                self.standing_foes().filter(|&foe| wounds(foe) > 0).min_by_key(|&foe| !wounds(foe))
            }
            Move::Call => (0..self.foes.len()).find(|&foe| self.can_be_replaced(foe)),
        }
    }

    fn can_be_replaced(&self, foe: usize) -> bool {
        self.foes[foe].hp == 0 && !self.is(foe, Traits::BOSS | Traits::LEADER | Traits::CALLING)
    }

    /// What a monster's move comes to, before armour and cover.
    pub fn power(&self, foe: usize) -> u32 {
        let intent = self.foes[foe].stance.intent;
        let others = |traits| {
            self.standing_foes().filter(|&other| other != foe && self.is(other, traits)).count()
                as u32
        };
        let pack = if self.is(foe, Traits::PACK) { others(Traits::PACK) } else { 0 };
        let more = LEADERSHIP * others(Traits::LEADER).min(1) + self.foes[foe].fury() + pack;
        let rolled = u32::from(intent.rolled);
        match intent.kind {
            Move::Mend => 2 * rolled,
            Move::Call => 0,
            Move::Crush => 3 * rolled + more,
            Move::Snipe => 2 * rolled + more,
            _ => rolled + more,
        }
    }

    /// What the monsters mean to do to one member, if nothing is done about it.
    pub fn threat_to(&self, who: usize) -> u32 {
        let at_them =
            self.standing_foes().filter(|&foe| self.catches(self.foes[foe].stance.intent, who));
        at_them.map(|foe| self.harm(foe, who, 0)).sum()
    }

    /// Whether a move that is at a whole rank catches this member.
    pub(crate) fn catches(&self, intent: Intent, who: usize) -> bool {
        match intent.kind {
            Move::Sweep => self.is_exposed(who),
            Move::Lob => self.allies[who].is_front == (intent.target == 1),
            kind => kind.is_at_one() && usize::from(intent.target) == who,
        }
    }

    /// What a monster's move does to one member, with `soak` taken off.
    pub(crate) fn harm(&self, foe: usize, who: usize, soak: i32) -> u32 {
        let (kind, ground, ally) =
            (self.foes[foe].stance.intent.kind, self.roster.ground, &self.allies[who]);
        let is_shot = matches!(kind, Move::Shoot | Move::Snipe);
        let armour = if kind == Move::Snipe { 0 } else { self.roster.kits[who].armour as i32 };
        let harm =
            (self.power(foe) as i32 - armour - 2 * i32::from(is_shot && ground == Ground::Dark))
                .max(1);
        let covered = match ally.cover.filter(|_| kind != Move::Lob) {
            Some(_) if is_shot && ground == Ground::Rocks => 0,
            Some(more) => harm / 2 - more,
            None => harm,
        };
        (covered - soak).max(0) as u32
    }
}

impl Round<'_, '_, '_> {
    pub(super) fn foes_act(&mut self, are_quick: bool) {
        for foe in 0..self.field.foes.len() {
            let Foe { hp, has_no_turn, is_turned, .. } = self.field.foes[foe];
            if hp == 0 || self.field.is_decided() || self.field.is(foe, Traits::QUICK) != are_quick
            {
                continue;
            }
            if is_turned {
                self.turn_coat(foe);
            } else if !has_no_turn {
                self.carry_out(foe);
            }
        }
    }

    /// It attacks the sturdiest of its own side, or with nobody else there, itself.
    fn turn_coat(&mut self, foe: usize) {
        let others = self.field.standing_foes().filter(|&other| other != foe);
        let target = others.min_by_key(|&other| !self.field.foes[other].hp).unwrap_or(foe);
        self.hurt_foe(Deed::Shot, At::Foe(foe), target, self.field.power(foe));
    }

    fn carry_out(&mut self, foe: usize) {
        let (intent, by) = (self.field.foes[foe].stance.intent, At::Foe(foe));
        let target = usize::from(intent.target);
        match intent.kind {
            Move::Mend if self.field.foes[target].hp > 0 => {
                let gain = self
                    .field
                    .power(foe)
                    .min(self.field.roster.breeds[target].full_hp - self.field.foes[target].hp);
                self.field.foes[target].hp += gain;
                self.tell(Deed::Heal, by, At::Foe(target), gain);
            }
            Move::Call if self.field.foes[target].hp == 0 => {
                let hp = self.field.roster.breeds[target].full_hp;
                // Its own intent is this call, which has nothing left to do.
                self.field.foes[target] = Foe::new(hp, Stance { intent, ..Stance::default() });
                self.tell(Deed::Call, by, At::Foe(target), hp);
            }
            Move::Mend | Move::Call => {}
            Move::Sweep | Move::Lob => {
                let caught: arrayvec::ArrayVec<_, 7> = self
                    .field
                    .standing_allies()
                    .filter(|&who| self.field.catches(intent, who))
                    .collect();
                for &who in &caught {
                    let deed = if intent.kind == Move::Lob { Deed::Blast } else { Deed::Strike };
                    self.hurt_ally(deed, by, who, self.field.harm(foe, who, 0));
                }
            }
            kind => self.attack(foe, kind, target),
        }
    }

    fn attack(&mut self, foe: usize, kind: Move, meant: usize) {
        let (field, by, is_far) = (&*self.field, At::Foe(foe), kind.is_from_afar());
        let can_reach = |who: usize| is_far || field.is_exposed(who);
        let taunter = field
            .standing_allies()
            .find_map(|who| Some((who, field.allies[who].taunt.filter(|_| can_reach(who))?)));
        let guard = field.allies[meant].guard.map(|(who, soak)| (usize::from(who), soak));
        let guard = guard.filter(|&(who, _)| field.allies[who].hp > 0 && can_reach(meant));
        let (who, soak) = taunter.or(guard).unwrap_or((meant, 0));
        if field.allies[who].hp == 0 {
            return;
        }
        if !can_reach(who) || is_far && field.allies[who].is_in_smoke {
            return self.tell(if is_far { Deed::Stray } else { Deed::Swing }, by, At::Ally(who), 0);
        }
        self.hurt_ally(
            if is_far { Deed::Shot } else { Deed::Strike },
            by,
            who,
            field.harm(foe, who, soak),
        );
        if kind == Move::Hook && self.field.allies[who].hp > 0 {
            self.step(who, true);
        }
    }
}
