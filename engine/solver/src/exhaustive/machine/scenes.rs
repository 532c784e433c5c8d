//! The nodes of a scene: each of its steps, once for each way that the party can come to it.

use super::builder::{Builder, TOP, Task};
use super::cells::seconds_per_step;
use super::terrain::changes_of;
use super::{Deed, Edge, Kind, Meaning, Milestone, NodeId, Op, Origin, Wait};
use dryfork_core::plot::{Progress, Trigger};
use dryfork_core::scene::{Act, Cue, Step, Test};
use dryfork_core::session::Move;
use dryfork_core::{Mode, Place};

/// Where a scene is played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Setting {
    /// The scene's own cell, and where the party came from.
    at: Place,
    from: Place,
    has_entered: bool,
    /// Whether these cells stand for any of their stretch.
    is_loose: bool,
    /// The node that follows the slides of an ending.
    ends_in: Option<NodeId>,
}

impl Setting {
    pub(super) fn on_cell(at: Place, from: Place, has_entered: bool) -> Self {
        Self { at, from, has_entered, is_loose: false, ends_in: None }
    }

    pub(super) fn loose(self) -> Self {
        Self { is_loose: true, ..self }
    }

    fn here(self) -> Place {
        if self.has_entered { self.at } else { self.from }
    }
}

