//! Fetches a photo that the player has dropped or pasted, on Linux. Its webview tells the page of the drop or the paste,
//! and keeps the file from it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use gtk::glib::{self, GString};
use gtk::prelude::WidgetExt;
use gtk::{Clipboard, gdk};
use tokio::sync::oneshot;
use webkit2gtk::WebView;

use super::inspect::check_size;
use crate::{Result, blocking, disk_error, lock};

enum Source {
    File(PathBuf),
    Clipboard,
    Picture(Vec<u8>),
}

/// Only the player's own drag or key sets this, so the page cannot read a file or the clipboard by itself.
static OFFERED: Mutex<Option<Source>> = Mutex::new(None);

pub fn watch(webview: &WebView) {
    webview.connect_drag_data_received(|_, _, _, _, data, _, _| {
        // A drag brings the same thing in several forms, of which only one names files.
        if !data.uris().is_empty() {
            *lock(&OFFERED) = first_file(&data.uris());
        }
    });
    webview.connect_key_press_event(|_, key| {
        // Which key is V depends on the layout, so any with Control counts.
        let may_paste = key.state().contains(gdk::ModifierType::CONTROL_MASK)
            || [gdk::keys::constants::Insert, gdk::keys::constants::Paste].contains(&key.keyval());
        // No other key withdraws the offer. The webview hands back unused keys late, so Control may follow the V.
        if may_paste {
            *lock(&OFFERED) = Some(Source::Clipboard);
        }
        glib::Propagation::Proceed
    });
}

/// The bytes of what was last dropped or pasted, once, or `None` if that is no file or picture.
pub async fn take() -> Result<Option<Vec<u8>>> {
    let mut source = lock(&OFFERED).take();
    if matches!(source, Some(Source::Clipboard)) {
        let (sender, answer) = oneshot::channel();
        // GTK may be used only on the main thread.
        glib::idle_add_once(|| _ = sender.send(on_clipboard()));
        source = answer.await.unwrap_or_default();
    }
    match source {
        Some(Source::File(path)) => blocking(move || read(&path)).await,
        Some(Source::Picture(bytes)) => check_size(bytes.len() as u64).map(|()| Some(bytes)),
        Some(Source::Clipboard) | None => Ok(None),
    }
}

fn on_clipboard() -> Option<Source> {
    let clipboard = Clipboard::get(&gdk::SELECTION_CLIPBOARD);
    let picture = |kind| clipboard.wait_for_contents(&gdk::Atom::intern(kind)).filter(|it| it.length() > 0);
    first_file(&clipboard.wait_for_uris())
        .or_else(|| Some(Source::Picture(["image/png", "image/jpeg"].into_iter().find_map(picture)?.data())))
}

fn first_file(uris: &[GString]) -> Option<Source> {
    uris.iter().find_map(|uri| glib::filename_from_uri(uri).ok()).map(|(path, _)| Source::File(path))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let metadata = fs::metadata(path).map_err(disk_error)?;
    if !metadata.is_file() {
        return Ok(None);
    }
    check_size(metadata.len())?;
    fs::read(path).map(Some).map_err(disk_error)
}

#[cfg(test)]
mod tests {
    use dimsum_engine::ErrorKind;
    use tauri::async_runtime::block_on;

    use super::*;
    use crate::photos::MOST_PICKED_BYTES;

    #[test]
    fn a_dropped_file_is_given_once_and_a_link_a_folder_or_a_vast_file_never() {
        let folder = tempfile::tempdir().unwrap();
        let (photo, vast) = (folder.path().join("全家 福.png"), folder.path().join("vast.png"));
        fs::write(&photo, b"picture").unwrap();
        fs::File::create(&vast).unwrap().set_len(MOST_PICKED_BYTES as u64 + 1).unwrap();
        let uri = |path: &Path| glib::filename_to_uri(path, None).unwrap();
        let dropped = |uri| {
            *lock(&OFFERED) = first_file(&[uri]);
            block_on(take())
        };
        assert_eq!(dropped(uri(&photo)).unwrap(), Some(b"picture".to_vec()));
        assert_eq!(block_on(take()).unwrap(), None);
        assert_eq!(dropped("https://example.com/photo.png".into()).unwrap(), None);
        assert_eq!(dropped(uri(folder.path())).unwrap(), None);
        assert_eq!(dropped(uri(&vast)).unwrap_err().kind(), ErrorKind::PhotoTooLarge);
    }
}
