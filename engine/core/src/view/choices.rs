//! What a player can choose now.

use super::fight::{GroupRecord, reach_in_words};
use crate::rules::odds;
use crate::{Action, Direction, Draft, DraftStep, Fight, Game, Key, Member, Menu, Mode};
use crate::{Remedy, SheetStep, ShopStep, SkillId, Slot, TrainerStep, Typing, UseStep};
use serde::Serialize;

/// A key that does something now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    pub key: Key,
    pub label: String,
    #[serde(skip)]
    pub action: Action,
}

impl Choice {
    /// Whether it is one of the people or things that a menu lists, and not one of its commands.
    pub fn is_entry(&self) -> bool {
        use Action::*;
        match self.action {
            Open(menu) => matches!(
                menu,
                Menu::Sheet(_, SheetStep::Open | SheetStep::GiveTo(_))
                    | Menu::Treat(UseStep::What(_) | UseStep::OnWhom(..))
                    | Menu::Shop(ShopStep::BuyFor(_) | ShopStep::SellFrom(_))
                    | Menu::Trainer(TrainerStep::Skill(_))
                    | Menu::Orders(Some(Typing::Patient(_)))
            ),
            Buy { .. } | Sell { .. } | Lesson { .. } | Train { .. } | Treat { .. } => true,
            Equip { .. } | Unequip { .. } | Give { .. } | Drop { .. } | Reorder { .. } => true,
            Attack(_) | Advance(_) | Answer(_) | Nationality(_) | Learn(_) => true,
            Follow(_) | Use(_) | Perk(_) | SetDifficulty(_) => true,
            Order { .. } => !self.key.name().starts_with(char::is_uppercase),
            _ => false,
        }
    }
}

/// The choices of a game, as they are gathered.
pub(super) struct Choices<'g> {
    game: &'g Game,
    all: Vec<Choice>,
}

impl Choices<'_> {
    pub(super) fn add(&mut self, action: Action, label: impl Into<String>) {
        self.all.extend(self.game.choice(action, label.into()));
    }

    fn add_if(&mut self, is_open: bool, action: Action, label: &str) {
        if is_open {
            self.add(action, label);
        }
    }

    fn directions(&mut self, action: fn(Direction) -> Action) {
        for (way, label) in Direction::ALL.into_iter().zip(["North", "South", "West", "East"]) {
            self.add(action(way), label);
        }
    }

    /// Each member for whom there is an action, by name.
    pub(super) fn members(&mut self, action: impl Fn(Slot, &Member) -> Option<Action>) {
        for (slot, member) in self.game.party().iter() {
            if let Some(action) = action(slot, member) {
                self.add(action, &*member.name);
            }
        }
    }

    pub(super) fn end_of_typing(&mut self) {
        self.add(Action::Done, "Done");
        self.add(Action::Erase, "Erase a letter");
    }

    fn patients(&mut self, who: Slot, remedy: Remedy) {
        for (patient, member) in self.game.party().iter() {
            self.add(
                Action::Treat { who, remedy, patient },
                format!("{} ({})", member.name, member.health()),
            );
        }
    }

    fn remedies(&mut self, who: Slot, menu: impl Fn(Remedy) -> Menu) {
        for remedy in self.game.party()[who].remedies(self.game.world()) {
            self.add(Action::Open(menu(remedy)), self.game.remedy_name(who, remedy));
        }
    }

    fn skills(&mut self, member: &Member, action: impl Fn(SkillId) -> Action) {
        let game = self.game;
        for skill in game.world().skills().filter(|skill| game.obstacle(member, skill).is_none()) {
            let mark = if skill.is_used { "" } else { ", no use here" };
            let level = member.skill(skill.id) + 1;
            self.add(action(skill.id), format!("{} {level} ({} pt{mark})", skill.name, skill.cost));
        }
    }
}

impl Game {
    pub(super) fn choice(&self, action: Action, label: String) -> Option<Choice> {
        Some(Choice { key: *self.keys_for(action)?.first()?, label, action })
    }

