//! Writing a compiled set into a folder: all of its files, or none.

use std::path::Path;

use dryfork_compiler::compiled_file_names;
use dryfork_compiler::limits::MAX_FILE;
use dryfork_disk::Batch;
use dryfork_formats::{FileSet, seal};

use crate::Error;
use crate::folder::{self, Folder, spellings};

/// Writes `files` into the folder `out`, which need not exist. They replace a compiled set that is
/// as we wrote it, and other files are left alone. After an error the folder is as it was.
pub fn install(files: &FileSet, out: &Path) -> Result<(), Error> {
    install_named(files, compiled_file_names(), out)
}

/// The same, where `names` are all the files that the set may have.
pub(crate) fn install_named(
    files: &FileSet,
    names: impl Iterator<Item = &'static str> + Clone,
    out: &Path,
) -> Result<(), Error> {
    if out.is_dir()
        && let Some(name) = Folder::new(out).index()?
    {
        let why =
            format!("this folder holds a source ({name}). Name another for the compiled files");
        return Err(Error::write(out, why));
    }
    let mut batch = Batch::new(out, "compile")?;
    if out.is_dir() {
        replace_old_set(&mut batch, names.clone(), out)?;
    }
    // A pack may hold any name, and only ours are known to stay inside the folder.
    let mut new: Vec<_> = names.filter_map(|name| Some((name, files.get(name)?))).collect();
    // With the hashes there first, a part of the set never opens.
    new.sort_by_key(|&(name, _)| name != seal::FILE);
    new.iter().try_for_each(|(name, bytes)| batch.add(name, bytes))?;
    let sealed = seal::unchanged(files);
    let is_sealed = new.iter().all(|(name, _)| sealed.contains(name));
    Ok(if is_sealed { batch.without_ledger() } else { batch }.finish()?)
}

/// Any file with one of these names would be read as a part of the new set, so each must go. Those
/// that match the folder's own list of hashes are ours.
fn replace_old_set(
    batch: &mut Batch,
    names: impl Iterator<Item = &'static str>,
    out: &Path,
) -> Result<(), Error> {
    let (mut old, mut found) = (FileSet::default(), Vec::new());
    for name in names {
        for path in spellings(out, name)? {
            let spelling = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            batch.displace(&spelling);
            if old.get(name).is_none()
                && let Ok(bytes) = folder::read_file(&path, MAX_FILE)
            {
                old.insert(name, bytes);
                found.push((name, spelling));
            }
        }
    }
    let ours = seal::unchanged(&old);
    for (_, spelling) in found.iter().filter(|(name, _)| ours.contains(name)) {
        batch.claim(spelling);
    }
    Ok(())
}
