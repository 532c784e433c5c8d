//! One character of the party that is being made, with every choice open to change.

use super::dialogs::attributes;
use super::skills::{Pupil, skill_shop};
use super::widgets::{button, option, remark};
use crate::app::{App, Panel};
use crate::command::{Command, Verb};
use crate::dom;
use dryfork_core::session::Revision;
use dryfork_core::{DraftStep, Mode};
use maud::{Markup, html};
use web_sys::HtmlInputElement;

/// Its HTML must not depend on the name, or each letter would rewrite the field.
pub(super) fn volunteer(app: &App, index: usize, is_sure: bool) -> Markup {
    let Some(member) = app.volunteer(index) else { return html! {} };
    let revise = |revision| Command::Revise(index, revision);
    let has_skills = index < app.game().party().members().len()
        || matches!(app.game().mode(), Mode::Create(draft) if draft.step == DraftStep::Skills);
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
                        (option(app.world().nationality_name(home), member.nationality == home, &revise(Revision::Nationality(home))))
                    }
                }
                (attributes(app, member))
                (button(if is_sure { "grave" } else { "" }, if is_sure { "Roll them all again" } else { "Roll again" }, &revise(Revision::RollAgain), None))
                @if is_sure { p.bad role="alert" { "All share one run of dice, so those who signed later are rolled again too. They keep the skills that they can still afford." } }
            }
            @if has_skills { div { (skill_shop(app, member, Pupil::Volunteer(index))) } }
        }
        footer {
            (remark())
            p { @if has_skills { "Points left: " (member.skill_points) "." } }
            (button("brass", "Done", &Verb::Close.into(), None))
        }
    }
}

pub(super) fn fill_in(app: &App) {
    if let Some(Panel::Volunteer { index, .. }) = app.panel
        && let Some((member, field)) =
            app.volunteer(index).zip(dom::find::<HtmlInputElement>("#rename"))
        && !dom::has_focus("rename")
    {
        field.set_value(&member.name);
    }
}
