//! Actions: what a player means to do, and the keys that do it from wherever the game is.
//!
//! Keys stay the one way into a game, and the form of a replay. This file is the one place that
//! knows how the menus nest, so no host counts Escapes or spells a menu's letters.

use crate::tactics::{Aim, Difficulty, Given, Order};
use crate::{Game, GroupId, ItemId, Key, Mode, Pocket, Remedy, SheetStep, ShopStep, SkillId, Slot};
use crate::{TrainerStep, Typing, UseStep, letters};
use arrayvec::ArrayVec;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Goes to a menu, and waits there.
    Open(Menu),
    /// Closes every menu, back to the map.
    Leave,
    /// Goes up by one menu, or turns a question down.
    Back,

    Walk(Direction),
    Look(Direction),
    Talk(Direction),
    Rest,
    QuickSave,
    /// Asks whether to load.
    QuickLoad,

    Buy {
        item: ItemId,
        who: Slot,
    },
    Sell {
        who: Slot,
        pocket: Pocket,
    },
    Lesson {
        who: Slot,
        skill: SkillId,
    },

    Equip {
        who: Slot,
        pocket: Pocket,
    },
    Unequip {
        who: Slot,
        pocket: Pocket,
    },
    Give {
        who: Slot,
        pocket: Pocket,
        to: Slot,
    },
    Drop {
        who: Slot,
        pocket: Pocket,
    },
    Reorder {
        who: Slot,
        to: Slot,
    },
    Train {
        who: Slot,
        skill: SkillId,
    },
    Dismiss(Slot),
    /// Has the needle follow a quest, from 1, or else the main story.
    Follow(u16),
    /// Plays an item's own scene.
    Use(ItemId),

    /// In a fight, each of these three is an order, and `who` must be the member who is asked.
    Reload(Slot),
    Unjam(Slot),
    Treat {
        who: Slot,
        remedy: Remedy,
        patient: Slot,
    },

    /// Gives every member who has no order the obvious one.
    Auto,
    Attack(GroupId),
    Advance(GroupId),
    Wait,
    Flee,
    /// In a tactical fight: one of the member's orders by its number, and its target by its index.
    Order {
        order: u8,
        target: u8,
    },
    /// Plays rounds by [`Self::Auto`] until somebody is left with under half their hit points.
    AutoUntilHurt,
    /// One of the perks on offer, from 0.
    Perk(u8),
    SetDifficulty(Difficulty),

    Yes,
    No,
    /// One of a question's answers, from 0. Those that are not offered count too.
    Answer(u8),
    /// Ends a name, a password or a new character, or plays a round that waits for it.
    Done,
    Erase,

    Gender(u8),
    Nationality(u8),
    KeepAttributes,
    RollAgain,
    /// A level for the character who is being made.
    Learn(SkillId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    North,
    South,
    West,
    East,
}

/// A place among the menus.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Menu {
    Map,
    Look,
    Talk,
    PickSheet,
    Sheet(Slot, SheetStep),
    Treat(UseStep),
    /// This and the next two are opened by a cell, and by no key.
    Shop(ShopStep),
    Trainer(TrainerStep),
    Orders(Option<Typing>),
    Quests,
    Items,
    /// The targets of a tactical order.
    Targets(u8),
    Perks,
    Difficulty,
}

impl Action {
    /// Whether a player may mean it several times running, so that a host must count a double click twice.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Walk(_) | Self::Rest | Self::RollAgain | Self::Learn(_) | Self::Erase)
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    pub fn key(self) -> Key {
        Key::ARROWS[self as usize]
    }
}

/// A menu that no key opens, and the keys from there.
struct Path {
    root: Menu,
    keys: ArrayVec<Key, 5>,
}

impl Path {
    fn then(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    fn leads_to(&self, other: &Self) -> bool {
        self.root == other.root && other.keys.starts_with(&self.keys)
    }
}

impl Menu {
    fn of(mode: &Mode) -> Option<Self> {
        Some(match *mode {
            Mode::Map => Self::Map,
            Mode::Look => Self::Look,
            Mode::Talk => Self::Talk,
            Mode::PickSheet => Self::PickSheet,
            Mode::Quests => Self::Quests,
            Mode::Items => Self::Items,
            Mode::Sheet { who, step } => Self::Sheet(who, step),
            Mode::Use(step) => Self::Treat(step),
            Mode::Shop { step, .. } => Self::Shop(step),
            Mode::Trainer { step, .. } => Self::Trainer(step),
            Mode::Combat(ref fight) => {
                fight.picking().map_or(Self::Orders(fight.typing), Self::Targets)
            }
            Mode::Perks(_) => Self::Perks,
            Mode::Difficulty => Self::Difficulty,
            Mode::Create(_) | Mode::Confirm(_) | Mode::Ask(_) | Mode::Won | Mode::GameOver => {
                return None;
            }
        })
    }

