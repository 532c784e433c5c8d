//! Just enough HTTP/1.1 to hand a browser some files: one request to a connection.
//!
//! Each connection has a thread of its own, as browsers open some that they never use.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use dryfork_editor::MAX_PROJECT;

/// The most bytes in a request's head. Cookies are shared by every port of a host, so it is generous.
const MAX_REQUEST: usize = 64 << 10;
const MAX_HEADERS: usize = 100;

/// The most that is ever posted is all of a project, in Base64.
const MAX_BODY: usize = 2 * MAX_PROJECT;

/// How long a connection may be silent.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Request {
    method: String,
    pub(crate) path: String,
    /// Without its question mark.
    pub(crate) query: String,
    pub(crate) accepts_gzip: bool,
    /// What the client calls this server, and the site of the page that asks. Either may be empty.
    pub(crate) host: String,
    pub(crate) origin: String,
    pub(crate) body: Vec<u8>,
}

impl Request {
    pub(crate) fn is_post(&self) -> bool {
        self.method == "POST"
    }
}

pub(crate) struct Response<'a> {
    head: String,
    body: Cow<'a, [u8]>,
}

impl<'a> Response<'a> {
    pub(crate) fn new(status: &str, media_type: &str, body: impl Into<Cow<'a, [u8]>>) -> Self {
        let body = body.into();
        let length = body.len();
        Self { head: format!("HTTP/1.1 {status}\r\n"), body }
            .with("Content-Type", media_type)
            .with("Content-Length", length)
            .with("Cache-Control", "no-cache")
            .with("X-Content-Type-Options", "nosniff")
            .with("Connection", "close")
    }

    pub(crate) fn wrong_method() -> Self {
        Self::new("405 Method Not Allowed", "text/plain", b"").with("Allow", "GET, HEAD")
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
                thread::Builder::new().spawn_scoped(scope, || serve_connection(stream, &answer))
            });
            if started.is_err() {
                // The system is short of threads or sockets, which trying again at once cannot mend.
                thread::sleep(Duration::from_millis(50));
            }
        }
    });
}

fn serve_connection<'a>(
    mut stream: TcpStream,
    answer: impl Fn(&Request) -> Response<'a>,
) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let request = read_request(&mut stream)?;
    let Response { head, body } = match &request {
        Some(request) if ["GET", "HEAD", "POST"].contains(&request.method.as_str()) => {
            answer(request)
        }
        Some(_) => Response::wrong_method(),
        None => Response::new("400 Bad Request", "text/plain", b""),
    };
    let body = if request.is_some_and(|request| request.method == "HEAD") { &[] } else { &*body };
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
        let head = match request.parse(&bytes[..filled]) {
            Ok(httparse::Status::Partial) => continue,
            Ok(httparse::Status::Complete(head)) => head,
            Err(_) => break,
        };
        let values = |name: &'static str| {
            let headers = request.headers.iter();
            let named = headers.filter(move |header| header.name.eq_ignore_ascii_case(name));
            named.map(|header| String::from_utf8_lossy(header.value))
        };
        let length = values("content-length").next().map_or(Ok(0), |text| text.trim().parse());
        let Ok(length @ 0..=MAX_BODY) = length else { break };
        let mut body = Vec::new();
        bytes[head..filled].chain(stream).take(length as u64).read_to_end(&mut body)?;
        let target = request.path.unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        return Ok(Some(Request {
            method: request.method.unwrap_or_default().to_owned(),
            path: path.to_owned(),
            query: query.to_owned(),
            accepts_gzip: values("accept-encoding").any(|encodings| allows_gzip(&encodings)),
            host: values("host").collect(),
            origin: values("origin").collect(),
            body,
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
