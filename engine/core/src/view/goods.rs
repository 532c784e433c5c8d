//! Items and skills as a menu shows them: prices, what a thing does, and what it would change.

use crate::rules::odds;
use crate::{Action, Menu, SheetStep, Skill, SkillId, Slot, World, letters};
use crate::{
    Condition, Game, Held, Item, ItemId, ItemKind, Key, Member, Mode, Obstacle, Pocket, Remedy,
};

/// Something on sale.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Ware<'w> {
    pub key: Key,
    pub item: &'w Item,
    pub price: u32,
}

/// What an item would do for a member.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// Such as "Armour class 2 → 3".
    pub text: String,
    /// Against what the member has now.
    pub verdict: std::cmp::Ordering,
    pub has_room: bool,
}

impl Game {
    pub fn wares(&self, list: u8) -> impl Iterator<Item = Ware<'_>> {
        const LETTERS: usize = 52;
        let ids =
            self.world().shops().get(usize::from(list)).into_iter().flat_map(|ids| ids.iter());
        let lettered = (0..LETTERS).map(Key::for_entry).zip(ids);
        // X leaves the list, so the ware that would have that letter cannot be bought.
        lettered.filter(|&(key, _)| key != letters::LEAVE).map(move |(key, &id)| {
            let item = self.world().item(id);
            let price = odds::buy_price(self.world().asking_price(list, item), self.party());
            Ware { key, item, price }
        })
    }

    /// What a shop pays for an item, if it will take it.
    pub fn offer_for(&self, item: ItemId) -> Option<u32> {
        let item = self.world().item(item);
        (item.kind != ItemKind::Quest).then(|| odds::sell_price(item, self.party()))
    }

    /// What keeps a member, or the character being made, from another level of a skill.
    pub fn obstacle(&self, member: &Member, skill: &Skill) -> Option<Obstacle> {
        let is_creating = matches!(self.mode(), Mode::Create(_));
        member.obstacle_to(
            skill,
            if is_creating { odds::TOP_LEVEL_AT_CREATION } else { odds::TOP_LEVEL },
        )
    }

    /// Whether equipping, unequipping, giving or dropping an item would do anything.
    pub fn suits(&self, who: Slot, pocket: Pocket, step: SheetStep) -> bool {
        let Some((member, held)) =
            self.party().get(who).and_then(|member| Some((member, member.held(pocket)?)))
        else {
            return false;
        };
        let kind = self.world().item(held.item).kind;
        match step {
            SheetStep::Equip => kind.can_be_equipped() && !member.has_equipped(pocket),
            SheetStep::Unequip => member.has_equipped(pocket),
            SheetStep::Give => self.party().members.len() > 1,
            SheetStep::Drop => kind != ItemKind::Quest,
            _ => false,
        }
    }

    /// What a step of the sheet does with an item, if that would do anything.
    pub fn item_action(&self, who: Slot, pocket: Pocket, step: SheetStep) -> Option<Action> {
        let action = match step {
            SheetStep::Equip => Action::Equip { who, pocket },
            SheetStep::Unequip => Action::Unequip { who, pocket },
            SheetStep::Give => Action::Open(Menu::Sheet(who, SheetStep::GiveTo(pocket))),
            SheetStep::Drop => Action::Drop { who, pocket },
            _ => return None,
        };
        self.suits(who, pocket, step).then_some(action)
    }

    pub fn remedy_name(&self, who: Slot, remedy: Remedy) -> String {
        let held = |pocket| self.party().get(who)?.held(pocket);
        match remedy {
            Remedy::Item(pocket) => {
                held(pocket).map(|held| held.label(self.world())).unwrap_or_default()
            }
            Remedy::Bonesetting => self.world().skill(SkillId::BONESETTING).name.clone(),
        }
    }

    pub fn fit(&self, member: &Member, item: &Item) -> Fit {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let world = self.world();
        let carried: u32 = member
            .items()
            .filter(|(_, held)| held.item == item.id)
            .map(|(_, held)| u32::from(held.status))
            .sum();
        let (text, verdict) = match item.kind {
            ItemKind::Armour if world.is_tactical() => {
                let worn = member.armour.and_then(|pocket| member.held(pocket));
                let now = worn.map_or(0, |held| world.item(held.item).power);
                (format!("Armour {now} → {}", item.power), item.power.cmp(&now))
            }
            ItemKind::Armour => {
                let (now, then) =
                    (member.armour_class(world), member.armour_class_with(item.power));
                (format!("Armour class {now} → {then}"), then.cmp(&now))
            }
            kind if kind.is_weapon() => {
                let attack =
                    if world.is_tactical() { crate::tactics::attack_of } else { odds::attack };
                let (now, then) = (
                    attack(member, member.wielded(world).map(|(item, _)| item)),
                    attack(member, Some(item)),
                );
                let text = format!(
                    "Damage {} → {}, aim {}% → {}%",
                    now.damage(),
                    then.damage(),
                    now.aim,
                    then.aim
                );
                (text, then.worth().cmp(&now.worth()))
            }
            ItemKind::Ammunition => match member
                .items()
                .map(|(_, held)| world.item(held.item))
                .find(|gun| gun.ammo == item.id)
            {
                Some(gun) => {
                    (format!("For the {}: boxes {carried} → {}", gun.name, carried + 1), Greater)
                }
                None => ("Has no gun for these".into(), Less),
            },
            ItemKind::Medical => {
                let (count, sides) = item.dice();
                let (least, most) = (u32::from(count), u32::from(count) * u32::from(sides));
                let bonus = odds::first_aid_bonus(member);
                (
                    format!(
                        "Heals {}–{}, uses {carried} → {}",
                        least + bonus,
                        most + bonus,
                        carried + u32::from(item.capacity)
                    ),
                    Equal,
                )
            }
            _ => {
                (if member.carries(item.id) { "Has one already" } else { "Has none" }.into(), Equal)
            }
        };
        Fit { text, verdict, has_room: member.room_for(item.as_bought(), world).is_some() }
    }
}

