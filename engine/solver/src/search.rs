//! The search for a win. Players of several habits try first. If none wins, a best-first search
//! tries every errand and adjustment from every state, and so can take a choice back.

use crate::exhaustive::Guide;
use crate::graph::Graph;
use crate::pilot::{Adjustment, Outcome, Pilot, PlayStyle, Tactic};
use crate::plan::{Plan, Planner, Preferences};
use crate::player::{Done, Player};
use crate::{Finding, Solution, SolveOptions, Verdict, words};
use dryfork_core::{Game, Key, Mode, Place};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

/// In the units of [`Pilot::work`] and [`Planner::work`]. All of it takes a few seconds.
const PLAYER_WORK: u64 = 6_000_000;
const THOROUGH_WORK: u64 = 40_000_000;
const SEARCH_WORK: u64 = 90_000_000;

/// How far each player roams, how much it fears a fight, and its variation.
const DIRECT: [(u32, u32, u32); 6] =
    [(0, 0, 0), (0, 3, 0), (40, 1, 0), (40, 1, 1), (400, 1, 0), (400, 3, 2)];
const THOROUGH: [(u32, u32, u32); 5] =
    [(400, 1, 0), (400, 1, 1), (400, 3, 2), (120, 1, 0), (60, 1, 1)];

/// The distance of a state from which the planner sees no way to win.
const ASTRAY: usize = usize::MAX / 2;

const GAVE_UP: &str = "the search for a win gave up";

type Legs = Vec<(String, Vec<Key>)>;

pub(crate) fn run(graph: &Graph, game: &Game, options: SolveOptions) -> Verdict {
    let planner =
        |fear| Planner::new(graph, Preferences { impatience: 4, fear, ending: options.ending });
    let attempt = |&(roams, fear, variation): &(u32, u32, u32), work, is_hasty| {
        let planner = planner(fear).with_variation(variation);
        proved(game, options, play(game, Player::new(roams).hasty(is_hasty), planner, work))
    };
    let thorough = THOROUGH.iter().filter(|_| options.thorough);
    let fullest = thorough
        .filter_map(|habit| {
            attempt(habit, THOROUGH_WORK, false).or_else(|| attempt(habit, THOROUGH_WORK, true))
        })
        .min_by_key(|solution| crate::left_out::places(graph, game, solution).len());
    if let Some(solution) =
        fullest.or_else(|| DIRECT.iter().find_map(|it| attempt(it, PLAYER_WORK, false)))
    {
        return Verdict::Won(solution);
    }
    if let Some(solution) = proved(game, options, guided(graph, game, options.ending)) {
        return Verdict::Won(solution);
    }
    let mut search = Search::new(planner(1));
    match search.run(game).and_then(|legs| proved(game, options, legs)) {
        Some(solution) => Verdict::Won(solution),
        None => Verdict::Unknown(search.last_obstacle()),
    }
}

/// Whether one of the most direct players wins from here.
pub(crate) fn wins_quickly(game: &Game) -> bool {
    let graph = Graph::new(game.world());
    DIRECT[..2].iter().any(|&(roams, fear, _)| {
        let planner = Planner::new(&graph, Preferences { impatience: 4, fear, ending: None });
        proved(game, SolveOptions::default(), play(game, Player::new(roams), planner, PLAYER_WORK))
            .is_some()
    })
}

/// The exhaustive search's own way, which never buys a gun and never gives away what it will need.
fn guided(graph: &Graph, game: &Game, ending: Option<u16>) -> Legs {
    let (mut pilot, mut legs) = (Pilot::new(graph, game.clone(), PlayStyle::LUCKY), Vec::new());
    let guide = Guide::new(game, ending);
    while let Some(caption) =
        guide.as_ref().filter(|_| pilot.work < PLAYER_WORK).and_then(|it| it.run_errand(&mut pilot))
    {
        legs.push((caption, std::mem::take(&mut pilot.keys)));
    }
    legs
}

