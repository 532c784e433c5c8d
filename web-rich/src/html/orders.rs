//! The controls of a fight.

use super::widgets::{bound_cap, button, cap};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::view::{FoeRecord, IntentRecord, OrderRecord};
use dryfork_core::{Action, Game, KeySet};
use maud::{Markup, html};

pub(super) fn orders(view: &GameView) -> Markup {
    let game = view.game();
    if let Some(playback) = view.playback.as_ref().filter(|playback| playback.is_playing()) {
        if !view.cards.is_empty() {
            return html! {};
        }
        return html! {
            div.buttons.playing data-menu {
                button.leather type="button" data-repeats aria-pressed=(playback.is_hurried) data-do=(Command::Hurry) { "Hurry" }
                (button("leather", "Skip", &Command::Skip, Some("Enter")))
            }
        };
    }
    let Some(combat) = game.combat() else { return html! {} };
    html! {
        section.paper.orders data-menu aria-label="Orders" {
            header {
                h2.small { (game.prompt()) }
                p { b { (combat.enemies_left) } @if combat.enemies_left == 1 { " enemy left" } @else { " enemies left" } }
            }
            div.buttons.scrolls {
                @let shows_its_hand = combat.foes.iter().any(|foe| foe.intent.is_some());
                @if shows_its_hand {
                    div.foes role="group" aria-label="Enemies" {
                        @for foe in &combat.foes { @if let Some(intent) = &foe.intent { (foe_card(foe, intent)) } }
                    }
                }
                @for order in &combat.orders { (order_button(game, order)) }
                @if shows_its_hand { p.aside { (combat.advice.join(" ")) } }
            }
        }
    }
}

/// A monster, what it will do, and what a tap on it would.
fn foe_card(foe: &FoeRecord, intent: &IntentRecord) -> Markup {
    let command = foe.order.as_ref().map(|order| Command::Keys(order.keys.clone()));
    let hp: u32 = foe.hp.iter().sum();
    html! {
        button.foe.stopped[intent.is_stopped] type="button" disabled[command.is_none()] data-do=[command] {
            span.heading { i aria-hidden="true" { (foe.key.cap()) } b { (foe.label) } " " span.hp { (hp) @if foe.harm > 0 { "→" (hp.saturating_sub(foe.harm)) } span.spoken { " hit points." } } }
            " " small.detail { (foe.detail) }
            " " span.intent { span { (intent.text) } @if let Some(outcome) = &intent.outcome { " " b { (outcome) } } }
            " " @if let Some(order) = &foe.order { span.answer { @for &key in &order.keys { (cap(Some(key))) } b { (order.label) } " " (order.outlook()) } }
        }
    }
}

fn order_button(game: &Game, order: &OrderRecord) -> Markup {
    let is_main = matches!(order.action, Action::Done)
        || order.action == Action::Auto && !game.world().is_tactical();
    let first = order.keys.first().copied();
    html! {
        button.brass[is_main] type="button" data-do=(Command::Keys(order.keys.clone())) {
            // The key that begins an order may have been bound anew.
            @if game.mode().key_set() == KeySet::Fight { (bound_cap(KeySet::Fight, first.map_or("", |key| key.name()))) } @else { (cap(first)) }
            span { (order.label) @if !order.effect.is_empty() { " " small { (order.effect) } } }
            @if let Some(chance) = order.chance.filter(|&chance| chance < 100) { b.chance { (chance) "%" } }
        }
    }
}
