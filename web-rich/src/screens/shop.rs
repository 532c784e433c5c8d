//! The shop. Goods are on one side and the party on the other; each click sends the keys that lead
//! there from whichever step the engine is at.

use super::widgets::{button, cap, close_button, item_icon, member_row, paper, tone};
use crate::app::App;
use crate::command::{Command, letter};
use dryfork_core::{Event, ItemId, Key, SheetStep, ShopStep, Slot};
use maud::{Markup, html};
use std::cmp::Ordering;

/// `keys`, after those that lead from `step` back to the counter.
fn from_counter(step: ShopStep, keys: &[Key]) -> Command {
    let depth = match step {
        ShopStep::Counter => 0,
        ShopStep::Buy | ShopStep::SellWho => 1,
        ShopStep::BuyFor(_) | ShopStep::SellFrom(_) => 2,
    };
    Command::Keys([&[Key::ESC; 2][..depth], keys].concat())
}

pub(super) fn shop(app: &App, list: u8, step: ShopStep) -> Markup {
    let (game, name) = (app.game(), app.world().shop_name(list));
    // A sale ends at the counter, but someone who has sold one thing is likely to sell another.
    let has_just_sold = game.events().iter().any(|event| matches!(event, Event::Sell { .. }));
    let is_selling = matches!(step, ShopStep::SellWho | ShopStep::SellFrom(_)) || has_just_sold;
    let at_counter = |key| (step == ShopStep::Counter).then_some(letter(key));
    let tab = |label: &str, key, is_open: bool| {
        html! { button.tab type="button" aria-pressed=(is_open) data-do=(from_counter(step, &[letter(key)])) { (cap(at_counter(key))) (label) } }
    };
    let content = html! {
        header {
            h2 { (name) }
            p.coins { b { (game.party().money()) } " coins" }
        }
        div.tabs { (tab("Buy", 'B', !is_selling)) (tab("Sell", 'S', is_selling)) }
        @let has_chosen = matches!(step, ShopStep::BuyFor(_) | ShopStep::SellFrom(_));
        div.spread.scrolls.has-chosen[has_chosen].selling[is_selling] { @if is_selling { (selling(app, step)) } @else { (buying(app, list, step)) } }
        footer {
            @let said = app.log.back().filter(|entry| entry.paragraph.is_none() && step == ShopStep::Counter);
            p class=[said.map(|entry| tone(&entry.line))] { @if let Some(entry) = said { (entry.line.text) } @else if step != ShopStep::Counter { (game.prompt()) } }
            (after_buying(app, list))
            (button("", "Leave", &from_counter(step, &[letter('X')]), at_counter('X')))
        }
        (close_button("Close the shop", &from_counter(step, &[Key::ESC])))
    };
    paper("shop", name, &content)
}

fn goods_row(
    item: ItemId,
    name: &str,
    note: &str,
    price: &str,
    is_chosen: bool,
    command: Option<&Command>,
    key: Option<Key>,
) -> Markup {
    html! {
        button.row type="button" aria-pressed=(is_chosen) disabled[command.is_none()] data-do=[command] {
            (item_icon(item))
            span.words { b { (name) } small { (note) } }
            span.price { (price) }
            (cap(key))
        }
    }
}

