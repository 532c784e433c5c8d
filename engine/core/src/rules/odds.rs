//! The formulas. The rules roll against these and the views show them, so the two cannot differ.

use crate::hook::{Lock, Recruit};
use crate::scene::Trainer;
use crate::{
    Area, Attribute, Fight, Item, ItemId, ItemKind, Member, Monster, Obstacle, Party, Skill,
    SkillId, Slot, World,
};

pub(crate) const BONESETTING_DIFFICULTY: i32 = 20;
pub(crate) const TOP_LEVEL_AT_CREATION: u8 = 3;
pub(crate) const TOP_LEVEL: u8 = 10;

pub(crate) const TOOL_BONUS: i32 = 20;
pub(crate) const SALVAGE_PER_KILL: u32 = 5;

/// No attack and no escape is ever certain.
fn chance(need: i32) -> u8 {
    need.clamp(5, 95) as u8
}

fn range_penalty(band: u8) -> i32 {
    5 * (i32::from(band) - 1)
}

/// The roll that a skill check must not exceed. It is not clamped.
pub(crate) fn check(member: &Member, skill: &Skill, difficulty: i32) -> i32 {
    20 + 15 * i32::from(member.skill(skill.id)) + 2 * i32::from(member.aptitude(skill)) - difficulty
}

/// A lock's difficulty for one member, who may have the tool for it.
pub(crate) fn lock_difficulty(lock: &Lock, member: &Member) -> i32 {
    i32::from(lock.difficulty) - if member.carries(ItemId(lock.tool_item)) { TOOL_BONUS } else { 0 }
}

/// Who would try a lock's skill.
pub(crate) fn lock_picker(lock: &Lock, party: &Party, world: &World) -> Option<Slot> {
    party.best_at(world.skill(SkillId(lock.skill))).filter(|_| lock.skill != 0)
}

pub(crate) fn persuades(leader: &Member, recruit: &Recruit) -> bool {
    let charm = i16::from(leader.attribute(Attribute::Charisma))
        + 2 * i16::from(leader.skill(SkillId::SMOOTH_TALK));
    charm >= recruit.min_leader_cha
}

/// What a trainer asks for a member's next level of `skill`, or why it cannot be taught.
pub(crate) fn lesson_price(
    trainer: &Trainer,
    pupil: &Member,
    skill: &Skill,
) -> Result<u32, Obstacle> {
    match pupil.obstacle_to(skill, trainer.top_level.min(TOP_LEVEL)) {
        None | Some(Obstacle::Points) => {
            Ok(u32::from(trainer.price) * (u32::from(pupil.skill(skill.id)) + 1))
        }
        Some(obstacle) => Err(obstacle),
    }
}

/// How much of a hazard's damage a member is spared.
pub(crate) fn hazard_armour(member: &Member, ignores_armour: bool, world: &World) -> u32 {
    if ignores_armour { 0 } else { member.armour_class(world).into() }
}

/// One turn's attack by a member.
pub(crate) struct Attack {
    /// The chance to hit something with no armour, within reach. It is not clamped.
    pub(crate) aim: i32,
    /// How many shots or blows.
    pub(crate) tries: u8,
    pub(crate) dice: (u8, u8),
    pub(crate) bonus: u32,
    pub(crate) ranged: bool,
}

/// With `weapon`, or with bare hands.
pub(crate) fn attack(member: &Member, weapon: Option<&Item>) -> Attack {
    let level = member.skill(weapon.map_or(SkillId::GRAPPLING, |weapon| weapon.skill));
    let ranged = weapon.is_some_and(|weapon| weapon.kind.is_gun());
    Attack {
        aim: 35 + 12 * i32::from(level) + i32::from(member.attribute(Attribute::Agility)),
        tries: weapon
            .map_or(1 + level / 2, |weapon| if weapon.kind == ItemKind::Burst { 3 } else { 1 }),
        dice: weapon.map_or((1, 3), Item::dice),
        bonus: if ranged {
            0
        } else {
            (member.attribute(Attribute::Strength).saturating_sub(10) / 2).into()
        },
        ranged,
    }
}

impl Attack {
    pub(crate) fn chance_against(&self, monster: &Monster, band: u8) -> u8 {
        chance(self.aim - 6 * i32::from(monster.armour_class) - range_penalty(band))
    }

    fn range(&self) -> (u32, u32) {
        let (count, sides) = (u32::from(self.dice.0), u32::from(self.dice.1));
        (count + self.bonus, count * sides + self.bonus)
    }

    /// Such as "1–8" or "2 × 4–6".
    pub(crate) fn damage(&self) -> String {
        let (least, most) = self.range();
        let each = if self.dice.0 == 0 { least.to_string() } else { format!("{least}–{most}") };
        if self.tries == 1 { each } else { format!("{} × {each}", self.tries) }
    }

    /// In proportion to the damage to expect from a turn.
    pub(crate) fn worth(&self) -> u32 {
        let (least, most) = self.range();
        u32::from(chance(self.aim)) * u32::from(self.tries) * (least + most)
    }
}

pub(crate) fn monster_hits(monster: &Monster, armour_class: u16, band: u8) -> u8 {
    chance(20 + 5 * i32::from(monster.rating) - 6 * i32::from(armour_class) - range_penalty(band))
}

pub(crate) fn first_aid_bonus(member: &Member) -> u32 {
    2 * u32::from(member.skill(SkillId::FIRST_AID))
}

pub(crate) fn jam(member: &Member) -> u8 {
    4u8.saturating_sub(member.skill(SkillId::GUNSMITHING)).max(1)
}

pub(crate) fn flight(party: &Party, fight: &Fight, area: &Area) -> u8 {
    let ours =
        party.conscious().map(|(_, member)| member.attribute(Attribute::Speed)).max().unwrap_or(0);
    let theirs = fight
        .living_groups()
        .map(|(_, group)| area.monster(group.monster).rating)
        .max()
        .unwrap_or(0);
    let command = party[Slot::LEADER].skill(SkillId::COMMAND);
    chance(40 + 5 * (i32::from(ours) - i32::from(theirs) + i32::from(command)))
}

/// What is paid for something at this price, and what is got for it, by a level of Haggling.
pub(crate) fn haggled(price: u16, level: u8) -> [u32; 2] {
    let gain = 5 * u32::from(level.min(5));
    [100 - gain, 50 + gain].map(|share| u32::from(price) * share / 100)
}

pub(crate) fn buy_price(asked: u16, party: &Party) -> u32 {
    haggled(asked, party.best(SkillId::HAGGLING))[0]
}

pub(crate) fn sell_price(item: &Item, party: &Party) -> u32 {
    haggled(item.price, party.best(SkillId::HAGGLING))[1]
}
