//! The event log of a run: JSON Lines, written as the game goes.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use dryfork_core::Event;
use dryfork_disk::Output;

use crate::{Failure, files, terminal};

/// It may be nowhere at all.
pub(crate) struct Log(Option<Destination>);

struct Destination {
    writer: BufWriter<Sink>,
    /// After the first error, nothing more is written.
    written: io::Result<()>,
    events: u64,
    line: Vec<u8>,
}

enum Sink {
    Stdout(io::StdoutLock<'static>),
    File(Output),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush(),
            Self::File(file) => file.flush(),
        }
    }
}

impl Log {
    pub(crate) fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let sink = if files::is_stream(path) {
            Sink::Stdout(io::stdout().lock())
        } else {
            Sink::File(Output::create(path)?)
        };
        let writer = BufWriter::with_capacity(64 << 10, sink);
        Ok(Self(Some(Destination { writer, written: Ok(()), events: 0, line: Vec::new() })))
    }

    pub(crate) fn write(&mut self, events: &[Event]) {
        if let Some(log) = self.0.as_mut().filter(|log| log.written.is_ok()) {
            log.written = events.iter().try_for_each(|event| log.write(event));
        }
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        let Some(Destination { mut writer, written, .. }) = self.0 else { return Ok(()) };
        let written = written.and_then(|()| writer.flush());
        match writer.into_parts().0 {
            Sink::Stdout(_) => terminal::check_printed(written),
            Sink::File(file) => Ok(file.finish(written)?),
        }
    }
}

impl Destination {
    fn write(&mut self, event: &Event) -> io::Result<()> {
        const DELETE: u8 = 0x7F;
        self.line.clear();
        event.write_line(self.events, &mut self.line);
        self.events += 1;
        if self.line.iter().all(|&byte| byte < DELETE) {
            return self.writer.write_all(&self.line);
        }
        // JSON lets the higher control characters through, and a terminal would obey them.
        String::from_utf8_lossy(&self.line).chars().try_for_each(|letter| match letter {
            '\x7F'..='\u{9F}' => write!(self.writer, "\\u{:04x}", u32::from(letter)),
            _ => write!(self.writer, "{letter}"),
        })
    }
}
