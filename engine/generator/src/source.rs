//! A layout as the files that an author would write.

use crate::dice::Dice;
use crate::layout::{Cell, Crossing, GOAL, Gate, Layout};

const PEOPLE: &str = include_str!("../parts/people.toml");
const ITEMS: &str = include_str!("../parts/items.toml");
const MONSTERS: &str = include_str!("../parts/monsters.toml");
const STORY: &str = include_str!("../parts/story.toml");

const MAP: &str = "The compound";

/// Those that stand in front, and those behind.
const BRAWLERS: [&str; 4] = ["yard dog", "boar", "thug", "crab"];
const SHOOTERS: [&str; 3] = ["lookout", "powderman", "hired hand"];
const BOSSES: [&str; 2] = ["The Bailiff", "Old Tusk"];

const RIGHT_ANSWERS: [&str; 3] = [
    "Ask for the gate to be opened",
    "Say that the pump needs seeing to",
    "Offer to start the pump",
];
const WRONG_ANSWERS: [(&str, &str); 4] = [
    ("Talk about the weather", "It is dry. You both knew that."),
    ("Make a threat", "The warden has heard better."),
    ("Ask the time", "Later than it was."),
    ("Say nothing", "The warden is good at that too."),
];

pub(crate) fn write(
    layout: &Layout,
    id: &str,
    seed: u32,
    dice: &mut Dice,
) -> Vec<(&'static str, String)> {
    let has_fights = layout.crossings.iter().any(|crossing| crossing.gate == Gate::Fight);
    let mut cast = Vec::new();
    let map = map(layout, &mut cast, dice);
    let mut files = vec![
        ("scenario.toml", index(layout, id, seed, has_fights)),
        ("maps/compound.toml", map),
        ("story.toml", STORY.into()),
    ];
    if has_fights {
        files.push(("people.toml", PEOPLE.into()));
        files.push(("items.toml", ITEMS.into()));
        files.push(("monsters.toml", tables(MONSTERS, &cast)));
    } else {
        files.push(("people.toml", "[Ada]\ngender = \"female\"\n".into()));
        files.push(("items.toml", tables(ITEMS, &["Brass key"])));
    }
    files
}

/// The tables of these names, from a file that has a blank line between each and the next.
fn tables(file: &str, names: &[&str]) -> String {
    let is_wanted = |table: &&str| {
        let heading = table.lines().next().unwrap_or_default();
        names.contains(&heading.trim_matches(['[', ']', '"']))
    };
    let wanted: Vec<_> = file.split("\n\n").filter(is_wanted).map(str::trim_end).collect();
    wanted.join("\n\n") + "\n"
}

