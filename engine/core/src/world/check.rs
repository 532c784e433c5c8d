//! Checking that all of a world's references hold, for every cell as play could ever leave it.

use super::area::RoleSet;
use super::hook::{self, Hook, HookKind};
use super::{Area, DataError, LocatedError, Part, World};
use crate::member::MAX_COINS_OR_XP;
use crate::scene::{OPEN_SCENE, SOLID_SCENE};
use crate::{ItemId, Member, Place, SkillId, text};
use dryfork_formats::block::Disk;
use dryfork_formats::map::{Cell, Record, Tail, Transition, class};

/// The longest run of records that one cell's tails may lead through.
const MAX_CHAIN: usize = 64;

/// The most bytes in a name or a rank. A side file can give longer ones than a record holds.
const MAX_NAME: usize = 200;

pub(super) type Verdict = Result<(), String>;

pub(super) fn require(holds: bool, what: &str, number: impl Into<u16>) -> Verdict {
    let number = number.into();
    if holds { Ok(()) } else { Err(format!("refers to {what} {number}, which does not exist")) }
}

impl World {
    pub(super) fn check(&self) -> Result<(), LocatedError> {
        for area in self.areas() {
            let disk =
                self.tables.map_address(area.location)?.map_or(Disk::One, |address| address.disk);
            let fault = |file, what: String, why| DataError::Content {
                file,
                problem: format!("{what} of {} (location {}) {why}", area.name, area.location),
            };
            let mut checked = RoleSet::default();
            for (at, &cell) in area.places().zip(&area.map.cells) {
                let what = || format!("cell ({},{})", at.x, at.y);
                // Cells of one kind differ only in where a relative exit leads.
                let check = if checked.insert(cell.class, cell.action) {
                    Self::check_cell
                } else {
                    Self::check_exits
                };
                check(self, area, at, cell).map_err(|why| {
                    let is_long = area.chain(cell).nth(MAX_CHAIN).is_some();
                    let part = if is_long { Part::LongChain } else { Part::Map };
                    fault(disk.game_file(), what(), why).about(part(area.location))
                })?;
            }
            for hook in &area.hooks {
                let what = || format!("the hook at ({},{})", hook.x, hook.y);
                self.check_hook(area, hook).map_err(|why| {
                    fault(hook::FILE, what(), why).about(Part::Hooks(area.location))
                })?;
            }
            for npc in &area.npcs {
                self.check_member(npc).map_err(|why| {
                    fault(disk.game_file(), text::excerpt(&npc.name), why)
                        .about(Part::Map(area.location))
                })?;
            }
        }
        let fault = |why| DataError::Content {
            file: Disk::One.game_file(),
            problem: format!("the starting party {why}"),
        };
        if self.start.party.members.is_empty() {
            return Err(fault("has no members".into()).about(Part::Party));
        }
        if !self.has_cell(self.start.place) {
            return Err(fault("does not stand on any map".into()).about(Part::Start));
        }
        self.start
            .party
            .members
            .iter()
            .try_for_each(|member| self.check_member(member))
            .map_err(|why| fault(why).about(Part::Party))
    }

    /// Checks a cell, and all that its tails can turn it into.
    pub(crate) fn check_cell(&self, area: &Area, at: Place, cell: Cell) -> Verdict {
        check_action(area, Tail { class: cell.class, action: cell.action })?;
        for (index, record) in area.chain(cell).enumerate() {
            if index == MAX_CHAIN {
                return Err(format!("changes more than {MAX_CHAIN} times, which is the limit"));
            }
            self.check_record(area, record)?;
            check_action(area, record.tail())?;
        }
        self.check_exits(area, at, cell)
    }

    fn check_exits(&self, area: &Area, at: Place, cell: Cell) -> Verdict {
        area.chain(cell).try_for_each(|record| match record {
            Record::Transition(exit)
                if exit.location != Transition::PREVIOUS
                    && self.destination(exit, at).is_none() =>
            {
                Err(format!("is an exit to no cell of location {}", exit.location))
            }
            _ => Ok(()),
        })
    }

