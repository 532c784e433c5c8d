//! The 1988 game's class 6: buildings and script steps.

use dryfork_formats::map::{Building, Service, Step};

use super::{Describer, listed};

impl Describer<'_> {
    pub(super) fn building(self, building: &Building) -> Vec<String> {
        let survey = self.survey;
        let called = |kind: &str| match survey.name(&building.name) {
            name if name.is_empty() => format!("It is {kind}."),
            name => format!("It is {kind}, called {name}."),
        };
        let mut lines = match &building.service {
            Service::Doctor { heal_price, exam_price, cure_price, .. } => vec![
                called("a doctor's"),
                format!(
                    "Healing costs {heal_price} a point, an examination {exam_price} and a cure {cure_price}."
                ),
            ],
            &Service::Store { buy_shift, sell_shift, list, ref item_types, .. } => {
                let [asks, pays] =
                    [buy_shift, sell_shift].map(|shift| Building::price(1000, shift) / 10);
                vec![
                    called("a store"),
                    format!(
                        "It sells from {}, at {asks}% of the price.",
                        survey.shop_name(list.into())
                    ),
                    format!(
                        "It buys at {pays}%. Its types of item are {}.",
                        listed(item_types, u8::to_string)
                    ),
                ]
            }
            Service::Library { skills, .. } => {
                let skills = listed(skills, |&id| survey.skill_name(id));
                vec![called("a library"), format!("It teaches {skills}.")]
            }
            Service::RangerCenter => vec![called("the Ranger Center")],
            Service::Ending => vec!["It ends the game.".to_owned()],
        };
        lines.extend(building.message().and_then(|message| self.says("It says", message)));
        lines
    }
}

pub(super) fn step(Step { opcode, arguments, .. }: &Step) -> String {
    if arguments.is_empty() {
        return format!("It runs the game's opcode {opcode}.");
    }
    format!("It runs the game's opcode {opcode}, with {}.", listed(arguments, u8::to_string))
}
