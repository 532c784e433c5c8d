//! The report of a simulation: one page, with no script in it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dryfork_charts as charts;
use dryfork_core::{Place, World, probe};
use dryfork_solver::simulation::{Fate, Habit, Policy, STEPS_TO_A_SAMPLE, Sample, Tally};
use maud::{Markup, html};

use super::fights::Results;

const STYLE: &str = "
.careful { color: var(--first); }
.careless { color: var(--second); }
polyline.careless { stroke-dasharray: 7 4; }";

/// A line ends where fewer than one game in this many is still going.
const THINNEST: u64 = 20;

pub(super) fn share(part: u64, whole: u64) -> String {
    format!("{:.1}%", 100.0 * mean(part, whole))
}

pub(super) fn mean(sum: u64, count: u64) -> f64 {
    sum as f64 / count.max(1) as f64
}

/// Whether [`page`] made these bytes.
pub(super) fn is_page(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.contains(": simulation</title>") && text.contains("<p>Each player took the scenario")
}

pub(super) fn page(
    world: &World,
    results: &[(Habit, Tally)],
    placed: &[Results],
    first_seed: u32,
) -> String {
    let body = html! {
        h1 { (world.title()) }
        p {
            "Each player took the scenario's party, with seeds from " (first_seed) ". The careful one shops, "
            "recruits, rests and runs from fights that look lost. The careless one walks straight on."
        }
        h2 { "Wins" }
        .pair { @for (habit, tally) in results { (wins(*habit, tally)) } }
        h2 { "How games end, and where parties die" }
        .pair { @for (habit, tally) in results { (fates(world, *habit, tally)) } }
        h2 { "Fights" }
        @for (habit, tally) in results { (fights(world, *habit, tally)) }
        @if !placed.is_empty() {
            h2 { "Each fight by itself" }
            p { "The share that is won, with the party that the careful player brings, well and rested. The planner looks ahead, and the rest are fixed habits." }
            (placed_fights(placed))
        }
        h2 { "Over time" }
        p { "Means over the games that are still going. The careless player's line is dashed." }
        .pair {
            (over_time("Coins", results, |sample| mean(sample.coins, sample.games)))
            (over_time("Level", results, |sample| mean(sample.levels, sample.members)))
        }
    };
    charts::page(&format!("{}: simulation", world.title()), STYLE, body)
}

fn wins(habit: Habit, tally: &Tally) -> Markup {
    let wins = tally.wins();
    html! {
        section {
            h3 class=(habit.name()) { (habit.name()) }
            p class={ "headline " (habit.name()) } { (share(wins, tally.games)) }
            p {
                (wins) " of " (tally.games) " won"
                @if wins > 0 { ", in " (tally.steps_to_win / wins) " steps on average" }
                "."
            }
        }
    }
}

fn fates(world: &World, habit: Habit, tally: &Tally) -> Markup {
    // Cells of one name, such as those of one hazard, make one row.
    let mut rows = BTreeMap::new();
    for (&fate, &(count, seed)) in &tally.fates {
        let row = rows
            .entry((!matches!(fate, Fate::Won(_)), fate_in_words(world, fate)))
            .or_insert((0, seed));
        *row = (row.0 + count, row.1.min(seed));
    }
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_key(|&((is_loss, _), (count, _))| (is_loss, Reverse(count)));
    html! {
        section {
            h3 class=(habit.name()) { (habit.name()) }
            table {
                tr { th { "End" } th { "Games" } th { "First seed" } }
                @for ((_, words), (count, seed)) in rows {
                    tr {
                        td { (words) }
                        td { (charts::bar(habit.name(), mean(count, tally.games), &share(count, tally.games))) }
                        td { (seed) }
                    }
                }
            }
        }
    }
}

fn fights(world: &World, habit: Habit, tally: &Tally) -> Markup {
    let fights = || tally.fights.values();
    let longest = fights().map(|fight| mean(fight.rounds, fight.fought)).fold(1.0, f64::max);
    let dearest = fights().map(|fight| mean(fight.damage, fight.fought)).fold(1.0, f64::max);
    let bar =
        |value: f64, most: f64| charts::bar(habit.name(), value / most, &format!("{value:.1}"));
    html! {
        h3 class=(habit.name()) { (habit.name()) }
        table {
            tr { @for heading in ["Fight", "In a game", "Rounds", "Damage taken", "Felled", "Fled", "Lost"] { th { (heading) } } }
            @for (&(place, monster), fight) in &tally.fights {
                tr {
                    td { (fight_in_words(world, place, monster)) }
                    td { (format!("{:.2}", mean(fight.fought, tally.games))) }
                    td { (bar(mean(fight.rounds, fight.fought), longest)) }
                    td { (bar(mean(fight.damage, fight.fought), dearest)) }
                    td { (format!("{:.2}", mean(fight.felled, fight.fought))) }
                    td { (share(fight.fled, fight.fought)) }
                    td { (share(fight.lost, fight.fought)) }
                }
            }
        }
    }
}

fn placed_fights(placed: &[Results]) -> Markup {
    html! {
        table {
            tr { th { "Fight" } @for (policy, _) in &placed[0].bouts { th { (policy.name()) } } th { "The planner's rounds" } }
            @for Results { fight, bouts } in placed {
                tr {
                    td { (fight.name) @if fight.is_boss { " (boss)" } }
                    @for (_, bouts) in bouts { td { (share(bouts.won, bouts.fought)) } }
                    @for (_, bouts) in bouts.iter().filter(|(policy, _)| *policy == Policy::Planner) { td { (format!("{:.1}", mean(bouts.rounds, bouts.fought))) } }
                }
            }
        }
    }
}

fn over_time(title: &str, results: &[(Habit, Tally)], value: fn(&Sample) -> f64) -> Markup {
    let line = |(habit, tally): &(Habit, Tally)| {
        let samples =
            tally.samples.iter().take_while(|sample| sample.games * THINNEST >= tally.games);
        let steps = (0..).map(|index| f64::from(index * STEPS_TO_A_SAMPLE));
        (habit.name(), steps.zip(samples.map(value)).collect())
    };
    charts::lines(title, "steps", 1.0, &results.iter().map(line).collect::<Vec<_>>())
}

pub(super) fn fate_in_words(world: &World, fate: Fate) -> String {
    let title = |n| world.paragraph(n).map(|paragraph| paragraph.heading()).unwrap_or_default();
    match fate {
        Fate::Won(Some(ending)) => format!("Won: {}", title(ending)),
        Fate::Won(None) => "Won".into(),
        Fate::Lost(ending) => format!("Lost: {}", title(ending)),
        Fate::Beaten(place, monster) => {
            format!("Beaten: {}", fight_in_words(world, place, monster))
        }
        Fate::Fell(place) => format!("Fell: {}", place_in_words(world, place)),
        Fate::GaveUp(location) => {
            format!("Gave up in {}", world.area(location).map_or("", |area| &area.name))
        }
        _ => "Ended".into(),
    }
}

fn fight_in_words(world: &World, place: Place, monster: u8) -> String {
    let monster =
        world.area(place.location).and_then(|area| area.monsters.get(usize::from(monster)));
    format!("{} ({})", place_in_words(world, place), monster.map_or("", |monster| &monster.name))
}

fn place_in_words(world: &World, place: Place) -> String {
    let Some(area) = world.area(place.location) else { return String::new() };
    match probe::label(area, place) {
        _ if place.x == Tally::ANYWHERE => format!("By chance, {}", area.name),
        Some(label) => format!("{label}, {}", area.name),
        None => format!("[{}, {}] of {}", place.x, place.y, area.name),
    }
}
