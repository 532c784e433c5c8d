//! The tools that the model is offered, and what each does.

use std::time::Duration;

use dryfork_conformance::Finished;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::frozen::test_file;
use super::grading;
use super::read_budget::{self, FILE_LINES, PATCH_LINES, ReadBudget};
use super::records::{Effect, Event};
use super::run::Build;
use super::sandbox::Writes;
use super::workspace::plain_name;
use crate::benchmark::reply::ToolCall;
use crate::failure::{Failure, excerpt, warn};

const MAX_NOTE: usize = 2_000;

/// Each with what it does, and its arguments. One that ends in `?` may be left out.
pub(super) const TOOLS: [(&str, &str, &[&str]); 9] = [
    ("list", "List a folder.", &["path?"]),
    ("read", "Read a file, from its first line or from from_line.", &["path", "from_line?"]),
    ("write", "Write a whole file.", &["path", "content"]),
    ("patch", "Replace old, which must be in the file once, by new.", &["path", "old", "new"]),
    ("run", "Run a shell command in your folder. There is no network.", &["command"]),
    ("test", "Run the tests, or only those whose names have some text in them.", &["only?"]),
    ("note", "Add to your worklog, which is all that the next iteration remembers.", &["text"]),
    (
        "dispute",
        "Tell the researcher that a test goes against spec/, and how.",
        &["test", "reason"],
    ),
    ("end", "End this iteration, with a note of what is done and what is next.", &["note?"]),
];

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Call {
    List { path: Option<String> },
    Read { path: String, from_line: Option<usize> },
    Write { path: String, content: String },
    Patch { path: String, old: String, new: String },
    Run { command: String },
    Test { only: Option<String> },
    Note { text: String },
    Dispute { test: String, reason: String },
    End { note: Option<String> },
}

/// The `tools` of a request.
pub(super) fn offered() -> Value {
    let tool = |&(name, description, arguments): &(&str, &str, &[&str])| {
        let typed = |argument: &&str| {
            let kind = if argument.contains("line") { "integer" } else { "string" };
            (argument.trim_end_matches('?').to_owned(), json!({ "type": kind }))
        };
        let properties: Map<_, _> = arguments.iter().map(typed).collect();
        let required: Vec<_> = arguments.iter().filter(|it| !it.ends_with('?')).collect();
        let parameters =
            json!({ "type": "object", "properties": properties, "required": required });
        let function =
            json!({ "name": name, "description": description, "parameters": parameters });
        json!({ "type": "function", "function": function })
    };
    TOOLS.iter().map(tool).collect()
}

/// What the model is told, and what is recorded.
pub(super) type Answer = (String, Effect);

/// The tools of one iteration.
pub(super) struct Tools {
    reads: ReadBudget,
    pub(super) has_ended: bool,
}

impl Tools {
    pub(super) fn new(has_read_budget: bool) -> Self {
        Self { reads: ReadBudget::new(has_read_budget), has_ended: false }
    }

    pub(super) fn answer(&mut self, build: &mut Build, call: &ToolCall) -> Result<Answer, Failure> {
        let call = match parse(call) {
            Ok(call) => call,
            Err(why) => return Ok((format!("That call is not right: {why}"), Effect::Failed)),
        };
        let is_read = match &call {
            Call::Run { command } => read_budget::is_reading(command),
            other => matches!(other, Call::List { .. } | Call::Read { .. }),
        };
        if is_read && !self.reads.take() {
            return Ok((ReadBudget::refusal(), Effect::ReadRefused));
        }
        let plain = |text| (text, if is_read { Effect::Read } else { Effect::Done });
        let answer = match call {
            Call::List { path } => list(build, &path.unwrap_or_default()).map(plain),
            Call::Read { path, from_line } => read(build, &path, from_line.unwrap_or(1)).map(plain),
            Call::Write { path, content } => write(build, &path, &content, None),
            Call::Patch { path, old, new } => patch(build, &path, &old, &new),
            Call::Run { command } => Ok(plain(run(build, &command)?)),
            Call::Test { only } => Ok(plain(test(build, &only.unwrap_or_default())?)),
            Call::Note { text } => Ok(plain(note(build, &text)?)),
            Call::Dispute { test, reason } => dispute(build, &test, &reason)?.map(plain),
            Call::End { note: text } => {
                self.has_ended = true;
                Ok(plain(note(build, &text.unwrap_or_default())?))
            }
        };
        let (text, effect) = answer.unwrap_or_else(|why| (why, Effect::Failed));
        if matches!(effect, Effect::Wrote { is_substantive: true, .. }) {
            self.reads.refill();
        }
        Ok((shortened(&text, build.room()), effect))
    }
}

fn parse(ToolCall { name, arguments, .. }: &ToolCall) -> serde_json::Result<Call> {
    let arguments: Value =
        if arguments.trim().is_empty() { json!({}) } else { serde_json::from_str(arguments)? };
    serde_json::from_value(json!({ name: arguments }))
}

