//! Keeping a player out of dead ends: warnings before a key, and notices about how things stand.

use crate::scene::Mark;
use crate::{Condition, DraftStep, Game, Held, ItemId, ItemKind, Key, Member, Mode, Pocket};
use crate::{SheetStep, ShopStep, SkillId, letters};
use dryfork_formats::map::{Loot, Record};

/// Time is short once this share of it is left, or less.
const SHORT_OF_TIME: u32 = 6;

impl Game {
    /// Why a host should ask before it sends `key`: the key would lose the game, an item that the
    /// story needs, or more than the player expects. The key itself is never refused.
    pub fn warning(&self, key: Key) -> Option<String> {
        match *self.mode() {
            Mode::Map if key == letters::REST => self.delay_warning("An hour's rest", 60),
            Mode::Map => self.step_warning(key.direction()?),
            Mode::Ask(_) => self.delay_warning("That", self.minutes_of_answer(key)?),
            Mode::Create(ref draft) if draft.step == DraftStep::Skills && key == Key::ENTER => {
                let Member { name, skill_points, .. } = &draft.member;
                let points = if *skill_points == 1 { "point" } else { "points" };
                self.can_train(&draft.member).then(|| {
                    format!(
                        "{name} has {skill_points} skill {points} unspent. \
                         They keep, and can be spent later from the character sheet."
                    )
                })
            }
            Mode::Sheet { who, step: SheetStep::Dismiss } if key == letters::YES => {
                let member = &self.party()[who];
                let item = self.wanted_items().find(|&item| member.carries(item))?;
                let (name, item) = (&member.name, &self.world().item(item).name);
                Some(format!(
                    "{name} has the {item}, and it would be gone for good. \
                     Give it to someone else first."
                ))
            }
            Mode::Sheet { who, step: SheetStep::Drop } => {
                self.parting_warning(self.party()[who].held(Pocket::at(key.entry()?))?)
            }
            Mode::Shop { step: ShopStep::SellFrom(who), .. } => {
                self.sale_warning(&self.party()[who], Pocket::at(key.entry()?))
            }
            _ => None,
        }
    }

    fn parting_warning(&self, held: Held) -> Option<String> {
        let item = self.world().item(held.item);
        // The rules themselves refuse to part with a quest item.
        (item.kind != ItemKind::Quest && self.is_wanted(item.id))
            .then(|| format!("The party still has a use for the {}.", item.name))
    }

    fn sale_warning(&self, seller: &Member, pocket: Pocket) -> Option<String> {
        let held = seller.held(pocket)?;
        let (item, price) = (self.world().item(held.item), self.offer_for(held.item)?);
        let (name, count) = (&item.name, held.status);
        let boxes = match item.kind {
            ItemKind::Ammunition => count,
            ItemKind::Medical => count.div_ceil(item.capacity.max(1)),
            _ => 1,
        };
        if seller.has_equipped(pocket) {
            Some(format!("{} is using the {name}, and would be left without it.", seller.name))
        } else if boxes > 1 {
            let stack = held.state(self.world());
            Some(format!(
                "The whole stack of {name} ({stack}) would go for the price of one: {price} coins."
            ))
        } else {
            self.parting_warning(held)
        }
    }

    fn delay_warning(&self, what: &str, minutes: u32) -> Option<String> {
        let is_too_long = minutes > 0 && minutes >= self.clock().minutes_until(self.deadline()?);
        let left = self.time_left().filter(|_| is_too_long)?;
        Some(format!("{what} would run past the deadline, and lose the game: there is {left}."))
    }

    /// Whether the deadline is near enough to worry the player with.
    pub fn is_short_of_time(&self) -> bool {
        self.deadline().is_some_and(|deadline| {
            let allowed = self.world().start.clock.minutes_until(deadline);
            self.clock().minutes_until(deadline) <= allowed / SHORT_OF_TIME
        })
    }

    /// Whether a member could buy a level of some skill that the scenario has a use for.
    pub fn can_train(&self, member: &Member) -> bool {
        self.world().skills().any(|skill| skill.is_used && self.obstacle(member, skill).is_none())
    }

    fn step_warning(&self, direction: [i16; 2]) -> Option<String> {
        const HOPELESS: &str =
            "Nobody is conscious, so that fight would be lost at once. Find a healer first.";
        let state = &self.play.state;
        let (_, cell) = state.cell_here(self.world(), state.ahead(direction))?;
        if let Some(scene) = self.area().scene(cell) {
            return self.scene_warning(scene.first, scene.mark == Mark::Hazard);
        }
        let mut chain = self.area().chain(cell);
        match (chain.next()?, chain.next()) {
            (Record::Encounter(meeting), _) if meeting.friendly => None,
            (Record::Encounter(_), _) if self.party().is_down() => Some(HOPELESS.into()),
            (Record::Loot(loot), _) | (Record::Encounter(_), Some(Record::Loot(loot))) => {
                self.loot_warning(loot)
            }
            _ => None,
        }
    }