impl Item {
    /// Its figures in a line, such as "1d8 damage, 6 shots, Handgun".
    pub fn summary(&self, world: &World) -> String {
        let knacks = world.knacks().iter().filter(|knack| knack.file.item == self.id.0);
        knacks.fold(self.figures(world), |figures, knack| format!("{figures}. {}", knack.summary()))
    }

    fn figures(&self, world: &World) -> String {
        let ((count, sides), skill, capacity) =
            (self.dice(), &world.skill(self.skill).name, self.capacity);
        match self.kind {
            ItemKind::Melee => format!("{count}d{sides} damage, {skill}"),
            ItemKind::Ranged => format!("{count}d{sides} damage, {capacity} shots, {skill}"),
            ItemKind::Burst => {
                format!("{count}d{sides} damage in bursts of 3, {capacity} shots, {skill}")
            }
            ItemKind::Ammunition => "One box is one reload".into(),
            ItemKind::Armour if world.is_tactical() => format!("Takes {} off each hit", self.power),
            ItemKind::Armour => format!("Armour class +{}", self.power),
            ItemKind::Medical => format!("Heals {count}d{sides}, {capacity} uses"),
            ItemKind::Tool if !skill.is_empty() => format!("A tool for {skill}"),
            ItemKind::Tool => "A tool".into(),
            ItemKind::Quest => "Worth holding on to".into(),
            ItemKind::Other => String::new(),
        }
    }
}

impl Held {
    /// What its status means, such as "4/6", "jammed" or "2 boxes". For most items, nothing.
    pub fn state(self, world: &World) -> String {
        let (item, status) = (world.item(self.item), self.status);
        match item.kind {
            kind if kind.is_gun() && self.is_jammed() => "jammed".into(),
            kind if kind.is_gun() => format!("{status}/{}", item.capacity),
            ItemKind::Ammunition => format!("{status} box{}", if status == 1 { "" } else { "es" }),
            ItemKind::Medical => format!("{status} use{}", if status == 1 { "" } else { "s" }),
            ItemKind::Tool | ItemKind::Quest if status > 1 && world.counts(self.item) => {
                format!("×{status}")
            }
            _ => String::new(),
        }
    }

    /// Its name and its state.
    pub fn label(self, world: &World) -> String {
        let (name, state) = (&world.item(self.item).name, self.state(world));
        if state.is_empty() { name.clone() } else { format!("{name}, {state}") }
    }
}

impl Member {
    /// Whether fewer than a third of their hit points are left.
    pub fn is_badly_hurt(&self) -> bool {
        u32::from(self.hp) * 3 < self.max_hp.into()
    }

    /// Such as "20/24" or "unconscious".
    pub fn health(&self) -> String {
        match self.condition {
            Condition::Conscious => format!("{}/{}", self.hp, self.max_hp),
            Condition::Unconscious => "unconscious".into(),
            Condition::Dead => "dead".into(),
        }
    }
}
