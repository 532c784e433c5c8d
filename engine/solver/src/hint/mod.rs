//! Hints for a player: the next errand of the story, told a little at a time.

mod care;

use crate::atlas::{Atlas, Deed};
use crate::pilot::{Manner, Pilot, Tactic, is_losing};
use crate::plan::{Errand, Outlook, Planner, Taste};
use crate::words;
use dryfork_core::{Event, Game, Mode, probe};

/// How many times an errand is tried in thought, each with other dice than the game's own.
const REHEARSALS: u32 = 8;

/// What to do next: the gentlest hint first, and the most exact last.
pub fn hints(game: &Game) -> Vec<String> {
    let only = match game.mode() {
        Mode::Won => "The game is won.",
        Mode::GameOver => "The game is lost. Go back to a point before that, and try another way.",
        Mode::Create(_) => {
            "Finish the party first. Give each a skill with a weapon, and share out the rest."
        }
        Mode::Combat(fight) if is_losing(game, fight) => {
            "This fight looks too hard. Run, and come back stronger."
        }
        Mode::Combat(_) => "The party should win this fight. Automatic orders will do.",
        _ => return on_the_map(game),
    };
    vec![only.into()]
}

fn on_the_map(game: &Game) -> Vec<String> {
    let atlas = Atlas::new(game.world());
    let mut planner = Planner::new(&atlas, Taste { impatience: 10, fear: 1, ending: None });
    let mut pilot = Pilot::new(&atlas, probe::with_seed(game, 0), Manner::CARELESS);
    let outlook = pilot.take_stock(&mut planner);
    let Some(errand) = outlook.errands.first().filter(|first| first.is_helpful()) else {
        return at_a_loss(&atlas, game, &outlook);
    };
    let rehearsal = rehearse(&pilot.game, &outlook, errand, &mut planner);
    let mut hints = match game.deadline().filter(|_| rehearsal.is_late()) {
        Some(deadline) => vec![too_late(game.clock().minutes_until(deadline))],
        None => care::first(&pilot.game, &outlook, errand, &mut planner),
    };
    let is_advised = !hints.is_empty();
    let task = words::errand(&atlas, errand);
    if is_advised && !rehearsal.is_late() {
        hints.push(format!("After that: {task}"));
    } else {
        hints.extend([whereabouts(&atlas, game, &outlook), task]);
    }
    hints.extend(lessons(game, &pilot.game));
    if rehearsal.losses * 3 > REHEARSALS && !is_advised {
        hints.push(warning(&atlas, &outlook));
    }
    hints.push(directions(&atlas, game, errand) + &rehearsal.answers);
    hints
}

fn too_late(minutes: u32) -> String {
    format!(
        "There is not enough time for what comes next: {}h {:02}m are left. Go back to an earlier point.",
        minutes / 60,
        minutes % 60
    )
}

fn whereabouts(atlas: &Atlas, game: &Game, outlook: &Outlook) -> String {
    let place = |errand: &Errand| atlas.place_of(errand.goal());
    let is_here = |errand: &Errand| place(errand).location == game.place().location;
    let next = &outlook.errands[0];
    if is_here(next) {
        return "What you need next is on this map.".into();
    }
    let map = words::map_name(game.world(), place(next));
    let is_story = |deed| matches!(deed, Deed::Change | Deed::Join { .. });
    if outlook.errands.iter().any(|errand| is_here(errand) && errand.has(atlas, is_story)) {
        format!("There is more to do here, if you wish. The quickest way to win goes on to {map}.")
    } else {
        format!("What you need next is not here. Try {map}.")
    }
}

/// The skills that the pilot has had to raise.
fn lessons(before: &Game, after: &Game) -> Vec<String> {
    let mut lessons = Vec::new();
    for (old, new) in before.party().members().iter().zip(after.party().members()) {
        for &(skill, level) in new.skills.iter().filter(|&&(skill, level)| level > old.skill(skill))
        {
            let skill = &before.world().skill(skill).name;
            lessons.push(format!("First, train {} to {skill} {level}.", new.name));
        }
    }
    lessons
}