    pub(super) fn loot_warning(&self, loot: &Loot) -> Option<String> {
        // Loot fills the party's free pockets in marching order.
        let mut takers = self.party().members.iter().flat_map(|member| {
            member.pockets.iter().filter(|held| held.is_none()).map(move |_| member)
        });
        let shares = loot.items.iter().map(|&(item, _)| (ItemId(item), takers.next()));
        let mut warning = None;
        for (item, taker) in shares.filter(|&(item, _)| self.is_wanted(item)) {
            let item = &self.world().item(item).name;
            let Some(taker) = taker else {
                return Some(format!(
                    "Every pack is full, so the {item} there would be lost for good. \
                     Drop something first."
                ));
            };
            if taker.is_dead() {
                warning = Some(format!(
                    "The {item} would go to {}, who is dead and cannot use it. \
                     Give it to someone living afterwards.",
                    taker.name
                ));
            }
        }
        warning
    }

    /// What the player should know about the party as it stands, the most pressing first.
    pub fn notices(&self) -> Vec<String> {
        let (members, world) = (self.party().members(), self.world());
        if self.mode().is_over() || matches!(self.mode(), Mode::Create(_) | Mode::Combat(_)) {
            return Vec::new();
        }
        if members.iter().all(Member::is_dead) {
            return vec!["Everyone is dead. Go back to an earlier point.".into()];
        }
        let is_unarmed = members.iter().all(|member| member.wielded(world).is_none())
            && self.has_use_for_a_gun_shop();
        let unarmed = "Nobody is armed. Buy weapons at a shop, and equip them.";
        let mut notices: Vec<_> =
            self.wanted_items().filter_map(|item| self.dead_carrier_notice(item)).collect();
        let left = self.time_left().filter(|_| self.is_short_of_time());
        notices.extend(left.map(|left| format!("Time is running out: {left}.")));
        notices.extend(self.unconscious_notice());
        notices.extend(self.party().conscious().find_map(|(_, member)| self.gun_notice(member)));
        let unused_gear = self.party().conscious().find_map(|(_, member)| self.gear_notice(member));
        notices.extend(unused_gear.or_else(|| is_unarmed.then(|| unarmed.into())));
        notices
    }

    /// Whether the scenario has both a fight and a weapon on sale.
    fn has_use_for_a_gun_shop(&self) -> bool {
        let world = self.world();
        let is_weapon = |&item: &ItemId| world.item(item).kind.is_weapon();
        let is_fight = |record: &Record| matches!(record, Record::Encounter(it) if !it.friendly);
        world.shops().iter().any(|wares| wares.iter().any(is_weapon))
            && world.areas().any(|area| area.map.records.iter().flatten().flatten().any(is_fight))
    }

    fn dead_carrier_notice(&self, item: ItemId) -> Option<String> {
        let party = self.party();
        let carrier = party.members.iter().find(|member| member.carries(item))?;
        let (name, what) = (&carrier.name, &self.world().item(item).name);
        party.living_carrier(item).is_none().then(|| {
            format!(
                "{name} is dead and has the {what}. Open their sheet and give it to someone living."
            )
        })
    }

    fn unconscious_notice(&self) -> Option<String> {
        let mut members = self.party().members.iter();
        let name = &members.find(|member| member.condition == Condition::Unconscious)?.name;
        let skill = &self.world().skill(SkillId::BONESETTING).name;
        let or = if skill.is_empty() { "" } else { ", or " };
        Some(format!("{name} is unconscious. Rest will not help: it takes a healer{or}{skill}."))
    }

    /// Something in the pack that is better than what is in use.
    fn gear_notice(&self, member: &Member) -> Option<String> {
        let mut items = member.items().map(|(_, held)| self.world().item(held.item));
        let better = items
            .find(|item| item.kind.can_be_equipped() && self.fit(member, item).verdict.is_gt())?;
        Some(format!("{} is not using the {}. Equip it on their sheet.", member.name, better.name))
    }

    fn gun_notice(&self, member: &Member) -> Option<String> {
        let trouble = match member.gun(self.world())?.1 {
            gun if gun.is_jammed() => "jammed. Clear it on their sheet",
            gun if gun.load() > 0 => return None,
            // A tactical fight begins with every gun loaded.
            _ if member.can_reload(self.world()) && self.world().is_tactical() => return None,
            _ if member.can_reload(self.world()) => "empty. Reload it on their sheet",
            _ => "empty, and they have no rounds for it",
        };
        Some(format!("{}'s gun is {trouble}.", member.name))
    }
}