fn index(layout: &Layout, id: &str, seed: u32, has_fights: bool) -> String {
    let (party, rules) = if has_fights {
        (r#"["Ada", "Boone", "Cass"]"#, "fights = \"tactical\"\n")
    } else {
        (r#"["Ada"]"#, "")
    };
    let mut text = format!(
        r#"format = 2
id = "{id}"
title = "Compound {seed}"
tagline = "There is a pump at the far end, and everything else is in the way."
{rules}seed = {seed}
start = {{ map = "{MAP}", at = {:?}, paragraph = "the job" }}
party = {party}
maps = ["compound"]
"#,
        layout.start
    );
    let mut objective = |words: &str, at: Cell, changes: Option<Cell>| {
        text += &format!("\n[[objectives]]\ntext = \"{words}\"\n");
        text += &format!("where = {{ map = \"{MAP}\", at = {at:?} }}\n");
        if let Some(cell) = changes {
            text += &format!("until = {{ changed = {{ map = \"{MAP}\", at = {cell:?} }} }}\n");
        }
    };
    for &Crossing { gate, at, opener } in &layout.crossings {
        let words = match gate {
            Gate::Key => "Find the brass key, and open the locked door.",
            Gate::Toll => "Find some coins, and pay the toll.",
            Gate::Talk => "Have the warden open the steel gate.",
            Gate::Fight | Gate::Boss => "Get past those who hold the doorway.",
        };
        objective(words, opener.filter(|_| gate == Gate::Talk).unwrap_or(at), Some(at));
    }
    objective("Start the pump.", layout.goal, None);
    text
}

fn map(layout: &Layout, cast: &mut Vec<&'static str>, dice: &mut Dice) -> String {
    let grid = layout.grid();
    let mut text = format!("name = \"{MAP}\"\nborder = \"mesa rock\"\ngrid = '''\n{grid}'''\n");
    let mut entry = |mark: char, name: &str, tile: &str, does: &str| {
        text += &format!("\n[legend.{mark}]\nname = \"{name}\"\ntile = \"{tile}\"\n{does}\n");
    };
    for &Crossing { gate, .. } in &layout.crossings {
        let (mark, opener) = (gate.mark(), gate.opener_mark().unwrap_or_default());
        match gate {
            Gate::Key => {
                let lock = r#"lock = { key = "Brass key", opens_to = "doorway" }"#;
                entry(opener, "Key box", "plank floor", r#"loot = { items = "Brass key" }"#);
                entry(mark, "Locked door", "locked door", lock);
            }
            Gate::Toll => {
                let price = 5 * dice.roll(2..=8);
                entry(opener, "Purse", "gravel bed", &format!("loot = {{ coins = {price} }}"));
                entry(mark, "Toll counter", "counter", &toll(price, dice));
            }
            Gate::Talk => {
                entry(opener, "Warden", "townsperson", &talk(dice));
                entry(mark, "Steel gate", "steel gate", r#"door = "shut""#);
            }
            Gate::Fight => entry(mark, "Guards", "doorway", &fight(&BRAWLERS, 2, cast, dice)),
            Gate::Boss => entry(mark, "The last stand", "doorway", &fight(&BOSSES, 1, cast, dice)),
        }
    }
    entry(GOAL, "The pump", "pump head", r#"do = { win = "water" }"#);
    text
}

fn question(words: &str, answers: &mut [String], dice: &mut Dice) -> String {
    dice.shuffle(answers);
    let answers: String = answers.iter().map(|answer| format!("    {{ {answer} }},\n")).collect();
    format!("do = [\n  {{ ask = \"{words}\", answers = [\n{answers}  ] }},\n")
}

fn toll(price: usize, dice: &mut Dice) -> String {
    let mut answers = [
        format!(
            r#"text = "Pay", do = {{ pay = {price}, fail = {{ say = "That is not enough." }} }}"#
        ),
        r#"text = "Turn back", do = { stop = true }"#.into(),
    ];
    question(&format!("The toll is {price} coins."), &mut answers, dice)
        + "  { change = { to = \"doorway\" } },\n]"
}

fn talk(dice: &mut Dice) -> String {
    let mut wrong = WRONG_ANSWERS;
    dice.shuffle(&mut wrong);
    let rebuff = |(text, reply)| {
        format!(r#"text = "{text}", do = [{{ say = "{reply}" }}, {{ stop = true }}]"#)
    };
    let right = format!(r#"text = "{}""#, dice.one_of(RIGHT_ANSWERS));
    let mut answers = [right, rebuff(wrong[0]), rebuff(wrong[1])];
    question("The warden of the steel gate looks up.", &mut answers, dice)
        + "  { say = \"Somewhere a gate swings open.\" },\n"
        + "  { change = { at = \"Steel gate\", to = \"doorway\" } },\n]"
}

fn fight(
    leaders: &[&'static str],
    count: usize,
    cast: &mut Vec<&'static str>,
    dice: &mut Dice,
) -> String {
    let (front, back) = (dice.pick(leaders).unwrap_or_default(), dice.one_of(SHOOTERS));
    cast.extend([front, back]);
    let ground = dice.one_of(["open", "open", "rocks", "ridge", "mire"]);
    format!(
        r#"ground = "{ground}"
fight = [{{ monster = "{front}", count = {count} }}, {{ monster = "{back}", count = 1 }}]"#
    )
}
