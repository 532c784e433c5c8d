//! What a control does. A control carries its command as text, in its `data-do` attribute.

use crate::app::{App, Panel};
use crate::host;
use crate::settings::Setting;
use dryfork_core::session::Revision;
use dryfork_core::{Key, Mode, SkillId, Slot};
use maud::Render;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Command {
    /// Keys for the engine. The player is asked first if one of them would lose something.
    Keys(Vec<Key>),
    Plain(Verb),
    Sheet(Slot),
    Paragraph(u16),
    WalkTo(i16, i16),
    Seek(usize),
    /// Plays on from after this many keys.
    GoBack(usize),
    /// The numbers are places in the list of kept games that is on screen.
    Load(usize),
    Export(usize),
    Delete(usize),
    Set(Setting, u8),
    /// The number is a place among the title's other games.
    RemovePack(usize),
    /// Waits for a key, to give it to this one of the bindings.
    Rebind(usize),
    /// The numbers are places in the party that is being made.
    Volunteer(usize),
    Revise(usize, Revision),
}

macro_rules! verbs {
    ($($verb:ident),* $(,)?) => {
        /// A command that needs nothing but its name.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Verb { $($verb),* }
        const VERBS: &[Verb] = &[$(Verb::$verb),*];
    };
}

verbs! {
    NewGame, CreateParty, Continue, Walkthrough, Title, Close, CloseToast, Dismiss, Insist, Hurry, Skip, Trade,
    Journal, Chart, Games, Settings, Help, TextFrame, Surroundings, Timeline, PlayPause, Speed, PreviousMark, NextMark,
    TakeOver, StopWatching, SaveSlot, ExportGame, Import, Share, LoadAfterDefeat, Hint, ReadyGuns,
    FollowNeedle, History, FullScreen, Keys, ArrowKeys, WasdKeys,
}

impl From<Verb> for Command {
    fn from(verb: Verb) -> Self {
        Self::Plain(verb)
    }
}

impl Command {
    pub(crate) fn key(key: Key) -> Self {
        Self::Keys(vec![key])
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, rest) = text.split_once(' ')?;
        if name == "keys" {
            return rest
                .split(' ')
                .map(|token| token.parse().ok())
                .collect::<Option<_>>()
                .map(Self::Keys);
        }
        let numbers: Vec<i32> =
            rest.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        Some(match (name, &numbers[..]) {
            ("verb", &[index]) => Self::Plain(*VERBS.get(index as usize)?),
            ("sheet", &[slot]) => Self::Sheet(Slot(slot as u8)),
            ("paragraph", &[n]) => Self::Paragraph(n as u16),
            ("walk", &[x, y]) => Self::WalkTo(x as i16, y as i16),
            ("seek", &[count]) => Self::Seek(count as usize),
            ("back", &[count]) => Self::GoBack(count as usize),
            ("load", &[index]) => Self::Load(index as usize),
            ("export", &[index]) => Self::Export(index as usize),
            ("delete", &[index]) => Self::Delete(index as usize),
            ("set", &[setting, value]) => {
                Self::Set(*Setting::ALL.get(setting as usize)?, value as u8)
            }
            ("unshelve", &[index]) => Self::RemovePack(index as usize),
            ("rebind", &[index]) => Self::Rebind(index as usize),
            ("volunteer", &[index]) => Self::Volunteer(index as usize),
            ("gender", &[index, to]) => Self::Revise(index as usize, Revision::Gender(to as u8)),
            ("home", &[index, to]) => Self::Revise(index as usize, Revision::Nationality(to as u8)),
            ("raise", &[index, id]) => {
                Self::Revise(index as usize, Revision::Raise(SkillId(id as u8)))
            }
            ("lower", &[index, id]) => {
                Self::Revise(index as usize, Revision::Lower(SkillId(id as u8)))
            }
            ("roll", &[index]) => Self::Revise(index as usize, Revision::RollAgain),
            _ => return None,
        })
    }

    fn text(&self) -> String {
        match self {
            Self::Keys(keys) => {
                keys.iter().fold("keys".into(), |text, key| format!("{text} {key}"))
            }
            Self::Plain(verb) => format!("verb {}", *verb as u8),
            Self::Sheet(slot) => format!("sheet {}", slot.0),
            Self::Paragraph(n) => format!("paragraph {n}"),
            Self::WalkTo(x, y) => format!("walk {x} {y}"),
            Self::Seek(count) => format!("seek {count}"),
            Self::GoBack(count) => format!("back {count}"),
            Self::Load(index) => format!("load {index}"),
            Self::Export(index) => format!("export {index}"),
            Self::Delete(index) => format!("delete {index}"),
            Self::Set(setting, value) => format!("set {} {value}", *setting as u8),
            Self::RemovePack(index) => format!("unshelve {index}"),
            Self::Rebind(index) => format!("rebind {index}"),
            Self::Volunteer(index) => format!("volunteer {index}"),
            Self::Revise(index, revision) => match revision {
                Revision::Gender(to) => format!("gender {index} {to}"),
                Revision::Nationality(to) => format!("home {index} {to}"),
                Revision::Raise(id) => format!("raise {index} {}", id.0),
                Revision::Lower(id) => format!("lower {index} {}", id.0),
                Revision::RollAgain => format!("roll {index}"),
                // A name comes from its field, and Back from its key.
                _ => String::new(),
            },
        }
    }
}

impl Render for Command {
    fn render_to(&self, buffer: &mut String) {
        self.text().render_to(buffer);
    }
}

