//! `dryfork play`, through a real pseudo-terminal.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use dryfork_core::session::Replay;
use dryfork_core::{Key, Session, Start};
use rustix::process::Signal;
use vt100::Color;

use crate::pty::{Window, command, eventually, play};
use crate::support::*;

const UP: &str = "\x1B[A";
const ESC: &str = "\x1B";
const CTRL_C: &str = "\x03";
const PAGE_DOWN: &str = "\x1B[6~";
const FIRST_SAVE: &str = "saves/dry-fork/game.dryfork";

fn bytes_of(key: Key) -> &'static str {
    match key {
        Key::UP => UP,
        Key::DOWN => "\x1B[B",
        Key::RIGHT => "\x1B[C",
        Key::LEFT => "\x1B[D",
        Key::ESC => ESC,
        Key::ENTER => "\r",
        _ => key.name(),
    }
}

fn kept(home: &Scratch, name: &str) -> Session {
    Session::load(world(EDITION), &fs::read(home.join(name)).unwrap()).unwrap().session
}

fn names(session: &Session) -> String {
    session.keys().iter().map(|key| key.name()).collect::<Vec<_>>().join(" ")
}

fn new_game(home: &Scratch) -> Window {
    let window = Window::open(play(home.path(), "--new"));
    window.expect("Steps 0");
    window
}

#[test]
fn the_game_is_won_from_the_title() {
    let (home, world) = (Scratch::new(), world(EDITION));
    let walked = Replay::of(world.clone(), &walkthrough(&world)).unwrap().session;
    let mut window = Window::open(play(home.path(), ""));
    window.expect("New game").send("n").expect("Steps 0");
    for &key in walked.keys() {
        window.send(bytes_of(key));
    }
    window.expect("The game is won at step 358").send("q");
    assert!(window.end().success());
    window.expect(WIN);
    assert!(kept(&home, FIRST_SAVE).game() == walked.game());
}

#[test]
fn a_game_is_continued_in_the_middle_of_a_menu_and_a_new_one_replaces_nothing() {
    let home = Scratch::new();
    let mut first = new_game(&home);
    first.send(UP).send("2e").expect("Equip what?").send(CTRL_C);
    assert!(first.end().success());

    let mut second = Window::open(play(home.path(), ""));
    second.expect("1) Saltwell, day 1").send("c").expect("Equip what?").send(CTRL_C);
    second.end();
    let mut third = new_game(&home);
    third.send("rq");
    third.end();
    assert_eq!(names(&kept(&home, FIRST_SAVE)), "UP C 2 E");
    assert_eq!(names(&kept(&home, "saves/dry-fork/game-2.dryfork")), "R");
}

#[test]
fn two_windows_on_one_game_do_not_write_over_each_other() {
    let home = Scratch::new();
    let mut one = Window::open(play(home.path(), "--save mine.sav"));
    one.expect("New game").send("n").send(UP).expect("Steps 1");
    let mut other = Window::open(play(home.path(), "--save mine.sav"));
    other.expect("Steps 1").send("rq");
    other.end();
    one.send(UP).send("q");
    one.end();
    one.expect("saved in mine-2.sav");
    assert_eq!(names(&kept(&home, "mine.sav")), "UP R");
    assert_eq!(names(&kept(&home, "mine-2.sav")), "UP UP");
}

#[test]
fn the_six_words_are_on_keys() {
    let home = Scratch::new();
    let mut window = new_game(&home);
    window.send("1").expect("G Give").send("naea").send("ga2").send("pb").send("o2").send(CTRL_C);
    window.end();
    assert_eq!(names(&kept(&home, FIRST_SAVE)), "C 1 UNEQUIP a E a GIVE a 2 DROP b ORDER 2");

    let window = Window::open(play(home.path(), ""));
    window.expect("Make a party").send("pq?jX\x7F").expect("letters: q?j_");

    let world = world(EDITION);
    let walked = Replay::of(world.clone(), &walkthrough(&world)).unwrap().session;
    let sheets = (0..walked.keys().len()).map(|count| {
        let mut session = walked.after(count);
        script("C 1").play(&mut session, |_| {}).unwrap();
        session
    });
    let can_reload = |at: &Session| at.game().choices().iter().any(|it| it.key == Key::RELOAD);
    home.write("low.sav", sheets.into_iter().find(can_reload).unwrap().save());
    let mut window = Window::open(play(home.path(), "--save low.sav"));
    window.expect("R Reload").send("r").send(CTRL_C);
    window.end();
    assert!(names(&kept(&home, "low.sav")).ends_with(" RELOAD"));
}

#[test]
fn the_journal_the_help_and_the_frame_are_a_key_away() {
    let (home, world) = (Scratch::new(), world(EDITION));
    let fresh = Session::new(world.clone(), Start { seed: 1, create: false });
    let window = new_game(&home);
    window.expect("Next: ").send("j").expect("Journal ─");
    window.expect(&world.paragraph(fresh.journal()[0]).unwrap().heading());
    window.send("\r?").expect("Help ─").send("\rv").resize(80, 30);
    for row in fresh.text_frame().lines() {
        window.expect(row.trim_end());
    }
}

