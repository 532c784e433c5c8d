//! END.CPA: the closing picture, and updates that each replace runs of eight pixels.

use super::title::Screen;
use crate::block::{MSQ, Packed};
use crate::writer::{Put, word};
use crate::{Error, Reader, WriteError};

pub const FILE: &str = "END.CPA";

const WHAT: &str = "the ending's animation";
const ANIMATION_SIGNATURE: [u8; 3] = [0x08, 0x67, 0x01];
const END: [u8; 2] = [0xFF; 2];
/// Patches count runs across a 320-pixel screen, of which the picture fills the first 288.
const RUNS_ON_SCREEN: u16 = 40;
const RUNS_IN_PICTURE: u16 = 36;
const ROWS: u16 = 128;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    pub picture: Screen,
    pub updates: Vec<Update>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Update {
    /// It comes after `delay + 1` ticks of the PC's timer.
    pub delay: u16,
    pub patches: Vec<Patch>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    /// Which run of the screen.
    pub run: u16,
    pub bytes: [u8; 4],
}

impl Ending {
    pub fn read(mut reader: Reader) -> Result<Self, Error> {
        let start = reader;
        let payload = Packed::read(&mut reader, MSQ, Screen::PACKED_LEN)?.payload;
        let picture = Screen::read_rows(&mut start.unpacked(&payload), "the ending's picture")?;

        let start = reader;
        let payload =
            Packed::read(&mut reader, ANIMATION_SIGNATURE, 4 + usize::from(u16::MAX))?.payload;
        let mut animation = start.unpacked(&payload);
        let len = animation.u16(WHAT)?;
        let mut stream = animation.section(len.into(), WHAT)?;
        let updates = stream.until(&END, |reader| {
            Ok(Update { delay: reader.u16(WHAT)?, patches: reader.until(&END, Patch::read)? })
        })?;
        stream.expect_end(WHAT)?;
        animation.signature(&[0, 0], "the end of the animation")?;
        animation.expect_end(WHAT)?;
        Ok(Self { picture, updates })
    }

    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        let mut stream = Vec::new();
        for update in &self.updates {
            if update.delay == u16::MAX
                || update.patches.iter().any(|patch| patch.byte_offset().is_none())
            {
                return Err(WriteError(
                    "an update's delay is too long, or it patches outside the picture".into(),
                ));
            }
            stream.put_u16(update.delay);
            for patch in &update.patches {
                stream.put_u16(patch.run);
                stream.extend(patch.bytes);
            }
            stream.extend(END);
        }
        stream.extend(END);
        let len = word(stream.len(), "the size of the ending's animation")?;
        let animation =
            Packed { disk: 0, payload: [&len.to_le_bytes(), &stream[..], &[0, 0]].concat() };
        let picture = Packed { disk: 0, payload: self.picture.write_rows() };
        Ok([picture.write(MSQ), animation.write(ANIMATION_SIGNATURE)].concat())
    }
}

impl Update {
    /// The update that turns `from` into `to`.
    pub fn between(from: &Screen, to: &Screen, delay: u16) -> Self {
        let (from, to) = (from.packed(), to.packed());
        let runs = (0..).zip(from.as_chunks::<4>().0.iter().zip(to.as_chunks::<4>().0));
        let patches = runs.filter(|(_, (old, new))| old != new).map(|(index, (_, &bytes))| Patch {
            run: index / RUNS_IN_PICTURE * RUNS_ON_SCREEN + index % RUNS_IN_PICTURE,
            bytes,
        });
        Self { delay, patches: patches.collect() }
    }

    pub fn apply(&self, picture: &Screen) -> Screen {
        let mut packed = picture.packed();
        for patch in &self.patches {
            if let Some(offset) = patch.byte_offset() {
                packed[offset..][..4].copy_from_slice(&patch.bytes);
            }
        }
        Screen::from_packed(&packed)
    }
}

impl Patch {
    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let patch = Self { run: reader.u16(WHAT)?, bytes: reader.array(WHAT)? };
        patch
            .byte_offset()
            .map(|_| patch)
            .ok_or_else(|| reader.invalid("a patch lies outside the picture"))
    }

    fn byte_offset(self) -> Option<usize> {
        let (column, row) = (self.run % RUNS_ON_SCREEN, self.run / RUNS_ON_SCREEN);
        (column < RUNS_IN_PICTURE && row < ROWS)
            .then(|| usize::from(row * RUNS_IN_PICTURE + column) * 4)
    }
}
