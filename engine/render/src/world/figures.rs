//! The people and monsters on the map.

use super::art::Kind;
use super::camera::{CELL, Shot, Walker, in_pixels, middle, seconds};
use super::lighting::Cutout;
use super::plan::{Plan, is_won};
use super::tile::{Role, Tile};
use crate::art_set::{self, ArtSet};
use crate::monsters::{Breed, map_figure};
use crate::noise::hash;
use crate::people::{Facing, Look, Stance, figure};
use dryfork_core::notes::Mark;
use dryfork_core::{Game, ItemId, Member, Place, World};
use std::sync::Arc;

/// Feet are this far south of the middle of their cell.
pub(super) const FEET: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Person(Look, Facing, Stance),
    /// With the frame of its fidget, and whether it faces east.
    Monster(Breed, u8, bool),
    /// One of the scenario's pictures, by its place in the set.
    Pictured(usize, Facing, Stance),
}

/// The scenario's figure for somebody, if it has one.
fn pictured(art: &ArtSet, name: &str, look: &str) -> Option<Figure> {
    Some(Figure::Pictured(
        art.find(art_set::Role::Figure, name, look)?,
        Facing::South,
        Stance::Stand,
    ))
}

#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub(super) figure: Figure,
    pub(super) foot: [i32; 2],
}

impl Actor {
    /// As they are at this moment: breathing, and turned to a leader who has come near.
    pub(super) fn watching(self, leader: [i32; 2], time: f32) -> Actor {
        let [east, south] = [leader[0] - self.foot[0], leader[1] - self.foot[1]];
        let facing = match east.abs() - south.abs() {
            _ if east.abs().max(south.abs()) > 3 * CELL => Facing::South,
            1.. if east > 0 => Facing::East,
            1.. => Facing::West,
            _ if south < 0 => Facing::North,
            _ => Facing::South,
        };
        let seed = self.foot[0] + self.foot[1];
        let figure = match self.figure {
            Figure::Person(look, ..) => Figure::Person(look, facing, breath(time, seed)),
            Figure::Pictured(index, ..) => Figure::Pictured(index, facing, breath(time, seed)),
            Figure::Monster(breed, ..) => Figure::Monster(
                breed,
                u8::from(breath(time * 2.0, seed) == Stance::Shift),
                east > 0,
            ),
        };
        Actor { figure, ..self }
    }
}

fn breath(time: f32, seed: i32) -> Stance {
    if ((time * 2.5) as i32 + seed * 3).rem_euclid(7) < 5 { Stance::Stand } else { Stance::Shift }
}

/// The party, the leader first.
pub(super) fn party(game: &Game, shot: &Shot, looks: &mut Looks) -> Vec<Actor> {
    let mut actors = Vec::new();
    for (i, (member, walker)) in game.party().members().iter().zip(shot.walkers).enumerate() {
        let stance = match walker.stride {
            _ if !member.is_conscious() => Stance::Lie,
            Some(paces) => Stance::Walk(((paces * 2.0) as i32 & 3) as u8),
            None if shot.still => Stance::Stand,
            None => breath(seconds(shot), i as i32),
        };
        let ([x, y], facing) =
            if is_won(game) { gathered(shot.walkers, i) } else { single_file(shot.walkers, i) };
        let figure = match looks.of(game.world(), i, member) {
            (_, Some(index)) => Figure::Pictured(index, facing, stance),
            (look, None) => Figure::Person(look, facing, stance),
        };
        actors.push(Actor { figure, foot: [x, y + FEET] });
    }
    actors
}

/// Those who share a cell stand in a huddle, which opens into a file as they move off. A file that
/// runs north and south is staggered, so that nobody hides the one ahead.
fn single_file(walkers: &[Walker], i: usize) -> ([i32; 2], Facing) {
    const HUDDLE: [[i32; 2]; 7] =
        [[0, 0], [-14, -3], [14, -4], [-27, -1], [27, -2], [-7, -13], [8, -14]];
    let ([x, y], ahead) = (in_pixels(walkers[i].at), in_pixels(walkers[i.saturating_sub(1)].at));
    let [across, down] = [x - ahead[0], y - ahead[1]].map(|gap| gap.abs().min(CELL));
    let [east, south] = HUDDLE[i % HUDDLE.len()];
    let crowding = (CELL - across - down).max(0);
    let east = east * crowding + east.signum() * 3 * down;
    ([x + east / CELL, y + south * crowding / CELL], walkers[i].facing)
}

/// At the end they stand round the water, where it can be seen.
fn gathered(walkers: &[Walker], i: usize) -> ([i32; 2], Facing) {
    let ([x, y], rank) = (in_pixels(walkers[0].at), i as i32 / 2);
    let (side, facing) = if i.is_multiple_of(2) { (-1, Facing::East) } else { (1, Facing::West) };
    ([x + side * (26 + rank * 15), y + 22 - rank * (5 + rank * 2)], facing)
}

/// Where the town stands to see the ending, from its cell.
const ONLOOKERS: [[i32; 2]; 9] = [
    [-34, -8],
    [-19, -14],
    [24, -12],
    [39, -5],
    [-66, 30],
    [68, 34],
    [-28, 52],
    [30, 58],
    [47, 49],
];

