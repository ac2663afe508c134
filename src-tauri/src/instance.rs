//! Keeps a second launch on the desktop from writing over the first one's saves.

use std::fs::{self, TryLockError};
use std::path::Path;
use std::time::Duration;

use tauri::{AppHandle, Manager, Runtime};

/// How long to wait for an instance that is on its way out.
const LOCK_TRIES: u32 = 20;
const LOCK_PAUSE: Duration = Duration::from_millis(50);

/// Held until the process ends, however it ends.
struct FolderLock(#[expect(dead_code, reason = "closing the file would release the lock")] fs::File);

/// Returns only if no other instance is using `folder`. If one is, its window is raised and this one exits.
pub fn exit_if_already_open<R: Runtime>(handle: &AppHandle<R>, folder: &Path) {
    // Instances with different data folders may run side by side.
    let folder_id = crc32fast::hash(folder.as_os_str().as_encoded_bytes());
    let plugin = tauri_plugin_single_instance::Builder::new()
        .dbus_id(format!("{}.f{folder_id:08x}", handle.config().identifier))
        .callback(|handle, _, _| raise(handle));
    if let Err(error) = handle.plugin(plugin.build()) {
        eprintln!("dimsum: could not look for another instance: {error}");
    }
    // The plugin cannot see another instance on a Linux without D-Bus, so a file lock checks again.
    if is_locked_by_another(handle, folder) {
        eprintln!("dimsum: Dim Sum is already open");
        std::process::exit(0);
    }
}

fn raise<R: Runtime>(handle: &AppHandle<R>) {
    for window in handle.webview_windows().values() {
        // A window manager may refuse, and then there is nothing more to try.
        let _ = window.unminimize().and_then(|()| window.show()).and_then(|()| window.set_focus());
    }
}

/// A folder that cannot be locked at all, such as a read-only one, is no reason not to play.
fn is_locked_by_another<R: Runtime>(handle: &AppHandle<R>, folder: &Path) -> bool {
    let Ok(file) = fs::create_dir_all(folder).and_then(|()| fs::File::create(folder.join("lock"))) else {
        return false;
    };
    for _ in 0..LOCK_TRIES {
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            handle.manage(FolderLock(file));
            return false;
        }
        std::thread::sleep(LOCK_PAUSE);
    }
    true
}
