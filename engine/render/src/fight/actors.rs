//! Puts everyone in their place and pose for one moment of an act, and draws them.

use super::backdrop::Backdrop;
use super::layout::Layout;
use super::script::{Act, IMPACT};
use super::{FightScene, FightShot, Fighter, Who, effects};
use crate::brush::Point;
use crate::canvas::{Frame, Sprite};
use crate::monsters;
use crate::noise::{ease, lerp, wave};
use crate::palette::{Ink, LINEN};
use crate::people::{self, Pose};

/// Someone as they are at this moment.
#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub(super) who: Who,
    pub(super) fighter: Fighter,
    pub(super) feet: Point,
    /// How high the top of the head is, and where a gun's muzzle is when facing right.
    pub(super) stature: i32,
    muzzle: Point,
    /// 1 faces right, and -1 left.
    pub(super) facing: i32,
    pose: Pose,
    lift: i32,
    bare_handed: bool,
    flashing: bool,
}

impl Actor {
    pub(super) fn chest(&self) -> Point {
        [self.feet[0], self.feet[1] - self.stature * 3 / 5]
    }

    pub(super) fn muzzle(&self) -> Point {
        [self.feet[0] + self.muzzle[0] * self.facing, self.feet[1] + self.muzzle[1]]
    }
}

/// Each sprite is drawn when it is first wanted. The monsters of a group share theirs.
#[derive(Default)]
pub(super) struct SpriteCache(Vec<((Who, Pose, bool), Sprite)>);

pub(super) fn between(from: Point, to: Point, amount: f32) -> Point {
    [0, 1].map(|axis| lerp(from[axis] as f32, to[axis] as f32, amount) as i32)
}

impl FightScene {
    /// Everyone to be drawn, from the back to the front.
    pub(super) fn actors(&self, layout: Layout, act: Option<Act>, shot: &FightShot) -> Vec<Actor> {
        let at_rest = self.at_rest(layout, act, shot);
        let mut actors = Vec::<Actor>::new();
        for (order, mut actor) in (0..).zip(at_rest.iter().copied()) {
            if actor.fighter.fell_at.is_some() {
                actor.pose = Pose::Down;
            } else if actor.fighter.pose != Pose::Ready {
                actor.pose = actor.fighter.pose;
            } else if !shot.still && wave(shot.time * 0.7 + order as f32 * 0.37) > 0.0 {
                actor.pose = Pose::Breathe;
            }
            if let Some(act) = act {
                actor.fighter.hp = act.hp_of(actor.who, actor.fighter.hp, shot.progress);
                // The rules let the mortally hit fire back before they fall.
                if actor.fighter.hp == 0 && actor.fighter.fell_at.is_none() {
                    actor.pose = Pose::Hurt;
                }
                apply_act(&mut actor, act, &at_rest, layout, shot);
            }
            let gone = self.fled
                && matches!(actor.who, Who::Member(_))
                && !matches!(act, Some(Act::Flee { .. }));
            let has_left = actor.fighter.gone && !act.is_some_and(|act| act.involves(actor.who));
            if !gone && !has_left {
                actors
                    .insert(actors.partition_point(|other| other.feet[1] <= actor.feet[1]), actor);
            }
        }
        actors
    }

