//! Knowing a map's cells and scenes by what they are, and not by their places or record numbers.
//!
//! Saves hold [`Landmark`], [`Outcome`] and [`StepName`], so a change to any of them needs a new
//! version of the save.

use super::directory::{folded, shortened};
use super::hook::{HookKind, Lock};
use super::notes::Mark;
use super::{Area, World, signature};
use crate::Place;
use crate::scene::{Cue, OPEN_SCENE, SOLID_SCENE};
use dryfork_formats::map::Cell;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A class and an action.
pub(crate) type Role = [u8; 2];

/// A cell that does something, or has a name, as it is when a game begins.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Landmark {
    pub(crate) label: String,
    class: u8,
    signature: u32,
    /// Its place among the map's cells that are like it, row by row, and how many those are.
    index: u16,
    pub(crate) count: u16,
}

/// What play has made of a cell.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Outcome {
    /// Bare floor or wall.
    Plain,
    /// One of the [stages](Area::stages) that the cell goes through, and its signature.
    Stage(u16, u32),
    /// A stage of the entry of the legend that has this name.
    Entry(String, u16, u32),
    /// Something that has only a signature, such as the doorway that a scene opens.
    Unnamed(u32),
}

/// A step of a scene.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct StepName {
    scene: String,
    signature: u32,
    /// Its place in [`Area::steps_from`].
    index: u16,
}

/// Cells are alike if they have one label, or have none and do the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Label(String),
    Signature(u32),
}

struct NamedScene {
    first: Cue,
    name: String,
    signature: u32,
}

pub(crate) struct CellDirectory {
    pub(crate) landmarks: BTreeMap<Place, Landmark>,
    alike: BTreeMap<Likeness, Vec<Place>>,
    signatures: BTreeMap<Role, u32>,
    /// Each named entry of the legend, with its stages.
    legend: Vec<(String, Vec<Role>)>,
    /// What locks elsewhere make of a cell.
    remotes: Vec<(Place, Vec<Role>)>,
    scenes: Vec<NamedScene>,
}

impl Landmark {
    fn likeness(&self) -> Likeness {
        if self.label.is_empty() {
            Likeness::Signature(self.signature)
        } else {
            Likeness::Label(folded(&self.label))
        }
    }
}

impl CellDirectory {
    pub(super) fn new(world: &World, area: &Area) -> Self {
        let entries = world.names.legends.get(usize::from(area.location)).into_iter().flatten();
        let legend = entries.filter(|(_, action, _)| *action != 0);
        let mut directory = Self {
            landmarks: BTreeMap::new(),
            alike: BTreeMap::new(),
            signatures: signature::of_roles(world, area),
            legend: legend
                .map(|(class, action, name)| (folded(name), area.stages([*class, *action])))
                .collect(),
            remotes: Vec::new(),
            scenes: Vec::new(),
        };
        for hook in &area.hooks {
            if let HookKind::Lock(Lock { remote: Some(remote), .. }) = hook.kind {
                let at = Place { location: area.location, x: remote.x, y: remote.y };
                let stages = area.stages([remote.new_class, remote.new_action]);
                directory.remotes.push((at, stages));
            }
        }
        directory.add_landmarks(area);
        directory.add_scenes(world, area);
        directory
    }

    fn add_landmarks(&mut self, area: &Area) {
        let size = area.size();
        let mut labels = vec![None; area.map.cells.len()];
        for Mark(x, y, label) in area.labels.iter().filter(|mark| mark.0.max(mark.1) < size) {
            labels[usize::from(*y) * usize::from(size) + usize::from(*x)].get_or_insert(&**label);
        }
        for ((at, cell), label) in area.places().zip(&area.map.cells).zip(labels) {
            let hook = area.hook(at);
            if cell.action == 0 && label.is_none() && hook.is_none() {
                continue;
            }
            let role = self.signature([cell.class, cell.action]);
            let mut landmark = Landmark {
                label: shortened(label.unwrap_or_default()),
                class: cell.class,
                signature: signature::with_hook(role, hook, area),
                index: 0,
                count: 0,
            };
            let alike = self.alike.entry(landmark.likeness()).or_default();
            landmark.index = alike.len() as u16;
            alike.push(at);
            self.landmarks.insert(at, landmark);
        }
        for landmark in self.landmarks.values_mut() {
            landmark.count = self.alike[&landmark.likeness()].len() as u16;
        }
    }

    fn add_scenes(&mut self, world: &World, area: &Area) {
        for (number, &[class, action, _]) in (1..=u8::MAX).zip(&area.scenes) {
            let roles = [[OPEN_SCENE, number], [SOLID_SCENE, number]];
            let entry = self.legend.iter().find(|(_, stages)| roles.contains(&stages[0]));
            self.scenes.push(NamedScene {
                first: Cue(class, action),
                name: entry.map(|(name, _)| name.clone()).unwrap_or_default(),
                signature: self.signatures[&roles[0]],
            });
        }
        let signature = signature::of_scene(world, area, area.wandering);
        self.scenes.push(NamedScene { first: area.wandering, name: String::new(), signature });
    }

