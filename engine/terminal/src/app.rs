//! What is on the screen, and what each press does to it.

use std::sync::Arc;

use dryfork_core::{Action, Key, Menu, Mode, Session, SheetStep, Slot, Start, World};
use dryfork_solver::Guard;
use ratatui::crossterm::event::KeyCode;

use crate::card::{Card, Command};
use crate::{Shelf, keyboard};

/// How many rows PgUp and PgDn move by. The smallest window shows this many of a card.
const PAGE: usize = 6;

pub(crate) struct App<'a> {
    pub(crate) world: Arc<World>,
    pub(crate) scene: Scene,
    pub(crate) card: Option<Card>,
    shelf: &'a mut dyn Shelf,
    has_quit: bool,
}

pub(crate) enum Scene {
    Title(Vec<Result<Session, String>>),
    Game(Box<GameView>),
}

/// A game, and how it is being looked at.
pub(crate) struct GameView {
    pub(crate) session: Session,
    pub(crate) shows_frame: bool,
    /// Rows of messages below the window, and of the menu above it. Drawing brings them in range.
    pub(crate) log_scroll: usize,
    pub(crate) menu_scroll: usize,
    /// Why the game could not be saved, the last time that was tried.
    pub(crate) trouble: Option<String>,
    /// How many outcomes the games on the shelf have found, and how many there are.
    pub(crate) outcomes: Option<[usize; 2]>,
    guard: Guard,
    is_kept: bool,
}

impl Scene {
    fn game(session: Session) -> Self {
        Self::Game(Box::new(GameView {
            session,
            shows_frame: false,
            log_scroll: 0,
            menu_scroll: 0,
            trouble: None,
            outcomes: None,
            guard: Guard::default(),
            // Until its first key, a new game is not worth a place on the shelf.
            is_kept: true,
        }))
    }
}

impl<'a> App<'a> {
    pub(crate) fn new(world: Arc<World>, first: Option<Session>, shelf: &'a mut dyn Shelf) -> Self {
        let scene = first.map_or_else(|| Scene::Title(shelf.games()), Scene::game);
        let card = shelf.warning().map(Card::about_save);
        Self { world, scene, card, shelf, has_quit: false }
    }

