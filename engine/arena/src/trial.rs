//! Every parser of the arena, on any bytes: none may panic. The test below feeds it seeded damage,
//! and `fuzz/` runs the same code under libFuzzer.

use std::path::Path;
use std::sync::LazyLock;

use crate::benchmark::chat::Exchange;
use crate::benchmark::config::{Config, Job};
use crate::benchmark::episode::{Episode, Next};
use crate::benchmark::record::{Entry, Line, Start};
use crate::benchmark::{answer, contract, formats, replay::replay};
use crate::digest::{Digest, json};
use crate::files::parse_toml;
use crate::play::catalogue::{self, Catalogue, Sources};
use crate::play::host::{Host, Options};
use crate::play::serve;

const CONFIG: &str = include_str!("../../../arena/example.toml");

const REQUESTS: &str = r#"{"op":"reset","seed":1}
{"op":"step","key":"UP"}
{"op":"snapshot"}
{"op":"restore","snapshot":"1.AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"}
"#;

const COMPLETION: &str = r#"{"choices":[{"message":{"content":"<think>é</think>**KEY:** UP\n{\"key\":\"a\"}"},
"finish_reason":"stop"}],"usage":{"prompt_tokens":9,"completion_tokens":2,"total_tokens":11}}"#;

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::open(&Sources::default()).expect("the built-in tasks"));

static JOB: LazyLock<Job> = LazyLock::new(|| job(CONFIG.as_bytes()).expect("the example"));

fn job(bytes: &[u8]) -> Option<Job> {
    parse_toml::<Config>(Path::new(""), bytes).ok()?.into_job(&CATALOGUE, formats::FORMAT).ok()
}

fn completion(bytes: &[u8]) -> Option<crate::benchmark::reply::Reply> {
    answer::interpret(&ureq::http::Response::new(bytes.to_vec()), 0, &str::to_owned).ok()
}

fn record() -> Vec<u8> {
    let row = JOB.plan.rows().next().expect("a row");
    let mut episode = Episode::begin(row).expect("an episode");
    let mut entries = vec![Entry::Start(Start::of(row))];
    while let (Next::Ask(request), ..4) = (episode.next(), entries.len()) {
        let answer = Ok(completion(COMPLETION.as_bytes()).expect("a reply"));
        entries.push(episode.take(request, Exchange { milliseconds: 7, answer }));
    }
    let (mut chain, mut bytes) = (Digest::default(), Vec::new());
    for entry in entries {
        let line = Line::after(chain, entry);
        chain = line.chain;
        bytes.extend(json(&line).into_iter().chain(*b"\n"));
    }
    bytes
}

/// Sound inputs. The first byte of each says which parser it is for.
pub fn samples() -> Vec<Vec<u8>> {
    let texts = [REQUESTS, CONFIG, catalogue::TASKS, COMPLETION].map(Vec::from);
    let all = (0..).zip(texts.into_iter().chain([record()]));
    all.map(|(parser, bytes)| [vec![parser], bytes].concat()).collect()
}

/// Gives whether the input was accepted.
pub fn run(input: &[u8]) -> bool {
    let Some((parser, bytes)) = input.split_first() else { return false };
    match parser % 5 {
        0 => {
            let (mut host, mut answers) =
                (Host::open(Options::default()).expect("a host"), Vec::new());
            serve::answer_all(&mut host, bytes, &mut answers).expect("a vector has room");
            let lines = |text: &[u8]| text.split_inclusive(|&byte| byte == b'\n').count();
            assert_eq!(lines(&answers), lines(bytes), "one answer to each line");
            answers.starts_with(br#"{"observation""#)
        }
        1 => job(bytes).is_some(),
        2 => parse_toml(Path::new(""), bytes).is_ok_and(|file| {
            Catalogue::of(file, &catalogue::built_in_worlds().expect("the scenarios")).is_ok()
        }),
        3 => completion(bytes).is_some_and(|reply| contract::key_in(&reply).is_ok()),
        _ => replay(JOB.plan.rows().next().expect("a row"), bytes, |_| {}).is_ok(),
    }
}

#[test]
fn seeded_damage_is_survived() {
    use rand_pcg::rand_core::{Rng, SeedableRng};

    let mut random = rand_pcg::Pcg32::seed_from_u64(7);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for sample in samples() {
        assert!(run(&sample), "sample {}", sample[0]);
        let mut refused = 0;
        for _ in 0..150 {
            let (mut input, at) = (sample.clone(), 1 + below(sample.len() - 1));
            match below(4) {
                0 => input.truncate(at),
                1 => input[at] = below(256) as u8,
                2 => input[at] = sample[below(sample.len())],
                _ => drop(input.drain(at..input.len().min(at + below(20)))),
            }
            refused += usize::from(!run(&input));
        }
        assert!(refused > 0, "sample {}", sample[0]);
    }
}
