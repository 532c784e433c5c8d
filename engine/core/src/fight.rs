//! A fight in progress: the monsters, and the orders given so far this round.

use crate::scene::WaitingScene;
use crate::tactics::Standoff;
use crate::{GroupId, Key, Party, Place, Pocket, Remedy, Slot};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fight {
    pub groups: ArrayVec<Group, 3>,
    pub round: u32,
    /// By the index of each member's slot.
    pub orders: [Option<Order>; Party::MAX],
    /// The order that is half typed, if one is.
    pub typing: Option<Typing>,
    /// Where the party runs to.
    pub(crate) came_from: Place,
    #[serde(skip)]
    pub(crate) waiting_scene: Option<WaitingScene>,
    /// Under the tactical rules, this has the orders, and `orders` and `typing` have none.
    #[serde(skip)]
    pub(crate) standoff: Option<Standoff>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// An index into the area's monsters.
    pub monster: u8,
    /// From 1, within reach, to 5.
    pub band: u8,
    /// The dead stay in the list, at 0.
    pub hp: Vec<u32>,
    pub full_hp: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    Fire(GroupId),
    Melee(GroupId),
    Unarmed(GroupId),
    Advance(GroupId),
    Reload,
    Unjam,
    Use(Remedy, Slot),
    Wait,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Typing {
    Attack,
    Advance,
    Remedy,
    Patient(Remedy),
}

impl Fight {
    pub fn living_groups(&self) -> impl Iterator<Item = (GroupId, &Group)> {
        let groups =
            self.groups.iter().enumerate().map(|(index, group)| (GroupId::at(index), group));
        groups.filter(|(_, group)| group.first_alive().is_some())
    }

    /// The letter that names a group. Letters close up as groups are wiped out.
    pub fn key_of(&self, group: GroupId) -> Option<Key> {
        self.living_groups().position(|(id, _)| id == group).map(Key::for_entry)
    }

    /// Whose order is wanted next.
    pub fn asking(&self, party: &Party) -> Option<Slot> {
        party.conscious().map(|(slot, _)| slot).find(|slot| !self.has_order(slot.index()))
    }

    fn has_order(&self, who: usize) -> bool {
        self.orders[who].is_some()
            || self.standoff.as_ref().is_some_and(|it| it.plan[who].is_some())
    }

    /// The tactical order whose target is being asked for.
    pub(crate) fn picking(&self) -> Option<u8> {
        self.standoff.as_ref()?.picking
    }

    /// Whether some order has been given or begun in this round.
    pub fn has_orders(&self) -> bool {
        self.typing.is_some()
            || self.picking().is_some()
            || (0..Party::MAX).any(|who| self.has_order(who))
    }

    pub(crate) fn group(&self, id: GroupId) -> &Group {
        &self.groups[id.index()]
    }

    pub(crate) fn first_within_reach(&self) -> Option<GroupId> {
        self.living_groups().find(|(_, group)| group.band == 1).map(|(id, _)| id)
    }

    /// Whom a blow meant for `ordered` lands on: that group, or failing it any within reach.
    pub(crate) fn melee_target(&self, ordered: GroupId) -> Option<GroupId> {
        let group = self.group(ordered);
        if group.band == 1 && group.alive() > 0 { Some(ordered) } else { self.first_within_reach() }
    }

    /// Flight is the party's choice, so it must come before any order.
    pub(crate) fn may_flee(&self) -> bool {
        !self.has_orders()
    }
}

impl Group {
    pub fn alive(&self) -> usize {
        self.hp.iter().filter(|&&hp| hp > 0).count()
    }

    pub(crate) fn first_alive(&self) -> Option<usize> {
        self.hp.iter().position(|&hp| hp > 0)
    }
}

impl Order {
    /// The name in the log.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fire(_) => "fire",
            Self::Melee(_) => "melee",
            Self::Unarmed(_) => "unarmed",
            Self::Advance(_) => "advance",
            Self::Reload => "reload",
            Self::Unjam => "unjam",
            Self::Use(..) => "use",
            Self::Wait => "wait",
        }
    }

    pub fn group(self) -> Option<GroupId> {
        match self {
            Self::Fire(group)
            | Self::Melee(group)
            | Self::Unarmed(group)
            | Self::Advance(group) => Some(group),
            _ => None,
        }
    }
}

impl Remedy {
    pub(crate) const BONESETTING_KEY: Key = Key(b'#');

    /// The key that chooses this remedy.
    pub fn key(self) -> Key {
        match self {
            Self::Item(pocket) => Pocket::key(pocket),
            Self::Bonesetting => Self::BONESETTING_KEY,
        }
    }
}
