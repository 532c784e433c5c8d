//! The map of what has been explored, and the same in words.

use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::view::{Feature, Sight};
use dryfork_core::{Game, Mode, Place};
use maud::{Markup, html};
use web_sys::Element;

/// Such as `3 north, 5 west`, and the same in degrees from north.
pub(super) fn bearing(game: &Game, sight: &Sight) -> (String, i32) {
    let (east, south) = (sight.x - i16::from(game.place().x), sight.y - i16::from(game.place().y));
    let legs = [(-south, "north"), (south, "south"), (east, "east"), (-east, "west")];
    let legs: Vec<String> = legs
        .iter()
        .filter(|(steps, _)| *steps > 0)
        .map(|(steps, way)| format!("{steps} {way}"))
        .collect();
    let degrees = js_sys::Math::atan2(east.into(), (-south).into()).to_degrees() as i32;
    (if legs.is_empty() { "here".into() } else { legs.join(", ") }, degrees)
}

fn known_landmarks(view: &GameView) -> Vec<Sight> {
    let (game, goal) = (view.game(), view.markers().destination);
    let is_known = |sight: &Sight| {
        view.session.has_seen(Place { x: sight.x as u8, y: sight.y as u8, ..game.place() })
    };
    view.markers()
        .landmarks
        .iter()
        .copied()
        .filter(|sight| {
            is_known(sight) && sight.feature != Some(Feature::Loot) || goal == Some(*sight)
        })
        .collect()
}

/// For a screen reader: where the party is, which ways are open, and what it knows of nearby.
pub(crate) fn surroundings(view: &GameView) -> String {
    let (game, here) = (view.game(), view.game().place());
    let mut words = format!("{}, {}.", game.area().name, game.clock());
    for (way, across, down) in [("North", 0, -1), ("East", 1, 0), ("South", 0, 1), ("West", -1, 0)]
    {
        let sight = game.sight(i16::from(here.x) + across, i16::from(here.y) + down);
        words += &format!(
            " {way}: {}{}.",
            game.name_of(&sight),
            if sight.passable { "" } else { ", in the way" }
        );
    }
    for sight in known_landmarks(view).iter().take(8) {
        words += &format!(" {}: {}.", game.name_of(sight), bearing(game, sight).0);
    }
    view.session.shown_objective().map_or(words.clone(), |objective| {
        format!("{words} To do: {}", view.game().prose(&objective.text).line())
    })
}

/// Any more names than these would run into each other.
fn is_named_on_chart(sight: &Sight) -> bool {
    matches!(
        sight.feature,
        Some(Feature::Exit { .. } | Feature::Shop { .. } | Feature::Healer { .. } | Feature::Goal)
    )
}

pub(super) fn chart(view: &GameView, is_played: bool) -> Markup {
    let (game, here) = (view.game(), view.game().place());
    let pin = |class: &str, x: i16, y: i16| html! { span class={ "pin " (class) } style={ "--x:" (x) ";--y:" (y) } {} };
    let can_walk = *game.mode() == Mode::Map && is_played;
    html! {
        h2 { (game.area().name) }
        div.spread.scrolls {
            div.drawing style={ "--size:" (game.area().size()) } {
                canvas #chart data-art="chart 0" role="img" aria-label="The ground that the party has seen" {}
                @for sight in known_landmarks(view).iter().filter(|sight| is_named_on_chart(sight)) {
                    @let is_east = sight.x * 2 > game.area().size().into();
                    span.name.east[is_east] aria-hidden="true" style={ "--x:" (sight.x) ";--y:" (sight.y) } { (game.name_of(sight)) }
                }
                @if let Some(goal) = view.markers().destination { (pin("goal", goal.x, goal.y)) }
                (pin("party", here.x.into(), here.y.into()))
            }
            div.legend.scrolls {
                p.aside { "Choose a place, or any spot on the map, and the party walks there." }
                @for sight in known_landmarks(view) {
                    button.row type="button" disabled[!can_walk] data-do=(Command::WalkTo([sight.x, sight.y])) {
                        span.words { b { (game.name_of(&sight)) } small { (bearing(game, &sight).0) } }
                    }
                }
            }
        }
    }
}

/// The cell under a point of the chart.
pub(crate) fn chart_cell(view: &GameView, chart: &Element, [x, y]: [i32; 2]) -> [i16; 2] {
    let (bounds, size) = (chart.get_bounding_client_rect(), f64::from(view.game().area().size()));
    [f64::from(x) - bounds.left(), f64::from(y) - bounds.top()]
        .map(|along| (along / bounds.width() * size) as i16)
}
