//! What a path leads to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A path without its links and dots. Only its folder has to exist.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if let Ok(real) = path.canonicalize() {
            return Ok(real);
        }
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::NotFound)?;
        let folder = folder.canonicalize().map_err(|why| match why.kind() {
            io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
            _ => why,
        })?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether two paths lead to one place, by any kind of link.
pub fn is_same(one: &Path, other: &Path) -> bool {
    // The comparison opens both, and to open a pipe may be to wait for ever.
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    resolve(one).is_ok_and(|one| resolve(other).is_ok_and(|other| one == other))
}

/// Whether `path` is another name for the pipe or the file that standard output goes to.
pub fn is_standard_output(path: &Path) -> bool {
    streams(path)[0].is_some()
}

/// Standard output and standard error, each only if `path` is another name for it.
#[cfg(unix)]
pub(crate) fn streams(path: &Path) -> [Option<File>; 2] {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    [io::stdout().as_fd(), io::stderr().as_fd()].map(|stream| {
        let named = fs::metadata(path).ok()?;
        let file = File::from(stream.try_clone_to_owned().ok()?);
        let own = file.metadata().ok()?;
        ((own.dev(), own.ino()) == (named.dev(), named.ino())).then_some(file)
    })
}

#[cfg(not(unix))]
pub(crate) fn streams(_: &Path) -> [Option<File>; 2] {
    [None, None]
}
