//! The last milestone: Dry Fork itself, from its first step to the win, and the text frame.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use dryfork_core::{Game, Key, Script, Session, Start, World, notes};
use dryfork_formats::{FileSet, Reader, seal};
use serde_json::{Value, json};

use super::{Family, Requests, exact, rules, through};
use crate::case::Reading;
use crate::draw::Draw;
use crate::fields::Fields;
use crate::made::keys::Habits;
use crate::made::scenario::Recipe;
use crate::made::text;

const SCRIPTS: &str = "keys.md#scripts";
const FRAME: &str = "frame.md#the-text-frame";

pub(super) const FAMILIES: &[Family] = &[
    Family("stage", "script", SCRIPTS, 10, stage),
    Family("published", "script", SCRIPTS, 1, |draw, _| {
        script(format!("{}\ncheckpoint {}\n", DRY_FORK.walkthrough(), text::word(draw)))
    }),
    Family("as-json", "script", SCRIPTS, 2, as_json),
    Family("runs-out", "script", SCRIPTS, 2, |draw, _| {
        let (seed, most) = (draw.word(), draw.count(2..=9));
        script(format!("seed {seed}\nLEFT RIGHT until mode:combat max {most}\nUP*2\n"))
    }),
    Family("astray", "play", "keys.md#modes", 10, astray),
    Family("frame-status", "frame", FRAME, 5, |draw, _| frame(draw, None, status)),
    Family("frame-map", "frame", "frame.md#the-map", 6, |draw, _| frame(draw, Some("map"), map)),
    Family("frame-party", "frame", "frame.md#the-party", 6, |draw, number| {
        frame(draw, Some(["map", "combat", "shop"][(number - 1) / 2]), party)
    }),
    Family("frame-paragraph", "frame", FRAME, 3, |draw, _| {
        let pack = hex::encode(rules::world(draw, Recipe::SMALL).files().to_pack());
        through(
            json!({ "pack": pack, "seed": draw.word(), "create": false, "keys": [] }),
            paragraph,
        )
    }),
];

struct Edition {
    world: Arc<World>,
    /// In hex, and without the pictures, which are half of it and no part of any case.
    pack: String,
}

static DRY_FORK: LazyLock<Edition> = LazyLock::new(|| {
    const PACK: &[u8] = include_bytes!("../../../../editions/dry-fork-1.pack");
    const SOUND: &str = "a released edition opens";
    let whole = FileSet::from_pack(Reader::new("dry-fork-1.pack", PACK)).expect(SOUND);
    let mut files = FileSet::default();
    for (name, bytes) in whole.iter() {
        if name.starts_with("GAME") || name.starts_with("LAB") || name.ends_with(".JSON") {
            files.insert(name, bytes.to_vec());
        }
    }
    seal::seal(&mut files);
    Edition { pack: hex::encode(files.to_pack()), world: World::load(files).expect(SOUND) }
});

impl Edition {
    fn walkthrough(&self) -> &str {
        &self.world.notes().walkthrough
    }

    /// The walkthrough's keys under other dice.
    fn keys(&self, draw: &mut Draw) -> (Start, Vec<Key>) {
        let start = Start { seed: draw.word(), create: false };
        let script = Script::parse(notes::FILE, self.walkthrough().as_bytes());
        let mut session = Session::new(self.world.clone(), start);
        // If bad luck stops it early, the keys so far will do.
        let _ = script.expect("a released walkthrough can be read").play(&mut session, |_| {});
        (start, session.keys().to_vec())
    }

    fn request(&self, start: Start, keys: &[Key]) -> Value {
        json!({ "pack": self.pack, "seed": start.seed, "create": start.create, "keys": keys })
    }
}

fn script(script: String) -> Requests {
    exact(json!({ "pack": DRY_FORK.pack, "script": script }))
}

/// The walkthrough as far as one of its checkpoints, under other dice.
fn stage(draw: &mut Draw, number: usize) -> Requests {
    let (mut text, mut checkpoints) = (format!("seed {}\n", draw.word()), 0);
    for line in DRY_FORK.walkthrough().lines().skip_while(|line| !line.starts_with('>')) {
        if checkpoints < number {
            text.extend([line, "\n"]);
        }
        checkpoints += usize::from(line.starts_with("checkpoint "));
    }
    script(text)
}

