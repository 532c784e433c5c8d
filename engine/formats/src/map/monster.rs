//! A map's monsters: a name in one section, and eight bytes of figures in another.

use crate::writer::{Put, bits};
use crate::{Error, Reader, WriteError};

pub(super) const DATA_SIZE: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Monster {
    /// A stem, the singular ending, the plural ending and a suffix, with line feeds between.
    pub name: String,
    pub sturdiness: u16,
    pub combat_rating: u8,
    /// How many six-sided dice.
    pub random_damage: u8,
    pub max_group: u8,
    pub armour_class: u8,
    pub fixed_damage: u8,
    pub weapon_type: u8,
    /// 1 animal, 2 mutant, 3 humanoid, 4 cyborg, 5 robot.
    pub kind: u8,
    pub portrait: u8,
}

impl Monster {
    pub(super) fn read(names: &mut Reader, data: &mut Reader) -> Result<Self, Error> {
        let name = names.until(&[0], |names| names.u8("a monster's name").map(char::from))?;
        let sturdiness = data.u16("a monster")?;
        let [combat_rating, random_damage, defence, attack, kind, portrait] =
            data.array("a monster")?;
        Ok(Self {
            name: name.into_iter().collect(),
            sturdiness,
            combat_rating,
            random_damage,
            max_group: defence >> 4,
            armour_class: defence & 0xF,
            fixed_damage: attack >> 4,
            weapon_type: attack & 0xF,
            kind,
            portrait,
        })
    }

    pub(super) fn write_data(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        let defence = bits(self.max_group, 4, "a monster's group size")? << 4
            | bits(self.armour_class, 4, "a monster's armour class")?;
        let attack = bits(self.fixed_damage, 4, "a monster's fixed damage")? << 4
            | bits(self.weapon_type, 4, "a monster's weapon type")?;
        out.put_u16(self.sturdiness);
        out.extend([
            self.combat_rating,
            self.random_damage,
            defence,
            attack,
            self.kind,
            self.portrait,
        ]);
        Ok(())
    }
}
