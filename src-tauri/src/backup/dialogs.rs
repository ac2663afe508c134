//! The system's save and open dialogs. They block, so they are for the blocking pool.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::storage::durable;

const FILE_NAME: &str = "dim-sum-backup.json";

/// Answers in place of both dialogs, where there is no display to show them on. `None` cancels.
pub type FileChooser = Box<dyn Fn() -> Option<PathBuf> + Send + Sync>;

pub struct DialogOverride(pub Option<FileChooser>);

/// Asks where to put a backup, and has `write` fill that file. `None` if the player cancels.
pub fn save<R: Runtime, T>(
    handle: &AppHandle<R>,
    write: impl FnOnce(&File) -> io::Result<T>,
) -> io::Result<Option<T>> {
    let place = ask(handle, |dialog| dialog.set_file_name(FILE_NAME).blocking_save_file());
    let written = place.map(|place| match place {
        // An earlier backup of the same name survives a failure.
        FilePath::Path(path) => durable::replace(&path, write),
        // A phone grants the one document, and no draft beside it.
        FilePath::Url(_) => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            with_file(handle, &place, options, write).flatten()
        }
    });
    written.transpose()
}

/// Asks for a backup, and has `read` read it. `None` if the player cancels.
pub fn open<R: Runtime, T>(handle: &AppHandle<R>, read: impl FnOnce(&File) -> T) -> io::Result<Option<T>> {
    // There is no filter, since chat apps and cloud drives lose a file's type on the way.
    let place = ask(handle, FileDialogBuilder::blocking_pick_file);
    place.map(|place| with_file(handle, &place, OpenOptions::new().read(true).clone(), read)).transpose()
}

fn ask<R: Runtime>(
    handle: &AppHandle<R>,
    show: impl FnOnce(FileDialogBuilder<R>) -> Option<FilePath>,
) -> Option<FilePath> {
    if let Some(choose) = &handle.state::<DialogOverride>().0 {
        return choose().map(FilePath::Path);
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
    work: impl FnOnce(&File) -> T,
) -> io::Result<T> {
    let result = handle.fs().open(place.clone(), options).map(|file| work(&file));
    #[cfg(target_os = "ios")]
    let _ = handle.fs().stop_accessing_security_scoped_resource(place.clone());
    result
}
