//! The numbers by which the game names things. Like the event log, all of them count from 1.

use crate::Key;
use serde::{Deserialize, Serialize};

macro_rules! numbered_from_one {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u8);

        impl $name {
            /// The same, counted from 0.
            pub fn index(self) -> usize {
                usize::from(self.0).wrapping_sub(1)
            }

            pub(crate) fn at(index: usize) -> Self {
                Self(index as u8 + 1)
            }
        }
    )*};
}

numbered_from_one! {
    /// A place in the marching order.
    Slot;
    /// One of a member's 30 item slots.
    Pocket;
    /// A row of the item table.
    ItemId;
    /// A row of the skill table.
    SkillId;
    /// A group of monsters. It keeps its number for the whole fight.
    GroupId;
}

impl Slot {
    pub const LEADER: Self = Self(1);

    /// The digit that chooses this member.
    pub fn key(self) -> Key {
        Key(b'0' + self.0.min(9))
    }
}

impl Pocket {
    /// The letter that chooses this item.
    pub fn key(self) -> Key {
        Key::for_entry(self.index())
    }
}

impl SkillId {
    // The skills that the rules themselves use. Any other works through a weapon or a lock.
    pub(crate) const GRAPPLING: Self = Self(3);
    pub const EVASION: Self = Self(11);
    pub(crate) const FIRST_AID: Self = Self(12);
    pub(crate) const BONESETTING: Self = Self(13);
    pub(crate) const LOOKOUT: Self = Self(18);
    pub(crate) const HAGGLING: Self = Self(20);
    pub(crate) const SMOOTH_TALK: Self = Self(21);
    pub(crate) const GUNSMITHING: Self = Self(22);
    pub(crate) const SALVAGE: Self = Self(26);
    pub(crate) const FORAGING: Self = Self(28);
    pub(crate) const COMMAND: Self = Self(35);

    pub(crate) const BUILT_IN: [Self; 11] = [
        Self::GRAPPLING,
        Self::EVASION,
        Self::FIRST_AID,
        Self::BONESETTING,
        Self::LOOKOUT,
        Self::HAGGLING,
        Self::SMOOTH_TALK,
        Self::GUNSMITHING,
        Self::SALVAGE,
        Self::FORAGING,
        Self::COMMAND,
    ];

    /// The letter that chooses this skill.
    pub fn key(self) -> Key {
        Key::for_entry(self.index())
    }
}

/// A cell of a map.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Place {
    pub location: u8,
    pub x: u8,
    pub y: u8,
}

impl From<[u8; 3]> for Place {
    fn from([location, x, y]: [u8; 3]) -> Self {
        Self { location, x, y }
    }
}
