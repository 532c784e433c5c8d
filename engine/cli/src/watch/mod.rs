//! `dryfork serve --watch`: the scenario is compiled whenever it is saved, and open pages follow.
//!
//! The pages get one more script, `client.js`. It waits at `news` until something changes. Then it
//! posts its game to `carry`, and is answered with the new pack and that game moved into it.

mod files;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dryfork_core::{Session, Start, World};
use dryfork_formats::crc32;
use dryfork_scenario::Scenario;
use serde_json::json;

use crate::http::{Request, Response};
use crate::terminal;
use files::Stamp;

const CLIENT: &str = include_str!("client.js");

/// A page's game can be read only in the version that it was played in, and a tab may lag behind.
const VERSIONS_KEPT: usize = 16;

/// A request for news is answered after this long even with none, so that no thread waits for
/// ever on a tab that was closed.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub(crate) struct Watch {
    path: PathBuf,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    /// The latest first. There is always one.
    versions: VecDeque<Version>,
    /// Why the files as they are now do not compile.
    error: Option<String>,
}

#[derive(Clone)]
struct Version {
    /// The checksum of the pack, so that it means the same after the server is started again.
    id: u32,
    pack: Arc<[u8]>,
    world: Arc<World>,
}

impl Version {
    fn of(world: Arc<World>) -> Self {
        let pack = world.files().to_pack();
        // A pack ends in its own checksum, and that of the whole is always the same.
        Self { id: crc32(&pack[..pack.len() - size_of::<u32>()]), pack: pack.into(), world }
    }
}

impl State {
    /// Differs whenever a page should hear of it.
    fn id(&self) -> u32 {
        self.versions[0].id ^ crc32(self.error.as_deref().unwrap_or_default().as_bytes())
    }
}

impl Watch {
    /// Until the scenario first compiles, the pages have `stand_in` behind its error.
    pub(crate) fn new(path: &Path, stand_in: Arc<World>) -> (Self, Stamp) {
        let state = State { versions: [Version::of(stand_in)].into(), error: None };
        let watch = Self { path: path.to_owned(), state: state.into(), changed: Condvar::new() };
        let stamp = Stamp::of(path);
        watch.compile();
        (watch, stamp)
    }

    /// Compiles each change since `stamp`, until the process ends.
    pub(crate) fn follow(&self, mut stamp: Stamp) {
        loop {
            stamp = stamp.next(&self.path);
            self.compile();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn compile(&self) {
        let opened = Scenario::open(&self.path);
        let mut state = self.state();
        let before = state.id();
        state.error = opened.as_ref().err().map(ToString::to_string);
        let mut report = state.error.clone().unwrap_or_default();
        if let Ok(Scenario { world, compiled, root, .. }) = opened {
            report.extend(compiled.warnings.iter().map(|warning| warning.render(&root) + "\n"));
            report += &format!("compiled {}", world.title());
            state.versions.push_front(Version::of(world));
            state.versions.truncate(VERSIONS_KEPT);
        }
        if state.id() != before {
            drop(state);
            self.changed.notify_all();
            terminal::warn(&report);
        }
    }

    pub(crate) fn pack(&self) -> Vec<u8> {
        self.state().versions[0].pack.to_vec()
    }

    /// A page, with the script that follows the changes.
    pub(crate) fn with_watch_script(&self, page: &[u8]) -> Vec<u8> {
        let version = self.state().versions[0].id;
        let script = format!(r#"<script type="module" src="/watch/client.js?{version}"></script>"#);
        String::from_utf8_lossy(page).replacen("</body>", &(script + "</body>"), 1).into()
    }

    /// Answers the requests that are the client's. The query is the last id that it heard of.
    pub(crate) fn answer(&self, request: &Request) -> Option<Response<'static>> {
        let known = request.query.parse().ok();
        let (media_type, body) = match (request.is_post(), request.path.as_str()) {
            (false, "/watch/client.js") => ("text/javascript; charset=utf-8", CLIENT.into()),
            (false, "/watch/news") => ("application/json", self.news_since(known).into()),
            (true, "/watch/carry") => {
                ("application/octet-stream", self.move_game(known, &request.body))
            }
            _ => return None,
        };
        Some(Response::new("200 OK", media_type, body))
    }

    fn news_since(&self, known: Option<u32>) -> String {
        let is_known = |state: &mut State| Some(state.id()) == known;
        let waited = self.changed.wait_timeout_while(self.state(), LONGEST_WAIT, is_known);
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        json!({ "id": state.id(), "version": state.versions[0].id, "error": state.error })
            .to_string()
    }

    /// The latest version's id, its pack's length, its pack, and then the game moved into it.
    fn move_game(&self, from: Option<u32>, save: &[u8]) -> Vec<u8> {
        let versions = self.state().versions.clone();
        let Version { id, pack, world } = &versions[0];
        let own = versions.iter().find(|version| Some(version.id) == from);
        let mut likely = own.into_iter().chain(&versions);
        let game = match likely.find_map(|old| Session::load(old.world.clone(), save).ok()) {
            Some(opened) => opened.session.carried_to(world).save(),
            None if save.is_empty() => Vec::new(),
            None => Session::new(world.clone(), Start { seed: world.notes().seed, create: false })
                .save(),
        };
        [&id.to_le_bytes()[..], &(pack.len() as u32).to_le_bytes(), pack, &game].concat()
    }
}
