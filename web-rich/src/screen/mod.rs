//! The screens. Each owns its data, so leaving one leaves nothing stale.

mod play;
mod title;
mod watch;

pub(crate) use play::Play;
pub(crate) use title::Title;
pub(crate) use watch::Watch;

use crate::command::Command;
use crate::game_view::GameView;
use crate::shell::Shell;
use crate::{address, saves};
use dryfork_core::KeySet;

pub(crate) enum Screen {
    Title(Title),
    Play(Box<Play>),
    Watch(Box<Watch>),
}

impl From<Play> for Screen {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl From<Watch> for Screen {
    fn from(watch: Watch) -> Self {
        Self::Watch(Box::new(watch))
    }
}

impl Screen {
    /// The game on screen, if there is one.
    pub(crate) fn view(&self) -> Option<&GameView> {
        match self {
            Self::Title(_) => None,
            Self::Play(play) => Some(&play.view),
            Self::Watch(watch) => Some(&watch.view),
        }
    }

    pub(crate) fn view_mut(&mut self) -> Option<&mut GameView> {
        match self {
            Self::Title(_) => None,
            Self::Play(play) => Some(&mut play.view),
            Self::Watch(watch) => Some(&mut watch.view),
        }
    }

    /// Which of the player's bindings hold.
    pub(crate) fn key_set(&self) -> KeySet {
        match self {
            Self::Title(_) => KeySet::Menu,
            Self::Play(play) => play.view.game().mode().key_set(),
            Self::Watch(_) => KeySet::Map,
        }
    }

    /// Any command ends a walk, and the page's answer to the last one.
    pub(crate) fn interrupt(&mut self) {
        if let Self::Play(play) = self {
            play.walking.end_route();
            play.view.log.remark = None;
        }
    }

    pub(crate) fn obey(&mut self, command: Command, shell: &mut Shell) {
        let whole_game = match self {
            Self::Title(_) => return,
            Self::Play(play) => &play.view.session,
            Self::Watch(watch) => &watch.replay.session,
        };
        match command {
            Command::ExportGame => saves::export(whole_game.game().world(), "", &whole_game.save()),
            Command::Share => address::share(whole_game, shell),
            Command::SaveSlot if let Some(view) = self.view() => {
                saves::save_slot(&view.session, shell)
            }
            _ => match self {
                Self::Title(_) => {}
                Self::Play(play) => play.obey(command, shell),
                Self::Watch(watch) => watch.obey(command, shell),
            },
        }
    }

    /// Moves on all that moves by itself, in a picture of `size` pixels. Gives whether the page's
    /// text has changed.
    pub(crate) fn advance(&mut self, seconds: f32, size: [i32; 2], shell: &mut Shell) -> bool {
        match self {
            Self::Title(_) => false,
            Self::Play(play) => {
                play.take_due_step(seconds, shell)
                    | play.view.advance(seconds, shell.settings.pace(), size, shell)
            }
            Self::Watch(watch) => {
                watch.play_due_key(seconds, shell)
                    | watch.view.advance(seconds, watch.pace(), size, shell)
            }
        }
    }
}
