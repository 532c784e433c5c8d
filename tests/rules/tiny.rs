//! A game of one row, written inside the test that needs it.

use crate::support::START;
use dryfork_compiler::{Compiled, Report, Walkthrough};
use dryfork_core::Session;
use std::collections::BTreeMap;

#[derive(Clone)]
pub(crate) struct Tiny(BTreeMap<String, String>);

impl Tiny {
    /// Ada stands on the `@` of `row`, with 30 coins. `W` wins, unless `legend` has its own.
    pub(crate) fn new(row: &str, legend: &str) -> Self {
        let (x, wall) = (row.find('@').unwrap() + 1, "^".repeat(row.len() + 2));
        let grid = format!("{wall}\n^{}^\n{wall}", row.replace('@', "."));
        let win = if legend.contains("legend.W") {
            ""
        } else {
            "legend.W = { tile = 'well', do.win = 'p' }"
        };
        let start = format!("start = {{ map = 'M', at = [{x}, 1], paragraph = 'p' }}");
        Self(BTreeMap::new())
            .with(
                "scenario.toml",
                &format!("format = 2\nid = 'x'\ntitle = 'X'\nparty = 'Ada'\nmaps = 'm'\n{start}"),
            )
            .with(
                "maps/m.toml",
                &format!(
                    "name = 'M'\nborder = 'mesa rock'\ngrid = '''\n{grid}\n'''\n{win}\n{legend}"
                ),
            )
            .with("story.toml", "p.text = 'So.'")
            .with("people.toml", "Ada.money = 30")
    }

    /// Ada, with somebody to her right who speaks this conversation, from its node `Start`.
    pub(crate) fn talking(yarn: &str) -> Self {
        Self::new("W@M", "legend.M = { name = 'Marl', tile = 'townsperson', talk = 'Start' }")
            .with("talk.yarn", yarn)
    }

    /// Adds lines to a file.
    pub(crate) fn with(mut self, file: &str, text: &str) -> Self {
        *self.0.entry(file.into()).or_default() += &format!("{text}\n");
        self
    }

    pub(crate) fn replacing(mut self, file: &str, old: &str, new: &str) -> Self {
        assert!(self.0[file].contains(old), "{file} has no {old:?}");
        self.0.insert(file.into(), self.0[file].replace(old, new));
        self
    }

    pub(crate) fn compile(&self) -> Compiled {
        let compiled =
            dryfork_compiler::compile(&self.0.clone().into_iter().collect(), Walkthrough::Checked);
        compiled.unwrap_or_else(|errors| panic!("{}: {:?}", errors[0].message, errors[0].fix()))
    }

    pub(crate) fn check(&self) -> Report {
        self.compile().check()
    }

    pub(crate) fn start(&self) -> Session {
        Session::new(self.compile().world, START)
    }
}

/// Plays a script, and gives what its last key told, with stars for emphasis.
pub(crate) fn told(session: &mut Session, script: &str) -> Vec<String> {
    crate::support::play(session, script);
    let game = session.game();
    game.events()
        .iter()
        .filter_map(|event| game.narrate(event))
        .map(|line| line.with_speaker().starred())
        .collect()
}

/// The keys and the labels of what is on offer, apart from `ESC`.
pub(crate) fn offered(session: &Session) -> Vec<String> {
    let choices =
        session.game().choices().into_iter().filter(|choice| choice.key != dryfork_core::Key::ESC);
    choices.map(|choice| format!("{}) {}", choice.key, choice.label)).collect()
}