fn buying(app: &App, list: u8, step: ShopStep) -> Markup {
    let (game, world) = (app.game(), app.world());
    let chosen = game.wares(list).find(|ware| step == ShopStep::BuyFor(ware.item.id));
    html! {
        div.rows.scrolls.wares {
            @for ware in game.wares(list) {
                @let command = match step {
                    ShopStep::Buy => Command::key(ware.key),
                    ShopStep::BuyFor(item) if item == ware.item.id => Command::key(Key::ESC),
                    ShopStep::BuyFor(_) => Command::Keys(vec![Key::ESC, ware.key]),
                    _ => from_counter(step, &[letter('B'), ware.key]),
                };
                @let (is_chosen, key) = (step == ShopStep::BuyFor(ware.item.id), (step == ShopStep::Buy).then_some(ware.key));
                (goods_row(ware.item.id, &ware.item.name, &ware.item.summary(world), &ware.price.to_string(), is_chosen, Some(&command), key))
            }
        }
        div.rows.scrolls.buyers.asked[chosen.is_some()] {
            @if let Some(ware) = chosen {
                p.aside { (ware.item.about) }
                h3 { @if ware.price > game.party().money() { "The party is " (ware.price - game.party().money()) " coins short." } @else { "Buy it for" } }
                @for (slot, member) in game.party().iter() {
                    @let fit = game.fit(member, ware.item);
                    @let verdict = match fit.verdict { Ordering::Greater => "good", Ordering::Less => "bad", Ordering::Equal => "plain" };
                    @let note = html! { span class=(verdict) { @if fit.has_room { (fit.text) } @else { "Has no room" } } };
                    (member_row(slot.index(), member, &note, Some(&Command::key(slot.key())), Some(slot.key())))
                }
            } @else {
                p.aside { "Choose something, to see what it would do for each of the party." }
                @for (slot, member) in game.party().iter() {
                    @let equipped: Vec<String> = member.items().filter(|&(pocket, _)| member.has_equipped(pocket)).map(|(_, held)| held.label(world)).collect();
                    @let note = html! { @if equipped.is_empty() { "Unarmed" } @else { (equipped.join(" · ")) } };
                    (member_row(slot.index(), member, &note, Some(&Command::Sheet(slot)), None))
                }
            }
        }
    }
}

fn selling(app: &App, step: ShopStep) -> Markup {
    let (game, world) = (app.game(), app.world());
    let choose = |slot: Slot| match step {
        ShopStep::SellWho => Command::key(slot.key()),
        ShopStep::SellFrom(_) => Command::Keys(vec![Key::ESC, slot.key()]),
        _ => from_counter(step, &[letter('S'), slot.key()]),
    };
    let seller = if let ShopStep::SellFrom(who) = step { game.party().get(who) } else { None };
    html! {
        div.rows.scrolls.wares.sellers {
            @for (slot, member) in game.party().iter() {
                @let note = html! { (member.items().count()) " in the pack" };
                div.chosen[step == ShopStep::SellFrom(slot)] {
                    (member_row(slot.index(), member, &note, Some(&choose(slot)), (step == ShopStep::SellWho).then_some(slot.key())))
                }
            }
        }
        div.rows.scrolls.pack {
            @if let Some(member) = seller {
                h3 { "Sell" }
                @for (pocket, held) in member.items() {
                    @let offer = game.offer_for(held.item);
                    @let note = if member.has_equipped(pocket) { "In use".into() } else { held.state(world) };
                    @let price = offer.map_or("not for sale".into(), |price| price.to_string());
                    (goods_row(held.item, &world.item(held.item).name, &note, &price, false, offer.map(|_| Command::key(pocket.key())).as_ref(), offer.map(|_| pocket.key())))
                }
            } @else {
                p.aside { "Choose whose pack to sell from." }
            }
        }
    }
}

/// What is likely to be wanted after a purchase. Nothing can be equipped at a counter, so that
/// offer leaves it, equips, and shows the sheet.
fn after_buying(app: &App, list: u8) -> Markup {
    let game = app.game();
    let Some(&Event::Buy { member, item, slot, .. }) = game.events().last() else {
        return html! {};
    };
    let equip = [letter('X'), letter('C'), member.key(), letter('E'), slot.key()];
    let bought = app.world().item(item);
    let lacks_rounds = bought.kind.is_gun() && !game.party()[member].carries(bought.ammo);
    html! {
        @if lacks_rounds {
            @if let Some(rounds) = game.wares(list).find(|ware| ware.item.id == bought.ammo) {
                (button("", &format!("It is empty: buy rounds for {}", rounds.price), &Command::Keys(vec![letter('B'), rounds.key, member.key()]), None))
            }
        }
        @if game.suits(member, slot, SheetStep::Equip) {
            (button("brass", "Leave and equip it", &Command::Keys(equip.to_vec()), None))
        } @else if let Some(ware) = game.wares(list).find(|ware| ware.item.id == item) {
            button.brass type="button" data-repeats data-do=(Command::Keys(vec![letter('B'), ware.key, member.key()])) { "Buy another" }
        }
    }
}
