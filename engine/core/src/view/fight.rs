//! A fight as a host shows it, under either set of rules.

use crate::rules::{auto_order, odds};
use crate::tactics::Move;
use crate::{Action, Fight, Game, GroupId, Key, Menu, Mode, Slot, Typing};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CombatRecord<'a> {
    pub round: u32,
    /// Whose order is wanted. If the round only waits to be played, the last who was asked.
    pub member: Slot,
    /// The order that `A` would give that member.
    pub auto_order: &'static str,
    pub enemies_left: u32,
    pub flee_chance: u8,
    pub groups: Vec<GroupRecord<'a>>,
    /// Whether the round only waits to be played.
    pub is_ready: bool,
    /// Those that stand, as the player deals with them: by groups, or one by one.
    pub foes: Vec<FoeRecord>,
    /// One for each member.
    pub allies: Vec<AllyRecord>,
    /// A button for each thing that can be done now, besides those of the foes that have an intent.
    pub orders: Vec<OrderRecord>,
    /// What a player should know of this fight, the most telling first.
    pub advice: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GroupRecord<'a> {
    pub group: GroupId,
    /// None once the group is wiped out.
    pub key: Option<Key>,
    pub monster: &'a str,
    /// Such as "3 raiders".
    pub label: String,
    pub sprite: u8,
    pub count: u8,
    pub band: u8,
    pub hp: &'a [u32],
    /// For the member whose order is wanted. None if the group is out of that member's reach.
    pub hit_chance: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FoeRecord {
    pub key: Key,
    pub group: GroupId,
    /// Its place in its group, from 1. None if it is the whole group.
    pub index: Option<u8>,
    pub label: String,
    pub sprite: u8,
    pub hp: Vec<u32>,
    /// What it would lose this round, if the orders so far all worked.
    pub harm: u32,
    /// Such as "range 3, 60% to hit", or "front, heavy".
    pub detail: String,
    pub intent: Option<IntentRecord>,
    /// What to choose it would do now.
    pub order: Option<OrderRecord>,
}

