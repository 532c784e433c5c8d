//! A player who presses seeded random keys, but sensibly enough to get somewhere.

use dryfork_core::{DraftStep, Game, Key, Mode, Session};
use rand_pcg::{Pcg32, rand_core::Rng};
use unicode_width::UnicodeWidthChar;

pub(crate) struct Player {
    chance: Pcg32,
    keys: Vec<Key>,
    heading: Key,
    /// How many members must be down before this player fights back. Without such waiting,
    /// members would seldom fall and games would never be lost.
    patience: usize,
}

impl Player {
    pub(crate) fn new(seed: u64) -> Self {
        let (chance, keys) = (Pcg32::new(seed, 0), Key::all().collect());
        Self { chance, keys, heading: Key::UP, patience: [0, 1, 2, 7][seed as usize % 4] }
    }

    /// From 0, up to but not including `limit`.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.chance.next_u32() as usize % limit
    }

    pub(crate) fn next_key(&mut self, game: &Game) -> Key {
        let roll = self.below(100);
        let fallen = game.party().members().iter().filter(|member| !member.is_conscious());
        match game.mode() {
            _ if roll < 8 => self.any_key(),
            Mode::Create(draft) if draft.step == DraftStep::Name && roll < 70 => self.any_key(),
            Mode::Combat(_) if fallen.count() < self.patience => "W".parse().unwrap(),
            Mode::Map if roll < 60 => self.heading,
            Mode::Map if roll < 85 => {
                self.heading = Key::ARROWS[self.below(4)];
                self.heading
            }
            _ => match &game.choices()[..] {
                [] => self.any_key(),
                choices => choices[self.below(choices.len())].key,
            },
        }
    }

    fn any_key(&mut self) -> Key {
        let index = self.below(self.keys.len());
        self.keys[index]
    }

    /// Plays on, and now and then asks for every view. At the end, the game must save and open.
    pub(crate) fn put_through_its_paces(&mut self, mut session: Session, keys: usize) {
        for count in 0..keys {
            if count % 40 == 0 {
                look_at(&session);
            }
            session.press(self.next_key(session.game()));
            assert_eq!(session.game().check_invariants(), Ok(()));
        }
        let opened = Session::load(session.game().world().clone(), &session.save()).unwrap();
        assert_eq!(opened.session.game(), session.game());
    }
}

/// Asks for all that a host may show, and checks the shape of the text.
pub(crate) fn look_at(session: &Session) {
    let (game, frame) = (session.game(), session.text_frame());
    let columns = |letter: char| letter.width().unwrap_or(1);
    let widths: Vec<_> =
        frame.split('\n').map(|row| row.chars().map(columns).sum::<usize>()).collect();
    assert_eq!(widths, [80; 24], "{frame}");
    assert!(game.key_line().chars().count() <= 80);

    let mut texts = vec![frame.replace('\n', ""), game.key_line(), game.prompt()];
    texts.extend(game.notices());
    texts.extend(session.messages().map(|line| line.text.clone()));
    texts.extend(session.objective().map(|objective| objective.text.clone()));
    for choice in game.choices() {
        texts.extend(game.warning(choice.key));
        texts.push(choice.label);
    }
    for sight in game.map_window(5, 5).cells {
        texts.push(game.name_of(&sight));
        texts.extend(game.lock_prospect(&sight));
    }
    for (ware, member) in game.wares(0).zip(game.party().members().iter().cycle()) {
        texts.extend([game.fit(member, ware.item).text, ware.item.summary(game.world())]);
    }
    texts.extend(session.loss().map(|loss| game.world().item(loss.item).name.clone()));
    for text in texts {
        assert!(!text.contains(char::is_control), "{text:?}");
    }
    assert_eq!(game.party_records().len(), game.snapshot().party.len());
}
