//! Rules about the shape of the code, which the Rust compiler does not enforce.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::contents;

/// Folders whose modules must depend on each other in one direction, each with its module's path.
const LAYERED: [(&str, &str); 3] = [
    ("engine/arena/src/benchmark", "crate::benchmark"),
    ("engine/cli/src", "crate"),
    ("engine/render/src/world", "crate::world"),
];

/// Stands for what the folder's own `mod.rs` or `lib.rs` defines.
const PARENT: &str = "(parent)";

type Files = Vec<(String, String)>;

fn rust_files(folder: impl AsRef<Path>) -> Files {
    let files = contents(folder.as_ref()).into_iter().filter(|(name, _)| name.ends_with(".rs"));
    files.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect()
}

/// Every path in some code, outside its comments and unit tests, with `a::{b, c}` spelled out.
fn paths_in(code: &str) -> Vec<Vec<&str>> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_mark = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let (mut paths, mut path, mut prefixes) = (Vec::new(), Vec::new(), Vec::new());
    for piece in lines.flat_map(|line| line.split_inclusive(is_mark).chain([" "])) {
        let word = piece.trim_end_matches(is_mark);
        let mark = &piece[word.len()..];
        if !word.is_empty() {
            path.push(word);
        }
        let prefix_length = prefixes.last().map_or(0, Vec::len);
        if mark == "{" && word.is_empty() && path.len() > prefix_length {
            prefixes.push(path.clone());
        } else if mark != ":" {
            if path.len() > prefix_length.max(1) {
                paths.push(path);
            }
            if mark == "}" {
                prefixes.pop();
            }
            path = prefixes.last().cloned().unwrap_or_default();
        }
    }
    paths
}

/// The modules of a folder that are part of a circle of imports, each with those that it uses.
fn circles<'a>(files: &'a Files, folder: &'a str) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let module_of = |name: &'a str| {
        let parts = name.trim_end_matches(".rs").split('/');
        parts.filter(|part| !["mod", "lib"].contains(part)).collect::<Vec<_>>()
    };
    let modules: BTreeSet<_> =
        files.iter().filter_map(|(name, _)| module_of(name).first().copied()).collect();
    // A name that the parent imports from a module stands for that module.
    let mut owners: BTreeMap<_, _> = modules.iter().map(|&module| (module, module)).collect();
    let (_, parent) = files.iter().find(|(name, _)| module_of(name).is_empty()).unwrap();
    for path in paths_in(parent).iter().filter(|path| modules.contains(path[0])) {
        owners.entry(path[path.len() - 1]).or_insert(path[0]);
    }

    let folder: Vec<_> = folder.split("::").collect();
    let mut uses = BTreeMap::from([(PARENT, modules)]);
    for (name, code) in files.iter().filter(|(name, _)| !name.ends_with("tests.rs")) {
        let module = module_of(name);
        let Some(&user) = module.first() else { continue };
        for mut path in paths_in(code) {
            let supers = path.iter().take_while(|&&part| part == "super").count();
            if supers > 0 {
                let own = [&folder[..], &module].concat();
                path.splice(..supers, own[..own.len() - supers].iter().copied());
            }
            if let Some([name, ..]) = path.strip_prefix(&folder[..]) {
                let used = owners.get(name).copied().unwrap_or(PARENT);
                uses.entry(user).or_default().extend((used != user).then_some(used));
            }
        }
    }
    // Whatever uses none of the rest, or is used by none of them, is in no circle.
    loop {
        let rest = uses.clone();
        uses.retain(|module, used| {
            used.retain(|used| rest.contains_key(used));
            !used.is_empty() && rest.values().any(|used| used.contains(module))
        });
        if uses == rest {
            return uses;
        }
    }
}

#[test]
fn sibling_modules_import_in_no_circle() {
    for (folder, module) in LAYERED {
        let files = rust_files(folder);
        let circles = circles(&files, module);
        assert!(circles.is_empty(), "in {folder}, these use each other: {circles:?}");
    }
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let found = |b: &str| {
        let files = [
            ("mod.rs", "use a::Thing;"),
            ("a.rs", "use super::b::X;"),
            ("b/inner.rs", b),
            ("c.rs", "use super::a;"),
        ];
        let files = files.map(|(name, code)| (name.into(), code.into())).into();
        circles(&files, "crate::top").into_keys().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(found("use super::a;\n// crate::top::a\nuse crate::other::a;"), "");
    assert_eq!(found("fn f() { super::super::a::go() }"), "a b");
    assert_eq!(found("use crate::{other::{X, Y},\n top::{b, c::Z}};"), "a b c");
    assert_eq!(found("use crate::top::Thing;"), "a b");
    assert_eq!(found("use crate::top::CONSTANT;"), "(parent) a b c");
}

/// `std::fs` compiles for wasm too, and fails only when it is run.
#[test]
fn the_compiler_uses_no_disk_or_clock() {
    for (name, code) in rust_files("engine/compiler/src") {
        for path in paths_in(&code) {
            let is_outside = matches!(
                path[..],
                ["std", "fs" | "env" | "net" | "process" | "thread" | "time", ..]
            );
            assert!(!is_outside, "{name} uses {}", path.join("::"));
        }
    }
}

/// `test = false` saves compiling a crate twice, and would hide any unit test in it.
#[test]
fn no_unit_test_is_switched_off() {
    for folder in fs::read_dir("engine").unwrap().map(|entry| entry.unwrap().path()) {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        if manifest.contains("\ntest = false") {
            for (name, code) in rust_files(folder.join("src")) {
                assert!(
                    !code.contains("#[test]"),
                    "the tests in {name} of {} never run",
                    folder.display()
                );
            }
        }
    }
}
