//! The way to an objective through every map: which cell of this one to make for next.
//!
//! The search takes the cells as they now are. It goes through a fight, a lock or a scene only
//! where there is no way round, and the first such thing is then what the party must deal with.

use super::{Feature, Sight};
use crate::hook::{HookKind, Lock};
use crate::notes::Objective;
use crate::scene::{Act, Step};
use crate::{Game, Key, Place};
use dryfork_formats::map::{Cell, Record, Tail, Transition, class};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// What something in the way costs, in steps. It is more than any way round.
const OBSTACLE: u64 = 1 << 24;
/// What is opened from somewhere else is the last resort.
const SHUT: u64 = 64 * OBSTACLE;

/// How many doors that open other doors are followed.
const MAX_ERRANDS: usize = 4;

/// A change that a lock or a scene can make to a cell.
#[derive(Clone, Copy)]
struct Opening {
    by: Place,
    to: Cell,
}

/// What a step towards a cell can come to.
struct Passage {
    cost: u64,
    lands: Place,
}

impl Game {
    /// The cell of this map to walk to or into next, on the way to `objective`: its own place, an
    /// exit, or what is in the way. There is none if the objective has no place that can be reached.
    pub fn lead_to(&self, objective: &Objective) -> Option<Sight> {
        let openings = self.openings();
        let mut way = self.way(&self.places_of(objective), &openings)?;
        for _ in 0..MAX_ERRANDS {
            let Some(&(shut, _)) = way.iter().find(|&&(_, cost)| cost >= SHUT) else { break };
            let openers = openings.get(&shut).into_iter().flatten().map(|opening| opening.by);
            let Some(errand) = self.way(&openers.collect::<Vec<_>>(), &openings) else { break };
            way = errand;
        }
        let is_plain = |pair: &[(Place, u64)]| {
            pair[0].1 < OBSTACLE
                && !matches!(self.feature_at(pair[0].0), Some(Feature::Exit { .. }))
        };
        let (next, _) = way[way.windows(2).take_while(|pair| is_plain(pair)).count()];
        let sight = self.sight(next.x.into(), next.y.into());
        // Underfoot, only a shop or a scene has more to give.
        let is_spent = next == self.place()
            && !matches!(sight.feature, Some(Feature::Shop { .. } | Feature::Scene));
        (!is_spent).then_some(sight)
    }

    fn feature_at(&self, at: Place) -> Option<Feature> {
        self.feature(at, self.cell_at(at)?)
    }

    /// Where an objective points. Without a place of its own, wherever it would be done.
    fn places_of(&self, objective: &Objective) -> Vec<Place> {
        let world = self.world();
        let named = objective.at.or(objective.until_changed).map(Place::from);
        if let Some(place) = named.filter(|&place| world.has_cell(place)) {
            return vec![place];
        }
        let is_last = world.notes().objectives.last() == Some(objective);
        let does_it = |at: &Place| {
            let wins = |step: &Step| matches!(step.act, Act::End { won: true, .. });
            objective.until_visited == Some(at.location)
                || is_last && self.feature_at(*at) == Some(Feature::Goal)
                || is_last && self.steps_at(*at).iter().any(wins)
        };
        world.areas().flat_map(|area| area.places()).filter(does_it).collect()
    }

