//! The question that the game is asking, and the keys that answer it.

use crate::rules::odds;
use crate::text::Subject;
use crate::{
    Draft, DraftStep, Fight, Game, Key, Member, Mode, Party, Question, SheetStep, ShopStep, Slot,
    Typing, UseStep,
};
use dryfork_formats::character::MAX_NAME;
use serde::Serialize;

/// A key that does something now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    pub key: Key,
    pub label: String,
}

#[derive(Default)]
pub(super) struct Menu(Vec<Choice>);

impl Menu {
    pub(super) fn add(&mut self, key: Key, label: impl Into<String>) {
        self.0.push(Choice { key, label: label.into() });
    }

    fn letters(&mut self, letters: &[(u8, &str)]) {
        letters.iter().for_each(|&(letter, label)| self.add(Key(letter), label));
    }

    fn arrows(&mut self) {
        Key::ARROWS
            .into_iter()
            .zip(["North", "South", "West", "East"])
            .for_each(|(key, label)| self.add(key, label));
    }

    fn members(&mut self, game: &Game, label: impl Fn(Slot, &Member) -> Option<String>) {
        let choices = game.party().iter().filter_map(|(slot, member)| {
            Some(Choice { key: slot.key(), label: label(slot, member)? })
        });
        self.0.extend(choices);
    }

    fn names(&mut self, game: &Game) {
        self.members(game, |_, member| Some(member.name.to_string()));
    }

    pub(super) fn conscious(&mut self, game: &Game) {
        self.members(game, |_, member| member.is_conscious().then(|| member.name.to_string()));
    }

    pub(super) fn end_of_typing(&mut self) {
        self.add(Key::ENTER, "Done");
        self.add(Key::ERASE, "Erase a letter");
    }

    fn patients(&mut self, game: &Game) {
        self.members(game, |_, member| Some(format!("{} ({})", member.name, member.health())));
    }

    fn remedies(&mut self, game: &Game, who: Slot) {
        for remedy in game.party()[who].remedies(game.world()) {
            self.add(remedy.key(), game.remedy_name(who, remedy));
        }
    }

    fn skills(&mut self, game: &Game, member: &Member) {
        for skill in game.world().skills().filter(|skill| game.obstacle(member, skill).is_none()) {
            let mark = if skill.is_used { "" } else { ", no use here" };
            self.add(
                skill.id.key(),
                format!("{} {} ({} pt{mark})", skill.name, member.skill(skill.id) + 1, skill.cost),
            );
        }
    }
}

impl Game {
    /// The keys that do something now, each with a label. None of them is ignored, though one may
    /// be refused, as a purchase is for want of coins. The letters of a name or a
    /// password are left out.
    pub fn choices(&self) -> Vec<Choice> {
        let mut menu = Menu::default();
        match *self.mode() {
            Mode::Won | Mode::GameOver => return Vec::new(),
            Mode::Map => {
                menu.arrows();
                menu.letters(&[
                    (b'L', "Look"),
                    (b'T', "Talk"),
                    (b'U', "Use"),
                    (b'C', "Character"),
                    (b'R', "Rest"),
                ]);
                menu.letters(&[(b'S', "Save"), (b'O', "Load")]);
                return menu.0;
            }
            Mode::Confirm(_) | Mode::Sheet { step: SheetStep::Dismiss, .. } => {
                menu.letters(&[(b'Y', "Yes"), (b'N', "No")]);
                return menu.0;
            }
            Mode::Shop { step: ShopStep::Counter, .. } => {
                menu.letters(&[(b'B', "Buy"), (b'S', "Sell"), (b'X', "Leave")]);
                return menu.0;
            }
            Mode::Sheet { who, step: SheetStep::Open } => return self.sheet_commands(who).0,
            Mode::Combat(ref fight) => return self.combat_choices(fight).0,

            Mode::Look | Mode::Talk => menu.arrows(),
            Mode::PickSheet | Mode::Sheet { step: SheetStep::Order, .. } => menu.names(self),
            Mode::Create(ref draft) => self.creation_choices(draft, &mut menu),
            Mode::Shop { list, step } => self.shop_choices(list, step, &mut menu),
            Mode::Sheet { who, step } => self.sheet_choices(who, step, &mut menu),
            Mode::Use(UseStep::Who) => menu.conscious(self),
            Mode::Use(UseStep::What(who)) => menu.remedies(self, who),
            Mode::Use(UseStep::OnWhom(..)) => menu.patients(self),
            Mode::Ask(_) | Mode::Trainer { .. } => self.scene_choices(&mut menu),
        }
        menu.add(Key::ESC, "Back");
        menu.0
    }

