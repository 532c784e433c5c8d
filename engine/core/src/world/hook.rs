//! LABHOOKS.JSON: what happens when the party bumps a lock, a recruit, a healer or the goal.
//!
//! Messages are strings of the hook's map. A skill or an item of 0 is none.

use serde::{Deserialize, Serialize};

/// The name of the file.
pub const FILE: &str = "LABHOOKS.JSON";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hooks {
    pub hooks: Vec<Hook>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Hook {
    pub location: u8,
    pub x: u8,
    pub y: u8,
    #[serde(flatten)]
    pub kind: HookKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum HookKind {
    Lock(Lock),
    Recruit(Recruit),
    Healer { price: u32 },
    Win { item: u8, win_paragraph: u16, not_yet_paragraph: u16 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Lock {
    pub skill: u8,
    pub difficulty: i16,
    pub key_item: u8,
    pub tool_item: u8,
    pub success_message: u8,
    pub fail_message: u8,
    pub remote: Option<Remote>,
}

/// Another cell of the same map, which changes when a lock opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remote {
    pub x: u8,
    pub y: u8,
    pub new_class: u8,
    pub new_action: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Recruit {
    /// From 0, among the map's people.
    pub npc: u8,
    pub min_leader_cha: i16,
    pub refuse_message: u8,
    pub cleared_image: u8,
}

/// Every field that a hook of any kind can have. Reading a tagged enum through this keeps serde's
/// buffering out of the wasm bundles.
#[derive(Deserialize)]
struct Fields {
    kind: String,
    location: u8,
    x: u8,
    y: u8,
    skill: Option<u8>,
    difficulty: Option<i16>,
    key_item: Option<u8>,
    tool_item: Option<u8>,
    success_message: Option<u8>,
    fail_message: Option<u8>,
    remote: Option<Remote>,
    npc: Option<u8>,
    min_leader_cha: Option<i16>,
    refuse_message: Option<u8>,
    cleared_image: Option<u8>,
    price: Option<u32>,
    item: Option<u8>,
    win_paragraph: Option<u16>,
    not_yet_paragraph: Option<u16>,
}

impl TryFrom<Fields> for Hook {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let kind = match fields.kind.as_str() {
            "lock" => HookKind::Lock(Lock {
                skill: fields.skill.unwrap_or(0),
                difficulty: fields.difficulty.unwrap_or(0),
                key_item: fields.key_item.unwrap_or(0),
                tool_item: fields.tool_item.unwrap_or(0),
                success_message: fields.success_message.unwrap_or(0),
                fail_message: fields.fail_message.unwrap_or(0),
                remote: fields.remote,
            }),
            "recruit" => HookKind::Recruit(Recruit {
                npc: fields.npc.ok_or("a recruit needs `npc`")?,
                min_leader_cha: fields.min_leader_cha.unwrap_or(0),
                refuse_message: fields.refuse_message.unwrap_or(0),
                cleared_image: fields.cleared_image.ok_or("a recruit needs `cleared_image`")?,
            }),
            "healer" => HookKind::Healer { price: fields.price.ok_or("a healer needs `price`")? },
            "win" => HookKind::Win {
                item: fields.item.ok_or("a win needs `item`")?,
                win_paragraph: fields.win_paragraph.ok_or("a win needs `win_paragraph`")?,
                not_yet_paragraph: fields
                    .not_yet_paragraph
                    .ok_or("a win needs `not_yet_paragraph`")?,
            },
            _ => return Err("a hook's kind is lock, recruit, healer or win"),
        };
        Ok(Self { location: fields.location, x: fields.x, y: fields.y, kind })
    }
}
