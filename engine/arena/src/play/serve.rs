//! `dryfork-arena serve`: JSON Lines, one answer to a request.

use std::io::{self, BufReader, BufWriter, Read, Write};

use super::host::{Answer, Host, Options};
use crate::failure::{Failure, excerpt, unless_closed};
use crate::files::{self, Line};

/// There is room for the snapshot of the longest episode.
const MAX_REQUEST: usize = 16 << 20;

const BUFFER: usize = 64 << 10;

pub(crate) fn serve(options: Options) -> Result<(), Failure> {
    let mut host = Host::open(options)?;
    unless_closed(answer_all(&mut host, io::stdin().lock(), io::stdout().lock()))
}

pub(crate) fn answer_all(host: &mut Host, input: impl Read, output: impl Write) -> io::Result<()> {
    let mut input = BufReader::with_capacity(BUFFER, input);
    let mut output = BufWriter::with_capacity(BUFFER, output);
    let (mut line, mut reply) = (Vec::new(), Vec::new());
    while let Some(kind) = files::read_line(&mut input, MAX_REQUEST, &mut line)? {
        let request = match (kind, files::without_bom(&line).trim_ascii()) {
            (Line::TooLong, _) => Err(format!("it is over the limit of {MAX_REQUEST} bytes")),
            (_, request @ [b'{', ..]) => {
                serde_json::from_slice(request).map_err(|why| excerpt(&why.to_string(), 200))
            }
            _ => Err("it is not a JSON object".into()),
        };
        let answer = match request {
            Ok(request) => host.answer(request),
            Err(why) => Answer::Error { error: format!("this line is not a request: {why}") },
        };
        reply.clear();
        serde_json::to_writer(&mut reply, &answer)?;
        reply.push(b'\n');
        output.write_all(&reply)?;
        // Answers are gathered only while more requests are already waiting.
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
    }
    output.flush()
}