/// Both ends are kept, as an error is at the end as often as at the start.
fn shortened(text: &str, room: usize) -> String {
    if text.len() <= room {
        return text.into();
    }
    let (head, tail) =
        (text.floor_char_boundary(room / 2), text.ceil_char_boundary(text.len() - room / 2));
    format!("{}\n[{} bytes are left out]\n{}", &text[..head], tail - head, &text[tail..])
}

fn list(build: &Build, path: &str) -> Result<String, String> {
    let lines = build.workspace.list(&plain_name(path)?)?;
    Ok(if lines.is_empty() { "The folder is empty.".into() } else { lines.join("\n") })
}

fn read(build: &Build, path: &str, from_line: usize) -> Result<String, String> {
    let bytes = build.workspace.read(&plain_name(path)?)?;
    let (text, room) = (String::from_utf8_lossy(&bytes), build.room() - 100);
    let mut page = String::new();
    for (number, line) in (1..).zip(text.lines()).skip(from_line.saturating_sub(1)) {
        // One line of a test can be a whole game in hexadecimal.
        let line = shortened(line, room / 4);
        if page.len() + line.len() >= room {
            return Ok(format!("{page}[It goes on: read again with from_line {number}.]"));
        }
        page += &(line + "\n");
    }
    Ok(if page.is_empty() { "There is nothing there.".into() } else { page })
}

/// `added` is the lines of a patch.
fn write(build: &Build, path: &str, text: &str, added: Option<usize>) -> Result<Answer, String> {
    let (path, writable) = (plain_name(path)?, &build.job.conditions.task.writable);
    if build.frozen.holds(&path) {
        let text = format!("{path} is frozen. If a test is wrong, use the dispute tool.");
        return Ok((text, Effect::FrozenRefused { path }));
    }
    if !path.split_once('/').is_some_and(|(top, _)| writable.iter().any(|it| it == top)) {
        return Err(format!("You can write only inside {}/.", writable.join("/ and ")));
    }
    if build.workspace.has(&path, text) {
        return Err(format!("{path} holds just that already, so nothing has changed."));
    }
    build.workspace.write(&path, text)?;
    let (lines, needed) =
        added.map_or((read_budget::lines_in(text), FILE_LINES), |it| (it, PATCH_LINES));
    let text = format!("{lines} lines have been written to {path}.");
    Ok((text, Effect::Wrote { path, lines, is_substantive: lines >= needed }))
}

fn patch(build: &Build, path: &str, old: &str, new: &str) -> Result<Answer, String> {
    let bytes = build.workspace.read(&plain_name(path)?)?;
    let text = String::from_utf8(bytes).map_err(|_| format!("{path} is not UTF-8."))?;
    match text.matches(old).count() {
        1 => write(build, path, &text.replace(old, new), Some(read_budget::lines_added(old, new))),
        count => Err(format!("`old` is in {path} {count} times, and must be there once.")),
    }
}

fn run(build: &Build, command: &str) -> Result<String, Failure> {
    let seconds = build.job.conditions.limits.command_seconds;
    // As input, the command can be of any length and hold any byte.
    let (shell, time) = (["sh", "-c", "exec 2>&1; eval \"$(cat)\""], Duration::from_secs(seconds));
    let Finished { stdout, stderr, status, timed_out, cut } =
        build.sandbox.run(&shell, command.as_bytes(), Writes::NamedFolders, time)?;
    let ending = match status {
        _ if timed_out => format!("stopped after {seconds} s"),
        _ if cut => "stopped for too much output".into(),
        Some(status) => format!("exit status {status}"),
        None => "killed".into(),
    };
    let output = String::from_utf8_lossy(&[stdout, stderr].concat()).replace('\0', "\u{FFFD}");
    Ok(format!("{output}\n[{ending}]"))
}

fn test(build: &Build, only: &str) -> Result<String, Failure> {
    let mut suite = build.seen.clone();
    suite.retain(|case| test_file(&case.name).contains(only));
    if suite.cases().is_empty() {
        return Ok(format!("No test has {only:?} in its name."));
    }
    let (sandbox, conditions) = (&build.sandbox, &build.job.conditions);
    let unprepared = grading::prepare(sandbox, conditions)?;
    let outcomes = grading::grade(&suite, sandbox, conditions, unprepared.as_deref())?;
    Ok(grading::summary(&outcomes, build.room() / 2))
}

fn note(build: &mut Build, text: &str) -> Result<String, Failure> {
    if !text.trim().is_empty() {
        build.record(Event::Noted { text: shortened(text.trim(), MAX_NOTE) })?;
    }
    Ok("Noted.".into())
}

fn dispute(build: &mut Build, test: &str, reason: &str) -> Result<Result<String, String>, Failure> {
    let names = build.seen.cases().iter().map(|case| &case.name);
    let Some(test) = names.into_iter().find(|name| test.contains(*name)).cloned() else {
        return Ok(Err("No test has that name. Give the path of its file.".into()));
    };
    let reason = excerpt(reason, MAX_NOTE);
    warn(&format!("DISPUTE of {}: {reason}", test_file(&test)));
    build.record(Event::Disputed { test, reason })?;
    Ok(Ok("The researcher has been told. The test counts until they amend it, so go on.".into()))
}
