//! Mistakes that authors make, each made once in a new game. Each must be told once, at its line,
//! in words that lead to its cure. `--nocapture` shows the messages.

use crate::new_game;
use crate::support::*;

const INDEX: &str = "scenario.toml";
const TOWN: &str = "maps/town.toml";
const BUNKER: &str = "maps/bunker.toml";
const ITEMS: &str = "items.toml";
const PEOPLE: &str = "people.toml";
const MONSTERS: &str = "monsters.toml";
const STORY: &str = "story.toml";

/// A file, some of its text, what was written there, and part of what the author must be told.
type Mistake = [&'static str; 4];

#[rustfmt::skip]
const IN_TYPING: &[Mistake] = &[
    [INDEX, "\"A dry pump, an old bunker, and something living in it.\"", "“A dry pump.”", "type a straight one"],
    [TOWN, "\"Pump handle\"", "“Pump handle”", "type a straight one"],
    [TOWN, "DOGS.\"", "DOGS.”", "end it with a straight quote"],
    [TOWN, "name = \"Tin Cup\"", "name = Tin Cup", "write \"Tin Cup\""],
    [TOWN, "name = \"Pump\"", "name: \"Pump\"", "write name = \"Pump\""],
    [TOWN, "says BUNKER.", "says \"BUNKER\".", "put the whole text in '''"],
    [TOWN, "BUNKER. Under", "BUNKER.\nUnder", "Text of several lines goes between"],
    [TOWN, "BUNKER. Under", "BUNKER\\STORES. Under", "write \\\\ for a backslash"],
    [TOWN, "at = [2, 4]", "at = (2, 4)", "write [2, 4]"],
    [TOWN, "{ price = 10 }", "{ price = 10", "add } at its end"],
    [TOWN, "\"Bunker\", at", "\"Bunker\" at", "a comma is missing"],
    [TOWN, "[\"Bunker key\"]", "[Bunker key]", "write \"Bunker key\""],
    [TOWN, "[legend.h]", "[legend.P]", "give this one another name"],
    [TOWN, "# Walk into", "// Walk into", "start a comment with #"],
    [TOWN, "tile = \"road\"", "tile = \"road\"\nonce = True", "write true"],
    [BUNKER, "[legend.\">\"]", "[legend.>]", "write [legend.\">\"]"],
    [BUNKER, "XXX\n'''", "XXX", "put ''' after its last line"],
    [ITEMS, "[\"Bunker key\"]", "[Bunker key]", "write [\"Bunker key\"]"],
    [ITEMS, "price = 50", "price =\u{A0}50", "only looks like a plain one"],
    [ITEMS, "price = 50", "price = 50,", "remove this"],
    [ITEMS, "\"2d4\"", "2d4", "write \"2d4\""],
    [INDEX, "[\"Ada\", \"Boone\"]", "\"Ada\", \"Boone\"", "write [\"Ada\", \"Boone\"]"],
    [INDEX, "[\"Ada\", \"Boone\"]", "[\"Ada\", \"Boone\"", "add ] at its end"],
    [PEOPLE, "\"First aid\" = 2", "First aid = 2", "\"First aid\""],
    ["walkthrough.keys", "LEFT*15", "LFET*15", "is not a key"],
];

#[rustfmt::skip]
const IN_MEANING: &[Mistake] = &[
    [TOWN, "\"Pump handle\"", "\"Pump handel\"", "did you mean `Pump handle`?"],
    [TOWN, "\"Bunker key\"", "\"Lantern\"", "add it to items.toml"],
    [TOWN, "map = \"Bunker\"", "map = \"Bunkre\"", "did you mean `Bunker`?"],
    [TOWN, "\"water\"", "\"the end\"", "add it to story.toml"],
    [TOWN, "\"plank floor\"", "\"floor\"", "did you mean `plank floor`?"],
    [TOWN, "healer =", "healr =", "did you mean `healer`?"],
    [TOWN, "healer = { price = 10 }", "healer = 10", "write { price = ... }"],
    [TOWN, "at = [2, 4]", "at = [4, 12]", "it is 19 by 9"],
    [TOWN, "^.T.###", "^.T###", "add 1"],
    [TOWN, "^.T.###", "^.Z.###", "add [legend.\"Z\"]"],
    [TOWN, "^.T.###", "^.T ###", "Sand is `.`"],
    [TOWN, "\"\"K", "\"\"k", "did you mean `K`?"],
    [TOWN, "[legend.K]", "[legend.Key]", "named by one character"],
    [TOWN, "[legend.1]\nname = \"Signpost\"\ntile = \"road\"", "[legend.1]", "add `tile = \"sand\"`"],
    [TOWN, "coins = 20 }", "coins = 20 }\nfight = \"wild dog\"", "move one into `then`"],
    [TOWN, "name = \"Pump\"", "name = \"Pump\"\nminutes_per_step = 5", "above the file's first [heading]"],
    [BUNKER, "\"wild dog\"", "\"wild dogs\"", "did you mean `wild dog`?"],
    [BUNKER, "count = 2", "count = 200", "to 127"],
    [BUNKER, "key = \"Bunker key\"", "skill = \"Lockpick\"", "did you mean `Lockpicking`?"],
    [INDEX, "\"bunker\"]", "\"bunkre\"]", "did you mean `bunker`?"],
    [INDEX, "\"Old pack\"", "\"Old sack\"", "did you mean `Old pack`?"],
    [INDEX, "hour = 8", "hour = 24", "from 0 to 23"],
    [ITEMS, "price = 50", "price = \"50\"", "write 50, without the quotes"],
    [ITEMS, "price = 50", "price = 49.99", "no fractions"],
    [ITEMS, "\"melee\"", "\"weapon\"", "use one of `melee`, `ranged`"],
    [ITEMS, "\"1d8\"", "\"1d8+2\"", "adds nothing"],
    [ITEMS, "armour = 1", "armor = 1", "did you mean `armour`?"],
    [MONSTERS, "\"1d6\"", "\"1d8\"", "six-sided dice"],
    [PEOPLE, "[Cass]", "[Cass]\nweapons = \"Revolver\"", "did you mean `weapon`?"],
    [PEOPLE, "[\"Crowbar\", ", "[\"Crobar\", ", "did you mean `Crowbar`?"],
    [PEOPLE, "weapon = \"Crowbar\"", "weapon = \"Revolver\"", "add it to `items`"],
    [PEOPLE, "[Cass]", "[\"Cassandra Whitlock\"]\n[Cass]", "from 1 to 13 letters"],
    [STORY, "title = \"Water\"", "titel = \"Water\"", "did you mean `title`?"],
];

/// These compile, and the fault shows somewhere else: the last entry names that file.
#[rustfmt::skip]
const IN_DESIGN: &[(Mistake, &str)] = &[
    ([INDEX, ", \"bunker\"]", "]", "add \"bunker\" to `maps`"], TOWN),
    ([BUNKER, "`H`", "```", "draw `H` in its grid"], INDEX),
];

#[rustfmt::skip]
const WORTH_A_WARNING: &[Mistake] = &[
    [TOWN, "windmill =", "windmil =", "did you mean `windmill`?"],
    [TOWN, "[scenery]", "[legend.Q]\ntile = \"sand\"\nsay = \"Hello.\"\n[scenery]", "put it in the grid"],
    [STORY, "[water]", "[rumour]\ntext = \"They say.\"\n[water]", "have a cell `say` it"],
    [ITEMS, "[Bullets]", "[Lantern]\nkind = \"tool\"\n[Bullets]", "put it in some `loot`"],
    [PEOPLE, "[Cass]", "[Dee]\n[Cass]", "add them to the `party`"],
    ["shops.toml", "[\"Trading post\"]", "[Bar]\nsells = []\n[\"Trading post\"]", "give a cell `shop`"],
    ["walkthrough.keys", "LEFT*12 UP", "LEFT*12", "it ends here, at [13, 9] of Tin Cup"],
];

fn told(source: &Scratch, arguments: &str) -> Outcome {
    let outcome = source.run(arguments);
    println!("{}{}", outcome.errors, outcome.out);
    Outcome { errors: outcome.errors.replace('\\', "/"), ..outcome }
}

fn assert_told_once_at_its_line(mistakes: &[Mistake], arguments: &str, count: &str) {
    let mut faults = Vec::new();
    for &[file, old, new, words] in mistakes {
        let source = new_game();
        let text = source.read(file);
        let first_line = text[..text.find(old).expect(old)].split('\n').count();
        let outcome = told(source.edit(file, old, new), arguments);
        // Text that is never closed is marked where it opens.
        let lines = if words.contains("after its last") { 1 } else { first_line }
            ..=first_line + new.lines().count();
        let is_at_line =
            lines.into_iter().any(|line| outcome.errors.contains(&format!("{file}:{line}:")));
        let says = |words: &str| outcome.errors.contains(&words.replace('\\', "/"));
        if !(outcome.code == Some(1) && is_at_line && says(words) && says(count)) {
            faults.push(format!("{new:?} should give {words:?}, and gave:\n{}", outcome.errors));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn slips_of_typing() {
    assert_told_once_at_its_line(IN_TYPING, "check", ": 1 error, no warnings");
}

#[test]
fn slips_of_meaning() {
    assert_told_once_at_its_line(IN_MEANING, "check", ": 1 error, no warnings");
}

#[test]
fn slips_that_only_earn_a_warning() {
    assert_told_once_at_its_line(WORTH_A_WARNING, "check --strict", ": no errors, 1 warning.");
}

#[test]
fn slips_that_show_in_another_file() {
    for &([file, old, new, words], shown_in) in IN_DESIGN {
        let outcome = told(new_game().edit(file, old, new), "check");
        outcome.assert_fails(1, words);
        assert_says(&outcome.errors, &format!("{shown_in}:"));
    }
}

#[test]
fn many_are_told_in_one_run_even_in_one_broken_file() {
    let source = new_game();
    source
        .edit(TOWN, "name = \"Pump\"", "name = “Pump”")
        .edit(TOWN, "^.T.###", "^.T###")
        .edit(TOWN, "{ price = 10 }", "{ price = 10")
        .edit(TOWN, "\"Cass\", stands", "\"Cas\", stands")
        .edit(ITEMS, "[\"Bunker key\"]", "[Bunker key]")
        .edit(MONSTERS, "rating", "ratting")
        .edit("walkthrough.keys", "LEFT*15", "LFET*15")
        .write("shops.toml", b"# Caf\xE9\n\"Trading post\".sells = []");
    told(&source, "check").assert_fails(1, "8 errors");
}
