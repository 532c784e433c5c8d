//! A player: someone who chooses one errand after another, and never takes a choice back.

use crate::graph::{Effect, NodeId};
use crate::pilot::{Outcome, Pilot, Tactic, has_bargain};
use crate::plan::{Errand, Plan, Planner};
use dryfork_core::Party;
use std::collections::HashMap;
use std::rc::Rc;

/// A player who has not won by now gives up.
const MAX_ERRANDS: usize = 600;

/// How often a player comes back to something that the story needs, and that leads nowhere.
const MAX_RETURNS: u32 = 12;

/// After this many, a player who has a guide follows that.
const RETURNS_BEFORE_ASKING: u32 = 3;

/// A player goes this far to have someone woken.
const WAY_TO_A_HEALER: u32 = 120;

/// Once a third of the time to a deadline has gone, far errands wait until it is lifted.
const ROAMS_WHEN_PRESSED: u32 = 45;

/// Lessons are a luxury below this many coins.
const COMFORTABLE: u32 = 200;

pub(crate) enum Done {
    Planned(Rc<Errand>),
    /// With its caption.
    Guided(String),
}

pub(crate) struct Player {
    /// How many steps out of the way it goes for something that the story does not need.
    roams: u32,
    /// Whether any deadline presses it from the start.
    is_hasty: bool,
    visits: HashMap<NodeId, Visit>,
    errands: usize,
}

#[derive(Default, Clone, Copy)]
struct Visit {
    count: u32,
    /// As they were when it ended.
    coins: u32,
    strength: u64,
    has_fled: bool,
}

impl Player {
    pub(crate) fn new(roams: u32) -> Self {
        Self { roams, is_hasty: false, visits: HashMap::new(), errands: 0 }
    }

    pub(crate) fn hasty(self, is_hasty: bool) -> Self {
        Self { is_hasty, ..self }
    }

    /// Runs one errand. There is none once the game is over or given up.
    pub(crate) fn turn(&mut self, pilot: &mut Pilot, planner: &mut Planner) -> Option<Done> {
        let plan = pilot.prepare_plan(planner);
        self.errands += 1;
        if pilot.game.mode().is_over() || self.errands > MAX_ERRANDS {
            return None;
        }
        let is_stuck = |errand: &Rc<Errand>| self.visit(errand).count >= RETURNS_BEFORE_ASKING;
        if self.needed(&plan).next().is_none_or(is_stuck)
            && let Some(caption) =
                planner.guide(&pilot.game).and_then(|guide| guide.run_errand(pilot))
        {
            return Some(Done::Guided(caption));
        }
        plan.needs.as_ref()?;
        let (style, chosen) = (pilot.style, self.choose(pilot, &plan));
        let errand = chosen.or_else(|| {
            // With nothing left to gain, there is no use in running away.
            pilot.style.tactic = Tactic::Reckless;
            self.needed(&plan).next()
        })?;
        let outcome = pilot.run(errand, planner);
        pilot.style = style;
        let visit = self.visits.entry(errand.goal()).or_default();
        let has_fled = outcome == Outcome::Fled;
        let strength = if has_fled { pilot.strength() } else { 0 };
        *visit =
            Visit { count: visit.count + 1, coins: pilot.game.party().money(), strength, has_fled };
        Some(Done::Planned(errand.clone()))
    }

    fn visit(&self, errand: &Errand) -> Visit {
        self.visits.get(&errand.goal()).copied().unwrap_or_default()
    }

    fn needed<'o>(&self, plan: &'o Plan) -> impl Iterator<Item = &'o Rc<Errand>> {
        let helpful = plan.errands.iter().take_while(|errand| errand.is_helpful());
        helpful.filter(|errand| self.visit(errand).count < MAX_RETURNS)
    }

    fn choose<'o>(&self, pilot: &Pilot, plan: &'o Plan) -> Option<&'o Rc<Errand>> {
        let dares = |errand: &Errand| {
            let visit = self.visit(errand);
            !visit.has_fled || pilot.strength() > visit.strength + visit.strength / 8
        };
        let needed = self.needed(plan).find(|errand| dares(errand));
        let sides = || plan.errands.iter().filter(|errand| !errand.is_helpful());
        let is_pressed = pilot.game.deadline().is_some()
            && (self.is_hasty || pilot.game.share_of_time(3) > Some(0));
        let most = ROAMS_WHEN_PRESSED / (1 + u32::from(self.is_hasty));
        let roams = if is_pressed { self.roams.min(most) } else { self.roams };
        let is_near = |errand: &&Rc<Errand>| match errand.purpose(pilot.graph) {
            _ if needed.is_none() => true,
            Effect::Heal { .. } if self.roams > 0 => errand.distance <= WAY_TO_A_HEALER.max(roams),
            _ => errand.distance <= roams,
        };
        let side =
            sides().filter(is_near).find(|errand| self.is_worth_it(pilot, errand) && dares(errand));
        let is_hunt = |errand: &&Rc<Errand>| {
            errand.has(pilot.graph, |effect| effect == Effect::SeekEncounter)
        };
        let is_early = || self.needed(plan).all(|errand| self.visit(errand).count < 3);
        side.or(needed).or_else(|| sides().find(is_hunt).filter(|_| is_early()))
    }

    fn is_worth_it(&self, pilot: &Pilot, errand: &Errand) -> bool {
        let (party, visit) = (pilot.game.party(), self.visit(errand));
        let coins = party.money();
        let is_a_waste = |effect| match effect {
            Effect::SeekEncounter => true,
            Effect::HandOver(item) => pilot.needs.keeps.contains(&item),
            Effect::Pay(price) => price + pilot.needs.coins > coins,
            _ => false,
        };
        let is_richer = visit.count == 0 || coins > visit.coins;
        !errand.has(pilot.graph, is_a_waste)
            && match errand.purpose(pilot.graph) {
                Effect::Shop { list } => is_richer && has_bargain(pilot, list),
                Effect::Train { .. } => visit.count == 0 && coins >= COMFORTABLE,
                Effect::Heal { price } => {
                    visit.count < MAX_RETURNS && price <= coins && pilot.needs_healer()
                }
                Effect::Join { .. } => visit.count == 0 && party.members().len() < Party::MAX,
                Effect::Move | Effect::GoBack => false,
                _ => visit.count == 0 || visit.has_fled && visit.count < 3,
            }
    }
}