    fn at_rest(&self, layout: Layout, act: Option<Act>, shot: &FightShot) -> Vec<Actor> {
        let mut actors = Vec::new();
        let mut add = |who, fighter: Fighter, feet, facing, measure| {
            let (stature, muzzle) = fighter
                .picture
                .map_or(measure, |index| measure_of(self.skin.art.pictures[index].frame(0, 0)));
            let (pose, lift, bare_handed, flashing) = (Pose::Ready, 0, false, false);
            actors.push(Actor {
                who,
                fighter,
                feet,
                stature,
                muzzle,
                facing,
                pose,
                lift,
                bare_handed,
                flashing,
            });
        };
        for (index, (look, fighter)) in self.party.iter().enumerate() {
            let place = |is_front| layout.in_rank(-1, [index, self.party.len()], is_front);
            let feet = match (self.ranks.map(|ranks| ranks[index]), act) {
                (None, _) => layout.member(index, self.party.len()),
                (Some(is_front), Some(Act::Step(who))) if who == index => {
                    between(place(!is_front), place(is_front), shot.progress)
                }
                (Some(is_front), _) => place(is_front),
            };
            add(Who::Member(index), *fighter, feet, 1, people::measure(look));
        }
        let (mut number, count) = (0, self.groups.iter().map(|crowd| crowd.fighters.len()).sum());
        for (group, crowd) in self.groups.iter().enumerate() {
            if self.ranks.is_some() {
                for (index, fighter) in crowd.fighters.iter().enumerate() {
                    let feet = layout.in_rank(1, [count - 1 - number, count], crowd.band == 1);
                    add(Who::Monster(group, index), *fighter, feet, -1, crowd.breed.measure());
                    number += 1;
                }
                continue;
            }
            let shown = crowd.fighters.len().min(Layout::crowd(self.groups.len()));
            for spot in 0..shown {
                // In a great crowd, many share a spot, and whoever matters now takes it.
                let sharers = crowd.fighters.iter().enumerate().skip(spot).step_by(shown);
                let chosen = sharers.min_by_key(|(index, fighter)| {
                    let in_act = act.is_some_and(|act| act.involves(Who::Monster(group, *index)));
                    (!in_act, fighter.fell_at.is_some())
                });
                let Some((index, fighter)) = chosen else { continue };
                let place = |band| layout.monster([group, self.groups.len()], [spot, shown], band);
                let feet = match (fighter.fell_at, act) {
                    (Some(band), _) => place(band),
                    (None, Some(Act::Close { group: moving, from_band, .. }))
                        if moving == group =>
                    {
                        between(place(from_band), place(crowd.band), shot.progress)
                    }
                    _ => place(crowd.band),
                };
                add(Who::Monster(group, index), *fighter, feet, -1, crowd.breed.measure());
            }
        }
        actors
    }

    fn sprite_of(&mut self, actor: &Actor) -> &Sprite {
        let owner =
            if let Who::Monster(group, _) = actor.who { Who::Monster(group, 0) } else { actor.who };
        let key = (owner, actor.pose, actor.bare_handed);
        let sprites = &mut self.sprites.0;
        let at = sprites.iter().position(|(known, _)| *known == key).unwrap_or(sprites.len());
        if at == sprites.len() {
            let sprite = match owner {
                _ if let Some(index) = actor.fighter.picture => {
                    self.skin.art.pictures[index].fighter(actor.pose)
                }
                Who::Monster(group, _) => monsters::fighter(&self.groups[group].breed, actor.pose),
                Who::Member(index) if actor.bare_handed => {
                    people::fighter(&self.party[index].0.without_gun(), actor.pose)
                }
                Who::Member(index) => people::fighter(&self.party[index].0, actor.pose),
            };
            sprites.push((key, sprite));
        }
        &sprites[at].1
    }

    pub(super) fn draw_actors(&mut self, frame: &mut Frame, actors: &[Actor], backdrop: &Backdrop) {
        for actor in actors {
            let [x, y] = actor.feet;
            for (down, half) in (0..).zip([8, 12, 13, 11, 6]) {
                for across in -half..half {
                    backdrop.shade(frame, [x + across, y + down], 0);
                }
            }
            each_pixel(self.sprite_of(actor), actor.facing, &mut |across, up, _| {
                backdrop.shade(frame, [x + across, y], up + actor.lift);
            });
        }
        let palette = self.skin.art.colours();
        for actor in actors {
            let ([x, y], light) = (actor.feet, backdrop.light_on(actor.feet));
            each_pixel(self.sprite_of(actor), actor.facing, &mut |across, up, ink| {
                let colour =
                    if actor.flashing { LINEN.at(5).rgb() } else { palette.lit(ink, light) };
                frame.set(x + across, y - up - actor.lift, colour);
            });
            if !actor.fighter.dead {
                effects::bar(frame, actor, 0);
            }
        }
    }
}

/// The height of what is drawn, and a place for its shots to come from.
fn measure_of(sprite: &Sprite) -> (i32, Point) {
    let blank = sprite.inks().iter().take_while(|ink| ink.is_clear()).count() as i32;
    let stature = sprite.height() - blank / sprite.width();
    (stature, [sprite.width() / 4, -stature * 3 / 5])
}

/// Visits what is drawn, giving its place across and up from between the feet.
fn each_pixel(sprite: &Sprite, facing: i32, visit: &mut dyn FnMut(i32, i32, Ink)) {
    for (up, row) in (0..).zip(sprite.inks().rchunks(sprite.width().max(1) as usize)) {
        for (x, &ink) in (0..).zip(row).filter(|(_, ink)| !ink.is_clear()) {
            visit((x - sprite.width() / 2) * facing, up, ink);
        }
    }
}

