//! The main page as one file, with all that it would fetch inside it.
//!
//! Of the scenario, only the title is written as text, and that is escaped. The rest is Base64.

use base64::{Engine, engine::general_purpose::STANDARD};
use dryfork_core::World;
use serde_json::{Map, Value};

use crate::site::{self, ADVENTURES, EDITIONS, MAIN_PAGE_PACK, PACK, media_type};
use crate::{Failure, Site};

const SCRIPT: &str = "assets-generated/page/page.js";
const WASM: &str = "assets-generated/page/page_bg.wasm";
const SUPPORT: &str = "web/support.js";
const STYLES: &str = "assets-generated/page/page.css";
const FONT: &str = "web-rich/fonts/display.woff2";
const FONT_LICENCE: &str = "web-rich/fonts/OFL.txt";
const ICON: &str = "assets-generated/icons/icon-32.png";
const WORKERS: [&str; 4] = [
    "assets-generated/hints/worker.js",
    "assets-generated/hints/hints_bg.wasm",
    "assets-generated/audio/worker.js",
    "assets-generated/audio/audio_bg.wasm",
];

/// There is no classic page beside this one.
const WITHOUT_CLASSIC_LINKS: &str = r#"a[href^="web/"],.aside:has(a[href^="web/"]){display:none}"#;

pub(crate) fn of(world: &World, site: Site) -> Result<String, Failure> {
    let text = |path| site::file(site, path).map(String::from_utf8_lossy);
    let url = |path| site::file(site, path).map(|bytes| data_url(path, bytes));

    // The built-in game's title offers the other adventures.
    let is_built_in = crate::open(None, site)?.0.id() == world.id();
    let is_wanted = |path: &str| {
        let is_pack = path.starts_with(ADVENTURES) || path.starts_with(EDITIONS);
        let is_adventure = is_built_in && is_pack && path != PACK;
        is_adventure || WORKERS.contains(&path)
    };
    let mut parts = Map::new();
    for path in site.iter().map(|&(path, _)| path).filter(|path| is_wanted(path)).chain([WASM]) {
        parts.insert(path.into(), url(path)?.into());
    }
    parts.insert(MAIN_PAGE_PACK.into(), data_url(PACK, &world.files().to_pack()).into());

    let title = escaped(world.title());
    let styles = text(STYLES)?.replace(&format!("../../{FONT}"), &url(FONT)?);
    let (icon, parts, script) = (url(ICON)?, Value::from(parts), safe_inline(&text(SCRIPT)?));
    let support = safe_inline(&text(SUPPORT)?);
    let licence = escaped(&text(FONT_LICENCE)?);
    let head = format!(
        r#"<title>{title}</title>
    <link rel="icon" href="{icon}" />
    <style>{styles}{WITHOUT_CLASSIC_LINKS}</style>
    <script>globalThis.dryforkFiles = {parts};</script>
    <script type="module">{support}</script>
    <script type="module">{script}</script>
    <template id="font-licence">{licence}</template>
  "#
    );

    let page = site::page_without_cover(site)?;
    let marks = page.split_once(r#"<script id="boot">"#).zip(page.split_once("</head>"));
    let ((top, _), (_, body)) =
        marks.ok_or_else(|| Failure::other("index.html has no boot script in its head"))?;
    let body = body.replace(r#"href="index.html""#, r#"href="""#);
    Ok(format!("{top}{head}</head>{body}"))
}

fn data_url(path: &str, bytes: &[u8]) -> String {
    format!("data:{};base64,{}", media_type(path).replace(' ', ""), STANDARD.encode(bytes))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// A script with nothing in its strings that would end its element.
fn safe_inline(script: &str) -> String {
    script.replace("</script", r"\x3C/script").replace("<!--", r"\x3C!--")
}
