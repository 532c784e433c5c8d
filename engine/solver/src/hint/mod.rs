//! Hints for a player: the next errand of the story, told a little at a time.

mod care;

use crate::graph::{Effect, Graph};
use crate::pilot::{Pilot, PlayStyle, Tactic, is_losing};
use crate::plan::{Errand, Plan, Planner, Preferences};
use crate::tactics::Policy;
use crate::words;
use dryfork_core::{Action, Event, Game, Key, Mode, Slot, probe};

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
        Mode::Combat(_) if game.world().is_tactical() => return in_a_standoff(game),
        Mode::Combat(fight) if is_losing(game, fight) => {
            "This fight looks too hard. Run, and come back stronger."
        }
        Mode::Combat(_) => "The party should win this fight. Automatic orders will do.",
        _ => return on_the_map(game),
    };
    vec![only.into()]
}

/// What to know of the fight, and then each order of the planner's for this round.
fn in_a_standoff(game: &Game) -> Vec<String> {
    let mut game = game.clone();
    while matches!(game.mode(), Mode::Combat(fight) if fight.has_orders()) {
        game.press(Key::ESC);
    }
    let (mut hints, mut orders) =
        (game.combat().map(|combat| combat.advice).unwrap_or_default(), Vec::new());
    hints.truncate(1);
    for action in Policy::Planner.round(&game).into_iter().filter(|&action| action != Action::Done)
    {
        let who = game.combat().map_or(Slot::LEADER, |combat| combat.member);
        let mut words = vec![format!("{}:", game.party()[who].name)];
        for key in game.keys_for(action).unwrap_or_default() {
            let choice = game.choices().into_iter().find(|choice| choice.key == key);
            words.extend(
                choice.and_then(|choice| Some(choice.label.split(" (").next()?.to_owned())),
            );
            game.press(key);
        }
        orders.push(words.join(" ") + ".");
    }
    hints.push(orders.join(" "));
    hints
}

fn on_the_map(game: &Game) -> Vec<String> {
    let graph = Graph::new(game.world());
    let mut planner = Planner::new(&graph, Preferences { impatience: 10, fear: 1, ending: None });
    let mut pilot = Pilot::new(&graph, probe::with_seed(game, 0), PlayStyle::CARELESS);
    let plan = pilot.prepare_plan(&mut planner);
    if let Some(task) = guided_task(&pilot.game, &mut planner) {
        return vec![task];
    }
    let Some(errand) = plan.errands.first().filter(|first| first.is_helpful()) else {
        return no_way_forward(&graph, game, &plan);
    };
    let dry_run = try_errand(&pilot.game, &plan, errand, &mut planner);
    let mut hints = match game.deadline().filter(|_| dry_run.is_late()) {
        Some(deadline) => vec![too_late(game.clock().minutes_until(deadline))],
        None => care::first(&pilot.game, &plan, errand, &mut planner),
    };
    let is_advised = !hints.is_empty();
    let task = words::errand(&graph, errand);
    if is_advised && !dry_run.is_late() {
        hints.push(format!("After that: {task}"));
    } else {
        hints.extend([where_to_go(&graph, game, &plan), task]);
    }
    hints.extend(lessons(game, &pilot.game));
    if dry_run.losses * 3 > REHEARSALS && !is_advised {
        hints.push(warning(&graph, &plan));
    }
    hints.push(directions(&graph, game, errand) + &dry_run.answers);
    hints
}

/// What the exhaustive search would do next, if the planner's own errands would get nowhere.
fn guided_task(game: &Game, planner: &mut Planner) -> Option<String> {
    let pilot = || Pilot::new(planner.graph, game.clone(), PlayStyle::LUCKY);
    let (mut guided, mut planned) = (pilot(), pilot());
    let task = planner.guide(game)?.run_errand(&mut guided)?;
    let plan = planner.plan(game);
    let Some(errand) = plan.errands.first().filter(|first| first.is_helpful()) else {
        return Some(task);
    };
    planned.adopt_needs(&plan);
    planned.run(errand, planner);
    let story = |game: &Game| {
        let now = game.snapshot();
        let packs: Vec<_> = now.party.into_iter().map(|member| member.items).collect();
        (now.location, now.cell_changes, now.flags, now.counters, packs, game.mode().is_over())
    };
    (story(&planned.game) == story(game)).then_some(task)
}

