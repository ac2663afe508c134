//! Keeps the tables between searches, within a fixed amount of memory.

use std::sync::{OnceLock, PoisonError, RwLock};

use super::Patterns;
use crate::basics::grid::Size;
use crate::games::slide::board::LONGEST_SIDE;

/// The tables of shapes with up to this many cells are tiny, and stay.
const SMALL_CELLS: usize = 12;

/// By the columns, of which there are 2 or 3, and the rows.
static SMALL: [[OnceLock<Patterns>; LONGEST_SIDE]; 2] =
    [const { [const { OnceLock::new() }; LONGEST_SIDE] }; 2];
/// Only one larger shape's tables are kept. Searches of that shape share them, and another shape waits its turn.
static LARGE: RwLock<Option<(Size, Patterns)>> = RwLock::new(None);

/// Runs `work` with the tables of a size that is no wider than it is tall.
pub fn with<T>(size: Size, work: impl FnOnce(&Patterns) -> T) -> T {
    if size.cells() <= SMALL_CELLS {
        return work(SMALL[size.cols - 2][size.rows].get_or_init(|| Patterns::new(size)));
    }
    let fits = |(held, _): &&(Size, Patterns)| *held == size;
    if let Some((_, patterns)) = LARGE.read().unwrap_or_else(PoisonError::into_inner).as_ref().filter(fits) {
        return work(patterns);
    }
    let mut large = LARGE.write().unwrap_or_else(PoisonError::into_inner);
    // Free the old tables before building the new ones, so that both are never in memory at once.
    large.take_if(|(held, _)| *held != size);
    large.get_or_insert_with(|| (size, Patterns::new(size)));
    let large = std::sync::RwLockWriteGuard::downgrade(large);
    work(&large.as_ref().expect("the tables were just built").1)
}
