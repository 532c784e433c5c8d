//! Whether assets-generated/ was built from the sources as they are now.

use crate::assets::STYLES;
use crate::shell::{self, files_under};
use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

const STAMP: &str = "assets-generated/inputs.sha256";

/// The files of each page, which the service worker keeps for playing offline.
const SITE_LIST: &str = "assets-generated/site.json";

const CRATES: &[&str] = &[
    "engine/audio",
    "engine/sound",
    "engine/worlds",
    "engine/disk",
    "engine/editor",
    "engine/studio",
    "engine/formats",
    "engine/hints",
    "engine/inspect",
    "engine/solver",
    "engine/viewer",
    "engine/core",
    "engine/render",
    "engine/scenario",
    "engine/compiler",
    "engine/wasm",
    "web-rich",
];
const OTHER_INPUTS: &[&str] = &[
    STYLES,
    "studio/src",
    "studio/styles",
    "engine/editor/bare",
    "engine/editor/starter",
    "package-lock.json",
    "engine/sound/themes",
    "xtask/scripts/bundle.js",
    "xtask/src/scenarios.rs",
    "Cargo.toml",
    "Cargo.lock",
    "scenario",
    "editions",
    "xtask/src/assets.rs",
    "engine/wasm/build.rs",
    "xtask/src/font.rs",
    "xtask/src/icons.rs",
];

const SHARED: [&str; 5] = [
    "manifest.webmanifest",
    "assets-generated/icons",
    "assets-generated/scenarios",
    "assets-generated/hints/worker.js",
    "assets-generated/hints/hints_bg.wasm",
];

/// Each page, and where its own files are.
const PAGES: [(&str, &[&str]); 3] = [
    (
        "index.html",
        &[
            "web-rich/fonts",
            "web/support.js",
            "assets-generated/page",
            "assets-generated/audio/worker.js",
            "assets-generated/audio/audio_bg.wasm",
        ],
    ),
    (
        "web/index.html",
        &[
            "web/game.css",
            "web/style.css",
            "web/scenario.json",
            "web/support.js",
            "assets-generated/classic",
            "assets-generated/driver/dryfork_bg.wasm",
            "assets-generated/fonts",
        ],
    ),
    (
        "studio/index.html",
        &[
            "assets-generated/studio",
            // It plays and publishes a game in the main page.
            "index.html",
            "web-rich/fonts",
            "web/support.js",
            "assets-generated/page",
            "assets-generated/audio/worker.js",
            "assets-generated/audio/audio_bg.wasm",
        ],
    ),
];
const SERVED: [&str; 13] = [
    ".js",
    ".json",
    ".css",
    ".wasm",
    ".pack",
    ".png",
    ".svg",
    ".ttf",
    ".woff2",
    ".webmanifest",
    ".zip",
    ".html",
    ".txt",
];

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
    // Each page's scripts are joined into one.
    let scripts = [files_under("web")?, files_under("web-rich")?].concat();
    let scripts = scripts.into_iter().filter(|file| file.ends_with(".js"));
    let others = OTHER_INPUTS.iter().map(|&path| path.to_owned());
    let inputs = hash(crates.chain(scripts).chain(others))?;
    let built = [
        "audio",
        "classic",
        "driver",
        "hints",
        "viewer",
        "page",
        "scenarios",
        "icons",
        "fonts",
        "studio",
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

fn site_list() -> Result<String> {
    let mut lists = Vec::new();
    for (address, own) in PAGES {
        let mut files = vec![address.to_owned()];
        for path in own.iter().chain(&SHARED) {
            files.extend(files_under(path)?);
        }
        files.retain(|file| SERVED.iter().any(|end| file.ends_with(end)));
        files.sort();
        files.dedup();
        let lines: Vec<String> = files.iter().map(|file| format!("    {file:?}")).collect();
        lists.push(format!("  {address:?}: [\n{}\n  ]", lines.join(",\n")));
    }
    Ok(format!("{{\n{}\n}}\n", lists.join(",\n")))
}
