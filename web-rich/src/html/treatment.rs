//! Treating the hurt. The engine asks who, with what and on whom; this shows all three at once.

use super::widgets::{cap, close_button, face, health_gauge, item_icon, only_key, paper};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::{Action, Menu, Remedy, Slot, UseStep};
use maud::{Markup, html};

pub(super) fn treatment(view: &GameView, step: UseStep) -> Markup {
    let (game, party) = (view.game(), view.game().party());
    let mut kit: Vec<(Slot, Remedy)> = Vec::new();
    for (slot, member) in party.iter().filter(|(_, member)| member.is_conscious()) {
        kit.extend(member.remedies(view.world()).map(|remedy| (slot, remedy)));
    }
    let in_hand = match step {
        UseStep::Who => kit.first().copied(),
        UseStep::What(who) => kit.iter().copied().find(|&(slot, _)| slot == who),
        UseStep::OnWhom(who, remedy) => Some((who, remedy)),
    };
    let open = |step| Action::Open(Menu::Treat(step));
    let content = html! {
        h2 { "First aid" }
        div.scrolls {
            @if kit.is_empty() { p.prose { "Nobody has anything to treat with. Shops sell it, and a healer mends everyone." } }
            div.kit {
                @for &(who, remedy) in &kit {
                    button.row type="button" aria-pressed=(in_hand == Some((who, remedy))) data-do=(Command::of(game, open(UseStep::OnWhom(who, remedy)))) {
                        @match remedy {
                            Remedy::Item(pocket) => @if let Some(held) = party[who].held(pocket) { (item_icon(held.item)) },
                            Remedy::Bonesetting => (face("member", who.index(), &party[who])),
                        }
                        span.words { b { (game.remedy_name(who, remedy)) } small { (party[who].name) } }
                        (cap(only_key(game, open(if step == UseStep::Who { UseStep::What(who) } else { UseStep::OnWhom(who, remedy) }))))
                    }
                }
            }
            div.line-up {
                @for (slot, member) in party.iter() {
                    @let action = in_hand.map(|(who, remedy)| Action::Treat { who, remedy, patient: slot });
                    button.likeness type="button" disabled[action.is_none()] data-do=[action.map(|action| Command::of(game, action))] {
                        (face("member", slot.index(), member))
                        b { (member.name) }
                        (health_gauge(member))
                        small { (member.health()) " " (cap(action.and_then(|action| only_key(game, action)))) }
                    }
                }
            }
        }
        p.aside { "Choose a face to treat. A dose is spent even on someone unhurt. An hour's rest mends one point for nothing." }
        (close_button("Back", &Command::of(game, Action::Leave)))
    };
    paper("treatment", &game.prompt(), &content)
}
