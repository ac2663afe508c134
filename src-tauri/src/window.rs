//! The one window.

use std::{env, fs};

use dimsum_engine::Engine;
use tauri::window::Color;
use tauri::{AppHandle, Manager, Runtime, Theme, WebviewWindowBuilder};

use crate::app::App;

/// The page's own background in each theme, so that nothing else shows while it loads.
fn page_colour(theme: Option<Theme>) -> Color {
    if theme == Some(Theme::Dark) { Color(0x1D, 0x19, 0x21, 0xFF) } else { Color(0xFB, 0xF3, 0xE4, 0xFF) }
}

/// The colour that the window opens in, or `None` for the system's own background.
fn opening_colour(chosen: Option<Theme>, os: &str) -> Option<Color> {
    // A phone's window always says that its theme is light, so there the system is left to choose.
    match (chosen, os) {
        (None, "ios") => None,
        // A transparent webview lets `@color/page` show, which Android picks by its theme.
        (None, "android") => Some(Color(0, 0, 0, 0)),
        _ => Some(page_colour(chosen)),
    }
}

/// The theme that the player has chosen, or `None` to follow the system.
fn chosen_theme(engine: &Engine) -> Option<Theme> {
    match serde_json::json!(engine.overview(None).ok()?)["settings"]["theme"].as_str()? {
        "light" => Some(Theme::Light),
        "dark" => Some(Theme::Dark),
        _ => None,
    }
}

pub fn open<R: Runtime>(handle: &AppHandle<R>) -> tauri::Result<()> {
    let chosen = handle.state::<App>().read(|engine| Ok(chosen_theme(engine))).unwrap_or_default();
    let builder = WebviewWindowBuilder::from_config(handle, &handle.config().app.windows[0])?;
    // Only a window can tell the system's theme, so it stays hidden until it has its colour and its size.
    #[cfg(desktop)]
    let builder = builder.visible(false);
    // The page names itself in the player's language.
    #[cfg(desktop)]
    let builder = builder.on_document_title_changed(|window, title| _ = window.set_title(&title));
    // Tauri gives no window if it cannot make the webview's own folder, as on a read-only disk. The page keeps
    // nothing there, so a temporary folder does as well.
    let has_folder =
        handle.path().app_local_data_dir().is_ok_and(|folder| fs::create_dir_all(folder).is_ok());
    let temporary = || tempfile::tempdir().map_or_else(|_| env::temp_dir(), tempfile::TempDir::keep);
    let builder = if has_folder { builder } else { builder.data_directory(temporary()) };
    let window = match opening_colour(chosen, env::consts::OS) {
        Some(colour) => builder.background_color(colour).build()?,
        None => builder.build()?,
    };
    #[cfg(target_os = "ios")]
    window.with_webview(move |webview| crate::ios::adjust_webview(&webview, chosen.is_some()))?;
    #[cfg(target_os = "linux")]
    window.with_webview(|webview| crate::webkitgtk::reload_after_a_crash(&webview.inner()))?;
    #[cfg(target_os = "linux")]
    window.with_webview(|webview| crate::photos::handed::watch(&webview.inner()))?;
    #[cfg(windows)]
    crate::webview2::hide_while_minimised(&window);
    if cfg!(desktop) && chosen.is_none() {
        window.set_background_color(Some(page_colour(window.theme().ok())))?;
    }
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

#[cfg(desktop)]
pub fn remember_size<R: Runtime>() -> tauri::plugin::TauriPlugin<R> {
    use tauri_plugin_window_state::{Builder, StateFlags};
    Builder::new().with_state_flags(StateFlags::SIZE | StateFlags::MAXIMIZED).build()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_opens_in_a_colour_of_ours_only_if_the_player_chose_a_theme() {
        assert_eq!(opening_colour(None, "ios"), None);
        assert_eq!(opening_colour(None, "android"), Some(Color(0, 0, 0, 0)));
        for os in ["ios", "android", "linux"] {
            assert_eq!(opening_colour(Some(Theme::Dark), os), Some(Color(0x1D, 0x19, 0x21, 0xFF)));
        }
    }
}