    fn creation_choices(&self, Draft { step, member }: &Draft, menu: &mut Menu) {
        match step {
            DraftStep::Name if member.name.is_empty() => {}
            DraftStep::Name => menu.end_of_typing(),
            DraftStep::Gender => menu.letters(&[(b'M', "Man"), (b'F', "Woman")]),
            DraftStep::Nationality => (0..5)
                .for_each(|home| menu.add(Key(b'0' + home), self.world().nationality_name(home))),
            DraftStep::Attributes => menu.letters(&[(b'A', "Accept"), (b'R', "Roll again")]),
            DraftStep::Skills => {
                menu.skills(self, member);
                menu.add(Key::ENTER, "Done");
            }
        }
    }

    fn shop_choices(&self, list: u8, step: ShopStep, menu: &mut Menu) {
        match step {
            ShopStep::Buy => {
                for ware in self.wares(list) {
                    menu.add(ware.key, format!("{} ({} coins)", ware.item.name, ware.price));
                }
            }
            ShopStep::SellFrom(who) => {
                for (pocket, held) in self.party()[who].items() {
                    if let Some(price) = self.offer_for(held.item) {
                        menu.add(
                            pocket.key(),
                            format!("{} ({price} coins)", held.label(self.world())),
                        );
                    }
                }
            }
            _ => menu.names(self),
        }
    }

    fn sheet_commands(&self, who: Slot) -> Menu {
        let (member, world) = (&self.party()[who], self.world());
        let has_any = |step| member.items().any(|(pocket, _)| self.suits(who, pocket, step));
        let can_train = world.skills().any(|skill| self.obstacle(member, skill).is_none());
        let commands = [
            (has_any(SheetStep::Equip), Key(b'E'), "Equip"),
            (has_any(SheetStep::Unequip), Key::UNEQUIP, "Unequip"),
            (member.is_conscious() && member.can_reload(world), Key::RELOAD, "Reload"),
            (member.is_conscious() && member.has_jam(world), Key(b'J'), "Clear the jam"),
            (has_any(SheetStep::Give), Key::GIVE, "Give"),
            (has_any(SheetStep::Drop), Key::DROP, "Drop"),
            (can_train, Key(b'K'), "Train"),
            (self.party().members.len() > 1, Key::ORDER, "Marching order"),
            (self.party().may_dismiss(who), Key(b'D'), "Dismiss"),
            (true, Key(b'X'), "Close"),
        ];
        let mut menu = Menu::default();
        commands
            .into_iter()
            .filter(|&(is_open, ..)| is_open)
            .for_each(|(_, key, label)| menu.add(key, label));
        menu
    }

    fn sheet_choices(&self, who: Slot, step: SheetStep, menu: &mut Menu) {
        let member = &self.party()[who];
        match step {
            SheetStep::Train => menu.skills(self, member),
            SheetStep::GiveTo(_) => {
                menu.members(self, |slot, member| (slot != who).then(|| member.name.to_string()))
            }
            _ => {
                for (pocket, held) in
                    member.items().filter(|&(pocket, _)| self.suits(who, pocket, step))
                {
                    menu.add(pocket.key(), held.label(self.world()));
                }
            }
        }
    }

    fn combat_choices(&self, fight: &Fight) -> Menu {
        let mut menu = Menu::default();
        let Some(who) = fight.asking(self.party()) else { return menu };
        let (member, world) = (&self.party()[who], self.world());
        match fight.typing {
            None => {
                let attack = if member.gun(world).is_some() { "Fire" } else { "Strike" };
                menu.letters(&[(b'A', "Auto"), (b'F', attack), (b'M', "Close in")]);
                let options = [
                    (member.can_reload(world), b'R', "Reload"),
                    (member.has_jam(world), b'J', "Clear the jam"),
                    (member.remedies(world).next().is_some(), b'U', "Use"),
                    (true, b'W', "Wait"),
                ];
                options
                    .into_iter()
                    .filter(|&(is_open, ..)| is_open)
                    .for_each(|(_, key, label)| menu.add(Key(key), label));
            }
            Some(Typing::Attack | Typing::Advance) => {
                for group in self.combat().into_iter().flat_map(|combat| combat.groups) {
                    let outlook = match group.hit_chance {
                        _ if fight.typing == Some(Typing::Advance) => {
                            format!("range {}", group.band)
                        }
                        Some(chance) => format!("{chance}% to hit"),
                        None => "out of reach".into(),
                    };
                    group
                        .key
                        .into_iter()
                        .for_each(|key| menu.add(key, format!("{} ({outlook})", group.label)));
                }
            }
            Some(Typing::Remedy) => menu.remedies(self, who),
            Some(Typing::Patient(_)) => menu.patients(self),
        }
        if fight.may_flee() {
            menu.add(
                Key(b'X'),
                format!("Flee ({}%)", odds::flight(self.party(), fight, self.area())),
            );
        } else {
            menu.add(
                Key::ESC,
                if fight.typing.is_some() { "Back" } else { "Start the orders again" },
            );
        }
        menu
    }