    pub(crate) fn quit(&mut self) {
        self.has_quit = true;
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(crate) fn into_session(self) -> Option<Session> {
        match self.scene {
            Scene::Title(_) => None,
            Scene::Game(view) => Some(view.session),
        }
    }

    pub(crate) fn autosave(&mut self) {
        let Scene::Game(view) = &mut self.scene else { return };
        if !view.is_kept {
            view.trouble = self.shelf.keep(&view.session).err();
            view.is_kept = view.trouble.is_none();
        }
        if view.session.game().ending().is_some() && view.outcomes.is_none() {
            let games = self.shelf.games();
            let games = games.iter().flatten().chain([&view.session]).map(Session::game);
            let found: Vec<u16> = games.flat_map(|game| game.slides()).collect();
            let all = self.world.outcomes();
            view.outcomes = Some([all.iter().filter(|n| found.contains(n)).count(), all.len()]);
        }
    }

    pub(crate) fn press(&mut self, press: KeyCode) {
        let letter = press.as_char().map(|letter| letter.to_ascii_uppercase());
        match (self.card.take(), &self.scene) {
            (Some(card), _) => self.press_on_card(card, press, letter),
            (None, Scene::Title(_)) => self.press_on_title(press, letter),
            (None, Scene::Game(_)) => self.press_in_game(press, letter),
        }
    }

    fn press_on_card(&mut self, mut card: Card, press: KeyCode, letter: Option<char>) {
        if let Some(offer) = card.offer.take_if(|offer| Some(offer.letter) == letter) {
            let Scene::Game(view) = &mut self.scene else { return };
            match offer.command {
                Command::Send(key) => self.card = view.send(key),
                Command::Rewind(count) => view.rewind(count),
                Command::Slide(index) => self.card = Some(Card::slide(&view.session, index)),
                Command::Hint(shown) => self.card = Some(Card::hint(&view.session, shown)),
            }
            return;
        }
        card.scroll = match press {
            KeyCode::Up => card.scroll.saturating_sub(1),
            KeyCode::Down => card.scroll.saturating_add(1),
            KeyCode::PageUp => card.scroll.saturating_sub(PAGE),
            KeyCode::PageDown | KeyCode::Char(' ') => card.scroll.saturating_add(PAGE),
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            // An arrow that is still held down must not close a warning unread.
            KeyCode::Left | KeyCode::Right => card.scroll,
            _ => return,
        };
        self.card = Some(card);
    }

    fn press_on_title(&mut self, press: KeyCode, letter: Option<char>) {
        let Scene::Title(games) = &self.scene else { return };
        let latest = games.iter().position(Result::is_ok);
        let chosen = match letter {
            Some('N' | 'P') => None,
            Some('C') if latest.is_some() => latest,
            Some(digit @ '1'..='9') => Some(usize::from(digit as u8 - b'1')),
            Some('Q') => return self.quit(),
            Some('?') => return self.card = Some(Card::help()),
            _ if press == KeyCode::Enter => latest,
            _ => return,
        };
        let session = match chosen.map(|index| games.get(index)) {
            None => {
                let start = Start { seed: self.world.notes().seed, create: letter == Some('P') };
                Session::new(self.world.clone(), start)
            }
            Some(Some(Ok(session))) => session.clone(),
            Some(Some(Err(why))) => {
                return self.card = Some(Card::notice("That game cannot be opened", why.clone()));
            }
            Some(None) => return,
        };
        self.shelf.choose(chosen);
        self.card = self.shelf.warning().map(Card::about_save);
        self.scene = Scene::game(session);
    }

    fn press_in_game(&mut self, press: KeyCode, letter: Option<char>) {
        let Scene::Game(view) = &mut self.scene else { return };
        let game = view.session.game();
        let (is_on_map, is_over) = (*game.mode() == Mode::Map, game.mode().is_over());
        let is_idle = is_on_map || is_over;
        match (press, letter) {
            (KeyCode::PageUp, _) if view.menu_scroll == 0 => view.log_scroll += PAGE,
            (KeyCode::PageUp, _) => view.menu_scroll = view.menu_scroll.saturating_sub(PAGE),
            (KeyCode::PageDown, _) if view.log_scroll == 0 => view.menu_scroll += PAGE,
            (KeyCode::PageDown, _) => view.log_scroll = view.log_scroll.saturating_sub(PAGE),
            (KeyCode::F(1), _) => self.card = Some(Card::help()),
            (_, Some('?')) if !game.mode().is_typing() => self.card = Some(Card::help()),
            (_, Some('J')) if is_idle => self.card = Some(Card::journal(&view.session)),
            (_, Some('H')) if is_on_map || game.mode().key_set() == dryfork_core::KeySet::Fight => {
                self.card = Some(Card::hint(&view.session, 1))
            }
            (_, Some('V')) if is_idle => view.shows_frame ^= true,
            (_, Some('Q')) if is_idle => self.quit(),
            (_, Some('B')) if view.can_go_back() => view.go_back(),
            (_, Some('N')) if is_over => {
                self.autosave();
                self.scene = Scene::Title(self.shelf.games());
            }
            (_, Some(digit @ '1'..='7')) if is_on_map => view.open_sheet(Slot(digit as u8 - b'0')),
            _ if is_over => {}
            _ => self.card = keyboard::token(press, game).and_then(|key| view.offer(key)),
        }
    }
}

impl GameView {
    /// Sends a key, unless the player should be asked first.
    fn offer(&mut self, key: Key) -> Option<Card> {
        if let Some(objection) = self.session.game().objection(key) {
            return Some(Card::notice("Not now", objection));
        }
        self.look_ahead();
        let Some(warning) = self.session.warning(key) else { return self.send(key) };
        Some(Card::notice("Wait", warning).offering('Y', "Do it anyway", Command::Send(key)))
    }

    /// Gives a card if the key has made the game one that cannot be won.
    fn send(&mut self, key: Key) -> Option<Card> {
        let was_lost = self.session.dead_end().is_some();
        self.session.press(key);
        self.note_change();
        self.look_ahead();
        if self.session.game().slides().len() > 1 {
            return Some(Card::slide(&self.session, 0));
        }
        let dead_end =
            self.session.dead_end().filter(|_| !was_lost && !self.can_go_back_from_defeat())?;
        let back = Command::Rewind(dead_end.before as usize);
        Some(Card::notice("A dead end", dead_end.sentence).offering('B', "Go back to before", back))
    }

    fn look_ahead(&mut self) {
        if self.session.wants_outlook() {
            let outlook = self.guard.outlook(&self.session);
            self.session.heed(outlook);
        }
    }

    fn open_sheet(&mut self, who: Slot) {
        if self.session.game().party().get(who).is_some() {
            let sheet = Action::Open(Menu::Sheet(who, SheetStep::Open));
            for key in self.session.game().keys_for(sheet).unwrap_or_default() {
                self.send(key);
            }
        }
    }

    fn can_go_back_from_defeat(&self) -> bool {
        *self.session.game().mode() == Mode::GameOver && !self.session.keys().is_empty()
    }

    pub(crate) fn can_go_back(&self) -> bool {
        let is_stuck =
            *self.session.game().mode() == Mode::Map && self.session.dead_end().is_some();
        is_stuck || self.can_go_back_from_defeat()
    }

    fn go_back(&mut self) {
        self.look_ahead();
        self.rewind(self.session.way_back());
    }

    fn rewind(&mut self, count: usize) {
        self.session = self.session.after(count);
        self.note_change();
    }

    fn note_change(&mut self) {
        (self.log_scroll, self.menu_scroll, self.is_kept, self.outcomes) = (0, 0, false, None);
    }
}
