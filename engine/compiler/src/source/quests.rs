//! quests.toml, and the steps and tests that name its stages.

use dryfork_core::notes::Objective;
use dryfork_core::plot::file::{Counter, Stage};
use dryfork_core::plot::{MAX_QUESTS, Progress};
use dryfork_core::scene::Cue;

use super::grid::Grids;
use super::map::MapBuilder;
use super::names::Names;
use super::node::Node;
use super::plot::PlotBuilder;
use crate::Code;
use crate::span::Spot;

pub(super) const FILE: &str = "quests.toml";

const MAX_STAGES: usize = 40;

/// What a test can ask of a quest, besides the name of a stage.
const NOT_BEGUN: &str = "new";

pub(super) struct Quests {
    pub(super) names: Names,
    quests: Vec<Quest>,
}

struct Quest {
    stages: Names,
    /// The number of its first stage, among those of all quests.
    first: i16,
    progress: Vec<Progress>,
    is_open_at_once: bool,
}

fn stages_of(quest: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    super::some_of(quest.need("stages"), MAX_STAGES, "stages of a quest")
}

impl Quests {
    pub(super) fn read(file: Node) -> Self {
        let names = Names::of_table("quest", file, MAX_QUESTS, "quests");
        let (mut quests, mut first) = (Vec::new(), 1);
        for (_, table) in file.entries().take(MAX_QUESTS) {
            let table = table.fields(&["stages", "begun"]);
            let stages: Vec<_> =
                stages_of(table).map(|it| it.fields(&["name", "text", "where", "ends"])).collect();
            let quest = Quest {
                stages: Names::new("stage of this quest", stages.iter().map(|it| it.need("name"))),
                first,
                progress: stages.iter().map(|&stage| progress(stage)).collect(),
                is_open_at_once: table.get("begun").flag(),
            };
            first += stages.len() as i16;
            quests.push(quest);
        }
        Self { names, quests }
    }

    /// A quest's counter holds the number of its stage, or 0.
    pub(super) fn counters(&self) -> Vec<Counter> {
        let counter = |(name, quest): (&String, &Quest)| {
            let last = quest.first + quest.progress.len() as i16 - 1;
            Counter(name.clone(), [0, last, if quest.is_open_at_once { quest.first } else { 0 }])
        };
        self.names.all().iter().zip(&self.quests).map(counter).collect()
    }

    /// Each stage, and where it is written.
    pub(super) fn stages(
        &self,
        file: Node,
        plot: &PlotBuilder,
        grids: &Grids,
    ) -> Vec<(Stage, Spot)> {
        let mut stages = Vec::new();
        for (number, (quest, (_, table))) in (1..).zip(self.quests.iter().zip(file.entries())) {
            for ((table, name), &progress) in
                stages_of(table).zip(quest.stages.all()).zip(&quest.progress)
            {
                let at = super::objectives::place(table.get("where"), grids);
                let told =
                    Objective { text: plot.prose(table.need("text")), at, ..Objective::default() };
                let name = format!("{}: {name}", self.names.all()[usize::from(number) - 1]);
                stages.push((Stage(number, name, progress as u16, told), table.get("name").spot()));
            }
        }
        stages
    }

    /// The quest that a table names, with the number of its counter.
    fn find(&self, table: Node) -> Option<(u16, &Quest)> {
        self.names.find(table.get("quest")).map(|index| (index as u16 + 1, &self.quests[index]))
    }
}

/// A stage that is called "done" or "failed" ends its quest without being told to.
fn progress(stage: Node) -> Progress {
    let ends = [Progress::Done, Progress::Failed];
    let names = ends.map(Progress::name);
    let found = match stage.get("ends").given() {
        Some(node) => node.choice("end of a quest", &names),
        None => {
            names.iter().position(|name| name.eq_ignore_ascii_case(stage.get("name").raw_text()))
        }
    };
    found.map_or(Progress::Open, |index| ends[index])
}

impl MapBuilder<'_> {
    pub(super) fn quest_step(&mut self, table: Node, next: Cue) -> Cue {
        let plot = self.context.plot;
        let found =
            plot.allows_prose(table.get("quest"), "quests").then(|| plot.quests.find(table));
        let Some((_, quest)) = found.flatten() else { return next };
        let stage = quest.first + quest.stages.find(table.need("stage")).unwrap_or(0) as i16;
        self.side_step("quest", &[stage.cast_unsigned()], [next, Cue::END], table)
    }

    /// Passes at any of the stages that it names. With none, once the quest has begun.
    pub(super) fn quest_test(&mut self, table: Node, [pass, fail]: [Cue; 2]) -> Cue {
        let plot = self.context.plot;
        let found =
            plot.allows_prose(table.get("quest"), "quests").then(|| plot.quests.find(table));
        let Some((counter, quest)) = found.flatten() else { return fail };
        let Some(names) = table.get("stage").given() else {
            return self.side_step("counter", &[counter, 0, 0], [fail, pass], table);
        };
        let mut values = Vec::new();
        for name in super::some_of(names, MAX_STAGES, "stages in a test") {
            let is = |word: &str| name.is_text() && name.text().eq_ignore_ascii_case(word);
            let alike =
                (quest.first..).zip(&quest.progress).filter(|(_, progress)| is(progress.name()));
            let alike: Vec<_> = alike.map(|(stage, _)| stage).collect();
            match quest.stages.position(name) {
                _ if !alike.is_empty() => values.extend(alike),
                None if is(NOT_BEGUN) => values.push(0),
                None if Progress::ALL.iter().any(|progress| is(progress.name())) => {
                    let advice = format!("give one of its stages `ends = {:?}`", name.text());
                    name.report(
                        Code::NoEffect,
                        format!("this quest is never {}", name.text()),
                        advice,
                    );
                }
                _ => values.extend(quest.stages.find(name).map(|index| quest.first + index as i16)),
            }
        }
        let runs = values.chunk_by(|one, next| one + 1 == *next);
        runs.fold(fail, |other, run| {
            let [least, most] = [run[0], run[run.len() - 1]].map(i16::cast_unsigned);
            self.side_step("counter", &[counter, least, most], [pass, other], table)
        })
    }
}
