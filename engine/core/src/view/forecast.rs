//! What a tactical round would come to. Each forecast is the round itself, played with the best of
//! luck, so it cannot differ from the rules.

use super::choices::Choices;
use super::fight::{AllyRecord, CombatRecord, FoeRecord, IntentRecord, OrderRecord};
use crate::rules::odds;
use crate::tactics::{
    Aim, At, BASIC_ORDERS, Beat, Deed, Effects, Field, GROUNDS, Given, Luck, Move,
};
use crate::tactics::{Plan, Roster, Standoff, TRAITS, Traits, Who};
use crate::text::capitalised;
use crate::{Action, Fight, Game, Key, Menu, Slot};

const WARY: &str = "Wary: it has just lost a turn, and cannot be stopped this round.";

pub(super) struct Forecaster<'g> {
    game: &'g Game,
    fight: &'g Fight,
    standoff: &'g Standoff,
    roster: Roster<'g>,
    /// The index of the member whose order is wanted.
    asked: Option<usize>,
    /// The round with the orders so far.
    beats: Vec<Beat>,
}

impl Game {
    pub(super) fn forecaster<'g>(&'g self, fight: &'g Fight) -> Option<Forecaster<'g>> {
        let (standoff, roster) = (fight.standoff.as_ref()?, self.roster()?);
        let (asked, beats) =
            (fight.asking(self.party()).map(Slot::index), beats_of(&roster, &standoff.plan));
        Some(Forecaster { game: self, fight, standoff, roster, asked, beats })
    }
}

fn beats_of(roster: &Roster, plan: &Plan) -> Vec<Beat> {
    let mut beats = Vec::new();
    roster.field().play(plan, &mut Luck::best(), &mut |beat| beats.push(beat));
    beats
}

/// The hit points that the party loses, or one member of it.
fn harm(beats: &[Beat], only: Option<usize>) -> u32 {
    let is_theirs =
        |beat: &&Beat| matches!(beat.on, At::Ally(who) if only.is_none_or(|only| only == who));
    beats.iter().filter(is_theirs).filter(|beat| beat.deed.hurts()).map(|beat| beat.amount).sum()
}

fn falls(beats: &[Beat], who: usize) -> bool {
    beats.iter().any(|beat| beat.deed == Deed::Fall && beat.on == At::Ally(who))
}

