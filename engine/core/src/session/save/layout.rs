//! A game as a save holds it. These types are the file format, with the plain numbers that they
//! borrow (`Place`, `Cue` and the ids). A change to one needs a new version, unless it is a new
//! variant at the end of its list. Version 1 shares some, so copy a type there before changing it.
//!
//! Things are numbered here as the scenario numbered them then. [`super::names`] says what each
//! number meant.

use crate::dice::Dice;
use crate::game::Play;
use crate::scene::{Cue, Stage, WaitingScene};
use crate::session::{self, Loss, story};
use crate::view::Line;
use crate::{Clock, GroupId, Held, ItemId, Party, Place, Pocket, SkillId, Slot, state};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Declares the saved form of enums whose variants are those of a live one, with both conversions.
/// A variant that is added to the live enum does not compile until it is listed here.
macro_rules! saved_enums {
    ($($name:ident = $live:ty { $($variant:ident $(($($field:ident: $kind:ty),+))?),+ })+) => {$(
        #[derive(Clone, Copy, Serialize, Deserialize)]
        pub(super) enum $name { $($variant $(($($kind),+))?),+ }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                type Live = $live;
                match live {
                    $(Live::$variant $(($($field),+))? => Self::$variant $(($($field.into()),+))?),+
                }
            }
        }

        impl From<$name> for $live {
            fn from(saved: $name) -> Self {
                match saved {
                    $($name::$variant $(($($field),+))? => Self::$variant $(($($field.into()),+))?),+
                }
            }
        }
    )+};
}

