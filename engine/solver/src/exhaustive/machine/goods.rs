//! The nodes of coins and items: finds, tolls, shops and full packs.

use super::builder::{Builder, TOP};
use super::room::Find;
use super::{Deed, Edge, Kind, Leeway, Machine, Meaning, NodeId, Op, Wait};
use dryfork_core::hook::HookKind;
use dryfork_core::plot::Trigger;
use dryfork_core::probe::{self, map};
use dryfork_core::scene::{Act, Test};
use dryfork_core::{Game, Held, ItemId, ItemKind, Party, Place, World};
use map::{Amount, Loot, Record};
use std::collections::BTreeMap;

const POCKETS: i32 = 30;
pub(super) const ALL_POCKETS: i32 = POCKETS * Party::MAX as i32;

/// The level past which Haggling gains nothing.
pub(super) const BEST_HAGGLING: u8 = 5;

/// Which items the story asks about. Any other is junk, which only fills a pocket.
pub(super) struct Stock {
    asked: BTreeMap<ItemId, Tally>,
    /// Whether junk is as good as the coins that it would fetch.
    sells_junk: bool,
    /// A dearer ware than this could not fill the packs, for all the coins that there are.
    cheap: u32,
}

/// How an item is followed.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// Whether something counts it. If not, its variable is the pockets that hold it.
    is_counted: bool,
    /// Whether a pocket may hold several.
    stacks: bool,
    /// More than all that is found once and asked for once.
    plenty: i32,
}

impl Stock {
    pub(super) fn new(game: &Game, leeway: Leeway) -> Self {
        let world = game.world();
        let mut asked = asked_items(world);
        let all_finds = finds(world);
        let finds = || all_finds.iter();
        let people = || world.areas().flat_map(|area| &area.npcs).chain(game.party().members());
        let found = finds()
            .flat_map(|loot| &loot.items)
            .map(|&(id, most)| Held { item: ItemId(id), status: most.value });
        let carried = people().flat_map(|person| person.items()).map(|(_, held)| held);
        let bought =
            asked.keys().map(|&item| probe::as_bought(world.item(item))).collect::<Vec<_>>();
        for held in found.chain(carried).chain(bought) {
            let stacks =
                held.count(world) > 1 || world.item(held.item).kind == ItemKind::Ammunition;
            asked.entry(held.item).and_modify(|tally| {
                tally.stacks |= stacks;
                tally.plenty += i32::from(held.count(world));
            });
        }
        let cash = finds().filter_map(|loot| loot.cash).map(|cash| u64::from(cash.value));
        let coins: u64 = cash.chain(people().map(|person| person.money.into())).sum();
        let room = free_pockets(game) - finds().map(|loot| loot.items.len() as i32).sum::<i32>();
        let is_junk = |id| !asked.contains_key(&id) && best_offer(id, world) > 0;
        let has_junk = (1..=u8::MAX).map(ItemId).any(is_junk);
        let sells_junk = leeway == Leeway::Generous && has_shop(world) && has_junk;
        Self { asked, sells_junk, cheap: (coins / room.max(1) as u64).min(u32::MAX.into()) as u32 }
    }

    /// For what is counted in stacks, the top of the range stands for that many or more.
    pub(super) fn most_of(&self, item: ItemId) -> i32 {
        match self.asked.get(&item) {
            Some(&Tally { is_counted: true, stacks: true, plenty }) => plenty,
            _ => ALL_POCKETS,
        }
    }

    /// What one pocket adds to an item's variable.
    pub(super) fn count(&self, held: Held, world: &World) -> i32 {
        let is_counted = self.asked.get(&held.item).is_some_and(|tally| tally.is_counted);
        if is_counted { held.count(world).into() } else { 1 }
    }

    /// The coins that one pocket of this is as good as.
    fn worth(&self, item: ItemId, world: &World) -> i32 {
        if self.sells_junk && !self.asked.contains_key(&item) { best_offer(item, world) } else { 0 }
    }
}

