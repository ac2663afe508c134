//! The system's save and open dialogs. They block, so they are for the blocking pool.

use std::io::{self, Write};
use std::path::PathBuf;

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::{Backup, decode};
use crate::storage::durable;
use crate::{Result, disk_error};

const FILE_NAME: &str = "dim-sum-backup.json";

/// Answers in place of both dialogs, where there is no display to show them on. `None` cancels.
pub type StandIn = Box<dyn Fn() -> Option<PathBuf> + Send + Sync>;

pub struct Dialogs(pub Option<StandIn>);

/// Asks where to put a backup, and puts it there. False if the player cancels.
pub fn save_as<R: Runtime>(handle: &AppHandle<R>, backup: &str) -> Result<bool> {
    let Some(place) = ask(handle, |dialog| dialog.set_file_name(FILE_NAME).blocking_save_file()) else {
        return Ok(false);
    };
    let written = match place {
        // An earlier backup of the same name survives a failure.
        FilePath::Path(path) => durable::replace(&path, backup.as_bytes()),
        // A phone grants the one document, and no draft beside it.
        FilePath::Url(_) => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            with_file(handle, &place, options, |mut file| file.write_all(backup.as_bytes())).flatten()
        }
    };
    written.map(|()| true).map_err(disk_error)
}

/// Asks for a backup, and checks it. `None` if the player cancels.
pub fn pick<R: Runtime>(handle: &AppHandle<R>) -> Result<Option<Backup>> {
    // There is no filter, since chat apps and cloud drives lose a file's type on the way.
    let Some(place) = ask(handle, FileDialogBuilder::blocking_pick_file) else { return Ok(None) };
    let read = with_file(handle, &place, OpenOptions::new().read(true).clone(), |file| {
        decode(&file, file.metadata().map_or(0, |about| about.len()))
    });
    read.map_err(disk_error)?.map(Some)
}

fn ask<R: Runtime>(
    handle: &AppHandle<R>,
    show: impl FnOnce(FileDialogBuilder<R>) -> Option<FilePath>,
) -> Option<FilePath> {
    if let Some(stand_in) = &handle.state::<Dialogs>().0 {
        return stand_in().map(FilePath::Path);
    }
    let dialog = handle.dialog().file();
    #[cfg(desktop)]
    let dialog = handle.webview_windows().values().fold(dialog, FileDialogBuilder::set_parent);
    show(dialog)
}

/// The fs plugin opens what `std` cannot: Android's content URIs and iOS's security-scoped URLs.
fn with_file<R: Runtime, T>(
    handle: &AppHandle<R>,
    place: &FilePath,
    options: OpenOptions,
    work: impl FnOnce(std::fs::File) -> T,
) -> io::Result<T> {
    let result = handle.fs().open(place.clone(), options).map(work);
    #[cfg(target_os = "ios")]
    let _ = handle.fs().stop_accessing_security_scoped_resource(place.clone());
    result
}
