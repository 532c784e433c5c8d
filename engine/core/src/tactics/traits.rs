//! What sets one monster apart from another.

use super::Move;

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Traits: u32 {
        const HEAVY = 1;
        const SNIPING = 1 << 1;
        const SWEEPING = 1 << 2;
        const LOBBING = 1 << 3;
        const HOOKING = 1 << 4;
        const MENDING = 1 << 5;
        const CALLING = 1 << 6;
        const SHIELDING = 1 << 7;
        const SHELLED = 1 << 8;
        const QUICK = 1 << 9;
        const SPINY = 1 << 10;
        const EVASIVE = 1 << 11;
        const VOLATILE = 1 << 12;
        const PACK = 1 << 13;
        const CRAVEN = 1 << 14;
        const LEADER = 1 << 15;
        const FURIOUS = 1 << 16;
        const STEADY = 1 << 17;
        const BOSS = 1 << 18;
    }
}

/// Each trait, its name, and what a player should know of it.
pub const TRAITS: [(Traits, &str, &str); 19] = [
    (
        Traits::HEAVY,
        "heavy",
        "its crush triples its roll. Interrupt it, or step back behind another.",
    ),
    (
        Traits::SNIPING,
        "sniping",
        "it snipes the weakest for double, through armour. Pin it, or guard them.",
    ),
    (
        Traits::SWEEPING,
        "sweeping",
        "its sweep hits the whole front rank. Step back, or take cover.",
    ),
    (Traits::LOBBING, "lobbing", "its lob hits a whole rank, cover or no. Pin it, or change rank."),
    (Traits::HOOKING, "hooking", "it drags somebody to the front. Pin it, or guard them."),
    (Traits::MENDING, "mending", "it heals its side. Pin it, or fell it first."),
    (Traits::CALLING, "calling", "it replaces the fallen. Pin it, or fell it first."),
    (
        Traits::SHIELDING,
        "shielding",
        "it takes the shots meant for the back rank. Interrupt it, or throw past it.",
    ),
    (
        Traits::SHELLED,
        "shelled",
        "weapons do 1. Interrupt it to open the shell, pierce it, or blast it.",
    ),
    (
        Traits::QUICK,
        "quick",
        "it acts before any attack or interrupt. Take cover, guard, or step back.",
    ),
    (Traits::SPINY, "spiny", "whoever strikes it takes 3. Shoot it."),
    (Traits::EVASIVE, "evasive", "shots mostly miss. Strike it, or mark it."),
    (
        Traits::VOLATILE,
        "volatile",
        "it bursts as it falls, on its own rank and whoever struck it. Shoot it.",
    ),
    (
        Traits::PACK,
        "pack",
        "they all go for one, and bite harder together. Step back, or take cover.",
    ),
    (Traits::CRAVEN, "craven", "it is easily talked down, and leaves if its leader falls."),
    (Traits::LEADER, "leader", "the others do 2 more while it stands. Fell it first."),
    (
        Traits::FURIOUS,
        "furious",
        "it does 2 more for each round in which it is hurt. Fell it at once, or last.",
    ),
    (Traits::STEADY, "steady", "it cannot be interrupted or pinned. Get out of its way."),
    (Traits::BOSS, "boss", "it cannot be talked down, and changes as it weakens."),
];

impl Traits {
    pub fn named(name: &str) -> Option<Self> {
        TRAITS.iter().find(|(_, own, _)| *own == name).map(|&(own, ..)| own)
    }

    /// The move that one trait gives a monster.
    pub(crate) fn own_move(self) -> Option<Move> {
        use Move::*;
        [Crush, Snipe, Sweep, Lob, Hook, Mend, Call]
            .get(self.bits().trailing_zeros() as usize)
            .copied()
    }
}
