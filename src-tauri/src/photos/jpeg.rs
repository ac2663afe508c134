//! Splits a JPEG into its segments, to size it, to see that it ends and to drop its metadata without decoding it.
//!
//! The `img-parts` crate would not do: it refuses the head of a file, and takes all that follows the first scan as
//! picture data, so it neither sees a cut nor drops an appended video.

const START: [u8; 2] = [0xFF, 0xD8];
const END: u8 = 0xD9;
const SCAN: u8 = 0xDA;

/// The segments of a JPEG up to its end marker, or as far as its bytes go. Each begins `FF`, then its kind.
pub struct Jpeg<'a>(Vec<&'a [u8]>);

impl<'a> Jpeg<'a> {
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        let mut rest = bytes.strip_prefix(&START)?;
        let mut segments = Vec::new();
        while let Some((segment, after)) = next_segment(rest) {
            segments.push(segment);
            rest = if segment[1] == END { &[] } else { after };
        }
        Some(Self(segments))
    }

    pub fn is_whole(&self) -> bool {
        self.0.last().is_some_and(|segment| segment[1] == END)
    }

    pub fn has_scan(&self) -> bool {
        self.0.iter().any(|segment| segment[1] == SCAN)
    }

    /// The width and height in the frame header, before any turning that the metadata asks for.
    pub fn size(&self) -> Option<(u32, u32)> {
        let is_frame = |kind| matches!(kind, 0xC0..=0xCF) && !matches!(kind, 0xC4 | 0xC8 | 0xCC);
        let frame = self.0.iter().find(|segment| is_frame(segment[1]))?;
        Some((number_at(frame, 7)?.into(), number_at(frame, 5)?.into()))
    }

    /// Leaves out comments, all application data (EXIF, XMP, thumbnails), and whatever follows the end.
    pub fn without_metadata(&self) -> Vec<u8> {
        let kept = self.0.iter().copied().filter(|segment| !matches!(segment[1], 0xE0..=0xFE));
        [&START[..]].into_iter().chain(kept).collect::<Vec<_>>().concat()
    }
}

/// Whether `bytes` come from the middle of a scan, rather than from an end or something appended to one.
///
/// A scan follows every `FF` of its data with `00`, which compressed video does not. A video's index
/// may, but it is largely zeros, and a scan is not.
pub fn is_mid_scan(bytes: &[u8]) -> bool {
    let stuffed = bytes.windows(2).filter(|pair| *pair == [0xFF, 0]).count();
    let zero_pairs = bytes.windows(2).filter(|pair| *pair == [0, 0]).count();
    next_marker(bytes).is_none() && stuffed >= 3 && zero_pairs < bytes.len() / 64
}

/// The next segment and what follows it. A scan's data counts as part of its header.
fn next_segment(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    // Decoders pass over stray bytes between segments, so this does too.
    let bytes = &bytes[next_marker(bytes)?..];
    if bytes[1] == END {
        return Some(bytes.split_at(2));
    }
    // A length counts its own two bytes.
    let header = 2 + usize::from(number_at(bytes, 2)?.max(2));
    let data = if bytes[1] == SCAN { next_marker(bytes.get(header..)?)? } else { 0 };
    bytes.split_at_checked(header + data)
}

/// `FF 00` is data, `FF FF` is padding, and `FF D0` to `FF D7` lie inside a scan.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    bytes.windows(2).position(|pair| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7 | 0xFF))
}

fn number_at(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
