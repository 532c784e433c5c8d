//! A stand-in for a model, on loopback, which answers at once.

use anyhow::{Context, Result};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

/// `message` is given the count of a connection's earlier requests. Gives the endpoint's address.
pub(super) fn serve(message: fn(usize) -> String) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = format!("http://{}/v1", listener.local_addr()?);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            thread::spawn(move || answer(&stream, message));
        }
    });
    Ok(address)
}

fn answer(mut stream: &TcpStream, message: fn(usize) -> String) -> Result<()> {
    let mut reader = BufReader::new(stream);
    for message in (0..).map(message) {
        let head =
            reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let length =
            head.filter_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).last();
        reader.read_exact(&mut vec![0; length.context("the client has gone")?])?;
        let usage = r#""usage":{"prompt_tokens":500,"completion_tokens":1}"#;
        let body = format!(r#"{{"choices":[{{"message":{message}}}],{usage}}}"#);
        stream.write_all(
            format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes(),
        )?;
    }
    Ok(())
}
