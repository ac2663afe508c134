//! The player's own photos. The webview decodes and crops them; this checks and keeps them, and decodes HEIC.

mod folder;
#[cfg(target_os = "linux")]
pub mod handed;
mod heic;
mod id;
mod inspect;
mod jpeg;

use dimsum_engine::{ErrorKind, File, Game};
use serde::{Deserialize, Serialize};
use serde_with::base64::Base64;
use serde_with::{DefaultOnError, serde_as};

pub use folder::PhotoFolder;
pub use heic::HeicDecoder;
pub use id::PhotoId;
pub use inspect::{MOST_PICKED_BYTES, PhotoInfo, inspect};

use crate::Result;

/// The `file` that a notice or a restore names when it speaks of photos.
pub const OWNER: File = File::Game(Game::Slide);

pub const MOST_JPEG_BYTES: usize = 4 << 20;
const MOST_THUMB_BYTES: usize = 256 << 10;
const LONGEST_SIDE: u32 = 1536;
const LONGEST_THUMB_SIDE: u32 = 512;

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
}

impl Photo {
    /// The photo without its metadata, if its JPEGs are whole, square and within the limits.
    pub fn cleaned(&self) -> Result<Self> {
        Ok(Self { jpeg: self.clean_jpeg()?, thumb: self.clean_thumb()? })
    }

    /// Like [`Self::cleaned`], but a bad thumbnail is dropped rather than refused.
    pub fn salvaged(&self) -> Option<Self> {
        Some(Self { jpeg: self.clean_jpeg().ok()?, thumb: self.clean_thumb().unwrap_or_default() })
    }

    fn clean_jpeg(&self) -> Result<Bytes> {
        clean(&self.jpeg, MOST_JPEG_BYTES, LONGEST_SIDE)
    }

    fn clean_thumb(&self) -> Result<Option<Bytes>> {
        self.thumb.as_ref().map(|thumb| clean(thumb, MOST_THUMB_BYTES, LONGEST_THUMB_SIDE)).transpose()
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
