//! The one spelling in which the app writes a backup, and which its checksum covers.
//!
//! An editor may respace a backup, reorder its keys or respell its numbers. Writing its contents out again in this
//! spelling gives the original bytes, so the checksum is of what the backup means.

use std::io::{self, BufWriter, Write};

use serde_json::Value;

pub const FORMAT: &str = "dimsum-backup";
pub const VERSION: u64 = 3;
pub const MOST_BYTES: u64 = 256 << 20;

/// The fields that format 1 wrote with a decimal point, even when they were whole.
const FORMAT_1_FLOATS: [&str; 2] = ["playedMs", "comboFromMs"];

/// Where a photo or a face comes in a backup. Of two ids of one shelf, the longer has the larger number.
pub fn order_of(id: &str) -> (usize, String) {
    (id.len(), id.into())
}

/// Writes a whole backup, with one photo in memory at a time. `photos` are sorted by [`order_of`].
pub fn write(out: impl Write, saves: Value, photos: impl Iterator<Item = (String, Value)>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    // The first release knows a backup by this opening, and then refuses it as newer.
    write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"contents":"#)?;
    let crc32 = write_contents(&mut out, VERSION, saves, photos)?;
    write!(out, r#","crc32":{crc32}}}"#)?;
    out.flush()
}

/// Writes `contents` as this version spells it, and gives its checksum.
pub fn write_contents(
    out: impl Write,
    version: u64,
    mut saves: Value,
    photos: impl Iterator<Item = (String, Value)>,
) -> io::Result<u32> {
    respell_numbers(&mut saves, "", version);
    let mut out = ContentsWriter { out, hasher: crc32fast::Hasher::new(), length: 0 };
    write!(out, r#"{{"saves":{saves},"photos":{{"#)?;
    for (at, (id, mut photo)) in photos.enumerate() {
        respell_numbers(&mut photo, "", version);
        write!(out, "{}{}:{photo}", if at == 0 { "" } else { "," }, Value::from(id))?;
    }
    write!(out, "}}}}")?;
    Ok(out.hasher.finalize())
}

/// Gives each whole number one spelling, since an editor may write `0.0` as `0`, or the reverse.
pub fn respell_numbers(value: &mut Value, key: &str, version: u64) {
    match value {
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, field)| respell_numbers(field, key, version));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| respell_numbers(item, key, version)),
        Value::Number(number) => match number.as_f64() {
            Some(float) if version == 1 && FORMAT_1_FLOATS.contains(&key) => *value = float.into(),
            Some(float) if number.is_f64() && float.fract() == 0.0 && float.abs() < 1e15 => {
                *value = (float as i64).into();
            }
            _ => {}
        },
        _ => {}
    }
}

/// Takes the checksum of what passes through, and stops short of a backup that could not be restored.
struct ContentsWriter<W> {
    out: W,
    hasher: crc32fast::Hasher,
    length: u64,
}

impl<W: Write> Write for ContentsWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const ENVELOPE_BYTES: u64 = 100;
        self.length += bytes.len() as u64;
        if self.length + ENVELOPE_BYTES > MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.hasher.update(bytes);
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