/// Each find of a scene, and that of each cell.
fn finds(world: &World) -> Vec<&Loot> {
    let mut finds = Vec::new();
    for area in world.areas() {
        let records = area.map.cells.iter().flat_map(|&cell| probe::chain(area, cell));
        finds.extend(
            records.filter_map(|it| if let Record::Loot(loot) = it { Some(loot) } else { None }),
        );
    }
    finds.extend(
        world
            .steps()
            .filter_map(|(_, step)| if let Act::Give(loot) = step.act { Some(loot) } else { None }),
    );
    finds
}

fn has_shop(world: &World) -> bool {
    let mut records = world.areas().flat_map(|area| area.map.records.iter().flatten().flatten());
    records.any(|record| matches!(record, Record::Shop { .. }))
}

fn best_offer(item: ItemId, world: &World) -> i32 {
    let item = world.item(item);
    if item.kind == ItemKind::Quest {
        0
    } else {
        probe::haggled(item.price, BEST_HAGGLING)[1] as i32
    }
}

pub(super) fn free_pockets(game: &Game) -> i32 {
    game.party().members().iter().map(|member| POCKETS - member.items().count() as i32).sum()
}

fn asked_items(world: &World) -> BTreeMap<ItemId, Tally> {
    let mut asked = BTreeMap::<ItemId, Tally>::new();
    for (_, step) in world.steps() {
        match step.act {
            Act::Take(item) | Act::Test(Test::Item(item)) => _ = asked.entry(item).or_default(),
            Act::TakeSome(item, count) | Act::Test(Test::Items(item, count)) => {
                let tally = asked.entry(item).or_default();
                (tally.is_counted, tally.plenty) = (true, tally.plenty + i32::from(count));
            }
            _ => {}
        }
    }
    for area in world.areas() {
        let of_hooks = super::terrain::places(area).flat_map(|at| match probe::hook(area, at) {
            Some(HookKind::Lock(lock)) => [lock.key_item, lock.tool_item],
            Some(&HookKind::Win { item, .. }) => [item, 0],
            _ => [0; 2],
        });
        let with_scenes = area.triggers().iter().map(|&(trigger, _)| match trigger {
            Trigger::Use(item) | Trigger::Read(item) => item.0,
            _ => 0,
        });
        for item in of_hooks.chain(with_scenes).filter(|&item| item != 0) {
            asked.entry(ItemId(item)).or_default();
        }
    }
    asked
}

impl Machine {
    pub(in crate::exhaustive) fn coins_of(&self, game: &Game) -> i32 {
        let held = game.party().members().iter().flat_map(|member| member.items());
        let junk: i32 = held.map(|(_, held)| self.stock.worth(held.item, &self.world)).sum();
        game.party().money() as i32 + junk
    }
}

