//! `dryfork studio`: the studio's page, with a folder of this computer as its project.
//!
//! The page asks for `folder.json` twice a second, and then reads or writes what differs.
//! `spec/studio.md` has the requests.

mod folder;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use base64::{Engine, engine::general_purpose::STANDARD};
use clap::Args;
use dryfork_compiler::SOURCE_INDEX;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::http::{self, Request, Response};
use crate::serve::{Listening, Server};
use crate::{Failure, Site, terminal};
use folder::{Change, Folder, Trouble};

const LISTING: &str = "/studio/folder.json";
const EXCHANGE: &str = "/studio/folder";

#[derive(Args)]
pub(crate) struct Studio {
    /// A scenario's source. A new or empty folder gets a small game [default: this one, if it has a scenario.toml]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    listening: Listening,
}

/// What the page posts.
#[derive(Deserialize)]
struct Exchange {
    key: String,
    #[serde(default)]
    read: Vec<String>,
    #[serde(default)]
    write: Vec<Written>,
}

#[derive(Deserialize)]
struct Written {
    name: String,
    was: Option<String>,
    /// In Base64.
    bytes: Option<String>,
}

struct Gate {
    folder: Mutex<Folder>,
    port: u16,
    /// Only a page of this server can read it. It differs in each run, so a tab that was left open
    /// cannot write to the next folder that is served on this port.
    key: String,
}

pub(crate) fn studio(options: &Studio, site: Site) -> Result<(), Failure> {
    let here = Path::new(SOURCE_INDEX).exists().then_some(Path::new("."));
    let folder = options.folder.as_deref().or(here).map(open).transpose()?;
    let (server, listener) = (Server::new(site), options.listening.begin("studio/")?);
    let port = listener.local_addr().map_err(Failure::other)?.port();
    let key = format!("{:032x}", fastrand::u128(..));
    let gate = folder.map(|folder| Gate { folder: folder.into(), port, key });
    http::answer_all(&listener, |request| {
        let own = gate.as_ref().and_then(|gate| gate.answer(request));
        // Inside another site's page, a click on the studio could be that site's doing.
        own.unwrap_or_else(|| server.answer(request)).with("X-Frame-Options", "SAMEORIGIN")
    });
    Ok(())
}

fn open(path: &Path) -> Result<Folder, Failure> {
    let path = dryfork_scenario::root(path);
    let names = || path.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    if !names().any(|name| name.eq_ignore_ascii_case(SOURCE_INDEX)) {
        if path.is_file() || names().any(|name| !name.as_encoded_bytes().starts_with(b".")) {
            let why = format!(
                "there is no {SOURCE_INDEX} here. Give a scenario's source, or a new folder"
            );
            return Err(Failure::data(format!("{}: {why}", path.display())));
        }
        let title = dryfork_scenario::create(path).map_err(Failure::other)?;
        terminal::warn(&format!("{title} is a new game in {}.", path.display()));
    }
    Folder::open(path).map_err(|why| Failure::data(format!("{}: {why}", path.display())))
}

impl Gate {
    fn answer(&self, request: &Request) -> Option<Response<'static>> {
        let outcome = match (request.is_post(), request.path.as_str()) {
            (false, LISTING) | (true, EXCHANGE) if !self.is_from_its_page(request) => {
                Err(Trouble::Forbidden)
            }
            (false, LISTING) => self.listing(),
            (true, EXCHANGE) => self.exchange(&request.body),
            _ => return None,
        };
        let (status, body) = match outcome {
            Ok(body) => ("200 OK", body),
            Err(Trouble::Forbidden) => {
                ("403 Forbidden", json!({ "error": "only the studio's own page may ask that" }))
            }
            Err(Trouble::Changed) => {
                ("409 Conflict", json!({ "error": "a file has changed meanwhile" }))
            }
            Err(Trouble::Failed(why)) => ("422 Unprocessable Content", json!({ "error": why })),
        };
        Some(Response::new(status, "application/json", body.to_string().into_bytes()))
    }

    /// Another site can give this address a name of its own, but cannot then use ours as the host.
    fn is_from_its_page(&self, request: &Request) -> bool {
        let is_ours = |name| request.host == format!("{name}:{}", self.port);
        ["127.0.0.1", "localhost"].into_iter().any(is_ours)
            && (!request.is_post() || request.origin == format!("http://{}", request.host))
    }

    fn listing(&self) -> Result<Value, Trouble> {
        let folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        let path = folder.path().to_string_lossy();
        Ok(json!({ "format": 1, "path": path, "key": self.key, "files": folder.stamps()? }))
    }

    fn exchange(&self, body: &[u8]) -> Result<Value, Trouble> {
        let exchange = serde_json::from_slice::<Exchange>(body).ok();
        let Exchange { read, write, .. } =
            exchange.filter(|it| it.key == self.key).ok_or(Trouble::Forbidden)?;
        let change = |Written { name, was, bytes }| {
            let bytes = bytes.map(|text| STANDARD.decode(text)).transpose();
            Ok(Change { bytes: bytes.map_err(|why| Trouble::with(&name, why))?, name, was })
        };
        let folder = self.folder.lock().unwrap_or_else(PoisonError::into_inner);
        let stamps =
            folder.write(write.into_iter().map(change).collect::<Result<_, Trouble>>()?)?;
        let files: BTreeMap<_, _> = folder
            .read(read)?
            .into_iter()
            .map(|(name, bytes)| (name, STANDARD.encode(bytes)))
            .collect();
        Ok(json!({ "stamps": stamps, "files": files }))
    }
}
