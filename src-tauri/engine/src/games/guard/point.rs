//! Whole-number geometry, so that every platform plays the same run.

use derive_more::{Add, Div, Mul, Neg, Sub};
use serde::{Deserialize, Serialize};

/// Positions and speeds are counted in 1/1024 of a field unit.
pub const UNIT: i64 = 1024;

/// An offset from the field's centre, or a velocity. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Add, Sub, Neg, Mul, Div)]
pub struct Point(pub i64, pub i64);

impl Point {
    pub const fn units(x: i64, y: i64) -> Self {
        Self(x * UNIT, y * UNIT)
    }

    /// The point at `length` along a heading, by Bhaskara's sine, which is right to a 500th.
    pub fn towards(degrees: i64, length: i64) -> Self {
        let sine = |degrees: i64| {
            let (half, sign) = (degrees.rem_euclid(180), if degrees.rem_euclid(360) < 180 { 1 } else { -1 });
            sign * length * 4 * half * (180 - half) / (40_500 - half * (180 - half))
        };
        Self(sine(degrees + 90), sine(degrees))
    }

    pub fn map(self, change: impl Fn(i64) -> i64) -> Self {
        Self(change(self.0), change(self.1))
    }

    pub fn dot(self, other: Self) -> i64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> i64 {
        self.dot(self).isqrt()
    }

    pub fn is_within(self, distance: i64) -> bool {
        self.dot(self) <= distance * distance
    }

    /// Whether neither axis goes beyond that of `corner`, either way.
    pub fn fits(self, corner: Self) -> bool {
        (-corner.0..=corner.0).contains(&self.0) && (-corner.1..=corner.1).contains(&self.1)
    }

    pub fn clamped(self, corner: Self) -> Self {
        Self(self.0.clamp(-corner.0, corner.0), self.1.clamp(-corner.1, corner.1))
    }

    /// The same direction at another length. A point with no direction is taken to point down.
    pub fn with_length(self, length: i64) -> Self {
        match self.length() {
            0 => Self(0, length),
            old => self * length / old,
        }
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self(-self.1, self.0)
    }

    /// Degrees clockwise from the right, from 0 to 359, to within one.
    pub fn heading(self) -> i32 {
        let (x, y) = (self.0.abs(), self.1.abs());
        let slope = x.min(y) * 1000 / x.max(y).max(1);
        // Up to a slope of 1, the arc tangent is close to 45 s + 15.6 s (1 - s) degrees.
        let eighth = (45_000_000 * slope + 15_600 * slope * (1000 - slope) + 500_000_000) / 1_000_000_000;
        let quarter = if x >= y { eighth } else { 90 - eighth };
        let half = if self.0 >= 0 { quarter } else { 180 - quarter };
        (if self.1 >= 0 { half } else { (360 - half) % 360 }) as i32
    }
}

/// Whether a straight move between two points comes within `distance` of the origin.
pub fn passes_within(from: Point, to: Point, distance: i64) -> bool {
    let path = to - from;
    let (along, whole) = (-from.dot(path), path.dot(path));
    let nearest = match along {
        ..=0 => from,
        _ if along >= whole => to,
        _ => from + path * along / whole,
    };
    nearest.is_within(distance)
}