impl Forecaster<'_> {
    fn name(&self, at: At) -> String {
        self.game.name_in_fight(self.roster.who(at))
    }

    fn label(&self, field: &Field, who: usize, number: u8) -> String {
        let order = field.order(who, number);
        match order.main {
            _ if order.is_dear() && !order.name.is_empty() => {
                format!("{} ({})", order.name, field.allies[who].left[usize::from(number)])
            }
            _ if !order.name.is_empty() => order.name.into(),
            Effects::ATTACK if self.roster.kits[who].is_gun => "Fire".into(),
            Effects::ATTACK => "Strike".into(),
            Effects::MOVE if field.allies[who].is_front => "Step back".into(),
            Effects::MOVE => "Step up".into(),
            _ => capitalised(BASIC_ORDERS.get(usize::from(number)).map_or("order", |it| it.1)),
        }
    }

    fn target(&self, field: &Field, who: usize, given: Given) -> Option<At> {
        match field.order(who, given.order).aim() {
            Aim::Foe => Some(At::Foe(given.target.into())),
            Aim::Ally => Some(At::Ally(given.target.into())),
            Aim::Own => None,
        }
    }

    /// An order with its odds, and with what it would add to those that have been given.
    fn preview(&self, who: usize, given: Given, label: String) -> OrderRecord {
        let (mut plan, field) = (self.standoff.plan, self.roster.field());
        plan[who] = Some(given);
        let beats = beats_of(&self.roster, &plan);
        let own = || beats.iter().filter(|beat| beat.by == At::Ally(who));
        let first = own().find(|beat| matches!(beat.on, At::Foe(_)));
        let mut parts = Vec::new();
        if let Some(beat) = first.filter(|beat| Some(beat.on) != self.target(&field, who, given)) {
            parts.push(format!("goes to {}", self.name(beat.on)));
        }
        let hits: Vec<_> =
            own().filter(|beat| beat.deed.hurts()).map(|beat| beat.amount.to_string()).collect();
        parts.extend((!hits.is_empty()).then(|| format!("{} damage", hits.join("+"))));
        // A later step is the doing of a hook.
        let mut early = beats.iter().take_while(|beat| matches!(beat.by, At::Ally(_)));
        let steps_up = early.any(|beat| beat.deed == Deed::StepUp && beat.on == At::Ally(who));
        for beat in own() {
            let words = match beat.deed {
                Deed::Fall if own().filter(|other| other.deed == Deed::Fall).count() > 1 => {
                    "fells several".into()
                }
                Deed::Fall => {
                    let is_meant = Some(beat.on) == self.target(&field, who, given);
                    let needs_luck =
                        self.beats.iter().any(|it| it.on == beat.on && it.chance < 100);
                    let whom = if is_meant { "it".into() } else { self.name(beat.on) };
                    format!("fells {whom}{}", if needs_luck { " if all hit" } else { "" })
                }
                Deed::Pin | Deed::Interrupt => "stops it".into(),
                Deed::Turn => "turns it".into(),
                Deed::Leave => "it leaves".into(),
                Deed::Mark => "all hit it, for more".into(),
                Deed::Heal => format!("heals {}", beat.amount),
                Deed::Reload => format!("loads {}", beat.amount),
                Deed::StepUp if steps_up && field.order(who, given.order).main != Effects::MOVE => {
                    "steps up".into()
                }
                _ => continue,
            };
            parts.extend((!parts.contains(&words)).then_some(words));
        }
        match [&self.beats, &beats].map(|beats| harm(beats, None)) {
            [before, after] if after < before => parts.push(format!("spares {}", before - after)),
            [before, after] if after > before => parts.push(format!("costs {}", after - before)),
            _ => {}
        }
        if falls(&beats, who) && !falls(&self.beats, who) {
            parts.push(format!("{} falls", self.name(At::Ally(who))));
        }
        let order = self
            .game
            .order_record(Action::Order { order: given.order, target: given.target }, label);
        OrderRecord { chance: first.map(|beat| beat.chance), effect: parts.join(", "), ..order }
    }

    /// What there is to choose: orders, or the targets of one. With `by_keys`, each is one key.
    fn orders(&self, by_keys: bool) -> Vec<OrderRecord> {
        let (game, field, mut orders) = (self.game, self.roster.field(), Vec::new());
        match (self.asked, self.standoff.picking) {
            (None, _) => orders.push(game.order_record(Action::Done, "Play the round")),
            (Some(who), Some(order)) => {
                for given in field.targets(who, order) {
                    let target = self
                        .target(&field, who, given)
                        .filter(|at| by_keys || matches!(at, At::Ally(_)));
                    orders.extend(target.map(|at| self.preview(who, given, self.name(at))));
                }
            }
            // The attack is on each monster's own button.
            (Some(who), None) => {
                for number in u8::from(!by_keys)..self.roster.kits[who].orders.len() as u8 {
                    let (label, mut targets) =
                        (self.label(&field, who, number), field.targets(who, number));
                    let Some(first) = targets.next() else { continue };
                    orders.push(match self.target(&field, who, first) {
                        None => self.preview(who, first, label),
                        Some(at) if !by_keys && targets.next().is_none() => {
                            self.preview(who, first, format!("{label}: {}", self.name(at)))
                        }
                        Some(_) => game.order_record(
                            Action::Open(Menu::Targets(number)),
                            label + if by_keys { "" } else { "…" },
                        ),
                    });
                }
                orders.push(game.order_record(Action::Auto, "Auto"));
                orders.push(game.order_record(Action::AutoUntilHurt, "Auto until hurt"));
            }
        }
        orders.push(match self.fight.may_flee() {
            true => OrderRecord {
                chance: Some(odds::flight(game.party(), self.fight, game.area())),
                ..game.order_record(Action::Flee, "Flee")
            },
            false => game.order_record(
                Action::Back,
                if self.standoff.picking.is_some() { "Back" } else { "Take back" },
            ),
        });
        orders
    }

    pub(super) fn add_choices(&self, list: &mut Choices) {
        for order in self.orders(true) {
            match order.outlook() {
                outlook if outlook.is_empty() => list.add(order.action, order.label),
                outlook => list.add(order.action, format!("{} ({outlook})", order.label)),
            }
        }
    }

    pub(super) fn prompt(&self) -> String {
        let round = self.fight.round;
        match (self.asked, self.standoff.picking) {
            (None, _) => format!("Round {round}. Everyone has an order."),
            (Some(who), None) => {
                format!("Round {round}. What does {} do?", self.name(At::Ally(who)))
            }
            (Some(who), Some(order)) => format!(
                "{}: {}. Choose whom.",
                self.name(At::Ally(who)),
                self.label(&self.roster.field(), who, order)
            ),
        }
    }

    pub(super) fn fill_in(&self, combat: &mut CombatRecord) {
        let (field, mut plan) = (self.roster.field(), self.standoff.plan);
        field.complete(&mut plan);
        let auto = plan[combat.member.index()]
            .and_then(|given| BASIC_ORDERS.get(usize::from(given.order)));
        combat.auto_order = match auto.map(|&(.., effect)| effect) {
            Some(Effects::ATTACK) if self.roster.kits[combat.member.index()].is_gun => "fire",
            Some(Effects::ATTACK) => "melee",
            Some(Effects::HEAL) => "use",
            Some(Effects::RELOAD) => "reload",
            _ => "wait",
        };
        combat.orders = self.orders(false);
        combat.foes = field.standing_foes().filter_map(|foe| self.foe(&field, foe)).collect();
        for (who, ally) in field.allies.iter().enumerate() {
            let (harm, would_fall) = (harm(&self.beats, Some(who)), falls(&self.beats, who));
            let rank = if ally.is_front { "front" } else { "back" };
            let detail = match harm {
                _ if ally.hp == 0 => "down".into(),
                0 => rank.into(),
                _ => format!("{rank}, takes {harm}{}", if would_fall { " and falls" } else { "" }),
            };
            let order = self.standoff.plan[who].map(|given| {
                let label = self.label(&field, who, given.order);
                match self.target(&field, who, given) {
                    Some(At::Foe(foe)) => format!("{label} {}", Key::for_entry(foe)),
                    _ => label,
                }
            });
            combat.allies.push(AllyRecord { slot: Slot::at(who), order, detail, harm, would_fall });
        }
        let present =
            field.standing_foes().fold(Traits::empty(), |all, foe| all | field.traits(foe));
        combat.advice.extend(
            field.standing_foes().any(|foe| field.foes[foe].is_wary()).then(|| WARY.into()),
        );
        // An intent explains its own move, so the other traits are the news.
        for has_move in [false, true] {
            for (own, name, about) in TRAITS.iter().filter(|(own, ..)| present.contains(*own)) {
                let is_due = own.own_move().is_some() == has_move;
                combat.advice.extend(is_due.then(|| format!("{}: {about}", capitalised(name))));
            }
        }
        combat.advice.extend(
            Some(GROUNDS[self.roster.ground as usize].2.into())
                .filter(|about: &String| !about.is_empty()),
        );
        if combat.advice.is_empty() {
            combat.advice.push(
                "Each enemy shows what it will do. One that falls first does nothing.".into(),
            );
        }
    }

    fn foe(&self, field: &Field, foe: usize) -> Option<FoeRecord> {
        let breed = &self.roster.breeds[foe];
        let Who::Monster { group, index, .. } = breed.who else { return None };
        let (armour, next) = (breed.monster.armour_class, field.move_in(foe, 1));
        let mut details = vec![String::from(if breed.is_front { "front" } else { "back" })];
        details.extend((armour > 0).then(|| format!("armour {armour}")));
        details.extend(
            TRAITS
                .iter()
                .filter(|(own, ..)| field.traits(foe).contains(*own))
                .map(|&(_, name, _)| name.into()),
        );
        details.extend(field.foes[foe].is_wary().then(|| "wary".into()));
        details.extend(
            (!matches!(next, Move::Strike | Move::Shoot))
                .then(|| format!("{} next", verb(next).to_ascii_lowercase())),
        );
        let given = Given { order: self.standoff.picking.unwrap_or(0), target: foe as u8 };
        let chooser = self.asked.filter(|&who| {
            field.allows(who, given) && self.target(field, who, given) == Some(At::Foe(foe))
        });
        Some(FoeRecord {
            key: Key::for_entry(foe),
            group,
            index: Some(index),
            label: capitalised(&self.name(At::Foe(foe))),
            sprite: self.game.world().sprite_of(breed.monster),
            hp: vec![field.foes[foe].hp],
            harm: self
                .beats
                .iter()
                .filter(|it| it.on == At::Foe(foe) && it.deed.hurts())
                .map(|it| it.amount)
                .sum(),
            detail: details.join(", "),
            intent: Some(self.intent(field, foe)),
            order: chooser.map(|who| self.preview(who, given, self.label(field, who, given.order))),
        })
    }

    fn intent(&self, field: &Field, foe: usize) -> IntentRecord {
        let (intent, own) = (field.foes[foe].stance.intent, At::Foe(foe));
        let (kind, target) = (intent.kind, usize::from(intent.target));
        let power = if kind.is_at_one() { field.harm(foe, target, 0) } else { field.power(foe) };
        let whom = match kind {
            Move::Sweep | Move::Lob if kind == Move::Sweep || target == 1 => {
                "the front rank".into()
            }
            Move::Lob => "the back rank".into(),
            Move::Mend | Move::Call => self.name(At::Foe(target)),
            _ => self.name(At::Ally(target)),
        };
        let text = match kind {
            Move::Call => format!("Calls another {}", self.roster.breeds[target].monster.name),
            Move::Lob => format!("Lobs at {whom} for {power}"),
            _ => format!("{} {whom} for {power}", verb(kind)),
        };
        let caught = || field.standing_allies().filter(|&who| field.catches(intent, who));
        let members = caught().map(Slot::at).collect();

        let of_its_own = |beats: &[Beat]| -> Vec<Beat> {
            beats
                .iter()
                .copied()
                .filter(|beat| {
                    beat.by == own
                        && (beat.on != own || beat.deed == Deed::Heal)
                        && beat.deed != Deed::Prick
                })
                .collect()
        };
        let (planned, unanswered) =
            (of_its_own(&self.beats), of_its_own(&beats_of(&self.roster, &Plan::default())));
        let stop =
            self.beats.iter().filter(|beat| beat.on == own).find_map(|beat| match beat.deed {
                _ if field.traits(foe).contains(Traits::QUICK) => None,
                Deed::Pin => Some("pinned"),
                Deed::Interrupt => Some("interrupted"),
                Deed::Turn => Some("turned"),
                Deed::Leave => Some("leaves"),
                Deed::Fall => Some("falls first"),
                _ => None,
            });
        let hits = planned
            .iter()
            .filter(|beat| beat.deed.hurts())
            .map(|beat| format!("{} takes {}", self.name(beat.on), beat.amount));
        let hits = hits.collect::<Vec<_>>().join(", ");
        let declared = caught().map(|who| (At::Ally(who), field.harm(foe, who, 0)));
        let is_as_declared =
            !planned.is_empty() && declared.eq(planned.iter().map(|beat| (beat.on, beat.amount)));
        let outcome = match stop {
            Some(stop) => Some(self.with_odds(stop, own)),
            None if planned == unanswered || is_as_declared => None,
            None => Some(if hits.is_empty() { "does no harm".into() } else { hits }),
        };
        let is_stopped = stop.is_some() || outcome.is_some() && harm(&planned, None) == 0;
        IntentRecord { kind, text, power, members, outcome, is_stopped }
    }

    /// Adds the chance that every roll against a monster succeeds.
    fn with_odds(&self, outcome: &str, foe: At) -> String {
        let is_last = |beat: &Beat| {
            matches!(beat.deed, Deed::Pin | Deed::Interrupt | Deed::Turn | Deed::Leave)
        };
        let on_it =
            || self.beats.iter().filter(|beat| beat.on == foe && matches!(beat.by, At::Ally(_)));
        let chance = match on_it().find(|beat| is_last(beat)) {
            Some(beat) => beat.chance.into(),
            None => on_it()
                .filter(|beat| beat.deed.hurts())
                .fold(100, |all, beat| all * u32::from(beat.chance) / 100),
        };
        if chance < 100 { format!("{outcome}, {chance}%") } else { outcome.into() }
    }
}

fn verb(kind: Move) -> &'static str {
    ["Strikes", "Shoots", "Crushes", "Snipes", "Sweeps", "Lobs", "Hooks", "Mends", "Calls"]
        [kind as usize]
}
