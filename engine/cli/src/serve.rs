//! `dryfork serve`: the embedded site, on this computer only.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::thread;

use clap::Args;
use dryfork_editor::single_page::{self, media_type};
use flate2::{Compression, write::GzEncoder};

use crate::http::{self, Request, Response};
use crate::site::{self, PACK, TEXT};
use crate::watch::Watch;
use crate::{Failure, Site, terminal};

/// A browser keeps saved games by port, so the usual one should stay the same.
const USUAL_PORT: u16 = 1988;

/// Where the classic page and the main page fetch their scenario.
const PACKS: [&str; 2] = [PACK, single_page::PACK];

/// The classic page plays its driver's own scenario, unless this file names a pack.
const CLASSIC_CHOICE: &str = "web/scenario.json";

const PAGES: [&str; 2] = ["index.html", "web/index.html"];

#[derive(Args)]
// Clap leaves the group empty when it has a flattened part.
#[group(args = ["scenario", "port", "no_open", "watch"])]
pub(crate) struct Serve {
    /// The scenario to play [default: Dry Fork]
    #[arg(long, value_name = "PATH")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    listening: Listening,
    /// Show each change to the scenario's files in the open pages, with the party where it stands
    #[arg(long)]
    watch: bool,
}

#[derive(Args)]
pub(crate) struct Listening {
    /// 0 picks a free one [default: 1988, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

struct Resource {
    bytes: Cow<'static, [u8]>,
    /// Made when it is first asked for.
    gzipped: OnceLock<Option<Vec<u8>>>,
}

pub(crate) struct Server {
    resources: HashMap<&'static str, Resource>,
    watch: Option<Watch>,
}

pub(crate) fn serve(options: &Serve, site: Site) -> Result<(), Failure> {
    let mut server = Server::new(site);
    let mut stamp = None;
    if options.watch {
        let path = watched(options.scenario.as_deref())?;
        (server.watch, stamp) = Some(Watch::new(path, crate::open(None, site)?.0)).unzip();
    } else if let Some(path) = &options.scenario {
        let pack = crate::open(Some(path), site)?.0.files().to_pack();
        for address in PACKS {
            server.put(address, pack.clone());
        }
    }
    if options.watch || options.scenario.is_some() {
        server.put("index.html", site::page_without_cover(site)?.into_bytes());
        server.put(CLASSIC_CHOICE, format!("{{\"pack\":\"../{PACK}\"}}\n").into_bytes());
    }

    let listener = options.listening.begin("")?;
    thread::scope(|scope| {
        if let Some((watch, stamp)) = server.watch.as_ref().zip(stamp) {
            scope.spawn(|| watch.follow(stamp));
        }
        http::answer_all(&listener, |request| server.answer(request));
    });
    Ok(())
}

/// A mistake inside the scenario is for the page to show, but one in its path ends the command.
fn watched(scenario: Option<&Path>) -> Result<&Path, Failure> {
    match scenario {
        Some(path) => match path.metadata() {
            Ok(_) => Ok(path),
            Err(why) => Err(Failure::data(format!("{}: it cannot be read: {why}", path.display()))),
        },
        None if Path::new("scenario.toml").exists() => Ok(Path::new(".")),
        None => Err(Failure::arguments(
            "--watch needs a scenario. Give --scenario PATH, or run it in a scenario's folder",
        )),
    }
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

impl Listening {
    /// Listens, and prints and opens the address of one page.
    pub(crate) fn begin(&self, page: &str) -> Result<TcpListener, Failure> {
        let listener = listen(self.port)?;
        let address = format!("http://{}/{page}", listener.local_addr().map_err(Failure::other)?);
        terminal::print(&address)?;
        if !self.no_open && open::that_detached(&address).is_err() {
            terminal::warn("No browser could be started. Open that address in one.");
        }
        terminal::warn("Press Ctrl+C to stop.");
        Ok(listener)
    }
}

impl Server {
    pub(crate) fn new(site: Site) -> Self {
        let mut server = Self { resources: HashMap::new(), watch: None };
        for &(path, bytes) in site.iter() {
            server.put(path, bytes);
        }
        server
    }

    fn put(&mut self, path: &'static str, bytes: impl Into<Cow<'static, [u8]>>) {
        self.resources.insert(path, Resource { bytes: bytes.into(), gzipped: OnceLock::new() });
    }

    pub(crate) fn answer(&self, request: &Request) -> Response<'_> {
        if let Some(response) = self.watch.as_ref().and_then(|watch| watch.answer(request)) {
            return response;
        }
        if request.is_post() {
            return Response::wrong_method();
        }
        let Request { path, query, .. } = request;
        let name = path.strip_prefix('/').unwrap_or(path);
        let name = if path.ends_with('/') { &format!("{name}index.html") } else { name };
        match (self.resources.get(name), &self.watch) {
            (_, Some(watch)) if PACKS.contains(&name) => found(name, watch.pack()),
            (Some(page), Some(watch)) if PAGES.contains(&name) => {
                found(name, watch.with_watch_script(&page.bytes))
            }
            (Some(resource), _) => resource.response(name, request.accepts_gzip),
            // A page's own links are relative, so its folder needs the closing slash.
            _ if self.resources.contains_key(format!("{name}/index.html").as_str()) => {
                let mark = if query.is_empty() { "" } else { "?" };
                Response::new("301 Moved Permanently", TEXT, b"")
                    .with("Location", format!("/{name}/{mark}{query}"))
            }
            _ => Response::new("404 Not Found", TEXT, b"There is no such page.\n"),
        }
    }
}

impl Resource {
    fn response(&self, name: &str, may_gzip: bool) -> Response<'_> {
        let gzipped = may_gzip.then(|| self.gzipped.get_or_init(|| gzip(&self.bytes)).as_deref());
        match gzipped.flatten() {
            Some(gzipped) => found(name, gzipped).with("Content-Encoding", "gzip"),
            None => found(name, &*self.bytes),
        }
        .with("Vary", "Accept-Encoding")
    }
}

fn found<'a>(name: &str, body: impl Into<Cow<'a, [u8]>>) -> Response<'a> {
    Response::new("200 OK", media_type(name), body)
}

/// The bytes compressed, if that makes them fewer.
fn gzip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok().filter(|gzipped| gzipped.len() < bytes.len())
}
