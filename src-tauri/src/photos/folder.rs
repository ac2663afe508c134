//! The folder of kept photos and faces.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use dimsum_engine::ErrorKind;
use serde_json::json;

use super::frames::in_free_frame;
use super::id::missing;
use super::jpeg::Jpeg;
use super::{Bounds, Bytes, Photo, PhotoId, Shelf};
use crate::storage::durable::{is_absent, replace, sync_folder_of, unless_absent};
use crate::{Result, disk_error, lock};

const DRAFT_SUFFIX: &str = ".tmp";
const JPEG_SUFFIX: &str = ".jpg";
const THUMB_SUFFIX: &str = ".thumb.jpg";
const BOUNDS_SUFFIX: &str = ".bounds.json";
/// The files that go with a photo's own.
const SIDE_SUFFIXES: [&str; 2] = [THUMB_SUFFIX, BOUNDS_SUFFIX];

pub struct PhotoFolder {
    path: PathBuf,
    /// Held from counting the photos to adding one.
    adding: Mutex<()>,
}

impl PhotoFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, adding: Mutex::default() }
    }

    /// Newest first.
    pub fn ids(&self, which: Shelf) -> Result<Vec<PhotoId>> {
        let names = self.file_names().map_err(disk_error)?;
        let mut ids: Vec<_> =
            names.iter().filter_map(|name| id_in(name, JPEG_SUFFIX)).filter(|id| id.shelf == which).collect();
        ids.sort_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    /// How many more photos may be added.
    pub fn room(&self) -> Result<usize> {
        Ok(Shelf::Photos.capacity().saturating_sub(self.ids(Shelf::Photos)?.len()))
    }

    /// Like [`Self::ids`], but refuses if there is no room for one more.
    pub fn ids_with_room(&self, which: Shelf) -> Result<Vec<PhotoId>> {
        let (ids, most) = (self.ids(which)?, which.capacity());
        if ids.len() >= most {
            return Err(ErrorKind::PhotoShelfFull.because(format!("at most {most} are kept")));
        }
        Ok(ids)
    }

    pub fn jpeg(&self, id: PhotoId) -> Result<Bytes> {
        read_whole(&self.file(id, JPEG_SUFFIX))
    }

    /// The photo itself stands in for a thumbnail that has gone.
    pub fn thumb(&self, id: PhotoId) -> Result<Bytes> {
        read_whole(&self.file(id, THUMB_SUFFIX)).or_else(|_| self.jpeg(id))
    }

    /// A photo whose bounds are lost is shown as one that never had any.
    pub fn bounds(&self, id: PhotoId) -> Option<Bounds> {
        serde_json::from_slice(&fs::read(self.file(id, BOUNDS_SUFFIX)).ok()?).ok()
    }

    /// A photo as a backup holds it. `None` if it is gone, unreadable or damaged.
    pub fn photo(&self, id: PhotoId) -> Option<Photo> {
        let read = |suffix| fs::read(self.file(id, suffix)).ok().map(Bytes);
        Photo { jpeg: read(JPEG_SUFFIX)?, thumb: read(THUMB_SUFFIX), bounds: self.bounds(id) }
            .salvaged(id.shelf)
    }

    /// Checks a photo, and keeps it without its metadata.
    pub fn add(&self, which: Shelf, photo: &Photo) -> Result<PhotoId> {
        let photo = photo.cleaned(which)?;
        let _adding = lock(&self.adding);
        let ids = self.ids_with_room(which)?;
        let id = PhotoId::after(which, ids.first().copied());
        let id = if which == Shelf::Faces { in_free_frame(id, &ids) } else { id };
        self.write(id, &photo).map(|()| id)
    }

    /// Adds a photo from a backup, unless it is here already. It mends a damaged photo of the same id.
    pub fn restore(&self, mut id: PhotoId, photo: &Photo) -> Result<()> {
        let _adding = lock(&self.adding);
        // The first release could give one id to different photos on two devices. Both are kept.
        while let Some(ours) = self.photo(id) {
            if ours.jpeg == photo.jpeg {
                return Ok(());
            }
            id = id.next();
        }
        if !self.ids(id.shelf)?.contains(&id) {
            self.ids_with_room(id.shelf)?;
        }
        self.write(id, photo)
    }

    pub fn delete(&self, id: PhotoId) -> Result<()> {
        let remove = |suffix| unless_absent(fs::remove_file(self.file(id, suffix)));
        remove(JPEG_SUFFIX).and_then(|()| SIDE_SUFFIXES.into_iter().try_for_each(remove)).map_err(disk_error)
    }

    /// Deletes what a kill leaves while a photo is added or deleted: drafts, and side files with no photo.
    pub fn remove_leftovers(&self) {
        let names = self.file_names().unwrap_or_default();
        let is_orphan = |id| !names.contains(&format!("{id}{JPEG_SUFFIX}"));
        for name in &names {
            let owner = SIDE_SUFFIXES.into_iter().find_map(|suffix| id_in(name, suffix));
            if name.ends_with(DRAFT_SUFFIX) || owner.is_some_and(is_orphan) {
                // The next launch tries again.
                let _ = fs::remove_file(self.path.join(name));
            }
        }
    }

    /// The side files go first, because a photo is listed as soon as its own file exists.
    fn write(&self, id: PhotoId, photo: &Photo) -> Result<()> {
        let write = |suffix, bytes: &Bytes| {
            let path = self.file(id, suffix);
            replace(&path, |mut file| file.write_all(&bytes.0)).and_then(|()| sync_folder_of(&path))
        };
        let bounds = photo.bounds.map(|bounds| Bytes(json!(bounds).to_string().into()));
        let written = fs::create_dir_all(&self.path)
            .and_then(|()| photo.thumb.as_ref().map_or(Ok(()), |thumb| write(THUMB_SUFFIX, thumb)))
            .and_then(|()| bounds.map_or(Ok(()), |bounds| write(BOUNDS_SUFFIX, &bounds)))
            .and_then(|()| write(JPEG_SUFFIX, &photo.jpeg));
        written.inspect_err(|_| self.remove_leftovers()).map_err(disk_error)
    }

    fn file_names(&self) -> io::Result<Vec<String>> {
        match fs::read_dir(&self.path) {
            // Where something else has the folder's name, the photos are out of reach rather than none.
            Err(error) if is_absent(&error) && self.path.symlink_metadata().is_err() => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        }
    }

    fn file(&self, id: PhotoId, suffix: &str) -> PathBuf {
        self.path.join(format!("{id}{suffix}"))
    }
}

fn id_in(file_name: &str, suffix: &str) -> Option<PhotoId> {
    file_name.strip_suffix(suffix)?.to_owned().try_into().ok()
}

/// Half a JPEG would show as a blank puzzle, so it counts as missing.
fn read_whole(path: &Path) -> Result<Bytes> {
    let whole = fs::read(path).ok().filter(|bytes| Jpeg::parse(bytes).is_some_and(|jpeg| jpeg.is_whole()));
    whole.map(Bytes).ok_or_else(missing)
}
