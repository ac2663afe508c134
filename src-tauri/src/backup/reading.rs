//! Reads and checks a backup. It refuses a file that cannot be trusted, and otherwise takes all that is sound.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use dimsum_engine::{Engine, Error, ErrorKind, File};
use encoding_rs_io::DecodeReaderBytes;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::format::{self, FORMAT, MOST_BYTES, VERSION};
use super::restoring::{LeftOut, LeftOutKind};
use crate::photos::{Photo, PhotoId, Shelf};
use crate::{Result, catch_panic, disk_error};

pub struct Backup {
    pub engine: Engine,
    /// The games, or the settings, that the backup lacks or has only in part.
    pub left_out: Vec<LeftOut>,
    pub photos: EncodedPhotos,
}

/// A backup's photos and faces, which stay in its text until each is needed, so that none is in memory twice.
pub struct EncodedPhotos {
    text: Vec<u8>,
    /// Each photo's id and place in `text`, oldest first.
    places: Vec<(String, Range<usize>)>,
}

impl EncodedPhotos {
    /// Newest first. A photo that is damaged is `None`.
    pub fn decode(&self, which: Shelf) -> impl Iterator<Item = Option<(PhotoId, Photo)>> {
        self.places.iter().rev().filter(move |(id, _)| Shelf::of(id) == which).map(move |(id, place)| {
            let photo: Photo = serde_json::from_slice(&self.text[place.clone()]).ok()?;
            Some((id.clone().try_into().ok()?, photo.salvaged(which)?))
        })
    }
}

/// Only `format` and `version` are the same in every release.
#[derive(Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u64,
    crc32: Option<Value>,
    #[serde(borrow)]
    contents: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Contents<'a> {
    saves: Map<String, Value>,
    #[serde(borrow, default)]
    photos: BTreeMap<String, &'a RawValue>,
}

/// `length` is what the system says of `source`, which is 0 for a stream.
pub fn read(source: impl Read, length: u64) -> Result<Backup> {
    let text = read_text(source, length)?;
    let envelope: Envelope = serde_json::from_slice(&text).map_err(|error| {
        let names_us = String::from_utf8_lossy(&text).contains(&format!("\"{FORMAT}\""));
        if names_us { damaged(error) } else { wrong_file() }
    })?;
    let contents = match envelope {
        Envelope { format, .. } if format != FORMAT => return Err(wrong_file()),
        Envelope { version, .. } if version > VERSION => return Err(newer()),
        Envelope { version: 1.., contents: Some(contents), .. } => contents.get(),
        _ => return Err(damaged("it lacks its version or its contents")),
    };
    let Contents { saves, photos } = serde_json::from_str(contents).map_err(damaged)?;
    let mut photos: Vec<_> = photos.into_iter().collect();
    photos.sort_by_cached_key(|(id, _)| format::order_of(id));

    let is_checksum = |crc32: u32| envelope.crc32.as_ref().and_then(Value::as_f64) == Some(crc32.into());
    let respelt = || {
        let parsed = photos.iter().map(|(id, photo)| (id.clone(), photo.get().parse().unwrap_or_default()));
        format::write_contents(io::sink(), envelope.version, saves.clone().into(), parsed)
    };
    if !is_checksum(crc32fast::hash(contents.as_bytes())) && !respelt().is_ok_and(is_checksum) {
        return Err(damaged("its checksum is wrong"));
    }

    let place_of = |photo: &str| {
        let start = photo.as_ptr().addr() - text.as_ptr().addr();
        start..start + photo.len()
    };
    let places = photos.into_iter().map(|(id, photo)| (id, place_of(photo.get()))).collect();
    let (engine, left_out) = load_saves(saves)?;
    Ok(Backup { engine, left_out, photos: EncodedPhotos { text, places } })
}

/// The file as UTF-8, whether an editor saved it so or as UTF-16, and without a byte order mark.
fn read_text(source: impl Read, length: u64) -> Result<Vec<u8>> {
    let mut source = BufReader::new(DecodeReaderBytes::new(source));
    // A video that was picked by mistake is refused as what it is, and without being read.
    if source.fill_buf().map_err(disk_error)?.trim_ascii_start().first().is_some_and(|&first| first != b'{') {
        return Err(wrong_file());
    }
    check_length(length)?;
    let mut text = Vec::with_capacity(length as usize);
    source.take(MOST_BYTES + 1).read_to_end(&mut text).map_err(disk_error)?;
    check_length(text.len() as u64)?;
    Ok(text)
}

fn load_saves(mut saves: Map<String, Value>) -> Result<(Engine, Vec<LeftOut>)> {
    let (mut engine, mut left_out) = (Engine::new(0), Vec::new());
    // The settings go first, because a round of format 1 takes its terms from them.
    for file in [File::Settings].into_iter().chain(File::all().filter(|&file| file != File::Settings)) {
        let mut leave_out = |kind, count| left_out.extend(LeftOut::some(kind, file, count));
        let Some(mut save) = saves.remove(file.name()) else {
            leave_out(LeftOutKind::Missing, 1);
            continue;
        };
        format::respell_numbers(&mut save, "", VERSION);
        match catch_panic(|| engine.load_whole(file, save)) {
            Ok(lost) => {
                leave_out(LeftOutKind::DamagedRecords, lost.lost_records);
                leave_out(LeftOutKind::DamagedRounds, lost.lost_rounds);
                leave_out(LeftOutKind::DamagedSettings, lost.lost_settings);
            }
            Err(error) if error.kind() == ErrorKind::SaveNewer => return Err(newer()),
            Err(_) => leave_out(LeftOutKind::Damaged, 1),
        }
    }
    // What remains is a game that this release lacks, which restoring the rest would quietly leave behind.
    if saves.is_empty() { Ok((engine, left_out)) } else { Err(newer()) }
}

fn check_length(bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES { Err(too_large()) } else { Ok(()) }
}

pub fn too_large() -> Error {
    ErrorKind::BackupTooLarge.because("a backup is at most 256 MB")
}

fn wrong_file() -> Error {
    ErrorKind::BackupWrongFile.because("the file is not a Dim Sum backup")
}

fn damaged(why: impl std::fmt::Display) -> Error {
    ErrorKind::BackupDamaged.because(format!("the backup is damaged: {:.200}", why.to_string()))
}

fn newer() -> Error {
    ErrorKind::BackupNewer.because("the backup is from a newer release")
}
