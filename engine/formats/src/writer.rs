//! Helpers for laying out bytes. A value that does not fit its field is an error, never cut short.

use crate::WriteError;

pub(crate) trait Put {
    fn put_u16(&mut self, value: u16);
    fn put_u24(&mut self, value: u32, what: &str) -> Result<(), WriteError>;
    fn put_u32(&mut self, value: u32);
    /// Text in a field of `width` bytes, with at least one NUL after it.
    fn put_padded(&mut self, text: &str, width: usize, what: &str) -> Result<(), WriteError>;
}

impl Put for Vec<u8> {
    fn put_u16(&mut self, value: u16) {
        self.extend(value.to_le_bytes());
    }

    fn put_u24(&mut self, value: u32, what: &str) -> Result<(), WriteError> {
        at_most(value as usize, 0xFF_FFFF, what)?;
        self.extend(&value.to_le_bytes()[..3]);
        Ok(())
    }

    fn put_u32(&mut self, value: u32) {
        self.extend(value.to_le_bytes());
    }

    fn put_padded(&mut self, text: &str, width: usize, what: &str) -> Result<(), WriteError> {
        let mut field = latin1(text)?;
        at_most(field.len(), width - 1, &format!("the length of {what} {text:?}"))?;
        field.resize(width, 0);
        self.extend(field);
        Ok(())
    }
}

pub(crate) fn at_most(value: usize, limit: usize, what: &str) -> Result<(), WriteError> {
    if value > limit {
        return Err(WriteError(format!("{what} is {value}, and the format holds at most {limit}")));
    }
    Ok(())
}

/// `value`, if it fits a field of `width` bits.
pub(crate) fn bits(value: u8, width: u32, what: &str) -> Result<u8, WriteError> {
    at_most(value.into(), (1 << width) - 1, what).map(|()| value)
}

/// A size or an offset, if it fits 16 bits.
pub(crate) fn word(value: usize, what: &str) -> Result<u16, WriteError> {
    at_most(value, u16::MAX.into(), what).map(|()| value as u16)
}

pub(crate) fn latin1(text: &str) -> Result<Vec<u8>, WriteError> {
    let encode = |letter| {
        let byte = u8::try_from(letter).ok().filter(|&byte| byte != 0);
        byte.ok_or_else(|| WriteError(format!("the format has no {letter:?}, found in {text:?}")))
    };
    text.chars().map(encode).collect()
}
