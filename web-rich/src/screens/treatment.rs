//! Treating the hurt. The engine asks who, with what and on whom; this shows all three at once.

use super::widgets::{cap, close_button, face, health_gauge, item_icon, paper};
use crate::app::App;
use crate::command::Command;
use dryfork_core::{Key, Remedy, Slot, UseStep};
use maud::{Markup, html};

pub(super) fn treatment(app: &App, step: UseStep) -> Markup {
    let (game, party) = (app.game(), app.game().party());
    let mut kit: Vec<(Slot, Remedy)> = Vec::new();
    for (slot, member) in party.iter().filter(|(_, member)| member.is_conscious()) {
        kit.extend(member.remedies(app.world()).map(|remedy| (slot, remedy)));
    }
    let (answered, in_hand) = match step {
        UseStep::Who => (0, kit.first().copied()),
        UseStep::What(who) => (1, kit.iter().copied().find(|&(slot, _)| slot == who)),
        UseStep::OnWhom(who, remedy) => (2, Some((who, remedy))),
    };
    let back = vec![Key::ESC; answered];
    // From here, the keys that leave only the patient to be named.
    let take_up = |(who, remedy): (Slot, Remedy)| match step {
        _ if step == UseStep::OnWhom(who, remedy) => Vec::new(),
        _ => [&back[..], &[who.key(), remedy.key()]].concat(),
    };
    let content = html! {
        h2 { "First aid" }
        div.scrolls {
            @if kit.is_empty() { p.prose { "Nobody has anything to treat with. Shops sell it, and a healer mends everyone." } }
            div.kit {
                @for &(who, remedy) in &kit {
                    button.row type="button" aria-pressed=(in_hand == Some((who, remedy))) data-do=(Command::Keys(take_up((who, remedy)))) {
                        @match remedy {
                            Remedy::Item(pocket) => @if let Some(held) = party[who].held(pocket) { (item_icon(held.item)) },
                            Remedy::Bonesetting => (face("member", who.index(), &party[who])),
                        }
                        span.words { b { (game.remedy_name(who, remedy)) } small { (party[who].name) } }
                        (cap(match step {
                            UseStep::Who => Some(who.key()),
                            _ => (step == UseStep::What(who)).then(|| remedy.key()),
                        }))
                    }
                }
            }
            div.line-up {
                @for (slot, member) in party.iter() {
                    @let command = in_hand.map(|remedy| Command::Keys([take_up(remedy), vec![slot.key()]].concat()));
                    button.likeness type="button" disabled[command.is_none()] data-do=[command] {
                        (face("member", slot.index(), member))
                        b { (member.name) }
                        (health_gauge(member))
                        small { (member.health()) " " (cap((answered == 2).then(|| slot.key()))) }
                    }
                }
            }
        }
        p.aside { "Choose a face to treat. A dose is spent even on someone unhurt. An hour's rest mends one point for nothing." }
        (close_button("Back", &Command::Keys([back.clone(), vec![Key::ESC]].concat())))
    };
    paper("treatment", &game.prompt(), &content)
}