    fn steps_at(&self, at: Place) -> Vec<Step<'_>> {
        let area = self.world().area_of(at);
        let scene = self.cell_at(at).and_then(|cell| area.scene(cell));
        scene.map_or(Vec::new(), |scene| area.steps_from(scene.first))
    }

    /// Every cell that something can still change.
    fn openings(&self) -> BTreeMap<Place, Vec<Opening>> {
        let mut openings = BTreeMap::<Place, Vec<Opening>>::new();
        let cell_of = |Tail { class, action }| Cell { class, action, image: 0 };
        for area in self.world().areas() {
            for hook in &area.hooks {
                let by = Place { location: area.location, x: hook.x, y: hook.y };
                if let HookKind::Lock(Lock { remote: Some(remote), .. }) = hook.kind
                    && self.feature_at(by) == Some(Feature::Lock)
                {
                    let to = cell_of(Tail { class: remote.new_class, action: remote.new_action });
                    let at = Place { x: remote.x, y: remote.y, ..by };
                    openings.entry(at).or_default().push(Opening { by, to });
                }
            }
            for by in area.places().filter(|_| !area.scenes.is_empty()) {
                let mut add = |at, to| openings.entry(at).or_default().push(Opening { by, to });
                for step in self.steps_at(by) {
                    match step.act {
                        Act::Enter => add(by, cell_of(Tail { class: class::OPEN, action: 0 })),
                        Act::Change { at, to } => add(at.unwrap_or(by), to),
                        Act::Alter(alter) => {
                            for change in &alter.changes {
                                let [x, y] = if change.relative { [by.x, by.y] } else { [0, 0] };
                                let (x, y) = (x.wrapping_add(change.x), y.wrapping_add(change.y));
                                add(Place { x, y, ..by }, cell_of(change.tail));
                            }
                        }
                        _ => {}
                    }
                }
            }
        }
        openings
    }

    /// The cheapest way to any of `goals`: each cell that is stepped towards, with its cost.
    fn way(
        &self,
        goals: &[Place],
        openings: &BTreeMap<Place, Vec<Opening>>,
    ) -> Option<Vec<(Place, u64)>> {
        let start = self.place();
        if goals.contains(&start) {
            return Some(vec![(start, 0)]);
        }
        let mut is_goal = PlaceMap::default();
        for &goal in goals {
            *is_goal.entry(goal) = true;
        }
        // For each place stood on: the one before it, the cell between them, and that cell's cost.
        let mut came = PlaceMap::<Option<(Place, Place, u64)>>::default();
        let mut frontier = BinaryHeap::from([Reverse((0, start, (start, start, 0)))]);
        while let Some(Reverse((total, at, step))) = frontier.pop() {
            if came.entry(at).is_some() {
                continue;
            }
            *came.entry(at) = Some(step);
            if *is_goal.entry(at) {
                let before =
                    |&(from, ..): &(Place, _, _)| came.entry(from).filter(|_| from != start);
                let steps = std::iter::successors(Some(step), before);
                let mut way: Vec<_> = steps.map(|(_, through, cost)| (through, cost)).collect();
                way.reverse();
                return Some(way);
            }
            for (next, cell) in self.neighbours(at) {
                let mut offer = |Passage { cost, lands }| {
                    if came.entry(lands).is_none() {
                        frontier.push(Reverse((total + cost, lands, (at, next, cost))));
                    }
                };
                if *is_goal.entry(next) {
                    offer(Passage { cost: 1, lands: next });
                    continue;
                }
                self.passages(next, cell, &mut offer);
                for &Opening { by, to } in openings.get(&next).into_iter().flatten() {
                    let toll = if by == next { OBSTACLE } else { SHUT };
                    self.passages(next, to, &mut |way| offer(Passage { cost: toll, ..way }));
                }
            }
        }
        None
    }

    fn neighbours(&self, at: Place) -> impl Iterator<Item = (Place, Cell)> {
        Key::ARROWS.into_iter().filter_map(move |arrow| {
            let [across, down] = arrow.direction()?.map(|along| along as i8);
            let (x, y) = (at.x.checked_add_signed(across)?, at.y.checked_add_signed(down)?);
            let next = Place { x, y, ..at };
            Some((next, self.cell_at(next)?))
        })
    }

    /// Offers each way through `cell`, were it at `at`.
    fn passages(&self, at: Place, cell: Cell, offer: &mut dyn FnMut(Passage)) {
        let area = self.world().area_of(at);
        let beyond = |exit: &Transition| match exit.location {
            // On any other map, it leads only to where the search came from.
            Transition::PREVIOUS => Some(self.play.state.previous).filter(|&previous| {
                at.location == self.place().location && self.world().has_cell(previous)
            }),
            _ => self.world().destination(exit, at),
        };
        // A scene that leads away may ask for anything, so a fight or two is the surer way.
        if let Some(scene) = area.scene(cell) {
            for step in area.steps_from(scene.first) {
                if let Act::Exit(exit) = step.act
                    && let Some(lands) = beyond(exit)
                {
                    offer(Passage { cost: 4 * OBSTACLE, lands });
                }
            }
        } else if let Some(Record::Transition(exit)) = area.record(cell) {
            if let Some(lands) = beyond(exit) {
                offer(Passage { cost: 1, lands });
            }
            return;
        }
        let cost = match self.feature(at, cell) {
            Some(Feature::Lock | Feature::Recruit { .. }) => 2 * OBSTACLE,
            Some(Feature::Barrier) => SHUT,
            _ if area.blocks(cell) => return,
            None | Some(Feature::Note) => 1,
            Some(_) => OBSTACLE,
        };
        offer(Passage { cost, lands: at });
    }
}

/// A value for each cell of each map. A map takes no room until it is touched.
#[derive(Default)]
struct PlaceMap<T>(Vec<Vec<T>>);

impl<T: Clone + Default> PlaceMap<T> {
    fn entry(&mut self, Place { location, x, y }: Place) -> &mut T {
        const LONGEST_SIDE: usize = 64;
        self.0.resize(self.0.len().max(usize::from(location) + 1), Vec::new());
        let cells = &mut self.0[usize::from(location)];
        cells.resize(LONGEST_SIDE * LONGEST_SIDE, T::default());
        &mut cells[usize::from(y) * LONGEST_SIDE + usize::from(x)]
    }
}
