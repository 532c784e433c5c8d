//! Pictures that are painted from words, skylines, faces on paragraphs, airs and rising water.

use crate::small_game;
use crate::support::*;
use dryfork_core::{Game, Start};
use dryfork_render::art_set::{ArtSet, Role};
use dryfork_render::canvas::Frame;
use dryfork_render::world::{Shot, WorldView};

fn with_art(art: &str) -> Scratch {
    let source = small_game("...W", "");
    source.write("art.toml", art);
    source
}

fn title(words: &str) -> Frame {
    let art = ArtSet::try_of(&with_art(&format!("title.paint = [{words}]")).world()).unwrap();
    art.get(Role::Title, "", "").unwrap().show(&art.colours(), 0, 0.0)
}

#[test]
fn every_word_of_a_painting_is_in_the_manual_and_shows() {
    let manual = ["docs/own-art.md", "docs/art.md"].map(|it| std::fs::read_to_string(it).unwrap());
    let paint = |word| {
        let layers = [dryfork_worlds::Layer { word, across: 40, near: 70 }];
        dryfork_worlds::painting(&layers, [160, 90])
    };
    let bare = dryfork_worlds::painting(&[], [160, 90]);
    for word in dryfork_worlds::painting_words() {
        assert!(manual.concat().contains(&format!("`{word}`")), "{word}");
        // The first three are signs over shops, and the last is there already.
        assert!(
            ["guns", "food", "clothes", "plain"].contains(&word) || paint(word) != bare,
            "{word}"
        );
    }
}

#[test]
fn a_later_word_stands_in_front_whatever_its_letter_case() {
    let tree = title("'Blossom 50 60'");
    assert!(title("'blossom 50 60', 'flood'") != title("'flood', 'blossom 50 60'"));
    assert!(title("'blossom 50 60'") == tree && title("'blossom 20 60'") != tree);
}

#[test]
fn a_mistake_in_a_painting_or_an_air_is_pointed_at() {
    for (art, words) in [
        ("title.paint = ['dusk', 'damm']", "\"damm\" cannot be painted here"),
        ("title.paint = ['dam 50 101']", "from 0 to 100"),
        ("title.paint = ['dam left']", "from 0 to 100"),
        ("title = { paint = ['dam'], file = 'a.png' }", "file"),
        ("air.Nowhere = 'wind'", "Nowhere"),
    ] {
        let outcome = with_art(art).run("check");
        assert_eq!(outcome.code, Some(1), "{art}");
        assert_says(&outcome.errors, words);
        assert_says(&outcome.errors, "art.toml:1:");
    }
}

#[test]
fn a_paragraph_has_the_face_of_a_person_or_of_some_words() {
    let world = world("scenario/high-water");
    let art = ArtSet::try_of(&world).unwrap();
    let moth = art.sitters.iter().find(|it| it.name == "Moth").unwrap();
    assert_says(&moth.look, "sand hood");
    assert_says(&world.paragraph(moth.paragraph).unwrap().text, "post office");
    let art = ArtSet::try_of(&crate::support::world(EDITION)).unwrap();
    assert!(art.sitters.iter().any(|it| it.name == "gunsmith" && it.look.contains("goggles")));
}

#[test]
fn the_water_rises_and_the_rain_comes_as_the_deadline_nears() {
    let mut game = Game::new(
        world("assets-generated/scenarios/high-water.pack"),
        Start { seed: 1, create: false },
    );
    let mut view = WorldView::new();
    let days = [(); 3].map(|()| {
        (0..4).for_each(|_| _ = game.press("R".parse().unwrap()));
        let mut frame = Frame::new(320, 180);
        view.draw(
            &mut frame,
            &game,
            &Shot { centre: [15.0, 21.0], still: true, ..Shot::default() },
        );
        let is_water = |&&[red, green, blue, _]: &&[u8; 4]| blue / 2 > red && green > 70;
        let seen =
            (frame.pixels().iter().filter(is_water).count(), dryfork_render::is_raining(&game));
        (0..20).for_each(|_| _ = game.press("R".parse().unwrap()));
        seen
    });
    assert_eq!(days.map(|day| day.1), [false, true, true]);
    assert!(days[0].0 + 500 < days[1].0 && days[1].0 + 500 < days[2].0, "{days:?}");
}

#[test]
fn inspect_knows_every_file_that_the_compiler_writes() {
    for source in ["tests/samples/art-1", "tests/samples/story-2", "examples/proving-ground"] {
        for (name, _) in world(source).files().iter() {
            assert!(dryfork_inspect::names::known(name).is_some(), "{name}");
        }
    }
}
