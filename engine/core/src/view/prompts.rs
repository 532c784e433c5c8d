//! The question that the game is asking, in a line.

use crate::text::Subject;
use crate::{
    Draft, DraftStep, Game, Mode, Party, Question, SheetStep, ShopStep, Slot, Typing, UseStep,
};
use dryfork_formats::character::MAX_NAME;

impl Game {
    /// What the game is asking, in a line. On the map it asks nothing.
    pub fn prompt(&self) -> String {
        let (world, party) = (self.world(), self.party());
        let name = |slot: Slot| &party[slot].name;
        match *self.mode() {
            Mode::Ask(_) | Mode::Trainer { .. } => self.scene_prompt(),
            Mode::Map => String::new(),
            Mode::Quests => "Follow which quest?".into(),
            Mode::Items => "Use or read what?".into(),
            Mode::Perks(who) => format!("Which perk does {} take?", name(who)),
            Mode::Difficulty => "How hard should fights be?".into(),
            Mode::Combat(ref fight) if let Some(forecaster) = self.forecaster(fight) => {
                forecaster.prompt()
            }
            Mode::Look => "Look which way?".into(),
            Mode::Talk => "Talk which way?".into(),
            Mode::PickSheet => "Whose sheet?".into(),
            Mode::Won | Mode::GameOver if let Some(ending) = self.ending() => {
                let result = if *self.mode() == Mode::Won { "won" } else { "lost" };
                let tally = match self.slides().len() {
                    shown @ 2.. => format!(" Outcomes: {shown} of {}.", world.outcomes().len()),
                    _ => String::new(),
                };
                match world.paragraph(ending).map_or("", |paragraph| &paragraph.title) {
                    "" => format!("The game is {result}.{tally}"),
                    title => format!("The game is {result}: {title}.{tally}"),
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
