//! `dryfork serve`: the embedded site, on this computer only.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::OnceLock;

use flate2::{Compression, write::GzEncoder};

use crate::arguments::Serve;
use crate::http::{self, Request, Response};
use crate::{Failure, PACK, Site, terminal};

/// A browser keeps saved games by port, so the usual one should stay the same.
const USUAL_PORT: u16 = 1988;

/// What the main page plays.
const MAIN_PAGE_PACK: &str = "assets-generated/page/scenario.pack";

/// The classic page plays its driver's own scenario, unless this file names a pack.
const CLASSIC_CHOICE: &str = "web/scenario.json";

const TEXT: &str = "text/plain; charset=utf-8";

struct Resource {
    bytes: Cow<'static, [u8]>,
    /// Made when it is first asked for.
    gzipped: OnceLock<Option<Vec<u8>>>,
}

pub(crate) fn serve(options: &Serve, site: Site) -> Result<(), Failure> {
    let resource = |bytes| Resource { bytes, gzipped: OnceLock::new() };
    let mut resources: HashMap<_, _> =
        site.iter().map(|&(path, bytes)| (path, resource(bytes.into()))).collect();
    if let Some(path) = &options.scenario {
        let (world, _) = crate::open(Some(path), site)?;
        for address in [PACK, MAIN_PAGE_PACK] {
            resources.insert(address, resource(world.files().to_pack().into()));
        }
        let choice = format!("{{\"pack\":\"../{PACK}\"}}\n");
        resources.insert(CLASSIC_CHOICE, resource(choice.into_bytes().into()));
    }
    let listener = listen(options.port)?;
    let address = format!("http://{}/", listener.local_addr().map_err(Failure::other)?);
    terminal::print(&address)?;
    if !options.no_open && open::that_detached(&address).is_err() {
        terminal::warn("No browser could be started. Open that address in one.");
    }
    terminal::warn("Press Ctrl+C to stop.");
    http::answer_all(&listener, |request| answer(request, &resources));
    Ok(())
}

fn listen(port: Option<u16>) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port),
        None => bind(USUAL_PORT).or_else(|_| {
            terminal::warn(&format!(
                "Port {USUAL_PORT} is taken, so games saved there will not show at this address."
            ));
            bind(0)
        }),
    };
    let port = port.unwrap_or(0);
    listener
        .map_err(|why| Failure::other(format!("port {port} cannot be used: {why}. Try --port 0")))
}

fn answer<'a>(request: &Request, resources: &'a HashMap<&str, Resource>) -> Response<'a> {
    let (path, query) =
        request.target.split_at(request.target.find('?').unwrap_or(request.target.len()));
    let name = path.strip_prefix('/').unwrap_or(path);
    let name = if path.ends_with('/') { format!("{name}index.html") } else { name.to_owned() };
    let Some(resource) = resources.get(name.as_str()) else {
        // A page's own links are relative, so its folder needs the closing slash.
        if resources.contains_key(format!("{name}/index.html").as_str()) {
            return Response::new("301 Moved Permanently", TEXT, b"")
                .with("Location", format!("/{name}/{query}"));
        }
        return Response::new("404 Not Found", TEXT, b"There is no such page.\n");
    };
    let gzipped = request
        .accepts_gzip
        .then(|| resource.gzipped.get_or_init(|| gzip(&resource.bytes)).as_deref())
        .flatten();
    let response = Response::new("200 OK", media_type(&name), gzipped.unwrap_or(&resource.bytes))
        .with("Vary", "Accept-Encoding");
    if gzipped.is_some() { response.with("Content-Encoding", "gzip") } else { response }
}

/// The bytes compressed, if that makes them fewer.
fn gzip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok().filter(|gzipped| gzipped.len() < bytes.len())
}

fn media_type(name: &str) -> &'static str {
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
