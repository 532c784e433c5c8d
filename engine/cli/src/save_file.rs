//! The file in which a game's save outlives its run: `S` writes it, and `O` reads it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dryfork_core::script::Player;
use dryfork_core::session::MAX_SAVE;
use dryfork_core::{Action, Event, Game, Key, Mode, Question, Session, Start, World};

use crate::{Failure, Site, files, saves};

pub(crate) struct SaveFile {
    path: PathBuf,
    /// `None` if there is no file yet.
    content: Result<Option<Session>, Failure>,
}

/// A game that keeps its save in a file.
pub(crate) struct SavedGame {
    path: PathBuf,
    session: Session,
    keys_since_save: Option<usize>,
    /// Why the file could not be read. It matters only if the script tries to load it.
    failure: Option<Failure>,
    has_failed_to_load: bool,
}

impl SaveFile {
    pub(crate) fn open(path: PathBuf, world: &Arc<World>, site: Site) -> Self {
        let bad = |why: String| {
            Failure::data(format!("{}: {why}. Move it away to start afresh", path.display()))
        };
        let content = match files::read(&path, MAX_SAVE) {
            Ok(bytes) => saves::open(world, &bytes, site)
                .map(|opened| Some(saves::with_warning_shown(opened, &path)))
                .map_err(|why| bad(why.to_string())),
            Err(why) if why.kind() == ErrorKind::NotFound => Ok(None),
            Err(why) => Err(bad(format!("it cannot be read: {why}"))),
        };
        Self { path, content }
    }

    /// Fails at once if the file is there and is not a save of this scenario.
    pub(crate) fn readable(self) -> Result<Self, Failure> {
        Ok(Self { content: Ok(self.content?), path: self.path })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn new_game(self, world: Arc<World>, start: Start) -> SavedGame {
        let (session, failure) = match self.content {
            Ok(Some(earlier)) => (Session::with_save_of(&with_a_save(earlier), start), None),
            Ok(None) => (Session::new(world, start), None),
            Err(failure) => (Session::new(world, start), Some(failure)),
        };
        SavedGame {
            path: self.path,
            session,
            keys_since_save: None,
            failure,
            has_failed_to_load: false,
        }
    }
}

/// A page can export a game in which `S` was never pressed. `O` then goes to where it last stood
/// on the map.
fn with_a_save(session: Session) -> Session {
    if session.game().has_save() {
        return session;
    }
    let mut calm = session.after(session.last_calm());
    for key in calm.game().keys_for(Action::QuickSave).unwrap_or_default() {
        calm.press(key);
    }
    calm
}

impl SavedGame {
    /// Writes the file, if the game was saved. Gives the game as it ended.
    pub(crate) fn finish(self) -> (Game, Result<(), Failure>) {
        let written = match (self.failure, self.keys_since_save) {
            (Some(failure), _) if self.has_failed_to_load => Err(failure),
            (_, None) => Ok(()),
            (_, Some(since)) => {
                // Rewound to the save, so that a page which imports the file opens there too.
                let played = self.session.keys().len();
                let saved = self.session.after(played.checked_sub(since).unwrap_or(played));
                dryfork_disk::write(&self.path, &saved.save()).map_err(Failure::from)
            }
        };
        (self.session.game().clone(), written)
    }
}

impl Player for SavedGame {
    fn press(&mut self, key: Key) -> &[Event] {
        let game = self.session.game();
        let is_loading = matches!(game.mode(), Mode::Confirm(Question::Load))
            && game.is_key_for(key, Action::Yes);
        self.has_failed_to_load |= is_loading && !game.has_save();
        let events = self.session.press(key);
        let has_saved = events.iter().any(|event| matches!(event, Event::Save { .. }));
        self.keys_since_save =
            if has_saved { Some(0) } else { self.keys_since_save.map(|keys| keys + 1) };
        events
    }

    fn game(&self) -> &Game {
        self.session.game()
    }
}
