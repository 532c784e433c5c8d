//! The save format: one file for a whole session, the same bytes on every platform.
//! `spec/saves.md` has the layout.

mod history;
mod layout;
mod names;
mod plot;
mod report;
mod tactics;
mod translation;
mod version_1;

pub(super) use names::Names;
pub(super) use translation::Translation;

use super::{Drift, MAX_KEYS, Opened, Session, Stop};
use crate::{Game, Start, World, text};
use history::History;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use version_1::OldContents;

/// The largest save that is read.
pub const MAX_SAVE: usize = 2 * MAX_KEYS + MAX_CONTENTS;

/// A stop is copied many times as a save is replayed, so its size has a bound of its own.
const MAX_CONTENTS: usize = 256 << 10;

const MAGIC: &[u8] = b"DRYFSAVE";
const VERSION: u16 = 3;

const UNPROVED: &str = "This save is of an older kind, which has only numbers for its items and \
    skills. If the scenario has changed since, they may have been misread.";

/// Why a save or a link cannot be opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("this is not a saved Dry Fork game")]
    NotASave,
    #[error("this game was saved in format {0}, which needs a newer Dry Fork")]
    Newer(u16),
    #[error("this saved game is damaged: {0}")]
    Damaged(&'static str),
    #[error("this saved game is larger than the limit of {0}")]
    TooLarge(&'static str),
    #[error("this game was saved in the scenario \"{saved}\", and this is \"{current}\"")]
    OtherScenario { saved: String, current: String },
    #[error("this game was saved in another scenario, or in a version of it with other maps")]
    OtherMaps,
    #[error(
        "this game was saved in edition {saved} of its scenario, and this is edition {current}"
    )]
    OtherEdition { saved: u16, current: u16 },
    /// Names what the party carries, or the map that it is on.
    #[error("this game needs {0}, which the scenario no longer has")]
    Gone(String),
}

/// What a save says of where it was made.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The scenario's [id](World::id).
    pub scenario: String,
    pub edition: u16,
    /// A save of version 1 has only numbers, which mean nothing in an edited scenario.
    pub has_names: bool,
}

#[derive(Serialize, Deserialize)]
struct Header {
    scenario: String,
    edition: u16,
    /// The world's play checksum. In version 1, its layout.
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    seed: u32,
    create: bool,
    /// The game before the first key.
    first: layout::Stop,
    /// The game after the last. It is kept, though the keys imply it, so that no later change to
    /// the rules or the scenario can strand a save.
    last: layout::Stop,
    key_count: u32,
}

impl Session {
    /// The whole session as bytes, in any mode.
    pub fn save(&self) -> Vec<u8> {
        let (world, first) = (self.game.world(), &self.stops[0]);
        let stops = [(&first.play, &first.story), (&self.game.play, &self.story)];
        let header = Header {
            scenario: world.id().into(),
            edition: world.edition(),
            checksum: world.play_checksum(),
        };
        let [mut first, mut last] = stops.map(|(play, story)| layout::Stop::new(play, story));
        let more = (plot::counts_of([&mut first, &mut last]), tactics::of([&mut first, &mut last]));
        // A scenario that has no use for the newest version is saved as it always was.
        let version =
            if world.plot().counters.is_empty() && !world.is_tactical() { 2 } else { VERSION };
        let Start { seed, create } = self.start;
        let contents = Contents { seed, create, first, last, key_count: self.keys.len() as u32 };
        let parts = (header, contents, Names::of(world, &stops));
        let mut bytes = postcard::to_extend(&parts, [MAGIC, &version.to_le_bytes()].concat())
            .expect("a vector always has room");
        if version > 2 {
            bytes = postcard::to_extend(&more, bytes).expect("a vector always has room");
        }
        History::write(self, &mut bytes);
        bytes.extend(dryfork_formats::crc32(&bytes).to_le_bytes());
        bytes
    }

    /// The scenario and the edition that a save was made in, so that a host can fetch that one.
    pub fn origin_of(save: &[u8]) -> Result<Origin, SaveError> {
        let (version, Header { scenario, edition, .. }, _) = unwrap(save)?;
        Ok(Origin { scenario: text::abridged(&scenario), edition, has_names: version > 1 })
    }

    /// Opens what [`Self::save`] wrote, in that scenario or in an edited one. Show the player any
    /// [`Opened::warning`].
    pub fn load(world: Arc<World>, bytes: &[u8]) -> Result<Opened, SaveError> {
        let (version, header, body) = unwrap(bytes)?;
        if !is_same_name(&header.scenario, world.id()) {
            return Err(SaveError::OtherScenario {
                saved: text::excerpt(&header.scenario),
                current: world.id().into(),
            });
        }
        match version {
            1 => load_by_number(&world, &header, body),
            _ => load_by_name(&world, &header, body, version),
        }
    }
}

