//! The tactical rules for fights.

mod growth;
mod orders;
mod promises;
mod traits;

use crate::support::{key, play};
use crate::tiny::Tiny;
use dryfork_core::view::{CombatRecord, IntentRecord};
use dryfork_core::{Mode, Session};

/// Ada has a gun that does 6 and Bo a club that does 4, and neither misses. The fight is to their right.
fn arena(monsters: &str, cell: &str) -> Tiny {
    Tiny::new("@FW", &format!("legend.F = {{ tile = 'sand', {cell} }}"))
        .replacing("scenario.toml", "party = 'Ada'", "party = ['Ada', 'Bo']\nfights = 'tactical'")
        .replacing("people.toml", "Ada.money = 30", PARTY)
        .with("items.toml", ITEMS)
        .with("monsters.toml", monsters)
}

const PARTY: &str = "
Ada = { weapon = 'Gun', items = ['Gun', { item = 'Shot', count = 5 }], skills.Pistols = 10 }
Bo = { weapon = 'Club', items = 'Club', skills.Clubs = 6, attributes.strength = 25 }";

const ITEMS: &str = "
Gun = { kind = 'ranged', skill = 'Pistols', damage = '3d3', rounds = 2, ammo = 'Shot' }
Club = { kind = 'melee', skill = 'Clubs', damage = '1d6' }
Shot.kind = 'ammo'";

/// A line of monsters.toml. It bites, or with `"gun"` among its fields, stands back and shoots.
fn monster(name: &str, health: u32, fields: &str) -> String {
    let attack = if fields.contains("attack") { "" } else { "attack = 'bite'," };
    let kind = if fields.contains("kind") { "" } else { "kind = 'animal'," };
    format!("{name} = {{ sturdiness = {health}, damage = '1d6+3', {kind} {attack} {fields} }}\n")
}

fn begun(game: &Tiny) -> Session {
    let mut session = game.start();
    session.press(key("RIGHT"));
    assert!(matches!(session.game().mode(), Mode::Combat(_)));
    session
}

/// A fight with one `ogre` of 200 hit points.
fn against_one(fields: &str) -> Session {
    begun(&arena(&monster("ogre", 200, fields), "fight = { monster = 'ogre', count = 1 }"))
}

/// A fight with an `ogre` and then an `imp`.
fn against_two([ogre, imp]: [(u32, &str); 2]) -> Session {
    let monsters = monster("ogre", ogre.0, ogre.1) + &monster("imp", imp.0, imp.1);
    begun(&arena(
        &monsters,
        "fight = [{ monster = 'ogre', count = 1 }, { monster = 'imp', count = 1 }]",
    ))
}

fn combat(session: &Session) -> CombatRecord<'_> {
    session.game().combat().unwrap()
}

fn intent(session: &Session, foe: usize) -> IntentRecord {
    combat(session).foes[foe].intent.clone().unwrap()
}

/// Gives the orders and plays the round. Each deed is as "shot Ada>1 6", with monsters by their group.
fn round(session: &mut Session, orders: &str) -> Vec<String> {
    let events = play(session, &format!("{orders} ENTER"));
    assert_eq!(events[0]["type"], "round_start", "{orders} are not all the orders");
    let name = |who: &serde_json::Value| match who["member"].as_u64() {
        Some(slot) => ["Ada", "Bo"][slot as usize - 1].to_owned(),
        None => who["group"].to_string(),
    };
    let deeds = events.as_array().unwrap().iter().filter(|event| event["type"] == "deed");
    let words = |it: &serde_json::Value| {
        format!(
            "{} {}>{} {}",
            it["deed"].as_str().unwrap(),
            name(&it["by"]),
            name(&it["on"]),
            it["amount"]
        )
    };
    deeds.map(words).collect()
}

/// The amounts of those deeds that begin so.
fn amounts(deeds: &[String], start: &str) -> Vec<u32> {
    let wanted = deeds.iter().filter(|deed| deed.starts_with(start));
    wanted.map(|deed| deed.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}

/// Whether these keys are, each of them, taken.
fn allows(session: &Session, keys: &str) -> bool {
    let mut session = session.clone();
    keys.split(' ').all(|token| play(&mut session, token)[0]["type"] != "ignored")
}
