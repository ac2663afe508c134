//! Judges a picked file from its two ends, before the webview spends time and memory on decoding it.

use dimsum_engine::ErrorKind;
use imagesize::{Compression, ImageType};
use serde::Serialize;
use ts_rs::TS;

use super::jpeg::{Jpeg, is_mid_scan};
use crate::Result;

pub const MOST_PICKED_BYTES: usize = 64 << 20;
pub const MOST_MEGAPIXELS: u64 = 120;
const MOST_HEAD_BYTES: usize = 1 << 20;
const MOST_TAIL_BYTES: usize = 4 << 10;

/// The dimensions are null where they lie beyond the head.
#[derive(Debug, Serialize, TS)]
pub struct PhotoInfo {
    format: PhotoFormat,
    width: Option<u32>,
    height: Option<u32>,
}

/// The formats that at least one platform's webview decodes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum PhotoFormat {
    Jpeg,
    Png,
    Gif,
    Webp,
    Avif,
    Heic,
    Bmp,
    Tiff,
    Jxl,
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MOST_PICKED_BYTES as u64 {
        return Err(ErrorKind::PhotoTooLarge.because("a photo is at most 64 MB"));
    }
    Ok(())
}

/// `head` and `tail` are the start and the end of a file of `length` bytes. `size` counts only if `head` has none.
pub fn inspect(head: &[u8], tail: &[u8], length: u64, size: Option<(u32, u32)>) -> Result<PhotoInfo> {
    if length == 0 {
        return Err(ErrorKind::PhotoEmpty.because("the file is empty"));
    }
    check_size(length)?;
    let length = length as usize;
    if head.len() > MOST_HEAD_BYTES.min(length) || tail.len() > MOST_TAIL_BYTES.min(length) {
        return Err(ErrorKind::BadArgument.because("head is at most 1 MB of the file, and tail at most 4 KB"));
    }
    let format = format_of(head)?;
    let size = size_of(format, head).or(size);
    let most = most_megapixels(format, cfg!(mobile));
    if size.is_some_and(|(width, height)| u64::from(width) * u64::from(height) > most * 1_000_000) {
        return Err(ErrorKind::PhotoTooManyPixels.because(format!("a photo is at most {most} megapixels")));
    }
    if is_cut_short(format, head, tail, length) {
        return Err(ErrorKind::PhotoTruncated.because("the file ends before the picture does"));
    }
    if format == PhotoFormat::Png && is_clear_png(head) == Some(true) {
        return Err(ErrorKind::PhotoBlank.because("every pixel of the picture is transparent"));
    }
    let (width, height) = size.unzip();
    Ok(PhotoInfo { format, width, height })
}

/// Like [`inspect`], for a whole file that must be a HEIC.
pub fn check_heic(file: &[u8]) -> Result<()> {
    let (head, tail) =
        (&file[..file.len().min(MOST_HEAD_BYTES)], &file[file.len().saturating_sub(MOST_TAIL_BYTES)..]);
    match inspect(head, tail, file.len() as u64, None)?.format {
        PhotoFormat::Heic => Ok(()),
        _ => Err(ErrorKind::BadArgument.because("the file is a picture, but no HEIC")),
    }
}

/// Android's webview shrinks only a JPEG as it decodes, and the app ends if the webview runs out of memory. So a
/// phone has a lower limit, but for the two formats that its own camera takes.
fn most_megapixels(format: PhotoFormat, on_phone: bool) -> u64 {
    if on_phone && !matches!(format, PhotoFormat::Jpeg | PhotoFormat::Heic) { 25 } else { MOST_MEGAPIXELS }
}