    /// The keys that do something now, each with a label. None of them is ignored, though one may
    /// be refused, as a purchase is for want of coins. The letters of a name or a
    /// password are left out.
    pub fn choices(&self) -> Vec<Choice> {
        let mut list = Choices { game: self, all: Vec::new() };
        match *self.mode() {
            Mode::Won | Mode::GameOver => return list.all,
            Mode::Map => {
                list.directions(Action::Walk);
                list.add(Action::Open(Menu::Look), "Look");
                list.add(Action::Open(Menu::Talk), "Talk");
                list.add(Action::Open(Menu::Treat(UseStep::Who)), "Use");
                list.add(Action::Open(Menu::PickSheet), "Character");
                list.add(Action::Rest, "Rest");
                list.add(Action::QuickSave, "Save");
                list.add(Action::QuickLoad, "Load");
                self.plot_choices(&mut list);
                self.tactical_choices(&mut list);
                return list.all;
            }
            Mode::Confirm(_) | Mode::Sheet { step: SheetStep::Dismiss, .. } => {
                list.add(Action::Yes, "Yes");
                list.add(Action::No, "No");
                return list.all;
            }
            Mode::Shop { step: ShopStep::Counter, .. } => {
                list.add(Action::Open(Menu::Shop(ShopStep::Buy)), "Buy");
                list.add(Action::Open(Menu::Shop(ShopStep::SellWho)), "Sell");
                list.add(Action::Leave, "Leave");
                return list.all;
            }
            Mode::Sheet { who, step: SheetStep::Open } => {
                self.sheet_commands(who, &mut list);
                return list.all;
            }
            Mode::Combat(ref fight) => {
                let Some(forecaster) = self.forecaster(fight) else {
                    return self.published_choices(fight, &self.groups_of(fight));
                };
                forecaster.add_choices(&mut list);
                return list.all;
            }

            Mode::Look => list.directions(Action::Look),
            Mode::Talk => list.directions(Action::Talk),
            Mode::PickSheet => {
                list.members(|who, _| Some(Action::Open(Menu::Sheet(who, SheetStep::Open))))
            }
            Mode::Create(ref draft) => self.creation_choices(draft, &mut list),
            Mode::Shop { list: wares, step } => self.shop_choices(wares, step, &mut list),
            Mode::Sheet { who, step } => self.sheet_choices(who, step, &mut list),
            Mode::Use(UseStep::Who) => list.members(|who, member| {
                member.is_conscious().then_some(Action::Open(Menu::Treat(UseStep::What(who))))
            }),
            Mode::Use(UseStep::What(who)) => {
                list.remedies(who, |remedy| Menu::Treat(UseStep::OnWhom(who, remedy)))
            }
            Mode::Use(UseStep::OnWhom(who, remedy)) => list.patients(who, remedy),
            Mode::Ask(_) | Mode::Trainer { .. } => self.scene_choices(&mut list),
            Mode::Quests | Mode::Items => self.plot_choices(&mut list),
            Mode::Perks(_) | Mode::Difficulty => self.tactical_choices(&mut list),
        }
        list.add(Action::Back, "Back");
        list.all
    }

    fn creation_choices(&self, Draft { step, member }: &Draft, list: &mut Choices) {
        match step {
            DraftStep::Name if member.name.is_empty() => {}
            DraftStep::Name => list.end_of_typing(),
            DraftStep::Gender => {
                list.add(Action::Gender(0), "Man");
                list.add(Action::Gender(1), "Woman");
            }
            DraftStep::Nationality => {
                for home in 0..5 {
                    list.add(Action::Nationality(home), self.world().nationality_name(home));
                }
            }
            DraftStep::Attributes => {
                list.add(Action::KeepAttributes, "Accept");
                list.add(Action::RollAgain, "Roll again");
            }
            DraftStep::Skills => {
                list.skills(member, Action::Learn);
                list.add(Action::Done, "Done");
            }
        }
    }

    fn shop_choices(&self, wares: u8, step: ShopStep, list: &mut Choices) {
        match step {
            // A shop may list one item twice, so each ware keeps its own key.
            ShopStep::Buy => list.all.extend(self.wares(wares).map(|ware| Choice {
                key: ware.key,
                label: format!("{} ({} coins)", ware.item.name, ware.price),
                action: Action::Open(Menu::Shop(ShopStep::BuyFor(ware.item.id))),
            })),
            ShopStep::BuyFor(item) => list.members(|who, _| Some(Action::Buy { item, who })),
            ShopStep::SellFrom(who) => {
                for (pocket, held) in self.party()[who].items() {
                    if let Some(price) = self.offer_for(held.item) {
                        list.add(
                            Action::Sell { who, pocket },
                            format!("{} ({price} coins)", held.label(self.world())),
                        );
                    }
                }
            }
            _ => list.members(|who, _| Some(Action::Open(Menu::Shop(ShopStep::SellFrom(who))))),
        }
    }

