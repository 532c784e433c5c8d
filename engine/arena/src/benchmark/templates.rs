//! The marks of chat templates, which a server that does not know a template leaves in a reply.

/// How models other than DeepSeek's and Qwen's open and close their thinking.
const THINKING: [[&str; 2]; 7] = [
    ["<thinking>", "</thinking>"],
    ["<thought>", "</thought>"],
    ["<reasoning>", "</reasoning>"],
    ["<seed:think>", "</seed:think>"],
    ["[THINK]", "[/THINK]"],
    ["◁think▷", "◁/think▷"],
    ["<|channel|>analysis<|message|>", "<|channel|>final<|message|>"],
];

const ENDS_OF_TURNS: [&str; 7] =
    ["<|im_end|>", "<|eot_id|>", "<|end|>", "<|return|>", "<|endoftext|>", "<end_of_turn>", "</s>"];

/// A reply with its thinking in `<think>`, which the contracts know, and no mark at its end.
pub(super) fn undone(mut text: String) -> String {
    for [open, close] in THINKING {
        text = text.replace(open, "<think>").replace(close, "</think>");
    }
    let bare = ENDS_OF_TURNS.iter().find_map(|end| text.trim_end().strip_suffix(end));
    text.truncate(bare.map_or(text.len(), str::len));
    text
}
