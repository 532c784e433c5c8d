//! Who carries what: the best weapons and armour in use, guns loaded, and room for what is found.

use super::Pilot;
use dryfork_core::{
    Action, Game, Held, Item, ItemId, ItemKind, Member, Party, Pocket, Slot, World, probe,
};

/// One more point of armour class is worth about this many parts in 100 more damage.
const ARMOUR_POINT: u32 = 15;

/// The most items that one find usually holds.
const POCKETS_KEPT_FREE: usize = 6;

/// Every pocket of the party that holds something.
pub(super) fn belongings(game: &Game) -> impl Iterator<Item = (Slot, Pocket, Held)> {
    let members = game.party().iter();
    members
        .flat_map(|(slot, member)| member.items().map(move |(pocket, held)| (slot, pocket, held)))
}

pub(super) fn living(game: &Game) -> impl Iterator<Item = (Slot, &Member)> {
    game.party().iter().filter(|(_, member)| !member.is_dead())
}

pub(super) fn has_room(member: &Member) -> bool {
    member.pockets.contains(&None)
}

pub(super) fn boxes(member: &Member, gun: &Item) -> u32 {
    let stacks = member.items().filter(|(_, held)| held.item == gun.ammo);
    stacks.map(|(_, held)| u32::from(held.status)).sum()
}

/// The weapon that a member would really fight with. An empty gun is none.
pub(crate) fn in_use<'w>(member: &Member, world: &'w World) -> Option<&'w Item> {
    let (weapon, held) = member.wielded(world)?;
    (!weapon.kind.is_gun() || held.load() > 0 || boxes(member, weapon) > 0).then_some(weapon)
}

/// How much better a member would be for equipping `item`, in 100.
pub(super) fn gain(member: &Member, item: &Item, world: &World) -> u32 {
    if item.kind == ItemKind::Armour {
        let worn = member.armour.and_then(|pocket| member.held(pocket));
        let now = worn.map_or(0, |held| world.item(held.item).power);
        ARMOUR_POINT * u32::from(item.power.saturating_sub(now))
    } else if item.kind.is_weapon() {
        let now = probe::attack_worth(member, in_use(member, world)).max(1);
        (100 * probe::attack_worth(member, Some(item)) / now).saturating_sub(100)
    } else {
        0
    }
}

/// A stack of rounds for `gun` whose owner has no use for it.
fn spare_rounds(game: &Game, gun: &Item) -> Option<(Slot, Pocket)> {
    let is_spare = |owner: &Member| {
        owner.is_dead() || owner.wielded(game.world()).is_none_or(|(own, _)| own.ammo != gun.ammo)
    };
    belongings(game)
        .find(|&(owner, _, held)| {
            held.item == gun.ammo && held.status > 0 && is_spare(&game.party()[owner])
        })
        .map(|(owner, pocket, _)| (owner, pocket))
}

