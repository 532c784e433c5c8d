//! The text frame, with the keys that are valid now under it.

use super::creation::name_field;
use super::scenes::password_field;
use super::widgets::{bound_cap, button, remark};
use crate::app::App;
use crate::command::Command;
use crate::dom;
use dryfork_core::{DraftStep, Mode};
use maud::{Markup, html};

pub(super) fn text_view(app: &App) -> Markup {
    let game = app.game();
    let is_naming = matches!(game.mode(), Mode::Create(draft) if draft.step == DraftStep::Name);
    let way_back = app.session.loss().map(|loss| loss.before as usize);
    html! {
        div.terminal tabindex="0" {
            pre #text-frame {}
            pre #key-line {}
        }
        @if app.watch.is_none() {
            @if is_naming {
                (name_field(game.party().members().len() + 1))
            } @else if game.mode().is_typing() {
                (password_field())
            } @else {
                div.buttons.scrolls data-menu {
                    (remark())
                    @for choice in game.choices() {
                        @let is_step = *game.mode() == Mode::Map && choice.key.direction().is_some();
                        button.leather type="button" data-repeats[is_step] data-do=(Command::key(choice.key)) {
                            (bound_cap(app.key_context(), choice.key)) (choice.label)
                        }
                    }
                    @if let Some(count) = way_back {
                        (button("brass", "Something needed is gone for good. Go back to just before", &Command::GoBack(count), None))
                    } @else if *game.mode() == Mode::GameOver {
                        (button("brass", "Go back to before the fight", &Command::GoBack(app.session.last_calm()), None))
                    }
                }
            }
        }
    }
}

pub(super) fn fill_in(app: &App) {
    if app.is_text_view && !app.is_at_title {
        dom::set_text("#text-frame", &app.session.text_frame());
        dom::set_text("#key-line", &app.game().key_line());
    }
}
