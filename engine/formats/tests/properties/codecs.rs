//! The byte transforms and the string tables.

use crate::{FILE, bytes, check, damages, seeded};
use dryfork_formats::codec::{huffman, rotating_xor, vertical_xor};
use dryfork_formats::strings::{self, StringTable};
use dryfork_formats::{Problem, Reader};
use proptest::collection::vec;
use proptest::prelude::*;

pub(crate) fn string_table() -> impl Strategy<Value = StringTable> {
    let spelling = StringTable::new(Vec::new());
    let letters: Vec<char> = ('\0'..='ÿ').filter(|&letter| spelling.can_spell(letter)).collect();
    let text = vec(prop::sample::select(letters), 0..40).prop_map(String::from_iter);
    vec(prop::array::uniform4(text), 1..5).prop_map(|groups| StringTable::new(groups.concat()))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn huffman_streams(plain in prop_oneof![bytes(0..600), vec(0..3u8, 0..600)], damages in damages()) {
        let read = |mut reader: Reader| huffman::decode(&mut reader, plain.len());
        check(&plain, &huffman::encode(&plain), &damages, read);
    }

    #[test]
    fn whole_blocks(plain in bytes(0..600), damages in damages()) {
        let read = |mut reader: Reader| rotating_xor::decode(&mut reader, plain.len());
        check(&plain, &rotating_xor::encode(&plain), &damages, read);
    }

    #[test]
    fn a_prefix_is_refused_only_if_it_would_not_read_back(
        prefix in prop_oneof![bytes(0..900), vec(0..2u8, 0..8)],
        rest in bytes(0..20),
    ) {
        let body = [&prefix[..], &rest].concat();
        let file = [rotating_xor::encode(&prefix), rest].concat();
        let read = rotating_xor::decode_prefix(&mut Reader::new(FILE, &file), body.len());
        let reads_back = read == Ok((body, prefix.len()));
        prop_assert_eq!(rotating_xor::encode_prefix(&prefix).is_some(), reads_back);
    }

    #[test]
    fn rows(plain in bytes(0..600), stride in 1..200usize) {
        let mut data = plain.clone();
        vertical_xor::encode(&mut data, stride);
        vertical_xor::decode(&mut data, stride);
        prop_assert_eq!(data, plain);
    }

    #[test]
    fn string_files(tables in vec(string_table(), 0..3), damages in damages()) {
        check(&tables, &strings::write_file(&tables).unwrap(), &damages, strings::read_file);
    }
}

#[test]
fn two_bytes_cannot_ask_for_any_amount_of_memory() {
    let one_leaf = huffman::encode(b"A");
    let error = huffman::decode(&mut Reader::new(FILE, &one_leaf), usize::MAX).unwrap_err();
    assert!(matches!(error.problem(), Problem::OverLimit { .. }));
}

#[test]
fn a_letter_that_the_dictionary_lacks_is_named() {
    let error = StringTable::new(vec!["café".into()]).write().unwrap_err();
    assert!(error.to_string().contains("'é'"));
}
