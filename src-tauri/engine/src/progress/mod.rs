//! What a player has earned: records, streaks, stamps, plates and dishes. It knows nothing of how a round is played.

mod basket;
mod best_runs;
mod dishes;
mod earned;
mod own;
mod records;
mod star_rows;
mod streak;
mod trophies;

pub use basket::{Basket, DailyWin, DaysWon, Month};
pub use best_runs::{BestRun, BestRuns};
pub use dishes::{Dishes, NextDish};
pub use earned::{Closes, ClosesKind, Earned, Gain, NextStar};
pub use own::OwnProgress;
pub use records::{LevelRecords, Record, Records, SavedRecords};
pub use streak::{Streak, streak};
pub use trophies::Trophies;
