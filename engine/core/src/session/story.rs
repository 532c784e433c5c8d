//! What a player has read and seen, kept up to date from each key's events.

use crate::text::plain;
use crate::view::Line;
use crate::{Clock, Event, Game, ItemId, Mode, Place, World};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// How many messages are kept: a long round of a fight, and some before it.
const LOG_LINES: usize = 40;

/// How much of their text a save keeps. Replaying its keys brings back the rest.
const SAVED_LOG_BYTES: usize = 16 << 10;

/// A story has a row of bits for each row that a map can have.
const ROWS: usize = 64;

/// How far the party sees, as the half-width of each row from its own outwards.
const SIGHT: [u8; 12] = [18, 18, 18, 18, 18, 17, 17, 16, 15, 14, 12, 9];

/// The most moments that are kept for a timeline.
const MAX_MOMENTS: usize = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Story {
    pub(super) log: VecDeque<Line>,
    pub(super) journal: Vec<u16>,
    /// For each location that was visited, one bit for each cell of each row.
    pub(super) seen: Vec<(u8, Vec<u64>)>,
    pub(super) losses: Vec<Loss>,
    pub(super) last_calm: u32,
    /// The counters that the party has stood at. Replaying a save's keys brings them back.
    pub(super) shops: Vec<Place>,
}

/// An item that the story asks for, and that has gone out of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    pub item: ItemId,
    /// How many keys to keep, to be back on the map just before it went.
    pub before: u32,
}

impl Loss {
    /// What to tell the player.
    pub fn sentence(&self, world: &World) -> String {
        let item = &world.item(self.item).name;
        format!("The {item} is gone for good, and the game cannot be won without it.")
    }
}

/// A point that is worth a mark on a timeline.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The number, from 1, of the key that caused it.
    pub key: usize,
    pub kind: MomentKind,
    pub label: String,
    pub clock: Clock,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MomentKind {
    Fight,
    Place,
    Paragraph,
}

impl Story {
    /// Takes in the events of key number `key`.
    pub(super) fn follow(&mut self, game: &Game, key: usize, moments: &mut Vec<Moment>) {
        for event in game.events() {
            if let Some(line) = game.narrate(event) {
                if self.log.len() >= LOG_LINES {
                    self.log.pop_front();
                }
                self.log.push_back(line);
            }
            match event {
                Event::NewGame { .. } | Event::Move { .. } | Event::MapChange { .. } => {
                    self.look_around(game.place());
                }
                Event::ShopOpen { .. } if !self.shops.contains(&game.place()) => {
                    self.shops.push(game.place());
                }
                Event::Load { .. } => {
                    self.look_around(game.place());
                    self.count_losses(game);
                }
                Event::ItemLost { .. }
                | Event::Dismiss { .. }
                | Event::Sell { .. }
                | Event::Drop { .. }
                | Event::UseItem { .. }
                | Event::Reload { .. } => self.count_losses(game),
                _ => {}
            }
            if let Some((kind, label)) =
                self.moment_in(game, event).filter(|_| moments.len() < MAX_MOMENTS)
            {
                moments.push(Moment { key, kind, label, clock: game.clock() });
            }
        }
        if *game.mode() == Mode::Map {
            self.last_calm = key as u32;
        }
    }

    fn moment_in(&mut self, game: &Game, event: &Event) -> Option<(MomentKind, String)> {
        Some(match *event {
            Event::MapChange { .. } => (MomentKind::Place, game.area().name.clone()),
            Event::EncounterStart { .. } => (MomentKind::Fight, game.narrate(event)?.text),
            Event::Paragraph { n } | Event::Slide { n } if !self.journal.contains(&n) => {
                let heading = game.world().paragraph(n)?.heading();
                self.journal.push(n);
                (MomentKind::Paragraph, heading)
            }
            _ => return None,
        })
    }

    pub(super) fn count_losses(&mut self, game: &Game) {
        self.losses.retain(|loss| !game.is_obtainable(loss.item));
        for item in game.wanted_items() {
            if self.losses.iter().all(|loss| loss.item != item) && !game.is_obtainable(item) {
                self.losses.push(Loss { item, before: self.last_calm });
            }
        }
    }

    pub(super) fn look_around(&mut self, Place { location, x, y }: Place) {
        let index = self.seen.iter().position(|(seen, _)| *seen == location).unwrap_or_else(|| {
            self.seen.push((location, vec![0; ROWS]));
            self.seen.len() - 1
        });
        let (rows, y) = (&mut self.seen[index].1, usize::from(y));
        for (away, &reach) in SIGHT.iter().enumerate() {
            let span = (((1u128 << (2 * reach + 1)) - 1) << x >> reach) as u64;
            for row in [y.wrapping_sub(away), y + away] {
                if let Some(bits) = rows.get_mut(row) {
                    *bits |= span;
                }
            }
        }
    }

    pub(super) fn has_visited(&self, location: u8) -> bool {
        self.seen.iter().any(|(seen, _)| *seen == location)
    }

    pub(super) fn has_seen(&self, Place { location, x, y }: Place) -> bool {
        let rows = self.seen.iter().find(|(seen, _)| *seen == location);
        rows.and_then(|(_, rows)| rows.get(usize::from(y))?.checked_shr(x.into()))
            .is_some_and(|bits| bits & 1 == 1)
    }

    /// This story, for a session that has lost the keys which led to it.
    pub(super) fn without_history(mut self) -> Self {
        self.last_calm = 0;
        for loss in &mut self.losses {
            loss.before = 0;
        }
        self
    }

    /// As much of the end of the log as a save holds.
    pub(super) fn newest_lines(&self) -> impl Iterator<Item = &Line> {
        let mut bytes = 0;
        let fitting = self.log.iter().rev().take(LOG_LINES).take_while(|line| {
            bytes += line.text.len();
            bytes <= SAVED_LOG_BYTES
        });
        self.log.range(self.log.len() - fitting.count()..)
    }

    /// A story that came from a file, made safe to show and no larger than play could make it.
    pub(super) fn tidied(&self, world: &World) -> Self {
        let log = self.newest_lines().map(|line| Line::new(plain(&line.text), line.tone)).collect();
        let mut story = Self { log, last_calm: self.last_calm, ..Self::default() };
        for &n in &self.journal {
            if world.paragraph(n).is_some() && !story.journal.contains(&n) {
                story.journal.push(n);
            }
        }
        for &loss in &self.losses {
            if world.has_item(loss.item) && story.losses.iter().all(|own| own.item != loss.item) {
                story.losses.push(loss);
            }
        }
        for area in world.areas() {
            let is_its = |(at, rows): &&(u8, Vec<u64>)| *at == area.location && rows.len() == ROWS;
            story.seen.extend(self.seen.iter().find(is_its).cloned());
        }
        story
    }
}
