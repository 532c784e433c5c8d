//! The event log of a run: JSON Lines, written as the game goes.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use dryfork_core::Event;

use crate::{Failure, files, terminal};

/// It may be nowhere at all.
pub(crate) struct Log(Option<Destination>);

struct Destination {
    path: PathBuf,
    writer: BufWriter<Box<dyn Write>>,
    /// After the first error, nothing more is written.
    written: io::Result<()>,
    events: u64,
    line: Vec<u8>,
}

impl Log {
    pub(crate) fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let writer: Box<dyn Write> = if files::is_stream(path) {
            Box::new(io::stdout().lock())
        } else {
            Box::new(File::create(path).map_err(|why| files::unwritable(path, why))?)
        };
        let writer = BufWriter::with_capacity(64 << 10, writer);
        Ok(Self(Some(Destination {
            path: path.to_owned(),
            writer,
            written: Ok(()),
            events: 0,
            line: Vec::new(),
        })))
    }

    pub(crate) fn write(&mut self, events: &[Event]) {
        if let Some(log) = self.0.as_mut().filter(|log| log.written.is_ok()) {
            log.written = events.iter().try_for_each(|event| log.write(event));
        }
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        let Some(Destination { path, mut writer, written, .. }) = self.0 else { return Ok(()) };
        terminal::unless_closed(written.and_then(|()| writer.flush()))
            .map_err(|why| files::unwritable(&path, why))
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
