//! The list of kept games, and the ways of keeping one.

use super::widgets::button;
use crate::command::Command;
use crate::host::{self, Kept};
use crate::saves::SaveList;
use crate::screen::Screen;
use dryfork_core::{Action, Mode};
use maud::{Markup, html};

pub(super) fn saves(list: &SaveList, screen: &Screen) -> Markup {
    let plain = |label, command| button("", label, &command, None);
    let has_game = screen.view().is_some();
    html! {
        h2 { "Saves" }
        div.scrolls {
            @if has_game {
                form.slot {
                    input #slot-name type="text" maxlength="40" placeholder="A name for this save" aria-label="A name for this save" autocomplete="off";
                    button.brass type="submit" data-do=(Command::SaveSlot) { "Save" }
                }
            }
            p.buttons.left.errands {
                @if has_game { (plain("Export to a file", Command::ExportGame)) }
                (plain("Import a file", Command::Import))
                @if has_game { (plain("Share as a link", Command::Share)) (plain("Title", Command::Title)) }
                @if let Screen::Play(play) = screen {
                    @let game = play.view.game();
                    @if *game.mode() == Mode::Map {
                        (plain("Quick save", Command::of(game, Action::QuickSave)))
                        @if game.has_save() { (plain("Quick load", Command::of(game, Action::QuickLoad))) }
                    }
                }
            }
            ul.rows.tags {
                @for (index, kept) in list.games.iter().enumerate() { (row(index, kept, list.deleting == Some(index))) }
            }
            @if list.games.is_empty() { p.aside { "Nothing is kept in this browser yet. A game saves itself after every move." } }
        }
    }
}

fn row(index: usize, kept: &Kept, is_deleting: bool) -> Markup {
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
                (action(if is_deleting { "grave" } else { "" }, if is_deleting { "Really delete" } else { "Delete" }, Command::Delete(index)))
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