#[test]
fn a_defeat_can_be_taken_back() {
    let (home, world) = (Scratch::new(), world(EDITION));
    let walked = Replay::of(world.clone(), &walkthrough(&world)).unwrap().session;
    let mut fights = (0..).map(|count| walked.after(count));
    let mut lost = fights.find(|session| session.game().combat().is_some()).unwrap();
    let steps = lost.game().steps();
    script("W until mode:gameover max 9000").play(&mut lost, |_| {}).unwrap();
    home.write("lost.sav", lost.save());
    let window = Window::open(play(home.path(), "--save lost.sav"));
    window.expect("B Go back").send("b").expect(&format!("Steps {}  map", steps - 1));
}

#[test]
fn colour_is_left_out_on_request() {
    let is_coloured = |window: &Window| {
        let screen = window.expect("Q Quit").screen();
        let mut cells = (0..24 * 80).filter_map(|index| screen.cell(index / 80, index % 80));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [Color::Default; 2])
    };
    let home = Scratch::new();
    assert!(is_coloured(&new_game(&home)));
    assert!(!is_coloured(&Window::open(play(home.path(), "--new").env("NO_COLOR", "1"))));
}

#[test]
fn it_plays_on_through_every_size_of_window() {
    let home = Scratch::new();
    let window = new_game(&home);
    window.resize(20, 5).expect("Too small").resize(1, 1).resize(200, 60).expect("━━━");
    window.resize(40, 12).expect("@").send(UP).expect("(15,19)");
    window.send("1").expect("PgDn More").send(&PAGE_DOWN.repeat(9)).expect("(on)");
}

#[test]
fn wide_and_combining_letters_keep_the_columns_straight_and_codes_stay_out() {
    let home = Scratch::new();
    let source = Scratch::copy_of(EDITION);
    for (old, new) in [("Hessa Brand", "井戸守"), ("Tobin Ash", "Zoe\u{308}")] {
        source.edit("scenario.toml", old, new).edit("people.toml", old, new);
    }
    // The compiler refuses such codes, so they go into what it wrote.
    source.run("compile . --out data").last_line();
    source.edit("data/DRYFORK.JSON", "Call at", "\\u001B[2J\\u009B1m");
    std::fs::remove_file(source.join("data/DRYFORK.SUM")).unwrap();
    let window = Window::open(play(home.path(), "--new --scenario").arg(source.join("data")));
    let screen = window.expect("Next: [2J1m").expect("Zoe\u{308}").screen();
    let is_slash = |row, column| screen.cell(row, column).unwrap().contents() == "/";
    let health_columns = [2, 3, 4].map(|row| (50..80).find(|&column| is_slash(row, column)));
    assert_eq!(health_columns, [Some(health_columns[2].unwrap()); 3]);
    window.expect("井戸守");
}

#[test]
fn a_signal_saves_the_game_and_gives_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Scratch::new();
        let mut window = new_game(&home);
        window.send(UP).expect("Steps 1").signal(signal);
        assert_eq!(window.end().signal(), Some(signal.as_raw()));
        assert_eq!(kept(&home, FIRST_SAVE).game().steps(), 1);
    }
}

#[test]
fn ctrl_z_goes_to_the_shell_and_comes_back() {
    let home = Scratch::new();
    let window = new_game(&home);
    window.send("\x1A").expect_given_back();
    // Until it has stopped, there is nothing to continue.
    eventually(|| {
        window.signal(Signal::CONT);
        window.screen().alternate_screen().then_some(()).ok_or("it did not come back".into())
    });
    window.send(UP).expect("Steps 1");
}

/// The program has no way to panic on purpose, so this test runs itself as one that does.
#[test]
fn a_panic_gives_the_terminal_back_with_its_message() {
    struct Rotten;
    impl dryfork_terminal::Shelf for Rotten {
        fn games(&mut self) -> Vec<Result<Session, String>> {
            Vec::new()
        }
        fn choose(&mut self, _: Option<usize>) {
            panic!("the shelf gave way")
        }
        fn keep(&mut self, _: &Session) -> Result<(), String> {
            Ok(())
        }
    }
    if std::env::var_os("IS_IN_WINDOW").is_some() {
        dryfork_terminal::play(world(GULCH), None, &mut Rotten).unwrap();
        return;
    }
    let this_test = command(std::env::current_exe().unwrap()).args(["a_panic", "--nocapture"]);
    let mut window = Window::open(this_test.env("IS_IN_WINDOW", "1").env("RUST_BACKTRACE", "0"));
    window.expect("New game").send("n");
    assert!(!window.end().success());
    window.expect("the shelf gave way");
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_goes_on() {
    let home = Scratch::new();
    home.write("saves", "a file, where the folder should be");
    let mut window = new_game(&home);
    window.send(UP).expect("The game is not saved").send(UP).expect("Steps 2").send("q");
    assert_eq!(window.end().code(), Some(1));
}

#[test]
fn a_bad_save_is_left_alone_and_a_pipe_is_no_terminal() {
    let home = Scratch::new();
    home.write("notes.txt", "mine").write(FIRST_SAVE, "DRYFSAVE");
    home.run("play --save notes.txt").assert_fails(3, "notes.txt: this is not a saved");
    home.run("play --new --save notes.txt").assert_fails(64, "would write over notes.txt");
    home.run("play --save new.sav").assert_fails(1, "needs a terminal");
    let mut window = Window::open(play(home.path(), ""));
    window.expect("cannot be opened").send("1").expect("cut short").send("\rnrq");
    window.end();
    assert_eq!([home.read("notes.txt"), home.read(FIRST_SAVE)], ["mine", "DRYFSAVE"]);
}
