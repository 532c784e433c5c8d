//! The controls of a replay, and of the player's own timeline.

use super::widgets::{Icon, button, close_button, icon};
use crate::command::Command;
use crate::dom;
use crate::screen::Watch;
use dryfork_core::session::{Moment, MomentKind};
use maud::{Markup, html};
use web_sys::HtmlInputElement;

/// More marks than this would run together.
const MAX_MARKS: usize = 150;

pub(super) fn transport(watch: &Watch) -> Markup {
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
                button.tool type="button" data-repeats aria-label=(label) data-do=(Command::PlayPause) { (icon(picture)) }
                button.leather type="button" data-repeats aria-label={ "Speed: " (watch.speed) " times" } data-do=(Command::Speed) { (watch.speed) "×" }
                button.leather type="button" data-repeats aria-label="Previous mark" data-do=(Command::PreviousMark) { "‹" }
                button.leather type="button" data-repeats aria-label="Next mark" data-do=(Command::NextMark) { "›" }
                span #position {}
                (button("brass", if watch.is_own() { "Play on from here" } else { "Take over from here" }, &Command::TakeOver, None))
            }
            (close_button(if watch.is_own() { "Back to now" } else { "Stop watching" }, &Command::StopWatching))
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

pub(super) fn fill_in(watch: &Watch) {
    let (game, count) = (watch.view.game(), watch.position());
    let position = format!("Step {}, {}", game.steps(), game.clock());
    let latest = watch.view.session.moments().last().map(|moment| &*moment.label);
    let caption = match watch.replay.caption_after(count) {
        _ if watch.is_own() && count == watch.length() => {
            "Drag back to any point, and play on from there."
        }
        caption => caption.or(latest).unwrap_or("The start."),
    };
    dom::set_text("#caption", caption);
    dom::set_text("#position", &position);
    dom::set_attribute("#scrubber", "aria-valuetext", Some(&position));
    if let Some(scrubber) = dom::find::<HtmlInputElement>("#scrubber") {
        scrubber.set_value(&count.to_string());
    }
}
