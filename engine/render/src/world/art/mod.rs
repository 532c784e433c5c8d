//! Every prop that can stand or lie on the map, and the store of those already drawn.

mod flat;
pub(super) mod house;
mod indoor;
mod landmark;
mod market;
pub(crate) mod nature;
pub(super) mod room;
mod upland;
mod wall;
mod works;
pub(crate) mod yard;

use super::lighting::Cutout;
use super::tile::Style;
use super::wardrobe::Wardrobe;
use crate::art_set::{Role, Skin};
use crate::canvas::Sprite;
use crate::noise::pick;
use crate::palette::Ramp;
use std::collections::BTreeMap;

/// Which picture of a prop is wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PropState {
    pub(crate) variant: i32,
    /// The step of its movement. For a lamp, 1 is lit.
    pub(crate) phase: i32,
}

impl PropState {
    /// One of `count` choices, fixed for this variant and `question`.
    #[inline(never)]
    fn pick(self, question: i32, count: i32) -> i32 {
        pick(self.variant, question, 90, count)
    }
}

/// How a prop behaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Behaviour {
    Stands,
    /// Leans in the wind.
    Sways,
    /// Lies on the ground, centred on its place, and is walked over.
    Lies,
    /// Is fixed to something else, and casts no shadow of its own.
    Hangs,
    /// Is lit after dark.
    Burns,
    /// Goes through four phases, at so many a second.
    Moves(u8),
}

