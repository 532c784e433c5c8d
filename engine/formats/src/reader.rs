//! A cursor over bytes that knows which file they came from.

use crate::{Error, Problem};

/// A position in a file, or in bytes unpacked from one. Cheap to copy.
#[derive(Debug, Clone, Copy)]
pub struct Reader<'a> {
    file: &'a str,
    bytes: &'a [u8],
    position: usize,
    origin: Origin,
}

/// How a position maps back to an offset in the file.
#[derive(Debug, Clone, Copy)]
enum Origin {
    /// Byte for byte, from this offset on.
    From(usize),
    /// Not at all: the bytes were unpacked from the block at this offset.
    Block(usize),
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a str, bytes: &'a [u8]) -> Self {
        Self { file, bytes, position: 0, origin: Origin::From(0) }
    }

    /// The offset in the file of the next byte.
    pub fn offset(&self) -> usize {
        match self.origin {
            Origin::From(start) => start + self.position,
            Origin::Block(start) => start,
        }
    }

    /// The bytes not yet read.
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.position..]
    }

    /// A reader over the same bytes, `position` from their start.
    pub fn at(&self, position: usize, what: &'static str) -> Result<Self, Error> {
        if position > self.bytes.len() {
            return Err(self.too_short(what));
        }
        Ok(Self { position, ..*self })
    }

    /// An error at the current offset.
    pub fn error(&self, problem: Problem) -> Error {
        Error::new(self.file, self.offset(), problem)
    }

    /// An error at the current offset, in the caller's own words.
    pub fn invalid(&self, why: impl Into<String>) -> Error {
        self.error(Problem::Invalid(why.into()))
    }

    pub(crate) fn too_short(&self, what: &'static str) -> Error {
        Self { position: self.bytes.len(), ..*self }.error(Problem::TooShort(what))
    }

    pub(crate) fn limit(
        &self,
        what: &'static str,
        found: usize,
        limit: usize,
    ) -> Result<(), Error> {
        if found > limit {
            return Err(self.error(Problem::OverLimit { what, found, limit }));
        }
        Ok(())
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    pub(crate) fn expect_end(&self, of: &str) -> Result<(), Error> {
        match self.rest().len() {
            0 => Ok(()),
            extra => Err(self.invalid(format!("{extra} stray bytes follow {of}"))),
        }
    }

    /// A reader over `bytes`, which stand one for one for the bytes `skip` ahead of here.
    pub(crate) fn decrypted<'b>(&self, skip: usize, bytes: &'b [u8]) -> Reader<'b>
    where
        'a: 'b,
    {
        Reader { file: self.file, bytes, position: 0, origin: Origin::From(self.offset() + skip) }
    }

    /// A reader over `bytes`, which were unpacked from the block that starts here.
    pub(crate) fn unpacked<'b>(&self, bytes: &'b [u8]) -> Reader<'b>
    where
        'a: 'b,
    {
        Reader { file: self.file, bytes, position: 0, origin: Origin::Block(self.offset()) }
    }

    /// Takes the next `len` bytes as a reader of their own.
    pub(crate) fn section(&mut self, len: usize, what: &'static str) -> Result<Self, Error> {
        let origin = match self.origin {
            Origin::From(_) => Origin::From(self.offset()),
            block @ Origin::Block(_) => block,
        };
        Ok(Self { file: self.file, bytes: self.take(len, what)?, position: 0, origin })
    }

    pub(crate) fn take(&mut self, len: usize, what: &'static str) -> Result<&'a [u8], Error> {
        let taken = self.rest().get(..len).ok_or_else(|| self.too_short(what))?;
        self.position += len;
        Ok(taken)
    }

    pub(crate) fn array<const N: usize>(&mut self, what: &'static str) -> Result<[u8; N], Error> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N, what)?);
        Ok(array)
    }

    pub(crate) fn u8(&mut self, what: &'static str) -> Result<u8, Error> {
        Ok(self.take(1, what)?[0])
    }

    pub(crate) fn u16(&mut self, what: &'static str) -> Result<u16, Error> {
        self.array(what).map(u16::from_le_bytes)
    }

    pub(crate) fn u24(&mut self, what: &'static str) -> Result<u32, Error> {
        self.array(what).map(|[low, middle, high]| u32::from_le_bytes([low, middle, high, 0]))
    }

    pub(crate) fn u32(&mut self, what: &'static str) -> Result<u32, Error> {
        self.array(what).map(u32::from_le_bytes)
    }

    /// Reads `N` values with `read`.
    pub(crate) fn several<T: Default, const N: usize>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<[T; N], Error> {
        let mut values = std::array::from_fn(|_| T::default());
        for value in &mut values {
            *value = read(self)?;
        }
        Ok(values)
    }

    /// Reads values with `read` until the bytes are used up.
    pub(crate) fn all<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut values = Vec::new();
        while !self.is_done() {
            values.push(read(self)?);
        }
        Ok(values)
    }

    /// Like [`Self::all`], for values that can take far more memory than their bytes do.
    pub(crate) fn all_up_to<T>(
        &mut self,
        limit: usize,
        what: &'static str,
        read: fn(&mut Reader) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut count = 0;
        self.all(|reader| {
            count += 1;
            reader.limit(what, count, limit).and_then(|()| read(reader))
        })
    }

    /// Reads values with `read` until the bytes `end`, and passes over those.
    pub(crate) fn until<T>(
        &mut self,
        end: &[u8],
        mut read: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut values = Vec::new();
        while !self.rest().starts_with(end) {
            values.push(read(self)?);
        }
        self.position += end.len();
        Ok(values)
    }

    pub(crate) fn signature(&mut self, expected: &[u8], what: &'static str) -> Result<(), Error> {
        let start = *self;
        let found = self.take(expected.len(), what)?;
        if found != expected {
            let (expected, found) = (expected.escape_ascii(), found.escape_ascii());
            return Err(
                start.invalid(format!("{what} should start \"{expected}\", not \"{found}\""))
            );
        }
        Ok(())
    }

    /// Text in a field of `width` bytes, up to its first NUL.
    pub(crate) fn padded_text(
        &mut self,
        width: usize,
        what: &'static str,
    ) -> Result<String, Error> {
        let field = self.take(width, what)?;
        Ok(field.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect())
    }
}
