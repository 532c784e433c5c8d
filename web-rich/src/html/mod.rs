//! What each region of the page shows. Every function here only reads.

mod chart;
mod creation;
mod dialogs;
mod endings;
mod history;
mod hud;
mod keys;
mod orders;
mod panels;
mod plot;
mod saves;
mod scenes;
mod sheet;
mod shop;
mod signs;
mod skills;
mod text;
mod title;
mod transport;
mod treatment;
mod volunteer;
mod widgets;

pub(crate) use chart::{chart_cell, surroundings};
pub(crate) use dialogs::type_card;

use crate::app::App;
use crate::dom;
use crate::game_view::GameView;
use crate::panel::Panel;
use crate::screen::{Play, Screen};
use crate::shell::Shell;
use dryfork_core::Mode;
use dryfork_core::scene::MAX_TYPED;
use dryfork_formats::character::MAX_NAME;
use maud::{Markup, html};
use web_sys::HtmlInputElement;

type Regions = Vec<(&'static str, Markup)>;

pub(crate) fn regions(App { screen, shell, world, .. }: &App) -> Regions {
    let mut regions = match screen {
        Screen::Title(title) => vec![("#title", title::title(title, world))],
        Screen::Play(play) => game(&play.view, Some(play), shell),
        Screen::Watch(watch) => {
            [game(&watch.view, None, shell), vec![("#transport", transport::transport(watch))]]
                .concat()
        }
    };
    regions.extend(
        shell.panel.iter().map(|panel| ("#panel", panels::panel(panel, screen, &shell.settings))),
    );
    regions.extend(shell.toast.iter().map(|toast| ("#toast", dialogs::toast(toast))));
    regions
}

/// A game that is only watched has no `play`.
fn game(view: &GameView, play: Option<&Play>, shell: &Shell) -> Regions {
    let is_played = play.is_some();
    let mut regions = vec![("#tools", hud::tools(shell.is_text_view))];
    if shell.is_text_view {
        regions.push(("#text", text::text_view(view, is_played)));
        return regions;
    }
    regions.extend([
        ("#place", hud::place(view)),
        ("#party", hud::party(view)),
        ("#card", dialogs::card(view)),
    ]);
    let is_on_map = view.playback.is_none() && *view.game().mode() == Mode::Map;
    if is_on_map {
        regions.push(("#objective", hud::objective(view, is_played)));
        regions.push(("#signs", signs::signs(view, play.and_then(|play| play.hover))));
    }
    if is_on_map || view.playback.is_some() {
        regions.extend([("#log", hud::log(view, is_played)), ("#recall", hud::recall())]);
    }
    if is_played {
        regions.push(if is_on_map {
            ("#commands", hud::commands(view.game()))
        } else {
            ("#orders", orders::orders(view))
        });
    }
    if !view.is_scene_playing() {
        regions.push(("#screen", menu(view, is_played)));
    }
    regions
}

/// What the engine's mode asks, or tells.
fn menu(view: &GameView, is_played: bool) -> Markup {
    let menu = match *view.game().mode() {
        Mode::Map | Mode::Combat(_) => return html! {},
        Mode::Won => return endings::won(view, is_played),
        Mode::GameOver => return endings::defeat(view, is_played),
        Mode::Create(ref draft) => creation::creation(view, draft),
        Mode::Shop { list, step } => shop::shop(view, list, step),
        Mode::Sheet { who, step } => sheet::open_sheet(view, who, step),
        Mode::Use(step) => treatment::treatment(view, step),
        Mode::Confirm(question) => dialogs::question(view, question),
        // What leads up to a question is read first.
        Mode::Ask(_) if !view.cards.is_empty() => return html! {},
        Mode::Ask(ref asking) => scenes::question(view, [asking.stage.at.x, asking.stage.at.y]),
        Mode::Quests => plot::quests(view),
        Mode::Items => plot::items(view.game()),
        Mode::Perks(_) | Mode::Difficulty => plot::offers(view.game()),
        Mode::Trainer { step, .. } => scenes::trainer(view, step),
        _ => dialogs::choices(view.game()),
    };
    // In a replay, a menu is there to be looked at.
    html! { div.holder inert[!is_played] { (menu) } }
}

/// Sets what changes too often to be in a region's HTML, as rewriting that would break a drag or
/// lose what is being typed.
pub(crate) fn fill_in(screen: &Screen, shell: &Shell) {
    let Some(view) = screen.view() else { return };
    if let Screen::Watch(watch) = screen {
        transport::fill_in(watch);
    }
    if shell.is_text_view {
        text::fill_in(view);
    }
    if let Some(Panel::Volunteer { index, .. }) = shell.panel {
        volunteer::fill_in(view, index);
    }
    if let Some(card) = view.cards.front() {
        type_card(card);
    }
    dom::set_text(".remark", view.log.remark.as_deref().unwrap_or_default());
    if let Some((typed, field)) =
        view.game().mode().typed().zip(dom::find::<HtmlInputElement>("#name"))
    {
        let most = if matches!(view.game().mode(), Mode::Create(_)) { MAX_NAME } else { MAX_TYPED };
        let agrees = field.value().chars().filter(char::is_ascii).take(most).eq(typed.chars());
        if !dom::has_focus("name") || !agrees {
            field.set_value(typed);
        }
    }
}
