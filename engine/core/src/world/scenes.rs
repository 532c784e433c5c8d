//! Reading a world's scenes, and checking that every step can be played and that none loops.

use super::check::{Verdict, check_message, require};
use super::{Area, DataError, RoleSet, World, side_files};
use crate::scene::file::{self, Rules};
use crate::scene::{Act, Cue, Deadline, MAX_ANSWERS, MAX_SIDE_STEPS, Step, Test, side_step};
use crate::text::plain;
use crate::{Clock, ItemId, Place, SkillId};
use dryfork_formats::map::{Cell, Transition};

/// Scenes and flags are each named by one byte, in which 0 is none.
const MAX_OF_A_KIND: usize = 255;

fn fault(problem: impl Into<String>) -> DataError {
    DataError::Content { file: file::FILE, problem: problem.into() }
}

impl World {
    pub(super) fn read_scenes(&mut self) -> Result<(), DataError> {
        let Rules { format, flags, deadline, maps } =
            side_files::read_json(&self.files, file::FILE)?;
        if format > file::PLOT_FORMAT {
            return Err(fault("this scenario needs a newer Dry Fork"));
        }
        self.deadline = match *deadline.as_slice() {
            [] => None,
            [day @ 1..=u16::MAX, hour @ 0..24, paragraph, unless @ 0..256] => Some(Deadline {
                time: Clock::on_day(day, hour * 60, 0),
                paragraph,
                unless: unless as u8,
            }),
            _ => return Err(fault("the deadline is not a day, an hour, a paragraph and a flag")),
        };
        let mut longest = flags.len();
        self.flags = flags.iter().map(|flag| plain(flag)).collect();
        for (area, rules) in self.areas.iter_mut().zip(maps) {
            let Some(area) = area else { continue };
            longest = longest.max(rules.scenes.len());
            if rules.steps.len() > MAX_SIDE_STEPS {
                return Err(fault("a list of steps is past the limit of 4,351"));
            }
            for (index, entry) in rules.steps.iter().enumerate() {
                let (number, location) = (index + 1, area.location);
                let unknown = || format!("step {number} of location {location} means nothing");
                let step = side_step(Cue::of_side_step(index), entry);
                area.side_steps.push(step.ok_or_else(|| fault(unknown()))?);
            }
            area.scenes = rules.scenes;
            area.wandering = rules.wandering;
            area.side_step_entries = rules.steps;
        }
        if longest > MAX_OF_A_KIND {
            return Err(fault("a list of flags or scenes is past the limit of 255"));
        }
        Ok(())
    }

    /// Checks every step that a scene can reach, and notes which those are.
    pub(super) fn check_scenes(&mut self) -> Result<(), super::LocatedError> {
        for location in 0..self.areas.len() {
            let Some(area) = &self.areas[location] else { continue };
            let mut waiting = vec![area.wandering];
            waiting.extend(area.scenes.iter().map(|&[class, action, _]| Cue(class, action)));
            waiting.extend(area.triggers.iter().map(|&(_, first)| first));
            let mut walk = Walk { waiting, ..Walk::default() };
            while let Some(cue) = walk.waiting.pop() {
                self.visit(area, cue, &mut walk).map_err(|why| {
                    fault(format!("a scene of {} (location {location}) {why}", area.name))
                        .about(super::Part::Map(area.location))
                })?;
            }
            if let Some(area) = &mut self.areas[location] {
                area.reachable = walk.done;
            }
        }
        Ok(())
    }

    fn visit(&self, area: &Area, first: Cue, walk: &mut Walk) -> Verdict {
        // Each cue, and whether all that follows it has been seen to.
        let mut path = vec![(first, false)];
        while let Some((cue @ Cue(class, action), is_left)) = path.pop() {
            if cue.is_end() {
                continue;
            }
            let Some(step) = area.step(cue) else {
                return Err(format!("leads to record {action} of class {class}, which is no step"));
            };
            if is_left || walk.done.contains(class, action) {
                walk.done.insert(class, action);
                continue;
            }
            if !walk.entered.insert(class, action) {
                return Err("would go round for ever, with no question on the way".into());
            }
            self.check_step(area, step)?;
            path.push((cue, true));
            // A question waits for a key, so a scene may come back to one.
            match step.asks() {
                true => walk.waiting.extend(step.leads_to()),
                false => path.extend(step.leads_to().into_iter().map(|next| (next, false))),
            }
        }
        Ok(())
    }

