//! Why a game cannot be won, when all that it needs is there but not enough of it, or not at once.

use super::backward::Backward;
use super::machine::{Kind, Leeway, Machine, Meaning, Op};
use crate::{Finding, words};
use dryfork_core::Game;

const WORK: u64 = 20_000_000;

/// How many tests are tried as the one that stands in the way.
const MAX_SUSPECTS: usize = 60;

/// There is none unless it is certain that no party can win, whatever it sells, drops or learns.
pub(crate) fn proof_of_no_win(game: &Game, ending: Option<u16>) -> Option<Finding> {
    let mut search = Backward::new(Machine::new(game, Leeway::Generous), WORK);
    let start = search.machine.state_of(game).filter(|_| !search.machine.is_partial)?;
    let may_win = search.may_reach(search.wins(ending), &start).ok()?;
    (!may_win).then(|| shortfall(game, ending))
}

/// Names a test that, if it could be passed at will, would let the game be won.
pub(crate) fn shortfall(game: &Game, ending: Option<u16>) -> Finding {
    let mut search = Backward::new(Machine::new(game, Leeway::Strict), WORK);
    let (machine, start) = (&search.machine, search.machine.state_of(game));
    let is_suspect = |&edge: &usize| match machine.edges[edge].ops[..] {
        [op] if op.is_test() && machine.nodes[machine.edges[edge].from].kind == Kind::Step => {
            !matches!(machine.variables[op.var()].meaning, Meaning::FreePockets | Meaning::Previous)
        }
        _ => false,
    };
    let mut suspects: Vec<_> = (0..machine.edges.len()).filter(is_suspect).collect();
    // What is asked for is likelier to be the trouble than what must be lacking.
    suspects.sort_by_key(|&edge| matches!(machine.edges[edge].ops[0], Op::Outside(..)));
    for edge in suspects.into_iter().take(MAX_SUSPECTS) {
        let ops = std::mem::take(&mut search.machine.edges[edge].ops);
        let is_cure = start
            .as_ref()
            .is_some_and(|start| matches!(search.may_reach(search.wins(ending), start), Ok(true)));
        if is_cure {
            let (machine, at) =
                (&search.machine, search.machine.nodes[search.machine.edges[edge].from].origin.at);
            let what = format!(
                "{} asks for {}, which no party can bring there",
                words::cell(&machine.world, at),
                demand(machine, ops[0])
            );
            return Finding::new(what).at(at, "ask for less, or give more on the way");
        }
        search.machine.edges[edge].ops = ops;
    }
    Finding::new("every way through the story ends short of a win")
}

fn demand(machine: &Machine, test: Op) -> String {
    let world = &machine.world;
    match (machine.variables[test.var()].meaning, test) {
        (Meaning::Coins, Op::Within(_, least, _)) => format!("{least} coins"),
        (Meaning::Coins, _) => "an emptier purse".into(),
        (Meaning::Item(item), Op::Within(_, 1, _)) => format!("the {}", world.item(item).name),
        (Meaning::Item(item), Op::Within(_, least, _)) => {
            format!("{least} of the {}", world.item(item).name)
        }
        (Meaning::Item(item), _) => format!("a party without the {}", world.item(item).name),
        (Meaning::Flag(flag), _) => {
            let state = if matches!(test, Op::Within(..)) { "set" } else { "clear" };
            format!("the flag {:?} {state}", world.flags()[usize::from(flag) - 1])
        }
        (Meaning::Counter(counter), _) => {
            format!("a value of {:?}", world.plot().counters[usize::from(counter) - 1].0)
        }
        (Meaning::Hour, _) => "an hour".into(),
        _ => "other members or skills".into(),
    }
}
