//! The pilot: it turns an errand into keys, and answers whatever comes up on the way.

mod adjustments;
mod care;
mod fight;
mod gear;
mod lessons;
mod shop;

pub(crate) use adjustments::Adjustment;
pub(crate) use care::is_below;
pub(crate) use fight::{Tactic, is_losing};
pub(crate) use gear::in_use;
pub(crate) use shop::has_bargain;

use crate::graph::{Effect, FactSet, Graph};
use crate::plan::{Errand, Needs, Plan, Planner};
use crate::requirement::Requirement;
use dryfork_core::hook::{HookKind, Lock};
use dryfork_core::{Action, Event, Game, ItemId, Key, Mode, Place, Question, SkillId, Slot, probe};
use std::rc::Rc;

/// How often one walk may be turned back by a flight.
const MAX_SETBACKS: usize = 40;

/// How many times the usual number of tries a roll is given.
const PERSISTENCE: u32 = 8;

/// How a party looks after itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlayStyle {
    pub(crate) tactic: Tactic,
    /// Whether it equips, reloads and tends its wounded.
    pub(crate) takes_care: bool,
    /// It rests before a danger if someone has less than this share of their hit points, in 100.
    pub(crate) rests_below: u32,
    /// Whether skill points go to weapons, and are not kept for requirements.
    pub(crate) drills: bool,
}

impl PlayStyle {
    pub(crate) const CAREFUL: Self =
        Self { tactic: Tactic::Wary, takes_care: true, rests_below: 70, drills: true };
    pub(crate) const LUCKY: Self = Self { tactic: Tactic::Foresight(6), ..Self::CAREFUL };
    pub(crate) const CARELESS: Self =
        Self { tactic: Tactic::Reckless, takes_care: false, rests_below: 0, drills: false };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    /// The dice were against it, or the way was not as planned.
    Missed,
    Fled,
}

pub(crate) struct Pilot<'a> {
    pub(crate) game: Game,
    pub(crate) keys: Vec<Key>,
    pub(crate) style: PlayStyle,
    /// How many events there have been, in play and in thought.
    pub(crate) work: u64,
    /// Called after every key.
    pub(crate) watcher: Option<&'a mut dyn FnMut(&Game)>,
    pub(crate) graph: &'a Graph,
    pub(crate) needs: Needs,
    /// How many fights have been won, and shops, healers and trainers seen.
    visits: u32,
    has_fled: bool,
}

/// What to do if asked.
#[derive(Default, Clone, Copy)]
struct Intent<'e> {
    replies: &'e [Vec<Key>],
    /// Whether to shop, heal and train.
    spends: bool,
}

impl<'a> Pilot<'a> {
    pub(crate) fn new(graph: &'a Graph, game: Game, style: PlayStyle) -> Self {
        let (keys, needs) = (Vec::new(), Needs::default());
        Self { game, keys, style, work: 0, watcher: None, graph, needs, visits: 0, has_fled: false }
    }

    pub(crate) fn press(&mut self, key: Key) {
        crate::pulse::beat();
        self.work += 4 + 2 * self.game.press(key).len() as u64;
        self.keys.push(key);
        if let Some(watcher) = &mut self.watcher {
            watcher(&self.game);
        }
    }

    /// In proportion to how hard the party hits, and how long it lasts.
    pub(crate) fn strength(&self) -> u64 {
        let (party, world) = (self.game.party().members(), self.game.world());
        let standing = || party.iter().filter(|member| member.is_conscious());
        let blows = standing().map(|one| probe::attack_worth(one, gear::in_use(one, world)));
        let staying =
            standing().map(|one| u64::from(one.max_hp) * u64::from(6 + one.armour_class(world)));
        blows.map(u64::from).sum::<u64>() * staying.sum::<u64>()
    }

    pub(crate) fn act(&mut self, action: Action) {
        for key in self.game.keys_for(action).unwrap_or_default() {
            self.press(key);
        }
    }

    /// Does something on a member's sheet, and closes it.
    fn on_sheet(&mut self, action: Action) {
        self.act(action);
        if !self.is_on_map() {
            self.act(Action::Back);
        }
    }

    fn is_on_map(&self) -> bool {
        matches!(self.game.mode(), Mode::Map)
    }

    /// Closes whatever is open, sees to the party, and says what can be done next.
    pub(crate) fn prepare_plan(&mut self, planner: &mut Planner) -> Rc<Plan> {
        self.settle(Intent::default());
        self.tidy_up();
        let plan = planner.plan(&self.game);
        self.needs = plan.needs.clone().unwrap_or_default();
        if self.is_on_map() && self.study() { self.prepare_plan(planner) } else { plan }
    }

    /// Takes up the needs of a plan that another pilot had of this game.
    pub(crate) fn adopt_needs(&mut self, plan: &Plan) {
        self.needs = plan.needs.clone().unwrap_or_default();
    }

    pub(crate) fn run(&mut self, errand: &Errand, planner: &mut Planner) -> Outcome {
        let graph = self.graph;
        let mut places = errand.hops.iter().map(|&site| graph.sites[site].place);
        let Some(target) = places.next_back() else { return Outcome::Missed };
        for place in places {
            let Some(arrow) = self.walk_to(place, planner) else { return Outcome::Missed };
            self.step(arrow);
        }

        let goal = &graph.nodes[errand.goal()];
        let landing = (goal.effect == Effect::Move).then(|| graph.place_of(goal.edges[0].to));
        let is_passing = landing.is_some() && errand.is_helpful();
        let intent = Intent { replies: &errand.replies, spends: !is_passing };
        let tries = if errand.tries > 1 { errand.tries * PERSISTENCE } else { 1 };
        for _ in 0..tries {
            let Some(arrow) = self.walk_to(target, planner) else { break };
            self.get_ready(errand);
            let before = self.progress();
            self.has_fled = false;
            self.press(arrow);
            self.settle(intent);
            if self.has_fled {
                return Outcome::Fled;
            }
            let has_gained = || goal.gains.iter().all(|&fact| graph.holds(&self.game, fact));
            let after = self.progress();
            if errand.tries == 1 || landing == Some(self.game.place()) {
                return Outcome::Done;
            } else if after != before {
                return if landing.is_none() && has_gained() {
                    Outcome::Done
                } else {
                    Outcome::Missed
                };
            }
            self.tidy_up();
        }
        Outcome::Missed
    }

