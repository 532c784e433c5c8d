//! `dryfork serve`, asked over a real socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use crate::support::*;

const PACK: &str = "/assets-generated/scenarios/dry-fork.pack";

pub(crate) struct Server {
    child: Child,
    pub(crate) address: String,
}

impl Server {
    pub(crate) fn start(command: &mut Command) -> Self {
        let child = command
            .args(["--port", "0", "--no-open"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut server = Self { child, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let line = line.replace("/studio/", "/");
        let port = line.strip_prefix("http://127.0.0.1:").and_then(|rest| rest.strip_suffix("/\n"));
        server.address = format!("127.0.0.1:{}", port.expect(&line));
        server
    }

    /// The head and the body of the answer.
    fn ask(&self, request: &str) -> (String, Vec<u8>) {
        self.send(request, "")
    }

    pub(crate) fn send(&self, head: &str, body: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let body =
            answer.split_off(answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap(), body)
    }

    fn get(&self, path: &str) -> (String, Vec<u8>) {
        self.ask(&format!("GET {path} HTTP/1.1"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

#[test]
fn the_site_is_served_from_inside_the_program() {
    let elsewhere = Scratch::new();
    let server = Server::start(&mut elsewhere.command(""));
    // A browser opens connections that it never uses, and they must hold nothing up.
    let _idle: Vec<_> = (0..8).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    for (path, media_type) in [
        ("/?new&seed=1", "text/html"),
        ("/web/", "text/html"),
        ("/sw.js", "text/javascript"),
        ("/manifest.webmanifest", "application/manifest+json"),
        ("/assets-generated/driver/dryfork_bg.wasm", "application/wasm"),
        (PACK, "application/octet-stream"),
    ] {
        let (head, body) = server.get(path);
        assert_says(&head, &format!("200 OK\r\nContent-Type: {media_type}"));
        assert_says(&head, &format!("Content-Length: {}\r\n", body.len()));
    }
    assert_says(&server.get("/web?new").0, "Location: /web/?new\r\n");
    assert_eq!(server.ask("HEAD / HTTP/1.1"), (server.get("/").0, Vec::new()));
}

#[test]
fn another_scenario_takes_the_pack_s_address_and_is_gzipped_on_request() {
    let server = Server::start(&mut program(["serve", "--scenario", GULCH]));
    let pack = dryfork_scenario::open(GULCH).unwrap().to_pack();
    assert!(server.get(PACK).1 == pack);
    assert!(!str::from_utf8(&server.get("/").1).unwrap().contains("<h1>Dry Fork"));
    assert_says(str::from_utf8(&server.get("/web/scenario.json").1).unwrap(), PACK);
    assert!(server.ask(&format!("GET {PACK} HTTP/1.1\r\nAccept-Encoding: gzip;q=0")).1 == pack);
    let (head, body) = server.ask(&format!("GET {PACK} HTTP/1.1\r\naccept-encoding: br, gzip"));
    assert_says(&head, "Content-Encoding: gzip");
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&body[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == pack);
}

#[test]
fn what_is_not_a_page_is_refused_and_the_server_goes_on() {
    let server = Server::start(&mut program(["serve"]));
    for path in ["/nowhere", "/Cargo.toml", "/web/../Cargo.toml", "/web-rich/Cargo.toml"] {
        assert_says(&server.get(path).0, "404 Not Found");
    }
    assert_says(&server.ask("POST / HTTP/1.1").0, "405 Method Not Allowed");
    assert_says(&server.ask("hello").0, "400 Bad Request");
    assert_says(&server.get(&"/a".repeat(40_000)).0, "400 Bad Request");
    assert_says(&server.get("/").0, "200 OK");
}

#[test]
fn a_taken_port_or_a_bad_scenario_is_an_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = Scratch::new();
    folder
        .run(&format!("serve --no-open --port {}", taken.local_addr().unwrap().port()))
        .assert_fails(1, "Try --port 0");
    folder
        .run("serve --no-open --port 0 --scenario .")
        .assert_fails(3, "there is no scenario here");
}
