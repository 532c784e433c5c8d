//! The pieces that screens are made of.

use crate::command::Command;
use crate::host;
use crate::pictures::health;
use dryfork_core::plot::Speech;
use dryfork_core::view::{Line, Prose, Tone};
use dryfork_core::{Action, Game, ItemId, Key, KeySet, Member, Slot};
use dryfork_render::art_set::ArtSet;
use maud::{Markup, PreEscaped, html};

/// Drawn on a grid of 24, in strokes.
#[derive(Clone, Copy)]
pub(super) enum Icon {
    Journal,
    Chart,
    Rewind,
    Games,
    Frame,
    Settings,
    Help,
    Rest,
    Treat,
    Trade,
    Play,
    Pause,
    Close,
    Needle,
    Hint,
    Messages,
    FullScreen,
}

pub(super) fn icon(icon: Icon) -> Markup {
    let path = match icon {
        Icon::Journal => "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
        Icon::Chart => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
        Icon::Rewind => "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
        Icon::Games => "M4 8h16v12H4zM9 8V5h6v3M4 13h16M12 12v3",
        Icon::Frame => "M3 5h18v14H3zM7 10l3 2-3 2M12 15h5",
        Icon::Settings => "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4",
        Icon::Help => "M8 9a4 4 0 1 1 6 3.400c-1.300.8-2 1.400-2 3M12 19v.5",
        Icon::Rest => {
            "M12 3c1 4 5 5 5 9a5 5 0 0 1-10 0c0-2 1-3 2-4l1 2c2-2 2-4 2-7M4 21l16-3M4 18l16 3"
        }
        Icon::Treat => "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
        Icon::Trade => "M12 4v16M7 20h10M4 7h16M6 7l-3 7h6zM18 7l-3 7h6z",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Pause => "M8 5v14M16 5v14",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Hint => "M12 3v18M12 5h7l2 2.500-2 2.500h-7M12 12H5l-2 2.500L5 17h7M9 21h6",
        Icon::Messages => "M4 4h16v12H11l-5 4v-4H4zM8 8h8M8 12h5",
        Icon::FullScreen => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
        Icon::Needle => "M12 3l5 17-5-4-5 4z",
    };
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(PreEscaped(path)) {} } }
}

/// A key as it is printed on a keyboard. It is a hint for the eye, and no part of a control's name.
pub(super) fn cap(key: Option<Key>) -> Markup {
    html! { @if let Some(key) = key { (named_cap(key.name())) } }
}

/// The key of an action, if one key does it from where the game is.
pub(super) fn only_key(game: &Game, action: Action) -> Option<Key> {
    let [key] = game.keys_for(action)?[..] else { return None };
    Some(key)
}

/// The same as [`cap`], for the key that the player has bound to a token.
pub(super) fn bound_cap(set: KeySet, token: &str) -> Markup {
    named_cap(&host::key_for(set.name(), token))
}

/// `name` is a token, or any other key's name.
pub(super) fn named_cap(name: &str) -> Markup {
    html! { kbd aria-hidden="true" data-key=(name.parse().map_or(name, |key: Key| key.cap())) {} }
}

/// Where the page says why it did not do what was asked. `fill_in` writes it.
pub(super) fn remark() -> Markup {
    html! { p.remark.bad {} }
}

/// One of several ways that a thing can be.
pub(super) fn option(label: &str, is_chosen: bool, command: &Command) -> Markup {
    html! { button type="button" aria-pressed=(is_chosen) data-do=(command) { (label) } }
}

/// A skill's level. At 0 it keeps its place unseen, so that buying the first moves no row.
pub(super) fn level(level: u8) -> Markup {
    html! { span.level.none[level == 0] { (level) } }
}

pub(super) fn button(class: &str, label: &str, command: &Command, key: Option<&str>) -> Markup {
    html! { button type="button" class=(class) data-do=(command) { @if let Some(key) = key { (named_cap(key)) } (label) } }
}

/// A button that does something in the game.
pub(super) fn action_button(game: &Game, class: &str, label: &str, action: Action) -> Markup {
    html! {
        button type="button" class=(class) data-repeats[action.repeats()] data-do=(Command::of(game, action)) {
            (cap(only_key(game, action))) (label)
        }
    }
}

