//! The cipher of the GAME files. Its two-byte header is both the checksum and the first key.

use crate::{Error, Problem, Reader};

/// The length of the header.
pub(crate) const HEADER: usize = 2;

fn key_stream([low, high]: [u8; HEADER]) -> impl Iterator<Item = u8> {
    std::iter::successors(Some(low ^ high), |key| Some(key.wrapping_add(0x1F)))
}

fn checksum(plain: &[u8]) -> u16 {
    plain.iter().fold(0, |sum: u16, &byte| sum.wrapping_sub(byte.into()))
}

/// The header, then `plain` encrypted.
pub fn encode(plain: &[u8]) -> Vec<u8> {
    let header = checksum(plain).to_le_bytes();
    let encrypted = plain.iter().zip(key_stream(header)).map(|(byte, key)| byte ^ key);
    header.into_iter().chain(encrypted).collect()
}

/// Decrypts a header and exactly `len` bytes.
pub fn decode(reader: &mut Reader, len: usize) -> Result<Vec<u8>, Error> {
    let start = *reader;
    let header = reader.array("the cipher header")?;
    let encrypted = reader.take(len, "the encrypted block")?;
    let plain: Vec<u8> =
        encrypted.iter().zip(key_stream(header)).map(|(byte, key)| byte ^ key).collect();
    if checksum(&plain) != u16::from_le_bytes(header) {
        return Err(start.error(Problem::Checksum));
    }
    Ok(plain)
}

/// Decrypts the `N` bytes at `position` of a block. Nothing is checked.
pub(crate) fn peek<const N: usize>(mut reader: Reader, position: usize) -> Result<[u8; N], Error> {
    let keys = key_stream(reader.array("the cipher header")?).skip(position % 256);
    reader.take(position, "the encrypted block")?;
    let mut bytes: [u8; N] = reader.array("the encrypted block")?;
    for (byte, key) in bytes.iter_mut().zip(keys) {
        *byte ^= key;
    }
    Ok(bytes)
}

/// Reads a header and a body of `len` bytes, which is encrypted only up to where the running
/// checksum first matches. Gives the plain body and the length of that prefix.
pub fn decode_prefix(reader: &mut Reader, len: usize) -> Result<(Vec<u8>, usize), Error> {
    let start = *reader;
    let header = reader.array("the cipher header")?;
    let mut body = reader.take(len, "the map body")?.to_vec();
    let (mut sum, mut prefix) = (0u16, 0);
    for (byte, key) in body.iter_mut().zip(key_stream(header)) {
        if sum == u16::from_le_bytes(header) {
            break;
        }
        *byte ^= key;
        sum = sum.wrapping_sub((*byte).into());
        prefix += 1;
    }
    if sum != u16::from_le_bytes(header) {
        return Err(start.error(Problem::ChecksumNeverMatches));
    }
    Ok((body, prefix))
}

/// Like [`encode`], but `None` if [`decode_prefix`] would stop before the end of `prefix`.
pub fn encode_prefix(prefix: &[u8]) -> Option<Vec<u8>> {
    let mut suffix_sum = 0u16;
    let stops_early = prefix.iter().rev().any(|&byte| {
        suffix_sum = suffix_sum.wrapping_add(byte.into());
        suffix_sum == 0
    });
    (!stops_early).then(|| encode(prefix))
}
