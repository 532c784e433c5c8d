//! The native product as a whole: scenarios, rules, saves and the command line. It is one binary,
//! as linking takes longer than most tests.

mod command_line;
mod compiler;
mod damage;
mod edited_saves;
mod editions;
mod limits;
mod published;
mod released_saves;
mod rules;
mod saves;
mod server;
mod sources;
mod studio;
mod support;
