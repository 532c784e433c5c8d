//! The savegame block of a GAME file: where the party is, the time, and seven characters.

use crate::block::{self, Disk};
use crate::character::Character;
use crate::writer::Put;
use crate::{Dialect, Error, Reader, WriteError};

/// The length of the whole block.
pub const SIZE: usize = block::ENCRYPTED_HEADER + PAYLOAD + TAIL;

pub(crate) const PAYLOAD: usize = 0x800;
const TAIL: usize = 0xA00;
const MACRO: usize = 0x100;
const PLACE_NAME: usize = 0xD0 - 0x86;
/// Where the party stands in the viewport.
const CENTRE: [u8; 2] = [9, 4];
const WHAT: &str = "the savegame";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Savegame {
    pub groups: [Group; 4],
    pub viewport: [u8; 2],
    pub current_members: u8,
    pub current_group: u8,
    pub location: u8,
    pub total_members: u8,
    pub extra_groups: u8,
    pub minute: u8,
    pub hour: u8,
    pub combat_scroll_speed: u8,
    pub serial: u32,
    pub characters: [Character; 7],
    pub unknown: Unknown,
}

/// Characters who travel together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Group {
    pub unknown: u8,
    /// Character numbers from 1, in marching order; 0 is an empty place.
    pub order: [u8; 7],
    pub position: Position,
    /// Where the group was before it last changed maps.
    pub previous: Position,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    pub x: u8,
    pub y: u8,
    pub location: u8,
}

/// Bytes whose meaning nobody has published. They are written back as they were read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unknown {
    at_38: [u8; 0x40],
    at_7a: [u8; 3],
    at_82: u8,
    at_86: [u8; 0x6F],
    at_f9: [u8; 7],
    tail: Vec<u8>,
}

impl Default for Unknown {
    fn default() -> Self {
        Self {
            at_38: [0; 0x40],
            at_7a: [0; 3],
            at_82: 0,
            at_86: [0; 0x6F],
            at_f9: [0; 7],
            tail: vec![0; TAIL],
        }
    }
}

impl Unknown {
    /// The unencrypted bytes that end the block.
    pub fn tail(&self) -> &[u8] {
        &self.tail
    }
}

impl Savegame {
    /// Whether the 1988 game would load this savegame, of GAME2, and not `first`, of GAME1.
    pub fn supersedes(&self, first: &Self) -> bool {
        self.serial > first.serial
    }

    /// Where the active group stands. A location from 128 up is one of the shared buildings.
    pub fn position(&self, dialect: Dialect) -> Position {
        if dialect != Dialect::Original {
            let group = self.groups.get(usize::from(self.current_group));
            return group.unwrap_or(&self.groups[0]).position;
        }
        // Near a map's edge the viewport starts below 0.
        let [x, y] = [0, 1].map(|axis| self.viewport[axis].wrapping_add(CENTRE[axis]));
        Position { x, y, location: self.location }
    }

    /// What the 1988 game calls the place where it was saved.
    pub fn place_name(&self) -> String {
        let field = self.unknown.at_86[PLACE_NAME..][..13].iter();
        field.take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
    }

    /// The 1988 game's count of clock ticks, which paces healing.
    pub fn ticks(&self) -> u32 {
        let [low, middle, high] = self.unknown.at_7a;
        u32::from_le_bytes([low, middle, high, 0])
    }

    /// The 1988 game's ten key macros. One that was never recorded is all zeros.
    pub fn macros(&self) -> impl Iterator<Item = &[u8]> {
        self.unknown.tail.chunks(MACRO)
    }

    pub fn read(reader: &mut Reader, disk: Disk) -> Result<Self, Error> {
        let mut savegame = block::read_encrypted(reader, disk, PAYLOAD, Self::read_payload)?;
        savegame.unknown.tail = reader.take(TAIL, WHAT)?.to_vec();
        Ok(savegame)
    }

    fn read_payload(reader: &mut Reader) -> Result<Self, Error> {
        let groups = reader.several(Group::read)?;
        let (at_38, viewport, at_7a) =
            (reader.array(WHAT)?, reader.array(WHAT)?, reader.array(WHAT)?);
        let [current_members, current_group, location, total_members, extra_groups] =
            reader.array(WHAT)?;
        let [at_82, minute, hour, combat_scroll_speed] = reader.array(WHAT)?;
        let (at_86, serial, at_f9) = (reader.array(WHAT)?, reader.u32(WHAT)?, reader.array(WHAT)?);
        let characters = reader.several(Character::read)?;
        let unknown = Unknown { at_38, at_7a, at_82, at_86, at_f9, tail: Vec::new() };
        Ok(Self {
            groups,
            viewport,
            current_members,
            current_group,
            location,
            total_members,
            extra_groups,
            minute,
            hour,
            combat_scroll_speed,
            serial,
            characters,
            unknown,
        })
    }

    pub fn write(&self, disk: Disk) -> Result<Vec<u8>, WriteError> {
        let mut payload = Vec::with_capacity(PAYLOAD);
        for group in &self.groups {
            payload.push(group.unknown);
            payload.extend(group.order);
            for Position { x, y, location } in [group.position, group.previous] {
                payload.extend([x, y, location]);
            }
        }
        payload.extend(self.unknown.at_38);
        payload.extend(self.viewport);
        payload.extend(self.unknown.at_7a);
        payload.extend([self.current_members, self.current_group, self.location]);
        payload.extend([self.total_members, self.extra_groups, self.unknown.at_82]);
        payload.extend([self.minute, self.hour, self.combat_scroll_speed]);
        payload.extend(self.unknown.at_86);
        payload.put_u32(self.serial);
        payload.extend(self.unknown.at_f9);
        for character in &self.characters {
            payload.extend(character.write()?);
        }
        let mut out = block::write_encrypted(disk, &payload);
        out.extend(&self.unknown.tail);
        Ok(out)
    }
}

impl Group {
    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let [unknown, order @ ..] = reader.array::<8>(WHAT)?;
        let position = |reader: &mut Reader| {
            reader.array(WHAT).map(|[x, y, location]| Position { x, y, location })
        };
        Ok(Self { unknown, order, position: position(reader)?, previous: position(reader)? })
    }
}
