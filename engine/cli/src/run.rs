//! `dryfork run`, and the published engine's two forms of the command line.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{ArgGroup, Args};
use dryfork_core::script::{self, RanOut, Step};
use dryfork_core::{Event, Game, Mode, Script, Session, Start, World};

use crate::files::{self, Inputs};
use crate::log::Log;
use crate::save_file::SaveFile;
use crate::{Failure, Site, terminal};

/// Where the published form keeps its save, in the data's folder.
const SAVE_IN_DATA: &str = "DRYFORK.SAV";

/// How many of the seeds that did not win are named.
const SEEDS_NAMED: usize = 10;

#[derive(Args)]
pub(crate) struct Run {
    /// The scenario to play [default: Dry Fork]
    #[arg(long, value_name = "PATH")]
    scenario: Option<PathBuf>,
    /// The keys, as JSON or in the short form; - is standard input [default: the walkthrough]
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The seed of the dice [default: the script's, or else the scenario's]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Play once for each seed, both ends included, and count the wins
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with_all = ["seed", "log", "save"])]
    seeds: Option<RangeInclusive<u32>>,
    /// Write every event as a line of JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Keep what the key S saves in this file, for the key O to load in a later run
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Args)]
#[group(conflicts_with = "Serve")]
#[command(group = ArgGroup::new("form").args(["headless", "render_frame"]).requires("data"))]
pub(crate) struct Published {
    /// Play a script, and keep the game's save in DIR
    #[arg(long, requires_all = ["script", "log"])]
    headless: bool,
    /// Print the first text frame and its key line
    #[arg(long, conflicts_with_all = ["script", "log"])]
    render_frame: bool,
    /// The scenario
    #[arg(long, value_name = "DIR", requires = "form")]
    pub(crate) data: Option<PathBuf>,
    /// The keys to play
    #[arg(long, value_name = "FILE", requires = "form")]
    script: Option<PathBuf>,
    /// The seed of the dice
    #[arg(long, value_name = "N", requires = "form")]
    seed: Option<u32>,
    /// Where the events go
    #[arg(long, value_name = "FILE", requires = "form")]
    log: Option<PathBuf>,
}

/// A script, with the world that it is to be played in.
struct Job {
    world: Arc<World>,
    script: Script,
    script_name: String,
    inputs: Inputs,
}

pub(crate) fn run(options: Run, site: Site) -> Result<(), Failure> {
    let job = Job::open(options.scenario.as_deref(), options.script.as_deref(), site)?;
    if let Some(seeds) = options.seeds {
        return job.count_wins(seeds);
    }
    let save = options.save.map(|path| {
        job.inputs.protect_from("--save", &path)?;
        // The file was named by hand and may be something else, which saving would destroy.
        SaveFile::open(path, &job.world, site).readable()
    });
    let save = save.transpose()?;
    job.play(options.seed, options.log.as_deref(), save)
}

pub(crate) fn published(data: &Path, options: &Published, site: Site) -> Result<(), Failure> {
    if options.render_frame {
        let (world, _) = crate::open(Some(data), site)?;
        let start = Start { seed: options.seed.unwrap_or(world.notes().seed), create: false };
        let session = Session::new(world, start);
        let frame = session.text_frame();
        return terminal::print(&format!(
            "{}\n{}",
            frame.trim_end_matches('\n'),
            session.game().key_line()
        ));
    }
    let job = Job::open(Some(data), options.script.as_deref(), site)?;
    // We chose the name, so what a link there leads to is replaced only if it is a save.
    let save = SaveFile::open(save_beside(data), &job.world, site);
    let save = if save.path().is_symlink() { save.readable()? } else { save };
    job.play(options.seed, options.log.as_deref(), Some(save))
}

fn seeds(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some((first.parse().ok()?, last.strip_prefix('=').unwrap_or(last).parse().ok()?))
    });
    match ends {
        Some((first, last)) if first <= last => Ok(first..=last),
        _ => Err(format!("give two seeds from 0 to {}, the lower first, as in 1..5000", u32::MAX)),
    }
}

fn save_beside(data: &Path) -> PathBuf {
    if data.is_dir() { data.join(SAVE_IN_DATA) } else { data.with_added_extension("sav") }
}

