//! The limits of docs/limits.md: input past each is refused, and the limit is named.

use dryfork_core::session::MAX_LINK;
use dryfork_core::{Script, Session, World};
use dryfork_formats::block::{MSQ, Packed};
use dryfork_formats::graphics::tileset;
use dryfork_formats::{FileSet, Reader};

use crate::support::*;

const MIB: usize = 1 << 20;

/// Gives the text of one more entry of a file, from its number.
type Entry<'a> = &'a dyn Fn(usize) -> String;

/// Makes a file of any length without writing it.
fn stretch(folder: &Scratch, name: &str, len: u64) {
    let file = std::fs::File::options().append(true).create(true).open(folder.join(name)).unwrap();
    file.set_len(len).unwrap();
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = Scratch::compiled(GULCH);
    folder
        .write("source/scenario.toml", "")
        .write("json/scenario.json", "")
        .write("save", "DRYFSAVE\x01\x00");
    for name in ["GAME1", "source/scenario.toml", "json/scenario.json", "pack", "script", "save"] {
        stretch(&folder, name, 64 * MIB as u64);
    }
    folder
        .run("run --scenario .")
        .assert_fails(3, "GAME1: the file is larger than the limit of 4 MiB");
    folder
        .run("run --scenario source")
        .assert_fails(3, "scenario.toml: the file is larger than the limit of 1 MiB");
    folder
        .run("run --scenario json")
        .assert_fails(3, "scenario.json: the file is larger than the limit of 4 MiB");
    folder
        .run("run --scenario pack")
        .assert_fails(3, "pack: the file is larger than the limit of 16 MiB");
    folder.run("run --script script").assert_fails(4, "larger than the limit");
    folder.run("run --save save").assert_fails(3, "larger than the limit");
}

#[test]
fn many_large_files_are_refused_together() {
    let compiled = Scratch::compiled(GULCH);
    for name in ["GAME1", "GAME2", "CURS", "END.CPA", "TITLE.PIC"] {
        stretch(&compiled, name, 4 * MIB as u64);
    }
    assert_says(&compiled.refusal(), "together are larger than the limit of 16 MiB");

    let source = Scratch::copy_of(GULCH);
    let padding = format!("#{}\n", "-".repeat(MIB - 5000));
    for name in ["items.toml", "shops.toml", "skills.toml", "story.toml"] {
        source.append(name, &padding);
    }
    source.world();
    assert_says(
        &source.append("people.toml", &padding).refusal(),
        "together are larger than the limit of 4 MiB",
    );
}

#[test]
fn nothing_is_compiled_that_would_be_too_large_to_open() {
    let source = Scratch::copy_of(GULCH);
    let (name, cells) = ("🌵".repeat(59), "[0,0],".repeat(4096));
    let props = numbered(5, |prop| format!("\n\"{name}{prop}\" = [{cells}]"));
    source.append("maps/cellar.toml", &format!("[scenery]{props}"));
    assert_says(&source.refusal(), "DRYFORK.JSON would be larger than the limit of 4 MiB");
}

#[test]
fn a_small_file_cannot_stand_for_a_great_many_tables() {
    let source = Scratch::copy_of(GULCH);
    source.write("story.toml", format!("a = [{}]", "{a.a.a=1},".repeat(30_000)));
    assert_says(
        &source.refusal(),
        "story.toml: with this file, the source passes the limit of 300000",
    );
}

#[test]
fn deep_nesting_is_refused() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_says(
        &Scratch::copy_of(GULCH).write("story.toml", format!("a = {deep}")).refusal(),
        "limit of 80",
    );
    assert_says(
        &Scratch::copy_of(GULCH)
            .write("story.toml", format!("{}a = 1", "a.".repeat(100_000)))
            .refusal(),
        "limit of 80",
    );
    assert_says(
        &Scratch::new().write("scenario.json", format!("{{\"start\": {deep}}}")).refusal(),
        "scenario.json",
    );
    Scratch::new()
        .write("script", format!("{{\"script\": {deep}}}"))
        .run("run --script script")
        .assert_fails(4, "script:1:");

    let chain = |links: usize| {
        numbered(links, |link| {
            format!("\n[legend.\">\"{}]\nsay = \"Again.\"", ".then".repeat(link + 1))
        })
    };
    Scratch::copy_of(GULCH).append("maps/cellar.toml", &chain(63)).world();
    let refusal = Scratch::copy_of(GULCH).append("maps/cellar.toml", &chain(64)).refusal();
    assert_says(&refusal, "64");
    assert_says(&refusal, "cellar.toml:");
}