    /// The key that leaves this menu, and where that leads.
    fn way_out(self) -> Option<(Key, Self)> {
        let above = match self {
            Self::Map | Self::Orders(None) => return None,
            Self::Shop(ShopStep::Counter) | Self::Sheet(_, SheetStep::Open) => {
                return Some((letters::LEAVE, Self::Map));
            }
            Self::Look | Self::Talk | Self::PickSheet | Self::Quests | Self::Items => Self::Map,
            Self::Treat(UseStep::Who) | Self::Trainer(TrainerStep::Who) => Self::Map,
            Self::Sheet(who, SheetStep::GiveTo(_)) => Self::Sheet(who, SheetStep::Give),
            Self::Sheet(who, _) => Self::Sheet(who, SheetStep::Open),
            Self::Treat(UseStep::What(_)) => Self::Treat(UseStep::Who),
            Self::Treat(UseStep::OnWhom(who, _)) => Self::Treat(UseStep::What(who)),
            Self::Shop(ShopStep::Buy | ShopStep::SellWho) => Self::Shop(ShopStep::Counter),
            Self::Shop(ShopStep::BuyFor(_)) => Self::Shop(ShopStep::Buy),
            Self::Shop(ShopStep::SellFrom(_)) => Self::Shop(ShopStep::SellWho),
            Self::Trainer(TrainerStep::Skill(_)) => Self::Trainer(TrainerStep::Who),
            Self::Orders(Some(_)) | Self::Targets(_) => Self::Orders(None),
            Self::Perks | Self::Difficulty => Self::Map,
        };
        Some((Key::ESC, above))
    }
}

impl Game {
    /// The keys that do `action`, after backing out of whatever is in its way. There are none if it
    /// cannot be reached from here, as a purchase cannot from the map. The rules may still refuse it.
    pub fn keys_for(&self, action: Action) -> Option<Vec<Key>> {
        let here = Menu::of(self.mode());
        if let Some(key) = self.reply(action, here) {
            return Some(vec![key]);
        }
        let (mut here, goal, mut keys) = (here?, self.path_of(action)?, Vec::new());
        loop {
            let path = self.path_to(here)?;
            if path.leads_to(&goal) {
                keys.extend(&goal.keys[path.keys.len()..]);
                return Some(keys);
            }
            let (key, above) = here.way_out()?;
            keys.push(key);
            here = above;
        }
    }

    /// Whether `key` is all that it takes to do `action` now.
    pub fn is_key_for(&self, key: Key, action: Action) -> bool {
        self.keys_for(action).is_some_and(|keys| keys == [key])
    }

    /// The one key of an action that answers what is being asked.
    fn reply(&self, action: Action, menu: Option<Menu>) -> Option<Key> {
        let is_yes_or_no = matches!(self.mode(), Mode::Confirm(_))
            || matches!(menu, Some(Menu::Sheet(_, SheetStep::Dismiss)));
        let is_creating = matches!(self.mode(), Mode::Create(_));
        Some(match action {
            Action::Back if !self.mode().is_over() && menu != Some(Menu::Map) => Key::ESC,
            Action::Yes if is_yes_or_no => letters::YES,
            Action::No if is_yes_or_no => letters::NO,
            Action::Answer(index) if matches!(self.mode(), Mode::Ask(_)) => {
                Key::for_entry(index.into())
            }
            Action::Done if is_creating || self.mode().is_typing() => Key::ENTER,
            Action::Done if matches!(self.mode(), Mode::Combat(it) if it.asking(self.party()).is_none()) => {
                Key::ENTER
            }
            Action::Erase if self.mode().is_typing() => Key::ERASE,
            Action::Gender(gender) if is_creating => *letters::GENDERS.get(usize::from(gender))?,
            Action::Nationality(home) if is_creating => {
                Key::from_char(char::from_digit(home.into(), 10)?)?
            }
            Action::KeepAttributes if is_creating => letters::KEEP_ATTRIBUTES,
            Action::RollAgain if is_creating => letters::ROLL_AGAIN,
            Action::Learn(skill) if is_creating => skill.key(),
            _ => return None,
        })
    }