fn format_of(head: &[u8]) -> Result<PhotoFormat> {
    // "BM" alone could begin any text, so the length of the header that follows is checked too.
    let is_bitmap = matches!(little_endian(head, 14), Some(12 | 40 | 52 | 56 | 64 | 108 | 124));
    let is_svg = head.starts_with(b"<svg") || head.starts_with(b"<?xml");
    Ok(match imagesize::image_type(head) {
        Ok(ImageType::Jpeg) => PhotoFormat::Jpeg,
        Ok(ImageType::Png) => PhotoFormat::Png,
        Ok(ImageType::Gif) => PhotoFormat::Gif,
        Ok(ImageType::Webp) => PhotoFormat::Webp,
        Ok(ImageType::Heif(Compression::Av1)) => PhotoFormat::Avif,
        Ok(ImageType::Heif(Compression::Hevc)) => PhotoFormat::Heic,
        Ok(ImageType::Bmp) if is_bitmap => PhotoFormat::Bmp,
        Ok(ImageType::Tiff) => PhotoFormat::Tiff,
        Ok(ImageType::Jxl) => PhotoFormat::Jxl,
        Ok(ImageType::Psd | ImageType::Exr | ImageType::Hdr | ImageType::Qoi | ImageType::Dds(_)) => {
            return Err(ErrorKind::PhotoUnsupported.because("no webview decodes this format"));
        }
        kind if matches!(kind, Ok(ImageType::Ico)) || is_svg => {
            return Err(ErrorKind::PhotoUnsupported.because("an icon or a drawing is not taken as a photo"));
        }
        _ => return Err(ErrorKind::PhotoNotAPicture.because("the file does not begin like a picture")),
    })
}

fn size_of(format: PhotoFormat, head: &[u8]) -> Option<(u32, u32)> {
    if format == PhotoFormat::Jpeg {
        return Jpeg::parse(head)?.size();
    }
    let size = imagesize::blob_size(head).ok()?;
    let (width, height) = (u32::try_from(size.width).ok()?, u32::try_from(size.height).ok()?);
    // A bitmap that is stored from the top down has a negative height.
    Some((width, if format == PhotoFormat::Bmp { height.cast_signed().unsigned_abs() } else { height }))
}

/// The one check for a picked file that is cut short, since a webview may decode half of one without an error.
/// In doubt a file passes.
fn is_cut_short(format: PhotoFormat, head: &[u8], tail: &[u8], length: usize) -> bool {
    let is_past_end = |end: u64| end > length as u64;
    match format {
        PhotoFormat::Jpeg => {
            !Jpeg::parse(head).is_some_and(|jpeg| jpeg.is_whole())
                && (head.len() == length || is_mid_scan(tail))
        }
        PhotoFormat::Png => ![tail, head].iter().any(|part| part.windows(4).any(|name| name == b"IEND")),
        PhotoFormat::Webp => little_endian(head, 4).is_some_and(|rest| is_past_end(u64::from(rest) + 8)),
        PhotoFormat::Bmp => little_endian(head, 2).is_some_and(|all| is_past_end(all.into())),
        PhotoFormat::Avif | PhotoFormat::Heic => end_of_media_box(head).is_some_and(is_past_end),
        PhotoFormat::Gif | PhotoFormat::Tiff | PhotoFormat::Jxl => false,
    }
}

/// Whether a PNG is wholly transparent, or `None` if `head` does not decode.
///
/// A webview shows a damaged PNG as a blank too, so the page cannot tell the two apart. A clear picture compresses
/// well enough to lie within the head, and any other stops this at its first visible row.
fn is_clear_png(head: &[u8]) -> Option<bool> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(head));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let samples = reader.output_color_type().0.samples();
    while let Some(row) = reader.next_row().ok()? {
        if row.data().chunks(samples).any(|pixel| pixel.last() != Some(&0)) {
            return Some(false);
        }
    }
    Some(true)
}

/// Where the `mdat` box says that it ends, if `head` reaches its header.
fn end_of_media_box(head: &[u8]) -> Option<u64> {
    let mut start = 0;
    loop {
        let (length, rest) = head.get(usize::try_from(start).ok()?..)?.split_first_chunk()?;
        let length = match u32::from_be_bytes(*length) {
            0 => return None,
            1 => u64::from_be_bytes(*rest.get(4..)?.first_chunk()?).max(1),
            length => length.into(),
        };
        start = length.checked_add(start)?;
        if rest.starts_with(b"mdat") {
            return Some(start);
        }
    }
}

fn little_endian(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_takes_fewer_pixels_except_from_a_camera() {
        let formats = [PhotoFormat::Jpeg, PhotoFormat::Heic, PhotoFormat::Png, PhotoFormat::Webp];
        assert_eq!(formats.map(|format| most_megapixels(format, true)), [120, 120, 25, 25]);
        assert_eq!(formats.map(|format| most_megapixels(format, false)), [120; 4]);
    }
}
