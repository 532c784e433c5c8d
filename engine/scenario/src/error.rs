//! Why a scenario cannot be opened or written.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use dryfork_compiler::{Code, Diagnostic};

/// Each names the file, and the place if there is one.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file cannot be read, or does not hold what it should.
    #[error("{}: {why}", path.display())]
    Read { path: PathBuf, code: Code, why: String },
    /// A pack is damaged.
    #[error(transparent)]
    Pack(#[from] dryfork_formats::Error),
    /// A source has mistakes.
    #[error("{}", render(errors, folder))]
    Compile { folder: PathBuf, errors: Vec<Diagnostic> },
    /// What was read is sound, and something could not or must not be written.
    #[error("{0}")]
    Write(String),
}

impl Error {
    pub(crate) fn read(code: Code, path: &Path, why: impl Display) -> Self {
        Self::Read { path: path.to_owned(), code, why: why.to_string() }
    }

    pub(crate) fn in_file(path: &Path, why: impl Display) -> Self {
        Self::read(Code::UnreadableFile, path, why)
    }

    pub(crate) fn write(path: &Path, why: impl Display) -> Self {
        Self::Write(format!("{}: {why}", path.display()))
    }

    /// The same as diagnostics, with each file named from `folder`.
    pub fn diagnostics(&self, folder: &Path) -> Vec<Diagnostic> {
        match self {
            Self::Compile { errors, .. } => errors.clone(),
            Self::Read { path, code, why } => {
                vec![Diagnostic::in_file(*code, &crate::folder::name_from(folder, path), why)]
            }
            _ => vec![Diagnostic::error(Code::BadData, self.to_string())],
        }
    }
}

impl From<dryfork_disk::Error> for Error {
    fn from(error: dryfork_disk::Error) -> Self {
        Self::Write(error.to_string())
    }
}

fn render(errors: &[Diagnostic], folder: &Path) -> String {
    if let [only] = errors
        && only.is_about_whole_file()
    {
        return only.render_without_severity(folder);
    }
    let errors: Vec<_> = errors.iter().map(|error| error.render(folder)).collect();
    format!("the scenario cannot be compiled:\n\n{}", errors.join("\n\n"))
}
