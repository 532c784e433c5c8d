use super::*;

fn batch(folder: &Path, files: &[(&str, &str)]) -> Batch {
    let batch = Batch::new(folder, "extract").unwrap().pruning();
    for (name, text) in files.iter() {
        batch.add(name, text.as_bytes()).unwrap();
    }
    batch
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let names: BTreeSet<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.into_iter().collect()
}

/// Leaves the folder as a kill would after some moves. Gives false if there are not so many.
fn kill(batch: Batch, after: usize) -> bool {
    let moves = batch.plan().unwrap();
    move_all(&moves[..after.min(moves.len())]).unwrap();
    let left = batch.folder.join(format!(".dryfork-{after:06}.part"));
    fs::rename(batch.temp_folder.path(), left).unwrap();
    after <= moves.len()
}

#[test]
fn a_kill_after_any_move_is_mended_by_the_next_run_even_with_other_files() {
    for after in 0.. {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        batch(folder, &[("a", "1"), ("in/old/b", "1"), ("c", "1")]).finish().unwrap();
        fs::write(folder.join("mine"), "mine").unwrap();
        if !kill(batch(folder, &[("a", "2"), ("c", "2"), ("in/d", "2")]), after) {
            assert_eq!(after, 9);
            return;
        }
        kill(batch(folder, &[("a", "3"), ("c", "3")]), (after + 2) % 9);
        batch(folder, &[("a", "4"), ("c", "4"), ("in/e", "4")]).finish().unwrap();
        assert_eq!(names(folder), [".dryfork.extract", "a", "c", "in", "mine"]);
        assert_eq!(names(&folder.join("in")), ["e"]);
        assert_eq!(fs::read(folder.join("c")).unwrap(), b"4");
    }
}

#[test]
fn a_file_that_is_edited_after_a_kill_is_still_kept() {
    let folder = tempfile::tempdir().unwrap();
    kill(batch(folder.path(), &[("a", "1"), ("b", "1")]), 1);
    fs::write(folder.path().join("a"), "mine").unwrap();
    assert!(batch(folder.path(), &[("a", "1"), ("b", "1")]).finish().is_err());
    assert_eq!(fs::read(folder.path().join("a")).unwrap(), b"mine");
}

#[test]
fn a_ledger_of_the_first_version_is_read_and_cannot_point_outside() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = &scratch.path().join("out");
    fs::create_dir(folder).unwrap();
    for name in ["../outside", "a b", "kept"] {
        fs::write(folder.join(name), "1").unwrap();
    }
    let write = |ledger: &str| {
        fs::write(folder.join(".dryfork.extract"), ledger).unwrap();
        batch(folder, &[("a b", "2")]).finish()
    };
    assert!(write("dryfork files 1\n83dcefb7 1 a b\n83dcefb7 1 ../outside\n").is_err());
    assert!(write("dryfork files 2\n83dcefb7 1 a b\n").is_err());
    write("dryfork files 1\r\n83dcefb7 1 a b\r\n83dcefb7 1 kept\r\n").unwrap();
    assert_eq!(names(folder), [".dryfork.extract", "a b", "kept"]);
    assert_eq!(names(scratch.path()), ["out", "outside"]);
    let ledger = fs::read_to_string(folder.join(".dryfork.extract")).unwrap();
    assert_eq!(ledger, "dryfork files 1\n1ad5be0d 1 a b\n83dcefb7 1 kept\n");
}

#[test]
fn a_failed_move_undoes_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("old"), "kept").unwrap();
    assert!(move_all(&[(path("old"), path("aside")), (path("missing"), path("old"))]).is_err());
    assert_eq!(fs::read_to_string(path("old")).unwrap(), "kept");
    assert!(!path("aside").exists());
}
