//! What a player is shown of the plot: quests, items to use, lines, and the slides of an ending.

use super::choices::Choices;
use super::{Line, Prose, Tone};
use crate::hook::HookKind;
use crate::notes::Objective;
use crate::plot::{Progress, Speech};
use crate::scene::Act;
use crate::{Action, Event, Game, Item, Menu, Mode, World};

/// A quest that has begun.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quest<'w> {
    /// From 1, as [`Action::Follow`] takes it.
    pub number: u16,
    pub name: &'w str,
    pub progress: Progress,
    /// What to do next, or how it ended.
    pub text: Prose,
    pub is_followed: bool,
}

/// An item that has a scene of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usable<'w> {
    pub item: &'w Item,
    /// "Use" or "Read".
    pub verb: &'static str,
}

impl Game {
    /// The value of a counter, from counter 1.
    pub fn counter(&self, counter: u16) -> i16 {
        self.play.state.counter(counter)
    }

    /// The quests that have begun: the open ones, then those done, then those failed.
    pub fn quests(&self) -> Vec<Quest<'_>> {
        let (world, followed, mut quests) = (self.world(), self.followed_quest(), Vec::new());
        for &progress in Progress::ALL {
            for number in 1..=world.quest_count() {
                let stage = world.stage(self.counter(number));
                quests.extend(stage.filter(|stage| stage.progress() == progress).map(|stage| {
                    let (name, text) = (self.quest_name(number), self.prose(&stage.3.text));
                    Quest { number, name, progress, text, is_followed: followed == Some(number) }
                }));
            }
        }
        quests
    }

    fn quest_name(&self, quest: u16) -> &str {
        &self.world().plot().counters[usize::from(quest) - 1].0
    }

    /// The open quest that the player has picked. With none, and no objectives, the first that is open.
    pub(crate) fn followed_quest(&self) -> Option<u16> {
        let (state, world) = (&self.play.state, self.world());
        let others = (1..=world.quest_count()).filter(|_| world.notes().objectives.is_empty());
        [state.followed].into_iter().chain(others).find(|&it| state.open_stage(it, world).is_some())
    }

    pub(crate) fn followed_objective(&self) -> Option<&Objective> {
        Some(&self.play.state.open_stage(self.followed_quest()?, self.world())?.3)
    }

    /// The items in the packs of the living that can be used or read.
    pub fn usable_items(&self) -> Vec<Usable<'_>> {
        let items = self.play.state.usable_items(self.area()).into_iter();
        let verb = |is_read| if is_read { "Read" } else { "Use" };
        items
            .map(|(id, is_read, _)| Usable { item: self.world().item(id), verb: verb(is_read) })
            .collect()
    }

    /// The paragraphs of the ending, its own first. There are none until the game has one.
    pub fn slides(&self) -> Vec<u16> {
        self.ending().into_iter().chain(self.play.state.slides(self.world())).collect()
    }

    /// The names of all the scenario's [outcomes](World::outcomes), and of those that this game ended on.
    pub fn outcome_names(&self) -> [Vec<String>; 2] {
        let name = |n| self.world().paragraph_name(n);
        [self.world().outcomes(), self.slides()].map(|all| all.into_iter().map(name).collect())
    }

    /// Who asks the open question: the speaker of its line, or else the talker whose scene it is.
    pub fn speech(&self) -> Option<Speech> {
        let Mode::Ask(asking) = self.mode() else { return None };
        match self.open_step()?.act {
            Act::Choose(speech) if speech.text != 0 => Some(speech),
            _ => self.world().talker_at(asking.stage.at),
        }
    }

    pub(super) fn plot_choices(&self, list: &mut Choices) {
        match self.mode() {
            Mode::Quests => {
                if !self.world().notes().objectives.is_empty() {
                    list.add(Action::Follow(0), "Follow the main story");
                }
                for quest in self.quests().iter().filter(|quest| quest.progress == Progress::Open) {
                    list.add(Action::Follow(quest.number), format!("Follow {}", quest.name));
                }
            }
            Mode::Items => {
                for Usable { item, verb } in self.usable_items() {
                    list.add(Action::Use(item.id), format!("{verb}: {}", item.name));
                }
            }
            _ => {
                if self.play.state.has_quests(self.world()) {
                    list.add(Action::Open(Menu::Quests), "Quests");
                }
                if !self.usable_items().is_empty() {
                    list.add(Action::Open(Menu::Items), "Items");
                }
            }
        }
    }

    /// The line for an event whose words are prose.
    pub(super) fn tell_in_prose(&self, event: &Event) -> Option<Line> {
        let (world, events) = (self.world(), self.events());
        if !world.plot().has_prose {
            return None;
        }
        let later = events.iter().position(|own| std::ptr::eq(own, event)).map(|at| &events[at..]);
        let prose = |text| self.prose_before(text, later.unwrap_or_default());
        Some(match *event {
            Event::Line { speech, .. } => {
                let said = prose(world.text(speech.text));
                let name = self.speaker_name(speech.speaker).filter(|_| !said.is_empty());
                Line::of_prose(
                    name.map_or(String::new(), |name| format!("{name}: ")),
                    said,
                    Tone::Story,
                )
            }
            Event::Paragraph { n } | Event::Slide { n } => {
                Line::of_prose(String::new(), prose(&world.paragraph(n)?.text), Tone::Paragraph)
            }
            Event::Message { location, string } | Event::Question { location, string, .. } => {
                Line::of_prose(
                    String::new(),
                    prose(world.area(location)?.string(string)),
                    Tone::Story,
                )
            }
            Event::Answer { ref text, .. } if !self.has_typed() => {
                Line::of_prose("> ".into(), prose(text), Tone::Plain)
            }
            Event::Quest { quest, stage, progress, is_new } => {
                let (tone, news) = match progress {
                    Progress::Open if is_new => (Tone::Good, "New quest"),
                    Progress::Open => (Tone::Plain, "Quest"),
                    Progress::Done => (Tone::Good, "Quest done"),
                    Progress::Failed => (Tone::Bad, "Quest failed"),
                };
                let lead = format!("{news}: {}. ", self.quest_name(quest));
                Line::of_prose(lead, prose(&world.stage(stage)?.3.text), tone)
            }
            _ => return None,
        })
    }

    /// What a player types is never prose.
    fn has_typed(&self) -> bool {
        self.events().first() == Some(&Event::Input { key: crate::Key::ENTER })
    }

    /// Who speaks a line. A speaker with no name of their own is whoever leads the party.
    pub fn speaker_name(&self, speaker: u16) -> Option<&str> {
        let name = &self.world().speaker(speaker)?.name;
        Some(if name.is_empty() { self.name(self.party().active()) } else { name })
    }

    pub(super) fn tell_of_plot(&self, event: &Event) -> Option<(Tone, String)> {
        let text = match *event {
            Event::Slide { n } => {
                return Some((Tone::Paragraph, self.world().paragraph(n)?.text.clone()));
            }
            Event::ItemsTaken { item, count } => {
                format!("The party hands over {count} × {}.", self.world().item(item).name)
            }
            Event::Follow { quest: 0 } => "Following the main story.".into(),
            Event::Follow { quest } => format!("Following {}.", self.quest_name(quest)),
            _ => return None,
        };
        Some((Tone::Plain, text))
    }
}

impl World {
    /// The paragraph of every ending and every slide, each once.
    pub fn outcomes(&self) -> Vec<u16> {
        let of_steps = self.steps().filter_map(|(_, step)| match step.act {
            Act::End { paragraph, .. } | Act::Slide(paragraph) => Some(paragraph),
            _ => None,
        });
        let of_hooks =
            self.areas().flat_map(|area| &area.hooks).filter_map(|hook| match hook.kind {
                HookKind::Win { win_paragraph, .. } => Some(win_paragraph),
                _ => None,
            });
        let mut outcomes = Vec::new();
        for paragraph in of_steps.chain(of_hooks).chain(self.deadline().map(|end| end.paragraph)) {
            if !outcomes.contains(&paragraph) {
                outcomes.push(paragraph);
            }
        }
        outcomes
    }
}
