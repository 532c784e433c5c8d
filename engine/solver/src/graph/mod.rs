//! All that can happen in a world, as one graph that is built once.
//!
//! A cell that can matter is a [`Site`], and all else is ground or wall. Whatever a site may do,
//! in any *variant* (a kind of cell that play can turn it into), is a path of [`Node`]s. The proof
//! and the planner both read this graph, so each rule is described to them in one place.

mod builder;
mod cells;
mod counts;
mod encounter_cells;
mod ground;
mod scenes;

pub(crate) use ground::{Grid, Ground, neighbours};
pub(crate) use scenes::passes_at;

use crate::requirement::Requirement;
use dryfork_core::scene::Test;
use dryfork_core::{Game, ItemId, Key, Member, Place, SkillId, World, probe};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) type SiteId = usize;
pub(crate) type NodeId = usize;
pub(crate) type FactId = usize;
pub(crate) type RequirementId = usize;

/// A cell's class and action, which decide all that it does.
pub(crate) type Kind = (u8, u8);

pub(crate) struct Graph {
    pub(crate) world: Arc<World>,
    pub(crate) grid: Grid,
    pub(crate) sites: Vec<Site>,
    pub(crate) nodes: Vec<Node>,
    /// Only those that some edge asks for.
    pub(crate) facts: Vec<Fact>,
    pub(crate) requirements: Vec<Requirement>,
    /// The nodes of each map's random encounters, drawn once more with no thought for where they
    /// happen. No edge leads into them.
    pub(crate) encounter_nodes: Vec<NodeId>,
    /// Whether a random encounter or an item does something that the graph cannot hold, so that it
    /// proves nothing.
    pub(crate) is_partial: bool,
    fact_ids: BTreeMap<Fact, FactId>,
    /// The facts that cannot be read from a game's changed cells.
    party_facts: Vec<FactId>,
    first_variants: FactSet,
}

pub(crate) struct Site {
    pub(crate) place: Place,
    /// The party is on the cell.
    pub(crate) stand: NodeId,
    /// The party walks into the cell. One edge leaves this node for each variant.
    pub(crate) door: NodeId,
    /// The first is how the game begins.
    pub(crate) variants: Vec<(Kind, FactId)>,
}

pub(crate) struct Node {
    pub(crate) site: SiteId,
    pub(crate) effect: Effect,
    pub(crate) gains: Vec<FactId>,
    pub(crate) edges: Vec<Edge>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Stand,
    Door,
    /// Nothing that is worth a walk.
    Pass,
    /// The party moves: onto this site, or through an exit.
    Move,
    /// An exit to where the party came from.
    GoBack,
    /// The site takes another variant that does something.
    Turn,
    /// A flag or another cell changes.
    Change,
    /// Random encounters follow, so the party must pace up and down.
    SeekEncounter,
    Unlock,
    Hurt {
        harm: u16,
    },
    Wait {
        minutes: u16,
    },
    Pay(u32),
    HandOver(ItemId),
    Learn,
    /// `fee` would buy every lesson in one skill.
    Train {
        fee: u32,
    },
    /// `threat` grows with the monsters' number and strength.
    Fight {
        threat: u32,
        kills: u32,
    },
    /// `value` is the most that it could bring in coins.
    Find {
        value: u32,
    },
    Heal {
        price: u32,
    },
    Join {
        npc: u8,
    },
    Shop {
        list: u8,
    },
    Buy(ItemId),
    Win {
        paragraph: u16,
    },
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Edge {
    pub(crate) to: NodeId,
    pub(crate) fact: Option<FactId>,
    pub(crate) requirement: Option<RequirementId>,
    /// The edge is taken when the requirement is failed.
    pub(crate) is_failure: bool,
    /// The fact is not asked for by the rules. It is only a way to become fit for the requirement.
    pub(crate) is_lead: bool,
    /// The keys that answer a question.
    pub(crate) reply: Vec<Key>,
}

/// Something that holds in a game or does not.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Item(ItemId, bool),
    /// Whether the party has at least so many.
    Items(ItemId, u16, bool),
    Flag(u8, bool),
    /// Whether a counter is from one number to another.
    Counter(u16, [i16; 2], bool),
    /// Whether someone of this name is in the party, and alive.
    Person(Arc<str>, bool),
    Variant(SiteId, Kind),
    /// A trainer has been reached. It never holds in a game, so that lessons can go on.
    Taught(SkillId),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct FactSet(Vec<u64>);

impl FactSet {
    pub(crate) fn new(facts: usize) -> Self {
        Self(vec![0; facts.div_ceil(64)])
    }

