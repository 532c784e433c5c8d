//! Conditions, as the tests of a scene.

use super::tokens::Tokens;
use super::{Content, Piece, SyntaxError, Value};
use crate::source::suggest;

/// Each function: its name, the field of each argument, and an example.
const FUNCTIONS: [(&str, &[&str], &str); 11] = [
    ("visited", &["visited"], r#"visited("Marl")"#),
    ("has", &["item", "count"], r#"has("Fish") or has("Fish", 3)"#),
    ("with", &["person"], r#"with("Orla Penn")"#),
    ("in_map", &["map"], r#"in_map("Ridge")"#),
    ("roll", &["skill", "difficulty"], r#"roll("Climbing", 30)"#),
    ("chance", &["chance"], "chance(25)"),
    ("hours", &["hours", "hours"], "hours(20, 6)"),
    ("coins", &[], "coins() >= 50"),
    ("skill", &["skill"], r#"skill("Climbing") >= 2"#),
    ("attribute", &["attribute"], r#"attribute("strength") >= 15"#),
    ("quest", &["quest"], r#"quest("The lost goat") == "done""#),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Comparison {
    Equal,
    Unequal,
    AtLeast,
    AtMost,
    Above,
    Below,
}

const COMPARISONS: [(&[&str], Comparison); 6] = [
    (&["==", "is", "eq"], Comparison::Equal),
    (&["!=", "neq"], Comparison::Unequal),
    (&[">=", "gte"], Comparison::AtLeast),
    (&["<=", "lte"], Comparison::AtMost),
    (&[">", "gt"], Comparison::Above),
    (&["<", "lt"], Comparison::Below),
];

pub(super) fn read(piece: Piece) -> Result<Value, SyntaxError> {
    let mut tokens = Tokens::new(piece);
    let test = either(&mut tokens)?;
    tokens.finish(match tokens.peek().text {
        "=" => "to compare, write ==",
        _ => "join conditions with `and`, `or` and `not`",
    })?;
    Ok(test)
}

fn either(tokens: &mut Tokens) -> Result<Value, SyntaxError> {
    joined(tokens, "any", &["or", "||"], |tokens| joined(tokens, "all", &["and", "&&"], one))
}

fn joined(
    tokens: &mut Tokens,
    kind: &str,
    joins: &[&str],
    part: fn(&mut Tokens) -> Result<Value, SyntaxError>,
) -> Result<Value, SyntaxError> {
    let first = part(tokens)?;
    let Some(join) = tokens.take(joins) else { return Ok(first) };
    let mut parts = vec![first, part(tokens)?];
    while tokens.take(joins).is_some() {
        parts.push(part(tokens)?);
    }
    Ok(join.table([(kind, join.list(parts))]))
}

fn one(tokens: &mut Tokens) -> Result<Value, SyntaxError> {
    if let Some(not) = tokens.take(&["not", "!"]) {
        return Ok(not.table([("not", tokens.nested(one)?)]));
    }
    if tokens.take(&["("]).is_some() {
        let test = tokens.nested(either)?;
        return tokens.expect(")").map(|_| test);
    }
    if tokens.peek().text.starts_with('$') { variable(tokens) } else { call(tokens) }
}

fn comparison(tokens: &mut Tokens) -> Option<Comparison> {
    COMPARISONS.iter().find(|(signs, _)| tokens.take(signs).is_some()).map(|&(_, kind)| kind)
}

fn negated_if(is_negated: bool, source: Piece, test: Value) -> Value {
    if is_negated { source.table([("not", test)]) } else { test }
}

fn variable(tokens: &mut Tokens) -> Result<Value, SyntaxError> {
    use Comparison::*;
    let name = tokens.variable()?;
    let flag = name.table([("flag", name.value())]);
    let Some(comparison) = comparison(tokens) else { return Ok(flag) };
    if matches!(comparison, Equal | Unequal)
        && let Some(truth) = tokens.take(&["true", "false"])
    {
        return Ok(negated_if((truth.text == "true") != (comparison == Equal), name, flag));
    }
    let (source, number) = (tokens.peek(), tokens.number()?);
    let (field, is_negated) = match comparison {
        Equal | Unequal => ("is", comparison == Unequal),
        AtLeast | Below => ("at_least", comparison == Below),
        AtMost | Above => ("at_most", comparison == Above),
    };
    let test = name.table([("counter", name.value()), (field, number_at(source, number))]);
    Ok(negated_if(is_negated, name, test))
}

pub(super) fn number_at(source: Piece, number: i64) -> Value {
    Value { span: source.span(), content: Content::Number(number) }
}

fn call(tokens: &mut Tokens) -> Result<Value, SyntaxError> {
    let name = tokens.next();
    let Some(&(_, fields, example)) = FUNCTIONS.iter().find(|(own, ..)| *own == name.text) else {
        return Err(match tokens.peek().text {
            "(" => name.error(
                format!("there is no function called `{}`", name.text),
                suggest(name.text, FUNCTIONS.iter().map(|&(name, ..)| name)),
            ),
            _ => name.error(
                "expected a condition",
                "a flag or a counter begins with $, as in $goat_is_home",
            ),
        });
    };
    let misused = || {
        name.error(
            format!("`{}` is not used like this", name.text),
            format!("write it like {example}"),
        )
    };
    tokens.expect("(")?;
    let arguments = tokens.up_to(")", Tokens::value)?;
    if arguments.len() != fields.len() && (name.text, arguments.len()) != ("has", 1) {
        return Err(misused());
    }
    if name.text == "hours" {
        return Ok(name.table([("hours", name.list(arguments))]));
    }
    let mut test = name.table([]);
    for (field, argument) in fields.iter().zip(arguments) {
        test.set(field, argument);
    }
    let is_negated = match (name.text, comparison(tokens)) {
        ("quest", Some(comparison @ (Comparison::Equal | Comparison::Unequal))) => {
            test.set("stage", tokens.value()?);
            comparison == Comparison::Unequal
        }
        ("coins" | "skill" | "attribute", Some(comparison)) => {
            let (source, number) = (tokens.peek(), tokens.number()?);
            let (least, is_negated) = match comparison {
                Comparison::AtLeast | Comparison::Below => {
                    (number, comparison == Comparison::Below)
                }
                Comparison::Above | Comparison::AtMost => {
                    (number + 1, comparison == Comparison::AtMost)
                }
                Comparison::Equal | Comparison::Unequal => return Err(misused()),
            };
            test.set(
                if name.text == "coins" { "coins" } else { "at_least" },
                number_at(source, least),
            );
            is_negated
        }
        ("quest" | "coins" | "skill" | "attribute", _) | (_, Some(_)) => return Err(misused()),
        _ => false,
    };
    Ok(negated_if(is_negated, name, test))
}
