//! The layout of an observation. Agents are trained on it, so none of it may change in `DryFork-v2`.

use dryfork_core::view::glance::{ENTRIES, Glance, Keys};
pub use dryfork_core::view::glance::{NO_TILE, Window};
use dryfork_core::{
    Game, ItemKind, Key, Mode, Party, Question, SheetStep, ShopStep, TrainerStep, UseStep,
};

pub const ACTIONS: usize = 111;
const FOES: usize = 6;

pub const CELL_KINDS: [&str; 14] = [
    "open", "solid", "note", "fight", "loot", "shop", "exit", "barrier", "lock", "recruit",
    "healer", "goal", "scene", "hazard",
];
pub const PARTY_FIELDS: [&str; 10] = [
    "hp", "max_hp", "level", "weapon", "rounds", "armour", "items", "ordered", "in_front", "threat",
];
pub const FOE_FIELDS: [&str; 10] =
    ["count", "hp", "band", "armour", "intent", "power", "targets", "wary", "traits_1", "traits_2"];
pub const MENU_FIELDS: [&str; 2] = ["what", "figure"];
pub const STATUS_FIELDS: [&str; 11] = [
    "mode",
    "who",
    "order",
    "round",
    "location",
    "x",
    "y",
    "hour",
    "coins",
    "quest_items",
    "actions_left",
];

/// The names of the modes, between spaces.
pub const MODES: &str = "map create look_dir interact_dir shop shop_buy shop_buy_who shop_sell_who \
    shop_sell_item char_member char char_equip char_train confirm_dismiss char_give char_give_who \
    char_drop char_unequip char_order use_member use_pick use_target confirm_load confirm_heal \
    confirm_recruit confirm_transition combat won gameover question password trainer trainer_skill \
    quests items perks difficulty other";

pub type Members = [[i16; PARTY_FIELDS.len()]; Party::MAX];
pub type Foes = [[i16; FOE_FIELDS.len()]; FOES];
pub type Menu = [[i16; MENU_FIELDS.len()]; ENTRIES];
pub type Status = [i16; STATUS_FIELDS.len()];

/// A figure that is too large shows as the largest.
fn figure(value: impl Into<u32>) -> i16 {
    value.into().min(i16::MAX as u32) as i16
}

/// A bit for each action: the first twelve words, the characters, and then four more words.
pub(super) fn actions(Keys(keys): Keys) -> u128 {
    (keys & 0xFFF) | (keys >> b' ' << 12) | ((keys >> 12 & 0xF) << 107)
}

/// Gives the valid action that a lot falls on. There must be one.
pub(super) fn mask(actions: u128, lot: u32, mask: &mut [i8; ACTIONS]) -> u8 {
    let (mut valid, mut count) = ([0; ACTIONS], 0);
    *mask = [0; ACTIONS];
    for (first, mut bits) in [(0, actions as u64), (64, (actions >> 64) as u64)] {
        while bits != 0 {
            valid[count] = first + bits.trailing_zeros() as u8;
            mask[usize::from(valid[count])] = 1;
            (count, bits) = (count + 1, bits & (bits - 1));
        }
    }
    valid[((u64::from(lot) * count as u64) >> 32) as usize]
}

/// What is in the party's pockets. It is slow to count, and seldom changes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Carried {
    items: [u8; Party::MAX],
    quest_items: u32,
}

impl Carried {
    pub(super) fn of(game: &Game) -> Self {
        let mut carried = Self::default();
        for (items, member) in carried.items.iter_mut().zip(game.party().members()) {
            for (_, held) in member.items() {
                *items += 1;
                carried.quest_items +=
                    u32::from(game.world().item(held.item).kind == ItemKind::Quest);
            }
        }
        carried
    }
}

