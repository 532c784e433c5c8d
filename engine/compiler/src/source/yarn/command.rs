//! Commands, as the steps of a scene.

use super::expression::{self, number_at};
use super::tokens::Tokens;
use super::{Content, Piece, SyntaxError, Value};
use crate::source::suggest;

/// Each command that is a step, with an example.
pub const COMMANDS: [(&str, &str); 26] = [
    ("jump", "Marl"),
    ("detour", "Marl"),
    ("return", ""),
    ("stop", ""),
    ("set", "$goat_is_home to true"),
    ("declare", "$goat_is_home = false"),
    ("give", r#""Fish" 3 coins=40"#),
    ("take", r#""Fish" 3"#),
    ("pay", "50"),
    ("need", r#"has("Rope")"#),
    ("recruit", r#""Orla Penn""#),
    ("quest", r#""The lost goat" "found""#),
    ("fight", r#""raider" 3"#),
    ("hazard", "2d6"),
    ("wait", "90"),
    ("heal", ""),
    ("enter", ""),
    ("dead_end", ""),
    ("say", r#"paragraph="the job""#),
    ("password", r#""Who sent you?" answers={ text = "Marl" }"#),
    ("change", r#"at="Gate" to="doorway""#),
    ("exit", r#"map="Mine" at=[3, 1]"#),
    ("shop", r#""The stall""#),
    ("train", r#"skills=["Climbing"] price=40"#),
    ("win", r#""the river""#),
    ("lose", r#""too late""#),
];

/// The name of the command that `piece` begins with, its arguments, and what comes after it.
pub(super) fn split(piece: Piece<'_>) -> Result<(Piece<'_>, Piece<'_>, Piece<'_>), SyntaxError> {
    let Some(end) = piece.find(">>").filter(|_| piece.text.starts_with("<<")) else {
        return Err(
            piece.error("this command is never closed", "end it with >>, after any closing quote")
        );
    };
    let inside = piece.until(end).from(2).trim();
    let name = Tokens::new(inside).next();
    Ok((name, inside.from(name.text.len()).trim(), piece.from(end + 2).trim()))
}

pub(super) fn read(whole: Piece, name: Piece, arguments: Piece) -> Result<Value, SyntaxError> {
    let Some(&(kind, example)) = COMMANDS.iter().find(|(kind, _)| *kind == name.text) else {
        let known = COMMANDS
            .iter()
            .map(|&(kind, _)| kind)
            .chain(["if", "elseif", "else", "endif", "once", "endonce"]);
        return Err(name.error(
            format!("there is no command called `{}`", name.text),
            suggest(name.text, known),
        ));
    };
    let mut tokens = Tokens::new(arguments);
    let advice = format!("write it like <<{}>>", format!("{kind} {example}").trim_end());
    let step = match kind {
        "need" => return Ok(whole.table([(kind, expression::read(arguments)?)])),
        "jump" | "detour" if !tokens.is_done() && !arguments.text.starts_with('"') => {
            return Ok(whole.table([(kind, arguments.value())]));
        }
        "set" => assignment(whole, &mut tokens)?,
        "declare" => declaration(whole, &mut tokens)?,
        _ if example.is_empty() => whole.table([(kind, name.yes())]),
        _ => {
            let misused = || whole.error(format!("`{kind}` is not used like this"), &advice);
            with_arguments(whole, kind, &mut tokens)?.ok_or_else(misused)?
        }
    };
    tokens.finish(&advice).map(|()| step)
}

/// A step from values in order, and then named ones. There is none if they are not as `kind` takes them.
fn with_arguments(
    whole: Piece,
    kind: &str,
    tokens: &mut Tokens,
) -> Result<Option<Value>, SyntaxError> {
    let (mut values, mut fields) = (Vec::new(), Vec::new());
    while !tokens.is_done() {
        match tokens.is_at_field() {
            true => fields.push(tokens.field()?),
            false => values.push(tokens.value()?),
        }
    }
    let count = (values.len(), fields.len());
    let mut named = Value { span: whole.span(), content: Content::Table(fields) };
    let in_order: &[&str] = match (kind, count) {
        (_, (0, 0)) => return Ok(None),
        ("give", _) => {
            named.set("items", counted(whole, "item", values));
            return Ok(Some(whole.table([(kind, named)])));
        }
        ("fight", (_, 0)) => {
            return Ok(Some(whole.table([(kind, counted(whole, "monster", values))])));
        }
        ("change" | "exit" | "train" | "say", (0, _)) => {
            return Ok(Some(whole.table([(kind, named)])));
        }
        ("change" | "exit" | "train" | "fight", _) | ("quest", (1, _)) => return Ok(None),
        ("quest", (2, _)) => &["quest", "stage"],
        ("take", (2, _)) => &["take", "count"],
        (_, (1, _)) => &[kind],
        _ => return Ok(None),
    };
    for (name, value) in in_order.iter().zip(values) {
        named.set(name, value);
    }
    Ok(Some(named))
}

/// A list of things, each of which may have a number after it.
fn counted(whole: Piece, field: &str, values: Vec<Value>) -> Value {
    let mut things: Vec<Value> = Vec::new();
    for value in values {
        match (things.last_mut(), &value.content) {
            (Some(thing), Content::Number(_)) => thing.set("count", value),
            (_, Content::Table(_)) => things.push(value),
            _ => things.push(whole.table([(field, value)])),
        }
    }
    whole.list(things)
}

fn assignment(whole: Piece, tokens: &mut Tokens) -> Result<Value, SyntaxError> {
    let name = tokens.variable()?;
    let sign = tokens.take(&["+=", "-="]);
    if sign.is_none() && tokens.take(&["to", "="]).is_none() {
        return Err(tokens
            .peek()
            .error("expected `to`", "write it like <<set $fish to 3>>, or <<set $fish += 1>>"));
    }
    if sign.is_none()
        && let Some(truth) = tokens.take(&["true", "false"])
    {
        return Ok(
            whole.table([(if truth.text == "true" { "set" } else { "clear" }, name.value())])
        );
    }
    let is_itself = sign.is_none() && tokens.take(&[&format!("${}", name.text)]).is_some();
    let sign = if is_itself {
        Some(tokens.take(&["-"]).map_or_else(|| tokens.expect("+"), Ok)?)
    } else {
        sign
    };
    let (source, number) = (tokens.peek(), tokens.number()?);
    let (field, number) = match sign {
        Some(sign) => ("add", if sign.text.starts_with('-') { -number } else { number }),
        None => ("to", number),
    };
    Ok(whole.table([("counter", name.value()), (field, number_at(source, number))]))
}

fn declaration(whole: Piece, tokens: &mut Tokens) -> Result<Value, SyntaxError> {
    let name = tokens.variable()?;
    tokens.take(&["to"]).map_or_else(|| tokens.expect("="), Ok)?;
    let first = tokens.value()?;
    if tokens.take(&["as"]).is_some() {
        tokens.next();
    }
    match first.content {
        Content::Flag(false) => {
            Ok(whole.table([("declared", whole.table([("set", name.value())]))]))
        }
        Content::Number(_) => Ok(whole.table([("declare", name.value()), ("first", first)])),
        _ => Err(SyntaxError {
            span: first.span,
            what: "a flag begins as false, and a counter as a number".into(),
            advice: "name a flag for what has not happened yet".into(),
        }),
    }
}