    pub(super) fn check_record(&self, area: &Area, record: &Record) -> Verdict {
        record.messages().into_iter().try_for_each(|message| check_message(area, message))?;
        match record {
            Record::Encounter(encounter) => encounter.groups.iter().try_for_each(|group| {
                require(usize::from(group.monster) <= area.monsters.len(), "monster", group.monster)
            }),
            Record::Loot(loot) => loot
                .items
                .iter()
                .try_for_each(|&(id, _)| require(self.has_item(ItemId(id)), "item", id)),
            Record::Shop { list, .. } => {
                require(usize::from(*list) < self.shops.len(), "shop list", *list)
            }
            _ => Ok(()),
        }
    }

    fn check_hook(&self, area: &Area, hook: &Hook) -> Verdict {
        let item_or_none = |id| require(id == 0 || self.has_item(ItemId(id)), "item", id);
        match hook.kind {
            HookKind::Lock(lock) => {
                require(
                    lock.skill == 0 || self.has_skill(SkillId(lock.skill)),
                    "skill",
                    lock.skill,
                )?;
                item_or_none(lock.key_item).and(item_or_none(lock.tool_item))?;
                check_message(area, lock.success_message)
                    .and(check_message(area, lock.fail_message))?;
                let Some(remote) = lock.remote else { return Ok(()) };
                let cell =
                    area.map.cell(remote.x, remote.y).ok_or("opens a cell that is off the map")?;
                let at = Place { location: area.location, x: remote.x, y: remote.y };
                self.check_cell(
                    area,
                    at,
                    Cell { class: remote.new_class, action: remote.new_action, ..cell },
                )
            }
            HookKind::Recruit(recruit) => {
                require(usize::from(recruit.npc) < area.npcs.len(), "person", recruit.npc)?;
                check_message(area, recruit.refuse_message)
            }
            HookKind::Healer { .. } => Ok(()),
            HookKind::Win { item, .. } => item_or_none(item),
        }
    }

    pub(crate) fn check_member(&self, member: &Member) -> Verdict {
        member
            .items()
            .try_for_each(|(_, held)| require(self.has_item(held.item), "item", held.item.0))?;
        member.skills.iter().try_for_each(|&(id, _)| require(self.has_skill(id), "skill", id.0))?;
        for pocket in [member.weapon, member.armour].into_iter().flatten() {
            require(member.held(pocket).is_some(), "the item in slot", pocket.0)?;
        }
        if member.money.max(member.xp) > MAX_COINS_OR_XP {
            return Err("has more money or experience than a record holds".into());
        }
        let is_fit = |name: &str| name.len() <= MAX_NAME && !name.contains(char::is_control);
        if !is_fit(&member.name) || !member.own_rank.as_deref().is_none_or(is_fit) {
            return Err(format!("has a name or a rank past the limit of {MAX_NAME} bytes"));
        }
        Ok(())
    }
}

pub(super) fn check_message(area: &Area, message: u8) -> Verdict {
    require(
        message == 0 || usize::from(message) < area.map.strings.strings.len(),
        "string",
        message,
    )
}

/// Walls and doors may go without a record. Classes that the rules do not play are never looked up.
fn check_action(area: &Area, Tail { class, action }: Tail) -> Verdict {
    let holds = match class {
        class::DOOR | class::BLOCKED => {
            action == 0 || usize::from(action) < area.map.records[usize::from(class)].len()
        }
        class::PRINT | class::ENCOUNTER | class::LOOT | class::SHOP | class::TRANSITION => {
            area.record(Cell { class, action, image: 0 }).is_some()
        }
        OPEN_SCENE | SOLID_SCENE if !area.scenes.is_empty() => {
            area.scene(Cell { class, action, image: 0 }).is_some()
        }
        _ => true,
    };
    if holds {
        Ok(())
    } else {
        Err(format!("refers to record {action} of class {class}, which does not exist"))
    }
}
