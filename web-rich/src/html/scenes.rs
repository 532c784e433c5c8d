//! What a scene waits for: an answer, a password, or a pupil and a lesson.

use super::widgets::{
    action_button, cap, close_button, level, member_row, message, only_key, paper, paragraphs,
    remark, spoken, tone,
};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::view::{Lesson, Tone};
use dryfork_core::{Action, Event, Game, Menu, Obstacle, Slot, TrainerStep};
use maud::{Markup, html};

/// What the last key brought, since the log is hidden under a screen. Paragraphs and lines have their cards.
fn news(view: &GameView) -> Markup {
    let game = view.game();
    let is_news = |event: &&Event| {
        !matches!(event, Event::Question { .. } | Event::Answer { .. } | Event::Line { .. })
    };
    let lines = game.events().iter().filter(is_news).filter_map(|event| game.narrate(event));
    html! { @for line in lines.filter(|line| line.tone != Tone::Paragraph) { p class={ "news " (tone(&line)) } { (message(&line)) } } }
}

pub(super) fn question(view: &GameView, scene: [u8; 2]) -> Markup {
    let game = view.game();
    let body = html! {
        @if !game.mode().is_typing() { (news(view)) }
        (spoken(game.speech(), &paragraphs(&game.question_prose().unwrap_or_default())))
        @if game.mode().is_typing() { (password_field(game)) }
        div.rows {
            @for (choice, prospect) in game.answers() {
                button.row type="button" data-do=(Command::of(game, choice.action)) {
                    span.words { b { (choice.label) } @if let Some(prospect) = prospect { small { (prospect) } } }
                    (cap(Some(choice.key)))
                }
            }
        }
    };
    let speaker = game.speech().and_then(|speech| game.speaker_name(speech.speaker));
    let heading = speaker
        .map_or_else(|| game.name_of(&game.sight(scene[0].into(), scene[1].into())), str::to_owned);
    let content = html! {
        h2.small { (heading) }
        // A new question is read from its top.
        div class={ "scrolls after-" (view.session.keys().len() * usize::from(!game.mode().is_typing())) } tabindex="0" { (body) }
        (close_button("Leave", &Command::of(game, Action::Back)))
    };
    paper("question scene", &heading, &content)
}

/// Its HTML must not depend on what is typed, or each letter would rewrite the field.
pub(super) fn password_field(game: &Game) -> Markup {
    html! {
        form.naming {
            input #name type="text" aria-label="Your answer" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" aria-describedby="name-problem" data-focus;
            p #name-problem.remark.bad role="status" {}
            p.buttons {
                (action_button(game, "", "Say nothing", Action::Back))
                (action_button(game, "brass", "Answer", Action::Done))
            }
        }
    }
}

pub(super) fn trainer(view: &GameView, step: TrainerStep) -> Markup {
    let game = view.game();
    let rows = match step {
        TrainerStep::Who => {
            html! { (syllabus(view)) @for (slot, _) in game.party().iter() { (pupil(view, slot)) } }
        }
        TrainerStep::Skill(who) => {
            html! { @for each in game.lessons(who) { (lesson(game, who, each)) } }
        }
    };
    let way_out = if step == TrainerStep::Who { "Leave" } else { "Back" };
    let heading = match step {
        TrainerStep::Who => "Lessons".into(),
        TrainerStep::Skill(who) => format!("Lessons for {}", game.party()[who].name),
    };
    // All that changes with a lesson is under the rows, so that they stay where they are.
    let content = html! {
        h2.small { (heading) }
        div.scrolls.is-choosing[step != TrainerStep::Who] tabindex="0" { @if step == TrainerStep::Who { (news(view)) } div.rows { (rows) } }
        footer { (remark()) p { (game.prompt()) } }
        (close_button(way_out, &Command::of(game, Action::Back)))
    };
    paper("question scene trainer", &game.prompt(), &content)
}

fn syllabus(view: &GameView) -> Markup {
    let lessons = view.game().lessons(Slot::LEADER);
    let names: Vec<&str> = lessons.iter().map(|lesson| lesson.skill.name.as_str()).collect();
    html! { p.aside { "Taught here: " (names.join(", ")) "." } }
}

fn pupil(view: &GameView, slot: Slot) -> Markup {
    let member = &view.game().party()[slot];
    let lessons = view.game().lessons(slot);
    let known = lessons.iter().filter(|lesson| lesson.level > 0);
    let known: Vec<String> =
        known.map(|each| format!("{} {}", each.skill.name, each.level)).collect();
    let note = html! { @if known.is_empty() { "Knows none of these" } (known.join(" · ")) };
    let action = Action::Open(Menu::Trainer(TrainerStep::Skill(slot)));
    let command = member.is_conscious().then(|| Command::of(view.game(), action));
    member_row(slot.index(), member, &note, command.as_ref(), only_key(view.game(), action))
}

fn lesson(game: &Game, who: Slot, Lesson { skill, level: known, price, .. }: Lesson) -> Markup {
    let can_pay = price.is_ok_and(|price| price <= game.party().money());
    let action = Action::Lesson { who, skill: skill.id };
    html! {
        button.row type="button" aria-disabled=[(!can_pay).then_some(true)] data-do=(Command::of(game, action)) {
            span.words { b { (skill.name) (level(known)) } small { (skill.about) } }
            span.cost {
                @match price {
                    Ok(price) => { (price) " coins" }
                    Err(Obstacle::Iq) => { "IQ " (skill.minimum_iq) }
                    Err(_) => "full",
                }
            }
            (cap(only_key(game, action)))
        }
    }
}
