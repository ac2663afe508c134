//! What Linux's webview needs that the others do by themselves.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

use webkit2gtk::{WebView, WebViewExt, glib};

/// A page that crashes again sooner than this would only go on crashing.
const RELOADS_APART: Duration = Duration::from_secs(3);

/// Mesa's software OpenGL gives a third of the frames, and in Debian 12 it now and then crashes the page.
///
/// This must come before any thread starts. The webview's own setting is no way round that: changing it
/// on a live webview crashes.
pub fn draw_plainly_without_a_gpu() {
    let has_gpu = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|gpu| Path::new(gpu).exists());
    // Drawn plainly, a still page never answers a driver's request for a screenshot.
    let is_driven = std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    if !has_gpu && !is_driven {
        let _ = glib::setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1", false);
    }
}

/// The round lives in this process, so a new page comes back to it.
pub fn reload_after_a_crash(webview: &WebView) {
    let last_crash = Cell::new(None::<Instant>);
    webview.connect_web_process_terminated(move |webview, _| {
        if last_crash.replace(Some(Instant::now())).is_none_or(|crash| crash.elapsed() > RELOADS_APART) {
            webview.reload();
        }
    });
}
