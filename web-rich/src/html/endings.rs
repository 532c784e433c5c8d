//! The win and the defeat.

use super::dialogs::preamble;
use super::widgets::{button, face, paper};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::Event;
use dryfork_core::session::MomentKind;
use maud::{Markup, html};

pub(super) fn won(view: &GameView, is_played: bool) -> Markup {
    let game = view.game();
    let heading = view
        .preamble
        .and_then(|n| view.world().paragraph(n))
        .map_or("The end".into(), |paragraph| paragraph.heading());
    let fights =
        view.session.moments().iter().filter(|moment| moment.kind == MomentKind::Fight).count();
    let content = html! {
        p.kicker { "The end · step " (game.steps()) " · " (game.clock().to_string()) }
        h2 { (heading) }
        div.scrolls tabindex="0" {
            @if game.world().is_richer() { (epilogue(view)) }
            (preamble(view))
            ul.roll {
                @for (slot, member) in game.party().iter() {
                    li { (face("member", slot.index(), member)) (member.name) @if member.is_dead() { " †" } }
                }
            }
            p.aside.tally { "Fights: " (fights) ". Pages in the journal: " (view.session.journal().len()) "." }
        }
        @if is_played {
            p.buttons {
                (button("", "Look back", &Command::Timeline, None))
                (button("", "Share it", &Command::Share, None))
                (button("brass", "Title", &Command::Title, None))
            }
        }
    };
    paper("ending", "The game is won", &content)
}

/// What the last key told before the ending's own paragraph.
fn epilogue(view: &GameView) -> Markup {
    let game = view.game();
    let is_told = |event: &&Event| match **event {
        Event::Paragraph { n } => Some(n) != game.ending(),
        _ => matches!(event, Event::Message { .. }),
    };
    let lines = game.events().iter().filter(is_told).filter_map(|event| game.narrate(event));
    html! { @for line in lines { p.prose { (line.text) } } }
}

pub(super) fn defeat(view: &GameView, is_played: bool) -> Markup {
    let game = view.game();
    let ending = game.ending().and_then(|n| view.world().paragraph(n));
    let heading = ending.map_or("The party has fallen".into(), |ending| ending.heading());
    let is_after_a_fight = !view.world().is_richer() || view.playback.is_some();
    let way_back = if is_after_a_fight { "Go back to before the fight" } else { "Go back a step" };
    let content = html! {
        h2 { (heading) }
        @match ending {
            Some(ending) => div.scrolls tabindex="0" { p.prose { (ending.text) } },
            None => div.scrolls tabindex="0" { p.prose { (game.area().name) ", " (game.clock().to_string()) ". It need not have gone that way: rest, better gear, another gun or a timely flight can all turn a fight." } },
        }
        @if is_played {
            div.rows {
                (button("brass", way_back, &Command::GoBack(view.session.last_calm()), None))
                (button("", "Rewind further", &Command::Timeline, None))
                @if game.has_save() { (button("", "Load the quick save", &Command::GoBackAndLoad(view.session.last_calm()), None)) }
                (button("", "New game", &Command::NewGame, None))
            }
        }
    };
    paper("defeat", &heading, &content)
}
