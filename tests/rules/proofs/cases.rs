//! One story for each thing that the search can say.

use crate::tiny::Tiny;
use dryfork_compiler::{Code, Report, Winnability};
use dryfork_core::Key;
use dryfork_scenario::Scenario;

const KEY: &str = "Key.kind = 'quest'";

/// The key opens the gate, and the beggar takes it.
pub(super) fn beggar(steps: &str) -> Tiny {
    let legend = format!(
        "legend.k = {{ tile = 'sand', loot.items = 'Key' }}
        legend.G.lock = {{ key = 'Key', opens_to = 'sand' }}
        legend.B = {{ name = 'Beggar', tile = 'townsperson', do = {steps} }}"
    );
    Tiny::new("Bk@GW", &legend).with("items.toml", KEY)
}

fn messages(report: &Report, code: Code) -> Vec<&str> {
    report.problems.iter().filter(|it| it.code == code).map(|it| it.message.as_str()).collect()
}

fn keys_of(report: &Report) -> Vec<String> {
    let words = |keys: &[Key]| keys.iter().map(|key| key.name()).collect::<Vec<_>>().join(" ");
    report.dead_ends.iter().map(|dead_end| words(&dead_end.keys)).collect()
}

#[test]
fn a_dead_end_has_its_keys_its_reason_and_the_line_of_its_step() {
    let report = beggar("[\n{ say = 'Alms?' },\n{ take = 'Key' },\n]").check();
    assert_eq!(keys_of(&report), ["LEFT LEFT"]);
    assert_eq!(
        report.dead_ends[0].why,
        "after Beggar at [1, 1] of M, the party no longer has the Key"
    );
    let warning = report.problems.iter().find(|it| it.code == Code::DeadEnd).unwrap();
    assert_eq!((warning.file(), warning.span().unwrap().line), (Some("maps/m.toml"), 13));
    assert!(report.dead_ends_complete && report.verdict == Some(Winnability::Winnable));
}

#[test]
fn what_is_meant_is_not_listed() {
    let by_step = beggar("[{ dead_end = true }, { take = 'Key' }]");
    let by_cell = beggar("{ take = 'Key' }, dead_end = true");
    for report in [by_step.check(), by_cell.check()] {
        assert!(report.dead_ends.is_empty() && report.dead_ends_complete, "{}", report.summary);
    }
}

#[test]
fn a_defeat_is_no_dead_end() {
    let losing = beggar("[{ take = 'Key' }, { lose = 'p' }]");
    let late = beggar("{ wait = 6000 }")
        .with("scenario.toml", "deadline = { day = 2, hour = 6, paragraph = 'p' }");
    for report in [losing.check(), late.check()] {
        assert!(report.dead_ends.is_empty() && report.dead_ends_complete, "{}", report.summary);
    }
}

#[test]
fn a_roll_or_a_fight_can_lead_to_a_dead_end_and_its_seed_is_one_that_does() {
    let roll = beggar("{ check = { chance = 5 }, pass = { take = 'Key' } }");
    let rat =
        "rat = { kind = 'animal', sturdiness = 1, rating = 1, attack = 'bite', damage = '1d6' }";
    let fight = beggar("[{ fight = { monster = 'rat', count = 1 } }, { take = 'Key' }]")
        .with("monsters.toml", rat);
    for game in [roll, fight] {
        let (compiled, report) = (game.compile(), game.check());
        let [dead_end] = &report.dead_ends[..] else { panic!("{}", report.summary) };
        let start = dryfork_core::Start { seed: dead_end.seed, create: false };
        let mut played = dryfork_core::Game::new(compiled.world, start);
        for &key in &dead_end.keys {
            played.press(key);
        }
        assert_eq!(played.mode().name(), "map");
        assert!(
            played.events().iter().any(|it| matches!(it, dryfork_core::Event::ItemTaken { .. }))
        );
    }
}

