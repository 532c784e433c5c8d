//! Action records: what a cell of each class does. Messages are indices into the map's strings.

use super::class;
use crate::writer::{Put, bits};
use crate::{Error, Reader, WriteError};

const WHAT: &str = "an action record";
const HIGH_BIT: u8 = 0x80;
const END: u8 = 0xFF;
/// In a loot list, this stands where an item's id would.
const CASH: u8 = 0x5E;

/// The most entries that a list inside a record may have. Records may overlap, so without a
/// bound one long list could be read thousands of times.
const MAX_LIST: usize = 255;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    Print { messages: Vec<u8>, tail: Tail },
    Check(Check),
    Encounter(Encounter),
    Door(Door),
    Loot(Loot),
    Shop { list: u8, message: u8, tail: Tail },
    Transition(Transition),
    Blocked { message: u8, tail: Tail },
}

/// What a cell becomes once its record has acted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tail {
    pub class: u8,
    pub action: u8,
}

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
    /// 0 skill, 1 item, 2 attribute, 3 members, 4 money.
    pub kind: u8,
    pub difficulty: u8,
    pub value: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encounter {
    pub visible_distance: u8,
    pub hit_distance: u8,
    pub message: u8,
    pub groups: [MonsterGroup; 3],
    pub proper_name: bool,
    pub friendly: bool,
    pub immobile: bool,
    pub unknown_flag: bool,
    pub npc: u8,
    pub tail: Tail,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MonsterGroup {
    /// From 1; 0 is no group.
    pub monster: u8,
    /// Whether `size` is the most there can be, and not the exact number.
    pub random: bool,
    pub size: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Door {
    pub message: u8,
    pub impassable: bool,
    pub image: u8,
    pub tail: Tail,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loot {
    /// Each item's id and status.
    pub items: Vec<(u8, Amount<u8>)>,
    pub cash: Option<Amount<u16>>,
    pub tail: Tail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amount<T> {
    /// If not, `value` is the most that can be rolled.
    pub fixed: bool,
    pub value: T,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Transition {
    /// Whether `x` and `y` are signed distances from the cell.
    pub relative: bool,
    pub confirm: bool,
    pub message: u8,
    pub x: u8,
    pub y: u8,
    pub location: u8,
    pub tail: Tail,
}

impl Transition {
    /// The `location` that means "back to where the party came from".
    pub const PREVIOUS: u8 = 255;
}

impl Tail {
    /// Leaves the cell as it is.
    pub const KEEP: Self = Self { class: 255, action: 0 };

    /// From this class on, the action byte is left out.
    const FIRST_SHORT: u8 = 253;

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let class = reader.u8(WHAT)?;
        Ok(Self { class, action: if class < Self::FIRST_SHORT { reader.u8(WHAT)? } else { 0 } })
    }

    /// Some records always store both bytes.
    fn read_pair(reader: &mut Reader) -> Result<Self, Error> {
        reader.array(WHAT).map(|[class, action]| Self { class, action })
    }

    fn write(self, out: &mut Vec<u8>) {
        out.push(self.class);
        out.extend((self.class < Self::FIRST_SHORT).then_some(self.action));
    }

    fn pair(self) -> [u8; 2] {
        [self.class, self.action]
    }
}

fn split_flag(byte: u8) -> (bool, u8) {
    (byte & HIGH_BIT != 0, byte & !HIGH_BIT)
}

fn join_flag(flag: bool, value: u8, what: &str) -> Result<u8, WriteError> {
    Ok(u8::from(flag) << 7 | bits(value, 7, what)?)
}

/// Reads entries up to the byte that ends a list.
fn read_list<T>(
    reader: &mut Reader,
    read: fn(&mut Reader) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let mut count = 0;
    reader.until(&[END], |reader| {
        count += 1;
        reader.limit("the length of a record's list", count, MAX_LIST)?;
        read(reader)
    })
}

type ReadRecord = fn(&mut Reader) -> Result<Record, Error>;

impl Record {
    /// What the cell becomes afterwards. For a check, that is when it is passed.
    pub fn tail(&self) -> Tail {
        match *self {
            Self::Print { tail, .. }
            | Self::Check(Check { pass: tail, .. })
            | Self::Encounter(Encounter { tail, .. })
            | Self::Door(Door { tail, .. })
            | Self::Loot(Loot { tail, .. })
            | Self::Shop { tail, .. }
            | Self::Transition(Transition { tail, .. })
            | Self::Blocked { tail, .. } => tail,
        }
    }

    /// Every string that the record can show.
    pub fn messages(&self) -> Vec<u8> {
        match *self {
            Self::Print { ref messages, .. } => messages.clone(),
            Self::Check(ref check) => {
                vec![check.start_message, check.pass_message, check.fail_message]
            }
            Self::Loot(_) => Vec::new(),
            Self::Encounter(Encounter { message, .. })
            | Self::Door(Door { message, .. })
            | Self::Shop { message, .. }
            | Self::Transition(Transition { message, .. })
            | Self::Blocked { message, .. } => vec![message],
        }
    }

    /// The class whose cells use this kind of record. Random encounters share a fixed one's layout.
    pub fn class(&self) -> u8 {
        match self {
            Self::Print { .. } => class::PRINT,
            Self::Check(_) => class::CHECK,
            Self::Encounter(_) => class::ENCOUNTER,
            Self::Door(_) => class::DOOR,
            Self::Loot(_) => class::LOOT,
            Self::Shop { .. } => class::SHOP,
            Self::Transition(_) => class::TRANSITION,
            Self::Blocked { .. } => class::BLOCKED,
        }
    }

    /// How to read a class's records, if their layout is known.
    pub(super) fn reader_for(class: u8) -> Option<ReadRecord> {
        Some(match class {
            class::PRINT => read_print,
            class::CHECK => |reader| Check::read(reader).map(Self::Check),
            class::ENCOUNTER | class::RANDOM_ENCOUNTER => {
                |reader| Encounter::read(reader).map(Self::Encounter)
            }
            class::DOOR => |reader| {
                let message = reader.u8(WHAT)?;
                let (impassable, image) = split_flag(reader.u8(WHAT)?);
                Ok(Self::Door(Door { message, impassable, image, tail: Tail::read(reader)? }))
            },
            class::LOOT => |reader| Loot::read(reader).map(Self::Loot),
            class::SHOP => |reader| {
                let [list, message] = reader.array(WHAT)?;
                Ok(Self::Shop { list, message, tail: Tail::read(reader)? })
            },
            class::TRANSITION => |reader| {
                let [flags, x, y, location] = reader.array(WHAT)?;
                let (relative, confirm, message) =
                    (flags & 0x80 != 0, flags & 0x40 != 0, flags & 0x3F);
                let tail = Tail::read(reader)?;
                Ok(Self::Transition(Transition {
                    relative,
                    confirm,
                    message,
                    x,
                    y,
                    location,
                    tail,
                }))
            },
            class::BLOCKED => {
                |reader| Ok(Self::Blocked { message: reader.u8(WHAT)?, tail: Tail::read(reader)? })
            }
            _ => return None,
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        match self {
            Self::Check(check) => return check.write(out),
            Self::Loot(loot) => return loot.write(out),
            Self::Print { messages, .. } => {
                if !(1..=MAX_LIST).contains(&messages.len()) {
                    return Err(WriteError(format!(
                        "a message record holds from 1 to {MAX_LIST} messages"
                    )));
                }
                for (index, &message) in messages.iter().enumerate() {
                    out.push(join_flag(
                        index + 1 == messages.len(),
                        message,
                        "the number of a message",
                    )?);
                }
            }
            Self::Encounter(encounter) => encounter.write(out)?,
            Self::Door(door) => out
                .extend([door.message, join_flag(door.impassable, door.image, "a door's image")?]),
            Self::Shop { list, message, .. } => out.extend([list, message]),
            Self::Transition(exit) => {
                let flags = u8::from(exit.relative) << 7 | u8::from(exit.confirm) << 6;
                let message = bits(exit.message, 6, "the number of an exit's message")?;
                out.extend([flags | message, exit.x, exit.y, exit.location]);
            }
            Self::Blocked { message, .. } => out.push(*message),
        }
        self.tail().write(out);
        Ok(())
    }
}

fn read_print(reader: &mut Reader) -> Result<Record, Error> {
    let mut messages = Vec::new();
    loop {
        let (is_last, message) = split_flag(reader.u8(WHAT)?);
        messages.push(message);
        reader.limit("the length of a record's list", messages.len(), MAX_LIST)?;
        if is_last {
            return Ok(Record::Print { messages, tail: Tail::read(reader)? });
        }
    }
}

impl Check {
    /// The flag that says each condition has a tail of its own.
    pub const OWN_TAILS: u8 = 0x08;

    fn tail_count(flags: u8, conditions: &[Condition]) -> usize {
        if flags & Self::OWN_TAILS == 0 { 0 } else { conditions.len() }
    }

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let [flags, start_message, pass_message, fail_message] = reader.array(WHAT)?;
        let (pass, fail) = (Tail::read_pair(reader)?, Tail::read_pair(reader)?);
        let [modifier_target, modifier] = reader.array(WHAT)?;
        let conditions = read_list(reader, |reader| {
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

    fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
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

impl Encounter {
    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let [visible_distance, hit_distance, message] = reader.array(WHAT)?;
        let groups = reader.several(|reader| {
            let monster = reader.u8(WHAT)?;
            let (random, size) = split_flag(reader.u8(WHAT)?);
            Ok(MonsterGroup { monster, random, size })
        })?;
        let flags = reader.u8(WHAT)?;
        let [proper_name, friendly, immobile, unknown_flag] =
            [1, 2, 4, 8].map(|bit| flags & bit != 0);
        let (npc, tail) = (flags >> 4, Tail::read(reader)?);
        Ok(Self {
            visible_distance,
            hit_distance,
            message,
            groups,
            proper_name,
            friendly,
            immobile,
            unknown_flag,
            npc,
            tail,
        })
    }

    fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        out.extend([self.visible_distance, self.hit_distance, self.message]);
        for group in self.groups {
            out.extend([
                group.monster,
                join_flag(group.random, group.size, "the size of a group")?,
            ]);
        }
        let flags = [self.unknown_flag, self.immobile, self.friendly, self.proper_name];
        let npc = bits(self.npc, 4, "an encounter's NPC number")?;
        out.push(flags.into_iter().fold(npc, |byte, flag| byte << 1 | u8::from(flag)));
        Ok(())
    }
}

impl Loot {
    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let start = *reader;
        let mut loot = Self { items: Vec::new(), cash: None, tail: Tail::read_pair(reader)? };
        let entries = read_list(reader, |reader| {
            let (fixed, id) = split_flag(reader.u8(WHAT)?);
            let value = if id == CASH { reader.u16(WHAT)? } else { reader.u8(WHAT)?.into() };
            Ok((id, Amount { fixed, value }))
        })?;
        for (id, amount @ Amount { fixed, value }) in entries {
            if id != CASH {
                loot.items.push((id, Amount { fixed, value: value as u8 }));
            } else if loot.cash.replace(amount).is_some() {
                return Err(start.invalid("a loot record has two amounts of cash"));
            }
        }
        Ok(loot)
    }

    fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        crate::writer::at_most(self.items.len(), MAX_LIST - 1, "the number of items in one find")?;
        out.extend(self.tail.pair());
        for &(id, amount) in &self.items {
            let byte = join_flag(amount.fixed, id, "an item's id")?;
            if id == CASH || byte == END {
                return Err(WriteError(format!(
                    "item {id} cannot be loot, as its id has another meaning there"
                )));
            }
            out.extend([byte, amount.value]);
        }
        if let Some(cash) = self.cash {
            out.push(u8::from(cash.fixed) << 7 | CASH);
            out.put_u16(cash.value);
        }
        out.push(END);
        Ok(())
    }
}
