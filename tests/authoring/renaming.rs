//! Renaming a thing in the studio renames every use of it.

use dryfork_compiler::compile_draft;
use dryfork_editor::uses::{self, Kind};
use dryfork_editor::{Files, Project};
use serde_json::json;

use crate::support::*;
use crate::{edit, files_of};

/// How many warnings there are, and the kind of each event of the walkthrough.
fn play(files: &Files) -> (usize, Vec<serde_json::Value>) {
    let compiled = compile_draft(&files.sources(), None)
        .unwrap_or_else(|errors| panic!("{}", errors[0].render("".as_ref())));
    let events = log(&compiled.world, &walkthrough(&compiled.world));
    (compiled.warnings.len(), events.into_iter().map(|event| event["type"].clone()).collect())
}

/// Of the things that are named in the same set of fields, one stands for all.
#[test]
fn whatever_our_scenarios_name_can_be_renamed_and_they_play_the_same() {
    let folders = [
        "scenario/dry-fork",
        "scenario/high-water",
        "tests/samples/story-2",
        "tests/samples/art-1",
    ];
    for files in folders.map(files_of) {
        let (all, mut project, mut fields) =
            (uses::all(&files), Project::new(files.clone()), Vec::new());
        let things = all.iter().filter(|it| it.defines && it.kind != Kind::Counter);
        for (number, thing) in things.enumerate() {
            let known = fields.len();
            for it in all.iter().filter(|it| it.name.eq_ignore_ascii_case(&thing.name)) {
                let field = (thing.kind, it.field.clone(), it.file.ends_with(".yarn"));
                fields.extend((!fields.contains(&field)).then_some(field));
            }
            if fields.len() > known {
                let to = format!("É {number}");
                let renaming = json!({ "kind": thing.kind, "within": thing.within, "from": thing.name, "to": to });
                edit(&mut project, json!({ "rename": renaming })).unwrap();
            }
        }
        assert_ne!(project.files(), &files);
        assert_eq!(play(project.files()), play(&files));
    }
}

#[test]
fn a_rename_leaves_prose_and_comments_and_refuses_a_name_that_is_taken() {
    let mut project = Project::new(files_of("engine/editor/starter"));
    let before = project.files().clone();
    let rename = |to| json!({ "rename": { "kind": "person", "from": "Cass", "to": to } });
    assert_says(&edit(&mut project, rename("ada")).unwrap_err(), "called \"ada\" already");
    edit(&mut project, rename("Old Meg")).unwrap();
    let changed = |file, old, new| {
        before.text(file).unwrap().replace(old, new) == project.files().text(file).unwrap()
    };
    assert!(
        changed("people.toml", "[Cass]", "[\"Old Meg\"]")
            && changed("maps/town.toml", "\"Cass\"", "\"Old Meg\"")
    );
    assert_eq!(project.files().changes_since(&before).len(), 2);
}

#[test]
fn a_thing_that_is_thrown_away_leaves_each_list_that_had_it() {
    let mut project = Project::new(files_of("engine/editor/starter"));
    edit(&mut project, json!({ "discard": { "kind": "item", "name": "Crowbar" } })).unwrap();
    assert!(
        project
            .files()
            .iter()
            .all(|(_, bytes)| !String::from_utf8_lossy(bytes).contains("Crowbar"))
    );
    assert!(compile_draft(&project.files().sources(), None).is_ok());
}
