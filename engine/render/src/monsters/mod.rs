//! Monsters: which figure a kind gets, and that figure on the map and in a fight.

mod beasts;
mod machines;
mod small;
mod upland;

use crate::brush::Point;
use crate::canvas::Sprite;
use crate::noise::{hash_text, pick};
use crate::palette::*;
use crate::people::look::{Weapon, colour_named, part, place, words};
use crate::people::{self, FIGHTER_SIZE, Facing, Look, Pose, Stance};
use dryfork_core::Monster;

part!(Body, "hound/wolf/coyote dog beetle/roach scorpion snake/rattler crawler brute/mutant drone robot person/man/woman boar/hog wasp buzzard/vulture toad crayfish/crab walker":
    Hound Dog Beetle Scorpion Snake Crawler Brute Drone Robot Person Boar Wasp Buzzard Toad Crayfish Walker);

/// What one kind of monster looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Breed {
    pub(crate) body: Body,
    colour: Ramp,
    /// Used when the body is a person's.
    look: Look,
    /// Half as large again, in a fight.
    is_giant: bool,
}

pub(crate) const GIANT: &str = "giant";

/// The outfits of people who mean harm, and the words that ask for them.
pub(crate) const TRADES: &str =
    "raider/bandit/outlaw scavenger/drifter/nomad thug/punk soldier/guard";
const OUTFITS: [&str; 4] = [
    "black hat, red mask, black duster, red shirt, grey trousers",
    "slim, olive hood, goggles, cream mask, rust poncho, olive shirt, brown trousers",
    "broad, red crest, scar, black vest, plate",
    "olive cap, short, olive jacket, olive trousers",
];

impl Breed {
    pub fn of_monster(monster: &Monster) -> Breed {
        let weapon_type = 1 + 2 * u8::from(monster.ranged) + u8::from(monster.damage_dice > 1);
        Breed::of(&monster.name, monster.kind, weapon_type, &monster.look)
    }

    /// Its height in a fight, and where its shots come from.
    pub(crate) fn measure(&self) -> (i32, Point) {
        match self.body {
            Body::Person => people::measure(&self.look),
            Body::Drone => (46, [16, -25]),
            Body::Robot => (38, [19, -21]),
            Body::Brute => (47, [14, -38]),
            Body::Walker => (54, [26, -27]),
            Body::Wasp | Body::Buzzard => (46, [16, -25]),
            _ if self.is_giant => (42, [28, -26]),
            _ => (30, [20, -18]),
        }
    }
    /// Words in the `hint` choose the figure, or failing that words in the `name`, or failing that
    /// the record's `kind`: 1 animal, 2 mutant, 3 humanoid, 4 cyborg, 5 robot.
    pub fn of(name: &str, kind: u8, weapon_type: u8, hint: &str) -> Breed {
        let seed = hash_text(name);
        let told = || words(hint).chain(words(name));
        let usual: &[Body] = match kind {
            1 => &[Body::Hound, Body::Beetle, Body::Scorpion, Body::Snake],
            2 => &[Body::Brute, Body::Crawler],
            5 => &[Body::Robot, Body::Drone],
            _ => &[Body::Person],
        };
        let trade = told().find_map(|word| place(TRADES, word));
        let body = told().find_map(Body::named).or(trade.map(|_| Body::Person));
        let colours = match body.unwrap_or(usual[0]) {
            Body::Hound | Body::Dog => [ROCK, STONE, WOOD],
            Body::Crawler | Body::Brute => [SAGE, PLUM, SALT],
            Body::Drone | Body::Robot => [RUST, OLIVE, STEEL],
            _ => [TEAL, RUST, OLIVE],
        };
        let mut look = Look::of(name, 0, OUTFITS[trade.unwrap_or(pick(0, 0, seed, 4) as usize)]);
        if trade.is_none() {
            look.coat_colour = CLOTHS[pick(3, 0, seed, 8) as usize];
        }
        look.weapon = match weapon_type {
            ..=1 => Weapon::Club,
            2 => Weapon::Knife,
            3 => Weapon::Pistol,
            _ => Weapon::Rifle,
        };
        Breed {
            body: body.unwrap_or(usual[pick(1, 0, seed, usual.len() as i32) as usize]),
            colour: told().find_map(colour_named).unwrap_or(colours[pick(2, 0, seed, 3) as usize]),
            look: look.hinted(if kind == 4 { "cyborg plate" } else { "" }).hinted(hint),
            is_giant: words(hint).any(|word| word.eq_ignore_ascii_case(GIANT)),
        }
    }
}

/// A monster's map sprite, facing left with its feet on the bottom row. It has two frames.
pub fn map_figure(breed: &Breed, frame: u8) -> Sprite {
    let shifted = frame % 2 == 1;
    if breed.body == Body::Person {
        let stance = if shifted { Stance::Shift } else { Stance::Stand };
        return people::figure(&breed.look, Facing::West, stance);
    }
    small::draw(breed.body, breed.colour, shifted)
}

