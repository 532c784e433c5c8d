//! Events: the facts of what a key did, in the order they happened. They serialize to the objects
//! of the event log; a field marked `skip` is there for narration and pictures only.

use crate::plot::{Progress, Speech};
use crate::tactics::{Deed, Difficulty, Who};
use crate::view::Snapshot;
use crate::{GroupId, ItemId, Key, Order, Pocket, SkillId, Slot};
use arrayvec::ArrayVec;
use serde::{Serialize, Serializer};
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    NewGame {
        seed: u32,
    },
    Input {
        key: Key,
    },
    Ignored {
        key: Key,
    },
    Cancel,
    Prompt {
        prompt: Prompt,
        #[serde(skip_serializing_if = "Option::is_none")]
        items: Option<Arc<[ItemId]>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        price: Option<u32>,
    },
    Checkpoint {
        name: Arc<str>,
        state: Box<Snapshot>,
    },
    Warning {
        reason: Fault,
        location: u8,
        x: u8,
        y: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        action_class: Option<u8>,
    },

    Move {
        location: u8,
        x: u8,
        y: u8,
        steps: u32,
    },
    Blocked {
        x: i16,
        y: i16,
    },
    Bump {
        x: u8,
        y: u8,
        action_class: u8,
        action: u8,
    },
    Look {
        x: i16,
        y: i16,
        image: u8,
        action_class: u8,
    },
    MapChange {
        location: u8,
        x: u8,
        y: u8,
    },
    CellChange {
        location: u8,
        x: u8,
        y: u8,
        action_class: u8,
        action: u8,
        image: u8,
    },
    Paragraph {
        n: u16,
    },
    Message {
        location: u8,
        string: u8,
    },
    /// Something could not be done. `ui` is the string that says why.
    #[serde(rename = "message")]
    Refused {
        ui: Refusal,
        #[serde(skip)]
        member: Option<Slot>,
    },
    NaturalHeal {
        members: ArrayVec<Slot, 7>,
    },
    Day {
        day: u32,
    },
    Rest,

    Check {
        member: Slot,
        skill: SkillId,
        level: u8,
        need: i32,
        roll: Option<u8>,
        success: bool,
    },
    Unlock {
        x: u8,
        y: u8,
    },
    KeyUsed {
        member: Slot,
        item: ItemId,
    },
    Recruit {
        location: u8,
        npc: u8,
        slot: Slot,
    },
    Dismiss {
        slot: Slot,
        #[serde(skip)]
        name: Arc<str>,
    },
    HealAll {
        price: u32,
    },
    Money {
        member: Slot,
        delta: i32,
        total: u32,
    },
    Xp {
        member: Slot,
        delta: u32,
        total: u32,
    },
    Promote {
        member: Slot,
        level: u8,
        max_hp: u16,
        rank: Arc<str>,
    },
    Train {
        member: Slot,
        skill: SkillId,
        level: u8,
        points_left: u8,
    },
    ItemGain {
        member: Slot,
        item: ItemId,
        slot: Pocket,
        status: u8,
    },
    ItemLost {
        item: ItemId,
    },
    ShopOpen {
        shop: u8,
    },
    ShopClose,
    Buy {
        member: Slot,
        item: ItemId,
        price: u32,
        slot: Pocket,
        status: u8,
    },
    Sell {
        member: Slot,
        item: ItemId,
        price: u32,
        slot: Pocket,
    },
    CharOpen {
        member: Slot,
    },
    CharClose,
    Equip {
        member: Slot,
        slot: Pocket,
        item: ItemId,
        ac: u16,
    },
    Unequip {
        member: Slot,
        slot: Pocket,
        item: ItemId,
        ac: u16,
    },
    Give {
        member: Slot,
        slot: Pocket,
        item: ItemId,
        target: Slot,
        target_slot: Pocket,
    },
    Drop {
        member: Slot,
        slot: Pocket,
        item: ItemId,
    },
    Reorder {
        member: Slot,
        to: Slot,
    },
    UseItem {
        member: Slot,
        item: ItemId,
        target: Slot,
        heal: u16,
    },
    Bonesetting {
        member: Slot,
        target: Slot,
        success: bool,
    },
    Save {
        serial: u32,
    },
    Load {
        serial: u32,
    },
    Win {
        steps: u32,
        day: u32,
        minutes: u16,
    },

    EncounterStart {
        groups: Vec<GroupStart>,
    },
    Surprised,
    RoundOrders {
        round: u32,
        orders: Orders,
    },
    RoundStart {
        round: u32,
    },
    /// A member's attack. `target` is a monster's place in its group, from 1.
    #[serde(rename = "attack")]
    PartyAttack {
        side: Side,
        member: Slot,
        group: GroupId,
        target: u8,
        need: u8,
        roll: u8,
        hit: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<u32>,
        #[serde(skip)]
        ranged: bool,
        #[serde(skip)]
        monster: u8,
    },
    /// A monster's attack. `attacker` is its place in its group, from 1.
    #[serde(rename = "attack")]
    MonsterAttack {
        side: Side,
        group: GroupId,
        attacker: u8,
        member: Slot,
        need: u8,
        roll: u8,
        hit: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<u32>,
        #[serde(skip)]
        ranged: bool,
        #[serde(skip)]
        monster: u8,
    },
    Click {
        member: Slot,
    },
    Jam {
        member: Slot,
        roll: u8,
        chance: u8,
    },
    Unjammed {
        member: Slot,
    },
    Reload {
        member: Slot,
        status: u8,
    },
    Advance {
        member: Slot,
        group: GroupId,
        band: u8,
    },
    Wait {
        member: Slot,
    },
    NoTarget {
        member: Slot,
    },
    MonsterDies {
        group: GroupId,
        index: u8,
        #[serde(skip)]
        monster: u8,
    },
    Unconscious {
        member: Slot,
    },
    Death {
        member: Slot,
    },
    GroupCloses {
        group: GroupId,
        band: u8,
        #[serde(skip)]
        monster: u8,
    },
    Flee {
        need: u8,
        roll: u8,
        success: bool,
    },
    CombatEnd {
        result: Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        rounds: Option<u32>,
    },
    GameOver,

    Question {
        location: u8,
        string: u8,
        typed: bool,
    },
    /// `answer` counts from 1, and is 0 for a typed one that matches none.
    Answer {
        answer: u8,
        #[serde(skip)]
        text: Arc<str>,
    },
    /// A test of a `level`, an `attribute` or an `item`. `member` is who passed it, if anyone did.
    Tested {
        test: &'static str,
        id: u8,
        need: u8,
        member: Option<Slot>,
    },
    Hurt {
        member: Slot,
        damage: u32,
    },
    Paid {
        price: u32,
    },
    ItemTaken {
        member: Slot,
        slot: Pocket,
        item: ItemId,
    },
    Flag {
        flag: u8,
        set: bool,
    },
    TimePasses {
        minutes: u16,
    },
    RandomEncounter,
    Deadline,
    /// `n` is the paragraph that tells of it.
    Ending {
        n: u16,
        won: bool,
    },

    /// A line of a conversation. If it `asks`, a question follows whose words it is.
    Line {
        speech: Speech,
        asks: bool,
    },
    Counter {
        counter: u16,
        from: i16,
        to: i16,
    },
    Quest {
        quest: u16,
        stage: i16,
        progress: Progress,
        is_new: bool,
    },
    /// Quest 0 is the main story.
    Follow {
        quest: u16,
    },
    ItemsTaken {
        item: ItemId,
        count: u16,
    },
    ItemUsed {
        item: ItemId,
    },
    /// A paragraph that follows the ending's own.
    Slide {
        n: u16,
    },

    /// One thing that happens in a round of a tactical fight.
    Deed {
        deed: Deed,
        by: Who,
        on: Who,
        amount: u32,
    },
    /// `perk` counts from 0.
    Perk {
        member: Slot,
        perk: u8,
    },
    Difficulty {
        difficulty: Difficulty,
    },
}

