//! Snapshots. One holds no state of the game, only how it began and the agent's own keys, so there
//! are no dice or cells in it to read or to change. It is sealed, because a seed foretells the dice.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use dryfork_core::Key;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Terms};
use super::catalogue::{Catalogue, Offer};
use crate::digest::{Digest, json};

const PREFIX: &str = "1.";

#[derive(Serialize, Deserialize)]
struct Contents {
    seed: u32,
    is_free_play: bool,
    /// One on each line.
    keys: String,
}

/// It opens in any process that has the same task and scenario, and in no other.
fn cipher(offer: &Offer) -> LessSafeKey {
    let scenario = match offer {
        Offer::Fixed(loaded) => loaded.scenario_digest,
        Offer::Generated(_) => Digest::default(),
    };
    let Digest(key) = scenario.then(&json(offer.task()));
    LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &key).expect("the key has 32 bytes"))
}

pub(super) fn take(offer: &Offer, attempt: &Attempt, keys: &[Key]) -> String {
    let mut bytes = json(&Contents {
        seed: attempt.seed(),
        is_free_play: attempt.terms == Terms::FreePlay,
        keys: keys.iter().flat_map(|key| [key.name(), "\n"]).collect(),
    });
    // A nonce from the contents gives one game one snapshot, and two games two nonces.
    let nonce = *Digest::of(&bytes).0.first_chunk::<NONCE_LEN>().expect("a hash is longer");
    cipher(offer)
        .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut bytes)
        .expect("it is far below the cipher's limit");
    PREFIX.to_owned() + &BASE64.encode([&nonce[..], &bytes].concat())
}

/// The task, the attempt as it was, and the keys that led to it.
pub(super) fn restore(snapshot: &str, catalogue: &Catalogue) -> Option<(Offer, Attempt, Vec<Key>)> {
    let bytes = BASE64.decode(snapshot.strip_prefix(PREFIX)?).ok()?;
    let (&nonce, sealed) = bytes.split_first_chunk()?;
    let (offer, contents) = catalogue.offers().iter().find_map(|offer| {
        let (nonce, mut bytes) = (Nonce::assume_unique_for_key(nonce), sealed.to_vec());
        let opened = cipher(offer).open_in_place(nonce, Aad::empty(), &mut bytes).ok()?;
        Some((offer, serde_json::from_slice::<Contents>(opened).ok()?))
    })?;
    let terms =
        if contents.is_free_play { Terms::FreePlay } else { Terms::Task(offer.task().actions) };
    let mut attempt = Attempt::begin(&offer.load(contents.seed), contents.seed, terms).ok()?;
    let mut keys = Vec::new();
    for name in contents.keys.lines() {
        let key = name.parse().ok().filter(|_| attempt.ending().is_none())?;
        attempt.press(key);
        keys.push(key);
    }
    Some((offer.clone(), attempt, keys))
}
