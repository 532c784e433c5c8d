use std::process::ExitCode;

fn main() -> ExitCode {
    dryfork_arena::main()
}
