//! The `dryfork` program: the commands of `dryfork-cli`, with the web site built in.

fn main() -> std::process::ExitCode {
    dryfork_cli::main(include!(concat!(env!("OUT_DIR"), "/site.rs")))
}