saved_enums! {
    Condition = crate::Condition { Conscious, Unconscious, Dead }
    Tone = crate::view::Tone { Plain, Story, Paragraph, Good, Bad }
    DraftStep = crate::DraftStep { Name, Gender, Nationality, Attributes, Skills }
    TrainerStep = crate::TrainerStep { Who, Skill(who: Slot) }
    ShopStep = crate::ShopStep { Counter, Buy, BuyFor(item: ItemId), SellWho, SellFrom(who: Slot) }
    SheetStep = crate::SheetStep {
        Open, Equip, Train, Dismiss, Give, GiveTo(pocket: Pocket), Drop, Unequip, Order
    }
    UseStep = crate::UseStep { Who, What(who: Slot), OnWhom(who: Slot, remedy: Remedy) }
    Remedy = crate::Remedy { Item(pocket: Pocket), Bonesetting }
    Typing = crate::Typing { Attack, Advance, Remedy, Patient(remedy: Remedy) }
    Order = crate::Order {
        Fire(group: GroupId), Melee(group: GroupId), Unarmed(group: GroupId),
        Advance(group: GroupId), Reload, Unjam, Use(remedy: Remedy, who: Slot), Wait
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stop {
    pub(super) state: State,
    pub(super) mode: Mode,
    /// The step that waits for the fight to be won, and its scene's own cell.
    pub(super) waiting_scene: Option<(Cue, Place)>,
    pub(super) quick_save: Option<State>,
    pub(super) story: Story,
    /// What is skipped in these types is written after the names, by [`super::plot`] and [`super::tactics`].
    #[serde(skip)]
    pub(super) standoff: Option<super::tactics::Standoff>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    pub(super) dice: u32,
    pub(super) place: Place,
    pub(super) previous: Place,
    pub(super) steps: u32,
    pub(super) seconds: u64,
    pub(super) party: ArrayVec<Member, 7>,
    pub(super) changes: Vec<(Place, [u8; 3])>,
    pub(super) serial: u32,
    pub(super) flags: Vec<u8>,
    pub(super) ending: Option<u16>,
    #[serde(skip)]
    pub(super) counters: Vec<i16>,
    #[serde(skip)]
    pub(super) followed: u16,
    #[serde(skip)]
    pub(super) difficulty: crate::tactics::Difficulty,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Member {
    name: Arc<str>,
    gender: u8,
    nationality: u8,
    npc: bool,
    attributes: [u8; 7],
    level: u8,
    xp: u32,
    max_hp: u16,
    hp: u16,
    last_hp: u16,
    condition: Condition,
    money: u32,
    skill_points: u8,
    skills: ArrayVec<(SkillId, u8), 30>,
    pockets: [Option<(ItemId, u8)>; 30],
    weapon: Option<Pocket>,
    armour: Option<Pocket>,
    own_rank: Option<Arc<str>>,
    #[serde(skip)]
    pub(super) perks: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Mode {
    Map,
    Create(DraftStep, Box<Member>),
    Look,
    Talk,
    Shop(u8, ShopStep),
    PickSheet,
    Sheet(Slot, SheetStep),
    Use(UseStep),
    Confirm(Question),
    Combat(Box<Fight>),
    Won,
    GameOver,
    Ask { cue: Cue, at: Place, from: Place, typed: Option<String> },
    Trainer(Cue, TrainerStep),
    Quests,
    Items,
    Perks(Slot),
    Difficulty,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Question {
    Load,
    Heal(u32),
    Recruit(Place, u8, u8),
    Transition(Place),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Fight {
    groups: ArrayVec<Group, 3>,
    round: u32,
    orders: [Option<Order>; 7],
    typing: Option<Typing>,
    came_from: Place,
}

#[derive(Serialize, Deserialize)]
struct Group {
    monster: u8,
    band: u8,
    hp: Vec<u32>,
    full_hp: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Story {
    log: Vec<(String, Tone)>,
    journal: Vec<u16>,
    seen: Vec<(u8, Vec<u64>)>,
    losses: Vec<(ItemId, u32)>,
    last_calm: u32,
}

impl Stop {
    pub(super) fn new(play: &Play, story: &story::Story) -> Self {
        let waiting = play.mode.waiting_scene();
        Self {
            state: (&play.state).into(),
            mode: (&play.mode).into(),
            waiting_scene: waiting.map(|scene| (scene.next, scene.at)),
            quick_save: play.saved.as_deref().map(State::from),
            story: story.into(),
            standoff: match &play.mode {
                crate::Mode::Combat(fight) => fight.standoff.as_ref().map(Into::into),
                _ => None,
            },
        }
    }

    /// Nothing of it has been checked, and its numbers are still those of the save.
    pub(super) fn into_live(self) -> Result<session::Stop, &'static str> {
        let mut mode = self.mode.into();
        match (&mut mode, self.waiting_scene) {
            (_, None) => {}
            (crate::Mode::Combat(fight), Some((next, at))) => {
                fight.waiting_scene = Some(WaitingScene { next, at });
            }
            _ => return Err("a scene waits for a fight that is not there"),
        }
        if let (crate::Mode::Combat(fight), Some(standoff)) = (&mut mode, self.standoff) {
            fight.standoff = Some(standoff.into_live().ok_or("its fight cannot be read")?);
        }
        let saved = self.quick_save.map(|state| Arc::new(state.into()));
        let play = Play { state: self.state.into(), mode, saved };
        Ok(session::Stop { play, story: self.story.into() })
    }
}

impl From<&state::State> for State {
    fn from(live: &state::State) -> Self {
        let state::State {
            dice,
            place,
            previous,
            steps,
            clock,
            serial,
            flags,
            ending,
            followed,
            difficulty,
            ref counters,
            ref party,
            ref changes,
        } = *live;
        Self {
            dice: dice.state,
            place,
            previous,
            steps,
            seconds: clock.seconds,
            party: party.members().iter().map(Member::from).collect(),
            changes: changes.clone(),
            serial,
            flags: flags.iter().collect(),
            ending,
            counters: counters.clone(),
            followed,
            difficulty,
        }
    }
}

impl From<State> for state::State {
    fn from(saved: State) -> Self {
        Self {
            dice: Dice { state: saved.dice },
            place: saved.place,
            previous: saved.previous,
            steps: saved.steps,
            clock: Clock { seconds: saved.seconds },
            party: Party { members: saved.party.into_iter().map(Into::into).collect() },
            changes: saved.changes,
            serial: saved.serial,
            flags: saved.flags.into_iter().collect(),
            ending: saved.ending,
            counters: saved.counters,
            followed: saved.followed,
            difficulty: saved.difficulty,
        }
    }
}

impl From<&crate::Member> for Member {
    fn from(live: &crate::Member) -> Self {
        Self {
            name: live.name.clone(),
            gender: live.gender,
            nationality: live.nationality,
            npc: live.npc,
            attributes: live.attributes,
            level: live.level,
            xp: live.xp,
            max_hp: live.max_hp,
            hp: live.hp,
            last_hp: live.last_hp,
            condition: live.condition.into(),
            money: live.money,
            skill_points: live.skill_points,
            skills: live.skills.clone(),
            pockets: live.pockets.map(|pocket| pocket.map(|held| (held.item, held.status))),
            weapon: live.weapon,
            armour: live.armour,
            own_rank: live.own_rank.clone(),
            perks: live.perks,
        }
    }
}

impl From<Member> for crate::Member {
    fn from(saved: Member) -> Self {
        Self {
            name: saved.name,
            gender: saved.gender,
            nationality: saved.nationality,
            npc: saved.npc,
            attributes: saved.attributes,
            level: saved.level,
            xp: saved.xp,
            max_hp: saved.max_hp,
            hp: saved.hp,
            last_hp: saved.last_hp,
            condition: saved.condition.into(),
            money: saved.money,
            skill_points: saved.skill_points,
            skills: saved.skills,
            pockets: saved.pockets.map(|pocket| pocket.map(|(item, status)| Held { item, status })),
            weapon: saved.weapon,
            armour: saved.armour,
            own_rank: saved.own_rank,
            perks: saved.perks,
        }
    }
}

impl From<&crate::Mode> for Mode {
    fn from(live: &crate::Mode) -> Self {
        use crate::{Mode as Live, Question as Asked};
        match *live {
            Live::Map => Self::Map,
            Live::Create(ref draft) => {
                Self::Create(draft.step.into(), Box::new((&draft.member).into()))
            }
            Live::Look => Self::Look,
            Live::Talk => Self::Talk,
            Live::Shop { list, step } => Self::Shop(list, step.into()),
            Live::PickSheet => Self::PickSheet,
            Live::Sheet { who, step } => Self::Sheet(who, step.into()),
            Live::Use(step) => Self::Use(step.into()),
            Live::Confirm(question) => Self::Confirm(match question {
                Asked::Load => Question::Load,
                Asked::Heal { price } => Question::Heal(price),
                Asked::Recruit { at, npc, cleared_image } => {
                    Question::Recruit(at, npc, cleared_image)
                }
                Asked::Transition { at } => Question::Transition(at),
            }),
            Live::Combat(ref fight) => Self::Combat(Box::new((&**fight).into())),
            Live::Won => Self::Won,
            Live::GameOver => Self::GameOver,
            Live::Ask(crate::Asking { cue, stage: Stage { at, from }, ref typed }) => {
                Self::Ask { cue, at, from, typed: typed.clone() }
            }
            Live::Trainer { cue, step } => Self::Trainer(cue, step.into()),
            Live::Quests => Self::Quests,
            Live::Items => Self::Items,
            Live::Perks(who) => Self::Perks(who),
            Live::Difficulty => Self::Difficulty,
        }
    }
}

impl From<Mode> for crate::Mode {
    fn from(saved: Mode) -> Self {
        use crate::Question as Asked;
        match saved {
            Mode::Map => Self::Map,
            Mode::Create(step, member) => {
                Self::Create(Box::new(crate::Draft { step: step.into(), member: (*member).into() }))
            }
            Mode::Look => Self::Look,
            Mode::Talk => Self::Talk,
            Mode::Shop(list, step) => Self::Shop { list, step: step.into() },
            Mode::PickSheet => Self::PickSheet,
            Mode::Sheet(who, step) => Self::Sheet { who, step: step.into() },
            Mode::Use(step) => Self::Use(step.into()),
            Mode::Confirm(question) => Self::Confirm(match question {
                Question::Load => Asked::Load,
                Question::Heal(price) => Asked::Heal { price },
                Question::Recruit(at, npc, cleared_image) => {
                    Asked::Recruit { at, npc, cleared_image }
                }
                Question::Transition(at) => Asked::Transition { at },
            }),
            Mode::Combat(fight) => Self::Combat(Box::new((*fight).into())),
            Mode::Won => Self::Won,
            Mode::GameOver => Self::GameOver,
            Mode::Ask { cue, at, from, typed } => {
                Self::Ask(crate::Asking { cue, stage: Stage { at, from }, typed })
            }
            Mode::Trainer(cue, step) => Self::Trainer { cue, step: step.into() },
            Mode::Quests => Self::Quests,
            Mode::Items => Self::Items,
            Mode::Perks(who) => Self::Perks(who),
            Mode::Difficulty => Self::Difficulty,
        }
    }
}

impl From<&crate::Fight> for Fight {
    fn from(live: &crate::Fight) -> Self {
        let group =
            |crate::Group { monster, band, hp, full_hp }| Group { monster, band, hp, full_hp };
        Self {
            groups: live.groups.iter().cloned().map(group).collect(),
            round: live.round,
            orders: live.orders.map(|order| order.map(Into::into)),
            typing: live.typing.map(Into::into),
            came_from: live.came_from,
        }
    }
}

impl From<Fight> for crate::Fight {
    fn from(saved: Fight) -> Self {
        let group =
            |Group { monster, band, hp, full_hp }| crate::Group { monster, band, hp, full_hp };
        Self {
            groups: saved.groups.into_iter().map(group).collect(),
            round: saved.round,
            orders: saved.orders.map(|order| order.map(Into::into)),
            typing: saved.typing.map(Into::into),
            came_from: saved.came_from,
            waiting_scene: None,
            standoff: None,
        }
    }
}

impl From<&story::Story> for Story {
    fn from(live: &story::Story) -> Self {
        Self {
            log: live.newest_lines().map(|line| (line.text.clone(), line.tone.into())).collect(),
            journal: live.journal.clone(),
            seen: live.seen.clone(),
            losses: live.losses.iter().map(|loss| (loss.item, loss.before)).collect(),
            last_calm: live.last_calm,
        }
    }
}

impl From<Story> for story::Story {
    fn from(saved: Story) -> Self {
        Self {
            log: saved.log.into_iter().map(|(text, tone)| Line::new(text, tone.into())).collect(),
            journal: saved.journal,
            seen: saved.seen,
            losses: saved.losses.into_iter().map(|(item, before)| Loss { item, before }).collect(),
            last_calm: saved.last_calm,
            shops: Vec::new(),
        }
    }
}
