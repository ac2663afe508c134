//! The rules, solvers and progress of Dim Sum's games.
//!
//! The engine has no window, file, clock or ambient randomness. A caller gives [`Engine`] commands and
//! gets views, which are made to be sent on as JSON. `docs/architecture.md` is the tour.

// The layers, lowest first. None imports from a later one, which `tests/layers.rs` checks.
mod basics;

mod progress;

mod slots;

mod puzzle;

mod games;

mod engine;

#[cfg(any(test, feature = "bench"))]
mod testing;

#[cfg(feature = "bench")]
pub mod tools;

pub use basics::custom::Options;
pub use basics::error::{Error, ErrorKind};
pub use basics::file::{Salvage, Snapshot};
pub use basics::game::{File, Game, Pack, Slot};
pub use basics::settings::Settings;
pub use engine::{Answer, CustomSetup, Engine, Overview, Part, PartKind, Setup};
pub use games::PageTypes;
pub use progress::{Basket, Month, Season, Trophies, Year};
pub use slots::{Action, Conflict, Job, JobResult, LevelSummary, Urgency, View};
