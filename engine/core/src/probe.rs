//! What the solver and the studio must know of the rules and no player may see. It is no part of the public
//! interface, and changes with the rules.

use crate::hook::{HookKind, Recruit};
use crate::rules::odds;
use crate::{Area, Game, Item, ItemId, Key, Member, Monster, Place, Skill, SkillId, World};
use map::{Cell, Record, Transition};

pub use crate::session::staging::{Staging, sketch};
pub use dryfork_formats::map;

pub const TOP_LEVEL: u8 = odds::TOP_LEVEL;
pub const TOOL_BONUS: i32 = odds::TOOL_BONUS;
pub const SMOOTH_TALK: SkillId = SkillId::SMOOTH_TALK;
pub const BONESETTING: SkillId = SkillId::BONESETTING;
pub const HAGGLING: SkillId = SkillId::HAGGLING;
pub const SALVAGE: SkillId = SkillId::SALVAGE;
pub const GRAPPLING: SkillId = SkillId::GRAPPLING;

/// The key of a question's answer, for a route that is planned before the question is asked.
pub fn answer_key(index: usize) -> Key {
    Key::for_entry(index)
}

pub fn record(area: &Area, cell: Cell) -> Option<&Record> {
    area.record(cell)
}

/// A cell's record, and those that its tails turn it into.
pub fn chain(area: &Area, cell: Cell) -> impl Iterator<Item = &Record> {
    area.chain(cell)
}

pub fn blocks(area: &Area, cell: Cell) -> bool {
    area.blocks(cell)
}

pub fn hook(area: &Area, at: Place) -> Option<&HookKind> {
    area.hook(at)
}

/// The name that the scenario gives a cell.
pub fn label(area: &Area, at: Place) -> Option<&str> {
    area.labels.iter().find(|mark| (mark.0, mark.1) == (at.x, at.y)).map(|mark| &*mark.2)
}

pub fn destination(world: &World, exit: &Transition, from: Place) -> Option<Place> {
    world.destination(exit, from)
}

pub fn wares(world: &World, list: u8) -> &[ItemId] {
    world.wares(list)
}

pub fn largest_group(monster: &Monster) -> u8 {
    monster.max_group
}

/// Every cell that play has written to, with its class, action and image.
pub fn changes(game: &Game) -> &[(Place, [u8; 3])] {
    &game.play.state.changes
}

/// Where an exit that leads back goes to.
pub fn previous(game: &Game) -> Place {
    game.play.state.previous
}

pub fn price(game: &Game, list: u8, item: &Item) -> u32 {
    odds::buy_price(asking_price(game.world(), list, item), game.party())
}

/// Before any haggling.
pub fn asking_price(world: &World, list: u8, item: &Item) -> u16 {
    world.asking_price(list, item)
}

/// What is paid for something at `asked`, and what is got for it, with this much Haggling.
pub fn haggled(asked: u16, level: u8) -> [u32; 2] {
    odds::haggled(asked, level)
}

pub fn as_bought(item: &Item) -> crate::Held {
    item.as_bought()
}

/// The coins that each level of Salvage finds on each monster that falls.
pub const SALVAGE_PER_KILL: u32 = odds::SALVAGE_PER_KILL;

/// The roll that a check must not exceed. It is not clamped.
pub fn check(member: &Member, skill: &Skill, difficulty: i32) -> i32 {
    odds::check(member, skill, difficulty)
}

/// Of a party, the member with the highest standing makes the check.
pub fn standing(member: &Member, skill: &Skill) -> (u8, u8) {
    member.ability_in(skill)
}

pub fn persuades(leader: &Member, min_leader_cha: i16) -> bool {
    odds::persuades(
        leader,
        &Recruit { npc: 0, min_leader_cha, refuse_message: 0, cleared_image: 0 },
    )
}

/// The damage to expect from a member's turn against no armour, in 200ths of a hit point.
pub fn attack_worth(member: &Member, weapon: Option<&Item>) -> u32 {
    odds::attack(member, weapon).worth()
}

/// The same against a monster within reach.
pub fn attack_worth_against(member: &Member, weapon: Option<&Item>, monster: &Monster) -> u32 {
    let attack = odds::attack(member, weapon);
    odds::Attack { aim: attack.chance_against(monster, 1).into(), ..attack }.worth()
}

