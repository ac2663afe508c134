//! What Linux's webview needs that the others do by themselves.

use std::cell::Cell;
use std::env;
use std::path::Path;
use std::time::{Duration, Instant};

use webkit2gtk::{WebView, WebViewExt, glib};

/// A page that crashes again sooner than this would only go on crashing.
const RELOADS_APART: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
enum Graphics {
    NoGpu,
    NvidiaOnWayland,
    NvidiaOnX11,
    Other,
}

impl Graphics {
    fn of_this_machine() -> Self {
        let exists = |path| Path::new(path).exists();
        let is_wayland = env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty())
            && !env::var("GDK_BACKEND").is_ok_and(|backends| backends.starts_with("x11"));
        if !["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].into_iter().any(exists) {
            Self::NoGpu
        } else if !exists("/proc/driver/nvidia") {
            Self::Other
        } else if is_wayland {
            Self::NvidiaOnWayland
        } else {
            Self::NvidiaOnX11
        }
    }

    /// The variable that must be 1 for the page to be drawn well. `is_driven` is for a run under a web driver.
    fn workaround(self, is_driven: bool) -> Option<&'static str> {
        match self {
            // Mesa's software OpenGL gives a third of the frames, and in Debian 12 it now and then crashes the
            // page. But without it a still page never answers a driver's request for a screenshot.
            Self::NoGpu if !is_driven => Some("WEBKIT_DISABLE_COMPOSITING_MODE"),
            // The app would otherwise exit with "Error 71". This keeps the page accelerated.
            Self::NvidiaOnWayland => Some("__NV_DISABLE_EXPLICIT_SYNC"),
            // The window would otherwise stay blank, because the driver refuses WebKit's buffers.
            Self::NvidiaOnX11 => Some("WEBKIT_DISABLE_DMABUF_RENDERER"),
            Self::NoGpu | Self::Other => None,
        }
    }
}

/// Sets the variable that this machine's graphics need, unless the player has set it.
///
/// This must come before any thread starts. The webview's own setting is no way round that: changing it
/// on a live webview crashes.
pub fn avoid_driver_faults() {
    let is_driven = env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    if let Some(variable) = Graphics::of_this_machine().workaround(is_driven) {
        let _ = glib::setenv(variable, "1", false);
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

#[cfg(test)]
mod tests {
    use super::Graphics;

    #[test]
    fn only_graphics_with_a_known_fault_get_a_workaround() {
        assert_eq!(Graphics::NvidiaOnWayland.workaround(false), Some("__NV_DISABLE_EXPLICIT_SYNC"));
        assert_eq!(Graphics::NvidiaOnX11.workaround(false), Some("WEBKIT_DISABLE_DMABUF_RENDERER"));
        assert_eq!(Graphics::NoGpu.workaround(false), Some("WEBKIT_DISABLE_COMPOSITING_MODE"));
        assert_eq!(Graphics::NoGpu.workaround(true), None);
        assert_eq!(Graphics::Other.workaround(false), None);
    }
}
