//! The first milestone: the four codecs.

use anyhow::{Result, ensure};
use dryfork_formats::Reader;
use dryfork_formats::codec::{huffman, rotating_xor};
use dryfork_formats::strings::StringTable;
use serde_json::{Value, json};

use super::{Family, Requests, edit_bytes, exact, through, with_refusal};
use crate::draw::Draw;
use crate::fields::Fields;
use crate::forms::trimmed;
use crate::made::text;

const XOR: &str = "formats.md#rotating-xor";
const HUFFMAN: &str = "formats.md#huffman";
const VERTICAL: &str = "formats.md#vertical-xor";
const STRINGS: &str = "formats.md#string-tables";

pub(super) const FAMILIES: &[Family] = &[
    Family("xor-encode", "xor-encode", XOR, 5, |draw, number| {
        exact(json!({ "plain": hex::encode(growing(draw, number)) }))
    }),
    Family("xor-decode", "xor-decode", XOR, 5, xor_decode),
    Family("xor-damaged", "xor-decode", XOR, 2, |draw, number| {
        with_refusal(xor_decode(draw, number), |request| {
            edit_bytes(&mut request["data"], |data| data[3] ^= 1 << draw.within(0..=7));
        })
    }),
    Family("xor-prefix", "xor-decode-prefix", XOR, 5, xor_prefix),
    Family("xor-prefix-at-once", "xor-decode-prefix", XOR, 1, |draw, _| {
        exact(json!({ "data": hex::encode([vec![0, 0], draw.bytes(8..=20)].concat()) }))
    }),
    Family("xor-prefix-endless", "xor-decode-prefix", XOR, 2, |draw, number| {
        let cut = rotating_xor::encode(&draw.several(20..=20, |draw| draw.within(1..=255)));
        with_refusal(xor_prefix(draw, number), |request| {
            request["data"] = hex::encode(&cut[..cut.len() - 1]).into();
        })
    }),
    Family("huffman-decode", "huffman-decode", HUFFMAN, 6, huffman_decode),
    Family("huffman-any-tree", "huffman-decode", HUFFMAN, 4, |draw, number| {
        huffman_tree(draw, 4 * number)
    }),
    Family("huffman-one-leaf", "huffman-decode", HUFFMAN, 1, |draw, _| huffman_tree(draw, 1)),
    Family("huffman-cut-short", "huffman-decode", HUFFMAN, 2, |draw, number| {
        with_refusal(huffman_decode(draw, number), |request| request["length"] = 5000.into())
    }),
    Family("huffman-encode", "huffman-encode", HUFFMAN, 5, |draw, number| {
        let plain = draw.uneven_bytes(8 * number..=60 * number);
        through(json!({ "plain": hex::encode(plain) }), unpacked)
    }),
    Family("vertical-decode", "vertical-decode", VERTICAL, 4, |draw, number| {
        picture(draw, number, "data")
    }),
    Family("vertical-encode", "vertical-encode", VERTICAL, 4, |draw, number| {
        picture(draw, number, "plain")
    }),
    Family("strings-decode", "strings-decode", STRINGS, 7, |draw, number| {
        exact(json!({ "data": hex::encode(text::written(&text::table(draw, 2 * number - 1))) }))
    }),
    Family("strings-cut-short", "strings-decode", STRINGS, 2, |draw, number| {
        let mut data = text::written(&text::table(draw, 4 + 4 * number));
        data.truncate(data.len() - draw.count(2..=8));
        exact(json!({ "data": hex::encode(data) }))
    }),
    Family("strings-encode", "strings-encode", STRINGS, 5, |draw, number| {
        let StringTable { dictionary, strings } = text::table(draw, 3 * number - 2);
        through(json!({ "dictionary": hex::encode(dictionary), "strings": strings }), spelt)
    }),
];

/// The later ones are long enough for the checksum to wrap.
fn growing(draw: &mut Draw, number: usize) -> Vec<u8> {
    draw.bytes(6 * number.pow(3)..=8 * number.pow(3))
}

fn xor_decode(draw: &mut Draw, number: usize) -> Requests {
    let plain = growing(draw, number);
    let data = [rotating_xor::encode(&plain), draw.bytes(0..=number - 1)].concat();
    exact(json!({ "data": hex::encode(data), "length": plain.len() }))
}

fn xor_prefix(draw: &mut Draw, number: usize) -> Requests {
    loop {
        if let Some(prefix) = rotating_xor::encode_prefix(&growing(draw, number)) {
            return exact(json!({ "data": hex::encode([prefix, draw.bytes(3..=20)].concat()) }));
        }
    }
}

fn huffman_decode(draw: &mut Draw, number: usize) -> Requests {
    let mut plain = draw.uneven_bytes(8 * number..=40 * number);
    // Two symbols at least, so that each takes a bit and the data can run out.
    plain.push(!plain[0]);
    let data = [huffman::encode(&plain), draw.bytes(0..=number - 1)].concat();
    exact(json!({ "data": hex::encode(data), "length": plain.len() }))
}

/// A tree that no encoder would choose, with noise in its ignored bits, and then noise for codes.
fn huffman_tree(draw: &mut Draw, leaves: usize) -> Requests {
    fn grow(draw: &mut Draw, leaves: usize, bits: &mut Vec<u8>) {
        bits.push((leaves == 1).into());
        if leaves == 1 {
            return bits.extend((0..8).map(|_| draw.within(0..=1)));
        }
        let left = draw.count(1..=leaves - 1);
        grow(draw, left, bits);
        bits.push(draw.within(0..=1));
        grow(draw, leaves - left, bits);
    }
    let (mut bits, length) = (Vec::new(), draw.count(10..=40));
    grow(draw, leaves, &mut bits);
    bits.resize_with((bits.len() + length * leaves).next_multiple_of(8), || draw.within(0..=1));
    let bytes = bits.chunks(8).map(|eight| eight.iter().fold(0, |byte, bit| byte << 1 | bit));
    exact(json!({ "data": hex::encode(bytes.collect::<Vec<u8>>()), "length": length }))
}

fn picture(draw: &mut Draw, number: usize, field: &str) -> Requests {
    let stride = draw.count(2..=6 * number);
    let len = stride * draw.count(3..=4 * number);
    exact(json!({ field: hex::encode(draw.bytes(len..=len)), "stride": stride }))
}

fn unpacked(request: &Value, answer: &Value) -> Result<Value> {
    let data = answer.bytes("data")?;
    let mut reader = Reader::new("data", &data);
    let plain = huffman::decode(&mut reader, request.bytes("plain")?.len())?;
    ensure!(reader.rest().is_empty(), "{} bytes follow the last code", reader.rest().len());
    Ok(json!({ "unpacked": hex::encode(plain) }))
}

fn spelt(_: &Value, answer: &Value) -> Result<Value> {
    let table = StringTable::read(&mut Reader::new("data", &answer.bytes("data")?))?;
    Ok(json!({ "dictionary": hex::encode(table.dictionary), "strings": trimmed(&table.strings) }))
}
