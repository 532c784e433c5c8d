//! Typing a name, and changing a choice in the party that is being made.

use crate::app::{App, Panel};
use crate::command::letter;
use dryfork_core::session::Revision;
use dryfork_core::{DraftStep, Key, Member, Mode};

impl App {
    /// A character of the party that is being made: one who is finished, or else the draft.
    pub(crate) fn volunteer(&self, index: usize) -> Option<&Member> {
        let Mode::Create(draft) = self.game().mode() else { return None };
        self.game().party().members().iter().chain([&draft.member]).nth(index)
    }

    /// A new roll would change the characters who come later too, so that is asked about first.
    pub(crate) fn revise(&mut self, index: usize, revision: &Revision) {
        let asked = Panel::Volunteer { index, is_sure: true };
        let is_next_rolled = self.volunteer(index + 1).is_some_and(|next| next.max_hp > 0);
        if *revision == Revision::RollAgain && is_next_rolled && self.panel.as_ref() != Some(&asked)
        {
            self.panel = Some(asked);
        } else if self.watch.is_none()
            && let Some(revised) = self.session.revised(index, revision)
        {
            let panel = self.panel.take().map(|_| Panel::Volunteer { index, is_sure: false });
            self.show(revised);
            (self.panel, self.has_unsaved_keys) = (panel, true);
        }
    }

    /// What Back does while a party is made, where the engine's own would throw away a name, a roll
    /// or every skill. Gives whether it was dealt with.
    pub(crate) fn take_back_choice(&mut self) -> bool {
        let Mode::Create(draft) = self.game().mode() else { return false };
        let index = self.game().party().members().len();
        if draft.step == DraftStep::Name {
            self.panel =
                index.checked_sub(1).map(|index| Panel::Volunteer { index, is_sure: false });
            return true;
        }
        let before = self.game().clone();
        self.revise(index, &Revision::Back);
        *self.game() != before
    }

    pub(crate) fn rename_volunteer(&mut self, typed: &str) {
        let Some(Panel::Volunteer { index, .. }) = self.panel else { return };
        self.revise(index, &Revision::Name(typed.into()));
        let kept = self.volunteer(index).map_or("", |member| &member.name);
        self.remark = match typed.trim() {
            "" => Some(format!("A name needs at least one letter. It is still “{kept}”.")),
            typed => left_out(typed, kept),
        };
    }

    /// Brings the engine's name or password into line with the text field.
    pub(crate) fn type_name(&mut self, typed: &str) {
        let Some(old) = self.game().mode().typed() else { return };
        let wanted: Vec<Key> = typed.chars().filter_map(Key::from_char).take(64).collect();
        let shared =
            old.chars().zip(&wanted).take_while(|(had, key)| letter(*had) == **key).count();
        self.play(&[vec![Key::ERASE; old.len() - shared], wanted[shared..].to_vec()].concat());
        self.remark = left_out(typed, self.game().mode().typed().unwrap_or_default());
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
