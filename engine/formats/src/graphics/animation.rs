//! Playing animations out, frame by frame.

use super::ending::Ending;
use super::portrait::{Cue, Face, Portrait};
use super::title::Screen;
use crate::Dialect;

/// One tick of the PC's timer.
pub const TICK_MICROSECONDS: u32 = 54_925;

/// The most frames that an animation is played out to. Scripts of different lengths can take
/// millions to come round together.
pub const MAX_FRAMES: usize = 256;

/// After its last update, the 1988 game's ending goes back to this one.
const ENDING_LOOP: usize = 11;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame<P> {
    pub picture: P,
    /// How long it shows.
    pub ticks: u32,
}

/// How far one script has got.
#[derive(Clone, PartialEq)]
struct Timer {
    cue: usize,
    wait: u8,
}

impl Portrait {
    /// The animation from the plain picture until it comes round again, or to [`MAX_FRAMES`].
    ///
    /// The 1988 game runs every script at once, each on its own timer. The specification runs only
    /// the first.
    pub fn frames(&self, dialect: Dialect) -> Vec<Frame<Face>> {
        let running = if dialect == Dialect::Original { MAX_FRAMES } else { 1 };
        let scripts = self.scripts.iter().take(running).filter(|script| !script.is_empty());
        let scripts: Vec<&[Cue]> = scripts.map(Vec::as_slice).collect();
        // A script that never waits would leave the others no turn.
        let timer = |script: &[Cue], cue: usize| {
            let never_waits = scripts.len() > 1 && script.iter().all(|cue| cue.delay == 0);
            Timer { cue, wait: script[cue].delay.max(never_waits.into()) }
        };
        let start: Vec<Timer> = scripts.iter().map(|script| timer(script, 0)).collect();

        // An update is an XOR, so each can be worked out once, however many patches it has.
        let blank = Face::from_fn(|_, _| 0);
        let changes = self.updates.iter().take(usize::from(u8::MAX) + 1);
        let changes: Vec<_> = changes.map(|update| update.apply(&blank).packed()).collect();

        let plain = self.picture.packed();
        let (mut packed, mut timers, mut frames) = (plain.clone(), start.clone(), Vec::new());
        loop {
            let wait = timers.iter().map(|timer| timer.wait).min().unwrap_or(0);
            frames.push(Frame { picture: Face::from_packed(&packed), ticks: u32::from(wait) + 1 });
            for (script, own) in scripts.iter().zip(&mut timers) {
                own.wait -= wait;
                if own.wait == 0 {
                    if let Some(change) = changes.get(usize::from(script[own.cue].update)) {
                        for (byte, change) in packed.iter_mut().zip(change) {
                            *byte ^= change;
                        }
                    }
                    *own = timer(script, (own.cue + 1) % script.len());
                }
            }
            if frames.len() == MAX_FRAMES || timers == start && packed == plain {
                return frames;
            }
        }
    }
}

impl Ending {
    /// The plain picture, and then one frame for each update, up to [`MAX_FRAMES`].
    pub fn frames(&self) -> Vec<Frame<Screen>> {
        let (mut picture, mut frames) = (self.picture.clone(), Vec::new());
        for update in self.updates.iter().take(MAX_FRAMES - 1) {
            let next = update.apply(&picture);
            frames.push(Frame { picture, ticks: u32::from(update.delay) + 1 });
            picture = next;
        }
        let ticks = frames.get(ENDING_LOOP).or(frames.last()).map_or(1, |frame| frame.ticks);
        frames.push(Frame { picture, ticks });
        frames
    }

    /// What the 1988 game repeats for ever after [`Self::frames`]. A short ending has none.
    pub fn loop_frames(&self) -> Vec<Frame<Screen>> {
        let (Some(last), Some(updates)) = (self.frames().pop(), self.updates.get(ENDING_LOOP..))
        else {
            return Vec::new();
        };
        let mut frames = Self { picture: last.picture, updates: updates.to_vec() }.frames();
        // The last is the first again.
        frames.pop();
        frames
    }
}