impl Builder<'_> {
    /// The node at which a step begins.
    pub(super) fn step(&mut self, cue: Cue, setting: Setting) -> NodeId {
        if cue == Cue::WITHHELD {
            return self.node(Kind::Stop);
        }
        if cue.is_end() {
            return setting.ends_in.unwrap_or_else(|| self.stand(setting.here()));
        }
        if let Some(&node) = self.steps.get(&(cue, setting)) {
            return node;
        }
        let node = self.node(Kind::Step);
        self.steps.insert((cue, setting), node);
        self.tasks.push((node, Task::Step(cue, setting)));
        node
    }

    /// A game may be in a menu that its own cell no longer leads to.
    pub(super) fn draw_open_scene(&mut self) {
        let place = self.game.place();
        self.enter(Origin { at: place, cue: Cue::END, is_loose: false });
        match *self.game.mode() {
            Mode::Ask(ref asking) => {
                let (at, from) = (asking.stage.at, asking.stage.from);
                self.step(asking.cue, Setting::on_cell(at, from, place == at));
            }
            Mode::Trainer { cue, .. } => _ = self.step(cue, Setting::on_cell(place, place, true)),
            Mode::Shop { list, .. } => _ = self.shop(list, place),
            _ => {}
        }
    }

    pub(super) fn draw_step(&mut self, node: NodeId, cue: Cue, setting: Setting) {
        self.enter(Origin { at: setting.at, cue, is_loose: setting.is_loose });
        if let Some(step) = self.area().step(cue) {
            self.is_meant |= step.act == Act::MeantDeadEnd;
            self.machine.nodes[node].is_meant = self.is_meant;
            let first = self.act_out(step, setting);
            self.join(node, Edge::to(first));
        }
    }

    fn act_out(&mut self, step: Step, setting: Setting) -> NodeId {
        let here = setting.here();
        match step.act {
            Act::Ask(_) | Act::Choose(_) => return self.question(step, setting),
            Act::Shop(list) => return self.shop(list, here),
            Act::Train(trainer) => return self.trainer(trainer, step.cue, here),
            Act::End { paragraph, won } => return self.end(paragraph, won, here),
            Act::Exit(exit) => {
                // From where on its stretch an item was used is not followed.
                self.machine.is_partial |=
                    setting.is_loose && (exit.relative || !self.machine.ways_back.is_empty());
                let stay = self.stand(here);
                return self.travel(exit, setting.at, setting.from, stay);
            }
            Act::Enter if here != setting.at => {
                let next = self.step(step.next, Setting { has_entered: true, ..setting });
                return self.land(setting.at, seconds_per_step(self.area()), next);
            }
            _ => {}
        }
        let next = self.step(step.next, setting);
        let ways = |builder: &mut Self| [next, builder.step(step.fail, setting)];
        match step.act {
            Act::Test(test) => {
                let ways = ways(self);
                self.test(test, ways, setting)
            }
            Act::Pay(price) => {
                let ways = ways(self);
                self.pay(price, ways)
            }
            Act::Take(item) | Act::TakeSome(item, _) => {
                let ways = ways(self);
                self.take(
                    item,
                    if let Act::TakeSome(_, count) = step.act { Some(count) } else { None },
                    ways,
                )
            }
            Act::Recruit(npc) => {
                let ([_, fail], joined) = (ways(self), self.join_party(npc, next));
                let met = self.if_room_for_one([joined, fail]);
                self.if_in_party(npc, [fail, met])
            }
            Act::Give(loot) => self.give(loot, next),
            Act::Fight(encounter) => self.fight(encounter, next, setting.from),
            Act::Flag(flag, is_set) => self.set(Meaning::Flag(flag), is_set.into(), next),
            Act::Add(counter, amount) => self.add(Meaning::Counter(counter), amount.into(), next),
            Act::Assign(counter, value) => {
                let [least, most, _] = self.world.plot().counters[usize::from(counter) - 1].1;
                self.set(Meaning::Counter(counter), value.max(least).min(most).into(), next)
            }
            Act::Quest(stage) => self.reach_stage(stage, next),
            Act::Slide(paragraph) => self.pass_by(Milestone::Slide(paragraph), next),
            Act::Wait(minutes) => self.wait(minutes, step.next, next),
            Act::Alter(_) | Act::Change { .. } => {
                let changes = changes_of(&step, setting.at).into_iter();
                changes.rfold(next, |next, (at, kind)| self.change(at, kind, next))
            }
            _ => {
                self.machine.is_partial |=
                    !super::terrain::is_idle(&step) && step.act != Act::Enter;
                next
            }
        }
    }

    fn test(&mut self, test: Test, ways: [NodeId; 2], setting: Setting) -> NodeId {
        match test {
            Test::Flag(flag) => self.branch(Meaning::Flag(flag), [1, 1], ways),
            Test::Counter(counter, least, most) => {
                self.branch(Meaning::Counter(counter), [least.into(), most.into()], ways)
            }
            Test::Item(item) => self.branch(Meaning::Item(item), [1, TOP], ways),
            Test::Items(item, count) => self.branch(Meaning::Item(item), [count.into(), TOP], ways),
            Test::Coins(coins) => self.if_rich_enough(coins, ways),
            Test::Person(npc) => self.if_in_party(npc, ways),
            Test::Chance(chance) => self.roll(chance, ways),
            Test::Roll { skill, difficulty } => self.skill_roll(skill, difficulty.into(), ways),
            Test::Level(skill, level) => {
                self.if_anyone(Some(skill), ways, &|one| one.skill(skill) >= level)
            }
            Test::Attribute(attribute, least) => {
                self.if_anyone(None, ways, &|one| one.attribute(attribute) >= least)
            }
            Test::Hours(from, until) if from == until => ways[0],
            Test::Hours(from, until) if setting.ends_in.is_none() => {
                let (first, last) = (from.min(until).into(), i32::from(from.max(until)) - 1);
                self.branch(
                    Meaning::Hour,
                    [first, last],
                    if from < until { ways } else { [ways[1], ways[0]] },
                )
            }
            // A cell that can change can change its picture.
            Test::On(_)
                if self.machine.terrain.roles(setting.here()).is_some_and(|all| all.len() > 1) =>
            {
                self.vague(ways)
            }
            _ => match crate::graph::passes_at(self.area(), setting.here(), test) {
                Some(passes) if !setting.is_loose || setting.at != setting.from => {
                    ways[usize::from(!passes)]
                }
                _ => self.vague(ways),
            },
        }
    }

    fn question(&mut self, step: Step, setting: Setting) -> NodeId {
        let is_typed = matches!(step.act, Act::Ask(question) if !question.single_key);
        let answers = self.world.answers(self.area(), &step);
        let mut ways: Vec<(u8, Cue)> = Vec::new();
        for (index, &(word, cue)) in (0..Move::NO_ANSWER).zip(&answers) {
            let earlier = answers[..usize::from(index)]
                .iter()
                .any(|(other, _)| other.eq_ignore_ascii_case(word));
            ways.extend((!is_typed || !earlier).then_some((index, cue)));
        }
        ways.extend(is_typed.then_some((Move::WRONG_ANSWER, step.next)));
        ways.push((Move::NO_ANSWER, step.fail));

        let node = self.node(Kind::Menu);
        let wait = match setting.is_loose {
            true => Wait::LooseQuestion(step.cue, self.machine.terrain.stretch(setting.here())),
            false => Wait::Question(step.cue, [setting.at, setting.from, setting.here()]),
        };
        self.machine.waits.insert(wait, node);
        for (index, cue) in ways {
            let to = self.step(cue, setting);
            self.join(node, Edge::doing(Deed::Answer(index), to));
        }
        node
    }

    fn wait(&mut self, minutes: u16, cue: Cue, mut next: NodeId) -> NodeId {
        if self.asks_the_time(cue) {
            let var = self.var(Meaning::Hour);
            let hours: Vec<_> = self
                .machine
                .hours
                .iter()
                .map(|&hour| Edge::by(Op::Set(var, hour.into()), next))
                .collect();
            next = self.fork(Kind::Vague, hours);
        }
        self.fork(Kind::Step, [Edge { seconds: u32::from(minutes) * 60, ..Edge::to(next) }])
    }

    fn pass_by(&mut self, milestone: Milestone, next: NodeId) -> NodeId {
        let node = self.fork(Kind::Step, [Edge::to(next)]);
        self.machine.nodes[node].milestone = Some(milestone);
        node
    }

    fn reach_stage(&mut self, stage: i16, next: NodeId) -> NodeId {
        let stages = &self.world.plot().stages;
        let quest = stages[stage as usize - 1].0;
        let reached = self.pass_by(Milestone::Stage(stage), next);
        let moved = self.set(Meaning::Counter(quest), stage.into(), reached);
        let earlier = (1..i32::from(stage)).zip(stages);
        let open = earlier.filter(|(_, it)| it.0 == quest && it.progress() == Progress::Open);
        let values = open.map(|(number, _)| number).chain([0]);
        values.fold(next, |other, value| {
            self.branch(Meaning::Counter(quest), [value; 2], [moved, other])
        })
    }

    pub(super) fn end(&mut self, paragraph: u16, won: bool, here: Place) -> NodeId {
        let over = self.node(if won { Kind::Win(paragraph) } else { Kind::Stop });
        let slides =
            self.area().triggers().iter().find(|&&(it, _)| it == Trigger::Ending(paragraph));
        let setting = Setting { ends_in: Some(over), ..Setting::on_cell(here, here, true).loose() };
        let first = slides.map_or(over, |&(_, first)| self.step(first, setting));
        self.pass_by(Milestone::Ending(paragraph), first)
    }

    /// What the party can do anywhere with what it carries, and with who is in it.
    pub(super) fn draw_item_uses(&mut self, node: NodeId, place: Place) {
        let area = self.area();
        for &(trigger, first) in area.triggers() {
            let (Trigger::Use(item) | Trigger::Read(item)) = trigger else { continue };
            if area.steps_from(first).iter().all(super::terrain::is_idle) {
                continue;
            }
            let to = self.step(first, Setting::on_cell(place, place, true).loose());
            let carried = Op::Within(self.var(Meaning::Item(item)), 1, TOP);
            for (hour, op) in self.hours_for(Some(first)) {
                let ops = [carried].into_iter().chain(op).collect();
                self.join(node, Edge { ops, ..Edge::doing(Deed::Use { item, hour }, to) });
            }
        }
        self.draw_partings(node);
        self.draw_dismissals(node);
    }
}
