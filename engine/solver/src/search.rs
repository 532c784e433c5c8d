//! The search for a win. Players of several habits try first. If none wins, a best-first search
//! tries every errand from every state, and so can take a choice back.

use crate::atlas::Atlas;
use crate::pilot::{Manner, Outcome, Pilot, Tactic};
use crate::plan::{Outlook, Planner, Taste};
use crate::player::Player;
use crate::{Finding, Solution, Verdict, Wish, words};
use dryfork_core::{Game, Key, Mode};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::rc::Rc;

/// In the units of [`Pilot::work`] and [`Planner::work`]. All of it takes a few seconds.
const PLAYER_WORK: u64 = 6_000_000;
const SEARCH_WORK: u64 = 90_000_000;

/// How far each player roams, how much it fears a fight, and its whim.
const DIRECT: [(u32, u32, u32); 6] =
    [(0, 0, 0), (0, 3, 0), (40, 1, 0), (40, 1, 1), (400, 1, 0), (400, 3, 2)];
const THOROUGH: [(u32, u32, u32); 3] = [(400, 1, 0), (120, 1, 0), (60, 1, 1)];

const LUCKY: Manner = Manner { tactic: Tactic::Foresight(6), ..Manner::CAREFUL };

type Legs = Vec<(String, Vec<Key>)>;

pub(crate) fn run(atlas: &Atlas, game: &Game, wish: Wish) -> Verdict {
    let planner = |fear| Planner::new(atlas, Taste { impatience: 4, fear, ending: wish.ending });
    let habits = THOROUGH.iter().filter(|_| wish.thorough).chain(&DIRECT);
    let mut plays = habits.filter_map(|&(roams, fear, whim)| {
        proved(game, wish, play(game, Player::new(roams), planner(fear).with_whim(whim)))
    });
    if let Some(solution) = plays.next() {
        return Verdict::Won(solution);
    }
    let mut search = Search::new(planner(1));
    match search.run(game).and_then(|legs| proved(game, wish, legs)) {
        Some(solution) => Verdict::Won(solution),
        None => Verdict::Unknown(search.stumbling_block()),
    }
}

/// Plays the keys anew, and gives them only if they win.
fn proved(start: &Game, wish: Wish, legs: Legs) -> Option<Box<Solution>> {
    let mut game = start.clone();
    legs.iter().flat_map(|(_, keys)| keys).for_each(|&key| _ = game.press(key));
    let is_wanted = wish.ending.zip(game.ending()).is_none_or(|(wanted, ending)| wanted == ending);
    (*game.mode() == Mode::Won && is_wanted).then(|| Box::new(Solution { game, legs }))
}

fn play(game: &Game, mut player: Player, mut planner: Planner) -> Legs {
    let mut pilot = Pilot::new(planner.atlas, game.clone(), LUCKY);
    let mut legs = Vec::new();
    while pilot.work + planner.work() < PLAYER_WORK {
        let errand = player.turn(&mut pilot, &mut planner);
        let caption = errand.as_ref().map(|errand| words::errand(planner.atlas, errand));
        legs.push((caption.unwrap_or_default(), std::mem::take(&mut pilot.keys)));
        if errand.is_none() {
            break;
        }
    }
    legs
}

struct State {
    game: Game,
    outlook: Rc<Outlook>,
    /// The state before, and which of its errands led here.
    parent: Option<(usize, usize)>,
    keys: Vec<Key>,
    /// How much still stands between it and a win.
    distance: usize,
    might: u64,
}

/// An errand of a state. The greatest is run first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    nearness: Reverse<usize>,
    is_helpful: bool,
    might: u64,
    state: usize,
    errand: Reverse<usize>,
}

struct Search<'a> {
    planner: Planner<'a>,
    states: Vec<State>,
    tasks: BinaryHeap<Task>,
    seen: HashSet<(u64, u64, u32, u32)>,
    work: u64,
}

impl<'a> Search<'a> {
    fn new(planner: Planner<'a>) -> Self {
        Self {
            planner,
            states: Vec::new(),
            tasks: BinaryHeap::new(),
            seen: HashSet::new(),
            work: 0,
        }
    }

    fn run(&mut self, game: &Game) -> Option<Legs> {
        // Skill points are kept, as a trial that is not yet in sight may call for them.
        let manner = Manner { drills: false, ..LUCKY };
        let atlas = self.planner.atlas;
        self.add(Pilot::new(atlas, game.clone(), manner), None, usize::MAX);
        while self.work + self.planner.work() < SEARCH_WORK {
            let Task { state, errand: Reverse(index), .. } = self.tasks.pop()?;
            let State { game, outlook, distance, .. } = &self.states[state];
            let (mut pilot, errand) =
                (Pilot::new(atlas, game.clone(), manner), &outlook.errands[index]);
            pilot.heed(outlook);
            let outcome = pilot.run(errand, &mut self.planner);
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
        let outlook = pilot.take_stock(&mut self.planner);
        self.work += pilot.work + 500 + 10 * outlook.errands.len() as u64;
        let Some(wishes) = outlook.wishes.as_ref().filter(|_| !pilot.game.mode().is_over()) else {
            return;
        };
        let (party, might) = (pilot.game.party(), pilot.might());
        let experience: u32 = party.members().iter().map(|member| member.xp).sum();
        if !self.seen.insert((outlook.bearing, might, party.money(), experience)) {
            return;
        }
        let fallen = party.members().iter().filter(|member| !member.is_conscious()).count();
        let distance = (wishes.milestones.len() + wishes.hurdles).min(at_most);
        let (state, nearness) = (self.states.len(), Reverse(distance + 2 * fallen));
        self.tasks.extend(outlook.errands.iter().enumerate().map(|(index, errand)| Task {
            nearness,
            is_helpful: errand.is_helpful(),
            might,
            state,
            errand: Reverse(index),
        }));
        let Pilot { game, keys, .. } = pilot;
        self.states.push(State { game, outlook, parent, keys, distance, might });
    }

    fn legs(&self, last: (usize, usize), keys: Vec<Key>) -> Legs {
        let (mut legs, mut leg) = (Vec::new(), (Some(last), keys));
        while let (Some((state, index)), keys) = leg {
            let before = &self.states[state];
            legs.push((words::errand(self.planner.atlas, &before.outlook.errands[index]), keys));
            leg = (before.parent, before.keys.clone());
        }
        legs.push((String::new(), leg.1));
        legs.reverse();
        legs
    }

    /// What stopped the party that came nearest to winning.
    fn stumbling_block(&self) -> Finding {
        let atlas = self.planner.atlas;
        let nearest = self.states.iter().min_by_key(|state| (state.distance, Reverse(state.might)));
        let finding = Finding::new("the search for a win gave up");
        let Some(State { game, outlook, .. }) = nearest else { return finding };
        let hopeless = outlook.wishes.as_ref().and_then(|wishes| wishes.hopeless.first());
        let (node, why) =
            match (outlook.errands.first().filter(|first| first.is_helpful()), hopeless) {
                (Some(errand), _) => {
                    (errand.goal(), "the best party got no further than this".into())
                }
                (_, Some(&(trial, node))) => {
                    let demand = words::demand(game, atlas.trials[trial]);
                    (node, format!("this asks for {demand}, which no party came to have"))
                }
                _ => return finding,
            };
        let place = atlas.place_of(node);
        Finding::new(format!("{} at {}", finding.what, words::address(&atlas.world, place)))
            .at(place, why)
    }
}
