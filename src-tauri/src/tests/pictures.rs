//! The smallest files that are real pictures, or begin like them.

use serde_json::{Value, json};

use crate::photos::Bytes;

pub fn segment(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[0xFF, kind], &(body.len() as u16 + 2).to_be_bytes(), body].concat()
}

/// A JPEG up to the data of its scan, with one Huffman code in each table.
pub fn jpeg_header(width: u16, height: u16) -> Vec<u8> {
    let table = |class| segment(0xC4, &[&[class, 1][..], &[0; 16]].concat());
    [
        vec![0xFF, 0xD8],
        segment(0xDB, &[&[0][..], &[1; 64]].concat()),
        segment(0xC0, &[&[8][..], &height.to_be_bytes(), &width.to_be_bytes(), &[1, 1, 0x11, 0]].concat()),
        table(0x00),
        table(0x10),
        segment(0xDA, &[1, 1, 0, 0, 63, 0]),
    ]
    .concat()
}

/// A plain grey JPEG, which takes two zero bits for each block of 8×8.
pub fn jpeg(width: u16, height: u16) -> Vec<u8> {
    let blocks = usize::from(width.div_ceil(8)) * usize::from(height.div_ceil(8));
    [jpeg_header(width, height), vec![0; blocks.div_ceil(4)], vec![0xFF, 0xD9]].concat()
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let start = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
    [&start[..], &width.to_be_bytes(), &height.to_be_bytes(), &[0; 40], b"IEND\xAE\x42\x60\x82"].concat()
}

/// The arguments of `add_photo`.
pub fn upload(picture: &[u8]) -> Value {
    json!({ "jpeg": Bytes(picture.into()), "thumb": Bytes(jpeg(8, 8)) })
}
