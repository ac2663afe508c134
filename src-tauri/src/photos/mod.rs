//! The player's own photos. The webview decodes and crops them; this checks and keeps them.

mod inspect;
mod jpeg;
mod shelf;

use std::fmt;

use base64::display::Base64Display;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use dimsum_engine::ErrorKind;
use serde::{Deserialize, Serialize, Serializer};

pub use inspect::{PhotoInfo, inspect};
pub use shelf::{PhotoId, Shelf};

use crate::Result;

pub const MOST_JPEG_BYTES: usize = 4 << 20;
const MOST_THUMB_BYTES: usize = 256 << 10;
const LONGEST_SIDE: u32 = 1536;
const LONGEST_THUMB_SIDE: u32 = 512;

/// Bytes that are base64 in JSON, since Android cannot pass raw ones.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Bytes(pub Vec<u8>);

impl TryFrom<String> for Bytes {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        BASE64_STANDARD.decode(text).map(Self)
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Base64Display::new(&self.0, &BASE64_STANDARD).fmt(formatter)
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Photo {
    pub jpeg: Bytes,
    pub thumb: Bytes,
}

impl Photo {
    /// The photo without its metadata, if it is two whole, square JPEGs within the limits.
    pub fn cleaned(&self) -> Result<Self> {
        Ok(Self {
            jpeg: clean(&self.jpeg, MOST_JPEG_BYTES, LONGEST_SIDE)?,
            thumb: clean(&self.thumb, MOST_THUMB_BYTES, LONGEST_THUMB_SIDE)?,
        })
    }
}

fn clean(Bytes(bytes): &Bytes, most_bytes: usize, longest_side: u32) -> Result<Bytes> {
    if bytes.is_empty() {
        return Err(ErrorKind::PhotoEmpty.because("the picture has no bytes"));
    }
    if bytes.len() > most_bytes {
        return Err(ErrorKind::PhotoTooLarge.because(format!("at most {most_bytes} bytes are kept")));
    }
    let not_a_jpeg = || ErrorKind::PhotoNotAPicture.because("a photo is kept as a JPEG");
    let jpeg = jpeg::Jpeg::parse(bytes).ok_or_else(not_a_jpeg)?;
    if !jpeg.is_whole() {
        return Err(ErrorKind::PhotoTruncated.because("the JPEG has no end"));
    }
    match jpeg.size().filter(|&(width, _)| width > 0 && jpeg.has_scan()).ok_or_else(not_a_jpeg)? {
        (width, height) if width.max(height) > longest_side => {
            Err(ErrorKind::PhotoTooManyPixels
                .because(format!("at most {longest_side} pixels a side are kept")))
        }
        (width, height) if width != height => {
            Err(ErrorKind::BadArgument.because("a photo is kept as a square"))
        }
        _ => Ok(Bytes(jpeg.without_metadata())),
    }
}
