//! The programs that work on wasm files. They are a crate of their own so that xtask itself
//! compiles in seconds.
//!
//! `bind ARGUMENTS` is `wasm-bindgen`, `mute FILE` takes out panic messages, `shorten WASM GLUE`
//! renames imports, and anything else is `wasm-bindgen-test-runner`. The first and last must match
//! the library's version exactly, which sharing one Cargo.lock ensures.

use anyhow::{Result, ensure};
use std::env::args_os;
use std::ffi::OsStr;
use std::fs;
use walrus::{ConstExpr, Data, DataKind, ir::Value};
use wasm_bindgen_cli::{wasm_bindgen, wasm_bindgen_test_runner};

/// How the names of the standard library's functions that only ever panic begin.
const PANICKERS: [&str; 7] = [
    "core::panicking::",
    "core::option::unwrap_failed",
    "core::option::expect_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "alloc::alloc::handle_alloc_error",
];

fn main() -> Result<()> {
    match &args_os().skip(1).collect::<Vec<_>>()[..] {
        [verb, ..] if verb == "bind" => wasm_bindgen::run_cli_with_args(args_os().skip(1)),
        [verb, file] if verb == "mute" => mute_panics(file),
        [verb, wasm, glue] if verb == "shorten" => shorten_imports(wasm, glue),
        _ => wasm_bindgen_test_runner::run_cli_with_args(args_os()),
    }
}

/// Makes each panic trap at once. A module with no panic hook traps anyway, but only after
/// wording a message that it has no way to show.
fn mute_panics(file: &OsStr) -> Result<()> {
    let mut module = walrus::Module::from_file(file)?;
    // Names in the standard library have a hash after the crate: `core[c5930c85]::panicking`.
    let panics = |name: &str| {
        let parts: String = name.split(['[', ']']).step_by(2).collect();
        PANICKERS.iter().any(|start| parts.starts_with(start))
    };
    let functions =
        module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(panics));
    let ids: Vec<_> = functions.map(walrus::Function::id).collect();
    ensure!(!ids.is_empty(), "no function that panics was found by its name");
    for id in ids {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    for id in module.data.iter().map(Data::id).collect::<Vec<_>>() {
        blank_locations(module.data.get_mut(id));
    }
    module.emit_wasm_file(file)
}

/// Zeroes the file, line and column of each place that can panic, which nothing reads any more.
/// Such a record is four words, and begins with the address and length of a source file's name.
fn blank_locations(data: &mut Data) {
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
        return;
    };
    let bytes = data.value.clone();
    let (words, _) = bytes.as_chunks::<4>();
    for (index, record) in words.windows(4).enumerate() {
        let [address, length] = [0, 1].map(|word| u32::from_le_bytes(record[word]) as usize);
        let name = address.checked_sub(base as usize).map(|start| start..start + length);
        let is_source = |name: &[u8]| name.is_ascii() && name.ends_with(b".rs");
        if let Some(name) = name.filter(|name| bytes.get(name.clone()).is_some_and(is_source)) {
            data.value[name].fill(0);
            data.value[4 * index..][..16].fill(0);
        }
    }
}

/// Each import's name ends in a hash, which no compression can shrink, and both files hold it.
fn shorten_imports(wasm: &OsStr, glue: &OsStr) -> Result<()> {
    let (mut module, mut script) = (walrus::Module::from_file(wasm)?, fs::read_to_string(glue)?);
    let hashed = module.imports.iter_mut().filter(|import| import.name.starts_with("__wb"));
    for (number, import) in hashed.enumerate() {
        let key = format!(" {}:", import.name);
        ensure!(script.contains(&key), "the glue does not define {}", import.name);
        import.name = format!("_{number}");
        script = script.replace(&key, &format!(" {}:", import.name));
    }
    fs::write(glue, script)?;
    module.emit_wasm_file(wasm)
}