    /// Changes when a try has done more than hurt or take time.
    fn progress(&self) -> (FactSet, u32, u32, usize, u32) {
        let members = self.game.party().members().iter();
        let (experience, items) = members
            .fold((0, 0), |(xp, items), member| (xp + member.xp, items + member.items().count()));
        (self.graph.facts_of(&self.game), self.game.party().money(), experience, items, self.visits)
    }

    fn get_ready(&mut self, errand: &Errand) {
        let graph = self.graph;
        if errand.has(graph, |effect| matches!(effect, Effect::Fight { .. } | Effect::Hurt { .. }))
        {
            self.recover(self.style.rests_below);
        } else if errand.tries > 1 {
            self.recover(self.style.rests_below.min(50));
        }
        if errand.has(graph, |effect| matches!(effect, Effect::Find { .. })) {
            self.clear_pockets();
        }
        if errand.is_helpful() && errand.has(graph, |effect| matches!(effect, Effect::Join { .. }))
        {
            self.make_room();
        }
        for &requirement in &errand.requirements {
            self.get_ready_for(requirement);
        }
    }

    pub(crate) fn get_ready_to_fight(&mut self) {
        self.tidy_up();
        self.recover(self.style.rests_below);
    }

    /// Puts the right member in front of a recruit, and the tool in the hands that will try a lock.
    pub(crate) fn get_ready_for_hook(&mut self, at: Place) {
        let requirement = match probe::hook(self.game.area(), at) {
            Some(HookKind::Recruit(recruit)) => Requirement::Charm(recruit.min_leader_cha),
            Some(&HookKind::Lock(Lock { skill, tool_item: tool @ 1.., .. })) => {
                Requirement::Roll { skill: SkillId(skill), difficulty: 0, tool: Some(ItemId(tool)) }
            }
            _ => return,
        };
        self.get_ready_for(requirement);
    }

    fn get_ready_for(&mut self, requirement: Requirement) {
        match (requirement, requirement.taker(&self.game)) {
            (Requirement::Roll { tool: Some(tool), .. }, Some(taker)) => self.hand(tool, taker),
            (Requirement::Charm(_), Some(taker)) if taker != Slot::LEADER => {
                self.on_sheet(Action::Reorder { who: taker, to: Slot::LEADER })
            }
            (Requirement::Hours(..), _) => self.adjustment(Adjustment::Rest(requirement)),
            _ => {}
        }
    }

    /// Walks until the site at `target` is one step away, and gives the arrow for that step.
    fn walk_to(&mut self, target: Place, planner: &mut Planner) -> Option<Key> {
        for _ in 0..MAX_SETBACKS {
            let mut way = planner.pathfinder.way(self.game.place(), target)?;
            while let Some((arrow, from)) = way.pop()
                && from == self.game.place()
            {
                if !self.is_on_map() {
                    return None;
                } else if way.is_empty() {
                    return Some(arrow);
                }
                self.step(arrow);
            }
        }
        None
    }

    fn step(&mut self, arrow: Key) {
        self.press(arrow);
        let is_harm = |event: &Event| matches!(event, Event::Hurt { .. } | Event::Surprised);
        if !self.is_on_map() || self.game.events().iter().any(is_harm) {
            self.settle(Intent::default());
            self.tidy_up();
            self.recover(self.style.rests_below.min(50));
        }
    }

    /// Plays until the party is back on the map, or the game is over.
    fn settle(&mut self, intent: Intent) {
        /// A scene can ask for ever, or start one fight after another.
        const MAX_TURNS: usize = 200;
        let mut replies = intent.replies.iter();
        let mut has_spent = !intent.spends;
        for turn in 0..MAX_TURNS {
            match *self.game.mode() {
                Mode::Map | Mode::Won | Mode::GameOver | Mode::Create(_) => return,
                Mode::Combat(_) => {
                    let has_ended = self.fight();
                    if !has_ended {
                        return;
                    }
                }
                Mode::Confirm(Question::Transition { .. } | Question::Recruit { .. }) => {
                    self.act(Action::Yes)
                }
                Mode::Confirm(Question::Heal { .. }) if !has_spent && self.needs_healer() => {
                    self.visits += 1;
                    self.act(Action::Yes);
                }
                Mode::Shop { list, .. } if !has_spent => {
                    (has_spent, self.visits) = (true, self.visits + 1);
                    self.shop(list);
                }
                Mode::Trainer { .. } if !has_spent => {
                    (has_spent, self.visits) = (true, self.visits + 1);
                    self.take_lessons();
                }
                Mode::Ask(_) => match replies.next() {
                    Some(reply) => {
                        for &key in reply.iter() {
                            self.press(key);
                        }
                    }
                    // Some questions come back until they are answered.
                    None => {
                        let answers = self.game.answers();
                        let forced = answers.iter().cycle().nth(turn).filter(|_| turn > 8);
                        self.act(forced.map_or(Action::Back, |(choice, _)| choice.action));
                    }
                },
                _ => self.act(Action::Back),
            }
        }
    }
}
