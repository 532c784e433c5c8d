//! Where the terminal keeps its games: a file for each, so that a new game replaces nothing.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use dryfork_core::session::{MAX_SAVE, Opened};
use dryfork_core::{Session, World};
use dryfork_terminal::Shelf;
use etcetera::BaseStrategy;

use crate::{Failure, Site, files, saves};

const ENDING: &str = "dryfork";

/// As many as the title has digits for.
const LISTED: usize = 9;

pub(crate) struct Saves {
    world: Arc<World>,
    site: Site,
    /// The first game's file. Later ones go beside it, with a number after its name.
    first: PathBuf,
    listed: Vec<Kept>,
    playing: Option<Kept>,
    trouble: Option<String>,
}

#[derive(Clone)]
struct Kept {
    path: PathBuf,
    /// As we last read or wrote them.
    bytes: Vec<u8>,
    /// What its player must be told on opening it.
    warning: Option<String>,
}

impl Saves {
    fn new(first: PathBuf, world: &Arc<World>, site: Site) -> Self {
        Self { world: world.clone(), site, first, listed: Vec::new(), playing: None, trouble: None }
    }

    pub(crate) fn in_data_folder(world: &Arc<World>, site: Site) -> Result<Self, Failure> {
        let chosen = env::var_os("DRYFORK_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("dryfork"));
        let home = chosen.or_else(usual).ok_or_else(|| {
            Failure::other("you have no home folder to save in. Set DRYFORK_HOME, or give --save")
        })?;
        let folder = home.join("saves").join(folder_name(world.id()));
        Ok(Self::new(folder.join("game").with_extension(ENDING), world, site))
    }

    /// Keeps games in the user's own file, and gives the one that is in it already.
    pub(crate) fn starting_with(
        path: &Path,
        world: &Arc<World>,
        site: Site,
    ) -> Result<(Self, Option<Session>), Failure> {
        let mut saves = Self::new(path.to_owned(), world, site);
        if !path.exists() {
            return Ok((saves, None));
        }
        let (kept, session) = saves.read(path);
        saves.playing = Some(kept);
        Ok((saves, Some(session.map_err(Failure::data)?)))
    }

    /// The file of the last game. Fails if its last keys could not be saved.
    pub(crate) fn finish(self) -> Result<Option<PathBuf>, Failure> {
        match self.trouble {
            Some(why) => Err(Failure::other(format!("the game is not saved. {why}"))),
            None => Ok(self.playing.map(|kept| kept.path)),
        }
    }

    fn read(&self, path: &Path) -> (Kept, Result<Session, String>) {
        let bytes = files::read(path, MAX_SAVE).map_err(|why| format!("it cannot be read: {why}"));
        let opened = bytes.clone().and_then(|bytes| {
            saves::open(&self.world, &bytes, self.site).map_err(|why| why.to_string())
        });
        let warning = opened.as_ref().ok().and_then(Opened::warning);
        let kept = Kept { path: path.to_owned(), bytes: bytes.unwrap_or_default(), warning };
        (
            kept,
            opened.map(|opened| opened.session).map_err(|why| format!("{}: {why}", path.display())),
        )
    }

    fn folder(&self) -> &Path {
        let parent = self.first.parent().filter(|parent| !parent.as_os_str().is_empty());
        parent.unwrap_or(Path::new("."))
    }

    fn numbered(&self, number: u32) -> PathBuf {
        let mut name = self.first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let ending = self.first.extension().unwrap_or_default();
        if number == 1 {
            self.first.clone()
        } else {
            self.first.with_file_name(name).with_added_extension(ending)
        }
    }

    /// Whether a file is one of the series that [`Self::numbered`] names.
    fn is_ours(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let number = stem.rsplit_once('-').and_then(|(_, number)| number.parse().ok());
        let is_numbered = |number| self.numbered(number).file_name() == path.file_name();
        path.is_file() && [1].into_iter().chain(number).any(is_numbered)
    }

    fn write(&mut self, bytes: Vec<u8>) -> Result<(), String> {
        // If another window has played on in this game, that file is now its own.
        let is_untouched =
            |kept: &&Kept| files::read(&kept.path, MAX_SAVE).is_ok_and(|now| now == kept.bytes);
        let own = self.playing.as_ref().filter(is_untouched).map(|kept| kept.path.clone());
        let free = || (1..).map(|number| self.numbered(number)).find(|path| !path.exists());
        let path = own.or_else(free).unwrap_or_default();
        dryfork_disk::create_folder(self.folder())
            .and_then(|()| dryfork_disk::write(&path, &bytes))
            .map_err(|why| why.to_string())?;
        self.playing = Some(Kept { path, bytes, warning: None });
        Ok(())
    }
}

impl Shelf for Saves {
    fn games(&mut self) -> Vec<Result<Session, String>> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut paths: Vec<_> =
            entries.map(|entry| entry.path()).filter(|path| self.is_ours(path)).collect();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        let (listed, games) = paths.iter().take(LISTED).map(|path| self.read(path)).unzip();
        self.listed = listed;
        games
    }

    fn choose(&mut self, game: Option<usize>) {
        self.playing = game.and_then(|index| self.listed.get(index).cloned());
        self.trouble = None;
    }

    fn warning(&self) -> Option<String> {
        self.playing.as_ref()?.warning.clone()
    }

    fn keep(&mut self, session: &Session) -> Result<(), String> {
        self.trouble = self.write(session.save()).err();
        self.trouble.clone().map_or(Ok(()), Err)
    }
}

/// A scenario chooses its own id, so only its letters and digits may reach a path.
fn folder_name(id: &str) -> String {
    let tame = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
    let name: String = id.to_lowercase().chars().take(60).map(tame).collect();
    if name.is_empty() { "untitled".into() } else { name }
}
