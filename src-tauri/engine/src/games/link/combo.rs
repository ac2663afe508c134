//! Combos: links that follow each other quickly multiply their points.

use super::board::Board;
use super::scan::Scan;
use crate::puzzle::{Countdown, Goal};

/// The highest multiplier.
pub const LONGEST: u32 = 5;
/// The least and the most time that a combo waits for its next link.
const WAITS_MS: [u32; 2] = [3000, 7000];

/// How long a combo waits on a board whose *search*, the tiles for each legal pair, is this much. It is as long
/// as a level's target allows a link.
pub fn wait_for_search(search: f64) -> u32 {
    ((2000.0 + 200.0 * search) as u32).clamp(WAITS_MS[0], WAITS_MS[1])
}

/// How long a combo waits in this round. A target time already allows for the search of the whole game, so it
/// is shared among the links. A round with no target uses the search of its first position.
pub fn wait_ms(deal: &Board, goal: Goal) -> u32 {
    if let Goal::Time(limit) = goal {
        let links = (deal.tile_count() as u32 / 2).max(1);
        return (limit.target_ms / links).clamp(WAITS_MS[0], WAITS_MS[1]);
    }
    let mut scan = Scan::new(deal);
    let pairs: usize = deal.tiles().map(|cell| scan.meet(cell).len()).sum();
    wait_for_search(deal.tile_count() as f64 / pairs.max(1) as f64)
}

/// What is left of a combo's time, unless it has run out.
pub fn time_left(since_link_ms: f64, wait_ms: u32) -> Option<Countdown> {
    let left_ms = f64::from(wait_ms) - since_link_ms.max(0.0);
    (left_ms > 0.0).then_some(Countdown { left_ms, limit_ms: wait_ms })
}
