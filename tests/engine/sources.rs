//! Our source form: the mistakes that authors make, and the ways that their editors save.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

/// A file, some of its text, what an author wrote there, and part of what they must be told.
#[rustfmt::skip]
const MISTAKES: [[&str; 4]; 37] = [
    ["scenario.toml", "format = 1", "format = 3", "format 3, which needs a newer Dry Fork"],
    ["scenario.toml", "id = \"gulch\"", "", "`id` is missing"],
    ["scenario.toml", "\"The Gulch\"", "“The Gulch”", "type a straight one"],
    ["scenario.toml", "\"cellar\"", "\"celar\"", "there is no file maps/celar.toml"],
    ["scenario.toml", "[0, 2]", "[0, 9]", "it is 11 by 5"],
    ["scenario.toml", "[0, 2]", "[0]", "two numbers"],
    ["scenario.toml", "seed = 7", "seed =\u{A0}7", "only looks like a plain one"],
    ["scenario.toml", "hour = 6", "hour = 24", "from 0 to 23"],
    ["scenario.toml", "[\"Zoë\", \"Abe\"]", "[]", "add at least one"],
    ["scenario.toml", "\"Crate\"", "\"Create\"", "did you mean `Crate`?"],
    ["scenario.toml", "\"opening\"", "\"prologue\"", "use one of `opening`, `dry`, `wet`"],
    ["maps/yard.toml", "..........|", ".........|", "row 2 has 10 cells, and the others have 11"],
    ["maps/yard.toml", "..........|", "....Z.....|", "'Z' at (4, 2) is not in the legend"],
    ["maps/yard.toml", "[legend.R]", "[legend.RR]", "named by one character"],
    ["maps/yard.toml", "tile = \"stairs\"\n", "", "`tile` is missing"],
    ["maps/yard.toml", "\"plank floor\"", "\"plank\"", "did you mean `plank"],
    ["maps/yard.toml", "\"Cellar\"", "\"Seller\"", "there is no map called \"Seller\""],
    ["maps/yard.toml", "[-3, 1]", "[-4, 1]", "leads outside the map"],
    ["maps/yard.toml", "relative =", "back = true, relative =", "an exit leads to one place"],
    ["maps/yard.toml", "shop = \"Stall\"", "shop = \"Stall\"\nloot = { coins = 1 }", "cannot have both `loot` and `shop`"],
    ["maps/yard.toml", "name = \"Crate\"", "name = \"Crate\"\nsay = \"Look.\"", "give loot no words"],
    ["maps/yard.toml", "once = true", "friendly = true", "`friendly` would have no effect"],
    ["maps/yard.toml", "once = true", "once = \"yes\"", "expected true or false"],
    ["maps/yard.toml", "count = 2 }\n", "count = 0 }\n", "from 1 to 127 monsters"],
    ["maps/yard.toml", "up_to = 2", "up_to = 2, count = 1", "cannot both be given"],
    ["maps/yard.toml", "key = \"Handle\", ", "", "`skill` is missing"],
    ["maps/yard.toml", "Go down?", "Go\\u001b[2J down?", "control character"],
    ["maps/cellar.toml", "\"Cellar\"", "\"yard\"", "another map is called"],
    ["items.toml", "price = 4", "price = 4.50", "a whole number from 0 to 65535"],
    ["items.toml", "\"1d8\"", "\"1d20\"", "up to 15 sides"],
    ["items.toml", "ammo = \"Shells\"", "ammo = \"Spade\"", "this one's kind is melee"],
    ["items.toml", "kind = \"quest\"", "kind = \"quest\"\nrounds = 2", "there is no field `rounds`"],
    ["monsters.toml", "\"1d6\"", "\"1d8\"", "six-sided dice"],
    ["people.toml", "items = [\"Spade\"]", "", "add it to `items`"],
    ["people.toml", "[Cy]", "[Cy]\nlevle = 2", "did you mean `level`?"],
    ["messages.toml", "{name} loads", "{who} loads", "use {name} or {number}"],
    ["walkthrough.keys", "RIGHT*3", "RIHGT*3", "walkthrough.keys:4:1"],
];

#[test]
fn each_mistake_is_named_with_its_file_and_its_cure() {
    for [file, old, new, words] in MISTAKES {
        let refusal = Scratch::copy_of(GULCH).edit(file, old, new).refusal();
        assert_says(&refusal, words);
        assert_says(&refusal.replace('\\', "/"), &format!("{file}:"));
    }
}

