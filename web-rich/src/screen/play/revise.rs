//! Typing a name, and changing a choice in the party that is being made.

use super::Play;
use crate::game_view::GameView;
use crate::panel::Panel;
use crate::shell::Shell;
use dryfork_core::session::Revision;
use dryfork_core::{DraftStep, Key, Mode};

impl Play {
    /// A new roll would change the characters who come later too, so that is asked about first.
    pub(super) fn revise(&mut self, index: usize, revision: &Revision, shell: &mut Shell) {
        let is_sure = matches!(shell.panel, Some(Panel::Volunteer { is_sure: true, .. }));
        let is_next_rolled = self.view.volunteer(index + 1).is_some_and(|next| next.max_hp > 0);
        if *revision == Revision::RollAgain && is_next_rolled && !is_sure {
            shell.panel = Some(Panel::Volunteer { index, is_sure: true });
        } else if let Some(revised) = self.view.session.revised(index, revision) {
            self.view = GameView::new(revised, shell);
            self.has_unsaved_keys = true;
            if let Some(Panel::Volunteer { is_sure, .. }) = &mut shell.panel {
                *is_sure = false;
            }
        }
    }

    /// What Back does while a party is made, where the engine's own would throw away a name, a roll
    /// or every skill. Gives whether it was dealt with.
    pub(super) fn take_back_choice(&mut self, shell: &mut Shell) -> bool {
        let before = self.view.game().clone();
        let Mode::Create(draft) = before.mode() else { return false };
        let index = before.party().members().len();
        if draft.step == DraftStep::Name {
            shell.panel =
                index.checked_sub(1).map(|index| Panel::Volunteer { index, is_sure: false });
            return true;
        }
        self.revise(index, &Revision::Back, shell);
        *self.view.game() != before
    }

    pub(crate) fn rename_volunteer(&mut self, typed: &str, shell: &mut Shell) {
        let Some(Panel::Volunteer { index, .. }) = shell.panel else { return };
        self.revise(index, &Revision::Name(typed.into()), shell);
        let kept = self.view.volunteer(index).map_or("", |member| &member.name);
        self.view.log.remark = match typed.trim() {
            "" => Some(format!("A name needs at least one letter. It is still “{kept}”.")),
            typed => left_out(typed, kept),
        };
    }

    /// Brings the engine's name or password into line with the text field.
    pub(crate) fn type_name(&mut self, typed: &str, shell: &mut Shell) {
        let Some(old) = self.view.game().mode().typed() else { return };
        let wanted: Vec<Key> = typed.chars().filter_map(Key::from_char).take(64).collect();
        let shared = old
            .chars()
            .zip(&wanted)
            .take_while(|&(had, &key)| Key::from_char(had) == Some(key))
            .count();
        self.play(
            &[vec![Key::ERASE; old.len() - shared], wanted[shared..].to_vec()].concat(),
            shell,
        );
        self.view.log.remark = left_out(typed, self.view.game().mode().typed().unwrap_or_default());
    }
}

/// Names what the engine could not take of what was typed.
fn left_out(typed: &str, kept: &str) -> Option<String> {
    let is_strange = |&letter: &char| Key::from_char(letter).is_none();
    let strange: Vec<String> = typed.chars().filter(is_strange).take(8).map(String::from).collect();
    if !strange.is_empty() {
        return Some(format!(
            "The 1988 format has no {}. It would be “{kept}”.",
            strange.join(", ")
        ));
    }
    (kept.len() < typed.len())
        .then(|| format!("It has at most {} letters. It would be “{kept}”.", kept.len()))
}