impl Builder<'_> {
    pub(super) fn note_sum(&mut self, coins: i32) {
        self.sums.insert((self.origin, coins), coins);
    }

    pub(super) fn earn(&mut self, coins: i32, next: NodeId) -> NodeId {
        self.note_sum(coins);
        self.add(Meaning::Coins, coins, next)
    }

    pub(super) fn if_rich_enough(&mut self, coins: u32, [mut yes, no]: [NodeId; 2]) -> NodeId {
        self.note_sum(-(coins as i32));
        // Junk that has not been sold is counted among the coins, so there may be fewer.
        if self.machine.stock.sells_junk && yes != no {
            yes = self.fork(Kind::Purse(coins), [yes, no].map(Edge::to));
        }
        self.branch(Meaning::Coins, [coins as i32, TOP], [yes, no])
    }

    pub(super) fn pay(&mut self, price: u32, [paid, refused]: [NodeId; 2]) -> NodeId {
        if price == 0 {
            return paid;
        }
        let payment = self.subtract(Meaning::Coins, price as i32, paid);
        self.if_rich_enough(price, [payment, refused])
    }

    /// For a variable whose top stands for that much or more.
    fn subtract(&mut self, meaning: Meaning, amount: i32, next: NodeId) -> NodeId {
        let exactly = self.add(meaning, -amount, next);
        let from_plenty = self.add_up_to(meaning, -amount, Kind::Vague, next);
        self.branch(meaning, [TOP; 2], [from_plenty, exactly])
    }

    /// A generous party drops whatever is in the way, so its packs are never full.
    fn use_pockets(&mut self, pockets: i32, next: NodeId) -> NodeId {
        if self.is_generous() { next } else { self.add(Meaning::FreePockets, -pockets, next) }
    }

    fn if_free_pocket(&mut self, ways: [NodeId; 2]) -> NodeId {
        if self.is_generous() { ways[0] } else { self.branch(Meaning::FreePockets, [1, TOP], ways) }
    }

    /// An item comes into a pocket that is known to be free.
    fn pocket(&mut self, held: Held, next: NodeId) -> NodeId {
        let (stock, world) = (&self.machine.stock, self.world);
        let next = match stock.asked.contains_key(&held.item) {
            true => self.add(Meaning::Item(held.item), stock.count(held, world), next),
            false => self.earn(stock.worth(held.item, world), next),
        };
        self.use_pockets(1, next)
    }

    pub(super) fn give(&mut self, loot: &Loot, mut next: NodeId) -> NodeId {
        match loot.cash {
            Some(Amount { fixed: true, value }) => next = self.earn(value.into(), next),
            Some(Amount { value: value @ 1.., .. }) => {
                self.note_sum(value.into());
                next = self.add_up_to(Meaning::Coins, i32::from(value) - 1, Kind::Roll(50), next);
                next = self.earn(1, next);
            }
            _ => {}
        }
        for &(item, Amount { fixed, value }) in loot.items.iter().rev() {
            let (item, mut found) = (ItemId(item), next);
            let most = self.machine.stock.count(Held { item, status: value }, self.world);
            if !fixed && most > 1 {
                found = self.add_up_to(Meaning::Item(item), most - 1, Kind::Roll(50), next);
            }
            found = self.pocket(Held { item, status: if fixed { value } else { 1 } }, found);
            next = match self.machine.stock.asked.contains_key(&item) {
                true => self.if_free_pocket([found, next]),
                false => found,
            };
        }
        if loot.items.is_empty() || self.is_generous() {
            return next;
        }
        let (origin, node) = (self.origin, self.fork(Kind::Step, [Edge::to(next)]));
        let items: Vec<_> = loot.items.iter().map(|&(item, _)| ItemId(item)).collect();
        match self.finds.iter_mut().rfind(|find| find.origin == origin && find.items == items) {
            Some(find) => find.nodes.push(node),
            None => self.finds.push(Find { origin, items, nodes: vec![node] }),
        }
        node
    }

    /// A recruit's pack and purse.
    pub(super) fn bring(&mut self, person: &dryfork_core::Member, next: NodeId) -> NodeId {
        let next = self.earn(person.money as i32, next);
        let next = person.items().fold(next, |next, (_, held)| self.pocket(held, next));
        self.use_pockets(-POCKETS, next)
    }

    /// Without a count, one pocket's worth.
    pub(super) fn take(
        &mut self,
        item: ItemId,
        count: Option<u16>,
        [taken, refused]: [NodeId; 2],
    ) -> NodeId {
        let Tally { is_counted, stacks, .. } = self.machine.stock.asked[&item];
        let least = i32::from(count.unwrap_or(1));
        let freed = match count {
            // How the stacks are shared among the pockets is not followed.
            Some(_) if stacks && !self.is_generous() => {
                self.add_up_to(Meaning::FreePockets, least.min(POCKETS), Kind::Vague, taken)
            }
            None if stacks && is_counted => {
                let rest = self.add_up_to(Meaning::Item(item), -126, Kind::Vague, taken);
                self.use_pockets(-1, rest)
            }
            _ => self.use_pockets(-least, taken),
        };
        let gone = match stacks && is_counted {
            true => self.subtract(Meaning::Item(item), least, freed),
            false => self.add(Meaning::Item(item), -least, freed),
        };
        self.branch(Meaning::Item(item), [least, TOP], [gone, refused])
    }

    pub(super) fn shop(&mut self, list: u8, here: Place) -> NodeId {
        self.menu(Wait::Shop(list, self.machine.terrain.stretch(here)), |builder, shop| {
            let mut edges = vec![Edge::doing(Deed::Leave, builder.stand(here))];
            for item in builder.game.wares(list).map(|ware| ware.item.id).collect::<Vec<_>>() {
                edges.push(Edge::doing(Deed::Buy(list, item), builder.purchase(list, item, shop)));
            }
            for item in builder.partable_items() {
                let (paid, none) =
                    (builder.earn(best_offer(item, builder.world), shop), builder.node(Kind::Stop));
                edges.push(Edge::doing(
                    Deed::PartWith(item),
                    builder.take(item, None, [paid, none]),
                ));
            }
            edges
        })
    }

    fn purchase(&mut self, list: u8, id: ItemId, shop: NodeId) -> NodeId {
        let (item, stock) = (self.world.item(id), &self.machine.stock);
        let (asked, held, tally) = (
            probe::asking_price(self.world, list, item),
            probe::as_bought(item),
            stock.asked.get(&id).copied(),
        );
        let (is_rounds, refused) = (item.kind == ItemKind::Ammunition, self.node(Kind::Stop));
        let is_cheap = probe::haggled(asked, BEST_HAGGLING)[0] <= self.machine.stock.cheap;
        self.has_cheap_ware |= is_cheap && !is_rounds;
        let bought = match tally {
            Some(tally) if is_rounds => {
                // Rounds join a stack, unless they go to a member who has none.
                let stacked = self.add(Meaning::Item(id), tally.is_counted.into(), shop);
                let first = self.pocket(held, shop);
                let is_alone = self.machine.people.len() == 1;
                let more = if is_alone { stacked } else { self.vague([stacked, first]) };
                let first = self.if_free_pocket([first, refused]);
                self.branch(Meaning::Item(id), [0, 0], [first, more])
            }
            None if is_rounds || !is_cheap => {
                self.earn(self.machine.stock.worth(id, self.world), shop)
            }
            _ => {
                let kept = self.pocket(held, shop);
                self.if_free_pocket([kept, refused])
            }
        };
        self.by_haggling(&mut |builder, level| {
            builder.pay(probe::haggled(asked, level)[0], [bought, refused])
        })
    }

    /// The items that matter, and that a generous party could sell or drop.
    fn partable_items(&self) -> Vec<ItemId> {
        let asked = self.machine.stock.asked.keys().copied().filter(|_| self.is_generous());
        asked.filter(|&item| self.world.item(item).kind != ItemKind::Quest).collect()
    }

    pub(super) fn draw_partings(&mut self, node: NodeId) {
        let is_medical = |item: &ItemId| self.world.item(*item).kind == ItemKind::Medical;
        let doses = self.machine.stock.asked.keys().copied().filter(is_medical);
        let deeds: Vec<_> = match self.is_generous() {
            true => {
                self.partable_items().into_iter().map(|item| (item, Deed::PartWith(item))).collect()
            }
            false => doses.map(|item| (item, Deed::UseUp(item))).collect(),
        };
        for (item, deed) in deeds {
            let is_by_dose =
                self.machine.stock.asked[&item].is_counted && deed == Deed::UseUp(item);
            let gone = self.take(item, is_by_dose.then_some(1), [node; 2]);
            let carried = Op::Within(self.var(Meaning::Item(item)), 1, TOP);
            self.join(node, Edge { ops: vec![carried], ..Edge::doing(deed, gone) });
        }
    }
}
