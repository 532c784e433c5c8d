//! The nodes of the richer rules: each step of a scene.

use super::builder::GraphBuilder;
use super::cells::{OPEN, kind_after};
use super::{Edge, Effect, Fact, Ground, Kind, NodeId};
use crate::requirement::Requirement;
use dryfork_core::probe::answer_key;
use dryfork_core::scene::{Act, Cue, MAX_TYPED, Scene, Step, Test};
use dryfork_core::{Area, Key, Place, SkillId};
use std::collections::BTreeMap;

/// Where a scene is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Cell {
        is_solid: bool,
    },
    /// As the random encounters of its site.
    EncounterCell,
    /// As the random encounters of any cell.
    Anywhere,
}

/// How many steps out of the way a hazard is worth.
fn harm(dice: u8) -> u16 {
    (4 * u32::from(dice).pow(2)).min(2000) as u16
}

impl GraphBuilder<'_> {
    pub(super) fn ground_of_scene(area: &Area, scene: Scene) -> Option<Ground> {
        let mut total: u16 = 0;
        for step in area.steps_from(scene.first) {
            total = total.saturating_add(match step.act {
                Act::Say | Act::Line(_) | Act::Reply(_) | Act::Test(_) | Act::MeantDeadEnd => 0,
                _ if step.asks() && scene.solid => 0,
                Act::Change { at: None, to } if !scene.solid && to.class == OPEN.0 => 0,
                Act::Hazard { dice, .. } => harm(dice),
                Act::Wait(minutes) => minutes / 10,
                _ => return None,
            });
        }
        Some(if scene.solid { Ground::Wall } else { Ground::Open { harm: total.min(2000) } })
    }

    pub(super) fn draw_scene(&mut self, entry: NodeId, first: Cue, setting: Setting) {
        let steps = self.area_of(entry).steps_from(first);
        let end = self.beside(entry, Effect::Pass);
        if setting == (Setting::Cell { is_solid: false }) {
            self.move_to(end, self.graph.place_of(entry));
        }
        let starts: BTreeMap<Cue, NodeId> =
            steps.iter().map(|step| (step.cue, self.beside(entry, Effect::Pass))).collect();
        let start_of = |cue| starts.get(&cue).copied().unwrap_or(end);
        self.join(entry, Edge { to: start_of(first), ..Edge::default() });
        for step in steps {
            let [from, next, fail] = [step.cue, step.next, step.fail].map(start_of);
            match step.act {
                Act::Test(test) => self.draw_test(from, test, [next, fail], setting),
                _ if step.asks() => self.draw_question(from, step, &start_of),
                act => {
                    let to = if matches!(act, Act::Shop(_) | Act::Train(_)) { end } else { next };
                    if let Some(done) = self.draw_act(from, act, fail) {
                        self.join(done, Edge { to, ..Edge::default() });
                    }
                }
            }
        }
    }

    /// Gives the node after which the scene goes on, if it does.
    fn draw_act(&mut self, from: NodeId, act: Act, fail: NodeId) -> Option<NodeId> {
        let here = self.graph.place_of(from);
        Some(match act {
            Act::Say | Act::Line(_) | Act::Reply(_) | Act::MeantDeadEnd => from,
            Act::Add(counter, amount) => self.draw_count(from, Act::Add(counter, amount)),
            Act::Assign(counter, value) => self.draw_count(from, Act::Assign(counter, value)),
            Act::Quest(stage) => self.draw_count(from, Act::Quest(stage)),
            Act::TakeSome(item, count) => {
                let taken = self.beside(from, Effect::HandOver(item));
                self.fact(Fact::Item(item, true));
                self.fork_if(from, |has| Fact::Items(item, count, has), [taken, fail]);
                self.gain(taken, Fact::Item(item, false));
                taken
            }
            Act::Pay(price) => {
                let paid = self.beside(from, Effect::Pay(price));
                self.fork_by(from, Requirement::Coins(price), [paid, fail]);
                paid
            }
            Act::Take(item) => {
                let taken = self.beside(from, Effect::HandOver(item));
                self.fork_if(from, |is_held| Fact::Item(item, is_held), [taken, fail]);
                self.gain(taken, Fact::Item(item, false));
                taken
            }
            Act::Recruit(npc) => {
                let joined = self.draw_recruit(from, npc);
                self.fork_on_person(from, npc, [fail, joined]);
                // A full party fails too, but that is never planned for.
                self.join_by(from, Requirement::Luck(0), fail);
                joined
            }
            Act::Give(loot) => self.draw_loot(from, loot),
            Act::Fight(encounter) => self.draw_fight(from, encounter),
            Act::Experience(_) => self.then(from, Effect::Learn),
            Act::Heal => self.then(from, Effect::Heal { price: 0 }),
            Act::Hazard { dice, .. } => self.then(from, Effect::Hurt { harm: harm(dice) }),
            Act::Wait(minutes) => self.then(from, Effect::Wait { minutes }),
            Act::Flag(flag, is_set) => {
                let changed = self.then(from, Effect::Change);
                self.gain(changed, Fact::Flag(flag, is_set));
                changed
            }
            Act::Change { at, to } => {
                self.draw_change(from, at.unwrap_or(here), (to.class, to.action))
            }
            Act::Alter(alter) => alter.changes.iter().fold(from, |last, change| {
                let [x, y] = if change.relative { [here.x, here.y] } else { [0, 0] };
                let at = Place { x: x.wrapping_add(change.x), y: y.wrapping_add(change.y), ..here };
                kind_after(change.tail).map_or(last, |kind| self.draw_change(last, at, kind))
            }),
            Act::Enter => {
                self.move_to(from, here);
                from
            }
            Act::Shop(list) => self.then(from, Effect::Shop { list }),
            Act::Train(trainer) => {
                let fee = u32::from(trainer.price) * (1..=trainer.top_level.into()).sum::<u32>();
                let lesson = self.then(from, Effect::Train { fee });
                for &id in trainer.skills.iter() {
                    self.gain(lesson, Fact::Taught(SkillId(id)));
                }
                lesson
            }
            _ => {
                self.draw_last_act(from, act);
                return None;
            }
        })
    }

    fn draw_count(&mut self, from: NodeId, act: Act<'static>) -> NodeId {
        let changed = self.then(from, Effect::Change);
        self.counts.push((changed, act));
        changed
    }

    fn draw_last_act(&mut self, from: NodeId, act: Act) {
        match act {
            Act::Exit(exit) => self.draw_exit(from, exit),
            Act::End { paragraph, won: true } => _ = self.then(from, Effect::Win { paragraph }),
            Act::End { .. } => {}
            _ => self.graph.is_partial = true,
        }
    }

    fn draw_change(&mut self, from: NodeId, at: Place, kind: Kind) -> NodeId {
        if at == self.graph.place_of(from) {
            return self.draw_turn(from, kind);
        }
        let changed = self.then(from, Effect::Change);
        self.change(changed, at, kind);
        changed
    }

    fn fork_if(&mut self, from: NodeId, fact: impl Fn(bool) -> Fact, [yes, no]: [NodeId; 2]) {
        self.join_if(from, fact(true), yes);
        self.join_if(from, fact(false), no);
    }

    fn fork_on_person(&mut self, from: NodeId, npc: u8, ways: [NodeId; 2]) {
        let name = &self.area_of(from).npcs[usize::from(npc)].name;
        self.fork_if(from, |is_in| Fact::Person(name.clone(), is_in), ways);
    }

    fn draw_test(&mut self, from: NodeId, test: Test, ways: [NodeId; 2], setting: Setting) {
        let requirement = match test {
            Test::Item(item) => return self.fork_if(from, |is| Fact::Item(item, is), ways),
            Test::Items(item, count) => {
                self.fact(Fact::Item(item, true));
                return self.fork_if(from, |has| Fact::Items(item, count, has), ways);
            }
            Test::Counter(counter, least, most) => {
                return self.fork_if(from, |is| Fact::Counter(counter, [least, most], is), ways);
            }
            Test::Flag(flag) => return self.fork_if(from, |is| Fact::Flag(flag, is), ways),
            Test::Person(npc) => return self.fork_on_person(from, npc, ways),
            Test::Hours(since, until) => {
                self.join_by(from, Requirement::Hours(since, until), ways[0]);
                return self.join_by(from, Requirement::Hours(until, since), ways[1]);
            }
            Test::Roll { skill, difficulty } => {
                Requirement::Roll { skill, difficulty: difficulty.into(), tool: None }
            }
            Test::Level(skill, level) => Requirement::Level(skill, level),
            Test::Attribute(attribute, least) => Requirement::Attribute(attribute as usize, least),
            Test::Coins(coins) => Requirement::Coins(coins),
            Test::Chance(chance) => Requirement::Luck(chance),
            _ => match passes_at(self.area_of(from), self.graph.place_of(from), test) {
                Some(passes) if setting == Setting::EncounterCell => {
                    let to = ways[usize::from(!passes)];
                    return self.join(from, Edge { to, ..Edge::default() });
                }
                _ => Requirement::Luck(50),
            },
        };
        self.fork_by(from, requirement, ways);
    }

    fn draw_question(&mut self, from: NodeId, step: Step, start_of: &impl Fn(Cue) -> NodeId) {
        let answers = self.world.answers(self.area_of(from), &step);
        let is_typed = matches!(step.act, Act::Ask(question) if !question.single_key);
        let words = || answers.iter().map(|&(word, _)| word);
        let mut replies: Vec<(Vec<Key>, Cue)> = Vec::new();
        for (index, &(word, first)) in answers.iter().enumerate() {
            replies.push((if is_typed { typed(word) } else { vec![answer_key(index)] }, first));
        }
        if is_typed {
            let mut guesses = (1..=MAX_TYPED).map(|length| "x".repeat(length));
            let wrong = guesses.find(|guess| words().all(|word| !word.eq_ignore_ascii_case(guess)));
            replies.push((typed(&wrong.unwrap_or_default()), step.next));
        }
        replies.push((vec![Key::ESC], step.fail));
        for (reply, cue) in replies {
            // A node of its own lets the search steer clear of one answer.
            let answered = self.beside(from, Effect::Pass);
            self.join(from, Edge { to: answered, reply, ..Edge::default() });
            self.join(answered, Edge { to: start_of(cue), ..Edge::default() });
        }
    }
}

fn typed(word: &str) -> Vec<Key> {
    word.chars().filter_map(Key::from_char).chain([Key::ENTER]).collect()
}

/// Whether a party at `place` passes a test of where it stands. Any other test gives `None`.
pub(crate) fn passes_at(area: &Area, Place { x, y, .. }: Place, test: Test) -> Option<bool> {
    match test {
        Test::Within([left, top], [right, bottom]) => {
            Some((left..=right).contains(&x) && (top..=bottom).contains(&y))
        }
        Test::On(image) => Some(area.map.cell(x, y)?.image == image),
        _ => None,
    }
}
