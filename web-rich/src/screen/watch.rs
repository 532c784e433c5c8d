//! Watching a game: the walkthrough, one from a link, or the player's own past.

use super::Play;
use crate::command::Command;
use crate::game_view::GameView;
use crate::host::{self, Autosave};
use crate::keyboard::shortcut;
use crate::shell::Shell;
use crate::{dom, saves};
use dryfork_core::session::{MomentKind, Replay};
use dryfork_core::{Key, Mode};

const SPEEDS: [u8; 4] = [1, 2, 4, 16];

// How long things stay on screen at the first speed, in seconds.
const AFTER_A_STEP: f32 = 0.11;
const AFTER_A_CHOICE: f32 = 0.45;
const FOR_A_CARD: f32 = 3.2;

pub(crate) struct Watch {
    /// The point that is on screen.
    pub(crate) view: GameView,
    pub(crate) replay: Replay,
    origin: Origin,
    pub(crate) is_playing: bool,
    pub(crate) speed: u8,
    /// Seconds until the next key.
    wait: f32,
}

enum Origin {
    /// The player's game, and where it is kept.
    Own(Autosave),
    /// Such as "From a link".
    Other(&'static str),
}

impl Watch {
    fn new(replay: Replay, origin: Origin, paused_at: Option<usize>, shell: &mut Shell) -> Self {
        let view = GameView::resumed(&replay.session.after(paused_at.unwrap_or(0)), shell);
        Self { view, replay, origin, is_playing: paused_at.is_none(), speed: SPEEDS[0], wait: 0.0 }
    }

    pub(crate) fn replay(
        replay: Replay,
        source: &'static str,
        paused_at: Option<usize>,
        shell: &mut Shell,
    ) -> Self {
        Self::new(replay, Origin::Other(source), paused_at, shell)
    }

    pub(crate) fn timeline(play: &Play, shell: &mut Shell) -> Self {
        let (session, origin) = (&play.view.session, Origin::Own(play.autosave.clone()));
        Self::new(session.clone().into(), origin, Some(session.keys().len()), shell)
    }

    pub(crate) fn is_own(&self) -> bool {
        matches!(self.origin, Origin::Own(_))
    }

    /// How many keys there are, and how many of them have been shown.
    pub(crate) fn length(&self) -> usize {
        self.replay.session.keys().len()
    }

    pub(crate) fn position(&self) -> usize {
        self.view.session.keys().len()
    }

    /// How fast time passes for what is on screen.
    pub(super) fn pace(&self) -> f32 {
        1.35 * f32::from(self.speed)
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        match key.name() {
            " " => Some(Command::PlayPause),
            "ESC" => Some(Command::StopWatching),
            "LEFT" => Some(Command::Seek(self.position().saturating_sub(1))),
            "RIGHT" => Some(Command::Seek(self.position() + 1)),
            _ => shortcut(key),
        }
    }

    pub(super) fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::PlayPause => {
                self.is_playing ^= true;
                if self.is_playing && self.position() == self.length() {
                    self.seek(0, shell);
                }
            }
            Command::Speed => {
                self.speed =
                    SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(SPEEDS[0])
            }
            Command::Seek(count) => self.seek(count, shell),
            Command::PreviousMark => {
                let mark = self.marks().filter(|&mark| mark < self.position()).max();
                self.seek(mark.unwrap_or(0), shell);
            }
            Command::NextMark => {
                let mark = self.marks().filter(|&mark| mark > self.position()).min();
                self.seek(mark.unwrap_or(self.length()), shell);
            }
            command => self.view.obey(command, shell),
        }
    }

    fn seek(&mut self, count: usize, shell: &mut Shell) {
        let started = dom::now();
        self.view = GameView::resumed(&self.replay.session.after(count), shell);
        shell.panel = None;
        shell.timings.seeks.add_since(started);
    }

    /// The mark of a fight is the step before it, where the player still has a choice.
    fn marks(&self) -> impl Iterator<Item = usize> {
        let moments = self.replay.session.moments().iter();
        moments.map(|moment| moment.key - usize::from(moment.kind == MomentKind::Fight))
    }

    /// Plays the replay's next key if it is time, and gives whether anything changed.
    pub(super) fn play_due_key(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        if !self.is_playing || shell.panel.is_some() {
            return false;
        }
        let speed = f32::from(self.speed);
        if !self.view.cards.is_empty() {
            return self.view.cards.close_if_older(FOR_A_CARD / speed);
        }
        if self.view.is_scene_playing() {
            return false;
        }
        self.wait -= seconds * speed;
        if self.wait > 0.0 {
            return false;
        }
        match self.replay.session.keys().get(self.position()) {
            Some(&key) => _ = self.view.press(key, shell),
            None => self.is_playing = false,
        }
        self.wait = match self.view.game().mode() {
            Mode::Map => AFTER_A_STEP,
            Mode::Confirm(_) if self.view.preamble.is_some() => FOR_A_CARD,
            _ => AFTER_A_CHOICE,
        };
        true
    }

    /// Makes the game on screen the player's, to play on from where it stands.
    pub(crate) fn take_over(mut self, shell: &mut Shell) -> Play {
        let is_at_the_end = self.position() == self.length();
        let autosave = match self.origin {
            Origin::Other(source) => Autosave::new(None, "", source),
            Origin::Own(autosave) if is_at_the_end => autosave,
            Origin::Own(autosave) => {
                if saves::keep_as(&host::ABANDONED.with(String::clone), &self.replay.session, shell)
                {
                    self.view.log.answer("The line you left is kept under Saves.");
                    autosave
                } else {
                    // Its autosave is now its only copy, so play goes on in another.
                    Autosave::new(None, "", "")
                }
            }
        };
        Play::resumed(self.view, autosave)
    }

    pub(crate) fn back_to_now(mut self, shell: &mut Shell) -> Play {
        self.seek(self.length(), shell);
        self.take_over(shell)
    }
}