/// Names each prop, with the hint word that asks for it, its behaviour and its picture.
macro_rules! kinds {
    ($($name:ident $word:literal $behaviour:expr, $draw:path;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Kind {
            $($name,)*
            /// One of the scenario's pictures, by its place in the set.
            Pictured(u16),
        }

        impl Kind {
            /// Its place in [`KINDS`].
            fn number(self) -> Option<usize> {
                enum Number { $($name),* }
                match self {
                    $(Self::$name => Some(Number::$name as usize),)*
                    Self::Pictured(_) => None,
                }
            }
        }

        const KINDS: &[(Kind, &str, Behaviour, fn(PropState) -> Sprite)] = {
            use Behaviour::*;
            &[$((Kind::$name, $word, $behaviour, $draw)),*]
        };
    };
}

kinds! {
    Bush "bush" Sways, nature::bush;
    Grass "grass" Sways, nature::grass;
    Reeds "reeds" Sways, nature::reeds;
    Flowers "flowers" Sways, nature::flowers;
    Cactus "cactus" Stands, nature::cactus;
    DeadTree "snag" Stands, nature::dead_tree;
    Tree "tree" Stands, nature::tree;
    Boulder "boulder" Stands, nature::boulder;
    Rubble "rubble" Stands, nature::rubble;
    Tumbleweed "" Moves(6), nature::tumbleweed;
    Dog "dog" Moves(1), nature::dog;
    Hen "hen" Moves(2), nature::hen;
    Signpost "signpost" Stands, yard::signpost;
    Trough "trough" Stands, yard::trough;
    Crate "crate" Stands, yard::packing_case;
    Barrel "barrel" Stands, yard::barrel;
    Pots "pots" Stands, yard::pots;
    Sacks "sacks" Stands, yard::sacks;
    Lamp "lamp" Burns, yard::lamp;
    Fire "campfire" Moves(7), yard::campfire;
    Well "well" Stands, yard::well;
    Pump "pump" Moves(8), yard::pump;
    Windmill "windmill" Moves(5), yard::windmill;
    Wagon "wagon" Stands, landmark::wagon;
    Tower "tower" Stands, landmark::water_tower;
    Stall "stall" Stands, market::stall;
    Washing "washing" Moves(3), landmark::washing;
    Bunting "bunting" Burns, landmark::bunting;
    Pole "pole" Stands, landmark::pole;
    Shack "shack" Stands, landmark::shack;
    Tent "tent" Stands, landmark::tent;
    Heap "saltheap" Stands, landmark::heap;
    Arch "arch" Stands, landmark::arch;
    Grave "grave" Stands, landmark::grave;
    Town "" Burns, landmark::town;
    Cave "" Stands, landmark::cave;
    Fence "" Stands, wall::fence;
    Wall "" Hangs, wall::adobe;
    Door "" Hangs, wall::door;
    Gate "" Hangs, wall::gate;
    Stairs "" Hangs, wall::stairs;
    Counter "" Stands, indoor::counter;
    Cot "" Stands, indoor::cot;
    Chest "" Moves(3), indoor::chest;
    Console "" Moves(2), indoor::console;
    Engine "engine" Moves(3), indoor::engine;
    Tank "tank" Stands, indoor::tank;
    Pipes "pipes" Hangs, indoor::pipes;
    Bulb "" Hangs, indoor::bulb;
    Badge "" Hangs, indoor::badge;
    Bones "bones" Lies, flat::bones;
    Pipe "pipe" Lies, flat::pipe;
    Tins "tins" Lies, flat::tins;
    Ruts "ruts" Lies, flat::ruts;
    Rug "rug" Lies, flat::rug;
    Pan "saltpan" Lies, flat::salt_pan;
    Garden "garden" Lies, flat::garden;
    Grate "grate" Lies, flat::grate;
    Bridge "" Lies, flat::bridge;
    Ford "" Lies, flat::ford;
    Flood "puddle" Lies, flat::flood;
    Stream "" Lies, flat::stream;
    Ring "" Lies, flat::ring;
    Arrow "" Lies, flat::arrow;
    Guns "guns" Lies, flat::nothing;
    Food "food" Lies, flat::nothing;
    Clothes "clothes" Lies, flat::nothing;
    Peach "peach" Stands, upland::peach;
    Hive "hives" Moves(6), upland::hives;
    Nest "nest" Moves(8), upland::nest;
    Boat "boat" Stands, upland::boat;
    Gauge "gauge" Stands, upland::gauge;
    Cairn "cairn" Stands, upland::cairn;
    Headstone "headstone" Stands, upland::headstone;
    Hat "hat" Lies, upland::hat;
    Fumes "" Moves(4), upland::fumes;
    Locomotive "locomotive" Stands, works::locomotive;
    Carriage "carriage" Stands, works::carriage;
    Rails "" Lies, works::rails;
    Jack "pumpjack" Stands, works::pump_jack;
    Kettle "kettle" Moves(3), works::kettle;
    Mast "mast" Moves(2), works::mast;
    Truck "truck" Stands, works::truck;
    Wheel "wheel" Stands, works::wheel;
    Ladder "ladder" Hangs, works::ladder;
    Outfall "outfall" Moves(7), works::outfall;
    Walker "walker" Moves(2), works::walker;
}

/// The words by which a map asks for scenery.
pub fn scenery_words() -> impl Iterator<Item = &'static str> + Clone {
    KINDS.iter().map(|kind| kind.1).filter(|word| !word.is_empty())
}

/// A standard prop, by its word.
pub fn scenery(word: &str, variant: i32) -> Option<Sprite> {
    Some(KINDS[Kind::named(word)?.number()?].3(PropState { variant, phase: 0 }))
}

impl Kind {
    /// The prop that some words of scenery ask for.
    pub(super) fn asked_for(skin: &Skin, words: &str) -> Option<Kind> {
        let mut names = [words].into_iter().chain(words.split_ascii_whitespace());
        let pictured = names.find_map(|name| skin.find(Role::Prop, name));
        pictured.map(|index| Kind::Pictured(index as u16)).or_else(|| Kind::named(words))
    }

    /// Itself, or the picture that stands for it.
    pub(super) fn dressed(self, wardrobe: &Wardrobe) -> Kind {
        let word = self.number().map(|number| KINDS[number].1).filter(|word| !word.is_empty());
        let own = wardrobe.props.iter().find(|prop| Some(&*prop.0) == word);
        own.map_or(self, |prop| Kind::Pictured(prop.1))
    }

    /// The prop that the first known word asks for.
    pub(super) fn named(words: &str) -> Option<Kind> {
        let known = |word| KINDS.iter().find(|kind| kind.1 == word).map(|kind| kind.0);
        words.split_ascii_whitespace().find_map(known)
    }

