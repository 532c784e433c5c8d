//! A set of files whose names we choose. They take the place of our own earlier output, and of
//! nothing else.
//!
//! A file is ours if a ledger lists it as it is now, or if it already holds what would be written.
//! Before the first file moves, the old and the new are all listed in the temporary folder. So whatever
//! mixture a kill leaves, the next run knows each file of it, and finishes the work.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::{fs, io};

use crate::Error;
use crate::ledger::{Checksum, Entry, Ledger};
use crate::scratch::{self, CLAIMS, TempFolder};

/// Where in the temporary folder the new files are, laid out as they will be.
const NEW: &str = "new";

pub struct Batch {
    folder: PathBuf,
    command: &'static str,
    temp_folder: TempFolder,
    /// Whether the temporary folder is beside the folder, which is yet to be made.
    is_new: bool,
    /// In the order in which they will arrive.
    added: Mutex<Vec<Entry>>,
    ours: Ledger,
    displaced: BTreeSet<String>,
    keeps_ledger: bool,
    prunes: bool,
}

impl Batch {
    /// Begins a set for `folder`, which need not exist. Each `command` has a ledger of its own
    /// there, `.dryfork.COMMAND`.
    pub fn new(folder: &Path, command: &'static str) -> Result<Self, Error> {
        if folder.exists() && !folder.is_dir() {
            return Err(Error::new(folder, "this is a file. Name a folder"));
        }
        let is_new = !folder.exists();
        let temp_folder = || {
            let whole = std::path::absolute(folder)?;
            let parent = whole.parent().filter(|_| is_new).unwrap_or(&whole);
            fs::create_dir_all(parent)?;
            let temp_folder = TempFolder::new_in(parent)?;
            fs::create_dir(temp_folder.path().join(NEW))?;
            Ok(temp_folder)
        };
        let mut batch = Self {
            folder: folder.to_owned(),
            command,
            temp_folder: temp_folder().map_err(|why| Error::unwritable(folder, why))?,
            is_new,
            added: Mutex::default(),
            ours: Ledger::default(),
            displaced: BTreeSet::new(),
            keeps_ledger: true,
            prunes: false,
        };
        let ledger = batch.ledger_name();
        let lists = batch.unfinished().chain([folder.join(&ledger)]);
        batch.ours.0 =
            lists.filter_map(|path| Ledger::read(&path)).flat_map(|list| list.0).collect();
        if Ledger::read(&folder.join(&ledger)).is_some() {
            batch.claim(&ledger);
        }
        Ok(batch)
    }

    /// Leaves no ledger, for a set that has its own list, or that is never written twice.
    pub fn without_ledger(self) -> Self {
        Self { keeps_ledger: false, ..self }
    }

    /// Also removes our earlier files from each inner folder that this set writes in.
    pub fn pruning(self) -> Self {
        Self { prunes: true, ..self }
    }

    /// Whether an earlier run, even a killed one, wrote a file or a folder of this name.
    pub fn has_written(&self, name: &Path) -> bool {
        self.ours.0.iter().any(|(own, _)| Path::new(own).starts_with(name))
    }

    /// Counts the file that is now called `name` as ours, on the caller's own evidence.
    pub fn claim(&mut self, name: &str) {
        let found = self.found(name).ok().flatten();
        self.ours.0.extend(found.map(|checksum| (name.to_owned(), checksum)));
    }

    /// Says that whatever is called `name` cannot stay beside this set.
    pub fn displace(&mut self, name: &str) {
        self.displaced.insert(name.to_owned());
    }

