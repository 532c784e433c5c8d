//! The title screen.

use super::widgets::button;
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
            @for adventure in host::other_adventures(world.id()) {
                a.button.leather.adventure href=(adventure.address()) { small { "Another adventure" } (adventure.title()) }
            }
        }
        footer {
            (link("Saves", Verb::Games))
            (link("Open a pack", Verb::Import))
            (link("Settings", Verb::Settings))
            (link("Help", Verb::Help))
            a.link href="web/" { "Classic page" }
        }
    }
}
