//! One character of the party that is being made, with every choice open to change.

use super::dialogs::attributes;
use super::skills::{Pupil, skill_shop};
use super::widgets::{button, option, remark};
use crate::command::Command;
use crate::dom;
use crate::game_view::GameView;
use dryfork_core::session::Revision;
use dryfork_core::{DraftStep, Mode};
use maud::{Markup, html};
use web_sys::HtmlInputElement;

/// Its HTML must not depend on the name, or each letter would rewrite the field.
pub(super) fn volunteer(view: &GameView, index: usize, is_sure: bool) -> Markup {
    let Some(member) = view.volunteer(index) else { return html! {} };
    let revise = |revision| Command::Revise(index, revision);
    let has_skills = index < view.game().party().members().len()
        || matches!(view.game().mode(), Mode::Create(draft) if draft.step == DraftStep::Skills);
    html! {
        h2 { "Volunteer " (index + 1) }
        div.spread.scrolls {
            div.choices {
                label.ask for="rename" { "Name" }
                input #rename type="text" autocomplete="off" autocapitalize="words" spellcheck="false";
                fieldset {
                    legend { "Who" }
                    @for (gender, label) in (0..).zip(["Man", "Woman"]) {
                        (option(label, member.gender == gender, &revise(Revision::Gender(gender))))
                    }
                }
                fieldset {
                    legend { "Homeland" }
                    @for home in 0..5 {
                        (option(view.world().nationality_name(home), member.nationality == home, &revise(Revision::Nationality(home))))
                    }
                }
                (attributes(view, member))
                (button(if is_sure { "grave" } else { "" }, if is_sure { "Roll them all again" } else { "Roll again" }, &revise(Revision::RollAgain), None))
                @if is_sure { p.bad role="alert" { "All share one run of dice, so those who signed later are rolled again too. They keep the skills that they can still afford." } }
            }
            @if has_skills { div { (skill_shop(view, member, Pupil::Volunteer(index))) } }
        }
        footer {
            (remark())
            p { @if has_skills { "Points left: " (member.skill_points) "." } }
            (button("brass", "Done", &Command::Close, None))
        }
    }
}

pub(super) fn fill_in(view: &GameView, index: usize) {
    if let Some((member, field)) =
        view.volunteer(index).zip(dom::find::<HtmlInputElement>("#rename"))
        && !dom::has_focus("rename")
    {
        field.set_value(&member.name);
    }
}