fn as_json(draw: &mut Draw, number: usize) -> Requests {
    let (start, keys) = DRY_FORK.keys(draw);
    let mut steps = vec![json!({ "caption": text::sentence(draw) })];
    steps.extend(keys.iter().take(draw.count(60 * number..=100 * number)).map(|key| json!(key)));
    steps.push(json!({ "repeat_until": "mode:map", "keys": ["A", "ESC"], "max": 30 }));
    steps.push(json!({ "checkpoint": text::word(draw) }));
    script(json!({ "seed": start.seed, "start": "new", "script": steps }).to_string())
}

/// Some tenths of the walkthrough, and then whatever comes to mind.
fn astray(draw: &mut Draw, number: usize) -> Requests {
    let (start, mut keys) = DRY_FORK.keys(draw);
    keys.truncate(keys.len() * (number - 1) / 10 + draw.count(0..=20));
    let mut game = Game::new(DRY_FORK.world.clone(), start);
    for &key in &keys {
        game.press(key);
    }
    keys.extend(Habits::ALL.play(draw, &mut game, 200));
    exact(DRY_FORK.request(start, &keys))
}

/// A moment of the walkthrough, in `mode` if one is given.
fn frame(draw: &mut Draw, mode: Option<&str>, reading: Reading) -> Requests {
    let (start, keys) = DRY_FORK.keys(draw);
    let mut game = Game::new(DRY_FORK.world.clone(), start);
    let moments = (1..).zip(&keys).filter_map(|(count, &key)| {
        game.press(key);
        mode.is_none_or(|mode| game.mode().name() == mode).then_some(count)
    });
    let count = draw.pick(&moments.collect::<Vec<usize>>());
    through(DRY_FORK.request(start, &keys[..count]), reading)
}

/// Part of a frame, by row. These scenarios have no wide or combining letter.
fn part(
    answer: &Value,
    wanted: RangeInclusive<usize>,
    columns: Range<usize>,
) -> Result<Vec<String>> {
    let rows: Vec<&str> = answer.field("rows")?;
    ensure!(rows.len() == 24, "it has {} rows, and not 24", rows.len());
    for (index, row) in rows.iter().enumerate() {
        let width = row.chars().count();
        ensure!(width == 80, "row {index} has {width} columns, and not 80");
        ensure!(!row.contains(char::is_control), "row {index} has a control code");
    }
    let cut = |row: &&str| row.chars().take(columns.end).skip(columns.start).collect();
    Ok(rows[wanted].iter().map(cut).collect())
}

fn numbered(answer: &Value, rows: RangeInclusive<usize>, columns: Range<usize>) -> Result<Value> {
    let texts = part(answer, rows.clone(), columns.clone())?;
    let name = |row| format!("row {row:02} from column {}", columns.start);
    Ok(rows.map(name).zip(texts).collect())
}

fn status(_: &Value, answer: &Value) -> Result<Value> {
    numbered(answer, 0..=0, 0..80)
}

fn map(_: &Value, answer: &Value) -> Result<Value> {
    Ok(crate::forms::joined(numbered(answer, 1..=11, 0..39)?, numbered(answer, 23..=23, 0..80)?))
}

fn party(_: &Value, answer: &Value) -> Result<Value> {
    numbered(answer, 1..=8, 40..80)
}

/// Where lines break is not specified, so only the words are looked for.
fn paragraph(request: &Value, answer: &Value) -> Result<Value> {
    let world = World::from_pack("pack", &request.bytes("pack")?)?;
    let opening = world.paragraph(world.notes().opening_paragraph.unwrap_or(1));
    let text = &opening.context("the scenario has no opening paragraph")?.text;
    let shown = part(answer, 12..=22, 0..80)?.join(" ");
    let shown = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(json!({ "rows 12 to 22": if shown.contains(text) { text } else { &shown } }))
}
