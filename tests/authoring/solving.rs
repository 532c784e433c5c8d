//! `dryfork solve`, hints and `dryfork simulate`.

use crate::new_game;
use crate::support::*;
use dryfork_core::{Game, Mode, Start};
use dryfork_solver::simulation::{Habit, Simulation, Tally};
use dryfork_solver::{SolveOptions, Verdict};

const HIGH_WATER: &str = "scenario/high-water";
const FIRST_EDITION: &str = "editions/high-water-1.pack";
const TOLL_BRIDGE: &str = "tests/samples/richer-1";

/// Solves, plays the script that was written, and gives the game.
fn solved(source: &Scratch, options: &[&str]) -> Game {
    let said = Outcome::of(source.command("solve --out found.keys").args(options));
    assert_eq!(said.code, Some(0), "{}", said.errors);
    assert_eq!(source.run("run --scenario . --script found.keys").last_line(), said.last_line());
    let (world, found) = (source.world(), script(&source.read("found.keys")));
    let mut game = Game::new(world.clone(), start(&world, &found));
    found.play(&mut game, |_| {}).unwrap();
    assert_eq!(*game.mode(), Mode::Won);
    game
}

#[test]
fn dry_fork_is_won_in_fewer_steps_than_its_walkthrough() {
    assert!(solved(&Scratch::compiled(EDITION), &[]).steps() < 358);
}

#[test]
fn every_ending_can_be_asked_for() {
    for source in [HIGH_WATER, TOLL_BRIDGE].map(Scratch::compiled) {
        let world = source.world();
        let endings = dryfork_solver::endings(&world);
        assert_eq!(endings.len(), 2);
        for ending in endings {
            let title = world.paragraph(ending).unwrap().heading().to_uppercase();
            assert_eq!(solved(&source, &["--ending", &title]).ending(), Some(ending));
        }
        source.run("solve --ending Nowhere").assert_fails(64, "Choose from");
    }
}

#[test]
fn it_goes_on_from_a_script_with_another_party_or_does_everything() {
    let source = Scratch::compiled(HIGH_WATER);
    source.write("party.keys", "start create\n".to_owned() + &"A ENTER F 1 A ENTER\n".repeat(4));
    assert_eq!(&*solved(&source, &["--from", "party.keys"]).party().members()[0].name, "A");
    assert!(solved(&source, &["--thorough"]).steps() > 3 * solved(&source, &[]).steps());
    source
        .write("party.keys", "start create\nA")
        .run("solve --from party.keys")
        .assert_fails(4, "party");
}

#[test]
fn it_wins_with_many_seeds() {
    for world in [EDITION, FIRST_EDITION, HIGH_WATER, TOLL_BRIDGE, GULCH].map(world) {
        for seed in 0..if world.is_tactical() { 6 } else { 25 } {
            let game = Game::new(world.clone(), Start { seed, create: false });
            let verdict = dryfork_solver::solve(&game, SolveOptions::default());
            assert!(matches!(verdict, Verdict::Won(_)), "{} with seed {seed}", world.id());
        }
    }
}

/// The nearer way to the prize eats the only key, which the door behind it needs.
#[test]
fn it_takes_back_a_choice_that_leads_nowhere() {
    let source = new_game();

    let text = source.read("maps/bunker.toml");
    let grid = "\nXXXXXXXXXXXXX\nXX`````D``XXX\nXX`XXXXXX`XXX\nXX`XXXXXX`XXX\nX>``T`````GHX\n";
    let toll = "[legend.T]\ntile = 'steel gate'\ndo = [{ take = 'Bunker key' }, { change = { to = 'sand' } }]\n";
    let without_scenery = text.split("[scenery]").next().unwrap();
    source.write(
        "maps/bunker.toml",
        without_scenery.replace(text.split("'''").nth(1).unwrap(), grid) + toll,
    );
    let game = solved(&source, &[]);
    assert!(!game.has_changed([1, 4, 4].into()), "the toll was paid");
}

#[test]
fn it_earns_what_it_must_pay_and_learns_what_it_must_know() {
    let source = new_game();
    let lock = "lock = { key = \"Bunker key\", opens_to = \"concrete floor\", failure = \"It needs a key.\" }";
    let toll = "do = [{ need = { skill = 'Climbing', at_least = 1 } }, { pay = 400 }, { change = { to = 'concrete floor' } }]";
    let rats = "[[encounters]]\nchance = 20\nfight = 'wild dog'\ndo = { give = { coins = 30, experience = 20 } }\n[scenery]";
    source.edit("maps/bunker.toml", lock, toll).edit("maps/bunker.toml", "[scenery]", rats);
    solved(&source, &[]);
}

#[test]
fn a_game_that_cannot_be_won_writes_no_script() {
    let source = new_game();
    source.edit("maps/town.toml", "items = [\"Bunker key\"], ", "");
    source.run("solve --out found.keys").assert_fails(1, "Bunker key");
    assert!(!source.join("found.keys").exists());
    new_game().run("solve --out story.toml").assert_fails(64, "write over");
}

#[test]
fn hints_are_gentle_first_and_then_exact() {
    let world = new_game().world();
    let mut game = Game::new(world, Start { seed: 1, create: false });
    let expected = [
        "What you need next is on this map.",
        "Get the Bunker key (Old pack, Tin Cup).",
        "It is 1 south and 9 west of the party.",
    ];
    assert_eq!(dryfork_solver::hints(&game), expected);
    script("LEFT*9 DOWN").play(&mut game, |_| {}).unwrap();
    assert_says(&dryfork_solver::hints(&game)[0], "goes on to Bunker");
}

