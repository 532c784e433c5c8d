//! The keys: the help that lists them, and the panel that changes them.

use super::widgets::{named_cap, option};
use crate::command::Command;
use crate::host::{self, Binding};
use maud::{Markup, html};

const CONTEXTS: [(&str, &str); 2] = [("map", "On the map"), ("fight", "In a fight")];

/// Each context's bindings under its heading. `row` is told a binding's place among all of them.
fn sections(row: impl Fn(usize, &Binding) -> Markup) -> Markup {
    let bindings = host::bindings();
    html! {
        @for (context, heading) in CONTEXTS {
            h3 { (heading) }
            div.columns {
                @for (index, binding) in bindings.iter().enumerate().filter(|(_, it)| it.context() == context) {
                    (row(index, binding))
                }
            }
        }
    }
}

pub(super) fn presets() -> Markup {
    html! {
        (option("Arrows", host::is_preset("arrows"), &Command::KeyPreset("arrows")))
        (option("W, A, S, D", host::is_preset("wasd"), &Command::KeyPreset("wasd")))
    }
}

pub(super) fn keys(waiting: Option<usize>, is_refused: bool) -> Markup {
    let row = |index: usize, binding: &Binding| {
        html! {
            button.row.binding type="button" aria-pressed=(waiting == Some(index)) data-do=(Command::Rebind(Some(index))) {
                span.words { (binding.label()) }
                @if waiting == Some(index) { i { "Press a key" } } @else { (named_cap(&binding.key())) span.spoken { ", " (binding.key()) } }
            }
        }
    };
    html! {
        h2 { "Keys" }
        div.scrolls {
            fieldset { legend { "Start from" } (presets()) }
            (sections(row))
        }
        footer {
            @if is_refused { p.bad role="alert" { "That key is kept for menus, members or the browser. Press another." } }
            @else { p { "Choose a command, then press its new key. The arrows always walk." } }
        }
    }
}

pub(super) fn help() -> Markup {
    let row = |key: &str, what: &str| html! { p.key { (named_cap(key)) span.spoken { (key) ": " } (what) } };
    html! {
        h2 { "How to play" }
        div.scrolls tabindex="0" {
            p.prose {
                "Click or tap where you want to go. Walk into people, doors and things to deal with them. "
                "The slip at the top says what to do next: choose its needle, and the party walks that way. "
                "Choose a portrait to equip, reload or train. The game saves itself after every move, and can always be rewound."
            }
            (sections(|_, binding| row(&binding.key(), &binding.label())))
            h3 { "Anywhere" }
            div.columns {
                (row("1–7", "A member's sheet"))
                (row("ENTER", "Close a card, skip a scene"))
                (row("ESC", "Back"))
                (row("?", "Help"))
            }
            h3 { "With a gamepad" }
            p { "The stick or the cross walks, and moves through menus. A chooses, and on the map follows the needle. B goes back. Y or Start reaches every button on screen. The right stick scrolls." }
            p.aside { "Every menu shows its own keys, and Settings changes those above. There is also a " a href="web/index.html" { "classic page" } ", in the sixteen colours of 1988." }
        }
    }
}
