//! ALLPICS1 and ALLPICS2: portraits, each a picture and an animation of XOR patches.

use super::Picture;
use crate::block::{MSQ, Packed};
use crate::writer::{Put, at_most, word};
use crate::{Error, Reader, WriteError};

/// The file of each disk.
pub const FILES: [&str; 2] = ["ALLPICS1", "ALLPICS2"];

/// The most portraits that one file may hold.
pub const MAX_PORTRAITS: usize = 128;

const WHAT: &str = "a portrait's animation";
const MAX_PATCH: usize = 16;
const MAX_ANIMATION: usize = 4 + 2 * u16::MAX as usize;
const END_OF_SCRIPT: u8 = 0xFF;
const END_OF_UPDATE: [u8; 2] = [0xFF; 2];

pub type Face = Picture<96, 84>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Portrait {
    pub disk: u8,
    pub picture: Face,
    pub scripts: Vec<Vec<Cue>>,
    pub updates: Vec<Update>,
}

/// One line of a script: wait `delay + 1` ticks of the PC's timer, then apply an update.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cue {
    pub delay: u8,
    pub update: u8,
}

/// A change to the picture. Applying it twice undoes it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Update {
    pub patches: Vec<Patch>,
}

/// From 1 to 16 bytes to XOR into the packed picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Patch {
    pub offset: u16,
    pub bytes: Vec<u8>,
}

impl Portrait {
    pub fn read(reader: &mut Reader) -> Result<Self, Error> {
        let start = *reader;
        let Packed { disk, payload } = Packed::read(reader, MSQ, Face::PACKED_LEN)?;
        let picture = Face::read_rows(&mut start.unpacked(&payload), "a portrait")?;

        let start = *reader;
        let payload = Packed::read(reader, MSQ, MAX_ANIMATION)?.payload;
        let mut animation = start.unpacked(&payload);
        let mut section =
            || animation.u16(WHAT).and_then(|len| animation.section(len.into(), WHAT));
        let read_cue =
            |reader: &mut Reader| reader.array(WHAT).map(|[delay, update]| Cue { delay, update });
        let scripts = section()?.all(|reader| reader.until(&[END_OF_SCRIPT], read_cue))?;
        let updates = section()?
            .all(|reader| Ok(Update { patches: reader.until(&END_OF_UPDATE, Patch::read)? }))?;
        animation.expect_end(WHAT)?;
        if let Some(cue) =
            scripts.iter().flatten().find(|cue| usize::from(cue.update) >= updates.len())
        {
            return Err(start
                .invalid(format!("a script asks for update {}, which is not there", cue.update)));
        }
        Ok(Self { disk, picture, scripts, updates })
    }

    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        let (mut scripts, mut updates) = (Vec::new(), Vec::new());
        for script in &self.scripts {
            for cue in script {
                at_most(cue.delay.into(), usize::from(END_OF_SCRIPT) - 1, "a delay")?;
                at_most(
                    usize::from(cue.update) + 1,
                    self.updates.len(),
                    "the number of a cue's update",
                )?;
                scripts.extend([cue.delay, cue.update]);
            }
            scripts.push(END_OF_SCRIPT);
        }
        for update in &self.updates {
            update.patches.iter().try_for_each(|patch| patch.write(&mut updates))?;
            updates.extend(END_OF_UPDATE);
        }
        let mut animation = Vec::new();
        for section in [scripts, updates] {
            animation.put_u16(word(section.len(), "the size of an animation")?);
            animation.extend(section);
        }
        let picture = Packed { disk: self.disk, payload: self.picture.write_rows() };
        Ok([picture.write(MSQ), Packed { disk: 0, payload: animation }.write(MSQ)].concat())
    }
}

impl Update {
    /// The update that turns either picture into the other.
    pub fn between(one: &Face, other: &Face) -> Self {
        let difference: Vec<u8> =
            one.packed().iter().zip(other.packed()).map(|(a, b)| a ^ b).collect();
        let chunks = (0..).step_by(MAX_PATCH).zip(difference.chunks(MAX_PATCH));
        let changed = chunks.filter(|(_, bytes)| bytes.iter().any(|&byte| byte != 0));
        Self {
            patches: changed
                .map(|(offset, bytes)| Patch { offset, bytes: bytes.to_vec() })
                .collect(),
        }
    }

    pub fn apply(&self, picture: &Face) -> Face {
        let mut packed = picture.packed();
        for patch in &self.patches {
            for (byte, change) in packed.iter_mut().skip(patch.offset.into()).zip(&patch.bytes) {
                *byte ^= change;
            }
        }
        Face::from_packed(&packed)
    }
}

impl Patch {
    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let header = reader.u16(WHAT)?;
        let (len, offset) = (usize::from(header >> 12) + 1, header & 0xFFF);
        reader.limit("the end of a patch", usize::from(offset) + len, Face::PACKED_LEN)?;
        Ok(Self { offset, bytes: reader.take(len, WHAT)?.to_vec() })
    }

    fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if !(1..=MAX_PATCH).contains(&self.bytes.len()) {
            return Err(WriteError(format!("a patch has from 1 to {MAX_PATCH} bytes")));
        }
        at_most(
            usize::from(self.offset) + self.bytes.len(),
            Face::PACKED_LEN,
            "the end of a patch",
        )?;
        out.put_u16((self.bytes.len() as u16 - 1) << 12 | self.offset);
        out.extend(&self.bytes);
        Ok(())
    }
}

/// Reads every portrait of a file.
pub fn read_file(mut reader: Reader) -> Result<Vec<Portrait>, Error> {
    reader.all_up_to(MAX_PORTRAITS, "the number of portraits", Portrait::read)
}
