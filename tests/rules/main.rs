//! The engine through its library: the word tokens, dead ends, rewinding, saves and links, the
//! views, and what happens under random keys and damaged input.

mod actions;
mod conversations;
mod damage;
mod dead_ends;
mod history;
mod hostile;
mod needle;
mod plot;
mod proofs;
mod random_keys;
mod scenes;
mod slips;
mod support;
mod tactics;
mod tiny;
mod trials;
mod views;
mod word_tokens;
