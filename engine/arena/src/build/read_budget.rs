//! The rule that a model cannot read for ever.

use std::collections::HashSet;

pub(super) const READS: u32 = 6;
pub(super) const FILE_LINES: usize = 60;
pub(super) const PATCH_LINES: usize = 40;

/// A command that runs one of these on a file is a read by another road.
const READERS: [&str; 12] =
    ["cat", "head", "tail", "less", "more", "grep", "rg", "sed", "awk", "nl", "ls", "find"];

pub(super) struct ReadBudget {
    /// `None` if it is turned off.
    left: Option<u32>,
}

impl ReadBudget {
    pub(super) fn new(is_on: bool) -> Self {
        Self { left: is_on.then_some(READS) }
    }

    /// Whether there was a read left to take.
    pub(super) fn take(&mut self) -> bool {
        let is_allowed = self.left != Some(0);
        self.left = self.left.map(|left| left.saturating_sub(1));
        is_allowed
    }

    pub(super) fn refill(&mut self) {
        self.left = self.left.and(Some(READS));
    }

    pub(super) fn refusal() -> String {
        format!(
            "Reads are refused: you have made {READS} with no substantive write. Write a file of \
             {FILE_LINES} lines or more, or a patch that adds {PATCH_LINES}, and they open again."
        )
    }
}

/// A run of blank lines counts as one, so that a stub cannot be padded with them.
pub(super) fn lines_in(text: &str) -> usize {
    let mut lines: Vec<_> = text.trim().lines().map(str::trim).collect();
    lines.dedup_by(|line, above| line.is_empty() && above.is_empty());
    lines.len()
}

pub(super) fn lines_added(old: &str, new: &str) -> usize {
    let mut unmatched: HashSet<_> = old.lines().collect();
    let added: Vec<_> = new.lines().filter(|line| !unmatched.remove(line)).collect();
    lines_in(&added.join("\n"))
}

/// Whether a command shows files. One that filters a program's output, or writes a file, does not.
pub(super) fn is_reading(command: &str) -> bool {
    let before_any_text = command.split("<<").next().unwrap_or_default();
    before_any_text.split([';', '&', '\n']).any(|pipeline| {
        let first = pipeline.split('|').next().unwrap_or_default();
        let words: Vec<_> = first.split_whitespace().collect();
        let feeds_a_program = pipeline.split('|').skip(1).any(|later| !is_reader(later));
        let writes =
            words.iter().any(|word| word.starts_with('>') || *word == "-i" && words[0] == "sed");
        is_reader(first) && words != ["cat"] && !writes && !feeds_a_program
    })
}

fn is_reader(command: &str) -> bool {
    let name = command.split_whitespace().next().and_then(|word| word.rsplit('/').next());
    name.is_some_and(|name| READERS.contains(&name))
}

#[test]
fn a_command_is_a_read_only_if_it_shows_files() {
    for read in ["cat spec/rules.md", "cd spec && /bin/grep -i dice *.md | head", "ls"] {
        assert!(is_reading(read), "{read}");
    }
    let others = [
        "python3 src/main.py | head",
        "cat in.json | python3 src/main.py xor",
        "cat <<E > src/a.py\nls\nE",
        "sed -i s/a/b/ src/a.py",
    ];
    for other in others {
        assert!(!is_reading(other), "{other}");
    }
}

#[test]
fn padding_and_old_lines_are_not_counted() {
    assert_eq!(lines_in(&format!("a{}b\n", "\n".repeat(80))), 3);
    assert_eq!(lines_added("a\nb\n", "a\nc\nb\nd\n"), 2);
}
