//! All of a fight that stays the same through a round, worked out from the party and the monsters.

use super::field::{Ally, Field, Foe};
use super::{
    BASIC_ORDERS, Effects, Ground, MAX_FOES, MAX_ORDERS, Order, Standoff, Stiffness, Supply, Who,
};
use crate::rules::odds;
use crate::state::State;
use crate::world::{Knack, Phase};
use crate::{
    Attribute, Fight, Game, GroupId, Held, Item, ItemKind, Member, Mode, Monster, Party, Pocket,
    SkillId, World,
};
use arrayvec::ArrayVec;
use dryfork_formats::character::SLOTS;

/// What one level of a skill adds to the chance of an order that comes with it.
const CHANCE_A_LEVEL: i32 = 15;

pub struct Roster<'w> {
    pub(crate) ground: Ground,
    pub(crate) stiffness: Stiffness,
    pub kits: Vec<Kit<'w>>,
    pub(crate) breeds: Vec<Breed<'w>>,
    allies: ArrayVec<Ally, { Party::MAX }>,
    foes: ArrayVec<Foe, MAX_FOES>,
}

/// What one member brings to a fight.
pub struct Kit<'w> {
    pub max_hp: u32,
    pub(crate) armour: u32,
    pub is_gun: bool,
    /// Rounds in a full gun, and shots or blows in one attack.
    pub(crate) capacity: u8,
    pub tries: u8,
    pub damage: u32,
    pub(crate) can_revive: bool,
    pub orders: Vec<Order<'w>>,
}

pub(crate) struct Breed<'w> {
    pub(crate) who: Who,
    pub(crate) monster: &'w Monster,
    pub(crate) full_hp: u32,
    pub(crate) is_front: bool,
    pub(crate) phases: &'w [Phase],
}

impl Game {
    /// There is none but in a tactical fight.
    #[doc(hidden)]
    pub fn roster(&self) -> Option<Roster<'_>> {
        let Mode::Combat(fight) = self.mode() else { return None };
        Some(Roster::new(self.world(), &self.play.state, fight, fight.standoff.as_ref()?))
    }
}

impl<'w> Roster<'w> {
    pub(crate) fn new(world: &'w World, state: &State, fight: &Fight, standoff: &Standoff) -> Self {
        let (ground, stiffness) = (standoff.ground, world.stiffness(state));
        let (kits, breeds) = (Vec::with_capacity(Party::MAX), Vec::with_capacity(MAX_FOES));
        let (allies, foes) = Default::default();
        let mut roster = Self { ground, stiffness, kits, breeds, allies, foes };
        for (index, member) in state.party.members().iter().enumerate() {
            let pockets = member.items().collect::<ArrayVec<_, SLOTS>>();
            let kit = Kit::new(member, &pockets, world);
            let ally = kit.ally(member, &pockets, world, standoff.spent[index]);
            roster.allies.push(Ally { is_front: standoff.is_front[index], ..ally });
            roster.kits.push(kit);
        }
        for (id, group) in fight.groups.iter().enumerate() {
            let monster = world.area_of(state.place).monster(group.monster);
            for (index, &hp) in group.hp.iter().enumerate() {
                let (is_alone, full_hp) = (group.hp.len() == 1, group.full_hp[index]);
                let who = Who::Monster {
                    group: GroupId::at(id),
                    index: index as u8 + 1,
                    monster: group.monster,
                    is_alone,
                };
                let phases = world.phases_of(monster);
                roster.foes.push(Foe::new(hp, standoff.foes[roster.breeds.len()]));
                roster.breeds.push(Breed {
                    who,
                    monster,
                    full_hp,
                    is_front: group.band == 1,
                    phases,
                });
            }
        }
        roster
    }

    /// The fight as it stands.
    pub fn field(&self) -> Field<'_> {
        Field { roster: self, allies: self.allies.clone(), foes: self.foes.clone() }
    }
}

/// Half of the least and the most that some dice can roll, rounded up.
fn mean((count, sides): (u8, u8)) -> u32 {
    (u32::from(count) * (u32::from(sides) + 1)).div_ceil(2)
}

/// A member's attack under the tactical rules, which rolls no dice for its damage.
pub(crate) fn attack_of(member: &Member, weapon: Option<&Item>) -> odds::Attack {
    let (attack, skill) =
        (odds::attack(member, weapon), weapon.map_or(SkillId::GRAPPLING, |it| it.skill));
    let aim = 10 * i32::from(member.skill(skill)) + i32::from(member.attribute(Attribute::Agility));
    let aim = aim + if attack.ranged { 55 } else { 65 };
    odds::Attack { aim, dice: (0, 0), bonus: mean(attack.dice) + attack.bonus, ..attack }
}

