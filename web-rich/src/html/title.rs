//! The title screen.

use super::widgets::{Icon, button, icon};
use crate::command::Command;
use crate::host;
use crate::screen::Title;
use dryfork_core::World;
use dryfork_render::art_set::ArtSet;
use maud::{Markup, html};
use std::sync::Arc;

pub(super) fn title(Title { latest }: &Title, world: &Arc<World>) -> Markup {
    let face = &ArtSet::of(world).face;
    let link = |label, command| button("link", label, &command, None);
    html! {
        header {
            h1 { (world.title()) }
            p { (world.tagline()) }
            @if !face.author.is_empty() { p.author { "by " (face.author) } }
        }
        div.menu {
            @if let Some(kept) = latest {
                button.brass.large type="button" aria-describedby="latest" data-focus data-do=(Command::Continue) { "Continue" }
                p #latest { (kept.label().unwrap_or_default().rsplit_once(" · ").map_or("", |(when, _)| when)) }
                (button("leather", "New game", &Command::NewGame, None))
            } @else {
                button.brass.large type="button" data-focus data-do=(Command::NewGame) { "New game" }
            }
            (button("leather", "Make your own party", &Command::CreateParty, None))
            @if !world.notes().walkthrough.is_empty() {
                (button("leather", "Watch the walkthrough", &Command::Walkthrough, None))
            }
        }
        (adventures(world, if latest.is_some() { Command::Continue } else { Command::NewGame }))
        (shelf())
        footer {
            @if !face.credits.is_empty() {
                details.credits { summary.link { "Credits" } @for line in &face.credits { p { (line) } } }
            }
            (link("Saves", Command::Saves))
            (link("Open a pack", Command::Import))
            (link("Settings", Command::Settings))
            (link("Help", Command::Help))
            @if host::has_full_screen() { (link("Full screen", Command::FullScreen)) }
            a.link href="web/index.html" { "Classic page" }
        }
    }
}

/// The site's own. The one that is open is a second way to `start`.
fn adventures(world: &World, start: Command) -> Markup {
    html! {
        ul.adventures aria-label="Adventures" {
            @for game in host::adventures(world.id()) {
                @let card = html! {
                    @if !game.picture().is_empty() { img src=(game.picture()) alt=""; }
                    span { b { (game.title()) } small.line { (game.about()) } small { (game.length()) @if !game.is_open() && !game.saves().is_empty() { " · " (game.saves()) } } }
                };
                li {
                    @if game.is_open() { button.leather type="button" aria-current="true" data-do=(start) { (card) } }
                    @else { a.button.leather href=(game.address()) { (card) } }
                }
            }
        }
    }
}

/// Every pack that was opened here.
fn shelf() -> Markup {
    html! {
        ul.shelf aria-label="Other games" {
            @for game in host::shelved_games() {
                li {
                    a.button.leather href=(game.address()) {
                        small { (game.about()) }
                        (game.title())
                        @if !game.saves().is_empty() { small { (game.saves()) } }
                    }
                    @if let Some(checksum) = game.checksum() {
                        @let why = format!("This takes {} off the shelf. Its saves stay, and show again if its pack is opened.", game.title());
                        @let label = format!("Remove {}", game.title());
                        button.leather type="button" aria-label=(label) title=(label) data-do=(Command::Warn(why, Box::new(Command::RemovePack(checksum)))) { (icon(Icon::Close)) }
                    }
                }
            }
        }
    }
}
