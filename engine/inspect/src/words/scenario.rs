//! What a compiled scenario adds to its cells: hooks and scenes.

use dryfork_core::World;
use dryfork_core::hook::{HookKind, Lock};
use dryfork_core::scene::{Act, Cue, Step, Test};
use dryfork_formats::map::Tail;

use super::records::harm;
use super::{Describer, listed};
use crate::lexicon::short;

/// The most steps of one scene that are told.
const MAX_STEPS: usize = 60;

impl Describer<'_> {
    pub(crate) fn hook(self, hook: HookKind) -> Vec<String> {
        match hook {
            HookKind::Lock(lock) => self.lock(lock),
            HookKind::Recruit(recruit) => {
                let name = self.person(recruit.npc.into());
                let mut lines = vec![match recruit.min_leader_cha {
                    ..=0 => format!("{name} joins the party."),
                    least => format!("{name} joins a leader whose charisma is {least} or more."),
                }];
                lines.extend(self.says("A refusal is", recruit.refuse_message));
                lines
            }
            HookKind::Healer { price } => vec![format!("A healer mends the party for {price}.")],
            HookKind::Win { item: 0, .. } => vec!["The game is won here.".to_owned()],
            HookKind::Win { item, .. } => {
                vec![format!("The game is won here, with {}.", self.survey.item_name(item))]
            }
            _ => Vec::new(),
        }
    }

    fn lock(self, lock: Lock) -> Vec<String> {
        let (survey, given) = (self.survey, |id: u8| (id != 0).then_some(id));
        let by_skill = given(lock.skill).map(|skill| {
            let tool = given(lock.tool_item).map(|tool| format!(" and {}", survey.item_name(tool)));
            let (skill, tool) = (survey.skill_name(skill), tool.unwrap_or_default());
            format!("It yields to {skill}{tool}, at difficulty {}.", lock.difficulty)
        });
        let by_key = given(lock.key_item).map(|key| format!("{} opens it.", survey.item_name(key)));
        let remote = lock.remote.and_then(|remote| {
            let outcome =
                self.outcome(Tail { class: remote.new_class, action: remote.new_action })?;
            Some(format!("That makes the cell at ({}, {}) {outcome}.", remote.x, remote.y))
        });
        let passed = self.says("On success it says", lock.success_message);
        let failed = self.says("On failure it says", lock.fail_message);
        [by_key, by_skill, remote, passed, failed].into_iter().flatten().collect()
    }

    /// The steps of a scene, numbered from 1, each with where it leads unless that is the next.
    pub(crate) fn scene(self, world: &World, steps: &[Step]) -> Vec<String> {
        let number = |cue: Cue| steps.iter().position(|step| step.cue == cue).map(|at| at + 1);
        let go = |cue| number(cue).map_or("stop".to_owned(), |number| format!("go to {number}"));
        let told = (1..).zip(steps).take(MAX_STEPS).map(|(own, step)| {
            let mut sentences = Vec::from_iter(self.says("It says", step.say));
            sentences.extend(self.act(world, step.act));
            match step.act {
                Act::Ask(question) => {
                    let answers = listed(&question.answers, |answer| {
                        format!("on {} {}", self.quote(answer.string), go(answer.tail.into()))
                    });
                    sentences.extend(self.says("It asks", question.message));
                    sentences.push(format!("It waits for an answer: {answers}."));
                }
                Act::Test(_) | Act::Pay(_) | Act::Take(_) | Act::Recruit(_) => {
                    sentences.push(format!("If so, {}; if not, {}.", go(step.next), go(step.fail)));
                }
                _ if number(step.next) == (own < steps.len()).then_some(own + 1) => {}
                _ => sentences.push(format!("Then {}.", go(step.next))),
            }
            format!("{own}. {}", sentences.join(" "))
        });
        let more = steps.len().saturating_sub(MAX_STEPS);
        told.chain((more > 0).then(|| format!("{more} more"))).collect()
    }

    fn act(self, world: &World, act: Act) -> Vec<String> {
        let survey = self.survey;
        vec![match act {
            Act::Test(test) => format!("{}?", self.test(world, test)),
            Act::Pay(price) => format!("Can the party pay {price}?"),
            Act::Take(item) => format!("Can the party give up {}?", survey.item_name(item.0)),
            Act::Recruit(person) => format!("Can {} join?", self.person(person.into())),
            Act::Give(loot) => format!("The party gets {}.", self.loot(loot)),
            Act::Experience(points) => format!("Each member gains {points} experience."),
            Act::Flag(flag, true) => format!("It sets {}.", flag_name(world, flag)),
            Act::Flag(flag, false) => format!("It clears {}.", flag_name(world, flag)),
            Act::Fight(encounter) => return self.encounter(encounter),
            Act::Hazard { dice, ignores_armour } => harm(dice, ignores_armour),
            Act::Alter(alter) => return self.alter(alter),
            Act::Change { at: None, .. } => "The cell changes.".to_owned(),
            Act::Change { at: Some(at), .. } => {
                format!(
                    "The cell at ({}, {}) of {} changes.",
                    at.x,
                    at.y,
                    survey.place_name(at.location)
                )
            }
            Act::Enter => "The party steps in.".to_owned(),
            Act::Heal => "The party is healed.".to_owned(),
            Act::Wait(minutes) => format!("{minutes} minutes pass."),
            Act::Exit(exit) => return self.exit(exit),
            Act::Shop(list) => format!("It opens {}.", survey.shop_name(list.into())),
            Act::Train(trainer) => {
                format!("It teaches {}.", listed(trainer.skills, |&id| survey.skill_name(id)))
            }
            Act::End { paragraph, won } => {
                format!(
                    "The game is {}, with paragraph {paragraph}.",
                    if won { "won" } else { "lost" }
                )
            }
            _ => return in_plot(world, act).into_iter().collect(),
        }]
    }

    fn test(self, world: &World, test: Test) -> String {
        let survey = self.survey;
        match test {
            Test::Roll { skill, difficulty } => {
                format!(
                    "Does a roll of {} beat difficulty {difficulty}",
                    survey.skill_name(skill.0)
                )
            }
            Test::Level(skill, level) => {
                format!("Has anyone {} {level}", survey.skill_name(skill.0))
            }
            Test::Attribute(own, least) => {
                format!("Has anyone {} {least}", world.attribute_name(own))
            }
            Test::Item(item) => format!("Has the party {}", survey.item_name(item.0)),
            Test::Coins(coins) => format!("Has the party {coins} in cash"),
            Test::Person(person) => format!("Is {} in the party", self.person(person.into())),
            Test::Flag(flag) => format!("Is {} set", flag_name(world, flag)),
            Test::Hours(from, until) => format!("Is it between {from}:00 and {until}:00"),
            Test::Chance(chance) => format!("Does a chance of {chance} in 100 come up"),
            Test::Within([left, top], [right, bottom]) => {
                format!("Is the party between ({left}, {top}) and ({right}, {bottom})")
            }
            Test::On(image) => format!("Does the party stand on image {image}"),
            Test::Counter(counter, least, most) => {
                format!("Is {} from {least} to {most}", counter_name(world, counter))
            }
            Test::Items(item, count) => {
                format!("Does the party have {count} × {}", world.item(item).name)
            }
            _ => "Does its test hold".to_owned(),
        }
    }
}

