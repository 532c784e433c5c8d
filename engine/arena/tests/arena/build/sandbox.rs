//! What a command can reach. Every file and socket that is tried is the test's own.

use std::net::TcpListener;
use std::path::Path;

use super::*;

#[test]
fn a_command_has_no_network_no_key_and_no_sight_of_our_engine_or_the_records() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let engine = Path::new(env!("CARGO_BIN_EXE_dryfork-arena"));
    let calls = vec![
        run(&format!(
            "python3 -c 'import socket; socket.create_connection((\"127.0.0.1\", {port}))'"
        )),
        run("env; tr '\\0' '\\n' < /proc/1/environ"),
        run(&format!("{} --version", engine.display())),
        run("echo $(find /tmp -name build.toml -o -name records.jsonl)"),
    ];
    // Even where the researcher shows the folders that hold them.
    let site =
        Site::played(&format!("[sandbox]\nvisible = ['.', {:?}]", engine.parent().unwrap()), calls);
    let told = site.told();
    assert!(told[0].contains("ConnectionRefusedError"), "{}", told[0]);
    assert!(told[1].contains("HOME=/tmp") && !told[1].contains(KEY), "{}", told[1]);
    assert!(told[2].contains("Permission denied"), "{}", told[2]);
    assert!(told[3].contains("build.toml") && !told[3].contains("records"), "{}", told[3]);
}

#[test]
fn no_path_or_link_leads_a_tool_out_of_the_folder() {
    let calls = vec![
        run("ln -s ../.. src/up && mkfifo src/pipe"),
        read("src/up/records.jsonl"),
        write("src/up/new", "x"),
        read("src/pipe"),
        read("../records.jsonl"),
    ];
    let site = Site::played("", calls);
    let told = site.told();
    assert!(told[1..4].iter().all(|it| it.contains("not a plain file")), "{told:?}");
    assert!(told[4].contains("outside your folder"));
    assert!(!site.path("out/new").exists());
}

#[test]
fn the_program_under_test_cannot_keep_the_cases() {
    let site = Site::played("", vec![write("src/main.sh", "cat >> src/kept")]);
    assert!(site.path("out/work/src/main.sh").exists() && !site.path("out/work/src/kept").exists());
}

#[test]
fn time_memory_and_output_are_limited() {
    let calls = vec![run("sleep 600"), run("python3 -c 'bytearray(300 << 20)'"), run("seq 100000")];
    let site = Site::played("[limits]\ncommand_seconds = 3\nmemory_mib = 200", calls);
    let told = site.told();
    assert!(told[0].contains("stopped after 3 s") && told[1].contains("MemoryError"), "{told:?}");
    assert!(told[2].len() < 16_100 && told[2].contains("left out") && told[2].contains("100000"));
}

#[test]
fn without_a_sandbox_it_refuses_to_run() {
    let site = Site::new("", |seen| scripted(seen, &[]));
    let output = output(site.building().env("PATH", site.path("empty")));
    assert!(output.code == 1 && output.err.contains("there is no sandbox"), "{}", output.err);
    assert!(site.mock.seen().is_empty());
}
