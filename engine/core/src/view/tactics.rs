//! The tactical rules in words: what happens in a round, perks, and the difficulty.

use super::Tone;
use super::choices::Choices;
use crate::tactics::{BASIC_ORDERS, Deed, Difficulty, EFFECTS, Who};
use crate::text::capitalised;
use crate::world::Knack;
use crate::{Action, Event, Game, Member, Menu, Mode, World};

/// One thing to choose from a short list: a perk, or a difficulty.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer<'w> {
    pub name: &'w str,
    pub about: &'w str,
    pub action: Action,
    pub is_current: bool,
}

const DIFFICULTIES: [(&str, &str); 3] = [
    ("Easy", "For the story. Auto wins nearly every fight."),
    ("Normal", "Read what the enemy means to do, and answer it."),
    ("Hard", "Enemies last longer and hit harder."),
];

impl Game {
    pub fn difficulty(&self) -> Difficulty {
        self.play.state.difficulty
    }

    /// The perks or the difficulties that are being chosen from.
    pub fn offers(&self) -> Vec<Offer<'_>> {
        let mut offers = Vec::new();
        if let Mode::Perks(who) = *self.mode() {
            for (index, perk) in (0..).zip(self.party()[who].perk_offer(self.world())) {
                let perk = &self.world().perks()[perk].file;
                offers.push(Offer {
                    name: &perk.name,
                    about: &perk.about,
                    action: Action::Perk(index),
                    is_current: false,
                });
            }
        } else if *self.mode() == Mode::Difficulty {
            for (&own, (name, about)) in Difficulty::ALL.iter().zip(DIFFICULTIES) {
                offers.push(Offer {
                    name,
                    about,
                    action: Action::SetDifficulty(own),
                    is_current: own == self.difficulty(),
                });
            }
        }
        offers
    }

    pub(super) fn tactical_choices(&self, list: &mut Choices) {
        for Offer { name, about, action, is_current } in self.offers() {
            list.add(action, format!("{name}{}: {about}", if is_current { " (now)" } else { "" }));
        }
        if *self.mode() == Mode::Map {
            list.add(Action::Open(Menu::Perks), "Perks");
            list.add(Action::Open(Menu::Difficulty), "Difficulty");
        }
    }

    /// Such as "Ada", "raider 2" or "Big Maud".
    pub(super) fn name_in_fight(&self, who: Who) -> String {
        match who {
            Who::Member { member } => self.name(member).into(),
            Who::Monster { index, monster, is_alone, .. } => {
                let name = self.monster_in_fight(monster).map_or("", |monster| &monster.name);
                if is_alone { name.into() } else { format!("{name} {index}") }
            }
        }
    }

    /// A fight that the last key ended may have been on another map.
    fn monster_in_fight(&self, index: u8) -> Option<&crate::Monster> {
        let is_open = matches!(self.mode(), Mode::Combat(_));
        let place = if is_open { self.place() } else { self.began_at };
        self.world().area_of(place).monsters.get(usize::from(index))
    }

    pub(super) fn tell_of_tactics(&self, event: &Event) -> Option<(Tone, String)> {
        let (deed, by, on, amount) = match *event {
            Event::Deed { deed, by, on, amount } => (deed, by, on, amount),
            Event::Perk { member, perk } => {
                let perk = &self.world().perks().get(usize::from(perk))?.file.name;
                return Some((Tone::Good, format!("{} gains the perk {perk}.", self.name(member))));
            }
            Event::Difficulty { difficulty } => {
                return Some((Tone::Plain, format!("Fights are now {}.", difficulty.name())));
            }
            _ => return None,
        };
        let (one, other) = (self.name_in_fight(by), self.name_in_fight(on));
        let is_ours = matches!(on, Who::Member { .. });
        let (harm, help) = if is_ours { (Tone::Bad, Tone::Good) } else { (Tone::Good, Tone::Bad) };
        let (tone, text) = match deed {
            _ if deed.hurts() && amount == 0 => (help, format!("{one} does {other} no harm")),
            Deed::Strike => (harm, format!("{one} hits {other} for {amount}")),
            Deed::Shot => (harm, format!("{one} shoots {other} for {amount}")),
            Deed::Blast => (harm, format!("the blast from {one} catches {other} for {amount}")),
            Deed::Prick => (harm, format!("{other} takes {amount} from the spines of {one}")),
            Deed::Swing if is_ours => (help, format!("{one} cannot reach {other}")),
            Deed::Stray if is_ours => (help, format!("{one} loses {other} in the smoke")),
            Deed::Swing | Deed::Stray => {
                (Tone::Plain, format!("{one} misses {other}, at {amount}%"))
            }
            Deed::Fail => (Tone::Plain, format!("{one} fails against {other}, at {amount}%")),
            Deed::StepUp => (Tone::Plain, format!("{one} is now in front")),
            Deed::StepBack => (Tone::Plain, format!("{one} steps back")),
            Deed::Cover => (Tone::Plain, format!("{one} takes cover")),
            Deed::Guard => (Tone::Plain, format!("{one} guards {other}")),
            Deed::Taunt => (Tone::Plain, format!("{one} draws their attacks")),
            Deed::Smoke => (Tone::Plain, format!("{one} hides the party in smoke")),
            Deed::Reload => (Tone::Plain, format!("{one} loads")),
            Deed::Heal if by == on => (help, format!("{one} recovers {amount}")),
            Deed::Heal => (help, format!("{one} patches up {other} for {amount}")),
            Deed::Pin => (harm, format!("{one} pins {other} down")),
            Deed::Interrupt => (harm, format!("{one} interrupts {other}")),
            Deed::Mark => (harm, format!("{one} marks {other}")),
            Deed::Turn => (harm, format!("{one} turns {other} on its own side")),
            Deed::Leave => (harm, format!("{other} has had enough, and leaves")),
            Deed::Call => (help, format!("{one} calls, and {other} comes")),
            Deed::Fall => (harm, format!("{other} falls")),
            Deed::Phase => {
                let Who::Monster { monster, .. } = by else { return None };
                match &*self
                    .world()
                    .phases_of(self.monster_in_fight(monster)?)
                    .get(amount as usize)?
                    .words
                {
                    "" => (help, format!("{one} changes tack")),
                    words => return Some((Tone::Story, words.into())),
                }
            }
        };
        Some((tone, capitalised(&text) + "."))
    }
}

impl World {
    /// The name of each of a member's perks, and what it does.
    pub fn perks_of(&self, member: &Member) -> impl Iterator<Item = (&str, &str)> {
        let own = self.perks().iter().enumerate().filter(move |&(it, _)| member.has_perk(it));
        own.map(|(_, perk)| (&*perk.file.name, &*perk.file.about))
    }
}

impl Knack {
    /// Such as "attack: pierce, +2".
    pub(super) fn summary(&self) -> String {
        let names = EFFECTS.iter().filter(|(effect, _)| self.effects.contains(*effect));
        let mut parts: Vec<String> = names.map(|&(_, name)| name.into()).collect();
        parts.extend((self.file.power != 0).then(|| format!("{:+}", self.file.power)));
        parts.extend((self.file.chance != 0).then(|| format!("{:+}%", self.file.chance)));
        let order = self.changes.map_or(&*self.file.label, |number| BASIC_ORDERS[number].1);
        format!("{}: {}", capitalised(order), parts.join(", "))
    }
}