    fn check_step(&self, area: &Area, Step { cue, say, act, .. }: Step) -> Verdict {
        check_message(area, say)?;
        if let Some(record) = area.map.record(cue.0, cue.1) {
            self.check_record(area, record)?;
        }
        let has_skill = |skill: SkillId| require(self.has_skill(skill), "skill", skill.0);
        let has_counter = |counter: u16| (1..=self.plot.counters.len()).contains(&counter.into());
        let here = |x, y| Place { location: area.location, x, y };
        match act {
            Act::Test(Test::Roll { skill, .. } | Test::Level(skill, _)) => has_skill(skill),
            Act::Train(trainer) => trainer.skills.iter().try_for_each(|&id| has_skill(SkillId(id))),
            Act::Test(Test::Item(item) | Test::Items(item, _))
            | Act::Take(item)
            | Act::TakeSome(item, _) => require(self.has_item(item), "item", item.0),
            Act::Test(Test::Counter(counter, ..)) => {
                require(has_counter(counter), "counter", counter)
            }
            Act::Add(counter, _) | Act::Assign(counter, _) => {
                require(has_counter(counter) && !self.is_quest(counter), "counter", counter)
            }
            Act::Quest(stage) => {
                require(self.stage(stage).is_some(), "stage", stage.cast_unsigned())
            }
            Act::Test(Test::Person(npc)) | Act::Recruit(npc) => {
                require(usize::from(npc) < area.npcs.len(), "person", npc)
            }
            Act::Test(Test::Flag(flag)) | Act::Flag(flag, _) => {
                require((1..=self.flags.len()).contains(&flag.into()), "flag", flag)
            }
            Act::Ask(question) if question.single_key => {
                require(question.answers.len() <= MAX_ANSWERS, "answer", MAX_ANSWERS as u8 + 1)
            }
            Act::Exit(exit) if !exit.relative && exit.location != Transition::PREVIOUS => {
                let is_there = self.destination(exit, here(0, 0)).is_some();
                require(is_there, "a cell of location", exit.location)
            }
            Act::Alter(alter) => alter.changes.iter().try_for_each(|change| {
                let to = Cell { class: change.tail.class, action: change.tail.action, image: 0 };
                self.check_change(area, (!change.relative).then(|| here(change.x, change.y)), to)
            }),
            Act::Change { at, to } => self.check_change(area, at, to),
            _ => Ok(()),
        }
    }

    fn check_change(&self, area: &Area, at: Option<Place>, to: Cell) -> Verdict {
        // Where the place is not known, what holds at both corners holds for all between.
        for corner in [0, area.size() - 1] {
            let at = at.unwrap_or(Place { location: area.location, x: corner, y: corner });
            require(self.has_cell(at), "a cell of location", at.location)?;
            self.check_cell(self.area_of(at), at, to)?;
        }
        Ok(())
    }

    /// Every step of every scene, with its map.
    pub fn steps(&self) -> impl Iterator<Item = (&Area, Step<'_>)> {
        self.areas().flat_map(|area| area.reachable_steps().map(move |step| (area, step)))
    }

    /// Whether some scene counts an item.
    pub(crate) fn counts(&self, item: ItemId) -> bool {
        self.areas().flat_map(|area| &area.side_steps).any(|step| {
            matches!(step.act, Act::TakeSome(own, _) | Act::Test(Test::Items(own, _)) if own == item)
        })
    }

    /// Marks the skills that a scene tests as having a use.
    pub(super) fn note_tested_skills(&mut self) {
        for area in self.areas.iter().flatten() {
            for step in area.reachable_steps() {
                if let Act::Test(Test::Roll { skill, .. } | Test::Level(skill, _)) = step.act {
                    self.skills[usize::from(skill.0)].is_used = true;
                }
            }
        }
    }
}

impl Area {
    fn reachable_steps(&self) -> impl Iterator<Item = Step<'_>> {
        let cues = (0..32).flat_map(|class| (0..=u8::MAX).map(move |action| Cue(class, action)));
        cues.filter(|cue| self.reachable.contains(cue.0, cue.1)).filter_map(|cue| self.step(cue))
    }
}

/// A search in depth. A step that is entered again before it is done is part of a loop.
#[derive(Default)]
struct Walk {
    /// The first steps of scenes, and those that follow a question.
    waiting: Vec<Cue>,
    entered: RoleSet,
    done: RoleSet,
}
