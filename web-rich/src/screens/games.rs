//! The list of kept games, and the ways of keeping one.

use super::widgets::button;
use crate::app::App;
use crate::command::{Command, Verb, letter};
use crate::host::{self, Kept};
use dryfork_core::Mode;
use maud::{Markup, html};

pub(super) fn games(app: &App, doomed: Option<usize>) -> Markup {
    let verb = |label, verb: Verb| button("", label, &verb.into(), None);
    let is_on_map = !app.is_at_title && app.watch.is_none() && *app.game().mode() == Mode::Map;
    html! {
        h2 { "Saves" }
        div.scrolls {
            @if !app.is_at_title {
                form.slot {
                    input #slot-name type="text" maxlength="40" placeholder="A name for this save" aria-label="A name for this save" autocomplete="off";
                    button.brass type="submit" data-do=(Command::from(Verb::SaveSlot)) { "Save" }
                }
            }
            p.buttons.left.errands {
                @if !app.is_at_title { (verb("Export to a file", Verb::ExportGame)) }
                (verb("Import a file", Verb::Import))
                @if !app.is_at_title { (verb("Share as a link", Verb::Share)) (verb("Title", Verb::Title)) }
                @if is_on_map {
                    (button("", "Quick save", &Command::key(letter('S')), None))
                    @if app.game().has_save() { (button("", "Quick load", &Command::key(letter('O')), None)) }
                }
            }
            ul.rows.tags {
                @for (index, kept) in app.kept.iter().enumerate() { (row(index, kept, doomed == Some(index))) }
            }
            @if app.kept.is_empty() { p.aside { "Nothing is kept in this browser yet. A game saves itself after every move." } }
        }
    }
}

fn row(index: usize, kept: &Kept, is_doomed: bool) -> Markup {
    let name = kept.title().unwrap_or_else(|| "Autosave".into());
    let when = js_sys::Date::new(&kept.time().into())
        .to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED);
    let action = |class: &str, label: &str, command: Command| {
        html! { button class=(class) type="button" aria-label={ (label) " " (name) } data-do=(command) { (label) } }
    };
    let label = kept.label().unwrap_or_default();
    let (place, rest) = label.split_once(" · ").unwrap_or_default();
    html! {
        li.row.item.tag {
            span.words {
                b { span.place { (place) } " " span.stamp { (name) } }
                small { (rest) }
                small { (String::from(when)) @if !kept.source().is_empty() { " · " i { (kept.source()) } } }
            }
            span.actions {
                (action("brass", "Load", Command::Load(index)))
                (action("", "Export", Command::Export(index)))
                (action(if is_doomed { "grave" } else { "" }, if is_doomed { "Really delete" } else { "Delete" }, Command::Delete(index)))
            }
        }
    }
}

pub(super) fn link(link: &str) -> Markup {
    html! {
        h2 { "A link to this game" }
        div.scrolls {
            input #link type="text" readonly value=(link) aria-label="The link";
            @if host::is_playing_pack() { p.ask { "Send the pack too. The link holds your moves, but not the scenario." } }
            p.prose { "The whole game is in this address, and no server has it. Whoever opens it sees a replay, and can take over at any point." }
            p.aside { "It has been copied, if the browser allows that." }
        }
    }
}
