//! What the compiler says of a mistake. Each case in `tests/diagnostics/*.toml` edits the game that
//! `dryfork new` writes. It is compiled in memory, and checked.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use dryfork_compiler::{Report, Severity, Walkthrough};
use serde::Deserialize;
use serde_json::json;

use crate::support::contents;
use crate::{assert_expected, inputs};

const FOLDER: &str = "tests/diagnostics";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cases {
    cases: Vec<Vec<Edit>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Edit {
    /// A file, the first of some text in it, and what takes its place.
    Replace(String, String, String),
    /// A file and all of its text.
    Write(String, String),
    Remove([String; 1]),
}

/// Makes the edits, and says what they were and what came of them.
fn run(case: &[Edit], text: &mut String) -> std::fmt::Result {
    let starter = contents(Path::new("engine/editor/starter")).into_iter();
    let mut files: BTreeMap<_, _> =
        starter.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect();
    for edit in case {
        match edit {
            Edit::Replace(name, old, new) => {
                assert!(files[name].contains(old), "{name} has no {old:?}");
                files.insert(name.clone(), files[name].replacen(old, new, 1));
                writeln!(text, "# {name}: {old:?} becomes {new:?}")?;
            }
            Edit::Write(name, new) => {
                files.insert(name.clone(), new.clone());
                writeln!(text, "# {name} is {new:?}")?;
            }
            Edit::Remove([name]) => {
                files.remove(name).expect(name);
                writeln!(text, "# {name} is removed")?;
            }
        }
    }
    let compiled = dryfork_compiler::compile(&files.into_iter().collect(), Walkthrough::Checked);
    let report = compiled.map_or_else(Report::of_errors, |compiled| compiled.check());
    assert!(!report.problems.is_empty(), "the last case has no problem:\n{text}");
    for problem in report.problems {
        let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
        let code = json!(problem.code);
        let place = problem.span().map(|span| format!(":{}:{}", span.line, span.column));
        let (file, place) = (problem.file().unwrap_or("(no file)"), place.unwrap_or_default());
        writeln!(
            text,
            "{severity}[{}] {file}{place}: {}",
            code.as_str().unwrap(),
            problem.message
        )?;
        for line in problem.fix().unwrap_or_default().lines() {
            writeln!(text, "    {line}")?;
        }
    }
    writeln!(text)
}

#[test]
fn every_case_gives_its_diagnostics_and_the_manual_lists_their_codes() {
    let mut codes = BTreeSet::new();
    for path in inputs(FOLDER, "toml") {
        let Cases { cases } = toml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        let mut text = String::new();
        for case in cases {
            run(&case, &mut text).unwrap();
        }
        assert_expected(&path, &text);
        let headings =
            text.lines().filter(|line| line.starts_with("error[") || line.starts_with("warning["));
        codes.extend(headings.filter_map(|line| line.split(['[', ']']).nth(1)).map(str::to_owned));
    }
    let manual = fs::read_to_string("docs/checking.md").unwrap();
    let table = manual.split("### Codes").nth(1).unwrap().split("\n#").next().unwrap();
    let listed = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    assert_eq!(codes, listed.map(str::to_owned).collect());
}
