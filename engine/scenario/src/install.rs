//! Writing files that belong together: all of them, or none.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dryfork_formats::{FileSet, seal};

use crate::folder::{Folder, spellings};
use crate::{Error, compile, published, source};

/// Writes `files` into the folder `out`, which need not exist. They replace any compiled set that
/// is there, and other files are left alone. After an error the folder is as it was.
pub fn install(files: &FileSet, out: &Path) -> Result<(), Error> {
    install_named(files, compile::file_names(), out)
}

/// The same, where `names` are all the files that the set may have.
pub(crate) fn install_named(
    files: &FileSet,
    names: impl Iterator<Item = &'static str> + Clone,
    out: &Path,
) -> Result<(), Error> {
    let unwritable = |why| Error::of_writing(out, format!("it cannot be written: {why}"));
    // A pack may hold any name, and only ours are known to stay inside the folder.
    let files = names.clone().filter_map(|name| Some((name, files.get(name)?)));
    if !out.exists() {
        return create(files, out).map_err(unwritable);
    }
    if !out.is_dir() {
        return Err(Error::of_writing(out, "this is a file. Name a folder for the compiled files"));
    }
    for name in [source::FILE, published::FILE] {
        if Folder::new(out).holds(name)? {
            return Err(Error::of_writing(
                out,
                format!("this folder holds a source ({name}). Name another for the compiled files"),
            ));
        }
    }
    let mut old = Vec::new();
    for name in names {
        old.extend(spellings(out, name)?);
    }
    if let Some(folder) = old.iter().find(|path| path.is_dir()) {
        return Err(Error::of_writing(
            folder,
            "this folder is where a compiled file must go. Move it away",
        ));
    }
    replace(files, &old, out).map_err(unwritable)
}

/// Writes some files, and any folders that they need. None takes its place until all are written.
pub(crate) fn write_together(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Error> {
    let unwritable = |path, why| Error::of_writing(path, format!("it cannot be written: {why}"));
    let staged = files
        .iter()
        .map(|(path, bytes)| stage_file(path, bytes).map_err(|why| unwritable(path, why)));
    for ((file, target), (path, _)) in staged.collect::<Result<Vec<_>, _>>()?.into_iter().zip(files)
    {
        file.persist(target).map_err(|why| unwritable(path, why.error))?;
    }
    Ok(())
}

/// Writes `bytes` beside the file that `path` leads to, and gives both.
fn stage_file(path: &Path, bytes: &[u8]) -> io::Result<(tempfile::TempPath, PathBuf)> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if target.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new()
        .prefix(".dryfork-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(&target) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    Ok((file.into_temp_path(), target))
}

fn stage_in(folder: &Path) -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix(".dryfork-").tempdir_in(folder)
}

fn write_all<'a>(
    mut files: impl Iterator<Item = (&'a str, &'a [u8])>,
    folder: &Path,
) -> io::Result<()> {
    fs::create_dir(folder)?;
    files.try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}

fn create<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>, out: &Path) -> io::Result<()> {
    let out = std::path::absolute(out)?;
    let parent = out.parent().unwrap_or(&out);
    fs::create_dir_all(parent)?;
    let stage = stage_in(parent)?;
    let new = stage.path().join("new");
    write_all(files, &new)?;
    fs::rename(new, &out)
}

fn replace<'a>(
    files: impl Iterator<Item = (&'a str, &'a [u8])> + Clone,
    old: &[PathBuf],
    out: &Path,
) -> io::Result<()> {
    let stage = stage_in(out)?;
    let new = stage.path().join("new");
    write_all(files.clone(), &new)?;

    let leaving = old
        .iter()
        .enumerate()
        .map(|(index, path)| (path.clone(), stage.path().join(index.to_string())));
    let arriving = files.map(|(name, _)| (new.join(name), out.join(name)));
    let mut moves: Vec<_> = leaving.chain(arriving).collect();
    // The hashes change first, so that even a power cut cannot leave a mixture that opens.
    moves.sort_by_key(|(from, _)| {
        !from.file_name().is_some_and(|name| name.eq_ignore_ascii_case(seal::FILE))
    });
    rename_all(&moves)
}

/// Makes every move, or undoes those that it made.
fn rename_all(moves: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_move_undoes_the_others() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("old"), "kept").unwrap();
        let moves = [(path("old"), path("aside")), (path("missing"), path("old"))];
        assert!(rename_all(&moves).is_err());
        assert_eq!(fs::read_to_string(path("old")).unwrap(), "kept");
        assert!(!path("aside").exists());
    }
}
