//! The player's own photos and faces. The webview decodes and crops them; this checks and keeps them, and decodes HEIC.

mod folder;
mod frames;
#[cfg(target_os = "linux")]
pub mod handed;
mod heic;
mod id;
mod inspect;
mod jpeg;
mod shelf;

use dimsum_engine::ErrorKind;
use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::{DefaultOnError, serde_as};

pub use folder::PhotoFolder;
pub use frames::frames;
pub use heic::HeicDecoder;
pub use id::PhotoId;
pub use inspect::{MOST_PICKED_BYTES, PhotoInfo, inspect};
pub use shelf::Shelf;
use shelf::{LARGEST_PHOTO, LARGEST_SMALL, Largest};

use crate::Result;

pub const MOST_JPEG_BYTES: usize = LARGEST_PHOTO.bytes;

/// Bytes that are base64 in JSON, since Android cannot pass raw ones.
#[serde_as]
#[derive(Serialize, Deserialize, PartialEq)]
pub struct Bytes(#[serde_as(as = "Base64")] pub Vec<u8>);

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct Photo {
    pub jpeg: Bytes,
    /// A photo whose thumbnail is lost is still a photo, and is shown in the thumbnail's place.
    #[serde_as(deserialize_as = "DefaultOnError")]
    #[serde(default)]
    pub thumb: Option<Bytes>,
    /// A photo from before these were kept has none, and neither has a face.
    #[serde_as(deserialize_as = "DefaultOnError")]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<Bounds>,
}

/// The part of a kept square that is the photo itself, and not the blur around it: its left, top, right and bottom,
/// in thousandths of the side.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "[u16; 4]")]
pub struct Bounds([u16; 4]);

impl TryFrom<[u16; 4]> for Bounds {
    type Error = &'static str;

    fn try_from(edges @ [left, top, right, bottom]: [u16; 4]) -> std::result::Result<Self, Self::Error> {
        let is_a_box = left < right && top < bottom && right.max(bottom) <= 1000;
        is_a_box
            .then_some(Self(edges))
            .ok_or("the left, top, right and bottom must make a box within 0 to 1000")
    }
}

impl Photo {
    /// The photo without its metadata, if its JPEGs are whole, square and within the limits.
    pub fn cleaned(&self, which: Shelf) -> Result<Self> {
        Ok(Self { jpeg: clean(&self.jpeg, which.largest())?, thumb: self.clean_thumb()?, ..*self })
    }

    /// Like [`Self::cleaned`], but a bad thumbnail is dropped rather than refused.
    pub fn salvaged(&self, which: Shelf) -> Option<Self> {
        let jpeg = clean(&self.jpeg, which.largest()).ok()?;
        Some(Self { jpeg, thumb: self.clean_thumb().unwrap_or_default(), ..*self })
    }

    fn clean_thumb(&self) -> Result<Option<Bytes>> {
        self.thumb.as_ref().map(|thumb| clean(thumb, LARGEST_SMALL)).transpose()
    }
}

fn clean(Bytes(bytes): &Bytes, Largest { bytes: most_bytes, side: longest_side }: Largest) -> Result<Bytes> {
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
