//! The page's own panels: the journal, hints, settings and warnings.

use super::widgets::{button, close_button, option, paper, prose, runs};
use super::{chart, history, keys, saves, sheet, volunteer};
use crate::command::Command;
use crate::game_view::GameView;
use crate::host;
use crate::panel::Panel;
use crate::screen::Screen;
use crate::settings::{Setting, Settings};
use crate::solver::Hints;
use maud::{Markup, html};

pub(super) fn panel(panel: &Panel, screen: &Screen, chosen: &Settings) -> Markup {
    let is_played = matches!(screen, Screen::Play(_));
    let (class, name, content) = match (panel, screen.view()) {
        (&Panel::Sheet(who), Some(view)) => return sheet::sheet_to_read(view, who, is_played),
        (&Panel::Journal(open_at), Some(view)) => ("journal", "Journal", journal(view, open_at)),
        (Panel::Chart, Some(view)) => ("chart", "Map", chart::chart(view, is_played)),
        (&Panel::Volunteer { index, is_sure }, Some(view)) => {
            ("creation wide", "Change a volunteer", volunteer::volunteer(view, index, is_sure))
        }
        (Panel::Sheet(_) | Panel::Journal(_) | Panel::Chart | Panel::Volunteer { .. }, None) => {
            return html! {};
        }
        (Panel::History(lines), _) => ("history", "Messages", history::history(lines)),
        (&Panel::Keys { waiting, is_refused }, _) => {
            ("help", "Keys", keys::keys(waiting, is_refused))
        }
        (Panel::Saves(list), _) => ("games", "Saves", saves::saves(list, screen)),
        (Panel::Link(link), _) => ("question", "A link to this game", saves::link(link)),
        (Panel::Hint(hints), _) => ("question", "A hint", hint(hints)),
        (Panel::Settings, _) => ("settings", "Settings", settings(chosen)),
        (Panel::Help, _) => ("help", "Help", keys::help()),
        (Panel::Warning(why, anyway), _) => ("question warning", "Warning", warning(why, anyway)),
    };
    paper(class, name, &html! { (content) (close_button("Close", &Command::Close)) })
}

fn journal(view: &GameView, open_at: Option<u16>) -> Markup {
    let pages = view.session.journal();
    let open = open_at.or(pages.last().copied()).and_then(|n| view.world().paragraph(n));
    html! {
        h2 { "Journal" }
        div class={ "spread scrolls at-" (open.map_or(0, |open| open.n)) } {
            @if let Some(objective) = view.session.shown_objective() { p.todo { b { "To do: " } (runs(&view.game().prose(&objective.text))) } }
            article.page { @if let Some(paragraph) = open { h3 { (paragraph.heading()) } (prose(view.game(), &paragraph.text)) } }
            nav.rows aria-label="Pages" {
                @for paragraph in pages.iter().rev().filter_map(|&n| view.world().paragraph(n)) {
                    button.row type="button" aria-pressed=(open == Some(paragraph)) data-do=(Command::Journal(Some(paragraph.n))) { (paragraph.heading()) }
                }
            }
        }
    }
}

fn hint(Hints { all, shown, .. }: &Hints) -> Markup {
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
            @if all.as_ref().is_some_and(|all| all.len() > *shown) { (button("", "Tell me more", &Command::Hint, Some("N"))) }
            (button("brass", "Go on", &Command::Close, Some("Esc")))
        }
    }
}

fn settings(chosen: &Settings) -> Markup {
    html! {
        h2 { "Settings" }
        div.scrolls {
            @for setting in Setting::ALL {
                fieldset {
                    legend { (setting.label()) }
                    @for (value, label) in (0..).zip(setting.options()) {
                        (option(label, chosen.get(setting) == value, &Command::Set(setting, value)))
                    }
                }
            }
            fieldset { legend { "Keys" } (keys::presets()) (button("", "Change keys", &Command::Rebind(None), None)) }
            @if host::has_full_screen() {
                fieldset { legend { "Screen" } (option("Full screen", host::is_full_screen(), &Command::FullScreen)) }
            }
        }
    }
}

fn warning(why: &str, anyway: &Command) -> Markup {
    html! {
        h2 { "Wait" }
        div.scrolls { p.prose role="alert" { (why) } }
        p.buttons {
            (button("", "Do it anyway", anyway, Some("Y")))
            (button("brass", "Hold back", &Command::Close, Some("N")))
        }
    }
}
