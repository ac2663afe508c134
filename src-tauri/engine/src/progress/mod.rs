//! What a player has earned: records, streaks, and the dishes of stars and of seasons. It knows nothing of how a round is played.

mod basket;
mod best_runs;
mod dishes;
mod earned;
mod own;
mod records;
mod season;
mod star_rows;
mod streak;
mod trophies;
mod usual;

pub use basket::{Basket, DaysWon, Month};
pub use best_runs::{BestRun, BestRuns};
pub use dishes::{Dishes, NextDish};
pub use earned::{Closes, ClosesKind, Earned, Gain, NextStar};
pub use own::OwnProgress;
pub use records::{LevelRecords, Record, Records, SavedRecords};
pub use season::{Season, Year};
pub use streak::{Streak, streak};
pub use trophies::Trophies;
pub use usual::{Trend, Usual};