/// A monster in one pose, facing right, on a sprite of the same size as a person's.
pub fn fighter(breed: &Breed, pose: Pose) -> Sprite {
    let draw = match breed.body {
        Body::Person => return people::fighter(&breed.look, pose),
        Body::Dog => beasts::dog,
        Body::Beetle => beasts::beetle,
        Body::Scorpion => beasts::scorpion,
        Body::Snake => beasts::snake,
        Body::Crawler => beasts::crawler,
        Body::Brute => beasts::brute,
        Body::Drone => machines::drone,
        Body::Robot => machines::robot,
        Body::Boar => upland::boar,
        Body::Wasp => upland::wasp,
        Body::Buzzard => upland::buzzard,
        Body::Toad => upland::toad,
        Body::Crayfish => upland::crayfish,
        Body::Walker => machines::walker,
        Body::Hound => beasts::hound,
    };
    let mut sprite = Sprite::new(FIGHTER_SIZE[0], FIGHTER_SIZE[1]);
    draw(&mut sprite, breed.colour, Gait::of(pose));
    if breed.is_giant {
        let (plain, [width, height]) = (sprite.clone(), FIGHTER_SIZE);
        sprite.paint(0, 0, width, height, &|x, y, _| {
            plain.get((x * 2 + width / 2) / 3, (y * 2 + height) / 3)
        });
    }
    if pose == Pose::Down {
        sprite = carcass(&sprite, breed.body);
    }
    sprite.outline();
    sprite
}

/// A pose, as the few numbers that bend a creature.
#[derive(Clone, Copy)]
struct Gait {
    /// How far the body sinks.
    crouch: i32,
    /// How far the head is thrust forward.
    reach: i32,
    /// How far the legs are swung.
    step: i32,
    jaws_open: bool,
}

impl Gait {
    fn of(pose: Pose) -> Gait {
        let (crouch, reach, step) = match pose {
            Pose::Ready | Pose::Down => (0, 0, 0),
            Pose::Breathe | Pose::Tend => (1, 0, 0),
            Pose::Aim | Pose::Kneel => (3, -2, 0),
            Pose::Strike => (-1, 4, 5),
            Pose::Hurt => (-1, -4, -1),
            Pose::Run => (0, 2, 5),
            Pose::Stride => (1, 1, -4),
        };
        Gait { crouch, reach, step, jaws_open: matches!(pose, Pose::Strike | Pose::Hurt) }
    }
}

/// On its back or flat on the ground, with its lights out.
fn carcass(alive: &Sprite, body: Body) -> Sprite {
    let drawn = |&y: &i32| (0..FIGHTER_SIZE[0]).any(|x| !alive.get(x, y).is_clear());
    let top = (0..FIGHTER_SIZE[1]).find(drawn).unwrap_or(0);
    let bottom = (0..FIGHTER_SIZE[1]).rfind(drawn).unwrap_or(0);
    let mut dead = Sprite::new(FIGHTER_SIZE[0], FIGHTER_SIZE[1]);
    dead.paint(0, 0, FIGHTER_SIZE[0], FIGHTER_SIZE[1] - 1, &|x, y, _| {
        let up = FIGHTER_SIZE[1] - 2 - y;
        let ink = match body {
            Body::Beetle => alive.get(x, top + 3 + up * 5 / 4),
            Body::Hound | Body::Dog | Body::Crawler => alive.get(x, top + 5 + up * 4 / 3),
            Body::Drone => alive.get(x, bottom - 9 - up - (x - 36) / 3),
            _ => alive.get(x, bottom - up * 2 - up / 2),
        };
        if ink.shines() { COAL.at(1) } else { ink }
    });
    dead
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_outranks_the_name_and_the_name_the_kind() {
        assert_eq!(Breed::of("sand hound", 5, 1, "black snake").body, Body::Snake);
        assert_eq!(Breed::of("sand hound", 5, 1, "").body, Body::Hound);
        assert!([Body::Robot, Body::Drone].contains(&Breed::of("thing", 5, 1, "").body));
    }

    #[test]
    fn every_body_has_a_figure_of_its_own() {
        let hints = "hound dog beetle scorpion snake crawler brute drone robot raider scavenger \
                     boar wasp buzzard toad crayfish walker";
        let breeds = words(hints).map(|hint| Breed::of("thing", 1, 1, hint));
        let all: Vec<Sprite> = breeds
            .flat_map(|breed| {
                [map_figure(&breed, 0), fighter(&breed, Pose::Ready), fighter(&breed, Pose::Down)]
            })
            .collect();
        assert!(all.iter().enumerate().all(|(index, sprite)| !all[..index].contains(sprite)));
    }
}
