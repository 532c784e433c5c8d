//! Keeping a player out of dead ends: warnings before a key, and notices about how things stand.

use crate::scene::Mark;
use crate::{Condition, Game, ItemId, ItemKind, Key, Member, Mode, Pocket};
use crate::{SheetStep, ShopStep, SkillId};
use dryfork_formats::map::{Loot, Record};

impl Game {
    /// Why a host should ask before it sends `key`: the key would lose an item that the story
    /// needs, or lose the game outright. The key itself is never refused.
    pub fn warning(&self, key: Key) -> Option<String> {
        match *self.mode() {
            Mode::Map => self.step_warning(key.direction()?),
            Mode::Sheet { who, step: SheetStep::Dismiss } if key == Key(b'Y') => {
                let member = &self.party()[who];
                let item = self.wanted_items().find(|&item| member.carries(item))?;
                let (name, item) = (&member.name, &self.world().item(item).name);
                Some(format!(
                    "{name} has the {item}, and it would be gone for good. \
                     Give it to someone else first."
                ))
            }
            Mode::Sheet { who, step: SheetStep::Drop }
            | Mode::Shop { step: ShopStep::SellFrom(who), .. } => {
                let held = self.party()[who].held(Pocket::at(key.entry()?))?;
                let item = self.world().item(held.item);
                // The rules themselves refuse to part with a quest item.
                (item.kind != ItemKind::Quest && self.is_wanted(item.id))
                    .then(|| format!("The party still has a use for the {}.", item.name))
            }
            _ => None,
        }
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
        let is_unarmed = members.iter().all(|member| member.wielded(world).is_none());
        let unarmed = "Nobody is armed. Buy weapons at a shop, and equip them.";
        let mut notices: Vec<_> =
            self.wanted_items().filter_map(|item| self.dead_carrier_notice(item)).collect();
        notices.extend(self.unconscious_notice());
        notices.extend(self.party().conscious().find_map(|(_, member)| self.gun_notice(member)));
        let unused_gear = self.party().conscious().find_map(|(_, member)| self.gear_notice(member));
        notices.extend(unused_gear.or_else(|| is_unarmed.then(|| unarmed.into())));
        notices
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
            _ if member.can_reload(self.world()) => "empty. Reload it on their sheet",
            _ => "empty, and they have no rounds for it",
        };
        Some(format!("{}'s gun is {trouble}.", member.name))
    }
}
