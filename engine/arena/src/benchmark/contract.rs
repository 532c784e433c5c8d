//! The two contracts with a model: how the game is put into words, and how a reply becomes a key.
//!
//! A change to either makes earlier results unverifiable, and needs a new name for the contract.

use dryfork_core::Key;
use dryfork_core::view::TILES;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::reply::Reply;
use crate::play::attempt::Observation;
use crate::play::tally::Effect;

pub(crate) const OBSERVATION: &str = "text-frame-v1";
pub(crate) const ACTION: &str = "one-key-v1";

pub(crate) const FIRST_FEEDBACK: &str = "You have not pressed a key yet.";

/// The tiles that one could not guess, and that matter.
const TELLING_TILES: &str = "#/+nhp~GK>*O";

pub(crate) fn how_to_play() -> String {
    let telling = TILES.iter().filter(|(glyph, _)| TELLING_TILES.contains(*glyph));
    let legend: Vec<_> = telling.map(|(glyph, name)| format!("{glyph} {name}")).collect();
    format!(
        "On the map north is up, @ is your party, ! is a fight, {}. Walk into a thing to use it. \
         Letter case matters. Type a word one letter at a time.",
        legend.join(", ")
    )
}

/// The system message.
pub(crate) fn instructions(objective: &str, actions: u32) -> String {
    format!(
        "You are playing a role-playing game by pressing one key a turn. You have {actions} turns.\n\
         Objective: {objective}\n{}\n\
         Reply with one key and nothing else. If you explain first, end with a line \"KEY: \" and the key.",
        how_to_play()
    )
}

pub(crate) fn screen(Observation { frame, messages, choices }: &Observation) -> String {
    let mut text = String::with_capacity(frame.len());
    text += "Screen:\n";
    for row in frame.split('\n').map(str::trim_ascii_end).filter(|row| !row.is_empty()) {
        text.extend([row, "\n"]);
    }
    for message in messages {
        text.extend(["Message: ", message, "\n"]);
    }
    text += "Keys:";
    for choice in choices {
        text.extend([" ", choice.key.name(), " (", &choice.label, ")"]);
    }
    text + "\n"
}

/// The user message of one turn.
pub(crate) fn prompt(observation: &Observation, feedback: &str) -> String {
    screen(observation) + "Feedback: " + feedback + "\nWhich key do you press?"
}

/// Why a reply gave no key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unusable {
    Cut,
    Empty,
    Withheld,
    NoKey,
}

pub(crate) fn feedback(action: Result<(Key, Effect), Unusable>) -> String {
    match action {
        Ok((key, effect)) => {
            let result = match effect {
                Effect::Played => "",
                Effect::Ignored => " It does nothing now. Choose one of the keys listed.",
                Effect::Blocked => " The way is blocked.",
                Effect::Refused => " The game refused.",
                Effect::Forbidden => " It is not allowed.",
            };
            format!("You pressed {key}.{result}")
        }
        Err(unusable) => {
            let why = match unusable {
                Unusable::Cut => "was cut off at the token limit",
                Unusable::Empty => "was empty",
                Unusable::Withheld => "was refused or filtered",
                Unusable::NoKey => "was not one key",
            };
            format!("Your last reply {why}, which cost a turn. Reply with one key only.")
        }
    }
}

/// The key that a reply gives. A cut reply gives none, as its `U` may have been going to be `UP`.
pub(crate) fn key_in(reply: &Reply) -> Result<Key, Unusable> {
    let answer = reply.text.rsplit("</think>").next().unwrap_or_default().trim();
    match reply.finish_reason.as_deref() {
        Some("length") => Err(Unusable::Cut),
        Some("content_filter") => Err(Unusable::Withheld),
        _ if reply.refused => Err(Unusable::Withheld),
        _ if answer.is_empty() => Err(Unusable::Empty),
        _ => token(answer).or_else(|| in_last_line(answer)).ok_or(Unusable::NoKey),
    }
}

fn in_last_line(answer: &str) -> Option<Key> {
    #[derive(Deserialize)]
    struct Object {
        key: String,
    }
    let is_fence = |line: &str| line.starts_with("```");
    let mut lines =
        answer.lines().map(str::trim).filter(|line| !line.is_empty() && !is_fence(line));
    let last = lines.next_back()?;
    let labelled = || {
        let (label, key) = last.split_once(':')?;
        let is_label = label.trim_matches('*').eq_ignore_ascii_case("key");
        token(key.strip_prefix("** ").unwrap_or(key).trim()).filter(|_| is_label)
    };
    let object = || {
        let json = answer.get(answer.rfind('{')?..=answer.rfind('}')?)?;
        token(&serde_json::from_str::<Object>(json).ok()?.key)
    };
    object().or_else(|| token(last)).or_else(labelled)
}

/// One key, perhaps in quotes or bold, and before a full stop.
fn token(text: &str) -> Option<Key> {
    let bare = text.trim_end_matches('.').trim_matches(['"', '\'', '`', '*']).trim_end_matches('.');
    match (text.len(), bare.len()) {
        (1, _) => text.parse().ok(),
        (_, 1) => bare.parse().ok(),
        _ if bare.eq_ignore_ascii_case("space") => Key::from_char(' '),
        _ => bare.to_ascii_uppercase().parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<&'static str, Unusable> {
        key_in(&Reply { text: text.into(), ..Reply::default() }).map(Key::name)
    }

    #[test]
    fn keys_are_read_as_models_write_them() {
        let ups = [
            "UP",
            " up.\n",
            "\"UP\"",
            "**Up**",
            "```\nUP\n```",
            "The door is north.\nKEY: UP",
            "**Key:** `UP`",
            "<think>LEFT?\nDOWN</think>\nUP",
            "```json\n{\n  \"key\": \"UP\",\n  \"why\": \"north\"\n}\n```",
        ];
        for text in ups {
            assert_eq!(read(text), Ok("UP"), "{text}");
        }
        let exact = [("a", "a"), ("'A'.", "A"), (".", "."), ("KEY: *", "*"), ("SPACE", " ")];
        for (text, key) in exact {
            assert_eq!(read(text), Ok(key), "{text}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["UP UP", "Not UP but DOWN", "North", "KEY:", "}{", "é", "Place: a"] {
            assert_eq!(read(text), Err(Unusable::NoKey), "{text}");
        }
        assert_eq!(read("<think>UP</think> "), Err(Unusable::Empty));
    }
}
