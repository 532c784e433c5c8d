//! Taking addresses, paths and prompts out of the text that people and models wrote.

use std::net::Ipv4Addr;

const MOST_LETTERS: usize = 600;

/// A shorter line may be in a prompt by chance.
const SHORTEST_ECHO: usize = 24;

const ECHO: &str = "[repeats the prompt]";

/// `text` with each word that is an address, a path or a key put out of sight.
pub(super) fn scrub(text: &str) -> String {
    let is_edge = |letter: char| letter.is_whitespace() || "\"'`()<>[]{},;=".contains(letter);
    let scrub_word = |piece: &str| {
        let word = piece.trim_end_matches(is_edge);
        placeholder(word)
            .map_or_else(|| piece.into(), |placeholder| placeholder + &piece[word.len()..])
    };
    text.split_inclusive(is_edge).map(scrub_word).collect()
}

fn placeholder(word: &str) -> Option<String> {
    let host = word.split(['/', ':']).next().unwrap_or_default().trim_end_matches('.');
    let has_port = word[host.len()..].strip_prefix(':').is_some_and(|rest| {
        let port = rest.split('/').next().unwrap_or_default();
        let is_host = host == "localhost" || host.contains('.');
        is_host && port.len() > 1 && port.parse::<u16>().is_ok()
    });
    if word.contains("://") || has_port || host.parse::<Ipv4Addr>().is_ok() {
        return Some("[address]".into());
    }
    if word.starts_with("sk-") && word.len() > 12 {
        return Some("[key]".into());
    }
    // A local model is named by its path, and the last part of that is worth keeping.
    let is_rooted = ["/", "~/", "./", "../", "\\\\"].iter().any(|root| word.starts_with(root))
        || matches!(word.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\' | b'/', ..]);
    let last = word.rsplit(['/', '\\']).find(|part| part.contains(char::is_alphanumeric))?;
    let has_folder = word.trim_start_matches(['/', '\\']).contains(['/', '\\']);
    (is_rooted && has_folder).then(|| last.into())
}

/// The start of a model's reply, scrubbed, and without the lines that repeat one of `prompts`.
pub(super) fn reply(text: &str, prompts: &[&str]) -> String {
    let is_long = |line: &&str| line.len() >= SHORTEST_ECHO;
    let is_echo = |line: &str| {
        let mut given = prompts.iter().flat_map(|prompt| prompt.lines()).filter(is_long);
        is_long(&line) && given.any(|given| given.contains(line) || line.contains(given))
    };
    let lines = text.lines().take(MOST_LETTERS);
    let mut lines: Vec<_> =
        lines.map(|line| if is_echo(line.trim()) { ECHO } else { line }).collect();
    lines.dedup_by(|one, other| *one == ECHO && *other == ECHO);
    let words = scrub(&lines.join("\n"));
    match words.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}...", &words[..end]),
        None => words,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_and_paths_go() {
        let text = r"See (http://host/v1), 10.1.2.3, localhost:8000/v1 or C:\Users\ana\a.gguf at /home/ana/m";
        assert_eq!(scrub(text), "See ([address]), [address], [address] or a.gguf at m");
    }

    #[test]
    fn names_and_prose_stay() {
        for text in
            ["org/model-1.5B", "llama3.2:1b", "the doorway (/) at 08:00", "<b>UP</b>", "5.0.1"]
        {
            assert_eq!(scrub(text), text);
        }
    }
}
