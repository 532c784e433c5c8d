//! What each cell can ever be to the story, and the stretches of ground between those that matter.

use crate::graph::neighbours;
use dryfork_core::hook::HookKind;
use dryfork_core::plot::Trigger;
use dryfork_core::probe::{self, map};
use dryfork_core::scene::{Act, Cue, Step, Test};
use dryfork_core::{Area, Place, World};
use map::{Alter, Cell, Record, Tail, class};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// No cell's tails lead through more records than this.
const LONGEST_CHAIN: usize = 65;

/// The most cells whose distances are remembered.
const MAX_REMEMBERED: usize = 8 << 20;

pub(super) const OPEN: Tail = Tail { class: class::OPEN, action: 0 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::exhaustive) enum Role {
    Ground,
    Wall,
    /// It does something, as a cell of this class and action.
    Active(Tail),
}

/// How a map's random encounters bear on the story.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wandering {
    Idle,
    /// With luck, any of them is missed.
    ByChance,
    Certain,
}

pub(in crate::exhaustive) struct Terrain {
    /// By location.
    wandering: Vec<Wandering>,
    /// The roles of each cell that is not always ground or always wall. The first is how it begins.
    sites: FxHashMap<Place, Vec<Role>>,
    /// For each cell of ground, the first cell of its stretch.
    stretches: FxHashMap<Place, Place>,
    distances: RefCell<FxHashMap<Place, Rc<FxHashMap<Place, u32>>>>,
}

pub(super) fn cell(Tail { class, action }: Tail) -> Cell {
    Cell { class, action, image: 0 }
}

/// Whether a step leaves all that the story can ask about as it was.
pub(super) fn is_idle(step: &Step) -> bool {
    use Act::*;
    matches!(
        step.act,
        Say | Line(_)
            | Reply(_)
            | Test(_)
            | Hazard { .. }
            | Wait(_)
            | Experience(_)
            | Heal
            | MeantDeadEnd
    )
}

/// The cells that a step changes, when its scene's own cell is `own`.
pub(super) fn changes_of(step: &Step, own: Place) -> Vec<(Place, Tail)> {
    let altered = |alter: &Alter| {
        let changes = alter.changes.iter().map(|change| {
            let [x, y] = if change.relative { [own.x, own.y] } else { [0, 0] };
            (Place { x: x.wrapping_add(change.x), y: y.wrapping_add(change.y), ..own }, change.tail)
        });
        changes.collect()
    };
    match step.act {
        Act::Change { at, to } => {
            vec![(at.unwrap_or(own), Tail { class: to.class, action: to.action })]
        }
        Act::Alter(alter) => altered(alter),
        _ => Vec::new(),
    }
}

pub(super) fn places(area: &Area) -> impl Iterator<Item = Place> + use<> {
    let (location, size) = (area.location, area.size());
    (0..size).flat_map(move |y| (0..size).map(move |x| Place { location, x, y }))
}

impl Terrain {
    /// `has_spoils` is whether a fight brings coins.
    pub(super) fn new(world: &World, has_spoils: bool) -> Self {
        let of_area =
            |location| world.area(location).map_or(Wandering::Idle, |it| wandering(it, has_spoils));
        let (sites, stretches, distances) = Default::default();
        let mut terrain =
            Self { wandering: (0..=u8::MAX).map(of_area).collect(), sites, stretches, distances };
        let (changes, mut ground) = (terrain.all_changes(world), FxHashSet::default());
        for area in world.areas() {
            for (at, first) in places(area).zip(&area.map.cells) {
                let first =
                    terrain.role(area, at, Tail { class: first.class, action: first.action });
                let mut roles = vec![first];
                for role in
                    changes.get(&at).into_iter().flatten().map(|&kind| terrain.role(area, at, kind))
                {
                    roles.extend((!roles.contains(&role)).then_some(role));
                }
                match roles[..] {
                    [Role::Ground] => _ = ground.insert(at),
                    [Role::Wall] => {}
                    _ => _ = terrain.sites.insert(at, roles),
                }
            }
        }
        for first in world.areas().flat_map(places) {
            let mut waiting = vec![first];
            while let Some(at) = waiting.pop() {
                if ground.remove(&at) {
                    terrain.stretches.insert(at, first);
                    waiting.extend(neighbours(at).map(|(_, next)| next));
                }
            }
        }
        terrain
    }

    pub(super) fn wandering(&self, location: u8) -> Wandering {
        self.wandering[usize::from(location)]
    }

    /// Each class and action that play can give each cell.
    fn all_changes(&self, world: &World) -> FxHashMap<Place, Vec<Tail>> {
        let (mut changes, mut waiting) = (FxHashMap::<Place, Vec<Tail>>::default(), Vec::new());
        for area in world.areas() {
            for (at, first) in places(area).zip(&area.map.cells) {
                waiting.extend(self.made_by(
                    area,
                    at,
                    Tail { class: first.class, action: first.action },
                ));
            }
            let of_items = area
                .triggers()
                .iter()
                .filter(|(trigger, _)| matches!(trigger, Trigger::Use(_) | Trigger::Read(_)));
            let nowhere = Place { location: area.location, x: u8::MAX, y: u8::MAX };
            for first in of_items.map(|&(_, first)| first).chain([area.wandering()]) {
                waiting.extend(
                    area.steps_from(first).iter().flat_map(|step| changes_of(step, nowhere)),
                );
            }
        }
        while let Some((at, kind)) = waiting.pop() {
            let area = world.area(at.location).filter(|area| area.map.cell(at.x, at.y).is_some());
            let (Some(area), 0..16) = (area, kind.class) else { continue };
            let kinds = changes.entry(at).or_default();
            if !kinds.contains(&kind) {
                kinds.push(kind);
                waiting.extend(self.made_by(area, at, kind));
            }
        }
        changes
    }

