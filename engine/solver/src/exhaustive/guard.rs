//! Keeping a player out of dead ends, and finding the way back from one.

use super::backward::{Backward, Table};
use super::cause;
use super::machine::{Deed, EdgeId, Kind, Leeway, Machine, Meaning, Op, State};
use super::route::{Cheapest, Cost};
use dryfork_core::session::{Move, Outlook};
use dryfork_core::{Game, Member, Mode, Session};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// A story that takes more than this goes unguarded. It is about a second.
const WORK: u64 = 40_000_000;

/// How many numbers the search for the quickest win may store.
const ROOM: usize = 2_000_000;

const SEALED: &str = "The game can no longer be won.";
const TOO_LATE: &str = "There is no longer time to win the game.";

/// What is known of a story, kept from one asking to the next while the party stays the same.
#[derive(Default)]
pub struct Guard {
    known: Option<Knowledge>,
}

struct Knowledge {
    /// The world's checksum, and the party as far as the machine depends on it.
    world: u32,
    party: Vec<Ability>,
    search: Backward,
    /// The states that may be won, and those from which the game goes on, if the search got that far.
    tables: Option<[Table; 2]>,
}

type Ability = (std::sync::Arc<str>, [u8; 7], Vec<(dryfork_core::SkillId, u8)>, bool);

fn abilities(game: &Game) -> Vec<Ability> {
    let of = |one: &Member| {
        (one.name.clone(), one.attributes, one.skills.to_vec(), one.skill_points > 0)
    };
    let mut all: Vec<_> =
        game.party().members().iter().filter(|member| !member.is_dead()).map(of).collect();
    all.sort();
    all
}

impl Guard {
    /// What would seal this session's game, and whether it is lost already. Give it to [`Session::heed`].
    pub fn outlook(&mut self, session: &Session) -> Outlook {
        let (game, keys) = (session.game(), session.keys().len());
        let mut outlook = Outlook {
            keys: keys as u32,
            mark: session.mark(keys).unwrap_or(0),
            ..Outlook::default()
        };
        let is_over = *game.mode() == Mode::GameOver;
        let calm = is_over.then(|| session.after(session.last_calm()));
        let last = calm.as_ref().map_or(game, Session::game);
        let is_late = is_over && game.deadline().is_some_and(|deadline| game.clock() >= deadline);
        match self.why_lost(last).or(is_late.then_some(TOO_LATE)) {
            Some(why) => {
                outlook.dead_end = (why.into(), self.last_chance(session, why == TOO_LATE) as u32)
            }
            None => outlook.perils = self.perils(game).unwrap_or_default(),
        }
        outlook
    }

    /// The game's state in a machine that has been searched to the end.
    fn find(&mut self, game: &Game) -> Option<(&Backward, &[Table; 2], State)> {
        if game.mode().is_over() || matches!(game.mode(), Mode::Combat(_) | Mode::Create(_)) {
            return None;
        }
        let (world, party) = (game.world().checksum(), abilities(game));
        let is_current = |known: &Knowledge| {
            known.world == world
                && known.party == party
                && known.search.machine.state_of(game).is_some()
        };
        if !self.known.as_ref().is_some_and(is_current) {
            self.known = None;
            let mut search = Backward::new(Machine::new(game, Leeway::Generous), WORK);
            let tables = search
                .may_win()
                .ok()
                .zip(search.goes_on().ok())
                .filter(|_| !search.machine.is_partial);
            self.known = Some(Knowledge { world, party, search, tables: tables.map(Into::into) });
        }
        let Knowledge { search, tables, .. } = self.known.as_ref()?;
        Some((search, tables.as_ref()?, search.machine.state_of(game)?))
    }