/// What a monster will do this round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct IntentRecord {
    pub kind: Move,
    /// Such as "Shoots Ada for 5".
    pub text: String,
    /// The number in that, and the members that it is aimed at.
    pub power: u32,
    pub members: Vec<Slot>,
    /// What the orders so far would make of it, such as "pinned" or "Boone takes 2".
    pub outcome: Option<String>,
    pub is_stopped: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AllyRecord {
    pub slot: Slot,
    /// The order that they have been given, in a word or two.
    pub order: Option<String>,
    /// Such as "front, takes 7".
    pub detail: String,
    /// What they would lose this round, if the orders so far all worked.
    pub harm: u32,
    pub would_fall: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OrderRecord {
    pub label: String,
    /// In 100, if there is a roll.
    pub chance: Option<u8>,
    /// Such as "5 damage, fells it, spares 4".
    pub effect: String,
    pub keys: Vec<Key>,
    #[serde(skip)]
    pub action: Action,
}

impl OrderRecord {
    /// Its chance and its effect, in a line.
    pub fn outlook(&self) -> String {
        match (self.chance, &*self.effect) {
            (Some(chance), "") => format!("{chance}%"),
            (Some(chance), effect) => format!("{chance}%: {effect}"),
            (None, effect) => effect.into(),
        }
    }
}

impl Game {
    /// The fight, if there is one.
    pub fn combat(&self) -> Option<CombatRecord<'_>> {
        let Mode::Combat(fight) = self.mode() else { return None };
        let (world, area, asked) = (self.world(), self.area(), fight.asking(self.party()));
        let slot = asked.or(self.party().conscious().last().map(|(slot, _)| slot))?;
        let member = &self.party()[slot];
        let mut combat = CombatRecord {
            round: fight.round,
            member: slot,
            auto_order: auto_order(member, fight, world).name(),
            enemies_left: fight.groups.iter().map(|group| group.alive() as u32).sum(),
            flee_chance: odds::flight(self.party(), fight, area),
            groups: self.groups_of(fight),
            is_ready: asked.is_none(),
            foes: Vec::new(),
            allies: Vec::new(),
            orders: Vec::new(),
            advice: Vec::new(),
        };
        match self.forecaster(fight) {
            Some(forecaster) => forecaster.fill_in(&mut combat),
            None => self.fill_in_published(fight, &mut combat),
        }
        Some(combat)
    }

    pub(super) fn groups_of<'a>(&'a self, fight: &'a Fight) -> Vec<GroupRecord<'a>> {
        let (world, area) = (self.world(), self.area());
        let member = &self.party()[fight.asking(self.party()).unwrap_or(Slot::LEADER)];
        let attack = odds::attack(member, member.wielded(world).map(|(item, _)| item));
        let groups = fight.groups.iter().enumerate().map(|(index, group)| {
            let (id, monster, count) =
                (GroupId::at(index), area.monster(group.monster), group.alive());
            let is_in_reach =
                count > 0 && (attack.ranged || group.band == 1) && !world.is_tactical();
            GroupRecord {
                group: id,
                key: fight.key_of(id),
                monster: &monster.name,
                label: monster.counted(count),
                sprite: world.sprite_of(monster),
                count: count as u8,
                band: group.band,
                hp: &group.hp,
                hit_chance: is_in_reach.then(|| attack.chance_against(monster, group.band)),
            }
        });
        groups.collect()
    }

    pub(super) fn order_record(&self, action: Action, label: impl Into<String>) -> OrderRecord {
        let keys = self.keys_for(action).unwrap_or_default();
        OrderRecord { label: label.into(), chance: None, effect: String::new(), keys, action }
    }

    fn fill_in_published(&self, fight: &Fight, combat: &mut CombatRecord) {
        let living = || combat.groups.iter().filter_map(|group| Some((group.key?, group)));
        let attack = |verb: &str, group: &GroupRecord| {
            let order =
                self.order_record(Action::Attack(group.group), format!("{verb}: {}", group.label));
            OrderRecord { chance: group.hit_chance, ..order }
        };
        for (key, group) in living() {
            let order = match fight.typing {
                // To choose somebody who is out of reach means getting there.
                None if group.hit_chance.is_none() => Some(Action::Advance(group.group)),
                Some(Typing::Advance) => Some(Action::Advance(group.group)),
                None | Some(Typing::Attack) => Some(Action::Attack(group.group)),
                Some(_) => None,
            };
            combat.foes.push(FoeRecord {
                key,
                group: group.group,
                index: None,
                label: group.label.clone(),
                sprite: group.sprite,
                hp: group.hp.into(),
                harm: 0,
                detail: format!("range {}, {}", group.band, reach_in_words(group.hit_chance)),
                intent: None,
                order: order.map(|action| self.order_record(action, &*group.label)),
            });
        }
        for choice in self.published_choices(fight, &combat.groups) {
            let (action, label) = match choice.action {
                action if fight.typing.is_some() => (action, &*choice.label),
                Action::Back => (Action::Back, "Start again"),
                Action::Auto => (Action::Auto, "Auto, for all"),
                Action::Open(Menu::Orders(Some(Typing::Attack))) => {
                    let in_reach = living().filter(|(_, group)| group.hit_chance.is_some());
                    combat.orders.extend(in_reach.map(|(_, group)| attack(&choice.label, group)));
                    continue;
                }
                Action::Open(Menu::Orders(Some(Typing::Advance))) => {
                    match &living().collect::<Vec<_>>()[..] {
                        all if all.iter().all(|(_, group)| group.band == 1) => continue,
                        [(_, only)] => (Action::Advance(only.group), "Close in"),
                        _ => (choice.action, "Close in"),
                    }
                }
                Action::Open(Menu::Orders(Some(Typing::Remedy))) => (choice.action, "Treat"),
                action => (action, &*choice.label),
            };
            combat.orders.push(self.order_record(action, label));
        }
        for (slot, _) in self.party().iter() {
            let order = fight.orders[slot.index()].map(|order| order.name().into());
            combat.allies.push(AllyRecord {
                slot,
                order,
                detail: String::new(),
                harm: 0,
                would_fall: false,
            });
        }
        combat.advice.push("All guns fire at once, so even the dying get their shot.".into());
    }
}

pub(super) fn reach_in_words(hit_chance: Option<u8>) -> String {
    hit_chance.map_or("out of reach".into(), |chance| format!("{chance}% to hit"))
}
