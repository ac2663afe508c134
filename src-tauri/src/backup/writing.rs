//! Makes a backup, unless it would lack progress that the disk may hold.

use std::io;

use dimsum_engine::{Error, ErrorKind, File, Snapshot};
use serde::Serialize;
use serde_json::json;
use tauri::{AppHandle, Runtime};
use ts_rs::TS;

use super::{dialogs, format, reading};
use crate::app::App;
use crate::notices::{NotLoaded, NoticeKind};
use crate::photos::{PhotoFolder, Shelf};
use crate::storage::durable::is_absent;
use crate::{blocking, disk_error, lock};

/// A refusal that also says why the chosen place could not be written, where the system has told.
#[derive(Serialize, TS)]
pub struct BackupRefusal {
    #[serde(flatten)]
    error: Error,
    cause: Option<DiskCause>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum DiskCause {
    NoFolder,
    NotAllowed,
    Full,
}

impl From<Error> for BackupRefusal {
    fn from(error: Error) -> Self {
        Self { error, cause: None }
    }
}

impl From<io::Error> for BackupRefusal {
    fn from(error: io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::FileTooLarge => return reading::too_large().into(),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                Some(DiskCause::NotAllowed)
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Some(DiskCause::Full),
            _ => is_absent(&error).then_some(DiskCause::NoFolder),
        };
        Self { error: disk_error(error), cause }
    }
}

/// Asks where to put a backup, and puts it there. False if the player cancels.
pub async fn back_up<R: Runtime>(handle: AppHandle<R>, app: &App) -> Result<bool, BackupRefusal> {
    // Saves that have arrived in the data folder are merged by this. A disk that fails is all the more reason to go on.
    let _ = app.saver.flush().await;
    // This comes before the dialog, which on a phone may itself empty the file that is chosen.
    check_all_loaded(&lock(&app.notices).not_loaded)?;
    let snapshots = app.read(|engine| Ok(File::all().map(|file| engine.snapshot(file)).collect()))?;
    let photos = app.photos.clone();
    let written =
        blocking(move || Ok(dialogs::save(&handle, |file| write(file, snapshots, &photos)))).await?;
    let Some(lacking) = written? else { return Ok(false) };
    let mut notices = lock(&app.notices);
    for (shelf, kind) in
        [(Shelf::Photos, NoticeKind::PhotosNotBackedUp), (Shelf::Faces, NoticeKind::FacesNotBackedUp)]
    {
        notices.withdraw(kind);
        if lacking.contains(&shelf) {
            notices.add(kind, shelf.owner());
        }
    }
    Ok(true)
}

/// Refuses while a save is newer or unreadable: a backup that lacked it could overwrite a complete one.
fn check_all_loaded(not_loaded: &NotLoaded) -> Result<(), Error> {
    let unreadable = not_loaded.unreadable.iter().map(|part| part.file()).collect();
    for (files, kind, why) in [
        (&not_loaded.newer, ErrorKind::SaveNewer, "is from a newer release"),
        (&unreadable, ErrorKind::SaveUnreadable, "could not be read"),
    ] {
        if !files.is_empty() {
            let names: Vec<_> = files.iter().map(|file| file.name()).collect();
            return Err(kind.because(format!("the save of {} {why}", names.join(", "))).about(files.clone()));
        }
    }
    Ok(())
}

/// Gives the shelves that did not go in whole. A photo that cannot be read must not stop a backup of everything else.
fn write(out: impl io::Write, snapshots: Vec<Snapshot>, folder: &PhotoFolder) -> io::Result<Vec<Shelf>> {
    let saves =
        snapshots.into_iter().map(|snapshot| (snapshot.file().name(), snapshot.into_json())).collect();
    let (mut ids, mut lacking) = (Vec::new(), Vec::new());
    for shelf in Shelf::ALL {
        match folder.ids(shelf) {
            Ok(more) => ids.extend(more),
            // The shelves share a folder, so one notice does for both.
            Err(_) => lacking.push(Shelf::Photos),
        }
    }
    ids.sort_by_cached_key(|id| format::order_of(&id.to_string()));
    let photos = ids.into_iter().filter_map(|id| {
        let photo = folder.photo(id);
        lacking.extend(photo.is_none().then_some(id.shelf));
        Some((id.to_string(), json!(photo?)))
    });
    format::write(out, saves, photos)?;
    Ok(lacking)
}
