//! The field and its ward, and the way between the page's coordinates and the simulation's.

use super::point::{Point, UNIT};

pub const WIDTH: i64 = 1000;
pub const HEIGHT: i64 = 1600;
pub const PERIMETER: i64 = 2 * (WIDTH + HEIGHT);
/// The bottom right corner, seen from the centre.
pub const CORNER: Point = Point::units(WIDTH / 2, HEIGHT / 2);
/// The radius of the ward's ring, at which walkers stop.
pub const RING: i64 = 200 * UNIT;
pub const STEPS_PER_SECOND: u32 = 60;

/// The corner of the field with `margin` added on every side.
pub const fn corner(margin: i64) -> Point {
    Point(CORNER.0 + margin, CORNER.1 + margin)
}

/// The point `beyond` the edge, `along` units clockwise from the top left corner.
pub fn edge(along: i64, beyond: i64) -> Point {
    let along = along.rem_euclid(PERIMETER);
    let half = along % (PERIMETER / 2);
    let point = if half < WIDTH {
        Point(half * UNIT - CORNER.0, -CORNER.1 - beyond)
    } else {
        Point(CORNER.0 + beyond, (half - WIDTH) * UNIT - CORNER.1)
    };
    if along == half { point } else { -point }
}

/// Whole units from the top left corner, as the page counts.
pub fn to_page(point: Point) -> [i32; 2] {
    let Point(x, y) = point + CORNER;
    [to_units(x), to_units(y)]
}

pub fn to_units(length: i64) -> i32 {
    (length + UNIT / 2).div_euclid(UNIT) as i32
}

/// The nearest whole point of the field to one of the page's.
pub fn from_page([x, y]: [f64; 2]) -> Point {
    let whole = |axis: f64, most: i64| (axis.round() as i64).clamp(0, most);
    Point::units(whole(x, WIDTH), whole(y, HEIGHT)) - CORNER
}
