//! Seeded random keys, from all over both scenarios, must break no invariant of the game.
//!
//! `DRYFORK_RANDOM_KEYS` sets how many keys are played.

use crate::support::dry_fork_starting;
use crate::trials::player::Player;
use crate::trials::worlds::{DRY_FORK, GULCH, WALKTHROUGH};
use dryfork_core::{Event, Game, ItemId, ItemKind, Member, Mode, Start, World};
use dryfork_formats::savegame::Position;
use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use std::{env, thread};

const USUAL_KEYS: u64 = 600_000;
const KEYS_AN_OUTING: u64 = 250;

/// Events that a run must come across, or its player is not reaching the whole game.
const RARE_EVENTS: &str = "buy sell give drop unequip reorder reload recruit dismiss heal_all \
    use_item bonesetting train promote load unlock item_gain jam unjammed flee unconscious death \
    game_over win";

fn members_are_sound(game: &Game) -> bool {
    let world = game.world();
    game.party().members().iter().all(|member| {
        let kind_in = |pocket| world.item(member.held(pocket).unwrap().item).kind;
        let statuses_hold = member.items().all(|(_, held)| match world.item(held.item) {
            gun if gun.kind.is_gun() => held.status <= gun.capacity || held.status == 0x80,
            item if item.kind == ItemKind::Medical => (1..=item.capacity).contains(&held.status),
            item if item.kind == ItemKind::Ammunition => (1..=127).contains(&held.status),
            _ => held.status == 0,
        });
        member.hp <= member.max_hp
            && member.is_conscious() == (member.hp > 0)
            && member.weapon.is_none_or(|pocket| kind_in(pocket).is_weapon())
            && member.armour.is_none_or(|pocket| kind_in(pocket) == ItemKind::Armour)
            && member.skills.iter().all(|(_, level)| (1..=10).contains(level))
            && statuses_hold
    })
}

/// All that the party has, in figures that handing things about cannot change.
#[derive(Debug, PartialEq, Eq)]
struct Holdings {
    money: i64,
    xp: u32,
    dead: usize,
    /// By item id. Rounds count by the box.
    items: [i32; 16],
}

impl Holdings {
    fn of(game: &Game) -> Self {
        let (members, mut items) = (game.party().members(), [0; 16]);
        for (_, held) in members.iter().flat_map(Member::items) {
            let is_a_stack = game.world().item(held.item).kind == ItemKind::Ammunition;
            items[held.item.index()] += if is_a_stack { held.status.into() } else { 1 };
        }
        Self {
            money: game.party().money().into(),
            xp: members.iter().map(|member| member.xp).sum(),
            dead: members.iter().filter(|member| member.is_dead()).count(),
            items,
        }
    }

    /// What a key's events say that these became, if no member came or went.
    fn after(mut self, before: &Game, events: &[Event]) -> Self {
        let count = |item: ItemId, status: u8| match before.world().item(item).kind {
            ItemKind::Ammunition => i32::from(status),
            _ => 1,
        };
        for event in events {
            match *event {
                Event::Money { delta, .. } => self.money += i64::from(delta),
                Event::Xp { delta, .. } => self.xp += delta,
                Event::Death { .. } => self.dead += 1,
                Event::Buy { item, .. } => self.items[item.index()] += 1,
                Event::ItemGain { item, status, .. } => {
                    self.items[item.index()] += count(item, status)
                }
                Event::Sell { member, slot, item, .. } | Event::Drop { member, slot, item } => {
                    let held = before.party()[member].held(slot).unwrap();
                    self.items[item.index()] -= count(item, held.status);
                }
                Event::Reload { member, .. } => {
                    let (gun, _) = before.party()[member].wielded(before.world()).unwrap();
                    self.items[gun.ammo.index()] -= 1;
                }
                _ => {}
            }
        }
        self
    }
}

