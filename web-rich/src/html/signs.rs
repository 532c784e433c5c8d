//! Labels that float over the map: what is near, what is pointed at, and where to go next.

use crate::game_view::GameView;
use dryfork_core::view::{Feature, Sight};
use maud::{Markup, html};

/// How many steps away a landmark gets its label.
const NEAR: u16 = 9;

pub(super) fn signs(view: &GameView, hover: Option<[i16; 2]>) -> Markup {
    let game = view.game();
    let goal = view.markers().destination;
    let pointed_at = hover.map(|[x, y]| game.sight(x, y));
    let pointed_at =
        pointed_at.filter(|sight| sight.feature.is_some_and(|feature| feature != Feature::Note));
    // Loot is left for the player to notice.
    let is_signed = |sight: &Sight| {
        (1..=NEAR).contains(&game.distance_to(sight)) && sight.feature != Some(Feature::Loot)
    };
    let mut signed: Vec<Sight> =
        view.markers().landmarks.iter().copied().filter(is_signed).collect();
    for sight in [goal, pointed_at].into_iter().flatten() {
        signed.retain(|other| {
            other.feature != sight.feature
                || other.x.abs_diff(sight.x) + other.y.abs_diff(sight.y) > 2
        });
        signed.push(sight);
    }
    // From inside a shop its sign would only hide the keeper.
    signed.retain(|sight| {
        !matches!(sight.feature, Some(Feature::Shop { .. })) || game.distance_to(sight) > 2
    });
    html! {
        span.leader style={ "--x:" (game.place().x) ";--y:" (game.place().y) } {}
        @for sight in &signed {
            @let is_danger = matches!(sight.feature, Some(Feature::Fight { friendly: false, .. }));
            @let is_close = Some(*sight) == pointed_at || game.distance_to(sight) <= 2;
            span.sign.goal[Some(*sight) == goal].danger[is_danger] style={ "--x:" (sight.x) ";--y:" (sight.y) } {
                (game.name_of(sight))
                @if let Some(prospect) = game.lock_prospect(sight).filter(|_| is_close) { small { (prospect) } }
            }
        }
    }
}
