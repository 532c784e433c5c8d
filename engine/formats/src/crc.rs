//! CRC-32, as zip and PNG have it. Its tables are worked out on first use: stored, as libraries
//! store them, they would add up to 16 KB that cannot be compressed to every wasm bundle.

use std::sync::LazyLock;

const POLYNOMIAL: u32 = 0xEDB8_8320;

/// Entry `byte` of table `n` is what that byte adds when `n` more bytes follow it.
static TABLES: LazyLock<Vec<[u32; 256]>> = LazyLock::new(|| {
    let shift = |crc: u32, _| crc >> 1 ^ ((crc & 1) * POLYNOMIAL);
    let mut tables = vec![[0; 256]; 8];
    for byte in 0..256 {
        let mut crc = byte as u32;
        for table in &mut tables {
            crc = (0..8).fold(crc, shift);
            table[byte] = crc;
        }
    }
    tables
});

/// The checksum of packs, sums, saves and links.
///
/// ```
/// assert_eq!(dryfork_formats::crc32(b"123456789"), 0xCBF4_3926);
/// ```
pub fn crc32(bytes: &[u8]) -> u32 {
    let tables = &TABLES[..8];
    let (words, rest) = bytes.as_chunks();
    let mut crc = u32::MAX;
    for &word in words {
        let [a, b, c, d, e, f, g, h] = (u64::from_le_bytes(word) ^ u64::from(crc)).to_le_bytes();
        // Spelled out, as a build for size would not unroll a loop.
        let part = |table: usize, byte: u8| tables[table][usize::from(byte)];
        crc = part(7, a) ^ part(6, b) ^ part(5, c) ^ part(4, d);
        crc ^= part(3, e) ^ part(2, f) ^ part(1, g) ^ part(0, h);
    }
    !rest.iter().fold(crc, |crc, &byte| crc >> 8 ^ tables[0][usize::from(crc as u8 ^ byte)])
}