    fn sheet_commands(&self, who: Slot, list: &mut Choices) {
        let (member, world) = (&self.party()[who], self.world());
        let has_any = |step| member.items().any(|(pocket, _)| self.suits(who, pocket, step));
        let open = |step| Action::Open(Menu::Sheet(who, step));
        let can_train = world.skills().any(|skill| self.obstacle(member, skill).is_none());
        list.add_if(has_any(SheetStep::Equip), open(SheetStep::Equip), "Equip");
        list.add_if(has_any(SheetStep::Unequip), open(SheetStep::Unequip), "Unequip");
        list.add_if(
            member.is_conscious() && member.can_reload(world),
            Action::Reload(who),
            "Reload",
        );
        list.add_if(
            member.is_conscious() && member.has_jam(world),
            Action::Unjam(who),
            "Clear the jam",
        );
        list.add_if(has_any(SheetStep::Give), open(SheetStep::Give), "Give");
        list.add_if(has_any(SheetStep::Drop), open(SheetStep::Drop), "Drop");
        list.add_if(can_train, open(SheetStep::Train), "Train");
        list.add_if(self.party().members.len() > 1, open(SheetStep::Order), "Marching order");
        list.add_if(self.party().may_dismiss(who), open(SheetStep::Dismiss), "Dismiss");
        list.add(Action::Leave, "Close");
    }

    fn sheet_choices(&self, who: Slot, step: SheetStep, list: &mut Choices) {
        let member = &self.party()[who];
        match step {
            SheetStep::Train => list.skills(member, |skill| Action::Train { who, skill }),
            SheetStep::Order => list.members(|to, _| Some(Action::Reorder { who, to })),
            SheetStep::GiveTo(pocket) => {
                list.members(|to, _| (to != who).then_some(Action::Give { who, pocket, to }))
            }
            _ => {
                for (pocket, held) in member.items() {
                    if let Some(action) = self.item_action(who, pocket, step) {
                        list.add(action, held.label(self.world()));
                    }
                }
            }
        }
    }

    pub(super) fn published_choices(&self, fight: &Fight, groups: &[GroupRecord]) -> Vec<Choice> {
        let mut list = Choices { game: self, all: Vec::new() };
        let Some(who) = fight.asking(self.party()) else { return list.all };
        let (member, world) = (&self.party()[who], self.world());
        let open = |typing| Action::Open(Menu::Orders(Some(typing)));
        match fight.typing {
            None => {
                list.add(Action::Auto, "Auto");
                list.add(
                    open(Typing::Attack),
                    if member.gun(world).is_some() { "Fire" } else { "Strike" },
                );
                list.add(open(Typing::Advance), "Close in");
                list.add_if(member.can_reload(world), Action::Reload(who), "Reload");
                list.add_if(member.has_jam(world), Action::Unjam(who), "Clear the jam");
                list.add_if(member.remedies(world).next().is_some(), open(Typing::Remedy), "Use");
                list.add(Action::Wait, "Wait");
            }
            Some(typing @ (Typing::Attack | Typing::Advance)) => {
                for group in groups {
                    let (action, outlook) = match (typing, group.hit_chance) {
                        (Typing::Advance, _) => {
                            (Action::Advance(group.group), format!("range {}", group.band))
                        }
                        (_, chance) => (Action::Attack(group.group), reach_in_words(chance)),
                    };
                    list.add(action, format!("{} ({outlook})", group.label));
                }
            }
            Some(Typing::Remedy) => {
                list.remedies(who, |remedy| Menu::Orders(Some(Typing::Patient(remedy))))
            }
            Some(Typing::Patient(remedy)) => list.patients(who, remedy),
        }
        if fight.may_flee() {
            list.add(
                Action::Flee,
                format!("Flee ({}%)", odds::flight(self.party(), fight, self.area())),
            );
        } else {
            list.add(
                Action::Back,
                if fight.typing.is_some() { "Back" } else { "Start the orders again" },
            );
        }
        list.all
    }
}
