//! The skill table, LABSKILL.BIN: what each skill costs and which attribute it leans on.

use crate::writer::bits;
use crate::{Error, Reader, WriteError};

/// How many skills there are. Their ids run from 1.
pub const COUNT: usize = 35;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Skill {
    pub minimum_iq: u8,
    pub cost: u8,
    /// The attribute's offset in a character record.
    pub attribute: u8,
}

/// Reads the table. Skill `n` is entry `n - 1` of the result.
pub fn read(mut reader: Reader) -> Result<[Skill; COUNT], Error> {
    const WHAT: &str = "the skill table";
    let _dummy = reader.u16(WHAT)?;
    let skills = reader.several(|reader| {
        let [packed, attribute] = reader.array(WHAT)?;
        Ok(Skill { minimum_iq: packed >> 3, cost: packed & 7, attribute })
    })?;
    reader.expect_end(WHAT)?;
    Ok(skills)
}

pub fn write(skills: &[Skill; COUNT]) -> Result<Vec<u8>, WriteError> {
    let mut out = vec![0, 0];
    for skill in skills {
        out.push(
            bits(skill.minimum_iq, 5, "a skill's minimum IQ")? << 3
                | bits(skill.cost, 3, "a skill's cost")?,
        );
        out.push(skill.attribute);
    }
    Ok(out)
}
