//! The rules, solvers and progress of Dim Sum's games.
//!
//! The engine has no window, file, clock or ambient randomness. A caller gives [`Engine`] commands and
//! gets views, which are made to be sent on as JSON. `docs/architecture.md` is the tour.

// The floors, lowest first. None imports from a later one, which `tests/floors.rs` checks.
mod basics;

mod progress;

mod slots;

mod puzzle;

mod games;

mod engine;

#[cfg(any(test, feature = "bench"))]
mod testing;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod tools;

pub use basics::error::{Error, ErrorKind};
pub use basics::file::Snapshot;
pub use basics::game::{File, Game, Pack};
pub use basics::settings::Settings;
pub use engine::{Answer, Engine, Job, JobResult, Overview, Setup, View};
pub use progress::Trophies;
pub use slots::{Action, LevelSummary, Urgency};

/// Another name for [`JobResult`].
pub type Sequel = JobResult;

// These are for Dim Sum's own shell, and may change in any release.
#[doc(hidden)]
pub use {
    basics::custom::Options,
    basics::file::Salvage,
    basics::game::Slot,
    engine::{CustomSetup, Part, PartKind, TickView},
    games::NamedTypes,
    progress::{Basket, Month},
    slots::Conflict,
};
