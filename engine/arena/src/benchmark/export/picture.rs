//! A picture as it is kept in an export.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::play::camera::{HEIGHT, WIDTH};

/// A PNG as a `data:` address.
pub(super) fn address(colours: &[u8]) -> String {
    let png = encode(colours).expect("a vector has room for a picture of this size");
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

fn encode(colours: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Pixel art repeats its colours exactly, and a filter would hide that from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(colours)?;
    writer.finish()?;
    Ok(bytes)
}
