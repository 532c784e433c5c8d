//! Writing and loading speak of the compiled files, and an author needs to hear of their own.

use std::collections::BTreeMap;
use std::fmt::Display;

use dryfork_core::{LocatedError, Part};

use crate::outline::Outline;
use crate::{Code, Diagnostic};

/// Why the formats cannot hold a scenario, or the loader refuses it.
pub(crate) struct Rejection {
    pub(crate) why: String,
    pub(crate) part: Option<Part>,
    /// Whether the part is a map whose texts and people leave no room.
    pub(crate) is_too_large: bool,
}

/// Which file of the published JSON each part came from. They are empty for a TOML source.
#[derive(Default)]
pub(crate) struct Origins {
    pub(crate) maps: BTreeMap<u8, String>,
    pub(crate) hooks: String,
    pub(crate) start: String,
    pub(crate) party: String,
}

impl<E: std::error::Error> From<E> for Rejection {
    fn from(error: E) -> Self {
        Self::of(None, error)
    }
}

impl Rejection {
    pub(crate) fn of(part: impl Into<Option<Part>>, why: impl Display) -> Self {
        Self { why: why.to_string(), part: part.into(), is_too_large: false }
    }

    pub(crate) fn of_loading(located: LocatedError) -> Self {
        Self::of(located.part, located.error)
    }

    pub(crate) fn blame(self, outline: &Outline, origins: &Origins) -> Diagnostic {
        self.in_drawn_map(outline).unwrap_or_else(|| {
            let file = match self.part {
                Some(Part::Map(location) | Part::LongChain(location)) => {
                    origins.maps.get(&location)
                }
                Some(Part::Hooks(_)) => Some(&origins.hooks),
                Some(Part::Start) => Some(&origins.start),
                Some(Part::Party) => Some(&origins.party),
                _ => None,
            };
            Diagnostic::in_file(Code::BadData, file.map_or("", String::as_str), self.why)
        })
    }

    fn in_drawn_map(&self, outline: &Outline) -> Option<Diagnostic> {
        let part = self.part?;
        let (Part::Map(location) | Part::LongChain(location) | Part::Hooks(location)) = part else {
            return None;
        };
        let name = Some(outline.maps.get(usize::from(location))?.name.clone());
        Some(if matches!(part, Part::LongChain(_)) {
            Diagnostic::error(Code::OverLimit, "a cell of this map changes too many times")
                .at(name, "with `then`, the limit is 64 states to a cell")
        } else if self.is_too_large {
            Diagnostic::error(
                Code::OverLimit,
                "this map is too large: the 1988 formats give each map 64 KiB",
            )
            .at(name, "move long texts to story.toml, and say them as { paragraph = \"name\" }")
            .at(None, "each person on it takes 258 bytes, so a crowd may need a second map")
        } else {
            Diagnostic::error(Code::BadData, &self.why).at(name, "in this map")
        })
    }
}