    /// Where a landmark of another version of this map is, if there is no doubt.
    pub(crate) fn find_only(&self, old: &Landmark) -> Option<Place> {
        match self.alike.get(&old.likeness())?[..] {
            [only] if old.count == 1 => Some(only),
            _ => None,
        }
    }

    /// Where a landmark of another version of this map is. It is looked for at `expected` first.
    pub(crate) fn find(&self, old: &Landmark, expected: Place) -> Option<Place> {
        let there = self.landmarks.get(&expected).filter(|there| there.class == old.class);
        if there.is_some_and(|there| there.likeness() == old.likeness()) {
            return Some(expected);
        }
        let alike = self.alike.get(&old.likeness());
        let moved = alike
            .filter(|alike| alike.len() == usize::from(old.count))
            .and_then(|alike| alike.get(usize::from(old.index)).copied())
            .filter(|at| self.landmarks[at].class == old.class);
        // It may have been given another label, or have none and hold something else.
        let is_edited = there.is_some_and(|there| {
            there.signature == old.signature || there.label.is_empty() && old.label.is_empty()
        });
        moved.or(is_edited.then_some(expected))
    }

    /// All that the cell at `at` can turn into by itself, or by a lock's doing.
    fn stages_at(&self, area: &Area, at: Place) -> Vec<Role> {
        let own = area.map.cell(at.x, at.y).map(|cell| area.stages([cell.class, cell.action]));
        let remote =
            self.remotes.iter().filter(|(place, _)| *place == at).map(|(_, stages)| stages);
        own.iter().chain(remote).flatten().copied().collect()
    }

    pub(crate) fn outcome(&self, area: &Area, at: Place, role: Role) -> Outcome {
        if role[1] == 0 {
            return Outcome::Plain;
        }
        let signature = self.signature(role);
        let stage_in =
            |stages: &[Role]| Some(stages.iter().position(|&stage| stage == role)? as u16);
        let of_entry = |(name, stages): &(String, Vec<Role>)| {
            stage_in(stages).map(|stage| Outcome::Entry(name.clone(), stage, signature))
        };
        stage_in(&self.stages_at(area, at))
            .map(|stage| Outcome::Stage(stage, signature))
            .or_else(|| self.legend.iter().find_map(of_entry))
            .unwrap_or(Outcome::Unnamed(signature))
    }

    fn signature(&self, role: Role) -> u32 {
        self.signatures.get(&role).copied().unwrap_or(0)
    }

    /// The stage that does what the saved one did, nearest to its old place. If none does, the one
    /// in that place has been edited.
    fn find_stage(&self, stages: &[Role], index: u16, signature: u32) -> Option<Role> {
        let alike =
            stages.iter().enumerate().filter(|&(_, &role)| self.signature(role) == signature);
        let nearest = alike.min_by_key(|(at, _)| at.abs_diff(index.into()));
        nearest.map(|(_, role)| role).or(stages.get(usize::from(index))).copied()
    }

    /// What an outcome of another version of this map is here. It was `old` there.
    pub(crate) fn role(
        &self,
        area: &Area,
        at: Place,
        outcome: &Outcome,
        old: Cell,
    ) -> Option<Role> {
        let role = match outcome {
            Outcome::Plain => [old.class, 0],
            Outcome::Stage(stage, signature) => {
                self.find_stage(&self.stages_at(area, at), *stage, *signature)?
            }
            Outcome::Entry(name, stage, signature) => {
                let (_, stages) = self.legend.iter().find(|(own, _)| own == name)?;
                self.find_stage(stages, *stage, *signature)?
            }
            Outcome::Unnamed(signature) => {
                let of_class = self.signatures.range([old.class, 0]..=[old.class, u8::MAX]);
                let same = of_class.filter(|(_, own)| *own == signature).map(|(&role, _)| role);
                // Doorways differ only in their pictures. Anything else must be the only one.
                let doorway = same.clone().find(|&role| area.door_image(role) == Some(old.image));
                doorway.or_else(|| only(same))?
            }
        };
        (role[0] == old.class).then_some(role)
    }

    pub(crate) fn step_name(&self, area: &Area, cue: Cue) -> Option<StepName> {
        self.scenes.iter().find_map(|scene| {
            let index = area.steps_from(scene.first).iter().position(|step| step.cue == cue)?;
            let (scene, signature) = (scene.name.clone(), scene.signature);
            Some(StepName { scene, signature, index: index as u16 })
        })
    }

    /// The same step of the same scene, unless the steps of that scene have changed.
    pub(crate) fn find_step(&self, area: &Area, name: &StepName) -> Option<Cue> {
        let is_known = self.scenes.iter().any(|scene| scene.name == name.scene);
        // Without the side file, a scene has no name to be known by.
        let has_name =
            |scene: &NamedScene| !is_known || name.scene.is_empty() || scene.name == name.scene;
        let same =
            self.scenes.iter().filter(|scene| scene.signature == name.signature && has_name(scene));
        Some(area.steps_from(only(same)?.first).get(usize::from(name.index))?.cue)
    }
}

/// The one item, if there is exactly one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}