    /// It speaks only when it is sure.
    fn why_lost(&mut self, game: &Game) -> Option<&'static str> {
        let (search, [winnable, _], state) = self.find(game)?;
        if !search.has(winnable, &state) {
            return Some(SEALED);
        }
        // The minute that has begun may be nearly whole.
        let seconds = (game.clock().minutes_until(game.deadline()?) + 1).saturating_mul(60);
        let costs = [
            Some(Cost::BareSeconds(seconds)),
            game.is_short_of_time().then_some(Cost::Seconds(seconds)),
        ];
        costs
            .into_iter()
            .flatten()
            .any(|cost| is_too_slow(&search.machine, &state, cost))
            .then_some(TOO_LATE)
    }

    /// How many keys lead to the last point on the map from which the game can be won.
    fn last_chance(&mut self, session: &Session, needs_proof: bool) -> usize {
        let mut is_open = |count: usize| {
            let calm = session.after(session.after(count).last_calm());
            // A bound on the time is not enough here: the party would be sent back to lose again.
            let is_in_time = |game: &Game| {
                !needs_proof || game.deadline().is_none() || crate::search::wins_quickly(game)
            };
            self.why_lost(calm.game()).is_none() && is_in_time(calm.game())
        };
        let (mut open, mut shut) = (0, session.keys().len());
        while shut - open > 1 {
            let middle = open.midpoint(shut);
            *(if is_open(middle) { &mut open } else { &mut shut }) = middle;
        }
        session.after(open).last_calm()
    }

    /// Each move that would seal the game, from anywhere that the party can get to with the story as it is.
    fn perils(&mut self, game: &Game) -> Option<Vec<(Move, String)>> {
        let (search, [winnable, goes_on], start) = self.find(game)?;
        let (machine, hour) = (&search.machine, search.machine.hour_like(game.clock().hour()));
        let (mut perils, mut safe) = (Vec::new(), FxHashSet::default());
        let (mut waiting, mut seen) = (vec![start.clone()], BTreeSet::from([start.node]));
        while let Some(state) = waiting.pop() {
            for edge in machine.nodes[state.node].edges.clone() {
                let is_later = matches!(
                    machine.edges[edge].deed,
                    Some(Deed::Walk { hour: Some(own), .. } | Deed::Use { hour: Some(own), .. }) if own != hour
                );
                let Some(next) = machine.after(&state, edge).filter(|_| !is_later) else {
                    continue;
                };
                let (next, own) =
                    (as_far_as_is_sure(machine, game, next), move_of(machine, game, edge));
                let is_lost = !search.has(winnable, &next);
                let rest =
                    cause::rest_of_move(search, if is_lost { goes_on } else { winnable }, &next);
                let end = rest.last().map_or(&next, |(_, end)| end);
                if is_lost && search.has(goes_on, &next) && !machine.nodes[state.node].is_meant {
                    let culprit = cause::culprit(search, winnable, &state, end);
                    let is_open = state.node == start.node && *game.mode() != Mode::Map;
                    perils.extend(own.map(|own| {
                        (own, cause::as_warning(machine, culprit, &state, end), is_open)
                    }));
                } else if !is_lost {
                    safe.extend(own);
                    let is_same = machine.differences(&start, end).next().is_none();
                    if is_same
                        && end.place.location == start.place.location
                        && seen.insert(end.node)
                    {
                        waiting.push(end.clone());
                    }
                }
            }
        }
        // An answer or an item may be safe in one place and not in another. That is settled when its menu opens.
        perils.retain(|(own, _, is_open)| *is_open || !safe.contains(own));
        Some(perils.into_iter().map(|(own, warning, _)| (own, warning)).collect())
    }
}

/// Follows a move for as long as no dice decide, with the coins that the party really has.
fn as_far_as_is_sure(machine: &Machine, game: &Game, mut state: State) -> State {
    let coins = machine.variables.iter().position(|it| it.meaning == Meaning::Coins);
    let unsold = machine.coins_of(game) - game.party().money() as i32;
    loop {
        let (node, cash) =
            (&machine.nodes[state.node], coins.map_or(0, |var| state.values[var] - unsold));
        let next = match node.kind {
            _ if node.is_meant => None,
            Kind::Step => node.edges.clone().find_map(|edge| machine.after(&state, edge)),
            Kind::Purse(price) => {
                machine.after(&state, node.edges.start + usize::from(cash < price as i32))
            }
            _ => None,
        };
        match next {
            Some(next) => state = next,
            None => return state,
        }
    }
}

/// Whether it is sure that neither a win nor the flag that lifts the deadline can be reached in time.
fn is_too_slow(machine: &Machine, start: &State, cost: Cost) -> bool {
    let lifts = machine.world.deadline().map(|deadline| Meaning::Flag(deadline.unless));
    let is_relief =
        |op: &Op| matches!(*op, Op::Set(var, 1) if Some(machine.variables[var].meaning) == lifts);
    let mut cheapest = Cheapest::new(machine, start.clone(), cost, ROOM);
    while let Some((_, state, edge)) = cheapest.next() {
        let is_won = matches!(machine.nodes[state.node].kind, Kind::Win(_));
        if is_won || edge.is_some_and(|edge| machine.edges[edge].ops.iter().any(is_relief)) {
            return false;
        }
    }
    cheapest.has_seen_all()
}

fn move_of(machine: &Machine, game: &Game, edge: EdgeId) -> Option<Move> {
    let origin = machine.nodes[machine.edges[edge].from].origin;
    Some(match machine.edges[edge].deed? {
        Deed::Walk { from, arrow, .. } => Move::walk(from, arrow),
        Deed::Use { item, .. } => Move::use_item(item),
        Deed::Answer(index) if origin.is_loose => {
            Move::answer_on(origin.at.location, origin.cue, index)
        }
        Deed::Answer(index) => Move::answer(origin.at, origin.cue, index),
        Deed::Yes => Move::yes(origin.at),
        Deed::Heal(price) => Move::heal(price),
        Deed::Buy(list, item) => Move::buy(list, item),
        Deed::Lesson(_, skill) => Move::lesson(skill),
        Deed::UseUp(item) | Deed::PartWith(item) => Move::part_with(item),
        Deed::Dismiss(person) => Move::dismiss(
            game.party().iter().find(|(_, member)| member.name == machine.people[person].name)?.0,
        ),
        Deed::Leave | Deed::Flee => return None,
    })
}
