//! Files like the 1988 game's, laid out byte by byte from their public description. Nothing here
//! uses the engine, so a mistake in its readers cannot be matched by one in its writers.
//!
//! The tests of `dryfork inspect`, its fuzz target and the benchmark share this.

#![allow(dead_code, unused_imports, reason = "each user needs only a part")]

mod map;
mod program;
mod set;

pub(crate) use map::{MapPlan, WHOLE_STRINGS};
pub(crate) use program::{exepack, image, plain_program};
pub(crate) use set::{Files, Scale, every_kind_of_record, set};

const DICTIONARY: &[u8; 60] =
    b" e\0taoinsrhldcumfpgwyb.,v\rk'?!xjqz0123456789\n\x0B\x0C\x0E\x0F\x09\x01\x02\x06:-()/\"+";

pub(crate) fn word(value: usize) -> [u8; 2] {
    u16::try_from(value).unwrap().to_le_bytes()
}

pub(crate) fn put(bytes: &mut [u8], at: usize, value: &[u8]) {
    bytes[at..][..value.len()].copy_from_slice(value);
}

/// A marker, the checksum, and `plain` under the cipher.
pub(crate) fn encrypted(disk: u8, plain: &[u8]) -> Vec<u8> {
    let sum = plain.iter().map(|&byte| u32::from(byte)).sum::<u32>();
    let [low, high, ..] = sum.wrapping_neg().to_le_bytes();
    let key = |index: usize| (usize::from(low ^ high) + index * 0x1F) as u8;
    let hidden = plain.iter().enumerate().map(|(index, byte)| byte ^ key(index));
    [b'm', b's', b'q', b'0' + disk, low, high].into_iter().chain(hidden).collect()
}

/// Huffman data under a full tree, in which each byte is its own code.
pub(crate) fn huffman(plain: &[u8]) -> Vec<u8> {
    fn byte(bits: &mut Vec<u8>, value: u8) {
        bits.extend((0..8).rev().map(|shift| value >> shift & 1));
    }
    fn tree(bits: &mut Vec<u8>, path: u8, depth: u8) {
        if depth == 8 {
            bits.push(1);
            return byte(bits, path);
        }
        for side in 0..2 {
            bits.push(0);
            tree(bits, path << 1 | side, depth + 1);
        }
    }
    let mut bits = Vec::new();
    tree(&mut bits, 0, 0);
    plain.iter().for_each(|&value| byte(&mut bits, value));
    let pack = |eight: &[u8]| (0..).zip(eight).map(|(index, bit)| bit << (7 - index)).sum();
    bits.chunks(8).map(pack).collect()
}

pub(crate) fn packed(signature: &[u8; 4], plain: &[u8]) -> Vec<u8> {
    [&(plain.len() as u32).to_le_bytes()[..], signature, &huffman(plain)].concat()
}

/// The five-bit codes of `text` and its NUL.
pub(crate) fn codes(text: &str) -> Vec<u8> {
    let mut codes = Vec::new();
    for letter in text.bytes().chain([0]) {
        codes.extend(letter.is_ascii_uppercase().then_some(0x1E));
        let index = DICTIONARY.iter().position(|&entry| entry == letter.to_ascii_lowercase());
        let index = index.unwrap_or_else(|| panic!("no {:?}", char::from(letter))) as u8;
        codes.extend((index >= 30).then_some(0x1F));
        codes.push(index % 30);
    }
    codes
}

/// A string table of these groups of codes. `filler` is one more pointer, to no group.
pub(crate) fn table_of_codes(groups: &[Vec<u8>], filler: Option<usize>) -> Vec<u8> {
    let pointers_len = 2 * (groups.len() + usize::from(filler.is_some()));
    let (mut table, mut text) = (DICTIONARY.to_vec(), Vec::new());
    for group in groups {
        table.extend(word(pointers_len + text.len()));
        let bits: Vec<u8> =
            group.iter().flat_map(|code| (0..5).map(move |shift| code >> shift & 1)).collect();
        let pack = |eight: &[u8]| (0..).zip(eight).map(|(index, bit)| bit << index).sum::<u8>();
        text.extend(bits.chunks(8).map(pack));
    }
    table.extend(filler.into_iter().flat_map(word));
    [table, text].concat()
}

pub(crate) fn string_table(strings: &[&str], filler: Option<usize>) -> Vec<u8> {
    let groups = strings.chunks(4).map(|four| four.iter().flat_map(|text| codes(text)).collect());
    table_of_codes(&groups.collect::<Vec<_>>(), filler)
}

pub(crate) fn character(name: &str, constitution: i16) -> [u8; 256] {
    let mut record = [0; 256];
    // What a longer name left behind.
    put(&mut record, 0, b"Somebody Else");
    put(&mut record, 0, &[name.as_bytes(), &[0]].concat());
    put(&mut record, 0x0E, &[12, 15, 9, 11, 14, 16, 10, 250, 0, 0]);
    put(&mut record, 0x1B, &[[30, 0], constitution.to_le_bytes()].concat());
    put(&mut record, 0x1F, &[1, 2, 0xE8, 3, 0, 2]);
    put(&mut record, 0x32, b"Private\0xyz");
    put(&mut record, 0x80, &[1, 2, 0, 0, 3, 1]);
    put(&mut record, 0x80 + 29 * 2, &[2, 9]);
    put(&mut record, 0xBD, &[1, 7, 2, 0xC3]);
    record
}

/// A party of two in location 130, one cell from the corner, with one key macro recorded.
pub(crate) fn savegame(disk: u8, serial: u32, leader: &str) -> Vec<u8> {
    let mut plain = vec![0; 0x800];
    put(&mut plain, 0, &[0, 2, 1, 0, 0, 0, 0, 0, 20, 21, 3, 4, 5, 0]);
    put(&mut plain, 0x78, &[-8i8 as u8, -3i8 as u8, 0x34, 0x12, 1, 2, 0, 130, 2, 0, 128, 45, 13]);
    put(&mut plain, 0xD0, b"Thirteen Long!");
    put(&mut plain, 0xF5, &serial.to_le_bytes());
    put(&mut plain, 0x100, &[character("Odile", -12), character(leader, 28)].concat());
    let mut macros = vec![0; 0xA00];
    put(&mut macros, 0x100, b"u1a");
    [encrypted(disk, &plain), macros].concat()
}

/// Item `n` costs `10 * n`, and each third is on sale. The unused first slot holds noise.
pub(crate) fn shop_list(disk: u8) -> Vec<u8> {
    let item = |id: u8| {
        let [low, high] = word(10 * usize::from(id));
        [low, high, u8::from(id % 3 == 1), (id % 18) << 3, 8, 1, 3, 2]
    };
    let plain: Vec<u8> =
        [1, 2, 3, 4, 5, 6, 7, 8].into_iter().chain((0..94).flat_map(item)).collect();
    encrypted(disk, &plain)
}
