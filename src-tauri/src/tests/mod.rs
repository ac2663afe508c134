//! The shell's tests, which run the real commands and the real store on Tauri's mock runtime.

mod types;
