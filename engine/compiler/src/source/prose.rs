//! Text in a source of format 2: its paragraphs, its emphasis and its substitutions.
//!
//! What is compiled has a star at each end of an emphasis, a name in braces for a substitution, and
//! a backslash before any of those signs that is only itself.

use dryfork_core::view::PARAGRAPH_BREAK;

use super::names::Names;
use super::node::Node;
use super::suggest::suggest;
use crate::Code;

/// What text can show besides a counter.
const BUILT_IN: [&str; 9] = [
    "leader", "coins", "member 1", "member 2", "member 3", "member 4", "member 5", "member 6",
    "member 7",
];

/// Yarn Spinner's marks, with what each is here.
const MARKUP: [(&str, char); 8] = [
    ("[i]", '*'),
    ("[/i]", '*'),
    ("[b]", '*'),
    ("[/b]", '*'),
    ("[em]", '*'),
    ("[/em]", '*'),
    ("[br/]", PARAGRAPH_BREAK),
    ("[br /]", PARAGRAPH_BREAK),
];

pub(super) fn is_taken(name: &str) -> bool {
    BUILT_IN.iter().any(|own| own.eq_ignore_ascii_case(name))
}

pub(super) fn read(node: Node, counters: &Names) -> String {
    // This complains of control characters.
    let (plain, raw) = (node.text(), node.raw_text());
    if !raw.contains(['\\', '{', '*', '[', '\n', PARAGRAPH_BREAK]) {
        return plain;
    }
    let (mut text, mut at, mut open_star) = (String::new(), 0, None);
    while let Some(mut letter) = raw[at..].chars().next() {
        let (start, rest) = (at, &raw[at..]);
        at += letter.len_utf8();
        if letter == '['
            && let Some(&(mark, meaning)) = MARKUP.iter().find(|(mark, _)| rest.starts_with(mark))
        {
            (at, letter) = (start + mark.len(), meaning);
        }
        match letter {
            '\\' => {
                let sign = raw[at..].chars().next().filter(char::is_ascii_punctuation);
                at += usize::from(sign.is_some());
                let sign = sign.unwrap_or('\\');
                text.extend("*{\\".contains(sign).then_some('\\').into_iter().chain([sign]));
            }
            '{' => {
                at = start + rest.find('}').map_or(1, |end| end + 1);
                text += &substitution(node, start..at, counters);
            }
            '*' => {
                open_star = open_star.xor(Some(start..at));
                text.push('*');
            }
            _ => text.push(letter),
        }
    }
    if let Some(star) = open_star {
        let advice = "close it with a second *, or write \\* for a star".to_owned();
        node.report_part(Code::Syntax, star, "this emphasis never ends".into(), advice);
    }
    in_paragraphs(&text)
}

/// A blank line ends a paragraph, and any other line break is a space.
fn in_paragraphs(text: &str) -> String {
    let text = text.replace(PARAGRAPH_BREAK, "\n\n");
    let lines: Vec<_> = text.lines().map(str::trim_ascii).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let joined = |lines: &[&str]| {
        lines.iter().flat_map(|line| line.split_ascii_whitespace()).collect::<Vec<_>>().join(" ")
    };
    paragraphs.map(joined).collect::<Vec<_>>().join(&PARAGRAPH_BREAK.to_string())
}

fn substitution(node: Node, part: std::ops::Range<usize>, counters: &Names) -> String {
    let Some(inside) = node.raw_text()[part.clone()][1..].strip_suffix('}') else {
        let advice = "close it with }, or write \\{ for a brace".to_owned();
        node.report_part(Code::Syntax, part, "this substitution never ends".into(), advice);
        return String::new();
    };
    let name = inside.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let name = name.trim_start_matches('$').trim_end_matches("()");
    let built_in =
        BUILT_IN.into_iter().find(|own| own.eq_ignore_ascii_case(&name.replace('_', " ")));
    let counter = || counters.mention(name, node).map(|index| &*counters.all()[index]);
    let Some(name) = built_in.or_else(counter) else {
        let known = counters.all().iter().map(String::as_str).chain(BUILT_IN);
        let what = format!("there is no counter or name called {name:?} to show");
        node.report_part(Code::UnknownName, part, what, suggest(name, known));
        return String::new();
    };
    format!("{{{name}}}")
}
