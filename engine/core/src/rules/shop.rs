//! Buying and selling.

use super::{Turn, odds};
use crate::event::{Prompt, Refusal};
use crate::{Event, ItemId, ItemKind, Key, Mode, Pocket, ShopStep, Slot, letters};

impl Turn<'_> {
    pub(super) fn shop_key(&mut self, list: u8, step: ShopStep, key: Key) -> Option<Mode> {
        let wares = self.world.wares(list);
        let leaves = key == Key::ESC || key == letters::LEAVE;
        let step = match step {
            ShopStep::Counter if leaves => {
                self.emit(Event::ShopClose);
                return Some(Mode::Map);
            }
            ShopStep::Counter if key == letters::BUY => {
                self.emit(Event::Prompt {
                    prompt: Prompt::BuyItem,
                    items: Some(wares.clone()),
                    price: None,
                });
                ShopStep::Buy
            }
            ShopStep::Counter if key == letters::SELL => {
                self.ask(Prompt::Member, ShopStep::SellWho)
            }
            ShopStep::Counter => return None,

            ShopStep::Buy if leaves => self.ask(Prompt::Shop, ShopStep::Counter),
            ShopStep::Buy => self.ask(Prompt::Member, ShopStep::BuyFor(*wares.get(key.entry()?)?)),
            ShopStep::BuyFor(_) if key == Key::ESC => self.cancel(ShopStep::Buy),
            ShopStep::BuyFor(item) => {
                self.buy(self.state.party.named_by(key)?, list, item);
                ShopStep::Counter
            }

            ShopStep::SellWho if key == Key::ESC => self.cancel(ShopStep::Counter),
            ShopStep::SellWho => {
                self.ask(Prompt::ItemSlot, ShopStep::SellFrom(self.state.party.named_by(key)?))
            }
            ShopStep::SellFrom(_) if key == Key::ESC => self.cancel(ShopStep::SellWho),
            ShopStep::SellFrom(who) => {
                let (pocket, held) = self.pocket(who, key)?;
                self.sell(who, pocket, held.item);
                ShopStep::Counter
            }
        };
        Some(Mode::Shop { list, step })
    }

    fn buy(&mut self, member: Slot, list: u8, item: ItemId) {
        let ware = self.world.item(item);
        let Some((slot, held)) = self.state.party[member].room_for(ware.as_bought(), self.world)
        else {
            return self.refuse_for(member, Refusal::NoRoom);
        };
        let price = odds::buy_price(self.world.asking_price(list, ware), &self.state.party);
        if self.pay(member, price) {
            self.member(member).put(slot, held);
            self.emit(Event::Buy { member, item, price, slot, status: held.status });
        }
    }

    fn sell(&mut self, member: Slot, slot: Pocket, item: ItemId) {
        let ware = self.world.item(item);
        if ware.kind == ItemKind::Quest {
            return self.refuse(Refusal::CannotSell);
        }
        let price = odds::sell_price(ware, &self.state.party);
        self.member(member).remove(slot);
        self.emit(Event::Sell { member, item, price, slot });
        self.add_money(member, price);
    }
}