fn in_plot(world: &World, act: Act) -> Option<String> {
    let text =
        |number: u16| Some(short(world.plot().texts.get(usize::from(number).checked_sub(1)?)?, 80));
    Some(match act {
        Act::Line(speech) | Act::Choose(speech) => {
            let speaker =
                world.speaker(speech.speaker).map_or("The narrator", |speaker| &speaker.name);
            format!(
                "{} says “{}”.",
                if speaker.is_empty() { "The leader" } else { speaker },
                text(speech.text)?
            )
        }
        Act::Reply(number) => format!("Offers the answer “{}”.", text(number)?),
        Act::TakeSome(item, count) => format!("Takes {count} × {}.", world.item(item).name),
        Act::Add(counter, amount) => format!("Adds {amount} to {}.", counter_name(world, counter)),
        Act::Assign(counter, value) => format!("Sets {} to {value}.", counter_name(world, counter)),
        Act::Quest(stage) => format!(
            "Moves a quest on to “{}”.",
            short(&world.plot().stages[stage as usize - 1].1, 80)
        ),
        Act::Slide(paragraph) => format!("Shows paragraph {paragraph} as a slide."),
        _ => return None,
    })
}

fn counter_name(world: &World, counter: u16) -> String {
    format!("the counter “{}”", short(&world.plot().counters[usize::from(counter) - 1].0, 80))
}

fn flag_name(world: &World, flag: u8) -> String {
    let name = flag.checked_sub(1).and_then(|index| world.flags().get(usize::from(index)));
    name.map_or_else(|| format!("flag {flag}"), |name| format!("the flag “{}”", short(name, 80)))
}