/// How an errand went, over all its tries.
struct Rehearsal {
    /// How often the party fell.
    losses: u32,
    /// How often the deadline passed.
    too_late: u32,
    answers: String,
}

impl Rehearsal {
    /// Whether time ran out in most of the tries that the party lived through.
    fn is_late(&self) -> bool {
        self.too_late * 2 > REHEARSALS - self.losses
    }
}

fn rehearse(game: &Game, outlook: &Outlook, errand: &Errand, planner: &mut Planner) -> Rehearsal {
    let (mut losses, mut too_late, mut answers) = (0, 0, String::new());
    for seed in 1..=REHEARSALS {
        let mut watcher = |game: &Game| {
            for event in game.events() {
                if let Event::Answer { text, .. } = event
                    && !answers.contains(&**text)
                {
                    answers += &format!(" Answer “{text}”.");
                }
            }
        };
        let manner = Manner { tactic: Tactic::Headlong, ..Manner::CARELESS };
        let mut pilot = Pilot::new(planner.atlas, probe::with_seed(game, seed), manner);
        pilot.watcher = Some(&mut watcher);
        pilot.heed(outlook);
        pilot.run(errand, planner);
        if *pilot.game.mode() == Mode::GameOver {
            let is_late = pilot.game.deadline().is_some_and(|end| pilot.game.clock() >= end);
            too_late += u32::from(is_late);
            losses += u32::from(!is_late);
        }
    }
    Rehearsal { losses, too_late, answers }
}

fn warning(atlas: &Atlas, outlook: &Outlook) -> String {
    let is_help =
        |errand: &Errand| matches!(errand.purpose(atlas), Deed::Join { .. } | Deed::Shop { .. });
    let help = outlook.errands.iter().find(|errand| !errand.is_helpful() && is_help(errand));
    let help = help.map(|errand| format!(" This may help too: {}", words::errand(atlas, errand)));
    format!(
        "The party may not survive it as it is. Rest, and load the guns.{}",
        help.unwrap_or_default()
    )
}

fn directions(atlas: &Atlas, game: &Game, errand: &Errand) -> String {
    let here = game.place();
    let stops = errand.hops.iter().map(|&site| atlas.sites[site].place);
    let stop = stops.take_while(|stop| stop.location == here.location).last().unwrap_or(here);
    let leg = |from: u8, to: u8, [less, more]: [&str; 2]| {
        (from != to)
            .then(|| format!("{} {}", from.abs_diff(to), if to < from { less } else { more }))
    };
    let legs = [leg(here.y, stop.y, ["north", "south"]), leg(here.x, stop.x, ["west", "east"])];
    let way = match legs.into_iter().flatten().collect::<Vec<_>>().join(" and ") {
        way if way.is_empty() => "under your feet: step off, and on again".into(),
        way => way + " of the party",
    };
    let is_goal = stop == atlas.place_of(errand.goal());
    let needs =
        errand.trials.iter().map(|&trial| format!(" It takes {}.", words::demand(game, trial)));
    format!(
        "{} is {way}.{}",
        if is_goal { "It" } else { "The way there" },
        needs.collect::<String>()
    )
}

fn at_a_loss(atlas: &Atlas, game: &Game, outlook: &Outlook) -> Vec<String> {
    let Some(&(trial, node)) = outlook.wishes.as_ref().and_then(|wishes| wishes.hopeless.first())
    else {
        return vec!["No way to win can be seen from here. Go back to an earlier point.".into()];
    };
    let (place, demand) = (atlas.place_of(node), words::demand(game, atlas.trials[trial]));
    let (world, map) = (game.world(), words::map_name(game.world(), place));
    vec![
        "The party is not ready for what comes next.".into(),
        format!("{} in {map} asks for {demand}.", words::label(world, place).unwrap_or("Something")),
        "Fights give experience, and each level gives skill points. Shops buy what you do not need.".into(),
    ]
}
