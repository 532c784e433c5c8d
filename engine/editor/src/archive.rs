//! A project as one thing to carry: a zip, or the end of a link. `spec/studio.md` has both.

use std::io::{Cursor, Read, Write};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use dryfork_compiler::SOURCE_INDEX;
use dryfork_core::session::MAX_LINK;
use dryfork_core::text::plain;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::too_large;
use crate::{Files, MAX_FILE, MAX_FILES, MAX_PROJECT, Refusal, refuse};

/// Room for a project, and for the git repository that people zip along with it.
pub const MAX_ZIP: usize = 4 * MAX_PROJECT;
const MAX_ENTRIES: usize = 10 * MAX_FILES;

const LINK_VERSION: u8 = 1;
const MAX_UNPACKED_LINK: u64 = 4 << 20;

/// The same files always give the same bytes.
pub fn zipped<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<Vec<u8>, Refusal> {
    let write = || -> zip::result::ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::DEFAULT.unix_permissions(0o644))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().or_else(|why| refuse(format!("the zip cannot be written: {why}")))
}

/// The project in a zip: the folder with the uppermost `scenario.toml`, or else all of it. Hidden
/// files are passed over, and a name that leads outside refuses the whole zip.
pub fn unzipped(bytes: &[u8]) -> Result<Files, Refusal> {
    let damaged = |why: &dyn ToString| {
        Refusal(format!("it is not a zip, or is damaged: {}", plain(&why.to_string())))
    };
    if bytes.len() > MAX_ZIP {
        return Err(too_large("it"));
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|why| damaged(&why))?;
    if zip.len() > MAX_ENTRIES {
        return Err(too_large("it"));
    }
    let mut names = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|why| damaged(&why))?;
        // Windows' own tools have written the separator either way.
        let name = entry.name().map_err(|why| damaged(&why))?.replace('\\', "/");
        let name = name.trim_start_matches("./").to_owned();
        if entry.is_symlink() || name.starts_with('/') || name.split('/').any(|part| part == "..") {
            return refuse(format!("its file \"{}\" leads outside the project", plain(&name)));
        }
        let is_hidden = name.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        names.extend(
            (!is_hidden && !name.ends_with('/') && !name.is_empty()).then_some((index, name)),
        );
    }
    let top = top_folder(names.iter().map(|(_, name)| name.as_str()));
    let mut files = Files::default();
    for (index, name) in &names {
        let Some(name) = name.strip_prefix(top) else { continue };
        let entry = zip.by_index(*index).map_err(|why| damaged(&why))?;
        // The size that it declares may be a lie.
        let mut bytes = Vec::new();
        entry.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes).map_err(|why| damaged(&why))?;
        files.insert(name, bytes)?;
    }
    if files.iter().next().is_none() { refuse("it has no files in it") } else { Ok(files) }
}

/// With its closing slash, unless it is the top itself.
fn top_folder<'a>(names: impl Iterator<Item = &'a str>) -> &'a str {
    let parts = names.map(|name| name.split_at(name.rfind('/').map_or(0, |slash| slash + 1)));
    let folders = parts.filter(|(_, file)| file.eq_ignore_ascii_case(SOURCE_INDEX)).map(|it| it.0);
    folders.min_by_key(|folder| folder.matches('/').count()).unwrap_or_default()
}

/// The files that the compiler reads, in letters, digits, `-` and `_`.
pub fn link(files: &Files) -> Result<String, Refusal> {
    let wanted = dryfork_compiler::files_wanted(&files.sources());
    let is_wanted = |name: &str| {
        wanted
            .iter()
            .map(String::as_str)
            .chain([SOURCE_INDEX])
            .any(|it| it.eq_ignore_ascii_case(name))
    };
    let list: Vec<_> = files.iter().filter(|(name, _)| is_wanted(name)).collect();
    let unpacked = postcard::to_allocvec(&list).unwrap_or_default();
    let mut bytes = vec![LINK_VERSION];
    let is_packed = unpacked.len() as u64 <= MAX_UNPACKED_LINK
        && ZlibEncoder::new(&*unpacked, Compression::best()).read_to_end(&mut bytes).is_ok();
    let link = URL_SAFE_NO_PAD.encode(bytes);
    if !is_packed || link.len() > MAX_LINK {
        return refuse(
            "this game is too large for a link, which has up to 60,000 characters. Share it as a page",
        );
    }
    Ok(link)
}

pub fn from_link(link: &str) -> Result<Files, Refusal> {
    let cut_short = || Refusal("the link was cut short or changed. Ask for it again".into());
    // Chat programs take the full stop or the bracket after a link for a part of it.
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    let link = link.split(is_foreign).next().filter(|link| link.len() <= MAX_LINK);
    let bytes = link.and_then(|link| URL_SAFE_NO_PAD.decode(link).ok()).ok_or_else(cut_short)?;
    let packed = match bytes.split_first().ok_or_else(cut_short)? {
        (&LINK_VERSION, packed) => packed,
        _ => return refuse("this link needs a newer Dry Fork"),
    };
    let mut unpacked = Vec::new();
    ZlibDecoder::new(packed)
        .take(MAX_UNPACKED_LINK)
        .read_to_end(&mut unpacked)
        .map_err(|_| cut_short())?;
    let list: Vec<(&str, &[u8])> = postcard::from_bytes(&unpacked).map_err(|_| cut_short())?;
    let mut files = Files::default();
    for (name, bytes) in list.into_iter().take(MAX_FILES + 1) {
        files.insert(name, bytes)?;
    }
    Ok(files)
}
