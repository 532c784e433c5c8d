//! Every published codec vector: what it decodes to or why it fails, and what encodes to it.

use crate::published_json;
use dryfork_formats::codec::{huffman, rotating_xor, vertical_xor};
use dryfork_formats::strings::StringTable;
use dryfork_formats::{Error, Problem, Reader};
use serde_json::Value;

struct Vector(Value);

fn unhex(text: &Value) -> Vec<u8> {
    let text = text.as_str().unwrap();
    (0..text.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap())
        .collect()
}

impl Vector {
    fn bytes(&self, field: &str) -> Vec<u8> {
        unhex(&self.0[field])
    }

    fn number(&self, field: &str) -> usize {
        self.0[field].as_u64().unwrap() as usize
    }

    fn is_reproducible(&self) -> bool {
        self.0["reference_encoder_reproduces"] == true
    }

    /// Decodes the vector, and checks that it fails if and as it must.
    fn decode<T>(&self, decode: impl FnOnce(&mut Reader) -> Result<T, Error>) -> Option<T> {
        let result = decode(&mut Reader::new("VECTOR", &self.bytes("encoded_hex")));
        let kind = result.as_ref().err().map(|error| match error.problem() {
            Problem::TooShort(_) => "input_too_short",
            Problem::Checksum => "checksum_mismatch",
            Problem::ChecksumNeverMatches => "checksum_never_matches",
            Problem::TreeTooDeep => "tree_too_deep",
            _ => "another error",
        });
        assert_eq!(kind, self.0["error_kind"].as_str());
        assert_eq!(result.is_err(), self.0["must_fail"] == true);
        result.ok()
    }
}

fn each_vector(codec: &str, count: usize, check: impl Fn(&Vector)) {
    let vectors = published_json("codec-vectors.json")[codec].as_array().unwrap().clone();
    assert_eq!(vectors.len(), count);
    for vector in vectors {
        // Shown only on a failure, where the last line names the vector at fault.
        println!("{}", vector["id"]);
        check(&Vector(vector));
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn rotating_xor_over_a_whole_block() {
    each_vector("rotating_xor_whole", 39, |vector| {
        let len = vector.number("decoded_size");
        let Some(plain) = vector.decode(|reader| rotating_xor::decode(reader, len)) else { return };
        assert_eq!(plain, vector.bytes("decoded_hex"));
        if vector.is_reproducible() {
            assert_eq!(rotating_xor::encode(&plain), vector.bytes("encoded_hex"));
        }
    });
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn rotating_xor_over_a_prefix() {
    each_vector("rotating_xor_prefix", 39, |vector| {
        let len = vector.number("body_size");
        let decoded = vector.decode(|reader| rotating_xor::decode_prefix(reader, len));
        let Some((body, prefix)) = decoded else { return };
        assert_eq!(body, vector.bytes("decoded_hex"));
        assert_eq!(prefix, vector.number("prefix_length"));
        if vector.is_reproducible() {
            let encrypted = rotating_xor::encode_prefix(&body[..prefix]).unwrap();
            assert_eq!([&encrypted, &body[prefix..]].concat(), vector.bytes("encoded_hex"));
        }
        if let Some(ambiguous) = vector.0.get("ambiguous_prefix_plaintext_hex") {
            assert_eq!(rotating_xor::encode_prefix(&unhex(ambiguous)), None);
        }
    });
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn huffman_coding() {
    each_vector("huffman", 45, |vector| {
        let len = vector.number("decoded_size");
        let decoded = vector.decode(|reader| Ok((huffman::decode(reader, len)?, reader.offset())));
        let Some((plain, consumed)) = decoded else { return };
        assert_eq!(plain, vector.bytes("decoded_hex"));
        assert_eq!(consumed, vector.number("bytes_consumed"));
        // Another tree of the same cost is as good as the reference encoder's.
        let packed = huffman::encode(&plain);
        assert_eq!(huffman::decode(&mut Reader::new("OURS", &packed), len).unwrap(), plain);
        if vector.is_reproducible() {
            assert_eq!(packed.len(), consumed);
        }
    });
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn vertical_xor_of_rows() {
    each_vector("vertical_xor", 36, |vector| {
        let mut data = vector.bytes("encoded_hex");
        vertical_xor::decode(&mut data, vector.number("stride"));
        assert_eq!(data, vector.bytes("decoded_hex"));
        vertical_xor::encode(&mut data, vector.number("stride"));
        assert_eq!(data, vector.bytes("encoded_hex"));
    });
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn string_tables() {
    each_vector("string_table", 35, |vector| {
        let Some(table) = vector.decode(StringTable::read) else { return };
        let latin1 = |text| unhex(text).into_iter().map(char::from).collect::<String>();
        let expected = vector.0["decoded_strings_hex"].as_array().unwrap().iter().map(latin1);
        assert_eq!(table.strings, expected.collect::<Vec<_>>());
        if vector.is_reproducible() {
            assert_eq!(table.write().unwrap(), vector.bytes("encoded_hex"));
        }
    });
}
