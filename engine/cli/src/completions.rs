//! `dryfork completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::{Failure, terminal};

pub(crate) fn completions(shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "dryfork", &mut script);
    terminal::print(String::from_utf8_lossy(&script).trim_end())
}
