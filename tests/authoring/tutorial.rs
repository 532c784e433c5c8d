//! Follows docs/tutorial.md word for word.
//!
//! A `console` block is commands and all that they print, where `...` stands for anything. A
//! `diff` block edits, and a `toml` or `yarn` block is, the last file that the prose before it names.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use crate::support::*;

const TUTORIAL: &str = include_str!("../../docs/tutorial.md");

struct Reader {
    home: Scratch,
    /// Where the reader is, from `home`.
    folder: PathBuf,
    server: Option<Server>,
}

struct Server {
    process: Child,
    address: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Reader {
    fn path_of(&self, name: &str) -> String {
        self.folder.join(name).to_string_lossy().into_owned()
    }

    fn follow(&mut self, prose: &str, language: &str, block: &str) {
        let mut quoted = prose.split('`').skip(1).step_by(2);
        let file = quoted
            .by_ref()
            .filter(|word| word.ends_with(".toml") || word.ends_with(".yarn"))
            .last();
        let file = || self.path_of(file.expect("the prose names a file"));
        match language {
            "console" => block.split("$ ").skip(1).for_each(|exchange| self.type_in(exchange)),
            "toml" | "yarn" => drop(self.home.write(&file(), block)),
            "diff" => {
                let [old, new] = ['+', '-'].map(|other| {
                    let lines = block.lines().filter(|line| !line.starts_with(other));
                    lines
                        .map(|line| format!("{}\n", line.get(1..).unwrap_or("")))
                        .collect::<String>()
                });
                assert_eq!(self.home.read(&file()).matches(&old).count(), 1, "{old}");
                self.home.edit(&file(), &old, &new);
            }
            _ => panic!("a reader could not follow a block of {language:?}"),
        }
    }

    fn type_in(&mut self, exchange: &str) {
        let (command, promised) = exchange.split_once('\n').unwrap();
        let printed = match command.split_once(' ').unwrap() {
            ("cd", folder) => return self.folder.push(folder),
            ("rm", name) => {
                return std::fs::remove_file(self.home.join(&self.path_of(name))).unwrap();
            }
            ("dryfork", arguments) if arguments.starts_with("serve") => {
                return self.serve(arguments);
            }
            ("dryfork", arguments) => {
                let mut program = self.home.command(arguments);
                let outcome = Outcome::of(program.current_dir(self.home.path().join(&self.folder)));
                assert_eq!(
                    outcome.code,
                    Some(promised.contains("dryfork: ").into()),
                    "{outcome:?}"
                );
                (outcome.errors + &outcome.out).replace('\\', "/")
            }
            _ => panic!("a reader could not type {command:?}"),
        };
        assert!(
            is_like(&printed, promised),
            "`{command}` printed:\n{printed}\nand not:\n{promised}"
        );
    }

    /// The reader's browser is left shut, and their port free.
    fn serve(&mut self, arguments: &str) {
        let mut program = self.home.command(&format!("{arguments} --no-open --port 0"));
        program.current_dir(self.home.path().join(&self.folder));
        let process = program.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let server = self.server.insert(Server { process, address: String::new() });
        let mut output = BufReader::new(server.process.stdout.as_mut().unwrap());
        output.read_line(&mut server.address).unwrap();
    }

    fn fetch_front_page(&self) -> String {
        let address = &self.server.as_ref().expect("the tutorial serves the game").address;
        let host = address.trim().trim_start_matches("http://").trim_end_matches('/');
        let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), Vec::new());
        write!(stream, "GET / HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_end(&mut page).unwrap();
        String::from_utf8_lossy(&page).into_owned()
    }
}

fn is_like(text: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return text == pattern };
    text.strip_prefix(start).is_some_and(|text| {
        (0..=text.len()).filter_map(|skipped| text.get(skipped..)).any(|text| is_like(text, rest))
    })
}

#[test]
fn the_tutorial_builds_a_game_that_is_won() {
    let mut reader = Reader { home: Scratch::new(), folder: PathBuf::new(), server: None };
    let parts: Vec<_> = TUTORIAL.split("\n```").collect();
    for [prose, fenced] in parts.as_chunks().0 {
        let (language, block) = fenced.split_once('\n').unwrap();
        reader.follow(prose, language, &format!("{block}\n"));
    }
    assert!(reader.fetch_front_page().starts_with("HTTP/1.1 200"));
    let game = world(reader.home.path().join(&reader.folder));
    let events = log(&game, &walkthrough(&game));
    assert!(events.iter().any(|event| event["type"] == "move" && event["location"] == 2));
    for kind in ["line", "quest", "win"] {
        assert!(events.iter().any(|event| event["type"] == kind), "no {kind}");
    }
}