#[test]
fn there_is_a_way_on_at_every_key_of_each_walkthrough() {
    for (path, stride) in [(EDITION, 9), (FIRST_EDITION, 9), (HIGH_WATER, 61)] {
        let world = world(path);
        let keys = dryfork_core::session::Replay::of(world.clone(), &walkthrough(&world)).unwrap();
        let mut game = keys.session.after(0).game().clone();
        for (count, &key) in keys.session.keys().iter().enumerate() {
            if count % stride == 0 {
                let hints = dryfork_solver::hints(&game);
                assert!(
                    ["No way", "not ready", "not enough time"]
                        .iter()
                        .all(|words| !hints[0].contains(words)),
                    "{count}: {hints:?}"
                );
            }
            game.press(key);
        }
    }
}

#[test]
fn the_first_high_water_is_kind_to_the_careful_and_hard_on_the_careless() {
    let simulation = Simulation::new(&world(FIRST_EDITION));
    let [careful, careless] = Habit::ALL.map(|habit| simulation.play(habit, 1..=200).wins());
    assert!(careful >= 180 && (1..=140).contains(&careless), "{careful} and {careless} of 200");
}

#[test]
fn a_tally_does_not_depend_on_how_the_seeds_are_shared_out() {
    let simulation = Simulation::new(&world(FIRST_EDITION));
    let mut parts = Tally::default();
    for seeds in [21..=40, 1..=20] {
        parts.add(&simulation.play(Habit::Careful, seeds.rev()));
    }
    assert_eq!(parts, simulation.play(Habit::Careful, 1..=40));
}

#[test]
fn the_report_has_its_charts_and_names_stay_text() {
    let source = new_game();
    source.edit("maps/bunker.toml", "\"Den\"", "\"<b>Den\"");
    assert_says(&source.run("simulate --games 41").out, "careful: 21 of 21 won (100.0%)");
    let report = source.read("simulation.html");
    assert_says(&report, "&lt;b&gt;Den, Bunker (wild dog)");
    assert_eq!((report.matches("<svg").count(), report.matches("<polyline").count()), (2, 4));
    source.run("simulate --out items.toml").assert_fails(64, "write over");
}

#[test]
fn simulate_gives_each_placed_fight_as_json_under_both_sets_of_rules() {
    let source = new_game();
    for (rules, policies) in [("published", 2), ("tactical", 8)] {
        let index = source.read("scenario.toml").replace("fights = 'published'\n", "");
        source
            .write("scenario.toml", format!("fights = '{rules}'\n{index}"))
            .write("walkthrough.keys", "R");
        let [figures, again] =
            [(); 2].map(|()| source.run("simulate --games 4 --fights 20 --json").out);
        assert_eq!(figures, again);
        let figures: serde_json::Value = serde_json::from_str(&figures).unwrap();
        let den =
            figures["fights"].as_array().unwrap().iter().find(|it| it["name"] == "Den").unwrap();
        assert_eq!(den["won"].as_object().unwrap().len(), policies);
        assert!(
            den["won"]["planner"].as_f64().unwrap() > 0.5
                && den["rounds"]["auto"].as_f64().unwrap() >= 1.0
        );
        assert!(!source.path().join("simulation.html").exists());
    }
}

/// The new game with another rule at its bunker's gate.
fn gated(deed: &str) -> Scratch {
    let source = new_game();
    let lock = source.read("maps/bunker.toml");
    let lock = lock.lines().find(|line| line.starts_with("lock = ")).unwrap();
    source.edit("maps/bunker.toml", lock, deed);
    source
}

#[test]
fn it_waits_for_night_and_gives_things_up() {
    let open = "{ change = { to = 'concrete floor' } }";
    let by_day = "{ check = { hours = [6, 20] }, pass = { hazard = '40d6' } }";
    let game = solved(&gated(&format!("wall = false\ndo = {by_day}")), &[]);
    assert!(!(6..20).contains(&game.clock().hour()));

    let unarmed = gated(&format!("do = [{{ need = {{ not = {{ item = 'Old map' }} }} }}, {open}]"));
    unarmed.write("items.toml", unarmed.read("items.toml") + "\n['Old map']\nkind = 'tool'\n");
    unarmed.edit("maps/bunker.toml", "{ coins = 15 }", "{ items = 'Old map' }");
    solved(&unarmed, &[]);
    assert_says(&unarmed.read("found.keys"), "> Drop the Old map.");
}

#[test]
fn a_search_that_gives_up_says_how_the_best_party_ended() {
    let deadly = gated("wall = false\nhazard = '40d6'");
    deadly.run("solve").assert_fails(1, "the best party fell here");

    let late = new_game();
    let deadline = "deadline = { day = 1, hour = 9, paragraph = 'dry pump' }\nparty = ";
    late.edit("scenario.toml", "party = ", deadline);
    late.run("solve").assert_fails(1, "the deadline passed");
}

#[test]
fn a_password_that_is_there_twice_is_a_mistake() {
    let source =
        gated("do = { password = 'Who?', answers = [{ text = 'Abe' }, { text = 'abe' }] }");
    source.run("check").assert_fails(1, "this answer is there twice");
}
