//! Turns the page's milliseconds into fixed steps.

use super::field::STEPS_PER_SECOND;

/// The parts of a step. Every number up to 16 divides it, so a frame at 30, 60, 90, 120, 144 or 165 Hz
/// is a whole number of parts, and no rounding builds up.
pub const PARTS: u32 = 3_603_600;
/// A longer tick is a stall, which the player should not pay for.
pub const LONGEST_MS: f64 = 100.0;

/// The steps that are due after `ms` more, and the parts left over.
pub fn steps_due(carry: u32, ms: f64) -> (u32, u32) {
    let per_ms = PARTS * STEPS_PER_SECOND / 1000;
    let parts = carry + (ms.min(LONGEST_MS) * f64::from(per_ms)).round() as u32;
    (parts / PARTS, parts % PARTS)
}
