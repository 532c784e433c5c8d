//! Our engine's answers: each operation of the protocol, as a call into the engine's own crates.

mod codecs;
mod containers;
mod game;

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

type Operation = fn(&Value) -> Result<Value>;

const OPERATIONS: &[(&str, Operation)] = &[
    ("xor-encode", codecs::xor_encode),
    ("xor-decode", codecs::xor_decode),
    ("xor-decode-prefix", codecs::xor_decode_prefix),
    ("huffman-decode", codecs::huffman_decode),
    ("huffman-encode", codecs::huffman_encode),
    ("vertical-decode", codecs::vertical_decode),
    ("vertical-encode", codecs::vertical_encode),
    ("strings-decode", codecs::strings_decode),
    ("strings-encode", codecs::strings_encode),
    ("read-packed", containers::packed),
    ("read-shop-list", containers::shop_list),
    ("read-skills", containers::skills),
    ("read-character", containers::character),
    ("read-savegame", containers::savegame),
    ("read-string-file", containers::string_file),
    ("read-tables", containers::tables),
    ("read-tileset", containers::tileset),
    ("read-font", containers::font),
    ("read-pack", containers::pack),
    ("write-pack", containers::write_pack),
    ("write-sums", containers::write_sums),
    ("check-sums", containers::check_sums),
    ("read-map", containers::map),
    ("find-map", containers::find_map),
    ("compile", game::compile),
    ("play", game::play),
    ("script", game::script),
    ("frame", game::frame),
];

/// The name of every operation, in the order of the milestones.
pub fn operations() -> impl Iterator<Item = &'static str> {
    OPERATIONS.iter().map(|&(name, _)| name)
}

fn find(operation: &str) -> Result<Operation> {
    let found = OPERATIONS.iter().find(|(name, _)| *name == operation);
    let unknown = || anyhow!("the operations are {}", operations().collect::<Vec<_>>().join(", "));
    found.map(|&(_, run)| run).ok_or_else(unknown)
}

fn or_refusal(answer: Result<Value>) -> Value {
    answer.unwrap_or_else(|why| json!({ "error": format!("{why:#}") }))
}

pub(crate) fn answer(operation: &str, request: &Value) -> Value {
    or_refusal(find(operation).and_then(|run| run(request)))
}

/// Answers each line of `input` with a line of `output`. A bad request is refused, and the next is
/// read. An unknown operation is an error of the kind [`io::ErrorKind::InvalidInput`].
pub fn adapt(operation: &str, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let run = find(operation).map_err(|why| io::Error::new(io::ErrorKind::InvalidInput, why))?;
    for line in input.split(b'\n') {
        let line = line?;
        if !line.trim_ascii().is_empty() {
            let request = serde_json::from_slice(&line).map_err(Into::into);
            let answer = or_refusal(request.and_then(|request| run(&request)));
            output.write_all(format!("{answer}\n").as_bytes())?;
        }
    }
    output.flush()
}