    /// Adds a file, with `/` between the folders of its name. Many threads may do so at once.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.temp_folder.path().join(NEW).join(name);
        in_its_folder(&path, || fs::write(&path, bytes))
            .map_err(|why| Error::unwritable(&self.folder.join(name), why))?;
        self.added().push((name.into(), Checksum::of(bytes)));
        Ok(())
    }

    /// Puts the files in their places. After an error the folder is as it was.
    pub fn finish(self) -> Result<(), Error> {
        move_all(&self.plan()?).map_err(|why| Error::unwritable(&self.folder, why))?;
        for (name, _) in &self.ours.0 {
            let folders = Path::new(name).ancestors().skip(1).filter(|one| *one != Path::new(""));
            if self.found(name).is_ok_and(|found| found.is_none()) {
                // Only an empty one goes.
                for folder in folders {
                    _ = fs::remove_dir(self.folder.join(folder));
                }
            }
        }
        for claims in self.unfinished() {
            _ = fs::remove_file(claims);
        }
        scratch::sweep(&self.folder);
        Ok(())
    }

    /// Writes the lists, and gives the moves that remain to be made.
    fn plan(&self) -> Result<Vec<(PathBuf, PathBuf)>, Error> {
        let (mut stale, kept) = self.earlier();
        if self.keeps_ledger || !kept.is_empty() {
            let ledger = Ledger(self.added().iter().chain(&kept).cloned().collect());
            self.add(&self.ledger_name(), ledger.to_text().as_bytes())?;
            stale.retain(|(name, _)| *name != self.ledger_name());
        }
        let (temp_folder, added) = (self.temp_folder.path(), self.added());
        if self.is_new {
            return Ok(vec![(temp_folder.join(NEW), self.folder.clone())]);
        }
        let leaving = [self.in_the_way(&added)?, stale].concat();
        let claims = Ledger(leaving.iter().chain(&*added).chain(&kept).cloned().collect());
        fs::write(temp_folder.join(self.claims_name()), claims.to_text())
            .map_err(|why| Error::unwritable(&self.folder, why))?;

        // All the old go before any new one comes, so the two are never mixed. The first file to
        // come is the last to go, so a list of hashes is there for as long as any file is.
        let aside = leaving.iter().rev().enumerate();
        let aside = aside.map(|(index, (name, _))| {
            (self.folder.join(name), temp_folder.join(index.to_string()))
        });
        let arriving = added
            .iter()
            .map(|(name, _)| (temp_folder.join(NEW).join(name), self.folder.join(name)));
        Ok(aside.chain(arriving).collect())
    }

    fn added(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.added.lock().expect("nothing panics while it is locked")
    }

    /// Our unchanged files that are not in the way: those that go, and those that stay.
    fn earlier(&self) -> (Vec<Entry>, Vec<Entry>) {
        let added = self.added();
        let names: BTreeSet<_> =
            added.iter().map(|(name, _)| name).chain(&self.displaced).collect();
        let top = |name: &str| name.split_once('/').map(|(folder, _)| folder.to_owned());
        let pruned: BTreeSet<_> =
            names.iter().filter(|_| self.prunes).filter_map(|name| top(name)).collect();
        let is_apart = |(name, checksum): &&Entry| {
            !names.contains(name) && self.found(name).ok().flatten() == Some(*checksum)
        };
        self.ours.0.iter().filter(is_apart).cloned().partition(|(name, _)| {
            *name == self.ledger_name() || top(name).is_some_and(|folder| pruned.contains(&folder))
        })
    }

    /// The files that must make way. Fails if one of them is not ours.
    fn in_the_way(&self, added: &[Entry]) -> Result<Vec<Entry>, Error> {
        // Some file systems give one file under every spelling of its name.
        let key = |name: &str, checksum| (name.to_lowercase(), checksum);
        let known = self.ours.0.iter().chain(added);
        let known: BTreeSet<_> = known.map(|(name, checksum)| key(name, *checksum)).collect();
        let (mut leaving, mut seen) = (Vec::new(), BTreeSet::new());
        for name in added.iter().map(|(name, _)| name).chain(&self.displaced) {
            if seen.insert(name)
                && let Some(checksum) = self.found(name)?
            {
                if !known.contains(&key(name, checksum)) {
                    return Err(self.refusal(name));
                }
                leaving.push((name.clone(), checksum));
            }
        }
        Ok(leaving)
    }

    /// What is called `name` now. Fails for what we never write: a link, a pipe, a folder in the
    /// place of a file, or a file in the place of a folder.
    fn found(&self, name: &str) -> Result<Option<Checksum>, Error> {
        let (mut path, whole) = (self.folder.clone(), self.folder.join(name));
        for part in Path::new(name) {
            path.push(part);
            let is_last = path == whole;
            match fs::symlink_metadata(&path) {
                Ok(found) if is_last && found.is_file() || !is_last && found.is_dir() => {}
                Ok(_) => {
                    let kind = if is_last { "file" } else { "folder" };
                    let why = format!(
                        "an ordinary {kind} must go here. Move this away, or name another folder"
                    );
                    return Err(Error::new(&path, why));
                }
                Err(why) if why.kind() == io::ErrorKind::NotFound => return Ok(None),
                Err(why) => return Err(Error::unwritable(&path, why)),
            }
        }
        Checksum::of_file(&path).map(Some).map_err(|why| Error::unwritable(&path, why))
    }

    fn refusal(&self, name: &str) -> Error {
        let why = format!(
            "{name} is there already, and is not known to be as `dryfork {}` wrote it. \
             Nothing was changed. Move it away, or name another folder",
            self.command.replace('-', " ")
        );
        Error::new(&self.folder, why)
    }

    fn ledger_name(&self) -> String {
        format!(".dryfork.{}", self.command)
    }

    fn claims_name(&self) -> String {
        format!("{CLAIMS}{}", self.command)
    }

    /// The lists of the runs of this command that have begun to move files.
    fn unfinished(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let name = self.claims_name();
        scratch::all_in(&self.folder)
            .map(move |temp_folder| temp_folder.join(&name))
            .filter(|path| path.is_file())
    }
}

/// Makes the folder of `path` only if it turns out to be missing, as most files share theirs.
fn in_its_folder(path: &Path, make: impl Fn() -> io::Result<()>) -> io::Result<()> {
    make().or_else(|why| match path.parent() {
        Some(folder) if why.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder).and_then(|()| make())
        }
        _ => Err(why),
    })
}

/// Makes every move, or undoes those that it made.
fn move_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    let mut done = Vec::new();
    for (from, to) in moves {
        match in_its_folder(to, || fs::rename(from, to)) {
            Ok(()) => done.push((from, to)),
            // It has gone already, under another spelling of its name.
            Err(_) if done.iter().any(|(gone, _)| gone.as_os_str().eq_ignore_ascii_case(from)) => {}
            Err(why) => {
                done.iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
                return Err(why);
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