/// Plays the keys anew, and gives them only if they win.
fn proved(start: &Game, options: SolveOptions, legs: Legs) -> Option<Box<Solution>> {
    let mut game = start.clone();
    for &key in legs.iter().flat_map(|(_, keys)| keys) {
        game.press(key);
    }
    let is_wanted =
        options.ending.zip(game.ending()).is_none_or(|(wanted, ending)| wanted == ending);
    (*game.mode() == Mode::Won && is_wanted)
        .then(|| Box::new(Solution { game, legs, left_out: Vec::new() }))
}

fn play(game: &Game, mut player: Player, mut planner: Planner, work: u64) -> Legs {
    let mut pilot = Pilot::new(planner.graph, game.clone(), PlayStyle::LUCKY);
    let mut legs = Vec::new();
    while pilot.work + planner.work() < work {
        let errand = player.turn(&mut pilot, &mut planner);
        let caption = errand.as_ref().map(|done| match done {
            Done::Planned(errand) => words::errand(planner.graph, errand),
            Done::Guided(caption) => caption.clone(),
        });
        legs.push((caption.unwrap_or_default(), std::mem::take(&mut pilot.keys)));
        if errand.is_none() {
            break;
        }
    }
    legs
}

struct State {
    game: Game,
    plan: Rc<Plan>,
    adjustments: Vec<Adjustment>,
    /// The state before, and which of its moves led here. Its errands count first, then its adjustments.
    parent: Option<(usize, usize)>,
    keys: Vec<Key>,
    /// How much still stands between it and a win.
    distance: usize,
    strength: u64,
}

/// A move of a state. The greatest is run first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    nearness: Reverse<usize>,
    is_helpful: bool,
    strength: u64,
    state: usize,
    index: Reverse<usize>,
}

struct Search<'a> {
    planner: Planner<'a>,
    states: Vec<State>,
    tasks: BinaryHeap<Task>,
    seen: HashSet<(u64, u64, u32, u32, Vec<u8>)>,
    /// The states whose most pressing errand lost the game, and how.
    downfalls: HashMap<usize, Finding>,
    work: u64,
}

impl<'a> Search<'a> {
    fn new(planner: Planner<'a>) -> Self {
        Self {
            planner,
            states: Vec::new(),
            tasks: BinaryHeap::new(),
            seen: HashSet::new(),
            downfalls: HashMap::new(),
            work: 0,
        }
    }

    fn run(&mut self, game: &Game) -> Option<Legs> {
        // Skill points are kept, as a requirement that is not yet in sight may call for them.
        let style = PlayStyle { drills: false, ..PlayStyle::LUCKY };
        let graph = self.planner.graph;
        self.add(Pilot::new(graph, game.clone(), style), None, usize::MAX);
        while self.work + self.planner.work() < SEARCH_WORK {
            let Task { state, index: Reverse(index), .. } = self.tasks.pop()?;
            let State { game, plan, adjustments, distance, .. } = &self.states[state];
            let mut pilot = Pilot::new(graph, game.clone(), style);
            pilot.adopt_needs(plan);
            let Some(errand) = plan.errands.get(index) else {
                pilot.adjustment(adjustments[index - plan.errands.len()]);
                self.add(pilot, Some((state, index)), usize::MAX);
                continue;
            };
            let mut outcome = pilot.run(errand, &mut self.planner);
            if *pilot.game.mode() == Mode::GameOver {
                self.downfalls.extend((index == 0).then(|| (state, defeat(&pilot.game))));
                // What was gained on the way into a fight may be kept by running from it.
                (pilot.game, pilot.style.tactic) = (game.clone(), Tactic::Wary);
                pilot.keys.clear();
                outcome = pilot.run(errand, &mut self.planner);
            }
            if *pilot.game.mode() == Mode::Won {
                return Some(self.legs((state, index), pilot.keys));
            }
            // What the story needs is progress, even if it brings more hurdles to light.
            let is_progress = errand.is_helpful() && outcome == Outcome::Done;
            self.add(pilot, Some((state, index)), if is_progress { *distance } else { usize::MAX });
        }
        None
    }

