//! A game on screen, whether it is played or watched: its session, and all that shows it.

mod cards;
mod events;
mod log;
mod markers;
mod party_walk;
mod picture;
mod playback;

pub(crate) use cards::Card;
pub(crate) use party_walk::CELLS_A_SECOND;

use crate::command::Command;
use crate::panel::Panel;
use crate::shell::Shell;
use crate::{dom, host, html, solver};
use cards::Cards;
use dryfork_core::view::Tone;
use dryfork_core::{Event, Game, Key, Member, Mode, Party, Session, World};
use dryfork_render::art_set::ArtSet;
use log::Log;
use markers::Markers;
use party_walk::PartyWalk;
use playback::Playback;
use std::cell::OnceCell;

pub(crate) struct GameView {
    pub(crate) session: Session,
    /// Emptied at each key.
    markers: OnceCell<Markers>,
    pub(crate) cards: Cards,
    pub(crate) log: Log,
    /// The paragraph that came with the open question, or with the win.
    pub(crate) preamble: Option<u16>,
    /// Which of the ending's slides shows, from 0.
    pub(crate) slide: usize,
    /// How many outcomes the player has found in all their games, and how many there are.
    pub(crate) outcomes: Option<[usize; 2]>,
    /// Present while a fight is on screen.
    pub(crate) playback: Option<Playback>,
    pub(crate) party_walk: PartyWalk,
}

impl GameView {
    pub(crate) fn new(session: Session, shell: &mut Shell) -> Self {
        note_script(&session);
        let game = session.game();
        let latest = session.journal().last().copied();
        let last_read = game.events().iter().rev().find_map(|event| match *event {
            Event::Paragraph { n } => Some(n),
            _ => None,
        });
        let mut view = Self {
            markers: OnceCell::new(),
            cards: Cards::default(),
            log: Log::default(),
            preamble: last_read.or(latest.filter(|_| *game.mode() == Mode::Won)),
            slide: 0,
            outcomes: None,
            playback: Playback::resumed(game),
            party_walk: PartyWalk::gathered(game),
            session,
        };
        if view.playback.is_some() {
            for line in view.session.messages().filter(|line| line.tone != Tone::Paragraph) {
                view.log.add(line.clone(), None);
            }
        }
        if let Some(n) =
            latest.filter(|_| view.session.keys().is_empty() && view.game().steps() == 0)
        {
            view.show_paragraph(n, view.game().narrate(&Event::Paragraph { n }), false, shell);
        }
        view
    }

    /// A game that has a past, with the party strung out along the way it came.
    pub(crate) fn resumed(session: &Session, shell: &mut Shell) -> Self {
        const LOOK_BACK: usize = 8 * Party::MAX;
        let from = session.keys().len().saturating_sub(LOOK_BACK);
        let mut past = session.after(from);
        let mut places = vec![past.game().place()];
        for &key in &session.keys()[from..] {
            past.press(key);
            places.push(past.game().place());
        }
        places.dedup();
        // Playing the last keys again also gives the game its latest events.
        let mut view =
            Self::new(if past.game() == session.game() { past } else { session.clone() }, shell);
        view.party_walk.retrace(&places, session.game().party().members().len());
        view
    }

    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(crate) fn world(&self) -> &World {
        self.game().world()
    }

    /// The party as of what is on screen, so that a fight gives nothing away before it is shown.
    pub(crate) fn party(&self) -> &[Member] {
        self.playback.as_ref().map_or(self.game().party().members(), |playback| &playback.party)
    }

    /// A character of the party that is being made: one who is finished, or else the draft.
    pub(crate) fn volunteer(&self, index: usize) -> Option<&Member> {
        let Mode::Create(draft) = self.game().mode() else { return None };
        self.game().party().members().iter().chain([&draft.member]).nth(index)
    }

    /// The ending's slides, a screen at a time. Those with faces share one.
    pub(crate) fn pages(&self) -> Vec<Vec<u16>> {
        const MOST_FACES: usize = 6;
        let art = ArtSet::of(self.game().world());
        let slides = self.game().slides();
        let pages = slides.chunk_by(|&one, &next| art.sitter(one).and(art.sitter(next)).is_some());
        pages.flat_map(|page| page.chunks(MOST_FACES)).map(Vec::from).collect()
    }

    /// The slide that a key turns to, if there is one that way.
    pub(crate) fn slide_for(&self, key: Key) -> Option<usize> {
        let slide = match key.name() {
            "ENTER" | " " | "RIGHT" => self.slide + 1,
            "LEFT" => self.slide.checked_sub(1)?,
            _ => return None,
        };
        (slide < self.pages().len()).then_some(slide)
    }

    pub(crate) fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Dismiss => self.cards.advance(),
            Command::Hurry if let Some(playback) = &mut self.playback => {
                playback.is_hurried ^= true
            }
            Command::Skip => self.skip_playback(shell),
            Command::Sheet(who) if self.game().party().get(who).is_some() => {
                shell.panel = Some(Panel::Sheet(who))
            }
            Command::Journal(open_at) => shell.panel = Some(Panel::Journal(open_at)),
            Command::Slide(slide) => self.slide = slide,
            Command::Chart => shell.panel = Some(Panel::Chart),
            Command::History => {
                self.skip_playback(shell);
                shell.panel = Some(Panel::History(self.session.history()));
            }
            Command::Hint => solver::ask_for_hint(&self.session, shell),
            Command::Surroundings => dom::announce(&html::surroundings(self)),
            Command::TextFrame => {
                shell.is_text_view ^= true;
                host::note_text_view(shell.is_text_view);
                self.cards.clear();
                self.skip_playback(shell);
            }
            _ => {}
        }
    }

    /// Moves on by `seconds`, and gives whether the page's text has changed.
    pub(crate) fn advance(
        &mut self,
        seconds: f32,
        pace: f32,
        size: [i32; 2],
        shell: &mut Shell,
    ) -> bool {
        let has_changed = match self.cards.front_mut() {
            Some(card) => {
                let has_ended = card.grow(seconds, pace);
                html::type_card(card);
                has_ended
            }
            None => shell.panel.is_none() && self.advance_playback(seconds * pace, shell),
        };
        self.party_walk.advance(seconds, pace, self.camera_offset(size), shell.settings.is_still());
        // In a fight, or under a menu or a card, messages are kept to be read.
        let is_covered =
            *self.game().mode() != Mode::Map || self.playback.is_some() || !self.cards.is_empty();
        self.log.expire(is_covered) || has_changed
    }
}

/// Hands the game so far to the failure screen, which must work when the engine does not.
fn note_script(session: &Session) {
    let start = session.start();
    let header =
        format!("seed {}\nstart {}\n", start.seed, if start.create { "create" } else { "new" });
    let words = session.keys().iter().flat_map(|&key| [script_word(key), " "]);
    host::note_keys(&words.fold(header, |script, word| script + word), true);
}

fn script_word(key: Key) -> &'static str {
    match key.name() {
        " " => "SPACE",
        // At the start of a line, this would begin a caption.
        ">" => ">*1",
        name => name,
    }
}
