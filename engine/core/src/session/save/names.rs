//! What each number in a save means. Only what the game refers to is listed.

use crate::game::Play;
use crate::scene::Cue;
use crate::session::story::Story;
use crate::state::State;
use crate::tactics::MAX_PERKS;
use crate::world::{Kind, Landmark, Name, Outcome, StepName, Thing};
use crate::{Member, Mode, Place, Question, ShopStep, World};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How many of a map's unique landmarks are kept, to tell how far a redrawing has moved the rest.
pub(super) const ANCHORS: usize = 32;

#[derive(Default, Serialize, Deserialize)]
pub(in crate::session) struct Names {
    pub(super) things: BTreeMap<Thing, Name>,
    pub(super) landmarks: BTreeMap<Place, Landmark>,
    /// For each changed cell: what it became, and whether it kept its first picture.
    pub(super) outcomes: BTreeMap<(Place, [u8; 3]), (Outcome, bool)>,
    /// By location and cue.
    pub(super) steps: BTreeMap<(u8, Cue), StepName>,
    /// Where the party stood though the cell blocks the way, as after climbing a crag.
    pub(super) climbed: BTreeSet<Place>,
}

impl Names {
    pub(in crate::session) fn of(world: &World, games: &[(&Play, &Story)]) -> Self {
        let mut collector = Collector { world, names: Self::default(), anchored: [false; 256] };
        for &(play, story) in games {
            for state in [&play.state].into_iter().chain(play.saved.as_deref()) {
                collector.state(state);
            }
            collector.mode(&play.mode, &play.state);
            collector.story(story);
        }
        collector.names
    }
}

struct Collector<'a> {
    world: &'a World,
    names: Names,
    /// By location: whether its anchors are listed.
    anchored: [bool; 256],
}

impl Collector<'_> {
    fn thing(&mut self, kind: Kind, number: impl Into<u16>) {
        let thing = Thing(kind, number.into());
        if let Some(name) = self.world.directory().name(thing) {
            self.names.things.entry(thing).or_insert_with(|| name.clone());
        }
    }

    fn place(&mut self, at: Place) {
        let Some(area) = self.world.area(at.location) else { return };
        let landmarks = &self.world.cell_directory(area).landmarks;
        self.thing(Kind::Map, at.location);
        if !std::mem::replace(&mut self.anchored[usize::from(at.location)], true) {
            let anchors = landmarks.iter().filter(|(_, landmark)| landmark.count == 1);
            for (&at, landmark) in anchors.take(ANCHORS) {
                self.names.landmarks.insert(at, landmark.clone());
            }
        }
        if let Some(landmark) = landmarks.get(&at) {
            self.names.landmarks.entry(at).or_insert_with(|| landmark.clone());
        }
    }

    fn standing_place(&mut self, at: Place, state: &State) {
        self.place(at);
        if state.is_blocked(self.world, at) {
            self.names.climbed.insert(at);
        }
    }

    fn state(&mut self, state: &State) {
        self.standing_place(state.place, state);
        self.standing_place(state.previous, state);
        for member in state.party.members() {
            self.member(member);
        }
        for &(at, cell @ [class, action, image]) in &state.changes {
            self.place(at);
            let area = self.world.area_of(at);
            let outcome = self.world.cell_directory(area).outcome(area, at, [class, action]);
            let keeps_image = area.map.cell(at.x, at.y).is_some_and(|first| first.image == image);
            self.names.outcomes.insert((at, cell), (outcome, keeps_image));
        }
        for flag in state.flags.iter() {
            self.thing(Kind::Flag, flag);
        }
        let counters = (1..).zip(&state.counters).zip(&self.world.start.counters);
        for ((counter, value), _) in counters.filter(|((_, value), first)| value != first) {
            self.thing(Kind::Counter, counter);
            if self.world.is_quest(counter) {
                self.thing(Kind::Stage, value.cast_unsigned());
            }
        }
        self.thing(Kind::Counter, state.followed);
        if let Some(paragraph) = state.ending {
            self.thing(Kind::Paragraph, paragraph);
        }
    }

    fn member(&mut self, member: &Member) {
        for (_, held) in member.items() {
            self.thing(Kind::Item, held.item.0);
        }
        for &(skill, _) in &member.skills {
            self.thing(Kind::Skill, skill.0);
        }
        for perk in (0..MAX_PERKS as u8).filter(|&perk| member.has_perk(perk.into())) {
            self.thing(Kind::Perk, perk);
        }
        // Scenes know a recruit by name, so the member must follow the person's.
        let person = self.world.areas().find_map(|area| {
            let npc = area.npcs.iter().position(|person| person.name == member.name)?;
            Some((area.location, npc as u16))
        });
        if let Some((location, npc)) = person.filter(|_| member.npc) {
            self.thing(Kind::Map, location);
            self.thing(Kind::Person(location), npc);
        }
    }

    fn mode(&mut self, mode: &Mode, state: &State) {
        let location = state.place.location;
        match *mode {
            Mode::Create(ref draft) => self.member(&draft.member),
            Mode::Shop { list, step } => {
                self.thing(Kind::Shop, list);
                if let ShopStep::BuyFor(item) = step {
                    self.thing(Kind::Item, item.0);
                }
            }
            Mode::Confirm(Question::Recruit { at, npc, .. }) => {
                self.place(at);
                self.thing(Kind::Person(location), npc);
            }
            Mode::Confirm(Question::Transition { at }) => self.place(at),
            Mode::Combat(ref fight) => {
                self.standing_place(fight.came_from, state);
                for group in &fight.groups {
                    self.thing(Kind::Monster(location), group.monster);
                }
                if let Some(scene) = fight.waiting_scene {
                    self.place(scene.at);
                    self.step(state, scene.next);
                }
            }
            Mode::Ask(ref asking) => {
                self.place(asking.stage.at);
                self.standing_place(asking.stage.from, state);
                self.step(state, asking.cue);
            }
            Mode::Trainer { cue, .. } => self.step(state, cue),
            _ => {}
        }
    }

    fn step(&mut self, state: &State, cue: Cue) {
        let area = self.world.area_of(state.place);
        if let Some(name) = self.world.cell_directory(area).step_name(area, cue) {
            self.names.steps.insert((area.location, cue), name);
        }
    }

    fn story(&mut self, story: &Story) {
        for &paragraph in &story.journal {
            self.thing(Kind::Paragraph, paragraph);
        }
        for &(location, _) in &story.seen {
            self.thing(Kind::Map, location);
        }
        for loss in &story.losses {
            self.thing(Kind::Item, loss.item.0);
        }
    }
}
