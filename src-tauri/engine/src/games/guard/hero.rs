//! How the hero follows the finger. It stands on whole units, so a view shows exactly where it is.

use super::field;
use super::point::{Point, UNIT, passes_within};

pub const RADIUS: i64 = 50 * UNIT;
pub const START: Point = Point::units(0, 250);
/// The most that it moves in a step, on each axis.
pub const STRIDE: Point = Point::units(20, 20);
/// The least distance from the centre.
pub const KEEP_OUT: i64 = 150 * UNIT;
const BOUNDS: Point = field::corner(-RADIUS);

/// The hero's move in one step.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub from: Point,
    pub to: Point,
}

impl Sweep {
    /// Whether, at any moment of the step, something that made this move was within `reach` of the hero.
    pub fn meets(self, from: Point, to: Point, reach: i64) -> bool {
        passes_within(from - self.from, to - self.to, reach)
    }
}

pub fn may_stand_at(at: Point) -> bool {
    at.fits(BOUNDS) && at.dot(at) >= KEEP_OUT * KEEP_OUT
}

/// Where a hero at `at` is after one step towards `target`.
pub fn moved(at: Point, target: Point) -> Point {
    let goal = match target.clamped(BOUNDS) {
        goal if may_stand_at(goal) => goal,
        Point(0, 0) => return moved(at, at / 8),
        goal => on_circle(goal),
    };
    let straight = at + (goal - at).clamped(STRIDE);
    if may_stand_at(straight) {
        return straight;
    }
    // The ward is in the way: go round it by the shorter side.
    let tangent = if at.turned().dot(goal) < 0 { -at.turned() } else { at.turned() };
    let aside = at + tangent.with_length(STRIDE.0 - UNIT).map(|axis| axis / UNIT * UNIT);
    let around = [on_circle(aside), aside];
    around.into_iter().find(|&to| may_stand_at(to) && (to - at).fits(STRIDE)).unwrap_or(at)
}

/// The whole point just outside the keep-out circle in a direction.
fn on_circle(direction: Point) -> Point {
    // A hair more than the radius makes up for what `with_length` rounds off.
    let exact = direction.with_length(KEEP_OUT + UNIT / 4);
    exact.map(|axis| axis.signum() * ((axis.abs() + UNIT - 1) / UNIT) * UNIT)
}
