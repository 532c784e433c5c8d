//! Prose that the 1988 string tables cannot spell.

use crate::new_game;
use dryfork_core::{Session, Start};
use unicode_width::UnicodeWidthStr;

#[test]
fn any_language_comes_through_whole_and_the_frame_keeps_its_columns() {
    let sign = "Осторожно, собаки. Cafe\u{301} fermé. ".to_owned() + &"砂漠の水".repeat(15);
    let source = new_game();
    source
        .edit("maps/town.toml", "The sign says BUNKER. Under that, in chalk: DOGS.", &sign)
        .edit("people.toml", "[Ada]", "[\"砂子\"]")
        .edit("scenario.toml", "\"Ada\"", "\"砂子\"");
    let compiled = crate::support::Scratch::compiled(source.path());
    let mut session = Session::new(compiled.world(), Start { seed: 1, create: false });
    crate::support::script("UP RIGHT*7").play(&mut session, |_| {}).unwrap();
    assert_eq!(session.messages().last().unwrap().text, sign);

    let frame = session.text_frame();
    assert_eq!(frame.split('\n').map(str::width).collect::<Vec<_>>(), [80; 24], "{frame}");
    assert_eq!(frame.matches('漠').count(), 15);
    let column_of_health = |name| {
        let row = frame.lines().find(|row| row.contains(name)).unwrap();
        row[..row.rfind('/').unwrap()].width()
    };
    assert_eq!(column_of_health("砂子"), column_of_health("Boone"));
}
