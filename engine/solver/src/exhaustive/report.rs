//! All that the search of a story can tell its author.

use super::backward::{Backward, Table};
use super::cause;
use super::machine::{Deed, EdgeId, Kind, Leeway, Machine, Milestone, State};
use super::rehearsal;
use super::route::{self, Cheapest, Cost, Route};
use super::sets::{ALL, Blend, Bounded, NONE, Set};
use super::wander;
use crate::graph::Graph;
use crate::pilot::{Pilot, PlayStyle};
use dryfork_core::plot::Trigger;
use dryfork_core::scene::{Act, Cue};
use dryfork_core::{Game, Key, Mode, Place, Start, World, probe};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// For each of the questions that are asked. It takes a few seconds.
const WORK: u64 = 150_000_000;

/// How many numbers the search for the fewest keys may store.
const ROOM: usize = 24_000_000;

/// In the units of [`Pilot::work`], for each route that needs the dice to fall one way.
const WORK_OF_REHEARSALS: u64 = 4_000_000;

const MAX_DEAD_ENDS: usize = 100;

/// What [`search`] found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Findings {
    pub prospect: Prospect,
    /// Each has been played.
    pub dead_ends: Vec<DeadEnd>,
    /// Whether there is no other dead end, but for those that the author meant.
    pub is_complete: bool,
    /// Why it is not, and the cell to look at if there is one.
    pub doubt: Option<(String, Option<Place>)>,
    /// The endings, slides and stages that no party can reach.
    pub unreached: Vec<Milestone>,
    /// Those of which the search could not tell.
    pub undecided: Vec<Milestone>,
    /// There are none if a win needs no luck.
    pub odds: Option<Odds>,
}

/// Whether a party that only walks, answers, uses and buys can win.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prospect {
    /// These keys were played with this seed, and won.
    Won {
        seed: u32,
        steps: u32,
    },
    /// It cannot. `could_by_parting` is whether selling, dropping, dismissing or training might.
    Hopeless {
        could_by_parting: bool,
    },
    Unknown,
}

/// The chance of a win by the best play, if every fight is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Odds {
    InAMillion(u32),
    /// Some luck is needed, and how much was too long a sum.
    Unknown,
}

/// A way to a game that goes on and can no longer be won.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeadEnd {
    /// Such as "the party no longer has the Key".
    pub why: String,
    pub seed: u32,
    /// From a new game. The last one seals it.
    pub keys: Vec<Key>,
    /// The cell at which that happens, unless an item does it anywhere on that cell's map.
    pub place: Place,
    pub is_anywhere: bool,
    /// The step of its scene that does it, or else the end.
    pub step: Cue,
    /// Whether selling, dropping, dismissing or training might still save the game.
    pub could_by_parting: bool,
}

/// The edges that are one dead end to an author: one step of one scene, or one kind of cell.
type Seal = (u8, [u8; 2], Cue, Option<u8>);

struct Search<'w> {
    world: &'w Arc<World>,
    graph: Graph,
    strict: Backward,
    start: State,
    generous: Option<(Backward, Option<Table>)>,
}

/// Searches the whole story of a world, from a new game with the scenario's own party.
pub fn search(world: &Arc<World>) -> Findings {
    let game = new_game(world, world.notes().seed);
    let strict = Backward::new(Machine::new(&game, Leeway::Strict), WORK);
    let mut findings = Findings {
        prospect: Prospect::Unknown,
        dead_ends: Vec::new(),
        is_complete: false,
        doubt: None,
        unreached: Vec::new(),
        undecided: Vec::new(),
        odds: None,
    };
    let Some(start) = strict.machine.state_of(&game).filter(|_| !strict.machine.is_partial) else {
        let why = "the scenario is too large, or a random encounter or an item acts on the cell where it happens";
        findings.doubt = Some((why.into(), None));
        return findings;
    };
    let mut search = Search { world, graph: Graph::new(world), strict, start, generous: None };
    if search.run(&mut findings).is_err() {
        findings.doubt =
            Some(("the story has too many states that depend on each other".into(), None));
    }
    findings.is_complete = findings.doubt.is_none();
    findings
}

fn new_game(world: &Arc<World>, seed: u32) -> Game {
    Game::new(world.clone(), Start { seed, create: false })
}

