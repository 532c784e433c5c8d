//! Short lists to choose from: the quest log, items that can be used or read, perks, difficulties.

use super::widgets::{cap, close_button, item_icon, only_key, paper, runs};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::plot::Progress;
use dryfork_core::{Action, Game};
use maud::{Markup, html};

pub(super) fn quests(view: &GameView) -> Markup {
    let (game, quests) = (view.game(), view.game().quests());
    let rows = html! {
        @if let Some(objective) = view.session.main_objective() {
            @let is_followed = quests.iter().all(|quest| !quest.is_followed);
            (row(game, Action::Follow(0), Some(is_followed), &words("The main story", &runs(&game.prose(&objective.text)))))
        }
        @for quest in &quests {
            @let words = words(quest.name, &runs(&quest.text));
            @match quest.progress {
                Progress::Open => (row(game, Action::Follow(quest.number), Some(quest.is_followed), &words)),
                ended => div.row.ended { (words) span class={ "stamp " (ended.name()) } { (ended.name()) } },
            }
        }
    };
    list(game, "Quests", &rows, "Choose one for the needle to follow.")
}

pub(super) fn items(game: &Game) -> Markup {
    let rows = html! {
        @for usable in game.usable_items() {
            @let label = format!("{}: {}", usable.verb, usable.item.name);
            (row(game, Action::Use(usable.item.id), None, &html! { (item_icon(usable.item.id)) (words(&label, &html! { (usable.item.about) })) }))
        }
    };
    list(game, "In the packs", &rows, "")
}

pub(super) fn offers(game: &Game) -> Markup {
    let rows = html! {
        @for offer in game.offers() {
            (row(game, offer.action, offer.is_current.then_some(true), &words(offer.name, &html! { (offer.about) })))
        }
    };
    list(game, &game.prompt(), &rows, "")
}

fn words(name: &str, detail: &Markup) -> Markup {
    html! { span.words { b { (name) } small { (detail) } } }
}

fn row(game: &Game, action: Action, is_chosen: Option<bool>, content: &Markup) -> Markup {
    html! {
        button.row type="button" aria-pressed=[is_chosen] data-do=(Command::of(game, action)) { (content) (cap(only_key(game, action))) }
    }
}

fn list(game: &Game, heading: &str, rows: &Markup, advice: &str) -> Markup {
    let content = html! {
        h2.small { (heading) }
        div.scrolls tabindex="0" { div.rows { (rows) } @if !advice.is_empty() { p.aside { (advice) } } }
        (close_button("Back", &Command::of(game, Action::Back)))
    };
    paper("question scene plot", heading, &content)
}
