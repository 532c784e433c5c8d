//! One node of a conversation, as the lines between its `---` and its `===`.

use std::ops::Range;

use dryfork_compiler::CONVERSATIONS_FOLDER;

use crate::files::has_ending;
use crate::uses::is_same;
use crate::{Files, Refusal, refuse};

pub struct Node {
    pub file: String,
    /// Both are bytes of the file's text.
    pub lines: Range<usize>,
    whole: Range<usize>,
}

/// It reads no more than the titles, as it is asked at every key.
pub fn find(files: &Files, title: &str) -> Option<Node> {
    let mut conversations = files.iter().filter(|(file, _)| is_conversation(file));
    conversations.find_map(|(file, _)| find_in(file, &files.text(file).ok()?, title))
}

pub(crate) fn is_conversation(file: &str) -> bool {
    let (folder, _) = file.rsplit_once('/').unwrap_or_default();
    has_ending(file, "yarn")
        && (folder.is_empty() || folder.eq_ignore_ascii_case(CONVERSATIONS_FOLDER))
}

fn find_in(file: &str, text: &str, title: &str) -> Option<Node> {
    let without_comment = |line| str::split(line, "//").next().unwrap_or_default().trim();
    let is_its_title = |line: &str| {
        let own = line.trim_start().strip_prefix("title:");
        own.is_some_and(|own| is_same(own.split("//").next().unwrap_or_default(), title))
    };
    let first = text.lines().position(is_its_title)?;
    let mut end = 0;
    let lines: Vec<_> = text
        .split_inclusive('\n')
        .map(|line| {
            end += line.len();
            (end - line.len()..end, without_comment(line))
        })
        .collect();
    let (before, after) = lines.split_at(first);
    let headers = before.iter().rev().take_while(|(_, line)| line.contains(':')).last();
    let rule = after.iter().position(|&(_, line)| line == "---")?;
    let close = after[rule..].iter().find(|(_, line)| *line == "===" || line.starts_with("title:"));
    let close = close.map_or(end..end, |(span, line)| {
        span.start..if *line == "===" { span.end } else { span.start }
    });
    Some(Node {
        file: file.to_owned(),
        lines: after[rule].0.end..close.start,
        whole: headers.unwrap_or(&after[0]).0.start..close.end,
    })
}

pub(crate) fn write(files: &mut Files, title: &str, lines: &str) -> Result<(), Refusal> {
    let lines = if lines.is_empty() { String::new() } else { format!("{lines}\n") };
    if let Some(node) = find(files, title) {
        let mut text = files.text(&node.file)?;
        text.replace_range(node.lines, &lines);
        return files.write(&node.file, &text);
    }
    if title.trim().is_empty() || title.contains(char::is_control) || title.contains("//") {
        return refuse("a conversation needs a plain title, on one line");
    }
    let file = format!("{CONVERSATIONS_FOLDER}/talk.yarn");
    let text = files.text(&file)?;
    let gap = if text.is_empty() { "" } else { "\n" };
    files.write(&file, &format!("{text}{gap}title: {title}\n---\n{lines}===\n"))
}

pub(crate) fn remove(files: &mut Files, title: &str) -> Result<(), Refusal> {
    let Some(Node { file, whole, .. }) = find(files, title) else { return Ok(()) };
    let mut text = files.text(&file)?;
    let blank_line = usize::from(text[..whole.start].ends_with("\n\n"));
    text.replace_range(whole.start - blank_line..whole.end, "");
    files.write(&file, &text)
}