    fn add(&mut self, mut pilot: Pilot, parent: Option<(usize, usize)>, at_most: usize) {
        let plan = pilot.prepare_plan(&mut self.planner);
        self.work += pilot.work + 500 + 10 * plan.errands.len() as u64;
        let (graph, party, strength) = (self.planner.graph, pilot.game.party(), pilot.strength());
        let experience: u32 = party.members().iter().map(|member| member.xp).sum();
        let hour = graph.hours().map(|requirement| requirement.chance(&pilot.game)).collect();
        if pilot.game.mode().is_over()
            || !self.seen.insert((plan.reach_hash, strength, party.money(), experience, hour))
        {
            return;
        }
        let fallen = party.members().iter().filter(|member| !member.is_conscious()).count();
        let needs = plan.needs.as_ref();
        let distance =
            needs.map_or(ASTRAY, |needs| (needs.milestones.len() + needs.hurdles).min(at_most));
        let (state, nearness) = (self.states.len(), Reverse(distance + 2 * fallen));
        let adjustments = Adjustment::all(graph, &pilot.game);
        // With no story left that wins, only an adjustment can bring one back.
        let first = if needs.is_some() { 0 } else { plan.errands.len() };
        self.tasks.extend((first..plan.errands.len() + adjustments.len()).map(|index| Task {
            nearness,
            is_helpful: plan.errands.get(index).is_some_and(|errand| errand.is_helpful()),
            strength,
            state,
            index: Reverse(index),
        }));
        let Pilot { game, keys, .. } = pilot;
        self.states.push(State { game, plan, adjustments, parent, keys, distance, strength });
    }

    fn legs(&self, last: (usize, usize), keys: Vec<Key>) -> Legs {
        let (mut legs, mut leg) = (Vec::new(), (Some(last), keys));
        while let (Some((state, index)), keys) = leg {
            let before = &self.states[state];
            let errands = &before.plan.errands;
            let caption = errands.get(index).map_or_else(
                || before.adjustments[index - errands.len()].caption(&before.game),
                |errand| words::errand(self.planner.graph, errand),
            );
            legs.push((caption, keys));
            leg = (before.parent, before.keys.clone());
        }
        legs.push((String::new(), leg.1));
        legs.reverse();
        legs
    }

    /// What stopped the party that came nearest to winning.
    fn last_obstacle(&self) -> Finding {
        let graph = self.planner.graph;
        let states = self.states.iter().enumerate().filter(|(_, state)| state.distance < ASTRAY);
        let nearest = states.min_by_key(|(_, state)| (state.distance, Reverse(state.strength)));
        let finding = Finding::new(GAVE_UP);
        let Some((state, State { game, plan, .. })) = nearest else { return finding };
        if let Some(defeat) = self.downfalls.get(&state) {
            return defeat.clone();
        }
        let hopeless = plan.needs.as_ref().and_then(|needs| needs.hopeless.first());
        let (node, why) = match (plan.errands.first().filter(|first| first.is_helpful()), hopeless)
        {
            (Some(errand), _) => (errand.goal(), "the best party got no further than this".into()),
            (_, Some(&(requirement, node))) => {
                let demand = words::demand(game, graph.requirements[requirement]);
                (node, format!("this asks for {demand}, which no party came to have"))
            }
            _ => return finding,
        };
        gave_up(game, graph.place_of(node), why)
    }
}

fn defeat(game: &Game) -> Finding {
    let why = match game.ending() {
        None => "the best party fell here",
        Some(_) if game.deadline().is_some_and(|deadline| game.clock() >= deadline) => {
            "the deadline passed when the best party had come this far"
        }
        Some(_) => "the best party lost the game here",
    };
    gave_up(game, game.place(), why.into())
}

fn gave_up(game: &Game, place: Place, why: String) -> Finding {
    Finding::new(format!("{GAVE_UP} at {}", words::address(game.world(), place))).at(place, why)
}
