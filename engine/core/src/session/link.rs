//! A game as a short piece of text for an address: its seed and its keys, and no snapshot.
//! `spec/saves.md` has the layout.

use super::{Drift, Opened, SaveError, Session};
use crate::{Game, Key, Start, World};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::sync::Arc;

/// The most characters in a link.
pub const MAX_LINK: usize = 60_000;

/// The most keys in a link. Runs are so short to write that the length is no bound on them.
const MAX_LINK_KEYS: usize = 500_000;

/// Version 2 adds the edition. A link to a first edition is still written in version 1.
const VERSION: u8 = 2;
/// On a key's code, this says that a count follows.
const IS_RUN: u8 = 0x80;

const CUT_SHORT: SaveError = SaveError::Damaged("the link was cut short or changed");

fn fingerprint(world: &World) -> [u8; 4] {
    (dryfork_formats::crc32(world.id().as_bytes()) ^ world.identity.layout).to_le_bytes()
}

impl Session {
    /// This game in letters, digits, `-` and `_`. There is none if it is too long, or if its keys
    /// do not go back to a new game.
    pub fn link(&self) -> Option<String> {
        let world = self.game.world();
        if self.keys.len() > MAX_LINK_KEYS
            || self.stops[0].play != Game::new(world.clone(), self.start).play
        {
            return None;
        }
        let mut bytes = match world.edition() {
            1 => vec![1],
            edition => [&[VERSION][..], &edition.to_le_bytes()].concat(),
        };
        bytes.push(self.start.create.into());
        bytes.extend(self.start.seed.to_le_bytes());
        bytes.extend(fingerprint(world));
        let mut played = 0;
        for run in self.keys.chunk_by(Key::eq).flat_map(|run| run.chunks(u8::MAX.into())) {
            match run {
                [key] => bytes.push(key.0),
                _ => bytes.extend([run[0].0 | IS_RUN, run.len() as u8]),
            }
            played += run.len();
            bytes.push(self.proofs[played - 1]);
        }
        bytes.extend(dryfork_formats::crc32(&bytes).to_le_bytes());
        Some(URL_SAFE_NO_PAD.encode(bytes)).filter(|link| link.len() <= MAX_LINK)
    }

    /// The edition of its scenario that a link was made in, so that a host can fetch that one.
    pub fn edition_of_link(link: &str) -> Result<u16, SaveError> {
        unwrap(link).map(|(edition, _)| edition)
    }

    /// Plays what [`Self::link`] wrote. If it drifts, the session ends before the run of keys in
    /// which it first does.
    pub fn from_link(world: Arc<World>, link: &str) -> Result<Opened, SaveError> {
        let (_, body) = unwrap(link)?;
        let (&[create, a, b, c, d, ref scenario @ ..], runs) =
            body.split_first_chunk::<9>().ok_or(CUT_SHORT)?;
        if *scenario != fingerprint(&world) {
            return Err(SaveError::OtherMaps);
        }
        let runs = read_runs(runs).ok_or(CUT_SHORT)?;
        if runs.iter().map(|&(_, count, _)| usize::from(count)).sum::<usize>() > MAX_LINK_KEYS {
            return Err(SaveError::TooLarge("500,000 keys"));
        }

        let mut session =
            Self::new(world, Start { seed: u32::from_le_bytes([a, b, c, d]), create: create != 0 });
        for (key, count, proof) in runs {
            let before = session.keys.len();
            for _ in 0..count {
                session.press(key);
            }
            if session.proofs.last() != Some(&proof) {
                let drift = Drift { number: before + 1, key };
                let warnings = vec![format!("The replay stops early, as {drift}.")];
                return Ok(Opened { session: session.after(before), drift: Some(drift), warnings });
            }
        }
        Ok(Opened { session, drift: None, warnings: Vec::new() })
    }
}

/// Checks a link's checksum and version. Gives its edition, and the bytes that follow.
fn unwrap(link: &str) -> Result<(u16, Vec<u8>), SaveError> {
    if link.len() > MAX_LINK {
        return Err(SaveError::TooLarge("60,000 characters"));
    }
    // Chat programs take the full stop or the bracket after a link for a part of it.
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    let link = link.trim().split(is_foreign).next().unwrap_or_default();
    let bytes = URL_SAFE_NO_PAD.decode(link).map_err(|_| CUT_SHORT)?;
    let (body, &checksum) = bytes.split_last_chunk().ok_or(CUT_SHORT)?;
    if dryfork_formats::crc32(body) != u32::from_le_bytes(checksum) {
        return Err(CUT_SHORT);
    }
    match *body {
        [0 | 1, ref rest @ ..] => Ok((1, rest.to_vec())),
        [VERSION, low, high, ref rest @ ..] => Ok((u16::from_le_bytes([low, high]), rest.to_vec())),
        [version, ..] if version > VERSION => Err(SaveError::Newer(version.into())),
        _ => Err(CUT_SHORT),
    }
}

/// Each run's key, its length, and the proof after it.
fn read_runs(mut bytes: &[u8]) -> Option<Vec<(Key, u8, u8)>> {
    let mut runs = Vec::new();
    while let Some(&code) = bytes.split_off_first() {
        let count = if code & IS_RUN == 0 { 1 } else { *bytes.split_off_first()? };
        runs.push((Key::from_code(code & !IS_RUN)?, count, *bytes.split_off_first()?));
    }
    Some(runs)
}
