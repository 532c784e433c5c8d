//! Just enough HTTP/1.1 to hand a browser some files: GET and HEAD, one request to a connection.
//!
//! Each connection has a thread of its own, as browsers open some that they never use.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

/// The most bytes in a request. Cookies are shared by every port of a host, so it is generous.
const MAX_REQUEST: usize = 64 << 10;
const MAX_HEADERS: usize = 100;

/// How long a connection may be silent.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Request {
    method: String,
    /// The path and the query.
    pub(crate) target: String,
    pub(crate) accepts_gzip: bool,
}

pub(crate) struct Response<'a> {
    head: String,
    body: &'a [u8],
}

impl<'a> Response<'a> {
    pub(crate) fn new(status: &str, media_type: &str, body: &'a [u8]) -> Self {
        Self { head: format!("HTTP/1.1 {status}\r\n"), body }
            .with("Content-Type", media_type)
            .with("Content-Length", body.len())
            .with("Cache-Control", "no-cache")
            .with("X-Content-Type-Options", "nosniff")
            .with("Connection", "close")
    }

    pub(crate) fn with(mut self, header: &str, value: impl std::fmt::Display) -> Self {
        self.head += &format!("{header}: {value}\r\n");
        self
    }
}

/// Answers requests until the process ends.
pub(crate) fn answer_all<'a>(
    listener: &TcpListener,
    answer: impl Fn(&Request) -> Response<'a> + Sync,
) {
    thread::scope(|scope| {
        for stream in listener.incoming() {
            // A connection that fails is its client's loss, and no reason to stop.
            let started = stream.and_then(|stream| {
                thread::Builder::new().spawn_scoped(scope, || converse(stream, &answer))
            });
            if started.is_err() {
                // The system is short of threads or sockets, which trying again at once cannot mend.
                thread::sleep(Duration::from_millis(50));
            }
        }
    });
}

fn converse<'a>(
    mut stream: TcpStream,
    answer: impl Fn(&Request) -> Response<'a>,
) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let request = read_request(&mut stream)?;
    let refusal = |status| Response::new(status, "text/plain", b"");
    let Response { head, body } = match &request {
        Some(request) if ["GET", "HEAD"].contains(&request.method.as_str()) => answer(request),
        Some(_) => refusal("405 Method Not Allowed").with("Allow", "GET, HEAD"),
        None => refusal("400 Bad Request"),
    };
    let body = if request.is_some_and(|request| request.method == "HEAD") { &[] } else { body };
    stream.write_all(&[head.as_bytes(), b"\r\n", body].concat())?;
    // Closing with bytes unread would reset the connection, and could lose the answer.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(MAX_REQUEST as u64), &mut io::sink()).map(drop)
}

/// `None` for anything that is not a request, or is too long.
fn read_request(stream: &mut impl Read) -> io::Result<Option<Request>> {
    let (mut bytes, mut filled) = (vec![0; MAX_REQUEST], 0);
    while let count @ 1.. = stream.read(&mut bytes[filled..])? {
        filled += count;
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes[..filled]) {
            Ok(httparse::Status::Partial) => continue,
            Ok(httparse::Status::Complete(_)) => {}
            Err(_) => break,
        }
        let mut encodings = request
            .headers
            .iter()
            .filter(|header| header.name.eq_ignore_ascii_case("accept-encoding"));
        return Ok(Some(Request {
            method: request.method.unwrap_or_default().to_owned(),
            target: request.path.unwrap_or_default().to_owned(),
            accepts_gzip: encodings
                .any(|header| allows_gzip(&String::from_utf8_lossy(header.value))),
        }));
    }
    Ok(None)
}

fn allows_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(';').unwrap_or((encoding, "q=1"));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
