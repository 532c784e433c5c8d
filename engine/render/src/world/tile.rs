//! What the art needs to know of one cell, and the style of a map.

use crate::people::look::{place, words};
use dryfork_core::Game;
use dryfork_core::view::Feature;

/// The styles come first, in their order. The last two only describe, and change nothing.
pub(crate) const PLACE_WORDS: &str = "desert salt adobe underground/bunker flooded town trade";

/// The standard tiles, in the order of their numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub(super) enum Tile {
    Sand, Hardpan, Scrub, Road, Gravel, Salt, Ford, Water,
    Mesa, Boulder, DeadTree, Cactus, Bridge, Town, Cave, Rubble,
    Adobe, Planks, Street, Doorway, Door, Counter, Cot, Pump,
    Person, Fence, Well, Concrete, Bulkhead, Gate, Console, Stairs,
}

impl Tile {
    #[rustfmt::skip]
    pub(super) const ALL: [Tile; 32] = { use Tile::*; [
        Sand, Hardpan, Scrub, Road, Gravel, Salt, Ford, Water,
        Mesa, Boulder, DeadTree, Cactus, Bridge, Town, Cave, Rubble,
        Adobe, Planks, Street, Doorway, Door, Counter, Cot, Pump,
        Person, Fence, Well, Concrete, Bulkhead, Gate, Console, Stairs,
    ]};

    pub(super) fn is_wall(self) -> bool {
        matches!(self, Tile::Adobe | Tile::Doorway | Tile::Door)
    }

    fn is_bare(self) -> bool {
        self as u8 <= Tile::Ford as u8
            || matches!(self, Tile::Planks | Tile::Street | Tile::Concrete)
    }

    pub(super) fn stops_light(self) -> bool {
        matches!(self, Tile::Adobe | Tile::Door | Tile::Bulkhead | Tile::Mesa)
    }
}

/// What a cell is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    Shop,
    Healer,
    Recruit,
    Fight,
    Loot,
    Exit,
    Lock,
    Goal,
    Scene,
    Hazard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    /// The standard tile that it is, or is like.
    pub(super) tile: Tile,
    pub(super) image: u8,
    pub(super) role: Role,
    /// The number of the recruit, the monster, or the place that an exit leads to.
    pub(super) subject: u8,
    /// How many monsters there are.
    pub(super) count: u8,
}

impl Spot {
    pub(super) fn seen(game: &Game, x: i32, y: i32) -> Spot {
        let sight = game.sight(x as i16, y as i16);
        let standard = sight.likeness().map(|index| Tile::ALL[index]);
        let (role, subject, count) = match sight.feature {
            Some(Feature::Shop { .. }) => (Role::Shop, 0, 0),
            Some(Feature::Healer { .. }) => (Role::Healer, 0, 0),
            Some(Feature::Recruit { npc }) => (Role::Recruit, npc, 0),
            Some(Feature::Fight { monster, count, .. }) => (Role::Fight, monster, count),
            Some(Feature::Loot) => (Role::Loot, 0, 0),
            Some(Feature::Exit { location }) => (Role::Exit, location, 0),
            Some(Feature::Lock) => (Role::Lock, 0, 0),
            Some(Feature::Goal) => (Role::Goal, 0, 0),
            // Bare ground that cannot be entered has somebody standing on it.
            Some(Feature::Scene)
                if !sight.passable
                    && standard.is_some_and(Tile::is_bare)
                    && let Some((monster, count)) = game.guards_at(&sight) =>
            {
                (Role::Fight, monster, count)
            }
            Some(Feature::Scene) => (Role::Scene, 0, 0),
            Some(Feature::Hazard) => (Role::Hazard, 0, 0),
            _ => (Role::Plain, 0, 0),
        };
        let plausible = if sight.passable { Tile::Sand } else { Tile::Boulder };
        Spot { tile: standard.unwrap_or(plausible), image: sight.image, role, subject, count }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Desert,
    Salt,
    Adobe,
    Bunker,
}

impl Style {
    pub(super) fn named(look: &str) -> Option<Style> {
        const STYLES: [Style; 4] = [Style::Desert, Style::Salt, Style::Adobe, Style::Bunker];
        words(look).find_map(|word| STYLES.get(place(PLACE_WORDS, word)?).copied())
    }

    /// Goes by what the place is mostly walled with.
    pub(super) fn guessed(spots: &[Spot]) -> Style {
        let count = |tile| spots.iter().filter(|spot| spot.tile == tile).count();
        let (fence, adobe) = (count(Tile::Fence) * 2, count(Tile::Adobe));
        match fence.max(adobe).max(count(Tile::Mesa)) {
            most if count(Tile::Bulkhead) > most => Style::Bunker,
            most if count(Tile::Mesa) == most => Style::Desert,
            most if fence == most => Style::Salt,
            _ => Style::Adobe,
        }
    }
}
