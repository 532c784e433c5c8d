//! The page's own panels: the journal, hints, settings and warnings.

use super::widgets::{button, close_button, option, paper};
use super::{chart, games, history, keys, sheet, volunteer};
use crate::app::{App, Panel};
use crate::command::{Command, Verb, letter};
use crate::hint::Hints;
use crate::host;
use crate::settings::Setting;
use dryfork_core::Key;
use maud::{Markup, html};

pub(super) fn panel(app: &App) -> Markup {
    let (class, name, content) = match &app.panel {
        None => return html! {},
        Some(Panel::Sheet(slot)) => return sheet::sheet(app, *slot, None),
        Some(Panel::Journal(open_at)) => ("journal", "Journal", journal(app, *open_at)),
        Some(Panel::Chart) => ("chart", "Map", chart::chart(app)),
        Some(Panel::History(lines)) => ("history", "Messages", history::history(lines)),
        Some(Panel::Keys(waiting)) => ("help", "Keys", keys::keys(*waiting)),
        &Some(Panel::Volunteer { index, is_sure }) => {
            ("creation wide", "Change a volunteer", volunteer::volunteer(app, index, is_sure))
        }
        Some(Panel::Games(doomed)) => ("games", "Saves", games::games(app, *doomed)),
        Some(Panel::Link(link)) => ("question", "A link to this game", games::link(link)),
        Some(Panel::Hint(hints)) => ("question", "A hint", hint(hints)),
        Some(Panel::Settings) => ("settings", "Settings", settings(app)),
        Some(Panel::Help) => ("help", "Help", keys::help()),
        Some(Panel::Warning(_, why)) => ("question warning", "Warning", warning(why)),
    };
    paper(class, name, &html! { (content) (close_button("Close", &Verb::Close.into())) })
}

fn journal(app: &App, open_at: Option<u16>) -> Markup {
    let pages = app.session.journal();
    let open = open_at.or(pages.last().copied()).and_then(|n| app.world().paragraph(n));
    html! {
        h2 { "Journal" }
        div class={ "spread scrolls at-" (open.map_or(0, |open| open.n)) } {
            @if let Some(objective) = app.session.shown_objective() { p.todo { b { "To do: " } (objective.text) } }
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
                Some([]) => p.bad { "The hints could not be fetched. They need a network the first time." },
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
                    @for (value, label) in (0..).zip(setting.options()) {
                        (option(label, app.settings.get(setting) == value, &Command::Set(setting, value)))
                    }
                }
            }
            fieldset { legend { "Keys" } (keys::presets()) (button("", "Change keys", &Verb::Keys.into(), None)) }
            @if host::has_full_screen() {
                fieldset { legend { "Screen" } (option("Full screen", host::is_full_screen(), &Verb::FullScreen.into())) }
            }
        }
    }
}

fn warning(why: &str) -> Markup {
    html! {
        h2 { "Wait" }
        div.scrolls { p.prose role="alert" { (why) } }
        p.buttons {
            (button("", "Do it anyway", &Verb::Insist.into(), Some(letter('Y'))))
            (button("brass", "Hold back", &Verb::Close.into(), Some(letter('N'))))
        }
    }
}
