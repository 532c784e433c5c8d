//! What a cue means: a record of the 1988 classes, or an entry of the side file.

use super::file::SideStep;
use super::{Act, Cue, Mark, OPEN_SCENE, SIDE_STEP, SOLID_SCENE, Scene, Step, Test, Trainer};
use crate::plot::{Mood, Speech};
use crate::world::RoleSet;
use crate::{Area, Attribute, ItemId, SkillId};
use dryfork_formats::character::FIRST_ATTRIBUTE;
use dryfork_formats::map::{Building, Cell, Condition, Record, Service};

/// A record has five bits for a difficulty, so it counts in fives.
const DIFFICULTY_UNIT: u8 = 5;

impl Area {
    /// The scene that a cell plays, if it has one.
    #[inline]
    pub fn scene(&self, cell: Cell) -> Option<Scene> {
        if !matches!(cell.class, OPEN_SCENE | SOLID_SCENE) {
            return None;
        }
        let [class, action, mark] = *self.scenes.get(usize::from(cell.action).checked_sub(1)?)?;
        let marks = [Mark::Hidden, Mark::Note, Mark::Scene, Mark::Hazard];
        let mark = *marks.get(usize::from(mark))?;
        Some(Scene { first: Cue(class, action), solid: cell.class == SOLID_SCENE, mark })
    }

    /// What is played after each step onto a cell that does nothing: the random encounters.
    pub fn wandering(&self) -> Cue {
        self.wandering
    }

    /// The step that a cue names. In a scene, only [the end](Cue::is_end) names none.
    pub fn step(&self, cue @ Cue(class, action): Cue) -> Option<Step<'_>> {
        if class == SIDE_STEP || class >= 16 {
            return self.side_steps.get(cue.side_index()?).copied();
        }
        let record = self.map.record(class, action)?;
        let (mut next, mut fail): (Cue, _) = (record.tail().into(), Cue::END);
        let (say, act) = match *record {
            Record::Print { ref messages, .. } if messages.len() == 1 => (messages[0], Act::Say),
            Record::Blocked { message, .. } => (message, Act::Say),
            Record::Check(ref check) if check.conditions.len() == 1 => {
                fail = check.fail.into();
                (check.start_message, Act::Test(test(check.conditions[0])?))
            }
            Record::Question(ref question) => {
                (next, fail) = (question.otherwise.into(), question.cancel.into());
                (0, Act::Ask(question))
            }
            Record::Radiation(ref hazard) => {
                let is_silent = self.string(hazard.message).is_empty();
                let (dice, ignores_armour) = (hazard.dice, hazard.ignores_armour());
                (if is_silent { 0 } else { hazard.message }, Act::Hazard { dice, ignores_armour })
            }
            Record::Encounter(ref encounter) if !encounter.friendly => (0, Act::Fight(encounter)),
            Record::Loot(ref loot) => (0, Act::Give(loot)),
            Record::Alter(ref alter) => (alter.message, Act::Alter(alter)),
            Record::Transition(ref exit) => (exit.message, Act::Exit(exit)),
            Record::Shop { list, message, .. } => (message, Act::Shop(list)),
            // A library has no room for its fees, so its tail names the side step that has them.
            Record::Building(Building {
                service: Service::Library { message, ref skills },
                ..
            }) if next.side_index().is_some() => {
                let Act::Train(fees) = self.step(std::mem::take(&mut next))?.act else {
                    return None;
                };
                (message, Act::Train(Trainer { skills, ..fees }))
            }
            _ => return None,
        };
        Some(Step { cue, say, act, next, fail })
    }

    /// The step that a cue names, and every step that can come after it, each once.
    pub fn steps_from(&self, first: Cue) -> Vec<Step<'_>> {
        let (mut steps, mut seen, mut waiting) = (Vec::new(), RoleSet::default(), vec![first]);
        while let Some(cue) = waiting.pop() {
            if let Some(step) = self.step(cue).filter(|_| seen.insert(cue.0, cue.1)) {
                waiting.extend_from_slice(&step.leads_to());
                steps.push(step);
            }
        }
        steps
    }
}

