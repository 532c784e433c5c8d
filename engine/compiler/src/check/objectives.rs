//! Warnings of objectives that hide others. The one shown is the first after the last that is done.

use dryfork_core::notes::Objective;
use dryfork_core::{Event, Game, ItemId};
use dryfork_solver::{SolveOptions, Verdict};

use crate::diagnostic::Diagnostic;
use crate::{Code, Compiled};

pub(super) fn find(Compiled { world, outline, .. }: &Compiled, game: &Game) -> Vec<Diagnostic> {
    let (objectives, spots) = (&world.notes().objectives, &outline.objectives);
    let spot = |index: usize| spots.get(index).cloned();
    if spots.len() < 2 {
        return Vec::new();
    }
    let last = spots.len() - 1;
    if let Some(endless) = objectives[..last].iter().position(|objective| !has_end(objective)) {
        let what = match has_end(&objectives[endless + 1]) {
            true => "this objective is never shown, and once it is done it hides the one before",
            false => "this objective is never shown",
        };
        let warning =
            Diagnostic::warning(Code::HiddenObjective, what).at(spot(endless + 1), "move it up");
        return vec![warning.at(spot(endless), "this has no `until`, so it belongs at the end")];
    }
    if has_end(&objectives[last]) && is_optional(&objectives[last], game) {
        let what = "the game can be won without this objective, and once it is done it hides all the others";
        let advice = "move it up, and end the list with what wins the game";
        return vec![Diagnostic::warning(Code::HiddenObjective, what).at(spot(last), advice)];
    }
    Vec::new()
}

fn has_end(objective: &Objective) -> bool {
    objective.until_item.is_some()
        || objective.until_changed.is_some()
        || objective.until_paragraph.is_some()
        || objective.until_visited.is_some()
}

/// Whether the solver wins without ever doing it.
fn is_optional(objective: &Objective, start: &Game) -> bool {
    let Verdict::Won(solution) = dryfork_solver::solve(start, SolveOptions::default()) else {
        return false;
    };
    let endings = dryfork_solver::endings(start.world());
    let mut game = start.clone();
    let is_done = |game: &Game| {
        let carries = |item| game.party().members().iter().any(|one| one.carries(ItemId(item)));
        objective.until_item.is_some_and(carries)
            || objective.until_changed.is_some_and(|place| game.has_changed(place.into()))
            || objective
                .until_paragraph
                .is_some_and(|n| game.events().contains(&Event::Paragraph { n }))
            || objective.until_visited == Some(game.place().location)
    };
    !objective.until_paragraph.is_some_and(|n| endings.contains(&n))
        && !solution.keys().any(|key| {
            game.press(key);
            is_done(&game)
        })
}