impl<'w> Kit<'w> {
    /// `pockets` are the member's full ones. They are gone through often, and most are empty.
    fn new(member: &Member, pockets: &[(Pocket, Held)], world: &'w World) -> Self {
        // A gun with nothing left to fire is as good as a fist.
        let is_spent = member
            .gun(world)
            .is_some_and(|(gun, held)| held.load() == 0 && member.ammunition_for(gun).is_none());
        let weapon = member.wielded(world).map(|(item, _)| item).filter(|_| !is_spent);
        let attack = attack_of(member, weapon);
        let worn =
            member.armour.and_then(|pocket| member.held(pocket)).map(|held| world.item(held.item));
        let remedy = pockets
            .iter()
            .map(|(_, held)| world.item(held.item))
            .find(|it| it.kind == ItemKind::Medical);

        let basic = |&(.., main): &(_, _, Effects)| {
            let (power, chance, supply) = match (main, remedy) {
                (Effects::ATTACK, _) => (0, attack.aim, Supply::Endless),
                (Effects::INTERRUPT, _) => {
                    (0, 75 + i32::from(member.attribute(Attribute::Strength)), Supply::Endless)
                }
                (Effects::HEAL, Some(it)) => {
                    (mean(it.dice()) + odds::first_aid_bonus(member), 100, Supply::Item(it.id))
                }
                (Effects::HEAL, None) => (0, 0, Supply::Never),
                _ => (0, 100, Supply::Endless),
            };
            Order { name: "", main, effects: main, power: power as i32, chance, kinds: 0, supply }
        };
        let mut kit = Self {
            max_hp: member.max_hp.into(),
            armour: u32::from(worn.map_or(0, |it| it.power))
                + u32::from(member.skill(SkillId::EVASION) / 2),
            is_gun: attack.ranged,
            capacity: weapon.map_or(0, |it| it.capacity),
            tries: attack.tries,
            damage: attack.bonus,
            can_revive: member.skill(SkillId::BONESETTING) > 0,
            orders: Vec::with_capacity(MAX_ORDERS),
        };
        kit.orders.extend(BASIC_ORDERS.iter().map(basic));
        // Those that are spent come last, so that the others keep their numbers through a fight.
        let is_at_hand = |(pocket, held): &&(Pocket, Held)| {
            !world.item(held.item).kind.can_be_equipped() || member.has_equipped(*pocket)
        };
        let at_hand: ArrayVec<_, SLOTS> =
            pockets.iter().filter(is_at_hand).map(|(_, held)| held.item).collect();
        let mut spent = Vec::new();
        for knack in world.knacks().iter().filter(|knack| knack.is_had_by(member, &at_hand)) {
            if knack.is_spent { spent.push(knack) } else { kit.learn(knack, member) }
        }
        for knack in spent {
            kit.learn(knack, member);
        }
        kit
    }

    fn learn(&mut self, knack: &'w Knack, member: &Member) {
        let (power, chance) = (i32::from(knack.file.power), i32::from(knack.file.chance));
        if let Some(order) = knack.changes.map(|number| &mut self.orders[number]) {
            order.effects |= knack.effects;
            (order.power, order.chance) = (order.power + power, order.chance + chance);
            return;
        }
        let like = self.orders[..BASIC_ORDERS.len()]
            .iter()
            .find(|it| it.main == knack.main && it.aim() == super::Aim::Foe);
        let usual = match knack.file.skill {
            0 => like.map_or(100, |basic| basic.chance),
            skill => CHANCE_A_LEVEL * i32::from(member.skill(SkillId(skill))),
        };
        let supply = match knack.file.once {
            _ if knack.is_spent => Supply::Item(crate::ItemId(knack.file.item)),
            true => Supply::OnceInAFight,
            false => Supply::Endless,
        };
        let (name, main, effects, kinds) =
            (&*knack.file.label, knack.main, knack.effects, knack.file.kinds);
        if self.orders.len() < MAX_ORDERS {
            self.orders.push(Order {
                name,
                main,
                effects,
                power,
                chance: usual + chance,
                kinds,
                supply,
            });
        }
    }

    fn ally(&self, member: &Member, pockets: &[(Pocket, Held)], world: &World, spent: u32) -> Ally {
        let count = |item| {
            let held = pockets.iter().filter(|(_, held)| held.item == item);
            held.map(|(_, held)| held.status.max(1)).fold(0, u8::saturating_add)
        };
        let mut left = [0; MAX_ORDERS];
        for (number, order) in self.orders.iter().enumerate() {
            left[number] = match order.supply {
                Supply::Never => 0,
                Supply::Endless => 1,
                Supply::OnceInAFight => (spent >> number & 1 == 0).into(),
                Supply::Item(item) => count(item),
            };
        }
        let (load, boxes) = member.gun(world).map_or((0, 0), |(gun, held)| {
            (held.load(), member.ammunition_for(gun).map_or(0, |_| count(gun.ammo)))
        });
        let hp = if member.is_conscious() { member.hp.into() } else { 0 };
        Ally { hp, load, boxes, left, is_dead: member.is_dead(), ..Ally::default() }
    }
}
