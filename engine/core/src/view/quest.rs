//! Which items the story asks for, and whether they can still be had. All of it is read from the
//! scenario's hooks and loot.

use crate::hook::{HookKind, Lock, Remote};
use crate::rules::odds;
use crate::{Area, Game, ItemId, ItemKind, Place, SkillId};
use dryfork_formats::map::{Cell, Record};
use std::cmp::Reverse;

impl Game {
    /// The items that win the game, or open a lock that is still shut. A scene may ask for any
    /// quest item, so under the richer rules all of those count. Each comes once.
    pub(crate) fn wanted_items(&self) -> impl Iterator<Item = ItemId> {
        let items = self.hooks().filter_map(|(at, hook)| match *hook {
            HookKind::Win { item, .. } => Some(item),
            HookKind::Lock(lock) if lock.key_item != 0 && self.is_shut(at) => Some(lock.key_item),
            _ => None,
        });
        let world = self.world();
        let for_scenes = (1..if world.is_richer() { 128 } else { 1 })
            .filter(|&item| world.item(ItemId(item)).kind == ItemKind::Quest);
        // Item ids are below 128.
        let mut seen = 1u128;
        let is_new = move |&item: &u8| {
            let before = seen;
            seen |= 1 << item;
            seen != before
        };
        items.chain(for_scenes).filter(is_new).map(ItemId)
    }

    pub(super) fn is_wanted(&self, item: ItemId) -> bool {
        self.wanted_items().any(|wanted| wanted == item)
    }

    /// Whether a wanted item is the only way: it wins, or the party could not open its lock.
    /// Scenes can give other ways, which only a search would find, so with them none is sure to be.
    pub(crate) fn is_needed(&self, item: ItemId) -> bool {
        !self.world().is_richer()
            && self.hooks().any(|(at, hook)| match hook {
                HookKind::Win { item: prize, .. } => *prize == item.0,
                HookKind::Lock(lock) => {
                    lock.key_item == item.0 && self.is_shut(at) && !self.could_pick(lock)
                }
                _ => false,
            })
    }

    /// Whether an item is carried, or is still somewhere to be had.
    pub(crate) fn is_obtainable(&self, item: ItemId) -> bool {
        let world = self.world();
        let lies_at =
            |&at: &Place| self.cell(at).is_some_and(|cell| yields(world.area_of(at), cell, item));
        self.party().members.iter().any(|member| member.carries(item))
            || world.shops().iter().any(|wares| wares.contains(&item))
            || world.areas().any(|area| area.loot_cells.iter().any(lies_at))
            || self.hooks().any(|(at, hook)| self.would_yield(at, hook, item))
    }

    /// Whether someone yet to join carries `item`, or a lock yet to open would uncover it.
    fn would_yield(&self, at: Place, hook: &HookKind, item: ItemId) -> bool {
        let area = self.world().area_of(at);
        match *hook {
            HookKind::Recruit(recruit) => {
                area.npcs[usize::from(recruit.npc)].carries(item)
                    && self.cell(at).is_some_and(|cell| area.blocks(cell))
            }
            HookKind::Lock(Lock { remote: Some(Remote { new_class, new_action, .. }), .. }) => {
                let uncovered = Cell { class: new_class, action: new_action, image: 0 };
                yields(area, uncovered, item) && self.is_shut(at)
            }
            _ => false,
        }
    }

    /// Whether whoever would try a lock, once all the living are on their feet, has any chance.
    fn could_pick(&self, lock: &Lock) -> bool {
        let skill = self.world().skill(SkillId(lock.skill));
        let living = self.party().members.iter().filter(|member| !member.is_dead());
        let picker = living.min_by_key(|member| Reverse(member.ability_in(skill)));
        picker.filter(|_| lock.skill != 0).is_some_and(|picker| {
            odds::check(picker, skill, odds::lock_difficulty(lock, picker)) > 0
        })
    }

    /// Every hook, with where it is.
    fn hooks(&self) -> impl Iterator<Item = (Place, &HookKind)> {
        let hooks = self.world().areas().flat_map(|area| &area.hooks);
        hooks.map(|hook| (Place { location: hook.location, x: hook.x, y: hook.y }, &hook.kind))
    }

    fn cell(&self, at: Place) -> Option<Cell> {
        self.play.state.cell(self.world(), at)
    }

    fn is_shut(&self, at: Place) -> bool {
        let record = self.cell(at).and_then(|cell| self.world().area_of(at).record(cell));
        matches!(record, Some(Record::Door(door)) if door.impassable)
    }
}

/// Whether a cell gives `item`, now or after its tails have changed it.
fn yields(area: &Area, cell: Cell, item: ItemId) -> bool {
    area.chain(cell).any(|record| match record {
        Record::Loot(loot) => loot.items.iter().any(|&(id, _)| id == item.0),
        _ => false,
    })
}