/// The key of a letter that the engine's menus use.
pub(crate) fn letter(letter: char) -> Key {
    Key::from_char(letter).unwrap_or(Key::ESC)
}

impl App {
    pub(crate) fn obey(&mut self, command: Command) {
        (self.walk, self.remark) = (None, None);
        match command {
            Command::Keys(keys) => {
                self.panel = None;
                self.play(&keys);
            }
            Command::Plain(verb) => self.obey_verb(verb),
            Command::Sheet(slot) => self.open_sheet(slot),
            Command::Paragraph(n) => self.panel = Some(Panel::Journal(Some(n))),
            Command::WalkTo(x, y) => {
                self.panel = None;
                self.walk_to([x, y]);
            }
            Command::Seek(count) => self.seek(count),
            Command::GoBack(count) => self.go_back(count),
            Command::Load(index) => self.load_kept(index),
            Command::Export(index) => self.export_kept(index),
            Command::Delete(index) => self.delete_kept(index),
            Command::Set(setting, value) => {
                self.settings.set(setting, value);
                self.sound.set_volume(self.settings.get(Setting::Volume));
            }
            Command::RemovePack(index) => self.remove_pack(index, false),
            Command::Rebind(index) => self.panel = Some(Panel::Keys(Some(index))),
            Command::Volunteer(index) => {
                self.panel = Some(Panel::Volunteer { index, is_sure: false })
            }
            Command::Revise(index, revision) => self.revise(index, &revision),
        }
    }

    fn obey_verb(&mut self, verb: Verb) {
        match verb {
            Verb::NewGame => self.new_game(None, false),
            Verb::CreateParty => self.new_game(None, true),
            Verb::Continue => self.continue_latest(),
            Verb::Walkthrough => self.watch_walkthrough(None),
            Verb::Title => self.show_title(),
            Verb::Close => self.panel = None,
            Verb::CloseToast => self.toast = None,
            Verb::Dismiss => self.advance_card(),
            Verb::Insist => self.insist(),
            Verb::Hurry => {
                self.playback.iter_mut().for_each(|playback| playback.is_hurried ^= true)
            }
            Verb::Skip => self.skip_playback(),
            Verb::Trade => self.step_on_again(),
            Verb::Journal => self.toggle(Panel::Journal(None)),
            Verb::Chart => self.toggle(Panel::Chart),
            Verb::Games => self.open_games(),
            Verb::Settings => self.toggle(Panel::Settings),
            Verb::Help => self.toggle(Panel::Help),
            Verb::TextFrame => {
                self.is_text_view ^= true;
                host::note_text_view(self.is_text_view);
                self.cards.clear();
                self.skip_playback();
            }
            Verb::Surroundings => self.announce(&crate::screens::surroundings(self)),
            Verb::Timeline => self.open_timeline(),
            Verb::PlayPause => self.play_or_pause(),
            Verb::Speed => self.watch.iter_mut().for_each(crate::watch::Watch::change_speed),
            Verb::PreviousMark => self.seek_mark(false),
            Verb::NextMark => self.seek_mark(true),
            Verb::TakeOver => self.take_over(),
            Verb::StopWatching => self.stop_watching(),
            Verb::SaveSlot => self.save_slot(),
            Verb::ExportGame => self.export_game(),
            Verb::Import => crate::dom::find::<web_sys::HtmlElement>("#import-save")
                .iter()
                .for_each(|input| input.click()),
            Verb::Share => self.share(),
            Verb::Hint => self.ask_for_hint(),
            Verb::ReadyGuns => self.play(&self.game().keys_to_ready_guns()),
            Verb::FollowNeedle => self.follow_needle(),
            Verb::History => {
                self.skip_playback();
                self.toggle(Panel::History(self.session.history()));
            }
            Verb::FullScreen => host::toggle_full_screen(),
            Verb::Keys => self.toggle(Panel::Keys(None)),
            Verb::ArrowKeys => host::use_preset("arrows"),
            Verb::WasdKeys => host::use_preset("wasd"),
            Verb::LoadAfterDefeat => {
                self.go_back(self.session.last_calm());
                self.play(&[letter('O'), letter('Y')]);
            }
        }
    }

    fn toggle(&mut self, panel: Panel) {
        self.panel = (self.panel.as_ref() != Some(&panel)).then_some(panel);
    }

    /// The engine's own character screen where it has one. Over anything else, one only to read.
    fn open_sheet(&mut self, slot: Slot) {
        let game = self.session.game();
        if game.party().get(slot).is_none() {
            return;
        }
        let mut keys = match *game.mode() {
            _ if self.watch.is_some() || self.playback.is_some() => None,
            Mode::Map => Some(vec![letter('C')]),
            Mode::PickSheet => Some(Vec::new()),
            Mode::Sheet { step, .. } => Some(
                [crate::screens::keys_back_to_sheet(step), vec![letter('X'), letter('C')]].concat(),
            ),
            _ => None,
        };
        self.panel = keys.is_none().then_some(Panel::Sheet(slot));
        if let Some(keys) = &mut keys {
            keys.push(slot.key());
            self.play(keys);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_reads_back_from_its_text() {
        let others = [
            Command::Keys(vec![Key::ESC, letter('"'), Key::GIVE]),
            Command::WalkTo(-1, 63),
            Command::Set(Setting::Motion, 2),
            Command::GoBack(100_000),
            Command::Revise(2, Revision::Lower(SkillId(7))),
        ];
        for command in VERBS.iter().copied().map(Command::from).chain(others) {
            assert_eq!(Command::parse(&command.text()), Some(command));
        }
    }
}