fn load_by_name(
    world: &Arc<World>,
    header: &Header,
    mut body: &[u8],
    version: u16,
) -> Result<Opened, SaveError> {
    let Contents { seed, create, mut first, mut last, key_count } = take(&mut body, MAX_CONTENTS)?;
    let names: Names = take(&mut body, MAX_SAVE)?;
    if version > 2 {
        plot::put_back([&mut first, &mut last], &take(&mut body, MAX_CONTENTS)?);
        tactics::put_back([&mut first, &mut last], take(&mut body, MAX_CONTENTS)?);
    }
    let mut history = History::read(body, key_count)?;
    let start = Start { seed, create };
    let translate = |stop: layout::Stop| {
        let mut translation = Translation::new(&names, header.checksum, world);
        let stop = translation.stop(stop.into_live().map_err(SaveError::Damaged)?);
        match translation.report.refusal() {
            Some(refusal) => Err(refusal),
            None => Ok((stop.reopen(world, start)?, translation)),
        }
    };
    let (last, translation) = translate(last)?;
    if translation.renumbers() {
        history.proofs = None;
    }
    let replayed = match translate(first) {
        Ok((first, _)) => history.replay(first, &last.game.play),
        Err(SaveError::Gone(_)) => Err(None),
        Err(damage) => return Err(damage),
    };

    let (report, has_keys) = (&translation.report, key_count > 0);
    let mut warnings = report.losses();
    // Keys that lead to the same game have done for themselves whatever the names could not.
    if replayed.is_err() || !has_keys || report.has_closed_mode {
        warnings.extend(report.side_effects());
    }
    Ok(opened(replayed, last, has_keys, warnings))
}

fn load_by_number(
    world: &Arc<World>,
    header: &Header,
    mut body: &[u8],
) -> Result<Opened, SaveError> {
    if header.checksum != world.identity.layout {
        return Err(match world.edition() {
            1 => SaveError::OtherMaps,
            current => SaveError::OtherEdition { saved: 1, current },
        });
    }
    let Contents { seed, create, first, last, key_count } =
        take::<OldContents>(&mut body, MAX_CONTENTS)?.migrate()?;
    let start = Start { seed, create };
    let reopen =
        |stop: layout::Stop| stop.into_live().map_err(SaveError::Damaged)?.reopen(world, start);
    let (first, last) = (reopen(first)?, reopen(last)?);
    let new_game = Game::new(world.clone(), start);
    // Only keys that go back to a new game can show that the numbers mean what they did.
    let has_sure_start = version_1::is_first_edition(world)
        || history::arrives_at(&new_game.play, &first.game.play, world);
    let replayed = History::read(body, key_count)?.replay(first, &last.game.play);
    let is_proved = has_sure_start && replayed.is_ok();
    let warnings = if is_proved { Vec::new() } else { vec![UNPROVED.into()] };
    Ok(opened(replayed, last, key_count > 0, warnings))
}

/// The replayed session, whose story is in today's prose. Failing that, `last` with no history.
fn opened(
    replayed: Result<Session, Option<Drift>>,
    last: Session,
    has_keys: bool,
    mut warnings: Vec<String>,
) -> Opened {
    let drift = match replayed {
        Ok(session) => return Opened { session, drift: None, warnings },
        Err(drift) => drift,
    };
    if has_keys {
        let why = drift.map_or("its keys no longer replay".into(), |drift| drift.to_string());
        warnings.push(format!("It plays on, but cannot be rewound, as {why}."));
    }
    Opened { session: last.without_history(), drift, warnings }
}

impl Stop {
    /// A session with no keys that begins here, if this is a game that play could reach.
    pub(super) fn reopen(self, world: &Arc<World>, start: Start) -> Result<Session, SaveError> {
        self.play.check(world).map_err(SaveError::Damaged)?;
        let game = Game::resume(world.clone(), self.play);
        Ok(Session::beginning_at(game, self.story.tidied(world), start))
    }
}

/// A set with no id goes by its title, so "My Game" and "my-game" are taken for one scenario.
fn is_same_name(one: &str, other: &str) -> bool {
    let folded = |byte: u8| if byte == b' ' { b'-' } else { byte.to_ascii_lowercase() };
    one.bytes().map(folded).eq(other.bytes().map(folded))
}

/// Checks the signature and the checksum. Gives the version, the header and what follows it.
fn unwrap(bytes: &[u8]) -> Result<(u16, Header, &[u8]), SaveError> {
    let cut_short = SaveError::Damaged("it is cut short");
    let Some(after_magic) = bytes.strip_prefix(MAGIC) else {
        let is_cut = !bytes.is_empty() && MAGIC.starts_with(bytes);
        return Err(if is_cut { cut_short } else { SaveError::NotASave });
    };
    let (&version, rest) = after_magic.split_first_chunk().ok_or(cut_short.clone())?;
    let version = u16::from_le_bytes(version);
    if version > VERSION {
        return Err(SaveError::Newer(version));
    }
    if bytes.len() > MAX_SAVE {
        return Err(SaveError::TooLarge("2,000,000 keys"));
    }
    let (mut body, &checksum) = rest.split_last_chunk().ok_or(cut_short)?;
    if dryfork_formats::crc32(&bytes[..bytes.len() - checksum.len()])
        != u32::from_le_bytes(checksum)
    {
        return Err(SaveError::Damaged("its checksum does not match"));
    }
    let header = match version {
        0 => return Err(SaveError::Damaged("it has no version")),
        1 => {
            let (scenario, checksum) = take(&mut body, MAX_CONTENTS)?;
            Header { scenario, edition: 1, checksum }
        }
        _ => take(&mut body, MAX_CONTENTS)?,
    };
    Ok((version, header, body))
}

/// Reads a value of up to `limit` bytes off the front of `bytes`.
fn take<T: DeserializeOwned>(bytes: &mut &[u8], limit: usize) -> Result<T, SaveError> {
    let head = &bytes[..bytes.len().min(limit)];
    let (value, unread) = postcard::take_from_bytes(head)
        .map_err(|_| SaveError::Damaged("its contents cannot be read"))?;
    *bytes = &bytes[head.len() - unread.len()..];
    Ok(value)
}
