//! The web site that is built into the program, and where its parts are.

use crate::Failure;

/// The files of the web site, each with its path from the site's root.
pub type Site = &'static [(&'static str, &'static [u8])];

/// Where the pages fetch their scenario. The site's own is the built-in one.
pub(crate) const PACK: &str = "assets-generated/scenarios/dry-fork.pack";

/// What the main page plays.
pub(crate) const MAIN_PAGE_PACK: &str = "assets-generated/page/scenario.pack";

/// The folder of the built-in adventures, and that of their earlier editions.
pub(crate) const ADVENTURES: &str = "assets-generated/scenarios/";
pub(crate) const EDITIONS: &str = "assets-generated/editions/";

pub(crate) const TEXT: &str = "text/plain; charset=utf-8";

pub(crate) fn file(site: Site, path: &str) -> Result<&'static [u8], Failure> {
    let missing = || format!("this program was built without {path}. Run `cargo xtask build`");
    let found = site.iter().find(|&&(name, _)| name == path);
    found.map(|&(_, bytes)| bytes).ok_or_else(|| Failure::other(missing()))
}

/// The main page without the built-in game's title, which it shows until the engine has arrived.
pub(crate) fn page_without_cover(site: Site) -> Result<String, Failure> {
    let page = String::from_utf8_lossy(file(site, "index.html")?);
    let parts = page
        .split_once(r#"<header id="cover">"#)
        .and_then(|(before, rest)| Some([before, rest.split_once("</header>")?.1]));
    Ok(parts.ok_or_else(|| Failure::other("index.html has no cover"))?.concat())
}

pub(crate) fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        "woff2" => "font/woff2",
        "ts" | "txt" | "sha256" => TEXT,
        _ => "application/octet-stream",
    }
}
