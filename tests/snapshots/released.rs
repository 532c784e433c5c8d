//! Both adventures as version 0.1.0 wrote and read them. These samples must never be made again.

use std::fs::File;
use std::path::PathBuf;

use flate2::read::GzDecoder;

use crate::support::{Scratch, assert_says, walkthrough, world};
use crate::transcripts::transcript;

pub(crate) const ADVENTURES: [&str; 2] = ["dry-fork", "high-water"];

pub(crate) fn pack(adventure: &str) -> PathBuf {
    format!("tests/samples/release-0.1.0/{adventure}.pack").into()
}

/// A folder with `source/` and `compiled/` in it.
fn unpacked(adventure: &str) -> Scratch {
    let (folder, archive) = (Scratch::new(), pack(adventure).with_extension("tar.gz"));
    tar::Archive::new(GzDecoder::new(File::open(archive).unwrap())).unpack(folder.path()).unwrap();
    folder
}

#[test]
fn a_released_source_and_its_compiled_files_play_as_the_pack_does() {
    for adventure in ADVENTURES {
        let (released, folder) = (world(pack(adventure)), unpacked(adventure));
        let expected = transcript(&released, &walkthrough(&released));
        for form in ["source", "compiled"] {
            let world = world(folder.join(form));
            assert_eq!(world.id(), released.id(), "the {form} of {adventure}");
            assert!(
                transcript(&world, &walkthrough(&world)) == expected,
                "the {form} of {adventure}"
            );
            assert_says(folder.run(&format!("check {form}")).last_line(), "its walkthrough wins");
        }
    }
}
