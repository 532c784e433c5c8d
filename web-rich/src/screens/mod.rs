//! What each region of the page shows. Every function here only reads the [`App`].

mod chart;
mod creation;
mod dialogs;
mod endings;
mod games;
mod history;
mod hud;
mod keys;
mod orders;
mod panels;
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
pub(crate) use sheet::keys_back_to_sheet;

use crate::app::App;
use crate::dom;
use dryfork_core::Mode;
use dryfork_core::scene::MAX_TYPED;
use dryfork_formats::character::MAX_NAME;
use maud::{Markup, html};
use web_sys::HtmlInputElement;

pub(crate) fn regions(app: &App) -> [(&'static str, Markup); 16] {
    let shown = |is_shown: bool, draw: fn(&App) -> Markup| {
        if is_shown {
            draw(app)
        } else {
            html! {}
        }
    };
    let is_in_game = !app.is_at_title;
    let is_pictured = is_in_game && !app.is_text_view;
    let is_on_map = is_pictured && app.playback.is_none();
    let is_in_menu = is_on_map && *app.game().mode() != Mode::Map;
    let is_settled = !app.is_scene_playing();
    [
        ("#title", shown(app.is_at_title, title::title)),
        ("#place", shown(is_pictured, hud::place)),
        ("#objective", shown(is_on_map, hud::objective)),
        ("#tools", shown(is_in_game, hud::tools)),
        ("#signs", shown(is_on_map, signs::signs)),
        ("#log", shown(is_pictured && !is_in_menu, hud::log)),
        ("#recall", shown(is_pictured && !is_in_menu, hud::recall)),
        ("#party", shown(is_pictured, hud::party)),
        ("#commands", shown(is_on_map && app.watch.is_none(), hud::commands)),
        ("#orders", shown(is_pictured && app.watch.is_none(), orders::orders)),
        ("#transport", shown(is_in_game, transport::transport)),
        ("#text", shown(is_in_game && app.is_text_view, text::text_view)),
        ("#screen", shown(is_pictured && is_settled, screen)),
        ("#card", shown(is_pictured, dialogs::card)),
        ("#panel", panels::panel(app)),
        ("#toast", dialogs::toast(app)),
    ]
}

/// The screen of the engine's mode.
fn screen(app: &App) -> Markup {
    let screen = match *app.game().mode() {
        Mode::Map | Mode::Combat(_) => return html! {},
        Mode::Won => return endings::won(app),
        Mode::GameOver => return endings::defeat(app),
        Mode::Create(ref draft) => creation::creation(app, draft),
        Mode::Shop { list, step } => shop::shop(app, list, step),
        Mode::Sheet { who, step } => sheet::sheet(app, who, Some(step)),
        Mode::Use(step) => treatment::treatment(app, step),
        Mode::Confirm(question) => dialogs::question(app, question),
        // What leads up to a question is read first.
        Mode::Ask(_) if !app.cards.is_empty() => return html! {},
        Mode::Ask(ref asking) => scenes::question(app, [asking.stage.at.x, asking.stage.at.y]),
        Mode::Trainer { step, .. } => scenes::trainer(app, step),
        _ => dialogs::choices(app),
    };
    // In a replay, the screen is there to be looked at.
    html! { div.holder inert[app.watch.is_some()] { (screen) } }
}

/// Sets what changes too often to be in a region's HTML, as rewriting that would break a drag or
/// lose what is being typed.
pub(crate) fn fill_in(app: &App) {
    transport::fill_in(app);
    text::fill_in(app);
    volunteer::fill_in(app);
    dom::set_text(".remark", app.remark.as_deref().unwrap_or_default());
    app.cards.front().inspect(|card| type_card(card));
    if let (Some(typed), Some(field)) =
        (app.game().mode().typed(), dom::find::<HtmlInputElement>("#name"))
    {
        let most = if matches!(app.game().mode(), Mode::Create(_)) { MAX_NAME } else { MAX_TYPED };
        let agrees = field.value().chars().filter(char::is_ascii).take(most).eq(typed.chars());
        if !dom::has_focus("name") || !agrees {
            field.set_value(typed);
        }
    }
}
