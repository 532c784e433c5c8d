//! `dryfork pack` and `dryfork completions`. The browser tests open what these write.

use crate::support::*;

#[test]
fn a_pack_plays_as_its_source_does_and_never_replaces_it() {
    let source = Scratch::copy_of(GULCH);
    assert_says(source.run("pack . --out a.pack").last_line(), "into a.pack");
    let log = |path: &str| source.run(&format!("run --scenario {path} --log -")).out;
    assert_says(&log("a.pack"), r#""type":"win""#);
    assert_eq!(log("a.pack"), log("."));

    let before = contents(source.path());
    source.run("pack . --out items.toml").assert_fails(64, "own input");
    source.run("pack a.pack --out a.pack --html").assert_fails(64, "own input");
    source.run("pack . --out a.html").assert_fails(64, "Add --html");
    source.run("pack . --out nowhere/a.pack").assert_fails(1, "its folder does not exist");
    source.run("pack maps --out a.pack").assert_fails(3, "no scenario here");
    assert!(contents(source.path()) == before);
}

#[test]
fn a_title_is_text_in_a_page_that_names_no_other_file() {
    let source = Scratch::copy_of(EDITION);
    source.edit("scenario.toml", r#"title = "Dry Fork""#, r#"title = "</title><b>&""#);
    source.run("pack . --out a.html --html").last_line();
    let page = source.read("a.html");
    assert_says(&page, "<title>&lt;/title>&lt;b>&amp;</title>");
    assert!(!page.contains("<h1>Dry Fork"));
    assert!(!page.contains("</title><b>") && !page.contains(r#"href="assets-generated"#));
}

#[test]
fn every_shell_s_completions_know_the_commands() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Outcome::of(&mut program(["completions", shell])).out;
        for word in ["export", "render-frame", "watch"] {
            assert_says(&script, word);
        }
    }
}
