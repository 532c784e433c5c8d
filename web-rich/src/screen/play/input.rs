//! What a key, or a click on the picture, means to a game that is being played.

use super::Play;
use super::walk::HeldArrow;
use crate::command::Command;
use crate::keyboard::shortcut;
use crate::viewport::Viewport;
use dryfork_core::{Action, Direction, Key, KeySet, Mode, Slot};

impl Play {
    pub(crate) fn command_for(&mut self, key: Key) -> Option<Command> {
        let game = self.view.game();
        if self.view.is_scene_playing() && matches!(key.name(), "ENTER" | " ") {
            return Some(Command::Skip);
        }
        if let Some(slide) = self.view.slide_for(key) {
            return Some(Command::Slide(slide));
        }
        let is_step = *game.mode() == Mode::Map && key.direction().is_some();
        self.walking.held = is_step.then(|| HeldArrow::new(key));
        if game.meaning_of(key).is_some() || game.mode().is_typing() {
            Some(Command::Keys(vec![key]))
        } else if key == Key::ENTER {
            // To the engine this would be a no, which is not what anyone means by it.
            None
        } else {
            self.only_target(key)
                .or_else(|| self.free_shortcut(key))
                .or(Some(Command::Keys(vec![key])))
        }
    }

    /// With one target left, the key that asked "whom?" may as well answer it.
    fn only_target(&self, key: Key) -> Option<Command> {
        let is_again = self.view.session.keys().last()?.name().eq_ignore_ascii_case(key.name());
        let choices = self.view.game().choices();
        let mut targets = choices.iter().filter(|choice| match choice.action {
            Action::Order { .. } => self.view.game().mode().key_set() != KeySet::Fight,
            action => matches!(action, Action::Attack(_) | Action::Advance(_)),
        });
        let target = targets.next()?;
        (is_again && targets.next().is_none()).then(|| Command::Keys(vec![target.key]))
    }

    /// In a list, any letter may be an entry, so most shortcuts act only on the map.
    fn free_shortcut(&self, key: Key) -> Option<Command> {
        let mode = self.view.game().mode();
        if let Ok(slot @ 1..=7) = key.name().parse() {
            let has_party = matches!(
                mode,
                Mode::Map | Mode::Sheet { .. } | Mode::Shop { .. } | Mode::Combat(_)
            );
            return has_party.then_some(Command::Sheet(Slot(slot)));
        }
        let is_idle = *mode == Mode::Map || mode.is_over();
        shortcut(key).filter(|command| match command {
            Command::Help | Command::TextFrame => true,
            Command::Sheet(_) => !matches!(mode, Mode::Create(_)),
            Command::History => is_idle || mode.key_set() == KeySet::Fight,
            _ => is_idle,
        })
    }

    pub(crate) fn command_for_click(
        &self,
        viewport: &Viewport,
        point: [i32; 2],
    ) -> Option<Command> {
        let (view, game) = (&self.view, self.view.game());
        let cell = viewport.cell_at(point, view.party_walk.camera);
        if view.cards.front().is_some_and(|card| card.is_typing() || view.playback.is_some()) {
            return Some(Command::Dismiss);
        }
        let action = match (game.mode(), &view.playback) {
            (_, Some(playback)) if playback.is_playing() => return Some(Command::Skip),
            (Mode::Combat(_), Some(playback)) => {
                let [group, index] = viewport.monster_at(&playback.scene, point)?;
                let mut foes = game.combat()?.foes.into_iter();
                foes.find(|foe| foe.group.0 == group && foe.index.is_none_or(|own| own == index))?
                    .order?
                    .action
            }
            (Mode::Look, _) => self.way_to(cell).map_or(Action::Back, Action::Look),
            (Mode::Talk, _) => self.way_to(cell).map_or(Action::Back, Action::Talk),
            _ => return Some(Command::WalkTo(view.cell_meant_by(cell))),
        };
        Some(Command::of(game, action))
    }

    fn way_to(&self, [x, y]: [i16; 2]) -> Option<Direction> {
        let here = self.view.game().place();
        let (across, down) = (x - i16::from(here.x), y - i16::from(here.y));
        let way = if across.abs() > down.abs() { [across.signum(), 0] } else { [0, down.signum()] };
        Direction::ALL.into_iter().find(|direction| direction.key().direction() == Some(way))
    }
}
