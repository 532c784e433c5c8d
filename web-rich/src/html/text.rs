//! The text frame, with the keys that are valid now under it.

use super::creation::name_field;
use super::scenes::password_field;
use super::widgets::{bound_cap, button, remark};
use crate::command::Command;
use crate::dom;
use crate::game_view::GameView;
use dryfork_core::{DraftStep, Mode};
use maud::{Markup, html};

pub(super) fn text_view(view: &GameView, is_played: bool) -> Markup {
    let game = view.game();
    let is_naming = matches!(game.mode(), Mode::Create(draft) if draft.step == DraftStep::Name);
    html! {
        div.terminal tabindex="0" {
            pre #text-frame {}
            pre #key-line {}
        }
        @if is_played {
            @if is_naming {
                (name_field(game))
            } @else if game.mode().is_typing() {
                (password_field(game))
            } @else {
                div.buttons.scrolls data-menu {
                    (remark())
                    @for choice in game.choices() {
                        button.leather type="button" data-repeats[choice.action.repeats()] data-do=(Command::Keys(vec![choice.key])) {
                            (bound_cap(game.mode().key_set(), choice.key.name())) (choice.label)
                        }
                    }
                    @if let Some(dead_end) = view.session.dead_end() {
                        (button("brass", &format!("{} Go back to just before", dead_end.sentence), &Command::GoBack(dead_end.before as usize), None))
                    } @else if *game.mode() == Mode::GameOver {
                        (button("brass", "Go back to before the fight", &Command::GoBack(view.session.last_calm()), None))
                    }
                }
            }
        }
    }
}

pub(super) fn fill_in(view: &GameView) {
    dom::set_text("#text-frame", &view.session.text_frame());
    dom::set_text("#key-line", &view.game().key_line());
}