    /// The changes that a cell of this kind can make, to itself or to others.
    fn made_by(&self, area: &Area, at: Place, kind: Tail) -> Vec<(Place, Tail)> {
        let steps =
            self.scene_of(area, kind).map(|first| area.steps_from(first)).unwrap_or_default();
        let mut made: Vec<_> = steps.iter().flat_map(|step| changes_of(step, at)).collect();
        made.extend(probe::record(area, cell(kind)).map(|record| (at, record.tail())));
        match probe::hook(area, at) {
            Some(HookKind::Recruit(_)) => made.push((at, OPEN)),
            Some(HookKind::Lock(lock)) => made.extend(lock.remote.map(|remote| {
                let kind = Tail { class: remote.new_class, action: remote.new_action };
                (Place { x: remote.x, y: remote.y, ..at }, kind)
            })),
            _ => {}
        }
        made
    }

    /// The first step that a cell of this kind is sure to play.
    pub(super) fn scene_of(&self, area: &Area, kind: Tail) -> Option<Cue> {
        let is_met =
            kind.class == class::OPEN && self.wandering(area.location) == Wandering::Certain;
        area.scene(cell(kind)).map(|scene| scene.first).or(is_met.then(|| area.wandering()))
    }

    pub(super) fn role(&self, area: &Area, at: Place, kind: Tail) -> Role {
        let is_solid = probe::blocks(area, cell(kind));
        if is_solid && probe::hook(area, at).is_some() {
            return Role::Active(kind);
        }
        let (mut waiting, mut seen) = (vec![kind], Vec::new());
        // It may turn into other things, so long as those do nothing either.
        while let Some(now) = waiting.pop() {
            if now.class >= 16 || seen.contains(&now) {
                continue;
            }
            seen.push(now);
            let is_alike =
                probe::blocks(area, cell(now)) == is_solid && seen.len() <= LONGEST_CHAIN;
            match self.turns_idly_into(area, at, now).filter(|_| is_alike) {
                Some(next) => waiting.extend(next),
                None => return Role::Active(kind),
            }
        }
        if is_solid { Role::Wall } else { Role::Ground }
    }

    /// What a cell may become, if it does nothing else.
    fn turns_idly_into(&self, area: &Area, at: Place, kind: Tail) -> Option<Vec<Tail>> {
        if let Some(first) = self.scene_of(area, kind) {
            let mut next = Vec::new();
            for step in area.steps_from(first) {
                let changes = changes_of(&step, at);
                let is_own = !changes.is_empty() && changes.iter().all(|&(place, _)| place == at);
                // A question on open ground has to be answered on the way past.
                (is_idle(&step) || is_own || step.asks() && probe::blocks(area, cell(kind)))
                    .then_some(())?;
                next.extend(changes.into_iter().map(|(_, kind)| kind));
            }
            return Some(next);
        }
        match probe::record(area, cell(kind)) {
            Some(Record::Door(door)) if door.impassable => Some(Vec::new()),
            Some(record @ (Record::Print { .. } | Record::Door(_) | Record::Blocked { .. })) => {
                Some(vec![record.tail()])
            }
            Some(
                Record::Loot(_)
                | Record::Transition(_)
                | Record::Encounter(_)
                | Record::Shop { .. },
            ) => None,
            _ => Some(Vec::new()),
        }
    }

    pub(super) fn roles(&self, at: Place) -> Option<&[Role]> {
        self.sites.get(&at).map(Vec::as_slice)
    }

    pub(in crate::exhaustive) fn is_ground(&self, at: Place) -> bool {
        self.stretches.contains_key(&at)
    }

    /// The first cell of the ground that a place is on. Any other cell is a stretch by itself.
    pub(super) fn stretch(&self, at: Place) -> Place {
        self.stretches.get(&at).copied().unwrap_or(at)
    }

    /// How many steps each cell of its stretch is from `start`.
    pub(in crate::exhaustive) fn distances(&self, start: Place) -> Rc<FxHashMap<Place, u32>> {
        let mut known = self.distances.borrow_mut();
        if known.len() * 64 * 64 > MAX_REMEMBERED {
            known.clear();
        }
        let measure = || {
            let mut distances = FxHashMap::from_iter([(start, 0)]);
            let mut waiting = VecDeque::from_iter(self.is_ground(start).then_some((start, 0)));
            while let Some((at, distance)) = waiting.pop_front() {
                for (_, next) in
                    neighbours(at).into_iter().filter(|&(_, next)| self.is_ground(next))
                {
                    distances.entry(next).or_insert_with(|| {
                        waiting.push_back((next, distance + 1));
                        distance + 1
                    });
                }
            }
            Rc::new(distances)
        };
        known.entry(start).or_insert_with(measure).clone()
    }
}

fn wandering(area: &Area, has_spoils: bool) -> Wandering {
    let matters = |step: &Step| match step.act {
        Act::Fight(_) => has_spoils,
        _ => !is_idle(step),
    };
    if !area.steps_from(area.wandering()).iter().any(matters) {
        return Wandering::Idle;
    }
    let (mut waiting, mut seen) = (vec![area.wandering()], FxHashSet::default());
    while let Some(cue) = waiting.pop() {
        let Some(step) = area.step(cue).filter(|_| seen.insert(cue)) else { continue };
        match step.act {
            Act::Test(Test::Chance(..100)) => waiting.push(step.fail),
            _ if matters(&step) => return Wandering::Certain,
            _ => waiting.extend(step.leads_to()),
        }
    }
    Wandering::ByChance
}
