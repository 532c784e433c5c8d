//! The page's own panels: the journal, settings, help, and warnings.

use super::widgets::{button, cap, close_button, paper};
use super::{chart, games, sheet};
use crate::app::{App, Panel};
use crate::command::{Command, Verb, letter};
use crate::hint::Hints;
use crate::input::SHORTCUTS;
use crate::settings::Setting;
use dryfork_core::Key;
use maud::{Markup, html};

pub(super) fn panel(app: &App) -> Markup {
    let (class, name, content) = match &app.panel {
        None => return html! {},
        Some(Panel::Sheet(slot)) => return sheet::sheet(app, *slot, None),
        Some(Panel::Journal(open_at)) => ("journal", "Journal", journal(app, *open_at)),
        Some(Panel::Chart) => ("chart", "Map", chart::chart(app)),
        Some(Panel::Games(doomed)) => ("games", "Saves", games::games(app, *doomed)),
        Some(Panel::Link(link)) => ("question", "A link to this game", games::link(link)),
        Some(Panel::Hint(hints)) => ("question", "A hint", hint(hints)),
        Some(Panel::Settings) => ("settings", "Settings", settings(app)),
        Some(Panel::Help) => ("help", "Help", help()),
        Some(Panel::Warning(_, why)) => ("question warning", "Warning", warning(why)),
    };
    paper(class, name, &html! { (content) (close_button("Close", &Verb::Close.into())) })
}

fn journal(app: &App, open_at: Option<u16>) -> Markup {
    let pages = app.session.journal();
    let open = open_at.or(pages.last().copied()).and_then(|n| app.world().paragraph(n));
    html! {
        h2 { "Journal" }
        @if let Some(objective) = app.session.objective() { p.todo { b { "To do: " } (objective.text) } }
        div.spread.scrolls {
            article.page { @if let Some(paragraph) = open { h3 { (paragraph.heading()) } p.prose { (paragraph.text) } } }
            nav.rows aria-label="Pages" {
                @for paragraph in pages.iter().rev().filter_map(|&n| app.world().paragraph(n)) {
                    button.row type="button" aria-pressed=(open == Some(paragraph)) data-do=(Command::Paragraph(paragraph.n)) { (paragraph.heading()) }
                }
            }
        }
    }
}

fn hint(Hints { all, shown }: &Hints) -> Markup {
    html! {
        h2 { "A word from the road" }
        div.scrolls role="status" {
            @match all.as_deref() {
                None => p.aside { "Reading the tracks…" },
                Some([]) => p.bad { "The hints could not be fetched. They need a network." },
                Some(all) => @for hint in all.iter().take(*shown) { p.prose { (hint) } },
            }
        }
        p.buttons {
            @if all.as_ref().is_some_and(|all| all.len() > *shown) { (button("", "Tell me more", &Verb::Hint.into(), Some(letter('N')))) }
            (button("brass", "Go on", &Verb::Close.into(), Some(Key::ESC)))
        }
    }
}

fn settings(app: &App) -> Markup {
    html! {
        h2 { "Settings" }
        div.scrolls {
            @for setting in Setting::ALL {
                fieldset {
                    legend { (setting.name()) }
                    @for (value, option) in (0..).zip(setting.options()) {
                        button type="button" aria-pressed=(app.settings.get(setting) == value) data-do=(Command::Set(setting, value)) { (option) }
                    }
                }
            }
        }
    }
}

fn help() -> Markup {
    let row = |keys: &[Key], what: &str| {
        html! { div { dt { @for &key in keys { (cap(Some(key))) span.spoken { (key.name()) } } } dd { (what) } } }
    };
    let rows =
        |rows: &[(char, &str)]| html! { @for &(key, what) in rows { (row(&[letter(key)], what)) } };
    html! {
        h2 { "How to play" }
        div.scrolls tabindex="0" {
            p.prose {
                "Click or tap where you want to go. Walk into people, doors and things to deal with them. "
                "The slip at the top says what to do next, and its needle points the way. "
                "Choose a portrait to equip, reload or train. The game saves itself after every move, and can always be rewound."
            }
            div.columns {
                section {
                    h3 { "On the map" }
                    dl.keys {
                        (row(&Key::ARROWS, "Walk"))
                        (rows(&[('C', "Character sheet (or 1 to 7)"), ('U', "Treat someone"), ('R', "Rest an hour"), ('L', "Look, then an arrow")]))
                        (rows(&[('T', "Talk, then an arrow"), ('S', "Quick save"), ('O', "Load the quick save")]))
                    }
                }
                section {
                    h3 { "In a fight" }
                    dl.keys {
                        (rows(&[('A', "Orders for everyone"), ('F', "Attack, then a group"), ('M', "Close in, then a group"), ('R', "Reload")]))
                        (rows(&[('J', "Clear a jam"), ('U', "Treat someone"), ('W', "Wait"), ('X', "Flee")]))
                    }
                }
                section {
                    h3 { "The page" }
                    dl.keys {
                        @for (key, _, what) in SHORTCUTS { (row(&[letter(key)], what)) }
                        (row(&[Key::ENTER], "Close a card, skip a scene"))
                        (row(&[Key::ESC], "Back"))
                    }
                }
            }
            p.aside { "Every menu shows its own keys. There is also a " a href="web/" { "classic page" } ", in the sixteen colours of 1988." }
        }
    }
}

fn warning(why: &str) -> Markup {
    html! {
        h2 { "Wait" }
        p.prose role="alert" { (why) }
        p.buttons {
            (button("", "Do it anyway", &Verb::Insist.into(), Some(letter('Y'))))
            (button("brass", "Hold back", &Verb::Close.into(), Some(letter('N'))))
        }
    }
}