impl Pilot<'_> {
    /// Gives the pocket that the item went to.
    fn give(&mut self, owner: Slot, pocket: Pocket, taker: Slot) -> Option<Pocket> {
        if owner == taker {
            return Some(pocket);
        }
        let free = self.game.party()[taker].pockets.iter().position(Option::is_none)?;
        self.on_sheet(Action::Give { who: owner, pocket, to: taker });
        Some(Pocket(free as u8 + 1))
    }

    pub(super) fn hand(&mut self, item: ItemId, taker: Slot) {
        let found = belongings(&self.game).find(|(.., held)| held.item == item);
        if let Some((owner, pocket, _)) = found.filter(|_| !self.game.party()[taker].carries(item))
        {
            self.give(owner, pocket, taker);
        }
    }

    /// Takes from a member all that the world asks for. The dead can use none of it.
    pub(super) fn take_quest_items(&mut self, owner: Slot) {
        for (pocket, held) in self.game.party()[owner].clone().items() {
            let heir = living(&self.game).find(|&(slot, member)| slot != owner && has_room(member));
            if let Some((heir, _)) = heir.filter(|_| self.graph.asks_for(held.item)) {
                self.give(owner, pocket, heir);
            }
        }
    }

    pub(super) fn arm(&mut self) {
        for _ in 0..2 * Party::MAX {
            let Some((owner, pocket, taker)) = self.best_change() else { break };
            let Some(pocket) = self.give(owner, pocket, taker) else { break };
            self.on_sheet(Action::Equip { who: taker, pocket });
            self.load(taker);
        }
        for slot in 1..=self.game.party().members().len() {
            self.load(Slot(slot as u8));
        }
    }

    /// The spare item that would do the most good, and for whom.
    fn best_change(&self) -> Option<(Slot, Pocket, Slot)> {
        let (game, world) = (&self.game, self.game.world());
        let mut best = (0, None);
        for (owner, pocket, held) in belongings(game) {
            let (item, holder) = (world.item(held.item), &game.party()[owner]);
            if !item.kind.can_be_equipped() || holder.has_equipped(pocket) && !holder.is_dead() {
                continue;
            }
            for (taker, member) in
                living(game).filter(|&(slot, one)| slot == owner || has_room(one))
            {
                let gain = gain(member, item, world);
                let can_fire = || {
                    held.load() > 0 || boxes(member, item) > 0 || spare_rounds(game, item).is_some()
                };
                if gain > best.0 && member.is_conscious() && (!item.kind.is_gun() || can_fire()) {
                    best = (gain, Some((owner, pocket, taker)));
                }
            }
        }
        best.1
    }

    fn load(&mut self, who: Slot) {
        const TRIES_AT_A_JAM: usize = 12;
        let world = &self.graph.world;
        let state = |game: &Game| game.party()[who].wielded(world);
        let Some((gun, _)) = state(&self.game).filter(|(item, _)| item.kind.is_gun()) else {
            return;
        };
        if !self.game.party()[who].is_conscious() {
            return;
        }
        if boxes(&self.game.party()[who], gun) == 0
            && let Some((owner, pocket)) = spare_rounds(&self.game, gun)
        {
            self.give(owner, pocket, who);
        }
        for _ in 0..TRIES_AT_A_JAM {
            if state(&self.game).is_some_and(|(_, held)| held.is_jammed()) {
                self.on_sheet(Action::Unjam(who));
            }
        }
        // A reload throws away what is left in the gun.
        let is_empty = state(&self.game).is_some_and(|(_, held)| held.status == 0);
        if is_empty && gun.capacity > 0 && boxes(&self.game.party()[who], gun) > 0 {
            self.on_sheet(Action::Reload(who));
        }
    }

    /// Whether an item is neither in use nor wanted for the story.
    pub(super) fn is_spare(&self, owner: Slot, pocket: Pocket, held: Held) -> bool {
        let member = &self.game.party()[owner];
        (member.is_dead() || !member.has_equipped(pocket))
            && self.game.world().item(held.item).kind != ItemKind::Quest
            && !self.graph.asks_for(held.item)
    }

    /// Drops the cheapest things, if a find might not fit.
    pub(super) fn clear_pockets(&mut self) {
        let pockets = self.game.party().members().iter().flat_map(|member| &member.pockets);
        for _ in pockets.filter(|held| held.is_none()).count()..POCKETS_KEPT_FREE {
            let spares = belongings(&self.game)
                .filter(|&(owner, pocket, held)| self.is_spare(owner, pocket, held));
            let price = |held: Held| self.game.world().item(held.item).price;
            if let Some((owner, pocket, _)) = spares.min_by_key(|&(.., held)| price(held)) {
                self.on_sheet(Action::Drop { who: owner, pocket });
            }
        }
    }

    /// Dismisses someone, if the party is full.
    pub(super) fn make_room(&mut self) {
        let party = self.game.party();
        let may_go = party.iter().filter(|(_, member)| member.npc || member.is_dead());
        let least =
            may_go.min_by_key(|(_, one)| (!one.is_dead(), self.graph.depends_on(one), one.xp));
        if let Some((who, _)) = least.filter(|_| party.members().len() == Party::MAX) {
            self.adjustment(super::Adjustment::Dismiss(who));
        }
    }
}
