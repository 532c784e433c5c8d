//! The file formats against the published codec vectors and fixture manifests.

mod fixtures;
mod maps;
mod pictures;
mod vectors;

use serde_json::Value;
use std::path::PathBuf;

/// A path in the published data.
fn published(path: &str) -> PathBuf {
    let shared = std::env::var_os("DRYFORK_SHARED").expect("DRYFORK_SHARED is set");
    PathBuf::from(shared).join("published").join(path)
}

fn published_json(path: &str) -> Value {
    serde_json::from_slice(&std::fs::read(published(path)).unwrap()).unwrap()
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn sha256(bytes: &[u8]) -> String {
    hex(&<sha2::Sha256 as sha2::Digest>::digest(bytes))
}
