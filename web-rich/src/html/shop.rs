//! The shop. Goods are on one side and the party on the other.

use super::widgets::{
    action_button, cap, close_button, item_icon, member_choice, member_row, only_key, paper, tone,
};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::{Action, Event, Game, Item, Menu, SheetStep, ShopStep};
use maud::{Markup, html};
use std::cmp::Ordering;

fn open(step: ShopStep) -> Action {
    Action::Open(Menu::Shop(step))
}

pub(super) fn shop(view: &GameView, list: u8, step: ShopStep) -> Markup {
    let (game, name) = (view.game(), view.world().shop_name(list));
    // A sale ends at the counter, but someone who has sold one thing is likely to sell another.
    let has_just_sold = game.events().iter().any(|event| matches!(event, Event::Sell { .. }));
    let is_selling = matches!(step, ShopStep::SellWho | ShopStep::SellFrom(_)) || has_just_sold;
    let tab = |label: &str, step, is_open: bool| {
        html! { button.tab type="button" aria-pressed=(is_open) data-do=(Command::of(game, open(step))) { (cap(only_key(game, open(step)))) (label) } }
    };
    let content = html! {
        header {
            h2 { (name) }
            p.coins { b { (game.party().money()) } " coins" }
        }
        div.tabs { (tab("Buy", ShopStep::Buy, !is_selling)) (tab("Sell", ShopStep::SellWho, is_selling)) }
        @let has_chosen = matches!(step, ShopStep::BuyFor(_) | ShopStep::SellFrom(_));
        div.spread.scrolls.has-chosen[has_chosen].selling[is_selling] { @if is_selling { (selling(game, step)) } @else { (buying(game, list, step)) } }
        footer {
            @let said = view.log.entries.back().filter(|entry| entry.paragraph.is_none() && step == ShopStep::Counter);
            p class=[said.map(|entry| tone(&entry.line))] { @if let Some(entry) = said { (entry.line.text) } @else if step != ShopStep::Counter { (game.prompt()) } }
            (after_buying(game, list))
            (action_button(game, "", "Leave", Action::Leave))
        }
        (close_button("Close the shop", &Command::of(game, Action::Leave)))
    };
    paper("shop", name, &content)
}

fn goods_row(
    game: &Game,
    item: &Item,
    note: &str,
    price: &str,
    is_chosen: bool,
    action: Option<Action>,
) -> Markup {
    html! {
        button.row type="button" aria-pressed=(is_chosen) disabled[action.is_none()] data-do=[action.map(|action| Command::of(game, action))] {
            (item_icon(item.id))
            span.words { b { (item.name) } small { (note) } }
            span.price { (price) }
            (cap(action.and_then(|action| only_key(game, action)).filter(|_| !is_chosen)))
        }
    }
}

fn buying(game: &Game, list: u8, step: ShopStep) -> Markup {
    let world = game.world();
    let chosen = game.wares(list).find(|ware| step == ShopStep::BuyFor(ware.item.id));
    html! {
        div.rows.scrolls.wares {
            @for ware in game.wares(list) {
                @let is_chosen = step == ShopStep::BuyFor(ware.item.id);
                @let next = if is_chosen { ShopStep::Buy } else { ShopStep::BuyFor(ware.item.id) };
                (goods_row(game, ware.item, &ware.item.summary(world), &ware.price.to_string(), is_chosen, Some(open(next))))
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
                    (member_choice(game, slot, &note, Action::Buy { item: ware.item.id, who: slot }))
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

fn selling(game: &Game, step: ShopStep) -> Markup {
    let world = game.world();
    html! {
        div.rows.scrolls.wares.sellers {
            @for (slot, member) in game.party().iter() {
                @let note = html! { (member.items().count()) " in the pack" };
                div.chosen[step == ShopStep::SellFrom(slot)] {
                    (member_choice(game, slot, &note, open(ShopStep::SellFrom(slot))))
                }
            }
        }
        div.rows.scrolls.pack {
            @if let ShopStep::SellFrom(who) = step {
                @let member = &game.party()[who];
                h3 { "Sell" }
                @for (pocket, held) in member.items() {
                    @let offer = game.offer_for(held.item);
                    @let note = if member.has_equipped(pocket) { "In use".into() } else { held.state(world) };
                    @let price = offer.map_or("not for sale".into(), |price| price.to_string());
                    (goods_row(game, world.item(held.item), &note, &price, false, offer.map(|_| Action::Sell { who, pocket })))
                }
            } @else {
                p.aside { "Choose whose pack to sell from." }
            }
        }
    }
}

/// What is likely to be wanted after a purchase. Nothing can be equipped at a counter, so that
/// offer leaves it, equips, and shows the sheet.
fn after_buying(game: &Game, list: u8) -> Markup {
    let Some(&Event::Buy { member: who, item, slot: pocket, .. }) = game.events().last() else {
        return html! {};
    };
    let bought = game.world().item(item);
    let lacks_rounds = bought.kind.is_gun() && !game.party()[who].carries(bought.ammo);
    html! {
        @if let Some(rounds) = game.wares(list).find(|ware| lacks_rounds && ware.item.id == bought.ammo) {
            (action_button(game, "", &format!("It is empty: buy rounds for {}", rounds.price), Action::Buy { item: bought.ammo, who }))
        }
        @if let Some(equip) = game.item_action(who, pocket, SheetStep::Equip) {
            (action_button(game, "brass", "Leave and equip it", equip))
        } @else {
            button.brass type="button" data-repeats data-do=(Command::of(game, Action::Buy { item, who })) { "Buy another" }
        }
    }
}
