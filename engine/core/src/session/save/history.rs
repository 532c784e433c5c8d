//! The keys of a save: writing them, and playing them again to give a game its history back.

use super::SaveError;
use crate::game::Play;
use crate::session::{Drift, MAX_KEYS, Session};
use crate::state::State;
use crate::{Key, Member, World};
use dryfork_formats::map::Cell;

/// One key of a fight can give hundreds of events, so the number of keys is no bound on the work.
const MAX_REPLAYED_EVENTS: usize = 5_000_000;

/// A save has a proof for each of this many latest keys, and one for each `STRIDE` keys before them.
/// That halves a long game's autosave.
const PROVED_IN_FULL: usize = 16_384;
const STRIDE: usize = 64;

pub(super) struct History<'a> {
    keys: Vec<Key>,
    /// There are none to check if things have been renumbered, as proofs are made of numbers.
    pub(super) proofs: Option<&'a [u8]>,
}

/// How many strides of a history have one proof each.
fn strides_in(key_count: usize) -> usize {
    key_count.saturating_sub(PROVED_IN_FULL) / STRIDE
}

impl<'a> History<'a> {
    pub(super) fn write(session: &Session, bytes: &mut Vec<u8>) {
        bytes.reserve_exact(2 * session.keys.len() + size_of::<u32>());
        bytes.extend(session.keys.iter().map(|key| key.0));
        let (early, late) = session.proofs.split_at(STRIDE * strides_in(session.keys.len()));
        bytes.extend(early.as_chunks::<STRIDE>().0.iter().map(|stride| stride[STRIDE - 1]));
        bytes.extend_from_slice(late);
    }

    pub(super) fn read(bytes: &'a [u8], key_count: u32) -> Result<Self, SaveError> {
        if key_count as usize > MAX_KEYS {
            return Err(SaveError::TooLarge("2,000,000 keys"));
        }
        let (keys, proofs) = bytes
            .split_at_checked(key_count as usize)
            .filter(|(keys, proofs)| {
                keys.len() == proofs.len() + (STRIDE - 1) * strides_in(keys.len())
            })
            .ok_or(SaveError::Damaged("its list of keys has the wrong length"))?;
        let keys: Option<Vec<Key>> = keys.iter().map(|&code| Key::from_code(code)).collect();
        let keys = keys.ok_or(SaveError::Damaged("it has a key that does not exist"))?;
        Ok(Self { keys, proofs: Some(proofs) })
    }

    /// Plays the keys on from `session`. They must lead to `last`. If they do not, this gives the
    /// first that played differently, where the proofs can tell.
    pub(super) fn replay(
        &self,
        mut session: Session,
        last: &Play,
    ) -> Result<Session, Option<Drift>> {
        let mut events = 0;
        let mut proofs = self.proofs.map(<[u8]>::iter);
        let early = STRIDE * strides_in(self.keys.len());
        for (number, &key) in (1..).zip(&self.keys) {
            events += session.press(key).len();
            if let Some(proofs) = &mut proofs
                && (number > early || number % STRIDE == 0)
                && session.proofs.last() != proofs.next()
            {
                return Err(Some(Drift { number, key }));
            }
            if events > MAX_REPLAYED_EVENTS {
                return Err(None);
            }
        }
        if arrives_at(&session.game.play, last, session.game.world()) {
            Ok(session)
        } else {
            Err(None)
        }
    }
}

/// Whether `played` is the game that was `saved`, apart from words and pictures.
pub(super) fn arrives_at(played: &Play, saved: &Play, world: &World) -> bool {
    let has_same_quick_save = match (&played.saved, &saved.saved) {
        (Some(played), Some(saved)) => is_same_state(played, saved, world),
        (played, saved) => played.is_none() && saved.is_none(),
    };
    played.mode == saved.mode
        && is_same_state(&played.state, &saved.state, world)
        && has_same_quick_save
}

fn is_same_state(played: &State, saved: &State, world: &World) -> bool {
    let figures = |state: &State| {
        // Every field is named, so that a new one cannot be overlooked.
        let State {
            dice,
            place,
            previous,
            steps,
            clock,
            serial,
            flags,
            ending,
            followed,
            difficulty,
            ref counters,
            ref party,
            changes: _,
        } = *state;
        let unnamed = |one: &Member| Member { name: "".into(), own_rank: None, ..one.clone() };
        let party: Vec<_> = party.members().iter().map(unnamed).collect();
        let plot = (flags, ending, followed, difficulty, counters.clone());
        (dice, place, previous, steps, clock, serial, plot, party)
    };
    // The keys may have changed more cells than the save could name, and those are welcome.
    let has_changed_alike = |&(at, [class, action, image]): &(_, [u8; 3])| {
        let (area, saved) = (world.area_of(at), Cell { class, action, image });
        played.cell(world, at).is_some_and(|cell| {
            let has_same_record =
                area.record(cell).is_some_and(|own| Some(own) == area.record(saved));
            cell.class == class && (cell.action == action || has_same_record)
        })
    };
    figures(played) == figures(saved) && saved.changes.iter().all(has_changed_alike)
}
