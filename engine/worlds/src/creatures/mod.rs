//! Creatures. Each is one drawing, made at the size of a fight and again at that of the map.

mod beasts;
mod fliers;
mod oddities;
mod pen;
mod walkers;

use dryfork_render::art_set::{Picture, Role};
use dryfork_render::canvas::Sprite;
use dryfork_render::palette::*;
use dryfork_render::world::outlined;
use pen::{Gait, Pen};

/// Its words, its drawing, and its usual colour.
type Entry = (&'static [&'static str], fn(&mut Pen), Ramp);

const CREATURES: &[Entry] = &[
    (&["bear"], beasts::bear, WOOD),
    (&["stag", "deer", "elk"], beasts::stag, RUST),
    (&["alligator", "crocodile"], beasts::alligator, LEAF),
    (&["rat"], beasts::rat, WOOD),
    (&["cat", "lynx"], beasts::cat, COAL),
    (&["spider"], beasts::spider, PLUM),
    (&["yeti"], walkers::yeti, SNOW),
    (&["troll", "ogre"], walkers::troll, SAGE),
    (&["ghoul", "zombie"], walkers::ghoul, SAGE),
    (&["treant"], walkers::treant, WOOD),
    (&["bat"], fliers::bat, RED),
    (&["crow", "raven"], fliers::crow, COAL),
    (&["gull"], fliers::crow, SALT),
    (&["moth"], fliers::moth, LINEN),
    (&["heron"], fliers::heron, STEEL),
    (&["ghost", "wraith"], oddities::ghost, SNOW),
    (&["wisp"], oddities::wisp, GLOW),
    (&["slime"], oddities::slime, LEAF),
    (&["jelly", "jellyfish"], oddities::jelly, PLUM),
    (&["mimic"], oddities::mimic, WOOD),
];

/// For each creature, the words that ask for it.
pub fn creature_words() -> impl Iterator<Item = &'static [&'static str]> {
    CREATURES.iter().map(|entry| entry.0)
}

/// A creature's fighter and its figure, with no names yet.
pub fn creature(word: &str, colour: Option<Ramp>) -> Option<[Picture; 2]> {
    let &(_, draw, usual) =
        CREATURES.iter().find(|entry| entry.0.iter().any(|own| own.eq_ignore_ascii_case(word)))?;
    let drawn = |scale, [crouch, reach, step]: [i32; 3], is_open| {
        let mut pen =
            Pen::new(scale, colour.unwrap_or(usual), Gait { crouch, reach, step, is_open });
        draw(&mut pen);
        pen.sprite
    };
    let posed = |gait, is_open| outlined(drawn(1.0, gait, is_open));
    let fighter = vec![
        vec![posed([0, 0, 0], false), posed([1, 0, 0], false)],
        vec![posed([3, -3, 0], false), posed([-1, 5, 5], true)],
        vec![posed([-1, -4, -1], true)],
        vec![outlined(fallen(&drawn(1.0, [0; 3], true)))],
        vec![posed([0, 2, 5], false), posed([1, 1, -4], false)],
    ];
    let figure = [0, 2].map(|crouch| outlined(drawn(0.46, [crouch, 0, 0], false)).flipped());
    let picture = |role, rows| Picture { role, rows, ..Picture::default() };
    Some([picture(Role::Fighter, fighter), picture(Role::Figure, vec![figure.into()])])
}

/// Flat on the ground, with its lights out.
fn fallen(alive: &Sprite) -> Sprite {
    let is_drawn = |&y: &i32| (0..alive.width()).any(|x| !alive.get(x, y).is_clear());
    let (foot, lowest) = (alive.height() - 2, (0..alive.height()).rfind(is_drawn).unwrap_or(0));
    crate::tiling::painted(alive.width(), alive.height(), &|x, y| match alive
        .get(x, lowest - 4 - (foot - y) * 3)
    {
        _ if y > foot => Ink::CLEAR,
        ink if ink.shines() => COAL.at(2),
        ink => ink.shifted(-1),
    })
}
