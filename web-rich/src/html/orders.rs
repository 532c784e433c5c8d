//! The controls of a fight.

use super::widgets::{action_button, bound_cap, button};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::view::CombatRecord;
use dryfork_core::{Action, Fight, Game, KeySet, Menu, Mode, Typing};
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
    let (Mode::Combat(fight), Some(combat)) = (game.mode(), game.combat()) else { return html! {} };
    html! {
        section.paper.orders data-menu aria-label="Orders" {
            header {
                h2.small { (game.prompt()) }
                p { b { (combat.enemies_left) } @if combat.enemies_left == 1 { " enemy left" } @else { " enemies left" } }
            }
            div.buttons.scrolls {
                @for choice in game.choices() {
                    @match choice.action {
                        action if fight.typing.is_some() => (action_button(game, "", &choice.label, action)),
                        Action::Back => (action_button(game, "", "Start again", Action::Back)),
                        Action::Auto => (order(game, "brass", &html! { "Auto, for all" }, Action::Auto)),
                        Action::Open(Menu::Orders(Some(Typing::Attack))) => (attacks(game, &combat, &choice.label)),
                        Action::Open(Menu::Orders(Some(Typing::Advance))) => (advance(game, fight)),
                        Action::Open(Menu::Orders(Some(Typing::Remedy))) => (order(game, "", &html! { "Treat" }, choice.action)),
                        action => (order(game, "", &html! { (choice.label) }, action)),
                    }
                }
            }
        }
    }
}

/// The first of its keys is the one that the player may have bound anew.
fn order(game: &Game, class: &str, label: &Markup, action: Action) -> Markup {
    let keys = game.keys_for(action).unwrap_or_default();
    let token = keys.first().map_or("", |key| key.name());
    html! { button type="button" class=(class) data-do=(Command::Keys(keys)) { (bound_cap(KeySet::Fight, token)) (label) } }
}

/// One button for each group within reach, so that an attack is one click.
fn attacks(game: &Game, combat: &CombatRecord, verb: &str) -> Markup {
    html! {
        @for group in combat.groups.iter().filter(|group| group.key.is_some()) {
            @if let Some(chance) = group.hit_chance {
                @let label = html! { span { (verb) ": " (group.label) } b.chance { (chance) "%" } };
                (order(game, "", &label, Action::Attack(group.group)))
            }
        }
    }
}

/// With one group, there is no need to ask which.
fn advance(game: &Game, fight: &Fight) -> Markup {
    let groups: Vec<_> = fight.living_groups().collect();
    let action = match groups[..] {
        [(only, _)] => Action::Advance(only),
        _ => Action::Open(Menu::Orders(Some(Typing::Advance))),
    };
    html! { @if groups.iter().any(|(_, group)| group.band > 1) { (order(game, "", &html! { "Close in" }, action)) } }
}