fn too_late(minutes: u32) -> String {
    format!(
        "There is not enough time for what comes next: {}h {:02}m are left. Go back to an earlier point.",
        minutes / 60,
        minutes % 60
    )
}

fn where_to_go(graph: &Graph, game: &Game, plan: &Plan) -> String {
    let place = |errand: &Errand| graph.place_of(errand.goal());
    let is_here = |errand: &Errand| place(errand).location == game.place().location;
    let next = &plan.errands[0];
    if is_here(next) {
        return "What you need next is on this map.".into();
    }
    let map = words::map_name(game.world(), place(next));
    let is_story = |effect| matches!(effect, Effect::Change | Effect::Join { .. });
    if plan.errands.iter().any(|errand| is_here(errand) && errand.has(graph, is_story)) {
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
struct DryRun {
    /// How often the party fell.
    losses: u32,
    /// How often the deadline passed.
    too_late: u32,
    answers: String,
}

impl DryRun {
    /// Whether time ran out in most of the tries that the party lived through.
    fn is_late(&self) -> bool {
        self.too_late * 2 > REHEARSALS - self.losses
    }
}

fn try_errand(game: &Game, plan: &Plan, errand: &Errand, planner: &mut Planner) -> DryRun {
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
        let style = PlayStyle { tactic: Tactic::Reckless, ..PlayStyle::CARELESS };
        let mut pilot = Pilot::new(planner.graph, probe::with_seed(game, seed), style);
        pilot.watcher = Some(&mut watcher);
        pilot.adopt_needs(plan);
        pilot.run(errand, planner);
        if *pilot.game.mode() == Mode::GameOver {
            let is_late = pilot.game.deadline().is_some_and(|end| pilot.game.clock() >= end);
            too_late += u32::from(is_late);
            losses += u32::from(!is_late);
        }
    }
    DryRun { losses, too_late, answers }
}

fn warning(graph: &Graph, plan: &Plan) -> String {
    let is_help = |errand: &Errand| {
        matches!(errand.purpose(graph), Effect::Join { .. } | Effect::Shop { .. })
    };
    let help = plan.errands.iter().find(|errand| !errand.is_helpful() && is_help(errand));
    let help = help.map(|errand| format!(" This may help too: {}", words::errand(graph, errand)));
    format!(
        "The party may not survive it as it is. Rest, and load the guns.{}",
        help.unwrap_or_default()
    )
}

fn directions(graph: &Graph, game: &Game, errand: &Errand) -> String {
    let here = game.place();
    let stops = errand.hops.iter().map(|&site| graph.sites[site].place);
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
    let is_goal = stop == graph.place_of(errand.goal());
    let needs = errand
        .requirements
        .iter()
        .map(|&requirement| format!(" It takes {}.", words::demand(game, requirement)));
    format!(
        "{} is {way}.{}",
        if is_goal { "It" } else { "The way there" },
        needs.collect::<String>()
    )
}

fn no_way_forward(graph: &Graph, game: &Game, plan: &Plan) -> Vec<String> {
    let Some(&(requirement, node)) = plan.needs.as_ref().and_then(|needs| needs.hopeless.first())
    else {
        return vec!["No way to win can be seen from here. Go back to an earlier point.".into()];
    };
    let (place, demand) =
        (graph.place_of(node), words::demand(game, graph.requirements[requirement]));
    let (world, map) = (game.world(), words::map_name(game.world(), place));
    vec![
        "The party is not ready for what comes next.".into(),
        format!("{} in {map} asks for {demand}.", words::label(world, place).unwrap_or("Something")),
        "Fights give experience, and each level gives skill points. Shops buy what you do not need.".into(),
    ]
}
