//! A game carried across an edit of its scenario, as `dryfork serve --watch` does it.

use dryfork_core::session::Replay;
use dryfork_core::{Mode, Session};

use crate::support::*;

const YARD: &str = "maps/yard.toml";
const OPEN_ROW: &str = "..........|";

/// The party has emptied the crate, and stands below it at (6,2).
const TO_THE_CRATE: &str = "RIGHT*6 UP DOWN";

/// The game after `keys`, and the same after `edit`, as a page would get it.
fn carried(keys: &str, edit: impl FnOnce(&Scratch) -> &Scratch) -> (Session, Session) {
    let source = Scratch::copy_of(GULCH);
    let before = Replay::of(source.world(), &script(keys)).unwrap().session;
    let world = edit(&source).world();
    let after = Session::load(world.clone(), &before.carried_to(&world).save()).unwrap();
    assert_eq!(after.drift, None);
    (before, after.session)
}

fn belongings(session: &Session) -> Vec<String> {
    let members = session.game().party_records();
    members.iter().flat_map(|member| &member.items).map(|item| item.name.to_owned()).collect()
}

fn wall_across_the_way(source: &Scratch) -> &Scratch {
    source.edit(YARD, OPEN_ROW, "..|.......|")
}

#[test]
fn keys_that_still_lead_here_are_played_again() {
    let (before, after) = carried(&format!("{TO_THE_CRATE} C 1"), |source| {
        source.edit(YARD, "coins = 5", "coins = 50").edit(YARD, OPEN_ROW, ".........1|")
    });
    assert_eq!(after.keys(), before.keys());
    assert_eq!(after.game().mode(), before.game().mode());
    assert_eq!(after.game().party().money(), before.game().party().money() + 45);
}

#[test]
fn behind_a_new_wall_the_party_keeps_its_place_its_things_and_its_deeds() {
    let (before, mut after) = carried(TO_THE_CRATE, |source| {
        // Every item gets another number, and so does the crate's record.
        source.write(
            "items.toml",
            "[Hat]\nkind = \"quest\"\n\n".to_owned() + &source.read("items.toml"),
        );
        source.append(YARD, "\n[legend.0]\ntile = \"sand\"\nloot = { items = [\"Hat\"] }\n");
        wall_across_the_way(source.edit(YARD, "|SCR", "0SCR"))
    });
    assert_eq!(after.game().place(), before.game().place());
    assert_eq!(after.game().clock(), before.game().clock());
    script("UP DOWN").play(&mut after, |_| {}).unwrap();
    assert_eq!(belongings(&after), belongings(&before));
    script("RIGHT*3 UP").play(&mut after, |_| {}).unwrap();
    assert_eq!(after.game().mode(), &Mode::Won);
}

#[test]
fn a_game_that_was_put_down_can_be_carried_again() {
    let source = Scratch::copy_of(GULCH);
    let mut game = Replay::of(source.world(), &script(TO_THE_CRATE)).unwrap().session;
    game = game.carried_to(&wall_across_the_way(&source).world());
    script("RIGHT").play(&mut game, |_| {}).unwrap();
    let again = game.carried_to(&source.edit("items.toml", "price = 4", "price = 5").world());
    assert_eq!((again.game().place(), again.keys()), ([0, 7, 2].into(), game.keys()));
    assert_eq!(belongings(&again), belongings(&game));
}

#[test]
fn a_wall_on_the_party_moves_it_one_cell() {
    let (_, after) = carried("RIGHT*2", wall_across_the_way);
    let place = after.game().place();
    assert_eq!(place.x.abs_diff(2) + place.y.abs_diff(2), 1);
    assert!(after.game().sight(place.x.into(), place.y.into()).passable);
}

#[test]
fn maps_are_followed_by_name_and_an_item_that_is_gone_is_dropped() {
    let (before, after) = carried(TO_THE_CRATE, |source| {
        source.edit("scenario.toml", r#""yard", "cellar""#, r#""cellar", "yard""#);
        let spade = "[Spade]\nkind = \"melee\"\nprice = 6\nskill = \"Tinkering\"\ndamage = \"1d8\"";
        source
            .edit("items.toml", spade, "")
            .write("shops.toml", "Stall = { sells = [\"Shells\"] }\n");
        source.edit("people.toml", "items = [\"Spade\"]\nweapon = \"Spade\"", "");
        wall_across_the_way(source)
    });
    assert_eq!(after.game().place(), [1, 6, 2].into());
    let mut rest = belongings(&before);
    rest.retain(|name| name != "Spade");
    assert_eq!(belongings(&after), rest);
}

#[test]
fn before_the_first_key_the_party_follows_the_start() {
    let (_, after) = carried("seed 7", |source| source.edit("scenario.toml", "[0, 2]", "[4, 2]"));
    assert_eq!(after.game().place(), [0, 4, 2].into());
}
