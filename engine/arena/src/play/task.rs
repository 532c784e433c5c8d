//! A task as it is written, and the same made ready to play in its scenario.

use std::fmt;
use std::sync::{Arc, OnceLock};

use dryfork_core::{ItemId, Script, World};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::approach::Distances;
use crate::digest::Digest;

/// The most actions in any episode.
pub(crate) const MAX_ACTIONS: u32 = 1_000_000;

const MAX_MILESTONES: usize = 1000;
const MAX_ID: usize = 80;

/// The budget of a whole game that has no task written for it.
const GAME_ACTIONS: u32 = 2000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Task {
    pub(crate) id: String,
    pub(crate) version: u32,
    pub(crate) level: Level,
    /// The scenario's id.
    pub(crate) scenario: String,
    /// What the agent is told to do.
    pub(crate) objective: String,
    pub(crate) actions: u32,
    /// A script that is played before the agent's first key.
    #[serde(default)]
    pub(crate) setup: String,
    /// A script that passes. A whole game has its scenario's walkthrough.
    #[serde(default)]
    pub(crate) solution: String,
    /// With none, they are the scenario's objectives, and the task is to win.
    #[serde(default)]
    pub(crate) milestones: Vec<Milestone>,
    /// How many actions the solver takes, in a generated world.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    /// A few keys.
    Easy,
    /// One skill.
    Skill,
    /// A whole game.
    Game,
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["easy", "skill", "game"][*self as usize])
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Milestone {
    pub(crate) until: Until,
    /// Coming nearer to this location, `x` and `y` is progress too.
    pub(crate) at: Option<[u8; 3]>,
    /// Whether reaching the next one counts for this one as well.
    #[serde(default)]
    pub(crate) optional: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Until {
    Won,
    ShopOpen,
    Recruited,
    SkillTried,
    Mode(String),
    Reached([u8; 3]),
    Changed([u8; 3]),
    Paragraph(u16),
    Carrying(String),
    Bought(String),
    Equipped {
        who: String,
        item: String,
    },
    Felled(u32),
    FightsWon(u32),
    /// The scenario's objective of this number, from 1, is done.
    Objective(usize),
}

impl Task {
    pub(crate) fn whole_game(world: &World) -> Self {
        Self {
            id: format!("win-{}", slug(world.id())),
            version: 1,
            level: Level::Game,
            scenario: world.id().into(),
            objective: format!("Win the game. {}", world.tagline()).trim_end().into(),
            actions: GAME_ACTIONS,
            setup: String::new(),
            solution: String::new(),
            milestones: Vec::new(),
            par: None,
        }
    }

    pub(crate) fn is_whole_game(&self) -> bool {
        self.milestones.is_empty() && self.setup.is_empty()
    }
}

/// `name` in the small letters, digits and hyphens that any file system takes.
pub(crate) fn slug(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    slug.truncate(MAX_ID / 2);
    slug.trim_end_matches('-').to_ascii_lowercase()
}

/// A task that has been checked against its scenario.
#[derive(Debug)]
pub(crate) struct LoadedTask {
    pub(crate) task: Task,
    pub(crate) world: Arc<World>,
    /// Of the scenario's pack: rules, prose and art.
    pub(crate) scenario_digest: Digest,
    pub(crate) setup: Script,
    pub(crate) solution: Script,
    pub(crate) milestones: Vec<Milestone>,
    /// One for each milestone.
    pub(super) distances: Vec<OnceLock<Arc<Distances>>>,
}

impl LoadedTask {
    pub(crate) fn new(task: Task, world: Arc<World>) -> Result<Arc<Self>, String> {
        let id = crate::failure::excerpt(&task.id, MAX_ID);
        Self::check(task, world).map(Arc::new).map_err(|why| format!("task \"{id}\": {why}"))
    }

    pub(crate) fn is_over_at_once(&self, seed: u32) -> String {
        format!("task {} is over before it begins with seed {seed}. Use another", self.task.id)
    }

    fn check(task: Task, world: Arc<World>) -> Result<Self, String> {
        let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '-');
        if !(1..=MAX_ID).contains(&task.id.len()) || !task.id.chars().all(is_plain) {
            return Err(format!("an id is up to {MAX_ID} small letters, digits and hyphens"));
        }
        if !(1..=MAX_ACTIONS).contains(&task.actions) {
            return Err(format!("`actions` must be from 1 to {MAX_ACTIONS}"));
        }
        if task.milestones.len() > MAX_MILESTONES {
            return Err(format!("it has more than the limit of {MAX_MILESTONES} milestones"));
        }
        for (number, milestone) in (1..).zip(&task.milestones) {
            milestone.check(&world).map_err(|why| format!("milestone {number}: {why}"))?;
        }
        let script = |name, text: &str| match text.trim() {
            "" => Ok(Script::default()),
            _ => Script::parse(name, text.as_bytes()).map_err(|why| why.to_string()),
        };
        let has_walkthrough = task.solution.is_empty() && task.is_whole_game();
        let solution = if has_walkthrough { &world.notes().walkthrough } else { &task.solution };
        let milestones = match &task.milestones[..] {
            [] => story(&world),
            written => written.to_vec(),
        };
        Ok(Self {
            setup: script("setup", &task.setup)?,
            solution: script("solution", solution)?,
            distances: vec![OnceLock::new(); milestones.len()],
            milestones,
            scenario_digest: Digest::of(&world.files().to_pack()),
            task,
            world,
        })
    }
}

/// The scenario's objectives as milestones. The last of them is to win.
fn story(world: &World) -> Vec<Milestone> {
    let objectives = &world.notes().objectives;
    let count = objectives.len().max(1);
    let milestone = |number| Milestone {
        until: if number == count { Until::Won } else { Until::Objective(number) },
        at: objectives.get(number - 1).and_then(|objective| objective.at),
        optional: true,
    };
    (1..=count).map(milestone).collect()
}

impl Milestone {
    fn check(&self, world: &World) -> Result<(), String> {
        let cell = |[location, x, y]: [u8; 3]| {
            let exists = world.area(location).is_some_and(|area| x.max(y) < area.size());
            require(exists, format!("cell [{location}, {x}, {y}]"))
        };
        self.at.map_or(Ok(()), cell)?;
        match &self.until {
            &(Until::Reached(place) | Until::Changed(place)) => cell(place),
            Until::Carrying(item) | Until::Bought(item) | Until::Equipped { item, .. } => {
                let exists = (1..=u8::MAX).any(|id| *world.item(ItemId(id)).name == **item);
                require(exists && !item.is_empty(), format!("item called \"{item}\""))
            }
            &Until::Paragraph(n) => require(world.paragraph(n).is_some(), format!("paragraph {n}")),
            Until::Objective(number) => require(
                (1..=world.notes().objectives.len()).contains(number),
                format!("objective {number}"),
            ),
            Until::Mode(name) => {
                let wait = format!("A until mode:{name} max 1");
                require(Script::parse("", wait.as_bytes()).is_ok(), format!("mode \"{name}\""))
            }
            _ => Ok(()),
        }
    }
}

fn require(exists: bool, what: String) -> Result<(), String> {
    if exists { Ok(()) } else { Err(format!("the scenario has no {what}")) }
}