/// Recruits, keepers, bystanders, and monsters that lie in wait.
pub(super) fn residents(plan: &Plan, game: &Game) -> Vec<Actor> {
    let (area, art, mut actors) = (game.area(), &*plan.skin.art, Vec::new());
    for (i, spot) in (0..).zip(&plan.spots) {
        let (x, y) = (i % plan.width, i / plan.width);
        let [px, py] = middle(x, y);
        let mut add = |figure, east, south| {
            actors.push(Actor { figure, foot: [px + east, py + FEET + south] })
        };
        let person = |look| Figure::Person(look, Facing::South, Stance::Stand);
        let stranger = |hint| {
            pictured(art, hint, hint)
                .unwrap_or(person(Look::from_seed(hash(x, y, area.location.into())).hinted(hint)))
        };
        let subject = usize::from(spot.subject);
        match (spot.role, area.npcs.get(subject), area.monsters.get(subject)) {
            (Role::Recruit, Some(npc), _) => {
                let own = pictured(art, &npc.name, game.world().look_of(npc));
                add(own.unwrap_or(person(Look::of_member(game.world(), npc))), 0, 0)
            }
            (Role::Fight, _, Some(monster)) => {
                let own = pictured(art, &monster.name, &monster.look);
                let figure = own.unwrap_or(Figure::Monster(Breed::of_monster(monster), 0, false));
                for [east, south] in
                    [[0, 3], [12, -4], [-12, -6]].into_iter().take(spot.count.max(1).into())
                {
                    add(figure, east, south);
                }
            }
            (Role::Shop, ..) if plan.tile(x, y - 1) == Tile::Counter => {
                add(stranger("white apron"), 0, -CELL - 10)
            }
            (Role::Shop, ..) => add(stranger("white apron"), 8, -10),
            (Role::Healer, ..) => add(stranger("white apron, medic"), 11, -5),
            (Role::Goal, ..) if plan.won && !plan.is_shut_in() => {
                for (i, [east, south]) in (1..).zip(ONLOOKERS) {
                    if !plan.tile(x + east / CELL, y + south / CELL).is_wall() {
                        add(person(Look::from_seed(hash(x, y, i))), east, south);
                    }
                }
            }
            _ if spot.tile == Tile::Person => {
                let is_here = |mark: &&Mark| [x, y] == [mark.0, mark.1].map(i32::from);
                let hint = area.scenery.iter().find(is_here).map_or("", |mark| &mark.2);
                // Scenery on a person's cell is either what stands there instead, or their look.
                let at = Place { location: area.location, x: x as u8, y: y as u8 };
                let talker =
                    game.world().talker_at(at).and_then(|it| game.world().speaker(it.speaker));
                if Kind::asked_for(&plan.skin, hint).is_none() && plan.outfit(x, y).prop.is_none() {
                    add(
                        talker.map_or_else(
                            || stranger(hint),
                            |it| {
                                pictured(art, &it.name, &it.look)
                                    .unwrap_or(person(Look::of_speaker(it)))
                            },
                        ),
                        0,
                        0,
                    );
                }
            }
            _ => {}
        }
    }
    actors
}

/// The figures drawn lately.
#[derive(Default)]
pub(super) struct FigureCache {
    sprites: Vec<(Figure, Cutout)>,
}

impl FigureCache {
    const MOST: usize = 256;

    pub(super) fn get(&mut self, art: &ArtSet, wanted: Figure) -> &Cutout {
        let at = self.sprites.iter().position(|(other, _)| *other == wanted).unwrap_or_else(|| {
            if self.sprites.len() == Self::MOST {
                self.sprites.clear();
            }
            let sprite = match wanted {
                Figure::Person(look, facing, stance) => figure(&look, facing, stance),
                Figure::Pictured(index, facing, stance) => {
                    art.pictures[index].figure(facing, stance)
                }
                Figure::Monster(breed, frame, false) => map_figure(&breed, frame),
                Figure::Monster(breed, frame, true) => map_figure(&breed, frame).flipped(),
            };
            self.sprites.push((wanted, sprite.into()));
            self.sprites.len() - 1
        });
        &self.sprites[at].1
    }
}

/// The party's looks, kept because their hints are slow to read.
#[derive(Default)]
pub(super) struct Looks {
    slots: Vec<(Outfit, (Look, Option<usize>))>,
}

/// All that a look depends on: a name, a gender, and the weapon and armour in use.
type Outfit = (Arc<str>, u8, [Option<ItemId>; 2]);

impl Looks {
    /// Slots are asked for in order. With the look comes the scenario's own figure, if it has one.
    fn of(&mut self, world: &Arc<World>, slot: usize, member: &Member) -> (Look, Option<usize>) {
        let gear = [member.weapon, member.armour].map(|pocket| Some(member.held(pocket?)?.item));
        let outfit = (member.name.clone(), member.gender, gear);
        if self.slots.get(slot).is_none_or(|kept| kept.0 != outfit) {
            self.slots.truncate(slot);
            let own =
                ArtSet::of(world).find(art_set::Role::Figure, &member.name, world.look_of(member));
            self.slots.push((outfit, (Look::of_member(world, member), own)));
        }
        self.slots[slot].1
    }
}
