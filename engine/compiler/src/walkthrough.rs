//! Reading a source's walkthrough: the script of keys that wins its game.

use std::sync::Arc;

use dryfork_core::Script;

use crate::span::{File, Spot};
use crate::{Code, Diagnostic};

/// What becomes of a source whose walkthrough cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Walkthrough {
    /// It is refused.
    Checked,
    /// It compiles without the walkthrough, and with a warning.
    Optional,
}

impl Walkthrough {
    /// Turns an error in reading the walkthrough into a warning, if it is optional.
    pub(crate) fn downgrade_error(
        self,
        read: Result<(), Diagnostic>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let (Err(error), Self::Optional) = (&read, self) else { return read };
        let help = "the walkthrough is left out until it is mended";
        warnings.push(error.clone().into_warning().at(None, help));
        Ok(())
    }
}

pub(crate) fn parse(file: &Arc<File>) -> Result<Script, Diagnostic> {
    Script::parse(&file.path, file.text.as_bytes()).map_err(|error| {
        let spot = Spot::word_at(file, error.line, error.column);
        Diagnostic::error(Code::BadWalkthrough, "the walkthrough cannot be read")
            .at(Some(spot), error.problem)
    })
}