    /// What the game is asking, in a line. On the map it asks nothing.
    pub fn prompt(&self) -> String {
        let (world, party) = (self.world(), self.party());
        let name = |slot: Slot| &party[slot].name;
        match *self.mode() {
            Mode::Ask(_) | Mode::Trainer { .. } => self.scene_prompt(),
            Mode::Map => String::new(),
            Mode::Look => "Look which way?".into(),
            Mode::Talk => "Talk which way?".into(),
            Mode::PickSheet => "Whose sheet?".into(),
            Mode::Won | Mode::GameOver if let Some(ending) = self.ending() => {
                let result = if *self.mode() == Mode::Won { "won" } else { "lost" };
                match world.paragraph(ending).map_or("", |paragraph| &paragraph.title) {
                    "" => format!("The game is {result}."),
                    title => format!("The game is {result}: {title}."),
                }
            }
            Mode::Won => "The game is won.".into(),
            Mode::GameOver => world.message(17, "Nobody is left standing.", Subject::default()),
            Mode::Create(ref draft) => self.creation_prompt(draft),
            Mode::Shop { list, step } => match step {
                ShopStep::Counter => {
                    format!("{}. The party has {} coins.", world.shop_name(list), party.money())
                }
                ShopStep::Buy => format!("Buy what? The party has {} coins.", party.money()),
                ShopStep::BuyFor(item) => format!("Who gets the {}?", world.item(item).name),
                ShopStep::SellWho => "Who is selling?".into(),
                ShopStep::SellFrom(who) => {
                    format!("What does {} sell? A stack fetches the price of one box.", name(who))
                }
            },
            Mode::Sheet { who, step } => match step {
                SheetStep::Open => format!("What should {} do?", name(who)),
                SheetStep::Equip => "Equip what?".into(),
                SheetStep::Unequip => "Put away what?".into(),
                SheetStep::Give => "Give what?".into(),
                SheetStep::GiveTo(_) => "Give it to whom?".into(),
                SheetStep::Drop => "Throw away what? It will be gone for good.".into(),
                SheetStep::Order => format!("Whose place in the line does {} take?", name(who)),
                SheetStep::Train => {
                    format!("Raise which skill? Points left: {}.", party[who].skill_points)
                }
                SheetStep::Dismiss => {
                    format!("Leave {} behind for good, with pack and purse?", name(who))
                }
            },
            Mode::Use(UseStep::Who) => "Who gives the treatment?".into(),
            Mode::Use(UseStep::What(who)) => format!("What does {} use?", name(who)),
            Mode::Use(UseStep::OnWhom(who, remedy)) => {
                format!("{} on whom?", self.remedy_name(who, remedy))
            }
            Mode::Confirm(Question::Load) if self.has_save() => "Go back to the last save?".into(),
            Mode::Confirm(Question::Load) => {
                "Go back to the last save? Nothing has been saved yet.".into()
            }
            Mode::Confirm(Question::Transition { .. }) => "Go on?".into(),
            Mode::Confirm(Question::Recruit { npc, .. }) => {
                format!("Take {} into the party?", self.area().npcs[usize::from(npc)].name)
            }
            Mode::Confirm(Question::Heal { price }) => {
                let is_needed = party
                    .members
                    .iter()
                    .any(|member| !member.is_dead() && member.hp < member.max_hp);
                format!(
                    "Heal the party for {price} coins?{}",
                    if is_needed { "" } else { " Nobody needs it." }
                )
            }
            Mode::Combat(ref fight) => {
                let who = fight.asking(party).map_or("", |slot| name(slot));
                match fight.typing {
                    None => format!("Round {}. What does {who} do?", fight.round),
                    Some(Typing::Attack) => format!("Whom does {who} attack?"),
                    Some(Typing::Advance) => format!("Whom does {who} close in on?"),
                    Some(Typing::Remedy) => format!("What does {who} use?"),
                    Some(Typing::Patient(_)) => format!("Whom does {who} treat?"),
                }
            }
        }
    }

    fn creation_prompt(&self, Draft { step, member }: &Draft) -> String {
        let name = &member.name;
        match step {
            DraftStep::Name => {
                let (number, all) = (self.party().members.len() + 1, Party::CREATED);
                format!("Name of character {number} of {all}, in up to {MAX_NAME} letters: {name}_")
            }
            DraftStep::Gender => format!("Is {name} a man or a woman?"),
            DraftStep::Nationality => format!("Where is {name} from?"),
            DraftStep::Attributes => "Keep these attributes?".into(),
            DraftStep::Skills => {
                format!("Choose skills for {name}. Points left: {}.", member.skill_points)
            }
        }
    }
}
