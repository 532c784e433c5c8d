//! The title screen.

use super::widgets::{Icon, button, icon};
use crate::app::App;
use crate::command::{Command, Verb};
use crate::host;
use maud::{Markup, html};

pub(super) fn title(app: &App) -> Markup {
    let world = app.world();
    let latest = app.latest_autosave().and_then(|index| app.kept.get(index));
    let link = |label, verb: Verb| button("link", label, &verb.into(), None);
    html! {
        header {
            h1 { (world.title()) }
            p { (world.tagline()) }
        }
        div.menu {
            @if let Some(kept) = latest {
                button.brass.large type="button" aria-describedby="latest" data-focus data-do=(Command::from(Verb::Continue)) { "Continue" }
                p #latest { (kept.label().unwrap_or_default().rsplit_once(" · ").map_or("", |(when, _)| when)) }
                (button("leather", "New game", &Verb::NewGame.into(), None))
            } @else {
                button.brass.large type="button" data-focus data-do=(Command::from(Verb::NewGame)) { "New game" }
            }
            (button("leather", "Make your own party", &Verb::CreateParty.into(), None))
            @if !world.notes().walkthrough.is_empty() {
                (button("leather", "Watch the walkthrough", &Verb::Walkthrough.into(), None))
            }
        }
        (shelf(app))
        footer {
            (link("Saves", Verb::Games))
            (link("Open a pack", Verb::Import))
            (link("Settings", Verb::Settings))
            (link("Help", Verb::Help))
            @if host::has_full_screen() { (link("Full screen", Verb::FullScreen)) }
            a.link href="web/index.html" { "Classic page" }
        }
    }
}

/// The site's other adventures, and every pack that was opened here.
fn shelf(app: &App) -> Markup {
    html! {
        ul.shelf aria-label="Other games" {
            @for (index, game) in host::other_games(app.world().id()).iter().enumerate() {
                li {
                    a.button.leather href=(game.address()) {
                        small { (game.about()) }
                        (game.title())
                        @if !game.saves().is_empty() { small { (game.saves()) } }
                    }
                    @if game.checksum().is_some() {
                        @let label = format!("Remove {}", game.title());
                        button.leather type="button" aria-label=(label) title=(label) data-do=(Command::RemovePack(index)) { (icon(Icon::Close)) }
                    }
                }
            }
        }
    }
}
