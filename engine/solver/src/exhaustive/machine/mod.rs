//! A world's rules as a graph over a few numbers. Where the party stands, and which step of a scene
//! is playing, is the node. All else that the story can ask about is a [`Variable`].

mod abilities;
mod builder;
mod cells;
mod goods;
mod order;
mod reading;
mod room;
mod scenes;
mod terrain;

pub(super) use cells::seconds_per_step;
pub(super) use terrain::Terrain;

use dryfork_core::scene::Cue;
use dryfork_core::{Game, ItemId, Key, Member, Place, SkillId, World};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;

pub(super) type NodeId = usize;
pub(super) type EdgeId = usize;
pub(super) type VarId = usize;

/// What a party is taken to be able to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Leeway {
    /// Walk, answer, use and buy.
    Strict,
    /// Also sell, drop, dismiss and learn whatever would help. What this cannot win, nobody can.
    Generous,
}

pub(super) struct Machine {
    pub(super) world: Arc<World>,
    pub(super) terrain: Terrain,
    pub(super) variables: Vec<Variable>,
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    /// Everyone who is in the party, or may come to be.
    pub(super) people: Vec<Member>,
    /// Whether the world does something that is not drawn here, so that nothing is proved.
    pub(super) is_partial: bool,
    leeway: Leeway,
    waits: FxHashMap<Wait, NodeId>,
    /// The values of [`Meaning::Previous`].
    ways_back: Vec<Place>,
    /// The hours at which some test of the time changes its answer, from 0.
    hours: Vec<u8>,
    stock: goods::Stock,
}

#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub(super) meaning: Meaning,
    pub(super) range: [i32; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Meaning {
    /// At the top of its range, it stands for that many or more.
    Coins,
    FreePockets,
    Members,
    /// Where an exit that leads back goes to.
    Previous,
    /// A party can rest until any hour, so this is chosen as each scene begins.
    Hour,
    Flag(u8),
    Counter(u16),
    Item(ItemId),
    /// How many times one of the people is in the party.
    Person(usize),
    Level(usize, SkillId),
    /// Which of its roles a cell has.
    Cell(Place),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Op {
    Within(VarId, i32, i32),
    Outside(VarId, i32, i32),
    Set(VarId, i32),
    /// It stops at either end of the range.
    Add(VarId, i32),
}

pub(super) struct Node {
    pub(super) kind: Kind,
    pub(super) edges: Range<EdgeId>,
    pub(super) origin: Origin,
    pub(super) milestone: Option<Milestone>,
    /// Whether the author means a dead end that is sealed here, or on the way here.
    pub(super) is_meant: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The party is on the map, somewhere on one stretch of ground.
    Map,
    /// A question, a shop or a trainer is open.
    Menu,
    /// The variables decide which edge is taken.
    Step,
    /// The first edge is taken so many times in 100.
    Roll(u8),
    /// It is won, or else the party runs.
    Fight,
    /// Something decides that the machine does not follow.
    Vague,
    /// The first edge is taken if the party has so many coins, without selling anything.
    Purse(u32),
    Win(u16),
    /// A defeat, or an answer that is not on offer.
    Stop,
}

/// The cell, and the step of its scene, that a node stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Origin {
    pub(super) at: Place,
    pub(super) cue: Cue,
    /// Whether an item began the scene, so that `at` is only some cell of its map.
    pub(super) is_loose: bool,
}

/// Something that a player should be able to reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Milestone {
    /// These two are paragraphs.
    Ending(u16),
    Slide(u16),
    Stage(i16),
}

#[derive(Clone, Default)]
pub(super) struct Edge {
    pub(super) from: NodeId,
    pub(super) to: NodeId,
    pub(super) ops: Vec<Op>,
    pub(super) deed: Option<Deed>,
    /// Where the party comes to stand.
    pub(super) lands: Option<Place>,
    pub(super) seconds: u32,
}

/// What the player does to take an edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    /// With `hour`, the party rests until then first.
    Walk {
        from: Place,
        arrow: Key,
        hour: Option<u8>,
    },
    Use {
        item: ItemId,
        hour: Option<u8>,
    },
    /// By its number in a [`Move`](dryfork_core::session::Move).
    Answer(u8),
    Yes,
    Heal(u32),
    Leave,
    Buy(u8, ItemId),
    Lesson(usize, SkillId),
    /// Spends a medical item's doses.
    UseUp(ItemId),
    Flee,
    /// Only a generous machine has these two.
    PartWith(ItemId),
    Dismiss(usize),
}

/// How a node that waits for a key is known in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Wait {
    /// By the first cell of the stretch of ground, as the rest are.
    Map(Place),
    /// The scene's own cell, where the party came from, and where it stands.
    Question(Cue, [Place; 3]),
    /// The question of an item or a random encounter.
    LooseQuestion(Cue, Place),
    Shop(u8, Place),
    Trainer(Cue, Place),
    Healer(u32, Place),
    /// A recruit or an exit, and where the party stands.
    YesOrNo(Place, Place),
}

/// A point in a game, as the machine has it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) node: NodeId,
    pub(super) place: Place,
    pub(super) values: Vec<i32>,
}

impl Op {
    pub(super) fn var(self) -> VarId {
        let (Self::Within(var, ..)
        | Self::Outside(var, ..)
        | Self::Set(var, _)
        | Self::Add(var, _)) = self;
        var
    }

    pub(super) fn is_test(self) -> bool {
        matches!(self, Self::Within(..) | Self::Outside(..))
    }
}

impl Kind {
    pub(super) fn waits(self) -> bool {
        matches!(self, Self::Map | Self::Menu)
    }
}

impl Machine {
    /// The machine for the party that a game has, from where it stands.
    pub(super) fn new(game: &Game, leeway: Leeway) -> Self {
        builder::Builder::new(game, leeway).finish()
    }

    /// The state after an edge, if it can be taken.
    pub(super) fn after(&self, state: &State, edge: EdgeId) -> Option<State> {
        crate::pulse::beat();
        let edge = &self.edges[edge];
        let passes = |op: &Op, values: &[i32]| match *op {
            Op::Within(var, least, most) => (least..=most).contains(&values[var]),
            Op::Outside(var, least, most) => !(least..=most).contains(&values[var]),
            _ => true,
        };
        // Most edges are shut by their first test, which is known without a copy.
        edge.ops.first().is_none_or(|first| passes(first, &state.values)).then_some(())?;
        let mut values = state.values.clone();
        for op in &edge.ops {
            passes(op, &values).then_some(())?;
            match *op {
                Op::Set(var, value) => values[var] = value,
                Op::Add(var, amount) => {
                    let [least, most] = self.variables[var].range;
                    values[var] = (values[var] + amount).clamp(least, most);
                }
                _ => {}
            }
        }
        Some(State { node: edge.to, place: edge.place_after(state.place), values })
    }
}

impl Edge {
    pub(super) fn place_after(&self, place: Place) -> Place {
        match (self.lands, self.deed) {
            (Some(place), _) | (_, Some(Deed::Walk { from: place, .. })) => place,
            _ => place,
        }
    }
}