    fn path_to(&self, menu: Menu) -> Option<Path> {
        let (from, key) = match menu {
            Menu::Map
            | Menu::Shop(ShopStep::Counter)
            | Menu::Trainer(TrainerStep::Who)
            | Menu::Orders(None) => return Some(Path { root: menu, keys: ArrayVec::new() }),
            Menu::Sheet(who, SheetStep::Open) => (Menu::PickSheet, who.key()),
            Menu::Orders(Some(Typing::Patient(remedy))) => {
                (Menu::Orders(Some(Typing::Remedy)), remedy.key())
            }
            // Every other menu is entered from the one that it backs out to.
            _ => (menu.way_out()?.1, self.key_into(menu)?),
        };
        Some(self.path_to(from)?.then(key))
    }

    pub(crate) fn key_into(&self, menu: Menu) -> Option<Key> {
        Some(match menu {
            Menu::Look => letters::LOOK,
            Menu::Talk => letters::TALK,
            Menu::PickSheet => letters::SHEET,
            Menu::Quests if self.play.state.has_quests(self.world()) => Key::QUESTS,
            Menu::Items if !self.usable_items().is_empty() => Key::ITEMS,
            Menu::Perks if self.party().owed_a_perk(self.world()).is_some() => Key::PERKS,
            Menu::Difficulty if self.world().is_tactical() => Key::DIFFICULTY,
            Menu::Targets(order)
                if self.world().is_tactical()
                    && usize::from(order) < crate::tactics::MAX_ORDERS =>
            {
                Order::key(order)
            }
            Menu::Orders(Some(_)) if self.world().is_tactical() => return None,
            Menu::Quests | Menu::Items | Menu::Perks | Menu::Difficulty | Menu::Targets(_) => {
                return None;
            }
            Menu::Treat(UseStep::Who) | Menu::Orders(Some(Typing::Remedy)) => letters::TREAT,
            Menu::Treat(UseStep::OnWhom(_, remedy)) => remedy.key(),
            Menu::Treat(UseStep::What(who))
            | Menu::Shop(ShopStep::SellFrom(who))
            | Menu::Trainer(TrainerStep::Skill(who)) => who.key(),
            Menu::Shop(ShopStep::Buy) => letters::BUY,
            Menu::Shop(ShopStep::SellWho) => letters::SELL,
            Menu::Shop(ShopStep::BuyFor(item)) => {
                let Mode::Shop { list, .. } = *self.mode() else { return None };
                self.wares(list).find(|ware| ware.item.id == item)?.key
            }
            Menu::Sheet(_, SheetStep::Equip) => letters::EQUIP,
            Menu::Sheet(_, SheetStep::Unequip) => Key::UNEQUIP,
            Menu::Sheet(_, SheetStep::Give) => Key::GIVE,
            Menu::Sheet(_, SheetStep::GiveTo(pocket)) => pocket.key(),
            Menu::Sheet(_, SheetStep::Drop) => Key::DROP,
            Menu::Sheet(_, SheetStep::Order) => Key::ORDER,
            Menu::Sheet(_, SheetStep::Train) => letters::TRAIN,
            Menu::Sheet(_, SheetStep::Dismiss) => letters::DISMISS,
            Menu::Orders(Some(Typing::Attack)) => letters::ATTACK,
            Menu::Orders(Some(Typing::Advance)) => letters::ADVANCE,
            // `path_to` deals with these.
            Menu::Map
            | Menu::Shop(ShopStep::Counter)
            | Menu::Trainer(TrainerStep::Who)
            | Menu::Sheet(_, SheetStep::Open)
            | Menu::Orders(None | Some(Typing::Patient(_))) => return None,
        })
    }