    pub(crate) fn has(&self, fact: FactId) -> bool {
        self.0[fact / 64] >> (fact % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, fact: FactId, holds: bool) {
        let word = &mut self.0[fact / 64];
        *word = *word & !(1 << (fact % 64)) | u64::from(holds) << (fact % 64);
    }
}

impl Graph {
    pub(crate) fn new(world: &Arc<World>) -> Self {
        builder::GraphBuilder::new(world).finish()
    }

    pub(crate) fn facts_of(&self, game: &Game) -> FactSet {
        let mut facts = self.first_variants.clone();
        for &(place, [class, action, _]) in probe::changes(game) {
            for &(kind, fact) in self.site_at(place).map_or(&[][..], |site| &site.variants) {
                facts.set(fact, kind == (class, action));
            }
        }
        for &fact in &self.party_facts {
            facts.set(fact, self.holds(game, fact));
        }
        facts
    }

    pub(crate) fn holds(&self, game: &Game, fact: FactId) -> bool {
        let mut members = game.party().members().iter();
        match self.facts[fact] {
            Fact::Item(item, is_held) => members.any(|member| member.carries(item)) == is_held,
            Fact::Items(item, count, has) => game.passes(Test::Items(item, count)) == Some(has),
            Fact::Counter(counter, [least, most], is_within) => {
                (least..=most).contains(&game.counter(counter)) == is_within
            }
            Fact::Flag(flag, is_set) => game.flag(flag) == is_set,
            Fact::Person(ref name, is_in) => {
                members.any(|member| member.name == *name && !member.is_dead()) == is_in
            }
            Fact::Variant(site, kind) => self.kind_of(game, site) == kind,
            Fact::Taught(_) => false,
        }
    }

    fn kind_of(&self, game: &Game, site: SiteId) -> Kind {
        let (site, changes) = (&self.sites[site], probe::changes(game));
        match changes.binary_search_by_key(&site.place, |&(place, _)| place) {
            Ok(index) => (changes[index].1[0], changes[index].1[1]),
            Err(_) => site.variants[0].0,
        }
    }

    /// The requirements of the time of day.
    pub(crate) fn hours(&self) -> impl Iterator<Item = Requirement> {
        self.requirements
            .iter()
            .copied()
            .filter(|requirement| matches!(requirement, Requirement::Hours(..)))
    }

    /// Whether anything in the world asks for an item.
    pub(crate) fn asks_for(&self, item: ItemId) -> bool {
        self.fact_ids.contains_key(&Fact::Item(item, true))
    }

    /// Whether anything in the world asks for this member, or for something that they carry.
    pub(crate) fn depends_on(&self, member: &Member) -> bool {
        self.fact_ids.contains_key(&Fact::Person(member.name.clone(), true))
            || member.items().any(|(_, held)| self.asks_for(held.item))
    }

    pub(crate) fn site_at(&self, place: Place) -> Option<&Site> {
        match self.grid.at(place) {
            Ground::Site(site) => Some(&self.sites[site as usize]),
            _ => None,
        }
    }

    pub(crate) fn place_of(&self, node: NodeId) -> Place {
        self.sites[self.nodes[node].site].place
    }

    /// The paragraph of each way to win.
    pub(crate) fn wins(&self) -> impl Iterator<Item = (NodeId, u16)> {
        self.nodes.iter().enumerate().filter_map(|(id, node)| match node.effect {
            Effect::Win { paragraph } => Some((id, paragraph)),
            _ => None,
        })
    }
}