/// Gives an actor their part in an act.
fn apply_act(actor: &mut Actor, act: Act, at_rest: &[Actor], layout: Layout, shot: &FightShot) {
    let progress = shot.progress;
    let running = if (progress * 7.0) as i32 % 2 == 0 { Pose::Run } else { Pose::Stride };
    let there_and_back = wave(progress / 2.0);
    let (is_member, standing) =
        (matches!(actor.who, Who::Member(_)), actor.fighter.fell_at.is_none());
    let approach = |actor: &mut Actor, on: Who, gap: i32, leave_at: f32| {
        let Some(other) = at_rest.iter().find(|other| other.who == on) else { return };
        let out = ease(progress / (IMPACT - 0.06)).min(ease((1.0 - progress) / (1.0 - leave_at)));
        actor.feet =
            between(actor.feet, [other.feet[0] - gap * actor.facing, other.feet[1] + 1], out);
    };
    match act {
        Act::Enter if !is_member && standing => {
            actor.feet[0] +=
                ((1.0 - ease(progress * 0.6 + 0.4)) * layout.width as f32 * 0.7) as i32;
            actor.pose = if progress < 0.85 { running } else { Pose::Ready };
        }
        Act::Arrive(who) | Act::Leave(who) if who == actor.who => {
            let is_leaving = matches!(act, Act::Leave(_));
            let away = if is_leaving { progress } else { 1.0 - progress };
            actor.feet[0] += (away * layout.width as f32 * 0.5) as i32;
            (actor.pose, actor.facing) = (running, if is_leaving { 1 } else { -1 });
        }
        Act::Step(index) if actor.who == Who::Member(index) => actor.pose = running,
        Act::Hurt { on, .. } if on == actor.who => {
            (actor.pose, actor.flashing) = (Pose::Hurt, !shot.still && progress < 0.15);
        }
        Act::Surprise if is_member && standing => actor.pose = Pose::Hurt,
        Act::Attack { by, ranged: true, .. } if by == actor.who => {
            actor.pose =
                if (IMPACT - 0.04..0.62).contains(&progress) { Pose::Strike } else { Pose::Aim };
        }
        Act::Attack { by, on, .. } if by == actor.who => {
            approach(actor, on, 34, 0.68);
            actor.bare_handed = is_member;
            actor.pose = match progress {
                ..0.2 | 0.72.. => running,
                ..IMPACT => Pose::Aim,
                _ => Pose::Strike,
            };
        }
        Act::Attack { on, damage, ranged, .. }
            if on == actor.who && (IMPACT..0.8).contains(&progress) =>
        {
            let jolt = if shot.still { 0.0 } else { (0.8 - progress) * 12.0 };
            if damage.is_some() {
                (actor.pose, actor.flashing) =
                    (Pose::Hurt, !shot.still && progress < IMPACT + 0.08);
            }
            // A blow that misses is stepped back from.
            if damage.is_some() || !ranged {
                actor.feet[0] -= jolt as i32 * actor.facing;
            }
        }
        Act::Cure { by, on, .. } if by == actor.who => {
            if by != on {
                approach(actor, on, 22, 0.8);
            }
            actor.pose = if (0.25..0.85).contains(&progress) { Pose::Kneel } else { running };
        }
        Act::Cure { on, hp_before: 0, .. } if on == actor.who && standing => {
            actor.pose = if progress < 0.6 { Pose::Down } else { Pose::Kneel };
        }
        Act::Say { by, pose, .. } if by == actor.who => actor.pose = pose,
        Act::Close { by: Some(by), .. } if by == actor.who => {
            actor.feet[0] += (there_and_back * 18.0) as i32;
            actor.pose = running;
        }
        Act::Close { group, by: None, .. }
            if standing && matches!(actor.who, Who::Monster(of, _) if of == group) =>
        {
            actor.pose = running;
        }
        Act::Fall(who) if who == actor.who && progress < 0.55 => {
            actor.pose = if progress < 0.35 { Pose::Hurt } else { Pose::Down };
            actor.lift = (wave(progress / 1.1) * 7.0) as i32;
        }
        Act::Flee { away } if is_member && standing => {
            let run =
                if away { progress * (layout.line() + 40) as f32 } else { there_and_back * 16.0 };
            actor.feet[0] -= run as i32;
            (actor.pose, actor.facing) = (running, if away || progress < 0.5 { -1 } else { 1 });
        }
        _ => {}
    }
}
