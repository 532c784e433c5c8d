//! The games that a new author starts from: a small one to change, and a bare one.

use dryfork_compiler::SOURCE_INDEX;
use dryfork_worlds::World;

use crate::toml_file::quoted;

macro_rules! starter {
    ($folder:literal: $($name:literal),*) => { [$(($name, include_str!(concat!("../", $folder, "/", $name)))),*] };
}

/// Each file's name and text.
type Texts = Vec<(&'static str, String)>;

const BARE: [(&str, &str); 5] =
    starter!["bare": "scenario.toml", "maps/home.toml", "story.toml", "items.toml", "people.toml"];

const SMALL: [(&str, &str); 9] = starter![
    "starter":
    "scenario.toml",
    "maps/town.toml",
    "maps/bunker.toml",
    "story.toml",
    "items.toml",
    "shops.toml",
    "monsters.toml",
    "people.toml",
    "walkthrough.keys"
];

/// What the files call the game, where its own id and title will go.
pub const ID: &str = "my-game";
const TITLE: &str = "My Game";

const ROCK_BORDER: &str = "border = \"mesa rock\"";

/// In a world, or else in the desert.
pub fn small(world: Option<&World>) -> Texts {
    set_in(world, &SMALL)
}

pub fn bare(world: Option<&World>) -> Texts {
    set_in(world, &BARE)
}

fn set_in(world: Option<&World>, files: &[(&'static str, &str)]) -> Texts {
    let mut files: Vec<_> = files.iter().map(|&(name, text)| (name, text.to_owned())).collect();
    let Some(world) = world else { return files };
    let ([landmark, shelter], theme) = match world.name() {
        "snow" => (["headframe", "snowman"], "frost"),
        "forest" => (["oak", "cabin"], "grove"),
        "marsh" => (["willow", "nets"], "grove"),
        "coast" => (["lighthouse", "nets"], "frost"),
        "city" => (["ruin", "wreck"], "terminal"),
        "cave" => (["timbers", "minecart"], "terminal"),
        _ => (["clock", "bed"], "field kit"),
    };
    let swaps = [
        ("\"salt, spring\"", format!("\"{}, town\"", world.name())),
        ("look = \"desert\"", format!("look = \"{}\"", world.name())),
        ("windmill =", format!("{landmark} =")),
        ("tent =", format!("{shelter} =")),
        ("wild dog", world.creatures[0].into()),
        ("\"hound\"", format!("\"{}\"", world.creatures[0])),
        ("DOGS", "KEEP OUT".into()),
        ("Somebody's pet, three generations back.", "It was here first.".into()),
    ];
    for (_, text) in &mut files {
        *text = swaps.iter().fold(std::mem::take(text), |text, (old, new)| text.replace(old, new));
        if world.name() == "coast" && text.contains(ROCK_BORDER) {
            *text = as_island(text);
        }
    }
    let art = format!(
        "# Your own pictures, colours and music go here. `dryfork catalogue` shows ours.\ntheme = \"{theme}\"\nlettering = \"book\"\n"
    );
    [files, vec![("art.toml", art)]].concat()
}

/// A map that has rock round it, with the sea in its place.
fn as_island(map: &str) -> String {
    let flooded = |line: &str| match line.starts_with('^') {
        true => line.replace('^', "~"),
        false => line.replace(ROCK_BORDER, "border = \"deep water\""),
    };
    map.split_inclusive('\n').map(flooded).collect()
}

/// One of those, as a game of this id and title.
pub fn named(mut files: Texts, id: &str, title: &str) -> Texts {
    for (_, text) in files.iter_mut().filter(|(name, _)| *name == SOURCE_INDEX) {
        *text =
            text.replacen(&quoted(TITLE), &quoted(title), 1).replacen(&quoted(ID), &quoted(id), 1);
    }
    files
}
