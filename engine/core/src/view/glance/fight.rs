//! A fight's figures and keys, under either set of rules.

use super::Glance;
use crate::tactics::{Field, Move, Order, Standoff};
use crate::{Fight, Game, Key, Slot, Typing, letters};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FoeGlance {
    /// How many stand, and their hit points in all.
    pub count: u8,
    pub hp: u32,
    /// 1 is within reach.
    pub band: u8,
    /// The rest are shown only under the tactical rules.
    pub armour: u8,
    pub intent: Option<Move>,
    pub power: u32,
    /// A bit for each member that its move would catch.
    pub targets: u8,
    pub is_wary: bool,
    pub traits: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct AllyGlance {
    pub has_order: bool,
    pub is_front: bool,
    /// What they would lose if nothing were done about it.
    pub threat: u32,
}

impl Game {
    pub(super) fn glance_at_fight(&self, fight: &Fight, glance: &mut Glance) {
        glance.who = fight.asking(self.party());
        match (&fight.standoff, self.roster()) {
            (Some(standoff), Some(roster)) => glance_at_field(&roster.field(), standoff, glance),
            _ => self.glance_at_groups(fight, glance),
        }
        glance.keys.add(if fight.may_flee() { letters::FLEE } else { Key::ESC });
    }

    fn glance_at_groups(&self, fight: &Fight, glance: &mut Glance) {
        glance.foes.extend(fight.living_groups().map(|(_, group)| FoeGlance {
            count: group.alive() as u8,
            hp: group.hp.iter().sum(),
            band: group.band,
            ..FoeGlance::default()
        }));
        for (ally, order) in glance.allies.iter_mut().zip(fight.orders) {
            ally.has_order = order.is_some();
        }
        let Some(who) = glance.who else { return };
        let (member, world, keys) = (&self.party()[who], self.world(), &mut glance.keys);
        glance.order = fight.typing.map(|typing| match typing {
            Typing::Attack => letters::ATTACK,
            Typing::Advance => letters::ADVANCE,
            Typing::Remedy | Typing::Patient(_) => letters::TREAT,
        });
        match fight.typing {
            None => {
                keys.extend([letters::AUTO, letters::ATTACK, letters::ADVANCE, letters::WAIT]);
                keys.add_if(member.can_reload(world), letters::RELOAD);
                keys.add_if(member.has_jam(world), letters::UNJAM);
                keys.add_if(member.remedies(world).next().is_some(), letters::TREAT);
            }
            Some(Typing::Attack | Typing::Advance) => {
                keys.extend((0..glance.foes.len()).map(Key::for_entry));
            }
            Some(Typing::Remedy) => self.list_remedies(who, glance),
            Some(Typing::Patient(_)) => keys.extend(self.party().iter().map(|(to, _)| to.key())),
        }
    }
}

fn glance_at_field(field: &Field, standoff: &Standoff, glance: &mut Glance) {
    let foes = field.foes.iter().enumerate().map(|(index, foe)| {
        if foe.hp == 0 {
            return FoeGlance::default();
        }
        let caught = field.standing_allies().filter(|&who| field.catches(foe.stance.intent, who));
        FoeGlance {
            count: 1,
            hp: foe.hp,
            band: if field.is_front(index) { 1 } else { 2 },
            armour: field.roster.breeds[index].monster.armour_class,
            intent: Some(foe.stance.intent.kind),
            power: field.power(index),
            targets: caught.fold(0, |all, who| all | 1 << who),
            is_wary: foe.is_wary(),
            traits: field.traits(index).bits(),
        }
    });
    glance.foes.extend(foes);
    for (who, ally) in field.allies.iter().enumerate() {
        glance.allies[who] = AllyGlance {
            has_order: standoff.plan[who].is_some(),
            is_front: ally.is_front,
            threat: if ally.hp > 0 { field.threat_to(who) } else { 0 },
        };
    }
    glance.order = standoff.picking.map(Order::key);
    let keys = &mut glance.keys;
    match (glance.who.map(Slot::index), standoff.picking) {
        (None, _) => keys.add(Key::ENTER),
        (Some(who), Some(order)) => {
            keys.extend(field.targets(who, order).map(|given| field.key_of(who, given)));
        }
        (Some(who), None) => {
            for order in 0..field.roster.kits[who].orders.len() as u8 {
                keys.add_if(field.targets(who, order).next().is_some(), Order::key(order));
            }
            keys.extend([letters::AUTO, letters::AUTO_UNTIL_HURT]);
        }
    }
}
