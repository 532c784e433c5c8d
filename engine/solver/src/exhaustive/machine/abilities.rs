//! The nodes that depend on who is in the party, and on what they have learnt.

use super::builder::{Builder, TOP};
use super::goods::BEST_HAGGLING;
use super::{Deed, Edge, Kind, Leeway, Meaning, NodeId, Op, Wait};
use dryfork_core::hook::HookKind;
use dryfork_core::probe::{self, map};
use dryfork_core::scene::{Act, Cue, Trainer};
use dryfork_core::{Attribute, Game, Member, Party, Place, SkillId, World};
use map::{Encounter, Record};
use std::cmp::Reverse;

/// Everyone who is in the party or may join it, and for each whether they are in it for good.
pub(super) fn roster(game: &Game, leeway: Leeway) -> (Vec<Member>, Vec<bool>) {
    let living = game.party().members().iter().filter(|member| !member.is_dead());
    let mut people: Vec<Member> = living.cloned().collect();
    let mut is_fixed: Vec<bool> =
        people.iter().map(|one| !one.npc || leeway == Leeway::Strict).collect();
    for recruit in game.world().areas().flat_map(|area| &area.npcs) {
        if people.iter().all(|known| known.name != recruit.name) {
            people.push(recruit.clone());
            is_fixed.push(false);
        }
    }
    (people, is_fixed)
}

pub(super) fn can_grow(game: &Game) -> bool {
    let world = game.world();
    let gives_experience = |area: &dryfork_core::Area| {
        let is_fight = |record: &Record| matches!(record, Record::Encounter(it) if !it.friendly);
        let is_picked =
            |at| matches!(probe::hook(area, at), Some(HookKind::Lock(lock)) if lock.skill != 0);
        area.map.records.iter().flatten().flatten().any(is_fight)
            || super::terrain::places(area).any(is_picked)
    };
    let people = world.areas().flat_map(|area| &area.npcs).chain(game.party().members());
    { people }.any(|person| person.skill_points > 0)
        || world.areas().any(gives_experience)
        || world.steps().any(|(_, step)| matches!(step.act, Act::Experience(_)))
}

/// The highest level of a skill that some trainer teaches.
fn taught_up_to(world: &World, skill: SkillId) -> u8 {
    crate::pulse::beat();
    let tops = world.steps().filter_map(|(_, step)| match step.act {
        Act::Train(trainer) if trainer.skills.contains(&skill.0) => Some(trainer.top_level),
        _ => None,
    });
    tops.max().unwrap_or(0).min(probe::TOP_LEVEL)
}

/// Whether a fight may bring coins.
pub(super) fn has_spoils(world: &World, people: &[Member], leeway: Leeway, can_grow: bool) -> bool {
    people.iter().any(|person| person.skill(probe::SALVAGE) > 0)
        || taught_up_to(world, probe::SALVAGE) > 0
        || leeway == Leeway::Generous && can_grow
}

