//! Hints for a party that is hurt, unarmed or short of time.

use dryfork_core::{Game, Start};

use crate::support::*;
use crate::{new_game, small_game};

/// A shop and a healer to the west, thorns beside the start, and a fight before the win.
fn road() -> Scratch {
    let legend = "legend.S = { tile = 'counter', do.shop = 'Stall' }\nlegend.h.healer.price = 3\n\
                  legend.t = { tile = 'cactus', do.hazard = '1d6' }\nlegend.F = { tile = 'sand', fight = 'wild dog' }";
    let (source, starter) = (small_game("..........FW", legend), new_game());
    source.edit("maps/m.toml", "^^^^^", "^tS^h").write("shops.toml", "Stall.sells = 'Crowbar'");
    for file in ["items.toml", "monsters.toml"] {
        source.write(file, starter.read(file));
    }
    source
}

fn armed(items: &str) -> Scratch {
    let source = road();
    source.append("people.toml", &format!("items = ['Crowbar', {items}]\nweapon = 'Crowbar'"));
    source
}

fn with_deadline(source: Scratch, hour: u8) -> Scratch {
    source.append(
        "scenario.toml",
        &format!("deadline = {{ day = 1, hour = {hour}, paragraph = 'p' }}"),
    );
    source
}

fn hints(source: &Scratch, keys: &str) -> Vec<String> {
    let mut game = Game::new(source.world(), Start { seed: 1, create: false });
    script(keys).play(&mut game, |_| {}).unwrap();
    dryfork_solver::hints(&game)
}

/// The hints once the thorns have left Ada nearly dead.
fn hints_when_hurt(source: &Scratch) -> Vec<String> {
    let mut game = Game::new(source.world(), Start { seed: 1, create: false });
    while game.party().members()[0].hp > 6 {
        game.press(dryfork_core::Key::UP);
    }
    dryfork_solver::hints(&game)
}

#[test]
fn a_fit_and_armed_party_is_sent_to_the_fight() {
    assert_eq!(
        hints(&armed(""), "RIGHT")[..2],
        ["What you need next is on this map.", "Win a fight (M)."]
    );
}

#[test]
fn an_unarmed_party_is_told_to_buy_or_to_equip_first() {
    let told = hints(&road(), "RIGHT*2");
    assert_says(&told[0], "Buy a weapon first");
    assert_eq!(
        told[1..3],
        [
            "Trade at Stall (M). It is 1 north and 1 west of the party.",
            "After that: Win a fight (M)."
        ]
    );
    assert_says(
        &hints(road().append("people.toml", "items = 'Crowbar'"), "RIGHT")[0],
        "First equip",
    );
    assert!(!hints(road().edit("people.toml", "30", "0"), "RIGHT").concat().contains("Buy"));
}

#[test]
fn a_party_that_is_nearly_dead_is_told_to_rest_or_with_no_time_to_heal() {
    assert_says(&hints_when_hurt(&armed(""))[0], "Rest first");
    assert_says(
        &hints_when_hurt(&with_deadline(armed("'Bandages'"), 9))[0],
        "medicine that Ada carries",
    );
    let told = hints_when_hurt(&with_deadline(armed(""), 9));
    assert_says(&told[0], "See a healer first");
    assert_says(&told[1], "1 north and 3 east");
    let penniless = with_deadline(armed(""), 9);
    assert_says(&hints_when_hurt(penniless.edit("people.toml", "30", "0"))[0], "no time to rest");
}

#[test]
fn an_errand_that_there_is_no_time_for_is_said_to_be_so_at_once() {
    let source = with_deadline(armed(""), 9);
    assert!(!hints(&source, &"RIGHT LEFT ".repeat(20)).concat().contains("time"));
    assert_says(
        &hints(&source, &"RIGHT LEFT ".repeat(28))[0],
        "not enough time for what comes next: 0h 04m",
    );
}

#[test]
fn a_new_party_in_dry_fork_is_sent_to_the_store_before_the_bridge() {
    let mut game = Game::new(world(EDITION), Start { seed: 1, create: true });
    script(&"A ENTER F 1 A ENTER\n".repeat(4)).play(&mut game, |_| {}).unwrap();
    let told = dryfork_solver::hints(&game);
    assert_says(&told[0], "Buy a weapon first");
    assert_says(&told[1], "Saltwell");
}
