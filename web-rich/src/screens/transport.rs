//! The controls of a replay, and of the player's own timeline.

use super::widgets::{Icon, button, close_button, icon};
use crate::app::App;
use crate::command::{Command, Verb};
use crate::dom;
use dryfork_core::session::{Moment, MomentKind};
use maud::{Markup, html};
use web_sys::HtmlInputElement;

/// More marks than this would run together.
const MAX_MARKS: usize = 150;

pub(super) fn transport(app: &App) -> Markup {
    let Some(watch) = &app.watch else { return html! {} };
    let (moments, length) = (watch.replay.session.moments(), watch.length());
    let (picture, label) =
        if watch.is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    html! {
        section.transport data-menu aria-label=(if watch.is_own() { "Timeline" } else { "Replay" }) {
            p #caption aria-live="polite" {}
            div.track {
                div.marks aria-hidden="true" {
                    @for moment in moments.iter().step_by(moments.len().div_ceil(MAX_MARKS).max(1)) {
                        span class=(kind(moment)) title=(moment.label) style={ "--at:" (moment.key * 1000 / length.max(1)) } {}
                    }
                }
                input #scrubber type="range" min="0" max=(length) aria-label="Point in the game";
            }
            div.buttons {
                button.tool type="button" data-repeats aria-label=(label) data-do=(Command::from(Verb::PlayPause)) { (icon(picture)) }
                button.leather type="button" data-repeats aria-label={ "Speed: " (watch.speed) " times" } data-do=(Command::from(Verb::Speed)) { (watch.speed) "×" }
                button.leather type="button" data-repeats aria-label="Previous mark" data-do=(Command::from(Verb::PreviousMark)) { "‹" }
                button.leather type="button" data-repeats aria-label="Next mark" data-do=(Command::from(Verb::NextMark)) { "›" }
                span #position {}
                (button("brass", if watch.is_own() { "Play on from here" } else { "Take over from here" }, &Verb::TakeOver.into(), None))
            }
            (close_button(if watch.is_own() { "Back to now" } else { "Stop watching" }, &Verb::StopWatching.into()))
        }
    }
}

fn kind(moment: &Moment) -> &'static str {
    match moment.kind {
        MomentKind::Fight => "fight",
        MomentKind::Place => "place",
        _ => "page",
    }
}

pub(super) fn fill_in(app: &App) {
    let Some(watch) = &app.watch else { return };
    let (game, count) = (app.game(), app.session.keys().len());
    let position = format!("Step {}, {}", game.steps(), game.clock());
    let latest = app.session.moments().last().map(|moment| &*moment.label);
    let caption = match watch.replay.caption_after(count) {
        _ if watch.is_own() && count == watch.length() => {
            "Drag back to any point, and play on from there."
        }
        caption => caption.or(latest).unwrap_or("The start."),
    };
    dom::set_text("#caption", caption);
    dom::set_text("#position", &position);
    dom::set_attribute("#scrubber", "aria-valuetext", Some(&position));
    dom::find::<HtmlInputElement>("#scrubber")
        .inspect(|scrubber| scrubber.set_value(&count.to_string()));
}
