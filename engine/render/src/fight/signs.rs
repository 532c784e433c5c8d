//! What each monster means to do, and what each member stands to lose, shown on the field.

use super::actors::{Actor, between};
use super::effects::{number, write};
use super::{FightScene, FightShot, Who};
use crate::canvas::{Frame, Sprite};
use crate::noise::wave;
use crate::palette::*;
use dryfork_core::tactics::Move;
use dryfork_core::view::CombatRecord;

/// A plaque over somebody's head.
pub(super) struct Sign {
    over: Who,
    text: Vec<u8>,
    ramp: Ramp,
    /// Drawn in place of the second letter.
    picture: &'static str,
    /// The members that a line is drawn to.
    threatens: Vec<usize>,
}

fn picture_of(kind: Move) -> &'static str {
    match kind {
        Move::Strike => ".....55 ....555 ...555. 3.555.. .355... .33.... 3..3...",
        Move::Shoot => "....... 5555555 5555555 ...4.44 ....344 .....44 .....44",
        Move::Crush => "5555555 5555555 5555555 ..333.. ...3... ...3... ...3...",
        Move::Snipe => "..555.. .5.5.5. 5..5..5 555.555 5..5..5 .5.5.5. ..555..",
        Move::Sweep => "...555. .555... 555.... 555.... 555.... .555... ...555.",
        Move::Lob => ".....5. ....3.5 .4444.. 455444. 454444. 444444. .4444..",
        Move::Hook => "....55. ....55. ....55. 5...55. 55..55. 555555. .5555..",
        Move::Mend => "..555.. ..555.. 5555555 5555555 5555555 ..555.. ..555..",
        _ => ".....55 ...5555 5555555 5555555 5555555 ...5555 .....55",
    }
}

impl FightScene {
    /// Shows what a fight that waits for orders is about to come to. The next event wipes it.
    pub fn foresee(&mut self, combat: &CombatRecord) {
        self.signs.clear();
        let members = self.party.iter_mut().map(|(_, fighter)| fighter);
        for fighter in members.chain(self.groups.iter_mut().flat_map(|group| &mut group.fighters)) {
            fighter.pose = crate::people::Pose::Ready;
        }
        for foe in &combat.foes {
            let Some((intent, index)) = foe.intent.as_ref().zip(foe.index) else { continue };
            let mut text = number(b' ', intent.power);
            text.truncate(if intent.kind == Move::Call { 1 } else { text.len() });
            text.insert(0, foe.key.cap().as_bytes()[0].to_ascii_uppercase());
            let threatened = intent.members.iter().filter(|_| !intent.is_stopped);
            self.signs.push(Sign {
                over: Who::Monster(foe.group.index(), usize::from(index) - 1),
                text,
                ramp: if intent.is_stopped { COAL } else { LINEN },
                picture: picture_of(intent.kind),
                threatens: threatened.map(|slot| slot.index()).collect(),
            });
        }
        for ally in combat.allies.iter().filter(|ally| ally.harm > 0) {
            let mut text = number(b'-', ally.harm);
            text.extend(ally.would_fall.then_some(b'!'));
            let over = Who::Member(ally.slot.index());
            self.signs.push(Sign { over, text, ramp: RED, picture: "", threatens: Vec::new() });
        }
    }

    /// A dotted arc from each monster to those that it is after.
    pub(super) fn draw_threats(&self, frame: &mut Frame, actors: &[Actor], shot: &FightShot) {
        const GAP: f32 = 7.0;
        let chest = |who| actors.iter().find(|actor| actor.who == who).map(Actor::chest);
        let marched = if shot.still { 0.0 } else { (shot.time * 1.5).fract() };
        for sign in &self.signs {
            for &member in &sign.threatens {
                let Some((from, to)) = chest(sign.over).zip(chest(Who::Member(member))) else {
                    continue;
                };
                let length = (from[0] - to[0]).abs().max((from[1] - to[1]).abs()) as f32;
                for dot in 0..(length / GAP) as i32 {
                    let along = (dot as f32 + marched) * GAP / length;
                    let [x, y] = between(from, to, along);
                    let y = y - (wave(along / 2.0) * length / 9.0) as i32;
                    for pixel in 0..6 {
                        let shade = if pixel < 4 { 4 } else { 0 };
                        frame.set(x + pixel % 2, y + pixel / 2, RED.at(shade).rgb());
                    }
                }
            }
        }
    }

    pub(super) fn draw_signs(&self, frame: &mut Frame, actors: &[Actor]) {
        for sign in &self.signs {
            let Some(actor) = actors.iter().find(|actor| actor.who == sign.over) else { continue };
            // The pointer of the member who is asked has the place straight overhead.
            let aside = if actor.facing > 0 { 4 * sign.text.len() as i32 + 7 } else { 0 };
            let above = [actor.feet[0] + aside, actor.feet[1] - actor.stature - 4];
            let [left, top] = write(frame, above, &sign.text, sign.ramp, 1);
            let mut picture = Sprite::new(7, 7);
            picture.art(0, 0, sign.picture, &[if sign.ramp == COAL { COAL } else { RED }]);
            frame.stamp(&picture, left + 9, top + 1, [255; 3]);
        }
    }
}
