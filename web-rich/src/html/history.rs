//! The history of messages.

use super::widgets::{message, tone};
use dryfork_core::Clock;
use dryfork_core::view::Line;
use maud::{Markup, html};

pub(super) fn history(lines: &[(Clock, Line)]) -> Markup {
    html! {
        h2 { "Messages" }
        // The style turns the list's scrolling round, so that it opens at the latest.
        div.scrolls.latest-first tabindex="0" {
            div {
                @for minute in lines.chunk_by(|one, other| one.0.minutes_until(other.0) == 0) {
                    h3 { (minute[0].0.to_string()) }
                    @for (_, line) in minute { p class=(tone(line)) { (message(line)) } }
                }
                @if lines.is_empty() { p.aside { "Nothing has happened yet." } }
            }
        }
    }
}
