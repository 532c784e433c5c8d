//! `dryfork solve`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use dryfork_compiler::Code;
use dryfork_core::script::MAX_BYTES;
use dryfork_core::{Event, Game, Key, Mode, Place, Script, Start, World};
use dryfork_scenario::Walkthrough;
use dryfork_solver::{Solution, SolveOptions, Verdict};

use crate::files::{self, Inputs};
use crate::{Failure, run, terminal};

/// How many of the places that a thorough solution leaves out are named.
const PLACES_NAMED: usize = 10;

#[derive(Args)]
pub(crate) struct Solve {
    /// The scenario
    #[arg(default_value = ".")]
    path: PathBuf,
    /// The script to write [default: standard output]
    #[arg(long, value_name = "SCRIPT")]
    out: Option<PathBuf>,
    /// The seed of the dice [default: that of --from, or else the scenario's]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Play this script first, as to make a party or to choose a route, and go on from its end
    #[arg(long, value_name = "SCRIPT")]
    from: Option<PathBuf>,
    /// Win by the ending whose paragraph has this title
    #[arg(long, value_name = "TITLE")]
    ending: Option<String>,
    /// Do all that can be done on the way: side quests, shops and finds. It names what it leaves out
    #[arg(long)]
    thorough: bool,
}

pub(crate) fn solve(options: &Solve) -> Result<(), Failure> {
    let scenario = crate::open_path(&options.path, Walkthrough::Optional)?;
    let world = &scenario.world;
    let out = options.out.as_deref().filter(|out| !files::is_stream(out));
    if let Some(out) = out {
        let inputs = Inputs::new([&scenario.paths[..], options.from.as_slice()].concat());
        inputs.protect_from("--out", out)?;
    }
    let opening = options.from.as_deref().map(read_script).transpose()?.unwrap_or_default();
    let seed = options.seed.or(opening.seed).unwrap_or(world.notes().seed);
    let start = Start { seed, create: opening.create };
    let (game, played) = play(Game::new(world.clone(), start), &opening)?;
    if *game.mode() == Mode::Won {
        return Err(Failure::script("the script of --from has won the game already"));
    }

    let mut wanted = SolveOptions::default();
    wanted.thorough = options.thorough;
    wanted.ending = options.ending.as_deref().map(|title| ending(world, title)).transpose()?;
    let (findings, code, verdict) = match dryfork_solver::solve(&game, wanted) {
        Verdict::Won(mut solution) => {
            solution.legs.insert(0, (String::new(), played));
            warn_of_left_out(world, &solution.left_out);
            return write(&solution, start, out);
        }
        Verdict::Unwinnable(obstacles) => (obstacles, Code::Unwinnable, "cannot be won"),
        Verdict::Unknown(block) => (
            vec![block],
            Code::Unproven,
            "was not won, and the solver does not know whether it can be",
        ),
    };
    for finding in findings {
        terminal::warn(&(scenario.compiled.locate(code, finding).render(&scenario.root) + "\n"));
    }
    let by = options.ending.as_ref().map(|title| format!(" by the ending \"{title}\""));
    let from = options.from.as_ref().map(|script| format!(" after {}", script.display()));
    let terms: String = [by, from].into_iter().flatten().collect();
    Err(Failure::other(format!("{} {verdict}{terms}.", world.title())))
}

fn warn_of_left_out(world: &World, places: &[Place]) {
    if places.is_empty() {
        return;
    }
    let line = |&place: &Place| format!("\n  {}", dryfork_solver::describe_cell(world, place));
    let mut list: String = places.iter().take(PLACES_NAMED).map(line).collect();
    if places.len() > PLACES_NAMED {
        list += &format!("\n  and {} more", places.len() - PLACES_NAMED);
    }
    let count = places.len();
    terminal::warn(&format!(
        "warning: the solution has left out {count} of the places with something to do:{list}"
    ));
}

fn read_script(path: &Path) -> Result<Script, Failure> {
    let name = path.display().to_string();
    let unreadable = |why| Failure::script(format!("{name}: it cannot be read: {why}"));
    Script::parse(&name, &files::read(path, MAX_BYTES).map_err(unreadable)?)
        .map_err(Failure::script)
}

/// Also gives the keys, with each repeat written out.
fn play(mut game: Game, script: &Script) -> Result<(Game, Vec<Key>), Failure> {
    let mut keys = Vec::new();
    let note = |events: &[Event]| {
        if let Some(&Event::Input { key }) = events.first() {
            keys.push(key);
        }
    };
    script.play(&mut game, note).map_err(|why| Failure::ran_out(format!("--from: {why}")))?;
    if matches!(game.mode(), Mode::Create(_) | Mode::GameOver) {
        let why = "must end with a party that is made, and still standing";
        return Err(Failure::script(format!("the script of --from {why}")));
    }
    Ok((game, keys))
}

fn ending(world: &Arc<World>, title: &str) -> Result<u16, Failure> {
    let endings = dryfork_solver::endings(world);
    let heading = |n| world.paragraph(n).map(|paragraph| paragraph.heading()).unwrap_or_default();
    let found =
        endings.iter().copied().find(|&n| heading(n).to_lowercase() == title.to_lowercase());
    found.ok_or_else(|| {
        let titles: Vec<String> = endings.iter().map(|&n| format!("\"{}\"", heading(n))).collect();
        Failure::arguments(format!(
            "no ending is called \"{title}\". Choose from {}",
            titles.join(", ")
        ))
    })
}

fn write(solution: &Solution, start: Start, out: Option<&Path>) -> Result<(), Failure> {
    let beginning = if start.create { "start create\n" } else { "" };
    let text = format!("seed {}\n{beginning}\n{}", start.seed, solution.script());

    // The proof is of the very text that is written.
    let script = Script::parse("the solution", text.as_bytes()).map_err(Failure::other)?;
    let (game, _) = play(Game::new(solution.game.world().clone(), start), &script)?;
    if *game.mode() != Mode::Won {
        return Err(Failure::other(
            "the solution does not win when played again. Please report this",
        ));
    }
    let Some(out) = out else {
        terminal::warn(&run::ending(&game));
        return terminal::print(text.trim_end());
    };
    dryfork_disk::write(out, text.as_bytes())?;
    terminal::print_beside(out, &run::ending(&game))
}
