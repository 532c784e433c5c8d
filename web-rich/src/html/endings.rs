//! The win and the defeat.

use super::dialogs::preamble;
use super::widgets::{button, face, message, paper, prose, sitter};
use crate::command::Command;
use crate::game_view::GameView;
use crate::host;
use dryfork_core::Event;
use dryfork_core::notes::Paragraph;
use dryfork_core::session::MomentKind;
use dryfork_render::art_set::{ArtSet, Role};
use maud::{Markup, html};

/// The slide on screen, and how many there are. A game of the published rules has none.
fn slide(view: &GameView) -> (Option<&Paragraph>, usize) {
    let pages = view.pages();
    (pages.get(view.slide).and_then(|page| view.world().paragraph(page[0])), pages.len())
}

/// The words of the slide on screen. The first has whatever the last key told before it.
fn slide_text(view: &GameView) -> Markup {
    let game = view.game();
    let is_told = |event: &&Event| match **event {
        Event::Paragraph { n } => Some(n) != game.ending(),
        _ => matches!(event, Event::Message { .. } | Event::Line { .. }),
    };
    let events = game.events().iter().filter(|_| view.slide == 0).filter(is_told);
    html! {
        @for line in events.filter_map(|event| game.narrate(event)) { p.prose { (message(&line)) } }
        @for slide in view.pages().swap_remove(view.slide).into_iter().filter_map(|n| game.world().paragraph(n)) {
            div.told { (sitter(game, Some(slide.n))) (prose(game, &slide.text)) }
        }
    }
}

/// The scenario's own picture for a paragraph of the ending, if it has one.
fn picture(view: &GameView, slide: Option<&Paragraph>) -> Markup {
    let has_one = |slide: &&Paragraph| {
        ArtSet::of(view.game().world()).find(Role::Slide, &slide.n.to_string(), "").is_some()
    };
    html! { @if let Some(slide) = slide.filter(has_one) { canvas.slide data-art={ "slide " (slide.n) } aria-hidden="true" {} } }
}

fn turners(view: &GameView, count: usize) -> Markup {
    html! {
        @if view.slide > 0 { (button("", "Back", &Command::Slide(view.slide - 1), None)) }
        @if view.slide + 1 < count { (button("brass", "Next", &Command::Slide(view.slide + 1), Some("Enter"))) }
    }
}

fn outcomes(view: &GameView) -> Markup {
    html! { @if let Some([found, all]) = view.outcomes.filter(|&[_, all]| all > 1) { p.aside { "Outcomes found: " (found) " of " (all) "." } } }
}

pub(super) fn won(view: &GameView, is_played: bool) -> Markup {
    let (game, (slide, count)) = (view.game(), slide(view));
    let shown = slide.or_else(|| view.world().paragraph(view.preamble?));
    let is_last = view.slide + 1 >= count;
    let fights =
        view.session.moments().iter().filter(|moment| moment.kind == MomentKind::Fight).count();
    let content = html! {
        p.kicker {
            "The end · "
            @if count > 1 { (view.slide + 1) " of " (count) } @else { "step " (game.steps()) " · " (game.clock().to_string()) }
        }
        h2 { (shown.map_or("The end".into(), Paragraph::heading)) }
        div class={ "scrolls at-" (view.slide) } tabindex="0" {
            (picture(view, shown))
            (slide.map_or_else(|| preamble(view), |_| slide_text(view)))
            @if is_last {
                ul.roll {
                    @for (slot, member) in game.party().iter() {
                        li { (face("member", slot.index(), member)) (member.name) @if member.is_dead() { " †" } }
                    }
                }
                p.aside.tally { "Fights: " (fights) ". Pages in the journal: " (view.session.journal().len()) "." }
                (outcomes(view))
            }
        }
        @if is_played || count > 1 {
            p.buttons {
                (turners(view, count))
                @if is_played && is_last {
                    (button("", "Look back", &Command::Timeline, None))
                    (button("", "Share it", &Command::Share, None))
                    @if let Some(next) = host::next_adventure(view.world().id()) {
                        (button("", "Title", &Command::Title, None))
                        a.button.brass href=(next.address()) { "On to " (next.title()) }
                    } @else { (button("brass", "Title", &Command::Title, None)) }
                }
            }
        }
    };
    paper(if count > 1 { "ending slides" } else { "ending" }, "The game is won", &content)
}

/// What there was to know of the fight that was lost.
fn lessons(view: &GameView) -> Markup {
    let before = view.session.after(view.session.keys().len().saturating_sub(1));
    html! {
        p.prose { "It need not have gone that way. Auto only attacks, and each enemy's move has an answer. The difficulty can be changed on the map." }
        @for advice in before.game().combat().iter().flat_map(|combat| &combat.advice) { p.aside { (advice) } }
    }
}

pub(super) fn defeat(view: &GameView, is_played: bool) -> Markup {
    let (game, (slide, count)) = (view.game(), slide(view));
    let heading = slide.map_or("The party has fallen".into(), Paragraph::heading);
    let is_last = view.slide + 1 >= count;
    let way_back = if view.session.dead_end().is_some() {
        "Go back to where it can be won"
    } else if !view.world().is_richer() || view.playback.is_some() {
        "Go back to before the fight"
    } else {
        "Go back a step"
    };
    let content = html! {
        h2 { (heading) }
        div class={ "scrolls at-" (view.slide) } tabindex="0" {
            (picture(view, slide))
            @match slide {
                Some(_) => (slide_text(view)),
                None if game.world().is_tactical() => (lessons(view)),
                None => p.prose { (game.area().name) ", " (game.clock().to_string()) ". It need not have gone that way: rest, better gear, another gun or a timely flight can all turn a fight." },
            }
            @if is_last && slide.is_some() { (outcomes(view)) }
        }
        @if !is_last {
            p.buttons { (turners(view, count)) }
        } @else if is_played {
            div.rows {
                (button("brass", way_back, &Command::GoBack(view.session.way_back()), None))
                (button("", "Rewind further", &Command::Timeline, None))
                @if game.has_save() { (button("", "Load the quick save", &Command::GoBackAndLoad(view.session.last_calm()), None)) }
                (button("", "New game", &Command::NewGame, None))
            }
        }
    };
    paper("defeat", &heading, &content)
}
