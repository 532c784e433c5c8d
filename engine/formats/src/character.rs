//! The 256-byte character record, used for the saved party and for people on maps.

use crate::writer::Put;
use crate::{Dialect, Error, Reader, WriteError};

/// The length of a record.
pub const SIZE: usize = 0x100;

/// How many skills, and how many items, a record holds.
pub const SLOTS: usize = 30;

/// The most letters in a name.
pub const MAX_NAME: usize = 13;

/// The most letters in a rank.
pub const MAX_RANK: usize = 24;

/// The offset of the first attribute. The skill table names attributes by their offsets.
pub const FIRST_ATTRIBUTE: u8 = 0x0E;

const WHAT: &str = "a character record";

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Character {
    pub name: String,
    /// Strength, IQ, luck, speed, agility, dexterity and charisma.
    pub attributes: [u8; 7],
    pub money: u32,
    pub gender: u8,
    pub nationality: u8,
    pub armour_class: u8,
    pub max_constitution: u16,
    /// The 1988 game takes it as signed: see [`Self::health`].
    pub constitution: u16,
    /// From 1; 0 is none.
    pub weapon_slot: u8,
    pub skill_points: u8,
    pub experience: u32,
    pub level: u8,
    /// From 1; 0 is none.
    pub armour_slot: u8,
    /// Constitution before the blow that felled this character.
    pub last_constitution: u16,
    pub afflictions: u8,
    pub npc: u8,
    /// How readily this character refuses to use an item, a skill or an attribute, or to trade.
    pub refusals: [u8; 4],
    pub join_string: u8,
    pub willingness: u8,
    pub rank: String,
    pub game_won: u8,
    pub special_promotion: u8,
    /// Id and level. Id 0 is an empty slot.
    pub skills: [[u8; 2]; SLOTS],
    /// Id and status. Id 0 is an empty slot.
    pub items: [[u8; 2]; SLOTS],
    pub unknown: Unknown,
}

/// Bytes whose meaning nobody has published. They are written back as they were read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unknown {
    at_2a: u8,
    at_2f: u8,
    at_4d: [u8; 51],
    at_bc: u8,
    at_f9: [u8; 7],
    name: Field<{ MAX_NAME + 1 }>,
    rank: Field<{ MAX_RANK + 1 }>,
}

/// A text field as it was found, if more than zeros follow its text or nothing does. The 1988
/// game writes a short name over a long one without clearing it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Field<const N: usize>([u8; N]);

impl<const N: usize> Field<N> {
    const TIDY: Self = Self([0; N]);

    fn read(reader: &mut Reader) -> Result<(String, Self), Error> {
        let field = reader.clone().array(WHAT)?;
        let is_tidy = field[N - 1] == 0 && field.is_sorted_by_key(|&byte| byte == 0);
        Ok((reader.padded_text(N, WHAT)?, if is_tidy { Self::TIDY } else { Self(field) }))
    }

    fn write(self, text: &str, what: &str, out: &mut Vec<u8>) -> Result<(), WriteError> {
        let found = self.0.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte));
        if !found.eq(text.chars()) {
            return out.put_padded(text, N, what);
        }
        out.extend(self.0);
        Ok(())
    }
}

impl Default for Unknown {
    fn default() -> Self {
        Self {
            at_2a: 0,
            at_2f: 0,
            at_4d: [0; 51],
            at_bc: 0,
            at_f9: [0; 7],
            name: Field::TIDY,
            rank: Field::TIDY,
        }
    }
}

impl Character {
    /// The present constitution. In the 1988 game, below 0 is unconscious or worse, and 0 is dead.
    pub fn health(&self, dialect: Dialect) -> i32 {
        match dialect {
            Dialect::Original => self.constitution.cast_signed().into(),
            _ => self.constitution.into(),
        }
    }

    pub fn read(reader: &mut Reader) -> Result<Self, Error> {
        let (name, name_field) = Field::read(reader)?;
        let attributes = reader.array(WHAT)?;
        let money = reader.u24(WHAT)?;
        let [gender, nationality, armour_class] = reader.array(WHAT)?;
        let [max_constitution, constitution] = reader.several(|reader| reader.u16(WHAT))?;
        let [weapon_slot, skill_points] = reader.array(WHAT)?;
        let experience = reader.u24(WHAT)?;
        let [level, armour_slot] = reader.array(WHAT)?;
        let last_constitution = reader.u16(WHAT)?;
        let [afflictions, npc, at_2a, refusals @ .., at_2f, join_string, willingness] =
            reader.array::<10>(WHAT)?;
        let (rank, rank_field) = Field::read(reader)?;
        let [game_won, special_promotion, at_4d @ ..] = reader.array::<53>(WHAT)?;
        let skills = reader.several(|reader| reader.array(WHAT))?;
        let at_bc = reader.u8(WHAT)?;
        let items = reader.several(|reader| reader.array(WHAT))?;
        let at_f9 = reader.array(WHAT)?;
        let unknown =
            Unknown { at_2a, at_2f, at_4d, at_bc, at_f9, name: name_field, rank: rank_field };
        Ok(Self {
            name,
            attributes,
            money,
            gender,
            nationality,
            armour_class,
            max_constitution,
            constitution,
            weapon_slot,
            skill_points,
            experience,
            level,
            armour_slot,
            last_constitution,
            afflictions,
            npc,
            refusals,
            join_string,
            willingness,
            rank,
            game_won,
            special_promotion,
            skills,
            items,
            unknown,
        })
    }

    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        let mut out = Vec::with_capacity(SIZE);
        self.unknown.name.write(&self.name, "the name", &mut out)?;
        out.extend(self.attributes);
        out.put_u24(self.money, "a character's money")?;
        out.extend([self.gender, self.nationality, self.armour_class]);
        out.put_u16(self.max_constitution);
        out.put_u16(self.constitution);
        out.extend([self.weapon_slot, self.skill_points]);
        out.put_u24(self.experience, "a character's experience")?;
        out.extend([self.level, self.armour_slot]);
        out.put_u16(self.last_constitution);
        out.extend([self.afflictions, self.npc, self.unknown.at_2a]);
        out.extend(self.refusals);
        out.extend([self.unknown.at_2f, self.join_string, self.willingness]);
        self.unknown.rank.write(&self.rank, "the rank", &mut out)?;
        out.extend([self.game_won, self.special_promotion]);
        out.extend(self.unknown.at_4d);
        out.extend(self.skills.as_flattened());
        out.push(self.unknown.at_bc);
        out.extend(self.items.as_flattened());
        out.extend(self.unknown.at_f9);
        Ok(out)
    }
}