impl Search<'_> {
    fn run(&mut self, findings: &mut Findings) -> Bounded<()> {
        let (winnable, ranks) = self.strict.ranked(self.strict.wins(None), None)?;
        if !self.strict.has(&winnable, &self.start) {
            let could_by_parting = self.could_by_parting(&new_game(self.world, 1));
            findings.prospect = Prospect::Hopeless { could_by_parting };
            return Ok(());
        }
        let replan = |state: &State| route::descend(&self.strict, &ranks, state);
        let is_won = |game: &Game| *game.mode() == Mode::Won;
        let won = replan(&self.start).and_then(|route| self.rehearse(route, &replan, &is_won));
        if let Some((seed, pilot, _)) = won {
            findings.prospect = Prospect::Won { seed, steps: pilot.game.steps() };
        }
        let dead_ends = self.find_dead_ends(&winnable, findings);
        (findings.unreached, findings.undecided) = self.unreached();
        findings.odds = self.odds(winnable);
        dead_ends
    }

    fn find_dead_ends(&mut self, winnable: &Table, findings: &mut Findings) -> Bounded<()> {
        self.strict.sets.allow(WORK);
        let goes_on = self.strict.goes_on()?;
        let lost = self.strict.without(&goes_on, winnable)?;
        let mut reached = Vec::new();
        let seals = self.seals(winnable, &lost)?;
        // Most stories have none, and one search shows that.
        let all = self.states_of(seals.values().flatten())?;
        if self.strict.may_reach(all, &self.start)? {
            for (seal, edges) in &seals {
                let goal = self.states_of(edges)?;
                if reached.len() <= MAX_DEAD_ENDS && self.strict.may_reach(goal, &self.start)? {
                    reached.push((*seal, &edges[..]));
                }
            }
        }
        if reached.len() > MAX_DEAD_ENDS {
            findings.doubt = Some((format!("it stops at {MAX_DEAD_ENDS} dead ends"), None));
            reached.truncate(MAX_DEAD_ENDS);
        }
        let mut shortest = self.shortest_routes(&reached);
        for (seal, edges) in reached {
            match self.play_to(edges, shortest.remove(&seal), winnable, &lost)? {
                Some(dead_end) => findings.dead_ends.push(dead_end),
                None => {
                    let why =
                        "there may be a dead end here, but no game that was played came to it";
                    findings.doubt = Some((why.into(), Some(self.origin_of(edges[0].0).at)));
                }
            }
        }
        findings.dead_ends.sort_by_key(|dead_end| dead_end.keys.len());

        let certain = self.strict.can_win()?;
        let mut undecided = self.strict.without(winnable, &certain)?;
        for (set, node) in undecided.iter_mut().zip(&self.strict.machine.nodes) {
            *set = if node.kind.waits() { *set } else { NONE };
        }
        if self.strict.may_reach(undecided, &self.start)? {
            let why = "whether it can be won sometimes turns on what the search does not follow, such as how skill points are spent";
            findings.doubt.get_or_insert((why.into(), None));
        }
        Ok(())
    }

    fn origin_of(&self, edge: EdgeId) -> super::machine::Origin {
        let (machine, edge) = (&self.strict.machine, &self.strict.machine.edges[edge]);
        machine.nodes[if machine.nodes[edge.from].kind == Kind::Map { edge.to } else { edge.from }]
            .origin
    }

    /// Each edge that can lead from a game that can be won to one that goes on and cannot, with the
    /// states in which it does.
    fn seals(
        &mut self,
        winnable: &Table,
        lost: &Table,
    ) -> Bounded<BTreeMap<Seal, Vec<(EdgeId, Set)>>> {
        let mut seals = BTreeMap::<Seal, Vec<_>>::new();
        for id in 0..self.strict.machine.edges.len() {
            let (from, deed) =
                (self.strict.machine.edges[id].from, self.strict.machine.edges[id].deed);
            let losing = self.strict.before(id, lost)?;
            let states = self.strict.sets.blend(Blend::Both, winnable[from], losing)?;
            if states == NONE || self.strict.machine.nodes[from].is_meant {
                continue;
            }
            let origin = self.origin_of(id);
            let cell = self.world.area(origin.at.location).and_then(|area| {
                let cell = area.map.cell(origin.at.x, origin.at.y)?;
                (cell.action != 0 && probe::hook(area, origin.at).is_none())
                    .then_some([128 + cell.class, cell.action])
            });
            let cell =
                if origin.is_loose { [0; 2] } else { cell.unwrap_or([origin.at.x, origin.at.y]) };
            let seal = match deed {
                Some(Deed::Use { item, .. } | Deed::UseUp(item)) => {
                    (0, [0; 2], Cue::END, Some(item.0))
                }
                Some(Deed::Answer(index)) => (origin.at.location, cell, origin.cue, Some(index)),
                _ => (origin.at.location, cell, origin.cue, None),
            };
            seals.entry(seal).or_default().push((id, states));
        }
        Ok(seals)
    }

    fn states_of<'a>(
        &mut self,
        edges: impl IntoIterator<Item = &'a (EdgeId, Set)>,
    ) -> Bounded<Table> {
        let mut table = self.strict.nodes(|_| false);
        for &(edge, states) in edges {
            let node = self.strict.machine.edges[edge].from;
            table[node] = self.strict.sets.blend(Blend::Either, table[node], states)?;
        }
        Ok(table)
    }

    /// The routes with the fewest keys, for as many of the seals as are near enough to find.
    fn shortest_routes(&self, seals: &[(Seal, &[(EdgeId, Set)])]) -> BTreeMap<Seal, Route> {
        let by_edge = seals.iter().flat_map(|&(seal, edges)| {
            edges.iter().map(move |&(edge, states)| (edge, (seal, states)))
        });
        let (by_edge, mut routes): (BTreeMap<_, _>, _) = (by_edge.collect(), BTreeMap::new());
        let mut cheapest =
            Cheapest::new(&self.strict.machine, self.start.clone(), Cost::Keys, ROOM);
        while routes.len() < seals.len()
            && let Some((visit, _, edge)) = cheapest.next()
        {
            if let Some(&(seal, states)) = edge.and_then(|edge| by_edge.get(&edge))
                && cheapest
                    .state_before(visit)
                    .is_some_and(|before| self.strict.sets.has(states, &before.values))
            {
                routes.entry(seal).or_insert_with(|| cheapest.route_to(visit));
            }
        }
        routes
    }

    fn play_to(
        &mut self,
        edges: &[(EdgeId, Set)],
        shortest: Option<Route>,
        winnable: &Table,
        lost: &Table,
    ) -> Bounded<Option<DeadEnd>> {
        let goal = self.states_of(edges)?;
        let (_, ranks) = self.strict.ranked(goal, Some(&self.start))?;
        let (search, machine) = (&self.strict, &self.strict.machine);
        let to_the_end = |mut route: Route| {
            route.extend(cause::rest_of_move(search, lost, &route.last()?.1));
            Some(route)
        };
        let replan = |state: &State| {
            let mut route = route::descend(search, &ranks, state)?;
            let last = route.last().map_or(state, |(_, state)| state);
            let is_here = |&&(edge, states): &&(EdgeId, Set)| {
                machine.edges[edge].from == last.node && search.sets.has(states, &last.values)
            };
            let &(edge, _) = edges.iter().find(is_here)?;
            route.push((edge, machine.after(last, edge)?));
            to_the_end(route)
        };
        let is_sealed =
            |game: &Game| machine.state_of(game).is_some_and(|now| !search.has(winnable, &now));
        let routes = shortest
            .and_then(to_the_end)
            .into_iter()
            .chain(std::iter::once_with(|| replan(&self.start)).flatten());
        let Some((seed, pilot, (before, last_move))) =
            { routes }.find_map(|route| self.rehearse(route, &replan, &is_sealed))
        else {
            return Ok(None);
        };
        let Some(after) = machine.state_of(&pilot.game) else { return Ok(None) };
        let culprit = cause::culprit(search, winnable, &before, &after);
        let does_it = |&&(edge, _): &&(EdgeId, State)| match culprit {
            Some(var) => machine.edges[edge].ops.iter().any(|op| !op.is_test() && op.var() == var),
            None => machine.edges[edge].lands.is_some(),
        };
        let origin = self.origin_of(last_move.iter().rfind(does_it).unwrap_or(&last_move[0]).0);
        let (why, Pilot { game, keys, .. }) =
            (cause::in_words(machine, culprit, &before, &after), pilot);
        let could_by_parting = self.could_by_parting(&game);
        Ok(Some(DeadEnd {
            why,
            seed,
            keys,
            place: origin.at,
            is_anywhere: origin.is_loose,
            step: origin.cue,
            could_by_parting,
        }))
    }

    /// Plays a route from a new game, with one seed after another, until it ends as `is_done` wants.
    fn rehearse(
        &self,
        route: Route,
        replan: &dyn Fn(&State) -> Option<Route>,
        is_done: &dyn Fn(&Game) -> bool,
    ) -> Option<(u32, Pilot<'_>, (State, Route))> {
        let mut work = 0;
        for seed in [self.world.notes().seed].into_iter().chain(1..) {
            let mut pilot = Pilot::new(&self.graph, new_game(self.world, seed), PlayStyle::LUCKY);
            let last = rehearsal::follow(&mut pilot, &self.strict.machine, route.clone(), replan);
            if let Some(last) = last.filter(|_| is_done(&pilot.game)) {
                return Some((seed, pilot, last));
            }
            work += pilot.work + 100 + route.len() as u64;
            let has_rolled =
                pilot.game.snapshot().rng_state != new_game(self.world, seed).snapshot().rng_state;
            if work > WORK_OF_REHEARSALS || !has_rolled {
                break;
            }
        }
        None
    }

    fn generous(&mut self) -> &mut (Backward, Option<Table>) {
        self.generous.get_or_insert_with(|| {
            let mut search =
                Backward::new(Machine::new(&new_game(self.world, 1), Leeway::Generous), WORK);
            let winnable = search.may_win().ok().filter(|_| !search.machine.is_partial);
            (search, winnable)
        })
    }

    fn could_by_parting(&mut self, game: &Game) -> bool {
        let (search, winnable) = self.generous();
        search
            .machine
            .state_of(game)
            .zip(winnable.as_ref())
            .is_none_or(|(now, winnable)| search.has(winnable, &now))
    }

    /// The milestones that nobody can reach, and those that the work ran out on.
    fn unreached(&mut self) -> (Vec<Milestone>, Vec<Milestone>) {
        let game = new_game(self.world, 1);
        let can_reach = |search: &mut Backward, milestone| {
            let goal = search.nodes(|node| search.machine.nodes[node].milestone == Some(milestone));
            let start = search.machine.state_of(&game).filter(|_| !search.machine.is_partial)?;
            search.may_reach(goal, &start).ok()
        };
        self.strict.sets.allow(WORK);
        let (mut unreached, mut undecided) = (Vec::new(), Vec::new());
        for milestone in wander::not_met(&self.strict.machine, &self.start, milestones(self.world))
        {
            match can_reach(&mut self.strict, milestone) {
                Some(true) => {}
                Some(false) => match can_reach(&mut self.generous().0, milestone) {
                    Some(true) => {}
                    Some(false) => unreached.push(milestone),
                    None => undecided.push(milestone),
                },
                None => undecided.push(milestone),
            }
        }
        (unreached, undecided)
    }

    fn odds(&mut self, winnable: Table) -> Option<Odds> {
        self.strict
            .machine
            .nodes
            .iter()
            .any(|node| matches!(node.kind, Kind::Roll(_)))
            .then_some(())?;
        self.strict.sets.allow(WORK);
        let sure = self
            .strict
            .sure_to_win(winnable)
            .ok()
            .filter(|sure| !self.strict.has(sure, &self.start))?;
        let Ok(odds) = self.strict.odds(sure) else { return Some(Odds::Unknown) };
        let weight = self.strict.sets.weight(odds[self.start.node], &self.start.values);
        Some(Odds::InAMillion(
            ((u64::from(weight) * 1_000_000 + u64::from(ALL / 2)) / u64::from(ALL)) as u32,
        ))
    }
}

