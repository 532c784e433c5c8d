//! The controls of a fight.

use super::widgets::{bound_cap, button, key_button};
use crate::app::App;
use crate::command::{Command, Verb, letter};
use dryfork_core::view::CombatRecord;
use dryfork_core::{Fight, Key, Mode};
use maud::{Markup, html};

pub(super) fn orders(app: &App) -> Markup {
    let game = app.game();
    if let Some(playback) = app.playback.as_ref().filter(|playback| playback.is_playing()) {
        if !app.cards.is_empty() {
            return html! {};
        }
        return html! {
            div.buttons.playing data-menu {
                button.leather type="button" data-repeats aria-pressed=(playback.is_hurried) data-do=(Command::from(Verb::Hurry)) { "Hurry" }
                (button("leather", "Skip", &Verb::Skip.into(), Some(Key::ENTER)))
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
                    @match choice.key.name() {
                        _ if fight.typing.is_some() => (key_button("", &choice.label, choice.key)),
                        "A" => (order("brass", "Auto, for all", &[choice.key])),
                        "ESC" => (key_button("", "Start again", choice.key)),
                        "F" => (attacks(&combat, &choice.label)),
                        "M" => (advances(fight, &combat)),
                        "U" => (order("", "Treat", &[choice.key])),
                        _ => (order("", &choice.label, &[choice.key])),
                    }
                }
            }
        }
    }
}

/// The first of its keys is the one that the player may have bound anew.
fn order(class: &str, label: &str, keys: &[Key]) -> Markup {
    html! { button type="button" class=(class) data-do=(Command::Keys(keys.to_vec())) { (bound_cap("fight", keys[0])) (label) } }
}

/// One button for each group within reach, so that an attack is one click.
fn attacks(combat: &CombatRecord, verb: &str) -> Markup {
    html! {
        @for group in &combat.groups {
            @if let Some((key, chance)) = group.key.zip(group.hit_chance) {
                button type="button" data-do=(Command::Keys(vec![letter('F'), key])) {
                    (bound_cap("fight", letter('F'))) span { (verb) ": " (group.label) } b.chance { (chance) "%" }
                }
            }
        }
    }
}

fn advances(fight: &Fight, combat: &CombatRecord) -> Markup {
    let keys = match fight.living_groups().count() {
        1 => combat.groups.iter().filter_map(|group| group.key).collect(),
        _ => Vec::new(),
    };
    let is_far = fight.living_groups().any(|(_, group)| group.band > 1);
    html! { @if is_far { (order("", "Close in", &[vec![letter('M')], keys].concat())) } }
}
