//! What a player has earned: records, streaks and dishes. It knows nothing of how a round is played.

mod records;
mod streak;
mod trophies;

pub use records::{Earned, LevelRecords, OwnProgress, Record, Records, UncheckedRecords};
pub use streak::{Streak, streak};
pub use trophies::{DailyWin, Trophies};
