//! What a scene waits for: an answer, a password, or a pupil and a lesson.

use super::widgets::{
    button, cap, close_button, key_button, level, member_row, paper, remark, tone,
};
use crate::app::App;
use crate::command::Command;
use dryfork_core::view::{Lesson, Tone};
use dryfork_core::{Event, Key, Obstacle, Slot, TrainerStep};
use maud::{Markup, html};

/// What the last key brought, since the log is hidden under a screen. Paragraphs have their cards.
fn news(app: &App) -> Markup {
    let game = app.game();
    let is_news = |event: &&Event| !matches!(event, Event::Question { .. } | Event::Answer { .. });
    let lines = game.events().iter().filter(is_news).filter_map(|event| game.narrate(event));
    html! { @for line in lines.filter(|line| line.tone != Tone::Paragraph) { p class={ "news " (tone(&line)) } { (line.text) } } }
}

pub(super) fn question(app: &App, scene: [u8; 2]) -> Markup {
    let game = app.game();
    let body = html! {
        @if !game.mode().is_typing() { (news(app)) }
        p.prose { (game.question().unwrap_or_default()) }
        @if game.mode().is_typing() { (password_field()) }
        div.rows {
            @for (choice, prospect) in game.answers() {
                button.row type="button" data-do=(Command::key(choice.key)) {
                    span.words { b { (choice.label) } @if let Some(prospect) = prospect { small { (prospect) } } }
                    (cap(Some(choice.key)))
                }
            }
        }
    };
    let heading = game.name_of(&game.sight(scene[0].into(), scene[1].into()));
    let content = html! {
        h2.small { (heading) }
        // A new question is read from its top.
        div class={ "scrolls after-" (app.session.keys().len() * usize::from(!game.mode().is_typing())) } tabindex="0" { (body) }
        (close_button("Leave", &Command::key(Key::ESC)))
    };
    paper("question scene", &heading, &content)
}

/// Its HTML must not depend on what is typed, or each letter would rewrite the field.
pub(super) fn password_field() -> Markup {
    html! {
        form.naming {
            input #name type="text" aria-label="Your answer" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" aria-describedby="name-problem" data-focus;
            p #name-problem.remark.bad role="status" {}
            p.buttons {
                (key_button("", "Say nothing", Key::ESC))
                (button("brass", "Answer", &Command::key(Key::ENTER), Some(Key::ENTER)))
            }
        }
    }
}

pub(super) fn trainer(app: &App, step: TrainerStep) -> Markup {
    let game = app.game();
    let rows = match step {
        TrainerStep::Who => {
            html! { (syllabus(app)) @for (slot, _) in game.party().iter() { (pupil(app, slot)) } }
        }
        TrainerStep::Skill(who) => html! { @for each in game.lessons(who) { (lesson(app, each)) } },
    };
    let way_out = if step == TrainerStep::Who { "Leave" } else { "Back" };
    let heading = match step {
        TrainerStep::Who => "Lessons".into(),
        TrainerStep::Skill(who) => format!("Lessons for {}", game.party()[who].name),
    };
    // All that changes with a lesson is under the rows, so that they stay where they are.
    let content = html! {
        h2.small { (heading) }
        div.scrolls.is-choosing[step != TrainerStep::Who] tabindex="0" { @if step == TrainerStep::Who { (news(app)) } div.rows { (rows) } }
        footer { (remark()) p { (game.prompt()) } }
        (close_button(way_out, &Command::key(Key::ESC)))
    };
    paper("question scene trainer", &game.prompt(), &content)
}

fn syllabus(app: &App) -> Markup {
    let lessons = app.game().lessons(Slot::LEADER);
    let names: Vec<&str> = lessons.iter().map(|lesson| lesson.skill.name.as_str()).collect();
    html! { p.aside { "Taught here: " (names.join(", ")) "." } }
}

fn pupil(app: &App, slot: Slot) -> Markup {
    let member = &app.game().party()[slot];
    let lessons = app.game().lessons(slot);
    let known = lessons.iter().filter(|lesson| lesson.level > 0);
    let known: Vec<String> =
        known.map(|each| format!("{} {}", each.skill.name, each.level)).collect();
    let note = html! { @if known.is_empty() { "Knows none of these" } (known.join(" · ")) };
    let command = member.is_conscious().then(|| Command::key(slot.key()));
    member_row(slot.index(), member, &note, command.as_ref(), Some(slot.key()))
}

fn lesson(app: &App, Lesson { skill, level: known, price, .. }: Lesson) -> Markup {
    let can_pay = price.is_ok_and(|price| price <= app.game().party().money());
    html! {
        button.row type="button" aria-disabled=[(!can_pay).then_some(true)] data-do=(Command::key(skill.id.key())) {
            span.words { b { (skill.name) (level(known)) } small { (skill.about) } }
            span.cost {
                @match price {
                    Ok(price) => { (price) " coins" }
                    Err(Obstacle::Iq) => { "IQ " (skill.minimum_iq) }
                    Err(_) => "full",
                }
            }
            (cap(Some(skill.id.key())))
        }
    }
}
