//! The win and the defeat.

use super::dialogs::preamble;
use super::widgets::{button, face, paper};
use crate::app::App;
use crate::command::{Command, Verb};
use dryfork_core::Event;
use dryfork_core::session::MomentKind;
use maud::{Markup, html};

pub(super) fn won(app: &App) -> Markup {
    let game = app.game();
    let heading = app
        .preamble
        .and_then(|n| app.world().paragraph(n))
        .map_or("The end".into(), |paragraph| paragraph.heading());
    let fights =
        app.session.moments().iter().filter(|moment| moment.kind == MomentKind::Fight).count();
    let content = html! {
        p.kicker { "The end · step " (game.steps()) " · " (game.clock().to_string()) }
        h2 { (heading) }
        div.scrolls tabindex="0" {
            @if game.world().is_richer() { (epilogue(app)) }
            (preamble(app))
            ul.roll {
                @for (slot, member) in game.party().iter() {
                    li { (face("member", slot.index(), member)) (member.name) @if member.is_dead() { " †" } }
                }
            }
            p.aside.tally { "Fights: " (fights) ". Pages in the journal: " (app.session.journal().len()) "." }
        }
        @if app.watch.is_none() {
            p.buttons {
                (button("", "Look back", &Verb::Timeline.into(), None))
                (button("", "Share it", &Verb::Share.into(), None))
                (button("brass", "Title", &Verb::Title.into(), None))
            }
        }
    };
    paper("ending", "The game is won", &content)
}

/// What the last key told before the ending's own paragraph.
fn epilogue(app: &App) -> Markup {
    let game = app.game();
    let is_told = |event: &&Event| match **event {
        Event::Paragraph { n } => Some(n) != game.ending(),
        _ => matches!(event, Event::Message { .. }),
    };
    let lines = game.events().iter().filter(is_told).filter_map(|event| game.narrate(event));
    html! { @for line in lines { p.prose { (line.text) } } }
}

pub(super) fn defeat(app: &App) -> Markup {
    let game = app.game();
    let ending = game.ending().and_then(|n| app.world().paragraph(n));
    let heading = ending.map_or("The party has fallen".into(), |ending| ending.heading());
    let is_after_a_fight = !app.world().is_richer() || app.playback.is_some();
    let way_back = if is_after_a_fight { "Go back to before the fight" } else { "Go back a step" };
    let content = html! {
        h2 { (heading) }
        @match ending {
            Some(ending) => div.scrolls tabindex="0" { p.prose { (ending.text) } },
            None => div.scrolls tabindex="0" { p.prose { (game.area().name) ", " (game.clock().to_string()) ". It need not have gone that way: rest, better gear, another gun or a timely flight can all turn a fight." } },
        }
        @if app.watch.is_none() {
            div.rows {
                (button("brass", way_back, &Command::GoBack(app.session.last_calm()), None))
                (button("", "Rewind further", &Verb::Timeline.into(), None))
                @if game.has_save() { (button("", "Load the quick save", &Verb::LoadAfterDefeat.into(), None)) }
                (button("", "New game", &Verb::NewGame.into(), None))
            }
        }
    };
    paper("defeat", &heading, &content)
}