    fn path_of(&self, action: Action) -> Option<Path> {
        let fight = match self.mode() {
            Mode::Combat(fight) => Some(fight),
            _ => None,
        };
        let is_asked = |who| {
            fight.is_some_and(|fight| {
                fight.asking(self.party()) == Some(who) && fight.standoff.is_none()
            })
        };
        let (menu, key) = match action {
            Action::Open(menu) => return self.path_to(menu),
            Action::Leave => return self.path_to(Menu::Map),

            Action::Walk(way) => (Menu::Map, way.key()),
            Action::Look(way) => (Menu::Look, way.key()),
            Action::Talk(way) => (Menu::Talk, way.key()),
            Action::Rest => (Menu::Map, letters::REST),
            Action::QuickSave => (Menu::Map, letters::SAVE),
            Action::QuickLoad => (Menu::Map, letters::LOAD),

            Action::Buy { item, who } => (Menu::Shop(ShopStep::BuyFor(item)), who.key()),
            Action::Sell { who, pocket } => (Menu::Shop(ShopStep::SellFrom(who)), pocket.key()),
            Action::Lesson { who, skill } => (Menu::Trainer(TrainerStep::Skill(who)), skill.key()),

            Action::Follow(0) => (Menu::Quests, letters::MAIN_STORY),
            Action::Follow(quest) => (Menu::Quests, Key::for_entry(usize::from(quest) - 1)),
            Action::Use(item) => {
                let index = self.usable_items().iter().position(|usable| usable.item.id == item)?;
                (Menu::Items, Key::for_entry(index))
            }

            Action::Auto => (Menu::Orders(None), letters::AUTO),
            Action::Attack(group) => (Menu::Orders(Some(Typing::Attack)), fight?.key_of(group)?),
            Action::Advance(group) => (Menu::Orders(Some(Typing::Advance)), fight?.key_of(group)?),
            Action::Wait if self.world().is_tactical() => return None,
            Action::Wait => (Menu::Orders(None), letters::WAIT),
            Action::AutoUntilHurt if self.world().is_tactical() => {
                (Menu::Orders(None), letters::AUTO_UNTIL_HURT)
            }
            Action::Order { order, target } => {
                let (roster, who, given) =
                    (self.roster()?, fight?.asking(self.party())?.index(), Given { order, target });
                let field = Some(roster.field()).filter(|field| field.allows(who, given))?;
                match field.order(who, order).aim() {
                    Aim::Own => (Menu::Orders(None), Order::key(order)),
                    _ => (Menu::Targets(order), field.key_of(who, given)),
                }
            }
            Action::Perk(index) => (Menu::Perks, Key::for_entry(index.into())),
            Action::SetDifficulty(difficulty) => {
                (Menu::Difficulty, Key::for_entry(difficulty as usize))
            }
            Action::Flee => (Menu::Orders(None), letters::FLEE),
            Action::Reload(who) if is_asked(who) => (Menu::Orders(None), letters::RELOAD),
            Action::Unjam(who) if is_asked(who) => (Menu::Orders(None), letters::UNJAM),
            Action::Treat { who, remedy, patient } if is_asked(who) => {
                (Menu::Orders(Some(Typing::Patient(remedy))), patient.key())
            }

            Action::Equip { who, pocket } => (Menu::Sheet(who, SheetStep::Equip), pocket.key()),
            Action::Unequip { who, pocket } => (Menu::Sheet(who, SheetStep::Unequip), pocket.key()),
            Action::Give { who, pocket, to } => {
                (Menu::Sheet(who, SheetStep::GiveTo(pocket)), to.key())
            }
            Action::Drop { who, pocket } => (Menu::Sheet(who, SheetStep::Drop), pocket.key()),
            Action::Reorder { who, to } => (Menu::Sheet(who, SheetStep::Order), to.key()),
            Action::Train { who, skill } => (Menu::Sheet(who, SheetStep::Train), skill.key()),
            Action::Dismiss(who) => (Menu::Sheet(who, SheetStep::Dismiss), letters::YES),
            Action::Reload(who) => (Menu::Sheet(who, SheetStep::Open), Key::RELOAD),
            Action::Unjam(who) => (Menu::Sheet(who, SheetStep::Open), letters::UNJAM),
            Action::Treat { who, remedy, patient } => {
                (Menu::Treat(UseStep::OnWhom(who, remedy)), patient.key())
            }

            // These answer what is being asked, in `reply`, and no menu leads to them.
            Action::Back
            | Action::AutoUntilHurt
            | Action::Yes
            | Action::No
            | Action::Answer(_)
            | Action::Done
            | Action::Erase
            | Action::Gender(_)
            | Action::Nationality(_)
            | Action::KeepAttributes
            | Action::RollAgain
            | Action::Learn(_) => return None,
        };
        Some(self.path_to(menu)?.then(key))
    }
}
