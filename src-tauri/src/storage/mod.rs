//! Progress on disk. `docs/saves.md` says what is promised.

pub mod disk;
pub mod durable;
mod saver;

pub use disk::Disk;
pub use saver::Saver;
