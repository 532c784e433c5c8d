//! Warnings of demands that do not do what they seem to.

use dryfork_core::Area;
use dryfork_core::scene::{Act, Cue, Step, Test};

use super::unused::times_read;
use crate::diagnostic::Diagnostic;
use crate::outline::Demand;
use crate::{Code, Compiled};

const OR_SPARE: &str = "if that is meant, list the cell's `name` under `spare` in scenario.toml";

pub(super) fn find(Compiled { world, outline, .. }: &Compiled) -> Vec<Diagnostic> {
    let (mut warnings, reads) = (Vec::new(), times_read(world));
    for (area, map) in world.areas().zip(&outline.maps) {
        // A list of steps is compiled from its end.
        for demand in
            map.demands.iter().rev().filter(|demand| !outline.is_marked_spare(&demand.cell))
        {
            warnings.extend(says_too_soon(demand));
            warnings.extend(stops_nobody(demand, area, &reads));
        }
    }
    warnings
}

fn says_too_soon(Demand { kind, early_say, .. }: &Demand) -> Option<Diagnostic> {
    let warning = Diagnostic::warning(
        Code::EarlySay,
        format!("this is said before the `{kind}`, even if that fails"),
    );
    let advice =
        format!("give it a step of its own: after the `{kind}` to wait for it, or else before");
    Some(warning.at(Some(early_say.clone()?), advice))
}

/// On an open cell the party has arrived before the scene begins. So a demand there means nothing
/// unless meeting it gains something, or every way of not meeting it has a price.
fn stops_nobody(demand: &Demand, area: &Area, reads: &[usize; 256]) -> Option<Diagnostic> {
    let scene = area.steps_from(demand.open_scene?);
    let is_gain = |step: &Step| match step.act {
        _ if !is_price(step) => false,
        Act::Pay(_) | Act::Take(_) | Act::TakeSome(..) | Act::Enter => false,
        Act::Alter(alter) => alter.changes.iter().any(|change| !change.relative),
        Act::Change { at, .. } => at.is_some(),
        Act::Flag(flag, _) => {
            let own = scene.iter().filter(|step| step.act == Act::Test(Test::Flag(flag)));
            reads[usize::from(flag)] > own.count()
        }
        _ => true,
    };
    let after: Vec<_> = demand.passes.iter().flat_map(|&cue| area.steps_from(cue)).collect();
    // With no `fail`, it is only the condition for some words.
    let is_remark = demand.kind == "need" && demand.fail.is_end() && after.iter().any(is_spoken);
    if demand.kind == "recruit" || is_remark || after.iter().any(is_gain) {
        return None;
    }
    let is_free = |cue: Cue| !area.steps_from(cue).iter().any(is_price);
    let can_be_left = |step: &Step| {
        step.asks()
            && is_free(step.fail)
            && area.steps_from(step.cue).iter().any(|later| later.cue == demand.cue)
    };
    let how = match (scene.iter().any(can_be_left), is_free(demand.fail)) {
        (true, _) => "presses Esc at the question",
        (_, true) => "fails it",
        _ => return None,
    };
    let what = format!("this `{}` is on an open cell, so a party that {how} walks on", demand.kind);
    let advice =
        "to bar the way, give the cell `wall = true`, and end its scene with { enter = true }";
    Some(
        Diagnostic::warning(Code::StopsNobody, what)
            .at(Some(demand.spot.clone()), advice)
            .at(None, OR_SPARE),
    )
}

fn is_spoken(step: &Step) -> bool {
    step.say != 0 || matches!(step.act, Act::Line(_))
}

fn is_price(step: &Step) -> bool {
    !step.asks() && !matches!(step.act, Act::Say | Act::Line(_) | Act::Reply(_) | Act::Test(_))
}
