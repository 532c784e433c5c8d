//! `dryfork studio DIR`: who may write to the folder, and where.

use serde_json::{Value, json};

use crate::server::Server;
use crate::support::*;

struct Studio {
    server: Server,
    folder: Scratch,
}

impl Studio {
    fn start() -> Self {
        let folder = Scratch::new();
        folder.write("outside.txt", "Not the game's.");
        Self { server: Server::start(&mut folder.command("studio game")), folder }
    }

    fn listing(&self) -> Value {
        let head = format!("GET /studio/folder.json HTTP/1.1\r\nHost: {}", self.server.address);
        serde_json::from_slice(&self.server.send(&head, "").1).unwrap()
    }

    /// Gives the status.
    fn post(&self, host: &str, origin: &str, body: &Value) -> String {
        let body = body.to_string();
        let head = format!(
            "POST /studio/folder HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nContent-Length: {}",
            body.len()
        );
        self.server.send(&head, &body).0[9..12].to_owned()
    }

    fn as_its_page(&self, mut body: Value) -> String {
        body["key"] = self.listing()["key"].clone();
        self.post(&self.server.address, &format!("http://{}", self.server.address), &body)
    }
}

#[test]
fn only_its_own_page_can_write() {
    let studio = Studio::start();
    let own = &studio.server.address;
    let write =
        |key: &Value| json!({ "key": key, "write": [{ "name": "new/a.txt", "bytes": "aGk=" }] });
    let key = &studio.listing()["key"];
    let rebound = own.replace("127.0.0.1", "other.example");
    assert_eq!(studio.post(own, "http://other.example", &write(key)), "403");
    assert_eq!(studio.post(own, "", &write(key)), "403");
    assert_eq!(studio.post(&rebound, &format!("http://{rebound}"), &write(key)), "403");
    assert_eq!(studio.post(own, &format!("http://{own}"), &write(&json!("guess"))), "403");
    assert_says(
        &studio.server.send(&format!("GET /studio/folder.json HTTP/1.1\r\nHost: {rebound}"), "").0,
        "403",
    );
    assert!(!studio.folder.join("game/new").exists());
    assert_eq!(studio.as_its_page(write(key)), "200");
    assert_eq!(studio.folder.read("game/new/a.txt"), "hi");
}

#[test]
fn nothing_outside_the_folder_or_hidden_in_it_is_read_or_written() {
    let studio = Studio::start();
    studio.folder.write("game/.git/config", "Mine.");
    #[cfg(unix)]
    std::os::unix::fs::symlink(studio.folder.path(), studio.folder.join("game/up")).unwrap();
    let before = std::fs::read(studio.folder.join("outside.txt")).unwrap();
    let absolute = studio.folder.join("outside.txt").display().to_string();
    let linked = cfg!(unix).then_some("up/outside.txt");
    for name in ["../outside.txt", &absolute, ".git/config"].into_iter().chain(linked) {
        assert_eq!(studio.as_its_page(json!({ "read": [name] })), "422", "{name}");
        assert_eq!(
            studio.as_its_page(json!({ "write": [{ "name": name, "bytes": "" }] })),
            "422",
            "{name}"
        );
    }
    assert_eq!(std::fs::read(studio.folder.join("outside.txt")).unwrap(), before);
    assert_eq!(studio.listing()["files"].as_object().unwrap().len(), 9);
}

#[test]
fn a_file_that_has_changed_meanwhile_is_not_written_over_nor_is_any_other() {
    let studio = Studio::start();
    let stamps = &studio.listing()["files"];
    studio.folder.write("game/items.toml", "# Theirs.");
    let write = ["shops.toml", "items.toml"]
        .map(|name| json!({ "name": name, "was": stamps[name], "bytes": "" }));
    assert_eq!(studio.as_its_page(json!({ "write": write })), "409");
    assert_eq!(studio.folder.read("game/items.toml"), "# Theirs.");
    assert_says(&studio.folder.read("game/shops.toml"), "Trading post");
}

#[test]
fn a_folder_of_something_else_is_refused() {
    let folder = Scratch::new();
    folder.write("letters/aunt.txt", "Dear aunt,");
    folder
        .run("studio letters --no-open --port 0")
        .assert_fails(3, "there is no scenario.toml here");
}