pub(super) fn party(game: &Game, glance: &Glance, carried: &Carried, rows: &mut Members) {
    let world = game.world();
    *rows = Members::default();
    for (index, (row, member)) in rows.iter_mut().zip(game.party().members()).enumerate() {
        let (ally, items) = (glance.allies[index], carried.items[index]);
        let weapon = member.wielded(world);
        let armour = member.armour.and_then(|pocket| member.held(pocket));
        *row = [
            figure(member.hp),
            figure(member.max_hp),
            figure(member.level),
            weapon.map_or(0, |(item, _)| figure(item.id.0)),
            weapon
                .filter(|(item, _)| item.kind.is_gun())
                .map_or(0, |(_, held)| figure(held.load())),
            armour.map_or(0, |held| figure(held.item.0)),
            figure(items),
            figure(ally.has_order),
            figure(ally.is_front),
            figure(ally.threat),
        ];
    }
}

pub(super) fn foes(glance: &Glance, rows: &mut Foes) {
    *rows = Foes::default();
    for (row, foe) in rows.iter_mut().zip(&glance.foes) {
        *row = [
            figure(foe.count),
            figure(foe.hp),
            figure(foe.band),
            figure(foe.armour),
            foe.intent.map_or(0, |intent| intent as i16 + 1),
            figure(foe.power),
            figure(foe.targets),
            figure(foe.is_wary),
            figure(foe.traits & 0x7FFF),
            figure(foe.traits >> 15),
        ];
    }
}

pub(super) fn menu(glance: &Glance, rows: &mut Menu) {
    for (row, entry) in rows.iter_mut().zip(&glance.entries) {
        *row = [figure(entry.what), figure(entry.figure)];
    }
}

pub(super) fn status(game: &Game, glance: &Glance, carried: &Carried, actions_left: u32) -> Status {
    let (place, mode) = (game.place(), game.mode());
    [
        mode_number(mode),
        glance.who.map_or(0, |who| figure(who.0)),
        glance.order.map_or(0, action_of),
        if let Mode::Combat(fight) = mode { figure(fight.round) } else { 0 },
        figure(place.location),
        figure(place.x),
        figure(place.y),
        figure(game.clock().hour()),
        figure(game.party().money()),
        figure(carried.quest_items),
        figure(actions_left),
    ]
}

fn action_of(key: Key) -> i16 {
    let mut keys = Keys::default();
    keys.add(key);
    actions(keys).trailing_zeros() as i16
}

/// Its place in [`MODES`].
fn mode_number(mode: &Mode) -> i16 {
    match mode {
        Mode::Map => 0,
        Mode::Create(_) => 1,
        Mode::Look => 2,
        Mode::Talk => 3,
        Mode::Shop { step, .. } => match step {
            ShopStep::Counter => 4,
            ShopStep::Buy => 5,
            ShopStep::BuyFor(_) => 6,
            ShopStep::SellWho => 7,
            ShopStep::SellFrom(_) => 8,
        },
        Mode::PickSheet => 9,
        Mode::Sheet { step, .. } => match step {
            SheetStep::Open => 10,
            SheetStep::Equip => 11,
            SheetStep::Train => 12,
            SheetStep::Dismiss => 13,
            SheetStep::Give => 14,
            SheetStep::GiveTo(_) => 15,
            SheetStep::Drop => 16,
            SheetStep::Unequip => 17,
            SheetStep::Order => 18,
        },
        Mode::Use(UseStep::Who) => 19,
        Mode::Use(UseStep::What(_)) => 20,
        Mode::Use(UseStep::OnWhom(..)) => 21,
        Mode::Confirm(Question::Load) => 22,
        Mode::Confirm(Question::Heal { .. }) => 23,
        Mode::Confirm(Question::Recruit { .. }) => 24,
        Mode::Confirm(Question::Transition { .. }) => 25,
        Mode::Combat(_) => 26,
        Mode::Won => 27,
        Mode::GameOver => 28,
        Mode::Ask(_) => 29 + i16::from(mode.is_typing()),
        Mode::Trainer { step, .. } => 31 + i16::from(*step != TrainerStep::Who),
        Mode::Quests => 33,
        Mode::Items => 34,
        Mode::Perks(_) => 35,
        Mode::Difficulty => 36,
        _ => 37,
    }
}
