//! Shopping: first for the story, and then for whatever does the most good for its price.

use super::Pilot;
use super::gear::{belongings, boxes, gain, has_room, living};
use crate::requirement::Requirement;
use dryfork_core::view::Ware;
use dryfork_core::{Action, Game, Item, ItemId, ItemKind, Member, Slot};

/// What each box of rounds is worth, from the first, on the scale of [`gain`].
const BOXES: [u32; 4] = [150, 60, 20, 5];
const MEDICINE: u32 = 8;
/// Less than this is not worth the trouble.
const LEAST_GAIN: u32 = 5;

const MAX_PURCHASES: usize = 80;

/// A ware to buy for a member, with the boxes of rounds that go with it.
struct Purchase {
    taker: Slot,
    items: Vec<ItemId>,
    kind: ItemKind,
    gain: u32,
    price: u32,
}

/// Whether a shop has something that is worth a walk, and that the party can pay for.
pub(crate) fn has_bargain(pilot: &Pilot, list: u8) -> bool {
    let spare = pilot.game.party().money().saturating_sub(pilot.savings());
    purchases(&pilot.game, list, &[]).any(|purchase| purchase.price <= spare && purchase.gain >= 15)
}

/// `armed` has who has just bought what kind of thing, since nothing can be equipped in a shop.
fn purchases<'g>(
    game: &'g Game,
    list: u8,
    armed: &'g [(Slot, ItemKind)],
) -> impl Iterator<Item = Purchase> + 'g {
    let takers =
        move || living(game).filter(|(_, member)| member.is_conscious() && has_room(member));
    game.wares(list).flat_map(move |ware| {
        takers().filter_map(move |(taker, member)| {
            let is_served = |&(who, kind): &(Slot, ItemKind)| {
                who == taker && (kind == ItemKind::Armour) == (ware.item.kind == ItemKind::Armour)
            };
            let purchase = purchase(game, list, ware, taker, member)?;
            (purchase.gain >= LEAST_GAIN && !armed.iter().any(is_served)).then_some(purchase)
        })
    })
}

fn purchase(game: &Game, list: u8, ware: Ware, taker: Slot, member: &Member) -> Option<Purchase> {
    let (world, item) = (game.world(), ware.item);
    let gain = match item.kind {
        ItemKind::Ammunition => {
            let carried = member.items().map(|(_, held)| world.item(held.item));
            let is_best = |gun: &&Item| {
                member.wielded(world).is_some_and(|(own, _)| own.id == gun.id)
                    || gain(member, gun, world) > 0
            };
            let gun =
                carried.filter(|gun| gun.kind.is_gun() && gun.ammo == item.id).find(is_best)?;
            *BOXES.get(boxes(member, gun) as usize)?
        }
        ItemKind::Medical => {
            let is_kit = |item| world.item(item).kind == ItemKind::Medical;
            MEDICINE
                * u32::from(belongings(game).filter(|(.., held)| is_kit(held.item)).count() < 2)
        }
        _ if member.carries(item.id) => 0,
        _ => gain(member, item, world),
    };
    let mut purchase =
        Purchase { taker, items: Vec::new(), kind: item.kind, gain, price: ware.price };
    if gain > 0 {
        purchase.items.push(item.id);
    }
    if gain > 0 && item.kind.is_gun() && boxes(member, item) < 2 {
        // Rounds that are sold elsewhere are a reason to go there, so the gun is still of some use.
        match game.wares(list).find(|rounds| rounds.item.id == item.ammo) {
            Some(rounds) => {
                purchase.items.extend([rounds.item.id; 2]);
                purchase.price += 2 * rounds.price;
            }
            None => purchase.gain /= 4,
        }
    }
    Some(purchase)
}

impl Pilot<'_> {
    /// The coins that the story will need.
    fn savings(&self) -> u32 {
        let wanted = self.needs.wares.iter().filter(|&&item| !self.has(item));
        let price = |&item: &ItemId| {
            let offers = self
                .graph
                .requirements
                .iter()
                .filter(|it| matches!(it, Requirement::Price(_, own) if *own == item));
            offers.map(|offer| offer.coins(&self.game)).min()
        };
        let prices: u32 = wanted.filter_map(price).sum();
        let demands = self
            .needs
            .hopeless
            .iter()
            .map(|&(requirement, _)| self.graph.requirements[requirement]);
        let shown = demands.filter(|requirement| matches!(requirement, Requirement::Coins(_)));
        prices
            + shown
                .map(|requirement| requirement.coins(&self.game))
                .fold(self.needs.coins, u32::max)
    }

    fn has(&self, item: ItemId) -> bool {
        belongings(&self.game).any(|(.., held)| held.item == item)
    }

    pub(super) fn shop(&mut self, list: u8) {
        self.sell();
        for item in self.needs.wares.clone() {
            let ware = self.game.wares(list).find(|ware| ware.item.id == item);
            let ware =
                ware.filter(|ware| ware.price <= self.game.party().money() && !self.has(item));
            let taker = living(&self.game).find(|(_, member)| has_room(member));
            if let Some((who, _)) = ware.and(taker) {
                self.act(Action::Buy { item, who });
            }
        }
        let mut armed = Vec::new();
        for _ in 0..if self.style.takes_care { MAX_PURCHASES } else { 0 } {
            self.work += 200;
            let spare = self.game.party().money().saturating_sub(self.savings());
            let appeal = |purchase: &Purchase| {
                // The price counts for less as the purse grows.
                u64::from(purchase.gain) * 1_000_000 / u64::from(purchase.price + spare / 4 + 1)
            };
            let within_means = purchases(&self.game, list, &armed).filter(|one| one.price <= spare);
            let Some(best) = within_means.max_by_key(appeal) else { break };
            for &item in best.items.iter() {
                self.act(Action::Buy { item, who: best.taker });
            }
            if best.kind.can_be_equipped() {
                armed.push((best.taker, best.kind));
            }
        }
    }

    /// Sells what nobody would use. If the story is short of money, and selling all else would make
    /// up the sum, it sells what it must of that too.
    fn sell(&mut self) {
        let (graph, savings) = (self.graph, self.savings());
        let offer = |game: &Game, item| game.offer_for(item).filter(|_| !graph.asks_for(item));
        let mut goods: Vec<_> = belongings(&self.game)
            .filter_map(|(owner, pocket, held)| {
                let item = graph.world.item(held.item);
                let is_wanted = matches!(item.kind, ItemKind::Ammunition | ItemKind::Medical)
                    || living(&self.game).any(|(_, member)| gain(member, item, &graph.world) > 0);
                let is_kept = is_wanted || !self.is_spare(owner, pocket, held);
                Some((
                    is_kept,
                    owner,
                    pocket,
                    offer(&self.game, held.item).filter(|&coins| coins > 0)?,
                ))
            })
            .collect();
        goods.sort();
        let all: u32 = goods.iter().map(|&(.., coins)| coins).sum();
        let could_pay = self.game.party().money() + all >= savings;
        for (is_kept, owner, pocket, _) in goods {
            let is_short = self.game.party().money() < savings;
            if is_short && could_pay || !is_kept && self.style.takes_care {
                self.act(Action::Sell { who: owner, pocket });
            }
        }
    }
}
