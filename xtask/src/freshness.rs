//! Whether assets-generated/ was built from the sources as they are now.

use crate::assets::STYLES;
use crate::scenarios;
use crate::shell::{self, files_under};
use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

const STAMP: &str = "assets-generated/inputs.sha256";

/// The files of each page, which the service worker keeps for playing offline.
const SITE_LIST: &str = "assets-generated/site.json";

const CRATES: &[&str] = &[
    "engine/disk",
    "engine/formats",
    "engine/hints",
    "engine/inspect",
    "engine/solver",
    "engine/viewer",
    "engine/json",
    "engine/core",
    "engine/render",
    "engine/scenario",
    "engine/wasm",
    "web-rich",
];
const OTHER_INPUTS: &[&str] = &[
    STYLES,
    "web-rich/boot.js",
    "web-rich/host.js",
    "web-rich/scenarios.js",
    "web/autosave.js",
    "web/keyboard.js",
    "web/offline.js",
    "xtask/scripts/bundle.js",
    "xtask/src/scenarios.rs",
    "Cargo.toml",
    "Cargo.lock",
    "scenario",
    "xtask/src/assets.rs",
    "engine/wasm/build.rs",
    "xtask/src/font.rs",
    "xtask/src/icons.rs",
];

const SHARED: [&str; 2] = ["manifest.webmanifest", "assets-generated/icons"];
const MAIN_PAGE: [&str; 2] = ["web-rich/fonts", "assets-generated/page"];
const FULL_PAGE: [&str; 4] = [
    "web-rich/fonts",
    "assets-generated/page-full",
    "assets-generated/page/page.css",
    "assets-generated/page/scenario.pack",
];
const CLASSIC_PAGE: [&str; 4] =
    ["web", "assets-generated/driver", "assets-generated/driver-lean", "assets-generated/fonts"];
const SERVED: [&str; 10] =
    [".js", ".json", ".css", ".wasm", ".pack", ".png", ".svg", ".ttf", ".woff2", ".webmanifest"];

pub(crate) fn stamp() -> Result<()> {
    shell::write(STAMP, hashes()?.as_bytes())
}

pub(crate) fn write_site_list() -> Result<()> {
    shell::write(SITE_LIST, site_list()?.as_bytes())
}

pub(crate) fn check() -> Result<()> {
    let is_current = |path, now: String| shell::read(path).is_ok_and(|old| old == now.as_bytes());
    ensure!(
        is_current(STAMP, hashes()?) && is_current(SITE_LIST, site_list()?),
        "assets-generated/ does not match its sources; run `cargo xtask build`"
    );
    Ok(())
}

/// The outputs are hashed too, so that a quick build or an edit by hand cannot pass for the real one.
fn hashes() -> Result<String> {
    let crates =
        CRATES.iter().flat_map(|path| [format!("{path}/Cargo.toml"), format!("{path}/src")]);
    let inputs = hash(crates.chain(OTHER_INPUTS.iter().map(|&path| path.to_owned())))?;
    let built = [
        "driver",
        "driver-lean",
        "hints",
        "viewer",
        "page",
        "page-full",
        "scenarios",
        "icons",
        "fonts",
    ];
    let outputs = hash(built.map(|folder| format!("assets-generated/{folder}")))?;
    Ok(format!("{inputs}  inputs\n{outputs}  outputs\n"))
}

fn hash(paths: impl IntoIterator<Item = String>) -> Result<String> {
    let mut hash = Sha256::new();
    for path in paths {
        for file in files_under(&path)? {
            let bytes = shell::read(&file)?;
            hash.update(format!("{file} {}\n", bytes.len()));
            hash.update(bytes);
        }
    }
    Ok(format!("{:x}", hash.finalize()))
}

/// Each page's address, and where its own files are.
fn pages() -> Result<Vec<(String, Vec<String>)>> {
    let page = |address: &str, own: &[&str]| {
        (address.to_owned(), own.iter().chain(&SHARED).map(|&path| path.to_owned()).collect())
    };
    let mut pages =
        vec![page("./", &MAIN_PAGE), page("./?pack", &FULL_PAGE), page("web/", &CLASSIC_PAGE)];
    for id in scenarios::others()? {
        let pack = scenarios::pack_of(&id);
        pages.push(page(&format!("./?adventure={id}"), &[&FULL_PAGE[..], &[&pack]].concat()));
    }
    Ok(pages)
}

fn site_list() -> Result<String> {
    let mut lists = Vec::new();
    for (address, own) in pages()? {
        let mut files = vec![address.clone()];
        for path in &own {
            files.extend(files_under(path)?);
        }
        files.retain(|file| *file == address || SERVED.iter().any(|end| file.ends_with(end)));
        files.sort();
        files.dedup();
        let lines: Vec<String> = files.iter().map(|file| format!("    {file:?}")).collect();
        lists.push(format!("  {address:?}: [\n{}\n  ]", lines.join(",\n")));
    }
    Ok(format!("{{\n{}\n}}\n", lists.join(",\n")))
}
