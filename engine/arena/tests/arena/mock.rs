//! A chat endpoint whose answers a test decides.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

#[derive(Clone)]
pub(crate) struct Seen {
    /// From 1. Trial requests are counted apart from turns.
    pub(crate) number: usize,
    pub(crate) head: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) body: Value,
}

impl Seen {
    pub(crate) fn messages(&self) -> &[Value] {
        self.body["messages"].as_array().unwrap()
    }

    pub(crate) fn prompt(&self) -> &str {
        self.messages().last().unwrap()["content"].as_str().unwrap()
    }

    pub(crate) fn is_trial(&self) -> bool {
        self.messages()[0]["content"].as_str().unwrap().contains("trial request")
    }

    pub(crate) fn completion(&self, text: &str) -> Value {
        json!({
            "model": self.body["model"],
            "choices": [{ "message": { "role": "assistant", "content": text }, "finish_reason": "stop" }],
            "usage": { "prompt_tokens": 100, "completion_tokens": 3, "total_tokens": 103 },
        })
    }

    pub(crate) fn say(&self, text: &str) -> Answer {
        Answer::json(self.completion(text))
    }

    /// The key that leads to the shop in the task `reach-shop`, in four turns.
    pub(crate) fn best_key(&self) -> &'static str {
        if self.prompt().contains("(7,8)") { "LEFT" } else { "UP" }
    }

    pub(crate) fn play_well(&self) -> Answer {
        self.say(self.best_key())
    }
}

pub(crate) enum Answer {
    /// A status, some header lines, and a body.
    Http(u16, String, String),
    /// Promises more bytes than it sends.
    CutShort,
    /// Says nothing until the client goes away.
    Silence,
}

impl Answer {
    pub(crate) fn json(body: Value) -> Self {
        Self::Http(200, String::new(), body.to_string())
    }

    /// An error that may be tried again at once, if its status allows.
    pub(crate) fn error(status: u16, error: Value) -> Self {
        Self::Http(status, "Retry-After: 0\r\n".into(), json!({ "error": error }).to_string())
    }
}

pub(crate) struct Mock {
    pub(crate) url: String,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Mock {
    /// Passes every trial request, and leaves the turns to `answer`.
    pub(crate) fn new(answer: impl Fn(&Seen) -> Answer + Send + Sync + 'static) -> Self {
        Self::answering_all(move |seen| if seen.is_trial() { seen.say("UP") } else { answer(seen) })
    }

    pub(crate) fn answering_all(answer: impl Fn(&Seen) -> Answer + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let (seen, answer) = (Arc::new(Mutex::new(Vec::new())), Arc::new(answer));
        let log = seen.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (log, answer) = (log.clone(), answer.clone());
                thread::spawn(move || converse(&stream, &log, &*answer));
            }
        });
        Self { url, seen }
    }

    /// The turns.
    pub(crate) fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().iter().filter(|seen| !seen.is_trial()).cloned().collect()
    }
}

fn converse(
    mut stream: &TcpStream,
    log: &Mutex<Vec<Seen>>,
    answer: &dyn Fn(&Seen) -> Answer,
) -> Option<()> {
    let mut reader = BufReader::new(stream);
    loop {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            reader.read_line(&mut head).ok().filter(|&count| count > 0)?;
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "))?;
        let mut bytes = vec![0; length.parse().ok()?];
        reader.read_exact(&mut bytes).ok()?;
        let body = serde_json::from_slice(&bytes).ok()?;
        let mut log = log.lock().unwrap();
        let mut seen = Seen { number: 1, head, bytes, body };
        seen.number += log.iter().filter(|earlier| earlier.is_trial() == seen.is_trial()).count();
        log.push(seen.clone());
        drop(log);
        let response = |status, headers: &str, length, body: &str| {
            format!("HTTP/1.1 {status} X\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
        };
        match answer(&seen) {
            Answer::Http(status, headers, body) => {
                stream.write_all(response(status, &headers, body.len(), &body).as_bytes()).ok()?;
            }
            Answer::CutShort => {
                return stream.write_all(response(200, "", 99, "{").as_bytes()).ok();
            }
            Answer::Silence => return reader.read(&mut [0]).ok().map(drop),
        }
    }
}
