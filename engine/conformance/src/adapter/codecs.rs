//! The operations of the first milestone.

use anyhow::{Result, anyhow};
use dryfork_formats::Reader;
use dryfork_formats::codec::{huffman, rotating_xor, vertical_xor};
use dryfork_formats::strings::StringTable;
use serde_json::{Value, json};

use crate::fields::Fields;
use crate::forms::trimmed;

pub(super) fn xor_encode(request: &Value) -> Result<Value> {
    Ok(json!({ "data": hex::encode(rotating_xor::encode(&request.bytes("plain")?)) }))
}

pub(super) fn xor_decode(request: &Value) -> Result<Value> {
    let data = request.bytes("data")?;
    let plain = rotating_xor::decode(&mut Reader::new("data", &data), request.field("length")?)?;
    Ok(json!({ "plain": hex::encode(plain) }))
}

pub(super) fn xor_decode_prefix(request: &Value) -> Result<Value> {
    let data = request.bytes("data")?;
    let (plain, encrypted) =
        rotating_xor::decode_prefix(&mut Reader::new("data", &data), data.len().saturating_sub(2))?;
    Ok(json!({ "plain": hex::encode(plain), "encrypted": encrypted }))
}

pub(super) fn huffman_decode(request: &Value) -> Result<Value> {
    let data = request.bytes("data")?;
    let mut reader = Reader::new("data", &data);
    let plain = huffman::decode(&mut reader, request.field("length")?)?;
    Ok(json!({ "plain": hex::encode(plain), "used": reader.offset() }))
}

pub(super) fn huffman_encode(request: &Value) -> Result<Value> {
    Ok(json!({ "data": hex::encode(huffman::encode(&request.bytes("plain")?)) }))
}

pub(super) fn vertical_decode(request: &Value) -> Result<Value> {
    let mut bytes = request.bytes("data")?;
    vertical_xor::decode(&mut bytes, request.field("stride")?);
    Ok(json!({ "plain": hex::encode(bytes) }))
}

pub(super) fn vertical_encode(request: &Value) -> Result<Value> {
    let mut bytes = request.bytes("plain")?;
    vertical_xor::encode(&mut bytes, request.field("stride")?);
    Ok(json!({ "data": hex::encode(bytes) }))
}

pub(super) fn strings_decode(request: &Value) -> Result<Value> {
    let table = StringTable::read(&mut Reader::new("data", &request.bytes("data")?))?;
    Ok(json!({ "strings": trimmed(&table.strings) }))
}

pub(super) fn strings_encode(request: &Value) -> Result<Value> {
    let dictionary = request.bytes("dictionary")?.try_into();
    let dictionary = dictionary.map_err(|_| anyhow!("a dictionary is 60 bytes"))?;
    let table = StringTable { dictionary, strings: request.field("strings")? };
    Ok(json!({ "data": hex::encode(table.write()?) }))
}
