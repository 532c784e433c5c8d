//! The short form of a script: plain words, a line at a time.

use super::{Located, Repeat, Script, Step, Steps, Until};
use crate::{Key, UnknownKey, text};

pub(super) const BAD_SEED: &str = "a seed is a whole number from 0 to 4294967295";

/// A problem, and the word of the line that has it.
type Mistake<'a> = (&'a str, String);

pub(super) fn parse(text: &str) -> Result<Script, Located> {
    let (mut script, mut steps) = (Script::default(), Steps::default());
    if text.trim().is_empty() {
        return Err((1, 1, "the script is empty".into()));
    }
    for (index, line) in text.lines().enumerate() {
        read_line(line, &mut script, &mut steps).map_err(|(word, problem)| {
            let before = &line[..word.as_ptr() as usize - line.as_ptr() as usize];
            (index + 1, before.chars().count() + 1, problem)
        })?;
    }
    Ok(Script { steps: steps.list, ..script })
}

fn read_line<'a>(line: &'a str, script: &mut Script, steps: &mut Steps) -> Result<(), Mistake<'a>> {
    let mut push = |step| steps.push(step).map_err(|problem| (line, problem));
    let caption = line.trim_start().strip_prefix('>');
    if let Some(caption) = caption.filter(|rest| rest.starts_with(char::is_whitespace)) {
        return push(Step::Caption(text::plain(caption.trim()).into()));
    }
    let words = line.split_whitespace().take_while(|word| !word.starts_with("//"));
    let keys = words.clone().take_while(|&word| word != "until");
    // One word more than any pattern below has, so that a line with too many matches none.
    let head: Vec<&str> = words.clone().take(3).collect();
    let tail: Vec<&str> = words.clone().skip_while(|&word| word != "until").take(5).collect();
    match (&head[..], &tail[..]) {
        (&["seed", number], _) => {
            script.seed = Some(number.parse().map_err(|_| (number, BAD_SEED.into()))?)
        }
        (["start", kind @ ("new" | "create")], _) => script.create = *kind == "create",
        (["checkpoint", _, ..], _) => {
            push(Step::Checkpoint(words.skip(1).collect::<Vec<_>>().join(" ").into()))?
        }
        (_, []) => {
            for word in keys {
                let (key, count) = run_of_keys(word)?;
                (0..count).try_for_each(|_| push(Step::Key(key)))?;
            }
        }
        (_, &["until", condition, "max", max]) => {
            let until = Until::parse(condition).map_err(|problem| (condition, problem))?;
            let max = max.parse().map_err(|_| (max, "`max` is a whole number".into()))?;
            let mut repeat = Repeat { until, keys: Vec::new(), max };
            for word in keys {
                let (key, count) = run_of_keys(word)?;
                if repeat.keys.len() + count > MAX_IN_REPEAT {
                    return Err((word, format!("a repeat holds at most {MAX_IN_REPEAT} keys")));
                }
                repeat.keys.extend(std::iter::repeat_n(key, count));
            }
            push(Step::Repeat(Box::new(repeat)))?;
        }
        (_, &[until, ..]) => {
            return Err((until, "write a repeat like this: A until mode:map max 30".into()));
        }
    }
    Ok(())
}

/// Keeps a few bytes of script from standing for megabytes of keys.
const MAX_IN_REPEAT: usize = 200;

/// Reads `UP` or `UP*8`.
fn run_of_keys(word: &str) -> Result<(Key, usize), Mistake<'_>> {
    let (token, count) = match word.rsplit_once('*').filter(|(token, _)| !token.is_empty()) {
        Some((token, count)) => {
            let count: u32 =
                count.parse().map_err(|_| (word, "a whole number must follow the *".into()))?;
            (token, count as usize)
        }
        None => (word, 1),
    };
    // Only single letters mean something else in the other case.
    let key = match token.to_ascii_uppercase().as_str() {
        "SPACE" => " ".parse(),
        capitals if token.len() > 1 => capitals.parse().or_else(|_| token.parse()),
        _ => token.parse(),
    };
    key.map(|key| (key, count)).map_err(|error: UnknownKey| (word, error.to_string()))
}
