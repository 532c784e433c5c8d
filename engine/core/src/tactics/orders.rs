//! What a member can be told to do. An order is a set of effects, so that a perk can add one to it.

use crate::{ItemId, Key, letters};

/// The basic orders, and one more for each digit.
pub(crate) const MAX_ORDERS: usize = BASIC_ORDERS.len() + 9;

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Effects: u32 {
        const ATTACK = 1;
        const BLAST = 1 << 1;
        const PIN = 1 << 2;
        const INTERRUPT = 1 << 3;
        const MARK = 1 << 4;
        const ROUT = 1 << 5;
        const TURN = 1 << 6;
        const GUARD = 1 << 7;
        const HEAL = 1 << 8;
        const COVER = 1 << 9;
        const MOVE = 1 << 10;
        const RELOAD = 1 << 11;
        const TAUNT = 1 << 12;
        const SMOKE = 1 << 13;
        const PIERCE = 1 << 14;
        const SPREAD = 1 << 15;
        const LONG = 1 << 16;
    }
}

pub const EFFECTS: [(Effects, &str); 17] = [
    (Effects::ATTACK, "attack"),
    (Effects::BLAST, "blast"),
    (Effects::PIN, "pin"),
    (Effects::INTERRUPT, "interrupt"),
    (Effects::MARK, "mark"),
    (Effects::ROUT, "rout"),
    (Effects::TURN, "turn"),
    (Effects::GUARD, "guard"),
    (Effects::HEAL, "heal"),
    (Effects::COVER, "cover"),
    (Effects::MOVE, "move"),
    (Effects::RELOAD, "reload"),
    (Effects::TAUNT, "taunt"),
    (Effects::SMOKE, "smoke"),
    (Effects::PIERCE, "pierce"),
    (Effects::SPREAD, "spread"),
    (Effects::LONG, "long"),
];

/// The orders that every member has, in the order of their numbers: key, name and effect.
pub const BASIC_ORDERS: [(Key, &str, Effects); 8] = [
    (letters::ATTACK, "attack", Effects::ATTACK),
    (letters::INTERRUPT, "interrupt", Effects::INTERRUPT),
    (letters::PIN, "pin", Effects::PIN),
    (letters::COVER, "cover", Effects::COVER),
    (letters::GUARD, "guard", Effects::GUARD),
    (letters::ADVANCE, "move", Effects::MOVE),
    (letters::RELOAD, "reload", Effects::RELOAD),
    (letters::TREAT, "treat", Effects::HEAL),
];

impl Effects {
    /// Those that are done to a monster before any attack lands.
    pub(crate) const CONTROL: Self =
        Self::PIN.union(Self::INTERRUPT).union(Self::MARK).union(Self::ROUT).union(Self::TURN);
    pub const ON_FOE: Self = Self::CONTROL.union(Self::ATTACK).union(Self::BLAST);
    pub const ON_ALLY: Self = Self::GUARD.union(Self::HEAL);
    /// Those that only change how another effect works.
    pub const MANNERS: Self = Self::PIERCE.union(Self::SPREAD).union(Self::LONG);

    pub fn named(name: &str) -> Option<Self> {
        EFFECTS.iter().find(|(_, own)| *own == name).map(|&(own, _)| own)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Order<'w> {
    /// Empty for a basic order.
    pub name: &'w str,
    /// The effect that decides whom it can be aimed at, and that its power goes to.
    pub main: Effects,
    pub effects: Effects,
    pub(crate) power: i32,
    pub(crate) chance: i32,
    pub(crate) kinds: u8,
    pub(crate) supply: Supply,
}

/// How often an order can be given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Supply {
    Never,
    Endless,
    OnceInAFight,
    /// Each time spends one of these.
    Item(ItemId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Foe,
    Ally,
    Own,
}

impl Order<'_> {
    pub(crate) fn aim(&self) -> Aim {
        match self.main {
            main if main.intersects(Effects::ON_FOE) => Aim::Foe,
            main if main.intersects(Effects::ON_ALLY) => Aim::Ally,
            _ => Aim::Own,
        }
    }

    pub(crate) fn has(&self, effects: Effects) -> bool {
        self.effects.intersects(effects)
    }

    /// What the order adds to one of its effects.
    pub(crate) fn power_of(&self, effect: Effects) -> i32 {
        if self.main == effect { self.power } else { 0 }
    }

    /// Whether it uses up something that would serve in another fight.
    pub fn is_dear(&self) -> bool {
        matches!(self.supply, Supply::Item(_))
    }

    pub(crate) fn key(number: u8) -> Key {
        let digit = || Key(b'1' + number - BASIC_ORDERS.len() as u8);
        BASIC_ORDERS.get(usize::from(number)).map_or_else(digit, |&(key, ..)| key)
    }
}