#[test]
fn too_many_of_anything_in_a_source_is_refused() {
    let skill = |number| format!("S{number} = {{ iq = 3, cost = 1, attribute = \"iq\" }}\n");
    let item = |number| format!("\n[I{number}]\nkind = \"quest\"");
    let person = |number| {
        format!(
            "\n[P{number}]\ngender = \"male\"\nattributes = {{ strength = 9, iq = 9, luck = 9, speed = 9, agility = 9, charisma = 9 }}"
        )
    };
    let monster = |number| {
        format!(
            "\n[M{number}]\nkind = \"robot\"\nsturdiness = 1\nrating = 1\nattack = \"gun\"\ndamage = \"1d6\""
        )
    };
    let legend = |number, deed: String| {
        format!(
            "\n[legend.\"{}\"]\ntile = \"sand\"\n{deed}",
            char::from_u32(0x4E00 + number as u32).unwrap()
        )
    };
    let cases: [(&str, usize, Entry, &str); 11] = [
        ("skills.toml", 33, &skill, "35 skills"),
        ("items.toml", 90, &item, "94 items"),
        ("people.toml", 996, &person, "999 people"),
        ("monsters.toml", 997, &monster, "999 monsters"),
        ("shops.toml", 127, &|number| format!("S{number} = {{ sells = [] }}\n"), "128 shops"),
        (
            "story.toml",
            9996,
            &|number| format!("p{number} = {{ text = \"-\" }}\n"),
            "9999 paragraphs",
        ),
        ("scenario.toml", 997, &|_| "\n[[objectives]]\ntext = \"Wait.\"".into(), "999 objectives"),
        (
            "maps/cellar.toml",
            255,
            &|number| legend(number, "door = \"shut\"".into()),
            "255 different cells or steps of one kind",
        ),
        (
            "maps/cellar.toml",
            127,
            &|number| legend(number, format!("say = \"{number}\"")),
            "first 127 texts",
        ),
        (
            "maps/cellar.toml",
            63,
            &|number| legend(number, format!("say = \"{number}\"\nexit = {{ back = true }}")),
            "first 63 texts",
        ),
        (
            "maps/cellar.toml",
            255,
            &|number| legend(number, format!("say = \"{number}\"\nwall = true")),
            "first 255 texts",
        ),
    ];
    for (file, room, entry, words) in cases {
        let source = Scratch::copy_of(GULCH);
        source.append(file, &numbered(room, entry)).world();
        assert_says(&source.append(file, &entry(room)).refusal(), words);
    }
    let list = |name: &str, count| format!("\"{name}\", ").repeat(count);
    for (file, old, new, words) in [
        ("scenario.toml", "\"cellar\"", list("cellar", 42), "42 maps"),
        ("scenario.toml", "\"Abe\"", list("Abe", 7), "7 members"),
        ("scenario.toml", "\"Hand\"", list("Hand", 7), "7 ranks"),
        ("scenario.toml", "Green-hand", "g".repeat(25), "from 1 to 24 letters"),
        ("scenario.toml", "The Gulch", "g".repeat(61), "from 1 to 60 letters"),
        ("people.toml", "[Cy]", "[Cy-the-long-named]".into(), "from 1 to 13 letters"),
        ("people.toml", "[\"Spade\"", format!("[{}", list("Spade", 31)), "30 items"),
        ("shops.toml", "\"Spade\"", list("Spade", 49), "49 wares"),
        ("maps/yard.toml", "fight = []", format!("fight = [{}]", list("goat", 4)), "3 groups"),
        ("maps/cellar.toml", "`>", "`".repeat(65), "from 1 to 64 cells"),
        ("maps/yard.toml", "Nothing else.", "word ".repeat(25_000), "yard.toml"),
    ] {
        assert_says(&Scratch::copy_of(GULCH).edit(file, old, &new).refusal(), words);
    }
}

#[test]
fn a_flood_of_mistakes_is_cut_short() {
    let flood = numbered(20_000, |number| format!("p{number} = {number}\n"));
    let refusal = Scratch::copy_of(GULCH).append("story.toml", &flood).refusal();
    assert_eq!(refusal.matches("error:").count(), 30);
    assert_says(&refusal, "more mistakes than these 30");
}

#[test]
fn a_script_cannot_ask_for_endless_work() {
    let refusal = |text: &str| Script::parse("long", text.as_bytes()).unwrap_err().to_string();
    assert_eq!(script("UP*2000000").steps.len(), 2_000_000);
    assert_says(&refusal("UP*2000001"), "limit of 2000000 steps");
    assert_says(&refusal("UP*4000000000"), "limit of 2000000 steps");
    assert_says(&refusal("UP*201 until mode:won max 1"), "at most 200 keys");
    assert_says(&refusal("UP DOWN until mode:won max 50000001"), "limit of 100000000 keys");
    assert_says(
        &refusal(
            r#"{"script": [{"repeat_until": "mode:won", "keys": ["R"], "max": 1000000000000}]}"#,
        ),
        "limit",
    );
}

#[test]
fn a_long_link_is_refused() {
    assert_says(
        &Session::from_link(world(GULCH), &"A".repeat(MAX_LINK + 1)).unwrap_err().to_string(),
        "limit",
    );
}

#[test]
fn no_size_in_a_file_is_believed() {
    let mut block = Packed { disk: 0, payload: vec![0; 128] }.write(MSQ);
    block[..4].copy_from_slice(&u32::MAX.to_le_bytes());
    assert_says(
        &tileset::read_file(Reader::new("ALLHTDS1", &block)).unwrap_err().to_string(),
        "the unpacked size",
    );

    let mut files = FileSet::default();
    (0..257).for_each(|number| files.insert(&number.to_string(), Vec::new()));
    assert_says(
        &World::from_pack("many.pack", &files.to_pack()).unwrap_err().to_string(),
        "the limit is 256",
    );
}