    pub(super) fn behaviour(self, skin: &Skin) -> Behaviour {
        use Behaviour::*;
        match self {
            Self::Pictured(index) => {
                [Stands, Sways, Lies, Hangs][skin.art.pictures[usize::from(index)].manner as usize]
            }
            _ => self.number().map_or(Stands, |number| KINDS[number].2),
        }
    }

    fn draw(self, skin: &Skin, state: PropState) -> Sprite {
        let mut sprite = match self {
            Self::Pictured(index) => {
                return skin.art.pictures[usize::from(index)]
                    .frame(state.variant as usize, state.phase as usize)
                    .clone();
            }
            _ => self.number().map_or_else(Sprite::default, |number| KINDS[number].3(state)),
        };
        let is_bare =
            matches!(self, Self::Badge | Self::Dog | Self::Hen | Self::Fire | Self::Fumes);
        if !is_bare && self.behaviour(skin) != Behaviour::Lies {
            skin.encrust(&mut sprite);
        }
        sprite
    }
}

/// What floats over a cell, to say what it is for.
#[derive(Clone, Copy)]
pub(super) enum Badge {
    Talk,
    Danger,
    Goal,
    Lock,
    Trade,
    Heal,
    /// Something to try.
    Try,
}

/// Each picture is drawn when it is first wanted.
#[derive(Default)]
pub(super) struct PropCache {
    sprites: BTreeMap<(Kind, PropState), Cutout>,
}

impl PropCache {
    pub(super) fn get(&mut self, skin: &Skin, kind: Kind, state: PropState) -> &Cutout {
        self.sprites.entry((kind, state)).or_insert_with(|| kind.draw(skin, state).into())
    }
}

/// The variant of a town's marker that shows this style.
pub(super) fn town_variant(style: Style) -> i32 {
    i32::from(style != Style::Salt)
}

/// An outlined sprite from pixel art, as [`Sprite::art`] reads it.
fn picture(rows: &str, ramps: &[Ramp]) -> Sprite {
    let lengths = || rows.split_ascii_whitespace().map(|row| row.len() as i32);
    let mut sprite = Sprite::new(lengths().max().unwrap_or(0) + 2, lengths().count() as i32 + 2);
    sprite.art(1, 1, rows, ramps);
    outlined(sprite)
}

/// The sprite, ringed with its darkest shades.
#[inline(never)]
pub fn outlined(mut sprite: Sprite) -> Sprite {
    sprite.outline();
    sprite
}

/// A box seen from the front: lit along its top and left, dark along its bottom and right.
#[inline(never)]
pub fn block(sprite: &mut Sprite, [x, y, w, h]: [i32; 4], ramp: Ramp, shade: i32) {
    sprite.rect(x, y, w, h, ramp.at(shade - 1));
    sprite.rect(x, y, w - 1, h - 1, ramp.at(shade + 1));
    sprite.rect(x + 1, y + 1, w - 2, h - 2, ramp.at(shade));
}

/// An upright cylinder, lit from the left.
#[inline(never)]
pub fn column(sprite: &mut Sprite, [x, y, w, h]: [i32; 4], ramp: Ramp, shade: i32) {
    const ROUND: [i32; 8] = [0, 1, 1, 0, 0, -1, -1, -2];
    sprite.paint(x, y, w, h, &|px, _, _| {
        ramp.at(shade + ROUND[((px - x) * 8 + 4) as usize / w as usize % 8])
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_prop_draws_in_every_variant() {
        let signs = [Kind::Guns, Kind::Food, Kind::Clothes];
        for (kind, _, _, draw) in KINDS.iter().filter(|entry| !signs.contains(&entry.0)) {
            for i in 0..64 {
                let sprite = draw(PropState { variant: i / 4, phase: i % 4 });
                assert!(sprite.inks().iter().any(|ink| !ink.is_clear()), "{kind:?}");
            }
        }
    }

    #[test]
    fn the_manual_lists_every_hint_word() {
        let manual = include_str!("../../../../../docs/art.md");
        for (kind, word, ..) in KINDS.iter().filter(|entry| !entry.1.is_empty()) {
            assert!(manual.contains(&format!("`{word}`")), "{word}");
            assert_eq!(Kind::named(&format!("old {word}")), Some(*kind));
        }
    }
}
