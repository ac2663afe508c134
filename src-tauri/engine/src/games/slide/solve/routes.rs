//! The routes of the gap that are worth searching (Taylor and Korf, 1993).
//!
//! A route is wasteful if a shorter one, or an equally long one that sorts first, does the same to
//! the board. The shortest solution that sorts first has no wasteful stretch, so a search may refuse
//! them all. An automaton does that with one look-up a step.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use crate::basics::grid::{Cell, Size};
use crate::games::slide::board::Board;

/// A state of the automaton: the longest tail of the route so far that could still become wasteful.
pub type Route = u16;

pub struct Routes {
    onward: Vec<Onward>,
}

#[derive(Clone, Copy, Default)]
struct Onward {
    count: u8,
    cells: [u8; 4],
    routes: [Route; 4],
}

impl Routes {
    /// Refuses the wasteful stretches of up to `longest` steps. With 2, that is only stepping straight back.
    pub fn new(size: Size, longest: usize) -> Self {
        let all: HashSet<Vec<u8>> = (0..size.cells()).flat_map(|gap| wasteful(size, gap, longest)).collect();
        let is_needed = |route: &&Vec<u8>| !tails(&route[1..]).any(|tail| all.contains(tail));
        let heads = all.iter().filter(is_needed).flat_map(|route| (1..route.len()).map(|end| &route[..end]));
        // Sorted by length, the routes of a single cell come first, so a cell is its own start state.
        let heads: BTreeSet<(usize, &[u8])> = heads.map(|head| (head.len(), head)).collect();
        let number = |at| Route::try_from(at).expect("the stretches are few");
        let numbers: HashMap<&[u8], Route> =
            heads.iter().enumerate().map(|(at, &(_, head))| (head, number(at))).collect();

        let onward = |head: &[u8]| {
            let mut onward = Onward::default();
            for cell in size.neighbours(head[head.len() - 1].into()) {
                let route = [head, &[cell as u8]].concat();
                if !tails(&route).any(|tail| all.contains(tail)) {
                    let next = tails(&route).find_map(|tail| numbers.get(tail));
                    onward.cells[usize::from(onward.count)] = cell as u8;
                    onward.routes[usize::from(onward.count)] = *next.expect("every cell begins a stretch");
                    onward.count += 1;
                }
            }
            onward
        };
        Self { onward: heads.iter().map(|(_, head)| onward(head)).collect() }
    }

    pub fn start(gap: Cell) -> Route {
        gap as Route
    }

    /// The cells that the gap may go to next, each with the state there.
    pub fn onward(&self, route: Route) -> impl Iterator<Item = (Cell, Route)> {
        let Onward { count, cells, routes } = &self.onward[usize::from(route)];
        cells.iter().zip(routes).take(usize::from(*count)).map(|(&cell, &route)| (cell.into(), route))
    }
}

/// The route and each of its tails, longest first.
fn tails(route: &[u8]) -> impl Iterator<Item = &[u8]> {
    (0..route.len()).map(|start| &route[start..])
}

/// The wasteful routes from `gap`: those that reach a position which a breadth-first search has already seen.
fn wasteful(size: Size, gap: Cell, longest: usize) -> Vec<Vec<u8>> {
    // Any board will do, solvable or not, since its pieces all differ.
    let mut start = Board::solved(size);
    start.step(gap);
    let mut seen = HashSet::from([start.pieces().to_vec()]);
    let mut queue = VecDeque::from([(start, vec![gap as u8])]);
    let mut found = Vec::new();
    while let Some((board, route)) = queue.pop_front() {
        for cell in size.neighbours(board.gap) {
            // Stepping back is found once, as a route of its own.
            if route.len() > 2 && usize::from(route[route.len() - 2]) == cell {
                continue;
            }
            let (board, route) = (board.after(&[cell]), [&route[..], &[cell as u8]].concat());
            if !seen.insert(board.pieces().to_vec()) {
                found.push(route);
            } else if route.len() <= longest {
                queue.push_back((board, route));
            }
        }
    }
    found
}