/// The damage to expect from a monster's turn, in 200ths of a hit point.
pub fn monster_worth(monster: &Monster, armour_class: u16) -> u32 {
    let doubled = 7 * u32::from(monster.damage_dice) + 2 * u32::from(monster.fixed_damage);
    u32::from(odds::monster_hits(monster, armour_class, 1)) * doubled
}

/// The same game with other dice, to see what is likely without learning what will be.
pub fn with_seed(game: &Game, seed: u32) -> Game {
    let mut other = game.clone();
    other.play.state.dice = crate::dice::Dice::new(seed);
    other
}

/// Someone who is as good at everything as any party could ever have.
pub fn paragon(world: &World) -> Member {
    const BEST_ROLL: u8 = 18;
    let people = || world.areas().flat_map(|area| &area.npcs).chain(world.start.party.members());
    let best = |of: &dyn Fn(&Member) -> u8, least: u8| people().map(of).fold(least, u8::max);
    let level =
        best(&|one| one.skills.iter().fold(0, |top, &(_, level)| top.max(level)), TOP_LEVEL);
    let attributes = std::array::from_fn(|index| best(&|one| one.attributes[index], BEST_ROLL));
    Member { attributes, level, ..Member::default() }
}

/// The same member, with one skill at this level and no other.
pub fn with_skill(member: &Member, skill: SkillId, level: u8) -> Member {
    Member { skills: [(skill, level)].into_iter().collect(), ..member.clone() }
}

/// A [`paragon`] who has mastered a skill.
pub fn master_of(paragon: &Member, skill: Option<SkillId>) -> Member {
    Member { skills: skill.map(|id| (id, paragon.level)).into_iter().collect(), ..paragon.clone() }
}

/// A game's party, well and rested, in a fight that begins at `place` with dice of its own.
pub fn staged_fight(game: &Game, place: Place, encounter: &map::Encounter, seed: u32) -> Game {
    let mut rested = game.clone();
    for member in rested.play.state.party.members.iter_mut().filter(|member| !member.is_dead()) {
        member.revive(member.max_hp);
    }
    rested.in_fight(place, encounter, seed.wrapping_mul(0x9E37_79B1))
}

/// The same game with other dice, for a player who imagines what may happen.
pub fn with_dice(game: &Game, seed: u32) -> Game {
    let mut other = game.clone();
    other.play.state.dice = crate::dice::Dice::new(seed.wrapping_mul(0x9E37_79B1));
    other
}

/// Each perk's name, and the first level at which it is offered.
pub fn perks(world: &World) -> impl Iterator<Item = (&str, u8)> {
    world.perks().iter().map(|perk| (&*perk.file.name, perk.file.level))
}

/// For each of the perks that a member would be offered at `level`, its number and the game in
/// which they have that one and no other of its level.
pub fn with_each_perk(game: &Game, who: crate::Slot, level: u8) -> Vec<(usize, Game)> {
    let world = game.world();
    let of_level = || world.perks().iter().enumerate().filter(|(_, perk)| perk.file.level == level);
    let (member, others) =
        (&game.party()[who], of_level().fold(u64::MAX, |bits, (number, _)| bits & !(1 << number)));
    let offered = of_level().filter(|(_, perk)| level <= member.level && perk.suits(member, world));
    let with = |(number, _): (usize, _)| {
        let mut other = game.clone();
        other.play.state.party[who].perks = member.perks & others | 1 << number;
        (number, other)
    };
    offered.map(with).collect()
}

/// The number of the paragraph that the source calls this.
pub fn paragraph_called(world: &World, name: &str) -> Option<u16> {
    let mut numbers = (1..).take_while(|&n| world.paragraph(n).is_some());
    numbers.find(|&n| world.paragraph_name(n).eq_ignore_ascii_case(name))
}

/// The number of the item of this name.
pub fn item_called(world: &World, name: &str) -> Option<ItemId> {
    let mut items = (1..=u8::MAX).map(ItemId).filter(|&id| world.has_item(id));
    items.find(|&id| world.item(id).name.eq_ignore_ascii_case(name))
}