/// Every ending, slide and stage, but for those that come by waiting or that the game begins with.
fn milestones(world: &World) -> BTreeSet<Milestone> {
    let late = world.deadline().map(|deadline| deadline.paragraph);
    let slides = |is_wanted: &dyn Fn(u16) -> bool| -> BTreeSet<u16> {
        let scenes =
            world.areas().flat_map(|area| area.triggers().iter().map(move |it| (area, it)));
        let of_endings = scenes
            .filter(|(_, (trigger, _))| matches!(*trigger, Trigger::Ending(n) if is_wanted(n)));
        let steps = of_endings.flat_map(|(area, &(_, first))| area.steps_from(first));
        steps.filter_map(|step| if let Act::Slide(n) = step.act { Some(n) } else { None }).collect()
    };
    let (all_slides, late_slides) = (slides(&|_| true), slides(&|ending| Some(ending) == late));
    let outcomes =
        world.outcomes().into_iter().filter(|n| Some(*n) != late && !late_slides.contains(n));
    let outcomes = outcomes
        .map(|n| if all_slides.contains(&n) { Milestone::Slide(n) } else { Milestone::Ending(n) });
    let plot = world.plot();
    let stages = (1..)
        .zip(&plot.stages)
        .filter(|&(number, stage)| plot.counters[usize::from(stage.0) - 1].1[2] != number);
    outcomes.chain(stages.map(|(number, _)| Milestone::Stage(number))).collect()
}
