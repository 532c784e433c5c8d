//! A player: someone who chooses one errand after another, and never takes a choice back.

use crate::atlas::{Deed, NodeId};
use crate::pilot::{Outcome, Pilot, Tactic, has_bargain};
use crate::plan::{Errand, Outlook, Planner};
use dryfork_core::Party;
use std::collections::HashMap;
use std::rc::Rc;

/// A player who has not won by now gives up.
const MAX_ERRANDS: usize = 600;

/// How often a player comes back to something that the story needs, and that leads nowhere.
const MAX_RETURNS: u32 = 12;

/// A player goes this far to have someone woken.
const WAY_TO_A_HEALER: u32 = 120;

/// Lessons are a luxury below this many coins.
const COMFORTABLE: u32 = 200;

pub(crate) struct Player {
    /// How many steps out of the way it goes for something that the story does not need.
    roams: u32,
    visits: HashMap<NodeId, Visit>,
    errands: usize,
}

#[derive(Default, Clone, Copy)]
struct Visit {
    count: u32,
    /// As they were when it ended.
    coins: u32,
    might: u64,
    has_fled: bool,
}

impl Player {
    pub(crate) fn new(roams: u32) -> Self {
        Self { roams, visits: HashMap::new(), errands: 0 }
    }

    /// Runs one errand, and gives it. There is none once the game is over or given up.
    pub(crate) fn turn(&mut self, pilot: &mut Pilot, planner: &mut Planner) -> Option<Rc<Errand>> {
        let outlook = pilot.take_stock(planner);
        self.errands += 1;
        if pilot.game.mode().is_over() || outlook.wishes.is_none() || self.errands > MAX_ERRANDS {
            return None;
        }
        let (manner, chosen) = (pilot.manner, self.choose(pilot, &outlook));
        let errand = chosen.or_else(|| {
            // With nothing left to gain, there is no use in running away.
            pilot.manner.tactic = Tactic::Headlong;
            self.needed(&outlook).next()
        })?;
        let outcome = pilot.run(errand, planner);
        pilot.manner = manner;
        let visit = self.visits.entry(errand.goal()).or_default();
        let has_fled = outcome == Outcome::Fled;
        let might = if has_fled { pilot.might() } else { 0 };
        *visit =
            Visit { count: visit.count + 1, coins: pilot.game.party().money(), might, has_fled };
        Some(errand.clone())
    }

    fn visit(&self, errand: &Errand) -> Visit {
        self.visits.get(&errand.goal()).copied().unwrap_or_default()
    }

    fn needed<'o>(&self, outlook: &'o Outlook) -> impl Iterator<Item = &'o Rc<Errand>> {
        let helpful = outlook.errands.iter().take_while(|errand| errand.is_helpful());
        helpful.filter(|errand| self.visit(errand).count < MAX_RETURNS)
    }

    fn choose<'o>(&self, pilot: &Pilot, outlook: &'o Outlook) -> Option<&'o Rc<Errand>> {
        let dares = |errand: &Errand| {
            let visit = self.visit(errand);
            !visit.has_fled || pilot.might() > visit.might + visit.might / 8
        };
        let needed = self.needed(outlook).find(|errand| dares(errand));
        let sides = || outlook.errands.iter().filter(|errand| !errand.is_helpful());
        let is_near = |errand: &&Rc<Errand>| match errand.purpose(pilot.atlas) {
            _ if needed.is_none() => true,
            Deed::Heal { .. } if self.roams > 0 => {
                errand.distance <= WAY_TO_A_HEALER.max(self.roams)
            }
            _ => errand.distance <= self.roams,
        };
        let side =
            sides().filter(is_near).find(|errand| self.is_worth_it(pilot, errand) && dares(errand));
        let is_hunt = |errand: &&Rc<Errand>| errand.has(pilot.atlas, |deed| deed == Deed::Prowl);
        let is_early = || self.needed(outlook).all(|errand| self.visit(errand).count < 3);
        side.or(needed).or_else(|| sides().find(is_hunt).filter(|_| is_early()))
    }

    fn is_worth_it(&self, pilot: &Pilot, errand: &Errand) -> bool {
        let (party, visit) = (pilot.game.party(), self.visit(errand));
        let coins = party.money();
        let is_a_waste = |deed| match deed {
            Deed::Prowl => true,
            Deed::HandOver(item) => pilot.wishes.keeps.contains(&item),
            Deed::Pay(price) => price + pilot.wishes.coins > coins,
            _ => false,
        };
        let is_richer = visit.count == 0 || coins > visit.coins;
        !errand.has(pilot.atlas, is_a_waste)
            && match errand.purpose(pilot.atlas) {
                Deed::Shop { list } => is_richer && has_bargain(pilot, list),
                Deed::Train { .. } => visit.count == 0 && coins >= COMFORTABLE,
                Deed::Heal { price } => {
                    visit.count < MAX_RETURNS && price <= coins && pilot.needs_healer()
                }
                Deed::Join { .. } => visit.count == 0 && party.members().len() < Party::MAX,
                Deed::Move | Deed::GoBack => false,
                _ => visit.count == 0 || visit.has_fled && visit.count < 3,
            }
    }
}
