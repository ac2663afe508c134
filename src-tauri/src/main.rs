// Without this, a release on Windows opens a console beside its window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

const HELP: &str = "\
Dim Sum: four small touch games. Run it with no arguments to play.

Usage: dimsum [OPTION]

  -h, --help     Print this help
  -V, --version  Print the version";

fn main() -> ExitCode {
    match std::env::args_os().nth(1).as_deref().map(std::ffi::OsStr::to_string_lossy).as_deref() {
        Some("-h" | "--help") => println!("{HELP}"),
        Some("-V" | "--version") => println!("dimsum {}", env!("CARGO_PKG_VERSION")),
        // The Finder may pass a process serial number.
        Some(other) if !other.starts_with("-psn_") => {
            eprintln!("dimsum: unknown argument {other}; try --help");
            return ExitCode::from(2);
        }
        _ if lacks_display() => {
            eprintln!("dimsum: there is no display to open a window on; set DISPLAY or WAYLAND_DISPLAY");
            return ExitCode::FAILURE;
        }
        _ => dimsum_app::run(),
    }
    ExitCode::SUCCESS
}

fn lacks_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "GDK_BACKEND"].into_iter().any(is_set)
}
