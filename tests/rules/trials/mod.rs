//! One trial for each parser: it takes any bytes, and must neither panic nor break an invariant.
//! The tests run them on seeded damage, and `fuzz/` runs the same code under libFuzzer.

mod art;
mod data;
mod project;
mod tiled;

pub(crate) mod games;
pub(crate) mod original;
pub(crate) mod player;
pub(crate) mod sources;
pub(crate) mod worlds;

pub(crate) struct Trial {
    pub(crate) name: &'static str,
    /// Sound inputs, for damage to start from.
    pub(crate) samples: fn() -> Vec<Vec<u8>>,
    /// Gives whether the input was accepted.
    pub(crate) run: fn(&[u8]) -> bool,
}

pub(crate) const TRIALS: [Trial; 17] = [
    Trial { name: "formats", samples: data::format_samples, run: data::format },
    Trial { name: "world", samples: data::world_samples, run: data::world },
    Trial { name: "pack", samples: data::pack_samples, run: data::pack },
    Trial { name: "source", samples: sources::source_samples, run: sources::source },
    Trial { name: "published", samples: sources::published_samples, run: sources::published },
    Trial { name: "script", samples: games::script_samples, run: games::script },
    Trial { name: "save", samples: games::save_samples, run: games::save },
    Trial { name: "link", samples: games::link_samples, run: games::link },
    Trial { name: "scenes", samples: sources::scene_samples, run: sources::scenes },
    Trial { name: "rules", samples: sources::rule_samples, run: sources::rules },
    Trial { name: "conversations", samples: sources::story_samples, run: sources::story },
    Trial { name: "plot", samples: sources::plot_samples, run: sources::plot },
    Trial { name: "tactics", samples: sources::tactics_samples, run: sources::tactics },
    Trial { name: "art", samples: art::samples, run: art::compile_and_draw },
    Trial { name: "tiled", samples: tiled::samples, run: tiled::import },
    Trial { name: "project", samples: project::samples, run: project::open },
    Trial { name: "original", samples: original::samples, run: original::survey },
];

pub(crate) fn named(name: &str) -> &'static Trial {
    TRIALS.iter().find(|trial| trial.name == name).expect("the name of a trial")
}

/// `body` with the checksum that packs, saves and links end in, so that damage gets past it.
pub(crate) fn with_checksum(body: &[u8]) -> Vec<u8> {
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

pub(crate) fn without_checksum(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len() - 4].to_vec()
}

/// Inputs whose first byte says which of several parts the rest stands for.
fn numbered(parts: impl IntoIterator<Item = Vec<u8>>) -> Vec<Vec<u8>> {
    (0..).zip(parts).map(|(number, part)| [vec![number], part].concat()).collect()
}

/// The reverse of [`numbered`].
fn part_of<'a, T>(parts: &'a [T], input: &'a [u8]) -> Option<(&'a T, &'a [u8])> {
    let (&number, bytes) = input.split_first()?;
    Some((&parts[usize::from(number) % parts.len()], bytes))
}

/// Whether something was accepted. A refusal must be fit to print.
fn accepted<T>(result: Result<T, impl ToString>) -> Option<T> {
    let check = |refusal: String| {
        let is_code = |letter: char| letter.is_control() && letter != '\n';
        assert!(!refusal.is_empty() && !refusal.contains(is_code), "{refusal:?}");
    };
    result.map_err(|error| check(error.to_string())).ok()
}