impl Job {
    fn open(scenario: Option<&Path>, script: Option<&Path>, site: Site) -> Result<Self, Failure> {
        let (world, mut inputs) = crate::open(scenario, site)?;
        let (script_name, bytes) = match script {
            Some(path) if files::is_stream(path) => {
                ("standard input".to_owned(), files::read_stdin(script::MAX_BYTES))
            }
            Some(path) => {
                inputs.add(path);
                (path.display().to_string(), files::read(path, script::MAX_BYTES))
            }
            None if world.notes().walkthrough.is_empty() => {
                return Err(Failure::arguments(
                    "this scenario has no walkthrough. Give a script with --script",
                ));
            }
            None => {
                ("the walkthrough".to_owned(), Ok(world.notes().walkthrough.clone().into_bytes()))
            }
        };
        let bytes = bytes
            .map_err(|why| Failure::script(format!("{script_name}: it cannot be read: {why}")))?;
        let script = Script::parse(&script_name, &bytes).map_err(Failure::script)?;
        Ok(Self { world, script, script_name, inputs })
    }

    fn play(
        mut self,
        seed: Option<u32>,
        log: Option<&Path>,
        save: Option<SaveFile>,
    ) -> Result<(), Failure> {
        let is_logged_to_stdout =
            log.is_some_and(|log| files::is_stream(log) || dryfork_disk::is_standard_output(log));
        if let Some(log) = log.filter(|log| !files::is_stream(log)) {
            if let Some(save) = &save {
                self.inputs.add(save.path());
            }
            self.inputs.protect_from("--log", log)?;
        }
        let mut log = Log::create(log)?;
        let seed = seed.or(self.script.seed).unwrap_or(self.world.notes().seed);
        let start = Start { seed, create: self.script.create };

        // Only a save needs the game's history, which takes time to keep.
        let (game, played, saved) = if let Some(save) = save {
            let mut saved_game = save.new_game(self.world.clone(), start);
            let played = play_logged(&self.script, &mut saved_game, &mut log);
            let (game, saved) = saved_game.finish();
            (game, played, saved)
        } else {
            let mut game = Game::new(self.world.clone(), start);
            let played = play_logged(&self.script, &mut game, &mut log);
            (game, played, Ok(()))
        };
        log.finish().and(saved)?;
        let ending = ending(&game);
        played.map_err(|why| {
            Failure::ran_out(format!(
                "{}: {why}. The game {ending}. Raise its max, or mend the keys before it",
                self.script_name
            ))
        })?;
        if is_logged_to_stdout {
            terminal::warn(&ending);
            return Ok(());
        }
        terminal::print(&ending)
    }

    fn count_wins(mut self, seeds: RangeInclusive<u32>) -> Result<(), Failure> {
        // Nobody reads a checkpoint here, and its snapshot costs as much as many keys.
        self.script.steps.retain(|step| !matches!(step, Step::Checkpoint(_)));
        let (mut games, mut wins, mut keys) = (0u64, 0u64, 0u64);
        let (mut not_won, mut ran_out) = (Vec::new(), None);
        for seed in seeds {
            let mut game =
                Game::new(self.world.clone(), Start { seed, create: self.script.create });
            if self.script.play(&mut game, |_: &[Event]| keys += 1).is_err() {
                ran_out.get_or_insert(seed);
            }
            games += 1;
            if matches!(game.mode(), Mode::Won) {
                wins += 1;
            } else if not_won.len() < SEEDS_NAMED {
                not_won.push(format!("seed {seed}: {}\n", ending(&game)));
            }
        }
        terminal::print(&format!("{}{keys} keys played\n{wins} of {games} won", not_won.concat()))?;
        ran_out.map_or(Ok(()), |seed| {
            Err(Failure::ran_out(format!(
                "{}: a repeat ran out. To see which, run it with --seed {seed}",
                self.script_name
            )))
        })
    }
}

fn play_logged(
    script: &Script,
    player: &mut impl script::Player,
    log: &mut Log,
) -> Result<(), RanOut> {
    log.write(player.game().events());
    script.play(player, |events| log.write(events))
}

pub(crate) fn ending(game: &Game) -> String {
    let verb = match game.mode() {
        Mode::Won => "won",
        mode if mode.is_over() => "lost",
        _ => "stopped",
    };
    let clock = game.clock();
    format!(
        "{verb} at step {}, day {} {:02}:{:02}",
        game.steps(),
        clock.day(),
        clock.hour(),
        clock.minute()
    )
}