pub(super) fn close_button(label: &str, command: &Command) -> Markup {
    html! { button.close type="button" aria-label=(label) title=(label) data-do=(command) { (icon(Icon::Close)) } }
}

/// A sheet of paper over the game. It takes the focus, so that Tab goes on from there.
pub(super) fn paper(class: &str, name: &str, content: &Markup) -> Markup {
    html! { section class={ "paper " (class) } role="dialog" aria-label=(name) tabindex="-1" data-focus { (content) } }
}

/// `art` is what `pictures.rs` is to draw. The member's state is there so that a change redraws it.
pub(super) fn face(art: &str, number: usize, member: &Member) -> Markup {
    let state = format!("{} {} {}", member.name, member.gender, health(member) as u8);
    html! { canvas.face data-art={ (art) " " (number) } data-of=(state) aria-hidden="true" {} }
}

/// Words beside the face of whoever speaks them, if anyone does.
pub(super) fn spoken(speech: Option<Speech>, words: &Markup) -> Markup {
    html! {
        div.speech {
            @if let Some(Speech { speaker: speaker @ 1.., mood, .. }) = speech {
                canvas.face data-art={ "speaker " (u32::from(speaker) << 8 | mood as u32) } aria-hidden="true" {}
            }
            (words)
        }
    }
}

/// The face of a paragraph, if it has one.
pub(super) fn sitter(game: &Game, paragraph: Option<u16>) -> Markup {
    let has_one = |n: &u16| ArtSet::of(game.world()).sitter(*n).is_some();
    html! { @if let Some(n) = paragraph.filter(has_one) { canvas.face.sitter data-art={ "sitter " (n) } aria-hidden="true" {} } }
}

pub(super) fn runs(prose: &Prose) -> Markup {
    html! { @for (run, is_emphasised) in prose.runs() { @if is_emphasised { em { (run) } } @else { (run) } } }
}

/// A blank line parts its paragraphs.
pub(super) fn paragraphs(prose: &Prose) -> Markup {
    html! { p.prose { (PreEscaped(runs(prose).0.replace('\n', "\n\n"))) } }
}

/// One of the scenario's texts.
pub(super) fn prose(game: &Game, text: &str) -> Markup {
    paragraphs(&game.prose(text))
}

/// A message of the log, with its emphasis if it has any.
pub(super) fn message(line: &Line) -> Markup {
    runs(&line.with_speaker())
}

pub(super) fn item_icon(item: ItemId) -> Markup {
    html! { canvas.thing data-art={ "item " (item.0) } aria-hidden="true" {} }
}

pub(super) fn gauge(class: &str, value: u32, most: u32) -> Markup {
    let percent = (u64::from(value) * 100 / u64::from(most.max(1))).min(100);
    html! { span class={ "gauge " (class) } aria-hidden="true" { span style={ "width:" (percent) "%" } {} } }
}

pub(super) fn health_gauge(member: &Member) -> Markup {
    let class = if member.is_badly_hurt() { "low" } else { "health" };
    gauge(class, member.hp.into(), member.max_hp.into())
}

/// A member as a row that does `action`.
pub(super) fn member_choice(game: &Game, who: Slot, note: &Markup, action: Action) -> Markup {
    member_row(
        who.index(),
        &game.party()[who],
        note,
        Some(&Command::of(game, action)),
        only_key(game, action),
    )
}

/// A member as a row, with a line about them. With no command it is only shown.
pub(super) fn member_row(
    index: usize,
    member: &Member,
    note: &Markup,
    command: Option<&Command>,
    key: Option<Key>,
) -> Markup {
    html! {
        button.row type="button" disabled[command.is_none()] data-do=[command] {
            (face("member", index, member))
            span.words { b { (member.name) } small { (note) } }
            (cap(key))
        }
    }
}

pub(super) fn tone(line: &Line) -> &'static str {
    match line.tone {
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Story | Tone::Paragraph => "story",
        _ => "plain",
    }
}