impl Event {
    /// Appends this event to `log` as line `seq` of a JSON Lines file.
    pub fn write_line(&self, seq: u64, log: &mut Vec<u8>) {
        log.extend(format!("{{\"seq\":{seq}").as_bytes());
        let brace = log.len();
        serde_json::to_writer(&mut *log, self).expect("an event is plain data");
        log[brace] = b',';
        log.push(b'\n');
    }
}

/// Which question has opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prompt {
    BuyItem,
    Member,
    ItemSlot,
    Shop,
    Recruit,
    Heal,
    Load,
    Dismiss,
    Transition,
    Trainer,
    Lesson,
    Quest,
    Item,
    Perk,
    Difficulty,
}

/// Why something could not be done. The number is that of its string in the table of messages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    PartyFull = 1,
    TooPoor = 2,
    NoRoom = 3,
    CannotEquip = 5,
    NothingHappens = 6,
    CannotSell = 31,
    NoAmmunition = 32,
    NotConscious = 33,
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

/// A flaw in the data that play passes over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    ReservedClass,
    BadTail,
    /// An exit leads back, but the party has come from nowhere.
    NoWayBack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Party,
    Monsters,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Victory,
    Defeat,
    Fled,
    Friendly,
}

/// A group of monsters as a fight begins.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GroupStart {
    pub monster: Arc<str>,
    pub count: u8,
    pub band: u8,
    pub hp: Vec<u32>,
    /// An index into the area's monsters, as the `monster` of the other combat events is.
    #[serde(skip)]
    pub kind: u8,
}

/// Each member's order for a round, by the index of their slot.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Orders(pub [Option<Order>; 7]);

impl Serialize for Orders {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Logged(Order);
        impl Serialize for Logged {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self.0.group() {
                    Some(group) => (self.0.name(), group).serialize(serializer),
                    None => [self.0.name()].serialize(serializer),
                }
            }
        }
        let given = self
            .0
            .iter()
            .enumerate()
            .filter_map(|(index, order)| Some((Slot::at(index), (*order)?)));
        serializer.collect_map(given.map(|(slot, order)| (slot.key(), Logged(order))))
    }
}
