//! The save format: one file for a whole session, the same bytes on every platform.
//! `spec/saves.md` has the layout.

use super::{Drift, MAX_KEYS, Opened, Session, Stop};
use crate::world::Identity;
use crate::{Game, Key, Start, World, text};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The largest save that is read.
pub const MAX_SAVE: usize = 2 * MAX_KEYS + MAX_CONTENTS;

/// A stop is copied many times as a save is replayed, so its size has a bound of its own.
const MAX_CONTENTS: usize = 256 << 10;

/// One key of a fight can give hundreds of events, so the number of keys is no bound on the work.
const MAX_REPLAYED_EVENTS: usize = 5_000_000;

/// A save has a proof for each of this many latest keys, and one for each `STRIDE` keys before them.
/// That halves a long game's autosave.
const PROVED_IN_FULL: usize = 16_384;
const STRIDE: usize = 64;

const MAGIC: &[u8] = b"DRYFSAVE";
const VERSION: u16 = 1;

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
}

#[derive(Serialize, Deserialize)]
struct Contents {
    identity: Identity,
    start: Start,
    /// The game before the first key.
    first: Stop,
    /// The game after the last. It is kept, though the keys imply it, so that no later change to
    /// the rules or the scenario's figures can strand a save.
    last: Stop,
    key_count: u32,
}

impl Session {
    /// The whole session as bytes, in any mode.
    pub fn save(&self) -> Vec<u8> {
        let first = &self.stops[0];
        let contents = Contents {
            identity: self.game.world().identity.clone(),
            start: self.start,
            first: Stop { play: first.play.clone(), story: first.story.abridged() },
            last: Stop { play: self.game.play.clone(), story: self.story.abridged() },
            key_count: self.keys.len() as u32,
        };
        let header = [MAGIC, &VERSION.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(&contents, header).expect("a vector always has room");
        bytes.reserve_exact(2 * self.keys.len() + size_of::<u32>());
        // Eight at a time, as a build for size would otherwise make a call for every key.
        let (eights, rest) = self.keys.as_chunks();
        let at = bytes.len();
        bytes.resize(at + 8 * eights.len(), 0);
        for (codes, &[a, b, c, d, e, f, g, h]) in
            bytes[at..].as_chunks_mut().0.iter_mut().zip(eights)
        {
            *codes = [a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0];
        }
        bytes.extend(rest.iter().map(|key| key.0));
        let (early, late) = self.proofs.split_at(STRIDE * strides_in(self.keys.len()));
        bytes.extend(early.as_chunks::<STRIDE>().0.iter().map(|stride| stride[STRIDE - 1]));
        bytes.extend_from_slice(late);
        bytes.extend(dryfork_formats::crc32(&bytes).to_le_bytes());
        bytes
    }

    /// Opens what [`Self::save`] wrote.
    pub fn load(world: Arc<World>, bytes: &[u8]) -> Result<Opened, SaveError> {
        let (Contents { identity, start, first, last, key_count }, history) = unwrap(bytes)?;
        if !is_same_name(&identity.name, world.id()) {
            return Err(SaveError::OtherScenario {
                saved: text::excerpt(&identity.name),
                current: world.id().into(),
            });
        }
        if identity.layout != world.identity.layout {
            return Err(SaveError::OtherMaps);
        }
        let (first, last) = (first.reopen(&world, start)?, last.reopen(&world, start)?);
        let (keys, proofs) = history
            .split_at_checked(key_count as usize)
            .filter(|(keys, proofs)| {
                keys.len() == proofs.len() + (STRIDE - 1) * strides_in(keys.len())
            })
            .ok_or(SaveError::Damaged("its list of keys has the wrong length"))?;
        let keys: Option<Vec<Key>> = keys.iter().map(|&code| Key::from_code(code)).collect();
        let keys = keys.ok_or(SaveError::Damaged("it has a key that does not exist"))?;
        Ok(first.retrace(&keys, proofs, last))
    }

    /// Plays a save's keys, to give `last` its history back. Failing that, `last` goes without.
    fn retrace(mut self, keys: &[Key], proofs: &[u8], last: Self) -> Opened {
        let mut events = 0;
        let (early, mut proofs) = (STRIDE * strides_in(keys.len()), proofs.iter());
        for (index, &key) in keys.iter().enumerate() {
            events += self.press(key).len();
            let number = index + 1;
            let is_proved = number > early || number % STRIDE == 0;
            let drift =
                (is_proved && self.proofs.last() != proofs.next()).then_some(Drift { number, key });
            if drift.is_some() || events > MAX_REPLAYED_EVENTS {
                let story = last.story.without_history();
                return Opened { session: Self::beginning_at(last.game, story, last.start), drift };
            }
        }
        // The replayed story is kept, as it is in today's prose.
        Opened { session: Self { game: last.game, ..self }, drift: None }
    }
}

/// How many strides of a history have one proof each.
fn strides_in(key_count: usize) -> usize {
    key_count.saturating_sub(PROVED_IN_FULL) / STRIDE
}

impl Stop {
    /// A session with no keys that begins here, if this is a game that play could reach.
    fn reopen(self, world: &Arc<World>, start: Start) -> Result<Session, SaveError> {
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

/// Checks the header and the checksum. Gives the contents, and the bytes of the history.
fn unwrap(bytes: &[u8]) -> Result<(Contents, &[u8]), SaveError> {
    let cut_short = SaveError::Damaged("it is cut short");
    let Some(after_magic) = bytes.strip_prefix(MAGIC) else {
        return Err(if !bytes.is_empty() && MAGIC.starts_with(bytes) {
            cut_short
        } else {
            SaveError::NotASave
        });
    };
    let (version, rest) = after_magic.split_first_chunk().ok_or(cut_short.clone())?;
    if u16::from_le_bytes(*version) > VERSION {
        return Err(SaveError::Newer(u16::from_le_bytes(*version)));
    }
    if bytes.len() > MAX_SAVE {
        return Err(SaveError::TooLarge("2,000,000 keys"));
    }
    let (body, checksum) = rest.split_last_chunk().ok_or(cut_short)?;
    if dryfork_formats::crc32(&bytes[..bytes.len() - checksum.len()])
        != u32::from_le_bytes(*checksum)
    {
        return Err(SaveError::Damaged("its checksum does not match"));
    }
    let head = &body[..body.len().min(MAX_CONTENTS)];
    let (contents, unread): (Contents, _) = postcard::take_from_bytes(head)
        .map_err(|_| SaveError::Damaged("its contents cannot be read"))?;
    if contents.key_count as usize > MAX_KEYS {
        return Err(SaveError::TooLarge("2,000,000 keys"));
    }
    Ok((contents, &body[head.len() - unread.len()..]))
}