#[test]
fn odds_are_given_only_where_a_roll_cannot_be_tried_again() {
    let well = |fail: &str| {
        let roll =
            |pass: &str| format!("{{ check = {{ chance = 50 }}, pass = {pass}, fail = {fail} }}");
        Tiny::new(
            "@W",
            &format!("legend.W = {{ tile = 'well', do = {} }}", roll(&roll("{ win = 'p' }"))),
        )
        .check()
    };
    let (once, again) = (well("{ lose = 'p' }"), well("{ say = 'No.' }"));
    assert_eq!((once.wins_in_a_million, again.wins_in_a_million), (Some(250_000), None));
    assert_eq!(
        messages(&once, Code::NeedsLuck),
        ["a win needs luck: by the best play, 25 games in 100 are won (25%)"]
    );
}

#[test]
fn an_ending_a_slide_and_a_stage_that_nobody_can_reach_are_named() {
    let never = "{ need = { all = [{ item = 'Key' }, { not = { item = 'Key' } }] } }";
    let report = beggar(&format!("[{never}, {{ quest = 'Q', stage = 'done' }}, {{ win = 'q' }}]"))
        .with("quests.toml", "Q.stages = [{ name = 'done', text = 'So.' }]")
        .with(
            "story.toml",
            "p.slides = [{ show = 'r', if = { coins = 31 } }]\nq.text = 'Q.'\nr.text = 'R.'",
        )
        .check();
    let expected = ["the ending \"q\"", "the slide \"r\"", "the stage \"Q: done\""];
    assert_eq!(
        messages(&report, Code::Unreachable),
        expected.map(|it| format!("nobody can reach {it}"))
    );
}

#[test]
fn a_search_that_cannot_follow_something_claims_no_proof() {
    let report =
        beggar("{ check = { skill = 'Climbing', at_least = 1 }, pass = { give.items = 'Key' } }")
            .replacing(
                "maps/m.toml",
                "loot.items = 'Key'",
                "do.give.experience = 5000, once = true",
            )
            .check();
    assert!(!report.dead_ends_complete, "{}", report.summary);
    assert!(report.summary.contains("was not complete"), "{}", report.summary);
}

#[test]
fn the_samples_and_the_adventures_are_searched_to_the_end() {
    use crate::trials::worlds::{DRY_FORK, HIGH_WATER, LAST_FERRY, TOLL_BRIDGE};
    for world in [&DRY_FORK, &HIGH_WATER, &TOLL_BRIDGE, &LAST_FERRY] {
        let findings = dryfork_solver::search_story(world);
        assert!(findings.is_complete, "{}: {:?}", world.title(), findings.doubt);
        assert_eq!(findings.dead_ends, [], "{}", world.title());
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_shared_scenarios_get_their_verdicts() {
    let check = |name: &str| {
        let folder =
            format!("{}/faults/scenarios/{name}", std::env::var("DRYFORK_SHARED").unwrap());
        Scenario::open(folder.as_ref()).unwrap().compiled.check()
    };
    for (name, keys) in [("consumed-key", "LEFT RIGHT UP"), ("one-way-pit", "RIGHT")] {
        assert_eq!(keys_of(&check(name)), [keys], "{name}");
    }
    assert_eq!(check("three-shards").dead_ends.len(), 1);
    for name in ["too-poor", "count-three"] {
        assert_eq!(check(name).verdict, Some(Winnability::Unwinnable), "{name}");
    }
    assert_eq!(
        messages(&check("dead-ending"), Code::Unreachable),
        ["nobody can reach the ending \"q\""]
    );
    assert_eq!(check("lucky-seed").wins_in_a_million, Some(10_000));
}

#[test]
fn a_long_row_of_branches_is_not_followed_in_every_combination() {
    let each = |write: &dyn Fn(usize) -> String| (0..30).map(write).collect::<String>();
    let sets = each(&|n| format!("{{ check.chance = 50, pass.set = 'f{n}' }}, "));
    let says =
        each(&|n| format!("{{ check.flag = 'f{n}', pass.say = 'Yes.', fail.say = 'No.' }}, "));
    let legend = format!(
        "legend.S = {{ tile = 'boulder', do = [{sets}] }}\n\
         legend.E = {{ tile = 'boulder', do = [{says}{{ win = 'p' }}] }}"
    );
    let game = crate::tiny::Tiny::new("S@E", &legend).start();
    assert!(dryfork_solver::search_story(game.game().world()).is_complete);
}
