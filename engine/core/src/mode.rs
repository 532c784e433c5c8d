//! Modes: what the next key means. A mode owns its data, so leaving it leaves nothing stale.

use crate::scene::{Cue, Stage, WaitingScene};
use crate::{Fight, ItemId, Member, Place, Pocket, Slot};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mode {
    #[default]
    Map,
    Create(Box<Draft>),
    Look,
    Talk,
    Shop {
        list: u8,
        step: ShopStep,
    },
    /// Choosing whose character screen to open.
    PickSheet,
    Sheet {
        who: Slot,
        step: SheetStep,
    },
    Use(UseStep),
    Confirm(Question),
    Combat(Box<Fight>),
    Won,
    GameOver,
    /// A scene's question, or its password.
    Ask(Asking),
    Trainer {
        cue: Cue,
        step: TrainerStep,
    },
    /// The quest log.
    Quests,
    /// Choosing an item to use or read.
    Items,
    /// Choosing a perk for this member.
    Perks(Slot),
    Difficulty,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Asking {
    /// The step that asks.
    pub cue: Cue,
    pub stage: Stage,
    /// What has been typed so far, if the answer is typed and not chosen.
    pub typed: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrainerStep {
    Who,
    Skill(Slot),
}

/// A character being made.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    pub step: DraftStep,
    pub member: Member,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DraftStep {
    #[default]
    Name,
    Gender,
    Nationality,
    Attributes,
    Skills,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShopStep {
    Counter,
    Buy,
    BuyFor(ItemId),
    SellWho,
    SellFrom(Slot),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SheetStep {
    Open,
    Equip,
    Train,
    Dismiss,
    Give,
    GiveTo(Pocket),
    Drop,
    Unequip,
    Order,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum UseStep {
    Who,
    What(Slot),
    OnWhom(Slot, Remedy),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    Item(Pocket),
    Bonesetting,
}

/// A question that takes `Y` for yes, and any other key for no.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Question {
    Load,
    Heal { price: u32 },
    Recruit { at: Place, npc: u8, cleared_image: u8 },
    Transition { at: Place },
}

/// Which set of a player's own keys holds in a mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeySet {
    Map,
    Fight,
    /// Every character is taken as it is typed.
    Text,
    /// The letters that the menu shows.
    Menu,
}

impl KeySet {
    pub fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Fight => "fight",
            Self::Text => "text",
            Self::Menu => "menu",
        }
    }
}

impl Mode {
    /// Every name that a script may wait for. Only a host has a title screen.
    pub(crate) const NAMES: &str = "title create map shop shop_buy shop_buy_who shop_sell_who shop_sell_item \
        char_member char char_equip char_train char_give char_give_who char_drop char_unequip char_order \
        use_member use_pick use_target look_dir interact_dir confirm_recruit confirm_heal confirm_load \
        confirm_dismiss confirm_transition combat won gameover question password trainer \
        trainer_skill quests items perks difficulty";

    /// The name in logs, scripts and the status line.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Create(_) => "create",
            Self::Look => "look_dir",
            Self::Talk => "interact_dir",
            Self::Shop { step, .. } => match step {
                ShopStep::Counter => "shop",
                ShopStep::Buy => "shop_buy",
                ShopStep::BuyFor(_) => "shop_buy_who",
                ShopStep::SellWho => "shop_sell_who",
                ShopStep::SellFrom(_) => "shop_sell_item",
            },
            Self::PickSheet => "char_member",
            Self::Sheet { step, .. } => match step {
                SheetStep::Open => "char",
                SheetStep::Equip => "char_equip",
                SheetStep::Train => "char_train",
                SheetStep::Dismiss => "confirm_dismiss",
                SheetStep::Give => "char_give",
                SheetStep::GiveTo(_) => "char_give_who",
                SheetStep::Drop => "char_drop",
                SheetStep::Unequip => "char_unequip",
                SheetStep::Order => "char_order",
            },
            Self::Use(UseStep::Who) => "use_member",
            Self::Use(UseStep::What(_)) => "use_pick",
            Self::Use(UseStep::OnWhom(..)) => "use_target",
            Self::Confirm(Question::Load) => "confirm_load",
            Self::Confirm(Question::Heal { .. }) => "confirm_heal",
            Self::Confirm(Question::Recruit { .. }) => "confirm_recruit",
            Self::Confirm(Question::Transition { .. }) => "confirm_transition",
            Self::Combat(_) => "combat",
            Self::Won => "won",
            Self::GameOver => "gameover",
            Self::Ask(Asking { typed: None, .. }) => "question",
            Self::Ask(_) => "password",
            Self::Trainer { step: TrainerStep::Who, .. } => "trainer",
            Self::Trainer { .. } => "trainer_skill",
            Self::Quests => "quests",
            Self::Items => "items",
            Self::Perks(_) => "perks",
            Self::Difficulty => "difficulty",
        }
    }

    /// Whether characters are being typed as text, so that a host must pass them on as they are.
    pub fn is_typing(&self) -> bool {
        self.typed().is_some()
    }

    /// While a name or an answer is being typed, what there is of it.
    pub fn typed(&self) -> Option<&str> {
        match self {
            Self::Create(draft) if draft.step == DraftStep::Name => Some(&draft.member.name),
            Self::Ask(asking) => asking.typed.as_deref(),
            _ => None,
        }
    }

    pub(crate) fn waiting_scene(&self) -> Option<WaitingScene> {
        match self {
            Self::Combat(fight) => fight.waiting_scene,
            _ => None,
        }
    }

    pub fn key_set(&self) -> KeySet {
        match self {
            Self::Map | Self::Look | Self::Talk | Self::Won | Self::GameOver => KeySet::Map,
            Self::Combat(fight) if fight.typing.is_none() && fight.picking().is_none() => {
                KeySet::Fight
            }
            _ if self.is_typing() => KeySet::Text,
            _ => KeySet::Menu,
        }
    }

    /// Whether the game has ended, so that every key is ignored.
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Won | Self::GameOver)
    }
}
