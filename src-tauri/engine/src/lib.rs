//! The rules, solvers and progress of Dim Sum's four games.
//!
//! The engine has no window, file, clock or ambient randomness. A caller gives [`Engine`] commands and
//! gets views, which are made to be sent on as JSON. `docs/architecture.md` is the tour.

#![allow(clippy::trivially_copy_pass_by_ref, reason = "`Settings` is only one switch short of the limit")]

mod code;
mod date;
mod engine;
mod error;
mod file;
mod game;
mod grid;
mod overview;
mod play;
mod progress;
mod puzzle;
mod random;
mod round;
mod settings;
mod setup;
mod streak;
mod table;
mod view;

mod flip;

mod guard;

mod link;

mod slide;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(test)]
mod testing;

pub use engine::{Answer, Engine, Job, Sequel};
pub use error::{Error, ErrorKind};
pub use file::{File, Snapshot};
pub use game::{Game, Pack};
pub use overview::{LevelSummary, Overview, Trophies};
pub use play::{Action, Urgency};
pub use settings::Settings;
pub use setup::Setup;
pub use view::View;
