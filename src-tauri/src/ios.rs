//! What iOS needs that Tauri does not do by itself.

use objc2::msg_send;
use objc2::rc::Retained;
use objc2_foundation::ns_string;
use objc2_ui_kit::{UIColor, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView};
use tauri::webview::PlatformWebview;
use tauri::{AppHandle, Manager, RunEvent, Runtime};

use crate::window;

/// iOS may discard the window of an app in the background and keep its process. The player then comes back to a
/// new scene, which is black until a window is opened in it.
///
/// This cannot be a plugin's `on_event`, which runs under the lock that opening a window takes.
pub fn reopen_discarded_window<R: Runtime>(handle: &AppHandle<R>, event: RunEvent) {
    match event {
        // Tauri takes the loss of the last window as a wish to exit.
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if handle.webview_windows().is_empty() => {
            if let Err(error) = window::open(handle) {
                eprintln!("dimsum: the window could not be opened again: {error}");
            }
        }
        _ => {}
    }
}

/// Makes the webview fill the screen, on the launch screen's colour unless the player `has_chosen_theme`.
#[expect(unsafe_code, reason = "Tauri gives the webview only as a pointer")]
pub fn adjust_webview(webview: &PlatformWebview, has_chosen_theme: bool) {
    // SAFETY: `with_webview` gives a live `WKWebView` on the main thread. That is a `UIView`, and its `scrollView`
    // is a `UIScrollView`.
    let (view, scroll_view): (&UIView, Retained<UIScrollView>) = unsafe {
        let view = &*webview.inner().cast::<UIView>();
        (view, msg_send![view, scrollView])
    };
    // The page keeps clear of the notch and the home bar by itself. If the webview did so too, it would leave a dead
    // band at the bottom.
    scroll_view.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    if !has_chosen_theme && let Some(colour) = UIColor::colorNamed(ns_string!("Page")) {
        view.setBackgroundColor(Some(&colour));
    }
}
