//! Reading a world's plot, and looking things up in it.

use super::{Area, DataError, World, side_files};
use crate::notes::Entry;
use crate::plot::file::{self, Counter, Plot, Stage};
use crate::plot::{MAX_QUESTS, MAX_SHOPS, Mood, Progress, Speech, Trigger};
use crate::scene::{Act, Cue, Step};
use crate::text::plain;
use crate::{Item, ItemId, Place};

/// The most counters, stages or speakers.
const MAX_OF_A_KIND: usize = 10_000;

fn fault(problem: &str) -> DataError {
    DataError::Content { file: file::FILE, problem: problem.into() }
}

impl World {
    pub(super) fn read_plot(&mut self) -> Result<(), DataError> {
        let mut plot: Plot = side_files::read_json(&self.files, file::FILE)?;
        if plot.format > file::FORMAT {
            return Err(fault("this scenario needs a newer Dry Fork"));
        }
        let triggers = plot.triggers.iter().map(Vec::len);
        let lengths = [plot.counters.len(), plot.stages.len(), plot.speakers.len()];
        if triggers.chain(lengths).any(|length| length > MAX_OF_A_KIND) {
            return Err(fault("a list is past the limit of 10,000 entries"));
        }
        for Counter(name, _) in &mut plot.counters {
            *name = plain(name);
        }
        for speaker in &mut plot.speakers {
            speaker.name = plain(&speaker.name);
        }
        for (area, triggers) in self.areas.iter_mut().zip(&plot.triggers) {
            let Some(area) = area else { continue };
            for entry in triggers {
                area.triggers.push(Trigger::read(entry).ok_or(fault("a trigger means nothing"))?);
            }
        }
        self.start.counters = plot.counters.iter().map(|Counter(_, [.., first])| *first).collect();
        self.plot = plot;
        self.read_plot_shops()?;
        self.check_quests()
    }

    fn read_plot_shops(&mut self) -> Result<(), DataError> {
        let shops = &self.plot.shops;
        let is_ware =
            |pair: &[u16]| matches!(*pair, [id @ ..256, _] if self.has_item(ItemId(id as u8)));
        let is_sound = |shop: &Vec<u16>| shop.len() <= 2 * 52 && shop.chunks(2).all(is_ware);
        if shops.len() > MAX_SHOPS || !shops.iter().all(is_sound) {
            return Err(fault("the shops are not up to 128 lists of items and their prices"));
        }
        if !shops.is_empty() {
            let wares =
                |shop: &Vec<u16>| shop.iter().step_by(2).map(|&id| ItemId(id as u8)).collect();
            self.shops = shops.iter().map(wares).collect();
        }
        Ok(())
    }

    fn check_quests(&self) -> Result<(), DataError> {
        let mut last = 0;
        for &Stage(quest, _, progress, _) in &self.plot.stages {
            let is_in_turn = quest == last.max(1) || quest == last + 1;
            let is_there = usize::from(quest) <= self.plot.counters.len().min(MAX_QUESTS);
            if !is_in_turn || !is_there || usize::from(progress) >= Progress::ALL.len() {
                return Err(fault("the stages are not those of up to 49 quests, in order"));
            }
            last = quest;
        }
        let holds = self.counters_hold(&self.start.counters);
        holds.then_some(()).ok_or(fault("a counter begins outside its range"))
    }

    /// Whether each counter is within its range, and each quest at a stage of its own.
    pub(crate) fn counters_hold(&self, values: &[i16]) -> bool {
        let holds = |(counter, &value): (u16, &i16)| match self.counter_range(counter) {
            _ if self.is_quest(counter) && value != 0 => {
                self.stage(value).is_some_and(|stage| stage.0 == counter)
            }
            [least, most] => (least..=most).contains(&value),
        };
        values.len() == self.plot.counters.len() && (1..).zip(values).all(holds)
    }

    /// All of the plot, as its file has it.
    #[doc(hidden)]
    pub fn plot(&self) -> &Plot {
        &self.plot
    }

    pub(crate) fn counter_range(&self, counter: u16) -> [i16; 2] {
        let [least, most, _] = self.plot.counters[usize::from(counter) - 1].1;
        [least, most]
    }

    pub(crate) fn quest_count(&self) -> u16 {
        self.plot.stages.last().map_or(0, |stage| stage.0)
    }

    pub(crate) fn is_quest(&self, counter: u16) -> bool {
        (1..=self.quest_count()).contains(&counter)
    }

    /// The stage that a quest's counter names. At 0 the quest has not begun.
    pub(crate) fn stage(&self, value: i16) -> Option<&Stage> {
        self.plot.stages.get(usize::try_from(value).ok()?.checked_sub(1)?)
    }

    /// The name and the look of whoever speaks a line. The narrator has none.
    pub fn speaker(&self, number: u16) -> Option<&Entry> {
        self.plot.speakers.get(usize::from(number).checked_sub(1)?)
    }

    /// The speaker whose name a cell has, with nothing to say.
    pub fn talker_at(&self, at: Place) -> Option<Speech> {
        let label = crate::probe::label(self.area(at.location)?, at)?;
        let index = self.plot.speakers.iter().position(|speaker| speaker.name == label)?;
        Some(Speech { text: 0, speaker: index as u16 + 1, mood: Mood::Calm })
    }

    /// What the source calls a paragraph, or else its number.
    pub(crate) fn paragraph_name(&self, n: u16) -> String {
        let name = self.names.paragraphs.get(usize::from(n).wrapping_sub(1));
        name.cloned().unwrap_or_else(|| n.to_string())
    }

    pub(crate) fn text(&self, number: u16) -> &str {
        self.plot.texts.get(usize::from(number).wrapping_sub(1)).map_or("", String::as_str)
    }

    /// The words of each answer to a step that asks, and the step that it leads to.
    pub fn answers<'a>(&'a self, area: &'a Area, step: &Step) -> Vec<(&'a str, Cue)> {
        let mut answers = Vec::new();
        if let Act::Ask(question) = step.act {
            for answer in &question.answers {
                answers.push((area.string(answer.string), answer.tail.into()));
            }
        } else if let Act::Choose(_) = step.act {
            let mut cue = step.next;
            while let Some(Step { act: Act::Reply(text), next, fail, .. }) = area.step(cue)
                && answers.len() < crate::plot::MAX_REPLIES
            {
                answers.push((self.text(text), next));
                cue = fail;
            }
        }
        answers
    }

    /// What a shop asks for an item, before any haggling.
    pub(crate) fn asking_price(&self, list: u8, item: &Item) -> u16 {
        let mut wares =
            self.plot.shops.get(usize::from(list)).into_iter().flat_map(|it| it.chunks(2));
        wares.find(|ware| ware[0] == u16::from(item.id.0)).map_or(item.price, |ware| ware[1])
    }
}

impl Area {
    /// The scenes of this map that belong to no cell, each with its first step.
    pub fn triggers(&self) -> &[(Trigger, Cue)] {
        &self.triggers
    }

    pub(crate) fn triggered_by(&self, trigger: Trigger) -> Option<Cue> {
        self.triggers.iter().find(|&&(own, _)| own == trigger).map(|&(_, first)| first)
    }
}

impl Stage {
    pub fn progress(&self) -> Progress {
        Progress::ALL[usize::from(self.2)]
    }
}