impl Builder<'_> {
    fn person(&self, npc: u8) -> usize {
        let name = &self.area().npcs[usize::from(npc)].name;
        self.machine
            .people
            .iter()
            .position(|known| known.name == *name)
            .expect("the roster has everyone")
    }

    fn if_present(&mut self, person: usize, ways: [NodeId; 2]) -> NodeId {
        if self.is_fixed[person] {
            ways[0]
        } else {
            self.branch(Meaning::Person(person), [1, TOP], ways)
        }
    }

    pub(super) fn if_in_party(&mut self, npc: u8, ways: [NodeId; 2]) -> NodeId {
        self.if_present(self.person(npc), ways)
    }

    pub(super) fn if_room_for_one(&mut self, ways: [NodeId; 2]) -> NodeId {
        self.branch(Meaning::Members, [0, Party::MAX as i32 - 1], ways)
    }

    pub(super) fn join_party(&mut self, npc: u8, next: NodeId) -> NodeId {
        let (person, next) =
            (self.person(npc), self.bring(&self.area().npcs[usize::from(npc)], next));
        let next = self.add(Meaning::Members, 1, next);
        if self.is_fixed[person] { next } else { self.add(Meaning::Person(person), 1, next) }
    }

    pub(super) fn draw_dismissals(&mut self, node: NodeId) {
        for person in 0..self.machine.people.len() {
            if self.is_generous() && !self.is_fixed[person] {
                let [present, members] =
                    [Meaning::Person(person), Meaning::Members].map(|it| self.var(it));
                let ops =
                    vec![Op::Within(present, 1, TOP), Op::Add(present, -1), Op::Add(members, -1)];
                self.join(node, Edge { ops, ..Edge::doing(Deed::Dismiss(person), node) });
            }
        }
    }

    /// Each of the people at each level of a skill that they have or can be taught, the ablest first.
    fn candidates(&self, skill: Option<SkillId>) -> Vec<(usize, Member)> {
        let Some(id) = skill else {
            return self.machine.people.iter().cloned().enumerate().collect();
        };
        let (skill, top, mut all) =
            (self.world.skill(id), taught_up_to(self.world, id), Vec::new());
        for (index, person) in self.machine.people.iter().enumerate() {
            let top = if person.attribute(Attribute::Iq) < skill.minimum_iq { 0 } else { top };
            let levels = person.skill(id)..=top.max(person.skill(id));
            all.extend(levels.map(|level| (index, probe::with_skill(person, id, level))));
        }
        all.sort_by_key(|(_, person)| Reverse(probe::standing(person, skill)));
        all
    }

    /// Leads to what `outcome` draws for the first of `candidates` who is in the party.
    fn by_first(
        &mut self,
        skill: Option<SkillId>,
        candidates: &[(usize, Member)],
        nobody: NodeId,
        outcome: &mut dyn FnMut(&mut Self, &Member) -> NodeId,
    ) -> NodeId {
        let lesson = |builder: &Self, (index, person): &(usize, Member)| {
            skill.filter(|&id| person.skill(id) > builder.machine.people[*index].skill(id))
        };
        let sure =
            candidates.iter().position(|one| self.is_fixed[one.0] && lesson(self, one).is_none());
        let mut other = nobody;
        for one @ (index, person) in
            candidates[..sure.map_or(candidates.len(), |last| last + 1)].iter().rev()
        {
            let mut own = outcome(self, person);
            if let Some(id) = lesson(self, one) {
                own = self.branch(
                    Meaning::Level(*index, id),
                    [person.skill(id).into(), TOP],
                    [own, other],
                );
            }
            other = self.if_present(*index, [own, other]);
        }
        other
    }

    /// What follows for a party that fails as it is, though skill points might change that.
    fn unless_trained(
        &mut self,
        skill: Option<SkillId>,
        ways: [NodeId; 2],
        passes: &dyn Fn(&Member) -> bool,
    ) -> NodeId {
        let could_pass = |id: SkillId| {
            let skill = self.world.skill(id);
            let can_learn = |person: &&Member| {
                !skill.name.is_empty() && person.attribute(Attribute::Iq) >= skill.minimum_iq
            };
            self.machine
                .people
                .iter()
                .filter(can_learn)
                .any(|person| passes(&probe::with_skill(person, id, probe::TOP_LEVEL)))
        };
        if self.can_grow && skill.is_some_and(could_pass) { self.vague(ways) } else { ways[1] }
    }

    pub(super) fn if_anyone(
        &mut self,
        skill: Option<SkillId>,
        ways: [NodeId; 2],
        passes: &dyn Fn(&Member) -> bool,
    ) -> NodeId {
        let mut able = self.candidates(skill);
        able.retain(|(_, person)| passes(person));
        let nobody = self.unless_trained(skill, ways, passes);
        self.by_first(skill, &able, nobody, &mut |_, _| ways[0])
    }

    /// Anyone can be put at the head of the line.
    pub(super) fn if_persuasive(&mut self, charisma: i16, ways: [NodeId; 2]) -> NodeId {
        self.if_anyone(Some(probe::SMOOTH_TALK), ways, &|person| probe::persuades(person, charisma))
    }

    pub(super) fn skill_roll(&mut self, id: SkillId, difficulty: i32, ways: [NodeId; 2]) -> NodeId {
        let skill = self.world.skill(id);
        let chance = |person: &Member| probe::check(person, skill, difficulty).clamp(0, 100) as u8;
        let hopeless = self.unless_trained(Some(id), ways, &|person| chance(person) > 0);
        self.by_first(Some(id), &self.candidates(Some(id)), hopeless, &mut |builder, person| {
            if chance(person) == 0 { hopeless } else { builder.roll(chance(person), ways) }
        })
    }

    /// Leads to what `outcome` draws for the party's best level of a skill, or for `most` if the
    /// party is taken to learn all that it can.
    fn by_level(
        &mut self,
        id: SkillId,
        most: u8,
        outcome: &mut dyn FnMut(&mut Self, u8) -> NodeId,
    ) -> NodeId {
        if self.is_generous() && self.can_grow {
            return outcome(self, most);
        }
        let mut skilled = self.candidates(Some(id));
        skilled.retain(|(_, person)| person.skill(id) > 0);
        let unskilled = outcome(self, 0);
        self.by_first(Some(id), &skilled, unskilled, &mut |builder, person| {
            outcome(builder, person.skill(id))
        })
    }

    pub(super) fn by_haggling(
        &mut self,
        outcome: &mut dyn FnMut(&mut Self, u8) -> NodeId,
    ) -> NodeId {
        self.by_level(probe::HAGGLING, BEST_HAGGLING, outcome)
    }

    /// The coins that are found on the fallen.
    pub(super) fn spoils(&mut self, encounter: &Encounter, next: NodeId) -> NodeId {
        let (mut fewest, mut most) = (0, 0);
        for group in encounter.groups {
            let Some(monster) =
                self.area().monsters.get(usize::from(group.monster).wrapping_sub(1))
            else {
                continue;
            };
            let size =
                i32::from(if group.size == 0 { probe::largest_group(monster) } else { group.size });
            (fewest, most) = (fewest + if group.random { size.min(1) } else { size }, most + size);
        }
        self.by_level(probe::SALVAGE, probe::TOP_LEVEL, &mut |builder, level| {
            let each = probe::SALVAGE_PER_KILL as i32 * i32::from(level);
            if each == 0 || builder.is_generous() {
                return builder.earn(each * most, next);
            }
            builder.note_sum(each * most);
            let more = (fewest..most).fold(next, |next, _| {
                let found = builder.add(Meaning::Coins, each, next);
                builder.roll(50, [found, next])
            });
            builder.add(Meaning::Coins, each * fewest, more)
        })
    }

    pub(super) fn trainer(&mut self, trainer: Trainer, cue: Cue, here: Place) -> NodeId {
        self.menu(Wait::Trainer(cue, self.machine.terrain.stretch(here)), |builder, menu| {
            let (mut edges, refused) =
                (vec![Edge::doing(Deed::Leave, builder.stand(here))], builder.node(Kind::Stop));
            for id in trainer.skills.iter().map(|&id| SkillId(id)) {
                for (index, pupil) in builder.candidates(Some(id)) {
                    let level = pupil.skill(id);
                    if level == builder.machine.people[index].skill(id) || level > trainer.top_level
                    {
                        continue;
                    }
                    let taught = builder.set(Meaning::Level(index, id), level.into(), menu);
                    let paid =
                        builder.pay(u32::from(trainer.price) * u32::from(level), [taught, refused]);
                    let is_next = Op::Within(
                        builder.var(Meaning::Level(index, id)),
                        i32::from(level) - 1,
                        i32::from(level) - 1,
                    );
                    let lesson = Edge::doing(
                        Deed::Lesson(index, id),
                        builder.if_present(index, [paid, refused]),
                    );
                    edges.push(Edge { ops: vec![is_next], ..lesson });
                }
            }
            edges
        })
    }
}
