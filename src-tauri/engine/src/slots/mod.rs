//! One game's state: a round in each slot, the current level, and the records.
//!
//! It is the same for every game. It knows a game only by its [`Catalogue`], and a round only as a [`Round`].

mod catalogue;
mod commands;
mod earning;
mod first_try;
mod job;
mod leaving;
mod merge;
mod origin;
mod pace;
mod place;
mod race;
mod round;
mod rules_met;
mod saved;
mod state;
mod summary;

pub use catalogue::{Catalogue, Gate, Outline};
pub use commands::{Context, Replace, Reply};
pub use earning::TeaTable;
pub use job::{Job, JobResult};
pub use merge::Conflict;
pub use origin::{CommonFields, NewRound, Origin, RoundName};
pub use race::{Effort, JudgedBy, Rival};
pub use round::{Action, Events, Outcome, Round, Standing, Urgency, View, unsupported};
pub use state::{GamePart, GameState};
pub use summary::{GameSummary, LevelSummary};