fn test(Condition { kind, difficulty, value }: Condition) -> Option<Test> {
    Some(match kind {
        Condition::SKILL => {
            Test::Roll { skill: SkillId(value), difficulty: difficulty * DIFFICULTY_UNIT }
        }
        Condition::ITEM => Test::Item(ItemId(value)),
        Condition::ATTRIBUTE => {
            let attribute = Attribute::ALL.get(usize::from(value.wrapping_sub(FIRST_ATTRIBUTE)))?;
            Test::Attribute(*attribute, difficulty)
        }
        _ => return None,
    })
}

/// The side step of a cue, unless its kind or its numbers mean nothing.
pub(crate) fn side_step(cue: Cue, entry: &SideStep) -> Option<Step<'static>> {
    let SideStep(ref kind, ref numbers, next, fail) = *entry;
    // Outside the plot, only a first number can be larger than a byte.
    let large = numbers.first().copied().unwrap_or(0);
    let bytes: Vec<u8> = numbers.iter().map(|&number| number.min(255) as u8).collect();
    let act = match (kind.as_str(), bytes.as_slice()) {
        ("level", &[skill, level]) => Act::Test(Test::Level(SkillId(skill), level)),
        ("coins", [_]) => Act::Test(Test::Coins(large.into())),
        ("person", &[npc]) => Act::Test(Test::Person(npc)),
        ("flag", &[flag]) => Act::Test(Test::Flag(flag)),
        ("hours", &[from, until]) => Act::Test(Test::Hours(from, until)),
        ("chance", &[chance]) => Act::Test(Test::Chance(chance)),
        ("within", &[x, y, far_x, far_y]) => Act::Test(Test::Within([x, y], [far_x, far_y])),
        ("on", &[image]) => Act::Test(Test::On(image)),
        ("pay", [_]) => Act::Pay(large.into()),
        ("take", &[item]) => Act::Take(ItemId(item)),
        ("recruit", &[npc]) => Act::Recruit(npc),
        ("experience", [_]) => Act::Experience(large.into()),
        ("set" | "clear", &[flag]) => Act::Flag(flag, kind == "set"),
        ("change", &[class @ 0..16, action, image, ref at @ ..]) if at.len() % 3 == 0 => {
            let at = at.first_chunk().map(|&at| at.into());
            Act::Change { at, to: Cell { class, action, image } }
        }
        ("enter", []) => Act::Enter,
        ("heal", []) => Act::Heal,
        ("wait", [_]) => Act::Wait(large),
        ("fees", &[_, top_level]) => Act::Train(Trainer { skills: &[], price: large, top_level }),
        ("win" | "lose", [_]) => Act::End { paragraph: large, won: kind == "win" },
        _ => plot_step(kind, numbers)?,
    };
    Some(Step { cue, say: 0, act, next, fail })
}

/// A number that can be below 0 is stored as its low 16 bits.
fn plot_step(kind: &str, numbers: &[u16]) -> Option<Act<'static>> {
    let item = |id: u16| id.try_into().ok().map(ItemId);
    Some(match (kind, numbers) {
        ("line" | "choose", &[text, speaker, mood]) => {
            let speech = Speech { text, speaker, mood: *Mood::ALL.get(usize::from(mood))? };
            if kind == "line" { Act::Line(speech) } else { Act::Choose(speech) }
        }
        ("reply", &[text]) => Act::Reply(text),
        ("node", []) => Act::Say,
        ("counter", &[counter, least, most]) => {
            Act::Test(Test::Counter(counter, least.cast_signed(), most.cast_signed()))
        }
        ("items", &[id, count]) => Act::Test(Test::Items(item(id)?, count)),
        ("take", &[id, count]) => Act::TakeSome(item(id)?, count),
        ("add", &[counter, amount]) => Act::Add(counter, amount.cast_signed()),
        ("assign", &[counter, value]) => Act::Assign(counter, value.cast_signed()),
        ("quest", &[stage]) => Act::Quest(stage.cast_signed()),
        ("slide", &[paragraph]) => Act::Slide(paragraph),
        ("dead_end", []) => Act::MeantDeadEnd,
        _ => return None,
    })
}
