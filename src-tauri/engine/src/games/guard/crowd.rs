//! All the walkers of a run, and the search for those that a flying one touches.

use serde::{Deserialize, Serialize};

use super::field::CORNER;
use super::point::{Point, UNIT};
use super::walker::{State, Walker};

const CELL: i64 = 128 * UNIT;
const COLS: usize = (2 * CORNER.0 / CELL) as usize + 1;
const ROWS: usize = (2 * CORNER.1 / CELL) as usize + 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Crowd {
    pub walkers: Vec<Walker>,
    last_id: i32,
}

impl Crowd {
    pub fn add(&mut self, walker: Walker) {
        self.last_id = self.last_id.wrapping_add(1);
        self.walkers.push(Walker { id: self.last_id, ..walker });
    }

    /// Whether ids rise along the list and none has yet to be given out. They may have wrapped round.
    pub fn has_unique_ids(&self) -> bool {
        let ages = self.walkers.iter().map(|walker| self.last_id.wrapping_sub(walker.id));
        ages.chain([-1]).is_sorted_by(|older, newer| older > newer)
    }

    /// The walkers that are not knocked out.
    pub fn hungry(&self) -> impl Iterator<Item = &Walker> {
        self.walkers.iter().filter(|walker| walker.state != State::Flying)
    }

    /// The index of each walker that a flying one touches, with one such flyer. Flyers reach `beyond` their radius.
    ///
    /// Flyers are sorted into cells, so a walker looks only at those nearby, and stops at the first.
    pub fn collisions(&self, beyond: i64) -> Vec<(usize, Walker)> {
        let Some(cells) = Cells::of(&self.walkers) else { return Vec::new() };
        let targets = self.walkers.iter().enumerate().filter(|(_, walker)| walker.can_be_hit());
        targets
            .filter_map(|(index, walker)| Some((index, *cells.touching(walker, walker.radius() + beyond)?)))
            .collect()
    }
}

/// The flyers in the order of their cells, row by row.
struct Cells<'a> {
    flyers: Vec<&'a Walker>,
    /// Where each cell's flyers begin, and last of all where they end.
    starts: [usize; COLS * ROWS + 1],
    widest: i64,
}

impl<'a> Cells<'a> {
    /// A counting sort. There are no cells if nothing flies.
    fn of(walkers: &'a [Walker]) -> Option<Self> {
        let flying = || walkers.iter().filter(|walker| walker.state == State::Flying);
        let cell = |flyer: &Walker| {
            let (col, row) = place(flyer.at);
            row * COLS + col
        };
        let first = flying().next()?;
        let (mut starts, mut widest, mut count) = ([0; COLS * ROWS + 1], 0, 0);
        for flyer in flying() {
            starts[cell(flyer)] += 1;
            widest = flyer.radius().max(widest);
        }
        for start in &mut starts {
            count += *start;
            *start = count;
        }
        let mut flyers = vec![first; count];
        for flyer in flying() {
            let start = &mut starts[cell(flyer)];
            *start -= 1;
            flyers[*start] = flyer;
        }
        Some(Self { flyers, starts, widest })
    }

    fn touching(&self, walker: &Walker, radius: i64) -> Option<&'a Walker> {
        let reach = Point(1, 1) * (radius + self.widest);
        let ((left, top), (right, bottom)) = (place(walker.at - reach), place(walker.at + reach));
        let row =
            |row: usize| &self.flyers[self.starts[row * COLS + left]..self.starts[row * COLS + right + 1]];
        let touches = |flyer: &&Walker| (flyer.at - walker.at).is_within(flyer.radius() + radius);
        (top..=bottom).flat_map(row).copied().find(touches)
    }
}

/// The column and row of the nearest cell.
fn place(at: Point) -> (usize, usize) {
    let Point(col, row) = (at.clamped(CORNER) + CORNER) / CELL;
    (col as usize, row as usize)
}
