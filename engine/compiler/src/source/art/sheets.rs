//! An author's PNG files, each unpacked once.

use std::collections::HashMap;
use std::io::Cursor;
use std::rc::Rc;

use dryfork_render::art_set::MAX_BYTES;
use dryfork_render::canvas::{Frame, MAX_SIDE};

use super::Node;
use crate::Code;
use crate::sources::{MAX_FILE, Reader};

/// Deflate cannot make a file more than this many times smaller.
const BEST_RATIO: usize = 1032;

/// A code, what is wrong, and its cure.
pub(super) type Trouble = (Code, String, String);

pub(super) struct Sheets<'a> {
    pub(super) files: &'a Reader<'a>,
    unpacked: HashMap<String, Result<Rc<Frame>, Trouble>>,
    /// How many more pixels may be unpacked, and how many more may be cut out.
    room: [usize; 2],
}

/// The name, from the scenario's folder, of a path that is written in one of its files. There is none outside it.
pub(super) fn path_from(file: &str, path: &str) -> Option<String> {
    let mut parts: Vec<_> = file.split('/').collect();
    parts.pop();
    for part in path.split(['/', '\\']).filter(|part| *part != ".") {
        match part {
            ".." => drop(parts.pop()?),
            _ if part.is_empty() || part.contains(':') => return None,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The content of a file that is named in another.
pub(super) fn bytes_of<'a>(
    files: &Reader<'a>,
    within: &str,
    path: &str,
) -> Result<&'a [u8], Trouble> {
    let outside = || {
        (
            Code::UnreadableFile,
            format!("{path:?} is outside the scenario's folder"),
            "move it inside, and name it from there".into(),
        )
    };
    let name = path_from(within, path).ok_or_else(outside)?;
    let read = files.needed(&name, MAX_FILE).map(|(_, bytes)| bytes);
    read.map_err(|why| match why.code {
        Code::MissingFile => (
            why.code,
            format!("there is no file {name}"),
            "add it, or mend this. A path starts at the scenario's folder".into(),
        ),
        code => {
            (code, format!("{name}: {}", why.message), "make it smaller, or use fewer files".into())
        }
    })
}

impl<'a> Sheets<'a> {
    pub(super) fn new(files: &'a Reader<'a>) -> Self {
        Self { files, unpacked: HashMap::new(), room: [2 * MAX_BYTES, MAX_BYTES] }
    }

    /// `node` is blamed for any trouble.
    pub(super) fn get(&mut self, within: &str, path: &str, node: Node) -> Option<Rc<Frame>> {
        let name = path_from(within, path).unwrap_or_else(|| path.into());
        let sheet = self.unpacked.entry(name.clone()).or_insert_with(|| {
            unpack(&name, bytes_of(self.files, within, path)?, &mut self.room[0]).map(Rc::new)
        });
        sheet.clone().map_err(|(code, what, cure)| node.report(code, what, cure)).ok()
    }

    /// A rectangle of a sheet, as its left, top, width and height.
    pub(super) fn cut(
        &mut self,
        sheet: &Frame,
        [left, top, width, height]: [i32; 4],
        node: Node,
    ) -> Option<Frame> {
        if left + width > sheet.width() || top + height > sheet.height() {
            let what = format!(
                "this reaches to {} by {}, and its sheet is {} by {}",
                left + width,
                top + height,
                sheet.width(),
                sheet.height()
            );
            node.report(
                Code::BadValue,
                what,
                "`size` is that of one frame. Frames go to the right of `at`, and rows below it",
            );
            return None;
        }
        let Some(room) = self.room[1].checked_sub((width * height) as usize) else {
            node.report(
                Code::OverLimit,
                format!("the pictures have over {MAX_BYTES} pixels in all"),
                "use fewer, or smaller ones",
            );
            return None;
        };
        self.room[1] = room;
        let mut frame = Frame::new(width, height);
        for (y, row) in (top..).zip(frame.pixels_mut().chunks_mut(width as usize)) {
            row.copy_from_slice(
                &sheet.pixels()[(y * sheet.width() + left) as usize..][..row.len()],
            );
        }
        Some(frame)
    }
}

fn unpack(name: &str, bytes: &[u8], room: &mut usize) -> Result<Frame, Trouble> {
    let damaged = |why: &dyn std::fmt::Display| {
        (
            Code::UnreadableFile,
            format!("{name} cannot be read as a PNG: {why}"),
            "export it again from your drawing program, as a PNG".into(),
        )
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().map_err(|why| damaged(&why))?;
    let (width, height) = (header.width as usize, header.height as usize);
    if width.max(height) > MAX_SIDE as usize || width * height > *room {
        let what = format!(
            "{name} is {width} by {height}, which is past the limit of {MAX_SIDE} each way, or of {} pixels in all files",
            2 * MAX_BYTES
        );
        return Err((
            Code::OverLimit,
            what,
            "split it, or save it at its true size, with one pixel for each of the art's".into(),
        ));
    }
    if header.raw_bytes() > bytes.len() * BEST_RATIO {
        return Err(damaged(&format!(
            "it claims to be {width} by {height}, which its {} bytes cannot hold",
            bytes.len()
        )));
    }
    *room -= width * height;
    let mut reader = decoder.read_info().map_err(|why| damaged(&why))?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let output = reader.next_frame(&mut samples).map_err(|why| damaged(&why))?;
    let mut frame = Frame::new(width as i32, height as i32);
    for (pixel, samples) in
        frame.pixels_mut().iter_mut().zip(samples.chunks(output.color_type.samples()))
    {
        *pixel = match *samples {
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            [red, green, blue] => [red, green, blue, 255],
            _ => [samples[0], samples[0], samples[0], 255],
        };
    }
    Ok(frame)
}
