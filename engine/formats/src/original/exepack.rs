//! EXEPACK, with which WL.EXE was shrunk: runs and copies, undone from the end backwards.

use crate::{Error, Reader};

const WHAT: &str = "the program's header";
/// DOS counts memory in paragraphs.
const PARAGRAPH: usize = 16;
const PADDING: u8 = 0xFF;
const FILL: u8 = 0xB0;
const COPY: u8 = 0xB2;
const LAST: u8 = 0x01;

/// A DOS program as it lies in memory: without its header, and unpacked if it was packed.
///
/// Unpackers leave headers of different lengths, so only offsets into this are the same for all.
pub fn load_image(file: Reader) -> Result<Vec<u8>, Error> {
    { file }.signature(b"MZ", "a DOS program")?;
    let paragraphs_at = |at| Ok(usize::from(file.at(at, WHAT)?.u16(WHAT)?) * PARAGRAPH);
    let image = file.at(paragraphs_at(0x08)?, WHAT)?;
    let Some((packed, stub)) = image.rest().split_at_checked(paragraphs_at(0x16)?) else {
        return Ok(image.rest().to_vec());
    };
    if stub.get(16..18) != Some(b"RB") {
        return Ok(image.rest().to_vec());
    }
    let stub_at = image.position() + packed.len();
    let (len, skipped) = (paragraphs_at(stub_at + 12)?, paragraphs_at(stub_at + 14)?);
    let packed = &packed[..packed.len().saturating_sub(skipped.saturating_sub(PARAGRAPH))];
    unpack(packed, len).map_err(|left| {
        let place = file.at(image.position() + left, WHAT).unwrap_or(file);
        place.invalid("the packed program is damaged")
    })
}

/// On damage, gives how many packed bytes were still to be read.
fn unpack(mut packed: &[u8], len: usize) -> Result<Vec<u8>, usize> {
    // What no command writes over stays as it is in the file.
    let mut image = packed.to_vec();
    image.resize(len, 0);
    while let [rest @ .., PADDING] = packed {
        packed = rest;
    }
    let mut end = len;
    loop {
        let left = packed.len();
        let &[ref rest @ .., low, high, command] = packed else { return Err(left) };
        let count = u16::from_le_bytes([low, high]).into();
        end = end.checked_sub(count).ok_or(left)?;
        let target = &mut image[end..][..count];
        packed = match (command & !LAST, rest) {
            (FILL, &[ref rest @ .., byte]) => {
                target.fill(byte);
                rest
            }
            (COPY, _) if count <= rest.len() => {
                let (rest, bytes) = rest.split_at(rest.len() - count);
                target.copy_from_slice(bytes);
                rest
            }
            _ => return Err(left),
        };
        if command & LAST != 0 {
            return Ok(image);
        }
    }
}
