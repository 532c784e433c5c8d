//! Pictures in the EGA colours as PNG, still or animated.

use dryfork_formats::graphics::{EGA, Frame, Masked, Picture, TICK_MICROSECONDS};
use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, Filter};

/// The colour number of a see-through pixel.
const CLEAR: u8 = EGA.len() as u8;

/// From this many pixels on, a picture is a map, whose repeating tiles repay a slower packer.
const LARGE: usize = 512 * 512;

const IN_MEMORY: &str = "a picture of a known size is written to memory";

pub(super) struct Bitmap {
    pub(super) width: usize,
    /// Colour numbers, row by row.
    pub(super) pixels: Vec<u8>,
}

impl<const W: usize, const H: usize> From<&Picture<W, H>> for Bitmap {
    fn from(picture: &Picture<W, H>) -> Self {
        Self { width: W, pixels: picture.pixels().to_vec() }
    }
}

impl From<&Masked> for Bitmap {
    fn from(Masked { picture, visible }: &Masked) -> Self {
        let pixels = picture.pixels().iter().zip(visible.as_flattened());
        let pixels = pixels.map(|(&colour, &is_visible)| if is_visible { colour } else { CLEAR });
        Self { width: visible[0].len(), pixels: pixels.collect() }
    }
}

fn encoder(out: &mut Vec<u8>, width: usize, height: usize) -> Encoder<'static, &mut Vec<u8>> {
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    encoder.set_palette(EGA.as_flattened());
    let is_large = width * height >= LARGE;
    encoder.set_compression(if is_large { Compression::Balanced } else { Compression::Fast });
    encoder.set_filter(if is_large { Filter::NoFilter } else { Filter::Up });
    encoder
}

fn nibbles(pixels: &[u8]) -> Vec<u8> {
    pixels.as_chunks().0.iter().map(|[left, right]| left << 4 | right).collect()
}

impl Bitmap {
    pub(super) fn png(&self) -> Vec<u8> {
        let mut out = Vec::new();
        let mut encoder = encoder(&mut out, self.width, self.pixels.len() / self.width);
        let data = if self.pixels.contains(&CLEAR) {
            encoder.set_depth(BitDepth::Eight);
            encoder.set_palette([EGA.as_flattened(), &[0; 3]].concat());
            encoder.set_trns([&[u8::MAX; EGA.len()][..], &[0]].concat());
            self.pixels.clone()
        } else {
            nibbles(&self.pixels)
        };
        let mut writer = encoder.write_header().expect(IN_MEMORY);
        writer.write_image_data(&data).and_then(|()| writer.finish()).expect(IN_MEMORY);
        out
    }
}

/// An APNG that loops for ever. Each frame holds only the rows in which it differs from the last.
pub(super) fn animated_png<const W: usize, const H: usize>(
    frames: &[Frame<Picture<W, H>>],
) -> Vec<u8> {
    let mut out = Vec::new();
    write_frames(encoder(&mut out, W, H), frames).expect(IN_MEMORY);
    out
}

fn write_frames<const W: usize, const H: usize>(
    mut encoder: Encoder<&mut Vec<u8>>,
    frames: &[Frame<Picture<W, H>>],
) -> Result<(), EncodingError> {
    encoder.set_animated(frames.len() as u32, 0)?;
    let mut writer = encoder.write_header()?;
    let mut last: Option<&[u8]> = None;
    for Frame { picture, ticks } in frames {
        let pixels = picture.pixels();
        let differs =
            |&y: &usize| last.is_none_or(|last| last[y * W..][..W] != pixels[y * W..][..W]);
        let top = (0..H).find(differs).unwrap_or(0);
        let bottom = (0..H).rfind(differs).unwrap_or(0) + 1;
        let milliseconds = (u64::from(*ticks) * u64::from(TICK_MICROSECONDS) + 500) / 1000;
        writer.set_frame_delay(milliseconds.try_into().unwrap_or(u16::MAX), 1000)?;
        writer.reset_frame_position()?;
        writer.set_frame_dimension(W as u32, (bottom - top) as u32)?;
        writer.set_frame_position(0, top as u32)?;
        writer.write_image_data(&nibbles(&pixels[top * W..bottom * W]))?;
        last = Some(pixels);
    }
    writer.finish()
}
