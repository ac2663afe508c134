//! One file with all progress and photos, for moving to another device.

mod dialogs;

use std::collections::BTreeMap;
use std::io::Read;

use dimsum_engine::{Engine, Error, ErrorKind, File, Snapshot};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

pub use dialogs::{Dialogs, StandIn, pick, save_as};

use crate::photos::{Photo, PhotoId};
use crate::{Result, disk_error};

/// Every backup begins with these bytes, so that any other file is refused without being read.
const OPENING: &str = r#"{"format":"dimsum-backup","#;
const VERSION: u64 = 1;
const MOST_BYTES: u64 = 256 << 20;

/// A backup that has passed every check.
pub struct Backup {
    pub engine: Engine,
    pub photos: BTreeMap<PhotoId, Photo>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    /// Of the bytes of `contents`. A changed digit or pixel would break no other rule.
    crc32: u32,
    #[serde(borrow)]
    contents: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
struct Contents<P> {
    saves: BTreeMap<String, Value>,
    photos: P,
}

pub fn encode(snapshots: Vec<Snapshot>, photos: &BTreeMap<PhotoId, Photo>) -> Result<String> {
    let saves =
        snapshots.into_iter().map(|snapshot| (snapshot.file().name().into(), snapshot.into_json())).collect();
    let contents = serde_json::to_string(&Contents { saves, photos });
    let backup = seal(&contents.map_err(|error| ErrorKind::Internal.because(error.to_string()))?);
    check_length(backup.len() as u64)?;
    Ok(backup)
}

pub fn seal(contents: &str) -> String {
    let crc32 = crc32fast::hash(contents.as_bytes());
    format!(r#"{OPENING}"version":{VERSION},"crc32":{crc32},"contents":{contents}}}"#)
}

/// Reads and checks a whole backup. `length` is what the system says of it, which is 0 for a stream.
pub fn decode(mut source: impl Read, length: u64) -> Result<Backup> {
    let mut bytes = Vec::new();
    source.by_ref().take(OPENING.len() as u64).read_to_end(&mut bytes).map_err(disk_error)?;
    if bytes != OPENING.as_bytes() {
        return Err(ErrorKind::BackupWrongFile.because("the file is not a Dim Sum backup"));
    }
    check_length(length)?;
    source.take(MOST_BYTES).read_to_end(&mut bytes).map_err(disk_error)?;
    check_length(bytes.len() as u64)?;

    let Contents { mut saves, photos } = unseal(&bytes)?;
    drop(bytes);
    let mut engine = Engine::new(0);
    for file in File::all() {
        let save = saves.remove(file.name()).ok_or_else(|| damaged(format!("it lacks {}", file.name())))?;
        engine.load(file, save).map_err(|error| match error.kind() {
            ErrorKind::SaveNewer => newer(),
            _ => damaged(error),
        })?;
    }
    if !saves.is_empty() {
        // A game that this release lacks: restoring the rest would quietly leave it behind.
        return Err(newer());
    }
    let photos = photos.into_iter().map(|(id, photo)| Ok((id, photo.cleaned().map_err(damaged)?)));
    Ok(Backup { engine, photos: photos.collect::<Result<_>>()? })
}

fn unseal(bytes: &[u8]) -> Result<Contents<BTreeMap<PhotoId, Photo>>> {
    match serde_json::from_slice::<Versioned>(bytes).map_err(damaged)?.version {
        VERSION => {}
        0 => return Err(damaged("it has no version")),
        _ => return Err(newer()),
    }
    let Envelope { crc32, contents } = serde_json::from_slice(bytes).map_err(damaged)?;
    if crc32fast::hash(contents.get().as_bytes()) != crc32 {
        return Err(damaged("its checksum is wrong"));
    }
    serde_json::from_str(contents.get()).map_err(damaged)
}

fn check_length(bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES {
        return Err(ErrorKind::BackupTooLarge.because("a backup is at most 256 MB"));
    }
    Ok(())
}

fn damaged(why: impl std::fmt::Display) -> Error {
    ErrorKind::BackupDamaged.because(format!("the backup is damaged: {:.200}", why.to_string()))
}

fn newer() -> Error {
    ErrorKind::BackupNewer.because("the backup is from a newer release")
}
