//! The shell's tests, which run the real commands and the real store on Tauri's mock runtime.

mod arguments;
mod backups;
mod changed_files;
mod damage;
mod faces;
mod fixture;
mod heic;
mod kills;
mod mock;
mod photos;
mod pictures;
mod player;
mod restoring;
mod saving;
pub mod scanner;
mod two_devices;
mod types;
mod unreadable;