fn check_key(before: &Game, after: &Game) -> Result<(), &'static str> {
    let require = |holds: bool, what| if holds { Ok(()) } else { Err(what) };
    let events = after.events();
    let has = |is_wanted: fn(&Event) -> bool| events.iter().any(is_wanted);
    after.check_invariants()?;
    require(matches!(events[0], Event::Input { .. }), "a key's events start with its input")?;
    if has(|event| matches!(event, Event::Ignored { .. })) {
        return require(events.len() == 2 && before == after, "an ignored key changes nothing");
    }
    require(!before.mode().is_over(), "every key is ignored once the game is over")?;
    require(members_are_sound(after), "health, equipment and loads are within their bounds")?;
    let is_down = !after.party().members().iter().any(Member::is_conscious);
    require(*after.mode() != Mode::GameOver || is_down, "a defeat leaves nobody standing")?;
    if has(|event| matches!(event, Event::Load { .. })) {
        return Ok(());
    }

    require(after.steps() - before.steps() <= 1, "a key takes one step at most")?;
    require(after.clock() >= before.clock(), "time runs forwards")?;
    let has_moved = has(|event| matches!(event, Event::Move { .. }));
    require(has_moved || after.place() == before.place(), "the party moves only when it says so")?;
    let place = after.place();
    let stands_in_a_wall = !after.sight(place.x.into(), place.y.into()).passable;
    require(!stands_in_a_wall, "the party never stands in a wall")?;
    if before.party().members().len() != after.party().members().len() {
        return Ok(());
    }
    let (mut expected, found) = (Holdings::of(before).after(before, events), Holdings::of(after));
    // A remedy goes with its last use, which its event does not tell.
    for event in events {
        if let Event::UseItem { item, .. } = event
            && expected.items[item.index()] > found.items[item.index()]
        {
            expected.items[item.index()] -= 1;
        }
    }
    require(expected == found, "money, experience, lives and items change only as the events say")
}

/// Where outings start from.
struct Starts {
    along_the_way: Vec<Game>,
    after_a_bad_day: Arc<World>,
}

impl Starts {
    fn new() -> Self {
        let game_after = |keys| WALKTHROUGH.after(keys).game().clone();
        let after_a_bad_day = dry_fork_starting(|start| {
            // Beside the crawlers, with the leader dead and another member unconscious.
            start.groups[0].position = Position { location: 3, x: 8, y: 6 };
            for (member, afflictions) in start.characters.iter_mut().zip([2, 1]) {
                (member.constitution, member.afflictions) = (0, afflictions);
            }
        });
        Self {
            along_the_way: (0..WALKTHROUGH.keys().len()).map(game_after).collect(),
            after_a_bad_day,
        }
    }

    fn pick(&self, player: &mut Player) -> Game {
        let start = Start { seed: player.below(usize::MAX) as u32, create: player.below(4) == 0 };
        match player.below(10) {
            0 => Game::new(DRY_FORK.clone(), start),
            1 => Game::new(self.after_a_bad_day.clone(), start),
            2 | 3 => Game::new(GULCH.clone(), start),
            _ => self.along_the_way[player.below(self.along_the_way.len())].clone(),
        }
    }
}

/// For each kind of event, one of them and how many there were.
type Tally = HashMap<Discriminant<Event>, (Event, u64)>;

/// Plays and checks exactly `keys` keys, in outings that are seeded from `first_seed` on.
fn roam(starts: &Starts, first_seed: u64, mut keys: u64) -> Tally {
    let (mut game, mut tally) = (starts.along_the_way[0].clone(), Tally::new());
    for seed in first_seed.. {
        let mut player = Player::new(seed);
        // Half of the outings go on from the last, so some games run to thousands of keys.
        if game.mode().is_over() || player.below(2) == 0 {
            game = starts.pick(&mut player);
        }
        for _ in 0..KEYS_AN_OUTING.min(keys) {
            let (before, key) = (game.clone(), player.next_key(&game));
            for event in &game.press(key)[1..] {
                tally.entry(discriminant(event)).or_insert_with(|| (event.clone(), 0)).1 += 1;
            }
            if let Err(rule) = check_key(&before, &game) {
                panic!("outing {seed} broke \"{rule}\": {:?}\nfrom {before:?}", game.events());
            }
            keys -= 1;
            if before.mode().is_over() {
                break;
            }
        }
        if keys == 0 {
            break;
        }
    }
    tally
}

#[test]
fn random_keys_break_no_invariant() {
    let keys = env::var("DRYFORK_RANDOM_KEYS").map_or(USUAL_KEYS, |keys| keys.parse().unwrap());
    let starts = Starts::new();
    let tallies = thread::scope(|scope| {
        let other_half = scope.spawn(|| roam(&starts, 1 << 32, keys / 2));
        [roam(&starts, 0, keys - keys / 2), other_half.join().unwrap()]
    });

    println!("{keys} keys broke no invariant, and gave:");
    for name in RARE_EVENTS.split(' ') {
        let is_named =
            |(event, _): &&(Event, u64)| serde_json::to_value(event).unwrap()["type"] == name;
        let counts = tallies.iter().flat_map(Tally::values).filter(is_named);
        let count: u64 = counts.map(|(_, count)| count).sum();
        println!("{count:>12} {name}");
        assert_ne!(count, 0, "the player never came across {name}");
    }
}
