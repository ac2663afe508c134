//! The folder of kept photos.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::UNIX_EPOCH;
use std::{fmt, fs, io};

use dimsum_engine::{Error, ErrorKind};
use serde::{Deserialize, Serialize};

use super::jpeg::Jpeg;
use super::{Bytes, Photo};
use crate::storage::durable::{is_absent, replace, unless_absent};
use crate::{Result, disk_error, lock};

/// So many photos of the largest size still fit in a backup.
const MOST_PHOTOS: usize = 40;

/// The microsecond at which a photo was added, which orders photos and keeps those of two devices apart.
/// Being a number, it cannot name a file outside the shelf.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PhotoId(u64);

impl fmt::Display for PhotoId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "photo-{}", self.0)
    }
}

impl From<PhotoId> for String {
    fn from(id: PhotoId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PhotoId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let id = text.strip_prefix("photo-").and_then(|number| number.parse().ok()).map(Self);
        id.filter(|id| id.0 < 1 << 63 && id.to_string() == text).ok_or_else(missing)
    }
}

fn missing() -> Error {
    ErrorKind::PhotoMissing.because("there is no such photo on the shelf")
}

pub struct Shelf {
    folder: PathBuf,
    /// Held from counting the photos to adding one.
    changing: Mutex<()>,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, changing: Mutex::default() }
    }

    /// Newest first.
    pub fn ids(&self) -> Result<Vec<PhotoId>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries.map_err(disk_error)?,
        };
        let id_of = |entry: fs::DirEntry| {
            entry.file_name().to_str()?.strip_suffix(".jpg")?.to_owned().try_into().ok()
        };
        let mut ids: Vec<PhotoId> = entries.flatten().filter_map(id_of).collect();
        ids.sort_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub fn jpeg(&self, id: PhotoId) -> Result<Bytes> {
        read(&self.jpeg_path(id))
    }

    /// The photo itself stands in for a thumbnail that has gone.
    pub fn thumb(&self, id: PhotoId) -> Result<Bytes> {
        read(&self.thumb_path(id)).or_else(|_| self.jpeg(id))
    }

    /// Every photo that is fit to keep. A damaged one must not stop a backup of everything else.
    pub fn all(&self) -> Result<BTreeMap<PhotoId, Photo>> {
        let photo = |id| Photo { jpeg: self.jpeg(id).ok()?, thumb: self.thumb(id).ok()? }.cleaned().ok();
        Ok(self.ids()?.into_iter().filter_map(|id| Some((id, photo(id)?))).collect())
    }

    /// Refuses if the shelf could not take one more.
    pub fn ids_with_room(&self) -> Result<Vec<PhotoId>> {
        let ids = self.ids()?;
        check_room(ids.len() + 1)?;
        Ok(ids)
    }

    pub fn add(&self, photo: &Photo) -> Result<PhotoId> {
        let _changing = lock(&self.changing);
        let ids = self.ids_with_room()?;
        // The newest photo comes first even if the clock has been put back.
        let now = UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
        let id = PhotoId(now.max(ids.first().map_or(0, |newest| newest.0 + 1)));
        self.put_all(&[(id, photo)])?;
        Ok(id)
    }

    /// Adds the photos that the shelf lacks: all of them, or none.
    pub fn restore(&self, photos: &BTreeMap<PhotoId, Photo>) -> Result<()> {
        let _changing = lock(&self.changing);
        let ids = self.ids()?;
        check_room(ids.len() + photos.keys().filter(|id| !ids.contains(id)).count())?;
        let lacking = photos.iter().map(|(&id, photo)| (id, photo)).filter(|&(id, _)| self.jpeg(id).is_err());
        self.put_all(&lacking.collect::<Vec<_>>())
    }

    pub fn delete(&self, id: PhotoId) -> Result<()> {
        let remove = |path| unless_absent(fs::remove_file(path));
        remove(self.jpeg_path(id)).and_then(|()| remove(self.thumb_path(id))).map_err(disk_error)
    }

    fn put_all(&self, photos: &[(PhotoId, &Photo)]) -> Result<()> {
        let written = photos.iter().try_for_each(|&(id, photo)| self.put(id, photo));
        if written.is_err() {
            for &(id, _) in photos {
                let _ = self.delete(id);
            }
        }
        written.map_err(disk_error)
    }

    /// The thumbnail goes first, because it is the photo's own file that puts it on the shelf.
    fn put(&self, id: PhotoId, photo: &Photo) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        replace(&self.thumb_path(id), &photo.thumb.0)?;
        replace(&self.jpeg_path(id), &photo.jpeg.0)
    }

    fn jpeg_path(&self, id: PhotoId) -> PathBuf {
        self.folder.join(format!("{id}.jpg"))
    }

    fn thumb_path(&self, id: PhotoId) -> PathBuf {
        self.folder.join(format!("{id}.thumb.jpg"))
    }
}

fn check_room(photos: usize) -> Result<()> {
    if photos > MOST_PHOTOS {
        return Err(ErrorKind::PhotoShelfFull.because(format!("the shelf holds {MOST_PHOTOS} photos")));
    }
    Ok(())
}

/// Half a JPEG would show as a blank puzzle, so it counts as missing.
fn read(path: &Path) -> Result<Bytes> {
    let whole = fs::read(path).ok().filter(|bytes| Jpeg::parse(bytes).is_some_and(|jpeg| jpeg.is_whole()));
    whole.map(Bytes).ok_or_else(missing)
}