#[test]
fn all_mistakes_are_underlined_in_one_run() {
    let source = Scratch::copy_of(GULCH);
    source.edit("items.toml", "price = 6", "prise = 6").edit("maps/yard.toml", "|1E+", "|1é+");
    let expected = r#"dryfork: the scenario cannot be compiled:

error: there is no field `prise` here
  --> ./items.toml:15:1
   |
15 | prise = 6
   | ^^^^^ did you mean `price`?

error: 'é' at (2, 3) is not in the legend
 --> ./maps/yard.toml:7:3
  |
7 | |1é+/KG||||
  |   ^ use a standard glyph, or add [legend."é"]
"#;
    assert_eq!(source.run("run --scenario .").errors.replace('\\', "/"), expected);
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// The ways in which editors save the same text.
pub(crate) const ENCODINGS: [fn(&str) -> Vec<u8>; 5] = [
    |text| format!("\u{FEFF}{text}").into_bytes(),
    |text| text.replace('\n', "\r\n").into_bytes(),
    |text| utf16(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
    |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    |text| utf16(text, u16::to_le_bytes),
];

fn assert_any_saving_compiles_alike(folder: &std::path::Path) {
    let clean = dryfork_scenario::open(folder).unwrap();
    for encode in ENCODINGS {
        let source = Scratch::new();
        for (name, bytes) in contents(folder) {
            source.write(&name.to_uppercase(), encode(str::from_utf8(&bytes).unwrap()));
        }
        for stray in [
            ".DS_Store",
            "._scenario.toml",
            "scenario.toml~",
            "MAPS/old.toml",
            "GAME1",
            "Thumbs.db",
        ] {
            source.write(stray, b"\xFF\x00junk");
        }
        assert!(*source.world().files() == clean);
    }
}

#[test]
fn encodings_letter_case_and_strays_change_nothing_in_a_source() {
    assert_any_saving_compiles_alike(GULCH.as_ref());
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn encodings_letter_case_and_strays_change_nothing_in_the_published_json() {
    assert_any_saving_compiles_alike(&shared("published/scenario"));
}

#[test]
fn letter_case_line_endings_and_strays_change_nothing_in_a_compiled_set() {
    let (clean, folder) = (world(GULCH), Scratch::new());
    for (name, bytes) in clean.files().iter() {
        let is_text = name.ends_with(".JSON") || name.ends_with(".SUM");
        folder.write(
            &name.to_lowercase(),
            if is_text { ENCODINGS[1](str::from_utf8(bytes).unwrap()) } else { bytes.to_vec() },
        );
    }
    folder.write("readme.txt", "").write("old/GAME1", "junk");
    assert_eq!(log(&folder.world(), &walkthrough(&clean)), log(&clean, &walkthrough(&clean)));
}

#[test]
fn other_faults_of_a_folder_name_their_cause() {
    let source = Scratch::copy_of(GULCH);
    assert_says(
        &source.write("story.toml", b"a = 1\nb = \"caf\xE9\"").refusal(),
        "line 2 is not UTF-8",
    );
    std::fs::remove_file(source.join("story.toml")).unwrap();
    assert_says(&source.refusal(), "add it to story.toml");
    let is_case_kept = !source.write("Story.toml", "").join("story.toml").exists();
    if is_case_kept {
        assert_says(&source.write("STORY.toml", "").refusal(), "but for its letter case");
    }
    let source = Scratch::copy_of(GULCH);
    assert_says(
        &source.edit("scenario.toml", "\"cellar\"", "\"../items\"").refusal(),
        "outside the scenario's folder",
    );
}

#[test]
fn an_indented_grid_and_names_in_another_case_are_the_same_source() {
    let source = Scratch::copy_of(GULCH);
    source.edit("maps/yard.toml", "..........|", "\t  ..........|  ").edit(
        "maps/yard.toml",
        "\"Stall\"",
        "\"STALL\"",
    );
    assert!(source.world().files() == world(GULCH).files());
}

const VALUES: [&str; 14] = [
    "",
    "0",
    "-1",
    "255",
    "99999999999",
    "\"\"",
    "\"é\"",
    "[]",
    "[[]]",
    "{}",
    "true",
    "\"Handle\"",
    "[63, 63]",
    "{ then = {} }",
];

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1988), failure_persistence: None, ..Config::default() })]

    /// A mistake that slips past the source's checks would come out as an offset in GAME1.
    #[test]
    fn any_value_in_any_field_compiles_or_is_named_in_its_source(field: Index, value: Index) {
        let files = contents(GULCH.as_ref());
        let texts = files.iter().filter(|(name, _)| name != "messages.toml").map(|(name, bytes)| (name, str::from_utf8(bytes).unwrap()));
        let fields: Vec<_> = texts.flat_map(|(name, text)| text.match_indices(" = ").map(move |(at, _)| (name, text, at + 3))).collect();
        let &(name, text, at) = field.get(&fields);
        let ends: &[char] = if text[at..].starts_with(['{', '[']) { &['\n'] } else { &['\n', ',', '}'] };
        let end = at + text[at..].find(ends).unwrap();
        let source = Scratch::copy_of(GULCH);
        source.write(name, [&text[..at], VALUES[value.index(VALUES.len())], &text[end..]].concat());
        if let Err(error) = dryfork_scenario::open(source.path()) {
            assert_says(&error.to_string(), ".toml:");
        }
    }
}
