//! The routes of the gap that are worth searching (Taylor and Korf, 1993).
//!
//! A route is wasteful if a shorter one, or an equally long one that sorts first, does the same to
//! the board. The shortest solution that sorts first has no wasteful stretch, so a search may refuse
//! them all. An automaton does that with one look-up a step.

use std::collections::{HashSet, VecDeque};

use super::packed::{Packed, Slide};
use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::Board;

/// A state of the automaton: the longest tail of the route so far that could still become wasteful.
pub type Route = u16;

pub struct Routes {
    onward: Vec<Onward>,
}

/// The first `count` of `slides` may come next. `routes` has the state after each.
#[derive(Clone, Copy, Default)]
pub struct Onward {
    pub count: u8,
    pub slides: [Slide; 4],
    pub routes: [Route; 4],
}

impl Routes {
    /// Refuses the wasteful stretches of up to `longest` steps. With 2, that is only stepping straight back.
    pub fn new(size: Size, longest: usize) -> Self {
        let all: HashSet<Path> = (0..size.cells()).flat_map(|gap| wasteful(size, gap, longest)).collect();
        let is_needed = |path: &&Path| !path.tails().skip(1).any(|tail| all.contains(&tail));
        let mut heads: Vec<Path> = all.iter().filter(is_needed).flat_map(|path| path.heads()).collect();
        // The paths of a single cell sort first, so a cell is its own start state.
        heads.sort_unstable();
        heads.dedup();

        let onward = |head: &Path| {
            let mut onward = Onward::default();
            for cell in size.neighbours(head.last()) {
                let path = head.then(cell);
                if !path.tails().any(|tail| all.contains(&tail)) {
                    let next = path.tails().find_map(|tail| heads.binary_search(&tail).ok());
                    let next = next.expect("every cell begins a stretch");
                    let route = next.try_into().expect("the stretches are few");
                    onward.slides[usize::from(onward.count)] = Slide::new(cell, head.last());
                    onward.routes[usize::from(onward.count)] = route;
                    onward.count += 1;
                }
            }
            onward
        };
        Self { onward: heads.iter().map(onward).collect() }
    }

    pub fn start(gap: Cell) -> Route {
        gap as Route
    }

    #[inline]
    pub fn onward(&self, route: Route) -> &Onward {
        &self.onward[usize::from(route)]
    }
}

/// The cells that the gap visits, as hexadecimal digits after a leading 1. So shorter paths sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Path(u128);

impl Path {
    const EMPTY: Self = Self(1);

    fn len(self) -> usize {
        self.0.ilog2() as usize / 4
    }

    fn then(self, cell: Cell) -> Self {
        Self(self.0 << 4 | cell as u128)
    }

    fn last(self) -> Cell {
        (self.0 & 15) as Cell
    }

    /// The path without its last cell, without its last two, and so on down to its first cell.
    fn heads(self) -> impl Iterator<Item = Self> {
        (1..self.len()).map(move |dropped| Self(self.0 >> (4 * dropped)))
    }

    /// The path and each of its tails, longest first.
    fn tails(self) -> impl Iterator<Item = Self> {
        let leads = (1..=self.len()).rev().map(|len| 1 << (4 * len));
        leads.map(move |lead: u128| Self(lead | self.0 & (lead - 1)))
    }
}

/// The wasteful routes from `gap`: those that reach a position which a breadth-first search has already seen.
fn wasteful(size: Size, gap: Cell, longest: usize) -> Vec<Path> {
    // Any board will do, solvable or not, since its pieces all differ.
    let start = Packed::of(&Board::solved(size).after(&[gap]));
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, Path::EMPTY.then(gap))]);
    let mut found = Vec::new();
    while let Some((board, path)) = queue.pop_front() {
        // Stepping back is found once, as a route of its own.
        let back = path.heads().next().filter(|_| path.len() > 2).map(Path::last);
        for cell in size.neighbours(path.last()).filter(|&cell| Some(cell) != back) {
            let (board, path) = (board.after(Slide::new(cell, path.last())), path.then(cell));
            if !seen.insert(board) {
                found.push(path);
            } else if path.len() <= longest {
                queue.push_back((board, path));
            }
        }
    }
    found
}
