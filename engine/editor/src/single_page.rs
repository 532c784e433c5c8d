//! The main page as one file, with all that it would fetch inside it.
//!
//! Of the scenario, only the title is written as text, and that is escaped. The rest is Base64.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Map, Value};

use crate::{Files, Refusal, refuse};

/// Where the main page fetches its scenario.
pub const PACK: &str = "assets-generated/page/scenario.pack";

const PAGE: &str = "index.html";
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

/// There is no classic page beside this one, and no studio.
const WITHOUT_OTHER_PAGES: &str =
    r#"a[href^="web/"],a[href^="studio/"],.aside:has(a[href^="web/"]){display:none}"#;

/// The files of the site that go into the page, by their paths from its root.
pub fn parts() -> impl Iterator<Item = &'static str> {
    [PAGE, SCRIPT, WASM, SUPPORT, STYLES, FONT, FONT_LICENCE, ICON].into_iter().chain(WORKERS)
}

/// The main page without the built-in game's title, which it shows until the engine has arrived.
pub fn without_cover(page: &str) -> Result<String, Refusal> {
    let parts = page
        .split_once(r#"<header id="cover">"#)
        .and_then(|(before, rest)| Some([before, rest.split_once("</header>")?.1]));
    parts.map_or_else(|| refuse("index.html has no cover"), |parts| Ok(parts.concat()))
}

/// `site` has each of the [`parts`], the game's pack at [`PACK`], and anything else that the page
/// is to find without a network.
pub fn of(title: &str, site: &Files) -> Result<String, Refusal> {
    let file = |path| site.get(path).map_or_else(|| refuse(format!("the site has no {path}")), Ok);
    let text = |path| file(path).map(String::from_utf8_lossy);
    let url = |path| file(path).map(|bytes| data_url(path, bytes));

    let is_fetched =
        |path: &str| path == WASM || WORKERS.contains(&path) || parts().all(|it| it != path);
    let fetched = site.iter().filter(|(path, _)| is_fetched(path));
    let parts: Map<_, _> =
        fetched.map(|(path, bytes)| (path.into(), data_url(path, bytes).into())).collect();

    let title = escaped(title);
    let styles = text(STYLES)?.replace(&format!("../../{FONT}"), &url(FONT)?);
    let (icon, parts, script) = (url(ICON)?, Value::from(parts), safe_inline(&text(SCRIPT)?));
    let support = safe_inline(&text(SUPPORT)?);
    let licence = escaped(&text(FONT_LICENCE)?);
    let head = format!(
        r#"<title>{title}</title>
    <link rel="icon" href="{icon}" />
    <style>{styles}{WITHOUT_OTHER_PAGES}</style>
    <script>globalThis.dryforkFiles = {parts};</script>
    <script type="module">{support}</script>
    <script type="module">{script}</script>
    <template id="font-licence">{licence}</template>
  "#
    );

    let page = without_cover(&text(PAGE)?)?;
    let marks = page.split_once(r#"<script id="boot">"#).zip(page.split_once("</head>"));
    let Some(((top, _), (_, body))) = marks else {
        return refuse("index.html has no boot script in its head");
    };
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

/// That of a file of the site.
pub fn media_type(name: &str) -> &'static str {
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
        "ts" | "txt" | "sha256" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}
