//! Reviews, disputes and addenda.

use super::*;

fn idle(iterations: u32) -> String {
    format!("[limits]\nreview_every = 2\n[stop_after]\niterations = {iterations}")
}

#[test]
fn a_reply_to_a_review_goes_into_the_next_iteration_and_no_other() {
    let site = Site::new(&idle(2), |seen| scripted(seen, &[]));
    assert!(site.build().err.contains("A review is asked for (2 iterations have run)"));
    assert!(site.text("out/reviews/0002.md").contains("FAIL tests/codecs/"));

    let too_long = site.call(&["steer", "out", "reply", &"word ".repeat(301)]);
    assert!(too_long.code == 64 && too_long.err.contains("301 words"));
    assert_eq!(site.call(&["steer", "out", "reply", "Begin with <b>xor</b>."]).code, 0);
    site.configure(&idle(4));
    site.build();
    let told: Vec<_> =
        site.mock.seen().iter().map(|it| briefing(it).contains("Begin with")).collect();
    assert_eq!(told, [false, false, true, false]);
    assert_eq!(site.events("asked_for_review").len(), 2);
    assert!(site.report().contains("Reply: Begin with &lt;b&gt;xor"));
}

#[test]
fn a_dispute_is_shown_at_once_and_an_addendum_withdraws_the_test() {
    fn first_failure(seen: &Seen) -> &str {
        briefing(seen).split("FAIL ").nth(1).unwrap().split(' ').next().unwrap()
    }
    let site = Site::new(&idle(1), |seen| {
        let dispute = json!({ "test": first_failure(seen), "reason": "It is\u{1b}[2J wrong." });
        scripted(seen, &[tool("dispute", dispute)])
    });
    let said = site.build().err;
    let test = first_failure(&site.mock.seen()[0]).to_owned();
    let shown = said.find(&format!("DISPUTE of {test}")).unwrap();
    assert!(shown < said.find("Iteration 1").unwrap() && !said.contains('\u{1b}'));

    assert_eq!(site.call(&["steer", "out", "amend", "src/main.sh", "No."]).code, 64);
    site.call(&["steer", "out", "amend", &test, "You are right."]);
    site.call(&["steer", "out", "amend", "spec/formats.md", "Bytes have 8 bits."]);
    for iterations in [2, 3] {
        site.configure(&idle(iterations));
        site.build();
    }
    let next = site.mock.seen().remove(2);
    assert!(briefing(&next).contains("Bytes have 8 bits.") && first_failure(&next) != test);
    let page = site.text("out/work/spec/formats.md");
    assert!(page.ends_with("Bytes have 8 bits.\n") && page.matches("## Addendum of ").count() == 1);
    let cases: Vec<_> =
        site.events("ended").iter().map(|it| it["seen"]["codecs"][1].as_u64().unwrap()).collect();
    assert_eq!(cases[1..], [cases[0], cases[0] - 1, cases[0] - 1]);
    assert!(site.events("restored").is_empty());
}
