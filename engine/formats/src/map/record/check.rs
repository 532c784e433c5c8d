//! Class 2: a test of a skill, an item, an attribute, the party's size or its money.

use super::{END, MAX_LIST, Tail, WHAT, read_list, split_flag};
use crate::writer::bits;
use crate::{Error, Reader, WriteError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Check {
    pub flags: u8,
    pub start_message: u8,
    pub pass_message: u8,
    pub fail_message: u8,
    pub pass: Tail,
    pub fail: Tail,
    /// Bit 7 marks a fixed amount; the rest is an offset into the character record.
    pub modifier_target: u8,
    /// Sign and magnitude.
    pub modifier: u8,
    pub conditions: Vec<Condition>,
    /// One for each condition if [`Check::OWN_TAILS`] is set, and otherwise none.
    pub tails: Vec<Tail>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Condition {
    /// One of this type's constants. 5 to 7 act like [`Self::ITEM`].
    pub kind: u8,
    pub difficulty: u8,
    pub value: u8,
}

/// A change to one field of the character record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Penalty {
    /// The field's offset in the record.
    pub field: u8,
    pub lowers: bool,
    /// If not, `amount` counts six-sided dice.
    pub fixed: bool,
    pub amount: u8,
}

impl Condition {
    pub const SKILL: u8 = 0;
    pub const ITEM: u8 = 1;
    /// `value` is an offset into the character record.
    pub const ATTRIBUTE: u8 = 2;
    pub const MEMBERS: u8 = 3;
    pub const MONEY: u8 = 4;

    /// The constant that says how this condition is tested.
    pub fn acts_as(self) -> u8 {
        if self.kind > Self::MONEY { Self::ITEM } else { self.kind }
    }
}

impl Check {
    /// The flag that lets the party onto the cell without a test.
    pub const PASSABLE: u8 = 0x80;
    /// The flag that makes a step the test, unless [`Self::PASSABLE`] is set too.
    pub const AUTOMATIC: u8 = 0x40;
    /// The flag that has each member tested.
    pub const EACH_MEMBER: u8 = 0x20;
    /// The flag that gives everyone the penalty.
    pub const PENALISE_ALL: u8 = 0x10;
    /// The flag that says each condition has a tail of its own.
    pub const OWN_TAILS: u8 = 0x08;
    /// The flag that makes one success enough.
    pub const ONE_IS_ENOUGH: u8 = 0x04;
    /// The flag that lets the penalty through armour.
    pub const IGNORES_ARMOUR: u8 = 0x01;

    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Whether stepping onto the cell is what sets the test off.
    pub fn tests_movement(&self) -> bool {
        self.has(Self::AUTOMATIC) && !self.has(Self::PASSABLE)
    }

    /// What failing does to a character, if anything.
    pub fn penalty(&self) -> Option<Penalty> {
        let (fixed, field) = split_flag(self.modifier_target);
        let (lowers, amount) = split_flag(self.modifier);
        (field != 0).then_some(Penalty { field, lowers, fixed, amount })
    }

    fn tail_count(flags: u8, conditions: &[Condition]) -> usize {
        if flags & Self::OWN_TAILS == 0 { 0 } else { conditions.len() }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Error> {
        let [flags, start_message, pass_message, fail_message] = reader.array(WHAT)?;
        let (pass, fail) = (Tail::read_pair(reader)?, Tail::read_pair(reader)?);
        let [modifier_target, modifier] = reader.array(WHAT)?;
        let conditions = read_list(reader, &[END], |reader| {
            let [packed, value] = reader.array(WHAT)?;
            Ok(Condition { kind: packed >> 5, difficulty: packed & 0x1F, value })
        })?;
        let tails = (0..Self::tail_count(flags, &conditions)).map(|_| Tail::read_pair(reader));
        let tails = tails.collect::<Result<_, _>>()?;
        Ok(Self {
            flags,
            start_message,
            pass_message,
            fail_message,
            pass,
            fail,
            modifier_target,
            modifier,
            conditions,
            tails,
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if self.tails.len() != Self::tail_count(self.flags, &self.conditions) {
            return Err(WriteError("a check's tails do not match its flags and conditions".into()));
        }
        crate::writer::at_most(
            self.conditions.len(),
            MAX_LIST,
            "the number of a check's conditions",
        )?;
        out.extend([self.flags, self.start_message, self.pass_message, self.fail_message]);
        out.extend(
            [self.pass.pair(), self.fail.pair(), [self.modifier_target, self.modifier]]
                .as_flattened(),
        );
        for condition in &self.conditions {
            let packed = bits(condition.kind, 3, "a condition's type")? << 5
                | bits(condition.difficulty, 5, "a condition's difficulty")?;
            if packed == END {
                return Err(WriteError(
                    "a condition of type 7 and difficulty 31 would end its list".into(),
                ));
            }
            out.extend([packed, condition.value]);
        }
        out.push(END);
        out.extend(self.tails.iter().flat_map(|tail| tail.pair()));
        Ok(())
    }
}
